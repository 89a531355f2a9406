"""What the window asks of a tab."""

import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView


class Panel(ttk.Frame):
    """One tab. It is built when first opened, and does no work while it is hidden.

    A change of language destroys it and builds a new one.
    """

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent)
        self.ui = ui

    def refresh(self) -> None:
        """The tab has come into view, or the board, a setting or the quiz has changed.

        It is called just after the change, and once for several that came at once.
        """

    def hide(self) -> None:
        """Another tab is about to be shown."""

    def point(self, tile: int | None) -> None:
        """The pointer is on this tile of the board (0 for the blank), or has left it."""

    def click(self, tile: int) -> bool:
        """A tile of the board was clicked. Return True to keep it from sliding."""
        return False

    def open_view(self, name: str) -> None:
        """Show a part of the tab, as a menu or another tab asks."""

    def figure_views(self) -> list[FigureView]:
        """The diagrams in view, for export."""
        views = (widget for widget in _descendants(self) if isinstance(widget, FigureView))
        return [view for view in views if view.winfo_viewable() and view.figure.shapes]


def _descendants(widget: tk.Misc) -> Iterator[tk.Misc]:
    for child in widget.winfo_children():
        yield child
        yield from _descendants(child)
