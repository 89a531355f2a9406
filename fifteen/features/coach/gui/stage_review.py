"""The review of a game by its stages: those that cost most, and the better way through each."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from fifteen.features.coach.gui.move_list import MoveList
from fifteen.features.coach.gui.review_base import ReviewView
from fifteen.features.coach.gui.subgoal_pane import Attempt, SubgoalPane
from fifteen.features.coach.stage_figures import stage_bars
from fifteen.features.coach.stage_review import (
    LEADING,
    GradedStage,
    StageReview,
    review_stages,
    stage_verdict,
    stages_summary,
    stages_title,
)
from fifteen.features.coach.stages import Run
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import (
    Answer,
    Choice,
    Label,
    Pane,
    button,
    enable,
    icon_button,
    line_up,
    pane,
    set_text,
    show_if,
    stack,
)
from fifteen.i18n import _
from fifteen.session.workers import Task

Open = Callable[[int, str], object]  # shows the stage at this place: "own", "best" or "try"


@dataclass
class _Opened:
    """The stage that is on the board."""

    place: int = 0
    attempt: Attempt = field(default_factory=Attempt)


class StageReviewView(ReviewView[StageReview]):
    """All the stages; or, while one of them is on the board, that one."""

    def build_outcome(self) -> Pane:
        outcome = Pane(self, self.ui)
        self.detail = StageDetail(outcome, self)
        self.overview = Overview(outcome, self, self.detail.open)
        stack(outcome, 0, self.overview, weights={self.overview: 1})
        self.detail.grid(row=0, column=0, sticky="nsew")
        return outcome

    def promise(self) -> str:
        return _(
            "Your game has {moves}. It is split into the stages that you made, tile by tile: "
            "see which cost most, and watch and try a better way."
        )

    def task(self, run: Run) -> Task[StageReview]:
        return Task(review_stages, *run, earlier=self.review)

    def turn_page(self, forward: bool) -> bool:
        """A clicker goes through the stages as they were played."""
        place = self.detail.opened + (1 if forward else -1) if self.has_overlay else forward - 1
        if not (self.review and 0 <= place < len(self.review.stages)):
            return False
        self.detail.open(place, "own")
        self.detail.pane.player.playback.pause()
        return True

    def refresh_outcome(self, review: StageReview) -> bool:
        show_if(self.overview, not self.has_overlay)
        show_if(self.detail, self.has_overlay)
        (self.detail if self.has_overlay else self.overview).refresh(review)
        return True


class Overview(Scroll):
    """The verdict, a card for each of the costliest stages, and a bar for every stage."""

    def __init__(self, parent: tk.Misc, view: StageReviewView, open_: Open) -> None:
        super().__init__(parent, ui := view.ui)
        self._view, body, gap = view, self.body, ui.px(6)
        self._review: StageReview | None = None
        self.title = Answer(body, ui, view.secret, "big", wrap=True)
        self.summary = Answer(body, ui, view.secret, colour="muted", wrap=True)
        self.cards = [_Card(body, view, open_) for _place in range(LEADING)]
        self.bars = FigureView(
            body, ui, title=_("Stages"), secret=view.secret, on_click=partial(_open_own, open_)
        )
        actions = pane(body)
        self.each = button(actions, ui, _("Go through the stages"), partial(open_, 0, "own"))
        self.keep_going = button(actions, ui, _("Keep going"), view.grade)
        other = button(
            actions,
            ui,
            _("Move by move"),
            partial(ui.show_view, "move-review", start=True),
            tip=_("Grade each move against a shortest solution of the whole board"),
        )
        line_up(self.each, other, self.keep_going, None, gap=gap)
        stack(body, gap, self.title, self.summary, *self.cards, actions, self.bars, weights={})

    def refresh(self, review: StageReview) -> None:
        leading = [] if self._view.hidden else review.costliest
        for place, card in enumerate(self.cards):
            show_if(card, place < len(leading))
        for card, stage in zip(self.cards, leading, strict=False):
            card.show(review.stages.index(stage), stage)
        enable(self.keep_going, not self._view.runner.busy)
        if review is not self._review:
            self._review = review
            flawless = review.solved and review.proved and not review.lost
            self.title.set(stages_title(review), "good" if flawless else "ink")
            self.summary.set(stages_summary(review))
            self.bars.draw(partial(stage_bars, review.stages) if review.stages else None)
            show_if(self.each, review.stages)
            show_if(self.keep_going, not review.proved)
            self.to_top()


def _open_own(open_: Open, place: object) -> None:
    assert isinstance(place, int)
    open_(place, "own")


class _Card(Pane):
    """A stage that lost moves."""

    def __init__(self, parent: tk.Misc, view: StageReviewView, open_: Open) -> None:
        super().__init__(parent, ui := view.ui)
        self.configure(style="card_ground.TFrame", padding=(ui.px(10), ui.px(6)))
        self._place, words = 0, pane(self, "card")
        self.title = Label(words, ui, kind="strong", ground="card")
        self.verdict = Label(words, ui, colour="muted", ground="card", wrap=True)
        stack(words, 0, self.title, self.verdict, weights={})
        self.watch = button(self, ui, _("Watch"), lambda: open_(self._place, "best"), kind="main")
        self.try_it = button(self, ui, _("Try it"), lambda: open_(self._place, "try"))
        for widget in (self.try_it, self.watch):
            widget.pack(side="right", padx=(ui.px(6), 0))
        words.pack(fill="x")

    def show(self, place: int, stage: GradedStage) -> None:
        self._place = place
        self.title.set(stage.played.title)
        self.verdict.set(stage_verdict(stage))


class StageDetail(Pane):
    """One stage: as it was played, by the best way known, or to be tried again."""

    def __init__(self, parent: tk.Misc, view: StageReviewView) -> None:
        super().__init__(parent, ui := view.ui)
        self._view, self._opened, gap = view, ui.shared(_Opened), ui.px(6)
        self._listed: object = None
        head = pane(self)
        self.title = Label(head, ui, kind="big")
        turn = self._turn
        self.earlier = icon_button(head, ui, "arrow-left", _("Previous stage"), partial(turn, -1))
        self.later = icon_button(head, ui, "arrow-right", _("Next stage"), partial(turn, 1))
        line_up(self.title, None, self.earlier, self.later, gap=gap)
        self.verdict = Answer(self, ui, view.secret, colour="muted", wrap=True)
        actions = pane(self)
        ways = {"own": _("Your way"), "best": _("Better way"), "try": _("Try it")}
        self.ways = Choice(actions, ways, "own", lambda way: self.open(self.opened, way))
        back = button(actions, ui, _("All stages"), partial(ui.session.pop_overlay, view.name))
        line_up(self.ways, None, back, gap=gap)
        self.pane = SubgoalPane(self, view, self._opened.attempt)
        seek = self.pane.player.playback.seek
        self.moves = MoveList(self, ui, lambda index: seek(index + 1), seek)
        self.pane.player.bind_keys(self.moves.canvas)
        parts = (head, self.verdict, actions, self.pane, self.moves)
        stack(self, gap + 2, *parts, weights={self.pane: 3, self.moves: 1})

    @property
    def opened(self) -> int:
        """The place of the stage that is on the board."""
        return self._opened.place

    def open(self, place: int, way: str) -> None:
        if review := self._view.review:
            stage, self._opened.place = review.stages[place], place
            watched = {"own": stage.played.moves, "best": stage.best.moves, "try": None}[way]
            title = _("Review of your game")
            self.pane.begin(stage.played.subgoal, len(stage.best.moves), title, watched)

    def refresh(self, review: StageReview) -> None:
        place, history = self.opened, self.ui.session.history
        stage = review.stages[place]
        self.pane.refresh()
        watched = self._opened.attempt.watched
        own = watched == stage.played.moves
        self.ways.choose("try" if watched is None else "own" if own else "best")
        enable(self.ways.buttons["best"], stage.lost > 0)
        set_text(self.ways.buttons["try"], _("Try again") if watched is None else _("Try it"))
        self.title.set(stage.played.title)
        self.verdict.set(stage_verdict(stage))
        enable(self.earlier, place > 0)
        enable(self.later, place < len(review.stages) - 1)
        if self._listed != (history, history.entries[-1]):
            self._listed = (history, history.entries[-1])
            self.moves.load(history)
        self.moves.show(history.cursor - 1)

    def _turn(self, step: int) -> None:
        self.open(self.opened + step, "own")
