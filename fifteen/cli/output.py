"""Results go to standard output, and progress to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from fifteen.cli.console import note
from fifteen.puzzle.board import Board
from fifteen.solve.solution import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

PATIENCE = 0.3  # seconds of work before a bar is worth drawing
QUIET = 2.0  # seconds between lines of progress where there is no terminal


def print_json(record: Mapping[str, object]) -> None:
    """One object on one line. A Board is written in our notation."""
    print(json.dumps(record, default=_board_text, allow_nan=False))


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


def _board_text(value: object) -> str:
    if not isinstance(value, Board):
        raise TypeError(type(value))
    return str(value)
