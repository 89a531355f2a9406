"""Pruning of duplicate paths, after Taylor and Korf (1993).

Many sequences of moves have the same effect: half way round a 2x2 block is the same to the
left as to the right. Of all sequences with one effect we keep the shortest, and of those the
first in the alphabet. A small automaton spots the others as they are typed.

No position is lost. Take the first of the shortest solutions: if it held a forbidden sequence,
putting the kept one in its place would give a solution that is shorter or earlier still. This
does not depend on the goal, on the estimates or on the order in which moves are tried.
"""

from collections import deque

from fifteen.puzzle.board import MOVES, neighbours

Path = tuple[int, ...]  # the cells that the blank visits

END = -1


def duplicates(rows: int, columns: int, depth: int) -> set[Path]:
    """The paths of up to `depth` moves that are not kept, though each part of them is."""
    steps = [list(moves.values()) for moves in neighbours(rows, columns)]
    solved = sum(cell << 4 * cell for cell in range(rows * columns))
    level: dict[Path, int] = {(cell,): solved for cell in range(rows * columns)}
    seen = [{solved} for _cell in level]
    forbidden = set()
    for _length in range(depth):
        longer = {}
        for path, tiles in level.items():
            start, blank, tail = path[0], path[-1], path[1:]
            for cell in steps[blank]:
                if (*tail, cell) not in level:
                    continue  # Its end is forbidden already.
                change = (tiles >> 4 * cell & 15) ^ start
                after = tiles ^ (change << 4 * cell) ^ (change << 4 * blank)
                if after in seen[start]:
                    forbidden.add((*path, cell))
                else:
                    seen[start].add(after)
                    longer[*path, cell] = after
        level = longer
    return forbidden


def automaton(rows: int, columns: int, depth: int) -> list[list[int]]:
    """For each state, a row of 8 that lists the ways on and is filled up with END.

    A way is ``64 * next state + 4 * the blank's new cell + the move's place in MOVES``.
    A state is the longest end of the path so far that begins a forbidden one (Aho and
    Corasick). A search starts in the state that has the number of the blank's cell.
    """
    steps, forbidden = neighbours(rows, columns), duplicates(rows, columns, depth)
    beginnings = {path[:end] for path in forbidden for end in range(1, len(path))}
    numbers: dict[Path, int] = {(cell,): cell for cell in range(rows * columns)}
    waiting, table = deque(numbers), []
    while waiting:
        path, row = waiting.popleft(), []
        for move, cell in steps[path[-1]].items():
            ends = [(*path[start:], cell) for start in range(len(path) + 1)]
            if forbidden.isdisjoint(ends):
                state = next((end for end in ends if end in beginnings), (cell,))
                if state not in numbers:
                    numbers[state] = len(numbers)
                    waiting.append(state)
                row.append(64 * numbers[state] + 4 * cell + MOVES.index(move))
        table.append(row + [END] * (8 - len(row)))
    return table
