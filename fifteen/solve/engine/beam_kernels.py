"""The steps that take a beam from one level to the next: as compiled loops, and in NumPy.

The NumPy steps take the same arguments as the loops, and stand in for them until they are
compiled, or for good where there is no Numba. Neither knows what makes a position good: that is
all in the tables of `beam_score.py` and `beam_net.py`. The loops keep to the rules of `kernels.py`.

A level is three arrays, with for each position:

boards: `stride` bytes, a multiple of BLOCK. Each cell has the home cell of its tile.
states: score << 32 | Manhattan distance << 16 | 8 * the blank's cell + the last move.
keys: a hash of the board.

A move is its place in MOVES, so ``move >> 1`` is its axis: 0 for up and down. A child is named
by its *origin*, 4 * its parent's place in the level + the move.
"""

from functools import partial

import numpy as np

from fifteen.solve.engine.instructions import (
    BLOCK,
    Bytes,
    Ints,
    SignedShorts,
    Words,
    copy_block,
    prefetch,
)

NO_MOVE = 4  # the last move of the first position
AROUND = 10  # cells that touch the two cells of a move, at a side or a corner

# `steps` has STEP numbers for each cell of the blank and move: the cell that the tile comes from;
# the first cell, the cell after the last, and the spacing of the line that the tile leaves, and
# the first cell of the line that it enters; and the cells around.
SOURCE, LINE_START, LINE_END, LINE_SPACING, NEW_LINE_START, FIRST_AROUND = range(6)
STEP = 16

SLOTS, UNITS = 9, 32  # of the network: the cells of a patch, and the length of a vector
TILE = (SLOTS + 1) * UNITS  # numbers in `vectors` for a patch and tile
# `touched` has four numbers for each patch that a move changes, and then -1: the patch's first
# cell; and where the vectors start for its first slot, the blank's, and the moving tile's.
TOUCHED = 4 * 13

TIE_BITS = 10  # A rank ends in this many bits of the child's place, so that few are equal.
LOOK_AHEAD = 16  # children whose slots in `seen` are being fetched


def score_children(
    count: int, farthest: int, cells: int, stride: int,
    boards: Bytes, states: Words, keys: Words, pull: Words,
    legal: Bytes, steps: Ints, singles: Words, hashes: Words, pairs: SignedShorts,
    lines: Ints, conflicts: SignedShorts,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
) -> int:  # fmt: skip
    """Score the children of a level of `count` positions, and return how many there are.

    Those whose Manhattan distance is above `farthest` are left out. If one is the goal, all the
    others are.

    pull: for each cell of the blank, what is added to the score to give the rank.
    legal, steps, singles, hashes, pairs, lines, conflicts: see `beam_score.ScoreTables`.
    origins, child_states, child_keys, ranks: get the children. They need 3 * count + 2 places.
    """
    made = 0
    for parent in range(count):
        way = 4 * (states[parent] & 0xFFFF)
        for move in range(4):
            origins[made] = 4 * parent + move
            made += legal[way + move]

    kept = 0
    for child in range(made):
        origin = origins[child]
        parent, move = origin >> 2, origin & 3
        board, blank = parent * stride, (states[parent] & 0xFFFF) >> 3
        step = (4 * blank + move) * STEP
        source = steps[step + SOURCE]
        tile = boards[board + source]

        change, row = 0, (move * cells + tile) * AROUND * cells
        for slot in range(AROUND):
            change += pairs[row + slot * cells + boards[board + steps[step + FIRST_AROUND + slot]]]

        axis = (move >> 1) * cells
        home, cell = lines[axis + tile], steps[step + LINE_START]
        enters = home == steps[step + NEW_LINE_START]
        if enters | (home == cell):  # Only in its home line does a tile have conflicts.
            found, shift = 0, home - cell
            while cell < steps[step + LINE_END]:
                row = (2 * (axis + tile) + (cell > source)) * cells
                found += conflicts[row + boards[board + cell + shift]]
                cell += steps[step + LINE_SPACING]
            change += found if enters else -found

        old, new = tile * cells + source, tile * cells + blank
        state = (states[parent] & ~0xFFFF) + singles[new] - singles[old] + (change << 32)
        distance = state >> 16 & 0xFFFF
        if distance == 0:
            kept = 0
        origins[kept] = origin
        child_states[kept] = state + 8 * source + move
        child_keys[kept] = keys[parent] ^ hashes[old] ^ hashes[new]
        ranks[kept] = (state >> 32) + pull[source] << TIE_BITS | kept & (1 << TIE_BITS) - 1
        kept += distance <= farthest
        if distance == 0:
            break
    return kept


