"""The score of the beam search, as tables. Lower is better, and nothing is proved by it.

The score is a weighted sum of the features in `beam_features.py`. A move changes it only near the
tile that moves and in that tile's home line, so a few look-ups bring it up to date. On most boards
the network of `beam_net.py` adds to it.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, Board, neighbours
from fifteen.solve.engine import beam_kernels as kernels
from fifteen.solve.engine.beam_features import TOUCHING, Features, Named, Offset, Weights
from fifteen.solve.engine.indexing import Array

UNIT = 512  # Scores are whole numbers: this is a weight of 1.
IDLE_PULL = 0.03  # is added to the weight "to worst tile" for each level with no better position

TOWARDS_TILE = {"U": (1, 0), "D": (-1, 0), "L": (0, 1), "R": (0, -1)}  # from the blank


class ScoreTables(NamedTuple):
    """The score and the moves, as flat arrays for `beam_kernels.py`. Each is indexed as listed."""

    legal: Array  # 8 * blank + last move, move: 1 if it can be made and does not undo the last
    steps: Array  # blank, move: STEP numbers
    singles: Array  # tile, cell: its cost there << 32 | its Manhattan distance << 16
    hashes: Array  # tile, cell: a random number
    pairs: Array  # move, tile, place among the cells around, the tile there: the change in cost
    lines: Array  # axis, tile: the first cell of its home row; for axis 1, column
    conflicts: Array  # axis, tile, 1 if the other comes later in that line, other tile: the cost


class BeamScore:
    """The score for one goal."""

    def __init__(self, goal: Board, weights: Weights) -> None:
        self.cells, self._weights = len(goal.tiles), weights
        self.features = features = Features(goal.size, goal.blank)
        is_tile = (np.arange(self.cells) != goal.blank)[:, None]
        self._both_tiles = is_tile & is_tile.T
        steps = features.steps * is_tile
        singles = _whole(self._sum(features.of_tiles())) * is_tile << 32 | steps << 16
        conflicts = [
            (_whole(self._sum(features.of_conflicts(axis))) * self._both_tiles)[:, None]
            * np.stack([along > 0, along < 0], axis=1)
            for axis, along in enumerate(features.ways[::-1])
        ]
        (row, column), (legal, moves) = features.places, _moves(*goal.size)
        self.tables = ScoreTables(
            legal,
            moves,
            singles.reshape(-1),
            np.frombuffer(Random(0).randbytes(8 * self.cells**2), np.int64),
            self._pair_changes().reshape(-1),
            np.concatenate([row * goal.columns, column]).astype(np.int32),
            np.array(conflicts, np.int16).reshape(-1),
        )
        self._firsts = np.arange(self.cells) * self.cells  # The next two are by cell, then tile.
        self._steps_home = steps.T.astype(np.float32).reshape(-1)
        self._urgency = (steps * features.from_home[:, None]).T.reshape(-1)
        self._steps_apart = features.steps.astype(np.float32)
        self._fixed_pull = self._sum(features.of_blank())

    def pull(self, leader: Array, crowd: Array, idle: int) -> Array:
        """An extra score for each cell of the blank, which counts for one level only.

        Without it, the blank of a large board stays in a corner that it has tidied. The longer the
        search has been `idle`, the more it is drawn to the worst-placed tile.
        """
        features = self.of_level(leader, crowd)
        pull = self._fixed_pull + self._sum(features) + IDLE_PULL * idle * features["to worst tile"]
        scaled: Array = UNIT * pull
        return scaled

    def of_level(self, leader: Array, crowd: Array) -> Named:
        """The features of the blank's cell that change from level to level.

        leader: the tiles of the level's best position.
        crowd: for each cell, how much of the last levels had the blank there.
        """
        places = self._firsts + leader
        return {
            "to worst tile": self._steps_apart[self._urgency.take(places).argmax()],
            "to all tiles": self._steps_apart.dot(self._steps_home.take(places)) / self.cells,
            "crowd": np.log1p(4 * self.cells * crowd),
        }

    def touching(self, offset: Offset) -> Array:
        """For each two tiles, the cost if the second stands at this offset from the first."""
        features, index = self.features.of_pairs(offset)
        costs: Array = _whole(self._sum(features)).take(index) * self._both_tiles
        return costs

    def _pair_changes(self) -> Array:
        costs = {offset: self.touching(offset) for offset in TOUCHING if offset > (0, 0)}
        costs |= {(-down, -right): table.T for (down, right), table in costs.items()}
        changes = np.zeros((4, self.cells, kernels.AROUND, self.cells), np.int16)
        for number, move in enumerate(MOVES):
            down, right = TOWARDS_TILE[move]
            for slot, (row, column) in enumerate(_around(move)):
                before = costs.get((row - down, column - right), 0)
                changes[number, :, slot] = costs.get((row, column), 0) - before
        return changes

    def _sum(self, features: Named) -> Array:
        return np.asarray(sum(self._weights[name] * values for name, values in features.items()))


def _whole(costs: Array) -> Array:
    whole: Array = np.rint(UNIT * costs).astype(np.int64)
    return whole


def _around(move: str) -> list[Offset]:
    """The cells that touch the blank or the tile that moves, as seen from the blank."""
    down, right = TOWARDS_TILE[move]
    near = {*TOUCHING, *((row + down, column + right) for row, column in TOUCHING)}
    return sorted(near - {(0, 0), (down, right)})


@lru_cache(maxsize=4)
def _moves(rows: int, columns: int) -> tuple[Array, Array]:
    """The tables `legal` and `steps`. Beyond the edge a step reads the blank, which costs 0."""
    cells, around = rows * columns, {move: _around(move) for move in MOVES}
    legal = np.zeros((cells, 8, 4), np.uint8)
    steps = np.zeros((cells, 4, kernels.STEP), np.int32)
    for blank, sources in enumerate(neighbours(rows, columns)):
        row, column = divmod(blank, columns)
        for move, source in sources.items():
            number = MOVES.index(move)
            legal[blank, :, number] = 1
            legal[blank, MOVES.index(OPPOSITE[move]), number] = 0
            if move in "UD":
                line = source - column, source - column + columns, 1, blank - column
            else:
                line = source % columns, cells, columns, column
            near = [
                blank + down * columns + right
                if 0 <= row + down < rows and 0 <= column + right < columns
                else blank
                for down, right in around[move]
            ]
            steps[blank, number, : kernels.FIRST_AROUND + kernels.AROUND] = source, *line, *near
    return legal.reshape(-1), steps.reshape(-1)
