"""The review of a game against a shortest solution: wasted moves, and better ones."""

from collections.abc import Callable
from functools import partial

from fifteen.features.coach.charts import review_chart
from fifteen.features.coach.gui.base import ReplayView, Timeline
from fifteen.features.coach.gui.move_list import MoveList
from fifteen.features.coach.gui.review_base import ReviewView
from fifteen.features.coach.move_review import (
    PARTS,
    Review,
    loss_text,
    move_verdict,
    review,
    review_summary,
    review_title,
)
from fifteen.features.coach.stages import Run
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.solver import SOLUTION, solver_of
from fifteen.gui.widgets import (
    Answer,
    Pane,
    button,
    enable,
    icon_button,
    pane,
    show_if,
    stack,
)
from fifteen.i18n import _
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import move_count
from fifteen.session.game import Overlay
from fifteen.session.workers import Task


class MoveReviewView(ReviewView[Review]):
    """The graded game is replayed over the one in play."""

    def build_outcome(self) -> Pane:
        self.replay = ReviewReplay(self, self.grade)
        return self.replay

    def promise(self) -> str:
        return _(
            "Your game has {moves}. Each is checked against the true distance to the goal: "
            "see where you lost ground, and what was better."
        )

    def task(self, run: Run) -> Task[Review]:
        return Task(review, *run, store=solver_of(self.ui).store(run[1]))

    def graded(self, review: Review) -> None:
        solver_of(self.ui).store(review.goal).merge(review.store)
        if review.note:
            self.ui.say(review.note)

    def present(self, review: Review) -> None:
        grades = review.grades
        first = grades.index("further") if "further" in grades else 0
        title = _("Review of your game")
        self.begin_replay(title, review.board, review.goal, review.moves, first)

    def refresh_outcome(self, review: Review) -> bool:
        if self.has_overlay:
            self.replay.refresh(review, self.runner.busy)
        return self.has_overlay


class ReviewReplay(Pane):
    """A reviewed game on the board. Each position shows the move that was made from it."""

    def __init__(self, view: ReplayView, keep_going: Callable[[], object]) -> None:
        super().__init__(view, ui := view.ui)
        self._view = view
        self._review: Review | None = None
        self._loaded: object = None
        self._wasted: list[int] = []
        gap = ui.px(6)
        self.title = Answer(self, ui, view.secret, "big", wrap=True)
        self.summary = Answer(self, ui, view.secret, colour="muted", wrap=True)
        self._phases = phases = pane(self)
        tip, places = _("Go to the start of this phase"), range(len(PARTS))
        self.parts = [button(phases, ui, " ", partial(self._to_part, p), tip=tip) for p in places]
        for place, part in enumerate(self.parts):
            part.grid(row=0, column=place, sticky="ew", padx=(gap if place else 0, 0))
            phases.columnconfigure(place, weight=1, uniform="part")
        self.chart = Timeline(self, ui, _("Review"), self._pick, view.secret)
        self.verdict = Answer(self, ui, view.secret, "strong", wrap=True)
        actions = pane(self)
        tip, back = _("Previous wasted move"), partial(self._to_wasted, -1)
        self.earlier = icon_button(actions, ui, "arrow-left", tip, back, "plain")
        tip, on = _("Next wasted move"), partial(self._to_wasted, 1)
        self.later = icon_button(actions, ui, "arrow-right", tip, on, "plain")
        self.best = button(actions, ui, _("Best way from here"), self._best_way)
        self.again = button(actions, ui, _("Play from here"), ui.session.adopt)
        self.keep_going = button(phases, ui, _("Keep going"), keep_going)
        self.keep_going.grid(row=0, column=len(self.parts), padx=(gap, 0), sticky="ns")
        for place, widget in enumerate((self.earlier, self.later, self.best, self.again)):
            widget.grid(row=0, column=place, padx=(0, gap), sticky="ns")
        self.player = Player(self, ui, HistoryTrack(ui, view.name))
        self.moves = MoveList(self, ui, self.player.playback.seek, self.player.playback.seek)
        self.player.bind_keys(self.moves.canvas)
        parts = (self.title, self.summary, phases, self.chart, self.verdict, actions, self.player)
        stack(self, gap, *parts, self.moves, weights={self.chart: 2, self.moves: 1})
        ui.theme.changed.watch(self, self._reserve_room)
        self._reserve_room()

    def refresh(self, review: Review, grading: bool) -> None:
        history, hidden = self.ui.session.history, self._view.hidden
        if review is not self._review or self._loaded != (history, hidden):
            self._review, self._loaded = review, (history, hidden)
            self._load(review, hidden)
        index = history.cursor
        step = move_verdict(review, index, history.now.board)
        self.verdict.set(step.text, "bad" if step.marks.tiles else "ink")
        self._view.mark(answer=step.marks)
        enable(self.earlier, bool(self._wasted) and self._wasted[0] < index)
        enable(self.later, bool(self._wasted) and self._wasted[-1] > index)
        for widget in (self.best, self.again):
            enable(widget, history.now.board != review.goal)
        enable(self.keep_going, not grading)
        self.chart.point_at(index)
        for detail in (self.summary, self._phases):
            show_if(detail, not self.ui.projector)
        self.moves.show(index)

    def _load(self, review: Review, hidden: bool) -> None:
        self._wasted = [index for index, grade in enumerate(review.grades) if grade == "further"]
        self.title.set(
            review_title(review), "good" if review.solved and review.wasted == 0 else "ink"
        )
        self.summary.set(review_summary(review))
        for place, widget in enumerate(self.parts):
            show_if(widget, place < len(review.parts))
        for widget, part in zip(self.parts, review.parts, strict=False):
            loss = "?" if hidden else loss_text(review, part.start, part.end)
            text = _("{moves}, cost {loss}").format(
                loss=loss, moves=move_count(part.end - part.start)
            )
            widget.configure(text=f"{_(PARTS[part.name])}\n{text}")
        show_if(self.keep_going, None in review.distances)
        self.chart.plot(partial(review_chart, review))
        self.moves.load(self.ui.session.history, flagged=() if hidden else set(self._wasted))

    def _to_part(self, place: int) -> None:
        if self._review:
            self.player.playback.seek(self._review.parts[place].start)

    def _to_wasted(self, way: int) -> None:
        here = self.ui.session.history.cursor
        beyond = (index for index in self._wasted[::way] if (index - here) * way > 0)
        self.player.playback.seek(next(beyond, here))

    def _pick(self, moves: float) -> None:
        """Go to the move that was clicked, or to a wasted one whose mark is within reach."""
        nearest = min(self._wasted, key=lambda index: abs(index - moves), default=round(moves))
        self.player.playback.seek(
            nearest if abs(nearest - moves) < self.player.track.length / 100 else round(moves)
        )

    def _best_way(self) -> None:
        """Solve this position above the review, so that leaving the solution comes back here."""
        session, title = self.ui.session, _("Best way from here")
        session.push_overlay(Overlay(History(*session.position), SOLUTION, title, take_over=True))
        self.ui.show_view(SOLUTION, start=True)

    def _reserve_room(self) -> None:
        """Leave room for two lines of verdict, so that the controls stay under the pointer."""
        line = self.ui.theme.font("strong").metrics("linespace")
        self.rowconfigure(4, minsize=2 * line + self.ui.px(10))
