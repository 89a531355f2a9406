"""The list of lessons, with the one to do next on top; and the list of things to practise."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.gui.place import Place
from fifteen.features.lessons.lesson import Lesson, say
from fifteen.features.lessons.practice import SIZES
from fifteen.features.lessons.progress import Progress, resume_at, steps_done
from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.widgets import Choice, Label, button, printable
from fifteen.i18n import _


def list_course(
    parent: tk.Misc,
    ui: Context,
    lessons: list[Lesson],
    progress: Progress,
    begin: Callable[[Lesson], object],
) -> None:
    gap = ui.theme.px(12)
    card = pane(parent, "card", gap)
    card.pack(fill="x", pady=(0, gap // 2))
    if lesson := _next_up(lessons, progress):
        begun = lesson.key in progress.places
        go = _("Continue") if begun else _("Start")
        button(card, ui, go, partial(begin, lesson), kind="main").pack(side="right", padx=(gap, 0))
        title, detail = say(lesson.title), say(lesson.summary)
        if begun:
            step = resume_at(progress, lesson) + 1
            detail = _("Step {step} of {steps}").format(step=step, steps=len(lesson.steps))
    else:
        title, detail = _("You have finished the course"), _("Practice has endless fresh boards.")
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


def list_practice(
    parent: tk.Misc, ui: Context, place: Place, progress: Progress, begin: Callable[[str], object]
) -> None:
    gap = ui.theme.px(12)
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


def _next_up(lessons: list[Lesson], progress: Progress) -> Lesson | None:
    """The lesson last seen if it is unfinished, or else the next unfinished one after it."""
    keys = [lesson.key for lesson in lessons]
    start = next((keys.index(key) for key in reversed(progress.places) if key in keys), 0)
    ahead = lessons[start:] + lessons[:start]
    return next((each for each in ahead if len(steps_done(progress, each)) < len(each.steps)), None)
