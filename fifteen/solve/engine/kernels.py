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

# Where things are in a node. The board is seen in two views. Each has up to two patterns, and may
# leave out a single tile, which counts with its Manhattan distance.
STATE = 0  # 16 * the pruning automaton's state + the blank's cell
DEPTH = 1
PAIRS = 2  # for each view, 32 bits a pattern: cells | order << 16
DISTANCES = 4  # for each view: first pattern's | second pattern's << 32 | estimate << TOTAL
PATH = 6  # two bits a move
TOTAL = 48
MAX_DEPTH = 32 * (NODE - PATH) - 1  # No board of 16 cells needs more than 140 moves.

# The working space of `explore`: a batch of parents, and then rows with a number for each child.
BATCH = 64
ROW = 4 * BATCH + 8
CHILD = BATCH * NODE  # its way | the parent's blank << 28 | the parent << 32 | its limit << TOTAL
KEPT = CHILD + ROW  # the children that are not cut
# The rest are two rows each, one for each view.
PAIR, DISTANCE, HALF, STEP, ORDER, LAYOUT, ENTRY, STRIDE, SCRATCH = range(
    KEPT + ROW, KEPT + 18 * ROW, 2 * ROW
)
MARGIN = 4 * BATCH * NODE  # what one batch can add to the stack

GATHER = 0x0102040810204080  # takes the lowest bits of a word's bytes to its highest byte


