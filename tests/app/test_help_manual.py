import re

import pytest

from fifteen.app.manual import PAGES, page_path
from fifteen.i18n import set_language
from fifteen.storage import shipped_folder


def test_help_opens_the_manual_whose_pages_and_links_work(window):
    window.menu("Help", "Manual")
    manual, text = window.dialog, window.dialog.text
    window.wait_for(manual.winfo_viewable)
    for name, title in PAGES.items():
        window.click(title)
        shown, source = text.get("1.0", "end"), page_path(name).read_text("utf-8")
        words = re.findall(
            r"[A-Za-z]{4,}", re.sub(r"\]\([^)]*\)|```\w+|^\| .*\n\|-.*", "", source, flags=re.M)
        )
        assert [word for word in words if word not in shown] == [] and "|---" not in shown
    window.click("Coaching")
    start = text.tag_ranges("to:using.md#the-player")[0]
    text.see(start)
    window.pump()
    x, y, _width, _height = text.bbox(start)
    window.click(text, x + 3, y + 3)
    assert text.get("@0,0", "@0,0 lineend") == "The player"


@pytest.mark.parametrize("path", sorted(shipped_folder("docs").glob("*/*.md")), ids=str)
def test_a_translated_page_has_the_headings_tables_and_lists_of_its_original(path):
    def outline(page):
        return re.findall(r"^(#+ |\||- |\d\. )", page.read_text("utf-8"), re.M)

    set_language(path.parent.name)
    assert page_path(path.name) == path
    assert outline(path) == outline(path.parent.parent / path.name)
