"""The solver's answer for the board in view, the search for it, and its replay."""

import math
import tkinter as tk

from fifteen.features.coach.charts import estimate_chart
from fifteen.features.coach.gui.base import ReplayView, Timeline, played_run
from fifteen.features.coach.gui.move_list import MoveList
from fifteen.features.coach.gui.next_move import NextMove
from fifteen.features.coach.hints import distance_title, own_path_text
from fifteen.features.parity.verdict import reason
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.scheduler import Timer
from fifteen.gui.solver import PROVABLE_CELLS, Position, solver_of
from fifteen.gui.widgets import (
    Answer,
    Dropdown,
    Label,
    Pane,
    button,
    pane,
    set_text,
    show_if,
    stack,
)
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import move_count
from fifteen.solve.distances import Bounds
from fifteen.solve.heuristics import HEURISTICS, Estimate, make_heuristic
from fifteen.solve.solution import Solution

ESTIMATES = ("misplaced", "manhattan", "linear-conflict")  # those that need no table


class SolutionView(ReplayView):
    """The distance of the board in view, the search for it, and the replay of a solution."""

    secret = "distance"

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.solver = solver_of(ui)
        self._asked: Position | None = None  # what Solve was last pressed for
        gap = ui.px(6)
        self.title = Answer(self, ui, "distance", "big")
        self.detail = Answer(self, ui, "distance", colour="muted", wrap=True)
        self.actions = pane(self)
        self.solve = button(self.actions, ui, _("Solve"), self.press, kind="main")
        self.keep_going = button(self.actions, ui, _("Keep going"), self._keep_going)
        title = _("Compare with my game")
        tip = _("Solve the board that your game began with, beside your own moves")
        self.from_start = button(self.actions, ui, title, self.compare, tip=tip)
        self.why = button(self.actions, ui, _("See why"), lambda: ui.show_view("inversions"))
        for place, widget in enumerate((self.solve, self.keep_going, self.from_start, self.why)):
            widget.grid(row=0, column=place, padx=(0, gap))
        self.note = Label(self, ui, kind="small", colour="muted", wrap=True)
        self.next_move = NextMove(self, ui)
        self.replay = SolutionReplay(self)
        parts = (self.title, self.detail, self.actions, self.note, self.next_move)
        stack(self, gap, *parts, weights={self.next_move: 1})
        self.replay.grid(row=len(parts) - 1, column=0, sticky="nsew", pady=(gap, 0))
        news = Timer(self, self.changed)
        self.solver.changed.watch(self, lambda: news.start(30))
        self.solver.answered.watch(self, self._on_answer)

    def start(self) -> None:
        """Replay a shortest solution if one is known, and else search for one."""
        board, goal = self._asked = self.solver.subject
        bounds = self.solver.bounds(board, goal)
        if bounds is None or board == goal:
            self.ui.quiz.reveal("distance")
        elif bounds.exact is None:
            self.ui.session.note_help()
            self.solver.ask(board, goal)
        else:
            self._replay(board, goal)
        self.changed()

    def press(self) -> None:
        """The main button: once there has been a search, it takes the best that was found."""
        board, goal = self.solver.subject
        bounds = self.solver.bounds(board, goal)
        if self._engaged() and bounds and bounds.upper:
            self._replay(board, goal)
        else:
            self.start()

    def turn_page(self, forward: bool) -> bool:
        """A clicker brings the solution, and then waits at its first position."""
        board, goal = self.solver.subject
        if not forward or self.has_overlay or board == goal or not self.solver.bounds(board, goal):
            return False
        self.press()
        self.replay.player.playback.pause()
        return True

    def compare(self) -> None:
        """Solve the game's first board. The player's own moves then lie beside the solution."""
        board, goal, _moves = played_run(self.ui)
        self.begin_replay(_("Your first board"), board, goal, "")
        self.start()

    def refresh(self) -> None:
        ui, solver = self.ui, self.solver
        board, goal = subject = solver.subject
        bounds, engaged = solver.bounds(board, goal), self._engaged()
        searching = solver.asked == subject
        length = len(ui.session.history.entries) - 1 if self.has_overlay else 0
        self._headline(board, goal, bounds, engaged, length)
        # Under the quiz switch, the buttons must not give the verdict away.
        known = not self.hidden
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
        note = self._note(board, unproved and not searching)
        self.note.set(note)
        show_if(self.note, note)
        show_if(self.next_move, not length)
        show_if(self.replay, length)
        (self.replay if length else self.next_move).refresh()

    def _engaged(self) -> bool:
        return self._asked == self.solver.subject or self.has_overlay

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
        last = self.solver.last
        if bounds.exact is not None and length in (0, bounds.exact):
            if last and last.board == board and last.optimal and last.expanded > bounds.exact:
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
        if self.solver.last and self.solver.last.note and len(board.tiles) > 9:
            return self.solver.last.note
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
        self.solver.ask(*self.solver.subject, timeout=math.inf)

    def _on_answer(self, solution: Solution) -> None:
        """Replay it, unless the user is busy with an earlier one or with another view."""
        session = self.ui.session
        watching = self.has_overlay and session.history.cursor > 0
        if self.showing and not session.secret and not watching:
            self._replay(solution.board, solution.goal)

    def _replay(self, board: Board, goal: Board) -> None:
        solution = self.solver.store(goal).solution(board)
        assert solution
        title = _("Shortest solution") if solution.optimal else _("Best solution found")
        self.begin_replay(title, board, goal, solution.moves)
        self.play_unless_presenting(self.replay.player)


