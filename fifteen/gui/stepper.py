"""Next and Back through an explanation, each step shown on a borrowed board."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from fifteen.draw.steps import Step
from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.widgets import Answer, Label, button, enable
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay


class Stepper(ttk.Frame):
    """Call `refresh` from the panel's. ``active`` turns false when the user leaves the overlay.

    While it is active the board in view is a step's, so the panel must not work anew from it.
    """

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        owner: str,
        on_step: Callable[[int], object] = lambda _index: None,
    ) -> None:
        super().__init__(parent)
        self.ui, self._owner, self._on_step = ui, owner, on_step
        self.steps: Sequence[Step] = ()
        self.index = 0
        self._goal, self._title = ui.session.goal, ""
        gap = ui.theme.px(6)
        controls = pane(self)
        controls.pack(fill="x")  # Above the text, so that Next stays under the pointer.
        self.back = button(controls, ui, _("Back"), lambda: self.go(self.index - 1))
        self.next = button(controls, ui, _("Next"), lambda: self.go(self.index + 1), kind="main")
        self.last = button(
            controls, ui, _("To the end"), lambda: self.go(len(self.steps) - 1), kind="quiet"
        )
        for widget in (self.back, self.next, self.last):
            widget.pack(side="left", padx=(0, gap))
        self._count = Label(controls, ui, colour="muted")
        self._count.pack(side="right")
        self.text = Label(self, ui, wrap=True)
        self.text.pack(fill="x", pady=(2 * gap, gap))
        self.answer = Answer(self, ui, (owner, "step"), "strong", wrap=True)
        self.answer.pack(fill="x")

    @property
    def active(self) -> bool:
        return self.ui.session.overlay_is(self._owner)

    def begin(self, steps: Sequence[Step], goal: Board, title: str, index: int = 0) -> None:
        self.steps, self._goal, self._title = steps, goal, title
        self.go(index)

    def go(self, index: int) -> None:
        self.index = max(0, min(index, len(self.steps) - 1))
        history = History(self.steps[self.index].board, self._goal)
        self.ui.session.push_overlay(Overlay(history, self._owner, self._title, adoptable=False))
        self.refresh()
        self._on_step(self.index)

    def end(self) -> None:
        self.ui.session.pop_overlay(self._owner)

    def refresh(self) -> None:
        if not self.active:
            return
        step = self.steps[self.index]
        self.text.set(step.text)
        self.answer.set(step.answer)
        # How many steps there are can give an answer away.
        count = _("Step {step}") if self.ui.settings.quiz else _("Step {step} of {steps}")
        self._count.set(count.format(step=self.index + 1, steps=len(self.steps)))
        enable(self.back, self.index > 0)
        for widget in (self.next, self.last):
            enable(widget, self.index < len(self.steps) - 1)
        marks = (
            step.marks if self.ui.quiz.hides(self.answer.key) else step.marks | step.answer_marks
        )
        self.ui.mark("panel", marks if self.ui.session.board == step.board else None)
