"""Every lesson is walked to its end in the real window, as a student would."""

import pytest

from fifteen.features.lessons.lesson import say
from fifteen.features.lessons.loader import course
from fifteen.features.lessons.progress import load_progress
from fifteen.i18n import _
from fifteen.session.documents import Store
from tests.student import Student

GAME = "8 6 7/2 5 4/3 0 1"


def do_step(student, wrong_first):
    sheet, attempt = student.sheet, student.sheet.attempt
    if sheet.attempt.exercise:
        student.window.settle()
        scroll = student.window.view.scroll
        room = scroll.winfo_rooty() + scroll.winfo_height() - sheet.input.winfo_rooty()
        assert room > 30, f"{sheet.page.step.id}: the place to answer is out of sight"
    if sheet.attempt.exercise and wrong_first:
        student.answer_wrongly()
        if sheet.page.step.guess:
            assert attempt.result == "guessed"
            return
        [(heading, help_, _colour)] = sheet.cards
        assert heading.endswith(_("Not yet")) and help_ and sheet.attempt.open
    if sheet.attempt.exercise:
        student.answer_rightly()
        assert attempt.result == "right" and student.headings == ["✓ " + _("Correct")]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_whole_course_with_wrong_and_right_answers(open_window, language):
    """A guess has one try, so it is made wrongly in one language and rightly in the other."""
    window = open_window(GAME, tab="learn", lang=language)
    student = Student(window)
    for lesson in course():
        student.press(_("Start"))
        for step in lesson.steps:
            assert student.sheet.page.step == step
            assert window.board == str(step.board) and window.shows(say(lesson.title))
            do_step(student, wrong_first=language == "en" or not step.guess)
            student.press(_("Finish") if step is lesson.steps[-1] else _("Continue"))
        assert window.board == window.canvas_board() == GAME and window.notices == []
    assert window.shows(_("You have finished the course"))
    done = load_progress(Store()).done
    assert done == {lesson.id: [step.id for step in lesson.steps] for lesson in course()}
