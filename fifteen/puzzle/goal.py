"""A goal is any board. The usual ones have names."""

from collections.abc import Iterable
from functools import cache, lru_cache

from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.puzzle.board import BLANK, Board, Size, check_size

# The name used in commands and files, and the title shown to people.
GOALS = {
    "standard": N_("Standard"),
    "blank-first": N_("Blank first"),
    "reversed": N_("Reversed"),
    "snake": N_("Snake"),
    "spiral": N_("Spiral"),
    "columns": N_("Columns"),
}
_OTHER_NAMES = {"snail": "spiral", "spirale": "spiral", "schlange": "snake"}


@cache
def named_goal(name: str, rows: int, columns: int) -> Board:
    """The goal of this name, which is one of GOALS, with so many rows and columns.

    >>> print(named_goal("spiral", 3, 3))
    1 2 3/8 0 4/7 6 5
    """
    check_size(rows, columns)
    ascending = list(range(1, rows * columns))
    grid = [list(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    match _OTHER_NAMES.get(name, name):
        case "standard":
            tiles = [*ascending, BLANK]
        case "blank-first":
            tiles = [BLANK, *ascending]
        case "reversed":
            tiles = [*reversed(ascending), BLANK]
        case "snake":
            tiles = _numbered_along(_snake(grid))
        case "spiral":
            tiles = _numbered_along(_spiral(grid))
        case "columns":
            tiles = _numbered_along([cell for column in zip(*grid, strict=True) for cell in column])
        case _:
            raise _no_such_goal(name)
    return Board(rows, columns, tuple(tiles))


def usual_name(text: str) -> str:
    """A goal's name as GOALS spells it.

    >>> usual_name(" Blank first"), usual_name("snail")
    ('blank-first', 'spiral')
    """
    name = "-".join(text.lower().replace("_", " ").split())[:40]
    return _OTHER_NAMES.get(name, name)


def _no_such_goal(name: str) -> InputError:
    from difflib import get_close_matches

    message = _("There is no goal called “{name}”. Give a board, or one of: {names}.")
    if near := get_close_matches(name, GOALS, 1, 0.7):
        message = _(
            "There is no goal called “{name}”. Did you mean {near}? The goals are: {names}."
        )
    return InputError(message.format(name=name, near="".join(near), names=", ".join(GOALS)))


def standard_goal(rows: int, columns: int) -> Board:
    """Ascending, with the blank last."""
    return named_goal("standard", rows, columns)


def goal_name(goal: Board) -> str | None:
    """The name of this goal, if it has one."""
    return next((name for name in GOALS if named_goal(name, *goal.size) == goal), None)


def check_goal(board: Board, goal: Board) -> None:
    """Refuse a goal of another size than the board."""
    if board.size != goal.size:
        message = _("The board is {}x{} but the goal is {}x{}. Give a goal of the same size.")
        raise InputError(message.format(*board.size, *goal.size))


def are_home(board: Board, goal: Board, tiles: Iterable[int]) -> bool:
    return all(board.cell_of(tile) == goal.cell_of(tile) for tile in tiles)


def _snake(grid: list[list[int]]) -> list[int]:
    return [cell for row, cells in enumerate(grid) for cell in (cells[::-1] if row % 2 else cells)]


def _spiral(grid: list[list[int]]) -> list[int]:
    """Take the top row, turn the rest a quarter to the left, and repeat."""
    if not grid:
        return []
    return grid[0] + _spiral([list(column) for column in zip(*grid[1:], strict=True)][::-1])


def _numbered_along(path: list[int]) -> list[int]:
    """Tiles 1, 2, 3 ... along a path through all cells, and the blank at its end."""
    tiles = [BLANK] * len(path)
    for tile, cell in enumerate(path[:-1], 1):
        tiles[cell] = tile
    return tiles


@lru_cache(maxsize=32)
def steps_home(goal: Board) -> list[list[int]]:
    """``steps_home(goal)[cell][tile]`` is that tile's Manhattan distance there; 0 for the blank."""
    places = [goal.place_of(tile) for tile in range(1, len(goal.tiles))]
    return [
        [0] + [abs(row - home_row) + abs(column - home_column) for home_row, home_column in places]
        for row in range(goal.rows)
        for column in range(goal.columns)
    ]


def resized_goal(goal: Board, size: Size) -> Board:
    """The goal itself, or the one of its name at another size."""
    return goal if goal.size == size else named_goal(goal_name(goal) or "standard", *size)
