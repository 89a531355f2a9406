"""Grade each move of a game: it leads one closer to the goal, or it is wasted.

A wasted move costs two: itself, and the move that makes up for it.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from fifteen.errors import CancelledError, UnsolvableError
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import solvable
from fifteen.solve.human import row_order
from fifteen.solve.ledger import Bounds, Grade, Ledger, grade
from fifteen.solve.measure import measure
from fifteen.solve.solution import Progress, Report, Stop, ignore, never

PartName = Literal["first-row", "second-row", "rest"]


@dataclass(frozen=True, slots=True)
class Part:
    """The moves from `start` up to `end` that went into one phase of the game."""

    name: PartName
    start: int
    end: int


@dataclass(frozen=True)
class Review:
    board: Board
    goal: Board
    moves: str
    bounds: tuple[Bounds, ...]  # before the first move, and after each
    parts: tuple[Part, ...]
    ledger: Ledger = field(compare=False, repr=False)  # all that was learnt, to go on from
    note: str = ""

    @property
    def distances(self) -> list[int | None]:
        return [bounds.exact for bounds in self.bounds]

    @property
    def grades(self) -> list[Grade]:
        return [grade(before, after) for before, after in pairwise(self.bounds)]

    @property
    def wasted(self) -> int | None:
        return self.loss(0, len(self.moves))

    def loss(self, start: int, end: int) -> int | None:
        """The moves made between two positions, less the ground gained; None if not proved."""
        first, last = self.bounds[start].exact, self.bounds[end].exact
        return None if first is None or last is None else end - start + last - first

    def least_loss(self, start: int, end: int) -> int:
        """The loss that is proved even where the distances are not."""
        first, last = self.bounds[start].upper, self.bounds[end].lower
        by_ends = 0 if first is None else end - start + last - first
        pairs = pairwise(self.bounds[start : end + 1])
        return max(by_ends, 2 * sum(grade(*pair) == "further" for pair in pairs))


def review(
    board: Board,
    goal: Board,
    moves: str,
    timeout: float | None = None,
    ledger: Ledger | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> Review:
    """The distance at each position of a game, as far as it is proved within the time.

    >>> game = review(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"), "DUL")
    >>> game.distances, game.wasted
    ([1, 2, 1, 0], 2)
    """
    if not solvable(board, goal):
        raise UnsolvableError(_("This board is unsolvable: no moves lead to the goal."))
    boards, ledger, note = list(board.path(moves)), ledger or Ledger(goal), ""
    left = default_timeout(board) if timeout is None else timeout
    # The start, which the total needs; then from the end, where proofs are cheap.
    order = [0, *range(len(moves), -1, -1)]
    _sweep(ledger, boards)
    for count, place in enumerate(order):
        if stop():
            raise CancelledError(_("The review was cancelled."))
        if ledger.bounds(boards[place]).exact is not None or left <= 0:
            continue
        text = _("Grading position {count} of {total}")
        text = text.format(count=number(max(1, count)), total=number(len(boards)))
        report(Progress(text, count / len(order)))
        share = 1 if count == len(order) - 1 else 0.4  # Leave time for the other positions.
        found, seconds = measure(boards[place], goal, left * share, report, stop)
        ledger.learn(found)
        left, note = left - seconds, found.note or note
    return Review(board, goal, moves, _sweep(ledger, boards), _parts(boards, goal), ledger, note)


def default_timeout(board: Board) -> float:
    """Seconds for a whole review. Beyond 16 cells, more time would prove little more."""
    return 30 if len(board.tiles) <= 16 else 5


def _sweep(ledger: Ledger, boards: list[Board]) -> tuple[Bounds, ...]:
    """Carry the bounds from neighbour to neighbour, along the game and back."""
    for board in (*boards, *reversed(boards)):
        ledger.bounds(board)
    return tuple(ledger.bounds(board) for board in boards)


def _parts(boards: list[Board], goal: Board) -> tuple[Part, ...]:
    """Cut the game where one row first stands complete, and where two do."""
    cuts, last = [0], len(boards) - 1
    for count in (1, 2):
        rows = row_order(goal)[:count]
        cells = [
            c for c, tile in enumerate(goal.tiles) if tile != BLANK and c // goal.columns in rows
        ]
        done = (
            place
            for place in range(cuts[-1], last)
            if all(boards[place].tiles[cell] == goal.tiles[cell] for cell in cells)
        )
        cuts.append(next(done, last))
    names: tuple[PartName, ...] = ("first-row", "second-row", "rest")
    spans = zip(names, pairwise([*cuts, last]), strict=True)
    return tuple(Part(name, start, end) for name, (start, end) in spans if start < end)
