"""The goal, or the whole picture, shown small beside the board."""

import tkinter as tk

from PIL import ImageTk

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.shapes import Figure
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, Pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board


def small_board(
    board: Board, width: float, height: float, labels: dict[int, str] | None = None
) -> Figure:
    """The board as large as fits, in the middle of this width."""
    side = min(width / (board.columns + 0.2), height / (board.rows + 0.2), 56)
    across, down = board_size(board, side)
    return Figure(width, down, board_shapes(board, (width - across) / 2, 0, side, labels=labels))


class GoalPreview(Pane):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        Label(self, ui, _("Goal"), "small", "muted").pack()
        self.goal, self.picture = FigureView(self, ui), Label(self, ui)
        self._photo: ImageTk.PhotoImage | None = None
        self._shown: object = None
        ui.board_changed.watch(self, self.refresh)
        self.bind("<Configure>", lambda _event: self.refresh())

    def refresh(self) -> None:
        goal, face, width = self.ui.session.goal, self.ui.face, self.winfo_width()
        if not self.ui.settings.show_goal or width < 8 or self._shown == (goal, face, width):
            return
        self._shown = (goal, face, width)
        if face.picture:
            image = face.picture.copy()
            image.thumbnail((width - 4, 2 * width))
            self._photo = ImageTk.PhotoImage(image, master=self)
            self.picture.configure(image=self._photo)
            self.goal.pack_forget()
            self.picture.pack()
        else:
            labels = {tile: face.label(tile, goal) for tile in goal.tiles if tile}
            self.picture.pack_forget()
            self.goal.pack(fill="x")
            self.goal.draw(lambda width: small_board(goal, width, 2 * width, labels))
