"""Starts the games that can set records: those of a level, and the puzzle of the day."""

from datetime import date
from random import Random

from fifteen.gui.context import Context
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.levels import daily_board, level_board
from fifteen.session.game import Game


def deal_level(ui: Context, goal: Board, level: str, rng: Random) -> None:
    ui.session.new_game(level_board(goal, level, rng), goal, dealt=True, level=level)


def deal_daily(ui: Context) -> None:
    """Begin today's puzzle, or go back to it if it is under way."""
    session, today = ui.session, date.today()
    board, seen = daily_board(today), ui.settings.daily_seen == str(today)

    def under_way(game: Game) -> bool:
        return (
            game.level == "daily" and game.history.entries[0].board == board and not game.finished
        )

    if under_way(session.game):
        session.leave_overlays()
    elif session.previous and under_way(session.previous):
        session.start(session.previous)
    else:
        session.new_game(board, standard_goal(*board.size), dealt=not seen, level="daily")
    ui.set(daily_seen=str(today))
    if session.game.dealt:
        ui.say(_("This is the puzzle of the day. Everyone gets the same board today."))
    else:
        ui.say(_("This is the puzzle of the day. You have seen it, so it sets no record."))
