"""What the views of the Solve tab share: a replay over the game, and its chart along the moves."""

import tkinter as tk
from collections.abc import Callable, Hashable
from typing import TypeVar

from fifteen.draw.chart import Axes
from fifteen.draw.shapes import Figure
from fifteen.features.coach.stages import Run
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import SLOW_MS, Runner
from fifteen.gui.player import Player
from fifteen.gui.view import OTHER_TABS, View
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.session.workers import Task

T = TypeVar("T")

QUICK_CELLS = 36  # Up to here, the method by hand is worked out within a frame or two.
LEAD_IN = 0.8  # seconds to take in the first position before a replay plays


class ReplayView(View):
    """A view of the Solve tab. Its replay is help, and plays on behind other tabs."""

    keeps_overlay_for = (OTHER_TABS,)
    overlay_is_help = closed_in_exercise = True

    def begin_replay(self, title: str, board: Board, goal: Board, moves: str, at: int = 0) -> None:
        """Lay these moves over the game. A move by the player takes over from the step in view."""
        history = History.of_moves(board, goal, moves)
        history.seek(at)
        self.push_overlay(history, title, take_over=True)

    def play_unless_presenting(self, player: Player, wait: float = LEAD_IN) -> None:
        """In a quiz or at a projector, a replay waits for the user."""
        if not (self.ui.settings.quiz or self.ui.projector):
            player.playback.play(wait)


def played_run(ui: Context) -> Run:
    """The game's moves since its start or its last edit."""
    first, *slid = ui.session.game.history.last_run()
    return first.board, first.goal, "".join(entry.move for entry in slid)


def work_out_by_hand(
    runner: Runner, board: Board, task: Task[T], on_done: Callable[[T], object]
) -> None:
    """Do the task at once if the board is small, and else in the runner's worker."""
    runner.cancel()
    if len(board.tiles) <= QUICK_CELLS:
        on_done(task.run())
    else:
        runner.start(task, on_done)
        runner.show_progress(_("Working out the way by hand…"), after_ms=SLOW_MS)


class Timeline(FigureView):
    """A chart along the moves. Its line at the move in view is a canvas item, and so moves fast."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        title: str,
        on_pick: Callable[[float], object],
        secret: Hashable,
    ) -> None:
        super().__init__(parent, ui, title=title, fill=True, secret=secret)
        self._on_pick = on_pick
        self._at: int | None = 0
        self.frame: Axes | None = None
        self._line = self.create_line(-9, 0, -9, 0, width=2)
        for event in ("<Button-1>", "<B1-Motion>"):
            self.bind(event, self._pick)
        ui.quiz.changed.watch(self, lambda: self.point_at(self._at))

    def plot(self, chart: Callable[[float, float], Axes]) -> None:
        def layout(width: float, height: float) -> Figure:
            self.frame = chart(width, height)
            self.itemconfigure(self._line, fill=self.ui.theme.colour("ink"))
            self.point_at(self._at)
            return self.frame.figure

        self.show(layout)

    def point_at(self, moves: int | None) -> None:
        """Put the line after so many moves, or take it away."""
        self._at = moves
        if self.frame is None or self.hidden or moves is None:
            self.coords(self._line, -9, 0, -9, 0)
            return
        area, px = self.frame.area, self.ui.px
        x = px(self.frame.at(moves, 0)[0])
        self.coords(self._line, x, px(area.y - 3), x, px(area.y + area.height + 3))

    def _pick(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.frame and not self.hidden:
            area, (first, last) = self.frame.area, self.frame.x_range
            share = (event.x / self.ui.theme.scale - area.x) / area.width
            self._on_pick(first + max(0, min(1, share)) * (last - first))
