"""The typeface of pictures and PDFs: Inter, which has accents, arrows, Greek and Cyrillic.

It comes from a package, so an export looks the same on every system.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import fontpkg
from PIL import ImageFont

FAMILY = "Inter"
# The baseline lies this many font sizes below the middle of a capital or a digit.
BASELINE = 0.364
_TEXT_DESIGN, _REGULAR, _BOLD = 14, 400, 650  # places on the axes for optical size and weight


@cache
def font_file() -> Path:
    return Path(fontpkg.path(FAMILY))


@lru_cache(maxsize=64)
def pillow_font(size: float, bold: bool = False) -> ImageFont.FreeTypeFont:
    # Only some builds of Pillow have the other layout engine.
    font = ImageFont.truetype(font_file(), max(size, 1), layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_TEXT_DESIGN, _BOLD if bold else _REGULAR])
    return font


def printable(text: str) -> str:
    """The text on one line, without the characters that XML and fonts have no place for.

    >>> printable("two\\nlines\\x00")
    'two lines'
    """
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if c in "\t\r\n\u2028\u2029" else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs", "Cn"))
