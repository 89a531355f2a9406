"""Which cells belong together as one board. The test is that they are a permutation.

The line ``0 1 2 3`` is a whole 2x2 board, and also the top row of a 4x4 one. An empty line
may part two boards or stand inside one. So nothing is decided without looking ahead.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile
from math import isqrt
from typing import TypeGuard

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import MAX_SIDE, Board, Size, check_size
from fifteen.puzzle.parse import cells, words
from fifteen.puzzle.parse.further_columns import Columns, several_boards
from fifteen.puzzle.parse.notes import Note, passed_over
from fifteen.puzzle.parse.parts import Block, Cells, Part, Row, Stream, Text, all_passed_over
from fifteen.puzzle.parse.side_by_side import boards_beside

LOOK_AHEAD = 150  # rows; more than a 12x12 board has cells
_PEERS = 20  # lines of a list that have a say on where its boards stand
_TALLEST_BESIDE = 5  # rows of grids that stand side by side
_WIDE = 8  # So many cells in a line may well be a whole board.


def blocks(
    parts: Iterable[Part], size: Size | None, sides: words.Sides | None = None
) -> Iterator[Block | Text]:
    """The boards in these parts, and the text between them.

    ``size`` is the only one allowed. ``sides`` give a shape to lists that mark no rows.
    """
    return _Grids(Stream(_with_lines_above(parts)), size, dict(sides or {})).read()


class _Grids:
    """The parts that wait to be read, and what those before them have shown."""

    def __init__(self, parts: Stream[Part], size: Size | None, sides: words.Sides) -> None:
        self.parts, self.size, self.sides = parts, size, sides
        self.columns = Columns(size)
        self.height = 0  # of the last grid

    def read(self) -> Iterator[Block | Text]:
        while part := self.parts.peek():
            for comment in part.above if isinstance(part, Cells) else []:
                self.sides |= words.sides(comment.text) if comment.text else {}
            count, found = self._take(part) if isinstance(part, Cells) else (1, [part])
            for _part in range(count):
                self.parts.pop()
            for each in [*(part.above if isinstance(part, Cells) else []), *found]:
                if isinstance(each, Block):
                    yield each
                elif each.text:
                    self.sides |= words.sides(each.text)
                    yield each

    def _take(self, first: Cells) -> tuple[int, Sequence[Block | Text]]:
        """How many lines the next thing has, and what it is."""
        if len(first.rows) > 1 or first.size or self.columns.knows(first):
            return 1, self._line(first)
        row = first.rows[0]
        if len(row) > MAX_SIDE and "0" in row and cells.is_permutation(row, len(row)):
            return 1, self._line(first)  # It is no row, and a list need not wait for its next line.
        if self._is_side(first) or self._is_header(first):
            return 1, [_as_text(first)]
        if _counts(row[:1]) and (grid := self._numbered_rows_at(0)):
            block = _described(*grid[1:])
            block.notes.append(passed_over(first.line, first.filled[0], "rows"))
            return grid[0], [block]
        if grid := self._board_at(0):
            self.height = grid[0]
            return self.height, [self._sized(_described(*grid[1:]))]
        if len(first.filled) > 2 and (beside := self._side_by_side()):
            return beside
        below = self._board_at(1) if len(first.filled) < _WIDE else None
        if below and _may_head(first, below[1]):
            return 1, [_as_text(first)]
        if len(rows := self._extent()) == 1:
            return 1, self._line(first)
        heads = len(first.filled) < 3 and len(rows) < 4 and self._board_at(len(rows))
        if not _is_meant(rows) or (heads and heads[1].columns > len(first.filled)):
            return 1, [_as_text(first)]
        if all(len(each.filled) == 1 and len(each.filled[0]) < 3 for each in rows):
            column = [each.filled[0] for each in rows]
            return len(rows), self._line(replace(first, rows=[column], texts=[" ".join(column)]))
        return len(rows), [self._block(rows)]

    def _side_by_side(self) -> tuple[int, list[Block]] | None:
        first, *others = islice(self._rows(0), _TALLEST_BESIDE)
        if _lacks_only_size(first):
            return None
        rows = [first, *takewhile(lambda row: not row.after_gap and len(row.filled) > 2, others)]
        for count in range(len(rows), 1, -1):
            if boards := boards_beside(rows[:count], self.size):
                last, notes = rows[count - 1].line, [several_boards(first.line)]
                rest = [
                    Block(first.line, each, "grid", notes=[*notes], last=last)
                    for each in boards[1:]
                ]
                return count, [_described(boards[0], rows[:count]), *rest]
        return None

    def _rows(self, start: int) -> Iterator[Cells]:
        """The single rows from this one on, up to anything else or to a new label."""
        for ahead in range(start, start + LOOK_AHEAD):
            row = self.parts.peek(ahead)
            if not _is_row(row):
                return
            commented = row.above and any(words.role(each.text) for each in row.above if each.text)
            if ahead > start and (commented or (row.before and words.role(row.before))):
                return
            yield row

    def _grid_at(self, start: int) -> tuple[int, Board, list[Cells]] | None:
        """The most lines from this one on that make a board: their number, it, and them."""
        rows, seen = [], set[str]()
        for row in self._rows(start):
            if not seen.isdisjoint(row.filled):
                break
            rows.append(row)
            seen.update(row.filled)
            if len(row.filled) > MAX_SIDE:
                break
        for count in range(len(rows), 0, -1):
            with suppress(InputError):
                return count, *self._board(rows[:count])
        return None

    def _board_at(self, start: int) -> tuple[int, Board, list[Cells]] | None:
        """The same, unless that is only the top of a larger board."""
        grid = self._grid_at(start)
        return None if grid is None or self._goes_on(start + grid[0], *grid[1:]) else grid

    def _goes_on(self, count: int, board: Board, rows: list[Cells]) -> bool:
        """Whether the row after so many lines brings further tiles of this board."""
        last, row = rows[-1], self.parts.peek(count)
        if not _is_row(row) or not row.filled or abs(len(row.filled) - len(last.filled)) > 1:
            return False
        if row.before and (
            words.role(row.before) or (":" in row.before and ":" not in last.before)
        ):
            return False
        known = len(board.tiles)
        beyond = range(known, known + board.columns + 1 if row.before or row.after else 1000)
        new = sum(cells.piece(cell) in beyond for cell in row.filled)
        return 2 * new >= len(row.filled) and not self._grid_at(count)

    def _is_side(self, first: Cells) -> bool:
        """Whether this is a number alone that gives the side of the board under it."""
        side = cells.value(first.filled[0]) if len(first.filled) == 1 else None
        below = self._grid_at(1) if side and side <= MAX_SIDE else None
        return below is not None and below[1].size == (side, side)

    def _is_header(self, first: Cells) -> bool:
        """Whether this row only counts the columns under it, or is four constants in a program."""
        if not _counts(first.filled):
            return False
        if first.before and len(first.filled) == 4 and words.words(first.before):
            return "=" in first.before and not words.role(first.before)
        below = self._numbered_rows_at(1) or self._board_at(1)
        if below and below[0] > 1 and below[1].columns == len(first.filled):
            own = self._grid_at(0)
            return own is None or own[0] == 1
        row = self.parts.peek(1) if first.rows[0][:2] == ["", "0"] else None  # as pandas saves it
        return isinstance(row, Cells) and len(row.filled) == len(first.filled) + 1 > _WIDE

    def _numbered_rows_at(self, start: int) -> tuple[int, Board, list[Cells]] | None:
        """A grid whose rows each begin with their number."""
        rows: list[Cells] = []
        numbers: list[str] = []
        for row in islice(self._rows(start), MAX_SIDE):
            numbers.append(row.rows[0][0] if row.filled else "")
            if not _counts(numbers) or not 2 < len(row.rows[0]) <= MAX_SIDE + 1 or row.before:
                break
            rows.append(row)
        rows = [replace(row, rows=[row.rows[0][1:]], texts=[""]) for row in rows if rows[1:]]
        for count in range(len(rows), 1, -1):
            with suppress(InputError):
                return count, self._exactly(rows[:count]), rows[:count]
        return None

    def _extent(self) -> list[Cells]:
        """The lines that were meant as one board, when they make none."""
        rows, seen = list[Cells](), set[str]()
        for row in self._rows(0):
            if rows and self._ends_before(row, rows, cells.repeats(seen, row.filled)):
                break
            rows.append(row)
            seen.update(row.filled)
        return rows

    def _ends_before(self, row: Cells, rows: list[Cells], again: bool) -> bool:
        """``again`` says that the row has much the same tiles as those before it."""
        width = len(rows[0].filled)
        if rows[0].before and (again or len(rows) > MAX_SIDE):
            return True
        if abs(len(row.filled) - width) > (1 if width >= _WIDE else min(2, width - 1)):
            return True
        if len(row.filled) > width < 3 and self._board_at(len(rows)):
            return True
        if row.after_gap and not all(each.after_gap for each in rows[1:]):
            return True
        whole = width >= _WIDE or _lacks_only_size(rows[0])
        if again and (whole or len(rows) == self.height > 1):
            return True
        return (again or row.after_gap) and self._board_at(len(rows)) is not None

    def _board(self, rows: list[Cells]) -> tuple[Board, list[Cells]]:
        """Lines as one board. A word at the edge of a row may be its blank, or else a label."""
        if any(row.wider for row in rows):
            wider = [replace(row.wider, above=row.above) if row.wider else row for row in rows]
            try:
                return self._exactly(wider), wider
            except InputError as error:
                with suppress(InputError):
                    return self._exactly(rows), rows
                if len(rows) > 1 and len({len(row.filled) for row in wider}) == 1:
                    raise error from None
        return self._exactly(rows), rows

    def _exactly(self, lines: list[Cells]) -> Board:
        first, *others = [line for line in lines if line.filled] or lines
        if others:
            rows, texts = zip(
                *((each.rows[0], each.texts[0]) for each in (first, *others)), strict=True
            )
            return cells.grid_board(list(rows), list(texts), self.size)
        if first.size:
            check_size(*first.size)
            return cells.check_wanted(cells.flat_board(first.rows[0], first.size), self.size)
        if len(first.rows) > 1 and not first.wrapped:
            return cells.grid_board(first.rows, first.texts, self.size)
        flat = [cell for row in first.rows for cell in row]
        size = self.size or _shape(self._sides_for(first), flat)
        labelled = None if size or not first.before else _shape(words.sides(first.before), flat)
        if labelled and labelled[0] != labelled[1]:  # “2x8:” may put the width first.
            raise cells.which_size(cells.flat_board(flat, labelled).tiles)
        lengths = set(map(len, first.rows))
        if size or len(first.rows) == 1 or len(lengths) > 1 or lengths == {1}:
            return cells.flat_board(flat, size)
        board = cells.grid_board(first.rows, [], None)  # Its lines may only be where it was cut.
        if board.rows != board.columns and isqrt(len(flat)) ** 2 == len(flat):
            raise cells.which_size(board.tiles)
        return board

    def _sides_for(self, line: Cells) -> words.Sides:
        """The sides that are stated after a list in its line, above it, or else just below it."""
        stated = (line.after and words.sides(line.after)) or self.sides
        if stated or not (line.listed or line.before) or line is not self.parts.peek():
            return stated
        below = takewhile(lambda part: isinstance(part, Text), map(self.parts.peek, range(1, 4)))
        said = " ".join(
            part.text for part in below if isinstance(part, Text) and words.only_size(part.text)
        )
        return words.sides(said)

    def _sized(self, block: Block) -> Block:
        """Say so where only the text round a flat list has kept it from being square."""
        board = block.board
        square = isqrt(block.cells) ** 2 == block.cells and not (self.size or block.last)
        if isinstance(board, Board) and board.rows != board.columns and square:
            message = _("The cells are taken as {size}, rows by columns, since the text says so.")
            message = message.format(size=cells.size_text(board.size))
            block.notes.append(Note(block.line, message, message))
        return block

    def _block(self, rows: list[Cells]) -> Block:
        try:
            return _described(*self._board(rows))
        except InputError as error:
            cause = cells.true_cause(" ".join(row.source for row in rows[:50]))
            return _described(cause or str(error), rows)

    def _line(self, line: Cells) -> Sequence[Block | Text]:
        """One line as a board, perhaps among other numbers; or as a fault, or as text."""
        with suppress(InputError):
            if self.columns.knows(line):
                return self.columns.boards(line, [])
        block = self._block([line])
        if isinstance(block.board, Board):
            return [block if line.rows[1:] or line.size else self._sized(block)]
        ahead = map(self.parts.peek, range(1, _PEERS if self.columns.needs_more(line) else 1))
        below = list(filter(_is_cells, takewhile(_is_cells, ahead)))
        try:
            found = self.columns.boards(line, below)
        except InputError as error:
            return [replace(block, board=str(error))]
        return found or [block if _is_meant([line]) else _as_text(line)]


def _is_row(part: Part | None) -> TypeGuard[Cells]:
    return isinstance(part, Cells) and len(part.rows) == 1 and not part.size


def _is_cells(part: Part | None) -> TypeGuard[Cells]:
    return isinstance(part, Cells)


def _counts(row: Row) -> bool:
    """Whether these cells count up from 0, 1 or A."""
    if row[:1] not in (["0"], ["1"], ["A"]):
        return False
    return all(cells.piece(cell) == place for place, cell in enumerate(row, row[0] != "0"))


def _lacks_only_size(line: Cells) -> bool:
    return len(line.filled) > 4 and cells.is_permutation(line.filled, len(line.filled))


def _as_text(line: Cells) -> Text:
    return Text(line.line, line.source, comment=not line.filled)


def _is_meant(rows: list[Cells]) -> bool:
    """Whether cells that make no board were meant as one. Among words, they must look like one."""
    first, filled = rows[0], [cell for row in rows for cell in row.filled]
    if first.size:
        return True
    if len(filled) < 3 + (len(rows) > 1) and all(
        len(cell) < 3 or len(rows) == 1 for cell in filled
    ):
        return False
    if not first.filled or not re.search(r"\d", "".join(filled)):  # Letters may be anything.
        return len(first.filled) > 1 and ("/" in first.source or len(rows) > 1)
    bare = not words.words(first.before + first.after.partition("#")[0])
    return bare or bool(words.role(first.before)) or cells.resembles_board(filled)


def _may_head(first: Cells, below: Board) -> bool:
    """Whether a row that is no part of the board under it can be its title or its size."""
    stated = sorted(words.sides(first.source).values()) == sorted(below.size)
    return stated or bool(first.before or first.after) or len(first.filled) < min(3, below.columns)


def _described(board: Board | str, rows: list[Cells]) -> Block:
    """A board with its label, and notes on all else that stands in its lines."""
    first, last = rows[0], rows[-1]
    block = Block(first.line, board, before=first.before, after=first.after or last.after)
    if len(rows) > 1:
        block.form, block.last = "grid", last.line
        others = [text for row in rows[1:] for text in row.above]
        others += [Text(row.line, row.before) for row in rows[1:] if row.before]
        ends = rows[1:] if first.after else rows[1:-1]
        others += [Text(row.line, row.after) for row in ends if row.after]
        if others := [text for text in others if text.text]:
            block.notes += all_passed_over(sorted(others, key=lambda text: text.line))
    elif first.listed or len(first.rows) == 1:
        block.form = "list" if first.listed else "flat"
    filled = first.filled if first is last else [cell for row in rows for cell in row.filled]
    block.cells = len(filled)
    if isinstance(board, Board) and not ("0" in filled and "10" in filled):
        block.notes += [Note(first.line, said, said) for said in cells.remarks(filled, board)]
    return block


def _with_lines_above(parts: Iterable[Part]) -> Iterator[Part]:
    """Empty lines and comments may stand inside a grid, so they go with the next row."""
    above: list[Text] = []
    for part in parts:
        if isinstance(part, Text) and (part.comment or not part.text) and len(above) < 50:
            above += [part] if part.text or not above else []
            continue
        if isinstance(part, Cells):
            part.above = above
        else:
            yield from above
        above = []
        yield part
    yield from above


def _shape(sides: words.Sides, flat: Row) -> Size | None:
    """The size that these sides give to so many cells, if they fit."""
    count = len(flat[0]) if len(flat) == 1 else len(cells.trimmed(flat))
    if not sides or not all(sides.values()):
        return None
    rows = sides.get("rows") or count // sides["columns"]
    columns = sides.get("columns") or count // rows
    return (rows, columns) if rows * columns == count else None
