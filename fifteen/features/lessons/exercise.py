"""An exercise with its answer worked out."""

from dataclasses import dataclass, field
from typing import Literal

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import Cycle

# A number, some tiles or options, or cycles as they are usually written.
Response = int | frozenset[int] | tuple[Cycle, ...]
# How it is given: typed, clicked on the board, chosen among options, or played.
Form = Literal["number", "cycles", "tiles", "one", "some", "slides", "swaps"]


@dataclass(frozen=True)
class Option:
    """One of the answers to choose from."""

    text: str
    board: Board | None = None  # a node of a search shows its position
    why: str = ""  # the help for a student who misjudges it
    name: str = ""  # a node's name in the tree


@dataclass(frozen=True)
class Exercise:
    """A question, its answer, and the help on the way to it, in the language in use."""

    form: Form
    question: str
    answer: Response  # for a position to reach, the fewest moves found
    hint: str
    worked: str
    help: str = ""  # for a wrong answer that is none of the known mistakes
    mistakes: dict[Response, str] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    marks: Marks = NO_MARKS  # while it is open
    answer_marks: Marks = NO_MARKS
    outcome: History | None = None  # what is played on the board once it is over
    target: Tiles = ()
    within: int = 0
    by_hand: bool = False  # whether the outcome is the way of the human method
