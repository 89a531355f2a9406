"""The Lessons tab: an overview, or one open step that has borrowed the board."""

import tkinter as tk
from pathlib import Path

from fifteen.features.lessons.gui.overview import list_course, list_practice
from fifteen.features.lessons.gui.place import OWNER, Place
from fifteen.features.lessons.gui.reader import Reader
from fifteen.features.lessons.lesson import Lesson
from fifteen.features.lessons.loader import course, open_lessons
from fifteen.features.lessons.progress import load_progress, remember_path, resume_at
from fifteen.gui import dialogs
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.layout import pane
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import Panel
from fifteen.gui.widgets import Choice, button
from fifteen.i18n import _
from fifteen.session.workers import Task

Opened = tuple[list[Lesson], list[str]]


class LessonsPanel(Panel):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        place = ui.memory.setdefault(OWNER, Place())
        assert isinstance(place, Place)
        self.place_ = place
        self.course, self.own = course(), list[Lesson]()
        self.opener = Runner(self, ui)
        self.reader = Reader(self, ui, place, self.show_overview)
        self._overview, gap = pane(self), ui.theme.px(8)
        head = pane(self._overview)
        head.pack(fill="x", pady=(0, gap))
        titles = {"course": _("Course"), "practice": _("Practice")}
        self._choice = Choice(head, titles, place.listing, self.show_overview)
        self._choice.pack(side="left")
        for title, action in [
            (_("Open a folder…"), self._ask_folder),
            (_("Open a lesson…"), self._ask),
        ]:
            button(head, ui, title, action, kind="quiet").pack(side="right")
        self._list = Scroll(self._overview, ui)
        self._list.pack(fill="both", expand=True)
        if place.reading:
            self._read()
            self.reader.load()
        else:
            self.show_overview()
            self.reader.warm_up()
        self._reopen()

    def refresh(self) -> None:
        if self.reader.holding and not self.ui.session.overlay_is(OWNER):
            self.show_overview()  # The student has left the overlay, or begun a game.
        elif self.place_.reading:
            self.reader.refresh()

    def hide(self) -> None:
        """The lesson's board stays, so that other tabs can look at it."""
        self.reader.holding = False

    def click(self, tile: int) -> bool:
        sheet = self.reader.sheet
        taken = sheet is not None and self.ui.session.overlay_is(OWNER) and sheet.click(tile)
        if sheet and taken and not sheet.attempt.played:
            self.reader.main.focus_set()  # so that Return checks what was clicked
        return taken

    def open_view(self, name: str) -> None:
        if name == "open":
            self._ask()
        else:
            self.show_overview(name)

    def show_overview(self, listing: str = "") -> None:
        place = self.place_
        place.reading, place.listing = False, listing or place.listing
        self.reader.close()
        self.reader.pack_forget()
        self.ui.session.pop_overlay(OWNER)
        self.ui.mark("panel", None)
        self._choice.set(place.listing)
        self._overview.pack(fill="both", expand=True)
        self._fill()
        if str(self.tk.call("focus")).startswith(str(self.reader)):
            self.ui.root.focus_set()

    def begin(self, lesson: Lesson) -> None:
        place = self.place_
        index = resume_at(load_progress(self.ui.store), lesson)
        same = (place.lesson, place.index) == (lesson, index)
        place.lesson, place.listing = lesson, "course"
        self._read()
        self.reader.load() if same and not (
            place.attempt and place.attempt.result
        ) else self.reader.go(index)

    def practise(self, kind: str) -> None:
        self.place_.lesson, self.place_.kind = None, kind
        self._read()
        self.reader.go(0)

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
                elif self.ui.panel is self:
                    self.show_overview("course")
                    self.update_idletasks()
                    self._list.scroll_by(self._list.body.winfo_reqheight())

        self.opener.start(Task(open_lessons, [path.absolute()]), on_done=opened)

    def _reopen(self) -> None:
        """Read again what was opened before. What has been moved or deleted is left out."""

        def opened(found: Opened) -> None:
            self.own = found[0]
            self.opener.kill()
            self._tell(found[1])
            if not self.place_.reading:
                self._fill()

        paths = [Path(name) for name in load_progress(self.ui.store).opened]
        if paths:
            self.opener.start(Task(open_lessons, paths, skip_absent=True), on_done=opened)

    def _tell(self, problems: list[str]) -> None:
        if problems:
            advice = _("To see every fault, run: fifteen lessons check")
            self.ui.say("\n".join([*problems[:2], advice]), "bad")

    def _read(self) -> None:
        self.place_.reading = True
        self._overview.pack_forget()
        self.reader.pack(fill="both", expand=True)

    def _fill(self) -> None:
        body, progress = self._list.body, load_progress(self.ui.store)
        for child in body.winfo_children():
            child.destroy()
        self._list.to_top()
        if self.place_.listing == "practice":
            list_practice(body, self.ui, self.place_, progress, self.practise)
        else:
            list_course(body, self.ui, self.course + self.own, progress, self.begin)

    def _ask(self) -> None:
        if path := dialogs.ask_open(self.ui, _("Open a lesson"), [(_("Lessons"), "*.toml")]):
            self.open_path(path)

    def _ask_folder(self) -> None:
        if path := dialogs.ask_folder(self.ui, _("Open a folder of lessons")):
            self.open_path(path)
