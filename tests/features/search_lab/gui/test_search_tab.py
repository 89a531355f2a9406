import csv
from dataclasses import replace

import pytest

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Box
from fifteen.features.search_lab.depth_chart import Moment
from fifteen.features.search_lab.frontier import COVER
from fifteen.features.search_lab.gui import base, check_heuristic
from fifteen.features.search_lab.student_heuristic import HEADER
from fifteen.features.search_lab.tree import NodeRef
from tests.processes import unfinished

HAND_TRACE = "0 1 3/4 2 5/7 8 6"
HARD = "2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12"


def ready(window):
    window.settle()
    window.wait_for(lambda: not window.view.recording.busy)
    window.settle()


def click(window, *titles):
    for title in titles:
        window.click(title)
        ready(window)


def middle(view, wanted):
    box = next(s for s in view.figure.shapes if isinstance(s, Box) and wanted(s.about))
    return box.x + box.width / 2, box.y + box.height / 2


@pytest.fixture
def search(open_window):
    def search(board, **options):
        window = open_window(board, tab="search", **options)
        ready(window)
        return window

    return search


def test_astar_forward_and_back_by_button_and_key(search):
    window = search(HAND_TRACE)
    view = window.view
    click(window, "One step on", "One step on")
    second = window.texts(window.panel)
    assert window.shows("#3 is taken: its f = 1 + 3 = 4") and window.shows("#4 is next")
    assert window.board == "1 0 3/4 2 5/7 8 6"
    assert [text for _tile, text, _colour in window.ui.marks.badges] == ["1", "1", "1"]
    view.canvas.focus_force()
    window.press("End")
    assert window.shows("A shortest solution has 4 moves. Nodes queued: 10; taken out: 5.")
    window.press("Left", "Left", "Left")
    assert window.texts(window.panel) == second
    window.click(view.canvas, *middle(view.canvas, lambda about: about == NodeRef(1)))
    assert window.board == "4 1 3/0 2 5/7 8 6" and window.shows("#3 is taken")
    window.more("Line by line")
    click(window, "One step on")
    assert window.shows("#4 is taken") and not window.shows("Queued")
    window.ui.show_view("cycles")
    assert window.board == HAND_TRACE and len(window.session.history.entries) == 1


def test_a_run_ends_by_itself_and_a_move_starts_a_new_search(search):
    window = search(HAND_TRACE)
    view = window.view
    window.choose(view.player.speed, "100/s")
    window.click("Play or pause")
    window.wait_for(lambda: not view.player.playback.playing)
    assert window.board == "1 2 3/4 5 6/7 8 0" and not window.session.game.finished
    click(window, "Back to the start")
    window.click_tile(1)
    ready(window)
    assert window.shows("h = 3, so f = 0 + 3 = 3")


def test_ida_star_shows_its_bounds_and_the_halves_meet(search):
    window = search(HAND_TRACE)
    view = window.view
    window.choose(window.view.examples, "Three rounds")
    window.choose(view.algorithm, "IDA*")
    click(window, "Jump to the end")
    assert [s.text for s in view.rounds.figure.shapes if getattr(s, "bold", 0)] == ["4", "6", "8"]
    window.click(view.rounds, *middle(view.rounds, lambda about: isinstance(about, Moment)))
    assert window.shows("Cut off, as f is above 4")
    click(window, "One step on")
    assert window.shows("Round 2 restarts with the bound 6")
    window.choose(view.algorithm, "Bidirectional")
    click(window, "Jump to the end")
    assert window.shows("The halves meet") and window.shows("8 moves")
    assert str(window.session.game.history.now.board) == HAND_TRACE


def test_breadth_first_on_a_hard_board_stops_at_the_limit_and_still_steps_back(search):
    window = search(HARD)
    view = window.view
    window.choose(view.algorithm, "Breadth-first")
    window.more("Limits…")
    nodes = next(w for w in window.visible(window.dialog) if w.winfo_class() == "TCombobox")
    window.choose(nodes, "10,000")
    click(window, "Close")
    seen = []
    for steps in (2, 100, 1000):
        view.player.playback.step(steps)
        ready(window)
        seen.append(view.canvas.shown)
    assert seen == ["whole", "whole", "depths"]
    click(window, "Jump to the end")
    assert window.shows("Stopped at the limit of 10,000 nodes") and window.shows("Try A*")
    click(window, "One step back")
    window.more("Round the present node")
    assert window.shows("has waited longest") and window.shows("g 11")


