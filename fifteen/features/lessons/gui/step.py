"""One step of a lesson on the screen: its text, its figure, its exercise and its overlay."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure, enlarged
from fifteen.features.lessons.attempt import Card
from fifteen.features.lessons.course_rules import under
from fifteen.features.lessons.figures import VIEWS
from fifteen.features.lessons.gui.inputs import Field, Options, Target
from fifteen.features.lessons.gui.proof_input import ProofInput
from fifteen.features.lessons.gui.prose import Prose
from fifteen.features.lessons.lesson import Exercise
from fifteen.features.lessons.page import Page
from fifteen.features.lessons.rounds import Rounds
from fifteen.features.other_boards.gui.state import play_on
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import View
from fifteen.gui.widgets import Label, Pane, button, pane
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import History

_TALL = 200  # A still higher than this goes under the question, lest it push that out of sight.
_SMALLEST = 0.7  # and may be shrunk this far, so that all of it is in view while the student thinks


class StepSheet(Pane):
    """One round of a step on the screen: its text, its figure, its exercise and the feedback.

    ``told`` is called when there is new feedback, and ``finished`` when the exercise ends.
    """

    def __init__(
        self,
        scroll: Scroll,
        view: View,
        rounds: Rounds,
        banner: str,
        told: Callable[[], object],
        finished: Callable[[], object],
    ) -> None:
        super().__init__(scroll.body, ui := view.ui)
        self._view, self.rounds, self.attempt = view, rounds, (attempt := rounds.attempt)
        self.page, self._banner, self._told, self._finished = attempt.page, banner, told, finished
        self.input: Field | Options | ProofInput | Target | None = None
        self.cards: list[Card] = []
        self._shown = (attempt.history, attempt.open)  # what the widgets and the board stand for
        gap, page, exercise = ui.px(10), attempt.page, attempt.exercise
        if title := _("A fresh board") if len(rounds.attempts) > 1 else page.title:
            Label(self, ui, title, "title", wrap=True).pack(fill="x", pady=(0, gap // 2))
        self._prose(self, page.text).pack(fill="x")
        if remark := rounds.page.rules_remark:
            Label(self, ui, remark, "small", "muted", wrap=True).pack(fill="x", pady=(gap // 2, 0))
        if name := page.step.graph:
            play = partial(play_on, ui, name)
            button(self, ui, _("Play on this board"), play, icon="play-fill").pack(
                anchor="w", pady=(gap // 2, 0)
            )
        on_click = self._on_figure_click if attempt.form == "tiles" or attempt.clicks else None
        self._picture = Picture(self, ui, page, scroll, on_click)
        self._task, self.feedback, self._after = pane(self), pane(self), pane(self)
        self._task.pack(fill="x", pady=(gap * bool(exercise), 0))
        self.feedback.pack(fill="x")
        self._after.pack(fill="x", pady=(0, gap // 2))
        if exercise:
            Prose(self._task, ui, exercise.question, markdown=page.step.markdown, bold=True).pack(
                fill="x"
            )
            self.input = self._input(exercise)
            self.input.pack(fill="x", pady=(ui.px(6), 0))
        self._picture.arrange(attempt.open, self._task, self._after)
        if not attempt.open:
            self._conclude()

    def push_overlay(self) -> None:
        """Put the step's board in view."""
        step = self.page.step  # The verdict knows nothing of glue.
        secret = self.attempt.open or step.secret or bool(step.markdown and step.marks.glued)
        self._view.push_overlay(
            self.attempt.history,
            self._banner,
            adoptable=False,
            secret=secret,
            glued=self.page.glued,
            measured=False,
        )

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
        if self.input:
            self.input.refresh()
        self._tell(attempt.cards())
        self._mark()

    def focus_input(self) -> bool:
        """Put the focus where the answer is given, and say whether that is in the sheet."""
        match self.input:
            case Field():
                self.input.focus_next()
            case Options():
                self.input.buttons[0].focus_set()
            case _:
                return False
        return True

    def click(self, tile: int) -> bool:
        """Take a click on the board as part of the answer, or of a swap, if it is one."""
        attempt = self.attempt
        if attempt.open and attempt.form == "tiles" and isinstance(self.input, Field):
            self.input.put(" ".join(map(str, sorted(attempt.picked ^ {tile}))))
            return True
        if (
            attempt.clicks
            and tile not in self.page.glued
            and (tile != BLANK or attempt.form == "board")
        ):
            others = tuple(each for each in attempt.lifted if each != tile)
            attempt.lifted = lifted = others if tile in attempt.lifted else (*others, tile)
            if len(lifted) == attempt.clicks:
                attempt.lifted = ()
                self.ui.session.swap(
                    *(lifted if len(lifted) == 2 else (lifted[1], lifted[0], lifted[2]))
                )
            self._mark()
        return bool(attempt.clicks)

    def submit(self) -> None:
        self.attempt.submit()
        self._view.refresh()
        if self.attempt.open and isinstance(self.input, Field):
            self.input.focus_next()

    def _prose(self, parent: tk.Misc, text: str) -> Prose:
        return Prose(
            parent, self.ui, text, markdown=self.page.step.markdown, pictures=self.page.pictures
        )

    def _input(self, exercise: Exercise) -> Field | Options | ProofInput | Target:
        parent, ui, attempt = self._task, self.ui, self.attempt
        if attempt.played or exercise.form == "board":
            return Target(parent, ui, exercise, attempt)
        if exercise.form == "proof":
            return ProofInput(parent, ui, exercise, attempt, self._view.changed, self.submit)
        if exercise.options:
            return Options(parent, ui, exercise, attempt, self.submit)
        return Field(parent, ui, attempt, self._view.changed, self.submit)

    def _tell(self, shown: list[Card]) -> None:
        if shown != self.cards:
            self.cards = shown
            for child in self.feedback.winfo_children():
                child.destroy()
            self.feedback.configure(height=1)
            for card in shown:
                add_card(self.feedback, self.ui, *card, markdown=self.page.step.markdown)
            self._told()

    def _on_figure_click(self, about: object) -> None:
        """A tile in the figure can be picked like the one on the board."""
        if isinstance(about, Marks) and len(tiles := about.tiles or about.related) == 1:
            self.click(tiles[0])

    def _conclude(self) -> None:
        attempt, step, gap = self.attempt, self.page.step, self.ui.px(10)
        nodes = attempt.exercise and any(option.board for option in attempt.exercise.options)
        if self.input and nodes and step.then_view and attempt.result != "missed":
            self.input.pack_forget()  # The figure shows them again.
        if self.page.then:
            self._prose(self._after, self.page.then).pack(fill="x", pady=(gap, 0))
        if step.note and self.rounds.finished:
            text = _("Now in your Notebook: {title}").format(title=self.rounds.page.note_title)
            note = Label(self._after, self.ui, text, "small", "muted", wrap=True)
            note.pack(fill="x", pady=(gap // 2, 0))
        self._picture.arrange(attempt.open, self._task, self._after)

    def _mark(self) -> None:
        marks = self.attempt.marks(self._picture.view)
        self._picture.follow(self.attempt.history, marks, self.attempt.caption.time)
        if self._view.has_overlay:
            self._view.mark(marks)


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

    def follow(self, history: History, marks: Marks, time: int | None) -> None:
        """``time`` is how far a demo has played the search, which its tree then shows."""
        still = self._still
        if still and time in self._page.frames and self.view in ("tree", "whole-tree"):
            still = self._page.frames[time]
        subject = self.view, id(still) if still else (history.now, history.cursor, marks)
        if subject == self._subject:
            return
        self._subject = subject
        if still:
            self.draw(lambda width: self._shrunk(still, width))
        elif self.view and (draw := VIEWS[self.view].draw):
            entries = history.entries[: history.cursor + 1]

            def figure(width: float) -> Figure:
                with under(self._page.conventions):
                    return draw(entries, marks, width)

            self.draw(figure)

    @property
    def _tall(self) -> bool:
        return self._still is not None and self._still.height > _TALL

    def _shrunk(self, still: Figure, width: float) -> Figure:
        room = self._scroll.room_for(self) / self.ui.theme.scale - 4
        fit = max(_SMALLEST, room / still.height) if self._asking and self._tall else 1
        return enlarged(still, min(1, width / still.width, fit))


def add_card(
    parent: tk.Misc, ui: Context, heading: str, text: str, colour: str, markdown: bool = False
) -> None:
    ground = f"{colour}_soft"
    card = pane(parent, ground, (ui.px(12), ui.px(7)))
    card.pack(fill="x", pady=(ui.px(8), 0))
    Label(card, ui, heading, "strong", ground=ground, wrap=True).pack(fill="x")
    if text:
        Prose(card, ui, text, ground, markdown=markdown, size=15).pack(fill="x")
