"""An error in a box of its own, for when there is neither a window nor a console to show it."""

import sys
from contextlib import suppress

_STOP_SIGN_IN_FRONT = 0x10010


def show_error(text: str) -> None:
    """Wait until the user has read this. With no screen, return at once."""
    if sys.platform == "win32":  # It works even where the error is that Tk is missing.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Fifteen", _STOP_SIGN_IN_FRONT)
    else:
        with suppress(ImportError):
            from tkinter import TclError, messagebox

            with suppress(TclError):
                messagebox.showerror("Fifteen", text)
