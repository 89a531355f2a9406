import gettext
import io
from string import Formatter

import pytest

from fifteen import i18n
from tools import translations


@pytest.fixture(scope="module")
def messages():
    return translations.catalogue()


def fields(text):
    return {name for _before, name, _form, _conversion in Formatter().parse(text)} - {None}


def test_every_message_has_its_german(messages):
    assert len(messages) > 1000
    assert translations.untranslated(messages) == []


def test_the_compiled_catalogue_is_up_to_date(messages):
    def texts(raw):
        return gettext.GNUTranslations(io.BytesIO(raw))._catalog | {"": ""}  # "" is the header.

    fresh, stored = texts(translations.compiled(messages)), texts(translations.MO.read_bytes())
    assert fresh == stored, "Run: python tools/translations.py"


def test_a_translation_has_the_placeholders_of_its_original(messages):
    for message in messages:
        if message.id:
            english, german = translations.forms(message.id), translations.forms(message.string)
            assert fields(german[-1]) == fields(english[-1]), message.id
            assert fields(german[0]) <= fields(english[-1]), message.id


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [("de_AT.UTF-8", "de"), ("fr:de:en", "de"), ("en_GB:de", "en"), ("fr_FR", "en"), ("C", "en")],
)
def test_the_language_is_chosen_from_the_system(monkeypatch, preferred, chosen):
    monkeypatch.setenv("LANGUAGE", preferred)
    assert i18n.system_language() == chosen


def test_german_numbers_and_plurals():
    i18n.set_language("de")
    assert i18n.number(181440.5, 1) == "181.440,5"
    texts = "Shortest solution: {count} move.", "Shortest solution: {count} moves."
    assert [i18n.ngettext(*texts, count).split()[-1] for count in (1, 2)] == ["Zug.", "Züge."]
