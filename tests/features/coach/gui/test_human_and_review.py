from random import Random

import pytest

from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve.human_method import human_phases


def test_a_12x12_replay_has_chapters_and_draws_only_the_moves_in_view(open_window):
    goal = standard_goal(12, 12)
    board = scramble(goal, Random(1))
    window = open_window(str(board), tab="solve")
    window.click("By hand")
    window.click("Show me on this board")
    window.wait_for(lambda: window.session.overlay)
    replay, phases = window.view.replay, human_phases(board, goal)
    window.choose(replay.chapter, "Row 3")
    assert window.session.history.cursor == phases[2].start
    assert window.session.board.tiles[:24] == goal.tiles[:24]
    assert window.ui.marks.tiles == (25,)
    assert window.shows("Take 25 home")
    window.click("Jump to the end")
    assert window.canvas_board() == str(goal)
    assert len(replay.moves.canvas.find_all()) < 300 < 3000 < replay.player.track.length


@pytest.mark.parametrize(
    ("trick", "name"), [("swapped", "Swapped neighbours"), ("rotated", "Rotated row")]
)
def test_a_trick_is_shown_on_an_example_that_costs_no_record(open_window, trick, name):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve", quiz=True)
    window.click("By hand")
    window.click(window.view.examples[trick])
    assert window.shows(f"Trick: {name}")
    window.click("Jump to the end")
    assert window.session.board.tiles[:4] == (1, 2, 3, 4)
    window.click("By computer")
    assert (window.board, window.session.game.helped) == ("1 2 3/4 0 6/7 5 8", False)


def test_review_finds_the_wasted_moves_and_offers_to_try_again(open_window):
    window = open_window("4 1 3/7 2 6/0 5 8", tab="solve")
    window.show("Review", "Move by move")
    assert window.find("Start the review").instate(["disabled"])
    for tile in (7, 2, 2, 4, 1, 3, 3, 2, 5):
        window.click_tile(tile)
    window.click("Start the review")
    window.wait_for(lambda: window.shows("Goal not reached after 9 moves"))
    window.settle()
    assert window.shows(
        "Move 2, 2 left, was wasted: the distance rose from 5 to 6. Better: 4 down."
    )
    assert (window.ui.marks.slides, window.ui.marks.tiles) == ((4,), (2,))
    assert window.shows("First row\n8 moves, cost 4")
    window.click("Next wasted move")
    assert window.session.history.cursor == 5

    window.click("Best way from here")
    window.wait_for(lambda: window.shows("Shortest solution: 3 moves"))
    window.session.pop_overlay()
    window.wait_for(lambda: window.shows("Move 6, 3 left"))

    window.ui.set(language="de")
    window.wait_for(lambda: window.shows("Ziel nicht erreicht (9 Züge)"))
    window.click("Hier weiterspielen", within=window.panel)
    assert (window.session.overlay, window.board) == (None, "1 0 3/4 2 6/7 5 8")
    assert window.session.now.slides == 5
