from random import Random

import pytest

from fifteen.errors import CancelledError, InputError, LimitError
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.solve import at_distance
from fifteen.solve.at_distance import board_at_distance
from fifteen.solve.run import run_search
from fifteen.solve.solution import ignore, never
from fifteen.solve.solver import solve


def by_astar(board, goal):
    return run_search(board, goal, "astar", "linear-conflict", None, ignore, never).length


@pytest.mark.parametrize(
    ("name", "size", "distance"),
    [
        ("standard", (2, 3), 21),
        ("spiral", (3, 3), 17),
        ("standard", (4, 4), 1),
        ("standard", (4, 4), 26),
        ("snake", (5, 5), 30),
        ("standard", (12, 12), 40),
    ],
)
def test_a_readable_search_finds_that_distance(name, size, distance):
    goal = named_goal(name, *size)
    assert by_astar(board_at_distance(goal, distance, Random(1)), goal) == distance


def test_a_far_board_and_the_same_again_for_the_same_seed():
    goal = standard_goal(4, 4)
    board = board_at_distance(goal, 56, Random(7))
    solution = solve(board, goal, patient=True)
    assert (solution.length, solution.optimal) == (56, True)
    assert board_at_distance(goal, 56, Random(7)) == board
    assert board_at_distance(goal, 56, Random(8)) != board


@pytest.mark.parametrize(
    ("size", "distance", "limit"),
    [((3, 3), 32, "31"), ((4, 4), 81, "80"), ((4, 3), 54, "53"), ((4, 4), 0, "1 to 1,000")],
)
def test_a_distance_that_no_board_has_is_refused_with_the_limit(size, distance, limit):
    with pytest.raises(InputError, match=limit):
        board_at_distance(standard_goal(*size), distance, Random(1))


@pytest.mark.parametrize(("size", "distance"), [((4, 4), 80), ((5, 5), 300)])
def test_a_distance_out_of_reach_is_refused(size, distance, monkeypatch):
    monkeypatch.setattr(at_distance, "SECONDS", 0.1)
    with pytest.raises(LimitError, match="out of reach"):
        board_at_distance(standard_goal(*size), distance, Random(1))


@pytest.mark.parametrize("side", [4, 5])
def test_it_can_be_cancelled(side):
    with pytest.raises(CancelledError):
        board_at_distance(standard_goal(side, side), 50, Random(1), stop=lambda: True)
