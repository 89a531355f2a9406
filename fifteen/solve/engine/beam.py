"""Beam search, in NumPy: breadth first, but only the most promising positions of a level go on.

It finds good solutions on boards of any size, and needs neither tables nor Numba.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, Board, neighbours
from fifteen.puzzle.permutation import homes
from fifteen.solve.engine.indexing import Array

POWER, CONFLICT, UNIT = 1.3, 2.2, 16
PATIENCE = 60  # levels without a better position, after which a beam is stuck


class Beam(NamedTuple):
    """What a search found."""

    moves: str  # to the goal; failing that, to the most promising position that it met
    arrived: bool
    exhausted: bool = False  # it ran out of positions


def beam_search(
    board: Board, goal: Board, longest: int, width: Callable[[int], int], exact: bool = False
) -> Beam:
    """Look for a solution of at most `longest` moves, keeping ``width(depth)`` positions a level.

    A width of 0 ends the search. An `exact` search drops nothing, and gives up when a level is
    too wide: so its solution is a shortest one, and if it is exhausted there is none so short.
    """
    rows, columns = board.size
    cells, home = rows * columns, homes(goal)
    row, column = np.divmod(np.arange(cells), columns)
    down, across = abs(row[:, None] - row), abs(column[:, None] - column)
    steps = (down + across).astype(np.int32)
    steps[goal.blank] = 0
    costs = np.round(UNIT * steps**POWER).astype(np.int32).reshape(-1)
    steps = steps.reshape(-1)
    keys = np.random.default_rng(0).integers(1 << 63, size=cells * cells)
    targets = np.array([[ways.get(m, -1) for m in MOVES] for ways in neighbours(rows, columns)])
    onward = np.array([[m != OPPOSITE[last] for m in MOVES] for last in MOVES] + [[True] * 4])
    legal = ((targets >= 0)[:, None] & onward).reshape(-1, 4)
    rivals = _rivals(goal)

    tiles = np.array([[home[tile] for tile in board.tiles]], np.uint8)
    blank, move = np.array([board.blank]), np.array([4])
    distance = steps[tiles.astype(np.intp) * cells + np.arange(cells)].sum(axis=1, dtype=np.int32)
    score, key = np.zeros(1, np.int32), np.zeros(1, np.int64)  # both relative to the start
    seen = np.zeros(1 << min(22, (16 * width(0)).bit_length() + 2), np.int64)
    trail: list[Array] = []
    best = (0, 0, 0)  # score, depth, place
    while distance.min() > 0:
        depth, room = len(trail), width(len(trail))
        if not room or (depth - best[1] > PATIENCE and not exact):
            return Beam(_moves(trail, *best[1:]), arrived=False)
        child = np.flatnonzero(legal.take(5 * blank + move, axis=0))
        parent, move = child >> 2, child & 3
        hole = blank.take(parent)
        blank = targets.take(4 * hole + move)
        tile = tiles.take(parent * cells + blank).astype(np.intp)
        old, new = tile * cells + blank, tile * cells + hole
        distance = distance.take(parent) + (steps.take(new) - steps.take(old))
        key = key.take(parent) ^ keys.take(old) ^ keys.take(new)
        score = score.take(parent) + (costs.take(new) - costs.take(old))
        kept = np.flatnonzero(distance < longest - depth)
        if not exact:
            _add_conflicts(score, tiles, parent, move, tile, blank, hole, rivals)
            kept = _most_promising(kept, score, key, seen, room)
        if not 0 < len(kept) <= room:
            return Beam(_moves(trail, *best[1:]), arrived=False, exhausted=not len(kept))
        blank, move, distance, score, key = (
            array.take(kept) for array in (blank, move, distance, score, key)
        )
        tiles = tiles.take(parent.take(kept), axis=0)
        starts = np.arange(0, tiles.size, cells)
        tiles.reshape(-1)[starts + hole.take(kept)] = tile.take(kept)
        tiles.reshape(-1)[starts + blank] = goal.blank
        trail.append(child.take(kept).astype(np.int32))
        leader = int(score.argmin())
        best = min(best, (int(score[leader]), depth + 1, leader))
    return Beam(_moves(trail, len(trail), int(distance.argmin())), arrived=True)


def _most_promising(kept: Array, score: Array, key: Array, seen: Array, room: int) -> Array:
    """The best of these children, less those that are twins or were met lately."""
    if len(kept) > room:
        kept = kept.take(np.argpartition(score.take(kept), room)[:room])
    keys = key.take(kept)
    slots = keys & len(seen) - 1
    fresh = seen.take(slots) != keys
    places = np.arange(len(kept))
    seen[slots] = places
    winners = seen.take(slots)
    seen[slots] = keys
    unique: Array = kept[fresh & ((winners == places) | (keys.take(winners) != keys))]
    return unique


def _rivals(goal):
    rows, columns = goal.size
    cells = rows * columns
    row, column = np.divmod(np.arange(cells), columns)
    out = []
    for line, along, length, stride, jump in (
        (row, column, columns, 1, columns),
        (column, row, rows, columns, 1),
    ):
        same = (line[:, None] == line) & (np.arange(cells) != goal.blank)
        sign = (same * np.sign(along[:, None] - along)).astype(np.int8)
        out.append((line, along, sign.reshape(-1), np.arange(length), stride, jump))
    return out


def _add_conflicts(score, tiles, parent, move, tile, old, new, rivals):
    cells = tiles.shape[1]
    for axis, (line, along, sign, places, stride, jump) in enumerate(rivals):
        own = line.take(tile)
        change = (line.take(new) == own).view(np.int8) - (line.take(old) == own).view(np.int8)
        some = np.flatnonzero(change)
        first = parent.take(some) * cells + own.take(some) * jump
        others = tiles.take(first + (places * stride)[:, None])
        wanted = sign.take(others + tile.take(some) * cells)
        actual = np.sign(
            along.take(old.take(some)).astype(np.int8) - places.astype(np.int8)[:, None]
        )
        count = (wanted * actual < 0).sum(axis=0, dtype=np.int32)
        score[some] += int(UNIT * CONFLICT) * count * change.take(some)


def _moves(trail: list[Array], depth: int, place: int) -> str:
    """The moves that led to a position, read back through the levels."""
    moves = []
    for level in reversed(trail[:depth]):
        place, move = divmod(int(level[place]), 4)
        moves.append(MOVES[move])
    return "".join(reversed(moves))
