"""The Nearby view: the positions within a few moves, in rings, with their distances."""

from dataclasses import dataclass
from functools import partial

from fifteen.features.state_graph.gui.base import RingStepper, SceneView
from fifteen.features.state_graph.scene import (
    MAX_SHOWN,
    MAX_SOLVED_CELLS,
    Question,
    Scene,
    with_distances,
)
from fifteen.gui.scheduler import Timer
from fifteen.gui.solver import solver_of
from fifteen.gui.widgets import button, show_if
from fifteen.i18n import _
from fifteen.puzzle.board import Board

_MAX_PROVED = 400  # positions of one scene, nearest first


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
        self._solver, news = solver_of(ui), Timer(self, self._on_news)
        self._unproved: list[Board] = []  # positions for which the scene has only a bound
        self._solver.changed.watch(self, lambda: news.start(150) if self._unproved else None)
        self._stepper = RingStepper(self, partial(setattr, self.options, "rings"))
        tip = _("Hide what was added by hand")
        self._fold = button(self.controls, ui, _("Fold up"), self._fold_up, kind="quiet", tip=tip)
        self._fold.grid(row=0, column=1)

    @property
    def scene(self) -> Scene | None:
        """The scene, with the solver's proved distances in place of its bounds."""
        if (scene := super().scene) is None:
            return None
        store = self._solver.store(scene.question.goal)
        found = {board: store.exact(board) for board in _unproved(scene)}
        return with_distances(
            scene, {board: far for board, far in found.items() if far is not None}
        )

    def question(self) -> Question:
        session, options = self.ui.session, self.options
        if self._game is not session.game:
            self._game, options.expanded = session.game, frozenset()
        return Question("nearby", session.board, session.goal, options.rings, options.expanded)

    def present(self) -> tuple[str, str]:
        scene = self.scene
        self._unproved = _unproved(scene) if scene and scene.question == self.asked else []
        self._solver.wish(self._unproved)
        self._stepper.refresh(self.options.rings)
        show_if(self._fold, self.options.expanded)
        return super().present()

    def leave(self) -> None:
        super().leave()
        self._unproved = []
        self._solver.wish([])

    def expand(self, board: Board) -> None:
        scene = self.graph.scene
        if scene and (spot := scene.spot(board)) and spot.more and len(scene.spots) < MAX_SHOWN:
            self.options.expanded |= {board}
            self.changed()

    def _on_news(self) -> None:
        store = self._solver.store(self.ui.session.goal)
        if any(store.exact(board) is not None for board in self._unproved):
            self.changed()

    def _fold_up(self) -> None:
        self.options.expanded = frozenset()
        self.changed()


def _unproved(scene: Scene) -> list[Board]:
    """The positions of a scene whose distances the solver could prove."""
    provable = len(scene.question.goal.tiles) <= MAX_SOLVED_CELLS
    return [spot.board for spot in scene.spots[:_MAX_PROVED] if provable and not spot.exact]
