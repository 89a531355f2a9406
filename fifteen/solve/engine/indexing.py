"""How the entries of a pattern table are numbered, and what a move does to the number.

An entry stands for three things:

- the *cells* that the pattern's tiles are on, as a bit mask;
- the *region* of the other cells that the blank is in, where it can wander for free;
- the *order* in which the pattern's tiles are met when the board is read row by row.

Cells and region together are a *layout*. A sideways move changes only the layout. A move up or
down also takes one tile to another place in the order, which we call a *shift*.
"""

from functools import cache
from itertools import permutations
from math import factorial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteen.puzzle.board import neighbours

Array = NDArray[Any]

SLOTS = 16  # `layouts` has this many slots for each mask, one for each cell of the blank


class Moves(NamedTuple):
    """All the moves of a pattern's tiles, sorted by the layout that they lead to."""

    starts: Array  # for each layout, where its moves begin in the next two arrays
    sources: Array  # the layout that a move comes from
    shifts: Array  # its row in `shift_table`


def words_for(tiles: int) -> int:
    """The 64-bit words that hold one bit for each order of this many tiles."""
    return (factorial(tiles) + 63) // 64


@cache
def shift_table(tiles: int) -> Array:
    """Row ``i * tiles + j`` gives the new order when the i-th tile becomes the j-th.

    Orders are numbered as in a dictionary, so the tiles' order in the goal is 0. Row 0 changes
    nothing, and stands for all the rows with i = j.
    """
    orders = np.array(list(permutations(range(tiles))))
    weights = tiles ** np.arange(tiles)[::-1]
    keys = orders @ weights
    table = np.empty((tiles, tiles, len(orders)), np.uint16)
    for i in range(tiles):
        table[i, i] = np.arange(len(orders))
    for i in range(tiles - 1):
        swapped = [*range(i), i + 1, i, *range(i + 2, tiles)]
        table[i, i + 1] = table[i + 1, i] = np.searchsorted(keys, orders @ weights[swapped])
    for i in range(tiles):
        for j in range(i + 2, tiles):
            table[i, j] = table[j - 1, j][table[i, j - 1]]
        for j in range(i - 2, -1, -1):
            table[i, j] = table[j + 1, j][table[i, j + 1]]
    return table.reshape(tiles * tiles, -1)


def layout_table(rows: int, columns: int, sizes: list[int]) -> tuple[Array, dict[int, int]]:
    """The layout for each mask and cell of the blank; and how many each size of pattern has."""
    table, counts = np.zeros((1 << rows * columns, SLOTS), np.uint16), {}
    for tiles in sizes:
        masks = _masks(rows * columns, tiles)
        regions = _regions(rows, columns, masks)
        lowest = regions & -regions  # A region is named after its first cell.
        first = lowest == 1 << np.arange(rows * columns)
        numbers = (np.cumsum(first) - 1).reshape(first.shape)
        leader = _ones()[np.maximum(lowest - 1, 0)]
        table[masks, : rows * columns] = np.take_along_axis(numbers, leader, axis=1)
        counts[tiles] = int(first.sum())
    return table, counts


def moves_between(rows: int, columns: int, tiles: int, layouts: Array, count: int) -> Moves:
    """Every move of one of this many tiles, from any layout."""
    masks, ones = _masks(rows * columns, tiles), _ones()
    found = []
    for blank, steps in enumerate(neighbours(rows, columns)):
        for cell in steps.values():
            before = masks[masks & (1 << cell | 1 << blank) == 1 << cell]
            after = before ^ (1 << cell | 1 << blank)
            i, j = ones[before & (1 << cell) - 1], ones[after & (1 << blank) - 1]
            shift = np.where(i == j, 0, i * tiles + j)
            found.append(np.stack([layouts[after, cell], layouts[before, blank], shift]))
    moves = np.concatenate(found, axis=1).astype(np.int64)
    targets, sources, shifts = np.ascontiguousarray(moves[:, np.argsort(moves[0], kind="stable")])
    return Moves(np.searchsorted(targets, np.arange(count + 1)).astype(np.int64), sources, shifts)


def _masks(cells: int, tiles: int) -> Array:
    return np.flatnonzero(_ones()[: 1 << cells] == tiles)


@cache
def _ones() -> Array:
    """How many bits are set in each number of 16 bits."""
    ones = np.zeros(1, np.int64)
    for _bit in range(16):
        ones = np.concatenate([ones, ones + 1])
    return ones


def _regions(rows: int, columns: int, masks: Array) -> Array:
    """For each mask and cell, the cells that a blank could reach from there, as a mask."""
    cells = rows * columns
    left = sum(1 << cell for cell in range(0, cells, columns))
    free = (~masks[:, None] & (1 << cells) - 1).astype(np.int32)
    regions: Array = free & (1 << np.arange(cells, dtype=np.int32))
    while True:
        sideways = (regions << 1 & ~left) | (regions & ~left) >> 1
        grown = (regions | sideways | regions << columns | regions >> columns) & free
        if np.array_equal(grown, regions):
            return regions
        regions = grown
