"""Where files go, and how they are written so that a crash never leaves half of one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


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
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as folder:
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
