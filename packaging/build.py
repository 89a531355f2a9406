"""Build the app for this system, and its archive, into ``dist``.

Run it with the Python of ``environment.yml``. On Windows, ``installer.py`` follows.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from description import APP, BUILD, DIST, ROOT, SYSTEM, download

PYINSTALLER = "pyinstaller>=6.16,<7"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def freeze() -> None:
    """Install Fifteen as a user would, with nothing beside it, and turn that into an app."""
    for folder in (BUILD, APP):
        shutil.rmtree(folder, ignore_errors=True)
    venv.create(BUILD / "venv", with_pip=True, symlinks=os.name != "nt")
    python = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "--only-binary", ":all:", ROOT, PYINSTALLER)
    os.chdir(BUILD)  # From the checkout, its own package would be found first.
    places = "--workpath", BUILD / "work", "--distpath", DIST
    spec = ROOT / "packaging/fifteen.spec"
    run(python, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR", *places, spec)


def archive() -> Path:
    if SYSTEM == "macos":  # ditto keeps the links and the signature of a bundle.
        run("ditto", "-c", "-k", "--keepParent", APP, download(".zip"))
        return download(".zip")
    (APP / "_internal/LICENCES.txt").replace(APP / "LICENCES.txt")
    if SYSTEM == "windows":  # A shell prefers .com to .exe, so `fifteen solve` finds this one.
        (APP / "console.exe").replace(APP / "fifteen.com")
    kind = "zip" if SYSTEM == "windows" else "xztar"
    return Path(shutil.make_archive(str(download("")), kind, DIST, APP.name))


if __name__ == "__main__":
    if not Path(sys.base_prefix, "conda-meta").is_dir():
        sys.exit("Run this with the Python of packaging/environment.yml: see docs/releasing.md.")
    freeze()
    print(f"{(path := archive()).name}: {path.stat().st_size / 1e6:.1f} MB")
