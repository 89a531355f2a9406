"""Showing the graph's positions on the main board. The game waits underneath, untouched."""

from itertools import pairwise

from fifteen.graph.count import Pair
from fifteen.graph.scene import Scene, move_between
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.history import Entry, History
from fifteen.session.game import Overlay, Session

OWNER = "graph"
_TRAIL = 60  # positions of the past that are drawn


def go_to(session: Session, scene: Scene, board: Board) -> None:
    """Walk to a position along the drawn moves, or jump there if none lead to it."""
    if board == session.board or scene.question.goal != session.goal:
        return
    ours = session.borrowed_by(OWNER)
    history = session.history if ours else History(session.board, session.goal)
    route = scene.route(session.board, board)
    for count, (before, after) in enumerate(pairwise(route)):
        history.slide(move_between(before, after), joined=count > 0)
    if not route:
        history.jump(board, session.goal)
    if ours:
        session.changed()
    else:
        session.borrow(Overlay(history, OWNER, _("A position from the graph")))


def lend(session: Session, board: Board, goal: Board) -> None:
    """Put down a board that has nothing to do with the game."""
    title = _("A {rows}x{columns} board to explore").format(rows=board.rows, columns=board.columns)
    session.borrow(Overlay(History(board, goal), OWNER, title))


def trail(session: Session) -> tuple[Board, ...]:
    """The last positions up to the one in view, back to a change of goal or a jump."""
    return tuple(entry.board for entry in _past(session))


def last_swap(session: Session) -> Pair | None:
    """The two tiles that were last swapped by hand."""
    for entry in reversed(_past(session)):
        if entry.kind == "swap" and BLANK not in entry.tiles:
            return entry.tiles[0], entry.tiles[1]
    return None


def _past(session: Session) -> list[Entry]:
    past: list[Entry] = []  # latest first
    for history in [*(overlay.history for overlay in session.overlays[::-1]), session.game.history]:
        if past and past[-1].board != history.now.board:
            break
        for entry in history.entries[max(0, history.cursor - _TRAIL) : history.cursor + 1][::-1]:
            if past and past[-1].kind == "start":
                past.pop()
            past.append(entry)
            if entry.kind in ("goal", "jump") or len(past) > _TRAIL:
                return past[::-1]
    return past[::-1]
