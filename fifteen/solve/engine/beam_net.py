"""A small neural network that corrects the beam's score, and sees what pairs of tiles cannot show.

It looks at each *patch* of 3x3 cells. Each tile there adds a vector, chosen by its slot in the
patch and its way home. Of the sum's positive entries, half count for the score and half against.
A patch is seen from the nearest corner of the board, and its *kind* is how far it is from the
two edges there. So one set of weights serves boards of many sizes, with any goal.

``benchmarks/beam_weights.py --net`` fits the weights and writes them to FILE.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fifteen.puzzle.board import MOVES, Size, neighbours
from fifteen.solve.engine.beam_kernels import SLOTS, TILE, TOUCHED, UNITS
from fifteen.solve.engine.indexing import Array

FILE = Path(__file__).with_suffix(".npz")
KINDS = 6
REACH = 5  # A longer way along an axis looks like this one.
WAYS = (2 * REACH + 1) ** 2
LINE = 32  # numbers of 16 bits in a line of the processor's cache
SIGNS = np.repeat(np.array([1, -1], np.int16), UNITS // 2)


class NetTables(NamedTuple):
    """The network for one goal, as flat arrays for `beam_kernels.py`. Each is indexed as listed."""

    touched: Array  # blank, move, patch that it changes: see `beam_kernels.TOUCHED`
    vectors: Array  # patch, tile, slot, unit. One more slot, of zeros, is for cells outside.
    signs: Array  # unit


def usual_net(size: Size) -> Array | None:
    """The saved network, but not for boards of 2 or 3 lines, nor for 4x4."""
    return saved_vectors() if min(size) > 3 and size[0] * size[1] > 16 else None


def net_tables(size: Size, home: int, vectors: Array) -> NetTables:
    """The tables for a goal whose blank is at `home`, from `all_vectors` in units of score."""
    rows = vector_rows(size, home).swapaxes(1, 2).reshape(-1, SLOTS)
    room = np.zeros(len(rows) * TILE + LINE, np.int16)
    skip = -room.ctypes.data // 2 % LINE  # so that vectors start where cache lines do
    table = room[skip : skip - LINE].reshape(len(rows), -1, UNITS)
    table[:, :SLOTS] = np.rint(vectors).astype(np.int16).take(rows, axis=0)
    return NetTables(_touched(size), table.reshape(-1), SIGNS)


def saved_weights() -> Array:
    with np.load(FILE) as saved:
        weights: Array = saved["weights"] * saved["scale"]
    return weights


@cache
def saved_vectors() -> Array:
    return all_vectors(saved_weights())


def all_vectors(weights: Array) -> Array:
    """From weights by kind, slot, trait and unit, a row for each kind, slot and row of `traits`."""
    vectors: Array = (traits() @ weights).reshape(-1, UNITS)
    return vectors


@cache
def traits() -> Array:
    """What the network is told about each way home: first of a tile, then of the blank."""
    blank, y, x = np.mgrid[:2, -REACH : REACH + 1, -REACH : REACH + 1].reshape(3, -1)
    near = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    headings = [(np.sign(y) == down) & (np.sign(x) == right) for down, right in near]
    of_tile = [way >= steps for way in (y, -y, x, -x) for steps in range(1, REACH + 1)]
    of_tile += [(y == down) & (x == right) for down, right in near if down or right]
    columns = [blank >= 0, blank, *(of_tile + headings) * (1 - blank), *headings * blank]
    return np.array(columns, np.float32).T


def patches(size: Size) -> Array:
    """The cells, by patch and slot."""
    grid = np.arange(size[0] * size[1]).reshape(size)
    return np.lib.stride_tricks.sliding_window_view(grid, (3, 3)).reshape(-1, SLOTS)


def vector_rows(size: Size, home: int) -> Array:
    """The row of `all_vectors`, by patch, slot and tile."""
    rows = _tile_rows(size).copy()
    rows[:, :, home] += WAYS
    return rows


@lru_cache(maxsize=4)
def _tile_rows(size: Size) -> Array:
    cells, views = patches(size)[:, :, None], []
    homes = np.divmod(np.arange(size[0] * size[1]), size[1])
    for at, home, lines in zip(np.divmod(cells, size[1]), homes, size, strict=True):
        middle = at[:, 4:5]
        inwards = np.where(2 * middle < lines, 1, -1)
        ring = np.minimum(middle, lines - 1 - middle) - 1
        way = np.clip((home - at) * inwards, -REACH, REACH) + REACH
        views.append(np.broadcast_arrays(ring, (at - middle) * inwards + 1, way))
    ring, slot, way = np.where(views[0][0] <= views[1][0], views, views[::-1]).swapaxes(0, 1)
    near, far = np.minimum(ring, 2)
    place = (far * (far + 1) // 2 + near) * SLOTS + 3 * slot[0] + slot[1]
    rows: Array = (2 * WAYS * place + (2 * REACH + 1) * way[0] + way[1]).astype(np.uint16)
    return rows


@lru_cache(maxsize=4)
def _touched(size: Size) -> Array:
    cells, all_patches = size[0] * size[1], patches(size).tolist()
    slots: list[dict[int, int]] = [{} for _cell in range(cells)]  # by cell and patch
    for patch, its_cells in enumerate(all_patches):
        for slot, cell in enumerate(its_cells):
            slots[cell][patch] = slot
    touched = np.full((cells, 4, TOUCHED), -1, np.int32)
    for blank, sources in enumerate(neighbours(*size)):
        for move, source in sources.items():
            numbers = []
            for patch in slots[blank] | slots[source]:
                numbers.append(all_patches[patch][0])
                for slot in 0, slots[blank].get(patch, SLOTS), slots[source].get(patch, SLOTS):
                    numbers.append(patch * cells * TILE + slot * UNITS)
            touched[blank, MOVES.index(move), : len(numbers)] = numbers
    return touched.reshape(-1)
