"""Beam search: breadth first, keeping only the best-scored positions of each level.

It finds good solutions on boards of any size, and needs no tables. It runs as compiled loops from
the moment that those are ready, and until then in NumPy.
"""

from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import homes
from fifteen.solve.engine import beam_kernels as kernels
from fifteen.solve.engine.beam_score import BeamScore, Weights
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.instructions import BLOCK
from fifteen.solve.engine.machine_code import compiled
from fifteen.solve.engine.trail import Trail

LOOPS = kernels.score_children, kernels.make_level

PATIENCE = 200  # levels without a better position, after which a beam is stuck
MAX_SEEN_BITS = 21
SAMPLE = 1000  # positions of a level that tell where its blanks are


class Level(NamedTuple):
    """Room for the positions of one level, laid out as `beam_kernels.py` says."""

    boards: Array
    states: Array
    keys: Array


class Beam:
    """One search from a board to a goal, for a solution of at most `longest` moves.

    The caller takes it from level to level, each of a width that may be up to `widest`.
    """

    def __init__(
        self, board: Board, goal: Board, longest: int, widest: int, weights: Weights
    ) -> None:
        self.depth = self.expanded = self.generated = 0
        self.size = 1  # of the level
        self._longest, self._widest = longest, widest
        self._score = BeamScore(*goal.size, goal.blank, weights)
        cells, home = len(board.tiles), homes(goal)
        self._stride = cells + -cells % BLOCK
        self._level, self._next = (
            Level(np.empty(widest * self._stride, np.uint8), *np.empty((2, widest), np.int64))
            for _level in range(2)
        )
        self._origins, self._ranks = np.empty((2, 3 * widest + 2), np.int32)
        self._child_states, self._child_keys = np.empty((2, 3 * widest + 2), np.int64)
        self._kept_origins = np.empty(widest, np.int32)
        self._seen = np.zeros(1 << min(MAX_SEEN_BITS, (32 * widest).bit_length()), np.int32)
        self._trail = Trail()

        tiles = np.array([home[tile] for tile in board.tiles])
        singles = self._score.tables.singles.take(tiles * cells + np.arange(cells))
        self._level.boards[:cells] = tiles
        # Scores and keys are relative to the start's.
        self._level.states[0] = (singles.sum() & 0xFFFF0000) + 8 * board.blank + kernels.NO_MOVE
        self._level.keys[0] = 1 << 32
        self._leader = 0  # the place of the level's best position
        self._best = (0, 0, 0)  # of all levels: score, depth, place

    @property
    def distance(self) -> int:
        """The Manhattan distance of the level's best position."""
        return int(self._level.states[self._leader]) >> 16 & 0xFFFF

    @property
    def arrived(self) -> bool:
        return self.distance == 0

    @property
    def over(self) -> bool:
        """Whether it has arrived, has run out of positions, or is stuck."""
        return self.arrived or self.size == 0 or self.depth - self._best[1] > PATIENCE

    def moves(self) -> str:
        """The moves to the goal; failing that, to the most promising position that it has met."""
        return self._trail.moves(*((self.depth, self._leader) if self.arrived else self._best[1:]))

    def advance(self, width: int) -> None:
        """Go on to the next level, and keep at most `width` positions of it."""
        chosen = _lowest(self._ranks[: self._score_children()], min(width, self._widest))
        level, children = self._level, (self._origins, self._child_states, self._child_keys)
        self.size = (compiled(kernels.make_level) or kernels.make_level_in_numpy)(
            len(chosen), self._stride, len(self._seen) - 1, chosen, self._seen,
            *children, level.boards, level.states, self._kept_origins, *self._next,
        )  # fmt: skip
        if self.size:
            self._level, self._next, self.depth = self._next, level, self.depth + 1
            self._trail.add(self._kept_origins[: self.size])
            self._leader = int(self._level.states[: self.size].argmin())
            score = int(self._level.states[self._leader]) >> 32
            self._best = min(self._best, (score, self.depth, self._leader))

    def _score_children(self) -> int:
        """Fill the arrays of children, and return how many there are."""
        (boards, states, _keys), cells = self._level, self._score.cells
        leader = boards[self._leader * self._stride :][:cells]
        blanks = (states[: self.size : 1 + self.size // SAMPLE] & 0xFFFF) >> 3
        pull = self._score.pull(leader, blanks, idle=self.depth - self._best[1])
        pull -= states[self._leader] >> 32  # That keeps the ranks small.
        count = (compiled(kernels.score_children) or kernels.score_children_in_numpy)(
            self.size, cells, self._stride, self._longest - self.depth - 1,
            *self._level, pull, *self._score.tables,
            self._origins, self._child_states, self._child_keys, self._ranks,
        )  # fmt: skip
        self.expanded, self.generated = self.expanded + self.size, self.generated + count
        return count


def _lowest(ranks: Array, count: int) -> Array:
    """The places of up to `count` of the lowest ranks, ascending."""
    if len(ranks) <= count:
        return np.arange(len(ranks), dtype=np.int64)
    return np.flatnonzero(ranks < np.partition(ranks, count)[count]).astype(np.int64, copy=False)
