"""What the views of the reading order share: a diagram, and a tile to pick in it."""

import tkinter as tk

from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.parity.focus import Focus
from fifteen.gui.parity.view import DIAGRAM, View
from fifteen.puzzle.permutation import reading_order


class LineView(View):
    def __init__(self, parent: tk.Misc, ui: Context, title: str) -> None:
        super().__init__(parent, ui)
        self.pick = Focus(self, ui, self.draw)
        self.diagram = FigureView(
            self, ui, title=title, secret=DIAGRAM, on_point=self.pick.in_diagram
        )
        self.diagram.pack(fill="x")

    def refresh(self) -> None:
        if self.ui.session.now.tiles and self.pick.tile is None:
            self.pick.around = self.ui.session.now.tiles[0]
        self.draw()

    def point(self, tile: int | None) -> None:
        self.pick.on_board(tile)

    def draw(self) -> None:
        """Follow the board and the picked tile. A view adds its own drawing."""
        self.pick.offer(reading_order(self.ui.session.board))
