"""Why even is enough: the board as 3-cycles, each played as real moves."""

import tkinter as tk
from tkinter import ttk

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure
from fifteen.draw.steps import Step
from fifteen.features.parity.diagram_parts import chips
from fifteen.features.parity.gui.base import VERDICT, Launcher, View
from fifteen.features.parity.scoreboard import cycle_score
from fifteen.features.parity.three_cycles import (
    Turn,
    proof_part,
    three_cycles,
    turn_figure,
    written,
)
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Label, button, enable, set_icon
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.permutation import solvable
from fifteen.session.game import Overlay

_OWNER = "parity-three-cycles"


class ThreeCycleView(View):
    """The board in view is the start of one part of the proof. Next plays that part's moves."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        gap = ui.theme.px(6)
        self._board, self._goal, self._quiz = ui.session.board, ui.session.goal, ui.settings.quiz
        self._turns: list[Turn] = []
        self.index, self._step, self._moves = 0, Step("", self._board), ""
        self._script: list[Entry] = []
        self._to_the_end = False
        self._timer = Timer(self, self._tick)
        body = ttk.Frame(self)
        self.launcher = Launcher(body, ui, _("Show the 3-cycles"), self.enter)
        self.turns = FigureView(body, ui, title=_("3-cycles"), on_click=self._go_to_turn)
        self.turns.pack(fill="x")
        controls = pane(body)
        controls.pack(fill="x", pady=(gap, 2 * gap))
        self.back = button(controls, ui, _("Back"), lambda: self._go(self.index - 1))
        self.next = button(controls, ui, _("Next"), self._next, kind="main")
        self.play = button(controls, ui, _("Play all"), self._play, icon="play-fill", kind="quiet")
        for widget in (self.back, self.next, self.play):
            widget.pack(side="left", padx=(0, gap))
        self._count = Label(controls, ui, colour="muted")
        self._count.pack(side="right")
        self.diagram = FigureView(body, ui, title=_("One 3-cycle"))
        self.diagram.pack(fill="x")
        self.text = Label(body, ui, wrap=True)
        self.text.pack(fill="x", pady=(2 * gap, gap))
        self.moves = Label(body, ui, kind="strong", colour="accent", wrap=True)
        self.moves.pack(fill="x")
        ui.session.pop_overlay(_OWNER)  # left by this view's forerunner in another language

    @property
    def active(self) -> bool:
        return self.ui.session.overlay_is(_OWNER)

    @property
    def _last(self) -> int:
        return 3 * len(self._turns) + 1

    def score_figure(self, board: Board, goal: Board, width: float) -> Figure:
        return cycle_score(board, goal, width, self.ui.settings.cycles_backwards)

    def argument(self) -> str:
        return "" if self.active else super().argument()

    def enter(self) -> None:
        board, goal = self.ui.session.board, self.ui.session.goal
        if board != goal and solvable(board, goal) and not self.ui.quiz.hides(VERDICT):
            self._board, self._goal, self._turns = board, goal, three_cycles(board, goal)
            self._quiz = self.ui.settings.quiz
            self._go(0)
            self.ui.session.note_help()

    def leave(self) -> None:
        self._halt()
        self.ui.session.pop_overlay(_OWNER)

    def refresh(self) -> None:
        # Only a solvable board has 3-cycles, so a quiz puts them away.
        if self.ui.settings.quiz and not self._quiz:
            self.leave()
        self._quiz = self.ui.settings.quiz
        if self.active:
            self.launcher.give_way()
            history, marks = self.ui.session.history, self._step.marks
            self.ui.mark("panel", Marks(tiles=marks.tiles) if history.cursor else marks)
            if not self._timer.pending:
                self._describe()
            return
        self._halt()
        self.ui.mark("panel", None)
        board, goal = self.ui.session.board, self.ui.session.goal
        if self.ui.quiz.hides(VERDICT):
            self.launcher.show(_("Can 3-cycles sort this board?"), can_start=False)
        elif not solvable(board, goal):
            text = _(
                "A 3-cycle is two swaps, so no chain of them can sort an odd board. "
                "Fix it with one swap, and then see how the rest is done."
            )
            self.launcher.show(text, can_start=False)
        elif board == goal:
            self.launcher.show(_("This board is solved. Mix it, and come back."), can_start=False)
        else:
            self.launcher.show(
                _(
                    "That odd is impossible does not prove that even is possible. To prove it, "
                    "write the board as 3-cycles, and play each of them as real moves."
                )
            )

    def _describe(self) -> None:
        turns, (number, part) = self._turns, divmod(self.index - 1, 3)
        items = [(written(turn, self.ui.settings.cycles_backwards), "accent") for turn in turns]
        self.turns.show(lambda width, _height: chips(items, number, width, most_rows=2))
        within = 0 <= number < len(turns)
        if turns:
            turn = turns[max(0, min(number, len(turns) - 1))]
            self.diagram.show(lambda width, _h: turn_figure(turn, part if within else -1, width))
        else:
            self.diagram.show(lambda width, _height: Figure(width, 1))
        count = _("3-cycle {number} of {count}").format(number=number + 1, count=len(turns))
        self._count.set(count if within else "")
        self.text.set(self._step.text)
        self.moves.set(" ".join(write_moves(self._moves, self.ui.settings.notation)))
        enable(self.back, self.index > 0)
        for widget in (self.next, self.play):
            enable(widget, self.index < self._last)

    def _go(self, index: int, halt: bool = True) -> None:
        self.index = max(0, min(index, self._last))
        if halt or self.index == self._last:
            self._halt()
        self._step, self._moves = proof_part(self._board, self._goal, self._turns, self.index)
        history = History.of_moves(self._step.board, self._goal, self._moves)
        self._script = list(history.entries)
        title = _("3-cycles, on a copy of the board")
        self.ui.session.push_overlay(Overlay(history, _OWNER, title, adoptable=False))
        self._describe()

    def _go_to_turn(self, number: object) -> None:
        if isinstance(number, int):
            self._go(3 * number + 1)

    def _next(self) -> None:
        """Play this part. Pressed again in mid-play, it skips the rest."""
        if self._timer.pending:
            self._go(self.index + 1)
        else:
            self._resume()

    def _play(self) -> None:
        if self._to_the_end:
            self._halt()
        else:
            self._set_playing(True)
            self._resume()

    def _resume(self) -> None:
        if self.ui.session.history.entries != self._script:  # The user has moved tiles.
            self._go(self.index, halt=False)
        self._tick()

    def _tick(self) -> None:
        history, pace = self.ui.session.history, round(1000 / self.ui.settings.replay_speed)
        if not self.active or history.entries != self._script:
            self._halt()
        elif history.can_redo:
            self.ui.session.seek(history.cursor + 1)
            self._timer.restart(pace)
        else:
            self._go(self.index + 1, halt=not self._to_the_end)
            if self._to_the_end:
                self._timer.restart(2 * pace)

    def _halt(self) -> None:
        self._timer.cancel()
        self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        if playing != self._to_the_end:
            self._to_the_end = playing
            self.play.configure(text=_("Pause") if playing else _("Play all"))
            set_icon(self.play, self.ui, "pause-fill" if playing else "play-fill")
