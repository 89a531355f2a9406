#!/usr/bin/env python3
"""Run Fifteen from this folder: ``python3 fifteen_edu.py [command]``, on Windows with ``py``.

Missing packages are installed into ``.venv`` here, never into the system's Python. Workers
import this file again, and an old Python must get far enough to be told, so it asks for little.
"""

from __future__ import annotations

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.realpath(os.path.join(ROOT, ".venv"))
ASIDE = VENV + ".fifteen-old"  # where the last one waits until its successor is whole
PYTHON = os.path.join(VENV, "Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHON_WITHOUT_CONSOLE = os.path.join(VENV, "Scripts/pythonw.exe") if os.name == "nt" else PYTHON
STAMP = "fifteen-installed.txt"  # says for which Python, extras and dependencies
UNFINISHED = "unfinished"
PREPARED = "FIFTEEN_PREPARED"  # set for the launcher that this one hands over to


def prepare(*extras: str) -> str:
    """A Python that has the project's packages and these extras, installing them if need be."""
    put_back()
    python = f"{os.path.realpath(sys.base_prefix)} {sys.version_info[:2]}"
    project = read(os.path.join(ROOT, "pyproject.toml")).partition("\n[tool.")[0]
    before = read(os.path.join(VENV, STAMP))
    made_by, has, made_for = f"{before}\n\n".split("\n", 2)
    works = made_by != UNFINISHED and os.path.exists(PYTHON)
    # If another Python made it, that one may have been removed or upgraded since.
    works = works and (made_by == python or run(PYTHON, "-I", "-c", "import pip", quiet=True))
    usable = works and bool(before) and set(extras) <= set(has.split())
    current = made_for.strip() == project.strip()
    if usable and current:
        return PYTHON
    if sys.version_info < (3, 11):
        sys.exit("Fifteen needs Python 3.11 or newer: https://www.python.org/downloads/")

    import tomllib

    from fifteen.i18n import _, set_language, system_language

    table = tomllib.loads(project)["project"]
    optional = table["optional-dependencies"]
    extras = (*extras, *(extra for extra in has.split() if extra in optional.keys() - extras))
    wanted = [*table["dependencies"], *(package for extra in extras for package in optional[extra])]
    needed = [package for package in wanted if not package.startswith(("numba", "llvmlite"))]
    if not before and all(map(is_installed, needed)):
        return sys.executable
    set_language(system_language())
    open_console()
    message = _("Fifteen needs some packages. Installing them into {folder} takes a minute, once.")
    print(message.format(folder=VENV), file=sys.stderr, flush=True)
    in_place = works and (current or not before)  # It lacks only extras, or is the user's own.
    stamp = f"{made_by if in_place else python}\n{' '.join(extras)}\n{project}"
    try:
        trouble = (install if in_place else rebuild)(wanted, needed, stamp)
    except OSError:
        message = _(
            "Fifteen cannot write in {folder}. Close its other windows, "
            "or copy it to a folder of your own."
        )
        trouble = message.format(folder=ROOT)
    if trouble and not usable:
        sys.exit(trouble)
    if trouble:
        print(trouble, _("Until then Fifteen runs with the packages that it has."), file=sys.stderr)
    return PYTHON


def is_installed(requirement: str) -> bool:
    """Whether this Python meets a requirement of the form ``name>=1.2,<3``."""
    import re
    from importlib import metadata

    def release(version: str) -> list[int]:
        return [int(part) for part in re.findall(r"\d+", version)]

    name, least, below = [*re.split(">=|,<", requirement), "", ""][:3]
    try:
        return release(least) <= release(metadata.version(name)) < release(below or "9999")
    except metadata.PackageNotFoundError:
        return False


def rebuild(wanted: list[str], needed: list[str], stamp: str) -> str:
    """Make ``.venv`` anew, and return what went wrong, if anything.

    A venv works only under the name that it was made with. So it is the old one that moves,
    and it comes back unless the new one gets its stamp.
    """
    from importlib.util import find_spec

    from fifteen.i18n import _

    if not (find_spec("venv") and find_spec("ensurepip")):
        return _("This Python lacks venv. On Debian or Ubuntu: sudo apt install python3-venv")
    base = getattr(sys, "_base_executable", sys.executable)  # This one may be about to move.
    try:
        if os.path.exists(VENV):
            os.rename(VENV, ASIDE)
        write_stamp(VENV, UNFINISHED)
        run(base, "-m", "venv", VENV)
        return install(wanted, needed, stamp)
    finally:
        put_back()


def put_back() -> None:
    """End a rebuild, even one that was killed: keep the new venv if it is whole, else the old."""
    if not os.path.isdir(ASIDE):
        return
    import shutil
    from contextlib import suppress

    with suppress(OSError):  # The next run tries again.
        if read(os.path.join(VENV, STAMP)) in ("", UNFINISHED):
            shutil.rmtree(VENV, ignore_errors=True)
            os.rename(ASIDE, VENV)
        else:
            write_stamp(ASIDE, UNFINISHED)  # Half removed, it must not pass for whole.
            shutil.rmtree(ASIDE)


def install(wanted: list[str], needed: list[str], stamp: str) -> str:
    """Add the packages to ``.venv`` and stamp it, and return what went wrong, if anything."""
    import compileall

    from fifteen.i18n import _

    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    narrow = sys.maxsize < 2**32  # Numba has no wheels for a 32-bit Python.
    if narrow or not run(*pip, "--only-binary", "numba,llvmlite", "--editable", ROOT, *wanted):
        if not (run(*pip, *needed) and run(*pip, "--no-deps", "--editable", ROOT)):
            return _("The packages could not be installed. Check the network, then run this again.")
        message = _(
            "Numba could not be installed. Fifteen runs without it, but proves fewer "
            "solutions shortest. To try again, delete {folder}."
        )
        if narrow:
            message += " " + _("Then use a 64-bit Python.")
        print(message.format(folder=VENV), file=sys.stderr)
    compileall.compile_dir(os.path.join(ROOT, "fifteen"), quiet=2)  # as pip does when it copies
    write_stamp(VENV, stamp)
    return ""


def run(*command: str, quiet: bool = False) -> bool:
    """Whether the command can be started, and succeeds."""
    import subprocess

    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except (OSError, ValueError):
        return ""


def write_stamp(venv: str, text: str) -> None:
    os.makedirs(venv, exist_ok=True)
    path = os.path.join(venv, STAMP)
    with open(path + ".new", "w", encoding="utf-8") as file:
        file.write(text)
    os.replace(path + ".new", path)


def hand_over(*command: str) -> int:
    """Let this command take the place of the process, as nearly as the system allows."""
    if os.name != "nt":
        os.execv(command[0], command)
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # The command hears Ctrl-C itself.
    return subprocess.call(command)


def open_console() -> None:
    """Started with no console, get one in which to watch the packages being installed."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        ctypes.windll.kernel32.AllocConsole()
        sys.stderr = open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115
    elif sys.platform == "win32" and sys.stderr is sys.__stderr__:
        sys.stderr.reconfigure(encoding="utf-8")  # Like all our output, if it goes to a file.


def close_console() -> None:
    if sys.platform == "win32" and sys.__stderr__ is None and sys.stderr:
        import ctypes

        sys.stderr.close()
        sys.stderr = None
        ctypes.windll.kernel32.FreeConsole()


def main(console: bool = True) -> int:
    """Set up and run. With no ``console``, the arguments are files to open in the window."""
    # A double click gives Windows's Python a console that closes with it, and no arguments.
    watched = sys.stderr is None or sys.stderr.isatty()
    clicked = not console or (os.name == "nt" and watched and not sys.argv[1:])
    inside = os.path.realpath(sys.prefix) == VENV
    try:
        elsewhere = not os.environ.pop(PREPARED, "") and prepare() == PYTHON and not inside
    except SystemExit as stop:
        if clicked:
            show_error(str(stop.code))
        raise
    if not console:
        close_console()
    if elsewhere:
        os.environ[PREPARED] = "1"  # An update that has just failed is not tried twice.
        python = PYTHON if console else PYTHON_WITHOUT_CONSOLE
        return hand_over(python, os.path.realpath(sys.argv[0]), *sys.argv[1:])
    from fifteen import cli

    return cli.window_main() if clicked else cli.main()


def show_error(text: str) -> None:
    """Like ``fifteen.app.error_box``, which a Python that is too old cannot import."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Fifteen", 0x10010)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
