"""The game as a chart, and the rule that keeps its last line flat."""

from random import Random

from fifteen.features.parity.game_chart import MAX_ENTRIES, trail
from fifteen.features.parity.gui.base import DIAGRAM, ParityView
from fifteen.features.parity.verdict import width_rule
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import HistoryTrack, Playback
from fifteen.gui.widgets import Answer, button, pane
from fifteen.i18n import _
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import reading_order
from fifteen.puzzle.scramble import random_walk

_WALK, _WALK_SPEED = 20, 8  # random moves, and how many of them a second


class GameChartView(ParityView):
    """The game as a chart, with buttons to try random moves and a swap on a copy."""

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(8)
        self.diagram = FigureView(
            self.body, ui, title=_("The game so far"), secret=DIAGRAM, on_click=self._seek
        )
        self.diagram.pack(fill="x")
        self.rule = Answer(self.body, ui, DIAGRAM, wrap=True)
        self.rule.pack(fill="x", pady=(gap // 2, gap))
        foot = pane(self.body)
        foot.pack(fill="x")
        self.walk = button(foot, ui, _("Try random moves"), self._wander, icon="shuffle")
        self.walk.pack(side="left", padx=(0, gap))
        self.swap = button(foot, ui, _("Try a swap"), self._swap, icon="arrow-left-right")
        self.swap.pack(side="left")
        self._first = 0  # the index of the first entry that the chart was given
        self._walk = Playback(self, ui, HistoryTrack(ui, self.name), _WALK_SPEED)

    def refresh_body(self) -> None:
        history = self.ui.session.history
        ahead = 1 if self._walk.playing else MAX_ENTRIES  # A walk draws its line as it goes.
        first = max(0, history.cursor - MAX_ENTRIES)
        entries, cursor = (history.entries[first : history.cursor + ahead], history.cursor - first)
        self._first = first
        tall = min(270 + self.spare, 480)
        self.diagram.draw(lambda width: trail(entries, width, cursor, tall))
        self.rule.set(width_rule(history.now.board.columns))

    def _seek(self, index: object) -> None:
        if isinstance(index, int):
            self.ui.session.seek(self._first + index)

    def _copy(self) -> History:
        """Experiments are made on a copy, so that the game stays as it is."""
        session = self.ui.session
        if not self.has_overlay:
            history = History(*session.position)
            self.push_overlay(history, _("An experiment, on a copy of the board"))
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
