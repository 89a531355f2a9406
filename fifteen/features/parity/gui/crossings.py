"""The crossing diagram."""

from fifteen.draw.marks import NO_MARKS
from fifteen.features.parity.crossings import (
    crossing_caption,
    crossing_rule,
    crossings,
    strings_in_view,
)
from fifteen.features.parity.diagram_parts import inversion_marks
from fifteen.features.parity.gui.tile_picker import ReadingOrderView
from fifteen.i18n import N_


class CrossingsView(ReadingOrderView):
    """Strings from the board's order to the goal's, which cross at each inversion."""

    diagram_title = N_("Crossings")

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.pick.pack(fill="x", pady=(ui.px(6), 0))
        # The width decides how many strings the caption speaks of.
        self.diagram.bind("<Configure>", lambda _event: self._caption(), "+")

    def draw(self) -> None:
        super().draw()
        board, goal = self.ui.session.position
        tile, around = self.pick.tile, self.pick.around
        tall = min(330 + self.spare, 520)
        self.diagram.draw(lambda width: crossings(board, goal, width, tile, around, tall))
        self._caption()
        self.mark(answer=inversion_marks(board, goal, tile) if tile else NO_MARKS)

    def _caption(self) -> None:
        board, goal, tile = self.ui.session.board, self.ui.session.goal, self.pick.tile
        if self.hidden:
            self.pick.caption.set(crossing_rule())
            return
        tile = tile if tile in board.tiles else None
        width = self.diagram.winfo_width() / self.ui.theme.scale
        shown = strings_in_view(board, width, self.pick.around)
        self.pick.caption.set(crossing_caption(board, goal, shown, tile), "ink" if tile else "")
