import re
import shutil
from pathlib import Path

import pytest
from ttkbootstrap.dialogs import Querybox

from fifteen.features.lessons.exercises import kinds
from tests.student import Student

SAMPLE = Path(__file__).parents[3] / "samples/lesson-1.toml"
GAME = "8 6 7/2 5 4/3 0 1"


@pytest.fixture
def student(open_window):
    return Student(open_window(GAME, tab="learn"))


def test_a_lesson_leaves_the_game_alone_and_resumes_after_a_restart(student, open_window):
    window = student.window
    window.click_tile(5)
    game = window.board
    student.press("Start")
    student.answer_rightly()
    student.press("Continue")
    assert student.sheet.page.step.id == "which-can-move" and window.board != game
    window.press("Escape")
    assert window.board == game and window.shows("Step 2 of", window.panel)
    again = Student(open_window(tab="learn"))
    assert again.window.board == game and again.window.session.now.slides == 1
    again.press("Continue")
    assert again.sheet.page.step.id == "which-can-move"


def test_a_step_that_is_ready_before_its_page_is_on_the_screen_gets_the_board(student):
    window = student.window
    student.press("Start")
    page = student.sheet.page
    student.press("Overview")
    window.view.begin(window.view.course[0])
    student.window.view.runner.cancel()
    student.window.view._show(page)
    window.settle()
    assert window.board == str(page.step.board)


def test_help_for_the_mistake_then_a_hint_then_the_worked_answer(student):
    student.press("Practice")
    student.press("Write the cycles")
    seen = []
    for _ in range(3):
        student.answer_wrongly()
        seen.append(student.headings)
    assert seen == [["✗ Not yet"], ["✗ Not yet", "Hint"], ["The answer"]]
    assert student.window.shows("0 of 1 without help")


def test_an_open_exercise_hides_the_verdict(student):
    student.press("Practice")
    student.press("Judge a board")
    strip = student.window.app.strip
    assert student.sheet.attempt.open and not student.window.shows("olvable", strip)
    student.answer_rightly()
    assert student.window.shows("olvable", strip)


def test_practice_of_each_kind_is_counted(student):
    student.press("Practice")
    for kind in kinds().values():
        student.press(kind.title)
        student.answer_rightly()
        first = student.sheet
        student.press("Another")
        assert student.sheet is not first and student.sheet.attempt.open
        assert student.window.shows("1 of 1 without help")
        student.press("Overview")
    assert student.window.texts(student.window.panel).count("1 / 1") == len(kinds())


def test_a_change_of_language_keeps_the_step_and_the_moves_made(student):
    window = student.window
    student.press("Start")
    assert student.sheet.attempt.played
    window.click_tile(7)
    board = window.board
    window.menu("File", "Language", "Deutsch")
    window.wait_for(lambda: window.shows("Was ist das für ein Spielzeug?"))
    assert student.sheet.attempt.open and window.board == board


def test_a_teachers_file_opens_and_is_listed_next_time(student, open_window, tmp_path, monkeypatch):
    path = shutil.copy(SAMPLE, tmp_path / "Übung 1.toml")
    monkeypatch.setattr(Querybox, "get_open_filename", lambda *_a, **_k: str(path))
    student.window.open_tab("graph")
    student.window.menu("File", "Open…")
    assert student.sheet.page.step.id == "read"
    window = open_window(tab="learn")
    window.wait_for(lambda: window.shows("Opened from files"))
    path.write_text(SAMPLE.read_text(encoding="utf-8").replace("[5]", "[50]"), encoding="utf-8")
    window.menu("File", "Open…")
    window.wait_for(lambda: any("step 1 (read)" in notice for notice in window.notices))
    assert window.board == GAME


def open_step(student, lesson, name):
    lesson = student.window.view.course[lesson - 1]
    student.window.view.begin(lesson)
    student.window.view.go([step.id for step in lesson.steps].index(name))
    sheet = student.sheet
    student.window.settle()
    return sheet


@pytest.mark.parametrize(("lesson", "name"), [(1, "whole-board"), (2, "go-for-the-prize")])
def test_following_the_hint_move_by_move_finishes_a_task(student, lesson, name):
    sheet = open_step(student, lesson, name)
    student.press("Hint")
    for _move in range(60):
        if sheet.attempt.open:
            student.window.click_tile(int(re.search(r"\d+", sheet.cards[-1][1])[0]))
    assert sheet.attempt.result == "right"


def test_the_marking_stays_in_sight_above_a_tall_picture(student):
    sheet, scroll = open_step(student, 11, "finish-the-trace"), student.window.view.scroll
    student.answer_rightly()
    student.window.wait_for(lambda: not student.window.view._reveal.pending)
    assert 0 <= sheet.feedback.winfo_rooty() - scroll.winfo_rooty() < scroll.winfo_height() - 30


def test_the_arrow_keys_slide_tiles_until_an_answer_is_typed(student):
    sheet, window = open_step(student, 3, "walk-round"), student.window
    assert window.root.focus_lastfor() is sheet.input.entry
    window.press("Down", "1", "Right")
    assert (window.board, sheet.attempt.typed) == ("1 0/3 2", "1")


def test_an_answer_that_cannot_be_read_is_not_marked_wrong(student):
    sheet = open_step(student, 3, "walk-round")
    student.window.type_into(sheet.input.entry, "a dozen")
    assert student.headings == ["Not marked yet"] and sheet.attempt.wrong == 0
    student.give(13)
    assert "counted the goal twice" in sheet.cards[0][1]


def test_the_other_tabs_cover_their_answers_while_an_exercise_is_open(student):
    open_step(student, 2, "two-pairs")
    for tab in ("inversions", "cycles"):
        student.window.open_tab("parity")
        student.window.click(student.window.views[tab])
        assert student.window.shows("Click to show") and not student.window.shows("olvable")


def test_after_a_swap_the_two_worlds_show_where_it_led(student):
    sheet = open_step(student, 3, "jump-across")
    student.answer_rightly()
    figure = sheet.page.then_still
    [you] = [shape for shape in figure.shapes if getattr(shape, "text", "") == "you"]
    assert you.x < figure.width / 2  # The solvable world is on the left.
