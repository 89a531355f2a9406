"""The strip under the board: moves, time, the verdict and the distance to the goal."""

import tkinter as tk
from typing import TYPE_CHECKING

from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Answer, Label, Pane
from fifteen.i18n import _, number
from fifteen.puzzle.notation import move_count
from fifteen.puzzle.permutation import solvable

if TYPE_CHECKING:
    from fifteen.features.coach.gui.distance_and_hint import Coach


def clock_text(seconds: float, tenths: bool = False) -> str:
    """
    >>> clock_text(65.27), clock_text(3725), clock_text(5.27, tenths=True)
    ('1:05', '1:02:05', '0:05.3')
    """
    whole, tenth = divmod(round(seconds * 10), 10) if tenths else (int(seconds), 0)
    minutes, rest = divmod(whole, 60)
    head = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{head}:{rest:02}" + (number(tenth / 10, 1)[1:] if tenths else "")


class StatusStrip(Pane):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.moves = Label(self, ui, kind="strong")
        self.time = Label(self, ui, colour="muted")
        self.verdict = Answer(self, ui, "verdict", "strong")
        self.moves.configure(width=-9)
        for widget in (self.moves, self.time, self.verdict):
            widget.pack(side="left", padx=(0, ui.px(14)), pady=ui.px(10))
        self._coach: Coach | None = None
        self._ticking = Timer(self, self._tick)
        ui.board_changed.watch(self, self._refresh)
        self._refresh()

    def coach(self) -> "Coach":
        """The distance and the hints. It is built once the board is up, or on first need."""
        if self._coach is None:
            from fifteen.features.coach.gui.distance_and_hint import Coach

            self._coach = Coach(self, self.ui)
            self._coach.pack(side="right")
        return self._coach

    def _refresh(self) -> None:
        session = self.ui.session
        self.moves.set(move_count(session.now.slides))
        if session.secret:
            self.verdict.set("")
        elif session.board == session.goal:
            self.verdict.set("✓ " + _("Solved"), "good")
        elif solvable(*session.position):
            self.verdict.set("✓ " + _("Solvable"), "good")
        else:
            self.verdict.set("✗ " + _("Unsolvable"), "bad")
        self._tick()

    def _tick(self) -> None:
        self.ui.session.tick()
        self.time.set(clock_text(self.ui.session.game.seconds))
        if self.ui.session.running:
            self._ticking.start(200)
