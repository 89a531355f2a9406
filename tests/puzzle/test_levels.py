from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.levels import LEVEL_NAMES, daily_board, level_board
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import raw_shuffle
from fifteen.solve import census


def test_the_levels_lie_in_order_of_true_distance_round_a_fully_mixed_board():
    goal, rng = named_goal("spiral", 3, 3), Random(1)
    truth = census.distances(goal)
    easy, medium, hard = (
        [truth[level_board(goal, level, rng).tiles] for _ in range(50)] for level in LEVEL_NAMES
    )
    assert 0 < max(easy) < min(medium)
    assert fmean(medium) < fmean(truth.values()) < fmean(hard)


@pytest.mark.parametrize("size", [(2, 2), (2, 12), (7, 3), (12, 12)])
@pytest.mark.parametrize("level", LEVEL_NAMES)
def test_every_level_deals_a_solvable_board_for_any_goal(size, level):
    rng = Random(2)
    goal = raw_shuffle(standard_goal(*size), rng)
    board = level_board(goal, level, rng)
    assert board != goal and solvable(board, goal)


def test_each_day_has_a_solvable_board_of_its_own():
    boards = {daily_board(date(2027, 1, 1) + timedelta(days)) for days in range(1000)}
    assert len(boards) == 1000
    assert all(solvable(board, standard_goal(4, 4)) for board in boards)
