"""The Train view: endless drills, each with a par."""

from dataclasses import dataclass, field
from functools import partial
from random import Random

from fifteen.features.coach.by_hand import listed
from fifteen.features.coach.drills import (
    DRILLS,
    TRAINING,
    Drill,
    Training,
    enter_try,
    fresh_drill,
    next_drill,
)
from fifteen.features.coach.gui.base import ReplayView
from fifteen.features.coach.gui.subgoal_pane import Attempt, SubgoalPane
from fifteen.features.coach.stage_figures import subgoal_picture, tries_figure
from fifteen.gui.figure_view import FigureView
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.widgets import Label, button, line_up, pane, set_text, show_if, stack
from fifteen.i18n import _


@dataclass
class _Place:
    """The drills that are chosen, and the one on the board."""

    names: set[str] = field(default_factory=lambda: set(DRILLS))
    drill: Drill | None = None
    again: bool = False  # whether it is back because it went badly
    entered: bool = False  # Only the first try at a drill counts.
    attempt: Attempt = field(default_factory=Attempt)
    rng: Random = field(default_factory=Random)


class TrainView(ReplayView):
    """The kinds of drill to choose from, the drill on the board, and how the last ones went."""

    def build(self) -> None:
        ui, gap = self.ui, self.ui.px(8)
        self.where, self._training = ui.shared(_Place), ui.store.load(TRAINING) or Training()
        self._finished = False
        titles = {name: _(kind.title) for name, kind in DRILLS.items()}
        self.kinds = PictureChoice(self, ui, titles, self._choose, side=92, several=True)
        self.kinds.choose(*self.where.names)
        for name in DRILLS:
            subgoal = fresh_drill(name, Random(1)).subgoal
            self.kinds.draw(name, subgoal_picture(subgoal, subgoal.board))
        self.title = Label(self, ui, kind="big", wrap=True)
        self.text = Label(self, ui, colour="muted", wrap=True)
        actions = pane(self)
        self.next = button(actions, ui, _("Start"), self.start, kind="main")
        self.again = button(actions, ui, _("Try again"), self._begin)
        self.show = button(actions, ui, _("Show me"), partial(self._begin, watch=True))
        self.choose = button(actions, ui, _("Choose drills"), self._stop)
        line_up(self.next, self.again, self.show, None, self.choose, gap=ui.px(6))
        self.pane = SubgoalPane(self, self, self.where.attempt)
        self.tries = FigureView(self, ui, title=_("Train"))
        parts = (self.title, self.text, self.kinds, actions, self.pane, self.tries)
        stack(self, gap, *parts, weights={})
        self._draw_tries()
        ui.marks_changed.watch(self, self._on_marks)

    def start(self) -> None:
        """Go on to another drill. One that was begun and not finished has gone badly."""
        where = self.where
        last = where.drill.subgoal.board if where.drill else None
        if self.has_overlay and self.pane.made:
            self._enter(None)
        drill = next_drill(where.names, self._training, last, where.rng)
        where.drill, where.entered = drill, False
        where.again = (drill.name, drill.subgoal.board) in self._training.missed
        self._begin()

    def turn_page(self, forward: bool) -> bool:
        if forward:
            self.start()
        return forward

    def refresh(self) -> None:
        drill = self.where.drill if self.has_overlay else None
        for widget in (self.again, self.show, self.choose, self.pane):
            show_if(widget, drill)
        show_if(self.kinds, not drill)
        self.rowconfigure(4, weight=int(bool(drill)))
        set_text(self.next, _("Next") if drill else _("Start"))
        if drill is None:
            self.title.set(_("Train the hard parts"))
            text = _(
                "Each drill has a par: the moves that the method by hand takes. "
                "Those that go badly come up more often."
            )
            self.text.set(text)
            return
        self.title.set(_(DRILLS[drill.name].title))
        text = _("Put {tiles} home, and end with the earlier tiles home too.")
        if drill.subgoal.whole:
            text = _("Solve the rest of the board.")
        text = text.format(tiles=listed(drill.subgoal.tiles))
        if self.where.again:
            text += " " + _("You have had this one before.")
        self.text.set(text)
        result = self.pane.refresh()
        if result is not None and not self._finished:
            self._enter(result)
            self.next.focus_set()
        self._finished = result is not None

    def _begin(self, watch: bool = False) -> None:
        drill = self.where.drill
        assert drill
        if watch or (self.has_overlay and self.pane.made and self._on_board(drill)):
            self._enter(None)
        self.pane.begin(drill.subgoal, drill.par, _("Train"), drill.way if watch else None)

    def _on_board(self, drill: Drill) -> bool:
        return self.where.attempt.subgoal is drill.subgoal

    def _stop(self) -> None:
        self.ui.session.pop_overlay(self.name)

    def _choose(self, name: str) -> None:
        """One drill at least stays chosen."""
        self.where.names = self.kinds.values or {name}
        self.kinds.choose(*self.where.names)

    def _on_marks(self) -> None:
        if self.has_overlay and self.ui.marks.slides:  # a hint
            self._enter(self.pane.result)

    def _enter(self, moves: int | None) -> None:
        if self.where.drill and not self.where.entered:
            self.where.entered = True
            self._training = enter_try(self.ui.store, self.where.drill, moves)
            self._draw_tries()

    def _draw_tries(self) -> None:
        self.tries.draw(partial(tries_figure, dict(self._training.tries)))
