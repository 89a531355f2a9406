"""Helpers that arrange widgets."""

import tkinter as tk
from tkinter import ttk

from fifteen.gui.widgets import Dropdown


def pane(parent: tk.Misc, ground: str = "paper", padding: int | tuple[int, int] = 0) -> ttk.Frame:
    """A plain frame. Give labels in it the same ``ground``: paper, card or a soft colour."""
    return ttk.Frame(parent, style=f"{ground}_ground.TFrame", padding=padding)


def show_if(widget: tk.Widget, shown: object) -> None:
    """Show or hide a widget that has been given its place in a grid."""
    if bool(widget.winfo_manager()) != bool(shown):
        (widget.grid if shown else widget.grid_remove)()


def stack(frame: tk.Misc, gap: int, *widgets: tk.Widget, weights: dict[tk.Widget, int]) -> None:
    """Put widgets one below the other. Those with a weight share the height that is left."""
    frame.columnconfigure(0, weight=1)
    for place, widget in enumerate(widgets):
        widget.grid(row=place, column=0, sticky="nsew", pady=(gap if place else 0, 0))
        frame.rowconfigure(place, weight=weights.get(widget, 0))


def line_up(*widgets: tk.Widget | None, gap: int) -> None:
    """Put widgets in a row, with any spare room at the None. Lists give way if it is short."""
    parent = next(widget.master for widget in widgets if widget)
    for column, widget in enumerate(widgets):
        if widget:
            widget.grid(row=0, column=column, sticky="nsew", padx=(gap if column else 0, 0))
        weight = 1000 if widget is None else int(isinstance(widget, Dropdown))
        parent.columnconfigure(column, weight=weight)
