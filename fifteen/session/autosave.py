"""Keeps the game and the settings on disk. A thread waits for the disk, so the window need not.

The garbage collector rests while that thread works, because it runs on whichever thread allocates.
Tk frees its pictures, fonts and variables only on the window's thread, so collecting one here would
wait for the window, and for ever if the window is waiting in `close`.
"""

import gc
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from typing import TypeVar

from fifteen.session.documents import Format, Store
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME, PREVIOUS_GAME
from fifteen.session.settings import SETTINGS, Settings

T = TypeVar("T")


class Autosave:
    """Call `save` as often as changes must be safe. It writes only what has changed."""

    def __init__(self, store: Store, session: Session, settings: Settings) -> None:
        self._store, self._session, self._settings = store, session, settings
        self._thread = ThreadPoolExecutor(1)
        self._last_write: Future[None] | None = None
        self._collector_rests = False
        self._saved_game: object = None
        self._saved_previous: Game | None = None
        self._saved_settings = replace(settings)

    def save(self) -> None:
        self._wake_collector()
        session, game = self._session, self._session.game
        if session.previous is not None and session.previous is not self._saved_previous:
            self._saved_previous = session.previous
            self._write(PREVIOUS_GAME, _snapshot(session.previous))
        snapshot = _snapshot(game)
        state = (snapshot.history.entries, game.history.cursor, game.helped, int(game.seconds))
        if state != self._saved_game:
            self._saved_game = state
            self._write(GAME, snapshot)
        if self._settings != self._saved_settings:
            self._saved_settings = replace(self._settings)
            self._write(SETTINGS, self._saved_settings)

    def close(self) -> None:
        """Save, and wait until that is done."""
        self._saved_game = None
        self.save()
        self._thread.shutdown()
        self._wake_collector()

    def _write(self, form: Format[T], value: T) -> None:
        self._collector_rests |= gc.isenabled()
        gc.disable()
        self._last_write = self._thread.submit(self._store.save, form, value)

    def _wake_collector(self) -> None:
        if self._collector_rests and self._last_write and self._last_write.done():
            self._collector_rests = False
            gc.enable()


def _snapshot(game: Game) -> Game:
    history = copy(game.history)
    history.entries = list(history.entries)
    return replace(game, history=history)
