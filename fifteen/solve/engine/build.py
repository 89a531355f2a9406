"""Builds the pattern tables of one kind of goal, by breadth-first search from the goal."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import factorial

import numpy as np

from fifteen.errors import CancelledError
from fifteen.i18n import _
from fifteen.solve.engine import indexing, kernels, pruning
from fifteen.solve.engine.frame import Kind, Pattern, mirrors, partitions
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.threads import together
from fifteen.solve.solution import Stop

CHUNK = 1 << 22  # words of a table for one call of compiled code
PATTERNS_A_VIEW = 3


def build(
    kind: Kind, large: bool, threads: int, advance: Callable[[float], None], stop: Stop
) -> dict[str, Array]:
    """All the arrays that a search needs. `advance` is told of each fraction that gets done."""
    patterns = sorted({p for split in partitions(kind, large) for p in split}, key=len)[::-1]
    sizes = {len(pattern) for pattern in patterns}
    layouts, counts = indexing.layout_table(kind.rows, kind.columns, sizes)
    moves = {
        size: indexing.moves_between(kind.rows, kind.columns, size, layouts, counts[size])
        for size in sizes
    }
    shifts = {size: indexing.shift_table(size) for size in sizes}
    words = [counts[len(p)] * indexing.words_for(len(p)) for p in patterns]
    starts = dict(zip(patterns, np.cumsum([0, *words]).tolist(), strict=False))
    table = np.zeros(sum(words), np.int64)
    entries = sum(counts[len(p)] * factorial(len(p)) for p in patterns)
    kernels.fast(kernels.spread)

    def fill(pattern: Pattern, length: int) -> None:
        size = len(pattern)
        part = table[starts[pattern] :][:length].reshape(counts[size], -1)
        goal = int(layouts[sum(1 << cell for cell in pattern), kind.home])
        for found in _levels(part, goal, moves[size], shifts[size], threads, stop):
            advance(found / entries)

    fills = [partial(fill, *pair) for pair in zip(patterns, words, strict=True)]
    # The search's own code is compiled meanwhile. That holds the GIL, which the fills do without.
    others = partial(_automaton_and_code, kind)
    if large:
        fills = [partial(together, fills, 1)]  # type: ignore[list-item]
    automaton, *_done = together([others, *fills], min(threads, 4) + 1)
    assert automaton is not None
    shift_starts = dict(
        zip(shifts, np.cumsum([0, *(t.size for t in shifts.values())]), strict=False)
    )
    return {
        "automaton": automaton,
        "guide": _guide(kind, large, starts, shift_starts),
        "layouts": layouts.reshape(-1),
        "shifts": np.concatenate([rows.reshape(-1) for rows in shifts.values()]),
        "table": table.astype("<i8", copy=False).view(np.uint8),
    }


def _levels(table, goal, moves, shift_table, threads, stop):
    """Fill one pattern's table, and yield how many entries each level has."""
    spread = kernels.fast(kernels.spread)
    front, seen = np.zeros(table.shape, np.int64), np.zeros(table.shape, np.int64)
    reached = np.full(len(table), -1, np.int64)
    front[goal, 0] = seen[goal, 0] = 1
    reached[goal] = 0
    cuts = np.linspace(0, len(table), table.size // CHUNK + 2).astype(int).tolist()

    def chunk(first: int, last: int, level: int) -> int:
        if stop():
            raise CancelledError(_("Cancelled."))
        return int(spread(first, last, level, *moves, shift_table, reached, front, seen, table))

    level, found = 0, 1
    while found:
        yield found
        level += 1
        found = sum(together([partial(chunk, *cut, level) for cut in pairwise(cuts)], threads))


def _automaton_and_code(kind: Kind) -> Array | None:
    kernels.fast(kernels.explore)
    kernels.fast(kernels.descend)
    return np.array(pruning.automaton(kind.rows, kind.columns), np.int32)


def _guide(kind: Kind, large: bool, starts: dict[Pattern, int], shifts: dict[int, int]) -> Array:
    """For each view and tile, where to find all that belongs to the tile's pattern.

    A view is a partition, seen directly or in a mirror. Its estimate is the sum over its
    patterns, and a node's estimate is that of its best view.
    """
    views = [(split, mirror) for split in partitions(kind, large) for mirror in mirrors(kind)]
    guide = np.zeros((len(views), kind.cells, 8), np.int64)
    for view, (split, mirror) in enumerate(views):
        total = kernels.VIEWS + view * (1 + PATTERNS_A_VIEW)
        guide[view, :, kernels.TOTAL], guide[view, :, kernels.CELL] = total, mirror
        for column, pattern in enumerate(split, total + 1):
            size, tiles = len(pattern), [t for t in range(kind.cells) if mirror[t] in pattern]
            guide[view, tiles, kernels.COLUMN] = column
            guide[view, tiles, kernels.SIZE] = size
            guide[view, tiles, kernels.ORDERS] = factorial(size)
            guide[view, tiles, kernels.SHIFTS] = shifts[size]
            guide[view, tiles, kernels.BITS] = 64 * starts[pattern]
            guide[view, tiles, kernels.STRIDE] = 64 * indexing.words_for(size)
    return guide
