"""The cycles written as swaps, and played one at a time."""

import tkinter as tk

from fifteen.draw.palette import series
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import Chip, chips, whole_width
from fifteen.features.parity.swaps import as_swaps, swap_steps
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.gui.view import View
from fifteen.gui.widgets import Pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import USUAL
from fifteen.puzzle.permutation import cycles
from fifteen.session.workers import Task


class Swaps(Pane):
    """The cycles as swaps, on a copy of the board. The head follows, so each is seen to flip it."""

    def __init__(self, parent: tk.Misc, view: View) -> None:
        super().__init__(parent, ui := view.ui)
        gap = ui.px(8)
        self._chips: list[Chip] = []
        self._board, self._goal = ui.session.position  # the one being sorted
        self._conventions = USUAL
        self.swaps = FigureView(self, ui, title=_("As swaps"), on_click=self._go)
        self.swaps.whole = lambda: chips(self._chips, len(self._chips), 640, len(self._chips) + 1)
        self.swaps.pack(fill="x")
        self.stepper = StepPlayer(self, view)
        self.stepper.pack(fill="x", pady=gap)
        self.diagram = FigureView(self, ui, title=_("Cycles"), secret=view.secret)
        self.diagram.whole = lambda: Task(
            rings, *ui.session.position, whole_width(self._goal), conventions=self._conventions
        )
        self.diagram.pack(fill="x")

    def begin(self, board: Board, goal: Board) -> None:
        self._board, self._goal = board, goal
        self._conventions = self.ui.settings.conventions
        backwards = self._conventions.backwards
        self._chips = [
            (write_cycles([pair]), series(index))
            for index, cycle in enumerate(cycles(board, goal, backwards))
            for pair in as_swaps(cycle, backwards)
        ]
        title = _("Sorting by swaps, on a copy of the board")
        self.stepper.track.begin(swap_steps(board, goal, backwards), goal, title)

    def refresh(self) -> None:
        if self._conventions != self.ui.settings.conventions:
            self.begin(self._board, self._goal)
        self.stepper.refresh()
        items, index, conventions = self._chips, self.stepper.track.position, self._conventions
        step, goal = self.stepper.track.steps[index], self._goal
        self.swaps.draw(lambda width: chips(items, index - 1, width, max_rows=2))
        self.diagram.draw(
            lambda width: rings(step.board, goal, width, conventions=conventions, bare=True)
        )

    def _go(self, index: object) -> None:
        if isinstance(index, int):
            self.stepper.player.playback.seek(index + 1)
