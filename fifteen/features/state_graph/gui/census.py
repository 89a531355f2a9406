"""The census chart. A bar is picked by a click, or with Page Down, Page Up and Return."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from fifteen.draw.shapes import Figure
from fifteen.features.state_graph.census_chart import Census, census_chart
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.i18n import _


class CensusView(FigureView):
    def __init__(self, parent: tk.Misc, ui: Context, on_pick: Callable[[int], object]) -> None:
        super().__init__(
            parent, ui, title=_("Census"), fill=True, on_point=self._point_at, on_click=self._pick
        )
        self.census: Census | None = None
        self._on_pick = on_pick
        self.log = False
        self._pointed: int | None = None
        self.bind("<ButtonPress-1>", lambda _event: self.focus_set())
        for keys, step in [(("<Next>", "<plus>"), 1), (("<Prior>", "<minus>"), -1)]:
            for key in keys:
                self.bind(key, partial(self._choose, step))
        self.bind("<Return>", lambda _event: self._pick(self._pointed))
        self.bind("<FocusOut>", lambda _event: self._point_at(None))

    def put(self, census: Census | None, log: bool) -> None:
        self.census, self.log = census, log
        chart = census and partial(census_chart, census, pointed=self._pointed, log=log)
        self.show(chart or Figure)

    def _point_at(self, about: object) -> None:
        self._pointed = about if isinstance(about, int) else None
        self.put(self.census, self.log)

    def _choose(self, step: int, _event: object) -> str:
        if self.census:
            start = self._pointed if self._pointed is not None else self.census.here or 0
            self._point_at((start + step) % len(self.census.counts))
        return "break"

    def _pick(self, about: object) -> str:
        if self._covered:
            self.ui.quiz.reveal(self.secret)
        elif self.census and isinstance(about, int) and about < len(self.census.counts):
            self._on_pick(about)
        return "break"
