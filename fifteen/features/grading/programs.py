"""Run each student's program on each board, with a time limit and no shell.

This guards against accidents, and is no sandbox: a program may do whatever its user may.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from fifteen.errors import InputError
from fifteen.features.grading.answers import (
    Answer,
    Submission,
    absent,
    file_text,
    is_right,
    read_answer,
)
from fifteen.i18n import N_, _, number
from fifteen.puzzle.board import Board, Position
from fifteen.puzzle.parse.notes import quoted
from fifteen.session.processes import confine
from fifteen.session.submissions import check_stop
from fifteen.solve.engine.threads import cores, thread_map
from fifteen.solve.solution import Progress, Report, Stop, ignore, never

SECONDS = 10.0  # for each board, unless another limit is asked for
MAX_OUTPUT = 5_000_000  # bytes, for each board
# On Windows, "python3" leads to a shop.
PYTHON_COMMAND = "py {}" if sys.platform == "win32" else "python3 {}"
_MAX_MEMORY = 4 * 2**30
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Windows would open one for each run.
FORMATS = {
    "line": N_("One line, with / between rows"),
    "grid": N_("A row to a line"),
    "sized": N_("The side, then a row to a line"),
    "commas": N_("One line, with commas"),
}


@dataclass(frozen=True)
class Launch:
    """How a program is started, how it is given its board, and where its answer is."""

    command: str  # {} is the program, {board} a file with the board, and {tiles} the board itself
    seconds: float = SECONDS
    format: str = "line"
    answer_file: str = ""  # what it writes in its working folder; else it prints its answer

    def words(self) -> list[str]:
        """The command, split as a shell would. Nothing in it is expanded."""
        lexer = shlex.shlex(self.command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        lexer.escape = "" if sys.platform == "win32" else lexer.escape
        try:
            return list(lexer)
        except ValueError:
            raise InputError(_("A quotation mark in the command has no partner.")) from None

    def check(self, programs: int) -> None:
        """Refuse a command that could not work for anybody."""
        words = self.words()
        if not words or (programs and not any("{}" in word for word in words)):
            message = _('Put {{}} in the command for each student\'s program: "{command}".')
            raise InputError(message.format(command=PYTHON_COMMAND))
        if {"|", "<", ">", ">>", "&&", "||", ";", "2>&1"} & set(words):
            raise InputError(
                _("The command is run with no shell, so it cannot have | < > ; or &&.")
            )
        if "{}" not in words[0] and not shutil.which(words[0]):
            message = _("There is no program “{name}”. Install it, or give its whole path.")
            raise InputError(message.format(name=words[0][:80]))
        if PureWindowsPath(self.answer_file).name != self.answer_file:
            raise InputError(_("Give the answer file by its name alone, such as output.txt."))


def written(board: Board, format_: str) -> str:
    r"""The board as a program is given it.

    >>> [written(Board.parse("1 2/0 3"), format_) for format_ in FORMATS]
    ['1 2/0 3', '1 2\n0 3', '2\n1 2\n0 3', '1,2,0,3']
    """
    if format_ == "commas":
        return ",".join(map(str, board.tiles))
    side = f"{board.rows}\n" if board.rows == board.columns else "{} {}\n".format(*board.size)
    grid = str(board).replace("/", "\n")
    return {"line": str(board), "grid": grid, "sized": side + grid}[format_]


def run_class(
    programs: Sequence[tuple[str, Path]],
    positions: Sequence[Position],
    launch: Launch,
    convention: str,
    report: Report = ignore,
    stop: Stop = never,
) -> list[Submission]:
    """Each student's answers. As many programs run at once as there are cores."""
    done, total, over = list[None](), len(programs) * len(positions), list[None]()

    def answer(student: str, path: Path, position: Position) -> Answer:
        text = _("Running the program of {student}").format(student=student)
        report(Progress(text, len(done) / total))
        try:
            return _run(path, position, launch, convention, lambda: bool(over) or stop())
        except BaseException:
            over.append(None)  # Ctrl-C ends the others too.
            raise
        finally:
            done.append(None)

    jobs = [partial(answer, *program, position) for program in programs for position in positions]
    answers, count = thread_map(jobs, cores()), len(positions)
    return [
        Submission(student, tuple(answers[place * count : (place + 1) * count]))
        for place, (student, _path) in enumerate(programs)
    ]


def _run(path: Path, position: Position, launch: Launch, convention: str, stop: Stop) -> Answer:
    if not os.access(path, os.F_OK):
        return absent(path)
    with TemporaryDirectory(prefix="fifteen-", ignore_cleanup_errors=True) as name:
        folder, text = Path(name), written(position[0], launch.format)
        given, out, err, work = (folder / each for each in ("board.txt", "out", "err", "work"))
        given.write_text(text + "\n", encoding="ascii")
        work.mkdir()
        values = {"{}": str(path.absolute()), "{board}": str(given), "{tiles}": text}
        words = [_filled(word, values) for word in launch.words()]
        words[0] = os.path.abspath(shutil.which(words[0]) or words[0])  # noqa: PTH100 (keeps links)
        answer = work / launch.answer_file if launch.answer_file else out
        try:
            with given.open("rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
                process = subprocess.Popen(
                    words, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True,
                    cwd=work if launch.answer_file else None, creationflags=_NO_CONSOLE,
                )  # fmt: skip
        except (OSError, ValueError) as error:
            message = _("The program could not be started ({reason}).")
            return Answer(
                "missing", remark=message.format(reason=getattr(error, "strerror", error))
            )
        if fault := _wait(process, launch.seconds, [out, err, answer], stop):
            return fault
        try:
            found = read_answer(file_text(answer) if answer.exists() else "", position, convention)
        except InputError as error:
            found = Answer("unreadable", remark=str(error))
        if process.returncode and not is_right(found, position):
            last = err.read_bytes()[-2000:].decode(errors="replace").strip().splitlines()[-1:]
            message = _("The program ended with the status {status}.")
            said = [message.format(status=process.returncode), *map(quoted, last)]
            if found.moves or found.kind in ("illegal", "unsolvable"):
                return replace(found, remark=" ".join([found.remark, *said]).strip())
            return Answer("missing", remark=" ".join(said))
        return found


def _filled(word: str, values: dict[str, str]) -> str:
    """In one pass, so that braces in a student's file name stay as they are."""
    return re.sub("|".join(map(re.escape, values)), lambda found: values[found[0]], word)


def _wait(
    process: "subprocess.Popen[bytes]", seconds: float, files: list[Path], stop: Stop
) -> Answer | None:
    """Wait for its end, and then end whatever it started. What it did wrong is its answer."""
    deadline, pause = time.monotonic() + seconds, 0.001
    job = confine(process.pid, _MAX_MEMORY, int(min(seconds, 10**6) * (os.cpu_count() or 1)) + 2)
    try:
        while True:
            over = process.poll() is not None
            if any(file.is_file() and file.stat().st_size > MAX_OUTPUT for file in files):
                message = _("The program wrote more than {size} MB, and was stopped.")
                return Answer("unreadable", remark=message.format(size=MAX_OUTPUT // 10**6))
            if over:
                return None
            check_stop(stop)
            if time.monotonic() > deadline:
                limit = number(seconds, 0 if seconds % 1 == 0 else 2)
                message = _("Stopped at the time limit of {seconds} s.")
                return Answer("timeout", remark=message.format(seconds=limit))
            time.sleep(pause := min(0.01, 1.2 * pause))
    finally:
        job.close()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
