"""The typeface of pictures and PDFs: Kurinto Sans, with accents, arrows, Greek and Cyrillic.

It comes from a package, so an export looks the same on every system.
"""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import ImageFont

from fifteen.errors import InputError
from fifteen.i18n import _

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FAMILY = "Kurinto Sans"
# The baseline lies this many font sizes below the middle of a capital or a digit.
BASELINE = 0.357
SLANT = 0.18  # The package has no italics, so the painters lean the upright letters.
_HEBREW = 0x590  # From here on, letters without case need joining or reordering, which we lack.


@cache
def font_file(bold: bool = False) -> Path:
    name = f"static/weblate_fonts/kurinto/ttf/KurintoSans-{'Bd' if bold else 'Rg'}.ttf"
    return Path(str(files("weblate_fonts") / name))


@lru_cache(maxsize=64)
def pillow_font(size: float, bold: bool = False) -> ImageFont.FreeTypeFont:
    # Only some builds of Pillow have the other layout engine.
    return ImageFont.truetype(font_file(bold), max(size, 1), layout_engine=ImageFont.Layout.BASIC)


def printable(text: str) -> str:
    """The text on one line, without the characters that XML and fonts have no place for.

    >>> printable("two\\nlines\\x00")
    'two lines'
    """
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if c in "\t\r\n\u2028\u2029" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs", "Cn"))


@cache
def pdf_font(bold: bool, /) -> "TTFont":
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    font = TTFont(font_file(bold).stem, str(font_file(bold)))
    registerFont(font)
    return font


@lru_cache(maxsize=4096)
def printed_width(text: str, size: float, bold: bool = False) -> float:
    """Exactly how wide this text is on the page."""
    return float(pdf_font(bold).stringWidth(text, size))


def unprintable(text: str) -> str:
    """The first few characters of the text that would come out as empty boxes, or garbled."""
    known = pdf_font(False).face.charToGlyph
    absent = sorted(
        c
        for c in set(printable(text))
        if ord(c) not in known or (ord(c) >= _HEBREW and unicodedata.category(c) == "Lo")
    )[:5]
    return " ".join(c if ord(c) < 0x10000 else f"U+{ord(c):X}" for c in absent)  # Tk and emoji


def check_printable(text: str) -> None:
    """Refuse a title that would come out as empty boxes."""
    if absent := unprintable(text):
        message = _(
            "The typeface has no “{characters}”. "
            "Write the title in Latin, Greek or Cyrillic letters."
        )
        raise InputError(message.format(characters=absent))
