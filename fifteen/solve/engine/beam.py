"""Beam search, in NumPy: breadth first, but only the most promising positions of a level go on.

It finds good solutions on boards of any size, and needs neither tables nor Numba.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, Board, neighbours
from fifteen.puzzle.permutation import homes
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.promise import Promise

PATIENCE = 200  # levels without a better position, after which a beam is stuck


class Beam(NamedTuple):
    """What a search found."""

    moves: str  # to the goal; failing that, to the most promising position that it met
    arrived: bool
    exhausted: bool  # it ran out of positions
    expanded: int
    generated: int


def beam_search(
    board: Board,
    goal: Board,
    longest: int,
    width: Callable[[int], int],
    *,
    power: float = 1.5,
    exact: bool = False,
) -> Beam:
    """Look for a solution of at most `longest` moves, keeping ``width(depth)`` positions a level.

    A width of 0 ends the search. An `exact` search drops only what Manhattan distance rules out,
    and gives up when a level is too wide. So its solution is a shortest one, and if it is
    exhausted there is none so short.
    """
    cells, home, promise = len(board.tiles), homes(goal), Promise(goal, power)
    keys = np.frombuffer(Random(0).randbytes(8 * cells * cells), np.int64)
    targets = np.array([[ways.get(m, -1) for m in MOVES] for ways in neighbours(*board.size)])
    onward = np.array([[m != OPPOSITE[last] for m in MOVES] for last in MOVES] + [[True] * 4])
    legal = ((targets >= 0)[:, None] & onward).reshape(-1, 4)  # by blank and last move

    boards = np.array([[home[tile] for tile in board.tiles]], np.uint8)
    blank, move = np.array([board.blank]), np.array([4])
    distance = promise.steps.take(boards.astype(np.intp) * cells + np.arange(cells)).sum(axis=1)
    score: Array = np.zeros(1, np.int32)  # Both are relative to the start.
    key: Array = np.zeros(1, np.int64)
    seen = np.zeros(1 << min(21, (64 * width(0)).bit_length()), np.int64)
    trail: list[Array] = []  # for each level and position: 4 * its parent's place + the move
    best = (0, 0, 0)  # score, depth, place
    leader = expanded = generated = 0
    while distance.min() > 0:
        depth, room = len(trail), width(len(trail))
        if not room or (depth - best[1] > PATIENCE and not exact):
            return Beam(_moves(trail, *best[1:]), False, False, expanded, generated)
        child = np.flatnonzero(legal.take(5 * blank + move, axis=0))
        expanded, generated = expanded + len(blank), generated + len(child)
        parent, move = child >> 2, child & 3
        hole = blank.take(parent)
        blank = targets.take(4 * hole + move)
        tile = boards.take(parent * cells + blank).astype(np.intp)
        old, new = tile * cells + blank, tile * cells + hole
        distance = distance.take(parent) + (promise.steps.take(new) - promise.steps.take(old))
        key, score = key.take(parent) ^ keys.take(old) ^ keys.take(new), score.take(parent)
        kept = np.flatnonzero(distance < longest - depth)
        if not exact:
            score += promise.change(boards, parent, tile, blank, hole)
            pull = promise.pull(boards[leader], idle=depth - best[1])
            kept = _most_promising(kept, score + pull.take(blank), key, seen, room)
        if not 0 < len(kept) <= room:
            return Beam(_moves(trail, *best[1:]), False, not len(kept), expanded, generated)
        blank, move, distance, score, key = (
            array.take(kept) for array in (blank, move, distance, score, key)
        )
        boards = boards.take(parent.take(kept), axis=0)
        starts = np.arange(0, boards.size, cells)
        boards.reshape(-1)[starts + hole.take(kept)] = tile.take(kept)
        boards.reshape(-1)[starts + blank] = goal.blank
        trail.append(child.take(kept).astype(np.int32))
        leader = int(score.argmin())
        best = min(best, (int(score[leader]), depth + 1, leader))
    return Beam(_moves(trail, len(trail), int(distance.argmin())), True, False, expanded, generated)


def _most_promising(kept: Array, score: Array, key: Array, seen: Array, room: int) -> Array:
    """The best of these children, less those that are twins or were met lately."""
    if len(kept) > room:
        kept = kept.take(np.argpartition(score.take(kept), room)[:room])
    keys, places = key.take(kept), np.arange(len(kept))
    slots = keys & len(seen) - 1
    fresh = seen.take(slots) != keys
    seen[slots] = places  # Of the children that share a slot, one is left standing in it.
    winners = seen.take(slots)
    seen[slots] = keys
    unique: Array = kept[fresh & ((winners == places) | (keys.take(winners) != keys))]
    return unique


def _moves(trail: list[Array], depth: int, place: int) -> str:
    """The moves that led to a position, read back through the levels."""
    moves = []
    for level in reversed(trail[:depth]):
        place, move = divmod(int(level[place]), 4)
        moves.append(MOVES[move])
    return "".join(reversed(moves))
