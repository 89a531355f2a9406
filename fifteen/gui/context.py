"""What the parts of one window share. Each part is handed it; there is no global."""

import tkinter as tk
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, ParamSpec, TypeVar

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.tiles import Face
from fifteen.gui.scheduler import Signal
from fifteen.gui.theme import Theme
from fifteen.session.documents import Store
from fifteen.session.game import Session
from fifteen.session.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")
VERDICT = "verdict"  # the key under which the quiz hides whether the board can be solved
Tone = Literal["info", "good", "bad"]
Action = tuple[str, Callable[[], object]]  # a button's text, and what it does


@dataclass(frozen=True)
class Notice:
    """A message for the foot of the window, perhaps with a button.

    It goes when the board in view does, unless it is ``lasting``: about a file or a worker, say.
    """

    text: str
    tone: Tone = "info"
    action: Action | None = None
    lasting: bool = False
    on_dismiss: Callable[[], object] | None = None  # called if the user closes it


class Context:
    """The session, the settings, the theme, and the signals that join the parts of a window."""

    def __init__(
        self, root: tk.Tk, session: Session, settings: Settings, store: Store, theme: Theme
    ):
        self.root, self.session, self.settings, self.store = root, session, settings, store
        self.theme, self.px = theme, theme.px
        self.quiz = Quiz(settings, session)
        self.face = Face()  # what the tiles show
        self.board_changed: Signal[[]] = Signal()
        self.settings_changed: Signal[[set[str]]] = Signal()  # with the names of those changed
        self.projector_changed: Signal[[]] = Signal()
        self.marks_changed: Signal[[]] = Signal()
        self.pointed: Signal[[int | None]] = Signal()  # the tile under the pointer on the board
        self.noticed: Signal[[Notice]] = Signal()
        self.retracted: Signal[[str]] = Signal()
        self.view_wanted: Signal[[str, bool]] = Signal()
        self.export_wanted: Signal[[str]] = Signal()  # with the title of what is to be saved
        self._shared: dict[object, Any] = {}
        self._layers: dict[str, Marks] = {}
        self._marked = (id(session.game), session.board.size)  # what the marks were made for
        session.listeners.append(self._on_board_change)

    @property
    def marks(self) -> Marks:
        """All the marks on the board."""
        return reduce(Marks.__or__, self._layers.values(), NO_MARKS)

    @property
    def projector(self) -> bool:
        """Whether projector mode is on, in which each part drops what a lecture does not need."""
        return self.session.presenting

    def shared(self, make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The window's one object of this class, made on first use.

        It lasts as long as the window, whereas a change of language builds every view anew.
        """
        if make not in self._shared:
            self._shared[make] = make(*args, **kwargs)
        found: T = self._shared[make]
        return found

    def mark(self, layer: str, marks: Marks | None) -> None:
        """Set or clear one layer of marks on the board.

        Every layer is cleared when the board changes size or a new game begins, "pointer" with
        each move too, and "view" by the view host.
        """
        marks = marks or NO_MARKS
        if self._layers.get(layer, NO_MARKS) != marks:
            self._layers[layer] = marks
            self.marks_changed()

    def set(self, **changes: object) -> None:
        """Change settings. They are saved, and the window follows."""
        names = {name for name, value in changes.items() if getattr(self.settings, name) != value}
        for name in names:
            setattr(self.settings, name, changes[name])
        if names:
            self.settings_changed(names)
        if "quiz" in names:
            self.quiz.reset()
            self.quiz.changed()

    def say(self, text: str, tone: Tone = "info", action: Action | None = None) -> None:
        """Tell the user something about the board in view, without stopping them."""
        self.noticed(Notice(text, tone, action))

    def report(self, text: str, tone: Tone = "info") -> None:
        """Tell the user something that holds whatever the board is."""
        self.noticed(Notice(text, tone, lasting=True))

    def retract(self, text: str) -> None:
        """Take back what was said, now that it no longer holds."""
        self.retracted(text)

    def show_view(self, name: str, start: bool = False) -> None:
        """Show the view or the tab of this name. With ``start``, the view does what it is for."""
        self.view_wanted(name, start)

    def _on_board_change(self) -> None:
        subject = (id(self.session.game), self.session.board.size)
        if subject != self._marked:
            self._layers.clear()
        self._marked = subject
        self._layers.pop("pointer", None)
        self.board_changed()
        self.quiz.reset()


class NoticeSlot:
    """What one part has to say just now. Each message takes the place of its last."""

    def __init__(self, ui: Context) -> None:
        self._ui, self._text = ui, ""

    def say(
        self,
        text: str,
        tone: Tone = "info",
        action: Action | None = None,
        on_dismiss: Callable[[], object] | None = None,
    ) -> None:
        self.retract()
        self._text = text
        self._ui.noticed(Notice(text, tone, action, on_dismiss=on_dismiss))

    def retract(self) -> None:
        if self._text:
            self._ui.retract(self._text)
            self._text = ""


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

    @property
    def uncovered(self) -> bool:
        """Whether any hidden answer has been shown."""
        return bool(self._shown)

    def reveal(self, key: Hashable) -> None:
        """Show the answers with this key."""
        self._shown.add(key)
        self.changed()

    def reset(self) -> bool:
        """Cover every answer again, and say whether any had been shown."""
        if shown := bool(self._shown):
            self._shown.clear()
            self.changed()
        return shown
