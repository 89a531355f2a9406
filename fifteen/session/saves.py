"""A game as a file: its first position, and everything that was done to it.

The actions are strings. ``slide ULl`` holds moves, in lower case where one was made by the
same gesture as the one before. The others are ``swap 14 15``, ``goal BOARD`` and
``jump BOARD = GOAL``.
"""

from itertools import groupby
from pathlib import Path

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import Entry, History
from fifteen.session.documents import Format, Json
from fifteen.session.game import Game
from fifteen.storage import write_atomic

SUFFIX = ".fifteen"
MAX_BYTES = 200_000  # about as many moves


def _encode(game: Game) -> Json:
    first, *rest = game.history.entries
    actions = []
    for kind, entries in groupby(rest, lambda entry: entry.kind):
        if kind == "slide":
            actions.append(
                "slide " + "".join(e.move.lower() if e.joined else e.move for e in entries)
            )
        else:
            actions += map(_action, entries)
    return {
        "board": str(first.board),
        "goal": str(first.goal),
        "actions": actions,
        "cursor": game.history.cursor,
        "dealt": game.dealt,
        "helped": game.helped,
        "finished": game.finished,
        "seconds": round(game.seconds, 2),
    }


def _action(entry: Entry) -> str:
    if entry.kind == "swap":
        return "swap {} {}".format(*entry.tiles)
    return f"goal {entry.goal}" if entry.kind == "goal" else f"jump {entry.board} = {entry.goal}"


def _decode(data: Json) -> Game:
    history = History(Board.parse(data["board"]), Board.parse(data["goal"]))
    for action in data["actions"]:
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
    seconds = float(data["seconds"])
    if data["cursor"] not in range(len(history.entries)) or not 0 <= seconds < 1e9:
        raise ValueError("cursor or seconds")
    history.seek(int(data["cursor"]))
    return Game(history, bool(data["dealt"]), bool(data["helped"]), bool(data["finished"]), seconds)


GAME = Format("game", 1, _encode, _decode)
PREVIOUS_GAME = Format("previous-game", 1, _encode, _decode)


def save_game(game: Game, path: Path) -> None:
    if len(raw := GAME.dumps(game)) > MAX_BYTES:
        message = _(
            "This game is too long for a file: the limit is 200 kB. Copy the board instead."
        )
        raise InputError(message)
    try:
        write_atomic(path, raw)
    except OSError as error:
        message = _("“{file}” cannot be saved ({reason}). Choose another folder.")
        raise InputError(message.format(file=path.name, reason=error.strerror)) from None


def open_game(path: Path) -> Game | None:
    """The game in this file, or None if it is some other kind of file."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = _("“{file}” cannot be read ({reason}). Choose another file.")
        raise InputError(message.format(file=path.name, reason=error.strerror)) from None
    if path.suffix != SUFFIX and b'"fifteen-game"' not in raw[:200]:
        return None
    if len(raw) > MAX_BYTES:
        message = _("“{file}” is too large for a saved game. The limit is 200 kB.")
        raise InputError(message.format(file=path.name))
    game = GAME.loads(raw, path.name)
    game.dealt = False  # A file can be opened again and again, so it sets no record.
    return game
