"""What a parity tab asks of one of its views."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.draw.shapes import Figure
from fifteen.features.parity.scoreboard import inversion_score
from fifteen.features.parity.verdict import argument, tally
from fifteen.gui.context import Context
from fifteen.gui.figure_view import Layout
from fifteen.gui.widgets import Label, button
from fifteen.puzzle.board import Board

# The keys under which the quiz switch hides answers. One click uncovers all that share a key.
VERDICT, DIAGRAM, LAST_MOVE = "verdict", "parity diagram", "parity move"


class View(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent)
        self.ui = ui
        self.spare = 0  # the height left over in a tall window, or lacking in a low one

    def score(self) -> Layout:
        """The numbers and the verdict at the top of the tab."""
        board, goal = self.ui.session.board, self.ui.session.goal
        return lambda width, _height: self.score_figure(board, goal, width)

    def score_figure(self, board: Board, goal: Board, width: float) -> Figure:
        return inversion_score(board, goal, width)

    def argument(self) -> str:
        """The sentence under them. Without one there are no offers for an unsolvable board."""
        return argument(tally(self.ui.session.board, self.ui.session.goal).solvable)

    def enter(self) -> None:
        """The user has chosen this view."""

    def refresh(self) -> None:
        """As for a panel."""

    def point(self, tile: int | None) -> None:
        """As for a panel."""

    def leave(self) -> None:
        """The view is about to be hidden: give the board back."""


class Launcher(ttk.Frame):
    """A few sentences and a button. It takes turns with the ``body`` that the button starts."""

    def __init__(
        self, body: ttk.Frame, ui: Context, name: str, start: Callable[[], object]
    ) -> None:
        parent: tk.Misc = body.master
        super().__init__(parent)
        self._body = body
        self.text = Label(self, ui, wrap=True)
        self.text.pack(fill="x", pady=(0, ui.theme.px(10)))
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