def spread(
    first: int, last: int, level: int, words: int, orders: int,
    starts: Words, sources: Words, shifts: Words, shift_table: Shorts,
    reached: Words, front: Words, seen: Words, table: Words,
    front_bytes: Bytes, marks: Bytes, eight_marks: Words,
) -> int:  # fmt: skip
    """One level of a breadth-first search, for a range of layouts. Counts the entries found.

    Each layout has a row of bits, one for each order, so a sideways move handles 64 entries at
    a stroke. `reached` is the last level at which a layout had any. No move links two layouts
    of the same level, so the old front and the new one share an array. What is left in a row
    from two levels ago does no harm, as it has been seen.

    A move up or down goes entry by entry. It sets `marks`, a byte for each order, which is quicker
    than setting bits. `eight_marks` is the same memory, as `front_bytes` is that of `front`.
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
                    marks[shift_table[shift + 64 * word + lowest_one(bits)]] = 1
                    bits &= bits - 1
        if fed:
            for byte in range(8 * words):
                front_bytes[8 * row + byte] |= eight_marks[byte] * GATHER >> 56 & 255
                eight_marks[byte] = 0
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
    cells: int, order: int, blank: int, odd: int, goal: int, orders: int, step_count: int,
    steps: Words, layouts: Shorts, shift_table: Shorts, table: Bytes,
) -> int:  # fmt: skip
    """A pattern's distance from its `goal` (cells | layout << 16), found by walking down to it.

    The distance is `odd` if the tiles' Manhattan distance is. With the table's bit that gives
    its remainder on division by 4, which tells which neighbours are nearer.
    """
    layout, stride = layouts[16 * cells + blank], orders + 63 & -64
    entry = layout * stride + order
    remainder = 2 * (table[entry >> 3] >> (entry & 7) & 1) + odd
    distance = step = 0
    while order or cells | layout << 16 != goal:
        free, cell = steps[step] >> 4, steps[step] & 15
        step = step + 1 if step + 1 < step_count else 0
        if cells >> cell & ~cells >> free & 1 and layouts[16 * cells + free] == layout:
            after = cells ^ (1 << cell | 1 << free)
            i, j = count_ones(cells & (1 << cell) - 1), count_ones(after & (1 << free) - 1)
            shifted = shift_table[(i * count_ones(cells) + j) * orders + order]
            entry = layouts[16 * after + cell] * stride + shifted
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
    guide: 9 numbers a view. Each pattern has four: how it turns the board (four bits a cell), how
        many orders it has, and where its shifts and its bits begin. The last is the single tile's
        distance from each cell (four bits each).
    layouts: at 16 * a pattern's cells + the blank's cell, its layout. See `indexing`.
    shift_table: a pattern's order, after its i-th tile has become its j-th.
    table: one bit an entry. Each layout has whole words, with a bit for each order.

    Nodes are taken a batch at a time, and each step is done for all their children before the
    next. The processor then waits for many look-ups at once. The loops between the look-ups touch
    only rows at fixed places, which lets the compiler do up to eight children in one instruction.
    Masks stand in for branches, which would halve the speed on a processor that cannot do that.
    """
    while 0 < top < room and counts[1] < budget:
        taken = top if top < BATCH * NODE else BATCH * NODE
        top -= taken
        parent = children = 0
        while parent < taken:
            copy_node(scratch, parent, stack, top + parent)
            state, limit = scratch[parent + STATE], allowed[scratch[parent + DEPTH] + 1]
            shared = (state & 15) << 28 | parent << 32 | limit << TOTAL
            for number in range(4):
                way = automaton[(state >> 4 << 3) + number]
                scratch[CHILD + children] = shared | way
                children += way >= 0
            parent += NODE
        counts[0] += taken // NODE
        counts[1] += children
        padded = children + 7 & -8
        for k in range(8):
            scratch[CHILD + children + k] = scratch[CHILD]
        for k in range(padded):
            parent = scratch[CHILD + k] >> 32 & 0xFFFF
            for view in range(2):
                scratch[PAIR + view * ROW + k] = scratch[parent + PAIRS + view]
                scratch[DISTANCE + view * ROW + k] = scratch[parent + DISTANCES + view]

        # Move the tile in its pattern, and ask for the table's entry.
        for view in range(2):
            at = 9 * view
            first = guide[at], guide[at + 1], guide[at + 2], guide[at + 3]
            second = guide[at + 4], guide[at + 5], guide[at + 6], guide[at + 7]
            single = guide[at + 8]
            for k in range(padded):
                at, child = view * ROW + k, scratch[CHILD + k]
                pair, distances = scratch[PAIR + at], scratch[DISTANCE + at]
                source, target = child & 60, child >> 26 & 60  # 4 * the tile's old and new cell
                other = -(pair >> 32 >> (second[0] >> source & 15) & 1)  # a mask: is it the second?
                half = 32 & other
                turn = first[0] & ~other | second[0] & other
                orders = first[1] & ~other | second[1] & other
                shifts = first[2] & ~other | second[2] & other
                start = first[3] & ~other | second[3] & other
                pattern, cell, blank = pair >> half, turn >> source & 15, turn >> target & 15
                cells = pattern & 0xFFFF ^ 1 << cell ^ 1 << blank
                i = count_ones(pattern & (1 << cell) - 1)
                j = count_ones(cells & (1 << blank) - 1)
                shift = (i * count_ones(cells) + j) * (orders & 0xFFFF) & -(i != j)
                # A mask that is 0 for the single tile, so that its look-ups change nothing.
                inside = -(pattern >> cell & 1)
                alone = (single >> target & 15) - (single >> source & 15)
                step, sign = (
                    (1 << half | 1 << TOTAL) & inside,
                    ((distances >> half) + 1 >> 1 & 1) - 1,
                )
                scratch[PAIR + at] = pair ^ ((pattern ^ cells) & 0xFFFFFFFF & inside) << half
                scratch[DISTANCE + at] = distances + (alone << TOTAL & ~inside)
                scratch[HALF + at], scratch[STEP + at] = half, (step ^ sign) - sign
                scratch[ORDER + at] = shifts + shift + (pattern >> 16 & 0xFFFF) & inside
                scratch[LAYOUT + at] = 16 * cells + cell & inside
                scratch[ENTRY + at], scratch[STRIDE + at] = start, orders + 63 & -64
            for k in range(padded):
                at = view * ROW + k
                scratch[ORDER + at] = shift_table[scratch[ORDER + at]]
                scratch[LAYOUT + at] = layouts[scratch[LAYOUT + at]]
            for k in range(padded):
                at = view * ROW + k
                row = (scratch[LAYOUT + at] & 0xFFFF) * (scratch[STRIDE + at] & 0xFFFF)
                scratch[ENTRY + at] = scratch[ENTRY + at] + row + scratch[ORDER + at] >> 3
            for k in range(padded):
                prefetch(table, scratch[ENTRY + view * ROW + k])

        # The entry's bit tells whether the distance takes its step, or the opposite one.
        for view in range(2):
            for k in range(padded):
                scratch[ENTRY + view * ROW + k] = table[scratch[ENTRY + view * ROW + k]]
            for k in range(padded):
                at = view * ROW + k
                order, step = scratch[ORDER + at], scratch[STEP + at]
                sign = (scratch[ENTRY + at] >> (order & 7) & 1) - 1
                scratch[PAIR + at] |= order << 16 << scratch[HALF + at]
                scratch[DISTANCE + at] += (step ^ sign) - sign
                scratch[STEP + at] = scratch[DISTANCE + at] >> TOTAL <= scratch[CHILD + k] >> TOTAL

        kept = 0
        for k in range(children):
            scratch[KEPT + kept] = k
            kept += scratch[STEP + k] & scratch[STEP + ROW + k]
        for number in range(kept):
            k = scratch[KEPT + number]
            way, parent = scratch[CHILD + k] & 0xFFFFFFF, scratch[CHILD + k] >> 32 & 0xFFFF
            prefetch(automaton, way >> 6 << 3)
            copy_node(stack, top, scratch, parent)
            depth = scratch[parent + DEPTH]
            stack[top + STATE], stack[top + DEPTH] = way >> 2, depth + 1
            word = PATH + (depth >> 5)
            stack[top + word] = scratch[parent + word] | (way & 3) << 2 * (depth & 31)
            for view in range(2):
                stack[top + PAIRS + view] = scratch[PAIR + view * ROW + k]
                stack[top + DISTANCES + view] = scratch[DISTANCE + view * ROW + k]
            top += NODE
            if scratch[DISTANCE + k] == 0:
                return top
    return top
