"""What the beam search looks at in a position, and how much each feature counts.

Manhattan distance alone is a poor guide. It matters much whether tiles that touch are mirrored,
and whether the edges, where there is little room to turn, are in order. Tiles are named after
their home cells.

The weights are fitted by ``benchmarks/beam_weights.py``: of the positions in a level, one is the
ancestor of the solution, and a position's score is minus the logarithm of its odds to be that one.
"""

from collections.abc import Mapping

import numpy as np

from fifteen.puzzle.board import Size
from fifteen.solve.engine.indexing import Array

Offset = tuple[int, int]  # rows down, columns to the right
Named = dict[str, Array]
Weights = Mapping[str, float]

TOUCHING = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]

# For boards of 2 or 3 lines; and for others of up to 30 cells, up to 70, and more.
WEIGHTS: dict[str, tuple[float, float, float, float]] = {
    "steps": (-0.59, -0.39, -0.40, -0.38),
    "squared": (1.02, 1.79, 1.68, 1.56),
    "askew": (0.60, 0.24, 0.30, 0.55),
    "away": (0.60, 0.32, 0.27, 0.23),
    "one step": (0.07, 0.32, 0.25, 0.14),
    "in line": (-0.38, -0.54, -0.49, -0.38),
    "corner tile away": (0.28, 0.91, 0.81, 0.70),
    "outer tile away": (-0.53, -0.45, -0.45, -0.33),
    "away in outer cell": (0.71, 0.61, 0.65, 0.62),
    "edge tile, steps": (0.13, 0.34, 0.39, 0.30),
    "edge tile out of line": (-0.14, 0.30, 0.50, 0.45),
    "second tile out of line": (0.36, 0.31, 0.27, -0.15),
    "on edge, away": (-0.26, -0.73, -0.75, -0.52),
    "on edge, steps along": (0.14, 0.35, 0.44, 0.31),
    "on edge, steps across": (0.12, -0.11, -0.13, -0.19),
    "on second, steps along": (0.10, 0.05, 0.11, 0.06),
    "on second, out of line": (-0.24, -0.23, -0.18, 0.16),
    "side, off": (0.32, 0.37, 0.37, 0.29),
    "side, squared": (-0.04, -0.16, -0.14, -0.10),
    "side, along": (-0.16, -0.25, -0.25, -0.24),
    "side, aside": (-0.25, -0.19, -0.20, -0.18),
    "side, edge in order": (-0.30, -0.26, -0.26, -0.33),
    "side, edge with gap": (-0.23, -0.19, -0.19, -0.16),
    "side, edge reversed": (-0.37, -0.41, -0.39, -0.27),
    "side, at -2 0": (-0.10, -0.35, -0.23, -0.16),
    "side, at -1 1": (0.02, 0.17, 0.16, 0.07),
    "side, at 0 1": (-0.01, 0.09, 0.02, -0.05),
    "side, at 1 0": (0.05, 0.20, 0.11, -0.06),
    "side, at 1 1": (0.04, 0.04, 0.07, 0.02),
    "side, at 2 1": (0.03, 0.10, 0.15, 0.14),
    "side, at 2 2": (0.02, 0.16, 0.12, 0.11),
    "side, at 3 1": (0.02, 0.11, 0.08, 0.06),
    "side, at 3 2": (0.07, 0.23, 0.23, 0.19),
    "corner, off": (0.06, 0.09, 0.07, 0.05),
    "corner, squared": (-0.10, -0.12, -0.08, -0.05),
    "corner, along": (-0.06, -0.05, -0.05, -0.07),
    "corner, at -2 -2": (0.56, 0.67, 0.62, 0.52),
    "corner, at -2 -1": (0.44, 0.47, 0.40, 0.38),
    "corner, at -2 0": (0.29, 0.27, 0.23, 0.24),
    "corner, at -1 -1": (0.45, 0.52, 0.47, 0.36),
    "corner, at -1 0": (0.32, 0.39, 0.32, 0.25),
    "corner, at 0 1": (-0.08, -0.07, -0.11, -0.15),
    "corner, at 1 1": (-0.11, -0.07, -0.03, -0.01),
    "conflict": (0.39, 1.22, 0.97, 0.87),
    "conflict on edge": (0.80, 2.20, 2.23, 1.63),
    "conflict of neighbours": (0.29, 0.05, 0.29, 0.43),
    "blank on edge": (0.64, 0.26, -0.02, -0.29),
    "blank from home": (-0.01, 0.01, 0.00, -0.01),
    "to worst tile": (0.02, 0.01, 0.01, 0.04),
    "to all tiles": (0.43, 0.27, 0.49, 0.48),
    "crowd": (1.39, 1.37, 1.50, 1.17),
}


