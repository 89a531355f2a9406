"""What comes of reading a board: the board with its goal and notes, or its fault."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from fifteen.errors import InputError
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.parse.notes import Note

if TYPE_CHECKING:
    from fifteen.puzzle.algebra import Permutation

_OWN = re.compile(r"[0-9]{1,3}(?: [0-9]{1,3}){1,11}(?:/[0-9]{1,3}(?: [0-9]{1,3}){1,11}){1,11}")


@dataclass(frozen=True, slots=True)
class Reading:
    """A board, and what its text says or suggests about the goal."""

    board: Board
    goal: Board | None = None  # only if the text states one
    line: int = 1
    origin: str = ""  # "school-42" or "korf", where the text has the form of their files
    notes: tuple[Note, ...] = ()  # on the text round it
    game: dict[str, Any] | None = None  # where the text is one saved game, and this its position
    may_be_goal: bool = False  # It is the second of two boards, and may be meant as the goal.
    cycles: "Permutation | None" = None  # where the board was given as cycles; read forwards

    def towards(self, goal: Board) -> "Reading":
        """The same with this goal. A board that was given as cycles depends on it."""
        return replace(
            self, board=self.cycles.board(goal) if self.cycles else self.board, goal=goal
        )

    @property
    def goal_in_use(self) -> Board:
        """The goal that is stated, or else the standard one."""
        return self.goal or standard_goal(*self.board.size)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Lines that were meant as a board, and what is wrong with them."""

    line: int
    message: str
    notes: tuple[Note, ...] = ()


Readings = Iterator[Reading | Unreadable]


def own_notation(text: str, size: Size | None) -> Board | None:
    """The board, if this is a sound one just as we write it. That needs none of the stages."""
    if _OWN.fullmatch(text):
        rows = text.count("/") + 1
        tiles = tuple(map(int, text.replace("/", " ").split()))
        with suppress(InputError):
            board = Board(rows, len(tiles) // rows, tiles)
            return board if size in (None, board.size) and str(board) == text else None
    return None
