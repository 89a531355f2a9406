"""The searches that lessons need: ways to a target, and small counts near a board."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from fifteen.errors import InputError
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.state_graph.count import position_layers
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.goal import steps_home
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import random_walk
from fifteen.puzzle.traversal import shortest_path
from fifteen.solve.census import check_census
from fifteen.solve.problem import Node, sliding_problem
from fifteen.solve.run import Limits, Outcome, run
from fifteen.solve.search import best_first
from fifteen.solve.solution import Solution

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

ANY = -1  # a cell of a target in which any piece may stand
MAX_NODES = 500_000


def parse_target(text: str, board: Board) -> Tiles:
    """A board in which ``?`` stands for any piece.

    >>> parse_target("1 ?/? 0", Board.parse("3 1/2 0"))
    (1, -1, -1, 0)
    """
    rows = [row.split() for row in text.split("/")]
    words = [word for row in rows for word in row]
    named = [word for word in words if word != "?"]
    fits = [len(row) for row in rows] == [board.columns] * board.rows
    if not fits or len(set(named) & set(map(str, board.tiles))) < len(named):
        message = _(
            "The target “{text}” does not fit the board. Write {rows} rows of {columns} cells, "
            "joined by /, with each tile once at most and ? for any piece."
        )
        raise InputError(message.format(text=text[:60], rows=board.rows, columns=board.columns))
    return tuple(ANY if word == "?" else int(word) for word in words)


def matches(tiles: Tiles, target: Tiles) -> bool:
    """Whether each cell holds what the target asks for."""
    return all(due in (ANY, tile) for tile, due in zip(tiles, target, strict=True))


def way_to(board: Board, target: Tiles) -> Solution:
    """Few moves that reach the target: the fewest, wherever that can be proved in seconds."""
    spare = [tile for tile in board.tiles if tile not in target]
    pieces = iter(spare)
    filled = Board(*board.size, tuple(next(pieces) if due == ANY else due for due in target))
    if len(spare) <= 1 or (len(spare) == 2 and BLANK not in spare):
        if len(spare) == 2 and not solvable(board, filled):
            filled = filled.swap(*spare)
        return shortest(board, filled)
    steps = steps_home(filled)

    def estimate(tiles: Tiles) -> int:
        return sum(steps[cell][tile] for cell, tile in enumerate(tiles) if tile != ANY)

    # The spare tiles all look alike to the search, which makes it far smaller.
    problem = replace(
        sliding_problem(board, filled, estimate),
        start=tuple(ANY if tile in spare and tile != BLANK else tile for tile in board.tiles),
        is_goal=lambda tiles: matches(tiles, target),
    )
    events = best_first(problem, lambda node: (node.f, node.h))
    for kind, node in islice(events, 2 * MAX_NODES):
        if kind == "goal":
            return Solution(board, board.after(node.moves()), node.moves(), "astar", node.g)
    if next(events, None):
        raise too_far()
    raise InputError(_("No moves lead from this board to the target. Change one of them."))


@lru_cache(maxsize=256)
def _outcome(board: Board, goal: Board, algorithm: str, heuristic: str, nodes: int) -> Outcome:
    return run(board, goal, algorithm, heuristic, Limits(nodes=nodes))


def shortest(board: Board, goal: Board) -> Solution:
    """The readable A* where that is quick, since the full solver may have to build its tables."""
    if not solvable(board, goal):
        raise InputError(_("No moves lead from this board to the target. Change one of them."))
    found = _outcome(board, goal, "astar", "linear-conflict", 60_000)
    if found.moves is not None:
        return Solution(board, goal, found.moves, "astar", found.lower_bound)
    from fifteen.solve.solver import solve

    return solve(board, goal)


def distance(board: Board, goal: Board) -> int:
    found = shortest(board, goal)
    if not found.optimal:
        raise too_far()
    return found.length


def searched(board: Board, goal: Board, algorithm: str, heuristic: str = "zero") -> Outcome:
    """How a search ends. It is run once for all the facts that ask about it."""
    found = _outcome(board, goal, algorithm, heuristic, MAX_NODES)
    if found.moves is None:
        raise too_far()
    return replace(found)


@lru_cache(maxsize=256)
def bounds(board: Board, goal: Board, heuristic: str) -> tuple[int, ...]:
    """The bound of each round of IDA*: the highest f that the round lets in."""
    found: list[int] = []

    def watch(kind: str, node: Node[Tiles]) -> None:
        if kind == "start":
            found.append(0)
        if kind != "cut":
            found[-1] = max(found[-1], int(node.f))

    if run(board, goal, "idastar", heuristic, Limits(nodes=MAX_NODES), watch=watch).moves is None:
        raise too_far()
    return tuple(found)


def ring_sizes(board: Board, depth: int) -> list[int]:
    """How many positions lie 0, 1, ... ``depth`` moves from this one.

    >>> ring_sizes(Board.parse("1 2/3 0"), 7)
    [1, 2, 2, 2, 2, 2, 1, 0]
    """
    counts = _rings(board, depth)
    return [*counts] + [0] * (depth + 1 - len(counts))


@lru_cache(maxsize=256)
def _rings(board: Board, depth: int) -> tuple[int, ...]:
    counts: list[int] = []
    for ring, _edges in position_layers(board, depth):
        counts.append(len(ring))
        if sum(counts) > MAX_NODES:
            raise too_far()
    return tuple(counts)


def solvable_with_glue(board: Board, goal: Board, glued: int) -> bool:
    """Whether the goal can be reached without ever moving this tile."""
    check_census(goal)

    def slides(now: Board) -> list[Board]:
        return [now.move(move) for move, tile in now.moves().items() if tile != glued]

    return bool(shortest_path(board, slides, goal.__eq__))


def too_far() -> InputError:
    message = _("This takes more than {nodes} nodes of search. Use a smaller or easier board.")
    return InputError(message.format(nodes=number(MAX_NODES)))


def trace_of(step: LessonStep) -> "Trace":
    """The recording of the search that a step is about."""
    from fifteen.solve.trace import record

    return record(
        step.board, step.goal, step.search.algorithm, step.search.heuristic, Limits(nodes=20_000)
    )


def near_board(goal: Board, least: int, most: int, rng: Random) -> Board:
    """The board after a random walk from the goal, of a length in this range."""
    return goal.after(random_walk(goal, rng.randint(least, most), rng))
