"""From rows of cells, still as text, to a board."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain, islice
from math import isqrt
from string import ascii_uppercase
from typing import Any

from fifteen.errors import InputError
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, MAX_SIDE, MIN_SIDE, Board, Size, check_size
from fifteen.puzzle.parse import words
from fifteen.puzzle.parse.notes import quoted
from fifteen.puzzle.parse.parts import Row

_BLANK = re.compile(
    r"[_.*\-□▢◻·•]+|none|null|nil|nan|n/?a|blank|empty|hole|gap|space|leer|lücke", re.IGNORECASE
)
_NUMBER = re.compile(r"\+?\d{1,30}(\.\d{0,30})?(e[+-]?\d{1,2})?", re.IGNORECASE | re.ASCII)
_RUN = re.compile(r"[\d_.*xb-]{2,144}", re.IGNORECASE | re.ASCII)
_LETTER_RUN = re.compile(r"[a-z0_.*-]{2,27}", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=1024)
def value(cell: str) -> int | None:
    """The number in a cell, 0 for any mark of the blank, and None for anything else.

    >>> [value(cell) for cell in ("07", "7.0", "_", "", "7.5")]
    [7, 7, 0, 0, None]
    """
    if not cell or _BLANK.fullmatch(cell):
        return BLANK
    if _NUMBER.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    return None


def is_letter(cell: str) -> bool:
    return len(cell) == 1 and cell.isascii() and cell.isalpha()


def piece(cell: str) -> int | None:
    """Like ``value``, but a letter counts as its place in the alphabet."""
    return ascii_uppercase.index(cell.upper()) + 1 if is_letter(cell) else value(cell)


def is_run(cell: str, letters: bool = False) -> bool:
    """Whether this may be several cells with nothing between them, as in 123/406/758."""
    if letters and _LETTER_RUN.fullmatch(cell):
        return True
    return bool(_RUN.fullmatch(cell)) and not re.fullmatch(r"\d{1,3}\.0+|\D+|-\d\d?", cell)


def grid_board(rows: list[Row], texts: list[str], size: Size | None) -> Board:
    """The board with these rows. Their ``texts`` show where a gap stands for the blank."""
    rows = without_margins(rows)
    lengths = set(map(len, rows))
    if lengths == {1}:
        cells = [row[0] for row in rows]
        if not _are_runs(cells):
            return flat_board(cells, size)
        rows = [list(cell) for cell in cells]
    elif len(lengths) > 1:
        rows = _with_gap_as_blank(rows, texts)
    width = max(map(len, rows))
    check_size(len(rows), width)
    tiles = iter(_tiles(list(chain(*rows)), len(rows) * width))
    if min(map(len, rows)) == width:
        return check_wanted(Board(len(rows), width, tuple(tiles)), size)
    if len(rows[-1]) == width - 1 and is_permutation([*chain(*rows), ""], len(rows) * width):
        message = _(
            "The last row is one cell short, and there is no blank. "
            "If the blank was left off the end, write 0 there."
        )
        raise InputError(message)
    return Board.from_rows(islice(tiles, len(row)) for row in rows)  # which names the odd row


def check_wanted(board: Board, size: Size | None) -> Board:
    """The board, unless it has another size than was asked for."""
    if size not in (None, board.size):
        message = _(
            "This board is {found}, but {wanted} was asked for. A size is rows x columns. "
            "Correct the size, or leave it out."
        )
        raise InputError(message.format(found=size_text(board.size), wanted=size_text(size)))
    return board


def flat_board(cells: Row, size: Size | None) -> Board:
    """The board with these cells in reading order. Without a size it must be square."""
    cells = trimmed(cells)
    if len(cells) == 1 and is_whole_run(cells[0]):
        cells = list(cells[0])
    if _are_runs(cells) and len(set(map(len, cells))) == 1:
        return grid_board([list(cell) for cell in cells], [], size)
    count = len(cells)
    if count < 3:
        raise not_a_board(" ".join(cells))
    if count > MAX_SIDE**2:
        message = _("There are {count} cells here. The limit is {most}x{most}.")
        raise InputError(message.format(count=count, most=MAX_SIDE))
    shapes = _shapes(count)
    side = max(round(count**0.5), MIN_SIDE)
    shape = size or (side, side)
    if size is None and side * side != count and shapes:
        lacks_blank = count == side * side - 1 and BLANK not in map(value, cells)
        if not lacks_blank and max(tiles := _tiles(cells, count)) < count:
            raise which_size(Board(*shapes[0], tuple(tiles)).tiles)
    tiles = _tiles(cells, shape[0] * shape[1])
    try:
        return Board(*shape, tuple(tiles))
    except InputError as error:
        if count == shape[0] * shape[1]:
            raise
        message = ngettext("There is {count} cell here.", "There are {count} cells here.", count)
        message = f"{message.format(count=count)} {error}"
        if is_permutation([*cells, ""], shape[0] * shape[1]):
            message += " " + _(
                "Its 0 was perhaps left off the end, or lost at the start by a spreadsheet."
            )
        raise InputError(message) from None


def not_a_board(text: str) -> InputError:
    """What to say of a text that is nothing like one."""
    message = _("“{text}” is not a board. Write one like this: 1 2 3/4 5 6/7 0 8.")
    return InputError(true_cause(text) or message.format(text=quoted(text)))


def true_cause(text: str) -> str:
    """What a text is instead of a board, where that is plain; else nothing."""
    if not words.are_moves(text):
        return ""
    message = _(
        "“{text}” are moves, not a board. The command apply makes a board of them: "
        "fifteen apply BOARD MOVES."
    )
    return message.format(text=quoted(text))


def is_permutation(cells: Row, count: int) -> bool:
    """Whether these are the numbers of a board of so many cells, with a usual blank."""
    tiles = {BLANK if cell in ("x", "X") else value(cell) for cell in cells}
    return len(cells) == count and tiles in (set(range(count)), set(range(1, count + 1)))


def resembles_board(cells: Row) -> bool:
    """Whether most of these cells are different tiles of a board of their number."""
    tiles = {tile for cell in cells if (tile := piece(cell)) in range(len(cells) + 2)}
    return len(cells) > 3 and 4 * len(tiles) >= 3 * len(cells)


def repeats(first: Collection[str], second: Row) -> bool:
    """Whether a row holds much the same tiles as others, and so is no part of their board."""
    return 2 * len({cell for cell in second if cell and cell in first}) > len(set(second))


def remarks(cells: Row, board: Board) -> Iterator[str]:
    """What was assumed in reading these cells as this board."""
    cells = list("".join(cells)) if len(cells) < len(board.tiles) - 1 else cells  # from runs
    if len(cells) == len(board.tiles):
        mark = cells[board.blank]
        if value(mark) not in (BLANK, len(cells)) and mark.lower() not in ("x", "b"):
            yield _("“{mark}” is taken as the blank.").format(mark=quoted(mark))
        if len(cells) > 10 and is_letter(cells[board.cell_of(10)]) and "1" in cells:
            yield _("One character is taken as one tile: A is 10, B is 11, and so on.")


def which_size(tiles: tuple[int, ...]) -> InputError:
    """The question to ask when the text does not settle the shape."""
    shapes = _shapes(len(tiles))
    message = _(
        "These {count} cells fit more than one size: {sizes}. Put / between the rows, as in "
        "{example}, or on the command line add --size {size}."
    )
    return InputError(
        message.format(
            count=len(tiles),
            sizes=", ".join(map(size_text, shapes)),
            example=Board(*shapes[0], tiles),
            size=size_text(shapes[0]),
        )
    )


def size_text(size: Size | None) -> str:
    return "x".join(map(str, size or ()))


def trimmed(cells: Row) -> Row:
    """A line without the empty cells at its ends, but for one that must be the blank."""
    if all(cells):
        return cells
    filled = [place for place, cell in enumerate(cells) if cell]
    if not filled:
        return []
    first, last = filled[0], filled[-1] + 1
    core = cells[first:last]
    complete = isqrt(len(core)) ** 2 == len(core) or BLANK in map(value, core)
    if complete or (first > 0) == (last < len(cells)):
        return core
    return ["", *core] if first else [*core, ""]


@lru_cache(maxsize=256)
def _shapes(count: int) -> list[Size]:
    """The sizes with this many cells, the squarest first."""
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    shapes = [(rows, columns) for rows in sides for columns in sides if rows * columns == count]
    return sorted(shapes, key=lambda shape: abs(shape[0] - shape[1]))


def _are_runs(cells: Row) -> bool:
    """Whether each is a row written without spaces. Tiles from 10 up cannot be written so."""
    if (
        len(cells) < 2
        or min(map(len, cells)) < 2
        or not all(is_run(cell, letters=True) for cell in cells)
    ):
        return False
    text = "".join(cells)
    return text.count("0") < 3 and len(text) <= (10 if re.search("[1-9]", text) else 27)


def is_whole_run(cell: str) -> bool:
    """Whether this may be a whole board with one character for each cell."""
    if is_run(cell, letters=True):
        return len(cell) > 2 and not (cell.isalpha() and value(cell) == BLANK)
    return len(cell) > 8 and set("12345678") <= set(cell)


def _tiles(cells: Row, count: int) -> list[int]:
    """The tile in each cell of a board of ``count`` cells."""
    tiles: list[Any] = list(map(value, cells))
    if BLANK in tiles and None not in tiles:
        return tiles
    lettered = False
    if None in tiles:
        hexadecimal = "A" in map(str.upper, cells) and set(tiles) - {0, None} == set(range(1, 10))
        lettered = not hexadecimal and sum(map(is_letter, cells)) > sum(map(bool, tiles))
        for place, cell in enumerate(cells):
            if is_letter(cell) and (hexadecimal or lettered):
                tiles[place] = (piece(cell) or 0) + 9 * hexadecimal
            elif lettered and tiles[place]:
                tiles[place] = None
            elif cell.lower() in ("x", "b"):
                tiles[place] = BLANK
    if BLANK not in tiles and len(set(tiles)) == len(cells) == count:
        odd = [place for place, tile in enumerate(tiles) if tile not in range(count)]
        if len(odd) == 1 and _may_be_blank(cells[odd[0]], count, lettered):
            tiles[odd[0]] = BLANK
    if None in tiles:
        message = _(
            "“{cell}” is not a tile. Use whole numbers only or letters only, "
            "with 0 or _ for the blank."
        )
        raise InputError(message.format(cell=quoted(cells[tiles.index(None)])[:30]))
    found = [tile or BLANK for tile in tiles]
    if lettered:
        return _checked_letters(found, count)
    blank = BLANK if BLANK in found or found.count(count) != 1 else count
    return [BLANK if tile == blank else tile for tile in found]


def _may_be_blank(mark: str, count: int, lettered: bool) -> bool:
    """Whether the one cell that is no tile is the blank. One that is nearly a tile is a slip."""
    if (number := value(mark)) is not None:
        return count > 8 and number >= 2 * count - 2
    return not (lettered and is_letter(mark)) and (count > 4 or len(mark) == 1)


def _checked_letters(tiles: list[int], count: int) -> list[int]:
    """Name a wrong letter as a letter, where a board would name its number."""
    surplus = Counter(tiles) - Counter(range(count))
    if wrong := sorted(tile for tile in surplus if tile != BLANK):
        message = _(
            "{letter} is one letter too many. This board has each of the letters A to {last} "
            "once, and one blank, _."
        )
        last = ascii_uppercase[min(count, 27) - 2]
        raise InputError(message.format(letter=ascii_uppercase[wrong[0] - 1], last=last))
    return tiles


def without_margins(rows: list[Row]) -> list[Row]:
    """Drop the columns that are empty in every row: a frame's edges, a spreadsheet's margins."""
    if all(map(all, rows)):
        return rows
    used = {place for row in rows for place, cell in enumerate(row) if cell}
    usual = sorted(map(len, rows))[len(rows) // 2]
    kept = [[cell for place, cell in enumerate(row) if place in used] for row in rows]
    # In a short row, an empty last cell is only the delimiter that ends every row.
    return [
        cells[:-1] if len(row) < usual and cells[-1:] == [""] else cells
        for row, cells in zip(rows, kept, strict=True)
    ]


def _with_gap_as_blank(rows: list[Row], texts: list[str]) -> list[Row]:
    """Where one row is a cell short and its spacing shows which, put the blank there."""
    width = max(map(len, rows))
    short = [place for place, row in enumerate(rows) if len(row) < width]
    if len(short) != 1 or len(rows[short[0]]) != width - 1 or len(texts) != len(rows):
        return rows
    if any(value(cell) == BLANK for row in rows for cell in row):
        return rows
    column = _gap_column(texts, short[0], width)
    if column is None:
        return rows
    row = rows[short[0]]
    return [*rows[: short[0]], [*row[:column], "", *row[column:]], *rows[short[0] + 1 :]]


def _gap_column(texts: list[str], short: int, width: int) -> int | None:
    if short and all("\t" in text for text in texts) and " " not in "".join(texts):
        return width - 1  # An editor has trimmed the tab at the end of the line.
    spaced = [text.split(" ") for text in texts]
    if all(len(row) == width for row in spaced) and "" in spaced[short]:
        return spaced[short].index("")
    spans = [[set(range(*word.span())) for word in re.finditer(r"[^\s|]+", t)] for t in texts]
    words = spans.pop(short)
    if any(len(row) != width for row in spans):
        return None
    columns = [set[int]().union(*column) for column in zip(*spans, strict=True)]
    free = [at for at, column in enumerate(columns) if not any(column & word for word in words)]
    if len(free) != 1:
        return None
    # A row that merely ends early may lack any of its cells.
    reach = len(texts[short].rstrip("|")) if "|" in texts[short] else len(texts[short]) - 1
    return free[0] if reach >= max(columns[free[0]]) else None
