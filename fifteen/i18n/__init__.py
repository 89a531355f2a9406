"""Translations. English is written in the source; each other language is a gettext catalogue here.

Text is translated when it is made, so call ``_`` inside functions, never at import.
"""

import gettext
import locale
import os
import sys
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
LANGUAGES = ["en", *sorted(path.stem for path in FOLDER.glob("*.mo"))]

_language = "en"
_catalogue = gettext.NullTranslations()
_separators: dict[int, str] = {}


def set_language(code: str) -> None:
    """Use this language, one of LANGUAGES, for all text made from now on."""
    global _language, _catalogue, _separators
    _language, _catalogue = code, _load(code)
    _separators = str.maketrans(
        {",": pgettext("between thousands", ","), ".": pgettext("decimal point", ".")}
    )


def language_name(code: str) -> str:
    """What one of LANGUAGES is called in itself."""
    return _load(code).pgettext("the name of this catalogue's language", "English")


@cache
def _load(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def language() -> str:
    """The code of the language in use."""
    return _language


def system_language() -> str:
    """The first of the user's preferred languages that we have; else English."""
    codes = (name[:2].lower() for name in _preferred_locales())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # A program started from the Finder has no LANG.
        import plistlib

        try:
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
        except (OSError, ValueError, KeyError):
            return []
    return []


def _(message: str) -> str:
    """The message in the language in use."""
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of the message that suits the count, in the language in use."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """The message in the language in use, where one English word has several senses."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogue. Pass it through ``_`` when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number with the separators of the language in use.

    >>> number(181440)
    '181,440'
    """
    exact = isinstance(value, int) and not decimals  # A float would round 25 factorial.
    return (f"{value:,}" if exact else f"{value:,.{decimals}f}").translate(_separators)
