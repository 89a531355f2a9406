#!/usr/bin/env python3
"""Run Fifteen from this folder: ``python3 fifteen_edu.py [command]``.

Missing packages are installed into ``.venv`` here, never into the system's Python. Workers
import this file again, and an old Python must get far enough to be told, so it asks for little.
"""

from __future__ import annotations

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = os.path.join(VENV, "fifteen-installed.txt")  # for which Python, extras and dependencies


def prepare(*extras: str) -> str:
    """A Python that has the project's packages and these extras, installing them if need be."""
    if sys.version_info < (3, 11):
        sys.exit("Fifteen needs Python 3.11 or newer: https://www.python.org/downloads/")
    python = f"{os.path.realpath(sys.base_prefix)} {sys.version_info[:2]}"
    project = read(os.path.join(ROOT, "pyproject.toml")).partition("\n[tool.")[0]
    before = read(STAMP)
    made_by, has, made_for = f"{before}\n\n".split("\n", 2)
    sound = made_by == python and os.path.exists(PYTHON)
    if sound and made_for.strip() == project.strip() and set(extras) <= set(has.split()):
        return PYTHON

    import tomllib

    table = tomllib.loads(project)["project"]
    wanted = [*table["dependencies"]]
    wanted += [package for extra in extras for package in table["optional-dependencies"][extra]]
    needed = [package for package in wanted if not package.startswith("numba")]
    if not before and all(map(is_installed, needed)):
        return sys.executable
    install(wanted, needed, afresh=bool(before) and not sound, fallback=before if sound else "")
    import compileall  # as pip does for a package that it copies

    compileall.compile_dir(os.path.join(ROOT, "fifteen"), quiet=2)
    write_stamp(f"{python}\n{' '.join(extras)}\n{project}")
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


def install(wanted: list[str], needed: list[str], afresh: bool, fallback: str) -> None:
    """Fill ``.venv``. Until the stamp is written, the next run will begin again."""
    import shutil
    import subprocess
    from importlib.util import find_spec

    from fifteen.i18n import _, set_language, system_language

    def run(*command: str) -> bool:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0

    set_language(system_language())
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(_("This Python lacks venv. On Debian or Ubuntu: sudo apt install python3-venv"))
    message = _("Fifteen needs some packages. Installing them into {folder} takes a minute, once.")
    print(message.format(folder=VENV), file=sys.stderr, flush=True)
    try:
        write_stamp("unfinished")
    except OSError:
        message = _("Fifteen cannot write in {folder}. Copy it to a folder of your own.")
        sys.exit(message.format(folder=ROOT))
    for entry in os.scandir(VENV) if afresh else []:
        if entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry, ignore_errors=True)
    base = getattr(sys, "_base_executable", sys.executable)  # This one may be the one just removed.
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if fallback or run(base, "-m", "venv", VENV):
        if run(*pip, "--only-binary", "numba,llvmlite", "--editable", ROOT, *wanted):
            return
        if run(*pip, *needed) and run(*pip, "--no-deps", "--editable", ROOT):
            message = _(
                "Numba could not be installed. Fifteen runs without it, but proves fewer "
                "solutions shortest. To try again, delete {folder}."
            )
            print(message.format(folder=VENV), file=sys.stderr)
            return
    write_stamp(fallback or "unfinished")
    sys.exit(_("The packages could not be installed. Check the network, then run this again."))


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except (OSError, ValueError):
        return ""


def write_stamp(text: str) -> None:
    os.makedirs(VENV, exist_ok=True)
    with open(STAMP, "w", encoding="utf-8") as file:
        file.write(text)


def hand_over(*command: str) -> int:
    """Let this command take the place of the process, as nearly as the system allows."""
    if os.name != "nt":
        os.execv(command[0], command)
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # The command hears Ctrl-C itself.
    return subprocess.call(command)


def main() -> int:
    inside = os.path.realpath(sys.prefix) == os.path.realpath(VENV)
    if prepare() == PYTHON and not inside:
        return hand_over(PYTHON, os.path.realpath(__file__), *sys.argv[1:])
    from fifteen import cli

    return cli.main()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
