"""Boards that differ from sheet to sheet, and cost each student the same work.

The work of a task is measured by the number that the student adds up. It lies in a narrow band
for each board, and its total is the same on each sheet. So the sheets are equally hard, and yet
a neighbour's answers are of no use.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from fifteen.features.parity.worked_tests import at_home
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.permutation import (
    blank_distance,
    homed,
    inversions,
    solvable,
    swap_count,
    whole_cycles,
)
from fifteen.puzzle.scramble import raw_shuffle
from fifteen.puzzle.traversal import layers
from fifteen.solve.algorithms import ALGORITHMS
from fifteen.solve.heuristics import conflicts, make_heuristic
from fifteen.solve.problem import sliding_problem

NODES_TAKEN, NODES_MADE = 11, 21  # by A*, on each sheet

Task = tuple[Board, Board]  # a board and its goal
Sheet = tuple[Task, ...]
Measure = Callable[[Board, Board], int]


@dataclass(frozen=True)
class Slot:
    """One place on the sheet."""

    goal: Board
    work: range
    detail: int = 0  # the value that the plan's `detail` must have


@dataclass(frozen=True)
class Plan:
    slots: tuple[Slot, ...]
    work: Measure
    total: int
    detail: Measure = lambda board, goal: 0  # a second measure, the same on every sheet
    blank_home: bool = False
    unsolvable: int | None = None  # how many boards; for work whose parity is the verdict


def _slot(rows: int, columns: int, least: int, most: int, detail: int = 0, goal: str = "") -> Slot:
    return Slot(named_goal(goal or "standard", rows, columns), range(least, most + 1), detail)


def _steps_home(board: Board, goal: Board) -> int:
    """The blank's distance. On 4x4, only where the inversions alone would mislead."""
    rows = board.place_of(BLANK)[0] - goal.place_of(BLANK)[0]
    return blank_distance(board, goal) if goal.size != (4, 4) or rows % 2 else -1


PLANS = {
    "inversions": Plan(
        (_slot(3, 3, 11, 16), _slot(3, 4, 24, 31), _slot(4, 4, 48, 56)),
        work=inversions,
        total=93,
        blank_home=True,
        unsolvable=1,
    ),
    "cycles": Plan(
        (_slot(3, 3, 4, 6, 1), _slot(3, 4, 7, 9, 1), _slot(4, 4, 9, 11, 2)),
        work=lambda board, goal: swap_count(whole_cycles(board, goal)),
        total=23,
        detail=lambda board, goal: len(at_home(board, goal)),
        blank_home=True,
        unsolvable=1,
    ),
    "solvability": Plan(
        (
            _slot(3, 3, 11, 16, 2),
            _slot(3, 4, 24, 31, 2),
            _slot(4, 4, 48, 56, 3),
            _slot(3, 3, 11, 16, 1, "spiral"),
        ),
        work=lambda board, goal: inversions(homed(board, goal), goal),
        total=106,
        detail=_steps_home,
        unsolvable=2,
    ),
    "heuristics": Plan(
        (_slot(3, 3, 11, 15, 1), _slot(3, 3, 11, 15, 1, "spiral"), _slot(4, 4, 31, 37, 2)),
        work=lambda board, goal: make_heuristic("manhattan", goal)(board.tiles),
        total=60,
        detail=lambda board, goal: len(conflicts(board, goal)[0]) if solvable(board, goal) else -1,
    ),
}


def deal(topic: str, seed: int) -> Iterator[Sheet]:
    """Sheet after sheet, with no board twice. A larger class gets the same first sheets."""
    rng = Random(f"{topic} {seed}")
    return _searches(rng) if topic == "astar" else _sheets(PLANS[topic], rng)


def _sheets(plan: Plan, rng: Random) -> Iterator[Sheet]:
    splits = [
        split
        for split in product(*(slot.work for slot in plan.slots))
        if sum(split) == plan.total and plan.unsolvable in (None, sum(work % 2 for work in split))
    ]
    stock: dict[tuple[Slot, int], list[Board]] = defaultdict(list)
    seen: set[Board] = set()

    def take(slot: Slot, work: int) -> Task:
        goal = slot.goal
        while not stock[slot, work]:
            board = raw_shuffle(goal, rng)
            if plan.blank_home:
                board = board.swap(BLANK, board.tiles[goal.blank])
            if board not in seen and plan.detail(board, goal) == slot.detail:
                seen.add(board)
                stock[slot, plan.work(board, goal)].append(board)
        return stock[slot, work].pop(), goal

    while True:
        rng.shuffle(splits)
        for split in splits:
            yield tuple(map(take, plan.slots, split))


def _searches(rng: Random) -> Iterator[Sheet]:
    """A goal has only about 90 such boards, so a larger class goes on to other goals."""
    seen: set[Board] = set()
    for name in ("standard", "blank-first", "reversed"):
        goal = named_goal(name, 3, 3)
        rings = islice(layers(goal, Board.successors), 1, NODES_TAKEN)
        boards = [board for ring in rings for board in ring]
        rng.shuffle(boards)
        for board in boards:
            if board not in seen and _search_work(board, goal) == (NODES_TAKEN, NODES_MADE):
                seen.add(board)
                yield ((board, goal),)


def _search_work(board: Board, goal: Board) -> tuple[int, int]:
    """The nodes that A* takes out, and those that it makes."""
    problem = sliding_problem(board, goal, make_heuristic("manhattan", goal))
    events = Counter(kind for kind, _node in ALGORITHMS["astar"].search(problem))
    return events["expand"] + 1, 1 + events["queue"] + events["duplicate"]
