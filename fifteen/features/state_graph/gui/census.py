"""The Census view: how many positions lie at each distance from the goal."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from fifteen.draw.shapes import Figure
from fifteen.features.state_graph import captions
from fifteen.features.state_graph.census_chart import Census, census_chart
from fifteen.features.state_graph.figures import save_census
from fifteen.features.state_graph.gui.base import GraphView
from fifteen.features.state_graph.scene import Question
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Switch
from fifteen.i18n import _
from fifteen.puzzle.goal import resized_goal
from fifteen.session.workers import Task
from fifteen.solve.at_distance import board_at_distance
from fifteen.solve.census import MAX_CELLS


class CensusChart(FigureView):
    """The chart. A bar is picked by a click, or with + and - and then Return."""

    def __init__(self, parent: tk.Misc, ui: Context, on_pick: Callable[[int], object]) -> None:
        super().__init__(
            parent, ui, title=_("Census"), fill=True, on_point=self._point_at, on_click=self._pick
        )
        self.census: Census | None = None
        self._on_pick = on_pick
        self.log = False
        self._pointed: int | None = None
        self.bind("<ButtonPress-1>", lambda _event: self.focus_set())
        for keys, step in [(("<Shift-Next>", "<plus>"), 1), (("<Shift-Prior>", "<minus>"), -1)]:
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
        if self.covered:
            self.ui.quiz.reveal(self.secret)
        elif self.census and isinstance(about, int) and about < len(self.census.counts):
            self._on_pick(about)
        return "break"


@dataclass
class _Options:
    log: bool = False


class CensusView(GraphView):
    """The census of the board's size, or of 3x3 where that is too large. A bar deals a board."""

    def build(self) -> None:
        super().build()
        self._chosen = self.ui.shared(_Options)
        self.chart = CensusChart(self.stage, self.ui, self._deal)
        self.chart.secret, self.chart.data[".graphml"] = self.secret, self._graphml_task
        self.chart.pack(fill="both", expand=True)
        Switch(self.controls, _("Logarithmic"), self._chosen.log, self._set_log).grid(
            row=0, column=0
        )

    def question(self) -> Question:
        board, goal = self.ui.session.position
        small = len(board.tiles) <= MAX_CELLS
        return Question("census", board, goal if small else resized_goal(goal, (3, 3)))

    def present(self) -> tuple[str, str]:
        census = self.answer if isinstance(self.answer, Census) else None
        self.chart.put(census, self._chosen.log)
        return (
            captions.census_words(census, self.ui.session.board, self.hidden)
            if census
            else ("", "")
        )

    def _graphml_task(self, path: Path) -> Task[None]:
        assert self.chart.census
        return Task(save_census, self.chart.census, self._chosen.log, path)

    def _set_log(self, on: bool) -> None:
        self._chosen.log = on
        self.changed()

    def _deal(self, distance: int) -> None:
        if census := self.chart.census:  # Any question in hand gives way to that of the new board.
            task = Task(board_at_distance, census.goal, distance, Random())
            self.runner.start(task, lambda board: self.explore(board, census.goal))
