"""The solver's answer for the board in view, the search for it, and its replay."""

import math
import tkinter as tk
from time import perf_counter
from tkinter import ttk

from fifteen.explain.coaching import distance_title, move_count
from fifteen.explain.verdict import reason
from fifteen.gui.context import Context
from fifteen.gui.solve.analyst import PROVABLE_CELLS, Position, analyst_of
from fifteen.gui.solve.overview import Overview
from fifteen.gui.solve.solution_replay import SolutionReplay
from fifteen.gui.solve.view import LEAD_IN, begin_replay, played_run, set_text, show_if, stack
from fifteen.gui.widgets import Answer, Busy, Label, button, row
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.solve.ledger import Bounds
from fifteen.solve.solution import Solution


class SolutionView(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui, self.analyst = ui, analyst_of(ui)
        self._asked: Position | None = None  # what Solve was last pressed for
        gap = ui.look.px(6)
        self.title = Answer(self, ui, "distance", "big")
        self.detail = Answer(self, ui, "distance", colour="muted", wrap=True)
        self.actions = row(self)
        self.solve = button(self.actions, ui, _("Solve"), self.press, kind="main")
        self.keep_going = button(self.actions, ui, _("Keep going"), self._keep_going)
        self.from_start = button(
            self.actions,
            ui,
            _("Compare with my game"),
            self.compare,
            tip=_("Solve the board that your game began with, beside your own moves"),
        )
        self.why = button(self.actions, ui, _("See why"), lambda: ui.show_tab("inversions"))
        for place, widget in enumerate((self.solve, self.keep_going, self.from_start, self.why)):
            widget.grid(row=0, column=place, padx=(0, gap))
        self.progress_bar = Busy(self, ui, self.analyst.cancel)
        self.note = Label(self, ui, kind="small", colour="muted", wrap=True)
        self.overview = Overview(self, ui)
        self.replay = SolutionReplay(self, ui)
        parts = (self.title, self.detail, self.actions, self.progress_bar, self.note, self.overview)
        stack(self, gap, *parts, weights={self.overview: 1})
        self.replay.grid(row=len(parts) - 1, column=0, sticky="nsew", pady=(gap, 0))
        self.analyst.answered.watch(self, self._on_answer)

    def start(self) -> None:
        """Replay a shortest solution if one is known, and else search for one."""
        board, goal = self._asked = self.analyst.subject
        bounds = self.analyst.bounds(board, goal)
        if bounds is None or board == goal:
            self.ui.quiz.reveal("distance")
        elif bounds.exact is None:
            self.ui.session.note_help()
            self.analyst.ask(board, goal)
        else:
            self._replay(board, goal)
        self.refresh()

    def press(self) -> None:
        """The main button: once there has been a search, it takes the best that was found."""
        board, goal = self.analyst.subject
        bounds = self.analyst.bounds(board, goal)
        if self._engaged() and bounds and bounds.upper:
            self._replay(board, goal)
        else:
            self.start()

    def compare(self) -> None:
        """Solve the game's first board. The player's own moves then lie beside the solution."""
        board, goal, _moves = played_run(self.ui)
        begin_replay(self.ui, "solve", _("Your first board"), board, goal, "")
        self.start()

    def refresh(self) -> None:
        ui, analyst = self.ui, self.analyst
        board, goal = subject = analyst.subject
        bounds, engaged = analyst.bounds(board, goal), self._engaged()
        searching = analyst.asked == subject
        length = len(ui.session.history.entries) - 1 if ui.session.borrowed_by("solve") else 0
        self._headline(board, goal, bounds, engaged, length)
        # Under the quiz switch, the buttons must not give the verdict away.
        known = not ui.quiz.hides("distance")
        maybe_solvable = bounds is not None or not known
        unproved = bool(engaged and bounds and bounds.exact is None)
        upper = bounds.upper if bounds and engaged else None
        if upper and length:
            set_text(self.solve, _("Replay the shorter one"))
        else:
            set_text(self.solve, _("Replay the best so far") if upper and unproved else _("Solve"))
        if length:
            offered = upper is not None and upper < length
        else:
            offered = board != goal and maybe_solvable
        played = ui.session.game.history.now.kind == "slide"
        wanted: dict[tk.Widget, bool] = {
            self.solve: offered and not (searching and upper is None),
            self.keep_going: unproved and not searching,
            self.from_start: played and maybe_solvable and not (ui.session.overlays or searching),
            self.why: bounds is None and known,
        }  # fmt: skip
        for widget, shown in wanted.items():
            show_if(widget, shown)
        show_if(self.actions, any(wanted.values()))
        show_if(self.progress_bar, searching or analyst.building)
        if analyst.progress and analyst.building:
            self.progress_bar.set(analyst.progress.text, analyst.progress.fraction)
        elif searching:
            text = _("Searching for a shorter solution and for a proof: {seconds} s")
            text = text.format(seconds=number(perf_counter() - analyst.began))
            self.progress_bar.set(text if analyst.progress else _("Starting the solver…"))
        note = self._note(board, unproved and not searching)
        self.note.set(note)
        show_if(self.note, note)
        show_if(self.overview, not length)
        show_if(self.replay, length)
        (self.replay if length else self.overview).refresh()

    def _engaged(self) -> bool:
        return self._asked == self.analyst.subject or self.ui.session.borrowed_by("solve")

    def _headline(
        self, board: Board, goal: Board, bounds: Bounds | None, engaged: bool, length: int
    ) -> None:
        if bounds is None:
            self.title.set(_("Unsolvable"), "bad")
            self.detail.set(reason(board, goal), "ink")
        elif board == goal:
            self.title.set(_("Solved"), "good")
            self.detail.set(_("Every tile is home."))
        elif not engaged and not self.ui.settings.show_distance:
            self.title.set(_("How many moves?"))
            self.detail.set(_("The distance is hidden. Solve finds a way to the goal."))
        else:
            self.title.set(distance_title(bounds))
            self.detail.set(self._proof(board, bounds, length))

    def _proof(self, board: Board, bounds: Bounds, length: int) -> str:
        last = self.analyst.last
        if bounds.exact is not None and length in (0, bounds.exact):
            if last and last.board == board and last.optimal and last.expanded:
                text = _("No solution is shorter. Proved in {seconds} s; nodes expanded: {nodes}.")
                return text.format(seconds=number(last.seconds, 2), nodes=number(last.expanded))
            return _("No solution is shorter: that is proved.")
        if length:
            text = (
                _("This replay has {moves}. It is not proved to be shortest.")
                if bounds.upper is None or length <= bounds.upper
                else _("This replay has {moves}. A shorter solution has since been found.")
            )
            return text.format(moves=move_count(length))
        if bounds.upper is None:
            return _("No solution is shorter than that, but none has been found yet.")
        return _("The lower number is proved. The higher is the best solution found so far.")

    def _note(self, board: Board, stuck: bool) -> str:
        if self.analyst.last and self.analyst.last.note and len(board.tiles) > 9:
            return self.analyst.last.note
        if not stuck:
            return ""
        if len(board.tiles) > PROVABLE_CELLS:
            return _(
                "Beyond 16 cells a proof is seldom within reach, "
                "but more time may shorten the solution."
            )
        if board.size == (4, 4):
            text = _(
                "Larger tables prove hard boards sooner. "
                "To see their cost and build them, run: {command}"
            )
            return text.format(command="fifteen tables build --large")
        return ""

    def _keep_going(self) -> None:
        self.analyst.ask(*self.analyst.subject, timeout=math.inf)
        self.refresh()

    def _on_answer(self, solution: Solution) -> None:
        """Replay it, unless the user is busy with an earlier one or with another view."""
        session = self.ui.session
        watching = session.borrowed_by("solve") and session.history.cursor > 0
        if self.winfo_viewable() and not watching:
            self._replay(solution.board, solution.goal)

    def _replay(self, board: Board, goal: Board) -> None:
        solution = self.analyst.ledger(goal).solution(board)
        assert solution
        title = _("Shortest solution") if solution.optimal else _("Best solution found")
        begin_replay(self.ui, "solve", title, board, goal, solution.moves)
        self.refresh()
        if not self.ui.settings.quiz:
            self.replay.bar.play(LEAD_IN)
