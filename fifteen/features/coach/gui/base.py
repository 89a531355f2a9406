"""What the three views of the Solve tab have in common."""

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
    ui.session.push_overlay(Overlay(history, owner, title, take_over=True))
    ui.session.note_help()


def is_secret(ui: Context) -> bool:
    """Whether a lesson is asking a question that an analysis would give away."""
    return ui.session.overlay is not None and ui.session.overlay.secret


def played_run(ui: Context) -> tuple[Board, Board, str]:
    """The game's moves since its start or its last edit: their first board, goal and letters."""
    history = ui.session.game.history
    first = history.cursor
    while history.entries[first].kind == "slide":
        first -= 1
    moves = "".join(entry.move for entry in history.entries[first + 1 : history.cursor + 1])
    return history.entries[first].board, history.entries[first].goal, moves
