"""The player for an explanation: each `Step` is shown on a copy of the board, with its text."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from fifteen.draw.steps import Step
from fifteen.gui.player import Player, Track
from fifteen.gui.view import View
from fifteen.gui.widgets import Answer, Label
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History


class StepTrack(Track):
    """The steps of an explanation. It is active until the user leaves its overlay."""

    first_number = 1

    def __init__(self, view: View) -> None:
        self.steps: Sequence[Step] = ()
        self._view, self._index, self._goal, self._title = view, 0, view.ui.session.goal, ""

    @property
    def active(self) -> bool:
        return self._view.has_overlay

    @property
    def position(self) -> int:
        return self._index

    @property
    def length(self) -> int:
        return len(self.steps) - 1

    def begin(self, steps: Sequence[Step], goal: Board, title: str) -> None:
        self.steps, self._goal, self._title = steps, goal, title
        self.seek(0)

    def seek(self, position: int) -> None:
        self._index, history = position, History(self.steps[position].board, self._goal)
        self._view.push_overlay(history, self._title, adoptable=False)


class StepPlayer(ttk.Frame):
    """A player, and under it the text and the answer of the step in view."""

    def __init__(self, parent: tk.Misc, view: View) -> None:
        super().__init__(parent)
        self._view, self.track, ui, gap = view, StepTrack(view), view.ui, view.ui.theme.px(6)
        # How many steps there are can give an answer away.
        self.player = Player(self, ui, self.track, secret=(view.name, "length"))
        self.player.pack(fill="x")  # Above the text, so that it stays under the pointer.
        self.text = Label(self, ui, wrap=True)
        self.text.pack(fill="x", pady=(2 * gap, gap))
        self.answer = Answer(self, ui, view.secret, "strong", wrap=True)
        self.answer.pack(fill="x")

    def refresh(self) -> None:
        """Show the present step. Call it while the track is active."""
        step = self.track.steps[self.track.position]
        self.text.set(step.text)
        self.answer.set(step.answer)
        if self._view.ui.session.board == step.board:
            self._view.mark(step.marks, step.answer_marks)
