"""The quiz switch: which answers are covered."""

from collections.abc import Hashable

from fifteen.gui.scheduler import Signal
from fifteen.session.game import Session
from fifteen.session.settings import Settings


class Quiz:
    """Which answers are hidden: by the switch, or while an exercise is open in a lesson.

    A new position hides again those that were shown.
    """

    def __init__(self, settings: Settings, session: Session) -> None:
        self._settings, self._session = settings, session
        self._shown: set[Hashable] = set()
        self._kept: set[Hashable] = set()
        self.changed: Signal[[]] = Signal()

    def hides(self, key: Hashable) -> bool:
        overlay = self._session.overlay
        asking = self._settings.quiz or (overlay is not None and overlay.secret)
        return asking and key not in self._shown and key not in self._kept

    def reveal(self, key: Hashable, keep: bool = False) -> None:
        """Show the answers with this key; with ``keep``, until the switch is next turned."""
        (self._kept if keep else self._shown).add(key)
        self.changed()

    def reset(self, everything: bool = False) -> None:
        if self._shown or everything:
            self._shown.clear()
            if everything:
                self._kept.clear()
            self.changed()
