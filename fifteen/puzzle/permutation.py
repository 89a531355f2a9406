"""A board as a permutation of its goal: inversions, cycles, and what they decide.

Every move swaps the blank with a tile, so it flips the sign of the whole arrangement. It also
takes the blank one step nearer to its home or further away. The two parities therefore always
change together, and at the goal both are even. That is `solvable`.
"""

from collections.abc import Iterable, Mapping

from fifteen.errors import UnsolvableError
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.goal import check_goal

Cycle = tuple[int, ...]


def homes(goal: Board) -> dict[int, int]:
    """The cell that each piece has in the goal."""
    return {tile: cell for cell, tile in enumerate(goal.tiles)}


def reading_order(board: Board) -> list[int]:
    """The tiles row by row, the blank left out."""
    return [tile for tile in board.tiles if tile != BLANK]


def inverted_after(board: Board, goal: Board) -> dict[int, list[int]]:
    """For each tile in reading order, the later tiles that the goal puts before it."""
    home, order = homes(goal), reading_order(board)
    return {
        tile: [later for later in order[place + 1 :] if home[later] < home[tile]]
        for place, tile in enumerate(order)
    }


def inverted_with(board: Board, goal: Board, tile: int) -> list[int]:
    """All the tiles, earlier or later, that form an inversion with this one."""
    home, cell = homes(goal), board.cell_of(tile)
    return [
        other
        for place, other in enumerate(board.tiles)
        if BLANK not in (tile, other) and (place < cell) != (home[other] < home[tile])
    ]


def shares(board: Board, goal: Board) -> dict[int, int]:
    """Each tile's share of the inversions, in reading order.

    >>> shares(Board.parse("3 1/2 0"), Board.parse("1 2/3 0"))
    {3: 2, 1: 0, 2: 0}
    """
    unread, found = reading_order(goal), {}
    for tile in reading_order(board):
        found[tile] = unread.index(tile)  # so many of the later tiles belong before it
        unread.remove(tile)
    return found


def inversions(board: Board, goal: Board) -> int:
    """The number of pairs of tiles that stand the other way round than in the goal."""
    return sum(shares(board, goal).values())


def homing_moves(board: Board, goal: Board, sideways_first: bool = False) -> str:
    """The moves that take the blank to its goal cell: up or down, and then sideways."""
    (row, column), (home_row, home_column) = board.place_of(BLANK), goal.place_of(BLANK)
    upright = "U" * (home_row - row) + "D" * (row - home_row)
    sideways = "L" * (home_column - column) + "R" * (column - home_column)
    return sideways + upright if sideways_first else upright + sideways


def homed(board: Board, goal: Board, sideways_first: bool = False) -> Board:
    """The board once the blank has been slid to its goal cell."""
    return board.after(homing_moves(board, goal, sideways_first))


def blank_distance(board: Board, goal: Board) -> int:
    """How many steps the blank is from its goal cell."""
    return len(homing_moves(board, goal))


def whole_cycles(board: Board, goal: Board, backwards: bool = False) -> list[Cycle]:
    """The cycles of the board as it stands, with the blank as a piece that sorts last.

    A cycle follows a tile to the cell where it stands, and goes on to the tile whose home
    that cell is. Read ``backwards``, it goes to the tile that stands in this tile's home.
    Pieces at home are left out.

    >>> whole_cycles(Board.parse("3 1/2 0"), Board.parse("1 2/3 0"))
    [(1, 2, 3)]
    """
    start, end = (goal, board) if backwards else (board, goal)
    return cycles_of(dict(zip(start.tiles, end.tiles, strict=True)))


def in_order(pieces: Iterable[int]) -> list[int]:
    """The tiles from the smallest, and then the blank."""
    found = sorted(pieces)
    return found[1:] + found[:1] if found[:1] == [BLANK] else found


def cycles_of(images: Mapping[int, int]) -> list[Cycle]:
    """The cycles of two pieces or more, each from its smallest tile, and in the order of those."""
    following, found = dict(images), []
    for first in in_order(images):
        if first in following and following[first] != first:
            cycle = [first]
            while (tile := following.pop(cycle[-1])) != first:
                cycle.append(tile)
            found.append(tuple(cycle))
    return found


def cycles(board: Board, goal: Board, backwards: bool = False) -> list[Cycle]:
    """The cycles of the tiles alone, once the blank has been slid home."""
    return whole_cycles(homed(board, goal), goal, backwards)


def swap_count(cycles: list[Cycle]) -> int:
    """The fewest swaps that undo these cycles: the sum of (length - 1)."""
    return sum(len(cycle) - 1 for cycle in cycles)


def solvable(board: Board, goal: Board) -> bool:
    """Whether sliding can turn the board into the goal.

    >>> solvable(Board.parse("2 1/3 0"), Board.parse("1 2/3 0"))
    False
    """
    check_goal(board, goal)
    return swap_count(whole_cycles(board, goal)) % 2 == blank_distance(board, goal) % 2


def check_solvable(board: Board, goal: Board) -> None:
    """Raise UnsolvableError unless sliding can turn the board into the goal."""
    if not solvable(board, goal):
        raise UnsolvableError(
            _("This board cannot reach the goal: its parity is wrong. No search is needed.")
        )
