"""The history in a saved game: its first position, and everything that was done to it.

The actions are strings. ``slide ULl`` holds moves, in lower case where one was made by the
same gesture as the one before. The others are ``swap 14 15``, ``goal BOARD`` and
``jump BOARD = GOAL``.
"""

from typing import Any

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History

VERSION = 1
MAX_BYTES = 200_000  # about as many moves


def is_game(record: dict[str, Any]) -> bool:
    return record.get("format") in ("fifteen-game", "fifteen-previous-game")


def read_history(record: dict[str, Any]) -> History:
    """The history, with its cursor where the game was saved. Raises InputError."""
    try:
        if record["version"] > VERSION:
            message = _("This game was saved by a newer version of Fifteen. Update Fifteen.")
        else:
            return _history(record)
    except (ValueError, LookupError, TypeError, AttributeError):
        message = _("This saved game is damaged. Choose another copy.")
    raise InputError(message)


def _history(record: dict[str, Any]) -> History:
    history = History(Board.parse(record["board"]), Board.parse(record["goal"]))
    for action in record["actions"]:
        match action.split(" ", 1):
            case ["slide", moves]:
                for move in moves:
                    history.slide(move.upper(), joined=move.islower())
            case ["swap", tiles]:
                history.swap(*map(int, tiles.split()))
            case ["goal", goal]:
                history.set_goal(Board.parse(goal))
            case ["jump", boards]:
                history.jump(*map(Board.parse, boards.split("=")))
            case _:
                raise ValueError(action)
    if record["cursor"] not in range(len(history.entries)):
        raise ValueError("cursor")
    history.seek(int(record["cursor"]))
    return history
