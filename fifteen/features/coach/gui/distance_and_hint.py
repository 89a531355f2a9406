"""The coach in the strip under the board: the distance, hints, and a grade on each movable tile."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Literal

from fifteen.draw.marks import Step
from fifteen.features.coach.gui.base import work_out_by_hand
from fifteen.features.coach.hints import (
    HumanHint,
    arrival_text,
    best_hint,
    grade_marks,
    human_hints,
    span,
)
from fifteen.features.parity.verdict import reason
from fifteen.gui.context import VERDICT, Context, NoticeSlot
from fifteen.gui.jobs import Runner
from fifteen.gui.scheduler import Signal, Timer
from fifteen.gui.solver import solver_of
from fifteen.gui.widgets import Answer, Label, Pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.goal import are_home
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task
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
        self._kind: HintKind = "human"  # the kind of hint that the player last chose
        self._hinted: HintKind | None = None  # the kind asked for on this board
        self._said: Step | None = None
        self._sentence = NoticeSlot(ui)
        self._plan: tuple[Board | None, dict[Tiles, HumanHint]] = (None, {})  # a goal, its hints
        self._planner = Runner(self, ui, warm=True)
        # A hint by hand goes on from move to move in this history, until these tiles are home.
        self._guided: tuple[History, tuple[int, ...]] | None = None
        self._thinking = Timer(self, self._update)
        waking = Timer(self, self.solver.wake)
        self.bind("<Map>", lambda _event: waking.start(WAKE_MS))
        ui.board_changed.watch(self, self._on_board)
        ui.settings_changed.watch(self, self._on_settings)
        ui.quiz.changed.watch(self, self._update)
        self.solver.changed.watch(self, self._update)
        self._update()

    def hint(self, kind: HintKind | None = None) -> None:
        """Mark the next move. Asked for again on the same board, give the other kind of hint."""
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
            if kind is None and self._hinted and self._said:
                kind = "human" if self._hinted == "best" else "best"
            self._kind = kind or self._kind
            self._drop_hint()
            self._hinted = self._kind
            ui.session.note_help()
            if self._hinted == "human":
                self._guided = (ui.session.history, ())
                self._guide()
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

    def _guide(self) -> None:
        """Give the hint by hand for this board; off the plan, once there is a new one."""
        board, goal = self.ui.session.position
        if self._plan[0] != goal or board.tiles not in self._plan[1]:
            task = Task(human_hints, board, goal)
            work_out_by_hand(self._planner, board, task, partial(self._on_plan, goal))
        elif self._guided:
            hint, (history, until) = self._plan[1][board.tiles], self._guided
            self._guided = (history, until or hint.until)
            self._give(hint.step)

    def _on_plan(self, goal: Board, hints: dict[Tiles, HumanHint]) -> None:
        self._plan = (goal, hints)
        self._guide()

    def _give(self, hint: Step) -> None:
        if hint != self._said:
            self._said = hint
            self.ui.mark("hint", hint.marks)
            self._say(hint.text)

    def _say(self, text: str) -> None:
        """Put this in place of the last hint's sentence, which is no longer true."""
        self._sentence.say(text, action=self._other_kind(), on_dismiss=self._drop_hint)

    def _other_kind(self) -> tuple[str, Callable[[], None]]:
        if self._guided:
            return _("Hint: best move"), lambda: give_hint(self.ui, "best")
        return _("Hint: by hand"), lambda: give_hint(self.ui, "human")

    def _on_settings(self, names: set[str]) -> None:
        if names & {"quiz", "folded"}:
            self._drop_hint()
        self._update()

    def _drop_hint(self) -> None:
        self._sentence.retract()
        self._planner.cancel()
        self._hinted = self._said = self._guided = None
        self.ui.mark("hint", None)

    def _on_board(self) -> None:
        guided, session = self._guided, self.ui.session
        board, goal = session.position
        self._drop_hint()
        if guided and guided[0] is session.history and board != goal and solvable(board, goal):
            if guided[1] and are_home(board, goal, guided[1]):
                go_on = _("Next hint"), partial(give_hint, self.ui, "human")
                self._sentence.say(arrival_text(guided[1]), "good", go_on)
            else:
                self._guided = guided
                self._guide()
        self._update()

    def _update(self) -> None:
        ui, solver, (board, goal) = self.ui, self.solver, self.ui.session.position
        bounds, secret = solver.bounds(board, goal), ui.session.secret
        self._show_distance(bounds, ui.settings.show_distance and not secret)
        graded = ui.settings.show_grades and not secret and not ui.quiz.hides("distance")
        graded = graded and (ui.session.overlay is None or ui.session.overlay.measured)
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
