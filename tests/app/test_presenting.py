"""A lecture from a clicker: Page Down and Page Up, projector mode, and hidden answers."""

from tkinter import ttk

import pytest

from fifteen.app.tabs import TABS
from fifteen.cli import main
from fifteen.draw.shapes import Box, Text
from fifteen.features.search_lab.tree import NodeRef
from fifteen.gui.jobs import Runner
from fifteen.session.records import RECORDS
from fifteen.solve.solution import Progress

BOARDS = ["1 2 3/4 0 6/7 5 8", "2 1 3/4 5 6/7 8 0", "1 2/0 3"]


def opened(window, tmp_path, text):
    (path := tmp_path / "boards.txt").write_text(text)
    window.app.files.load_file(path)
    window.wait_for(lambda: window.shows("Board 1 of"))


def test_a_file_of_many_boards_is_paged_through(window, tmp_path):
    opened(window, tmp_path, "\n".join(BOARDS))
    seen = []
    for key in ("Prior", "Next", "Next", "Next", "Prior"):
        window.press(key)
        seen.append(BOARDS.index(window.canvas_board()))
    assert seen == [0, 1, 2, 2, 1] and window.shows("Board 2 of 3")
    window.press("Down", "Control-r")
    window.click("Previous board (Page Up)")
    assert window.board == BOARDS[0]
    window.click("New")
    assert not window.shows("Board 1 of")


def test_each_board_of_a_file_has_its_own_goal(window, tmp_path):
    opened(window, tmp_path, f"{BOARDS[0]}\n{BOARDS[1]}\ngoal: spiral\n{BOARDS[0]}\n{BOARDS[2]}")
    goals = []
    for _board in range(3):
        window.press("Next")
        goals.append(str(window.session.goal))
    assert goals == ["1 2 3/8 0 4/7 6 5", "1 2 3/4 5 6/7 8 0", "1 2/3 0"]


def test_what_is_left_out_of_a_file_is_named(window, tmp_path, monkeypatch):
    monkeypatch.setattr("fifteen.puzzle.parse.boards.MAX_PAGED", 3)
    opened(window, tmp_path, "\n".join([*BOARDS[:2], "1 1/2 0", *BOARDS]))
    window.press("Next")
    assert window.shows("Board 2 of 3") and window.shows("Only the first 3 boards")
    assert window.shows("1 board could not be read. Line 3: Tile 1 appears more than once")


def test_the_play_command_hands_over_every_board_with_its_goal(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "boards.txt").write_text("\n".join(BOARDS[:2]))
    given = {}
    monkeypatch.setattr("fifteen.app.start.run", lambda **choices: given.update(choices))
    assert main(["play", str(path), "--goal", "spiral"]) == 0
    assert [(str(each.board), each.goal) for each in given["sequence"]] == [
        (board, given["goal"]) for board in BOARDS[:2]
    ]
    assert capsys.readouterr().err == ""


def test_page_down_shows_the_count_and_the_verdict_and_then_the_next_board(window, tmp_path):
    opened(window, tmp_path, "\n".join(BOARDS))
    window.click("Quiz")
    seen = []
    for _press in range(5):
        window.press("Next")
        head = window.view.head
        seen.append((window.board, window.shows("inversion", head), window.shows("olvable", head)))
    first, second = BOARDS[:2]
    assert seen == [
        (first, True, False),
        (first, True, True),
        (second, False, False),
        (second, True, False),
        (second, True, True),
    ]
    window.press("Prior")
    assert window.board == second and not window.shows("inversion", window.view.head)
    window.press("Prior")
    assert window.board == first


def test_a_worked_test_asks_tells_and_goes_on_to_the_next_board(window, tmp_path):
    opened(window, tmp_path, "\n".join(BOARDS))
    window.click("Quiz")
    window.show("Proof", "By the invariant")
    track, answer, seen = window.view.stepper.track, window.view.stepper.answer, []
    for _press in range(7):
        window.press("Next")
        seen.append((track.position, answer.covered))
    assert seen == [(step, covered) for step in range(4) for covered in (True, False)][1:]
    window.press("Next", "Next", "Next")
    assert (window.board, track.active, track.position) == (BOARDS[1], True, 0)


def test_page_down_brings_a_solution_steps_it_and_goes_on(window, tmp_path):
    opened(window, tmp_path, "\n".join(BOARDS))
    window.open_tab("solve")
    window.press("F11", "Next")
    window.wait_for(lambda: window.session.overlay)
    window.press("Next", "Next")
    assert window.session.board == window.session.goal
    window.press("Next")
    assert window.board == BOARDS[1]


