"""A step made ready to show, from a lesson or dealt for Practice. It may take a search."""

from dataclasses import dataclass, replace
from random import Random

from fifteen.draw.shapes import Figure
from fifteen.errors import InputError
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.expressions import fill
from fifteen.features.lessons.fields import Words
from fifteen.features.lessons.figures import GRAPHS, STILL_FIGURES
from fifteen.features.lessons.lesson import Exercise, LessonStep, say
from fifteen.i18n import _
from fifteen.puzzle.board import Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed
from fifteen.puzzle.scramble import raw_shuffle

SIZES: tuple[Size, ...] = ((2, 3), (3, 3), (3, 4), (4, 4))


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


def practice_page(kind: str, size: Size, seed: int, width: float) -> Page:
    """The same seed gives the same exercise, in any language."""
    return prepare(deal(kind, size, Random(seed)), width)


def deal(kind: str, size: Size, rng: Random) -> LessonStep:
    """A new exercise of this kind. Its texts are in the language in use."""
    goal = standard_goal(*size)
    board = raw_shuffle(goal, rng)
    while homed(board, goal) == goal:
        board = raw_shuffle(goal, rng)
    step = LessonStep("practice", board, goal, text={"": _(kinds()[kind].reminder)})
    return kinds()[kind].deal(step, rng)
