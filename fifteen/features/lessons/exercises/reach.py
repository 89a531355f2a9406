"""Reach a position by slides, swaps or 3-cycles. Working out a way proves that there is one."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from fifteen.draw.marks import Marks
from fifteen.errors import InputError
from fifteen.features.lessons import searches
from fifteen.features.lessons.lesson import Exercise, Kind, LessonStep
from fifteen.features.parity.swaps import as_swaps
from fifteen.features.parity.three_cycles import three_cycles
from fifteen.i18n import N_, _, ngettext
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable, whole_cycles
from fifteen.puzzle.scramble import scramble
from fifteen.session import fields
from fifteen.session.fields import Table
from fifteen.solve.recipe import recipe_moves

MAX_LISTED = 40  # moves of a worked answer that are written out


@dataclass(frozen=True)
class Reach(Kind):
    """A task to reach ``target``, a board with ? for any piece; without one, the goal."""

    name = "reach"
    reminder = N_("Plan before you slide: there is not a move to spare.")

    target: str = ""
    within: int = 0  # 0: any number of moves
    by: str = "slides"

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        by = fields.one_of(table, "by", list(_WAYS), cls.by)
        return cls(fields.text(table, "target"), fields.whole(table, "within", 1, 1000), by)

    def exercise(self, step: LessonStep) -> Exercise:
        target = searches.parse_target(self.target, step.board) if self.target else step.goal.tiles
        if searches.matches(step.board.tiles, target):
            raise InputError(_("The board is at its target already. Give another board or target."))
        exercise = _WAYS[self.by](step, target, self.within)
        if self.within and isinstance(exercise.answer, int) and exercise.answer > self.within:
            message = _("The best way found takes {needed}, but within is {within}. Raise it.")
            raise InputError(message.format(needed=exercise.answer, within=self.within))
        return exercise

    @classmethod
    def deal(cls, step: LessonStep, rng: Random, subject: str) -> LessonStep:
        if subject == "by-hand":
            text = _("Finish row after row, then go on by columns, and turn the last block.")
            return replace(step, board=scramble(step.goal, rng), ask=cls(), text={"": text})
        board = searches.near_board(step.goal, 4, 10, rng)
        return replace(step, board=board, ask=cls(within=searches.distance(board, step.goal)))


def _by_slides(step: LessonStep, target: Tiles, within: int) -> Exercise:
    board, goal = step.board, step.goal
    glued = step.marks.glued if step.version > 1 else ()  # In version 1, glue may be a mere mark.
    by_hand = None
    if not (within or glued) and searches.matches(goal.tiles, target):
        by_hand = searches.completed(target, goal, board)
    if by_hand and solvable(board, by_hand):
        moves = recipe_moves(board, by_hand)  # With no limit, a way that one can follow is best.
        moves = moves[
            : next(
                n for n, at in enumerate(board.path(moves)) if searches.matches(at.tiles, target)
            )
        ]
    else:
        moves = searches.way_to(board, target, glued).moves
    tiles = board.moved_tiles(moves)
    listed = ", ".join(map(str, tiles[:MAX_LISTED])) + (", …" if len(tiles) > MAX_LISTED else "")
    question = _("Slide the tiles until the board matches the target.")
    if within:
        question = ngettext(
            "Reach the target in {count} move.",
            "Reach the target in {count} moves or fewer.",
            within,
        ).format(count=within)
    return Exercise(
        "slides",
        question,
        len(moves),
        _("Slide tile {tile} next.").format(tile=tiles[0]),
        _("One way is to slide these tiles in turn: {tiles}.").format(tiles=listed),
        marks=Marks(cells=_named_cells(target)),
        outcome=History.of_moves(board, goal, moves),
        target=target,
        within=within,
        by_hand=by_hand,
    )


def _by_swaps(step: LessonStep, target: Tiles, within: int) -> Exercise:
    board = step.board
    found = whole_cycles(board, _whole(target, board))
    pairs = [pair for cycle in found for pair in as_swaps(cycle)]
    outcome = History(board, step.goal)
    for pair in pairs:
        outcome.swap(*pair)
    outcome.seek(0)
    question = _("Swap tiles until the board matches the target.")
    if within:
        question = ngettext(
            "Reach the target in {count} swap.",
            "Reach the target in {count} swaps or fewer.",
            within,
        ).format(count=within)
    listed = ", ".join(f"{a} ↔ {b}" for a, b in pairs)
    return Exercise(
        "swaps",
        question,
        len(pairs),
        _("Pick a tile that is out of place, and swap it with the tile that is in its place."),
        _("One way is to make these swaps in turn: {swaps}.").format(swaps=listed),
        outcome=outcome,
        target=target,
        within=within,
    )


def _by_three_cycles(step: LessonStep, target: Tiles, within: int) -> Exercise:
    board = step.board
    turns, outcome = three_cycles(board, _whole(target, board)), History(board, step.goal)
    for a, b, c in (turn.tiles for turn in turns):
        outcome.swap(a, b)
        outcome.swap(a, c, joined=True)
    outcome.seek(0)
    question = _("Use 3-cycles until the board matches the target.")
    if within:
        question = _("Reach the target by 3-cycles, {count} at most.").format(count=within)
    listed = "; ".join(f"{a} → {c} → {b}" for a, b, c in (turn.tiles for turn in turns))
    return Exercise(
        "three-cycles",
        question,
        len(turns),
        _("Click a wrong tile, then the tile that occupies its home, and then another wrong one."),
        _("One way is to make these 3-cycles in turn: {cycles}.").format(cycles=listed),
        outcome=outcome,
        target=target,
        within=within,
    )


def _whole(target: Tiles, board: Board) -> Board:
    if searches.ANY in target or target[board.blank] != board.tiles[board.blank]:
        message = _("Swaps need a whole target, with the blank where it stands on the board.")
        raise InputError(message)
    return Board(*board.size, target)


def _named_cells(target: Tiles) -> tuple[int, ...]:
    """The cells that matter, where they are few enough to be worth pointing at."""
    cells = tuple(cell for cell, due in enumerate(target) if due != searches.ANY)
    return cells if 2 * len(cells) <= len(target) else ()


_WAYS = {"slides": _by_slides, "swaps": _by_swaps, "three-cycles": _by_three_cycles}
