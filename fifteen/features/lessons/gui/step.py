"""One step: its text, its view, its exercise, and the board that it borrows."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from tkinter import ttk

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.shapes import Figure
from fifteen.errors import InputError
from fifteen.features.lessons.attempt import Guide
from fifteen.features.lessons.exercise import Attempt, Exercise, Response
from fifteen.features.lessons.expressions import write
from fifteen.features.lessons.figures import VIEWS
from fifteen.features.lessons.gui.inputs import Field, Options, Target
from fifteen.features.lessons.gui.place import OWNER, Work
from fifteen.features.lessons.gui.prose import Prose
from fifteen.features.lessons.marking import (
    mistake,
    read_cycles,
    read_number,
    read_tiles,
    route_mistake,
)
from fifteen.features.lessons.page import Page
from fifteen.features.parity.diagram_parts import enlarged
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.layout import pane
from fifteen.gui.replay_bar import ReplayBar
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Label
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay

_TALL = 200  # A still higher than this goes under the question, lest it push that out of sight.
_SMALLEST = 0.7  # and may be shrunk this far, so that all of it is in view while the student thinks

Card = tuple[str, str, str]  # a heading, a text, and a colour


class Sheet(ttk.Frame):
    """``told`` is called when there is new feedback, and ``finished`` when the exercise ends."""

    def __init__(
        self,
        scroll: Scroll,
        ui: Context,
        page: Page,
        work: Work,
        banner: str,
        told: Callable[[], object],
        finished: Callable[[], object],
    ) -> None:
        super().__init__(scroll.body, style="paper_ground.TFrame")
        self.ui, self.page, self.work, self.exercise = ui, page, work, page.exercise
        self._banner, self._told, self._finished = banner, told, finished
        self.history = work.history = work.history or History(page.step.board, page.step.goal)
        work.attempt.guess = page.step.guess
        self.input: Field | Options | Target | None = None
        self.cards: list[Card] = []
        self._unread = ""  # why what was typed could not be read
        slides = self.exercise and self.exercise.form == "slides"
        self._guide = Guide(self.exercise, page.step.goal) if self.exercise and slides else None
        gap = ui.theme.px(10)
        if page.title:
            Label(self, ui, page.title, "title", wrap=True).pack(fill="x", pady=(0, gap // 2))
        Prose(self, ui, page.text).pack(fill="x")
        picking = self.exercise and self.exercise.form == "tiles"
        on_click = self._on_view_click if picking else None
        self._picture = Picture(self, ui, page, scroll, on_click)
        self._task, self.feedback, self._after = pane(self), pane(self), pane(self)
        self._task.pack(fill="x", pady=(gap, 0))
        self.feedback.pack(fill="x")
        self._after.pack(fill="x", pady=(0, gap))
        if self.exercise:
            Prose(self._task, ui, f"**{self.exercise.question.replace('**', '')}**").pack(fill="x")
            self._add_input()
        self._picture.arrange(self.open, self._task, self._after)
        if self.exercise and not self.open:
            self._conclude()

    @property
    def open(self) -> bool:
        return self.exercise is not None and not self.work.attempt.result

    @property
    def played(self) -> bool:
        """Whether the answer is given by playing."""
        return self.exercise is not None and self.exercise.form in ("slides", "swaps")

    def push_overlay(self) -> None:
        secret = self.open or self.page.step.secret
        overlay = Overlay(self.history, OWNER, self._banner, adoptable=False, secret=secret)
        self.ui.session.push_overlay(overlay)

    def restart(self) -> None:
        """Put the board back as the step set it."""
        self.history = self.work.history = History(self.page.step.board, self.page.step.goal)
        self.push_overlay()

    def refresh(self) -> None:
        help_ = ""
        if self.exercise and self.open and isinstance(self.input, Target):
            self.input.count(self.history.cursor)
            fault = route_mistake(self.exercise, self.history)
            if fault == "" or (fault and not self.work.astray):
                self._record(not fault)
            self.work.astray, help_ = bool(fault), fault or ""
        elif self.exercise and self.work.attempt.response is not None:
            help_ = mistake(self.exercise, self.work.attempt.response)
        if self.exercise:
            hint = self.exercise.hint
            if self._guide and self.open and self.work.attempt.hinted:
                own = hint if self.page.step.hint else ""
                hint = f"{own} {self._guide.hint(self.history.now.board)}".strip()
            self._tell(cards(self.exercise, self.work.attempt, help_, self._unread, hint))
        self._picture.follow(self.history)
        self._mark()

    def click(self, tile: int) -> bool:
        form = self.exercise.form if self.exercise and self.open else ""
        if form == "tiles" and isinstance(self.input, Field):
            self.input.put(" ".join(map(str, sorted(self._picked() ^ {tile}))))
        elif form == "swaps" and tile != BLANK:
            self.work.chosen ^= {tile}
            if len(pair := self.work.chosen) == 2:
                self.work.chosen = frozenset()
                self.ui.session.swap(*sorted(pair))
            self._mark()
        return form in ("tiles", "swaps")

    def submit(self) -> None:
        if self.exercise is None or not self.open or self.played:
            return
        try:
            response = self.work.attempt.response = self._response(self.exercise.form)
        except InputError as error:
            self._unread = str(error)
        else:
            self._unread = ""
            self._record(not mistake(self.exercise, response))
        if self.open and isinstance(self.input, Field):
            self.input.entry.selection_range(0, "end")
            self.input.entry.focus_set()
        self.refresh()

    def help(self) -> None:
        self.work.attempt.help()
        if not self.open:
            self._end()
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

    def _on_view_click(self, about: object) -> None:
        """A tile in the picture can be picked like the one on the board."""
        if isinstance(about, Marks) and len(tiles := about.tiles or about.related) == 1:
            self.click(tiles[0])

    def _response(self, form: str) -> Response:
        typed, board = self.work.typed, self.page.step.board
        if form == "number":
            return read_number(typed)
        if form == "cycles":
            return read_cycles(typed, board)
        if form == "tiles":
            return frozenset(read_tiles(typed, board))
        if not self.work.chosen:
            raise InputError(_("Choose an answer first."))
        return self.work.chosen

    def _record(self, right: bool) -> None:
        self.work.attempt.record(right, patient=self.played)
        if not self.open:
            self._end()

    def _end(self) -> None:
        """The board shows what the answer speaks of, unless the student has played it."""
        outcome = self.exercise.outcome if self.exercise else None
        if not (self.played and self.work.attempt.result == "right"):
            self.history = outcome or History(self.page.step.board, self.page.step.goal)
            self.history.seek(0 if self.played else len(self.history.entries))
        self.work.history = self.history
        self.push_overlay()
        self._conclude()
        self._finished()

    def _conclude(self) -> None:
        gap = self.ui.theme.px(10)
        nodes = bool(self.exercise and any(option.board for option in self.exercise.options))
        if isinstance(self.input, Options) and nodes and not self.page.step.then_view:
            for button in self.input.buttons:
                button.state(["disabled"])
        elif self.input:
            self.input.pack_forget()
        if self.played and self.work.attempt.result == "shown":
            replay = ReplayBar(self._after, self.ui, OWNER)
            replay.pack(fill="x", pady=(gap, 0))
            if self.history.cursor == 0:
                replay.play(wait=1)
        if self.page.then:
            Prose(self._after, self.ui, self.page.then).pack(fill="x", pady=(gap, 0))
        self._picture.arrange(self.open, self._task, self._after)

    def _add_input(self) -> None:
        assert self.exercise
        holder, form = self._task, self.exercise.form
        if self.played:
            self.input = Target(holder, self.ui, self.exercise, self.page.step.board.size)
        elif self.exercise.options:
            self.input = Options(holder, self.ui, self.exercise, self.work, self.submit)
        else:
            self.input = Field(holder, self.ui, form, self.work, self._mark, self.submit)
        self.input.pack(fill="x", pady=(self.ui.theme.px(6), 0))

    def _picked(self) -> set[int]:
        with suppress(InputError):
            return set(read_tiles(self.work.typed, self.page.step.board))
        return set()

    def _mark(self) -> None:
        step, exercise, now = self.page.step, self.exercise, self.history.now
        if now.board.size != step.board.size or not self.ui.session.overlay_is(OWNER):
            return
        marks = step.marks
        if view := VIEWS.get(self._picture.view):
            marks |= view.marks(now.board, now.goal)
        if exercise and self.open and exercise.form in ("tiles", "swaps"):
            picked = tuple(self._picked() if exercise.form == "tiles" else self.work.chosen)
            marks = replace(marks, tiles=picked, related=marks.tiles + marks.related)
        elif exercise and self.open:
            marks |= exercise.marks if self.played or now.board == step.board else NO_MARKS
        elif exercise:
            end = exercise.outcome.entries[-1].board if exercise.outcome else step.board
            marks |= exercise.answer_marks if now.board == end else Marks()
        self.ui.mark("panel", marks)


class Picture(FigureView):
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
            self.pack(before=task, fill="x", pady=(self.ui.theme.px(10), 0))

    def follow(self, history: History) -> None:
        still = self._still
        subject = self.view, id(still) if still else (history.now, history.cursor)
        if subject == self._subject:
            return
        self._subject = subject
        if still:
            self.show(lambda width, _height: self._shrunk(still, width))
        elif self.view and (draw := VIEWS[self.view].draw):
            entries = history.entries[: history.cursor + 1]
            self.show(lambda width, _height: draw(entries, width))

    @property
    def _tall(self) -> bool:
        return self._still is not None and self._still.height > _TALL

    def _shrunk(self, still: Figure, width: float) -> Figure:
        room = self._scroll.room_for(self) / self.ui.theme.scale - 4
        fit = max(_SMALLEST, room / still.height) if self._asking and self._tall else 1
        return enlarged(still, min(1, width / still.width, fit))


def cards(exercise: Exercise, attempt: Attempt, help_: str, unread: str, hint: str) -> list[Card]:
    """``unread`` says why an answer could not be read, which is not the same as its being wrong."""
    if attempt.result == "right":
        played = exercise.form in ("slides", "swaps")
        return [("✓ " + _("Correct"), "" if played else exercise.worked, "good")]
    if attempt.result == "guessed":
        heading = _("A fair guess, but here is a surprise")
        if isinstance(attempt.response, int):
            heading = _("You guessed {guess}").format(guess=write(attempt.response))
        return [(heading, exercise.worked, "accent")]
    if attempt.result == "shown":
        return [(_("The answer"), exercise.worked, "accent")]
    found = [("✗ " + _("Not yet"), help_, "bad")] if help_ else []
    found = [(_("Not marked yet"), unread, "accent")] if unread else found
    return found + ([(_("Hint"), hint, "focus")] if attempt.hinted else [])


def add_card(parent: tk.Misc, ui: Context, heading: str, text: str, colour: str) -> None:
    ground = f"{colour}_soft"
    card = pane(parent, ground, (ui.theme.px(12), ui.theme.px(7)))
    card.pack(fill="x", pady=(ui.theme.px(8), 0))
    Label(card, ui, heading, "strong", ground=ground, wrap=True).pack(fill="x")
    if text:
        Prose(card, ui, text, ground).pack(fill="x")
