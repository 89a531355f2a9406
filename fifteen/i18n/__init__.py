"""Translations. English is written in the source; other languages are gettext catalogues.

Text is translated when it is made, so call ``_`` inside functions, never at import.
"""

import gettext
import locale
import os
import sys
from pathlib import Path

LANGUAGES = {"en": "English", "de": "Deutsch"}

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(code: str) -> None:
    """Use this language, one of LANGUAGES, for all text made from now on."""
    global _language, _catalogue
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with Path(__file__).with_name(f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = code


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
    text = f"{value:,.{decimals}f}"
    return text.translate(str.maketrans(",.", ".,")) if _language == "de" else text
