"""What the three views of the Solve tab have in common."""

import tkinter as tk

from fifteen.gui.context import Context
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay

LEAD_IN = 0.8  # seconds to take in the first position before a replay plays


def begin_replay(
    ui: Context, owner: str, title: str, board: Board, goal: Board, moves: str, at: int = 0
) -> None:
    """Lay these moves over the game. A move by the player takes over from the step in view."""
    history = History.of_moves(board, goal, moves)
    history.seek(at)
    ui.session.borrow(Overlay(history, owner, title, take_over=True))
    ui.session.note_help()


def is_secret(ui: Context) -> bool:
    """Whether a lesson is asking a question that an analysis would give away."""
    return ui.session.overlay is not None and ui.session.overlay.secret


def show_if(widget: tk.Widget, shown: object) -> None:
    """Show or hide a widget that has been given its place in a grid."""
    if bool(widget.winfo_manager()) != bool(shown):
        (widget.grid if shown else widget.grid_remove)()


def stack(frame: tk.Misc, gap: int, *widgets: tk.Widget, weights: dict[tk.Widget, int]) -> None:
    """Put widgets one below the other. Those with a weight share the height that is left."""
    frame.columnconfigure(0, weight=1)
    for place, widget in enumerate(widgets):
        widget.grid(row=place, column=0, sticky="nsew", pady=(gap if place else 0, 0))
        frame.rowconfigure(place, weight=weights.get(widget, 0))


def set_text(widget: tk.Widget, text: str) -> None:
    if widget.cget("text") != text:
        widget["text"] = text


def played_run(ui: Context) -> tuple[Board, Board, str]:
    """The game's moves since its start or its last edit: their first board, goal and letters."""
    history = ui.session.game.history
    first = history.cursor
    while history.entries[first].kind == "slide":
        first -= 1
    moves = "".join(entry.move for entry in history.entries[first + 1 : history.cursor + 1])
    return history.entries[first].board, history.entries[first].goal, moves
