"""What the last move did, or what the move that is pointed at would do."""

import re
import tkinter as tk

from fifteen.draw.marks import Step
from fifteen.features.parity.gui.base import LAST_MOVE
from fifteen.gui.context import Context
from fifteen.gui.widgets import Answer, Label, Pane, pack_if, pane
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board


def action_to_explain(ui: Context, pointed: int | None) -> tuple[Board, int, int, bool] | None:
    """The board before it, the two pieces that it swaps, and whether it is still to come."""
    history, board = ui.session.history, ui.session.board
    if pointed is not None and pointed in board.moves().values():
        return board, pointed, BLANK, True
    if history.now.kind not in ("slide", "swap"):
        return None
    a, b, *_rest = *history.now.tiles, BLANK
    return history.entries[history.cursor - 1].board, a, b, False


def _unbroken(text: str) -> str:
    """Keep each sum on one line."""
    return re.sub(" ([+−=→]) ", "\u00a0\\1\u00a0", text)


class LastMove(Pane):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        pane(self, "rule").pack(fill="x", pady=(0, ui.px(8)))
        head = pane(self)
        head.pack(fill="x")
        self.heading = Label(head, ui, kind="strong")
        self.heading.pack(side="left", anchor="n", padx=(0, ui.px(8)))
        self.action = Label(head, ui, wrap=True)
        self.action.pack(fill="x")
        self.answer = Answer(self, ui, LAST_MOVE, wrap=True)

    def show(self, step: Step | None, ahead: bool = False) -> None:
        if step is None:
            self.heading.set(_("Your move."))
            self.action.set(_("Point at a tile next to the blank to see what sliding it would do."))
        else:
            self.heading.set(_("What if?") if ahead else _("Last move:"), "focus" if ahead else "")
            self.action.set(step.text)
        self.answer.set(_unbroken(step.answer) if step else "")
        pack_if(self.answer, step, fill="x", pady=(self.answer.ui.px(2), 0))