def usual_weights(size: Size) -> Weights:
    column = weight_column(size)
    return {name: row[column] for name, row in WEIGHTS.items()}


def weight_column(size: Size) -> int:
    cells = size[0] * size[1]
    return 0 if min(size) <= 3 else 1 + (cells > 30) + (cells > 70)


class Features:
    """The features for boards of one size whose blank is at `home` in the goal."""

    def __init__(self, size: Size, home: int) -> None:
        self._size, self._home = size, home
        self.places = np.divmod(np.arange(size[0] * size[1]), size[1])  # each cell's row, column
        # For each axis: how far each cell is from an edge; and the way from each cell to each.
        self._rings = [np.minimum(at, n - 1 - at) for at, n in zip(self.places, size, strict=True)]
        self.ways = [at - at[:, None] for at in self.places]
        self.steps = abs(self.ways[0]) + abs(self.ways[1])
        self.from_home = np.hypot(*(way[home] for way in self.ways))

    def of_tiles(self) -> Named:
        """By tile and cell."""
        (down, right), steps = map(abs, self.ways), self.steps
        away, outer = steps > 0, 2 * self.from_home / np.hypot(*self._size) - 0.7
        corner = self._rings[0] + self._rings[1] == 0
        features = {
            "steps": steps,
            "squared": (down**2 + right**2) / 4,
            "askew": down * right / 4,
            "away": away,
            "one step": steps == 1,
            "in line": away & (down * right == 0),
            "corner tile away": away & corner[:, None],
            "outer tile away": away * outer[:, None],
            "away in outer cell": away * outer,
        }
        for ring, across, along in zip(self._rings, (down, right), (right, down), strict=True):
            for name, feature in {
                "edge tile, steps": (ring == 0)[:, None] * steps,
                "edge tile out of line": (ring == 0)[:, None] & (across > 0),
                "second tile out of line": (ring == 1)[:, None] & (across > 0),
                "on edge, away": (ring == 0) & away,
                "on edge, steps along": (ring == 0) * along,
                "on edge, steps across": (ring == 0) * across,
                "on second, steps along": (ring == 1) * along,
                "on second, out of line": (ring == 1) & (across > 0),
            }.items():
                features[name] = features.get(name, 0) + feature
        return features

    def of_pairs(self, offset: Offset) -> tuple[Named, Array]:
        """For two tiles of which the second stands at this offset from the first.

        The features depend only on the way from the one's home to the other's, and on whether the
        first is at home on an edge. So they come as short lists, with an index by the two tiles.
        """
        (rows, columns), (down, right) = self._size, offset
        edge, y, x = np.mgrid[:2, 1 - rows : rows, 1 - columns : columns].reshape(3, -1)
        on_edge = self._rings[down != 0][:, None] == 0
        index = np.ravel_multi_index(
            (on_edge.astype(np.intp), self.ways[0] + rows - 1, self.ways[1] + columns - 1),
            (2, 2 * rows - 1, 2 * columns - 1),
        )
        off, along = np.hypot(y - down, x - right), y * down + x * right
        if down and right:
            low, high = np.sort(np.clip([y * down, x * right], -2, 2), axis=0)
            features = {"corner, off": off, "corner, squared": off**2 / 8, "corner, along": along}
            for i, j in (-2, -2), (-2, -1), (-2, 0), (-1, -1), (-1, 0), (0, 1), (1, 1):
                features[f"corner, at {i} {j}"] = (low == i) & (high == j)
            return features, index
        aside = abs(y * right + x * down)
        ahead, beside, in_edge = np.clip(along, -2, 3), np.minimum(aside, 2), edge * (aside == 0)
        features = {
            "side, off": off,
            "side, squared": off**2 / 8,
            "side, along": along,
            "side, aside": aside,
            "side, edge in order": in_edge * (along == 1),
            "side, edge with gap": in_edge * (along > 1),
            "side, edge reversed": in_edge * (along < 0),
        }
        for i, j in (-2, 0), (-1, 1), (0, 1), (1, 0), (1, 1), (2, 1), (2, 2), (3, 1), (3, 2):
            features[f"side, at {i} {j}"] = (ahead == i) & (beside == j)
        return features, index

    def of_conflicts(self, axis: int) -> Named:
        """By two tiles that stand in their home row in the wrong order; for axis 1, column."""
        in_line = self.ways[axis] == 0
        return {
            "conflict": in_line,
            "conflict on edge": in_line & (self._rings[axis] == 0),
            "conflict of neighbours": in_line & (self.steps == 1),
        }

    def of_blank(self) -> Named:
        """By the cell of the blank. `BeamScore.of_level` has the rest of its features."""
        edges = np.sum([ring == 0 for ring in self._rings], axis=0)
        return {"blank on edge": edges, "blank from home": self.steps[self._home]}
