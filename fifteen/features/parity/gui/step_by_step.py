"""The three tests, step by step, on a copy of the board."""

from tkinter import ttk

from fifteen.draw.shapes import Figure
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import chips
from fifteen.features.parity.gui.base import Launcher, ParityView
from fifteen.features.parity.inversion_arcs import tile_line
from fifteen.features.parity.worked_tests import METHODS, Stage, stages
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.gui.widgets import Answer, Choice, Label, Switch, pack_if, pane
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board


class InversionTestView(ParityView):
    """The three tests, one step at a time. It opens on the test by inversions."""

    secret = "test step"

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(8)
        self._board, self._goal = ui.session.board, ui.session.goal  # the one under test
        self._backwards = False
        self._stages: list[Stage] = []
        top = pane(self.body)
        top.pack(fill="x", pady=(0, gap))
        titles = {name: _(title) for name, title in METHODS.items()}
        self.method = Choice(top, titles, self.test, lambda _name: self._begin())
        self.method.pack(side="left")
        body = ttk.Frame(self.body)
        self.launcher = Launcher(body, ui, _("Start the test"), self._begin)
        self.parts = FigureView(body, ui, on_click=self._go_to_part)
        self.parts.pack(fill="x")
        self.diagram = FigureView(body, ui, title=_("Step by step"), secret=self.secret)
        self.stepper = StepPlayer(body, self)
        self.stepper.pack(fill="x", pady=gap)
        self.across = Switch(
            self.stepper, _("Take the other route"), False, lambda _on: self._begin()
        )
        sheet = pane(body, "card", gap)
        sheet.pack(side="bottom", fill="x", pady=(gap, 0))
        Label(sheet, ui, _("On paper"), "small", "muted", ground="card").pack(fill="x")
        self.paper = Answer(sheet, ui, self.secret, ground="card", wrap=True)
        self.paper.pack(fill="x")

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
        if self._backwards != self.ui.settings.cycles_backwards:
            self._begin()
        self.launcher.give_way()
        self.stepper.refresh()
        stage, goal = self._stages[self.stepper.track.position], self._goal
        method, backwards = self.test, self._backwards
        names = self._part_names()
        items, current = [(name, "accent") for name in names], names.index(stage.part)
        self.parts.draw(lambda width: chips(items, current, width))
        self.diagram.draw(lambda width: stage_figure(stage, goal, method, backwards, width))
        if len(stage.paper) > 2 and self.spare < 60:  # By now the paper matters more.
            self.diagram.pack_forget()
        else:
            self.diagram.pack(side="bottom", fill="x")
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
        self.test, self._backwards = self.method.value, self.ui.settings.cycles_backwards
        self._stages = stages(
            self._board, self._goal, self.test, self.across.variable.get(), self._backwards
        )
        steps = [stage.step for stage in self._stages]
        self.stepper.track.begin(steps, self._goal, _("A worked test, on a copy of the board"))

    def _part_names(self) -> list[str]:
        return list(dict.fromkeys(stage.part for stage in self._stages))

    def _go_to_part(self, index: object) -> None:
        names = self._part_names()
        if isinstance(index, int) and index < len(names):
            self.stepper.player.playback.seek(
                [stage.part for stage in self._stages].index(names[index])
            )


def stage_figure(stage: Stage, goal: Board, method: str, backwards: bool, width: float) -> Figure:
    board, done = stage.step.board, stage.done
    focus = done[-1] if done else None
    if method == "inversions":
        counted = None if done is None else len(done)
        return tile_line(board, stage.against or goal, width, focus, focus, counted)
    if method == "cycles" and board.blank != goal.blank:  # Its cycles are yet to be made.
        return Figure(width, 0, [])
    around = done[max(0, len(done) - 1) // 8 * 8] if done else None
    return rings(board, goal, width, focus, around, whole=True, backwards=backwards, known=done)


class CycleTestView(InversionTestView):
    """The same, opening on the test by cycles."""

    test = "cycles"
