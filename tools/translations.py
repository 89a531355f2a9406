"""Keep the catalogues in step with the source: ``python tools/translations.py [NEW_CODE]``.

It adds new messages to each .po file, drops those no longer used, lists what still needs
translating, and writes the .mo file that the app reads. A code such as ``fr`` starts a language.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "fifteen/i18n"


def languages():
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def catalogue(code):
    """Each message of the source, in its order, with the translation that there is for it."""
    po = FOLDER / f"{code}.po"
    old = read_po(io.BytesIO(po.read_bytes() if po.exists() else b""), locale=code)
    new = Catalog(code, project="Fifteen", header_comment="", fuzzy=False)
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


def update(code):
    """Write the language's two files, and return the messages that it lacks."""
    messages, source = catalogue(code), io.BytesIO()
    write_po(source, messages, width=0)
    (FOLDER / f"{code}.po").write_bytes(source.getvalue().strip() + b"\n")
    (FOLDER / f"{code}.mo").write_bytes(compiled(messages))
    return untranslated(messages)


if __name__ == "__main__":
    lacking = [(code, text) for code in {*languages(), *sys.argv[1:]} for text in update(code)]
    for code, text in lacking:
        print(f"Untranslated in {code}:", text)
    sys.exit(bool(lacking))
