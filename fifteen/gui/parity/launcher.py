"""What a view that borrows the board shows until it has borrowed it."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.widgets import Label, button


class Launcher(ttk.Frame):
    """A few sentences and a button. It takes turns with the ``body`` that the button starts."""

    def __init__(
        self, body: ttk.Frame, ui: Context, name: str, start: Callable[[], object]
    ) -> None:
        parent: tk.Misc = body.master
        super().__init__(parent)
        self._body = body
        self.text = Label(self, ui, wrap=True)
        self.text.pack(fill="x", pady=(0, ui.look.px(10)))
        self.start = button(self, ui, name, start, icon="play-fill", kind="main")

    def show(self, text: str, can_start: bool = True) -> None:
        self.text.set(text)
        if can_start:
            self.start.pack(anchor="w")
        else:
            self.start.pack_forget()
        self._body.pack_forget()
        self.pack(fill="x")

    def give_way(self) -> None:
        self.pack_forget()
        self._body.pack(fill="x")
