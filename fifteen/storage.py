"""Where files go, and how they are written so that a crash never leaves half of one."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fifteen.errors import InputError
from fifteen.i18n import _

DRAFTS = ".fifteen-writing-"  # how a half-written file is named
_ABANDONED = 3600  # seconds after which it has surely lost its writer
_RETRIES = (0.01, 0.03, 0.1, 0.2, 0.4)  # seconds to wait for a reader to close the old file


class BlockedError(OSError):
    """A file is read-only, in use or of the wrong kind. ``strerror`` names cause and fix."""


def expand_home(path: Path) -> Path:
    """The path with a leading ``~`` or ``~name`` written out, or raise InputError."""
    try:
        return path.expanduser()
    except RuntimeError:
        message = _(
            "“{path}” begins with “{start}”, but there is no such home folder. "
            "Check the user's name, or write the path in full."
        )
        raise InputError(message.format(path=path, start=path.parts[0])) from None


def data_dir() -> Path:
    """The folder for settings, games, pictures and progress. It may not exist yet."""
    if home := os.environ.get("FIFTEEN_HOME"):
        try:
            return expand_home(Path(home)).absolute()
        except InputError as error:
            raise InputError(f"FIFTEEN_HOME: {error}") from None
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
    """A file to write to, which takes the place of ``path`` only once it is whole.

    It keeps the permissions of the file that it replaces. A symbolic link is written through.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft_for(path) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
        file.close()  # Windows renames no open file.
        _replace(Path(file.name), path)


def check_replaceable(path: Path) -> None:
    """Raise the OSError with which `atomic_file` would refuse to begin."""
    with _draft_for(path):
        pass


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file with this data, or raise OSError and leave it as it was."""
    with atomic_file(path) as file:
        file.write(data)


def log_error(details: str) -> Path | None:
    """Add a traceback to the log, and say where that is; None if it cannot be written."""
    try:
        path = data_dir() / "fifteen.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > 1_000_000:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {sys.argv}\n{details}\n")
    except (OSError, InputError):
        return None
    return path


def remove_draft(path: Path) -> int:
    """Remove a draft, or the folder in which an older release kept one, and return its size."""
    if path.is_dir():
        size = sum(file.stat().st_size for file in path.iterdir())
        shutil.rmtree(path)
    else:
        size = path.stat().st_size
        path.unlink()
    return size


@contextmanager
def _draft_for(path: Path) -> Iterator[BinaryIO]:
    """A new file beside the one that ``path`` leads to. It is removed unless it is renamed.

    Not `tempfile`: on Windows it tries names for ever in a folder that is closed to it, and
    what it makes is for the owner alone.
    """
    old = _status_if_writable(path)
    folder = Path(os.path.realpath(path)).parent
    _remove_abandoned(folder)
    draft = folder / f"{DRAFTS}{os.urandom(6).hex()}"
    mode = old.st_mode & 0o600 if old else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old and sys.platform != "win32":
                with suppress(OSError):  # Only root may give a file away, so the group is first.
                    os.fchown(file.fileno(), -1, old.st_gid)
                    os.fchown(file.fileno(), old.st_uid, -1)
                with suppress(OSError):  # Some disks have no modes.
                    os.fchmod(file.fileno(), old.st_mode & 0o777)
            yield file
    finally:
        with suppress(OSError):
            draft.unlink()


def _status_if_writable(path: Path) -> os.stat_result | None:
    """The status of the file that is to be replaced; None if there is none."""
    try:
        old = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        message = _("“{path}” is a folder or a device. Give the name of an ordinary file.")
    elif not (old.st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        message = _("“{path}” is read-only. Allow writing to it, or save somewhere else.")
    else:
        return old
    raise BlockedError(errno.EACCES, message.format(path=path))


def _replace(draft: Path, path: Path) -> None:
    """Put the draft in the file's place. Windows refuses that while anyone has the file open."""
    for pause in (0, *_RETRIES):
        time.sleep(pause)
        try:
            draft.replace(os.path.realpath(path))
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY):
                raise
        else:
            return
    message = _("“{path}” is open in another program. Close it there, so that it can be saved.")
    raise BlockedError(errno.EBUSY, message.format(path=path))


def _remove_abandoned(folder: Path) -> None:
    """Remove the drafts that a killed process left behind."""
    with suppress(OSError):
        for draft in folder.glob(f"{DRAFTS}*"):
            with suppress(OSError):  # One of another user's must not shield the rest.
                if time.time() - draft.stat().st_mtime > _ABANDONED:
                    remove_draft(draft)


def shipped_folder(name: str) -> Path:
    """A folder of Fifteen's own: in the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name
