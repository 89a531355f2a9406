"""True distances on boards too large for a census: the solver is asked, nearest position first."""

import tkinter as tk
from collections.abc import Callable

from fifteen.features.state_graph.distance import prove_distances
from fifteen.features.state_graph.scene import MAX_SOLVED_CELLS, Scene
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.scheduler import Timer
from fifteen.puzzle.board import Board
from fifteen.session.workers import Task

_MAX_ASKED = 400  # positions of one scene
_MAX_KEPT = 20_000


class Prover:
    def __init__(self, widget: tk.Misc, ui: Context, on_news: Callable[[], object]) -> None:
        self.proved: dict[Board, int] = {}
        self._runner = Runner(widget, ui, warm=True)
        self._goal: Board | None = None
        self._wanted: list[Board] = []
        self._resting = Timer(widget, self._start)  # Fast play is not held up by proofs.
        self._telling = Timer(widget, on_news)

    @property
    def busy(self) -> bool:
        return self._resting.pending or self._runner.busy or self._telling.pending

    def work_on(self, scene: Scene) -> None:
        self.stop()
        goal = scene.question.goal
        if goal != self._goal or len(self.proved) > _MAX_KEPT:
            self._goal, self.proved = goal, {}
        if scene.question.kind == "nearby" and len(goal.tiles) <= MAX_SOLVED_CELLS:
            open_ = (spot.board for spot in scene.spots[:_MAX_ASKED] if not spot.exact)
            self._wanted = [board for board in open_ if board not in self.proved]
            if self._wanted:
                self._resting.start(250)

    def stop(self) -> None:
        self._resting.cancel()
        self._runner.cancel()

    def _start(self) -> None:
        assert self._goal
        self._runner.start(
            Task(prove_distances, self._wanted, self._goal),
            on_report=self._note,
            on_done=lambda _nothing: None,
            on_error=lambda _error: None,  # The bounds stay, and are shown as bounds.
        )

    def _note(self, found: tuple[Board, int]) -> None:
        self.proved[found[0]] = found[1]
        self._telling.start(150)
