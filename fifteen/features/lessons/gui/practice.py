"""The Practice view: endless exercises of one kind and size."""

import random
import tkinter as tk
from dataclasses import dataclass
from functools import partial

from fifteen.draw.board import size_picture
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.gui.base import Heading, Place, StepsView
from fifteen.features.lessons.page import SIZES, Page, practice_page
from fifteen.features.lessons.progress import count_practice
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.widgets import Label, button, pane
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Size
from fifteen.session.workers import Task


@dataclass
class PracticePlace(Place):
    """An exercise of Practice. The same seed deals it again."""

    kind: str = ""
    size: Size = (3, 3)
    seed: int = 0


class PracticeView(StepsView):
    """The kinds of exercise, each with the student's score."""

    banner = N_("Practice")
    where: PracticePlace

    def build(self) -> None:
        self.where = self.ui.shared(PracticePlace)
        super().build()

    def fill_list(self, parent: tk.Misc) -> None:
        ui, place, progress, begin = self.ui, self.where, self.progress, self.begin
        gap = ui.px(12)
        sizes = {f"{rows}x{columns}": (rows, columns) for rows, columns in SIZES}
        names = {name: name for name in sizes}
        head = pane(parent)
        head.pack(fill="x", pady=(0, gap))
        chooser = PictureChoice(
            head, ui, names, lambda name: setattr(place, "size", sizes[name]), side=36
        )
        chooser.choose("{}x{}".format(*place.size))
        for name, size in sizes.items():
            chooser.draw(name, size_picture(size))
        chooser.pack(side="right", padx=(gap, 0))
        Label(head, ui, _("Endless fresh boards"), "title", wrap=True).pack(fill="x")
        text = _("Each marks itself, and helps when you slip.")
        Label(head, ui, text, colour="muted", wrap=True).pack(fill="x")
        table = pane(parent)
        table.pack(fill="x")
        table.columnconfigure((0, 1), weight=1, uniform="kind")
        for count, (kind, record) in enumerate(kinds().items()):
            card = pane(table, "card", gap * 2 // 3)
            card.grid(row=count // 2, column=count % 2, sticky="nsew", padx=2, pady=2)
            about = Label(card, ui, _(record.about), colour="muted", ground="card", wrap=True)
            about.pack(side="bottom", fill="both", expand=True, pady=(gap // 3, 0))
            if kind in progress.practice:
                score = "{} / {}".format(*progress.practice[kind])
                Label(card, ui, score, "strong", "accent", ground="card").pack(side="right")
            start = button(card, ui, _(record.title), partial(begin, kind), icon=record.icon)
            start.pack(side="left")

    def begin(self, kind: str) -> None:
        self.where.kind = kind
        self.go(0)

    def page_task(self, width: float) -> Task[Page]:
        return Task(practice_page, self.where.kind, self.where.size, self.where.seed, width)

    def heading(self) -> Heading:
        right, finished = self.progress.practice.get(self.where.kind, (0, 0))
        tally = _("{right} of {finished} without help").format(right=right, finished=finished)
        return Heading(_(kinds()[self.where.kind].title), tally, _("Another"))

    def go(self, index: int) -> None:
        self.where.seed, self.where.attempt = random.getrandbits(48), None
        self.open_step()

    def save_result(self) -> None:
        unaided = self.where.attempt is not None and self.where.attempt.unaided
        self.progress = count_practice(self.ui.store, self.where.kind, unaided)
