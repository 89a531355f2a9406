"""The library: the functions behind ``fifteen.__all__``. Bad input raises InputError."""

import logging
from random import Random
from typing import TYPE_CHECKING

from fifteen.errors import FifteenError, InputError, LimitError, UnsolvableError
from fifteen.puzzle import permutation
from fifteen.puzzle import scramble as scrambles
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import check_goal, named_goal, standard_goal
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.parse import boards
from fifteen.puzzle.parse.notes import Notes
from fifteen.puzzle.parse.readings import Reading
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
    """The board in a text.

    text: a board as people type it or save it.
    size: the rows and columns, where the text does not show them.
    """
    return _read(text, size).board


def inversions(board: Board | str, goal: Board | str | None = None) -> int:
    """The number of pairs of tiles that stand the other way round than in the goal.

    board: a Board, or text in any form.
    goal: a Board, a name or text. By default the one that the text states, or the standard one.
    """
    return permutation.inversions(*_problem(board, goal))


def cycles(board: Board | str, goal: Board | str | None = None) -> list[tuple[int, ...]]:
    """The cycles of the tiles, once the blank has been slid home.

    board, goal: as for `inversions`.
    """
    return permutation.cycles(*_problem(board, goal))


def solvable(board: Board | str, goal: Board | str | None = None) -> bool:
    """Whether sliding can turn the board into the goal.

    board, goal: as for `inversions`.
    """
    return permutation.solvable(*_problem(board, goal))


def scramble(goal: Board, seed: int | None = None) -> Board:
    """Any solvable board but the goal itself, each as likely as the next.

    goal: the Board that it can be slid to.
    seed: the same one gives the same board.
    """
    return scrambles.scramble(goal, Random(seed))


def solve_board(
    board: Board | str,
    goal: Board | str | None = None,
    *,
    algorithm: str = "auto",
    heuristic: str | None = None,
    timeout: float | None = None,
) -> Solution:
    """A solution, as ``fifteen solve`` finds it. Raises UnsolvableError or LimitError.

    board, goal: as for `inversions`.
    algorithm, heuristic: names, as in ``fifteen solve --help``.
    timeout: seconds. When they are up, "auto" returns the best solution so far.
    """
    from fifteen.solve.heuristics import usual_heuristic
    from fifteen.solve.solver import solve

    heuristic = heuristic and usual_heuristic(heuristic)
    return solve(*_problem(board, goal), algorithm=algorithm, heuristic=heuristic, timeout=timeout)


def state_graph(board: Board | str, depth: int | None = None) -> "nx.Graph[Board]":
    """A graph of Boards, each with its ``depth``, joined by moves.

    board: a Board or text, which has depth 0.
    depth: the greatest number of moves. By default all that can be reached.
    """
    from fifteen.features.state_graph import graphs

    return graphs.state_graph(_problem(board, None)[0], depth)


def _read(text: str, size: tuple[int, int] | None = None) -> Reading:
    """What is passed over goes to the logger ``fifteen``, which by default prints it."""
    reading = boards.read_board(text, size)
    for note in Notes().new(reading.notes):
        logging.getLogger("fifteen").warning(note.message)
    return reading


def _problem(board: Board | str, goal: Board | str | None) -> tuple[Board, Board]:
    if isinstance(board, str):
        reading = _read(board)
        board, goal = reading.board, goal or reading.goal
    if isinstance(goal, str):
        goal = parse_goal(goal, board.size)
    goal = goal or standard_goal(*board.size)
    check_goal(board, goal)
    return board, goal
