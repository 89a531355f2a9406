"""A kind of goal's tables in memory, and the first node of a search."""

from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import neighbours
from fifteen.solve.engine import kernels
from fifteen.solve.engine.indexing import SLOTS, Array
from fifteen.solve.engine.instructions import NODE
from fifteen.solve.engine.machine_code import fast
from fifteen.solve.engine.symmetry import GoalKind


class Part(NamedTuple):
    """One pattern of one view."""

    column: int
    total: int  # the column of its view's estimate
    cells: list[int]  # what the view does to each cell
    ranks: dict[int, int]  # for each of its tiles, the place in the goal's order
    goal: int  # cells | layout << 16
    about: Array


class Tables:
    """The arrays that `build` made, ready for searching."""

    def __init__(self, kind: GoalKind, large: bool, arrays: dict[str, Array]) -> None:
        self.kind, self.large = kind, large
        self.automaton, self.guide = arrays["automaton"], arrays["guide"]
        self.lookups = arrays["layouts"], arrays["shifts"], arrays["table"]
        self.explore = fast(kernels.explore)
        self._descend = fast(kernels.descend)
        steps = enumerate(neighbours(kind.rows, kind.columns))
        self._steps = np.array([16 * a + b for a, moves in steps for b in moves.values()], np.int64)
        self._colours = [sum(divmod(cell, kind.columns)) % 2 for cell in range(kind.cells)]
        self._parts = [
            self._part(view, column)
            for view in range(2)
            for column in sorted(set(self.guide[:, view, kernels.COLUMN].tolist()) - {0})
        ]

    def root(self, tiles: list[int]) -> list[int]:
        """The node for a solvable board, as its `Symmetry` gives it."""
        blank, node = tiles.index(self.kind.home), [0] * NODE
        packed = sum(tile << 4 * cell for cell, tile in enumerate(tiles) if cell != blank)
        node[kernels.TILES] = packed - (packed >> 63 << 64)
        node[kernels.STATE] = 16 * blank + blank
        for part in self._parts:
            cells = order = odd = 0
            unseen = list(range(len(part.ranks)))
            standing = [(part.cells[c], t) for c, t in enumerate(tiles) if t in part.ranks]
            for cell, tile in sorted(standing):
                cells |= 1 << cell
                order = order * len(unseen) + unseen.index(part.ranks[tile])
                unseen.remove(part.ranks[tile])
                odd ^= self._colours[cell] ^ self._colours[part.cells[tile]]
            distance = self._descend(
                cells, order, part.cells[blank], odd, part.goal, len(self._steps),
                self._steps, part.about, *self.lookups,
            )  # fmt: skip
            node[part.column] = cells | order << 16 | distance << 32
            node[part.total] += distance
        return node

    def _part(self, number: int, column: int) -> Part:
        view = self.guide[:, number]
        cells = view[:, kernels.CELL].tolist()
        tiles = np.flatnonzero(view[:, kernels.COLUMN] == column).tolist()
        ranks = {tile: rank for rank, tile in enumerate(sorted(tiles, key=cells.__getitem__))}
        mask = sum(1 << cells[tile] for tile in tiles)
        goal = mask | int(self.lookups[0][SLOTS * mask + self.kind.home]) << 16
        return Part(column, kernels.ESTIMATES + number, cells, ranks, goal, view[tiles[0]])


def estimate(node: list[int]) -> int:
    """A lower bound on the node's distance: that of its better view."""
    return max(node[kernels.ESTIMATES], node[kernels.ESTIMATES + 1])
