"""A board is an immutable value, and a move makes a new one.

Cells are numbered from 0 in reading order. A move is one of the letters U, D, L and R, and
names the way that the *tile* goes. The blank goes the opposite way.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from fifteen.errors import InputError
from fifteen.i18n import _, ngettext

BLANK = 0
BLANK_SIGN = "□"
MIN_SIDE, MAX_SIDE = 2, 12
MOVES = "UDLR"
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}

Tiles = tuple[int, ...]
Size = tuple[int, int]  # rows, columns


@cache
def neighbours(rows: int, columns: int) -> tuple[dict[str, int], ...]:
    """For each cell that the blank may be in: each legal move, and the cell of its tile.

    >>> neighbours(2, 2)[0]
    {'U': 2, 'L': 1}
    """
    offsets = {"U": (1, 0), "D": (-1, 0), "L": (0, 1), "R": (0, -1)}
    return tuple(
        {
            move: (row + down) * columns + column + right
            for move, (down, right) in offsets.items()
            if 0 <= row + down < rows and 0 <= column + right < columns
        }
        for row in range(rows)
        for column in range(columns)
    )


@cache
def notation(rows: int, columns: int) -> str:
    """The pattern that writes the tiles of such a board, with ``%``."""
    return "/".join([" ".join(["%d"] * columns)] * rows)


def undoing(moves: str) -> str:
    """The moves that take these moves back.

    >>> undoing("UUL")
    'RDD'
    """
    return "".join(OPPOSITE[move] for move in reversed(moves))


@dataclass(frozen=True, slots=True)
class Board:
    """An arrangement of tiles, in reading order, with 0 for the blank.

    >>> board = Board.parse("1 2 3/4 0 6/7 5 8")
    >>> print(board.move("U"))
    1 2 3/4 5 6/7 0 8
    """

    rows: int
    columns: int
    tiles: Tiles

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(self.tiles))
        check_size(self.rows, self.columns)
        if sorted(self.tiles) != list(range(self.rows * self.columns)):
            raise InputError(_tile_faults(self.rows, self.columns, self.tiles))

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]]) -> Self:
        """The board with these rows, which must all be of one length."""
        grid = [tuple(row) for row in rows]
        lengths = Counter(len(row) for row in grid)
        columns = lengths.most_common(1)[0][0] if grid else 0
        for place, row in enumerate(grid, 1):
            if len(row) != columns:
                message = ngettext(
                    "Row {row} has {count} cell, where {columns} were expected. "
                    "Make the rows equally long, with 0 for the blank.",
                    "Row {row} has {count} cells, where {columns} were expected. "
                    "Make the rows equally long, with 0 for the blank.",
                    len(row),
                )
                raise InputError(message.format(row=place, count=len(row), columns=columns))
        return cls(len(grid), columns, tuple(tile for row in grid for tile in row))

    @classmethod
    def parse(cls, text: str) -> Self:
        """The board that ``str`` wrote. For what people type, see ``puzzle.parse``."""
        try:
            rows = [[int(word) for word in row.split()] for row in text.split("/")]
        except ValueError:
            message = _("“{text}” is not a board. Write one like this: 1 2 3/4 5 6/7 0 8.")
            raise InputError(message.format(text=text[:60])) from None
        return cls.from_rows(rows)

    def __str__(self) -> str:
        return notation(self.rows, self.columns) % self.tiles

    def __reduce__(self) -> tuple[type[Self], tuple[int, int, Tiles]]:
        """How a board travels to a worker. The dataclass's own way is several times as slow."""
        return type(self), (self.rows, self.columns, self.tiles)

    @property
    def size(self) -> Size:
        return self.rows, self.columns

    @property
    def grid(self) -> list[Tiles]:
        """The rows, from the top."""
        starts = range(0, len(self.tiles), self.columns)
        return [self.tiles[start : start + self.columns] for start in starts]

    @property
    def blank(self) -> int:
        """The cell that the blank is in."""
        return self.tiles.index(BLANK)

    def cell_of(self, tile: int) -> int:
        return self.tiles.index(tile)

    def place_of(self, tile: int) -> tuple[int, int]:
        """The row and column of a tile, from 0."""
        return divmod(self.cell_of(tile), self.columns)

    def moves(self) -> dict[str, int]:
        """Each legal move, and the tile that it slides."""
        cells = neighbours(self.rows, self.columns)[self.blank]
        return {move: self.tiles[cell] for move, cell in cells.items()}

    def move(self, move: str) -> "Board":
        """The board after one move."""
        return self.after([move])

    def successors(self) -> list["Board"]:
        """The boards one move away, in the order U, D, L, R."""
        return [self.move(move) for move in self.moves()]

    def path(self, moves: Iterable[str]) -> Iterator["Board"]:
        """This board, and then the board after each move."""
        board = self
        yield board
        for move in moves:
            board = board.move(move)
            yield board

    def after(self, moves: Iterable[str]) -> "Board":
        """The board after all these moves."""
        tiles, blank, steps = list(self.tiles), self.blank, neighbours(self.rows, self.columns)
        for move in moves:
            if (cell := steps[blank].get(move)) is None:
                stuck = Board(self.rows, self.columns, tuple(tiles))
                message = _("No tile can make the move {move} on {board}. Legal here: {legal}.")
                legal = ", ".join(stuck.moves())
                raise InputError(message.format(move=move, board=stuck, legal=legal))
            tiles[blank], tiles[cell], blank = tiles[cell], BLANK, cell
        return Board(self.rows, self.columns, tuple(tiles))

    def moved_tiles(self, moves: str) -> list[int]:
        """The tile that each of these moves slides."""
        return [board.moves()[move] for move, board in zip(moves, self.path(moves), strict=False)]

    def push(self, tile: int) -> str:
        """The moves made by pushing this tile towards the blank; none if it is not in line.

        >>> Board.parse("1 2 3/4 5 6/7 8 0").push(7)
        'RR'
        """
        (row, column), (blank_row, blank_column) = self.place_of(tile), self.place_of(BLANK)
        if row == blank_row:
            return "L" * (column - blank_column) + "R" * (blank_column - column)
        if column == blank_column:
            return "U" * (row - blank_row) + "D" * (blank_row - row)
        return ""

    def swap(self, a: int, b: int) -> "Board":
        """The board with two pieces lifted out and exchanged, wherever they stand."""
        tiles = list(self.tiles)
        tiles[self.cell_of(a)], tiles[self.cell_of(b)] = b, a
        return Board(self.rows, self.columns, tuple(tiles))


