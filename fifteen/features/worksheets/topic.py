"""A topic of worksheets: how its boards are dealt, and what it puts on the page.

The work of a task is measured by the number that the student adds up. It lies in a narrow band
for each board, and its total is the same on each sheet. So the sheets are equally hard, and yet
a neighbour's answers are of no use.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, groupby, product
from random import Random

from fifteen.draw import paper
from fifteen.draw.board import board_size
from fifteen.draw.csv import Record
from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure, Shape, moved, stack
from fifteen.features.lessons.exercises.number import Number
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.parity.worked_tests import Stage
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board, Position, Size
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.goal import goal_name, named_goal
from fifteen.puzzle.notation import names_goal, parse_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import raw_shuffle
from fifteen.solve.heuristics import DEFAULT_HEURISTIC
from fifteen.solve.rules import DEFAULT_RULES, Rules
from fifteen.solve.search import rules_for

Sheet = tuple[Position, ...]  # its tasks
Measure = Callable[[Board, Board], int]

CELL = 25  # the side of a tile in a task
WORK_LEFT = 184  # where the room for working begins, to the right of a task's board and goal
KEY_LEFT = 74  # the same in the key
LINE = 24  # between two lines of handwriting
MAX_SIDE = 5  # of a board that fits the page
_SAMPLE = 2400  # boards, which leaves enough for the largest class


@dataclass(frozen=True)
class Setting:
    """The teacher's choices that the topics follow."""

    rules: Rules = DEFAULT_RULES  # with the goal, the letters of moves, and the way of cycles
    heuristic: str = DEFAULT_HEURISTIC
    size: Size | None = None

    @property
    def conventions(self) -> Conventions:
        return self.rules.conventions

    @property
    def goal(self) -> str:
        return self.rules.goal

    def goal_for(self, usual: Board) -> Board:
        """The goal of a task that has this one on the usual sheets."""
        goal = self.goal or goal_name(usual) or "standard"
        return parse_goal(goal, self.size or (usual.size if names_goal(goal) else None))

    def is_usual_a_star(self, search: str) -> bool:
        usual = "astar", DEFAULT_HEURISTIC, rules_for(search, DEFAULT_RULES), None, ""
        return usual == (
            search,
            self.heuristic,
            rules_for(search, self.rules),
            self.size,
            self.goal,
        )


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

    def sheets(self, rng: Random, setting: Setting) -> Iterator[Sheet]:
        """Yield sheet after sheet."""
        if not (setting.size or setting.goal):
            return self._usual_sheets(rng)
        goals = [setting.goal_for(slot.goal) for slot in self.slots]
        pools = {goal: cycle(self._middling(goal, rng)) for goal in dict.fromkeys(goals)}
        return (tuple((next(pools[goal]), goal) for goal in goals) for _sheet in count())

    def _random_board(self, goal: Board, rng: Random) -> Board:
        board = raw_shuffle(goal, rng)
        return board.swap(BLANK, board.tiles[goal.blank]) if self.blank_home else board

    def _middling(self, goal: Board, rng: Random) -> list[Board]:
        """Random boards whose work is that of the middle third, or next to the median."""
        boards = dict.fromkeys(self._random_board(goal, rng) for _try in range(_SAMPLE))
        work = {
            board: self.work(board, goal)
            for board in boards
            if board != goal and (self.unsolvable is not None or solvable(board, goal))
        }
        amounts = sorted(work.values())
        low, middle, high = (amounts[len(amounts) * sixths // 6] for sixths in (2, 3, 4))
        return [
            b
            for b, amount in work.items()
            if min(low, middle - 1) <= amount <= max(high, middle + 1)
        ]

    def _usual_sheets(self, rng: Random) -> Iterator[Sheet]:
        """No board comes twice."""
        splits = [
            split
            for split in product(*(slot.work for slot in self.slots))
            if sum(split) == self.total
            and self.unsolvable in (None, sum(work % 2 for work in split))
        ]
        stock: dict[tuple[Slot, int], list[Board]] = defaultdict(list)
        seen: set[Board] = set()

        def take(slot: Slot, work: int) -> Position:
            goal = slot.goal
            while not stock[slot, work]:
                board = self._random_board(goal, rng)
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


@dataclass(frozen=True)
class Topic:
    """One topic of worksheets. Its texts are translated where they are shown."""

    title: str
    fairness: str  # what is equal on all its usual sheets; `deal` makes it so
    legend: str  # what the lines of `answer` say
    deal: Callable[[Random, Setting], Iterator[Sheet]]
    work: Callable[[Board, Board, Setting], int]  # It refuses a board that does not suit.
    measure: str  # what `work` counts
    per_page: int  # tasks
    rules: Callable[[Sheet, Setting], list[str]]  # the paragraphs at the head of a page
    form: Callable[[Board, Board, Setting, float, float], list[Shape]]  # in this width and height
    answers: Callable[[Board, Board, Setting], Record]  # for a spreadsheet
    answer: Callable[[Record], str]  # the same in a line or two
    key: Callable[[Board, Board, float, Setting], Iterable[Figure]]  # the working, in this width
    search: str = ""  # the algorithm, if it is about one

    def is_usual(self, setting: Setting) -> bool:
        """Whether it deals the boards for which `fairness` holds."""
        if self.search:
            return setting.is_usual_a_star(self.search)
        return not (setting.size or setting.goal)


def number(fact: str, board: Board, goal: Board) -> int:
    """The answer that a lesson's question for this fact has."""
    answer = Number(fact).exercise(LessonStep("", board, goal)).answer
    assert isinstance(answer, int)
    return answer


def homing_rule(sheet: Sheet) -> list[str]:
    """What to do first, where a teacher's own board has its blank away."""
    text = _("First slide the blank to its cell in the goal: up or down, and then across.")
    return [text] * any(board.blank != goal.blank for board, goal in sheet)


def question(board: Board, goal: Board) -> list[Shape]:
    """The board, and its goal beside it."""
    side = min(CELL, 4 * CELL / max(board.size))
    width, _height = board_size(board, side)
    return [
        *paper.large_board(0, 0, board, side),
        *moved(paper.captioned(_("Goal"), goal).shapes, width + 8, 0),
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
