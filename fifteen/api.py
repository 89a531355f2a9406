"""The library. A board may be given as text in any form, and a goal as a board or a name."""

from random import Random
from typing import TYPE_CHECKING

from fifteen.errors import FifteenError, InputError, LimitError, UnsolvableError
from fifteen.puzzle import permutation
from fifteen.puzzle import scramble as scrambles
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import check_goal, named_goal, standard_goal
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.parse import boards
from fifteen.solve.solution import Solution

if TYPE_CHECKING:
    import networkx as nx

__all__ = [
    "Board",
    "FifteenError",
    "InputError",
    "LimitError",
    "Solution",
    "UnsolvableError",
    "cycles",
    "inversions",
    "named_goal",
    "read_board",
    "scramble",
    "solvable",
    "solve_board",
    "state_graph",
]


def read_board(text: str, size: tuple[int, int] | None = None) -> Board:
    """The board in this text. Give the rows and columns where the text does not show them."""
    return boards.read_board(text, size).board


def inversions(board: Board | str, goal: Board | str | None = None) -> int:
    """The number of pairs of tiles that stand the other way round than in the goal."""
    return permutation.inversions(*_problem(board, goal))


def cycles(board: Board | str, goal: Board | str | None = None) -> list[tuple[int, ...]]:
    """The cycles of the tiles, once the blank has been slid home."""
    return permutation.cycles(*_problem(board, goal))


def solvable(board: Board | str, goal: Board | str | None = None) -> bool:
    """Whether sliding can turn the board into the goal."""
    return permutation.solvable(*_problem(board, goal))


def scramble(goal: Board, seed: int | None = None) -> Board:
    """Any solvable board but the goal itself, each as likely as the next."""
    return scrambles.scramble(goal, Random(seed))


def solve_board(
    board: Board | str,
    goal: Board | str | None = None,
    *,
    algorithm: str = "auto",
    heuristic: str | None = None,
    timeout: float | None = None,
) -> Solution:
    """A solution, as ``fifteen solve`` finds it. Raises UnsolvableError or LimitError."""
    from fifteen.solve.solver import solve

    return solve(*_problem(board, goal), algorithm=algorithm, heuristic=heuristic, timeout=timeout)


def state_graph(board: Board | str, depth: int | None = None) -> "nx.Graph[Board]":
    """The positions within ``depth`` moves, or all within reach, each with its ``depth``."""
    from fifteen.features.state_graph import graphs

    return graphs.state_graph(_problem(board, None)[0], depth)


def _problem(board: Board | str, goal: Board | str | None) -> tuple[Board, Board]:
    if isinstance(board, str):
        reading = boards.read_board(board)
        board, goal = reading.board, goal or reading.goal
    if isinstance(goal, str):
        goal = parse_goal(goal, board.size)
    goal = goal or standard_goal(*board.size)
    check_goal(board, goal)
    return board, goal
