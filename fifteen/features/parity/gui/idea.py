"""The idea of the proof in a minute, for somebody who has never met it."""

from collections.abc import Hashable
from tkinter import ttk

from fifteen.features.parity.gui.base import COUNT, Launcher, ParityView
from fifteen.features.parity.idea import GOAL, idea_steps
from fifteen.features.parity.inversion_arcs import tile_line
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.gui.widgets import button, set_text, stack
from fifteen.i18n import _


class IdeaView(ParityView):
    """Five steps on Loyd's board, under a line of its tiles that follows any move."""

    secret = "idea"

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(8)
        body = ttk.Frame(self.body)
        self.launcher = Launcher(body, ui, _("Show me"), self.enter)
        self.diagram = FigureView(body, ui, title=_("Inversions"), secret=COUNT)
        self.stepper = StepPlayer(body, self)
        self._on = button(body, ui, " ", self._go_on, kind="main")
        stack(body, gap, self.diagram, self.stepper, self._on, weights={})
        self._on.grid(sticky="w")
        self._steps = body

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return self.stepper.answers

    def argument(self) -> str:
        return ""

    def enter(self) -> None:
        self.stepper.track.begin(idea_steps(), GOAL, _("Loyd's 14-15 swap"))

    def refresh_body(self) -> None:
        track = self.stepper.track
        if not track.active:
            self.launcher.show(_("Why can some boards never be solved? See it in five steps."))
            return
        self.launcher.give_way()
        self.stepper.refresh()
        self._steps.rowconfigure(1, minsize=self.ui.px(140))  # The button stays under the pointer.
        board, goal = self.ui.session.position
        step = track.steps[track.position]
        moved = step.marks.tiles[0] if step.answer_marks.related and board == step.board else None
        taller = max(-25, min(60, self.spare * 0.3))
        self.diagram.draw(lambda width: tile_line(board, goal, width, moved, taller=taller))
        set_text(self._on, _("Go to the course") if track.at_end else _("Continue"))

    def _go_on(self) -> None:
        if self.stepper.track.at_end:
            self.ui.show_view("course")
        else:
            self.stepper.player.playback.forward()
