"""The Two worlds view: the solvable half of the graph, beside the other."""

from dataclasses import dataclass
from functools import partial

from fifteen.features.state_graph.count import Pair
from fifteen.features.state_graph.gui.base import RingStepper, SceneView, recent_entries
from fifteen.features.state_graph.scene import Question, worlds_question
from fifteen.gui.widgets import show_if
from fifteen.puzzle.board import BLANK
from fifteen.session.game import Session


@dataclass
class _Options:
    rings: int = 2


class TwoWorldsView(SceneView):
    """Both halves whole on a small board; on a larger one, the rings round it and its twin."""

    def build(self) -> None:
        super().build()
        self._chosen = self.ui.shared(_Options)
        self._stepper = RingStepper(self, partial(setattr, self._chosen, "rings"))

    def question(self) -> Question:
        session = self.ui.session
        return worlds_question(session.board, session.goal, self._chosen.rings, _last_swap(session))

    def present(self) -> tuple[str, str]:
        self._stepper.refresh(self._chosen.rings)
        show_if(self._stepper, self.asked and self.asked.kind == "twins")
        return super().present()


def _last_swap(session: Session) -> Pair | None:
    """The two tiles that were last swapped by hand."""
    for entry in reversed(recent_entries(session)):
        if entry.kind == "swap" and BLANK not in entry.tiles:
            return entry.tiles[0], entry.tiles[1]
    return None
