"""Finding lesson files, reading each into a `Lesson`, and checking it for faults."""

import inspect
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fifteen.draw.marks import Marks
from fifteen.draw.prose import read_prose
from fifteen.errors import FifteenError, InputError
from fifteen.features.lessons.course_rules import following
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.expressions import NO_BOARD, Position, fill
from fifteen.features.lessons.figures import OTHER_BOARDS, STILL_FIGURES, VIEWS
from fifteen.features.lessons.lesson import (
    NOTE_KINDS,
    VERSION,
    Cue,
    Lesson,
    LessonStep,
    Note,
    Search,
)
from fifteen.features.lessons.notebook import note_entry
from fifteen.features.lessons.page import MAX_IN_A_ROW, pictures, prepare
from fifteen.features.lessons.topics import TOPICS
from fifteen.features.other_boards.gallery import named_graph
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import USUAL
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.parse.boards import read_board
from fifteen.session import fields
from fifteen.session.fields import Table, Words
from fifteen.session.rules_file import KEYS, Change, changes_in, rules_text
from fifteen.solve.heuristics import HEURISTICS
from fifteen.solve.rules import PRESETS
from fifteen.storage import shipped_folder

MAX_STEPS = MAX_FILES = 200
MAX_CUES = 20

_TEXTS = ("text", "then", "question", "hint", "worked")
_ANY_STEP = {"id", "board", "goal", "view", "title", "text", "ask", "play", "swapping", "note"}
_ANY_STEP |= {"mark", "glued", "pattern", "chessboard"}
_ANY_STEP |= {"search", "heuristic", "taken", "rules"}  # for the view of a search
_ANY_STEP |= {"graph"}
_ANY_EXERCISE = {"question", "hint", "worked", "guess", "secret", "boards"}
_ANY_EXERCISE |= {"then", "then_view", "then_play"}
_OF_A_BOARD = {"goal", "view", "then_view", "play", "then_play", "swapping", "chessboard"}
_OF_A_BOARD |= {"mark", "glued", "pattern"}
_SINCE_2 = {"chapter", "recap", "practise", "play", "then_play", "swapping", "note", "boards"}
_SINCE_2 |= {"several", "fresh", "answer", "line", "requirement", "rules", "graph", "product"}
# A file of version 1 cannot state conventions, and its texts were written for these.
_FIRST_CONVENTIONS = tuple((name, word, "") for name, word in USUAL.words.items())


@dataclass(frozen=True)
class Fault:
    path: Path
    step: str  # its number and its id; empty for the file as a whole
    cause: str

    def __str__(self) -> str:
        text = _("{file}, step {step}: {cause}") if self.step else "{file}: {cause}"
        return text.format(file=self.path, step=self.step, cause=self.cause)


def step_name(place: int, id_: object) -> str:
    return f"{place} ({id_[:60]})" if isinstance(id_, str) else str(place)


def load_lesson(path: Path) -> Lesson:
    """The lesson, or an InputError that tells of its first fault."""
    lesson, faults = read_lesson(path)
    if lesson is None or faults:
        raise InputError(str(faults[0]))
    return lesson


def read_lesson(path: Path) -> tuple[Lesson | None, list[Fault]]:
    """The lesson with those of its steps that can be read, and the faults of the rest."""
    try:
        table = _table(path)
        fields.only(
            table,
            {
                "version",
                "id",
                "title",
                "summary",
                "minutes",
                "step",
                "chapter",
                "recap",
                "practise",
                "rules",
            },
        )
        _check_version(table, table["version"])
        fields.need(table, "id", "title", "step")
        tables = fields.tables(table, "step", 1, MAX_STEPS)
        header = fields.name(table, "id"), path, fields.heading(table, "title")
        more = fields.heading(table, "summary"), fields.whole(table, "minutes", 1, 600, default=0)
        after = (
            fields.heading(table, "chapter"),
            fields.words(table, "recap"),
            fields.one_of(table, "practise", TOPICS),
        )
        if any(each.picture for text in after[1].values() for each in read_prose(text)):
            raise misplaced_picture()
        rules = _rules(table) if table["version"] > 1 else _FIRST_CONVENTIONS
    except InputError as error:
        return None, [Fault(path, "", str(error))]
    steps: list[LessonStep] = []
    faults = []
    for place, each in enumerate(tables, 1):
        try:
            step = _step(each, steps, place, table["version"], path.parent)
            steps.append(replace(step, rules=rules + _rules(each)))
        except InputError as error:
            faults.append(Fault(path, step_name(place, each.get("id")), str(error)))
    chapter, recap, practise = after
    return Lesson(*header, *more, tuple(steps), chapter, recap, practise), faults


