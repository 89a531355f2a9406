"""A reviewed game on the board. Each position shows the move that was made from it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from fifteen.explain import review as words
from fifteen.explain.path_charts import review_chart
from fifteen.gui.context import Context
from fifteen.gui.solve.move_list import MoveList
from fifteen.gui.solve.replay_bar import ReplayBar
from fifteen.gui.solve.timeline import Timeline
from fifteen.gui.solve.view import begin_replay, show_if, stack
from fifteen.gui.widgets import Answer, button, enable, row
from fifteen.i18n import _, number
from fifteen.solve.review import Review


class ReviewReplay(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context, keep_going: Callable[[], object]) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui
        self._review: Review | None = None
        self._loaded: object = None
        self._wasted: list[int] = []
        gap = ui.look.px(6)
        self.title = Answer(self, ui, "review", "big")
        self.summary = Answer(self, ui, "review", colour="muted", wrap=True)
        phases = row(self)
        self.parts = [
            button(
                phases,
                ui,
                " ",
                partial(self._to_part, place),
                tip=_("Go to the start of this phase"),
            )
            for place in range(len(words.PARTS))
        ]
        for place, part in enumerate(self.parts):
            part.grid(row=0, column=place, sticky="ew", padx=(gap if place else 0, 0))
            phases.columnconfigure(place, weight=1, uniform="part")
        self.chart = Timeline(self, ui, _("Review"), self._pick, "review")
        self.verdict = Answer(self, ui, "review", "strong", wrap=True)
        actions = row(self)
        self.earlier = button(
            actions,
            ui,
            "",
            partial(self._to_wasted, -1),
            icon="arrow-left",
            tip=_("Previous wasted move"),
        )
        self.later = button(actions, ui, _("Next wasted move"), partial(self._to_wasted, 1))
        self.best = button(actions, ui, _("Best way from here"), self._best_way)
        self.again = button(actions, ui, _("Try again from here"), ui.session.adopt)
        self.keep_going = button(phases, ui, _("Keep going"), keep_going)
        self.keep_going.grid(row=0, column=len(self.parts), padx=(gap, 0), sticky="ns")
        for place, widget in enumerate((self.earlier, self.later, self.best, self.again)):
            widget.grid(row=0, column=place, padx=(0, gap), sticky="ns")
        self.bar = ReplayBar(self, ui, "review")
        self.moves = MoveList(self, ui, self.bar.seek, self.bar.seek)
        self.bar.bind_keys(self.moves.canvas)
        parts = (self.title, self.summary, phases, self.chart, self.verdict, actions, self.bar)
        stack(self, gap, *parts, self.moves, weights={self.chart: 2, self.moves: 1})
        ui.look.changed.watch(self, self._reserve_room)
        self._reserve_room()

    def refresh(self, review: Review, grading: bool) -> None:
        history, hidden = self.ui.session.history, self.ui.quiz.hides("review")
        if review is not self._review or self._loaded != (history, hidden):
            self._review, self._loaded = review, (history, hidden)
            self._load(review, hidden)
        index = history.cursor
        step = words.move_verdict(review, index, history.now.board)
        self.verdict.set(step.text, "bad" if step.marks.tiles else "ink")
        self.ui.mark("panel", None if hidden else step.marks)
        enable(self.earlier, bool(self._wasted) and self._wasted[0] < index)
        enable(self.later, bool(self._wasted) and self._wasted[-1] > index)
        for widget in (self.best, self.again):
            enable(widget, history.now.board != review.goal)
        enable(self.keep_going, not grading)
        self.chart.point_at(index)
        self.moves.show(index)
        self.bar.refresh()

    def _load(self, review: Review, hidden: bool) -> None:
        self._wasted = [index for index, grade in enumerate(review.grades) if grade == "further"]
        self.title.set(words.review_title(review), "good" if review.wasted == 0 else "ink")
        self.summary.set(words.review_summary(review))
        for place, widget in enumerate(self.parts):
            show_if(widget, place < len(review.parts))
        for widget, part in zip(self.parts, review.parts, strict=False):
            loss = "?" if hidden else words.loss_text(review, part.start, part.end)
            text = _("{loss} of {n} wasted").format(loss=loss, n=number(part.end - part.start))
            widget.configure(text=f"{_(words.PARTS[part.name])}\n{text}")
        show_if(self.keep_going, None in review.distances)
        self.chart.plot(partial(review_chart, review))
        self.moves.load(self.ui.session.history, flagged=() if hidden else set(self._wasted))

    def _to_part(self, place: int) -> None:
        if self._review:
            self.bar.seek(self._review.parts[place].start)

    def _to_wasted(self, way: int) -> None:
        here = self.ui.session.history.cursor
        beyond = (index for index in self._wasted[::way] if (index - here) * way > 0)
        self.bar.seek(next(beyond, here))

    def _pick(self, moves: float) -> None:
        """Go to the move that was clicked, or to a wasted one whose mark is within reach."""
        nearest = min(self._wasted, key=lambda index: abs(index - moves), default=round(moves))
        self.bar.seek(nearest if abs(nearest - moves) < self.bar.length / 100 else round(moves))

    def _best_way(self) -> None:
        """Solve this position above the review, so that leaving the solution comes back here."""
        session = self.ui.session
        begin_replay(self.ui, "solve", _("Best way from here"), session.board, session.goal, "")
        self.ui.show_tab("solve", "solve")

    def _reserve_room(self) -> None:
        """Leave room for two lines of verdict, so that the controls stay under the pointer."""
        line = self.ui.look.font("strong").metrics("linespace")
        self.rowconfigure(4, minsize=2 * line + self.ui.look.px(10))
