"""Boards as people have them: typed, pasted, or saved by spreadsheets and other programs.

A text is read only where it can mean one board. Where it could mean several, or none, the
message says why and what would settle it.

>>> print(read_board("[[1, 2, 3], [4, None, 6], [7, 5, 8]]").board)
1 2 3/4 0 6/7 5 8
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from operator import getitem
from pathlib import Path

from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS, check_goal, named_goal, steps_home
from fifteen.puzzle.parse.blocks import Block, blocks
from fifteen.puzzle.parse.cells import not_a_board
from fifteen.puzzle.parse.files import MAX_LINE, file_lines
from fifteen.puzzle.parse.lines import Line, classify, could_be_row_of
from fifteen.puzzle.permutation import solvable

MAX_TITLE = 50  # lines of text above the first board
MAX_FAULTS = 100  # before the first good board

_ORIGINS = {
    "school-42": ("spiral", N_("This looks like a School 42 file, whose goal is “spiral”.")),
    "korf": ("blank-first", N_("This looks like Korf's list, whose goal is “blank-first”.")),
}


@dataclass(frozen=True, slots=True)
class Reading:
    """A board, and what its text says or suggests about the goal."""

    board: Board
    goal: Board | None = None  # only if the text states one
    line: int = 1
    origin: str = ""  # "school-42" or "korf", where the text has the form of their files
    title: int = 0  # the line above a list that was passed over, and might be a board gone wrong


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Lines that were meant as a board, and what is wrong with them."""

    line: int
    message: str


def read_board(text: str, size: Size | None = None) -> Reading:
    """The first board in a text. A ``size`` gives the shape, and refuses any other."""
    lines = text.splitlines()
    if any(len(line) > MAX_LINE for line in lines):
        raise InputError(_("This text is far too long for a board. Copy only the board."))
    return first_of(read_boards(lines, size), placed=len(text.strip().splitlines()) > 1)[0]


def read_file(path: Path, size: Size | None = None) -> Reading:
    """The first board in a file."""
    return first_of(read_boards(file_lines(path), size), placed=True)[0]


def first_of(readings: Iterator[Reading | Unreadable], placed: bool) -> tuple[Reading, bool]:
    """The first board, and whether there are more.

    What follows it must be readable too, or it might be the rest of this board.
    """
    found = []
    for reading in islice(readings, 2):
        if isinstance(reading, Unreadable):
            text = _("Line {line}: {message}") if placed else "{message}"
            raise InputError(text.format(line=reading.line, message=reading.message))
        found.append(reading)
    return found[0], len(found) > 1


def read_boards(lines: Iterable[str], size: Size | None = None) -> Iterator[Reading | Unreadable]:
    """Yield each board in these lines, or its error, streaming. There is at least one."""
    good = bad = 0
    for reading in _with_goals(_without_titles(blocks(classify(lines), size))):
        yield reading
        good += isinstance(reading, Reading)
        bad += isinstance(reading, Unreadable)
        if bad >= MAX_FAULTS and not good:
            message = _("After {count} faults and no board, the rest was not read.")
            raise InputError(message.format(count=bad))
    if not good + bad:
        raise InputError(_("There is no board here. Write one like this: 1 2 3/4 5 6/7 0 8."))


def goal_advice(reading: Reading, goal: Board) -> tuple[Board, str] | None:
    """Another goal that was probably meant, and the evidence. Being unsolvable is none."""
    board = reading.board
    if reading.goal is not None:
        return None
    if reading.origin:
        name, reason = _ORIGINS[reading.origin]
        other = named_goal(name, *board.size)
        return None if other == goal else (other, _(reason))
    # Among the few small boards, many lie near some goal by chance.
    factor = 2 if len(board.tiles) >= 16 else 3 if len(board.tiles) >= 9 else 6
    far = sum(map(getitem, steps_home(goal), board.tiles))
    tables = _named_steps(board.size)
    near, name = min([(sum(map(getitem, steps, board.tiles)), name) for name, steps in tables])
    other = named_goal(name, *board.size)
    if factor * near <= far and near + 6 <= far and solvable(board, other):
        reason = _("This board is much nearer to the goal “{name}” ({goal}).")
        return other, reason.format(name=name, goal=other)
    return None