def correct_children(
    count: int, cut: int, columns: int, stride: int, boards: Bytes, states: Words,
    touched: Ints, vectors: SignedShorts, signs: SignedShorts,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
) -> int:  # fmt: skip
    """Keep the children that rank below `cut`, and add the network's part to their scores.

    Returns how many are kept.

    touched, vectors, signs: see `beam_net.NetTables`.
    origins, child_states, child_keys, ranks: `count` children, as `score_children` left them.
    """
    kept = 0
    for child in range(count):
        origins[kept], child_states[kept] = origins[child], child_states[child]
        child_keys[kept], ranks[kept] = child_keys[child], ranks[child]
        kept += ranks[child] < cut

    short, zero = np.int16, np.int16(0)  # In 16 bits throughout, the units are done side by side.
    for child in range(kept):
        parent, move = origins[child] >> 2, origins[child] & 3
        board, blank = parent * stride, (states[parent] & 0xFFFF) >> 3
        tile = TILE * boards[board + ((child_states[child] & 0xFFFF) >> 3)]
        gap, at = TILE * boards[board + blank], (4 * blank + move) * TOUCHED
        change = np.int64(0)
        while touched[at] >= 0:
            corner, first = board + touched[at], touched[at + 1]
            new, old, total = touched[at + 2], touched[at + 3], zero
            for unit in range(UNITS):
                before = zero
                for place in range(SLOTS):
                    there = boards[corner + place // 3 * columns + place % 3]
                    before = short(before + vectors[first + TILE * there + UNITS * place + unit])
                comes = short(vectors[new + tile + unit] - vectors[new + gap + unit])
                goes = short(vectors[old + tile + unit] - vectors[old + gap + unit])
                after = short(before + short(comes - goes))
                rise = short(
                    (after if after > zero else zero) - (before if before > zero else zero)
                )
                total = short(total + short(signs[unit] * rise))
            change, at = change + total, at + 4
        child_states[child] += change << 32
        ranks[child] += change << TIE_BITS
    return kept


def make_level(
    count: int, cut: int, stride: int, seen_mask: int, seen: Ints, boards: Bytes, states: Words,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
    new_origins: Ints, new_boards: Bytes, new_states: Words, new_keys: Words,
) -> int:  # fmt: skip
    """Make a level of the children that rank below `cut`, less those met lately. Returns its size.

    seen: a hash table of `seen_mask` + 1 slots. A key's low bits choose the slot, and its high
        half is stored there in place of any other.
    boards, states: of the parents.
    origins, child_states, child_keys, ranks: `count` children, as `score_children` left them.
        The ranks are written over, with the places of the children that are chosen.
    new_origins, new_boards, new_states, new_keys: get the level. They need a place for each
        child that is chosen.
    """
    chosen = 0
    for child in range(count):
        rank = ranks[child]
        ranks[chosen] = child
        chosen += rank < cut

    size = 0
    for place in range(chosen):
        if place + LOOK_AHEAD < chosen:
            prefetch(seen, child_keys[ranks[place + LOOK_AHEAD]] & seen_mask)
        child = ranks[place]
        key, state, parent = child_keys[child], child_states[child], origins[child] >> 2
        old, new, byte = parent * stride, size * stride, 0
        while byte < stride:
            copy_block(new_boards, new + byte, boards, old + byte)
            byte += BLOCK
        blank, source = (states[parent] & 0xFFFF) >> 3, (state & 0xFFFF) >> 3
        new_boards[new + blank] = boards[old + source]
        new_boards[new + source] = boards[old + blank]
        new_origins[size], new_states[size], new_keys[size] = origins[child], state, key
        size += seen[key & seen_mask] != key >> 32  # A twin is written over by the next child.
        seen[key & seen_mask] = key >> 32
    return size


def score_children_in_numpy(
    count: int, farthest: int, cells: int, stride: int,
    boards: Bytes, states: Words, keys: Words, pull: Words,
    legal: Bytes, steps: Ints, singles: Words, hashes: Words, pairs: SignedShorts,
    lines: Ints, conflicts: SignedShorts,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
) -> int:  # fmt: skip
    """What `score_children` does."""
    origin = np.flatnonzero(legal.reshape(-1, 4).take(states[:count] & 0xFFFF, axis=0))
    parent, move = origin >> 2, origin & 3
    state, board = states.take(parent), parent * stride
    blank = (state & 0xFFFF) >> 3
    step = steps.reshape(-1, STEP).take(4 * blank + move, axis=0).T
    source = step[SOURCE]
    tile = boards.take(board + source).astype(np.int64)

    rows = (move * cells + tile) * AROUND * cells + cells * np.arange(AROUND)[:, None]
    around = boards.take(board + step[FIRST_AROUND:][:AROUND])
    change = pairs.take(rows + around).sum(axis=0, dtype=np.int64)

    line = (move >> 1) * cells + tile
    home = lines.take(line)
    enters = (home == step[NEW_LINE_START]).view(np.int8) - (home == step[LINE_START]).view(np.int8)
    for axis in range(2):
        if len(some := np.flatnonzero((enters != 0) & (move >> 1 == axis))):
            start, end, spacing = step[LINE_START : LINE_SPACING + 1, some[0]]
            along = np.arange(0, end - start, spacing)[:, None]
            others = boards.take(board.take(some) + home.take(some) + along)
            rows = (2 * line.take(some) + (step[LINE_START, some] + along > source[some])) * cells
            change[some] += conflicts.take(rows + others).sum(axis=0) * enters.take(some)

    old, new = tile * cells + source, tile * cells + blank
    state = (state & ~0xFFFF) + singles.take(new) - singles.take(old) + (change << 32)
    distance = state >> 16 & 0xFFFF
    kept = np.flatnonzero(distance <= (farthest if distance.all() else min(0, farthest)))
    size = len(kept)
    origins[:size] = origin.take(kept)
    child_states[:size] = (state + 8 * source + move).take(kept)
    child_keys[:size] = (keys.take(parent) ^ hashes.take(old) ^ hashes.take(new)).take(kept)
    ties = np.arange(size) & (1 << TIE_BITS) - 1
    ranks[:size] = ((state >> 32) + pull.take(source)).take(kept) << TIE_BITS | ties
    return size


def correct_children_in_numpy(
    count: int, cut: int, columns: int, stride: int, boards: Bytes, states: Words,
    touched: Ints, vectors: SignedShorts, signs: SignedShorts,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
) -> int:  # fmt: skip
    """What `correct_children` does."""
    kept = np.flatnonzero(ranks[:count] < cut)
    size = len(kept)
    for array in origins, child_states, child_keys, ranks:
        array[:size] = array.take(kept)

    parent = origins[:size] >> 2
    board, blank = parent * stride, (states.take(parent) & 0xFFFF) >> 3
    tiles = boards.take([board + ((child_states[:size] & 0xFFFF) >> 3), board + blank])
    patches = touched.reshape(-1, TOUCHED).take(4 * blank + (origins[:size] & 3), axis=0)
    real = np.flatnonzero(patches[:, ::4] >= 0)
    child, patches = real // (TOUCHED // 4), patches.reshape(-1, 4).take(real, axis=0).T
    first, new, old = patches[1:] // UNITS
    tile, gap = tiles.take(child, axis=1) * np.int32(SLOTS + 1)

    slots, vector = np.arange(SLOTS)[:, None], partial(vectors.reshape(-1, UNITS).take, axis=0)
    there = boards.take(board.take(child) + patches[0] + (slots // 3 * columns + slots % 3))
    before = sum(map(vector, there.astype(np.intp) * (SLOTS + 1) + slots + first))
    after = before + vector(new + tile) - vector(new + gap) + vector(old + gap) - vector(old + tile)
    rises = np.einsum("pu,u->p", after * (after > 0) - before * (before > 0), signs)
    change = np.bincount(child, rises, size).astype(np.int64)
    child_states[:size] += change << 32
    ranks[:size] += change << TIE_BITS
    return size


def make_level_in_numpy(
    count: int, cut: int, stride: int, seen_mask: int, seen: Ints, boards: Bytes, states: Words,
    origins: Ints, child_states: Words, child_keys: Words, ranks: Ints,
    new_origins: Ints, new_boards: Bytes, new_states: Words, new_keys: Words,
) -> int:  # fmt: skip
    """What `make_level` does, but that it may keep another of two twins."""
    chosen = np.flatnonzero(ranks[:count] < cut)
    key, places = child_keys.take(chosen), np.arange(len(chosen))
    slots = key & seen_mask
    fresh = seen.take(slots) != key >> 32
    seen[slots] = places  # Of the children that share a slot, one is left standing in it.
    winners = seen.take(slots)
    seen[slots] = key >> 32
    child = chosen[fresh & ((winners == places) | (key.take(winners) != key))]

    size, origin, state = len(child), origins.take(child), child_states.take(child)
    level = new_boards[: size * stride]
    level[:] = boards.reshape(-1, stride).take(origin >> 2, axis=0).reshape(-1)
    starts = np.arange(0, size * stride, stride)
    blank = starts + ((states.take(origin >> 2) & 0xFFFF) >> 3)
    source = starts + ((state & 0xFFFF) >> 3)
    level[blank], level[source] = level.take(source), level.take(blank)
    new_origins[:size], new_states[:size], new_keys[:size] = origin, state, child_keys.take(child)
    return size
