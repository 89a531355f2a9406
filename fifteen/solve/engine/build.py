"""Builds the pattern tables of one kind of goal, by breadth-first search from the goal."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, pairwise
from math import factorial
from typing import TypeVar

import numpy as np

from fifteen.solve.engine import indexing, kernels, pruning, tables
from fifteen.solve.engine.indexing import Array, Moves
from fifteen.solve.engine.machine_code import fast
from fifteen.solve.engine.symmetry import (
    GoalKind,
    Partition,
    Pattern,
    extra_patterns,
    mirrors,
    partitions,
)
from fifteen.solve.engine.threads import thread_map

WHOLE = 1 << 22  # A table of up to this many words gets one thread. A larger one gets them all,
CHUNK = 1 << 19  # and each takes this many words at a time.
PRUNING, DEEP_PRUNING = 8, 12  # the moves in the longest duplicates that an automaton knows

Key = TypeVar("Key")
Advance = Callable[[float], None]  # is told of each fraction of the work that gets done


def build(kind: GoalKind, large: bool, threads: int, advance: Advance) -> dict[str, Array]:
    """All the arrays that a search needs."""
    fast(kernels.spread)
    plan = _Plan(kind, partitions(kind, large))
    # The other loops are compiled meanwhile. That needs the GIL, which the fills do without.
    table = plan.fill(threads, advance, meanwhile=_compile_the_search)
    return {
        "table": table,
        "layouts": plan.layouts.reshape(-1),
        "shifts": np.concatenate([rows.reshape(-1) for rows in plan.shifts.values()]),
        "automaton": _automaton(kind, DEEP_PRUNING if large else PRUNING),
        "guide": plan.guide(),
    }


def build_extra(kind: GoalKind, threads: int, advance: Advance) -> dict[str, Array]:
    """What hard boards get on top: more patterns, and an automaton that prunes more."""
    plan = _Plan(kind, extra_patterns(kind))
    arrays = {"guide": plan.guide()}
    arrays["table"] = plan.fill(
        threads, advance, lambda: arrays.update(automaton=_automaton(kind, DEEP_PRUNING))
    )
    return arrays


def costs(kind: GoalKind, large: bool) -> tuple[int, int, float]:
    """Roughly what the tables take: bytes on disk, bytes of memory to build, and seconds."""
    plan = _Plan(kind, partitions(kind, large) + ([] if large else extra_patterns(kind)))
    sizes = [8 * words for words in plan.words.values()]
    disk = sum(sizes) + plan.layouts.nbytes + sum(rows.nbytes for rows in plan.shifts.values())
    python_and_numba, compiling, bytes_a_second = 250_000_000, 3, 15e6 if large else 30e6
    memory = disk + 2 * (max(sizes) if large else sum(sizes)) + python_and_numba
    return disk, memory, compiling + disk / bytes_a_second


class _Plan:
    """Where the entries of some partitions' patterns lie in one table, the largest first."""

    def __init__(self, kind: GoalKind, splits: list[Partition]) -> None:
        self.kind, self._splits = kind, splits
        patterns = sorted({p for split in splits for p in split}, key=lambda p: (-len(p), p))
        sizes = sorted({len(pattern) for pattern in patterns})
        self.layouts, self._counts = indexing.layout_table(kind.rows, kind.columns, sizes)
        self.shifts = {size: indexing.shift_table(size) for size in sizes}
        self.words = {p: self._counts[len(p)] * indexing.words_for(len(p)) for p in patterns}

    def fill(self, threads: int, advance: Advance, meanwhile: Callable[[], None]) -> Array:
        """The table, as bytes. One more job runs beside."""
        (rows, columns, home), counts, words = self.kind, self._counts, self.words
        moves = {
            size: indexing.moves_between(rows, columns, size, self.layouts, counts[size])
            for size in counts
        }
        starts, table = _starts(words), np.zeros(sum(words.values()), np.int64)
        entries = sum(counts[len(p)] * factorial(len(p)) for p in words)

        def fill_one(pattern: Pattern) -> None:
            size = len(pattern)
            part = table[starts[pattern] :][: words[pattern]].reshape(counts[size], -1)
            goal = int(self.layouts[sum(1 << cell for cell in pattern), home])
            for found in _levels(part, goal, moves[size], self.shifts[size], threads):
                advance(found / entries)

        for pattern in words:
            if words[pattern] > WHOLE:
                fill_one(pattern)
        jobs = [meanwhile]
        jobs += [partial(fill_one, pattern) for pattern in words if words[pattern] <= WHOLE]
        thread_map(jobs, min(threads, 4) + 1)
        return table.view(np.uint8)

    def guide(self) -> Array:
        """For each tile and view, where to find all that belongs to the tile's pattern.

        A view is a partition, seen directly or in a mirror. Its estimate is the sum over its
        patterns, and a node's estimate is that of the better view.
        """
        cells, starts = self.kind.cells, _starts(self.words)
        shifts = _starts({size: rows.size for size, rows in self.shifts.items()})
        views = [(split, mirror) for mirror in mirrors(self.kind) for split in self._splits]
        guide = np.zeros((cells, 2, 8), np.int64)
        for view, (split, mirror) in enumerate((views * 2)[:2]):
            guide[:, view, tables.CELL] = mirror
            for number, pattern in enumerate(split, tables.FIRST_PATTERN + 3 * view):
                size, tiles = len(pattern), [t for t in range(cells) if mirror[t] in pattern]
                guide[tiles, view, tables.PATTERN] = number
                guide[tiles, view, tables.SIZE] = size
                guide[tiles, view, tables.ORDERS] = factorial(size)
                guide[tiles, view, tables.SHIFTS] = shifts[size]
                guide[tiles, view, tables.BITS] = 64 * starts[pattern]
                guide[tiles, view, tables.STRIDE] = 64 * indexing.words_for(size)
        return guide


def _starts(lengths: dict[Key, int]) -> dict[Key, int]:
    """Where each begins, if things of these lengths are laid end to end."""
    return dict(zip(lengths, accumulate(lengths.values(), initial=0), strict=False))


def _automaton(kind: GoalKind, depth: int) -> Array:
    return np.array(pruning.automaton(kind.rows, kind.columns, depth), np.int32)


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
        marks = np.zeros(64 * table.shape[1], np.uint8)
        arrays = reached, front, seen, table, front.view(np.uint8), marks, marks.view(np.int64)
        return spread(first, last, level, *sizes, *moves, shift_table, *arrays)

    level, found = 0, 1
    while found:
        yield found
        level += 1
        found = sum(thread_map([partial(chunk, *cut, level) for cut in pairwise(cuts)], threads))


def _compile_the_search() -> None:
    fast(kernels.explore)
    fast(kernels.descend)
