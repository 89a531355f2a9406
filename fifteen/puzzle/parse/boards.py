"""Boards as people have them: typed, pasted, or saved by spreadsheets and other programs.

>>> print(read_board("[[1, 2, 3], [4, None, 6], [7, 5, 8]]").board)
1 2 3/4 0 6/7 5 8
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.parse.files import MAX_LINE
from fifteen.puzzle.parse.notes import Note, in_line
from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable, own_notation

MAX_PAGED = 10_000  # boards that the window keeps, to page through
MAX_FAULTS = 100  # before the first good board


def read_board(text: str, size: Size | None = None) -> Reading:
    """The first board in a text. A ``size`` gives the shape, and refuses any other."""
    placed = len(text.strip().splitlines()) > 1
    reading, second = first_of(read_boards(text_lines(text), size), placed)
    return replace(reading, notes=notes_on_first(reading, second))


def text_lines(text: str) -> list[str]:
    """The lines of a text that was typed or pasted."""
    lines = text.splitlines()
    if any(len(line) > MAX_LINE for line in lines):
        raise InputError(_("This text is far too long for a board. Copy only the board."))
    return lines


def first_of(readings: Readings, placed: bool) -> tuple[Reading, Reading | None]:
    """The first board, and the second if there is one.

    What follows the first must be readable too, or it might be the rest of that board.
    """
    first, second = next(readings), next(readings, None)
    return _sound(first, placed), _sound(second, placed) if second else None


def opening(readings: Readings, placed: bool) -> tuple[Reading, Readings]:
    """The first board, and then all again, for a window that names any later fault itself."""
    first = _sound(next(readings), placed)
    return first, chain([first], readings)


def _sound(reading: Reading | Unreadable, placed: bool) -> Reading:
    """The board, or its fault as an InputError, which has its line if it is to be ``placed``."""
    if isinstance(reading, Reading):
        return reading
    raise InputError(in_line(reading.line, reading.message) if placed else reading.message)


def with_cycles_on(goal: Board, readings: Readings) -> Readings:
    """Apply to this goal all cycles that state none. They were read for a board of its size."""
    for each in readings:
        if isinstance(each, Reading) and each.cycles and not each.goal:
            each = each.towards(goal)
        yield each


def notes_on_first(first: Reading, second: Reading | None) -> tuple[Note, ...]:
    """What to say where only the first board is wanted."""
    if second is None:
        return first.notes
    message = _("There is more than one board here. The first is used.")
    return (*first.notes, Note(second.line, message, "further"))


def read_boards(
    lines: Iterable[str],
    size: Size | None = None,
    paired: bool = False,
    *,
    conventions: Conventions = USUAL,
    usual_size: Size | None = None,
) -> Readings:
    """Yield each board in these lines, or its error, streaming. There is at least one.

    If ``paired``, every second board is the goal of the one before it. Cycles are read under the
    ``conventions``, and are for a board of the ``usual_size`` where none is given.
    """
    typed = lines[0] if isinstance(lines, list) and len(lines) == 1 and not paired else ""
    if own := own_notation(typed, size):
        yield Reading(own)
        return
    # These take a while to import.
    from fifteen.puzzle.parse.cycle_lines import read_with_cycles
    from fifteen.puzzle.parse.goals import Reader

    def read(text: Iterable[str]) -> Readings:
        return Reader(text, size, paired).read()

    good = bad = 0
    for reading in read_with_cycles(lines, read, size, usual_size, conventions):
        yield reading
        good += isinstance(reading, Reading)
        bad += isinstance(reading, Unreadable)
        if bad >= MAX_FAULTS and not good:
            message = _("After {count} faults and no board, the rest was not read.")
            raise InputError(message.format(count=bad))
    if not good + bad:
        raise InputError(_("There is no board here. Write one like this: 1 2 3/4 5 6/7 0 8."))
