"""A game as a file. `puzzle.parse.games` describes its actions, and reads them.

Two keys are there only when they have something to say: ``level``, unless it follows from
``dealt``; and ``times``, the clock at each entry of the history, or null.
"""

import json
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from fifteen.draw.files import save
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.history import Entry
from fifteen.puzzle.parse.games import MAX_BYTES, VERSION, read_history
from fifteen.session.documents import Format, Json
from fifteen.session.game import LEVELS, Game

SUFFIX = ".fifteen"
MAX_TIMED = 10_000  # entries. The times of a longer game would not fit its file.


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
    data: Json = {
        "board": str(first.board),
        "goal": str(first.goal),
        "actions": actions,
        "cursor": game.history.cursor,
        "dealt": game.dealt,
        "helped": game.helped,
        "finished": game.finished,
        "seconds": round(game.seconds, 2),
    }
    if game.level != ("uniform" if game.dealt else ""):
        data["level"] = game.level
    if len(rest) < MAX_TIMED and any(entry.seconds is not None for entry in rest):
        data["times"] = [e.seconds and round(e.seconds, 1) for e in game.history.entries]
    return data


def _action(entry: Entry) -> str:
    if entry.kind == "swap":
        return "swap {} {}".format(*entry.tiles)
    return f"goal {entry.goal}" if entry.kind == "goal" else f"jump {entry.board} = {entry.goal}"


def _decode(data: Json) -> Game:
    history, seconds = read_history(data), float(data["seconds"])
    level, times = data.get("level", ""), data.get("times", [])
    if level not in LEVELS or not all(0 <= (time or 0) < 1e9 for time in (seconds, *times)):
        raise ValueError("level or time")
    if times:
        timed = zip(history.entries, times, strict=True)
        history.entries = [replace(entry, seconds=time) for entry, time in timed]
    dealt, helped, finished = (bool(data[key]) for key in ("dealt", "helped", "finished"))
    return Game(history, dealt, helped, finished, seconds, level)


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
