"""What Windows and macOS expect of a window beyond what Tk does for it."""

import sys
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import ttkbootstrap

TASKBAR_ID = "Fifteen.Fifteen"
_GET_WORK_AREA = 0x30


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Root(ttkbootstrap.App):
    """The root window."""

    def __init__(self, theme: str) -> None:
        super().__init__("Fifteen", theme, iconphoto=None, className="Fifteen")
        # ttkbootstrap hears these of every widget, for features that we do not use.
        for event in ("<Map>", "<Configure>", "<Visibility>"):
            self.unbind(event)
        self.unbind_all("<Map>")

    @staticmethod
    def _set_app_user_model_id() -> None:
        """Have a taskbar button of our own. A built app has that, and its pin, by its path."""
        if sys.platform == "win32" and not getattr(sys, "frozen", False):
            import ctypes

            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(TASKBAR_ID)


def sharpen_timers() -> None:
    """Let a timer of 1 ms take 1 ms. Windows would wait 15.6, and a move chains a dozen."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.winmm.timeBeginPeriod(1)


def work_area() -> Area | None:
    """The screen without the taskbar. None where the system keeps windows clear of its bars."""
    if sys.platform == "win32":
        import ctypes

        sides = (ctypes.c_long * 4)()
        if ctypes.windll.user32.SystemParametersInfoW(_GET_WORK_AREA, 0, sides, 0):
            left, top, right, bottom = sides
            return Area(left, top, right - left, bottom - top)
    return None


def answer_mac_events(
    root: tk.Tk,
    open_files: Callable[[list[Path]], object],
    show_settings: Callable[[], object],
    close: Callable[[], object],
) -> None:
    """Serve the Dock, the Finder and the application menu."""

    def reopen() -> None:
        root.deiconify()
        root.lift()

    def open_documents(*names: str) -> None:
        reopen()
        if names:
            open_files([Path(name) for name in names])

    root.createcommand("::tk::mac::ReopenApplication", reopen)
    root.createcommand("::tk::mac::OpenDocument", open_documents)
    root.createcommand("::tk::mac::ShowPreferences", show_settings)
    root.createcommand("::tk::mac::Quit", close)
