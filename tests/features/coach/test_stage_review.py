from random import Random

import pytest

from fifteen.errors import CancelledError, UnsolvableError
from fifteen.features.coach.stage_review import (
    lost_text,
    review_stages,
    stage_verdict,
    stages_summary,
    stages_title,
)
from fifteen.features.coach.stages import played_stages
from fifteen.puzzle.board import Board, undoing
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.scramble import random_walk, raw_shuffle, scramble
from fifteen.solve.human_method import human_moves
from fifteen.solve.placing import way_home
from fifteen.solve.recipe import recipe_moves
from fifteen.solve.solver import solve
from tests.solve.plain_search import fewest_moves

GOAL = standard_goal(4, 4)
BOARD = Board.parse("11 2 5 4/6 14 12 15/1 8 9 0/7 3 13 10")


def in_order(board, groups):
    """The moves of a player who puts these groups home one after another."""
    moves, still = "", set()
    for group in groups:
        moves += way_home(board.after(moves), GOAL, group, still)
        still |= {tile - 1 for tile in group}
    return moves


@pytest.mark.parametrize(
    "groups",
    [
        [(1,), (2,), (3, 4), (5,), (6,), (7, 8), (9, 13), (10, 14), (11, 12, 15)],
        [(1,), (5,), (9, 13), (2,), (6,), (10, 14), (3, 4), (7, 8), (11, 12, 15)],
        [(4,), (3,), (1, 2), (5,), (9, 13), (6,), (7, 8), (10, 14), (11, 12, 15)],
    ],
    ids=["rows", "columns", "fringe from the right"],
)
def test_the_stages_are_those_that_the_player_made(groups):
    rng, cuts, real, both = Random(1), 0, 0, 0
    for _ in range(40):
        board = scramble(GOAL, rng)
        moves = in_order(board, groups)
        stages = played_stages(board, GOAL, moves)
        assert "".join(stage.moves for stage in stages) == moves
        made = {len(in_order(board, groups[:count])) for count in range(1, len(groups) + 1)}
        ends, made = {stage.end for stage in stages}, made - {0}
        cuts, real, both = cuts + len(ends), real + len(made), both + len(ends & made)
    assert both > 0.9 * max(cuts, real)  # Now and then luck puts some tiles home in another order.


def test_titles_name_a_tile_a_pair_a_line_and_the_last_block():
    titles = [stage.title for stage in played_stages(BOARD, GOAL, recipe_moves(BOARD, GOAL))]
    assert titles[:3] + titles[-1:] == ["Tile 1", "Tile 2", "Tiles 3 and 4", "Last block"]
    nearly = Board.parse("0 2 3 4/1 6 7 8/9 5 11 12/13 10 14 15")
    assert played_stages(nearly, GOAL, "U")[0].title == "Tiles 1 and 2"  # 7 and 8 merely lay there


def test_a_row_that_slides_home_in_one_train_is_one_stage():
    board = Board.parse("6 1 2 3/9 10 0 4/5 11 7 8/13 14 15 12")
    (stage,) = played_stages(board, GOAL, "RRDLLLU")
    assert (stage.title, stage.end) == ("Row 1", 7)


def test_a_tile_that_only_passes_by_its_home_ends_no_stage():
    board = Board.parse("0 1 3/5 2 6/4 7 8")
    stages = played_stages(board, standard_goal(3, 3), "LR" + "UD" * 20 + "LURULL")
    assert (stages[0].title, len(stages[0].moves)) == ("Tiles 1 and 2", 44)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
def test_the_fewest_agree_with_plain_search_for_any_goal_and_any_play(size):
    rng = Random(3)
    for game in range(3 if size == (3, 3) else 8):
        goal = raw_shuffle(standard_goal(*size), rng)
        board = scramble(goal, rng)
        fumbling = random_walk(board, 9, rng)
        moves = fumbling + recipe_moves(board.after(fumbling), goal)
        moves = moves[: -2 if game % 4 == 3 else None]
        for stage in review_stages(board, goal, moves).stages:
            subgoal = stage.played.subgoal
            tiles = subgoal.earlier + subgoal.tiles
            assert subgoal.board == board.after(moves[: stage.played.start])
            assert subgoal.reached(board.after(moves[: stage.played.end]))
            assert subgoal.reached(subgoal.board.after(stage.best.moves))
            assert stage.best.fewest == fewest_moves(subgoal.board, goal, tiles)


