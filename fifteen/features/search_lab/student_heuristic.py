"""Run a student's ``heuristic(tiles, goal, rows, columns)``: on every position, or in a search.

Call `check_file` only in a worker that is killed afterwards: the code may do anything that
Python can. This guards against accidents, and is no sandbox.
"""

import io
import math
import os
import reprlib
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from numbers import Number
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, TypeVar

from fifteen.errors import CancelledError, FifteenError, InputError, LimitError
from fifteen.features.search_lab.admissibility import Findings, counted, estimates, judge
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board, Position, Tiles
from fifteen.puzzle.parse.files import encoding_of
from fifteen.puzzle.permutation import check_solvable
from fifteen.session.processes import confine
from fifteen.session.workers import Message, Task, Worker, WorkerDiedError
from fifteen.solve import census
from fifteen.solve.problem import Heuristic
from fifteen.solve.rules import Rules
from fifteen.solve.run import Limits, Outcome, run
from fifteen.solve.solution import Progress, Report, Stop, ignore, never

SECONDS = 30  # the time limit, unless another is asked for
HEADER = "def heuristic(tiles, goal, rows, columns):"
MAX_BYTES = 10_000_000
MAX_ESTIMATE = 10**9
_GRACE = 3  # seconds for a search to notice its own time limit
_MAX_PRINTED = 400
_MAX_MEMORY = 2 * 2**30


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """What the student's code is doing. It is all that is known, should it never return."""

    progress: Progress
    line: int = 0  # of the file, if it is in the file
    board: Board | None = None
    stuck: bool = False  # it was on the same board at the last look


_OUR_SECONDS = 120  # for each stretch of our own work, before and after the student's

Telling = Callable[[Progress | Checkpoint], None]
T = TypeVar("T")


class _Printed(io.TextIOWrapper):
    """Stands in for the console, and keeps only the beginning."""

    def __init__(self) -> None:
        super().__init__(Path(os.devnull).open("wb"), "utf-8", "replace")  # noqa: SIM115
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) < _MAX_PRINTED:
            self.text = (self.text + text)[:_MAX_PRINTED]
        return len(text)


def check_file(path: Path, goal: Board, racing: bool = True, report: Telling = ignore) -> Findings:
    """Check it on every position, and if ``racing``, race it against the built-in heuristics."""
    census.check_census(goal)
    total = len(census.distances(goal))
    with _running(path, goal, lambda done: counted(done, total), report) as (h, printed):
        values = estimates(h, goal)
    return replace(judge(values, goal, "", report, racing), printed=printed.text)


def _search(
    path: Path,
    position: Position,
    algorithm: str,
    limits: Limits,
    rules: Rules,
    report: Telling = ignore,
) -> Outcome:
    def progress(done: int) -> Progress:
        return Progress(_("Estimated {count} positions").format(count=number(done)))

    with _running(path, position[1], progress, report) as (h, _printed):
        outcome = run(*position, algorithm, h, limits, rules=rules)
    return replace(outcome, heuristic=path.name)


@contextmanager
def _running(
    path: Path, goal: Board, progress: Callable[[int], Progress], report: Telling
) -> Iterator[tuple[Heuristic, _Printed]]:
    """The student's function as a heuristic, and what it prints. It is watched while in use."""
    source = _read(path)
    printed = _contain()
    done, asked = 0, None
    theirs: Callable[..., object]

    def h(tiles: Tiles) -> float:
        nonlocal done, asked
        asked = tiles
        try:
            value = theirs(tiles, goal.tiles, goal.rows, goal.columns)
        except BaseException as error:  # sys.exit too
            raise InputError(_fault(error, path, Board(*goal.size, tiles))) from None
        done += 1
        return _estimate(value, tiles, goal)

    def tell(line: int, stuck: bool) -> None:
        board = Board(*goal.size, asked) if asked else None
        report(Checkpoint(progress(done), line, board, stuck))

    with _watched(path, lambda: done, tell):
        theirs = _load(path, source)
        yield h, printed