def _table(path: Path) -> Table:
    table = fields.parse(fields.read_text(path))
    if "version" not in table:
        raise InputError(_("It is no lesson, or lacks its first line: version = 2"))
    fields.check_version(table, VERSION)
    return table


def _check_version(table: Table, version: int) -> None:
    if version < 2 and (newer := _SINCE_2 & table.keys()):
        message = _("“{key}” is new in version 2. Begin the file with: version = 2")
        raise InputError(message.format(key=min(newer)))


def _step(
    table: Table, earlier: list[LessonStep], place: int, version: int, folder: Path
) -> LessonStep:
    kind = kinds().get(fields.one_of(table, "ask", kinds()))
    own_keys = _ANY_EXERCISE | set(inspect.signature(kind).parameters) if kind else set()
    fields.only(table, _ANY_STEP | own_keys)
    _check_version(table, version)
    fields.need(table, "id", "text")
    id_ = fields.name(table, "id")
    if any(step.id == id_ for step in earlier):
        raise InputError(_("An earlier step has this id. Give each its own."))
    position = _position(
        table, earlier[-1] if len(earlier) == place - 1 > 0 else None, place, version
    )
    needy = [key for key in sorted(_OF_A_BOARD & table.keys()) if not _is_graph_view(table[key])]
    needy += ["ask"] * bool(kind and kind.needs_board)
    if position is None and needy:
        raise InputError(
            _("With this “{key}”, the step needs a board. Add one.").format(key=needy[0])
        )
    board, goal = position or (NO_BOARD, NO_BOARD)
    values: Table = {key: _view(table, key) for key in ("view", "then_view")}
    values |= {key: fields.words(table, key) for key in _TEXTS}
    values |= {key: fields.flag(table, key) for key in ("guess", "secret", "swapping")}
    values |= {key: _cues(table, key, board) for key in ("play", "then_play")}
    values |= {"title": fields.heading(table, "title"), "note": _note(table, position is not None)}
    values |= {"boards": fields.whole(table, "boards", 1, MAX_IN_A_ROW, default=1)}
    values |= {"boardless": position is None, "version": version, "folder": folder}
    if graph := fields.text(table, "graph"):
        named_graph(graph)  # It raises for a name that it does not know.
    search = Search(
        fields.one_of(table, "search", ["astar", "bfs"], Search.algorithm),
        fields.one_of(table, "heuristic", HEURISTICS, Search.heuristic),
        fields.whole(table, "taken", 0, 1000, Search.taken),
    )
    marks = Marks(
        fields.tiles(table, "mark", board),
        chessboard=fields.flag(table, "chessboard"),
        glued=fields.tiles(table, "glued", board),
        tints=tuple((tile, 0) for tile in fields.tiles(table, "pattern", board)),
    )
    ask = kind.read(table, board) if kind else None
    return LessonStep(id_, board, goal, marks, search=search, graph=graph, ask=ask, **values)


def _rules(table: Table) -> tuple[Change, ...]:
    """The name of a preset stands for all its rules."""
    rules = table.get("rules", {})
    if isinstance(rules, str):
        preset = PRESETS[fields.one_of(table, "rules", PRESETS)]
        usual = dict.fromkeys(KEYS.values(), False)
        rules = usual | fields.parse(rules_text(replace(preset, goal="")))
    if not isinstance(rules, dict):
        raise InputError(_("“{key}” must be a section, headed [{key}].").format(key="rules"))
    if "goal" in rules:
        raise InputError(_("In a lesson, “goal” belongs to a step. Move it there."))
    return changes_in(rules)


def _position(table: Table, before: LessonStep | None, place: int, version: int) -> Position:
    """A step that says nothing of its board has the board and the goal of the step before it."""
    none_before = place == 1 or (before is not None and before.boardless)
    if version > 1 and (table["board"] is False if "board" in table else none_before):
        return None
    if "board" in table:
        reading = read_board(fields.text(table, "board"))
        if any(note.topic == "after" for note in reading.notes):
            raise InputError(_("There are numbers after the board. Remove them."))
        board, goal = reading.board, reading.goal_in_use
    elif before:
        board, goal = before.board, before.goal
    elif place == 1:
        raise InputError(_("“{key}” is missing. Add it.").format(key="board"))
    else:
        raise InputError(_("It takes its board from an earlier step. Mend that one first."))
    return board, parse_goal(fields.text(table, "goal"), board.size) if "goal" in table else goal


