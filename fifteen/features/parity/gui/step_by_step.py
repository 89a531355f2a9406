"""The three tests, step by step, on a copy of the board."""

from collections.abc import Hashable
from tkinter import ttk

from fifteen.draw.shapes import Figure
from fifteen.features.parity.diagram_parts import chips, whole_width
from fifteen.features.parity.gui.base import Launcher, ParityView
from fifteen.features.parity.stage_figure import stage_figure
from fifteen.features.parity.worked_tests import Stage, stages
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.gui.widgets import Answer, Label, Switch, pack_if, pane
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import USUAL
from fifteen.session.workers import Task


class InversionTestView(ParityView):
    """A test, one step at a time: this one by inversions."""

    secret, test = "test step", "inversions"

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(8)
        self._board, self._goal = ui.session.board, ui.session.goal  # the one under test
        self._conventions = USUAL
        self._stages: list[Stage] = []
        body = ttk.Frame(self.body)
        self.launcher = Launcher(body, ui, _("Start the test"), self._begin)
        self.parts = FigureView(body, ui, on_click=self._go_to_part)
        self.parts.pack(fill="x")
        self.diagram = FigureView(body, ui, title=_("Step by step"), secret=self.secret)
        self.diagram.whole = self._whole
        self.stepper = StepPlayer(body, self)
        self.stepper.pack(fill="x", pady=gap)
        self.across = Switch(
            self.stepper, _("Take the other route"), False, lambda _on: self._begin()
        )
        self._sheet = sheet = pane(body, "card", gap)
        Label(sheet, ui, _("On paper"), "small", "muted", ground="card").pack(fill="x")
        self.paper = Answer(sheet, ui, self.secret, ground="card", wrap=True)
        self.paper.pack(fill="x")

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return self.stepper.answers

    def turn_page(self, forward: bool) -> bool:
        if begins := forward and not self.has_overlay:
            self._begin()
        return begins

    def scored_board(self) -> Board:
        if self.has_overlay and self._stages[self.stepper.track.position].against:
            return self._stages[-1].step.board  # never the goal, which a step may show
        return self.ui.session.board

    def argument(self) -> str:
        return ""

    def enter(self) -> None:
        self._begin()

    def refresh_body(self) -> None:
        if not self.has_overlay:
            self.launcher.show(
                _(
                    "Three tests, each of which you can do on paper. They always agree. "
                    "The test runs on a copy of the board, so your game stays as it is."
                )
            )
            return
        if self._conventions != self.ui.settings.conventions:
            self._begin()
        self.launcher.give_way()
        self.stepper.refresh()
        stage, goal = self._stages[self.stepper.track.position], self._goal
        method, conventions = self.test, self._conventions
        names = self._part_names()
        items, current = [(name, "accent") for name in names], names.index(stage.part)
        self.parts.draw(lambda width: chips(items, current, width))
        self.diagram.draw(lambda width: stage_figure(stage, goal, method, conventions, width))
        papered = len(stage.paper) > 2 and self.spare < 60  # By now the paper matters more.
        pack_if(self.diagram, not papered, fill="x", after=self.stepper)
        noted = stage.paper and (papered or not self.ui.projector)
        pack_if(self._sheet, noted, side="bottom", fill="x", pady=(self.ui.px(8), 0))
        self.paper.set("\n".join(stage.paper))
        rows, columns = zip(self._board.place_of(BLANK), goal.place_of(BLANK), strict=True)
        pack_if(
            self.across,
            current == 0 and method != "invariant" and len(set(rows)) == len(set(columns)) == 2,
            anchor="w",
            pady=(self.ui.px(6), 0),
        )

    def _begin(self) -> None:
        if not self.has_overlay:
            self._board, self._goal = self.ui.session.position
        self._conventions = self.ui.settings.conventions
        self._stages = stages(
            self._board, self._goal, self.test, self.across.variable.get(), self._conventions
        )
        steps = [stage.step for stage in self._stages]
        self.stepper.track.begin(steps, self._goal, _("A worked test, on a copy of the board"))

    def _whole(self) -> Task[Figure]:
        stage, goal = self._stages[self.stepper.track.position], self._goal
        return Task(stage_figure, stage, goal, self.test, self._conventions, whole_width(goal))

    def _part_names(self) -> list[str]:
        return list(dict.fromkeys(stage.part for stage in self._stages))

    def _go_to_part(self, index: object) -> None:
        names = self._part_names()
        if isinstance(index, int) and index < len(names):
            self.stepper.player.playback.seek(
                [stage.part for stage in self._stages].index(names[index])
            )


class CycleTestView(InversionTestView):
    test, whole = "cycles", False


class InvariantTestView(InversionTestView):
    test = "invariant"
