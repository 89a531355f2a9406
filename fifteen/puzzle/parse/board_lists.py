"""A teacher's list of boards. Their order matters, so one that is bad is an error."""

from pathlib import Path

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import Position
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.parse.boards import read_boards
from fifteen.puzzle.parse.files import file_lines
from fifteen.puzzle.parse.notes import Notes, in_line
from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable

MAX_LISTED = 1000


def with_usual_goal(readings: Readings, goal: str) -> Readings:
    """Give this goal, a name or a board, to each board that states none."""
    for reading in readings:
        try:
            if goal and isinstance(reading, Reading) and not reading.goal:
                reading = reading.towards(parse_goal(goal, reading.board.size))
        except InputError as error:
            reading = Unreadable(reading.line, str(error), reading.notes)
        yield reading


def check_count(count: int) -> None:
    if count > MAX_LISTED:
        message = _("There are more than {most} boards, which is the limit here. Give fewer.")
        raise InputError(message.format(most=number(MAX_LISTED)))


def boards_in(
    path: Path, usual: str, conventions: Conventions = USUAL
) -> tuple[list[Position], list[str]]:
    """The boards of a file with their goals, and what was passed over in it."""
    found, notes, said = list[Position](), Notes(), list[str]()
    for reading in with_usual_goal(read_boards(file_lines(path), conventions=conventions), usual):
        if isinstance(reading, Unreadable):
            raise InputError(f"{path.name}: {in_line(reading.line, reading.message)}")
        said += [in_line(note.line, note.message) for note in notes.new(reading.notes)]
        found.append((reading.board, reading.goal_in_use))
        check_count(len(found))
    return found, [*said, *filter(None, [notes.rest()])]
