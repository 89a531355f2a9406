"""Keeps the game and the settings on disk. A thread waits for the disk, so the window need not."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace

from fifteen.session.documents import Store
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME, PREVIOUS_GAME
from fifteen.session.settings import SETTINGS, Settings


class Autosave:
    """Call `save` as often as changes must be safe. It writes only what has changed."""

    def __init__(self, store: Store, session: Session, settings: Settings) -> None:
        self._store, self._session, self._settings = store, session, settings
        self._thread = ThreadPoolExecutor(1)
        self._saved_game: object = None
        self._saved_previous: Game | None = None
        self._saved_settings = replace(settings)

    def save(self) -> None:
        session, game = self._session, self._session.game
        if session.previous is not None and session.previous is not self._saved_previous:
            self._saved_previous = session.previous
            self._thread.submit(self._store.save, PREVIOUS_GAME, _snapshot(session.previous))
        snapshot = _snapshot(game)
        state = (snapshot.history.entries, game.history.cursor, game.helped, int(game.seconds))
        if state != self._saved_game:
            self._saved_game = state
            self._thread.submit(self._store.save, GAME, snapshot)
        if self._settings != self._saved_settings:
            self._saved_settings = replace(self._settings)
            self._thread.submit(self._store.save, SETTINGS, self._saved_settings)

    def close(self) -> None:
        """Save, and wait until that is done."""
        self._saved_game = None
        self.save()
        self._thread.shutdown()


def _snapshot(game: Game) -> Game:
    history = copy(game.history)
    history.entries = list(history.entries)
    return replace(game, history=history)
