"""A stage or a drill on the board: to be tried, or to watch a way through it."""

import tkinter as tk
from dataclasses import dataclass
from functools import partial

from fifteen.features.coach.gui.base import ReplayView
from fifteen.features.coach.stage_figures import subgoal_figure, subgoal_marks
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.widgets import Label, Pane, show_if, stack
from fifteen.i18n import _, number
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import move_count, moves_and_slides
from fifteen.solve.subgoal import Subgoal


@dataclass
class Attempt:
    """What the overlay holds. A view keeps this in ``ui.shared``."""

    subgoal: Subgoal | None = None
    par: int = 0
    watched: str | None = None  # the moves being replayed; None while the player tries


class SubgoalPane(Pane):
    """A player or the count of the moves tried, above a picture of the task.

    A move by the user during a replay turns that into a try, from the position in view.
    """

    def __init__(self, parent: tk.Misc, view: ReplayView, attempt: Attempt) -> None:
        super().__init__(parent, ui := view.ui)
        self._view, self._attempt = view, attempt
        self._pictured: Subgoal | None = None
        self.player = Player(self, ui, _Watching(view, attempt))
        self.count = Label(self, ui, kind="strong", wrap=True)
        self.picture = FigureView(self, ui, title=_("The task"), fill=True)
        stack(self, ui.px(8), self.player, self.picture, weights={self.picture: 1})
        self.count.grid(row=0, column=0, sticky="ew")
        self.rowconfigure(0, minsize=ui.px(40))  # Either fits, so the picture keeps its place.

    @property
    def made(self) -> str:
        """The moves in the overlay, up to the position in view."""
        return "".join(entry.move for entry in self.ui.session.history.last_run())

    @property
    def result(self) -> int | None:
        """After how many moves the try reached the subgoal, if it has."""
        subgoal, edited = (
            self._attempt.subgoal,
            self.ui.session.history.last_run()[0].kind != "start",
        )
        if subgoal is None or self._attempt.watched is not None or edited:
            return None
        return subgoal.reached_after(self.made)

    def begin(self, subgoal: Subgoal, par: int, title: str, watched: str | None = None) -> None:
        """Lay the subgoal's board over the game, with these moves to watch or with none."""
        attempt = self._attempt
        attempt.subgoal, attempt.par, attempt.watched = subgoal, par, watched
        history = History.of_moves(subgoal.board, subgoal.goal, watched or "")
        self._view.push_overlay(history, title, adoptable=False, measured=False)
        if watched:
            self._view.play_unless_presenting(self.player)

    def refresh(self) -> int | None:
        """Call it while the view has its overlay. Returns the `result`."""
        attempt, entries = self._attempt, self.ui.session.history.entries
        assert attempt.subgoal
        if attempt.watched not in (None, "".join(entry.move for entry in entries)):
            attempt.watched = None
        show_if(self.player, attempt.watched is not None)
        show_if(self.count, attempt.watched is None)
        self._show_count(result := self.result)
        self._view.mark(subgoal_marks(attempt.subgoal))
        if self._pictured != attempt.subgoal:
            self._pictured = attempt.subgoal
            self.picture.show(partial(subgoal_figure, attempt.subgoal))
        return result

    def _show_count(self, result: int | None) -> None:
        par = self._attempt.par
        if result is None:
            text = _("Par is {par}. So far: {moves}.")
            self.count.set(text.format(par=number(par), moves=move_count(len(self.made))), "ink")
            return
        apart = abs(result - par)
        if result > par:
            text = _("Done in {moves}: {n} over par.")
        elif result < par:
            text = _("Done in {moves}: {n} under par.")
        else:
            text = _("Done in {moves}: that is par.")
        text = text.format(moves=moves_and_slides(self.made[:result]), n=number(apart))
        self.count.set(text, "ink" if result > par else "good")


class _Watching(HistoryTrack):
    """The view's overlay, while that is a replay."""

    def __init__(self, view: ReplayView, attempt: Attempt) -> None:
        super().__init__(view.ui, view.name)
        self._attempt = attempt

    @property
    def active(self) -> bool:
        return super().active and self._attempt.watched is not None
