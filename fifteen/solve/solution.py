"""What a solver hands back, and what it says while it works."""

from collections.abc import Callable
from dataclasses import dataclass

from fifteen.puzzle.board import Board


@dataclass(frozen=True, slots=True)
class Solution:
    """Moves that turn the board into the goal."""

    board: Board
    goal: Board
    moves: str  # the way that each tile goes
    algorithm: str
    lower_bound: int  # proved: no solution is shorter
    expanded: int = 0
    generated: int = 0
    seconds: float = 0.0
    note: str = ""  # something that the user should know, such as why there is no proof

    @property
    def length(self) -> int:
        return len(self.moves)

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no solution is shorter."""
        return self.length == self.lower_bound

    @property
    def tiles(self) -> list[int]:
        """The tile that each move slides."""
        return self.board.moved_tiles(self.moves)


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a solver has got."""

    text: str  # what it is doing, in the language in use
    fraction: float | None = None  # from 0 to 1, where that is known
    lower_bound: int = 0
    best: Solution | None = None


Report = Callable[[Progress], None]
Stop = Callable[[], bool]


def never() -> bool:
    """The `Stop` of work that nobody will interrupt."""
    return False


def ignore(progress: object) -> None:
    """The `Report` of work that nobody watches."""
