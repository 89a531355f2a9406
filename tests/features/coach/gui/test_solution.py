import pytest

from fifteen.gui.solver import solver_of
from fifteen.puzzle.board import Board
from tests.processes import unfinished

HARDEST = "8 6 7/2 5 4/3 0 1"
FARTHEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"  # 80 moves


def solved(window):
    """Press Solve, and hold the replay at its first position."""
    window.click(window.view.solve)
    replay = window.view.replay
    window.wait_for(lambda: replay.winfo_viewable())
    replay.player.playback.seek(0)
    window.settle()
    return replay


def test_the_62_move_board_replays_to_the_goal_and_the_game_is_untouched(open_window):
    board = "8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0"
    window = open_window(board, tab="solve", replay_speed=100.0)
    window.click(window.view.solve)
    window.wait_for(lambda: window.session.board == window.session.goal)
    window.settle()
    assert window.canvas_board() == "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"
    assert {"Shortest solution: 62 moves", "62 / 62", "f = 62"} <= set(window.texts())
    assert window.session.game.helped
    window.click("Back to my game")
    assert window.canvas_board() == board
    assert len(window.session.history.entries) == 1
    assert not window.session.game.finished


def test_every_control_of_the_replay(open_window):
    window = open_window(HARDEST, tab="solve")
    replay = solved(window)
    player, history = replay.player, window.session.history
    assert {"g = 0", "h = 21", "f = 21"} <= set(window.texts())
    for control, cursor in [
        ("One step on", 1), ("Jump to the end", 31), ("One step back", 30), ("Back to the start", 0)
    ]:  # fmt: skip
        window.click(control)
        assert history.cursor == cursor
    window.click(player.slider, *player.slider.coords(20 / player.track.length))
    assert history.cursor == 20
    window.click(replay.moves.canvas, *replay.moves.centre_of(11))
    assert history.cursor == 12
    window.click(replay.chart, *replay.chart.frame.at(5, 10))
    assert history.cursor == 5
    replay.moves.canvas.focus_force()
    window.pump()
    window.press("Right", "Right", "Left")
    assert history.cursor == 6
    assert window.canvas_board() == str(history.entries[6].board)

    window.choose(player.speed, "0.5/s")
    window.click("Play or pause")
    window.wait_for(lambda: history.cursor > 6)
    window.click("Play or pause")
    assert (player.playback.playing, window.ui.settings.replay_speed) == (False, 0.5)

    window.choose(player.speed, "10/s")
    window.click("Play or pause")
    window.ui.show_view("cycles")
    window.wait_for(lambda: history.cursor == 31)  # It plays on behind another tab.


def test_the_player_takes_over_by_a_move_or_by_the_button(open_window):
    window = open_window(HARDEST, tab="solve")
    solved(window)
    window.click("One step on")
    window.click_tile(next(iter(window.session.board.moves().values())))
    assert (window.session.overlay, window.session.now.slides) == (None, 2)
    solved(window)
    window.click("One step on")
    window.click("Play from here")
    assert (window.session.overlay, window.session.now.slides) == (None, 3)


def test_an_unsolvable_board_gets_the_reason_and_no_search(open_window):
    window = open_window("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", tab="solve", show_distance=True)
    window.ui.show_view("solution", start=True)
    solver = solver_of(window.ui)
    solver.wake()
    window.wait_for(lambda: not solver.working)
    assert window.shows("Unsolvable", window.panel)
    assert window.shows("inversions (33)", window.panel)
    assert solver.runner.worker.pid is None


def test_a_hard_board_has_bounds_and_can_be_cancelled_and_resumed(open_window):
    window = open_window(FARTHEST, tab="solve")
    solver, view = solver_of(window.ui), window.view
    no_proof = unfinished(solver.runner.worker, lambda progress: progress.lower_bound == 80)
    with no_proof:
        window.click(view.solve)
        window.wait_for(lambda: window.shows("Between ", window.panel))
        window.click("Cancel")
    window.wait_for(lambda: window.shows("fifteen tables build --large"))
    assert not solver.runner.busy
    lower, upper, _move = solver.bounds(window.session.board, window.session.goal)
    assert lower <= 80 <= upper
    assert window.shows(f"Between {lower} and {upper} moves")
    window.click("Replay the best so far")
    assert window.session.overlay.title == "Best solution found"
    assert window.session.history.entries[-1].board == window.session.goal
    with no_proof:
        window.click("Keep going")
        window.click("One step on")
    assert solver.asked == (Board.parse(FARTHEST), window.session.goal)
    assert solver.runner.busy


def test_a_solution_is_compared_with_the_players_path(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve")
    for tile in (4, 4, 5):
        window.click_tile(tile)
    window.click("Compare with my game")
    window.wait_for(lambda: window.shows("You made 3 moves, and left this path with move 1."))
    window.view.replay.player.playback.seek(1)
    window.wait_for(lambda: window.shows("you had h = 3, f = 4 and distance 3"))
    window.wait_for(lambda: window.shows("your h"))


@pytest.mark.parametrize(("notation", "labels"), [("tile", "5U 8L"), ("blank", "5D 8R")])
def test_the_move_list_follows_the_notation(open_window, notation, labels):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve", notation=notation)
    texts = window.texts(solved(window).moves)
    assert ["".join(text.split()) for text in texts[1:]] == labels.split()


def test_the_quiz_hides_the_length_and_the_moves_to_come(open_window):
    window = open_window(HARDEST, tab="solve", quiz=True)
    replay = solved(window)
    window.click("One step on")
    assert not window.shows("31")
    assert len(window.texts(replay.moves)) == 2  # the line's number, and the one move made
    window.click(window.view.title)
    assert window.shows("Shortest solution: 31 moves")


def test_the_list_of_a_replay_that_was_cut_short_can_still_be_drawn(open_window):
    window = open_window(HARDEST, tab="solve")
    replay = solved(window)
    history = window.session.history
    window.click("Back to my game")
    history.slide(next(iter(history.now.board.moves())))  # as when an overlay above is adopted
    window.press("Control-minus")
    assert len(history.entries) == 2 and replay.moves.label(30)
