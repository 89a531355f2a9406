"""A board among other numbers in its line: a running number, a length, or another board."""

from collections import Counter
from math import isqrt
from typing import NamedTuple

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import MAX_SIDE, Size
from fifteen.puzzle.parse.cells import flat_board, is_permutation, value
from fifteen.puzzle.parse.notes import Note
from fifteen.puzzle.parse.parts import Block, Cells

MAX_BEFORE = 4  # numbers before the board


class Cut(NamedTuple):
    """Which of the cells in a line are the board."""

    start: int
    size: Size

    @property
    def end(self) -> int:
        return self.start + self.size[0] * self.size[1]


class Columns:
    """Finds where the boards of a list stand, and holds to that for its other lines."""

    def __init__(self, size: Size | None) -> None:
        self._size = size
        self._settled: dict[int, Cut] = {}  # by the number of cells in a line

    def knows(self, line: Cells) -> bool:
        """Whether lines of this length have been found to hold more than a board."""
        return len(line.filled) in self._settled

    def needs_more(self, line: Cells) -> bool:
        """Whether the lines below may show where the board stands in this one."""
        return len(line.filled) > 4 and not self.knows(line)

    def boards(self, line: Cells, below: list[Cells]) -> list[Block]:
        """The boards in a line, if any, or an InputError. The lines below settle a doubt."""
        row = line.filled
        if (cut := self._settled.get(len(row)) or self._cut(line, below)) is None:
            return []
        count = cut.end - cut.start
        found, rest = [row[cut.start : cut.end]], row[cut.end :]
        while is_permutation(rest[:count], count):
            found, rest = [*found, rest[:count]], rest[count:]
        blocks = [
            Block(line.line, flat_board(cells, cut.size), "rows" if line.rows[1:] else "flat")
            for cells in found
        ]
        blocks[0].before = " ".join([line.before, *row[: cut.start]]).strip()
        blocks[-1].after = " ".join([*rest, line.after]).strip()
        blocks[0].notes += [several_boards(line.line)] * (len(blocks) > 1)
        return blocks

    def _cut(self, line: Cells, below: list[Cells]) -> Cut | None:
        count, own = len(line.filled), _cuts(line, self._size)
        theirs = [(len(each.filled), cut) for each in below for cut in _cuts(each, self._size)]
        alike = [cut for cells, cut in theirs if cells == count]
        votes = Counter(
            [*own, *alike, *(cut for cells, cut in theirs if cells != count and cut in own)]
        )
        if not votes:
            return None
        (best, most), *others = votes.most_common()
        if others and others[0][1] == most:
            message = _(
                "The first or the last number could be the extra one here: both leave a board. "
                "Remove the extra number, or put a colon after a running number."
            )
            raise InputError(message)
        if alike:
            self._settled[count] = best
        return None if most == 1 and not alike and _may_be_slip(line, best) else best


def several_boards(line: int) -> Note:
    return Note(line, _("There are two boards on one line here, or more."), "several")


def _cuts(line: Cells, size: Size | None) -> list[Cut]:
    """Each place in a line where a board stands, unless the rest looks like more of it."""
    row = line.filled
    if len(row) > 1000 or line.listed or is_permutation(row, len(row)):
        return []
    sizes = [(side, side) for side in range(min(isqrt(len(row)), MAX_SIDE), 2, -1)]
    starts = range(MAX_BEFORE + 1)
    if len(line.rows) > 1:  # The rows between the first and the last show the width.
        width = min(map(len, line.rows))
        sizes, extra = [(len(line.rows), width), (width, width)], len(line.rows[0]) - width
        starts = range(extra, extra + 1)
    for rows, columns in [size] if size else sizes:
        count = rows * columns
        found = [
            Cut(at, (rows, columns)) for at in starts if is_permutation(row[at:][:count], count)
        ]
        if found and count > 3:
            rest = row[: found[0].start] + row[found[0].end :]
            larger = {cell for cell in rest if count <= (value(cell) or 0) <= len(row) + 2}
            if len(larger) > 2 and 3 * len(larger) >= 2 * len(rest):
                return []
            paired = [cut for cut in found if is_permutation(row[cut.end :][:count], count)]
            return paired[:1] or found
    return []


def _may_be_slip(line: Cells, cut: Cut) -> bool:
    """Whether a line alone has a cell too many that may as well have been typed by mistake."""
    row, count = line.filled, cut.end - cut.start
    extra = [value(cell) for cell in row[: cut.start] + row[cut.end :]]
    if len(line.rows) > 1:
        return len(extra) < count
    if len(extra) > 1 or (cut.start and extra[0] == cut.size[0]):  # The side may come first.
        return False
    return (count < 16 and extra[0] in range(count)) if cut.start else extra[0] == 0
