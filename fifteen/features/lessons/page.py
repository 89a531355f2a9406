"""A step made ready to show. This may search, so the window has it done in a worker."""

from dataclasses import dataclass, replace

from fifteen.draw.shapes import Figure
from fifteen.errors import InputError
from fifteen.features.lessons.exercise import Exercise
from fifteen.features.lessons.expressions import fill
from fifteen.features.lessons.fields import Words
from fifteen.features.lessons.figures import GRAPHS, STILL_FIGURES
from fifteen.features.lessons.lesson import LessonStep, say
from fifteen.i18n import _


@dataclass(frozen=True)
class Page:
    """A step with its texts filled in and its exercise and figures worked out."""

    step: LessonStep
    title: str
    text: str
    then: str
    exercise: Exercise | None
    still: Figure | None  # its view, if that does not follow the board
    then_still: Figure | None


def prepare(step: LessonStep, width: float = 600) -> Page:
    """Work out every number, the answer and the figures, in the language in use."""

    def text(words: Words) -> str:
        return fill(say(words), step.board, step.goal)

    exercise = step.ask.exercise(step) if step.ask else None
    if exercise:
        fallback = _("Read the step again, and work it out on the board a piece at a time.")
        exercise = replace(
            exercise,
            question=text(step.question) or exercise.question,
            hint=text(step.hint) or exercise.hint or fallback,
            worked=text(step.worked) or exercise.worked,
        )
        if not exercise.question:
            raise InputError(_("“{key}” is missing. Add it.").format(key="question"))
    after = step
    if exercise and exercise.outcome and exercise.target and step.then_view in GRAPHS:
        after = replace(step, board=exercise.outcome.entries[-1].board)  # Show where it led.
    still, then_still = (
        STILL_FIGURES[name](subject, width) if name in STILL_FIGURES else None
        for name, subject in [(step.view, step), (step.then_view, after)]
    )
    texts = text(step.title), text(step.text), text(step.then)
    return Page(step, *texts, exercise, still, then_still)