@lru_cache(maxsize=8)
def _named_steps(size: Size) -> list[tuple[str, list[list[int]]]]:
    return [(name, steps_home(named_goal(name, *size))) for name in GOALS]


def _without_titles(items: Iterable[Block | Line]) -> Iterator[Block | Line]:
    """Text is a title at the top, or above a grid. Anywhere else it is a board gone wrong."""
    held: list[Line] = []
    top = True
    for item in items:
        if isinstance(item, Line) and item.kind == "text":
            held.append(item)
            if len(held) > MAX_TITLE:
                yield _not_a_board(held.pop(0))
            continue
        if isinstance(item, Block) or item.kind == "goal":
            if held and isinstance(item, Block) and item.layout not in ("grid", "headed"):
                if top:
                    item = replace(item, title=held[-1].number)
                else:
                    yield from map(_not_a_board, held)
            elif held and _is_doubtful(held[-1], item):
                message = _(
                    "“{text}” may be a title, or a row with a slip in it. "
                    "Correct it, or put # before it."
                )
                item = Block(held[-1].number, message.format(text=held[-1].texts[0].strip()[:60]))
            held, top = [], False
        yield item
    yield from map(_not_a_board, held[:1] if top else held)


def _is_doubtful(title: Line, below: Block | Line) -> bool:
    if isinstance(below, Line) or below.layout != "grid":
        return False
    return could_be_row_of(title.texts[0], None if isinstance(below.board, str) else below.board)


def _not_a_board(line: Line) -> Block:
    return Block(line.number, str(not_a_board(line.texts[0])))


def _with_goals(items: Iterable[Block | Line]) -> Iterator[Reading | Unreadable]:
    """A goal belongs to the board before it; one at the very top, to the boards after it."""
    last: Reading | Unreadable | None = None
    leading: Block | Line | None = None
    expect_goal = commented = False
    remark: list[str] = []  # the words of the last comment
    flat_run = 0
    for item in items:
        if isinstance(item, Line) and item.kind == "comment":
            commented, remark = True, item.texts
        elif isinstance(item, Line) and not item.texts:
            expect_goal = True
        elif isinstance(item, Line) or expect_goal:
            expect_goal = False
            if last is None or leading:
                leading = item
            else:
                last = _with_goal(last, item)
        else:
            if last:
                yield last
            if isinstance(item.board, str):
                last = Unreadable(item.line, item.board)
                continue
            if remark and _completes(remark, item.board):
                last = Unreadable(item.line, _("# begins a comment. Use 0 or _ for the blank."))
                continue
            flat_run = flat_run + 1 if flat_run >= 0 and _like_korf(item.layout, item.board) else -1
            origin = "school-42" if commented and item.layout == "headed" else ""
            if (item.layout == "numbered" and item.board.size == (4, 4)) or flat_run >= 3:
                origin = "korf"
            last = Reading(item.board, None, item.line, origin, item.title)
            last = _with_goal(last, leading) if leading else last
    if last:
        yield last


def _completes(words: list[str], board: Board) -> bool:
    """Whether a comment holds just the tiles of one more row, its # standing for the blank."""
    count = len(board.tiles)
    return set(words) == {str(tile) for tile in range(count + 1, count + board.columns)}


def _like_korf(layout: str, board: Board) -> bool:
    """Sixteen numbers alone say little, so they must also be solvable towards his goal."""
    fits = layout == "flat" and board.size == (4, 4)
    return fits and solvable(board, named_goal("blank-first", 4, 4))


def _with_goal(reading: Reading | Unreadable, stated: Block | Line) -> Reading | Unreadable:
    if isinstance(reading, Unreadable):
        return reading
    try:
        if isinstance(stated, Line):
            goal = named_goal(stated.texts[0].replace(" ", "-")[:40], *reading.board.size)
        elif isinstance(stated.board, str):
            raise InputError(_("The goal is wrong: {fault}").format(fault=stated.board))
        else:
            goal = stated.board
        check_goal(reading.board, goal)
    except InputError as error:
        return Unreadable(stated.number if isinstance(stated, Line) else stated.line, str(error))
    return replace(reading, goal=goal)
