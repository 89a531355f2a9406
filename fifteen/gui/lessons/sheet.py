"""One step: its text, its view, its exercise, and the board that it borrows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from tkinter import ttk

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.errors import InputError
from fifteen.gui.context import Context
from fifteen.gui.lessons.feedback import Card, add_card, cards
from fifteen.gui.lessons.inputs import Field, Options, Target
from fifteen.gui.lessons.picture import Picture
from fifteen.gui.lessons.place import OWNER, Work
from fifteen.gui.lessons.prose import Prose
from fifteen.gui.scroll import Scroll
from fifteen.gui.solve.replay_bar import ReplayBar
from fifteen.gui.widgets import Label, row
from fifteen.i18n import _
from fifteen.learn.exercise import Response
from fifteen.learn.guide import Guide
from fifteen.learn.marking import mistake, read_cycles, read_number, read_tiles, route_mistake
from fifteen.learn.page import Page
from fifteen.learn.views import VIEWS
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay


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
        gap = ui.look.px(10)
        if page.title:
            Label(self, ui, page.title, "title", wrap=True).pack(fill="x", pady=(0, gap // 2))
        Prose(self, ui, page.text).pack(fill="x")
        picking = self.exercise and self.exercise.form == "tiles"
        on_click = self._on_view_click if picking else None
        self._picture = Picture(self, ui, page, scroll, on_click)
        self._task, self.feedback, self._after = row(self), row(self), row(self)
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

    def borrow(self) -> None:
        secret = self.open or self.page.step.secret
        overlay = Overlay(self.history, OWNER, self._banner, adoptable=False, secret=secret)
        self.ui.session.borrow(overlay)

    def restart(self) -> None:
        """Put the board back as the step set it."""
        self.history = self.work.history = History(self.page.step.board, self.page.step.goal)
        self.borrow()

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
        self.borrow()
        self._conclude()
        self._finished()

    def _conclude(self) -> None:
        gap = self.ui.look.px(10)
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
        self.input.pack(fill="x", pady=(self.ui.look.px(6), 0))

    def _picked(self) -> set[int]:
        with suppress(InputError):
            return set(read_tiles(self.work.typed, self.page.step.board))
        return set()

    def _mark(self) -> None:
        step, exercise, now = self.page.step, self.exercise, self.history.now
        if now.board.size != step.board.size or not self.ui.session.borrowed_by(OWNER):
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
