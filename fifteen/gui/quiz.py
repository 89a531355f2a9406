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
        self.changed: Signal[[]] = Signal()

    def hides(self, key: Hashable) -> bool:
        return (self._settings.quiz or self._session.secret) and key not in self._shown

    def reveal(self, key: Hashable) -> None:
        """Show the answers with this key."""
        self._shown.add(key)
        self.changed()

    def reset(self) -> None:
        """Cover every answer again."""
        if self._shown:
            self._shown.clear()
            self.changed()
