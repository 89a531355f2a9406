"""Standard output and error: results, notes and progress, made safe for any console."""

import codecs
import io
import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import write_moves
from fifteen.solve.solution import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bar


PATIENCE = 0.3  # seconds of work before a bar is worth drawing
QUIET = 2.0  # seconds between lines of progress where there is no terminal

# What stands in for a character that the console's encoding lacks.
_PLAIN = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’‚", "'"),
    **dict.fromkeys("−–—─━═", "-"),
    **dict.fromkeys("│┃║", "|"),
    **dict.fromkeys("█▉▊▋▌▍▎▏■", "#"),
    **dict(zip("äöüÄÖÜß", ["ae", "oe", "ue", "Ae", "Oe", "Ue", "ss"], strict=True)),
    **{"×": "x", "·": "*", "•": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "≈": "~"},
    **{"→": "->", "←": "<-", "↔": "<->", "□": "_", "²": "^2", "³": "^3", "Σ": "sum"},
    **{"✓": "ok", "✗": "x", "½": "1/2", "├": "+", "└": "`", "│": "|"},
}


def print_json(record: Mapping[str, object]) -> None:
    """One object on one line. A Board is written in our notation."""
    print(_encoder().encode(record))


def moves_line(moves: str, convention: str) -> str:
    """The letters of these moves, after words that say whose way they name."""
    text = (
        _("Moves of the tiles: {moves}")
        if convention == "tile"
        else _("Moves of the blank: {moves}")
    )
    return text.format(moves=write_moves(moves, convention))


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """Aligned columns: the first ``left`` of them flush left, the others flush right."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, ["-" * width for width in widths], *rows):
        cells = [
            cell.ljust(width) if place < left else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ]
        print("  ".join(cells).rstrip())


@contextmanager
def progress() -> Iterator[Callable[[Progress], None]]:
    """A ``report`` for long work: a passing bar on a terminal, or else a line now and then.

    Quick work shows nothing. Print the results after the block has ended.
    """
    terminal = sys.stderr.isatty()
    due = time.monotonic() + (PATIENCE if terminal else QUIET)
    bar: Bar | None = None
    said = ""

    def report(state: Progress) -> None:
        nonlocal bar, due, said
        if time.monotonic() < due:
            return
        if terminal:
            bar = bar or _start_bar()
            task = bar.tasks[0]
            task.total = None if state.fraction is None else 1  # `update` cannot unset it
            bar.update(task.id, description=state.text, completed=state.fraction or 0)
        elif state.text != said:
            due, said = time.monotonic() + QUIET, state.text
            note(said)

    try:
        yield report
    finally:
        if bar is not None:
            bar.stop()


def _start_bar() -> "Bar":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = BarColumn(20), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("")
    bar.start()
    return bar


@cache
def _encoder() -> json.JSONEncoder:
    return json.JSONEncoder(default=_board_text, allow_nan=False, check_circular=False)


def _board_text(value: object) -> str:
    if not isinstance(value, Board):
        raise TypeError(type(value))
    return str(value)


def prepare_streams() -> None:
    """Let no text fail to print, even with no console at all, as under ``pythonw``."""
    codecs.register_error("fifteen-plain", _plainer)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, which lacks most letters.
            ansi = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if ansi else None, errors="fifteen-plain")


def note(text: object) -> None:
    """Say something on standard error, after the results so far."""
    sys.stdout.flush()
    print(text, file=sys.stderr, flush=True)


def note_unused(option: str, given: object, reason: str) -> None:
    """Warn of an option that was ``given`` but does not apply."""
    if given is not None and given is not False:
        note(_("{option} has no effect here: {reason}").format(option=option, reason=reason))


def discard_output() -> None:
    """Drop what cannot be written, so that Python does not try again as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character) or unaccented or ("+" if "┌" <= character <= "╿" else "?")
