"""An explanation is data: a list of steps. Panels, commands, lessons and exports show the same."""

from dataclasses import dataclass

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.puzzle.board import Board


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to do or to see, in the language in use."""

    text: str  # what is done or asked; it gives no answer away
    board: Board
    marks: Marks = NO_MARKS
    answer: str = ""  # what comes of it; the quiz switch hides this, and `answer_marks`
    answer_marks: Marks = NO_MARKS
