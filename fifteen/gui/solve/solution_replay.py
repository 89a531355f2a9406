"""A solution step by step, with g, h and f, beside the player's own moves from the same board."""

import tkinter as tk
from tkinter import ttk

from fifteen.explain.coaching import own_path_text
from fifteen.explain.path_charts import estimate_chart
from fifteen.gui.context import Context
from fifteen.gui.solve.analyst import analyst_of
from fifteen.gui.solve.move_list import MoveList
from fifteen.gui.solve.replay_bar import ReplayBar
from fifteen.gui.solve.timeline import Timeline
from fifteen.gui.solve.view import played_run, show_if, stack
from fifteen.gui.widgets import Answer, Dropdown, Label, row
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.solve.heuristics import HEURISTICS, Estimate, make_heuristic

ESTIMATES = ("misplaced", "manhattan", "linear-conflict")  # those that need no table


class SolutionReplay(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui
        self._history: History | None = None
        self._own: list[Board] = []  # the player's boards, from the solution's first on
        gap = ui.look.px(6)
        self.bar = ReplayBar(self, ui, "solve", secret="distance")
        costs = row(self)
        self.costs = {name: Answer(costs, ui, "distance", "strong", colour) for name, colour in
                      [("g", "ink"), ("h", "accent"), ("f", "ink")]}  # fmt: skip
        captions = {"g": _("moves made"), "h": _("estimate to go"), "f": "g + h"}
        for place, (name, label) in enumerate(self.costs.items()):
            label.grid(row=0, column=place, sticky="w")
            Label(costs, ui, captions[name], "small", "muted").grid(row=1, column=place, sticky="w")
            costs.columnconfigure(place, weight=1, uniform="cost")
        titles = {name: _(HEURISTICS[name]) for name in ESTIMATES}
        self.heuristic = Dropdown(costs, titles, "manhattan", lambda _name: self._load())
        self.heuristic.grid(row=0, column=3, rowspan=2)
        self.chart = Timeline(self, ui, "g, h, f", lambda x: self.bar.seek(round(x)), "distance")
        self.own = Answer(self, ui, "distance", wrap=True)
        self.moves = MoveList(self, ui, lambda index: self.bar.seek(index + 1), self.bar.seek)
        self.bar.bind_keys(self.moves.canvas)
        parts = (self.bar, costs, self.chart, self.own, self.moves)
        stack(self, gap + 2, *parts, weights={self.chart: 1, self.moves: 1})

    @property
    def _estimate(self) -> Estimate:
        return make_heuristic(self.heuristic.value, self.ui.session.goal)

    def refresh(self) -> None:
        history = self.ui.session.history
        if history is not self._history:
            self._load()
            return
        g, h = history.cursor, self._estimate(history.now.board.tiles)
        for name, value in [("g", g), ("h", h), ("f", g + h)]:
            self.costs[name].set(f"{name} = {number(value)}")
        self.chart.point_at(g)
        self.moves.show(g - 1, g if self.ui.quiz.hides("distance") else None)
        self.bar.refresh()
        show_if(self.own, len(self._own) > 1)
        if len(self._own) > 1:
            ledger = analyst_of(self.ui).ledger(history.now.goal)
            self.own.set(own_path_text(self._own, history, self._estimate, ledger))

    def _load(self) -> None:
        if not self.bar.active:
            return
        history = self._history = self.ui.session.history
        path, estimate = [entry.board for entry in history.entries], self._estimate
        _first, goal, moves = played_run(self.ui)
        game = self.ui.session.game.history
        played = [entry.board for entry in game.entries[game.cursor - len(moves) : game.cursor + 1]]
        same_start = goal == history.now.goal and path[0] in played and path[0] != played[-1]
        own = self._own = played[played.index(path[0]) :] if same_start else []
        self.chart.plot(lambda width, height: estimate_chart(path, own, estimate, width, height))
        self.moves.load(history)
        self.refresh()
