"""With the quiz switch on, nothing in the Parity tab tells one board from its swapped twin."""

import pytest

from fifteen.app.tabs import TABS
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal

GOAL = standard_goal(4, 4)
ODD = Board.parse("9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0").after("RD")
EVEN = ODD.swap(9, 8).swap(7, 3).swap(12, 6)  # It has the same tiles next to the blank.


def everything_shown(window, board, view):
    """The words in the tab and the marks on the board, at rest and as tiles are pointed at."""
    window.session.new_game(board.move("L"), GOAL)
    window.session.play("R")
    window.ui.show_view(view)
    seen = []
    for tile in (4, 5, 15, 0):
        window.point_at_tile(tile)
        seen.append((window.texts(window.panel), window.ui.marks))
    return seen


def test_no_view_gives_an_answer_away(open_window):
    window = open_window(str(ODD))
    first = window.view.name
    assert everything_shown(window, ODD, first) != everything_shown(window, EVEN, first)
    window.click("Quiz")
    for view in TABS["parity"].pages:
        assert everything_shown(window, ODD, view) == everything_shown(window, EVEN, view), view


def test_a_click_shows_one_answer_until_the_next_move(open_window):
    window = open_window(str(ODD), tab="inversions", quiz=True)
    window.click(window.view.diagram)
    assert window.shows("row 1") and window.shows("= 51", window.view.head)
    assert not any(window.shows(word, window.view.head) for word in ("olvable", "odd"))
    window.click(window.view.verdict)
    assert window.shows("Unsolvable", window.panel) and window.shows("Fix it with one swap")
    window.press("Left")
    assert not any(map(window.shows, ("Unsolvable", "Fix it", "row 1", "the count stays")))


def test_each_step_of_a_test_asks_before_it_tells(open_window):
    window = open_window(str(ODD), tab="inversions", quiz=True)
    window.show("Proof", "By inversions", "One step on", "One step on")
    assert window.shows("Tile 9: how many") and not window.shows("8 (8, 4")
    assert not window.ui.marks.related and not window.ui.marks.badges
    window.click(window.view.stepper.answer)
    assert window.shows("8 (8, 4") and len(window.ui.marks.related) == 8


@pytest.mark.parametrize("view", [["Sort by swaps"], ["Proof", "Even is enough"]])
def test_turning_the_quiz_on_puts_away_a_demonstration(open_window, view):
    window = open_window(str(EVEN), tab="cycles")
    window.show(*view)
    assert window.session.overlay
    window.click("Quiz")
    assert not window.session.overlay and not window.shows("(1 ")
