"""A chart along a path of moves, with a line at the move in view. A click goes to that move."""

import tkinter as tk
from collections.abc import Callable, Hashable

from fifteen.draw.chart import Axes
from fifteen.draw.shapes import Figure
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView


class Timeline(FigureView):
    """The line is a canvas item of its own, so a step of a replay paints nothing anew."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        title: str,
        on_pick: Callable[[float], object],
        secret: Hashable,
    ) -> None:
        super().__init__(parent, ui, title=title, fill=True, secret=secret)
        self._on_pick, self._at = on_pick, 0
        self.frame: Axes | None = None
        self._line = self.create_line(-9, 0, -9, 0, width=2)
        for event in ("<Button-1>", "<B1-Motion>"):
            self.bind(event, self._pick)
        ui.quiz.changed.watch(self, lambda: self.point_at(self._at))

    def plot(self, chart: Callable[[float, float], Axes]) -> None:
        def layout(width: float, height: float) -> Figure:
            self.frame = chart(width, height)
            self.itemconfigure(self._line, fill=self.ui.theme.colour("ink"))
            self.point_at(self._at)
            return self.frame.figure

        self.show(layout)

    def point_at(self, moves: int) -> None:
        self._at = moves
        if self.frame is None or self._hidden():
            self.coords(self._line, -9, 0, -9, 0)
            return
        area, px = self.frame.area, self.ui.theme.px
        x = px(self.frame.at(moves, 0)[0])
        self.coords(self._line, x, px(area.y - 3), x, px(area.y + area.height + 3))

    def _pick(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.frame and not self._hidden():
            area, (first, last) = self.frame.area, self.frame.x_range
            share = (event.x / self.ui.theme.scale - area.x) / area.width
            self._on_pick(first + max(0, min(1, share)) * (last - first))
