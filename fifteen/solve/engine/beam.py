"""Beam search in NumPy: breadth first, keeping only the best-scored positions of each level.

It finds good solutions on boards of any size, and needs neither tables nor Numba. Ever wider
beams run from both ends for as long as there is time.
"""

import threading
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, Board, neighbours, undoing
from fifteen.puzzle.permutation import homes
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.memo import joined
from fifteen.solve.engine.threads import thread_map
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.recipe import recipe_moves

GROWTH = 5
WIDEST = 100_000  # so that a level takes less time than Cancel may
MAX_KEPT = 12_000_000  # positions in all the levels of one beam: 4 bytes each
WORTH_A_THREAD = 5000
POWERS = 1.4, 1.3, 1.5, 1.2, 1.6  # At the widest, beams differ in their taste alone.

PATIENCE = 200  # levels without a better position, after which a beam is stuck

UNIT = 16  # Scores are whole numbers: this is one step of one tile.


class Beam(NamedTuple):
    """What a search found."""

    moves: str  # to the goal; failing that, to the most promising position that it met
    arrived: bool
    exhausted: bool  # it ran out of positions
    expanded: int
    generated: int


class BeamScore:
    """How good a position looks, for one goal. Lower is better, and nothing is proved by it.

    Plain Manhattan distance is a poor guide. It does much better to count a tile that is far from
    home as worse than two that are half as far, and to count pairs in linear conflict heavily.
    The weights were tuned on random boards. Tiles are named after their home cells.
    """

    def __init__(self, goal: Board, power: float) -> None:
        self._rows, self._columns = goal.size
        self._cells = np.arange(len(goal.tiles))
        self._row, self._column = np.divmod(self._cells, goal.columns)
        down, across = (abs(line[:, None] - line) for line in (self._row, self._column))
        self._apart = down + across
        self._outer = 1 + 3 * np.maximum(down, across)[goal.blank]
        self._conflict = round(2 * power * UNIT)
        is_tile = self._cells != goal.blank
        # These three are flat, and indexed by ``tile * cells + cell`` or ``+ other tile``.
        self.steps = (self._apart * is_tile[:, None]).astype(np.int32).reshape(-1)
        far = (0.7 * self._apart + 0.3 * np.hypot(down, across)) * is_tile[:, None]
        self._costs = np.round(UNIT * far**power).astype(np.int32).reshape(-1)
        self._sides = [
            (np.sign(along[:, None] - along) * (line[:, None] == line) * is_tile).astype(np.int8)
            for line, along in ((self._row, self._column), (self._column, self._row))
        ]

    def change(self, boards: Array, parent: Array, tile: Array, old: Array, new: Array) -> Array:
        """What it does to the score when each tile moves from its `old` cell to its `new` one."""
        cells = len(self._cells)
        change: Array = self._costs.take(tile * cells + new) - self._costs.take(tile * cells + old)
        for line, along, sides, length, stride, jump in (
            (self._row, self._column, self._sides[0], self._columns, 1, self._columns),
            (self._column, self._row, self._sides[1], self._rows, self._columns, 1),
        ):
            # Only a tile that enters or leaves its home line makes or ends conflicts.
            own, places = line.take(tile), np.arange(length, dtype=np.int8)[:, None]
            enters = (line.take(new) == own).view(np.int8) - (line.take(old) == own).view(np.int8)
            some = np.flatnonzero(enters)
            first = parent.take(some) * cells + own.take(some) * jump
            others = boards.take(first + stride * places.astype(np.intp))
            wanted = sides.take(tile.take(some) * cells + others)
            actual = along.take(old.take(some)).astype(np.int8) - places
            conflicts = (wanted * actual < 0).sum(axis=0, dtype=np.int32)
            change[some] += self._conflict * conflicts * enters.take(some)
        return change

    def pull(self, leader: Array, idle: int) -> Array:
        """An extra score for each cell of the blank, which draws it to the worst-placed tile.

        Without it, the blank of a large board stays in a corner that it has tidied. It grows
        with the levels that the search has been `idle`.
        """
        costs = self._costs.take(leader.astype(np.intp) * len(self._cells) + self._cells)
        worst = (costs * self._outer.take(leader)).argmax()
        strength = max(0, self._rows + self._columns - 10) / 14 + idle / 10
        extra: Array = (int(UNIT * strength) * self._apart[worst]).astype(np.int32)
        return extra


