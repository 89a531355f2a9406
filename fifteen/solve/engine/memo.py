"""What earlier searches found out, so that the next one need not start from nothing.

A move changes the distance by exactly 1. So if a board k moves away needs at least n moves, this
one needs at least n - k; and its solution, with those k moves in front, solves this one too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from fifteen.puzzle.board import BLANK, OPPOSITE, Board, Tiles, neighbours

if TYPE_CHECKING:
    from fifteen.solve.engine.ida_star import Iteration
    from fifteen.solve.engine.tables import Tables

REACH = 4  # how many moves away to look for a known board
AHEAD = 100  # how many boards along a solution to remember
MAX_CELLS = 400_000  # in all the remembered boards together


class Known(NamedTuple):
    lower: int
    moves: str | None


@dataclass
class Effort:
    """Where the searches on one board stand, so that a later call can take them up again."""

    proof: "Iteration | None" = None
    proof_nodes: int = 0
    forecast: tuple[int, int] | None = None  # the bound of a finished iteration, and its nodes
    offered: "Tables | None" = None  # for a hard board: the tables among whose views it chose,
    tables: "Tables | None" = None  # and those tables in the views that suit it best
    scouted: set[tuple[int, float]] = field(default_factory=set)  # bounds, and shares held back
    weighted: "Iteration | None" = None  # the weighted search
    weighted_nodes: int = 0
    weighted_bound: int = 0
    weight: int = 0  # how many weights are done with
    tried_near: bool = False  # whether `prove_if_near` has had its turn
    beam_seconds: float = 0  # of the longest round of beams so far
    rounds: int = 0  # of beams
    exhausted: int = 0  # the width at which the lower bound could be raised no further


_known: LRUCache[Board, dict[Tiles, Known]] = LRUCache(4)  # by goal


def recall(board: Board, goal: Board) -> Known:
    """The best bound and the best solution that follow from what is remembered."""
    known = _known.get(goal, {})
    lower, best = 0, None
    for way, tiles in _nearby(board) if known else ():
        if there := known.get(tiles):
            lower = max(lower, there.lower - len(way))
            if there.moves is not None:
                moves = joined(way, there.moves)
                best = moves if best is None or len(moves) < len(best) else best
            if best is not None and lower == len(best):
                break
    return Known(lower, best)


def remember(board: Board, goal: Board, lower: int, moves: str | None) -> None:
    """Keep a proved bound and a solution, for the board and for those along the solution."""
    known = _known.setdefault(goal, {})
    steps = neighbours(*board.size)
    tiles, blank = list(board.tiles), board.blank
    for done, move in enumerate([*(moves or "")[:AHEAD], ""]):
        rest, key = None if moves is None else moves[done:], tuple(tiles)
        old = known.pop(key, None)
        if old and old.moves is not None and (rest is None or len(old.moves) < len(rest)):
            rest = old.moves
        known[key] = Known(max(lower - done, old.lower if old else 0), rest)
        if move:
            cell = steps[blank][move]
            tiles[blank], tiles[cell], blank = tiles[cell], BLANK, cell
    if len(known) * len(tiles) > MAX_CELLS:
        _known[goal] = dict(islice(known.items(), len(known) // 2, None))


@lru_cache(maxsize=8)
def effort(board: Board, goal: Board) -> Effort:
    """The searches on this board, to be carried on and changed in place."""
    return Effort()


def forget() -> None:
    """Start afresh, as a new process would."""
    _known.clear()
    effort.cache_clear()


def joined(first: str, second: str) -> str:
    """One sequence of moves after another, less those that cancel where they meet.

    >>> joined("UL", "RU")
    'UU'
    """
    same = 0
    while same < min(len(first), len(second)) and first[-1 - same] == OPPOSITE[second[same]]:
        same += 1
    return first[: len(first) - same] + second[same:]


def _nearby(board: Board) -> Iterator[tuple[str, Tiles]]:
    """Yield the positions within REACH, nearest first, each after the way to it."""
    steps, waiting = neighbours(*board.size), [("", board.tiles, board.blank)]
    for way, tiles, blank in waiting:  # Three times as fast as `traversal.layers`.
        yield way, tiles
        for move, cell in steps[blank].items() if len(way) < REACH else ():
            if not way.endswith(OPPOSITE[move]):
                after = list(tiles)
                after[blank], after[cell] = after[cell], BLANK
                waiting.append((way + move, tuple(after), cell))
