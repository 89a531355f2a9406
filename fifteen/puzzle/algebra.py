"""Permutations as values that can be multiplied, and the board that each one stands for.

A permutation moves pieces: tiles, and 0 for the blank. Cells are named after the piece whose
home they are. Read forwards, a board sends each piece to the cell in which it stands. Read
backwards, it sends each cell to the piece that stands in it, which is the inverse.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Self

from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import Cycle, cycles_of, swap_count, whole_cycles


@dataclass(frozen=True)
class Permutation:
    """Disjoint cycles, in the form that `cycles_of` gives. With none it is the identity.

    >>> turn = Permutation.cycle(1, 2).then(Permutation.cycle(2, 3))
    >>> turn.cycles, turn(1), turn.sign, turn.order, turn.power(-1).cycles
    (((1, 3, 2),), 3, 1, 3, ((1, 2, 3),))
    """

    cycles: tuple[Cycle, ...] = ()

    @classmethod
    def of(cls, images: Mapping[int, int]) -> Self:
        """The one that sends each key to its value."""
        return cls(tuple(cycles_of(images)))

    @classmethod
    def cycle(cls, *pieces: int) -> Self:
        """The one that sends each of these pieces to the next, and the last to the first."""
        return cls.of(dict(zip(pieces, pieces[1:] + pieces[:1], strict=True)))

    @classmethod
    def of_board(cls, board: Board, goal: Board, backwards: bool = False) -> Self:
        """The board as it stands, with the blank as a piece."""
        return cls(tuple(whole_cycles(board, goal, backwards)))

    @cached_property
    def images(self) -> dict[int, int]:
        """Where each piece goes that it moves."""
        return {a: b for c in self.cycles for a, b in zip(c, c[1:] + c[:1], strict=True)}

    def __call__(self, piece: int) -> int:
        return self.images.get(piece, piece)

    def then(self, other: "Permutation") -> "Permutation":
        """This one first, and the other after it."""
        return self.of({piece: other(self(piece)) for piece in self.images | other.images})

    def power(self, exponent: int) -> "Permutation":
        """This one so many times over. The exponent may be negative."""
        return self.of(
            {a: c[(place + exponent) % len(c)] for c in self.cycles for place, a in enumerate(c)}
        )

    @property
    def inverse(self) -> "Permutation":
        return self.power(-1)

    @property
    def sign(self) -> int:
        """+1 if it is even, and -1 if it is odd."""
        return -1 if swap_count(list(self.cycles)) % 2 else 1

    @property
    def order(self) -> int:
        """The fewest times that it must act until every piece is back."""
        return math.lcm(*map(len, self.cycles))

    def board(self, goal: Board, backwards: bool = False) -> Board:
        """The board whose cycles these are. It undoes `of_board`.

        >>> print(Permutation.cycle(1, 2, 3).board(Board.parse("1 2/3 0")))
        3 1/2 0
        """
        occupant = self if backwards else self.inverse
        return Board(*goal.size, tuple(map(occupant, goal.tiles)))


def product(factors: Iterable[Permutation], left_to_right: bool = False) -> Permutation:
    """The product of the factors as they are written."""
    acting = list(factors)[:: 1 if left_to_right else -1]
    return reduce(Permutation.then, acting, Permutation())
