import shutil
import subprocess
from dataclasses import replace

import pytest

from fifteen import i18n
from fifteen.draw.shapes import Text
from fifteen.errors import InputError
from fifteen.features.lessons.loader import course
from fifteen.features.lessons.notebook import Entry, entries, pages, save_notebook
from fifteen.features.lessons.progress import Answer, Progress

COURSE = course()
FINISHED = Progress(done={lesson.id: [step.id for step in lesson.steps] for lesson in COURSE})


def test_a_note_is_there_once_its_step_is_finished_and_says_how_a_proof_was_got():
    assert entries(Progress(), COURSE) == []
    labels = {}
    for standing in ("unaided", "helped", "shown", ""):
        answers = {"invariant": {"odd-is-impossible": Answer(standing)}}
        progress = Progress(done={"invariant": ["odd-is-impossible"]}, answers=answers)
        [entry] = entries(progress, COURSE)
        assert entry.board and "6. So a board with an odd sum" in entry.text
        labels[standing] = entry.label
    assert [key for key, label in labels.items() if "proved" in label] == ["unaided"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler to read the PDF")
@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("de", "a4")])
def test_the_whole_notebook_prints_as_one_pdf(tmp_path, language, paper):
    i18n.set_language(language)
    found = entries(FINISHED, COURSE)
    assert len(found) == sum(step.note is not None for each in COURSE for step in each.steps)
    assert all(entry.board or entry.figure for entry in found)
    save_notebook(found, paper, tmp_path / "notes.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "notes.pdf", "-"], encoding="utf-8")
    printed = "".join(text.split())
    assert [entry.title for entry in found if "".join(entry.title.split()) not in printed] == []


def test_a_note_longer_than_a_page_goes_on_to_the_next():
    sheets = pages([Entry("Statement", "Long", "\n\n".join(map(str, range(1000, 1120))))], "a4")
    texts = [(page, s) for page in sheets for s in page.shapes if isinstance(s, Text)]
    assert len(sheets) > 1 and all(0 < shape.y < page.height for page, shape in texts)
    assert {shape.text for _page, shape in texts} >= set(map(str, range(1000, 1120)))


def test_a_note_that_cannot_be_printed_is_named(tmp_path):
    with pytest.raises(InputError, match="“数”, which the note “Count”"):
        save_notebook([replace(Entry("", "Count", ""), text="数")], "a4", tmp_path / "notes.pdf")
    assert list(tmp_path.iterdir()) == []
