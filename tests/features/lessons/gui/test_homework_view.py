"""Homework in the real window: set, done over two sittings, handed in and marked."""

import pytest

from fifteen.i18n import _
from tests.student import Student


@pytest.mark.parametrize("language", ["en", "de"])
def test_from_the_teacher_to_the_student_and_back(open_window, folder, picking, language):
    window = open_window(lang=language)
    window.menu(_("File"), _("Set homework…"))
    window.wait_for(window.dialog.winfo_viewable)
    window.click(_("Save to hand out…"))
    window.wait_for(lambda: window.shows(_("Choose a lesson, or at least one topic.")))
    window.type_into(window.dialog.heading, "Week 1", enter=False)
    window.type_into(window.dialog.count, "1", enter=False)
    for title in (_("Solving"), _("Inversions"), _("Solvable or not?"), _("Save to hand out…")):
        assert not window.clipped(window.dialog)
        window.click(title)
    window.wait_for((folder / "Week-1.homework").exists)

    def begin(name):
        window.wait_for(lambda: window.shows("Week 1") and window.view.where.assignment)
        window.settle()
        window.type_into(window.view.name_field, name) if name else window.click(_("Start"))
        window.wait_for(lambda: window.view.where.work)
        window.settle()
        return Student(window)

    picking(folder / "Week-1.homework")
    window.menu(_("File"), _("Open…"))
    student = begin("Zoë")
    student.press(_("Start"))
    student.finish_rightly()
    student.go_on()
    student.answer_wrongly()
    board, cards = window.board, student.sheet.cards

    window = open_window(tab="course", lang=language)
    window.click(_("Homework: {title}").format(title="Week 1"))
    student = begin("")
    student.press(_("Continue"))
    assert (student.sheet.cards, window.board) == (cards, board)
    student.finish_rightly()
    student.go_on()
    student.press(_("Back"))
    assert student.sheet.rounds.standing == "helped" and not window.shows(_("Try again"))
    student.press(_("Overview"))
    assert not window.clipped()
    window.click(_("Save to hand in…"))
    window.wait_for((folder / "Week-1-Zoë.handin").exists)

    (folder / "torn.handin").write_text("{")
    picking(folder / "torn.handin")
    window.menu(_("File"), _("Open…"))
    picking(folder / "Week-1.homework")
    window.click(_("Choose a file…"))
    window.click(_("Mark"))
    window.wait_for(lambda: window.view.result)
    window.settle()
    assert window.shows("torn.handin", window.panel) and window.shows("Zoë", window.panel)
    assert window.view.result.students[0].marks == {0: "unaided", 1: "helped", 2: "open"}
    window.click_cell(0, 3)
    assert window.shows("✗ " + cards[0][1][:20]) and not window.clipped()
    account = window.view.result.students[0].accounts[1][0]
    assert window.board == board and len(account.tries) == 2 and window.shows(account.tries[0])
