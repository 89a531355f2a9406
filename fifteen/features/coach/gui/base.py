"""What the three views of the Solve tab have in common."""

from fifteen.gui.context import Context
from fifteen.gui.view import OTHER_TABS, View
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History

LEAD_IN = 0.8  # seconds to take in the first position before a replay plays


class ReplayView(View):
    """A view of the Solve tab. Its replay is help, and plays on behind other tabs."""

    keeps_overlay_for = (OTHER_TABS,)
    overlay_is_help = closed_in_exercise = True

    def begin_replay(self, title: str, board: Board, goal: Board, moves: str, at: int = 0) -> None:
        """Lay these moves over the game. A move by the player takes over from the step in view."""
        history = History.of_moves(board, goal, moves)
        history.seek(at)
        self.push_overlay(history, title, take_over=True)


def played_run(ui: Context) -> tuple[Board, Board, str]:
    """The game's moves since its start or its last edit: their first board, goal and letters."""
    history = ui.session.game.history
    first = history.cursor
    while history.entries[first].kind == "slide":
        first -= 1
    moves = "".join(entry.move for entry in history.entries[first + 1 : history.cursor + 1])
    return history.entries[first].board, history.entries[first].goal, moves
