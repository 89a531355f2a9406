"""The chosen searches on the board in play, side by side."""

import tkinter as tk
from tkinter import ttk

from fifteen.errors import FifteenError
from fifteen.features.search_lab.compare import (
    branching_note,
    compare,
    entrants,
    expanded_chart,
    record,
    summary,
    table,
    table_figure,
)
from fifteen.features.search_lab.gui.base import (
    JobView,
    choices,
    heuristic_list,
    limits_button,
    save_records,
    subject,
)
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Answer, Label, button, enable, line_up, pane, themed
from fifteen.i18n import _, number
from fifteen.session.workers import Task
from fifteen.solve.run import Outcome
from fifteen.solve.search import ALGORITHMS


class CompareView(JobView):
    """Runs the ticked searches on the board in play."""

    secret = "compare"

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.outcomes: list[Outcome] = []
        self._subject = subject(ui)
        self._ticks = {
            name: tk.BooleanVar(self, name in choices(ui).compared) for name in ALGORITHMS
        }
        head, ticks = pane(self.controls), pane(self.controls)
        head.pack(fill="x")
        ticks.pack(fill="x", pady=(self.gap, 0))
        self.run_button = button(head, ui, _("Compare on this board"), self._start, kind="main")
        self.heuristic = heuristic_list(head, ui, self._changed)
        limits = limits_button(head, ui, self._changed)
        self.save = button(head, ui, _("Save as CSV"), self._save)
        line_up(self.run_button, self.heuristic, limits, None, self.save, gap=self.gap // 2)
        self.boxes = {}
        for place, (name, algorithm) in enumerate(ALGORITHMS.items()):
            self.boxes[name] = box = ttk.Checkbutton(
                ticks, text=_(algorithm.title), variable=self._ticks[name], command=self._changed
            )
            themed(box).grid(row=place // 4, column=place % 4, sticky="w", pady=1)
            ticks.columnconfigure(place % 4, weight=1)
        self._about = Label(self.intro, ui, colour="muted", wrap=True)
        self._about.pack(fill="x")
        self.summary = Answer(self.results, ui, self.secret, "strong", wrap=True)
        self.chart = FigureView(self.results, ui, title=_("Nodes expanded"), secret=self.secret)
        self.table = FigureView(self.results, ui, title=_("Compare"), secret=self.secret)
        note = Label(self.results, ui, branching_note(), "small", "muted", wrap=True)
        for part in (self.summary, self.chart, self.table, note):
            part.pack(fill="x", pady=(0, self.gap // 2))

    def refresh(self) -> None:
        chosen = choices(self.ui)
        stale = any(o.heuristic not in ("", chosen.heuristic) for o in self.outcomes)
        if stale or self._subject != subject(self.ui):
            self._subject = subject(self.ui)
            self.cancel()
        self.heuristic.choose(chosen.heuristic)
        text = _(
            "Which search will need the fewest nodes, and which will find a shortest solution? "
            "Each gets up to {nodes} nodes, {seconds} s and {size} MB."
        )
        limits = chosen.limits
        nodes, seconds, size = map(number, (limits.nodes, limits.seconds, limits.megabytes))
        self._about.set(text.format(nodes=nodes, seconds=seconds, size=size))
        enable(self.run_button, bool(chosen.compared))
        enable(self.save, bool(self.outcomes))

    def cancel(self) -> None:
        super().cancel()
        self.outcomes = []
        enable(self.save, False)

    def _changed(self) -> None:
        choices(self.ui).compared = {name for name, tick in self._ticks.items() if tick.get()}
        self.cancel()
        self.refresh()

    def _start(self) -> None:
        chosen = choices(self.ui)
        self.cancel()
        board, goal = self._subject = subject(self.ui)
        try:
            field = entrants(
                [a for a in ALGORITHMS if a in chosen.compared], [chosen.heuristic], goal
            )
        except FifteenError as error:
            self.fail(error)
            return
        self.run(
            Task(compare, board, goal, field, chosen.limits), self._show, _("Starting the search")
        )

    def _show(self, outcomes: list[Outcome]) -> None:
        self.outcomes = outcomes
        enable(self.save, True)
        self.summary.set(summary(outcomes))
        self.chart.draw(lambda width: expanded_chart(outcomes, width))
        self.table.draw(lambda w: table_figure(*table(outcomes), w))

    def _save(self) -> None:
        subject: dict[str, object] = dict(zip(("board", "goal"), self._subject, strict=True))
        records = [subject | record(outcome) for outcome in self.outcomes]
        save_records(self.ui, records, "compare.csv")
