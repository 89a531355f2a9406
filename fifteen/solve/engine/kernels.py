"""The compiled loops for pattern tables. They see flat arrays without bounds; each call is short.

A pattern table holds one bit an entry. A move of one of the pattern's tiles changes its distance
by exactly 1, up or down, and the two results differ in the bit worth 2. So that bit is enough
to follow the distance from move to move (Clausecker and Reinefeld, 2019).

Nothing here may be able to raise an exception, not even min, max or a range with a step: the code
would then need Python, and could not be cached.
"""

from fifteen.solve.engine.instructions import (
    NODE,
    Bytes,
    Ints,
    Shorts,
    Words,
    copy_node,
    count_ones,
    lowest_one,
    prefetch,
)

# Where things are in a node. The board is seen in two views, each with up to three patterns.
TILES = 0  # four bits a cell; the blank's are 0
STATE = 1  # 16 * the pruning automaton's state + the blank's cell
DEPTH = 2
ESTIMATES = 3  # one for each view: the sum of its patterns' distances
PATTERNS = 5  # for each: cells | order << 16 | distance << 32
PATH = 11  # two bits a move
MAX_DEPTH = 32 * (NODE - PATH) - 1  # No board of 16 cells needs more than 140 moves.

# The guide has eight numbers for each tile and view: where its pattern is in a node, how many
# tiles and orders that has, where its shifts and its bits begin, and the bits for each layout.
# The last number is about the cell of that number instead: where the view puts it.
COLUMN, SIZE, ORDERS, SHIFTS, BITS, STRIDE, CELL = range(7)

ENTRY, PATTERN, PARENT, WAY, TILE = 0, 2, 4, 5, 6  # of a child in `explore`
BATCH = 32
SCRATCH = BATCH * NODE + 4 * BATCH * 8  # numbers of working space
MARGIN = 4 * BATCH * NODE  # what one batch can add to the stack


def spread(
    first: int, last: int, level: int, words: int, orders: int,
    starts: Words, sources: Words, shifts: Words, shift_table: Shorts,
    reached: Words, front: Words, seen: Words, table: Words,
) -> int:  # fmt: skip
    """One level of a breadth-first search, for a range of layouts. Counts the entries found.

    Each layout has a row of bits, one for each order, so a sideways move handles 64 entries at
    a stroke. `reached` is the last level at which a layout had any. No move links two layouts
    of the same level, so the old front and the new one share an array. What is left in a row
    from two levels ago does no harm, as it has been seen.
    """
    found = 0
    for layout in range(first, last):
        row, fed = layout * words, False
        for move in range(starts[layout], starts[layout + 1]):
            if reached[sources[move]] != level - 1:
                continue
            source, shift, fed = sources[move] * words, shifts[move] * orders, True
            if shift == 0:
                for word in range(words):
                    front[row + word] |= front[source + word]
                continue
            for word in range(words):
                bits = front[source + word]
                while bits:
                    order = shift_table[shift + 64 * word + lowest_one(bits)]
                    front[row + (order >> 6)] |= 1 << (order & 63)
                    bits &= bits - 1
        if fed:
            before, kept = found, -(level >> 1 & 1)
            for word in range(row, row + words):
                new = front[word] & ~seen[word]
                front[word] = new
                seen[word] |= new
                table[word] |= new & kept
                found += count_ones(new)
            if found > before:
                reached[layout] = level
    return found


