"""The three loops that are compiled. They work on plain arrays, and each call is short.

A pattern table holds one bit an entry. A move of one of the pattern's tiles changes its distance
by exactly 1, up or down, and the two results differ in the bit worth 2. So that bit is enough
to follow the distance from move to move (Clausecker and Reinefeld, 2019).
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from fifteen.solve.engine.compiler import compiled, count_ones, lowest_one
from fifteen.solve.engine.indexing import Array

# A node is a row of numbers. After these columns come, for each view of the board, its estimate
# and one number for each pattern: cells | order << 16 | distance << 32. The moves come last.
TILES, STATE, DEPTH, ESTIMATE, VIEWS = range(5)

# What `guide[view, tile]` says about the tile's pattern. CELL is what the view does to a cell.
COLUMN, TOTAL, SIZE, ORDERS, SHIFTS, BITS, STRIDE, CELL = range(8)

BATCH = 32

# Numba checks every signed index for being negative, which costs as much as the look-up.
index: Any = np.uint64


def spread(
    first: int,
    last: int,
    level: int,
    starts: Array,
    sources: Array,
    shifts: Array,
    shift_table: Array,
    reached: Array,
    front: Array,
    seen: Array,
    table: Array,
) -> int:
    """One level of a breadth-first search, for a range of layouts. Counts the entries found.

    Each layout has a row of bits, one for each order, so a sideways move handles 64 entries at
    a stroke. `reached` is the last level at which a layout had any. No move links two layouts
    of the same level, so the old front and the new one share an array.
    """
    words, found = index(front.shape[1]), 0
    for layout in range(index(first), index(last)):
        fed = False
        for move in range(index(starts[layout]), index(starts[layout + index(1)])):
            source, shift = index(sources[move]), index(shifts[move])
            if reached[source] != level - 1:
                continue
            if not fed:
                fed = True
                for word in range(words):
                    front[layout, word] = 0
            if shift == 0:
                for word in range(words):
                    front[layout, word] |= front[source, word]
                continue
            for word in range(words):
                bits = front[source, word]
                while bits:
                    order = shift_table[shift, index(64) * word + index(lowest_one(bits))]
                    front[layout, index(order >> 6)] |= 1 << (order & 63)
                    bits &= bits - 1
        if fed:
            before, kept = found, -(level >> 1 & 1)
            for word in range(words):
                new = front[layout, word] & ~seen[layout, word]
                front[layout, word] = new
                seen[layout, word] |= new
                table[layout, word] |= new & kept
                found += count_ones(new)
            if found > before:
                reached[layout] = level
    return found


def descend(
    cells: int,
    order: int,
    blank: int,
    goal: int,
    about: Array,
    steps: Array,
    layouts: Array,
    shift_table: Array,
    table: Array,
) -> int:
    """A pattern's distance from its `goal` (cells and layout), found by walking down to it.

    The distance is even or odd as the tiles' Manhattan distance is, which `blank` carries in
    its bit worth 16. With the table's bit, that tells which neighbours are nearer.
    """
    layout = layouts[16 * cells + (blank & 15)]
    entry = about[BITS] + layout * about[STRIDE] + order
    remainder = 2 * (table[entry >> 3] >> (entry & 7) & 1) + (blank >> 4)
    distance = step = 0
    while order or cells | layout << 16 != goal:
        free, cell = steps[step] >> 4, steps[step] & 15
        step = step + 1 if step + 1 < len(steps) else 0
        if cells >> cell & ~cells >> free & 1 and layouts[16 * cells + free] == layout:
            after = cells ^ (1 << cell | 1 << free)
            i, j = count_ones(cells & (1 << cell) - 1), count_ones(after & (1 << free) - 1)
            shifted = shift_table[about[SHIFTS] + (i * about[SIZE] + j) * about[ORDERS] + order]
            entry = about[BITS] + layouts[16 * after + cell] * about[STRIDE] + shifted
            if table[entry >> 3] >> (entry & 7) & 1 == (remainder - distance - 1) >> 1 & 1:
                cells, order, layout = after, shifted, layouts[16 * after + cell]
                distance += 1
    return distance


def explore(
    stack: Array,
    top: int,
    budget: int,
    allowed: Array,
    work: Array,
    automaton: Array,
    guide: Array,
    layouts: Array,
    shift_table: Array,
    table: Array,
) -> tuple[int, int, int]:
    """Search depth first from the nodes on the stack, cutting where ESTIMATE > allowed[DEPTH].

    Stops when the stack is empty or nearly full, when the goal is on top, or after `budget`
    nodes. Returns the stack's height and the counts of nodes expanded and generated.

    Nodes are taken a batch at a time, and all their children's entries are worked out before
    any is read. The processor then waits for many reads at once, and not for each in turn.
    """
    views, width = index(guide.shape[0]), index(stack.shape[1])
    parents = index(len(stack) - BATCH)  # The batch is moved here, out of its children's way.
    path = guide[-1, 0, TOTAL] + 4
    expanded = generated = 0
    while top > 0 and generated < budget and top + 5 * BATCH < len(stack):
        taken = min(top, BATCH)
        top -= taken
        children = index(0)
        for place in range(index(taken)):
            parent = parents + place
            for column in range(width):
                stack[parent, column] = stack[index(top) + place, column]
            tiles, state = stack[parent, TILES], stack[parent, STATE]
            for move in range(index(4)):
                following = automaton[index(state >> 4), move]
                if following < 0:
                    continue
                tile = index(tiles >> 4 * (following & 15) & 15)
                work[children, 0] = following << 16 | np.int64(tile << 12 | move << 10 | place)
                for view in range(views):
                    cell = guide[view, index(following & 15), CELL]
                    blank = guide[view, index(state & 15), CELL]
                    pattern = stack[parent, index(guide[view, tile, COLUMN])]
                    cells = pattern & 0xFFFF ^ (1 << cell | 1 << blank)
                    i = count_ones(pattern & (1 << cell) - 1)
                    j = count_ones(cells & (1 << blank) - 1)
                    row = (i * guide[view, tile, SIZE] + j) * (i != j)
                    start = guide[view, tile, SHIFTS] + row * guide[view, tile, ORDERS]
                    order = shift_table[index(start + (pattern >> 16 & 0xFFFF))]
                    layout = layouts[index(16 * cells + cell)]
                    entry = guide[view, tile, BITS] + layout * guide[view, tile, STRIDE] + order
                    work[children, index(2) * view + index(2)] = entry
                    work[children, index(2) * view + index(3)] = (
                        pattern >> 32 << 32 | order << 16 | cells
                    )
                children += index(1)
        expanded += taken
        generated += np.int64(children)

        for view in range(views):
            at = index(2) * view + index(2)
            for child in range(children):
                entry = work[child, at]
                work[child, at] = table[index(entry >> 3)] >> (entry & 7)

        survivors = index(0)
        for child in range(children):
            parent, estimate = parents + index(work[child, 0] & 1023), 0
            for view in range(views):
                at = index(2) * view + index(2)
                pattern = work[child, at + index(1)]
                change = 1 - 2 * ((work[child, at] ^ (pattern >> 32) + 1 >> 1) & 1)
                total = stack[parent, index(guide[view, 0, TOTAL])] + change
                work[child, at], work[child, at + index(1)] = total, pattern + (change << 32)
                estimate = max(estimate, total)
            work[survivors, 1] = estimate << 16 | np.int64(child)
            survivors += index(estimate <= allowed[index(stack[parent, DEPTH] + 1)])

        for survivor in range(survivors):
            child, estimate = index(work[survivor, 1] & 0xFFFF), work[survivor, 1] >> 16
            note, node = work[child, 0], index(top)
            parent, tile = parents + index(note & 1023), note >> 12 & 15
            for column in range(width):
                stack[node, column] = stack[parent, column]
            depth = stack[parent, DEPTH]
            # The blank's own four bits are kept at 0.
            stack[node, TILES] ^= tile << 4 * (note >> 16 & 15) ^ tile << 4 * (
                stack[parent, STATE] & 15
            )
            stack[node, STATE], stack[node, DEPTH] = note >> 16, depth + 1
            stack[node, ESTIMATE] = estimate
            stack[node, index(path + (depth >> 5))] |= (note >> 10 & 3) << 2 * (depth & 31)
            for view in range(views):
                at = index(2) * view + index(2)
                stack[node, index(guide[view, 0, TOTAL])] = work[child, at]
                stack[node, index(guide[view, index(tile), COLUMN])] = work[child, at + index(1)]
            top += 1
            if estimate == 0:
                return top, expanded, generated
    return top, expanded, generated


_ROW, _GRID = "i8[::1]", "i8[:, ::1]"
_TABLES = "u2[::1], u2[::1], u1[::1]"
_SIGNATURES: dict[Callable[..., Any], str] = {
    spread: f"(i8, i8, i8, {_ROW}, {_ROW}, {_ROW}, u2[:, ::1], {_ROW}, {_GRID}, {_GRID}, {_GRID})",
    descend: f"(i8, i8, i8, i8, {_ROW}, {_ROW}, {_TABLES})",
    explore: f"({_GRID}, i8, i8, {_ROW}, {_GRID}, i4[:, ::1], i8[:, :, ::1], {_TABLES})",
}


def fast(kernel: Callable[..., Any]) -> Callable[..., Any]:
    """The compiled form of one of the three."""
    return compiled(kernel, _SIGNATURES[kernel])
