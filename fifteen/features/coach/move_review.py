"""The review of a game against a shortest solution: a grade for each move, and the words for it.

A wasted move costs two: itself, and the move that makes up for it.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from fifteen.draw.marks import NO_MARKS, Marks, Step
from fifteen.errors import CancelledError
from fifteen.features.coach.hints import move_marks, move_name, span
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.notation import move_count
from fifteen.puzzle.permutation import check_solvable
from fifteen.solve.distances import Bounds, DistanceStore, Grade, grade
from fifteen.solve.recipe import row_order
from fifteen.solve.solution import Progress, Report, Stop, ignore, never
from fifteen.solve.solver import measure

PartName = Literal["first-row", "second-row", "rest"]

PARTS: dict[PartName, str] = {
    "first-row": N_("First row"),
    "second-row": N_("Second row"),
    "rest": N_("The rest"),
}


@dataclass(frozen=True, slots=True)
class Part:
    """The moves from `start` up to `end` that went into one phase of the game."""

    name: PartName
    start: int
    end: int


@dataclass(frozen=True)
class Review:
    """A game with the bounds on the distance of each of its positions."""

    board: Board
    goal: Board
    moves: str
    bounds: tuple[Bounds, ...]  # before the first move, and after each
    parts: tuple[Part, ...]
    store: DistanceStore = field(compare=False, repr=False)  # all that was learnt, to go on from
    note: str = ""

    @property
    def distances(self) -> list[int | None]:
        return [bounds.exact for bounds in self.bounds]

    @property
    def solved(self) -> bool:
        return self.bounds[-1].exact == 0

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
    store: DistanceStore | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> Review:
    """The distance at each position of a game, as far as it is proved within the time.

    >>> game = review(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"), "DUL")
    >>> game.distances, game.wasted
    ([1, 2, 1, 0], 2)
    """
    check_solvable(board, goal)
    boards, store, note = list(board.path(moves)), store or DistanceStore(goal), ""
    left = default_timeout(board) if timeout is None else timeout
    # The start, which the total needs; then from the end, where proofs are cheap.
    order = [0, *range(len(moves), -1, -1)]
    _propagate(store, boards)
    for count, place in enumerate(order):
        if stop():
            raise CancelledError(_("The review was cancelled."))
        if store.bounds(boards[place]).exact is not None or left <= 0:
            continue
        text = _("Grading position {count} of {total}")
        text = text.format(count=number(max(1, count)), total=number(len(boards)))
        report(Progress(text, count / len(order)))
        share = 1 if count == len(order) - 1 else 0.4  # Leave time for the other positions.
        found, seconds = measure(boards[place], goal, left * share, report, stop)
        store.learn(found)
        left, note = left - seconds, found.note or note
    return Review(board, goal, moves, _propagate(store, boards), _parts(boards, goal), store, note)


def default_timeout(board: Board) -> float:
    """Seconds for a whole review. Beyond 16 cells, more time would prove little more."""
    return 30 if len(board.tiles) <= 16 else 5


def _propagate(store: DistanceStore, boards: list[Board]) -> tuple[Bounds, ...]:
    """Carry the bounds from neighbour to neighbour, along the game and back."""
    for board in (*boards, *reversed(boards)):
        store.bounds(board)
    return tuple(store.bounds(board) for board in boards)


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


def verdict_title(solved: bool, played: int) -> str:
    """The title of any review, unless the game reached the goal and its moves can be graded."""
    if solved:
        return "" if played else _("At the goal already")
    text = _("Goal not reached after {moves}") if played else _("Goal not reached: no moves")
    return text.format(moves=move_count(played))


def review_title(review: Review) -> str:
    """Whether the goal was reached, and then how well."""
    played, wasted = len(review.moves), review.wasted
    if title := verdict_title(review.solved, played):
        return title
    if wasted == 0:
        text = _("Goal reached: no move wasted")
    elif wasted is not None:
        text = _("Goal reached: {loss} of {n} moves wasted")
    elif wasted := review.least_loss(0, played):
        text = _("Goal reached: at least {loss} of {n} moves wasted")
    else:
        text = _("Goal reached: no move is proved wasted")
    return text.format(loss=number(wasted or 0), n=number(played))


def review_summary(review: Review) -> str:
    first, last, grades = review.bounds[0], review.bounds[-1], review.grades
    if not review.solved and review.moves:
        text = _("The distance went from {first} to {last}.")
    elif first.exact is None or not review.solved:
        text = _("The distance at the start is {first}.")
    else:
        text = _("A shortest solution has length {first}.")
    sentences = [text.format(first=span(first), last=span(last))]
    if wrong := grades.count("further"):
        text = ngettext(
            "{n} move led away from the goal, and that costs 2: there and back.",
            "{n} moves led away from the goal, and each costs 2: there and back.",
            wrong,
        )
        sentences.append(text.format(n=number(wrong)))
    if unknown := grades.count("unknown"):
        text = ngettext(
            "{n} move could not be graded in the time.",
            "{n} moves could not be graded in the time.",
            unknown,
        )
        sentences.append(text.format(n=number(unknown)))
    return " ".join(sentences)


def loss_text(review: Review, start: int, end: int) -> str:
    """The loss between two positions, or what is proved of it."""
    loss, least = review.loss(start, end), review.least_loss(start, end)
    if loss is not None:
        return number(loss)
    return f"≥ {number(least)}" if least else "?"


def better_move(review: Review, index: int) -> str:
    """The move to make in place of a wasted one; none for any other."""
    before, after = review.bounds[index : index + 2]
    return before.move if grade(before, after) == "further" else ""


def move_verdict(review: Review, index: int, board: Board) -> Step:
    """The judgement on the move that was made from this board, after `index` earlier ones."""
    if index == len(review.moves):
        return Step(_("This is the end of the game."), board)
    move, (before, after) = review.moves[index], review.bounds[index : index + 2]
    marks, better = NO_MARKS, better_move(review, index)
    if better:
        text = _(
            "Move {n}, {move}, was wasted: the distance rose from {before} to {after}. "
            "Better: {better}."
        )
        played, instead = board.moves()[move], board.moves()[better]
        marks = move_marks(board, better) | Marks(
            tiles=(played,),
            badges=((played, "+1", "bad"), (instead, "−1", "good")),
        )
    elif grade(before, after) == "closer":
        text = _("Move {n}, {move}, was a best move: the distance fell from {before} to {after}.")
    else:
        text = _("Move {n}, {move}, is not graded: the distance here is {before}, not proved.")
    text = text.format(
        n=number(index + 1),
        move=move_name(board, move),
        before=span(before),
        after=span(after),
        better=better and move_name(board, better),
    )
    return Step(text, board, marks)