def test_a_long_search_can_be_cancelled(search):
    window = search(HARD)
    view, chosen = window.view, base.choices(window.ui)
    chosen.limits = replace(chosen.limits, nodes=10**9, seconds=600)
    window.choose(view.algorithm, "Iterative deepening")
    ready(window)
    window.click("Jump to the end")
    window.wait_for(lambda: window.shows("Searching:"))
    click(window, "Cancel", "One step on")
    assert window.shows("#1 is taken") and not window.shows("Searching:")


def test_what_cannot_be_searched_is_refused(search):
    window = search("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0")
    assert window.shows("33") and window.view.recording.runner.worker.pid is None
    assert window.find("One step on").instate(["disabled"])
    window = search("1 2 3 4 5/6 7 8 9 10/11 12 13 0 14")
    window.choose(window.view.heuristic, "Walking distance")
    ready(window)
    assert window.shows("too large on 3x5")


def test_the_quiz_hides_the_new_estimates_and_then_who_is_next(search):
    window = search(HAND_TRACE, quiz=True)
    view = window.view
    window.click(view.canvas)  # the verdict, without which no search begins
    ready(window)
    click(window, "One step on")
    assert window.shows("h?") and not window.shows("h3") and not window.ui.marks.badges
    window.click(view.result)
    assert window.shows("h3") and not window.shows("#3 is next") and window.shows("1 / ?")
    window.click(view.frontier, *middle(view.frontier, lambda about: about == COVER))
    assert window.shows("#3 is next")
    click(window, "One step on")
    assert window.shows("h?") and window.shows("Who is next?")
    window.click("Quiz")
    assert not window.shows("h?") and window.shows("Solvable") and window.session.overlay


def test_the_heuristic_is_explained_on_the_board(open_window):
    window = open_window("8 7 0/6 5 4/3 2 1", tab="search")
    window.click("Heuristics")
    view = window.view
    window.click(view.ladder, *middle(view.ladder, lambda about: about == "linear-conflict"))
    assert window.shows("h = 20 + 2 × 3 = 26") and len(window.ui.marks.pairs) == 4
    window.mouse(view.parts, "Motion", *middle(view.parts, lambda about: isinstance(about, Marks)))
    assert window.ui.marks.tiles == (6, 5)
    view.ladder.focus_force()
    window.pump()
    window.press("Down", "Down")
    window.wait_for(lambda: window.shows("Pattern B"))
    assert {text for _tile, text, _colour in window.ui.marks.badges} == {"A", "B"}


def test_compare_and_save(open_window, folder):
    window = open_window(HAND_TRACE, tab="search")
    for title in ("Compare", "Depth-first", "Compare on this board"):
        window.click(title)
    window.wait_for(lambda: window.shows("Peak frontier"))
    window.export("Compare", "CSV")
    rows = list(csv.DictReader((folder / "compare.csv").read_text("utf-8-sig").splitlines()))
    assert [row["length"] for row in rows] == ["4"] * 7
    window.click_tile(1)
    assert not window.shows("Peak frontier")


def test_the_experiment(open_window):
    window = open_window(HAND_TRACE, tab="search")
    window.show("Compare", "Many boards")
    view = window.view
    window.type_into(view.seed, "x")
    assert window.shows("must be a whole number")
    window.type_into(view.seed, "7")
    window.wait_for(lambda: window.shows("Mean nodes generated (logarithmic scale)"))
    assert window.shows("seed 7") and view.means[-1].depth == 24


def test_check_my_heuristic(open_window, monkeypatch, tmp_path):
    path = tmp_path / "mine.py"
    monkeypatch.setattr(check_heuristic, "ask_open", lambda *_asked: path)
    window = open_window(HAND_TRACE, tab="search")
    window.show("Heuristics", "Check my own")
    view = window.view
    window.choose(view.sizes, "2x3")
    path.write_text(f"{HEADER}\n    return 1 / 0")
    window.click("Open a file…")
    window.wait_for(lambda: window.shows("mine.py, line 2: ZeroDivisionError"))
    path.write_text("while True: pass")
    with unfinished(view.runner.worker):
        window.click("Check again")
        window.click("Cancel")
    assert view.runner.worker.pid is None
    path.write_text(f"{HEADER}\n    return sum(a != b for a, b in zip(tiles, goal))")
    window.click("Check again")
    window.wait_for(lambda: window.shows("The nearest fault") and window.shows("Your heuristic"))
    window.click(view.plot, *middle(view.plot, lambda about: about is not None))
    assert window.shows("Not admissible") and window.board == "1 2 0/4 5 3"
    window.choose(view.built_in, "Linear conflict")
    window.wait_for(lambda: window.shows("Admissible and consistent"))
