"""What a topic puts on the page, and the parts that several topics share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fifteen.draw.board import board_size
from fifteen.draw.shapes import Figure, Shape, moved
from fifteen.draw.steps import Step
from fifteen.features.worksheets.order import Order
from fifteen.features.worksheets.paper import SMALL, captioned, large_board, paragraph, stack
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import goal_name

CELL = 25  # the side of a tile in a task
WORK_LEFT = 184  # where the room for working begins, to the right of a task's board and goal
KEY_LEFT = 74  # the same in the key


@dataclass(frozen=True)
class Topic:
    rules: Callable[[Order], list[str]]  # the paragraphs at the head of a sheet
    form: Callable[[Board, Board, float, float], list[Shape]]  # a task, in this width and height
    answer: Callable[[Board, Board, Order], str]  # in a line or two, for marking
    legend: str  # what those lines say; to be translated
    key: Callable[[Board, Board, float, Order], Figure]  # the working, in this width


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
