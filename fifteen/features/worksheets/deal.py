"""Boards that differ from sheet to sheet, and cost each student the same work.

The work of a task is measured by the number that the student adds up. It lies in a narrow band
for each board, and its total is the same on each sheet. So the sheets are equally hard, and yet
a neighbour's answers are of no use.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.scramble import raw_shuffle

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
