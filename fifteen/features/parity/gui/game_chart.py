"""The game as a chart, and the rule that keeps its last line flat."""

import tkinter as tk
from random import Random

from fifteen.features.parity.game_chart import MAX_ENTRIES, trail
from fifteen.features.parity.gui.base import COUNT
from fifteen.features.parity.verdict import width_rule
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import HistoryTrack, Playback
from fifteen.gui.view import View
from fifteen.gui.widgets import Answer, Pane, button, pack_if, pane
from fifteen.i18n import _
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import reading_order
from fifteen.puzzle.scramble import random_walk

_WALK, _WALK_SPEED = 20, 8  # random moves, and how many of them a second


class GameChart(Pane):
    """The game as a chart, with buttons to try random moves and a swap on a copy."""

    def __init__(self, parent: tk.Misc, view: View) -> None:
        super().__init__(parent, ui := view.ui)
        self._view, gap = view, ui.px(8)
        self.diagram = FigureView(
            self, ui, title=_("The game so far"), secret=COUNT, on_click=self._seek
        )
        self.diagram.pack(fill="x")
        self.rule = Answer(self, ui, COUNT, wrap=True)
        foot = pane(self)
        foot.pack(fill="x", pady=gap)
        self.walk = button(foot, ui, _("Try random moves"), self._wander, icon="shuffle")
        self.walk.pack(side="left", padx=(0, gap))
        self.swap = button(foot, ui, _("Try a swap"), self._swap, icon="arrow-left-right")
        self.swap.pack(side="left")
        self._first = 0  # the index of the first entry that the chart was given
        self._walk = Playback(self, ui, HistoryTrack(ui, view.name), _WALK_SPEED)

    def refresh(self, height: float) -> None:
        history = self.ui.session.history
        ahead = 1 if self._walk.playing else MAX_ENTRIES  # A walk draws its line as it goes.
        first = max(0, history.cursor - MAX_ENTRIES)
        entries, cursor = (history.entries[first : history.cursor + ahead], history.cursor - first)
        self._first = first
        self.diagram.draw(lambda width: trail(entries, width, cursor, height))
        self.rule.set(width_rule(history.now.board.columns))
        pack_if(self.rule, not self.ui.projector, fill="x")

    def _seek(self, index: object) -> None:
        if isinstance(index, int):
            self.ui.session.seek(self._first + index)

    def _copy(self) -> History:
        """Experiments are made on a copy, so that the game stays as it is."""
        session = self.ui.session
        if not self._view.has_overlay:
            history = History(*session.position)
            self._view.push_overlay(history, _("An experiment, on a copy of the board"))
        return session.history

    def _wander(self) -> None:
        history = self._copy()
        self._walk_on(history, random_walk(history.now.board, _WALK, Random()))

    def _swap(self) -> None:
        """Swap two tiles. That moves no blank, so a walk that is under way can go on."""
        history = self._copy()
        ahead = history.entries[history.cursor + 1 :] if self._walk.playing else []
        history.swap(*Random().sample(reading_order(history.now.board), 2))
        self._walk_on(history, "".join(entry.move for entry in ahead))

    def _walk_on(self, history: History, moves: str) -> None:
        here = history.cursor
        for move in moves:
            history.slide(move)
        self.ui.session.seek(here)
        if moves:
            self._walk.play()
