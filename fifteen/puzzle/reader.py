"""Boards as people have them: typed, pasted, or saved by spreadsheets and other programs.

A text is read only where it can mean one board. Where it could mean several, or none, the
message says why and what would settle it.

>>> print(read_board("[[1, 2, 3], [4, None, 6], [7, 5, 8]]").board)
1 2 3/4 0 6/7 5 8
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS, check_goal, named_goal
from fifteen.puzzle.permutation import homes, solvable
from fifteen.puzzle.reading.blocks import Block, blocks
from fifteen.puzzle.reading.cells import not_a_board
from fifteen.puzzle.reading.files import MAX_LINE, file_lines
from fifteen.puzzle.reading.lines import Line, classify, could_be_row_of

MAX_TITLE = 50  # lines of text above the first board
MAX_FAULTS = 100  # before the first good board


@dataclass(frozen=True, slots=True)
class Reading:
    """A board, and what its text says or suggests about the goal."""

    board: Board
    goal: Board | None = None  # only if the text states one
    line: int = 1
    origin: str = ""  # "school-42" or "korf", where the text has the form of their files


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
    """Each board in these lines, good or bad, in level memory. There is at least one."""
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
    if reading.goal is not None:
        return None
    board = reading.board
    if reading.origin:
        name, reason = {
            "school-42": ("spiral", _("This looks like a School 42 file, whose goal is “spiral”.")),
            "korf": ("blank-first", _("This looks like Korf's list, whose goal is “blank-first”.")),
        }[reading.origin]
        other = named_goal(name, *board.size)
        return None if other == goal else (other, reason)
    # Among the few small boards, many lie near some goal by chance.
    factor = 2 if len(board.tiles) >= 16 else 3 if len(board.tiles) >= 9 else 6
    far = _spread(board, goal)
    spreads = {name: _spread(board, named_goal(name, *board.size)) for name in GOALS}
    name = min(spreads, key=spreads.__getitem__)
    other = named_goal(name, *board.size)
    if factor * spreads[name] <= far and spreads[name] + 6 <= far and solvable(board, other):
        reason = _("This board is much nearer to the goal “{name}” ({goal}).")
        return other, reason.format(name=name, goal=other)
    return None


def _spread(board: Board, goal: Board) -> int:
    """How far the tiles are from home, in all."""
    home, width = homes(goal), board.columns
    return sum(
        abs(cell // width - home[tile] // width) + abs(cell % width - home[tile] % width)
        for cell, tile in enumerate(board.tiles)
        if tile
    )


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
            if not top and isinstance(item, Block) and item.layout not in ("grid", "headed"):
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
    flat_run = 0
    for item in items:
        if isinstance(item, Line) and item.kind == "comment":
            commented = True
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
            flat_run = flat_run + 1 if flat_run >= 0 and _like_korf(item.layout, item.board) else -1
            origin = "school-42" if commented and item.layout == "headed" else ""
            if (item.layout == "numbered" and item.board.size == (4, 4)) or flat_run >= 3:
                origin = "korf"
            last = Reading(item.board, None, item.line, origin)
            last = _with_goal(last, leading) if leading else last
    if last:
        yield last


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