def _view(table: Table, key: str) -> str:
    return fields.one_of(table, key, [*VIEWS, *STILL_FIGURES])


def _is_graph_view(value: object) -> bool:
    return isinstance(value, str) and value in OTHER_BOARDS


def _cues(table: Table, key: str, board: Board) -> tuple[Cue, ...]:
    """A demo is one text that says what to do, or a section for each of its parts."""
    if key not in table:
        return ()
    if isinstance(table[key], str):
        return (Cue(fields.text(table, key)),)
    parts = fields.tables(table, key, 1, MAX_CUES)
    for part in parts:
        fields.only(part, {"do", "text", "mark"})
        fields.need(part, "do")
    return tuple(
        Cue(fields.text(part, "do"), fields.words(part, "text"), fields.tiles(part, "mark", board))
        for part in parts
    )


def _note(table: Table, has_board: bool) -> Note | None:
    if "note" not in table:
        return None
    if not isinstance(note := table["note"], dict):
        raise InputError(_("A note is a section, headed [step.note]."))
    fields.only(
        note, {"kind", "title", "text", *["view"] * (has_board or _is_graph_view(note.get("view")))}
    )
    fields.need(note, "title", "text")
    kind = fields.one_of(note, "kind", NOTE_KINDS, "statement")
    return Note(
        kind, fields.heading(note, "title"), fields.words(note, "text"), _view(note, "view")
    )


def misplaced_picture() -> InputError:
    return InputError(_("A picture may stand in a step's “text” or “then” only. Move it there."))


def course_folder() -> Path:
    return shipped_folder("lessons")


def course() -> list[Lesson]:
    return [replace(load_lesson(path), built_in=True) for path in lesson_files(course_folder())]


def lesson_files(path: Path) -> list[Path]:
    """The file itself, or the lesson files of a folder in the order of their names."""
    try:
        if not path.is_dir():
            path.stat()
            return [path]
        inside = (each for each in path.iterdir() if not each.name.startswith("."))
        files = sorted(each for each in inside if each.suffix.lower() == ".toml")
    except OSError as error:
        message = _("It cannot be read ({reason}). Check the name and the folder.")
        raise InputError(f"{path}: {message.format(reason=error.strerror)}") from None
    if not 1 <= len(files) <= MAX_FILES:
        message = _("{folder} has {count} files ending in .toml. Choose a folder with 1 to {most}.")
        raise InputError(message.format(folder=path, count=len(files), most=MAX_FILES))
    return files


def open_lessons(paths: list[Path], skip_absent: bool = False) -> tuple[list[Lesson], list[str]]:
    """The lessons in these files and folders, and a message for each that cannot be used."""
    lessons: dict[Path, Lesson] = {}
    problems = []
    for path in paths:
        if skip_absent and not os.access(path, os.F_OK):
            continue
        try:
            files = lesson_files(path)
        except InputError as error:
            files = []
            problems.append(str(error))
        for file in files:
            try:
                lessons[file] = load_lesson(file)
            except InputError as error:
                problems.append(str(error))
    return list(lessons.values()), problems


def check_lesson(path: Path) -> tuple[Lesson | None, list[Fault]]:
    """Preparing a step computes its answer, and for a position to reach, the way there."""
    lesson, faults = read_lesson(path)
    unread = {int(fault.step.split()[0]) for fault in faults if fault.step}
    steps = lesson.steps if lesson else ()
    places = (place for place in range(1, len(steps) + len(unread) + 1) if place not in unread)
    for place, step in zip(places, steps, strict=True):
        name = step_name(place, step.id)
        with following(step.rules):
            faults += [Fault(path, name, cause) for cause in dict.fromkeys(_causes(step))]
    return lesson, sorted(faults, key=lambda fault: int(fault.step.split()[0] if fault.step else 0))


def _causes(step: LessonStep) -> Iterator[str]:
    checks: list[Callable[[], object]] = [partial(prepare, step)]
    checks += [partial(step.ask.check, step)] if step.ask else []
    checks += [partial(note_entry, step)] if step.note else []
    for words in step.texts:
        checks += [partial(_check_text, step, words, text) for text in words.values()]
    for check in checks:
        try:
            check()
        except FifteenError as error:
            yield str(error)


def _check_text(step: LessonStep, words: Words, text: str) -> None:
    """In each language. The text of a cue or a refutation may be about another board."""
    if "any-" not in text and not any(words is cue.text for cue in step.play + step.then_play):
        fill(text, step.position)
    if pictures(step, text) and words is not step.text and words is not step.then:
        raise misplaced_picture()
