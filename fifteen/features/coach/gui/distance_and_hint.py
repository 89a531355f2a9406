"""The coach in the strip under the board: the distance, hints, and a grade on each movable tile."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Literal

from fifteen.draw.marks import Step
from fifteen.features.coach.hints import best_hint, grade_marks, human_hints, span
from fifteen.features.parity.verdict import reason
from fifteen.gui.context import VERDICT, Context, NoticeSlot
from fifteen.gui.scheduler import Signal, Timer
from fifteen.gui.solver import PROVABLE_CELLS, solver_of
from fifteen.gui.widgets import Answer, Label, Pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Tiles
from fifteen.solve.distances import Bounds

HintKind = Literal["best", "human"]

WAKE_MS = 300  # from the window's first showing to the start of the worker
THINK_MS = 1500  # how long a hint waits for a proof


class _HintWanted(Signal[[HintKind | None]]):
    """A view asks the coach for a hint."""


class Coach(Pane):
    """The distance under the board. It also gives the hints, and grades the movable tiles."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.solver = solver_of(ui)
        ui.shared(_HintWanted).watch(self, self.hint)
        self.caption = Label(self, ui, colour="muted")
        self.caption.pack(side="left", padx=(0, ui.px(6)))
        self.distance = Answer(self, ui, "distance", "strong")
        self.distance.pack(side="left")
        self.caption.explain_terms()
        self._kind: HintKind | None = None  # the kind of hint that the player last chose
        self._hinted: HintKind | None = None  # the kind asked for on this board
        self._said: Step | None = None
        self._sentence = NoticeSlot(ui)
        self._plan: tuple[Board | None, dict[Tiles, Step]] = (None, {})  # a goal, and its hints
        self._thinking = Timer(self, self._update)
        waking = Timer(self, self.solver.wake)
        self.bind("<Map>", lambda _event: waking.start(WAKE_MS))
        ui.board_changed.watch(self, self._on_board)
        ui.settings_changed.watch(self, self._on_settings)
        ui.quiz.changed.watch(self, self._update)
        self.solver.changed.watch(self, self._update)
        self._update()

    def hint(self, kind: HintKind | None = None) -> None:
        """Mark the next move. Asked again on the same board, give the other kind of hint."""
        ui, board, goal = self.ui, self.ui.session.board, self.ui.session.goal
        if ui.session.secret:
            ui.say(_("Answer the question first. The lesson has a hint of its own."))
        elif board == goal:
            ui.say(_("The board is solved. Start a new game to play on."), "good")
        elif ui.quiz.hides(VERDICT):  # Only a solvable board has a hint.
            text = _("A hint would tell whether the board can be solved, and the quiz hides that.")
            ui.say(text, action=(_("Show it"), partial(self._reveal_and_hint, kind)))
        elif self.solver.bounds(board, goal) is None:
            ui.say(reason(board, goal), "bad")
        else:
            if kind is None and self._said:
                kind = "human" if self._hinted == "best" else "best"
            self._kind = kind or self._kind
            usual: HintKind = "best" if len(board.tiles) <= PROVABLE_CELLS else "human"
            self._hinted, self._said = self._kind or usual, None
            ui.session.note_help()
            ui.mark("hint", None)
            if self._hinted == "human":
                self._give(self._human_hint(board, goal))
                return
            self.solver.hinting = True
            self.solver.wake()
            self._thinking.restart(THINK_MS)
            self._update()
            if self._said is None:
                self._say(_("Looking for the best move…"))

    def _reveal_and_hint(self, kind: HintKind | None) -> None:
        self.ui.quiz.reveal(VERDICT)
        give_hint(self.ui, kind)

    def _human_hint(self, board: Board, goal: Board) -> Step:
        if self._plan[0] != goal or board.tiles not in self._plan[1]:
            self._plan = (goal, human_hints(board, goal))
        return self._plan[1][board.tiles]

    def _give(self, hint: Step) -> None:
        if hint != self._said:
            self._said = hint
            self.ui.mark("hint", hint.marks)
            self._say(hint.text)

    def _say(self, text: str) -> None:
        """Put this in place of the last hint's sentence, which is no longer true."""
        self._sentence.say(text, action=self._other_kind())

    def _other_kind(self) -> tuple[str, Callable[[], None]]:
        if self._hinted == "human":
            return _("Hint: best move"), lambda: give_hint(self.ui, "best")
        return _("Hint: by hand"), lambda: give_hint(self.ui, "human")

    def _on_settings(self, names: set[str]) -> None:
        self._on_board() if names & {"quiz", "folded"} else self._update()

    def _on_board(self) -> None:
        self._sentence.retract()
        self._hinted = self._said = None
        self.ui.mark("hint", None)
        self._update()

    def _update(self) -> None:
        ui, solver, (board, goal) = self.ui, self.solver, self.ui.session.position
        bounds, secret = solver.bounds(board, goal), ui.session.secret
        self._show_distance(bounds, ui.settings.show_distance and not secret)
        graded = ui.settings.show_grades and not secret and not ui.quiz.hides("distance")
        if graded and not ui.settings.folded and bounds is not None and board != goal:
            ui.session.note_help()
            ui.mark("grades", grade_marks(board, solver.store(goal).grades(board)))
        else:
            ui.mark("grades", None)
        if self._hinted == "best" and bounds and bounds.move:
            settled = bounds.exact is not None
            if settled or not (self._said or (self._thinking.pending and solver.working)):
                self._give(best_hint(board, bounds))

    def _show_distance(self, bounds: Bounds | None, shown: bool) -> None:
        self.caption.set(_("Distance") if shown else "")
        if not shown:
            self.distance.set("")
        elif bounds is None:
            self.distance.set("∞", "muted")
        else:
            self.distance.set(span(bounds), "muted" if bounds.exact is None else "ink")


def give_hint(ui: Context, kind: HintKind | None) -> None:
    """Have the window's coach give a hint of this kind."""
    ui.shared(_HintWanted)(kind)
