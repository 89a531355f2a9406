from random import Random

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve import census
from fifteen.solve.distances import Bounds, DistanceStore
from fifteen.solve.human_method import human_moves
from fifteen.solve.solution import Solution
from fifteen.solve.solver import solve

GOAL = standard_goal(2, 4)


def test_whatever_is_learnt_the_bounds_and_grades_are_true():
    rng, truth, store = Random(1), census.distances(GOAL), DistanceStore(GOAL)
    board, graded = scramble(GOAL, rng), 0
    for _ in range(3000):
        board = board.move(rng.choice(list(board.moves())))
        chance, distance = rng.random(), truth[board.tiles]
        if chance < 0.05:
            store.learn(Solution(board, GOAL, human_moves(board, GOAL), "human", distance // 2))
        elif chance < 0.1:
            store.learn_lower(board, distance)
        elif chance < 0.15:
            store.learn(solve(board, GOAL))
        bounds = store.bounds(board)
        assert bounds.lower <= distance <= (distance if bounds.upper is None else bounds.upper)
        if solution := store.solution(board):
            assert board.after(solution.moves) == GOAL
            assert solution.length == store.bounds(board).upper
        for move, grade in store.grades(board).items():
            if grade != "unknown":
                graded += 1
                assert truth[board.move(move).tiles] - distance == (-1 if grade == "closer" else 1)
    assert graded > 500


def test_every_board_along_a_shortest_solution_is_known_and_its_neighbours_within_one():
    goal, board = standard_goal(3, 3), Board.parse("8 6 7/2 5 4/3 0 1")
    store, solution = DistanceStore(goal), solve(board)
    assert store.bounds(board) == Bounds(21)
    store.learn(solution)
    assert [store.bounds(b).exact for b in board.path(solution.moves)] == list(range(31, -1, -1))
    other = next(move for move in board.moves() if move != solution.moves[0])
    assert store.bounds(board.move(other))[:2] == (30, 32)
