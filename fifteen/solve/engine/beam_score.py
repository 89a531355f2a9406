"""How good a position looks to the beam search. Lower is better, and nothing is proved by it.

Manhattan distance is a poor guide. The score is a sum of three kinds of cost:

- each tile's distance from home, to a power, so that one far tile is worse than two half as far;
- for tiles that touch, how unlike their homes lie, so that neighbours travel together and do not
  arrive mirrored;
- each pair in linear conflict.

Tiles are named after their home cells. The weights were tuned on random boards.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, OPPOSITE, neighbours
from fifteen.solve.engine import beam_kernels as kernels
from fifteen.solve.engine.indexing import Array

UNIT = 32  # Scores are whole numbers: this is the cost of a tile that is one step from home.

Offset = tuple[int, int]  # rows down, columns to the right

TOUCHING = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
TOWARDS_TILE = {"U": (1, 0), "D": (-1, 0), "L": (0, 1), "R": (0, -1)}  # from the blank


class Weights(NamedTuple):
    """The weights of the score, in UNITs."""

    power: float = 1.9  # of a tile's distance
    straight: float = 0.5  # the share of that distance that is measured as the crow flies
    edge: float = 0.2  # A tile counts exp(edge) times as much for each edge that its home is on.
    conflict: float = 5.5
    edge_conflict: float = 7.8  # in an outer row or column
    apart: float = 0.45  # tiles side by side: for each cell that one's home is off the right place
    # And by where the second's home lies from the first's: in columns from 2 or more the wrong
    # way to 2 or more the right way, and in rows from in line to 2 or more aside.
    beside: tuple[tuple[float, ...], ...] = (
        (0.75, 1.25, 0.0, 0.0, 0.5),
        (0.95, 0.75, 0.65, 0.4, 0.75),
        (0.5, 0.75, 0.1, -0.2, 0.6),
    )
    corner_apart: float = -0.14  # as `apart`, for tiles that touch at a corner
    corner_crossed: float = 0.47  # for each axis on which their homes lie the other way round
    corner_astray: float = -0.12  # unless their homes touch in just that way
    pull: float = 0.5  # for each step from the blank to the worst-placed tile
    idle_pull: float = 0.04  # and for each level that has brought no better position
    memory: float = 0.5
    urgent_power: float = 1.5
    urgent_outer: float = 1.5
    pull_power: float = 1
    outer: float = 0
    displaced: float = 0
    crowding: float = 0.4  # for the logarithm of the positions whose blank is in the same cell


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
    """The score for boards of one size whose blank is at `home` in the goal."""

    def __init__(self, rows: int, columns: int, home: int, weights: Weights) -> None:
        self.cells, self.weights = rows * columns, weights
        row, column = np.divmod(np.arange(self.cells), columns)
        is_tile = np.arange(self.cells) != home
        # These are indexed by two cells, or tiles, and lead from the first to the second.
        self._down, self._right = row - row[:, None], column - column[:, None]
        self._apart = abs(self._down) + abs(self._right)
        self._both_tiles = is_tile & is_tile[:, None]

        on_edge = np.isin(row, (0, rows - 1)), np.isin(column, (0, columns - 1))
        far = self._apart + weights.straight * (np.hypot(self._down, self._right) - self._apart)
        costs = far**weights.power * is_tile[:, None]
        outer = np.hypot(self._down, self._right)[home]
        self._urgency = (far**weights.urgent_power * (far > 0) * (is_tile * outer**weights.urgent_outer)[:, None]).T.reshape(-1)
        self._firsts = np.arange(self.cells) * self.cells
        self._reach = UNIT * 4 * (self._apart / 4) ** weights.pull_power
        costs += weights.displaced * (costs > 0)
        costs *= np.exp(weights.outer * (outer / outer.max() - .5))[:, None]
        costs *= np.exp(weights.edge * np.sum(on_edge, axis=0))[:, None]
        singles = _whole(costs) << 32 | self._apart * is_tile[:, None] << 16

        conflicts = [
            _whole(np.where(edge, weights.edge_conflict, weights.conflict))[:, None, None]
            * ((across == 0) & self._both_tiles)[:, None]
            * np.stack([along > 0, along < 0], axis=1)
            for edge, across, along in zip(
                on_edge, (self._down, self._right), (self._right, self._down), strict=True
            )
        ]
        self.tables = ScoreTables(
            *_moves(rows, columns),
            singles.reshape(-1),
            np.frombuffer(Random(0).randbytes(8 * self.cells**2), np.int64),
            self._pair_changes().reshape(-1),
            np.concatenate([row * columns, column]).astype(np.int32),
            np.array(conflicts, np.int16).reshape(-1),
        )

    def pull(self, leader: Array, crowd: Array, idle: int) -> Array:
        """An extra score for each cell of the blank, which spreads the beam over the board.

        Without it, the blank of a large board stays in a corner that it has tidied. It is drawn to
        the worst-placed tile of the `leader`, the more the longer the search has been `idle`, and
        away from the cells where most of the level's `blanks` are.
        """
        weights, worst = self.weights, self._urgency.take(self._firsts + leader).argmax()
        pull: Array = (weights.pull + weights.idle_pull * idle) * self._reach[worst]
        pull += UNIT * weights.crowding * np.log1p(4 * self.cells * crowd)
        return pull

    def touching(self, offset: Offset) -> Array:
        """For each two tiles, the cost if the second stands at this offset from the first."""
        (down, right), weights = offset, self.weights
        off = np.hypot(self._down - down, self._right - right)
        if down and right:
            crossed = np.sum([self._down * down < 0, self._right * right < 0], axis=0)
            costs = weights.corner_apart * off + weights.corner_crossed * crossed
            costs += weights.corner_astray * (off > 0)
        else:
            along = self._down * down + self._right * right
            aside = abs(self._down * right + self._right * down)
            costs = np.array(weights.beside)[np.minimum(aside, 2), np.clip(along, -2, 2) + 2]
            costs += weights.apart * off
        return _whole(costs * self._both_tiles)

    def _pair_changes(self) -> Array:
        costs = {offset: self.touching(offset) for offset in TOUCHING}
        changes = np.zeros((4, self.cells, kernels.AROUND, self.cells), np.int16)
        for number, move in enumerate(MOVES):
            down, right = TOWARDS_TILE[move]
            for slot, (row, column) in enumerate(_around(move)):
                before = costs.get((row - down, column - right), 0)
                changes[number, :, slot] = costs.get((row, column), 0) - before
        return changes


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
