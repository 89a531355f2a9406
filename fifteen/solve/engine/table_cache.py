"""The cache of pattern tables: loading or building them in the background, listing, clearing.

The work belongs to the process, not to the call that first asked for it. So a search can be
stopped or run out of time without throwing a half-built table away.
"""

import ctypes
import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from cachetools import LRUCache

from fifteen.errors import LimitError
from fifteen.i18n import _, number
from fifteen.solve.engine import cache_files, machine_code
from fifteen.solve.engine.machine_code import NoCompilerError
from fifteen.solve.engine.symmetry import GoalKind
from fifteen.solve.solution import Progress
from fifteen.storage import DRAFTS, cache_dir, remove_draft

if TYPE_CHECKING:
    from fifteen.solve.engine.indexing import Array
    from fifteen.solve.engine.tables import Tables


MAX_KINDS = 4  # kept in memory

_loaders: "LRUCache[GoalKind, TableLoader]" = LRUCache(MAX_KINDS)


class TableLoader(threading.Thread):
    """A thread that reads the tables of one kind of goal from the cache, or else builds them."""

    def __init__(self, kind: GoalKind, threads: int, choices: tuple[bool, ...]) -> None:
        # Not a daemon: Python waits for it at exit, and the next run finds the tables.
        super().__init__(target=self._prepare, args=(threads,), name="tables", daemon=False)
        self.kind = kind
        self._choices = choices  # large or not, best first; the last is built if none is on disk
        self.done = threading.Event()
        self.building = False
        self.saved = True
        self._tables: Tables | None = None
        self._fault: Exception | None = None
        self._fraction = 0.0
        self._large_damaged = False
        self.extra: ExtraLoader | None = None  # once a hard board has asked for it
        self.start()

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
        return self._tables, cache_files.warning()

    def _prepare(self, threads: int) -> None:
        try:
            self._tables = self._read_or_build(threads)
        except Exception as fault:  # It belongs to the search that is waiting.
            self._fault = fault.with_traceback(None) if isinstance(fault, MemoryError) else fault
        finally:
            self.done.set()

    def _read_or_build(self, threads: int) -> "Tables":
        from fifteen.solve.engine.tables import Tables

        return Tables(self.kind, *self._arrays(threads))

    def _arrays(self, threads: int) -> "tuple[bool, dict[str, Array]]":
        """Whether they are the large ones, and the arrays of the best choice."""
        from fifteen.solve.engine.build import build

        for large in self._choices:
            if arrays := cache_files.read(cache_files.table_path(self.kind, large)):
                return large, arrays
            if large != self._choices[-1] and cache_files.has_tables(self.kind, large):
                self._large_damaged = True
        self.building = True
        arrays = build(self.kind, large, threads, self._advance)
        self.saved = cache_files.keep(cache_files.table_path(self.kind, large), arrays)
        return large, arrays

    def _advance(self, fraction: float) -> None:
        self._fraction = min(1, self._fraction + fraction)


class ExtraLoader(TableLoader):
    """A loader that adds the extra tables for hard boards to the usual or the large ones."""

    def __init__(self, tables: "Tables", threads: int) -> None:
        self._base = tables
        super().__init__(tables.kind, threads, ())

    def _read_or_build(self, threads: int) -> "Tables":
        path = cache_files.extra_path(self.kind)
        arrays = cache_files.read(path)
        if not arrays or "guide" not in arrays:  # An earlier form of the file had none.
            from fifteen.solve.engine.build import build_extra

            self.building = True
            arrays = build_extra(self.kind, threads, self._advance)
            self.saved = cache_files.keep(path, arrays)
        return self._base.with_extra(arrays)


def load_tables(kind: GoalKind, threads: int) -> TableLoader:
    """The loader for this kind of goal, which starts now if it has not started before."""
    return started(kind) or _loaders.setdefault(kind, TableLoader(kind, threads, (True, False)))