def test_a_lesson_is_paged_through_with_its_answers(open_window):
    window = open_window(BOARDS[0], tab="learn", replay_speed=1000.0)
    view, seen = window.view, {}
    view.begin(view.shelf.course[2])
    while view.where.reading:
        attempt = window.wait_for(lambda: view.holding and view.sheet).attempt
        window.settle()
        seen[attempt.page.step.id] = attempt.open
        window.press("Next")
    assert seen == {step.id: False for step in view.shelf.course[2].steps}
    window.press("Next")
    window.wait_for(lambda: view.sheet)
    assert view.lesson is view.shelf.course[3]
    view.go(2)
    window.press("Prior")
    assert view.where.index == 1


def test_at_a_projector_the_goal_is_passed_with_no_clock_record_or_dialog(open_window):
    window = open_window(goal="1 2/3 0")
    goal = window.session.goal
    window.session.new_game(goal.after("RDLU"), goal, dealt=True)
    window.press("F11", *["Right", "Down", "Left", "Up"] * 2)
    assert window.session.board == goal and not window.session.game.finished
    assert not window.session.running and not window.shows("0:0")
    assert not window.app._congratulating.pending and window.dialog is None
    window.press("Right", "F11", "Left")
    assert window.shows("sets a record", window.wait_for(lambda: window.dialog))
    assert [result.counts for result in window.ui.store.load(RECORDS)] == [False]


@pytest.mark.parametrize("search", ["A*", "Breadth-first", "Depth-first"])
def test_a_tree_of_25_nodes_is_whole_and_large_on_a_small_projector(open_window, search):
    window = open_window("7 2 4/5 0 6/8 3 1", tab="search")
    window.project("1024x700")
    window.wait_for(lambda: window.ui.theme.scale == 1.25)
    view, scale = window.view, 1.25
    window.choose(view.algorithm, search)
    recording = view.recording
    window.wait_for(lambda: recording.trace and not recording.busy)
    while (count := recording.trace.generated(recording.time)) < 25:
        window.press("Next")
    figure = view.canvas.figure
    nodes = {s.about: s for s in figure.shapes if isinstance(s.about, NodeRef)}
    assert len(nodes) == count
    for node in nodes.values():
        right, bottom = (node.width, node.height) if isinstance(node, Box) else (0, 0)
        assert 0 <= node.x <= figure.width - right and 0 <= node.y <= figure.height - bottom
    sizes = sorted(s.size * scale for s in figure.shapes if isinstance(s, Text))
    assert sizes[-count] >= 14, "each node has a number that can be read from afar"


def test_with_answers_hidden_no_view_tells_a_solvable_board_from_an_unsolvable_one(open_window):
    """The two differ by a swap of tiles that are nowhere near the blank, and away from home."""
    window = open_window("0 3 5/6 7 8/4 1 2", quiz=True, show_distance=True)
    boards = window.session.board, window.session.board.swap(1, 2)

    def seen(board, name):
        window.session.new_game(board, window.session.goal)
        window.ui.show_view(name)
        window.press("h")
        runner = getattr(window.view, "runner", None) or Runner(window.root, window.ui)
        window.wait_for(lambda: not runner.busy and not window.app.progress_bar.winfo_viewable())
        window.wait_for(lambda: not getattr(getattr(window.view, "graph", None), "gliding", False))
        window.settle()
        usable = [w.instate(["disabled"]) for w in window.visible() if isinstance(w, ttk.Button)]
        return sorted(window.texts()), usable

    for name in (name for key in ("solve", "search", "graph") for name in TABS[key].pages):
        if name != "experiment":  # It has boards of its own.
            assert seen(boards[0], name) == seen(boards[1], name), name


def test_no_job_shows_bounds_of_its_own_beside_the_distance(window):
    runner = Runner(window.root, window.ui)
    runner.set_progress(Progress("The shortest solution has between 50 and 140 moves.", None, 50))
    assert runner.progress.text.startswith("Searching") and "140" not in runner.progress.text


def test_the_keys_are_not_left_with_a_button_that_has_gone(open_window):
    window = open_window(BOARDS[0], folded=True)
    window.find("Explain").focus_force()
    window.pump()
    window.press("space")
    window.wait_for(lambda: window.root.focus_lastfor() is window.app.board)


@pytest.mark.parametrize("key", ["F11", "Control-k"])
def test_the_first_screen_makes_way_for_a_lecture(open_window, key):
    window = open_window()
    window.press(key)
    assert window.view.name == "inversions"
