from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from fifteen.features.coach.by_hand import TRICK_BOARDS, stage_reason
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import raw_shuffle, scramble
from fifteen.solve.human_method import human_moves, human_phases, next_phase
from fifteen.solve.placing import distance_table, way_home
from fifteen.solve.recipe import recipe_moves
from tests.solve.plain_search import fewest_moves

GOAL = standard_goal(4, 4)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
@pytest.mark.parametrize("method", [human_moves, recipe_moves])
def test_every_small_board_is_solved_wherever_the_blank_lives(size, method):
    cells = size[0] * size[1]
    for home in range(cells):
        goal = Board(*size, (*range(1, home + 1), 0, *range(home + 1, cells)))
        for board in (Board(*size, tiles) for tiles in permutations(range(cells))):
            assert not solvable(board, goal) or board.after(method(board, goal)) == goal


def test_many_sizes_with_any_goal():
    rng = Random(1)
    sizes = [(rng.randint(2, 5), rng.randint(2, 5)) for _ in range(200)]
    for size in [*sizes, (2, 12), (12, 2), (12, 3), (5, 11), (12, 12)]:
        goal = raw_shuffle(standard_goal(*size), rng)
        board = scramble(goal, rng)
        assert board.after(human_moves(board, goal)) == goal


@pytest.mark.parametrize("name", GOALS)
def test_each_tile_and_pair_goes_home_by_a_shortest_way_that_leaves_the_finished_still(name):
    rng, goal = Random(name), named_goal(name, 4, 4)
    for _ in range(4):
        board, done = scramble(goal, rng), []
        for phase in human_phases(board, goal):
            if phase.kind == "block" or phase.stages[0].trick == "rotated":
                break
            line = [tile for tile in phase.tiles if tile not in done]
            for place, tile in enumerate(line[:-2]):
                moves = "".join(
                    s.moves for s in phase.stages if s.tiles == (tile,) and s.kind == "place"
                )
                assert len(moves) == fewest_moves(board, goal, [tile], done + line[:place])
                board = board.after(moves)
            moves = "".join(stage.moves for stage in phase.stages if stage.kind != "place")
            assert len(moves) == fewest_moves(board, goal, line[-2:], done + line[:-2])
            board, done = board.after(moves), done + line


def test_it_averages_under_100_moves_and_both_tricks_turn_up():
    rng = Random(5)
    games = [human_phases(scramble(GOAL, rng), GOAL) for _ in range(300)]
    assert fmean(sum(len(phase.moves) for phase in game) for game in games) < 100
    stages = [stage for game in games for phase in game for stage in phase.stages]
    assert {stage.trick for stage in stages} == {None, "swapped", "rotated"}
    assert all(stage_reason(stage) for stage in stages)
    assert "gather" in {stage.kind for stage in stages}


@pytest.mark.parametrize(
    ("text", "trick"),
    [
        (TRICK_BOARDS["swapped"], "swapped"),
        ("1 2 4 3/5 6 0 7/9 10 11 8/13 15 14 12", "swapped"),  # in the mirror
        (TRICK_BOARDS["rotated"], "rotated"),
    ],
)
def test_a_trick_is_as_short_as_any_way(text, trick):
    board = Board.parse(text)
    phase = next_phase(board, GOAL)
    assert {stage.trick for stage in phase.stages} == {trick}
    still = [1, 2] if trick == "swapped" else []
    assert len(phase.moves) == len(
        way_home(board, GOAL, sorted({1, 2, 3, 4} - {*still}), {t - 1 for t in still})
    )


@pytest.mark.parametrize("size", [(2, 4), (3, 3), (4, 3), (3, 5)])
def test_ways_and_tables_for_any_few_tiles_agree_with_plain_search(size):
    rng = Random(2)
    for count in (1, 2, 3) * 3:
        goal = raw_shuffle(standard_goal(*size), rng)
        board, tiles = raw_shuffle(goal, rng), rng.sample(range(1, len(goal.tiles)), count)
        way, fewest = way_home(board, goal, tiles), fewest_moves(board, goal, tiles)
        assert len(way) == fewest == distance_table(goal, tiles, ())(board.tiles)
        assert all(board.after(way).cell_of(tile) == goal.cell_of(tile) for tile in tiles)


def test_a_corner_that_is_walled_in_cannot_be_filled():
    board = Board.parse("1 2 4/3 5 6/7 8 0")
    with pytest.raises(ValueError, match="cannot get home"):
        way_home(board, standard_goal(3, 3), [3], still=[0, 1])
