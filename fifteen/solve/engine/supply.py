"""Gets tables ready in the background: read from the cache, or else built and saved there.

The work belongs to the process, not to the call that first asked for it. So a search can be
stopped or run out of time without throwing a half-built table away.
"""

import threading
from typing import TYPE_CHECKING

from fifteen.i18n import _
from fifteen.solve.engine import store
from fifteen.solve.engine.frame import Kind
from fifteen.solve.engine.machine_code import NoCompilerError
from fifteen.solve.solution import Progress

if TYPE_CHECKING:
    from fifteen.solve.engine.tables import Tables

MOST_KINDS = 4  # kept in memory

_supplies: dict[Kind, "Supply"] = {}


class Supply:
    """The tables for one kind of goal, on their way."""

    def __init__(self, kind: Kind, threads: int, choices: tuple[bool, ...]) -> None:
        self.kind = kind
        self._choices = choices  # large or not, best first; the last is built if none is on disk
        self.done = threading.Event()
        self.building = False
        self.saved = True
        self._tables: Tables | None = None
        self._fault: Exception | None = None
        self._fraction = 0.0
        self._large_damaged = False
        # Not a daemon: Python waits for it at exit, and the next run finds the tables.
        threading.Thread(target=self._prepare, args=(threads,), name="tables", daemon=False).start()

    def progress(self) -> Progress:
        if not self.building:
            return Progress(_("Starting the solver…"))
        return Progress(_("Building the solver's tables. This is done once."), self._fraction)

    def outcome(self) -> "tuple[Tables | None, str]":
        """Once `done`: the tables if they could be made, and what the user should know."""
        if isinstance(self._fault, NoCompilerError):
            return None, _(
                "The fast solver needs Numba, which cannot be loaded here ({reason}). Without it, "
                "long solutions on boards larger than 3x3 are good but not proved shortest."
            ).format(reason=self._fault)
        if isinstance(self._fault, MemoryError):
            return None, _(
                "There is too little memory for the solver's tables, so long solutions are "
                "not proved shortest. Close other programs and start again."
            )
        if self._fault:
            raise self._fault
        if self._large_damaged:
            self._large_damaged = False
            return self._tables, _(
                "The large tables are damaged, so the usual ones were used. "
                "Make them again with: fifteen tables build --large"
            )
        return self._tables, store.warning()

    def _prepare(self, threads: int) -> None:
        try:
            self._tables = self._read_or_build(threads)
        except Exception as fault:  # It belongs to the search that is waiting.
            self._fault = fault.with_traceback(None) if isinstance(fault, MemoryError) else fault
        finally:
            self.done.set()

    def _read_or_build(self, threads: int) -> "Tables":
        from fifteen.solve.engine.build import build
        from fifteen.solve.engine.tables import Tables

        for large in self._choices:
            if arrays := store.read(store.table_path(self.kind, large)):
                return Tables(self.kind, large, arrays)
            if large != self._choices[-1] and store.has_tables(self.kind, large):
                self._large_damaged = True
        self.building = True
        arrays = build(self.kind, large, threads, self._advance)
        self.saved = store.keep(store.table_path(self.kind, large), arrays)
        return Tables(self.kind, large, arrays)

    def _advance(self, fraction: float) -> None:
        self._fraction = min(1, self._fraction + fraction)


def supply(kind: Kind, threads: int) -> Supply:
    """The supply for this kind of goal, which starts now if it has not started before."""
    known = kind in _supplies
    _supplies[kind] = _supplies.pop(kind) if known else Supply(kind, threads, (True, False))
    for old in list(_supplies)[:-MOST_KINDS]:
        if _supplies[old].done.is_set():
            del _supplies[old]
    return _supplies[kind]


def order(kind: Kind, large: bool, threads: int) -> Supply:
    """A new supply of just these tables, which takes the place of any earlier one."""
    _supplies[kind] = Supply(kind, threads, (large,))
    return _supplies[kind]


def started(kind: Kind) -> Supply | None:
    """The supply for this kind of goal, if it was ever asked for."""
    return _supplies.get(kind)


def under_way() -> list[Supply]:
    """The supplies that are not done yet."""
    return [one for one in list(_supplies.values()) if not one.done.is_set()]
