"""A lesson or Practice, open: the way through its steps, and the buttons under each."""

import random
import tkinter as tk
from collections.abc import Callable, Container
from functools import partial
from tkinter import ttk

from fifteen.draw.shapes import Box, Figure, Polygon, Shape
from fifteen.errors import FifteenError
from fifteen.features.lessons import progress
from fifteen.features.lessons.attempt import Attempt
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.gui.inputs import Field, Options
from fifteen.features.lessons.gui.place import OWNER, Place
from fifteen.features.lessons.gui.step import StepSheet, add_card
from fifteen.features.lessons.lesson import say
from fifteen.features.lessons.loader import Fault, course_folder, step_name
from fifteen.features.lessons.page import Page, prepare
from fifteen.features.lessons.practice import practice_page
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import SLOW_MS, Runner
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Label, button, enable
from fifteen.i18n import _
from fifteen.session.workers import Task


class Reader(ttk.Frame):
    """Each step is worked out in a worker, since a teacher's may need a long search."""

    def __init__(self, parent: tk.Misc, ui: Context, place: Place, leave: Callable[[], None]):
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui, self.place_, self._leave = ui, place, leave
        self.runner = Runner(self, ui, warm=True)
        self.sheet: StepSheet | None = None
        self.holding = False  # whether the sheet has had the board since the tab came into view
        self._progress = progress.Progress()
        self._reveal = Timer(self, self._show_feedback)
        self._following = 0
        self._tracked: object = None
        gap = ui.theme.px(6)
        head, foot = pane(self), pane(self)
        head.pack(fill="x")
        foot.pack(side="bottom", fill="x", pady=(gap, 0))
        pane(self, "rule").pack(side="bottom", fill="x")
        button(head, ui, _("Overview"), leave, icon="list-ul", kind="quiet").pack(side="left")
        self._tally = Label(head, ui, colour="muted")
        self._tally.pack(side="right")
        self._title = Label(head, ui, kind="strong", colour="muted")
        self._title.pack(side="left", padx=gap)
        self._track = FigureView(self, ui, on_click=self._on_track)
        self._track.pack(fill="x", pady=(gap // 2, gap))
        self.scroll = Scroll(self, ui)
        self.scroll.pack(fill="both", expand=True)
        self.main = button(foot, ui, _("Check"), self._on_main, kind="main")
        self.skip = button(foot, ui, _("Skip"), self._next, kind="quiet")
        self.back = button(foot, ui, _("Back"), lambda: self.go(self.place_.index - 1))
        self.hint = button(foot, ui, _("Hint"), partial(self._ask_sheet, Attempt.help))
        self.reset = button(foot, ui, _("Start again"), partial(self._ask_sheet, Attempt.restart))
        self.main.bind("<Return>", lambda _event: (self.main.invoke(), "break")[1])
        for column, widget in enumerate((self.back, self.hint, self.reset, self.skip, self.main)):
            widget.grid(row=0, column=column, padx=(gap if column else 0, 0), sticky="e")
        foot.columnconfigure(3, weight=1)

    def warm_up(self) -> None:
        """Start the worker while the student is still choosing."""
        self.runner.start(Task(course_folder), on_done=lambda _folder: None)

    def go(self, index: int) -> None:
        """Open a step of the lesson, or deal a new exercise."""
        self.place_.index, self.place_.seed = index, random.getrandbits(48)
        self.place_.attempt = None
        self.load()

    def load(self) -> None:
        place = self.place_
        self.close()
        room = self.winfo_toplevel().winfo_width() * 0.545 if self.winfo_width() < 50 else 0
        width = min(760, max(400, (room or self.winfo_width()) / self.ui.theme.scale - 24))
        start = partial(self.runner.start, on_done=self._show, on_error=self._show_fault)
        if place.lesson:
            self._save(done=not place.lesson.steps[place.index].ask)
            start(Task(prepare, place.lesson.steps[place.index], width))
        else:
            self._progress = progress.load_progress(self.ui.store)
            start(Task(practice_page, place.kind, place.size, place.seed, width))
        self.runner.show_progress(_("Working out this step…"), self._leave, SLOW_MS)
        self._update()

    def close(self) -> None:
        """Clear the page, and stop any long work on it."""
        if self.runner.awaited:  # It is in a search that cannot be asked to stop.
            self.runner.kill()
        self.runner.cancel()
        self._clear()
        self.sheet, self.holding = None, False

    def refresh(self) -> None:
        if self.sheet and not self.holding:
            self.holding = True
            self.sheet.push_overlay()
        if self.sheet:
            self.sheet.refresh()
        self._update()

    def _clear(self) -> None:
        for child in self.scroll.body.winfo_children():
            child.destroy()
        self._following = 0
        self.scroll.to_top()

    def _show(self, page: Page) -> None:
        self._clear()
        place = self.place_
        banner = _("Lesson") if place.lesson else _("Practice")
        attempt = place.attempt = place.attempt or Attempt(page)
        attempt.set_page(page)
        self.sheet = sheet = StepSheet(
            self.scroll, self.ui, attempt, banner, self._on_told, self._on_finish
        )
        sheet.pack(fill="x")
        if self.ui.panel is self.master:  # It may not be on the screen yet.
            self.refresh()
            if sheet.attempt.open and isinstance(sheet.input, Field):
                sheet.input.entry.focus_set()
            elif sheet.attempt.open and isinstance(sheet.input, Options):
                sheet.input.buttons[0].focus_set()
            else:
                (self.ui.root if sheet.attempt.open else self.main).focus_set()

    def _show_fault(self, error: FifteenError) -> None:
        self._clear()
        self.ui.session.pop_overlay(OWNER)
        lesson, index, text = self.place_.lesson, self.place_.index, str(error)
        if lesson:
            text = str(Fault(lesson.path, step_name(index + 1, lesson.steps[index].id), text))
        add_card(self.scroll.body, self.ui, _("This step cannot be shown"), text, "bad")

    def _on_told(self) -> None:
        self._following = 8
        self._reveal.restart(20)
        self._update()

    def _show_feedback(self) -> None:
        """Text and figures find their heights a little later, so look more than once."""
        if self.sheet and self.sheet.cards and self._following:
            self._following -= 1
            self.scroll.scroll_by(self.sheet.winfo_height())
            self.scroll.reveal(self.sheet.feedback)
            self._reveal.start(30)

    def _on_finish(self) -> None:
        place = self.place_
        if place.lesson:
            self._save(done=True)
        else:
            unaided = place.attempt is not None and place.attempt.unaided
            self._progress = progress.count_practice(self.ui.store, place.kind, unaided)
        self._update()
        self.main.focus_set()

    def _save(self, done: bool) -> None:
        if lesson := self.place_.lesson:
            step = lesson.steps[self.place_.index]
            self._progress = progress.visit_step(self.ui.store, lesson.key, step.id, done)

    def _ask_sheet(self, action: Callable[[Attempt], None]) -> None:
        if self.sheet:
            action(self.sheet.attempt)
            self.sheet.refresh()
            self._update()

    def _on_main(self) -> None:
        if self.sheet and self.sheet.attempt.open:
            self.sheet.submit()
        elif self.sheet:
            self._next()

    def _next(self) -> None:
        lesson, index = self.place_.lesson, self.place_.index
        if lesson and index + 1 == len(lesson.steps):
            self.place_.lesson = None
            self._leave()
        else:
            self.go(index + 1)

    def _on_track(self, about: object) -> None:
        if isinstance(about, int) and about != self.place_.index:
            self.go(about)

    def _update(self) -> None:
        place, sheet, lesson = self.place_, self.sheet, self.place_.lesson
        if lesson:
            count, index = len(lesson.steps), place.index
            done = frozenset(progress.steps_done(self._progress, lesson))
            title, tally = say(lesson.title), _("Step {step} of {steps}")
            tally = tally.format(step=index + 1, steps=count)
            onward = _("Finish") if index + 1 == count else _("Continue")
        else:
            count, index, done = 0, 0, frozenset()
            right, finished = self._progress.practice.get(place.kind, (0, 0))
            title, onward = _(kinds()[place.kind].title) if place.kind else "", _("Another")
            tally = _("{right} of {finished} without help").format(right=right, finished=finished)
        self._title.set(title)
        self._tally.set(tally)
        if self._tracked != (count, index, done):
            self._tracked = count, index, done
            self._track.show(lambda width, _height: track(count, index, done, width))
        asking = sheet is not None and sheet.attempt.open
        self.main.configure(
            text=_("Check") if sheet and asking and not sheet.attempt.played else onward
        )
        enable(self.main, sheet is not None and not (asking and sheet.attempt.played))
        hinted = sheet is not None and sheet.attempt.hinted
        self.hint.configure(text=_("Show answer") if hinted else _("Hint"))
        self.reset.configure(
            text=_("Start again") if sheet and sheet.attempt.played else _("Reset board")
        )
        moved = sheet is not None and asking and sheet.attempt.history.cursor > 0
        for widget, shown in [
            (self.back, lesson is not None and index > 0),
            (self.hint, sheet is not None and asking and not sheet.page.step.guess),
            (self.reset, moved),
            (self.skip, asking or sheet is None),
        ]:
            if shown != bool(widget.winfo_manager()):
                widget.grid() if shown else widget.grid_remove()


def track(count: int, index: int, done: Container[int], width: float) -> Figure:
    """Each bar is about the place of its step."""
    shapes: list[Shape] = [] if count else [Box(0, 6, width, 1, "rule")]
    for place in range(count):
        pitch, finished = width / count, place in done
        left, high = place * pitch, 7 if finished else 3
        colour = "accent" if place == index else "good" if finished else "rule"
        shapes += [
            Box(left, 0, pitch, 18, about=place),
            Box(left, 7 - high / 2, max(1, pitch - 4), high, colour, radius=high / 2),
        ]
        if place == index:
            x = left + pitch / 2 - 2
            shapes.append(Polygon(((x, 11), (x - 5, 17), (x + 5, 17)), "accent"))
    return Figure(width, 18, shapes)
