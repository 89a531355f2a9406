"""Keep the German catalogue in step with the source: ``python tools/translations.py``.

It adds new messages to de.po, drops those no longer used, lists what still needs translating,
and writes the de.mo that the app reads.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
PO, MO = ROOT / "fifteen/i18n/de.po", ROOT / "fifteen/i18n/de.mo"


def catalogue():
    """Each message of the source, in its order, with the German that de.po has for it."""
    with PO.open("rb") as file:
        old = read_po(file, locale="de")
    new = Catalog("de", project="Fifteen", header_comment="", fuzzy=False)
    new.creation_date, new.revision_date = old.creation_date, old.creation_date
    new.msgid_bugs_address = new.last_translator = new.language_team = new.version = ""
    files = [*(ROOT / "fifteen").rglob("*.py"), ROOT / "fifteen_edu.py"]
    for path in sorted(files, key=Path.as_posix):
        for _line, text, _comments, context in extract_from_file("python", path, DEFAULT_KEYWORDS):
            known = old.get(text, context)
            new.add(text, known.string if known else None, context=context).flags.clear()
    return new


def forms(text):
    """A message's one text, or its singular and plural."""
    return [text] if isinstance(text, str) else list(text or [""])


def untranslated(messages):
    return [message.id for message in messages if message.id and not all(forms(message.string))]


def compiled(messages):
    out = io.BytesIO()
    write_mo(out, messages)
    return out.getvalue()


if __name__ == "__main__":
    messages, source = catalogue(), io.BytesIO()
    write_po(source, messages, width=0)
    PO.write_bytes(source.getvalue().strip() + b"\n")
    MO.write_bytes(compiled(messages))
    for text in untranslated(messages):
        print("Untranslated:", text)
    sys.exit(bool(untranslated(messages)))
