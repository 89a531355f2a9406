"""The review of a game: where moves were wasted, and what was better."""

from collections.abc import Callable, Hashable
from functools import partial

from fifteen.errors import FifteenError
from fifteen.features.coach.charts import game_strip, review_chart
from fifteen.features.coach.gui.base import ReplayView, Timeline, played_run
from fifteen.features.coach.gui.move_list import MoveList
from fifteen.features.coach.review import (
    PARTS,
    Review,
    loss_text,
    move_verdict,
    review,
    review_summary,
    review_title,
)
from fifteen.features.parity.verdict import reason
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.solver import SOLUTION, solver_of
from fifteen.gui.widgets import (
    Answer,
    Label,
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
from fifteen.puzzle.permutation import solvable
from fifteen.session.game import Overlay
from fifteen.session.workers import Task


class _Latest:
    """The last review, which is kept through a change of language."""

    review: Review | None = None


class ReviewView(ReplayView):
    """Has the game graded in a worker, and then replays it."""

    secret = "review"

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.runner = Runner(self, ui)
        self._grading: object = None  # the moves that the worker has been given
        gap = ui.px(6)
        self.intro = pane(self)
        self.title = Label(self.intro, ui, _("Review your game"), "big")
        self.text = Label(self.intro, ui, colour="muted", wrap=True)
        self.begin = button(self.intro, ui, _("Start the review"), self.start, kind="main")
        self.steps = FigureView(self.intro, ui, title=_("The game so far"))
        stack(self.intro, gap, self.title, self.text, self.begin, self.steps, weights={})
        self.steps.grid(pady=(3 * gap, 0))
        self.begin.grid(sticky="w")
        self.replay = ReviewReplay(self, self._grade)
        stack(self, gap, self.intro, self.replay, weights={self.replay: 1})

    @property
    def review(self) -> Review | None:
        return self.ui.shared(_Latest).review

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return (self.secret,) if self.has_overlay else ()

    def start(self) -> None:
        board, goal, moves = played_run(self.ui)
        if not moves:
            self.changed()
        elif not solvable(board, goal):
            self.notice.say(reason(board, goal), "bad")
        elif (old := self.review) and (old.board, old.goal, old.moves) == (board, goal, moves):
            self._show(old)
        else:
            self._grade()

    def refresh(self) -> None:
        run, active = (played_run(self.ui), self.has_overlay and self.review is not None)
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
        if not active:
            self.steps.draw(partial(game_strip, *run))
        enable(self.begin, bool(run[2]) and not self.runner.busy)
        show_if(self.intro, not active)
        show_if(self.replay, active)
        if active and self.review:
            self.replay.refresh(self.review, self.runner.busy)

    def _grade(self) -> None:
        board, goal, moves = self._grading = played_run(self.ui)
        self.runner.start(
            Task(review, board, goal, moves, store=solver_of(self.ui).store(goal)),
            on_done=self._on_done,
            on_error=self._on_error,
        )
        self.runner.show_progress(_("Starting the solver…"), self._cancel)
        self.changed()

    def _on_done(self, review: Review) -> None:
        self.runner.kill()
        solver_of(self.ui).store(review.goal).merge(review.store)
        self.ui.shared(_Latest).review = review
        if review.note:
            self.ui.say(review.note)
        if not self.showing or played_run(self.ui) != self._grading:
            return
        if not self.has_overlay:
            self._show(review)
        self.changed()

    def _show(self, review: Review) -> None:
        grades = review.grades
        first = grades.index("further") if "further" in grades else 0
        title = _("Review of your game")
        self.begin_replay(title, review.board, review.goal, review.moves, first)
        self.changed()

    def _on_error(self, error: FifteenError) -> None:
        self.ui.say(str(error), "bad")
        self._cancel()

    def _cancel(self) -> None:
        self.runner.kill()
        self.changed()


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
