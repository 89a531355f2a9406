"""What stands in place of the shortest ways until they can be drawn."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.widgets import Busy, button, row
from fifteen.i18n import _


class Offer(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        on_search: Callable[[bool], object],
        on_small: Callable[[], object],
    ) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self._buttons = row(self)
        self._search = button(
            self._buttons, ui, _("Find them all"), lambda: on_search(True), kind="main"
        )
        self._search.grid(row=0, column=0, padx=ui.look.px(8))
        button(self._buttons, ui, _("Try a 3x3 board"), on_small).grid(row=0, column=1)
        self.progress = Busy(self, ui, lambda: on_search(False))

    def put(self, searchable: bool, searching: bool) -> None:
        if searchable:
            self._search.grid()
        else:
            self._search.grid_remove()
        if searching:
            self._buttons.place_forget()
            self.progress.place(relx=0.5, rely=0.35, relwidth=0.85, anchor="center")
        else:
            self.progress.place_forget()
            self._buttons.place(relx=0.5, rely=0.35, anchor="center")
