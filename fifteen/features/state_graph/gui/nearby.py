"""The Nearby view: the positions within a few moves, in rings, with their distances."""

from dataclasses import dataclass
from functools import partial

from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.gui.base import RingStepper, SceneView
from fifteen.features.state_graph.gui.prover import Prover
from fifteen.features.state_graph.scene import (
    MAX_SHOWN,
    Question,
    Scene,
    with_distances,
)
from fifteen.gui.layout import show_if
from fifteen.gui.widgets import button
from fifteen.i18n import _
from fifteen.puzzle.board import Board


@dataclass
class NearbyOptions:
    """What the user has chosen here."""

    rings: int = 3
    expanded: frozenset[Board] = frozenset()  # positions that were opened by hand


class NearbyView(SceneView):
    """The rings round the board in view. The quiz hides only their numbers."""

    def build(self) -> None:
        super().build()
        ui, self.graph.secret = self.ui, None
        self.options, self._game = ui.shared(NearbyOptions), ui.session.game
        self._prover = Prover(self, ui, self.changed)
        self._stepper = RingStepper(self, partial(setattr, self.options, "rings"))
        tip = _("Hide what was added by hand")
        self._fold = button(self.controls, ui, _("Fold up"), self._fold_up, kind="quiet", tip=tip)
        self._fold.grid(row=0, column=1)

    @property
    def scene(self) -> Scene | None:
        scene = super().scene
        return scene and with_distances(scene, self._prover.proved)

    def question(self) -> Question:
        session, options = self.ui.session, self.options
        if self._game is not session.game:
            self._game, options.expanded = session.game, frozenset()
        return Question("nearby", session.board, session.goal, options.rings, options.expanded)

    def ask(self, question: Question | None) -> None:
        self._prover.stop()
        super().ask(question)

    def receive(self, answer: Scene | Census) -> None:
        super().receive(answer)
        if isinstance(answer, Scene):
            self._prover.work_on(answer)

    def present(self) -> tuple[str, str]:
        self._stepper.refresh(self.options.rings)
        show_if(self._fold, self.options.expanded)
        return super().present()

    def leave(self) -> None:
        super().leave()
        self._prover.stop()

    def expand(self, board: Board) -> None:
        scene = self.graph.scene
        if scene and (spot := scene.spot(board)) and spot.more and len(scene.spots) < MAX_SHOWN:
            self.options.expanded |= {board}
            self.changed()

    def _fold_up(self) -> None:
        self.options.expanded = frozenset()
        self.changed()
