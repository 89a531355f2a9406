"""The room round the board: the goal beside or below it, and the cover of a paused game."""

import tkinter as tk

from fifteen.app.goal_preview import GoalPreview
from fifteen.gui.board_canvas import BoardCanvas
from fifteen.gui.context import Context
from fifteen.gui.scheduler import Signal
from fifteen.gui.widgets import Label, Pane, button, pane
from fifteen.i18n import _
from fifteen.puzzle.goal import goal_name

_GOAL, _CAPTION, _GAP = 104, 20, 12  # the goal's longer side, the height of its name, a margin


class BoardStage(Pane):
    """The board, as large as the goal leaves room for. While the panel is folded, it is centred."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.board, self.preview = BoardCanvas(self, ui), GoalPreview(self, ui)
        self.pause_changed: Signal[[]] = Signal()
        self.alone = False  # whether the board is small in a corner, with no room for the goal
        self._cover: tk.Widget | None = None
        self._arranged: object = None
        self.bind("<Configure>", lambda _event: self.arrange())
        ui.board_changed.watch(self, self._on_board)
        ui.settings_changed.watch(self, lambda _names: self.arrange())
        ui.theme.changed.watch(self, self.arrange)

    @property
    def paused(self) -> bool:
        return self._cover is not None

    def pause(self) -> None:
        """Stop the clock, and hide the tiles, so that nobody plans off the clock."""
        ui = self.ui
        ui.session.pause()
        cover = self._cover = pane(self, "card")
        cover.place(relwidth=1, relheight=1)
        Label(cover, ui, _("Paused"), "big", ground="card").place(relx=0.5, rely=0.45, anchor="s")
        resume = button(cover, ui, _("Play on"), self.resume, icon="play-fill", kind="main")
        resume.place(relx=0.5, rely=0.5, anchor="n")
        self.pause_changed()

    def resume(self) -> None:
        if self._cover:
            self._cover.destroy()
            self._cover = None
            self.board.focus_set()
            self.ui.session.resume()
            self.pause_changed()

    def arrange(self) -> None:
        ui, goal, settings = self.ui, self.ui.session.goal, self.ui.settings
        width, height, px = self.winfo_width(), self.winfo_height(), ui.px
        shown, centred = settings.show_goal and not self.alone, settings.folded
        state = (goal, ui.face, width, height, ui.theme.scale, shown, centred, self.alone)
        if state == self._arranged:
            return
        self._arranged = state
        if self.alone or not (shown or goal_name(goal) != "standard"):
            self.preview.place_forget()
            self.board.place(x=0, y=0, width=width, height=height)
            return
        small = px(_GOAL) / max(goal.size) if shown else 0  # the side of a cell of the goal
        across = round(small * goal.columns)
        beside = (max(across, px(_GOAL)) + px(_GAP)) * (2 if centred else 1)
        below = round(small * goal.rows) + px(_CAPTION + _GAP)

        def cell(less_width: int, less_height: int) -> float:
            wide, high = width - less_width, height - less_height
            return max(1, min(wide / goal.columns, high / goal.rows, wide / 2.4))

        self.preview.show(across)
        if shown and cell(beside, 0) >= cell(0, below):
            wide = round(min(width - beside, cell(beside, 0) * max(goal.columns, 2.7)))
            left = (width - wide - beside * (not centred)) // 2
            self.board.place(x=left, y=0, width=wide, height=height)
            self.preview.place(x=left + wide + px(_GAP), y=height // 2, anchor="w")
        else:
            high = round(cell(0, below) * goal.rows)
            top = (height - high - below) // 2
            self.board.place(x=0, y=top, width=width, height=high)
            self.preview.place(x=width // 2, y=top + high + px(_GAP) // 2, anchor="n")

    def _on_board(self) -> None:
        self.resume()
        self.arrange()
