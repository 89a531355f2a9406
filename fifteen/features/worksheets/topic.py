"""A topic of worksheets: how its boards are dealt, and what it puts on the page.

The work of a task is measured by the number that the student adds up. It lies in a narrow band
for each board, and its total is the same on each sheet. So the sheets are equally hard, and yet
a neighbour's answers are of no use.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from random import Random
from typing import NamedTuple

from fifteen.draw.board import board_size
from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure, Shape, moved, stack
from fifteen.features.lessons.lesson import Kind, LessonStep
from fifteen.features.parity.worked_tests import Stage
from fifteen.features.worksheets import paper
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.goal import goal_name, named_goal
from fifteen.puzzle.scramble import raw_shuffle

Task = tuple[Board, Board]  # a board and its goal
Sheet = tuple[Task, ...]
Measure = Callable[[Board, Board], int]

CELL = 25  # the side of a tile in a task
WORK_LEFT = 184  # where the room for working begins, to the right of a task's board and goal
KEY_LEFT = 74  # the same in the key
LINE = 24  # between two lines of handwriting


@dataclass(frozen=True)
class Slot:
    """One place on the sheet."""

    goal: Board
    work: range
    detail: int = 0  # the value that the plan's `detail` must have


@dataclass(frozen=True)
class Plan:
    """What is equal on all sheets: a band of `work` for each slot, and its total."""

    slots: tuple[Slot, ...]
    work: Measure
    total: int
    detail: Measure = lambda board, goal: 0  # a second measure, the same on every sheet
    blank_home: bool = False
    unsolvable: int | None = None  # how many boards; for work whose parity is the verdict

    def sheets(self, rng: Random) -> Iterator[Sheet]:
        """Yield sheet after sheet, with no board twice."""
        splits = [
            split
            for split in product(*(slot.work for slot in self.slots))
            if sum(split) == self.total
            and self.unsolvable in (None, sum(work % 2 for work in split))
        ]
        stock: dict[tuple[Slot, int], list[Board]] = defaultdict(list)
        seen: set[Board] = set()

        def take(slot: Slot, work: int) -> Task:
            goal = slot.goal
            while not stock[slot, work]:
                board = raw_shuffle(goal, rng)
                if self.blank_home:
                    board = board.swap(BLANK, board.tiles[goal.blank])
                if board not in seen and self.detail(board, goal) == slot.detail:
                    seen.add(board)
                    stock[slot, self.work(board, goal)].append(board)
            return stock[slot, work].pop(), goal

        while True:
            rng.shuffle(splits)
            for split in splits:
                yield tuple(map(take, self.slots, split))


def slot(rows: int, columns: int, least: int, most: int, detail: int = 0, goal: str = "") -> Slot:
    """A slot for a board of this size, whose work is from ``least`` to ``most``."""
    return Slot(named_goal(goal or "standard", rows, columns), range(least, most + 1), detail)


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
        *paper.large_board(0, 0, board, CELL),
        *moved(paper.captioned(_("Goal"), goal).shapes, width + 10, 0),
    ]


def step_text(step: Step, width: float) -> Figure:
    """What is asked in grey, and the answer in black."""
    return paper.paragraph(
        width, (step.text, "muted"), (step.answer, "ink"), size=paper.SMALL, gap=1.5
    )


def beside_board(board: Board, goal: Board, working: Iterable[Figure], *more: Figure) -> Figure:
    """The working, and in its margin the board, the goal if it is not the usual one, and more."""
    unusual = [paper.captioned(_("Goal"), goal)] * (goal_name(goal) != "standard")
    margin, text = stack([paper.captioned("", board), *unusual, *more]), stack(working)
    shapes = [*margin.shapes, *moved(text.shapes, KEY_LEFT, 0)]
    return Figure(KEY_LEFT + text.width, max(text.height, margin.height - 6), shapes)


def spaced(notation: str) -> str:
    """In small type, 1 11 needs more than a plain space not to read as 111."""
    return notation.replace(" ", "\N{THIN SPACE} ")


def verdict_boxes(x: float, y: float) -> list[Shape]:
    return paper.tick_boxes(x, y, _("solvable"), _("unsolvable"))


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
                paper.paragraph(
                    width / columns - 8,
                    (prompt.format(tile=step.marks.tiles[0]), "muted"),
                    (step.answer, "ink"),
                    size=paper.SMALL,
                )
                for step in steps
            ]
            yield paper.paragraph(width, (steps[0].text, "muted"), size=paper.SMALL)
            yield paper.in_columns(answers, columns, width)
        else:
            yield from (step_text(step, width) for step in steps)
