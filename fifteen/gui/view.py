"""The contract that every view fills. The `ViewHost` does the rest."""

import tkinter as tk
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from tkinter import ttk

from PIL import Image

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.gui.context import Context, NoticeSlot
from fifteen.gui.scheduler import Signal
from fifteen.gui.widgets import Pane, pane
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay
from fifteen.session.workers import Task

OTHER_TABS = "other tabs"  # in `View.keeps_overlay_for`: any view that is not in its own tab


@dataclass(frozen=True)
class Subject:
    """Something that can be saved; or, with a ``refusal``, why it cannot be just now."""

    title: str
    formats: tuple[str, ...]
    preview: Callable[[str], Task[Image.Image | str]]  # given the format
    save: Callable[[Path], Task[object]]
    note: str = ""
    refusal: str = ""


class OwnBoard(Pane):
    """A board of a view's own, which stands in place of the game's and takes its keys."""

    def press(self, way: str, pointing: bool) -> None:
        """An arrow key, as U, D, L or R, with Shift if ``pointing``; or with no way, Space."""

    def deal(self) -> None:
        """Begin a new game on it."""

    def copy_text(self) -> None:
        """Put it on the clipboard."""

    def undo(self) -> None:
        """Take back its last change."""

    def redo(self) -> None:
        """Make again what was taken back."""


class View(Pane):
    """One page of a tab. It is built when first shown, and built anew for another language.

    Override `build` and `refresh`, and whatever else is needed. What must outlast a change of
    language belongs in ``ui.shared``.
    """

    secret: Hashable = None  # the key under which the quiz hides its answers
    keeps_overlay_for: tuple[str, ...] = ()  # the views that may go on showing its overlay
    overlay_is_answer = False  # whether turning the quiz on ends its overlay
    overlay_is_help = False  # whether its overlay keeps the game from setting a record
    closed_in_exercise = False  # whether it is put away while a lesson's question is open
    wants_room = False  # whether its diagram is the subject, rather than the board
    bare = False  # whether the panel's own switches are left out while it is shown

    def __init__(self, parent: tk.Misc, ui: Context, name: str) -> None:
        super().__init__(parent, ui)
        self.name = name
        self.tools = pane(parent)  # for controls that stand beside the tab's list of views
        self.tools.lower(self)
        self.showing = False
        self.fills_tab = False  # whether the list of views makes way for it
        self.boardless = False  # whether the board makes way for it
        # What stands beside the board while that is small in the corner. The rest lies below it.
        self.beside_board: ttk.Frame = self
        self.marks: Marks | None = None  # those set since the host last asked for a refresh
        self.notice = NoticeSlot(ui)  # What it says here goes when the view does.
        self.changed: Signal[[]] = Signal()  # Call it to be refreshed.
        self.build()

    # What a view may override

    def build(self) -> None:
        """Make the widgets."""

    def refresh(self) -> None:
        """Follow the board, the settings and the quiz. It is called once for several changes."""

    def enter(self) -> None:
        """The user has chosen this view."""

    def start(self) -> None:
        """A menu or another view has asked it to do what it is for, such as to solve the board."""

    def leave(self) -> None:
        """It is about to be hidden: stop any work that nobody would see."""

    def point(self, tile: int | None) -> None:
        """The pointer is on this tile of the board (0 for the blank), or has left it."""

    def click(self, tile: int) -> bool:
        """A tile of the board was clicked. Return True to keep it from sliding."""
        return False

    def letter(self, letter: str) -> bool:
        """A letter was typed, in lower case. Return True to keep it from the board and menus."""
        return False

    def turn_page(self, forward: bool) -> bool:
        """Page Down or Page Up has found no answer and no step. Return True if it is used here."""
        return False

    def open_path(self, path: Path) -> None:
        """The user has opened a file or a folder of a kind that is this view's."""

    def own_board(self, parent: tk.Misc) -> OwnBoard | None:
        """The board that it has in place of the game's, if any. It is made once, in this parent."""
        return None

    def exports(self) -> list[Subject]:
        """What Export offers of it, besides the diagrams in view."""
        return []

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        """The quiz's keys that Page Down reveals, in order, before its player takes a step."""
        return ()

    @property
    def helps(self) -> bool:
        """Whether what it shows just now counts as help with the game."""
        return self.overlay_is_help and self.has_overlay

    # What a view may use

    @property
    def hidden(self) -> bool:
        """Whether the quiz covers its answers."""
        return self.ui.quiz.hides(self.secret)

    @property
    def has_overlay(self) -> bool:
        """Whether the board in view is its own."""
        return self.ui.session.overlay_is(self.name)

    def push_overlay(
        self,
        history: History,
        title: str,
        *,
        take_over: bool = False,
        adoptable: bool = True,
        secret: bool = False,
        glued: tuple[int, ...] = (),
        measured: bool = True,
    ) -> None:
        """Show this history in place of the game, and of its own last one. See `Overlay`."""
        self.ui.session.push_overlay(
            Overlay(history, self.name, title, take_over, adoptable, secret, glued, measured)
        )

    def mark(self, marks: Marks = NO_MARKS, answer: Marks = NO_MARKS) -> None:
        """Mark the board until the next refresh; with ``answer`` too, unless the quiz hides it."""
        self.marks = marks if self.hidden else marks | answer
        if self.showing:
            self.ui.mark("view", self.marks)
