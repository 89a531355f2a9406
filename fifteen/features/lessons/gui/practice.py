"""The Practice view: endless exercises of one kind and size."""

import random
import tkinter as tk
from dataclasses import dataclass
from functools import partial
from tkinter import ttk

from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.gui.base import Heading, Place, StepsView
from fifteen.features.lessons.page import SIZES, Page, practice_page
from fifteen.features.lessons.progress import count_practice
from fifteen.gui.widgets import Choice, Label, button, pane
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
        card = pane(parent, "card", gap)
        card.pack(fill="x")
        Label(card, ui, _("Endless fresh boards"), "title", ground="card").pack(fill="x")
        text = _("Pick a size and a kind of exercise. Each marks itself, and helps when you slip.")
        Label(card, ui, text, colour="muted", ground="card", wrap=True).pack(fill="x")
        sizes = {f"{rows}x{columns}": (rows, columns) for rows, columns in SIZES}
        names, chosen = {name: name for name in sizes}, "{}x{}".format(*place.size)
        Choice(parent, names, chosen, lambda name: setattr(place, "size", sizes[name])).pack(
            anchor="w", pady=gap
        )
        table = ttk.Frame(parent, style="paper_ground.TFrame")
        table.pack(fill="x")
        table.columnconfigure(1, weight=1)
        for line, (kind, record) in enumerate(kinds().items()):
            start = button(table, ui, _(record.title), partial(begin, kind))
            start.grid(row=line, column=0, sticky="ew", pady=gap // 3)
            about = Label(table, ui, _(record.about), colour="muted", wrap=True)
            about.grid(row=line, column=1, sticky="ew", padx=gap)
            if kind in progress.practice:
                score = "{} / {}".format(*progress.practice[kind])
                Label(table, ui, score, "strong", "accent").grid(row=line, column=2, sticky="e")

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
