"""What every run shares: the language, and a clean end whatever happens."""

import atexit
import errno
import gc
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from pathlib import Path
from typing import Any

from fifteen.cli import status
from fifteen.cli.output import discard_output, note, prepare_streams
from fifteen.errors import FifteenError, InputError
from fifteen.i18n import LANGUAGES, _, set_language, system_language
from fifteen.storage import data_dir, log_error


def run(arguments: list[str] | None = None, files: Sequence[Path] = ()) -> int:
    """Carry out the command in these arguments, or in ``sys.argv``; with none, open ``files``."""
    prepare_streams()
    atexit.register(gc.freeze)  # A last collection would delay the exit, after Numba by 0.3 s.
    try:
        result = _answer(sys.argv[1:] if arguments is None else arguments, files)
        sys.stdout.flush()
    except KeyboardInterrupt:
        result = status.INTERRUPTED
    except OSError as error:
        # A reader such as `head` has seen enough. Windows reports that as EINVAL.
        closed = error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
        result = status.DONE if closed else _report_system_error(error)
    except Exception:
        result = _report_fault()
    discard_output()
    return result


def run_without_console() -> int:
    """Open the window on the files in ``sys.argv``. An error stays on the screen, in a box."""
    prepare_streams()
    with redirect_stderr(io.StringIO()) as said:
        result = run([], [Path(name) for name in sys.argv[1:]])
    if text := said.getvalue().strip():
        note(text)
    if result not in (status.DONE, status.INTERRUPTED):
        from fifteen.app.error_box import show_error

        show_error(text)
    return result


def open_window(**choices: Any) -> None:
    """Open the window and return when it is closed. See ``app.start.run`` for the choices."""
    try:
        from fifteen.app.start import run as run_window

        run_window(**choices)
    except ImportError as error:
        if error.name not in ("tkinter", "_tkinter"):
            raise
        message = _(
            "The window needs Tk, which this Python lacks. Install it:\n"
            "  Debian, Ubuntu   sudo apt install python3-tk\n"
            "  Fedora           sudo dnf install python3-tkinter\n"
            "  macOS, Homebrew  brew install python-tk@{version}\n"
            "  Windows          run Python's installer again and tick “tcl/tk”\n"
            "Every command but “play” works without it: see fifteen --help."
        )
        version = "{}.{}".format(*sys.version_info)
        raise FifteenError(message.format(version=version)) from None


def _answer(arguments: list[str], files: Sequence[Path]) -> int:
    try:
        set_language(_usual_language())
        arguments, language = _take_language(arguments)
        if language:
            set_language(language)
        data_dir()  # A faulty FIFTEEN_HOME is refused before any work is begun.
        if not arguments:
            open_window(lang=language, files=files)
            return status.DONE
        from fifteen.cli.dispatch import dispatch

        return dispatch(arguments)
    except FifteenError as error:
        note(error)
        return status.status_of(error)


def _usual_language() -> str:
    """The language chosen in the window, or else the system's."""
    from fifteen.session.settings import SETTINGS

    with suppress(OSError, InputError):  # Dealing with a damaged file is left to the window.
        path = data_dir() / f"{SETTINGS.name}.json"
        if chosen := SETTINGS.loads(path.read_bytes(), path.name).language:
            return chosen
    return system_language()


def _take_language(arguments: list[str]) -> tuple[list[str], str | None]:
    """The other arguments, and the value of --lang, which is needed before they are read."""
    rest, language, words = [], None, iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if name == "--lang":
            language = (value if equals else next(words, "")).lower()
        else:
            rest.append(word)
    if language is not None and language not in LANGUAGES:
        message = _("{option} takes one of: {choices}.")
        raise InputError(message.format(option="--lang", choices=", ".join(LANGUAGES)))
    return rest, language


def _report_system_error(error: OSError) -> int:
    """A full disk or a locked folder is no fault in the program."""
    discard_output()
    if error.errno not in (errno.ENOSPC, errno.EACCES, errno.EROFS, errno.EDQUOT):
        return _report_fault()
    message = _("Fifteen cannot use {file} ({reason}). Free some space or choose another place.")
    note(message.format(file=error.filename or "stdout", reason=error.strerror))
    return status.BAD_INPUT


def _report_fault() -> int:
    """Keep the traceback of the error in hand for a bug report, and say where it is."""
    import traceback

    if path := log_error(details := traceback.format_exc()):
        message = _("Fifteen met an unexpected error ({error}). The details are in {file}.")
        details = message.format(error=repr(sys.exception())[:200], file=path)
    note(details)
    return status.UNEXPECTED
