"""The Inversions view and the worked tests, through real clicks and keys."""

from fifteen.app.tabs import TABS
from fifteen.draw.marks import NO_MARKS
from fifteen.draw.shapes import Text
from fifteen.puzzle.board import Board
from tests.processes import unfinished

ODD = "9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0"
EVEN = "8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0"


def texts_of(view):
    return [shape.text for shape in view.figure.shapes if isinstance(shape, Text)]


def place_of(view, text):
    shape = next(s for s in view.figure.shapes if isinstance(s, Text) and s.text == text)
    return shape.x * view.ui.theme.scale, shape.y * view.ui.theme.scale


def test_the_count_the_shares_and_the_verdict_follow_every_move(open_window):
    window = open_window(ODD, tab="inversions")
    panel = window.view
    assert {"53", "Unsolvable"} <= set(window.texts(panel.head))
    numbers = [text for text in texts_of(panel.diagram) if text.isdigit()]
    assert " ".join(numbers[1::2]) == "8 7 3 5 2 6 6 4 4 2 4 0 1 1 0"
    window.press("Right")
    assert window.shows("Sideways, the reading order is unchanged, so the count stays 53.")
    window.press("Down")
    assert window.shows("jumps over 1, 6, 14") and window.shows("removes 3 inversions")
    assert {"50", "+ 1 row of the blank", "= 51: odd", "Unsolvable"} <= set(
        window.texts(panel.head)
    )


def test_pointing_lights_the_inverted_tiles_from_either_side(open_window):
    window = open_window(ODD, tab="inversions")
    diagram = window.view.diagram
    window.mouse(diagram, "Motion", *place_of(diagram, "12"))
    window.settle()
    assert set(window.ui.marks.related) == {10, 11, 5, 1, 6, 2}
    window.mouse(diagram, "Leave", 0, 0)
    assert window.ui.marks == NO_MARKS
    window.point_at_tile(4)
    assert set(window.ui.marks.related) == {9, 8, 3, 1, 2}
    assert window.shows("Tile 4 counts 3: 3, 1, 2")
    window.click("Next tile")
    assert window.ui.marks.tiles == (7,)


def test_pointing_at_a_movable_tile_previews_the_move(open_window):
    window = open_window(ODD, tab="inversions")
    window.point_at_tile(1)
    assert window.shows("What if?") and window.shows("makes 3 inversions (with 6, 14, 2)")
    assert [tile for tile, text, _colour in window.ui.marks.badges if text == "+1"] == [6, 14, 2]
    assert window.board == ODD


def test_the_chart_experiments_on_a_copy_and_a_click_goes_back(open_window):
    window = open_window(EVEN, tab="inversions")
    window.click("Chart")
    window.click("Try random moves")
    window.wait_for(lambda: window.session.history.cursor >= 20)
    window.wait_for(lambda: window.shows("(even: solvable)"))
    window.click("Try a swap")
    assert window.shows("(odd: unsolvable)") and "swap" in window.texts(window.panel)
    diagram = window.view.chart.diagram
    _x, y = place_of(diagram, "Move")
    window.click(diagram, next(x for x in range(200) if diagram.about(x, y) is not None) + 2, y)
    assert window.session.history.cursor == 0
    window.click("Chart")
    assert window.board == EVEN and not window.session.overlay


def test_a_test_is_worked_on_a_copy_with_next_and_back(open_window):
    start = str(Board.parse(ODD).after("RD"))
    window = open_window(start, tab="inversions")
    window.show("Proof", "By inversions")
    window.click("Take the other route")
    window.click("One step on")
    assert window.board == str(Board.parse(start).after("LU"))
    window.click("One step back")
    window.click("Take the other route")
    for _ in range(3):
        window.click("One step on")
    assert window.canvas_board() == ODD
    assert window.ui.marks.tiles == (8,) and "8 + 7" in window.texts(window.panel)
    parts = window.view.parts
    window.click(parts, *place_of(parts, "Judge"))
    assert window.shows("53 is odd.")
    for method in ("By cycles", "By the invariant"):
        window.show(method)
        assert window.board == start
        window.click("Jump to the end")
        assert window.view.stepper.answer.cget("text").endswith("unsolvable.")
    window.press("Escape")
    assert window.board == start and window.ui.marks == NO_MARKS
    window.click("Start the test")
    window.ui.show_view("cycles")
    assert not window.session.overlay and len(window.session.history.entries) == 1


def test_one_swap_fixes_an_unsolvable_board_and_can_be_undone(open_window):
    window = open_window("1 2 3/4 5 6/8 7 0", tab="inversions")
    window.click("Fix it with one swap")
    assert window.board == "1 2 3/4 5 6/7 8 0"
    assert window.shows("the verdict flips") and not window.shows("Fix it with one swap")
    window.press("Control-z")
    assert window.shows("Fix it with one swap")


def test_getting_as_close_as_possible_leaves_one_pair_swapped(open_window):
    window = open_window("1 0 3/2 4 5/6 7 8", tab="inversions", replay_speed=300.0)
    with unfinished(window.view.offers.runner.worker):
        window.click("Get as close as possible")
        window.click("Cancel")
    assert not window.view.offers.runner.busy
    window.click("Get as close as possible")
    window.wait_for(lambda: window.session.overlay and not window.session.history.can_redo)
    window.settle()
    assert window.canvas_board() == "1 2 3/4 5 6/8 7 0" and window.ui.marks.tiles == (7, 8)
    window.click("Back to my game")
    assert window.board == "1 0 3/2 4 5/6 7 8" and window.ui.marks == NO_MARKS


def test_every_view_survives_a_new_size_and_a_new_language(open_window):
    window = open_window(EVEN)
    small = Board.parse("3 1/2 0")
    for name in TABS["parity"].pages:
        window.ui.show_view(name)
        window.settle()
        window.point_at_tile(15)
        goal = window.session.goal
        window.session.new_game(small, Board.parse("1 2/3 0"))
        window.settle()
        assert "Solvable" in texts_of(window.view.verdict)
        window.session.new_game(Board.parse(EVEN), goal)
    window.ui.show_view("cycle-test")
    window.ui.set(language="de")
    window.wait_for(lambda: window.shows("Beweis"))
    assert not window.session.overlay
