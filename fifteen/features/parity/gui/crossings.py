"""The crossing diagram."""

import tkinter as tk

from fifteen.features.parity.crossings import (
    crossing_caption,
    crossing_rule,
    crossings,
    strings_in_view,
)
from fifteen.features.parity.gui.base import DIAGRAM
from fifteen.features.parity.gui.tile_picker import LineView
from fifteen.features.parity.marks import inversion_marks
from fifteen.gui.context import Context
from fifteen.i18n import _


class CrossingView(LineView):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui, _("Crossings"))
        self.pick.pack(fill="x", pady=(ui.theme.px(6), 0))
        # The width decides how many strings the caption speaks of.
        self.diagram.bind("<Configure>", lambda _event: self._caption(), "+")

    def draw(self) -> None:
        super().draw()
        board, goal = self.ui.session.board, self.ui.session.goal
        tile, around = self.pick.tile, self.pick.around
        tall = min(330 + self.spare, 520)
        self.diagram.show(lambda width, _height: crossings(board, goal, width, tile, around, tall))
        self._caption()
        lit = inversion_marks(board, goal, tile) if tile else None
        self.ui.mark("panel", None if self.ui.quiz.hides(DIAGRAM) else lit)

    def _caption(self) -> None:
        board, goal, tile = self.ui.session.board, self.ui.session.goal, self.pick.tile
        if self.ui.quiz.hides(DIAGRAM):
            self.pick.caption.set(crossing_rule())
            return
        tile = tile if tile in board.tiles else None
        width = self.diagram.winfo_width() / self.ui.theme.scale
        shown = strings_in_view(board, width, self.pick.around)
        self.pick.caption.set(crossing_caption(board, goal, shown, tile), "ink" if tile else "")