def starter() -> str:
    """A file to begin with: it counts the misplaced tiles."""
    comment = _("tiles and goal are tuples, row by row, with 0 for the blank.")
    return f"""{HEADER}
    # {comment}
    total = 0
    for cell, tile in enumerate(tiles):
        if tile != 0 and tile != goal[cell]:
            total += 1
    return total
"""


def _overdue(path: Path, seconds: float, last: Checkpoint | None) -> str:
    """What to tell the student whose code was still running at the time limit."""
    limit = number(seconds, 0 if seconds % 1 == 0 else 1)
    said = [_("{file} was stopped at the time limit of {seconds} s.")]
    if last is None or last.stuck:
        if last and last.line and last.board:
            said.append(_("It was at line {line}, on the board {board}."))
        elif last and last.line:
            said.append(_("It was at line {line}, and had not finished loading."))
        said.append(_("Look for a loop that never ends."))
    else:
        said += [last.progress.text + ".", _("Make it faster, or check it on a smaller size.")]
    line, board = (last.line, last.board) if last else (0, None)
    return " ".join(
        text.format(file=path.name, seconds=limit, line=line, board=board) for text in said
    )


def _died(path: Path) -> str:
    text = _(
        "{file} ended the process that it ran in. "
        "Take out any call that exits, and anything that fills the memory."
    )
    return text.format(file=path.name)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = _("Cannot read {file} ({reason}). Give the path of a Python file.")
        raise InputError(message.format(file=path, reason=error.strerror)) from None
    if len(source) > MAX_BYTES:
        message = _("{file} is larger than {size} MB. Give the path of a Python file.")
        raise InputError(message.format(file=path, size=MAX_BYTES // 10**6))
    return source.decode(encoding_of(source), "replace")


def _load(path: Path, source: str) -> Callable[..., object]:
    """Run the file as an import would: it can import its neighbours, and is not ``__main__``."""
    module = sys.modules["student_heuristic"] = ModuleType("student_heuristic")
    module.__file__ = str(path)
    sys.path.insert(0, str(path.absolute().parent))
    sys.argv, sys.dont_write_bytecode = [str(path)], True
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except BaseException as error:
        raise InputError(_fault(error, path)) from None
    function: Callable[..., object] | None = vars(module).get("heuristic")
    if not callable(function):
        message = _("{file} has no function called heuristic. Define one like this: {header}")
        raise InputError(message.format(file=path.name, header=HEADER))
    return function


def _estimate(value: Any, tiles: Tiles, goal: Board) -> float:
    estimate = math.nan
    if isinstance(value, Number) or getattr(value, "shape", None) == ():  # NumPy's scalars too
        with suppress(TypeError, ValueError, OverflowError):
            estimate = float(value)
    if 0 <= estimate <= MAX_ESTIMATE:
        return estimate
    if value is None:
        message = _("heuristic returned None for {board}. Does every path end in a return?")
    else:
        message = _("heuristic returned {value} for {board}. Return a number from 0 to {most}.")
    shown = type(value).__name__
    with suppress(Exception):
        shown = reprlib.repr(value)
    board = Board(*goal.size, tiles)
    raise InputError(message.format(value=shown, board=board, most=number(MAX_ESTIMATE)))


def _fault(error: BaseException, path: Path, board: Board | None = None) -> str:
    """The error, with the last line of the student's own file that it passed through."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    line, code = (frames[-1].lineno, frames[-1].line) if frames else (None, "")
    what = traceback.format_exception_only(error)[-1].strip()[:300]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        line, code = error.lineno, (error.text or "").strip()
    elif isinstance(error, SystemExit):
        what = _("It called exit. Return a number instead.")
    if not line and board:
        message = _("The function in {file} could not be called ({error}). Begin it so: {header}")
        return message.format(file=path.name, error=what, header=HEADER)
    place = _("{file}, line {line}: {message}") if line else "{file}: {message}"
    said = [place.format(file=path.name, line=line, message=what)]
    said += [f"    {code[:200]}"] if code else []
    said += [_("The board was {board}.").format(board=board)] if board else []
    return "\n".join(said)


def _contain() -> _Printed:
    """Keep the code's prints out of our output, and a runaway list from filling the machine."""
    printed = sys.stdout = sys.stderr = _Printed()
    for descriptor in (1, 2):
        with suppress(OSError):
            os.dup2(printed.fileno(), descriptor)
    confine(os.getpid(), _MAX_MEMORY)
    return printed


@contextmanager
def _watched(
    path: Path, done: Callable[[], int], tell: Callable[[int, bool], None]
) -> Iterator[None]:
    """Ten times a second, tell which line of the file is running, and whether it gets on."""
    over, runner = threading.Event(), threading.get_ident()

    def watch() -> None:
        before = 0
        while not over.wait(0.1):
            frame: FrameType | None = sys._current_frames()[runner]
            while frame and frame.f_code.co_filename != str(path):
                frame = frame.f_back
            tell(frame.f_lineno or 0 if frame else 0, before == done())
            before = done()

    tell(0, True)  # The time limit runs from here.
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()


class TimeLimit:
    """The time that a student's file is given. Its worker is killed when that is up.

    The time that the worker takes to start is not counted: on a school's computer it is long.
    """

    def __init__(self, path: Path, seconds: float = SECONDS, grace: float = 0) -> None:
        self._path, self._seconds, self._grace = path, seconds, grace
        self._last: Checkpoint | None = None
        self._deadline = time.monotonic() + _OUR_SECONDS

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def note(self, report: Progress | Checkpoint) -> Progress:
        """Take in a report of `check_file`, and return the progress in it."""
        if isinstance(report, Checkpoint):
            if self._last is None:
                self._deadline = time.monotonic() + self._seconds + self._grace
            self._last = report
            return report.progress
        self._deadline = time.monotonic() + _OUR_SECONDS  # The student's code has finished.
        return report

    def overdue(self) -> LimitError:
        return LimitError(_overdue(self._path, self._seconds, self._last))

    def explained(self, error: FifteenError) -> FifteenError:
        """The error; or, if the worker has died, what the student's code may have done."""
        return InputError(_died(self._path)) if isinstance(error, WorkerDiedError) else error


def is_file(heuristic: str | None) -> bool:
    """Whether a heuristic is given as a file, rather than by its name."""
    return heuristic is not None and heuristic.lower().endswith(".py")


def check_in_worker(
    path: Path, goal: Board, seconds: float, report: Report, stop: Stop = never, racing: bool = True
) -> Findings:
    """Run `check_file` in a worker, and wait for its findings or the time limit."""
    return _in_worker(Task(check_file, path, goal, racing), TimeLimit(path, seconds), report, stop)


def search_in_worker(
    path: Path,
    position: Position,
    algorithm: str,
    limits: Limits,
    rules: Rules,
    report: Report = ignore,
    stop: Stop = never,
) -> Outcome:
    """Run a search that the file guides. Nothing is taken for granted about its estimates."""
    check_solvable(*position)
    limit = TimeLimit(path, limits.seconds, grace=_GRACE)
    return _in_worker(Task(_search, path, position, algorithm, limits, rules), limit, report, stop)


def _in_worker(task: Task[T], limit: TimeLimit, report: Report, stop: Stop) -> T:
    worker = Worker()
    worker.submit(task)
    try:
        while limit.seconds_left:
            if stop():
                raise CancelledError(_("The search was cancelled."))
            match worker.receive(0.05):
                case Message(kind="report", value=progress):
                    report(limit.note(progress))
                case Message(kind="done", value=value):
                    result: T = value
                    return result
                case Message(kind="error", value=error):
                    raise limit.explained(error)
                case Message(value=trace):
                    raise RuntimeError(trace)
        raise limit.overdue()
    finally:
        worker.kill()
