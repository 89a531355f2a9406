"""What is in the cache, whether there is room for more, and how to empty it."""

import ctypes
import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from fifteen.errors import LimitError
from fifteen.i18n import _, number
from fifteen.solve.engine import store
from fifteen.solve.engine.frame import Kind
from fifteen.storage import cache_dir


class Stored(NamedTuple):
    """One file of tables."""

    kind: Kind
    large: bool
    size: int  # bytes
    state: Literal["sound", "damaged", "other version"]


def stored_tables() -> list[Stored]:
    """The tables in the cache, each checked against its checksum."""
    found = []
    for path in sorted(store.table_folder().glob("*.bin")):
        if name := re.fullmatch(r"(\d+)x(\d+)-home(\d+)(-large)?-v(\d+)", path.stem):
            kind, size = Kind(*map(int, name.group(1, 2, 3))), path.stat().st_size
            entry = Stored(kind, bool(name[4]), size, "other version")
            if int(name[5]) == store.VERSION:
                entry = entry._replace(state="sound" if store.read(path) else "damaged")
            found.append(entry)
    return found


def clear() -> int:
    """Delete the tables and the compiled code, and return how many bytes that freed."""
    freed = 0
    for folder in (store.table_folder(), store.code_folder()):
        if folder.is_dir():
            for path in list(folder.iterdir()):
                if path.is_dir() and path.name.startswith(".writing-"):
                    freed += sum(file.stat().st_size for file in path.iterdir())
                    shutil.rmtree(path)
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
        message, disk = (
            _(
                "Building these tables needs {need} MB of memory, but only {free} MB are free. "
                "Close other programs and try again."
            ),
            memory,
        )
    else:
        return
    raise LimitError(message.format(need=megabytes(disk), free=megabytes(free), folder=cache_dir()))


def free_disk() -> int:
    folder = store.table_folder()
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
