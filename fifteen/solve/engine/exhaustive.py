"""Breadth-first search of all that Manhattan distance does not rule out, in NumPy.

It needs no tables and no compiler, and serves any size. It proves boards near the goal, and raises
the lower bound of others.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, Board, neighbours
from fifteen.puzzle.goal import steps_home
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.trail import Trail
from fifteen.solve.heuristics import make_heuristic

NEAR = 30  # Once its lower bound is above this, a board is not near the goal,
NEAR_NODES, FAR_NODES = 400_000, 10_000  # and its first search gets fewer nodes.
WIDEST = 100_000  # so that a level takes less time than Cancel may


class Outcome(NamedTuple):
    """What a search found."""

    moves: str | None  # a shortest solution
    exhausted: bool  # there is none so short
    expanded: int
    generated: int


def prove_if_near(bounds: SearchBounds) -> None:
    """Search a fixed number of nodes. The clock has no say, so a busy machine proves as much."""
    bounds.at_least(make_heuristic("linear-conflict", bounds.goal)(bounds.board.tiles))
    nodes = 0

    def go_on(size: int) -> bool:
        nonlocal nodes
        nodes += size
        bounds.obey_stop()
        return nodes <= (NEAR_NODES if bounds.lower <= NEAR else FAR_NODES)

    _deepen(bounds, go_on)


def raise_lower_bound(bounds: SearchBounds, width: int) -> None:
    """Search while there is time, and no level has more than `width` positions."""
    width = min(width, WIDEST)
    if width > bounds.effort.exhausted:
        _deepen(bounds, lambda size: size <= width and bounds.open())
        if bounds.time_left > 0:
            bounds.effort.exhausted = width


def _deepen(bounds: SearchBounds, go_on: Callable[[int], bool]) -> None:
    while not bounds.proved:
        outcome = exhaustive_search(bounds.board, bounds.goal, bounds.lower, go_on)
        bounds.count(outcome.expanded, outcome.generated)
        if outcome.moves is not None:
            bounds.offer(outcome.moves)
        elif outcome.exhausted:
            bounds.at_least(bounds.lower + 2)
        else:
            return


def exhaustive_search(
    board: Board, goal: Board, longest: int, go_on: Callable[[int], bool]
) -> Outcome:
    """Look for a solution of at most `longest` moves.

    `go_on` is told the size of each level before it is expanded, and can end the search.
    """
    cells = len(board.tiles)
    away = np.array(steps_home(goal), np.int32).reshape(-1)  # at cell * cells + tile
    sources = np.array([[ways.get(m, -1) for m in MOVES] for ways in neighbours(*board.size)])
    onward = np.array([[m != OPPOSITE[last] for m in MOVES] for last in MOVES] + [[True] * 4])
    legal = ((sources >= 0)[:, None] & onward).reshape(-1, 4)  # at 5 * blank + last move

    boards = np.array([board.tiles], np.uint8)
    blank, move = np.array([board.blank]), np.array([4])
    distance = away.take(np.arange(cells) * cells + boards).sum(axis=1)
    trail, depth, expanded, generated = Trail(), 0, 0, 0
    while distance.all():
        origin = np.flatnonzero(legal.take(5 * blank + move, axis=0))
        expanded, generated = expanded + len(blank), generated + len(origin)
        parent, move = origin >> 2, origin & 3
        hole = blank.take(parent)
        blank = sources.take(4 * hole + move)
        tile = boards.take(parent * cells + blank)
        change = away.take(hole * cells + tile) - away.take(blank * cells + tile)
        distance, depth = distance.take(parent) + change, depth + 1
        kept = np.flatnonzero(distance <= longest - depth)
        if not len(kept) or not go_on(len(kept)):
            return Outcome(None, not len(kept), expanded, generated)
        blank, move, distance = blank.take(kept), move.take(kept), distance.take(kept)
        boards = boards.take(parent.take(kept), axis=0)
        starts = np.arange(0, boards.size, cells)
        boards.reshape(-1)[starts + hole.take(kept)] = tile.take(kept)
        boards.reshape(-1)[starts + blank] = 0
        trail.add(origin.take(kept))
    return Outcome(trail.moves(depth, int(distance.argmin())), False, expanded, generated)
