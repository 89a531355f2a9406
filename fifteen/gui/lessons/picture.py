"""The picture of a step: a view that follows the board, or a still that came with the page."""

import tkinter as tk
from collections.abc import Callable

from fifteen.draw.shapes import Figure
from fifteen.explain.diagrams.pieces import enlarged
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import Scroll
from fifteen.learn.page import Page
from fifteen.learn.views import VIEWS
from fifteen.puzzle.history import History

_TALL = 200  # A still higher than this goes under the question, lest it push that out of sight.
_SMALLEST = 0.7  # and may be shrunk this far, so that all of it is in view while the student thinks


class Picture(FigureView):
    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        page: Page,
        scroll: Scroll,
        on_click: Callable[[object], object] | None,
    ) -> None:
        super().__init__(parent, ui, title=page.title, on_click=on_click)
        self._page, self._scroll = page, scroll
        self.view, self._still, self._asking = page.step.view, page.still, True
        self._subject: object = None

    def arrange(self, asking: bool, task: tk.Widget, ending: tk.Widget) -> None:
        """Take the view that is due, and its place: before the task, or after the ending."""
        self._asking = asking
        if later := bool(not asking and self._page.step.then_view):
            self.view, self._still = self._page.step.then_view, self._page.then_still
        self.pack_forget()
        if not (self._still or (self.view and VIEWS[self.view].draw)):
            return
        if later or self._tall:
            self.pack(after=ending, fill="x")
        else:
            self.pack(before=task, fill="x", pady=(self.ui.look.px(10), 0))

    def follow(self, history: History) -> None:
        still = self._still
        subject = self.view, id(still) if still else (history.now, history.cursor)
        if subject == self._subject:
            return
        self._subject = subject
        if still:
            self.show(lambda width, _height: self._shrunk(still, width))
        elif self.view and (draw := VIEWS[self.view].draw):
            entries = history.entries[: history.cursor + 1]
            self.show(lambda width, _height: draw(entries, width))

    @property
    def _tall(self) -> bool:
        return self._still is not None and self._still.height > _TALL

    def _shrunk(self, still: Figure, width: float) -> Figure:
        room = self._scroll.room_for(self) / self.ui.look.scale - 4
        fit = max(_SMALLEST, room / still.height) if self._asking and self._tall else 1
        return enlarged(still, min(1, width / still.width, fit))
