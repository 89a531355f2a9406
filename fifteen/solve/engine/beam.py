"""Beam search: breadth first, keeping only the best-scored positions of each level.

It finds good solutions on boards of any size, and needs no tables. It runs as compiled loops from
the moment that those are ready, and until then in NumPy.
"""

from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import homes
from fifteen.solve.engine import beam_kernels as kernels
from fifteen.solve.engine import machine_code
from fifteen.solve.engine.beam_features import Weights
from fifteen.solve.engine.beam_net import net_tables
from fifteen.solve.engine.beam_score import UNIT, BeamScore
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.instructions import BLOCK
from fifteen.solve.engine.machine_code import Loop
from fifteen.solve.engine.trail import Trail

IN_NUMPY: dict[Loop, Loop] = {
    kernels.score_children: kernels.score_children_in_numpy,
    kernels.correct_children: kernels.correct_children_in_numpy,
    kernels.make_level: kernels.make_level_in_numpy,
}
LOOPS = tuple(IN_NUMPY)

PATIENCE = 200  # levels without a better position, after which a beam is stuck
MAX_SEEN_BITS = 21
SAMPLE = 1000  # positions of a level that tell where its blanks are, or how its ranks spread
SHORTLIST = 1.3  # children that the network looks at, for each that is kept
MEMORY = 0.5  # what is left, one level later, of a level's share in the crowd


class Level(NamedTuple):
    """Room for the positions of one level, laid out as `beam_kernels.py` says."""

    boards: Array
    states: Array
    keys: Array


class Beam:
    """One search from a board to a goal, for a solution of at most `longest` moves.

    The caller takes it from level to level, each of a width that may be up to `widest`.
    With a `net`, as `beam_net.all_vectors` gives it, a position takes longer but is judged better.
    """

    def __init__(
        self, board: Board, goal: Board, longest: int, widest: int, weights: Weights,
        net: Array | None = None,
    ) -> None:  # fmt: skip
        self.depth = self.expanded = self.generated = 0
        self.size = 1  # of the level
        self._longest, self._widest = longest, widest
        self._score = BeamScore(goal, weights)
        self._columns = goal.columns
        self._net = None if net is None else net_tables(goal.size, goal.blank, UNIT * net)
        cells, home = len(board.tiles), homes(goal)
        self._stride = cells + -cells % BLOCK
        self._level, self._next = (
            Level(np.empty(widest * self._stride, np.uint8), *np.empty((2, widest), np.int64))
            for _level in range(2)
        )
        origins, self._ranks = np.empty((2, 3 * widest + 2), np.int32)
        self._children = origins, *np.empty((2, 3 * widest + 2), np.int64), self._ranks
        self._pull, self._crowd = np.zeros(cells, np.int64), np.zeros(cells)
        self._steps: dict[tuple[int, bool], dict[Loop, Loop]] = {}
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
        which = self.depth % 2, is_compiled()  # The two levels' arrays take turns.
        if which not in self._steps:
            self._steps[which] = self._bind_steps()
        steps = self._steps[which]
        self._set_pull()
        farthest, width = self._longest - self.depth - 1, min(width, self._widest)
        count = steps[kernels.score_children](self.size, farthest, self._score.cells, self._stride)
        self.expanded, self.generated = self.expanded + self.size, self.generated + count
        if self._net:
            every = 1 + count // SAMPLE
            cut = _cut(self._ranks[:count:every], int(SHORTLIST * width / every) + 1)
            count = steps[kernels.correct_children](count, cut, self._columns, self._stride)
        cut = _cut(self._ranks[:count], width)
        self.size = steps[kernels.make_level](count, cut, self._stride, len(self._seen) - 1)
        if self.size:
            self._level, self._next, self.depth = self._next, self._level, self.depth + 1
            self._trail.add(self._kept_origins[: self.size])
            self._leader = int(self._level.states[: self.size].argmin())
            score = int(self._level.states[self._leader]) >> 32
            self._best = min(self._best, (score, self.depth, self._leader))

    def _set_pull(self) -> None:
        (boards, states, _keys), cells = self._level, self._score.cells
        leader = boards[self._leader * self._stride :][:cells]
        blanks = (states[: self.size : 1 + self.size // SAMPLE] & 0xFFFF) >> 3
        self._crowd *= MEMORY
        self._crowd += np.bincount(blanks, minlength=cells) / len(blanks)
        pull = self._score.pull(leader, self._crowd, idle=self.depth - self._best[1])
        self._pull[:] = pull - (states[self._leader] >> 32)  # That keeps the ranks small.

    def _bind_steps(self) -> dict[Loop, Loop]:
        """The steps from this level to the next, given all but their numbers."""
        level, children = self._level, self._children
        making = self._seen, level.boards, level.states, *children, self._kept_origins, *self._next
        arrays: dict[Loop, tuple[Array, ...]] = {
            kernels.score_children: (*level, self._pull, *self._score.tables, *children),
            kernels.make_level: making,
        }
        if self._net:
            arrays[kernels.correct_children] = level.boards, level.states, *self._net, *children
        return {loop: _bound(loop, last) for loop, last in arrays.items()}


def _bound(loop: Loop, arrays: tuple[Array, ...]) -> Loop:
    if is_compiled():
        return machine_code.fast(loop).with_last(*arrays)
    return lambda *numbers: IN_NUMPY[loop](*numbers, *arrays)


def _cut(ranks: Array, count: int) -> int:
    """The highest number that at most `count` of these ranks are below."""
    return int(np.partition(ranks, count)[count]) if len(ranks) > count else 1 << 31


def is_compiled() -> bool:
    """Whether beams run as machine code yet."""
    return all(map(machine_code.is_ready, LOOPS))
