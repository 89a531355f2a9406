"""Gets tables ready in the background: read from the cache, or else built and saved there.

The work belongs to the process, not to the call that first asked for it. So a search can be
stopped or run out of time without throwing a half-built table away.
"""

import threading
from functools import cache
from typing import TYPE_CHECKING

from fifteen.i18n import _
from fifteen.solve.engine import store
from fifteen.solve.engine.frame import Kind
from fifteen.solve.engine.threads import cores
from fifteen.solve.solution import Progress, never

if TYPE_CHECKING:
    from fifteen.solve.engine.tables import Tables

MOST_KINDS = 4  # kept in memory

_supplies: dict[Kind, "Supply"] = {}


class Supply:
    """The tables for one kind of goal, on their way. Once `done`, `tables` or `note` is set."""

    def __init__(self, kind: Kind, threads: int) -> None:
        self.kind = kind
        self.tables: Tables | None = None
        self.done = threading.Event()
        self.fault: Exception | None = None
        self.building = False
        self._fraction = 0.0
        self._large_damaged = False
        # Not a daemon: Python waits for it at exit, and the next run finds the tables.
        threading.Thread(target=self._prepare, args=(threads,), name="tables", daemon=False).start()

    def progress(self) -> Progress:
        if not self.building:
            return Progress(_("Starting the solver…"))
        return Progress(_("Building the solver's tables. This is done once."), self._fraction)

    def note(self) -> str:
        """What the user should know about these tables."""
        if isinstance(self.fault, MemoryError):
            return _(
                "There is too little memory for the solver's tables, so long solutions are "
                "not proved shortest. Close other programs and start again."
            )
        if self.tables is None:
            return numba_note()
        if self._large_damaged:
            self._large_damaged = False
            return _(
                "The large tables are damaged, so the usual ones were used. "
                "Make them again with: fifteen tables build --large"
            )
        return store.warning()

    def _prepare(self, threads: int) -> None:
        try:
            if not numba_fault():
                self.tables = self._read_or_build(threads)
        except Exception as fault:  # The search that is waiting deals with it.
            self.fault = fault
        finally:
            self.done.set()

    def _read_or_build(self, threads: int) -> "Tables":
        from fifteen.solve.engine.build import build
        from fifteen.solve.engine.tables import Tables

        for large in (True, False):
            if arrays := store.read(store.table_path(self.kind, large)):
                return Tables(self.kind, large, arrays)
            self._large_damaged |= large and store.has_tables(self.kind, large)
        self.building = True
        arrays = build(self.kind, False, threads, self._advance, never)
        store.keep(store.table_path(self.kind, False), arrays)
        return Tables(self.kind, False, arrays)

    def _advance(self, fraction: float) -> None:
        self._fraction = min(1, self._fraction + fraction)


def supply(kind: Kind, threads: int | None = None) -> Supply:
    """The supply for this kind of goal, which starts now if it has not started before."""
    _supplies[kind] = _supplies.pop(kind, None) or Supply(kind, threads or cores())
    for old in list(_supplies)[:-MOST_KINDS]:
        if _supplies[old].done.is_set():
            del _supplies[old]
    return _supplies[kind]


def started(kind: Kind) -> Supply | None:
    """The supply for this kind of goal, if it was ever asked for."""
    return _supplies.get(kind)


def under_way() -> list[Supply]:
    """The supplies that are not done yet."""
    return [one for one in list(_supplies.values()) if not one.done.is_set()]


@cache
def numba_fault() -> str:
    """Why Numba cannot be used; nothing if it can."""
    try:
        import numba
    except Exception as error:  # A broken install raises OSError, among others.
        return str(error).strip().split("\n")[0].rstrip(".") or type(error).__name__
    return "NUMBA_DISABLE_JIT" if numba.config.DISABLE_JIT else ""


def numba_note() -> str:
    return _(
        "The fast solver needs Numba, which cannot be loaded here ({reason}). Without it, long "
        "solutions on boards larger than 3x3 are good but not proved shortest."
    ).format(reason=numba_fault())
