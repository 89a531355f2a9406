"""How promising a position looks to the beam search. Lower is better, and nothing is proved by it.

Plain Manhattan distance is a poor guide. It does much better to count a tile that is far from
home as worse than two that are half as far, and to count pairs in linear conflict heavily. The
weights were tuned on random boards.
"""

import numpy as np

from fifteen.puzzle.board import Board
from fifteen.solve.engine.indexing import Array

UNIT = 16  # Scores are whole numbers: this is one step of one tile.


class Promise:
    """Scores for one goal. Tiles are named after their home cells."""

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
