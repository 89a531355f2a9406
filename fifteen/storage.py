"""Where files go, and how they are written so that a crash never leaves half of one."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

DRAFTS = ".fifteen-writing-"  # how the folder of a half-written file is named
_ABANDONED = 3600  # seconds after which it has surely lost its writer


def data_dir() -> Path:
    """The folder for settings, games, pictures and progress. It may not exist yet."""
    if home := os.environ.get("FIFTEEN_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("fifteen", appauthor=False)


def cache_dir() -> Path:
    """The folder for what can be rebuilt: tables and compiled code. It may not exist yet."""
    if os.environ.get("FIFTEEN_HOME"):
        return data_dir() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("fifteen", appauthor=False)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of ``path`` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_drafts(path.parent)
    with tempfile.TemporaryDirectory(prefix=DRAFTS, dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file with this data, or raise OSError and leave it as it was."""
    with atomic_file(path) as file:
        file.write(data)


def write_all(files: dict[Path, bytes]) -> OSError | None:
    """Write each of these files that can be written, and return the last error, if any."""
    failure = None
    for path, data in files.items():
        try:
            write_atomic(path, data)
        except OSError as error:
            failure = error
    return failure


def log_error(details: str) -> Path | None:
    """Add a traceback to the log, and say where that is; None if it cannot be written."""
    path = data_dir() / "fifteen.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > 1_000_000:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {sys.argv}\n{details}\n")
    except OSError:
        return None
    return path


def _remove_drafts(folder: Path) -> None:
    """Remove the drafts that a killed process left behind."""
    with suppress(OSError):
        for drafts in folder.glob(f"{DRAFTS}*"):
            if time.time() - drafts.stat().st_mtime > _ABANDONED:
                shutil.rmtree(drafts)


def shipped_folder(name: str) -> Path:
    """A folder of Fifteen's own: in the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name
