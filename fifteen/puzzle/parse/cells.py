"""From rows of cells, still as text, to a board."""

import re
from collections import Counter
from functools import lru_cache
from itertools import chain, islice
from math import isqrt
from string import ascii_uppercase

from fifteen.errors import InputError
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, MAX_SIDE, MIN_SIDE, Board, Size, check_size

Row = list[str]  # an empty cell is ""

_BLANK = re.compile(r"[_.*\-□▢◻·•]+|none|null|nil|nan|n/?a|blank|empty|leer|lücke", re.IGNORECASE)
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
    rows = _without_margins(rows)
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
        raise InputError(f"{message.format(count=count)} {error}") from None


def not_a_board(text: str) -> InputError:
    """What to say of a text that is nothing like one."""
    message = _("“{text}” is not a board. Write one like this: 1 2 3/4 5 6/7 0 8.")
    shown = "".join(filter(str.isprintable, " ".join(text[:200].split())))
    return InputError(message.format(text=shown[:60]))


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


def _shapes(count: int) -> list[Size]:
    """The sizes with this many cells, the squarest first."""
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    shapes = [(rows, columns) for rows in sides for columns in sides if rows * columns == count]
    return sorted(shapes, key=lambda shape: abs(shape[0] - shape[1]))


def _are_runs(cells: Row) -> bool:
    """Whether each is a row written without spaces. Tiles from 10 up cannot be written so."""
    if len(cells) < 2 or not all(is_run(cell, letters=True) for cell in cells):
        return False
    text = "".join(cells)
    return text.count("0") < 3 and len(text) <= (10 if re.search("[1-9]", text) else 27)


def _tiles(cells: Row, count: int) -> list[int]:
    """The tile in each cell. ``count`` is the number that stands for the blank if none does."""
    tiles = list(map(value, cells))
    if None in tiles:
        lettered = sum(map(is_letter, cells)) > sum(map(bool, tiles))
        for place, cell in enumerate(cells):
            if lettered and not tiles[place]:
                tiles[place] = piece(cell)
            elif lettered or tiles[place] is None:
                tiles[place] = BLANK if cell.lower() in ("x", "b") else None
            if tiles[place] is None:
                message = _(
                    "“{cell}” is not a tile. Use whole numbers only or letters only, "
                    "with 0 or _ for the blank."
                )
                raise InputError(message.format(cell=cell[:30]))
        if lettered:
            return _checked_letters([tile or BLANK for tile in tiles], count)
    blank = BLANK if BLANK in tiles or tiles.count(count) != 1 else count
    return [BLANK if tile == blank else tile or BLANK for tile in tiles]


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


def _without_margins(rows: list[Row]) -> list[Row]:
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