def descend(
    cells: int, order: int, blank: int, odd: int, goal: int, step_count: int,
    steps: Words, about: Words, layouts: Shorts, shift_table: Shorts, table: Bytes,
) -> int:  # fmt: skip
    """A pattern's distance from its `goal` (cells | layout << 16), found by walking down to it.

    The distance is `odd` if the tiles' Manhattan distance is. With the table's bit that gives
    its remainder on division by 4, which tells which neighbours are nearer.
    """
    layout = layouts[16 * cells + blank]
    entry = about[BITS] + layout * about[STRIDE] + order
    remainder = 2 * (table[entry >> 3] >> (entry & 7) & 1) + odd
    distance = step = 0
    while order or cells | layout << 16 != goal:
        free, cell = steps[step] >> 4, steps[step] & 15
        step = step + 1 if step + 1 < step_count else 0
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
    stack: Words, top: int, room: int, budget: int, allowed: Words, counts: Words, scratch: Words,
    automaton: Ints, guide: Words, layouts: Shorts, shift_table: Shorts, table: Bytes,
) -> int:  # fmt: skip
    """Search depth first from the nodes on the stack, cutting where an estimate > allowed[depth].

    Returns the new `top`: once the stack is empty or full, the goal on top, or the budget spent.

    stack, top: nodes of NODE numbers each, laid out as above, up to the index `top`.
    room, budget: stop once `top` reaches `room`, or `budget` nodes have been generated.
    counts: gets the nodes expanded and generated.
    automaton: 8 numbers a state; each way on is 4 * the next STATE + the move. See `pruning`.
    guide: 16 numbers a tile, 8 for each view, as above.
    layouts: at 16 * a pattern's cells + the blank's cell, its layout. See `indexing`.
    shift_table: a pattern's order, after its i-th tile has become its j-th.
    table: one bit an entry, at BITS + layout * STRIDE + order.
    scratch: the batch of parents, and from BATCH * NODE on 8 numbers for each child:
        ENTRY + view: first shift << 32 | the index in `layouts`, and then the table's entry;
        PATTERN + view: the moved pattern, with its old distance; then PARENT, WAY and TILE.

    Nodes are taken a batch at a time, and all their children's entries are asked for before any
    is read. The processor then waits for many at once, and not for each in turn.
    """
    while 0 < top < room and counts[1] < budget:
        taken = top if top < BATCH * NODE else BATCH * NODE
        top -= taken
        parent, child = 0, BATCH * NODE
        while parent < taken:
            copy_node(scratch, parent, stack, top + parent)
            tiles, state = scratch[parent + TILES], scratch[parent + STATE]
            way = state >> 4 << 3
            while automaton[way] >= 0:
                following = automaton[way]  # 4 * the next STATE + the move
                way += 1
                tile = tiles >> (following & 60) & 15
                for view in range(2):
                    about = 16 * tile + 8 * view
                    cell = guide[4 * (following & 60) + 8 * view + CELL]
                    blank = guide[16 * (state & 15) + 8 * view + CELL]
                    pattern = scratch[parent + guide[about + COLUMN]]
                    cells = pattern & 0xFFFF ^ 1 << cell ^ 1 << blank
                    i = count_ones(pattern & (1 << cell) - 1)
                    j = count_ones(cells & (1 << blank) - 1)
                    shift = (i * guide[about + SIZE] + j) * guide[about + ORDERS] * (i != j)
                    shift += guide[about + SHIFTS] + (pattern >> 16 & 0xFFFF)
                    prefetch(shift_table, shift)
                    prefetch(layouts, 16 * cells + cell)
                    scratch[child + ENTRY + view] = shift << 32 | 16 * cells + cell
                    scratch[child + PATTERN + view] = pattern >> 32 << 32 | cells
                scratch[child + PARENT] = parent
                scratch[child + WAY] = following
                scratch[child + TILE] = tile
                child += 8
            parent += NODE
        counts[0] += taken // NODE
        counts[1] += (child - BATCH * NODE) >> 3

        at = BATCH * NODE
        while at < child:
            for view in range(2):
                about, places = 16 * scratch[at + TILE] + 8 * view, scratch[at + ENTRY + view]
                order, layout = shift_table[places >> 32], layouts[places & 0xFFFFFFFF]
                entry = guide[about + BITS] + layout * guide[about + STRIDE] + order
                prefetch(table, entry >> 3)
                scratch[at + ENTRY + view] = entry
                scratch[at + PATTERN + view] |= order << 16
            at += 8

        # Each child is written on the stack, but stays there only if it is not cut.
        at = BATCH * NODE
        while at < child:
            parent, following, tile = scratch[at + PARENT], scratch[at + WAY], scratch[at + TILE]
            copy_node(stack, top, scratch, parent)
            fits, total = 1, 0
            limit = allowed[scratch[parent + DEPTH] + 1]
            for view in range(2):
                entry, pattern = scratch[at + ENTRY + view], scratch[at + PATTERN + view]
                bit = table[entry >> 3] >> (entry & 7)
                change = 1 - ((bit << 1 ^ (pattern >> 32) + 1) & 2)
                total = scratch[parent + ESTIMATES + view] + change
                stack[top + ESTIMATES + view] = total
                stack[top + guide[16 * tile + 8 * view + COLUMN]] = pattern + (change << 32)
                fits &= total <= limit
            depth, blank = scratch[parent + DEPTH], scratch[parent + STATE] & 15
            moved = tile << (following & 60) | tile << 4 * blank
            stack[top + TILES] = scratch[parent + TILES] ^ moved
            stack[top + STATE] = following >> 2
            stack[top + DEPTH] = depth + 1
            word = PATH + (depth >> 5)
            stack[top + word] = scratch[parent + word] | (following & 3) << 2 * (depth & 31)
            top += NODE * fits
            at += 8
            if total == 0 and fits:
                return top
    return top
