"""The set-up of a 3-cycle: moves that bring three tiles together."""

from functools import lru_cache
from heapq import heappop, heappush

from fifteen.puzzle.board import Board, neighbours


def gather(board: Board, tiles: tuple[int, int, int]) -> str:
    """Moves that bring three tiles and the blank into one block, whatever they do to the rest.

    This is a best-first search in which a position is only the cells of those four.
    """
    exits = neighbours(*board.size)
    start = (board.blank, frozenset(map(board.cell_of, tiles)))
    frontier, seen = [(0, "", start)], {start}
    while True:
        _rank, moves, (blank, cells) = heappop(frontier)
        if _effort(blank, cells, board.columns) == 0:
            return moves
        for move, cell in exits[blank].items():
            state = (cell, cells - {cell} | {blank} if cell in cells else cells)
            if state not in seen:
                seen.add(state)
                rank = len(moves) + 2 * _effort(*state, board.columns)
                heappush(frontier, (rank, moves + move, state))


def _effort(blank: int, cells: frozenset[int], columns: int) -> int:
    """Roughly how many moves the set-up still takes; 0 only when it is done."""
    pushes, next_cells = _nearest_block(cells, columns)
    row, column = divmod(blank, columns)
    return 5 * pushes + min(abs(row - r) + abs(column - c) for r, c in next_cells)


@lru_cache(maxsize=4096)
def _nearest_block(cells: frozenset[int], columns: int) -> tuple[int, list[tuple[int, int]]]:
    """How many steps three tiles are from sharing a block, and where the blank is needed next."""
    places = [divmod(cell, columns) for cell in cells]
    top, left = (_best_pair(sorted(axis)) for axis in zip(*places, strict=True))
    pushes, wanted = 0, []
    for row, column in places:
        down = min(max(row, top), top + 1) - row
        right = min(max(column, left), left + 1) - column
        pushes += abs(down) + abs(right)
        if down:
            wanted.append((row + down // abs(down), column))
        if right:
            wanted.append((row, column + right // abs(right)))
    block = [(top + down, left + right) for down in (0, 1) for right in (0, 1)]
    return pushes, wanted or [place for place in block if place not in places]


def _best_pair(lines: list[int]) -> int:
    """The first of the two neighbouring rows, or columns, that are nearest to these three."""
    low, middle, high = lines
    return (
        middle
        if high > middle and (low == middle or high - middle > middle - low)
        else max(middle - 1, 0)
    )