def test_earlier_tiles_may_leave_their_homes_on_the_way():
    board = Board.parse("1 2 3 4/5 6 7 15/14 0 8 11/9 12 13 10")
    (stage, *_rest) = review_stages(board, GOAL, recipe_moves(board, GOAL)).stages
    assert stage.played.subgoal.tiles == (7, 8)
    assert stage.best.fewest == 8 < fewest_moves(board, GOAL, [7, 8], still=range(1, 7))
    assert 6 in board.moved_tiles(stage.best.moves)


def test_it_leads_with_the_three_stages_that_cost_most():
    game = review_stages(BOARD, GOAL, recipe_moves(BOARD, GOAL))
    assert stages_title(game) == "Goal reached: 43 moves lost"
    assert stages_summary(game).startswith("8 stages took 125 moves (99 slides).")
    assert [(stage.played.title, stage.lost) for stage in game.costliest] == [
        ("Tiles 3 and 4", 16),
        ("Tiles 7 and 8", 13),
        ("Tiles 9 and 13", 12),
    ]
    first = game.costliest[0]
    assert first.best.fewest == fewest_moves(first.played.subgoal.board, GOAL, [1, 2, 3, 4]) == 15


def test_the_method_by_hand_is_within_a_tenth_of_the_fewest_in_its_own_review():
    rng, made, fewest = Random(4), 0, 0
    for board in (scramble(GOAL, rng) for _ in range(40)):
        game = review_stages(board, GOAL, human_moves(board, GOAL))
        made, fewest = made + len(game.moves), fewest + sum(s.best.fewest for s in game.stages)
    assert fewest <= made < 1.1 * fewest


def test_a_shortest_solution_is_one_stage_and_loses_nothing():
    game = review_stages(BOARD, GOAL, solve(BOARD, algorithm="idastar").moves)
    assert [(stage.played.title, stage.best.fewest) for stage in game.stages] == [
        ("The whole board", 45)
    ]
    assert stages_title(game) == "Goal reached: no move lost"


def test_all_tiles_at_once_are_graded_by_the_solver(monkeypatch):
    monkeypatch.setattr("fifteen.features.coach.stage_review.GLANCE", 0)
    monkeypatch.setattr("fifteen.features.coach.stages._outer_lines", lambda *_frame: [])
    monkeypatch.setattr("fifteen.solve.subgoal.way_home", lambda b, g, *_rest: recipe_moves(b, g))
    (stage,) = review_stages(BOARD, GOAL, recipe_moves(BOARD, GOAL), timeout=1000).stages
    assert (stage.best.fewest, stage.lost) == (45, 80)


@pytest.mark.parametrize("name", GOALS)
def test_without_time_there_are_true_bounds_and_a_later_review_closes_them(name):
    goal = named_goal(name, 5, 5)
    board = scramble(goal, Random(name))
    moves = recipe_moves(board, goal)
    rough = review_stages(board, goal, moves, timeout=0)
    exact = review_stages(board, goal, moves, timeout=1000, earlier=rough)
    assert exact.proved and not rough.proved
    assert stages_title(rough).startswith("Goal reached: at least")
    for first, last in zip(rough.stages, exact.stages, strict=True):
        assert first.best.lower <= last.best.fewest <= len(first.best.moves)
        if first.best.fewest is None:
            assert lost_text(first)[0] in "≥?" and "at least" in stage_verdict(first)


def test_the_largest_board_is_reviewed_whole():
    goal = standard_goal(12, 12)
    board = scramble(goal, Random(5))
    game = review_stages(board, goal, recipe_moves(board, goal), timeout=0)
    assert len(game.stages) > 100 and game.stages[-1].played.end == len(game.moves)
    assert game.lost > 100


def test_a_game_that_stops_short_is_graded_as_far_as_it_got():
    moves = recipe_moves(BOARD, GOAL)[:20]
    game = review_stages(BOARD, GOAL, moves)
    assert [stage.played.title for stage in game.stages] == ["Tile 1", "Tile 2"]
    assert stages_title(game) == "Goal not reached after 20 moves"
    assert stages_summary(game).endswith("The last 3 moves finish no stage.")
    assert "no stage to grade" in stages_summary(review_stages(BOARD, GOAL, moves[:2]))


def test_a_round_trip_from_the_goal_is_all_lost():
    walk = "RDLURD"
    game = review_stages(GOAL, GOAL, walk + undoing(walk))
    assert game.lost == 12 and game.stages[-1].played.end == 12


def test_an_unsolvable_board_and_a_cancel():
    with pytest.raises(UnsolvableError):
        review_stages(GOAL.swap(1, 2), GOAL, "R")
    with pytest.raises(CancelledError):
        review_stages(BOARD, GOAL, recipe_moves(BOARD, GOAL), stop=lambda: True)
