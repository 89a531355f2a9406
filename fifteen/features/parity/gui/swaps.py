"""The cycles written as swaps, and played one at a time."""

from tkinter import ttk

from fifteen.draw.palette import series
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import Chip, chips
from fifteen.features.parity.gui.base import Launcher, ParityView
from fifteen.features.parity.swaps import as_swaps, swap_steps
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.i18n import _
from fifteen.puzzle.permutation import cycles


class SwapsView(ParityView):
    """The cycles as swaps. The verdict follows them, so each is seen to flip it."""

    secret, test = "swaps", "cycles"
    overlay_is_answer = True  # The list of swaps shows how many there are.

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(8)
        self._chips: list[Chip] = []
        self._board, self._goal = ui.session.board, ui.session.goal  # the one being sorted
        self._backwards = False
        body = ttk.Frame(self.body)
        self.launcher = Launcher(body, ui, _("Play the swaps"), self._begin)
        self.swaps = FigureView(body, ui, title=_("As swaps"), on_click=self._go)
        self.swaps.pack(fill="x")
        self.stepper = StepPlayer(body, self)
        self.stepper.pack(fill="x", pady=gap)
        self.diagram = FigureView(body, ui, title=_("Cycles"), secret=self.secret)
        self.diagram.pack(fill="x", pady=(gap, 0))

    def argument(self) -> str:
        return ""

    def enter(self) -> None:
        if not self.verdict_hidden:
            self._begin()

    def refresh_body(self) -> None:
        if not self.has_overlay:
            if self.verdict_hidden:
                text = _(
                    "How many swaps of two tiles would sort this board? Decide, then click above."
                )
            else:
                text = _("Every cycle can be written as swaps. Play them on a copy of the board.")
            self.launcher.show(text, can_start=not self.verdict_hidden)
            return
        if self._backwards != self.ui.settings.cycles_backwards:
            self._begin()
        self.launcher.give_way()
        self.stepper.refresh()
        items, index, backwards = self._chips, self.stepper.track.position, self._backwards
        step, goal = self.stepper.track.steps[index], self._goal
        self.swaps.draw(lambda width: chips(items, index - 1, width, max_rows=2))
        self.diagram.draw(lambda width: rings(step.board, goal, width, backwards=backwards))

    def _begin(self) -> None:
        if not self.has_overlay:
            self._board, self._goal = self.ui.session.position
        backwards = self._backwards = self.ui.settings.cycles_backwards
        self._chips = [
            (write_cycles([pair]), series(index))
            for index, cycle in enumerate(cycles(self._board, self._goal, backwards))
            for pair in as_swaps(cycle, backwards)
        ]
        steps = swap_steps(self._board, self._goal, backwards)
        self.stepper.track.begin(steps, self._goal, _("Sorting by swaps, on a copy of the board"))

    def _go(self, index: object) -> None:
        if isinstance(index, int):
            self.stepper.player.playback.seek(index + 1)
