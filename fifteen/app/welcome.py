"""The first screen: the board's numbers and pictures, and a card with three ways on."""

from functools import partial

from fifteen.draw.shapes import Figure, enlarged, moved, stack
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.gui.base import COUNT, ParityView
from fifteen.features.parity.inversion_arcs import tile_line
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, button, icon_button, pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import Conventions


class WelcomeView(ParityView):
    """It has no controls but those of its card. Any tab leaves it, and Help brings it back."""

    bare = True

    def build(self) -> None:
        super().build()
        ui, gap, self.fills_tab = self.ui, self.ui.px(12), True
        card = pane(self, "accent_soft", gap)
        card.pack(fill="x", pady=(0, gap), before=self.head)
        card.lower()  # for the Tab key
        top = pane(card, "accent_soft")
        top.pack(fill="x")
        close = partial(ui.show_view, "inversions")
        icon_button(top, ui, "x-lg", _("Close"), close, "plain").pack(side="right")
        Label(top, ui, _("Slide the tiles into order"), "title", ground="accent_soft").pack(
            side="left"
        )
        text = _(
            "Click a tile beside the empty cell. Half of all boards can never be solved, "
            "and the numbers below tell which."
        )
        Label(card, ui, text, ground="accent_soft", wrap=True).pack(fill="x", pady=(0, gap // 2))
        ways = pane(card, "accent_soft")
        ways.pack(anchor="w")
        for title, icon, action in [
            (_("Just play"), "hand-index", self._play),
            (_("Why can some boards never be solved?"), "question-circle", self._explain),
            (_("Watch the computer solve it"), "play-circle", self._watch),
        ]:
            button(ways, ui, title, action, icon=icon, kind="main").pack(fill="x", pady=2)
        self.scroll.pack_forget()
        self.diagram = FigureView(self, ui, title=_("Inversions"), fill=True, secret=COUNT)
        self.diagram.pack(fill="both", expand=True)
        ui.projector_changed.watch(self, self._make_way)
        ui.settings_changed.watch(self, lambda names: self._make_way() if "quiz" in names else None)

    def argument(self) -> str:
        return ""

    def refresh_body(self) -> None:
        conventions = self.ui.settings.conventions
        self.diagram.show(partial(_pictures, *self.ui.session.position, conventions))

    def _make_way(self) -> None:
        """Somebody who begins a lecture has found their own way on."""
        if self.showing:
            self.ui.show_view("inversions")

    def _play(self) -> None:
        self.ui.set(folded=True, tab="parity")

    def _explain(self) -> None:
        self.ui.show_view("idea")

    def _watch(self) -> None:
        self.ui.show_view("solution", start=True)


def _pictures(
    board: Board, goal: Board, conventions: Conventions, width: float, height: float
) -> Figure:
    """The arcs of the inversions above the rings of the cycles, shrunk to fit."""
    line = tile_line(board, goal, width, taller=-min(width * 0.125, 110) + 46)
    both = stack([line, rings(board, goal, width, whole=True, conventions=conventions, bare=True)])
    k = max(0.1, min(1, height / both.height))
    shapes = moved(enlarged(both, k).shapes, width * (1 - k) / 2, 0)
    return Figure(width, both.height * k, list(shapes))
