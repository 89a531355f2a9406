"""A game as a file. `puzzle.parse.games` describes its actions, and reads them."""

import json
from itertools import groupby
from pathlib import Path

from fifteen.draw.files import save
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.history import Entry
from fifteen.puzzle.parse.games import MAX_BYTES, VERSION, read_history
from fifteen.session.documents import Format, Json
from fifteen.session.game import Game

SUFFIX = ".fifteen"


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
    history, seconds = read_history(data), float(data["seconds"])
    if not 0 <= seconds < 1e9:
        raise ValueError("seconds")
    return Game(history, bool(data["dealt"]), bool(data["helped"]), bool(data["finished"]), seconds)


GAME = Format("game", VERSION, _encode, _decode)
PREVIOUS_GAME = Format("previous-game", VERSION, _encode, _decode)


def save_game(game: Game, path: Path) -> None:
    if len(raw := GAME.dumps(game)) > MAX_BYTES:
        message = _(
            "This game is too long for a file: the limit is 200 kB. Copy the board instead."
        )
        raise InputError(message)
    save(path, raw)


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
    return _reopened(raw, path.name)


def game_in(record: Json) -> Game:
    """The game in a record that the reader has found in a text."""
    raw = json.dumps(record | {"format": "fifteen-game"}).encode()
    return _reopened(raw, _("game") + SUFFIX)


def _reopened(raw: bytes, name: str) -> Game:
    game = GAME.loads(raw, name)
    game.dealt = False  # A file can be opened again and again, so it sets no record.
    return game