def reload_tables(kind: GoalKind, large: bool, threads: int) -> TableLoader:
    """A new loader of just these tables, which takes the place of any earlier one."""
    _loaders[kind] = TableLoader(kind, threads, (large,))
    return _loaders[kind]


def started(kind: GoalKind) -> TableLoader | None:
    """The loader for this kind of goal, if it was ever asked for."""
    return _loaders.get(kind)


def under_way() -> list[TableLoader]:
    """The loaders that are not done yet."""
    loaders = (thread for thread in threading.enumerate() if isinstance(thread, TableLoader))
    return [loader for loader in loaders if not loader.done.is_set()]


@contextmanager
def short_turns() -> Iterator[None]:
    """While Numba compiles, each NumPy call would wait 5 ms to get the GIL back from it."""
    usual = sys.getswitchinterval()
    if under_way() or machine_code.under_way():
        sys.setswitchinterval(1e-5)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


class Stored(NamedTuple):
    """One set of tables. The extra tables count with the usual ones."""

    kind: GoalKind
    large: bool
    size: int  # bytes
    state: Literal["sound", "damaged", "other version"]


def stored_tables() -> list[Stored]:
    """The tables in the cache, each checked against its checksum."""
    found = []
    for path in sorted(cache_files.table_folder().glob("*.bin")):
        if name := re.fullmatch(r"(\d+)x(\d+)-home(\d+)(-large)?-v(\d+)", path.stem):
            kind, large = GoalKind(*map(int, name.group(1, 2, 3))), bool(name[4])
            entry = Stored(kind, large, path.stat().st_size, "other version")
            if int(name[5]) == cache_files.VERSION:
                paths = [path]
                if not large and cache_files.has_extra(kind):
                    paths.append(cache_files.extra_path(kind))
                size, sound = (
                    sum(p.stat().st_size for p in paths),
                    all(map(cache_files.read, paths)),
                )
                entry = Stored(kind, large, size, "sound" if sound else "damaged")
            found.append(entry)
    return found


def clear() -> int:
    """Delete the tables and the compiled code, and return how many bytes that freed."""
    freed = 0
    for folder in (cache_files.table_folder(), cache_files.code_folder()):
        if folder.is_dir():
            for path in list(folder.iterdir()):
                if path.name.startswith(DRAFTS):
                    with suppress(PermissionError):  # On Windows: it is being written just now.
                        freed += remove_draft(path)
                elif path.suffix == ".bin":
                    freed += path.stat().st_size
                    path.unlink()
    return freed


def megabytes(size: float) -> str:
    return number(size / 1e6, 1 if size < 1e7 else 0)


def check_room(disk: int, memory: int) -> None:
    """Refuse to begin what would fill the disk or the memory."""
    if (free := free_disk()) < disk:
        message = _(
            "These tables need {need} MB on disk, but {folder} has only {free} MB free. "
            "Free some space, or set FIFTEEN_HOME to a folder on another disk."
        )
    elif (free := free_memory() or memory) < memory:
        disk = memory
        message = _(
            "Building these tables needs {need} MB of memory, but only {free} MB are free. "
            "Close other programs and try again."
        )
    else:
        return
    raise LimitError(message.format(need=megabytes(disk), free=megabytes(free), folder=cache_dir()))


def free_disk() -> int:
    folder = cache_files.table_folder()
    return shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free


def free_memory() -> int | None:
    """The bytes that a program can have without swapping; None if the system does not say."""
    if sys.platform == "win32":
        status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX, which begins with its own size
        return int(status[2]) if ctypes.windll.kernel32.GlobalMemoryStatusEx(status) else None
    with suppress(OSError):
        if line := re.search(r"MemAvailable: *(\d+)", Path("/proc/meminfo").read_text()):
            return 1024 * int(line[1])
    with suppress(OSError, ValueError):  # macOS gives only the total, and frees half on demand.
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2
    return None
