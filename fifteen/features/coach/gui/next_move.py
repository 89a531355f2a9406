"""The analysis of the position in play: hints, each legal move, and the distance so far."""

import tkinter as tk
from itertools import takewhile

from fifteen.draw.marks import Marks
from fifteen.features.coach.charts import distance_chart
from fifteen.features.coach.gui.distance_and_hint import give_hint
from fifteen.features.coach.hints import options_figure
from fifteen.features.parity.verdict_bar import inversion_score
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scheduler import Timer
from fifteen.gui.solver import solver_of
from fifteen.gui.widgets import Label, Pane, button, pane, setting_switch, show_if, stack, wrap_row
from fifteen.i18n import _

RECENT = 80  # moves in the chart
CHART_MS = 200  # By then the distance is usually proved, so the chart is painted only once.


class NextMove(Pane):
    """The hint buttons, a card for each legal move, and a chart of the distance so far."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.solver = solver_of(ui)
        self._offered: object = None  # what each figure was last made from
        self._charted: object = None
        self._charting = Timer(self, self._chart)
        gap = ui.px(6)
        self.heading = pane(self)
        Label(self.heading, ui, _("Your next move"), "title").pack(side="left")
        self.human_hint = button(
            self.heading, ui, _("Hint: by hand"), lambda: give_hint(ui, "human")
        )
        self.best_hint = button(
            self.heading, ui, _("Hint: best move"), lambda: give_hint(ui, "best")
        )
        for widget in (self.human_hint, self.best_hint):
            widget.pack(side="right", padx=(gap, 0))
        self.options = FigureView(self, ui, title=_("Your next move"), on_click=self._play)
        switches = self.switches = pane(self)
        self.grades = setting_switch(switches, ui, "show_grades")
        self.distance = setting_switch(switches, ui, "show_distance")
        wrap_row(switches, 2 * gap)
        self.chart = FigureView(self, ui, title=_("Distance"), fill=True, secret="distance")
        self.score = FigureView(self, ui, title=_("Unsolvable"))
        parts = (self.heading, self.score, self.options, switches, self.chart)
        stack(self, gap + 2, *parts, weights={self.chart: 1})
        self.heading.grid(pady=(gap, 0))

    def refresh(self) -> None:
        ui, board, goal = self.ui, self.ui.session.board, self.ui.session.goal
        store, hidden = self.solver.store(goal), ui.quiz.hides("distance")
        solvable = self.solver.bounds(board, goal) is not None
        options = None
        if solvable and ui.settings.show_grades and not hidden:
            grades = store.grades(board)
            options = {move: (grades[move], store.bounds(board.move(move))) for move in grades}
        offered = board != goal and (solvable or hidden)
        show_if(self.heading, offered and not ui.projector)
        show_if(self.options, offered)
        if self._offered != (board, goal, options):
            self._offered = (board, goal, options)
            self.options.draw(lambda width: options_figure(board, goal, options, width))
        show_if(self.score, not (solvable or hidden))
        show_if(self.switches, (solvable or hidden) and not ui.projector)
        if not (solvable or hidden):
            self.score.draw(lambda width: inversion_score(board, goal, width))
        charted = (
            (solvable or hidden) and ui.settings.show_distance and ui.session.now.kind == "slide"
        )
        show_if(self.chart, charted)
        if charted:
            self._charting.start(CHART_MS)

    def _chart(self) -> None:
        store = self.solver.store(self.ui.session.goal)
        entries, cursor = self.ui.session.history.entries, self.ui.session.history.cursor
        recent = range(cursor, max(0, cursor - RECENT), -1)
        first = cursor - sum(
            1 for _place in takewhile(lambda p: entries[p].kind == "slide", recent)
        )
        latest_first = [store.bounds(entries[p].board) for p in range(cursor, first - 1, -1)]
        bounds = latest_first[::-1]
        made = entries[first].slides
        if self._charted != (made, bounds):
            self._charted = (made, bounds)
            self.chart.show(lambda w, h: distance_chart(bounds, made, w, min(h, 320)).figure)

    def _play(self, about: object) -> None:
        board = self.ui.session.board
        if isinstance(about, Marks) and about.slides[0] in board.moves().values():
            self.ui.session.play(board.push(about.slides[0]))
