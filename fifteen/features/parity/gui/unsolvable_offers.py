"""What can be done with an unsolvable board: get as close as possible, or fix it."""

import tkinter as tk
from typing import TYPE_CHECKING

from fifteen.draw.marks import Marks
from fifteen.errors import FifteenError
from fifteen.features.parity.swaps import last_pair, mending_swap
from fifteen.features.parity.verdict import tally
from fifteen.gui.jobs import Runner
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.view import View
from fifteen.gui.widgets import Pane, button, pane, wrap_row
from fifteen.i18n import _
from fifteen.puzzle.history import Entry, History
from fifteen.session.game import Overlay
from fifteen.session.workers import Task

if TYPE_CHECKING:
    from fifteen.solve.solution import Solution

_OWNER = "closest"  # Its replay stays, so that every view can look at where it ends.
_SEARCH_SECONDS = 1.5  # any way there will do; it need not be proved shortest


class Offers(Pane):
    """The two buttons for an unsolvable board, or the replay of what the first has found."""

    def __init__(self, parent: tk.Misc, view: View) -> None:
        super().__init__(parent, ui := view.ui)
        self._notice = view.notice
        pane(self).pack()  # A frame with no children would keep its last height.
        self._buttons = pane(self)
        self.closest = button(
            self._buttons, ui, _("Get as close as possible"), self._search, icon="flag"
        )
        self.fix = button(self._buttons, ui, _("Fix it with one swap"), self._fix, icon="tools")
        wrap_row(self._buttons, ui.px(6))
        self.fix.bind("<Enter>", lambda _event: self._show_swap(True), "+")
        self.fix.bind("<Leave>", lambda _event: self._show_swap(False), "+")
        self.runner = Runner(self, ui)
        self._replay: Player | None = None
        self._in_view: tk.Widget | None = None
        self._shown = False
        self._asked: Entry | None = None  # the position that the search is for
        ui.board_changed.watch(self, self._on_board)
        ui.settings_changed.watch(self, self._on_settings)

    def refresh(self, shown: bool) -> None:
        self._shown, session = shown, self.ui.session
        wanted: tk.Widget | None = None
        if session.overlay_is(_OWNER):
            wanted = self._player()
        elif shown and not self.runner.busy and not tally(*session.position).solvable:
            wanted = self._buttons
        if wanted is not self._in_view:
            if self._in_view:
                self._in_view.pack_forget()
            if wanted:
                wanted.pack(fill="x", pady=(self.ui.px(6), 0))
            self._in_view = wanted

    def _player(self) -> Player:
        self._replay = self._replay or Player(self, self.ui, HistoryTrack(self.ui, _OWNER))
        return self._replay

    def _search(self) -> None:
        """The moves that solve the board with a pair swapped leave that pair swapped."""
        from fifteen.solve.solver import solve

        self._asked = now = self.ui.session.now
        self.runner.start(
            Task(solve, now.board.swap(*last_pair(now.goal)), now.goal, timeout=_SEARCH_SECONDS),
            on_done=self._found,
            on_error=self._failed,
        )
        self.runner.show_progress(_("Looking for a way to solve all but two tiles…"), self._cancel)
        self.refresh(self._shown)

    def _found(self, solution: "Solution") -> None:
        self.runner.kill()
        session, (a, b) = self.ui.session, last_pair(solution.goal)
        if solution.moves:
            title = _("As close as possible: only {a} and {b} stay swapped").format(a=a, b=b)
            history = History.of_moves(session.board, session.goal, solution.moves)
            session.push_overlay(Overlay(history, _OWNER, title, take_over=True))
            self._player().playback.play(wait=0.6)
        else:
            text = _("This is as close as it gets already: only {a} and {b} are swapped.")
            self._notice.say(text.format(a=a, b=b))
        self.refresh(self._shown)

    def _failed(self, error: FifteenError) -> None:
        self.ui.say(str(error), "bad")
        self._cancel()

    def _cancel(self) -> None:
        self.runner.kill()
        self.refresh(self._shown)

    def _fix(self) -> None:
        session = self.ui.session
        if not tally(*session.position).solvable:  # A second click may come first.
            a, b = mending_swap(*session.position)
            session.swap(a, b)
            text = _("Tiles {a} and {b} were swapped. Any other two would have done as well.")
            self._notice.say(text.format(a=a, b=b), "good")

    def _show_swap(self, inside: bool) -> None:
        board, goal, marks = self.ui.session.board, self.ui.session.goal, None
        if inside and not tally(board, goal).solvable:
            pair = mending_swap(board, goal)
            marks = Marks(tiles=pair, pairs=(pair,))
        self.ui.mark("pointer", marks)

    def _on_board(self) -> None:
        session = self.ui.session
        if self.runner.busy and session.now != self._asked:
            self._cancel()
        mine = session.overlay_is(_OWNER)
        self.ui.mark(_OWNER, Marks(tiles=last_pair(session.goal)) if mine else None)

    def _on_settings(self, names: set[str]) -> None:
        if "quiz" in names and self.ui.settings.quiz:  # Its banner gives the verdict away.
            self._cancel()
            self.ui.session.pop_overlay(_OWNER)
