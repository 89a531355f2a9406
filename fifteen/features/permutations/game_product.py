"""Moves as permutations of the cells: a game is a product of transpositions, and set-up, turn and
undo is a conjugate. A cell has the name of the piece whose home it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from fifteen.features.parity.three_cycles import Trio, Turn, turn_moves
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.history import Entry

T = TypeVar("T")


def effect(before: Board, after: Board, goal: Board, backwards: bool = False) -> Permutation:
    """What is done to the cells on the way from one board to the other.

    >>> goal = Board.parse("1 2/3 0")
    >>> effect(goal.after("D"), goal.after("DR"), goal).cycles
    ((1, 2),)
    """
    now = dict(zip(after.tiles, goal.tiles, strict=True))
    forwards = Permutation.of(
        dict(zip(goal.tiles, map(now.__getitem__, before.tiles), strict=True))
    )
    return forwards.inverse if backwards else forwards


def effects(boards: Sequence[Board], goal: Board) -> list[Permutation]:
    """The transposition of each move or swap between these boards."""
    return [effect(before, after, goal) for before, after in pairwise(boards)]


def in_playing_order(conventions: Conventions) -> bool:
    """Whether a later move is written to the right. Reading backwards turns a product round."""
    return conventions.left_to_right != conventions.backwards


def as_written(played: Sequence[T], conventions: Conventions) -> list[T]:
    """Things that were done in this order, as they stand in their product."""
    return list(played)[:: 1 if in_playing_order(conventions) else -1]


def last_swaps(entries: Sequence[Entry]) -> Sequence[Entry]:
    """The last position that was put down whole, and the moves and swaps since."""
    first = len(entries) - 1
    while entries[first].kind in ("slide", "swap"):
        first -= 1
    return entries[first:]


@dataclass(frozen=True)
class Conjugate:
    """Three tiles of the goal, turned by set-up, turn and undo."""

    turn: Turn
    moves: tuple[str, str, str]
    parts: tuple[Permutation, ...]  # what each of the three does
    whole: Permutation


def conjugate(goal: Board, tiles: Trio, backwards: bool) -> Conjugate:
    moves = turn_moves(turn := Turn(goal, tiles))
    boards = [goal.after("".join(moves[:done])) for done in range(4)]
    parts = tuple(effect(before, after, goal, backwards) for before, after in pairwise(boards))
    return Conjugate(turn, moves, parts, effect(goal, boards[-1], goal, backwards))


def conjugate_formula(conventions: Conventions) -> str:
    """The product of the set-up S, the turn T and the undoing."""
    return " ".join(as_written(["S", "T", "S⁻¹"], conventions))