class SolutionReplay(Pane):
    """A solution step by step, with g, h and f, beside the player's own moves."""

    def __init__(self, view: ReplayView) -> None:
        super().__init__(view, ui := view.ui)
        self._view = view
        self._history: History | None = None
        self._own: list[Board] = []  # the player's boards, from the solution's first on
        gap = ui.px(6)
        self.player = Player(self, ui, HistoryTrack(ui, view.name), secret="distance")
        costs = pane(self)
        self.costs = {name: Answer(costs, ui, "distance", "strong", colour) for name, colour in
                      [("g", "ink"), ("h", "accent"), ("f", "ink")]}  # fmt: skip
        captions = {"g": _("moves made"), "h": _("estimate to go"), "f": "g + h"}
        for place, (name, label) in enumerate(self.costs.items()):
            label.grid(row=0, column=place, sticky="w")
            label.explain_terms()
            Label(costs, ui, captions[name], "small", "muted").grid(row=1, column=place, sticky="w")
            costs.columnconfigure(place, weight=1, minsize=ui.px(70))
        titles = {name: _(HEURISTICS[name]) for name in ESTIMATES}
        self.heuristic = Dropdown(costs, titles, "manhattan", lambda _name: self._load())
        self.heuristic.grid(row=0, column=3, rowspan=2)
        self.chart = Timeline(
            self, ui, "g, h, f", lambda x: self.player.playback.seek(round(x)), "distance"
        )
        self.own = Answer(self, ui, "distance", wrap=True)
        self.moves = MoveList(
            self, ui, lambda index: self.player.playback.seek(index + 1), self.player.playback.seek
        )
        self.player.bind_keys(self.moves.canvas)
        parts = (self.player, costs, self.chart, self.own, self.moves)
        stack(self, gap + 2, *parts, weights={self.chart: 1, self.moves: 1})

    @property
    def _estimate(self) -> Estimate:
        return make_heuristic(self.heuristic.value, self.ui.session.goal)

    def refresh(self) -> None:
        history = self.ui.session.history
        if history is not self._history:
            self._load()
            return
        g, h = history.cursor, self._estimate(history.now.board.tiles)
        for name, value in [("g", g), ("h", h), ("f", g + h)]:
            self.costs[name].set(f"{name} = {number(value)}")
        self.chart.point_at(g)
        show_if(self.heuristic, not self.ui.projector)
        self.moves.show(g - 1, g if self._view.hidden else None)
        show_if(self.own, len(self._own) > 1)
        if len(self._own) > 1:
            store = solver_of(self.ui).store(history.now.goal)
            self.own.set(own_path_text(self._own, history, self._estimate, store))

    def _load(self) -> None:
        if not self.player.track.active:
            return
        history = self._history = self.ui.session.history
        path, estimate = [entry.board for entry in history.entries], self._estimate
        _first, goal, moves = played_run(self.ui)
        game = self.ui.session.game.history
        played = [entry.board for entry in game.entries[game.cursor - len(moves) : game.cursor + 1]]
        same_start = goal == history.now.goal and path[0] in played and path[0] != played[-1]
        own = self._own = played[played.index(path[0]) :] if same_start else []
        self.chart.plot(lambda width, height: estimate_chart(path, own, estimate, width, height))
        self.moves.load(history)
        self.refresh()
