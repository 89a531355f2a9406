"""What `solve` promises, whatever does the work."""

import math
from itertools import count
from random import Random

import pytest

from fifteen.errors import CancelledError, InputError, LimitError, UnsolvableError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.scramble import random_walk, scramble
from fifteen.solve import census, solver
from fifteen.solve.engine import memo
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.recipe import recipe_moves
from fifteen.solve.run import run_search
from fifteen.solve.solver import NAMES, solve
from tests.solve.known import HARD, KORF

GOAL = standard_goal(4, 4)


@pytest.fixture(autouse=True)
def fresh_memory():
    memo.forget()


@pytest.fixture
def warm():
    solve(KORF[1][0], algorithm="idastar")
    memo.forget()


def after_calls(calls):
    """A `stop` that turns true once it has been asked so often."""
    counter = count()
    return lambda: next(counter) >= calls


@pytest.mark.parametrize("census_cost", [0, math.inf])
@pytest.mark.parametrize("text", ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"])
def test_the_hardest_3x3_boards_take_31(text, census_cost, monkeypatch):
    monkeypatch.setattr(solver, "CENSUS_COST", census_cost)
    found = solve(Board.parse(text))
    assert (found.length, found.optimal) == (31, True)
    assert found.board.after(found.moves) == standard_goal(3, 3)


@pytest.mark.parametrize("algorithm", NAMES)
def test_every_algorithm_solves_and_claims_no_more_than_is_true(algorithm):
    goal = named_goal("snake", 2, 3)
    board = scramble(goal, Random(1))
    found = solve(board, goal, algorithm=algorithm)
    assert board.after(found.moves) == goal and found.algorithm == algorithm
    assert found.lower_bound <= census.distances(goal)[board.tiles] <= found.length


@pytest.mark.parametrize("size", [(2, 2), (3, 4), (4, 4), (5, 5), (12, 12)])
@pytest.mark.parametrize("algorithm", ["auto", "idastar", "human"])
def test_a_solved_board_needs_no_move(size, algorithm):
    found = solve(standard_goal(*size), algorithm=algorithm)
    assert (found.moves, found.optimal) == ("", True)


@pytest.mark.parametrize("algorithm", NAMES)
def test_an_unsolvable_board_is_refused_before_any_search(algorithm):
    board = Board.parse("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0")
    with pytest.raises(UnsolvableError):
        solve(board, algorithm=algorithm, stop=pytest.fail)


@pytest.mark.parametrize(
    ("choices", "named"),
    [
        ({"algorithm": "best"}, "astar"),
        ({"heuristic": "guess"}, "manhattan"),
        ({"algorithm": "bfs", "heuristic": "manhattan"}, "uses no heuristic"),
        ({"timeout": -1}, "0 or more"),
        ({"timeout": math.nan}, "0 or more"),
        ({"threads": 0}, "from 1 to"),
        ({"goal": standard_goal(3, 3)}, "same size"),
    ],
)
def test_wrong_choices_are_named(choices, named):
    with pytest.raises(InputError, match=named):
        solve(GOAL.after("D"), **choices)


@pytest.mark.parametrize("timeout", [0, 0.05])
def test_auto_has_an_answer_and_true_bounds_however_short_the_time(timeout, warm):
    board, length = HARD["weak-estimate"]
    found = solve(board, timeout=timeout)
    assert board.after(found.moves) == GOAL
    assert found.lower_bound < length <= found.length and not found.optimal
    assert found.lower_bound % 2 == length % 2


def test_idastar_out_of_time_gives_its_bounds_and_no_solution(warm):
    with pytest.raises(LimitError, match=r"time limit of 0.05 s.*between \d+ and \d+"):
        solve(HARD["weak-estimate"][0], algorithm="idastar", timeout=0.05)


def test_reports_close_in_on_the_distance(warm, monkeypatch):
    monkeypatch.setattr("fifteen.solve.engine.bounds.REPORT_EVERY", 0)
    (board, length), reports = HARD["farthest-b"], []
    with pytest.raises(CancelledError):
        solve(board, timeout=math.inf, threads=1, report=reports.append, stop=after_calls(100))
    lowers, uppers = [r.lower_bound for r in reports], [r.best.length for r in reports]
    assert lowers == sorted(lowers) and lowers[0] < lowers[-1] <= length
    assert uppers == sorted(uppers, reverse=True) and length <= uppers[-1] <= 82
    assert f"between {lowers[-1]} and {uppers[-1]}" in reports[-1].text
    assert board.after(reports[-1].best.moves) == GOAL


def test_a_stopped_search_carries_on_where_it_was(warm):
    board, length = HARD["two-cycles"]
    whole = solve(board, threads=1)
    memo.forget()
    for stops in range(200):  # noqa: B007
        try:
            found = solve(board, threads=1, stop=after_calls(2))
            break
        except CancelledError:
            continue
    assert stops > 3 and found.generated < whole.generated / 2
    assert (found.moves, found.lower_bound) == (whole.moves, length)


def test_what_is_remembered_along_a_game_is_exact_and_saves_work(warm):
    rng, board, game = Random(4), KORF[8][0], []
    for _ in range(60):
        game.append(solve(board))
        for _move in range(rng.choice([1, 1, 1, 2, 5])):
            board = board.move(rng.choice(list(board.moves())))
        if rng.random() < 0.3:
            board = game[-1].board.move(game[-1].moves[0])
    afresh = 0
    for found in game:
        memo.forget()
        alone = solve(found.board)
        afresh += alone.generated
        assert found.optimal and found.length == alone.length
        assert found.board.after(found.moves) == GOAL
    assert sum(found.generated for found in game) < afresh / 2


def test_memory_is_kept_apart_by_goal_and_stays_level(monkeypatch):
    monkeypatch.setattr(memo, "MAX_CELLS", 16 * 200)
    rng = Random(5)
    for _ in range(20):
        moves = random_walk(GOAL, 50, rng)
        memo.remember(GOAL, GOAL.after(moves), 2, moves)
        board = scramble(GOAL, rng)
        memo.remember(board, GOAL, 20, recipe_moves(board, GOAL))
    assert memo.recall(board, GOAL).lower == 20
    assert memo.recall(board, named_goal("snake", 4, 4)) == (0, None)
    assert sum(map(len, memo._known.values())) <= 4 * 200


@pytest.mark.parametrize("size", [(5, 5), (2, 12), (12, 3), (7, 6), (12, 12)])
def test_large_boards_get_a_solution_for_any_goal(size):
    rng = Random(6)
    goal = named_goal(rng.choice(list(GOALS)), *size)
    board = scramble(goal, rng)
    found = solve(board, goal, timeout=0.3)
    assert board.after(found.moves) == goal
    assert 0 < found.lower_bound < found.length <= len(recipe_moves(board, goal))


@pytest.mark.parametrize("size", [(5, 5), (3, 8), (9, 9)])
def test_a_large_board_near_its_goal_is_proved(size):
    rng = Random(7)
    for _ in range(4):
        goal = scramble(standard_goal(*size), rng)
        board = goal.after(random_walk(goal, 24, rng))
        found = solve(board, goal, timeout=math.inf)
        assert found.optimal and board.after(found.moves) == goal
        assert found.length == run_search(board, goal, "idastar", "linear-conflict").length


@pytest.mark.parametrize("size", [(2, 7), (4, 4), (5, 5), (2, 12), (10, 10), (12, 12)])
def test_a_board_a_few_moves_from_its_goal_is_proved_with_no_time_at_all(size):
    rng = Random(8)
    for _ in range(3):
        goal = scramble(standard_goal(*size), rng)
        board = goal.after(random_walk(goal, 18, rng))
        found = solve(board, goal, timeout=0)
        assert found.optimal and board.after(found.moves) == goal
        assert found.length == run_search(board, goal, "astar", "linear-conflict").length


def test_so_is_one_whose_estimate_is_far_too_low():
    """The blank goes out, turns three tiles round, and comes back the same way."""
    goal = standard_goal(10, 10).after("DRDRDRDR")
    board = goal.after("DDDRRR" + "DRUL" + "LLLUUU")
    found = solve(board, goal, timeout=0)
    assert make_heuristic("linear-conflict", goal)(board.tiles) == 4
    assert (found.length, found.optimal) == (16, True)


def test_so_is_one_whose_neighbour_was_solved_the_long_way():
    goal = standard_goal(6, 6)
    memo.remember(goal.after("DDRR"), goal, 0, "DRUL" * 3 + "LLUU")
    found = solve(goal.after("DDRRD"), goal, timeout=0)
    assert (found.moves, found.optimal) == ("ULLUU", True)


def test_a_large_board_obeys_stop():
    with pytest.raises(CancelledError):
        solve(scramble(standard_goal(5, 5), Random(1)), timeout=math.inf, stop=after_calls(300))
