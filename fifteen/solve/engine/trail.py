"""The way back from any position of a search that goes level by level."""

import numpy as np

from fifteen.puzzle.board import MOVES
from fifteen.solve.engine.indexing import Array


class Trail:
    """The origin of every position of every level, in little more than a byte each.

    An origin is 4 * the parent's place in its level + the move's place in MOVES. Those of a level
    ascend, so it is enough to keep their low bytes, and the places at which the rest goes up.
    """

    def __init__(self) -> None:
        self._levels: list[tuple[Array, Array]] = []

    def add(self, origins: Array) -> None:
        marks = np.arange(256, origins[-1] + 1, 256, dtype=origins.dtype)
        self._levels.append((origins.astype(np.uint8), origins.searchsorted(marks)))

    def moves(self, depth: int, place: int) -> str:
        """The moves that led to a position, read back through the levels."""
        moves = []
        for low, rises in reversed(self._levels[:depth]):
            place, move = divmod(256 * int(rises.searchsorted(place, "right")) + int(low[place]), 4)
            moves.append(MOVES[move])
        return "".join(reversed(moves))
