"""``fifteen tables``: build, list and clear the solver's cached tables."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fifteen.cli import status
from fifteen.cli.boards import goal_alone
from fifteen.cli.options import GOAL, SIZE, Option, command
from fifteen.cli.output import note, print_table
from fifteen.cli.solve import THREADS, finishing_tables
from fifteen.errors import InputError, LimitError
from fifteen.i18n import N_, _, number
from fifteen.solve import census
from fifteen.solve.engine import cache_files, table_cache
from fifteen.solve.engine.symmetry import EXTRA, MAX_CELLS, GoalKind, symmetry_of
from fifteen.solve.engine.table_cache import megabytes
from fifteen.solve.engine.threads import cores

if TYPE_CHECKING:
    from fifteen.solve.engine.tables import Tables

_LARGE = N_("Build the large tables, which prove hard boards several times as fast.")


@command(
    Option("--large", _LARGE, kind=bool),
    THREADS,
    GOAL,
    SIZE,
    examples=[
        "fifteen tables build",
        "fifteen tables build --large",
        "fifteen tables build --size 3x5 --goal spiral",
    ],
)
def build(large: bool, threads: int | None, goal: str | None, size: str | None) -> int:
    target = goal_alone(goal, size, default=(4, 4))
    if len(target.tiles) <= census.MAX_CELLS:
        print(_("A {}x{} board is solved exactly without tables.").format(*target.size))
        return status.DONE
    if len(target.tiles) > MAX_CELLS:
        message = _("Tables serve boards of up to {most} cells. Larger ones are solved without.")
        raise InputError(message.format(most=MAX_CELLS))
    kind, began = symmetry_of(target).kind, time.perf_counter()
    path, threads = cache_files.table_path(kind, large), threads or cores()
    extra = cache_files.extra_path(kind) if kind in EXTRA and not large else None
    if not cache_files.read(path) or (extra and not cache_files.read(extra)):
        _state_the_cost(kind, large)
    tables = _finish(partial(table_cache.reload_tables, kind, large, threads), path, began)
    if extra:
        _finish(partial(table_cache.ExtraLoader, tables, threads), extra, time.perf_counter())
    return status.DONE


def _finish(start: Callable[[], table_cache.TableLoader], path: Path, began: float) -> "Tables":
    """Start a loader, wait for it, say what became of its file, and return its tables."""
    with finishing_tables(warn=False):
        source = start()
    tables, trouble = source.outcome()
    if tables is None or not source.saved:
        raise LimitError(trouble)
    if source.building:
        text = _("Built in {seconds} s: {file} ({size} MB)")
    else:
        text = _("Already built: {file} ({size} MB)")
    seconds = number(time.perf_counter() - began, 1)
    print(text.format(seconds=seconds, file=path, size=megabytes(path.stat().st_size)))
    return tables


@command()
def list_() -> None:
    states = {
        "sound": _("ready"),
        "damaged": _("damaged"),
        "other version": _("from another version"),
    }
    rows = [
        [
            f"{kind.rows}x{kind.columns}",
            _place(kind),
            _("large") if large else _("usual"),
            states[state],
            megabytes(size),
        ]
        for kind, large, size, state in table_cache.stored_tables()
    ]
    if rows:
        print_table([_("Size"), _("Home of the blank"), _("Tables"), _("State"), "MB"], rows, 4)
    else:
        print(_("There are no tables yet. They are built when a board first needs them."))
    print(_("Folder: {folder}").format(folder=cache_files.table_folder()))


@command()
def clear() -> None:
    text = _("Freed {size} MB. Tables are built again when a board needs them.")
    print(text.format(size=megabytes(table_cache.clear())))


def _state_the_cost(kind: GoalKind, large: bool) -> None:
    from fifteen.solve.engine.build import costs

    disk, memory, seconds = costs(kind, large)
    text = _(
        "These tables take {disk} MB on disk. Building them needs about {memory} MB of memory, "
        "and about {seconds} s on two cores."
    )
    note(text.format(disk=megabytes(disk), memory=megabytes(memory), seconds=number(seconds)))
    table_cache.check_room(disk, memory)


def _place(kind: GoalKind) -> str:
    """Where the blank's home is. The tables serve all the cells that a turn or flip leads to."""
    row, column = divmod(kind.home, kind.columns)
    if (row, column) == (kind.rows - 1, kind.columns - 1):
        return _("any corner")
    return _("row {row}, column {column}, or alike").format(row=row + 1, column=column + 1)
