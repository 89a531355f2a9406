"""Keeps the game and the settings on disk. A worker waits for the disk, so the window need not.

The worker is a process and not a thread. The garbage collector runs on whichever thread allocates,
and Tk frees its pictures and fonts only on its own, so the window's process has no other thread.

Several windows may share the files, so each writes only what was changed in it.
"""

import json
import time
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from fifteen.errors import InputError
from fifteen.session.documents import Format, Json, NewerVersionError, Store, locked
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME, PREVIOUS_GAME
from fifteen.session.settings import SETTINGS, Settings
from fifteen.session.workers import Task, Worker
from fifteen.storage import write_atomic

T = TypeVar("T")

_PATIENCE = 5  # seconds that closing waits for the worker to finish what it is writing
_RETRY = 5  # seconds until a file that could not be written is tried again


class _State(NamedTuple):
    """What is compared to see whether a game has changed. Its length costs nothing."""

    play: object = None
    helped: bool | None = None
    seconds: float = 0


class Autosave:
    """The writer of the game and the settings. `save` writes only what has changed."""

    def __init__(self, store: Store, session: Session, settings: Settings) -> None:
        self._store, self._session, self._settings = store, session, settings
        self._worker = Worker()
        # By format: the state that is on disk, the one being written, and when to try again.
        self._saved: dict[str, Any] = {SETTINGS.name: asdict(settings)}
        self._sent: dict[str, Any] = {}
        self._retry_at: dict[str, float] = {}
        stored = None
        with suppress(OSError):
            stored = path.read_bytes() if (path := store.path_to_write(GAME)) else None
        self._own = [stored]  # what the game's file may hold if no other window has written it
        state = _state(session.game)
        if stored is None:
            state = _State(state.play)  # It is written, but never over another window's game.
        elif _play_in(stored) != _play_in(GAME.dumps(session.game)):
            state = _State()  # The window has opened on a new game.
        self._saved[GAME.name] = state

    def save(self) -> None:
        """Hand what has changed to the worker, unless that is still busy with the last lot."""
        self._collect()
        if not self._worker.busy and (writes := self._changes(closing=False)):
            self._worker.submit(Task(_write_all, self._store.folder, writes))

    def close(self) -> None:
        """Save everything, and return once that is done."""
        self._collect(_PATIENCE)
        self._worker.kill()
        self._retry_at.clear()
        if writes := self._changes(closing=True):
            self._note(_write_all(self._store.folder, writes))

    def _collect(self, wait: float = 0) -> None:
        """What a worker that has died was given stays due."""
        if (message := self._worker.receive(wait)) and message.kind == "done":
            self._note(message.value)

    def _note(self, errors: dict[str, OSError]) -> None:
        for name, state in self._sent.items():
            if name in errors:
                self._retry_at[name] = time.monotonic() + _RETRY
                self._store.cannot_write(errors[name])
            else:
                self._saved[name] = state
        if GAME.name in self._sent:
            self._own = self._own[:-1] if GAME.name in errors else self._own[-1:]

    def _changes(self, closing: bool) -> dict[str, Task[None]]:
        """The writes that are due, by format, in their order."""
        game, previous, writes = self._session.game, self._session.previous, {}
        self._sent = {}
        if previous and (path := self._due(PREVIOUS_GAME, _state(previous))):
            writes[PREVIOUS_GAME.name] = Task(write_atomic, path, PREVIOUS_GAME.dumps(previous))
        state, saved = _state(game), self._saved[GAME.name]
        changed = state._replace(seconds=saved.seconds) != saved
        if (changed or closing) and (path := self._due(GAME, state)):
            data = GAME.dumps(game)
            writes[GAME.name] = Task(_write_game, path, data, self._own, state.play != saved.play)
            self._own = [*self._own, data]
        chosen = asdict(self._settings)
        if path := self._due(SETTINGS, chosen):
            changes = dict(chosen.items() - self._saved[SETTINGS.name].items())
            writes[SETTINGS.name] = Task(_write_settings, path, replace(self._settings), changes)
        return writes

    def _due(self, form: Format[T], state: object) -> Path | None:
        """The file, if it is to be written now; its state is then noted as sent."""
        if state == self._saved.get(form.name):
            return None
        if time.monotonic() < self._retry_at.get(form.name, 0):
            return None
        if path := self._store.path_to_write(form):
            self._sent[form.name] = state
        return path


def _state(game: Game) -> _State:
    """Every action puts a new entry last. It is held here, so that no other can get its id."""
    history, last = game.history, game.history.entries[-1]
    return _State((history, id(last), last, history.cursor), game.helped, game.seconds)


def _play_in(data: bytes | None) -> object:
    """What a game's file holds but for its clock and its help, which change without a move."""
    with suppress(ValueError, TypeError, RecursionError):
        return json.loads(data or b"") | {"seconds": 0, "helped": False}
    return None


def _write_all(folder: Path, writes: dict[str, Task[None]]) -> dict[str, OSError]:
    """Make each write that can be made, and return the errors of the others."""
    errors = {}
    with locked(folder, "autosave"):
        for name, write in writes.items():
            try:
                write.run()
            except NewerVersionError:
                pass  # A newer release has saved meanwhile, and its file is left as it is.
            except OSError as error:
                errors[name] = error
    return errors


def _write_game(path: Path, data: bytes, own: list[bytes | None], played: bool) -> None:
    """Another window's game gives way only to one that was played, and is then the previous."""
    stored = _read(path)
    if stored and stored not in own:
        if not played:
            return
        if _play_in(stored) not in map(_play_in, own):
            other = _decoded(GAME, stored)
            if other and len(other.history.entries) > 1:
                Store(path.parent).save(PREVIOUS_GAME, other)
    write_atomic(path, data)


def _write_settings(path: Path, settings: Settings, changes: Json) -> None:
    """Make these changes to the stored settings, and so keep those of other windows."""
    stored = _decoded(SETTINGS, _read(path))
    write_atomic(path, SETTINGS.dumps(replace(stored or settings, **changes)))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _decoded(form: Format[T], data: bytes) -> T | None:
    """The value, or None if the data is damaged."""
    try:
        return form.loads(data, form.name)
    except NewerVersionError:
        raise
    except InputError:
        return None