Position = tuple[Board, Board]  # a board and its goal


def check_size(rows: int, columns: int) -> None:
    """Refuse a size that we do not play."""
    if max(rows, columns) > MAX_SIDE:
        message = _("{rows}x{columns} is too large. The limit is {most}x{most}.")
    elif min(rows, columns) < MIN_SIDE:
        message = _(
            "{rows}x{columns} is too small. Use at least 2 rows and 2 columns: "
            "in a single line no tile can pass another, so parity does not decide."
        )
    else:
        return
    raise InputError(message.format(rows=rows, columns=columns, most=MAX_SIDE))


def _tile_faults(rows: int, columns: int, tiles: Tiles) -> str:
    """What is wrong with these tiles, and what is wanted."""
    cells, counts = rows * columns, Counter(tiles)
    twice = sorted(tile for tile, count in counts.items() if count > 1 and tile != BLANK)
    strays = sorted(tile for tile in counts if tile not in range(cells))
    missing = [tile for tile in range(1, cells) if tile not in counts]
    faults = [
        (twice, ngettext("Tile {} appears more than once.", "Tiles {} appear more than once.",
                         len(twice))),
        (strays, ngettext("Tile {} does not belong on this board.",
                          "Tiles {} do not belong on this board.", len(strays))),
        (missing, ngettext("Tile {} is missing.", "Tiles {} are missing.", len(missing))),
    ]  # fmt: skip
    sentences = [text.format(_some(found)) for found, text in faults if found]
    if counts[BLANK] == 0:
        sentences.append(_("There is no blank."))
    elif counts[BLANK] > 1:
        sentences.append(_("There is more than one blank."))
    wanted = _("A {rows}x{columns} board has each of the tiles 1 to {last} once, and one blank, 0.")
    return " ".join([*sentences, wanted.format(rows=rows, columns=columns, last=cells - 1)])


def _some(tiles: list[int], most: int = 8) -> str:
    return ", ".join(map(str, tiles[:most])) + (", …" if len(tiles) > most else "")
