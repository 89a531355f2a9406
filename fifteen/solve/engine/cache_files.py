"""The cache's files: named arrays under a version and a checksum, written all or not at all.

A file is one line ``fifteen-cache VERSION CHECKSUM``, one line of JSON that lists the arrays,
and then their bytes. The checksum is the CRC-32 of all that follows the first line.
"""

import json
import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from fifteen.i18n import _
from fifteen.solve.engine.symmetry import GoalKind
from fifteen.storage import BlockedError, atomic_file, cache_dir

if TYPE_CHECKING:
    from fifteen.solve.engine.indexing import Array

VERSION = 1  # Raise it when the meaning of any array changes.
ALIGN, HUGE_PAGE = 64, 1 << 21

_failures: list[OSError] = []
_warned = False


def table_folder() -> Path:
    return cache_dir() / "tables"


def code_folder() -> Path:
    return cache_dir() / "compiled"


def table_path(kind: GoalKind, large: bool) -> Path:
    name = f"{kind.rows}x{kind.columns}-home{kind.home}{'-large' * large}-v{VERSION}.bin"
    return table_folder() / name


def extra_path(kind: GoalKind) -> Path:
    """The file of what hard boards get on top of the usual tables."""
    return table_folder() / f"{kind.rows}x{kind.columns}-home{kind.home}-extra-v{VERSION}.bin"


def has_extra(kind: GoalKind) -> bool:
    return os.path.isfile(extra_path(kind))  # noqa: PTH113 (never raises)


def has_tables(kind: GoalKind, large: bool) -> bool:
    """Whether there is a file for these tables, sound or not."""
    return os.path.isfile(table_path(kind, large))  # noqa: PTH113 (never raises)


def read(path: Path) -> "dict[str, Array] | None":
    """The arrays in a file; None if it is missing, damaged or of another version."""
    import numpy as np

    try:
        with path.open("rb") as file:
            first = file.readline(80)
            size = os.fstat(file.fileno()).st_size - len(first)
            # NumPy asks for huge pages, in which look-ups are much faster than in a mapped file.
            space = np.empty(size + 2 * HUGE_PAGE, np.uint8)
            body = space[-space.ctypes.data % HUGE_PAGE :][:size]
            file.readinto(body.data)
    except OSError:
        return None
    if first != _first_line(zlib.crc32(body.data)):
        return None
    at = body[:65536].tobytes().index(b"\n") + 1
    arrays = {}
    for name, dtype, shape, size in json.loads(body[:at].tobytes()):
        arrays[name] = body[at : at + size].view(dtype).reshape(shape)
        at += size + -size % ALIGN
    return arrays


def write(path: Path, contents: "Mapping[str, Array | bytes]") -> None:
    """Store arrays, or raise OSError."""
    import numpy as np

    arrays = {
        name: np.frombuffer(data, np.uint8) if isinstance(data, bytes) else data
        for name, data in contents.items()
    }
    listing = json.dumps([[name, a.dtype.str, a.shape, a.nbytes] for name, a in arrays.items()])
    parts: list[bytes | memoryview] = [(listing + " " * (~len(listing) % ALIGN) + "\n").encode()]
    for array in arrays.values():
        parts += [array.reshape(-1).view(np.uint8).data, bytes(-array.nbytes % ALIGN)]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    with atomic_file(path) as file:
        file.writelines([_first_line(checksum), *parts])


def keep(path: Path, contents: "Mapping[str, Array | bytes]") -> bool:
    """Store arrays if that is possible. If not, `warning` will say so."""
    try:
        write(path, contents)
    except OSError as error:
        _failures.append(error)
        return False
    return True


def warning() -> str:
    """Says that the cache cannot be written: once, and otherwise nothing."""
    global _warned
    if _warned or not _failures:
        return ""
    _warned = True
    if isinstance(_failures[0], BlockedError):
        return str(_failures[0].strerror)
    return _(
        "The solver's tables could not be saved in {folder} ({reason}). Solving goes on, but they "
        "must be built again at each start. Free some space, or set FIFTEEN_HOME to a folder "
        "that you can write to."
    ).format(folder=cache_dir(), reason=_failures[0].strerror or _failures[0])


def _first_line(checksum: int) -> bytes:
    return f"fifteen-cache {VERSION} {checksum:08x}\n".encode()
