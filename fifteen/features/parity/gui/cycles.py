"""The cycles as notation, rings and arrows: of the tiles alone, or of the whole board."""

from fifteen.draw.marks import Marks
from fifteen.features.parity.cycle_notation import link_sentence, reading_rule
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import cycle_marks
from fifteen.features.parity.gui.base import DIAGRAM, ParityView
from fifteen.features.parity.gui.last_move import LastMove, action_to_explain
from fifteen.features.parity.gui.tile_picker import TilePicker
from fifteen.features.parity.move_effects import cycle_effect
from fifteen.features.parity.worked_tests import invariant_argument
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, button, pack_if, pane, setting_switch
from fifteen.i18n import _
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import Cycle, cycles, homing_moves, solvable, whole_cycles


class TileCyclesView(ParityView):
    """The cycles of the tiles alone, once the blank has been slid home."""

    test, whole = "cycles", False  # whether the blank counts as a piece

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(6)
        self.pick = TilePicker(self.body, ui, self.refresh_body)
        self.diagram = FigureView(
            self.body, ui, title=_("Cycles"), secret=DIAGRAM, on_point=self.pick.in_diagram
        )
        self.diagram.pack(fill="x")
        self.pick.pack(fill="x", pady=(gap, 0))
        reading = pane(self.body)
        reading.pack(fill="x", pady=gap)
        self.other_way = setting_switch(reading, ui, _("Read the other way"), "cycles_backwards")
        self.other_way.pack(side="right", padx=(gap, 0))
        self.reading = Label(reading, ui, wrap=True)
        self.reading.pack(side="left", fill="x", expand=True)
        self.last = LastMove(self.body, ui)
        self._away = pane(self.body, "card", ui.px(8))
        self.home = button(self._away, ui, _("Slide it home"), self._slide_home)
        self.home.pack(side="right", padx=(gap, 0))
        text = _("The blank is away. These are the cycles that the tiles form once it is home.")
        Label(self._away, ui, text, ground="card", wrap=True).pack(fill="x", expand=True)
        if self.whole:
            self.last.pack(fill="x")

    def argument(self) -> str:
        if self.whole:
            return invariant_argument(solvable(*self.ui.session.position))
        return super().argument()

    def refresh_body(self) -> None:
        board, goal = self.ui.session.position
        backwards = self.ui.settings.cycles_backwards
        found = (whole_cycles if self.whole else cycles)(board, goal, backwards)
        moving = [tile for cycle in found for tile in cycle]
        self.pick.offer(moving + sorted(set(range(1, len(board.tiles))).difference(moving)))
        self.reading.set(reading_rule(backwards))
        away = not self.whole and board.blank != goal.blank
        pack_if(self._away, away, fill="x", pady=(self.ui.px(4), 0))
        self._draw(found)

    def point(self, tile: int | None) -> None:
        self.pick.on_board(tile)

    def _draw(self, found: list[Cycle]) -> None:
        board, goal = self.ui.session.position
        tile, around = self.pick.tile, self.pick.around
        whole, backwards = self.whole, self.ui.settings.cycles_backwards
        self.diagram.draw(
            lambda width: rings(board, goal, width, tile, around, whole=whole, backwards=backwards)
        )
        if tile is None or self.hidden:
            self.pick.caption.set(self._caption())
        else:
            self.pick.caption.set(link_sentence(found, tile, backwards), "ink")
        self.mark(Marks(chessboard=whole), answer=cycle_marks(board, found, tile))
        if whole and (action := action_to_explain(self.ui, tile)):
            before, a, b, ahead = action
            self.last.show(cycle_effect(before, goal, a, b, ahead), ahead)
        elif whole:
            self.last.show(None)

    def _caption(self) -> str:
        if self.whole:
            return _(
                "Here the blank is a piece too, drawn as a square. Each move swaps it with a "
                "tile, and takes it to the other colour of the chessboard."
            )
        return _(
            "The tiles of a cycle have taken each other's homes. Sorting a cycle takes one swap "
            "fewer than it has tiles: add up (length − 1)."
        )

    def _slide_home(self) -> None:
        """On a copy, so that the game stays as it is."""
        session = self.ui.session
        if not self.has_overlay:
            history = History(*session.position)
            self.push_overlay(history, _("The blank slid home, on a copy of the board"))
        session.play(homing_moves(*session.position))


class BoardCyclesView(TileCyclesView):
    """The cycles of the whole board, with the blank as a piece."""

    test, whole = "invariant", True
