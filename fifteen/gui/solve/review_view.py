"""The review of a game: where moves were wasted, and what was better."""

import tkinter as tk
from tkinter import ttk

from fifteen.errors import FifteenError
from fifteen.explain.coaching import move_count
from fifteen.explain.verdict import reason
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.solve.analyst import analyst_of
from fifteen.gui.solve.review_replay import ReviewReplay
from fifteen.gui.solve.view import begin_replay, played_run, show_if, stack
from fifteen.gui.widgets import Busy, Label, button, enable, row
from fifteen.i18n import _
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task
from fifteen.solve.review import Review, review


class ReviewView(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui, self.runner = ui, Runner(self, ui)
        self._grading: object = None  # the moves that the worker has been given
        gap = ui.look.px(6)
        self.intro = row(self)
        self.title = Label(self.intro, ui, _("Review your game"), "big")
        self.text = Label(self.intro, ui, colour="muted", wrap=True)
        self.begin = button(self.intro, ui, _("Start the review"), self.start, kind="main")
        stack(self.intro, gap, self.title, self.text, self.begin, weights={})
        self.begin.grid(sticky="w")
        self.progress_bar = Busy(self, ui, self._cancel)
        self.replay = ReviewReplay(self, ui, self._grade)
        stack(self, gap, self.intro, self.progress_bar, self.replay, weights={self.replay: 1})

    @property
    def review(self) -> Review | None:
        """The last review. It outlasts this view, which a change of language destroys."""
        review = self.ui.memory.get("review")
        return review if isinstance(review, Review) else None

    def start(self) -> None:
        board, goal, moves = played_run(self.ui)
        if not moves:
            self.refresh()
        elif not solvable(board, goal):
            self.ui.say(reason(board, goal), "bad")
        elif (old := self.review) and (old.board, old.goal, old.moves) == (board, goal, moves):
            self._show(old)
        else:
            self._grade()

    def refresh(self) -> None:
        run, active = played_run(self.ui), self.replay.bar.active and self.review is not None
        if self.runner.busy and run != self._grading:
            self.runner.cancel()
        if run[2]:
            text = _(
                "Your game has {moves}. Each is checked against the true distance to the goal: "
                "see where you lost ground, and what was better."
            )
            self.text.set(text.format(moves=move_count(len(run[2]))))
        else:
            self.text.set(_("Make some moves first. Then see here which of them were wasted."))
        enable(self.begin, bool(run[2]) and not self.runner.busy)
        show_if(self.intro, not active)
        show_if(self.progress_bar, self.runner.busy)
        show_if(self.replay, active)
        if active and self.review:
            self.replay.refresh(self.review, self.runner.busy)
        else:
            self.ui.mark("panel", None)

    def _grade(self) -> None:
        board, goal, moves = self._grading = played_run(self.ui)
        self.progress_bar.set(_("Starting the solver…"))
        self.runner.start(
            Task(review, board, goal, moves, ledger=analyst_of(self.ui).ledger(goal)),
            on_done=self._on_done,
            on_report=lambda progress: self.progress_bar.set(progress.text, progress.fraction),
            on_error=self._on_error,
        )
        self.refresh()

    def _on_done(self, review: Review) -> None:
        self.runner.kill()
        analyst_of(self.ui).ledger(review.goal).merge(review.ledger)
        self.ui.memory["review"] = review
        if review.note:
            self.ui.say(review.note)
        if not self.winfo_viewable() or played_run(self.ui) != self._grading:
            return
        if not self.replay.bar.active:
            self._show(review)
        self.refresh()

    def _show(self, review: Review) -> None:
        grades = review.grades
        first = grades.index("further") if "further" in grades else 0
        title = _("Review of your game")
        begin_replay(self.ui, "review", title, review.board, review.goal, review.moves, first)
        self.refresh()

    def _on_error(self, error: FifteenError) -> None:
        self.ui.say(str(error), "bad")
        self._cancel()

    def _cancel(self) -> None:
        self.runner.kill()
        self.refresh()
