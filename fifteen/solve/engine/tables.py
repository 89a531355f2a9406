"""A kind of goal's tables in memory, the views of a board that they allow, and a search's root."""

from collections.abc import Sequence
from copy import copy
from itertools import combinations
from math import factorial
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import neighbours
from fifteen.solve.engine import kernels
from fifteen.solve.engine.indexing import SLOTS, Array
from fifteen.solve.engine.instructions import NODE
from fifteen.solve.engine.machine_code import fast
from fifteen.solve.engine.symmetry import CellMap, GoalKind, turnings

# A file's `guide` has eight numbers for each tile and each of the two usual views: which pattern
# the tile is in, how many tiles and orders that has, where its shifts and its bits begin, and the
# bits for each layout. The last is about the cell of that number instead: where the view puts it.
PATTERN, SIZE, ORDERS, SHIFTS, BITS, STRIDE, CELL = range(7)
FIRST_PATTERN = 5


class Part(NamedTuple):
    """A pattern's table, and some tiles that it serves once the board is turned."""

    tiles: tuple[int, ...]  # in the order of the table's goal
    turn: CellMap
    table: Array


View = tuple[Part, ...]  # one or two, with all the tiles but at most one


class Tables:
    """The arrays that `build` made, ready for searching in two `views`."""

    def __init__(self, kind: GoalKind, large: bool, arrays: dict[str, Array]) -> None:
        self.kind, self.large = kind, large
        self.automaton = arrays["automaton"]
        self.lookups = arrays["layouts"], arrays["shifts"], arrays["table"]
        self.explore = fast(kernels.explore)
        self._descend = fast(kernels.descend)
        steps = enumerate(neighbours(kind.rows, kind.columns))
        self._steps = np.array([16 * a + b for a, moves in steps for b in moves.values()], np.int64)
        places = [divmod(cell, kind.columns) for cell in range(kind.cells)]
        self._apart = [[abs(r - y) + abs(c - x) for y, x in places] for r, c in places]
        self._shifts = dict(arrays["guide"][:, 0, [SIZE, SHIFTS]].tolist())
        self.views = _stored_views(arrays)
        self._parts = [part for view in self.views for part in view]
        self.guide = self._guide()

    def with_extra(self, arrays: dict[str, Array]) -> "Tables":
        """These tables, with the patterns and the automaton that `build_extra` made."""
        tables = copy(self)
        tables.automaton = arrays["automaton"]
        tables._parts = self._parts + [part for view in _stored_views(arrays) for part in view]
        return tables

    def seen_in(self, first: View, second: View) -> "Tables":
        """These tables, for searching in other views."""
        tables = copy(self)
        tables.views = [first, second]
        tables.guide = tables._guide()
        return tables

    def all_views(self) -> list[View]:
        """Every way to share out the tiles among two patterns, each turned as it needs.

        A turn will do if it takes the blank's home to the same region of the pattern's goal.
        """
        kind, layouts, parts = self.kind, self.lookups[0], {}
        for part in self._parts:
            homes, mask = [part.turn[tile] for tile in part.tiles], _mask(part)
            for turn in turnings(kind.rows, kind.columns):
                blank, region = turn[kind.home], layouts[SLOTS * mask + kind.home]
                if blank not in homes and layouts[SLOTS * mask + blank] == region:
                    tiles = tuple(map(turn.index, homes))
                    parts[frozenset(tiles)] = Part(tiles, turn, part.table)
        return [
            (parts[first], parts[second])
            for first, second in combinations(parts, 2)
            if not first & second and len(first | second) >= kind.cells - 2
        ]

    def root(self, tiles: list[int]) -> list[int]:
        """The node for a solvable board, as its `Symmetry` gives it."""
        blank, node = tiles.index(self.kind.home), [0] * NODE
        node[kernels.STATE] = 16 * blank + blank
        for number, view in enumerate(self.views):
            alone = sum(self._apart[tile][tiles.index(tile)] for tile in self._left_out(view))
            pair, distances = 0, alone << kernels.TOTAL
            for half, part in zip((0, 32), view, strict=False):
                pattern, distance = self._look_up(part, tiles)
                pair |= pattern << half
                distances += distance << half | distance << kernels.TOTAL
            node[kernels.PAIRS + number] = _signed(pair)
            node[kernels.DISTANCES + number] = distances
        return node

    def _look_up(self, part: Part, tiles: list[int]) -> tuple[int, int]:
        """A pattern's cells | order << 16 on this board, and its distance."""
        (layouts, shifts, _table), home = self.lookups, self.kind.home
        cells = order = manhattan = 0
        unseen, size = list(part.tiles), len(part.tiles)
        for cell, tile in sorted((part.turn[tiles.index(tile)], tile) for tile in part.tiles):
            cells |= 1 << cell
            order = order * len(unseen) + unseen.index(tile)
            unseen.remove(tile)
            manhattan += self._apart[cell][part.turn[tile]]
        mask = _mask(part)
        goal = mask | int(layouts[SLOTS * mask + home]) << 16
        distance = self._descend(
            cells, order, part.turn[tiles.index(home)], manhattan % 2, goal, factorial(size),
            len(self._steps), self._steps, layouts, shifts[self._shifts[size] :], part.table,
        )  # fmt: skip
        return cells | order << 16, distance

    def _left_out(self, view: View) -> set[int]:
        """The single tile that is in neither pattern, if there is one."""
        return set(range(self.kind.cells)).difference([self.kind.home], *(p.tiles for p in view))

    def _guide(self) -> Array:
        """The views, as `kernels.explore` reads them.

        That sees one table. An extra pattern's bits begin as far from its start as they happen to
        lie in memory, which spares copying the two files into one array.
        """
        guide, origin = np.zeros((2, 9), np.int64), self.lookups[2].ctypes.data
        for row, view in zip(guide, self.views, strict=True):
            for at, part in zip((0, 4), view, strict=False):
                size, start = len(part.tiles), 8 * (part.table.ctypes.data - origin)
                row[at : at + 4] = _packed(part.turn), factorial(size), self._shifts[size], start
            for tile in self._left_out(view):
                row[8] = _packed(self._apart[tile])
        return guide


def estimate(node: list[int]) -> int:
    """A lower bound on the node's distance: that of its better view."""
    return max(node[kernels.DISTANCES], node[kernels.DISTANCES + 1]) >> kernels.TOTAL


def _stored_views(arrays: dict[str, Array]) -> list[View]:
    """The two views in a file's guide, each with its two largest patterns."""
    views = []
    for rows in arrays["guide"].swapaxes(0, 1).tolist():
        turn, parts = tuple(row[CELL] for row in rows), []
        for pattern in sorted({row[PATTERN] for row in rows} - {0}):
            tiles = tuple(t for t in map(turn.index, sorted(turn)) if rows[t][PATTERN] == pattern)
            parts.append(Part(tiles, turn, arrays["table"][rows[tiles[0]][BITS] // 8 :]))
        views.append(tuple(sorted(parts, key=lambda part: -len(part.tiles))[:2]))
    return views


def _mask(part: Part) -> int:
    """The cells of the pattern in the table's goal."""
    return sum(1 << part.turn[tile] for tile in part.tiles)


def _packed(numbers: Sequence[int]) -> int:
    return _signed(sum(number << 4 * cell for cell, number in enumerate(numbers)))


def _signed(word: int) -> int:
    return word - (word >> 63 << 64)
