"""Builds the pattern tables of one kind of goal, by breadth-first search from the goal."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, pairwise
from math import factorial

import numpy as np

from fifteen.solve.engine import indexing, kernels, pruning
from fifteen.solve.engine.indexing import Array, Moves
from fifteen.solve.engine.machine_code import fast
from fifteen.solve.engine.symmetry import GoalKind, Pattern, mirrors, partitions
from fifteen.solve.engine.threads import thread_map

WHOLE = 1 << 22  # A table of up to this many words gets one thread. A larger one gets them all,
CHUNK = 1 << 19  # and each takes this many words at a time.


def build(
    kind: GoalKind, large: bool, threads: int, advance: Callable[[float], None]
) -> dict[str, Array]:
    """All the arrays that a search needs. `advance` is told of each fraction that gets done."""
    fast(kernels.spread)
    patterns = _patterns(kind, large)
    sizes = sorted({len(pattern) for pattern in patterns})
    layouts, counts = indexing.layout_table(kind.rows, kind.columns, sizes)
    moves = {
        size: indexing.moves_between(kind.rows, kind.columns, size, layouts, counts[size])
        for size in sizes
    }
    shifts = {size: indexing.shift_table(size) for size in sizes}
    words = {p: counts[len(p)] * indexing.words_for(len(p)) for p in patterns}
    starts = dict(zip(patterns, accumulate(words.values(), initial=0), strict=False))
    table = np.zeros(sum(words.values()), np.int64)
    entries = sum(counts[len(p)] * factorial(len(p)) for p in patterns)

    def fill(pattern: Pattern) -> None:
        size = len(pattern)
        part = table[starts[pattern] :][: words[pattern]].reshape(counts[size], -1)
        goal = int(layouts[sum(1 << cell for cell in pattern), kind.home])
        for found in _levels(part, goal, moves[size], shifts[size], threads):
            advance(found / entries)

    for pattern in patterns:
        if words[pattern] > WHOLE:
            fill(pattern)
    # The other loops are compiled meanwhile. That needs the GIL, which the fills do without.
    jobs: list[Callable[[], None]] = [_compile_the_search]
    jobs += [partial(fill, pattern) for pattern in patterns if words[pattern] <= WHOLE]
    thread_map(jobs, min(threads, 4) + 1)

    shift_starts = accumulate((rows.size for rows in shifts.values()), initial=0)
    return {
        "table": table.view(np.uint8),
        "layouts": layouts.reshape(-1),
        "shifts": np.concatenate([rows.reshape(-1) for rows in shifts.values()]),
        "automaton": np.array(pruning.automaton(kind.rows, kind.columns, 8 + 4 * large), np.int32),
        "guide": _guide(kind, large, starts, dict(zip(sizes, shift_starts, strict=False))),
    }


def costs(kind: GoalKind, large: bool) -> tuple[int, int, float]:
    """Roughly what the tables take: bytes on disk, bytes of memory to build, and seconds."""
    sizes = [len(pattern) for pattern in _patterns(kind, large)]
    layouts, counts = indexing.layout_table(kind.rows, kind.columns, sorted(set(sizes)))
    tables = [8 * counts[size] * indexing.words_for(size) for size in sizes]
    shifts = sum(2 * size * size * factorial(size) for size in set(sizes))
    disk = sum(tables) + layouts.nbytes + shifts
    python_and_numba, compiling, bytes_a_second = 250_000_000, 3, 15e6
    memory = disk + 2 * (max(tables) if large else sum(tables)) + python_and_numba
    return disk, memory, compiling + disk / bytes_a_second


def _patterns(kind: GoalKind, large: bool) -> list[Pattern]:
    """The patterns of all partitions, largest first."""
    patterns = {pattern for partition in partitions(kind, large) for pattern in partition}
    return sorted(patterns, key=lambda pattern: (-len(pattern), pattern))


def _levels(
    table: Array, goal: int, moves: Moves, shift_table: Array, threads: int
) -> Iterator[int]:
    """Fill one pattern's table, and yield how many entries each level has."""
    spread, sizes = fast(kernels.spread), (table.shape[1], shift_table.shape[1])
    front, seen = np.zeros(table.shape, np.int64), np.zeros(table.shape, np.int64)
    reached = np.full(len(table), -1, np.int64)
    front[goal, 0] = seen[goal, 0] = 1
    reached[goal] = 0
    chunks = table.size // CHUNK if table.size > WHOLE else 1
    cuts = [len(table) * chunk // chunks for chunk in range(chunks + 1)]

    def chunk(first: int, last: int, level: int) -> int:
        return spread(first, last, level, *sizes, *moves, shift_table, reached, front, seen, table)

    level, found = 0, 1
    while found:
        yield found
        level += 1
        found = sum(thread_map([partial(chunk, *cut, level) for cut in pairwise(cuts)], threads))


def _compile_the_search() -> None:
    fast(kernels.explore)
    fast(kernels.descend)


def _guide(
    kind: GoalKind, large: bool, starts: dict[Pattern, int], shifts: dict[int, int]
) -> Array:
    """For each tile and view, where to find all that belongs to the tile's pattern.

    A view is a partition, seen directly or in a mirror. Its estimate is the sum over its
    patterns, and a node's estimate is that of the better view.
    """
    views = [(split, mirror) for split in partitions(kind, large) for mirror in mirrors(kind)]
    guide = np.zeros((kind.cells, 2, 8), np.int64)
    for view, (split, mirror) in enumerate((views * 2)[:2]):
        guide[:, view, kernels.CELL] = mirror
        for column, pattern in enumerate(split, kernels.PATTERNS + 3 * view):
            size, tiles = len(pattern), [t for t in range(kind.cells) if mirror[t] in pattern]
            guide[tiles, view, kernels.COLUMN] = column
            guide[tiles, view, kernels.SIZE] = size
            guide[tiles, view, kernels.ORDERS] = factorial(size)
            guide[tiles, view, kernels.SHIFTS] = shifts[size]
            guide[tiles, view, kernels.BITS] = 64 * starts[pattern]
            guide[tiles, view, kernels.STRIDE] = 64 * indexing.words_for(size)
    return guide
