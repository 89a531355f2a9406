"""One step of a lesson on the screen: its text, its figure, its exercise and its overlay."""

import tkinter as tk
from collections.abc import Callable

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure, enlarged
from fifteen.features.lessons.attempt import Attempt, Card
from fifteen.features.lessons.figures import VIEWS
from fifteen.features.lessons.gui.inputs import Field, Options, Target
from fifteen.features.lessons.gui.prose import Prose
from fifteen.features.lessons.page import Page
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import View
from fifteen.gui.widgets import Label, Pane, pane
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import History

_TALL = 200  # A still higher than this goes under the question, lest it push that out of sight.
_SMALLEST = 0.7  # and may be shrunk this far, so that all of it is in view while the student thinks


class StepSheet(Pane):
    """One step on the screen: its text, its figure, its exercise and the feedback.

    ``told`` is called when there is new feedback, and ``finished`` when the exercise ends.
    """

    def __init__(
        self,
        scroll: Scroll,
        view: View,
        attempt: Attempt,
        banner: str,
        told: Callable[[], object],
        finished: Callable[[], object],
    ) -> None:
        super().__init__(scroll.body, ui := view.ui)
        self._view, self.attempt, self.page = view, attempt, attempt.page
        self._banner, self._told, self._finished = banner, told, finished
        self.input: Field | Options | Target | None = None
        self.cards: list[Card] = []
        self._shown = (attempt.history, attempt.open)  # what the widgets and the board stand for
        gap, page, exercise = ui.px(10), attempt.page, attempt.exercise
        if page.title:
            Label(self, ui, page.title, "title", wrap=True).pack(fill="x", pady=(0, gap // 2))
        Prose(self, ui, page.text).pack(fill="x")
        on_click = self._on_figure_click if attempt.form == "tiles" else None
        self._picture = Picture(self, ui, page, scroll, on_click)
        self._task, self.feedback, self._after = pane(self), pane(self), pane(self)
        self._task.pack(fill="x", pady=(gap, 0))
        self.feedback.pack(fill="x")
        self._after.pack(fill="x", pady=(0, gap))
        if exercise:
            Prose(self._task, ui, f"**{exercise.question.replace('**', '')}**").pack(fill="x")
            if attempt.played:
                self.input = Target(self._task, ui, exercise, page.step.board.size)
            elif exercise.options:
                self.input = Options(self._task, ui, exercise, attempt, self.submit)
            else:
                self.input = Field(self._task, ui, attempt, self._mark, self.submit)
            self.input.pack(fill="x", pady=(ui.px(6), 0))
        self._picture.arrange(attempt.open, self._task, self._after)
        if exercise and not attempt.open:
            self._conclude()

    def push_overlay(self) -> None:
        """Put the step's board in view."""
        secret = self.attempt.open or self.page.step.secret
        self._view.push_overlay(self.attempt.history, self._banner, adoptable=False, secret=secret)

    def refresh(self) -> None:
        """Follow the attempt."""
        attempt = self.attempt
        attempt.mark_moves()
        before, self._shown = self._shown, (attempt.history, attempt.open)
        if before != self._shown:
            self.push_overlay()
        if before[1] and not attempt.open:
            self._conclude()
            self._finished()
        if isinstance(self.input, Target):
            self.input.count(attempt.history.cursor)
        self._tell(attempt.cards())
        self._picture.follow(attempt.history)
        self._mark()

    def click(self, tile: int) -> bool:
        """Take a click on the board as part of the answer, if it is one."""
        attempt = self.attempt
        form = attempt.form if attempt.open else ""
        if form == "tiles" and isinstance(self.input, Field):
            self.input.put(" ".join(map(str, sorted(attempt.picked ^ {tile}))))
        elif form == "swaps" and tile != BLANK:
            attempt.chosen ^= {tile}
            if len(pair := attempt.chosen) == 2:
                attempt.chosen = frozenset()
                self.ui.session.swap(*sorted(pair))
            self._mark()
        return form in ("tiles", "swaps")

    def submit(self) -> None:
        self.attempt.submit()
        if self.attempt.open and isinstance(self.input, Field):
            self.input.entry.selection_range(0, "end")
            self.input.entry.focus_set()
        self.refresh()

    def _tell(self, shown: list[Card]) -> None:
        if shown != self.cards:
            self.cards = shown
            for child in self.feedback.winfo_children():
                child.destroy()
            self.feedback.configure(height=1)
            for card in shown:
                add_card(self.feedback, self.ui, *card)
            self._told()

    def _on_figure_click(self, about: object) -> None:
        """A tile in the figure can be picked like the one on the board."""
        if isinstance(about, Marks) and len(tiles := about.tiles or about.related) == 1:
            self.click(tiles[0])

    def _conclude(self) -> None:
        attempt, gap = self.attempt, self.ui.px(10)
        nodes = attempt.exercise and any(option.board for option in attempt.exercise.options)
        if isinstance(self.input, Options) and nodes and not self.page.step.then_view:
            for button in self.input.buttons:
                button.state(["disabled"])
        elif self.input:
            self.input.pack_forget()
        if attempt.played and attempt.result == "shown":
            replay = Player(self._after, self.ui, HistoryTrack(self.ui, self._view.name))
            replay.pack(fill="x", pady=(gap, 0))
            if attempt.history.cursor == 0:
                replay.playback.play(wait=1)
        if self.page.then:
            Prose(self._after, self.ui, self.page.then).pack(fill="x", pady=(gap, 0))
        self._picture.arrange(attempt.open, self._task, self._after)

    def _mark(self) -> None:
        if self._view.has_overlay:
            self._view.mark(self.attempt.marks(self._picture.view))


class Picture(FigureView):
    """The figure of a step: one that follows the board, or a still that came with the page."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        page: Page,
        scroll: Scroll,
        on_click: Callable[[object], object] | None,
    ) -> None:
        super().__init__(parent, ui, title=page.title, on_click=on_click)
        self._page, self._scroll = page, scroll
        self.view, self._still, self._asking = page.step.view, page.still, True
        self._subject: object = None

    def arrange(self, asking: bool, task: tk.Widget, ending: tk.Widget) -> None:
        """Take the view that is due, and its place: before the task, or after the ending."""
        self._asking = asking
        if later := bool(not asking and self._page.step.then_view):
            self.view, self._still = self._page.step.then_view, self._page.then_still
        self.pack_forget()
        if not (self._still or (self.view and VIEWS[self.view].draw)):
            return
        if later or self._tall:
            self.pack(after=ending, fill="x")
        else:
            self.pack(before=task, fill="x", pady=(self.ui.px(10), 0))

    def follow(self, history: History) -> None:
        still = self._still
        subject = self.view, id(still) if still else (history.now, history.cursor)
        if subject == self._subject:
            return
        self._subject = subject
        if still:
            self.draw(lambda width: self._shrunk(still, width))
        elif self.view and (draw := VIEWS[self.view].draw):
            entries = history.entries[: history.cursor + 1]
            self.draw(lambda width: draw(entries, width))

    @property
    def _tall(self) -> bool:
        return self._still is not None and self._still.height > _TALL

    def _shrunk(self, still: Figure, width: float) -> Figure:
        room = self._scroll.room_for(self) / self.ui.theme.scale - 4
        fit = max(_SMALLEST, room / still.height) if self._asking and self._tall else 1
        return enlarged(still, min(1, width / still.width, fit))


def add_card(parent: tk.Misc, ui: Context, heading: str, text: str, colour: str) -> None:
    ground = f"{colour}_soft"
    card = pane(parent, ground, (ui.px(12), ui.px(7)))
    card.pack(fill="x", pady=(ui.px(8), 0))
    Label(card, ui, heading, "strong", ground=ground, wrap=True).pack(fill="x")
    if text:
        Prose(card, ui, text, ground).pack(fill="x")
