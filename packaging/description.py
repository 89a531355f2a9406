"""What the downloads are called and what they open. Every builder here reads this."""

import platform
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build" / "app", ROOT / "dist"

NAME = "Fifteen"
VERSION = runpy.run_path(str(ROOT / "fifteen/version.py"))["VERSION"]
BUNDLE_ID = "org.fifteen.Fifteen"
# Each extension, and what its files are called in English and in German.
FILE_TYPES = {
    "fifteen": ("Fifteen game", "Fifteen-Spiel"),
    "homework": ("Fifteen homework", "Fifteen-Hausaufgabe"),
    "handin": ("Fifteen hand-in", "Fifteen-Abgabe"),
}
MAX_INSTALLER = 100_000_000  # bytes

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
APP = DIST / (f"{NAME}.app" if SYSTEM == "macos" else NAME)


def download(ending: str, system: str = SYSTEM) -> Path:
    """The path of a download, such as ``Fifteen-1.0-windows-x64-setup.exe``."""
    machine = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x64"
    return DIST / f"{NAME}-{VERSION}-{system}-{machine}{ending}"
