"""From the BOARD argument to answers: one board, or a stream of any number."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from fifteen.cli import status
from fifteen.cli.output import note
from fifteen.errors import CancelledError, FifteenError, InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS, goal_name, standard_goal
from fifteen.puzzle.notation import names_goal, parse_goal, parse_size
from fifteen.puzzle.parse import boards
from fifteen.puzzle.parse.files import file_lines, stream_lines
from fifteen.puzzle.parse.moves import MAX_TEXT

Answer = Callable[[Board, Board], int | None]


def each_board(
    source: str, goal: str | None, size: str | None, answer: Answer, *, heading: bool
) -> int:
    """Call ``answer(board, goal)`` for each board, and return the exit status of the run.

    ``answer`` prints, and may return a status or raise a FifteenError. Neither ends the run.
    With ``heading``, the board and its goal are printed above each answer.
    """
    goal, worst, answered = _goal_text(goal), status.DONE, False
    advised: set[Board] = set()
    for reading in boards.read_boards(_lines(source), _size(size, goal)):
        try:
            if isinstance(reading, boards.Unreadable):
                raise InputError(reading.message)
            if reading.title:
                note(_placed(source, reading.title, _("Taken as a title, not as a board.")))
            target = _goal_of(reading, goal)
            if heading:
                named = _("Board: {board}").format(board=reading.board)
                print("\n" * answered + f"{named}\n{goal_line(target)}")
            answered = True
            if goal is None and (advice := boards.goal_advice(reading, target)):
                if advice[0] not in advised:
                    note(_placed(source, reading.line, _advice_line(*advice)))
                advised.add(advice[0])
            worst = status.worse(worst, answer(reading.board, target) or status.DONE)
        except CancelledError:
            raise
        except FifteenError as error:
            note(_placed(source, reading.line, str(error)))
            worst = status.worse(worst, status.status_of(error))
        sys.stdout.flush()
    return worst


def one_board(source: str, goal: str | None, size: str | None) -> tuple[Board, Board]:
    """The board and goal of a command that takes one. The goal is said on standard error."""
    reading, target, advice = first_board(source, goal, size)
    note(goal_line(target))
    if advice:
        note(_advice_line(*advice))
    return reading.board, target


def first_board(
    source: str, goal: str | None, size: str | None, paged: bool = False
) -> tuple[boards.Reading, Board, tuple[Board, str] | None]:
    """The first board, its goal, and any other goal that is worth suggesting.

    Any further boards are noted as unused, unless they will be ``paged`` through.
    """
    goal = _goal_text(goal)
    readings = boards.read_boards(_lines(source), _size(size, goal))
    reading, more = boards.first_of(readings, placed=source == "-" or _is_file(source))
    if more and not paged:
        note(_("There is more than one board here. The first is used."))
    target = _goal_of(reading, goal)
    return reading, target, boards.goal_advice(reading, target) if goal is None else None


def all_boards(
    source: str, goal: str | None, size: str | None
) -> Iterator[boards.Reading | boards.Unreadable]:
    """Yield each board or its error, with the goal of --goal if that was given."""
    goal = _goal_text(goal)
    for reading in boards.read_boards(_lines(source), _size(size, goal)):
        try:
            if goal is not None and isinstance(reading, boards.Reading):
                reading = replace(reading, goal=_goal_of(reading, goal))
        except InputError as error:
            reading = boards.Unreadable(reading.line, str(error))
        yield reading


def goal_alone(goal: str | None, size: str | None, default: Size) -> Board:
    """The goal of a command that was given no board."""
    goal = _goal_text(goal)
    wanted = _size(size, goal)
    if goal is not None and not names_goal(goal):
        return parse_goal(goal, wanted)
    return parse_goal(goal or "standard", wanted or default)


def moves_text(source: str) -> str:
    """The MOVES argument itself, or the text of the file or standard input that it names."""
    if re.fullmatch(r"[UDLR\d]*", source):  # even where a folder is called R
        return source
    text, length = [], 0
    for line in _lines(source):
        text.append(line)
        if (length := length + len(line) + 1) > MAX_TEXT + 1:  # enough to be refused
            break
    return "\n".join(text)


def _lines(source: str) -> Iterator[str]:
    if source == "-":
        if sys.stdin is None:
            return iter([])
        if sys.stdin.isatty():
            note(_("Reading from the keyboard. End with Ctrl-D, or on Windows Ctrl-Z and Enter."))
        return stream_lines(sys.stdin.buffer, "stdin")
    if _is_file(source):
        return file_lines(Path(source))
    return iter(source.splitlines())


def _is_file(source: str) -> bool:
    """Whether the argument names a file, or is plainly meant to."""
    exists = os.path.exists(source)  # noqa: PTH110 (Path.exists raises on a very long board)
    named = re.fullmatch(r"[^\n{]*\w\.([a-z]\w{1,4}|TXT|CSV)|(~|\.\.?)?[/\\][A-Za-z].*", source)
    return exists or named is not None


def _placed(source: str, line: int, message: str) -> str:
    """The message, with its place if there is more than one line to look in."""
    if source != "-" and _is_file(source):
        return _("{file}, line {line}: {message}").format(file=source, line=line, message=message)
    if source == "-" or "\n" in source:
        return _("Line {line}: {message}").format(line=line, message=message)
    return message


def _goal_text(goal: str | None) -> str | None:
    if goal is not None and goal not in GOALS and _is_file(goal):
        return str(boards.read_file(Path(goal)).board)
    return goal


def _size(size: str | None, goal: str | None) -> Size | None:
    """The size that was asked for. A wrong --goal is refused here, before any board is read."""
    wanted = None if size is None else parse_size(size)
    if goal is not None and (wanted or names_goal(goal) or "/" in goal):
        parse_goal(goal, wanted)
    return wanted


def _goal_of(reading: boards.Reading, goal: str | None) -> Board:
    if goal is None:
        return reading.goal or standard_goal(*reading.board.size)
    return parse_goal(goal, reading.board.size)


@lru_cache(maxsize=16)
def _with_name(goal: Board) -> str:
    name = goal_name(goal)
    return f"{goal} ({name})" if name else str(goal)


def goal_line(goal: Board) -> str:
    """The line that shows which goal is in use."""
    return _("Goal: {goal}").format(goal=_with_name(goal))


def _advice_line(goal: Board, reason: str) -> str:
    return reason + " " + _("To use that goal, add --goal {name}.").format(name=goal_name(goal))
