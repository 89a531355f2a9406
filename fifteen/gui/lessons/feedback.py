"""What the student is told: help for a mistake, the hint, the answer and what follows from it."""

import tkinter as tk

from fifteen.gui.context import Context
from fifteen.gui.lessons.prose import Prose
from fifteen.gui.widgets import Label, row
from fifteen.i18n import _
from fifteen.learn.exercise import Attempt, Exercise
from fifteen.learn.phrases import write

Card = tuple[str, str, str]  # a heading, a text, and a colour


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
    card = row(parent, ground, (ui.look.px(12), ui.look.px(7)))
    card.pack(fill="x", pady=(ui.look.px(8), 0))
    Label(card, ui, heading, "strong", ground=ground, wrap=True).pack(fill="x")
    if text:
        Prose(card, ui, text, ground).pack(fill="x")
