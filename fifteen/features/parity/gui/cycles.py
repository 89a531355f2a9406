"""The cycles as notation, rings and arrows: of the tiles alone, or of the whole board."""

from fifteen.draw.marks import Marks
from fifteen.features.parity.cycle_notation import link_sentence, reading_rule
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.gui.base import DIAGRAM, ParityView
from fifteen.features.parity.gui.last_move import LastMove, action_to_explain
from fifteen.features.parity.gui.tile_picker import TilePicker
from fifteen.features.parity.marks import cycle_marks
from fifteen.features.parity.move_effects import cycle_effect
from fifteen.features.parity.scoreboard import cycle_score, invariant_score
from fifteen.features.parity.worked_tests import invariant_argument
from fifteen.gui.figure_view import FigureView, Layout
from fifteen.gui.layout import pane
from fifteen.gui.widgets import Label, button, setting_switch
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import Cycle, cycles, homing_moves, solvable, whole_cycles


class TileCyclesView(ParityView):
    """The cycles of the tiles alone, once the blank has been slid home."""

    whole = False  # whether the blank counts as a piece

    def build(self) -> None:
        super().build()
        ui = self.ui
        gap = ui.theme.px(6)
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
        self._away = pane(self.body, "card", ui.theme.px(8))
        self.home = button(self._away, ui, _("Slide it home"), self._slide_home)
        self.home.pack(side="right", padx=(gap, 0))
        text = _("The blank is away. These are the cycles that the tiles form once it is home.")
        Label(self._away, ui, text, ground="card", wrap=True).pack(fill="x", expand=True)
        if self.whole:
            self.last.pack(fill="x")

    def score_layout(self, board: Board, goal: Board) -> Layout:
        draw, backwards = (
            invariant_score if self.whole else cycle_score,
            self.ui.settings.cycles_backwards,
        )
        return lambda width, _height: draw(board, goal, width, backwards)

    def argument(self) -> str:
        if self.whole:
            return invariant_argument(solvable(self.ui.session.board, self.ui.session.goal))
        return super().argument()

    def refresh_body(self) -> None:
        board, goal = self.ui.session.board, self.ui.session.goal
        backwards = self.ui.settings.cycles_backwards
        found = (whole_cycles if self.whole else cycles)(board, goal, backwards)
        moving = [tile for cycle in found for tile in cycle]
        self.pick.offer(moving + sorted(set(range(1, len(board.tiles))).difference(moving)))
        self.reading.set(reading_rule(backwards))
        if not self.whole and board.blank != goal.blank:
            self._away.pack(fill="x", pady=(self.ui.theme.px(4), 0))
        else:
            self._away.pack_forget()
        self._draw(found)

    def point(self, tile: int | None) -> None:
        self.pick.on_board(tile)

    def _draw(self, found: list[Cycle]) -> None:
        board, goal = self.ui.session.board, self.ui.session.goal
        tile, around = self.pick.tile, self.pick.around
        whole, backwards = self.whole, self.ui.settings.cycles_backwards
        self.diagram.show(
            lambda width, _height: rings(
                board, goal, width, tile, around, whole=whole, backwards=backwards
            )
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
            history = History(session.board, session.goal)
            self.push_overlay(history, _("The blank slid home, on a copy of the board"))
        session.play(homing_moves(session.board, session.goal))


class BoardCyclesView(TileCyclesView):
    """The cycles of the whole board, with the blank as a piece."""

    whole = True
