"""Keeps the game and the settings on disk. A worker waits for the disk, so the window need not.

The worker is a process and not a thread. The garbage collector runs on whichever thread allocates,
and Tk frees its pictures and fonts only on its own, so the window's process has no other thread.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from fifteen.session.documents import Format, Store
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME, PREVIOUS_GAME
from fifteen.session.settings import SETTINGS, Settings
from fifteen.session.workers import Task, Worker
from fifteen.storage import write_all

_PATIENCE = 5  # seconds that closing waits for the worker to finish what it is writing


class Autosave:
    """The writer of the game and the settings. `save` writes only what has changed."""

    def __init__(self, store: Store, session: Session, settings: Settings) -> None:
        self._store, self._session, self._settings = store, session, settings
        self._worker = Worker()
        self._saved: dict[str, object] = {SETTINGS.name: replace(settings)}  # by format
        self._sent: list[str] = []  # the formats that the worker is writing

    def save(self) -> None:
        """Hand what has changed to the worker, unless that is still busy with the last lot."""
        self._collect()
        if not self._worker.busy and (files := self._changes()):
            self._worker.submit(Task(write_all, files))

    def close(self) -> None:
        """Save everything, and return once that is done."""
        self._collect(_PATIENCE)
        if self._worker.busy:
            self._forget_sent()
        self._worker.kill()
        self._saved.pop(GAME.name, None)  # for the last fraction of a second on its clock
        if error := write_all(self._changes()):
            self._store.cannot_write(error)

    def _collect(self, wait: float = 0) -> None:
        if message := self._worker.receive(wait):
            if message.kind != "done":  # The worker has died; the next one starts over.
                self._forget_sent()
            elif message.value:
                self._store.cannot_write(message.value)

    def _forget_sent(self) -> None:
        for name in self._sent:
            self._saved.pop(name, None)

    def _changes(self) -> dict[Path, bytes]:
        session, files = self._session, {}
        due: list[tuple[Format[Any], object, object]] = [
            (GAME, session.game, _state(session.game)),
            (SETTINGS, self._settings, replace(self._settings)),
        ]
        if session.previous is not None:
            due.insert(0, (PREVIOUS_GAME, session.previous, _state(session.previous)))
        self._sent = []
        for form, value, state in due:
            if self._saved.get(form.name) != state and (path := self._store.path_to_write(form)):
                self._saved[form.name], files[path] = state, form.dumps(value)
                self._sent.append(form.name)
        return files


def _state(game: Game) -> object:
    """What is compared to see whether a game has changed."""
    return list(game.history.entries), game.history.cursor, game.helped, int(game.seconds)
