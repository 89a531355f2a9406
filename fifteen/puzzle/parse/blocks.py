"""Which lines belong together as one board.

The line ``0 1 2 3`` is a whole 2x2 board, and also the top row of a 4x4 one. An empty line
may part two boards or stand inside one. So nothing is decided without looking ahead.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import isqrt
from string import ascii_uppercase

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import MAX_SIDE, Board, Size, check_size
from fifteen.puzzle.parse import cells
from fifteen.puzzle.parse.lines import Line

LOOK_AHEAD = 150  # rows; more than a 12x12 board has cells


@dataclass(frozen=True, slots=True)
class Block:
    """A board, or what is wrong with the text that was meant as one."""

    line: int
    board: Board | str
    layout: str = "grid"  # or "headed" by its side; on one line: "rows", "flat" or "numbered"
    title: int = 0  # the line of a title above a list of boards


def blocks(lines: Iterable[Line], size: Size | None) -> Iterator[Block | Line]:
    """The boards in these lines. Goals, titles and comments are passed on in their places."""
    rows = _Rows(size)
    for line in lines:
        if line.kind == "row":
            rows.waiting.append(line)
            while len(rows.waiting) > LOOK_AHEAD or rows.begins_with_whole_board():
                yield from rows.take()
        elif line.kind == "gap":
            if rows.waiting:
                rows.gaps.add(rows.waiting[-1].number)
        elif line.kind == "comment":
            yield line
        else:
            while rows.waiting:
                yield from rows.take()
            if line.kind == "board":
                yield _whole(line, size)
            else:
                yield Block(line.number, line.texts[0]) if line.kind == "fault" else line
    while rows.waiting:
        yield from rows.take()


class _Rows:
    """Rows that wait to be grouped, and what the boards before them were like."""

    def __init__(self, size: Size | None) -> None:
        self.size = size
        self.waiting: list[Line] = []
        self.gaps: set[int] = set()  # the lines that an empty line follows
        self.numbered = False  # the boards come one a line, each after a running number
        self.height = 0  # of each grid, where they come with no empty line between

    def begins_with_whole_board(self) -> bool:
        if not self.waiting or len(self.waiting[0].rows[0]) <= MAX_SIDE:
            return False
        return len(_filled(self.waiting[0])) > MAX_SIDE

    def take(self) -> Iterator[Block]:
        """Read the first board, or a whole list of them, and forget its lines."""
        lines = self.waiting
        if self.begins_with_whole_board():
            count, found = 1, [_flat(lines[0], self.size, False)]
        elif grid := self._longest_grid():
            count, found = grid[0], [grid[1]]
        elif _is_list(group := lines[: next(self._ends())]):
            if len(group) > 1:
                shifted = [_is_board(_flat(line, self.size, True)) for line in group[:9]]
                self.numbered = 2 * sum(shifted) > len(shifted)
            count, found = len(group), [_flat(line, self.size, self.numbered) for line in group]
        else:
            count = self._extent(list(self._ends()))
            found = [_grid(lines[:count], self.size)]
        self.gaps.difference_update(line.number for line in lines[:count])
        del lines[:count]
        yield from found

    def _ends(self) -> Iterator[int]:
        """How many lines there are up to each empty line, and in all."""
        yield from (end for end, line in enumerate(self.waiting, 1) if line.number in self.gaps)
        yield len(self.waiting)

    def _longest_grid(self) -> tuple[int, Block] | None:
        """The most lines, up to an empty one, that make a board."""
        seen: list[str] = []
        possible = []
        for end, line in enumerate(self.waiting, 1):
            seen += _filled(line)
            if len(seen) - len(set(seen)) > 2:  # A size above the rows may repeat two numbers.
                break
            if end > 1 and (line.number in self.gaps or end == len(self.waiting)):
                possible.append(end)
        for end in reversed(possible):
            if _is_board(block := _grid(self.waiting[:end], self.size)):
                return end, block
        return None

    def _extent(self, ends: list[int]) -> int:
        """How many lines the first board has, when they do not end at an empty line."""
        lines = self.waiting
        if ends[0] == 1:  # One row alone is no board, so take the like ones after it too.
            alone = [end for place, end in enumerate(ends, 1) if end == place]
            return next((end - 1 for end in alone[1:] if _is_list([lines[end - 1]])), alone[-1])
        for height in range(min(ends[0] // 2, MAX_SIDE + 1), 1, -1):
            parts = lines[:height], lines[height : 2 * height]
            if all(_is_board(_grid(part, self.size)) for part in parts):
                self.height = height
                return height
        return self.height if 0 < self.height <= ends[0] // 2 else ends[0]


def _filled(line: Line) -> list[str]:
    return list(filter(None, line.rows[0]))


def _is_board(block: Block) -> bool:
    return isinstance(block.board, Board)


def _is_list(lines: list[Line]) -> bool:
    """Whether each line is meant as a whole board: they use the same few tiles again."""
    longest = max(len(cells.trimmed(line.rows[0])) for line in lines)
    tiles = [cells.piece(cell) or 0 for line in lines for cell in _filled(line)]
    if longest < 4 or (len(lines) > 1 and len(set(tiles)) == len(tiles) and longest < 9):
        return False
    return longest > MAX_SIDE or 4 * sum(tile <= longest for tile in tiles) >= 3 * len(tiles)


def _flat(line: Line, size: Size | None, numbered: bool) -> Block:
    """One line as a board. A cell too many is a running number only where that is clear."""
    row = cells.trimmed(line.rows[0])
    rest = len(row) - 1
    fits = rest == size[0] * size[1] if size else isqrt(max(rest, 0)) ** 2 == rest
    try:
        if fits and (numbered or rest >= 16) and not line.numbered and row[0][:1].isdigit():
            try:
                return Block(line.number, cells.flat_board(row[1:], size), "numbered")
            except InputError:
                if numbered:
                    raise
        layout = "numbered" if line.numbered else "flat"
        return Block(line.number, cells.flat_board(row, size), layout)
    except InputError as error:
        return Block(line.number, str(error), "flat")


def _whole(line: Line, size: Size | None) -> Block:
    """A line that marks its own rows, or states its own size."""
    try:
        if line.size:
            check_size(*line.size)
        if len(line.rows) > 1 and not line.wrapped:
            board = cells.grid_board(line.rows, line.texts, size)
        elif line.size:
            board = cells.check_wanted(cells.flat_board(line.rows[0], line.size), size)
        elif line.wrapped:
            board = _unwrapped(line, size)
        else:
            return _flat(line, size, False)
    except InputError as error:
        return Block(line.number, str(error), "rows")
    return Block(line.number, board, "rows")


def _unwrapped(line: Line, size: Size | None) -> Board:
    """One list over several lines, which may be its rows or may only be where it was cut."""
    flat = [cell for row in line.rows for cell in row]
    if size or len(set(map(len, line.rows))) > 1 or len(line.rows[0]) == 1:
        return cells.flat_board(flat, size)
    board = cells.grid_board(line.rows, [], None)
    if board.rows != board.columns and isqrt(len(flat)) ** 2 == len(flat):
        raise cells.which_size(board.tiles)
    return board


def _grid(lines: list[Line], size: Size | None) -> Block:
    """Lines as the rows of one board. The first may give its size, or name its columns."""
    first = lines[0]
    if len(lines) == 1:
        return _flat(first, size, False)
    try:
        try:
            return Block(first.number, _rows_board(lines, size))
        except InputError:
            if rows := _without_names(lines):
                return Block(first.number, cells.grid_board(rows, [], size))
            if (stated := _stated_size(lines)) is None:
                raise
        return Block(first.number, cells.check_wanted(_headed(lines[1:], stated), size), "headed")
    except InputError as error:
        return Block(first.number, str(error))


def _rows_board(lines: list[Line], size: Size | None) -> Board:
    texts = [line.texts[0] for line in lines]
    return cells.grid_board([line.rows[0] for line in lines], texts, size)


def _without_names(lines: list[Line]) -> list[cells.Row]:
    """The rows under a header A, B, C or 0, 1, 2, less the row numbers that pandas adds."""
    header, rows = _filled(lines[0]), [line.rows[0] for line in lines[1:]]
    counting = [str(place) for place in range(max(len(header), len(rows)))]
    if [row[0] for row in rows] == counting[: len(rows)] and not lines[0].rows[0][0]:
        rows = [row[1:] for row in rows]
    if len(rows) < 2 or len(header) != len(rows[0]) or any(map(cells.is_letter, rows[0])):
        return []
    if header == counting[: len(header)]:  # If they are tiles, they are not met again.
        return rows if set(header[1:]) <= {cell for row in rows for cell in row} else []
    return rows if "".join(header) == ascii_uppercase[: len(header)] else []


def _stated_size(lines: list[Line]) -> Size | None:
    """The size in the first line: a side, or rows and columns that the other lines bear out."""
    head = [cells.value(cell) or 0 for cell in _filled(lines[0]) if cell != "x"]
    width = max(len(_filled(line)) for line in lines[1:])
    if len(head) == 1 and head[0] and width > 1:
        return head[0], head[0]
    size = len(lines) - 1, width
    borne_out = sorted(head) == sorted(size) and lines[0].rows[0][0] and len(lines) > 2
    return size if borne_out and _is_board(_grid(lines[1:], size)) else None


def _headed(lines: list[Line], size: Size) -> Board:
    check_size(*size)
    if len(lines) == 1:
        return cells.flat_board(lines[0].rows[0], size)
    found = len(lines), max(len(_filled(line)) for line in lines)
    if found[0] != size[0] or found[1] < size[1]:
        message = _(
            "The first line announces a {wanted} board, but the rows under it make {found}. "
            "Correct that line, or the rows."
        )
        raise InputError(message.format(wanted=cells.size_text(size), found=cells.size_text(found)))
    return _rows_board(lines, size)
