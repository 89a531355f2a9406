"""Additive pattern databases, small enough to be built in about a second.

Split the tiles into groups. For each, a table holds the fewest moves *of its own tiles* that
bring the group home, when all other tiles look alike and move for nothing. No move is counted
in two tables, so the entries can be added.

These tables are indexed by the blank's cell too, which makes the sum consistent. The much
larger ones of the engine leave the blank out to save room.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import getitem

from fifteen.puzzle.board import BLANK, MOVES, Board, Tiles, neighbours

MAX_CELLS = 36
_MAX_ENTRIES = 2**20
_UNSEEN = 255


def fits(goal: Board) -> bool:
    return len(goal.tiles) <= MAX_CELLS


def groups(goal: Board) -> list[tuple[int, ...]]:
    """The tiles in blocks of neighbours, since it is neighbours that get in each other's way.

    >>> groups(Board.parse("1 2 3/4 5 6/7 8 0"))
    [(1, 2, 4, 5), (3, 6, 7, 8)]
    """
    cells = len(goal.tiles)
    most = max(k for k in range(1, cells // 2 + 1) if cells ** (k + 1) <= _MAX_ENTRIES)

    def along_bands_of_two_rows(tile: int) -> tuple[int, int, int]:
        row, column = goal.place_of(tile)
        return row // 2, -column if row // 2 % 2 else column, row

    tiles = sorted(range(1, cells), key=along_bands_of_two_rows)
    return [tuple(sorted(tiles[start : start + most])) for start in range(0, cells - 1, most)]


def pattern_database(goal: Board) -> Callable[[Tiles], int]:
    parts = list(lookups(goal).values())
    return lambda tiles: sum([part(tiles) for part in parts])


@lru_cache(maxsize=4)
def lookups(goal: Board) -> dict[tuple[int, ...], Callable[[Tiles], int]]:
    """For each group, the function that looks a board up in its table."""
    return {group: _lookup(goal, (BLANK, *group)) for group in groups(goal)}


def _lookup(goal: Board, pieces: tuple[int, ...]) -> Callable[[Tiles], int]:
    """An index has one digit for each piece: its cell. The blank's is the lowest."""
    cells = len(goal.tiles)
    worth = {piece: cells**place for place, piece in enumerate(pieces)}
    digits = [[cell * worth.get(tile, 0) for tile in range(cells)] for cell in range(cells)]
    table = _table(goal, len(pieces), sum(map(getitem, digits, goal.tiles)))
    return lambda tiles: table[sum(map(getitem, digits, tiles))]


def _table(goal: Board, pieces: int, goal_index: int) -> bytes:
    """Breadth-first search from the goal, a whole layer at a time."""
    import numpy as np

    cells = len(goal.tiles)
    legal = neighbours(*goal.size)
    steps = np.array(
        [[legal[cell].get(move, cell) - cell for cell in range(cells)] for move in MOVES], np.int32
    )
    table = np.full(cells**pieces, _UNSEEN, np.uint8)
    layer, cost = np.array([goal_index], np.int32), 0
    while layer.size:
        dearer = []  # reached by moving a tile of the group
        while layer.size:
            table[layer] = cost
            blank = layer % cells
            step = steps[:, blank]
            moved = np.zeros_like(step)  # the worth of the group's tile that the blank meets
            for place in range(1, pieces):
                moved[layer // cells**place % cells == blank + step] = cells**place
            after = layer + step - step * moved
            unseen = table[after] == _UNSEEN
            dearer.append(after[unseen & (moved > 0)])
            layer = np.unique(after[unseen & (moved == 0)])
        layer = np.concatenate(dearer)
        layer, cost = np.unique(layer[table[layer] == _UNSEEN]), cost + 1
    return table.tobytes()
