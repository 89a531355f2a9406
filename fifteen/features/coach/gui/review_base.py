"""What the two reviews share: which game is meant, the page before, and the work in a worker."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from fifteen.errors import FifteenError
from fifteen.features.coach.charts import game_strip
from fifteen.features.coach.gui.base import ReplayView, played_run
from fifteen.features.coach.stages import Run
from fifteen.features.parity.verdict import reason
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner
from fifteen.gui.widgets import Label, Pane, button, enable, pane, show_if, stack
from fifteen.i18n import _
from fifteen.puzzle.notation import move_count
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task

R = TypeVar("R")  # a review


@dataclass
class _Reviewed:
    """A past game that is reviewed in place of the one in play, and each view's last review."""

    past: Run | None = None
    date: str = ""
    instead_of: Run | None = None  # The past game gives way as soon as this one goes on.
    latest: dict[str, tuple[Run, Any]] = field(default_factory=dict)


def review_past_game(ui: Context, run: Run, date: str) -> None:
    reviewed = ui.shared(_Reviewed)
    reviewed.past, reviewed.date, reviewed.instead_of = run, date, played_run(ui)
    ui.show_view("review", start=True)


class ReviewView(ReplayView, Generic[R]):
    """Has the game graded in a worker. A subclass says how, and shows the outcome."""

    secret = "review"

    def build(self) -> None:
        ui, gap = self.ui, self.ui.px(6)
        self.runner, self._reviewed = Runner(self, ui), ui.shared(_Reviewed)
        self._grading: Run | None = None  # the moves that the worker has been given
        self._banner = pane(self)
        button(self._banner, ui, _("My game"), self._to_own_game).pack(side="right")
        self._date = Label(self._banner, ui, colour="muted")
        self._date.pack(side="left")
        self.intro = pane(self)
        self.title = Label(self.intro, ui, _("Review your game"), "big")
        self.text = Label(self.intro, ui, colour="muted", wrap=True)
        self.begin = button(self.intro, ui, _("Start the review"), self.start, kind="main")
        self.steps = FigureView(self.intro, ui, title=_("The game so far"))
        stack(self.intro, gap, self.title, self.text, self.begin, self.steps, weights={})
        self.steps.grid(pady=(3 * gap, 0))
        self.begin.grid(sticky="w")
        self.outcome = self.build_outcome()
        stack(self, 0, self._banner, self.intro, self.outcome, weights={self.outcome: 1})

    # What a subclass gives

    def build_outcome(self) -> Pane:
        raise NotImplementedError

    def promise(self) -> str:
        """What the review will do, for the page before it. It may name the game's ``{moves}``."""
        raise NotImplementedError

    def task(self, run: Run) -> Task[R]:
        raise NotImplementedError

    def refresh_outcome(self, review: R) -> bool:
        """Show the review, if it is to be shown just now, and say whether it is."""
        raise NotImplementedError

    def graded(self, review: R) -> None:
        """The worker has finished, whether or not its game is still meant."""

    def present(self, review: R) -> None:
        """The user has asked for this review, and it is ready."""

    # What it may use

    @property
    def run(self) -> Run:
        """The game to be reviewed."""
        reviewed, played = self._reviewed, played_run(self.ui)
        if reviewed.instead_of != played:
            reviewed.past = None
        return reviewed.past or played

    @property
    def review(self) -> R | None:
        """The review of that game, if it has been made."""
        run, review = self._reviewed.latest.get(self.name, (None, None))
        return review if run == self.run else None

    def grade(self) -> None:
        """Begin the review, or go on with one that left something unproved."""
        run = self._grading = self.run
        self.runner.start(self.task(run), partial(self._on_done, run), on_error=self._on_error)
        self.runner.show_progress(_("Starting the solver…"), self._cancel)
        self.changed()

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return (self.secret,) if self.has_overlay else ()

    def start(self) -> None:
        board, goal, moves = self.run
        if moves and not solvable(board, goal):
            self.notice.say(reason(board, goal), "bad")
        elif self.review:
            self.present(self.review)
        elif moves:
            self.grade()
        self.changed()

    def refresh(self) -> None:
        run, review = self.run, self.review
        if self.runner.busy and run != self._grading:
            self.runner.cancel()
        self._date.set(_("Your game of {date}").format(date=self._reviewed.date))
        show_if(self._banner, self._reviewed.past)
        active = review is not None and self.refresh_outcome(review)
        show_if(self.intro, not active)
        show_if(self.outcome, active)
        if not active:
            text = _("Make some moves first. Then see here where you lost some.")
            self.text.set(self.promise().format(moves=move_count(len(run[2]))) if run[2] else text)
            self.steps.draw(partial(game_strip, *run))
            enable(self.begin, bool(run[2]) and not self.runner.busy)

    def _to_own_game(self) -> None:
        self._reviewed.past = None
        self.ui.session.pop_overlay(self.name)
        self.changed()

    def _on_done(self, run: Run, review: R) -> None:
        self.runner.kill()
        self._reviewed.latest[self.name] = (run, review)
        self.graded(review)
        if self.showing and run == self.run and not self.has_overlay:
            self.present(review)
        self.changed()

    def _on_error(self, error: FifteenError) -> None:
        self.ui.say(str(error), "bad")
        self._cancel()

    def _cancel(self) -> None:
        self.runner.kill()
        self.changed()
