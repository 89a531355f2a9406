"""What a topic puts on the page, and the parts that several topics share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import NamedTuple

from fifteen.draw.board import board_size
from fifteen.draw.shapes import Figure, Shape, moved
from fifteen.draw.steps import Step
from fifteen.features.lessons.lesson import Kind, LessonStep
from fifteen.features.parity.worked_tests import Stage
from fifteen.features.worksheets.deal import Sheet
from fifteen.features.worksheets.paper import (
    SMALL,
    captioned,
    in_columns,
    large_board,
    paragraph,
    stack,
    tick_boxes,
)
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import goal_name

CELL = 25  # the side of a tile in a task
WORK_LEFT = 184  # where the room for working begins, to the right of a task's board and goal
KEY_LEFT = 74  # the same in the key
LINE = 24  # between two lines of handwriting


class Notation(NamedTuple):
    """The teacher's choice of how moves and cycles are written."""

    moves: str  # whose way the letters U, D, L and R name
    backwards: bool  # which way cycles are read


@dataclass(frozen=True)
class Topic:
    """One topic of worksheets. Its three texts are translated where they are shown."""

    title: str
    fairness: str  # what is equal on all sheets; `deal` makes it so
    legend: str  # what the lines of `answer` say
    deal: Callable[[Random], Iterator[Sheet]]
    questions: tuple[Kind, ...]  # the numbers that a task asks for, as exercises of the lessons
    rules: Callable[[Notation], list[str]]  # the paragraphs at the head of a sheet
    form: Callable[[Board, Board, float, float], list[Shape]]  # a task, in this width and height
    answer: Callable[[list[int], Board, Board, Notation], str]  # `numbers` in a line or two
    key: Callable[[Board, Board, float, Notation], Figure]  # the working, in this width

    def numbers(self, board: Board, goal: Board) -> list[int]:
        """The answers to its questions on this board."""
        answers = (kind.exercise(LessonStep("", board, goal)).answer for kind in self.questions)
        return [answer for answer in answers if isinstance(answer, int)]


def question(board: Board, goal: Board) -> list[Shape]:
    """The board, and its goal beside it."""
    width, _height = board_size(board, CELL)
    return [
        *large_board(0, 0, board, CELL),
        *moved(captioned(_("Goal"), goal).shapes, width + 10, 0),
    ]


def step_text(step: Step, width: float) -> Figure:
    """What is asked in grey, and the answer in black."""
    return paragraph(width, (step.text, "muted"), (step.answer, "ink"), size=SMALL, gap=1.5)


def beside_board(board: Board, goal: Board, working: Iterable[Figure], *more: Figure) -> Figure:
    """The working, and in its margin the board, the goal if it is not the usual one, and more."""
    unusual = [captioned(_("Goal"), goal)] * (goal_name(goal) != "standard")
    margin, text = stack([captioned("", board), *unusual, *more]), stack(working)
    shapes = [*margin.shapes, *moved(text.shapes, KEY_LEFT, 0)]
    return Figure(KEY_LEFT + text.width, max(text.height, margin.height - 6), shapes)


def spaced(notation: str) -> str:
    """In small type, 1 11 needs more than a plain space not to read as 111."""
    return notation.replace(" ", "\N{THIN SPACE} ")


def verdict_boxes(x: float, y: float) -> list[Shape]:
    return tick_boxes(x, y, _("solvable"), _("unsolvable"))


def worked_steps(test: Sequence[Stage], width: float, prompt: str = "") -> Iterator[Figure]:
    """The steps. A question that is asked of tile after tile is printed only for the first.

    Their answers follow in columns, each after the ``prompt``.
    """
    width -= KEY_LEFT
    for each_tile, group in groupby(test, lambda stage: any(stage.step.marks.tiles)):
        steps = [stage.step for stage in group]
        if each_tile:
            columns = 3 if prompt else 2
            answers = [
                paragraph(
                    width / columns - 8,
                    (prompt.format(tile=step.marks.tiles[0]), "muted"),
                    (step.answer, "ink"),
                    size=SMALL,
                )
                for step in steps
            ]
            yield paragraph(width, (steps[0].text, "muted"), size=SMALL)
            yield in_columns(answers, columns, width)
        else:
            yield from (step_text(step, width) for step in steps)
