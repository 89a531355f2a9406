"""From the BOARD argument to answers: one board, or a stream of any number."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fifteen.cli import status
from fifteen.cli.conventions import conventions
from fifteen.cli.output import note, note_unused
from fifteen.errors import CancelledError, FifteenError, InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Position, Size
from fifteen.puzzle.goal import GOALS, goal_name, usual_name
from fifteen.puzzle.notation import names_goal, parse_goal, parse_size
from fifteen.puzzle.parse import boards
from fifteen.puzzle.parse.advice import goal_advice
from fifteen.puzzle.parse.board_lists import check_count, with_usual_goal
from fifteen.puzzle.parse.files import file_lines, stream_lines
from fifteen.puzzle.parse.notes import Note, Notes, in_line
from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable
from fifteen.storage import expand_home

if TYPE_CHECKING:
    from fifteen.puzzle.parse.moves import Played

Answer = Callable[[Board, Board], int | None]

SECOND = "second"  # as --goal: of two boards, the second is the goal


class _Teller:
    """Says on standard error what the parts of one argument were taken as."""

    def __init__(self, source: str) -> None:
        self._source, self._notes = source, Notes()

    def tell(self, notes: Sequence[Note]) -> None:
        for each in self._notes.new(notes) if notes else ():
            note(_placed(self._source, each.line, each.message))

    def close(self) -> None:
        if rest := self._notes.rest():
            note(rest)


def each_board(
    source: str,
    goal: str | None,
    size: str | None,
    answer: Answer,
    *,
    heading: bool,
    advise: bool = True,
    usual: str = "",
) -> int:
    """Call ``answer(board, goal)`` for each board, and return the exit status of the run.

    ``answer`` prints, and may return a status or raise a FifteenError. Neither ends the run.
    With ``heading``, the board and its goal are printed above each answer. With ``advise``,
    another goal is suggested where there is evidence for it. ``usual`` is the goal where none is
    stated.
    """
    worst, answered, teller = status.DONE, False, _Teller(source)
    for reading in all_boards(source, goal, size, usual):
        teller.tell(reading.notes)
        try:
            if isinstance(reading, Unreadable):
                raise InputError(reading.message)
            target = reading.goal_in_use
            if heading:
                named = _("Board: {board}").format(board=reading.board)
                print("\n" * answered + f"{named}\n{goal_line(target)}")
            answered = True
            if advise:
                teller.tell(_advice(reading, reading, target))
            worst = status.worse(worst, answer(reading.board, target) or status.DONE)
        except CancelledError:
            raise
        except FifteenError as error:
            note(_placed(source, reading.line, str(error)))
            worst = status.worse(worst, status.status_of(error))
        sys.stdout.flush()
    teller.close()
    return worst


def one_board(
    source: str, goal: str | None, size: str | None, usual: str = ""
) -> tuple[Board, Board]:
    """The board and goal of a command that takes one. The goal is said on standard error."""
    reading, second = boards.first_of(all_boards(source, goal, size, usual), has_lines(source))
    target = reading.goal_in_use
    teller = _Teller(source)
    teller.tell(boards.notes_on_first(reading, second))
    teller.close()
    note(goal_line(target))
    teller.tell(_advice(reading, second or reading, target))
    return reading.board, target


def listed_boards(source: str, goal: str | None, size: str | None, usual: str) -> list[Position]:
    """Every board with its goal. Their order matters, so one that is bad is an error."""
    teller, found = _Teller(source), []
    for reading in all_boards(source, goal, size, usual):
        teller.tell(reading.notes)
        if isinstance(reading, Unreadable):
            raise InputError(_placed(source, reading.line, reading.message))
        found.append((reading.board, reading.goal_in_use))
        teller.tell(_advice(reading, reading, reading.goal_in_use))
        check_count(len(found))
    teller.close()
    return found


def all_boards(source: str, goal: str | None, size: str | None, usual: str = "") -> Readings:
    """Each board or its error, streaming, with the goal of --goal if that was given."""
    if goal == SECOND:
        shape = _size(size, None)
        return boards.read_boards(_lines(source), shape, paired=True, conventions=conventions())
    goal = goal_text(goal)
    shape, spelled = (
        _size(size, goal),
        parse_goal(goal, None).size if goal and "/" in goal else None,
    )
    readings = boards.read_boards(
        _lines(source), shape, conventions=conventions(), usual_size=spelled
    )
    if goal is None:
        return with_usual_goal(readings, usual) if usual else readings
    return (_with_goal(reading, goal) for reading in readings)


def _with_goal(reading: Reading | Unreadable, text: str) -> Reading | Unreadable:
    if isinstance(reading, Unreadable):
        return reading
    try:
        goal = parse_goal(text, reading.board.size)
    except InputError as error:
        return Unreadable(reading.line, str(error), reading.notes)
    if reading.goal in (None, goal):
        return replace(reading.towards(goal), may_be_goal=False)
    message = _("--goal takes the place of the goal that is stated here.")
    notes = (*reading.notes, Note(reading.line, message, message))
    return replace(reading.towards(goal), notes=notes, game=None)


def _advice(reading: Reading, last: Reading, goal: Board) -> list[Note]:
    notes = []
    if advice := goal_advice(reading, goal):
        other, evidence = advice
        notes.append(Note(reading.line, suggest_goal(other, evidence), f"goal {other}"))
    if last.may_be_goal:
        message = _("These are taken as two boards. If the second is the goal, add --goal second.")
        notes.append(Note(last.line, message, SECOND))
    return notes


def suggest_goal(goal: Board, evidence: str) -> str:
    """The evidence for another goal, and the option that chooses it."""
    name = goal_name(goal) or f'"{goal}"'
    return evidence + " " + _("To use that goal, add --goal {name}.").format(name=name)


@contextmanager
def moves_reader(
    source: str, moves: str, convention: str, printed: bool
) -> Iterator[Callable[[Board], "Played"]]:
    """What reads the moves from a board in the MOVES argument, and says how it took them.

    ``printed`` says that the convention is for the output too.
    """
    from fifteen.puzzle.parse.moves import MoveText

    if source == moves == "-":
        raise InputError(_("Only one of BOARD and MOVES can come from standard input."))
    text, teller = MoveText(_moves_text(moves)), _Teller(moves)
    in_doubt = convention != "tile" and not printed

    def read(board: Board) -> "Played":
        nonlocal in_doubt
        played = text.read(board, convention)
        teller.tell(played.notes)
        with suppress(InputError):
            same = in_doubt and played.moves and text.read(board).moves == played.moves
            note_unused("--moves", bool(same), _("the text itself says which way each tile goes."))
        in_doubt = False
        return played

    yield read
    teller.close()


def check_output(path: Path, *inputs: str | Path | None) -> Path:
    """The path to write to, unless it is a file that the command reads."""
    path = expand_home(path)
    if any(_is_same_file(path, name) for name in inputs if name):
        message = _("“{path}” is also the input, and would be lost. Choose another name.")
        raise InputError(message.format(path=path))
    return path


def check_table(path: Path, *inputs: str | Path | None) -> Path:
    """As `check_output`, for a CSV file, which must be writable."""
    from fifteen.draw.files import check_writable, extension

    path = check_output(path, *inputs)
    extension(path, (".csv",))
    check_writable(path)
    return path


def _is_same_file(path: Path, name: str | Path) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(path.stat(), os.fstat(0) if name == "-" else Path(name).stat())
    return False


def goal_alone(goal: str | None, size: str | None, default: Size) -> Board:
    """The goal of a command that was given no board."""
    if goal == SECOND:
        raise InputError(_("--goal second needs a file with two boards. Give the goal itself."))
    goal = goal_text(goal)
    wanted = _size(size, goal)
    if goal is not None and not names_goal(goal):
        return parse_goal(goal, wanted)
    return parse_goal(goal or "standard", wanted or default)


def _moves_text(source: str) -> str:
    """The MOVES argument itself, or the text of the file or standard input that it names."""
    if re.fullmatch(r"[UDLR\d]*", source):  # even where a folder is called R
        return source
    from fifteen.puzzle.parse.move_lists import MAX_TEXT

    text, length = [], 0
    for line in _lines(source):
        text.append(line)
        if (length := length + len(line) + 1) > MAX_TEXT + 1:  # enough to be refused
            break
    return "\n".join(text)


def _lines(source: str) -> Iterable[str]:
    if source == "-":
        if sys.stdin is None:
            return []
        if sys.stdin.isatty():
            note(_("Reading from the keyboard. End with Ctrl-D, or on Windows Ctrl-Z and Enter."))
        return stream_lines(sys.stdin.buffer, "stdin")
    if _is_file(source):
        return file_lines(Path(source))
    return source.splitlines()


def has_lines(source: str) -> bool:
    """Whether a message needs a line number to find its place in this argument."""
    return source == "-" or "\n" in source or _is_file(source)


def _is_file(source: str) -> bool:
    """Whether the argument names a file, or is plainly meant to."""
    exists = os.path.exists(source)  # noqa: PTH110 (Path.exists raises on a very long board)
    named = re.fullmatch(r"[^\n{]*\w\.([a-z]\w{1,4}|TXT|CSV)|(~|\.\.?)?[/\\][A-Za-z].*", source)
    return exists or named is not None


def _placed(source: str, line: int, message: str) -> str:
    """The message, with its place if there is more than one line to look in."""
    if source != "-" and _is_file(source):
        return _("{file}, line {line}: {message}").format(file=source, line=line, message=message)
    return in_line(line, message) if has_lines(source) else message


def goal_text(goal: str | None) -> str | None:
    """The goal's name or its board. One in a file is read here, once."""
    if goal is None or goal == "-" or usual_name(goal) in GOALS:
        return goal
    try:
        reading, second = boards.first_of(boards.read_boards(_lines(goal)), placed=True)
    except InputError:
        if _is_file(goal):
            raise
        return goal  # It may need the board's size, or else its fault is named then.
    _Teller(goal).tell(boards.notes_on_first(reading, second))
    if not _is_file(goal):
        return goal
    if reading.goal not in (None, reading.board):
        message = _("--goal takes the board of this file. The goal stated in it is passed over.")
        note(_placed(goal, reading.line, message))
    return str(reading.board)


def _size(size: str | None, goal: str | None) -> Size | None:
    """The size that was asked for. A wrong --goal is refused here, before any board is read."""
    wanted = None if size is None else parse_size(size)
    if goal is not None and (wanted or names_goal(goal) or "/" in goal):
        parse_goal(goal, wanted)
    return wanted


@lru_cache(maxsize=16)
def _with_name(goal: Board) -> str:
    name = goal_name(goal)
    return f"{goal} ({name})" if name else str(goal)


def goal_line(goal: Board) -> str:
    """The line that shows which goal is in use."""
    return _("Goal: {goal}").format(goal=_with_name(goal))
