"""Where the student is. It outlives the panel, which a change of language builds anew."""

from dataclasses import dataclass

from fifteen.features.lessons.attempt import Attempt
from fifteen.features.lessons.lesson import Lesson
from fifteen.puzzle.board import Size

OWNER = "lessons"  # of the overlay


@dataclass
class Place:
    """A step of a lesson; or, with no lesson, an exercise of Practice."""

    lesson: Lesson | None = None
    index: int = 0
    kind: str = ""
    size: Size = (3, 3)
    seed: int = 0
    attempt: Attempt | None = None
    reading: bool = False  # whether it is open, rather than the list
    listing: str = "course"
