"""The fewest moves that put some tiles home, when earlier ones may leave their homes meanwhile."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from operator import getitem
from typing import NamedTuple

from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.goal import are_home, steps_home
from fifteen.solve.placing import distance_table, most_tiles, way_home
from fifteen.solve.problem import Problem, sliding_problem
from fifteen.solve.search import ALGORITHMS
from fifteen.solve.solution import Stop, never

MAX_STORED = 8_000_000  # cells, in all the positions of one search together


class Way(NamedTuple):
    """The best moves known, and a proved lower bound on the fewest."""

    moves: str
    lower: int

    @property
    def fewest(self) -> int | None:
        """The number of moves, if it is proved that there is no shorter way."""
        return self.lower if self.lower == len(self.moves) else None


@dataclass(frozen=True, slots=True)
class Subgoal:
    """On this board the ``earlier`` tiles are home. The ``groups`` are to join them.

    The groups are tiles and pairs, in an order in which each can go home with the rest left still.
    """

    board: Board
    goal: Board
    earlier: tuple[int, ...]
    groups: tuple[tuple[int, ...], ...]

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(sorted(tile for group in self.groups for tile in group))

    @property
    def whole(self) -> bool:
        """Whether it is the goal itself."""
        return len(self.earlier) + len(self.tiles) == len(self.goal.tiles) - 1

    def reached(self, board: Board) -> bool:
        return are_home(board, self.goal, (*self.earlier, *self.tiles))

    def reached_after(self, moves: str) -> int | None:
        """After how many of these moves it is first reached, if it is."""
        path = enumerate(self.board.path(moves))
        return next((made for made, board in path if self.reached(board)), None)


def first_way(subgoal: Subgoal, known: str) -> Way:
    """The way by hand, group after group, unless this known one is no longer."""
    board, goal, moves = subgoal.board, subgoal.goal, ""
    still = {goal.cell_of(tile) for tile in subgoal.earlier}
    for group in subgoal.groups:
        way = way_home(board, goal, group, still)
        board, moves = board.after(way), moves + way
        still.update(map(goal.cell_of, group))
    return Way(min(known, moves, key=len), _manhattan(subgoal)(_blurred(subgoal)))


def improve(subgoal: Subgoal, way: Way, seconds: float, stop: Stop = never) -> Way:
    """Search with A* for a shorter way or a proof, until time or memory is up, or ``stop()``.

    >>> board, goal = Board.parse("1 3 2/4 6 0/7 8 5"), Board.parse("1 2 3/4 5 6/7 8 0")
    >>> pair = Subgoal(board, goal, earlier=(1,), groups=((2, 3),))
    >>> improve(pair, Way("?" * 99, 0), seconds=60).fewest
    13
    """
    deadline, (moves, lower) = time.monotonic() + seconds, way
    goal, manhattan = subgoal.goal, _manhattan(subgoal)
    # A table is exact for a few tiles. Those that are furthest from home say most.
    away = steps_home(goal)
    tiles = sorted(subgoal.tiles, key=lambda tile: -away[subgoal.board.cell_of(tile)][tile])
    filled = {goal.cell_of(tile) for tile in (*subgoal.earlier, *tiles)}
    table = distance_table(goal, tiles[: most_tiles(len(goal.tiles))], filled)
    problem = Problem(
        _blurred(subgoal),
        goal.tiles,
        sliding_problem(subgoal.board, goal).successors,
        lambda state: manhattan(state) == 0,
        lambda state: max(manhattan(state), table(state)),
    )
    for count, (kind, node) in enumerate(ALGORITHMS["astar"].search(problem)):
        if kind in ("expand", "goal"):
            lower = max(lower, min(int(node.f), len(moves)))
            if lower == len(moves):
                break
            if kind == "goal":
                moves = node.moves()
        if count % 256 == 255 and (
            count * len(goal.tiles) > MAX_STORED or time.monotonic() > deadline or stop()
        ):
            break
    return Way(moves, lower)


def _blurred(subgoal: Subgoal) -> Tiles:
    """The board with one and the same number, past the last tile, on all that do not matter."""
    kept, other = {BLANK, *subgoal.earlier, *subgoal.tiles}, len(subgoal.goal.tiles)
    return tuple(tile if tile in kept else other for tile in subgoal.board.tiles)


def _manhattan(subgoal: Subgoal) -> Callable[[Tiles], int]:
    """The Manhattan distance of a blurred board."""
    steps = [[*row, 0] for row in steps_home(subgoal.goal)]
    return lambda tiles: sum(map(getitem, steps, tiles))
