"""The board as a line of text, to be typed, pasted or copied."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.app.board_input import BoardInput
from fifteen.gui.tooltip import add_tooltip
from fifteen.gui.widgets import themed
from fifteen.i18n import _


class BoardField(ttk.Entry):
    """The field of edit mode. ``load`` starts a game on a text, and says whether it could."""

    def __init__(self, parent: tk.Misc, controls: BoardInput, load: Callable[[str], bool]) -> None:
        super().__init__(parent, width=1)
        themed(self)
        self.ui, self._controls, self._load = controls.ui, controls, load
        add_tooltip(self, self.ui, _("Type or paste a board or cycles, then press Enter"))
        for key in ("<Return>", "<KP_Enter>"):
            self.bind(key, self._on_enter)
        self.bind("<Escape>", self._on_escape)
        self.bind("<FocusIn>", lambda _event: self.selection_range(0, "end"), "+")

    def refresh(self) -> None:
        self.delete(0, "end")
        self.insert(0, str(self.ui.session.board))

    def _on_enter(self, _event: object) -> str:
        if self._load(self.get()):
            self._controls.canvas.focus_set()
        return "break"

    def _on_escape(self, _event: object) -> str:
        self._controls.set_editing(False)
        self._controls.canvas.focus_set()
        return "break"
