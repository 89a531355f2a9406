"""Keep the catalogues in step with the source.

python tools/translations.py missing [PATH ...]   print the entries that still need German
python tools/translations.py compile              write the .mo files that the app reads
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "fifteen"
FOLDER = PACKAGE / "i18n"


def used(*paths):
    """The messages in these source files or folders."""
    catalogue = Catalog("de")
    for path in paths or [PACKAGE, PACKAGE.parent / "fifteen_edu.py"]:
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for _line, text, _comments, context in extract_from_file(
                "python", file, DEFAULT_KEYWORDS
            ):
                catalogue.add(text, context=context)
    return catalogue


def german():
    catalogue = Catalog("de", fuzzy=False)
    for path in sorted(FOLDER.glob("de*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale="de"):
                if message.id and (all(message.string) if message.pluralizable else message.string):
                    catalogue.add(message.id, message.string, context=message.context)
    return catalogue


def missing(*paths):
    known, absent = german(), Catalog("de")
    for message in used(*paths):
        if message.id and not known.get(message.id, message.context):
            absent.add(message.id, context=message.context)
    out = io.BytesIO()
    write_po(out, absent, width=0, omit_header=True)
    lines = out.getvalue().decode().splitlines()
    print("\n".join(line for line in lines if not line.startswith("#")))


if __name__ == "__main__":
    if sys.argv[1] == "missing":
        missing(*map(Path, sys.argv[2:]))
    else:
        out = io.BytesIO()
        write_mo(out, german())
        (FOLDER / "de.mo").write_bytes(out.getvalue())
