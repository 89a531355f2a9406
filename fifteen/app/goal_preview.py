"""The goal, or the whole picture, shown small beside the board."""

import tkinter as tk

from PIL import ImageTk

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.shapes import Figure
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, Pane, pack_if
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, goal_name


def goal_title(goal: Board) -> str:
    name = goal_name(goal)
    return _(GOALS[name]) if name else _("Your own")


def small_board(
    board: Board, width: float, height: float, labels: dict[int, str] | None = None
) -> Figure:
    """The board as large as fits, in the middle of this width."""
    side = min(width / (board.columns + 0.2), height / (board.rows + 0.2), 56)
    across, down = board_size(board, side)
    return Figure(width, down, board_shapes(board, (width - across) / 2, 0, side, labels=labels))


class GoalPreview(Pane):
    """A caption, which names any goal but the standard one, and the goal if that is shown."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.caption = Label(self, ui, kind="small", colour="muted")
        self.caption.pack()
        self.caption.explain_terms()
        self.goal, self.picture = FigureView(self, ui), Label(self, ui)
        self._photo: ImageTk.PhotoImage | None = None

    def show(self, width: int) -> None:
        """Show the goal so many pixels wide; with 0, only its name."""
        goal, face = self.ui.session.goal, self.ui.face
        named = _("Goal: {name}").format(name=goal_title(goal))
        self.caption.set(_("Goal") if goal_name(goal) == "standard" else named)
        pack_if(self.picture, width and face.picture)
        pack_if(self.goal, width and not face.picture)
        if width and face.picture:
            image = face.picture.resize((width, width * goal.rows // goal.columns))
            self._photo = ImageTk.PhotoImage(image, master=self)
            self.picture.configure(image=self._photo)
        elif width:
            labels = {tile: face.label(tile, goal) for tile in goal.tiles if tile}
            self.goal.configure(width=width)
            self.goal.draw(lambda width: small_board(goal, width, 9 * width, labels))
