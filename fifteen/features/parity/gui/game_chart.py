"""The game as a chart, and the rule that keeps its last line flat."""

import tkinter as tk
from random import Random

from fifteen.features.parity.game_chart import MAX_ENTRIES, trail
from fifteen.features.parity.gui.base import DIAGRAM, View
from fifteen.features.parity.verdict import width_rule
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Answer, button
from fifteen.i18n import _
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import reading_order
from fifteen.puzzle.scramble import random_walk
from fifteen.session.game import Overlay

_OWNER = "parity-walk"
_WALK = 20


class ChartView(View):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        gap = ui.theme.px(8)
        self.diagram = FigureView(
            self, ui, title=_("The game so far"), secret=DIAGRAM, on_click=self._seek
        )
        self.diagram.pack(fill="x")
        self.rule = Answer(self, ui, DIAGRAM, wrap=True)
        self.rule.pack(fill="x", pady=(gap // 2, gap))
        foot = pane(self)
        foot.pack(fill="x")
        self.walk = button(foot, ui, _("Try random moves"), self._wander, icon="shuffle")
        self.walk.pack(side="left", padx=(0, gap))
        self.swap = button(foot, ui, _("Try a swap"), self._swap, icon="arrow-left-right")
        self.swap.pack(side="left")
        self._first = 0  # the index of the first entry that the chart was given
        self._moves: list[str] = []
        self._walked: object = None  # the position that the next of them starts from
        self._timer = Timer(self, self._tick)

    def refresh(self) -> None:
        history = self.ui.session.history
        first = max(0, history.cursor - MAX_ENTRIES)
        entries, cursor = (
            history.entries[first : history.cursor + MAX_ENTRIES],
            history.cursor - first,
        )
        self._first = first
        tall = min(270 + self.spare, 480)
        self.diagram.show(lambda width, _height: trail(entries, width, cursor, tall))
        self.rule.set(width_rule(history.now.board.columns))

    def leave(self) -> None:
        self._timer.cancel()
        self.ui.session.pop_overlay(_OWNER)

    def _seek(self, index: object) -> None:
        if isinstance(index, int):
            self.ui.session.seek(self._first + index)

    def _copy(self) -> History:
        """Experiments are made on a copy, so that the game stays as it is."""
        session = self.ui.session
        if not session.overlay_is(_OWNER):
            history = History(session.board, session.goal)
            session.push_overlay(
                Overlay(history, _OWNER, _("An experiment, on a copy of the board"))
            )
        return session.history

    def _wander(self) -> None:
        self._walked = now = self._copy().now
        self._moves = list(random_walk(now.board, _WALK, Random()))
        self._tick()

    def _swap(self) -> None:
        """It moves no blank, so a walk that is under way can go on."""
        history = self._copy()
        walking = history.now is self._walked
        history.swap(*Random().sample(reading_order(history.now.board), 2))
        self._walked = history.now if walking else None
        self.ui.session.changed()

    def _tick(self) -> None:
        session = self.ui.session
        if self._moves and session.now is self._walked:
            session.play(self._moves.pop(0))
            self._walked = session.now
            self._timer.restart(max(self.ui.settings.slide_ms, 60))
