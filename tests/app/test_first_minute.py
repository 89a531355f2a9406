"""What somebody sees who has never opened Fifteen, and the three ways on."""

from tkinter import ttk

import pytest

from fifteen.app.tabs import TAB_NAMES, place_named
from fifteen.draw.marks import NO_MARKS
from fifteen.draw.shapes import Text
from fifteen.gui.glossary import explain
from fifteen.gui.solver import solver_of
from fifteen.i18n import set_language
from fifteen.puzzle.goal import standard_goal
from fifteen.session.documents import Store
from fifteen.session.settings import SETTINGS, Settings
from fifteen.solve.solution import Progress

CONTROLS = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Entry, ttk.Scale, ttk.Scrollbar)


def test_the_first_board_is_near_its_goal_which_is_in_sight_with_the_numbers(open_window):
    window = open_window()
    near = {goal := standard_goal(4, 4)}
    for _move in range(10):
        near |= {board.move(move) for board in near for move in board.moves()}
    assert window.session.board in near - {goal}
    assert window.texts(window.app.stage.preview) == ["Goal", *map(str, range(1, 16))]
    assert window.texts(window.view.head)[:2] == ["6", "inversions"]
    assert "(6 10 11 8 7)" in " ".join(window.texts(window.view.diagram.master))
    window.click_tile(12)  # The card blocks nothing, and stays.
    assert window.texts(window.view.head)[:2] == ["9", "inversions"]
    assert window.find("Just play")


def test_the_first_screen_has_at_most_16_controls(open_window):
    window = open_window(show_distance=True)
    controls = [widget for widget in window.visible() if isinstance(widget, CONTROLS)]
    divider = 1
    assert 10 < len(controls) + len(window.app.menu_bar.menus) + divider <= 16


def test_just_play_leaves_a_bare_board_in_the_middle(open_window):
    window = open_window(show_distance=True)
    window.click("Just play")
    window.setting("Grade each move")
    board, root = window.app.board, window.root
    middle = board.winfo_rootx() + board.cells.left + 2 * board.cells.side
    assert middle == pytest.approx(root.winfo_rootx() + root.winfo_width() / 2, abs=2)
    window.point_at_tile(11)
    assert window.ui.marks == NO_MARKS and not window.session.game.helped
    assert len({id(tile.sprite) for tile in board.tiles[1:]}) == 1, "all tiles look alike"
    assert window.texts(window.app.strip) == [
        "0 moves",
        "0 slides",
        "0:00",
        "Pause",
    ] and window.find("Hint")
    assert not window.app.host.winfo_viewable()
    window = open_window()
    assert window.view is None
    window.click("Explain")
    assert window.shows("inversions") and not window.shows("Slide the tiles into order")


def test_a_pause_stops_the_clock_and_hides_the_tiles(open_window):
    window = open_window(folded=True)
    assert window.find("Pause").instate(["disabled"])
    window.press("Right")
    window.wait_for(lambda: window.session.game.seconds)
    window.click("Pause")
    board = window.app.board
    over = board.winfo_containing(board.winfo_rootx() + 60, board.winfo_rooty() + 60)
    assert window.shows("Paused") and not window.session.running and over is not board
    window.click("Play on")
    assert window.session.running and not window.shows("Paused")
    window.press("p", "Left")
    assert window.session.running and not window.shows("Paused")


def test_why_some_boards_are_never_solved_is_told_in_five_steps(open_window):
    window = open_window()
    game = window.board
    window.click("Why can some boards never be solved?")
    sums = []
    for _step in range(4):
        sums.append(window.texts(window.view.head)[3])
        window.click("Continue")
    assert sums == ["= 1: odd", "= 1: odd", "= 5: odd", "= 5: odd"]
    assert window.shows("can never be solved") and window.board.endswith("13 15 14 0")
    window.click("Go to the course")
    assert window.view.name == "course" and window.board == game


def test_the_computer_solves_the_first_board_and_help_brings_the_card_back(open_window):
    window = open_window(replay_speed=100.0)
    window.click("Watch the computer solve it")
    window.wait_for(lambda: window.session.board == window.session.goal)
    assert window.shows("Shortest solution: 8 moves")
    window.menu("Help", "Welcome")
    assert window.shows("Slide the tiles into order")
    window.click("Close")
    assert window.view.name == "inversions" and window.session.overlay
    assert open_window().view.name == "inversions"


def test_building_tables_is_not_shown_unless_it_is_waited_for(open_window):
    window = open_window(show_distance=True)
    solver = solver_of(window.ui)
    window.wait_for(lambda: solver.last and not solver.working)
    before, solver.job = window.texts(), window.session.position
    solver._on_report(Progress("Building the solver's tables.", 0.55))
    window.settle()
    assert solver.building and window.texts() == before


def test_a_term_explains_itself_when_pointed_at_or_focused(window):
    score = window.view.score
    word = next(s for s in score.figure.shapes if isinstance(s, Text) and s.text == "inversions")
    window.mouse(score, "Motion", window.ui.px(word.x + 20), window.ui.px(word.y))
    [tip] = window.wait_for(window.tips)
    assert tip.startswith("An inversion is") and "cycle" not in tip
    window.mouse(score, "Leave", 0, 0)
    assert window.tips() == []
    for widget, meaning in [(window.app.strip.verdict, "sliding alone"), (score, "A cycle is")]:
        while window.root.focus_lastfor() is not widget:
            window.press("Tab")
        assert meaning in window.wait_for(window.tips)[0]


@pytest.mark.parametrize(
    ("language", "text", "begins"),
    [
        ("en", "Manhattan distance", "This heuristic adds"),
        ("en", "h12", "h is"),
        ("de", "3 Fehlstände", "Ein Fehlstand"),
        ("de", "Abstand", "Der Abstand"),
    ],
)
def test_each_form_of_a_term_has_one_meaning(language, text, begins):
    set_language(language)
    assert explain([text]).startswith(begins) and "\n" not in explain([text])
    assert explain(["Hint"]) == ""


PLACES = {
    "parity": "inversions",
    "inversions": "inversions",
    "cycles": "cycles",
    "solve": "solution",
    "search": "tree",
    "graph": "nearby",
    "lessons": "course",
    "learn": "course",
}


def test_every_name_of_a_tab_leads_to_its_place(window):
    assert set(PLACES) == set(TAB_NAMES)
    for name, view in PLACES.items():
        window.ui.show_view(place_named(name))
        assert window.view.name == view


@pytest.mark.parametrize(
    ("stored", "given", "view"),
    [
        (Settings(tab="lessons"), None, "course"),
        (Settings(tab="unheard of"), None, "inversions"),
        (Settings(tab="solve", folded=True), "cycles", "cycles"),
    ],
)
def test_the_window_opens_on_the_stored_tab_unless_one_is_given(open_window, stored, given, view):
    Store().save(SETTINGS, stored)
    assert open_window(tab=given).view.name == view
