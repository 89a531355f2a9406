"""Where the student is. It outlives the panel, which a change of language builds anew."""

from dataclasses import dataclass, field

from fifteen.features.lessons.exercise import Attempt
from fifteen.features.lessons.lesson import Lesson
from fifteen.puzzle.board import Size
from fifteen.puzzle.history import History

OWNER = "lessons"  # of the overlay


@dataclass
class Work:
    """What has been done on one step."""

    attempt: Attempt = field(default_factory=Attempt)
    history: History | None = None
    typed: str = ""
    chosen: frozenset[int] = frozenset()  # options; or the tile that is lifted for a swap
    astray: bool = False  # the moves made so far have already been counted as a wrong answer


@dataclass
class Place:
    """A step of a lesson; or, with no lesson, an exercise of Practice."""

    lesson: Lesson | None = None
    index: int = 0
    kind: str = ""
    size: Size = (3, 3)
    seed: int = 0
    work: Work = field(default_factory=Work)
    reading: bool = False  # whether it is open, rather than the list
    listing: str = "course"
