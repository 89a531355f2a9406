"""Endless exercises on fresh boards. Each is an ordinary step, dealt instead of read."""

from random import Random

from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.lessons.page import Page, prepare
from fifteen.i18n import _
from fifteen.puzzle.board import Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed
from fifteen.puzzle.scramble import raw_shuffle

SIZES: tuple[Size, ...] = ((2, 3), (3, 3), (3, 4), (4, 4))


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
