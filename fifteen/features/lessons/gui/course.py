"""The Course view: the list of lessons, one's own among them, and the way through each."""

import tkinter as tk
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fifteen.features.lessons.gui.base import Heading, Place, StepsView
from fifteen.features.lessons.lesson import Lesson, say
from fifteen.features.lessons.loader import Fault, course, open_lessons, step_name
from fifteen.features.lessons.page import Page, prepare
from fifteen.features.lessons.progress import (
    Progress,
    load_progress,
    remember_path,
    resume_at,
    steps_done,
    visit_step,
)
from fifteen.gui import dialogs
from fifteen.gui.jobs import Runner
from fifteen.gui.widgets import Label, button, icon_button, pane, printable
from fifteen.i18n import N_, _
from fifteen.session.workers import Task

Opened = tuple[list[Lesson], list[str]]


@dataclass
class CoursePlace(Place):
    """A step of a lesson."""

    lesson: Lesson | None = None
    index: int = 0


class CourseView(StepsView):
    """The lessons, with the one to do next on top."""

    banner = N_("Lesson")
    where: CoursePlace

    def build(self) -> None:
        self.where = self.ui.shared(CoursePlace)
        self.course, self.own = course(), list[Lesson]()
        self.opener = Runner(self, self.ui)
        title = _("Open a folder of lessons")
        icon_button(self.tools, self.ui, "folder2-open", title, self._ask_folder).pack()
        super().build()
        self._reopen()

    def fill_list(self, parent: tk.Misc) -> None:
        ui, lessons, progress, begin = self.ui, self.course + self.own, self.progress, self.begin
        gap = ui.px(12)
        card = pane(parent, "card", gap)
        card.pack(fill="x", pady=(0, gap // 2))
        if lesson := _next_up(lessons, progress):
            begun = lesson.key in progress.places
            go = _("Continue") if begun else _("Start")
            button(card, ui, go, partial(begin, lesson), kind="main").pack(
                side="right", padx=(gap, 0)
            )
            title, detail = say(lesson.title), say(lesson.summary)
            if begun:
                step = resume_at(progress, lesson) + 1
                detail = _("Step {step} of {steps}").format(step=step, steps=len(lesson.steps))
        else:
            title, detail = (
                _("You have finished the course"),
                _("Practice has endless fresh boards."),
            )
        Label(card, ui, title, "title", ground="card", wrap=True).pack(fill="x")
        Label(card, ui, detail, colour="muted", ground="card", wrap=True).pack(fill="x")
        own = False
        for place, lesson in enumerate(lessons, 1):
            if not lesson.built_in and not own:
                own = True
                Label(parent, ui, _("Opened from files"), "strong").pack(fill="x", pady=(gap, 2))
            line = pane(parent)
            line.pack(fill="x")
            done, count = len(steps_done(progress, lesson)), len(lesson.steps)
            if done == count:
                state = Label(line, ui, "✓ " + _("Finished"), "strong", "good")
            elif done or not lesson.minutes:
                state = Label(line, ui, f"{done} / {count}", "strong", "accent")
            else:
                state = Label(
                    line, ui, _("{minutes} min").format(minutes=lesson.minutes), colour="muted"
                )
            state.pack(side="right", padx=gap)
            number = Label(line, ui, "" if own else str(place), "strong", "muted")
            number.configure(width=3, anchor="e")
            number.pack(side="left", padx=(0, 4))
            title, tip = printable(say(lesson.title)), printable(say(lesson.summary))
            button(line, ui, title, partial(begin, lesson), tip=tip, kind="quiet").pack(side="left")

    def begin(self, lesson: Lesson) -> None:
        """Open the lesson at its first unfinished step, with any work that was begun there."""
        where, index = self.where, resume_at(load_progress(self.ui.store), lesson)
        if (where.lesson, where.index) != (lesson, index) or (
            where.attempt and where.attempt.result
        ):
            where.lesson, where.index, where.attempt = lesson, index, None
        self.open_step()

    @property
    def lesson(self) -> Lesson:
        assert self.where.lesson
        return self.where.lesson

    def page_task(self, width: float) -> Task[Page]:
        step = self.lesson.steps[self.where.index]
        self.progress = visit_step(self.ui.store, self.lesson.key, step.id, done=not step.ask)
        return Task(prepare, step, width)

    def heading(self) -> Heading:
        count, index = len(self.lesson.steps), self.where.index
        tally = _("Step {step} of {steps}").format(step=index + 1, steps=count)
        onward = _("Finish") if index + 1 == count else _("Continue")
        done = frozenset(steps_done(self.progress, self.lesson))
        return Heading(say(self.lesson.title), tally, onward, count, index, done)

    def go(self, index: int) -> None:
        self.where.attempt = None
        if index < len(self.lesson.steps):
            self.where.index = index
            self.open_step()
        else:
            self.enter()

    def turn_page(self, forward: bool) -> bool:
        lesson = _next_up(self.course + self.own, self.progress)
        if self.where.reading or not (forward and lesson):
            return super().turn_page(forward)
        self.begin(lesson)
        return True

    def save_result(self) -> None:
        step = self.lesson.steps[self.where.index]
        self.progress = visit_step(self.ui.store, self.lesson.key, step.id, done=True)

    def placed(self, fault: str) -> str:
        index = self.where.index
        return str(
            Fault(self.lesson.path, step_name(index + 1, self.lesson.steps[index].id), fault)
        )

    def open_path(self, path: Path) -> None:
        """Open a lesson file, or list the lessons of a folder. It is listed next time too."""

        def opened(found: Opened) -> None:
            lessons, problems = found
            self._tell(problems)
            if lessons:
                remember_path(self.ui.store, str(path.absolute()))
                paths = {lesson.path for lesson in lessons}
                self.own = [each for each in self.own if each.path not in paths] + lessons
                if len(lessons) == 1:
                    self.begin(lessons[0])
                elif self.showing:
                    self.enter()
                    self.update_idletasks()
                    self.listing.scroll_by(self.listing.body.winfo_reqheight())

        self.opener.start(Task(open_lessons, [path.absolute()]), on_done=opened)

    def _reopen(self) -> None:
        """Read again what was opened before. What has been moved or deleted is left out."""

        def opened(found: Opened) -> None:
            self.own = found[0]
            self.opener.kill()
            self._tell(found[1])
            if not self.where.reading:
                self.enter()

        paths = [Path(name) for name in load_progress(self.ui.store).opened]
        if paths:
            self.opener.start(Task(open_lessons, paths, skip_absent=True), on_done=opened)

    def _tell(self, problems: list[str]) -> None:
        if problems:
            advice = _("To see every fault, run: fifteen lessons check")
            self.ui.report("\n".join([*problems[:2], advice]), "bad")

    def _ask_folder(self) -> None:
        if path := dialogs.ask_folder(self.ui, _("Open a folder of lessons")):
            self.open_path(path)


def _next_up(lessons: list[Lesson], progress: Progress) -> Lesson | None:
    """The lesson last seen if it is unfinished, or else the next unfinished one after it."""
    keys = [lesson.key for lesson in lessons]
    start = next((keys.index(key) for key in reversed(progress.places) if key in keys), 0)
    ahead = lessons[start:] + lessons[:start]
    return next((each for each in ahead if len(steps_done(progress, each)) < len(each.steps)), None)