def first_answer(bounds: SearchBounds, width: int) -> None:
    """A solution by hand, a better one by a narrow beam, and a proof if the goal is near."""
    board, goal = bounds.board, bounds.goal
    bounds.at_least(make_heuristic("linear-conflict", goal)(board.tiles))
    if bounds.moves is None:
        bounds.offer(recipe_moves(board, goal))
    _exhaust(bounds, width)
    if bounds.open():
        _beams(bounds, width, 1.5, both_ways=False)


def widen_beams(bounds: SearchBounds) -> None:
    """Improve on a first answer until it is proved or the time is up."""
    width, rounds = bounds.effort.width, bounds.effort.rounds
    pace = 0.0  # seconds for each unit of width
    while bounds.open():
        widest = min(WIDEST, MAX_KEPT // len(bounds.moves or ""))
        width = min(GROWTH * width, widest)
        if pace * width * 3 > bounds.time_left:  # There is time for only one more: fill it.
            width = max(50, min(widest, int(0.8 * bounds.time_left / pace)))
        began = bounds.seconds
        if width > bounds.effort.exhausted:
            _exhaust(bounds, width)
        if bounds.open():
            _beams(bounds, width, POWERS[rounds % len(POWERS)] + rounds // len(POWERS) % 10 / 100)
        pace = (bounds.seconds - began) / width
        rounds += width == widest
        bounds.effort.rounds = rounds
        if bounds.time_left > 0:
            bounds.effort.width = max(width, bounds.effort.width)


def _exhaust(bounds: SearchBounds, width: int) -> None:
    """Raise the lower bound while all the positions under it fit into this width."""
    while bounds.open():
        beam = beam_search(
            bounds.board, bounds.goal, bounds.lower, lambda _: width * bounds.open(), exact=True
        )
        bounds.count(beam.expanded, beam.generated)
        if beam.arrived:
            bounds.offer(beam.moves)
        elif beam.exhausted:
            bounds.at_least(bounds.lower + 2)
        else:
            bounds.effort.exhausted = width
            return


def _beams(bounds: SearchBounds, width: int, power: float, both_ways: bool = True) -> None:
    """Search from the board to the goal, and from the goal to the board."""
    caller, abandoned = threading.current_thread(), threading.Event()

    def room(_depth: int) -> int:
        if threading.current_thread() is caller:  # Only the caller's thread may report.
            return width * bounds.open()
        return width * (bounds.time_left > 0 and not abandoned.is_set() and not bounds.stop())

    def search(start: Board, end: Board) -> Beam:
        try:
            beam = beam_search(start, end, bounds.worth_finding, room, power=power)
        except BaseException:
            abandoned.set()
            raise
        moves = joined(beam.moves, recipe_moves(start.after(beam.moves), end))
        bounds.offer(moves if start is bounds.board else undoing(moves))
        return beam

    ends = [(bounds.board, bounds.goal), (bounds.goal, bounds.board)][: 1 + both_ways]
    threads = bounds.threads if width >= WORTH_A_THREAD else 1
    for beam in thread_map([partial(search, *pair) for pair in ends], threads):
        bounds.count(beam.expanded, beam.generated)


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
    cells, home, scoring = len(board.tiles), homes(goal), BeamScore(goal, power)
    keys = np.frombuffer(Random(0).randbytes(8 * cells * cells), np.int64)
    targets = np.array([[ways.get(m, -1) for m in MOVES] for ways in neighbours(*board.size)])
    onward = np.array([[m != OPPOSITE[last] for m in MOVES] for last in MOVES] + [[True] * 4])
    legal = ((targets >= 0)[:, None] & onward).reshape(-1, 4)  # by blank and last move

    boards = np.array([[home[tile] for tile in board.tiles]], np.uint8)
    blank, move = np.array([board.blank]), np.array([4])
    distance = scoring.steps.take(boards.astype(np.intp) * cells + np.arange(cells)).sum(axis=1)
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
        distance = distance.take(parent) + (scoring.steps.take(new) - scoring.steps.take(old))
        key, score = key.take(parent) ^ keys.take(old) ^ keys.take(new), score.take(parent)
        kept = np.flatnonzero(distance < longest - depth)
        if not exact:
            score += scoring.change(boards, parent, tile, blank, hole)
            pull = scoring.pull(boards[leader], idle=depth - best[1])
            kept = _best_children(kept, score + pull.take(blank), key, seen, room)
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


def _best_children(kept: Array, score: Array, key: Array, seen: Array, room: int) -> Array:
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
