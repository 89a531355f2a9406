"""History is a list and a cursor. Undo, replay and review all just move the cursor."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal, Self

from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.goal import check_goal

# "jump" puts down another position altogether, such as one picked from a graph.
Kind = Literal["start", "slide", "swap", "goal", "jump"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A position, and the action that led to it."""

    board: Board
    goal: Board
    kind: Kind = "start"
    move: str = ""  # the letter of a slide
    tiles: tuple[int, ...] = ()  # the tile that slid, or the two that were swapped
    joined: bool = False  # made by one gesture with the entry before, so undone with it
    slides: int = 0  # the number of moves up to here
    row_slides: int = 0  # the same, where moves that go the same way in a row count as one
    seconds: float | None = field(default=None, compare=False)  # the game's clock at a slide


class History:
    """The positions of a game. Acting after an undo drops what was undone.

    >>> history = History(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"))
    >>> history.slide("L")
    >>> history.now.board == history.now.goal
    True
    """

    def __init__(self, board: Board, goal: Board) -> None:
        check_goal(board, goal)
        self.entries = [Entry(board, goal)]
        self.cursor = 0

    @classmethod
    def of_moves(cls, board: Board, goal: Board, moves: str) -> Self:
        """These moves ready to be replayed, with the cursor before the first."""
        history = cls(board, goal)
        for move in moves:
            history.slide(move)
        history.seek(0)
        return history

    def copy(self) -> Self:
        """An equal history, which can be changed without changing this one."""
        twin = copy(self)
        twin.entries = self.entries[:]
        return twin

    @property
    def now(self) -> Entry:
        return self.entries[self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries) - 1

    def last_run(self) -> list[Entry]:
        """The start or the last edit, and the slides from there up to the cursor."""
        first = self.cursor
        while self.entries[first].kind == "slide":
            first -= 1
        return self.entries[first : self.cursor + 1]

    def slide(self, move: str, joined: bool = False, seconds: float | None = None) -> None:
        now = self.now
        board = now.board.move(move)
        tile = board.tiles[now.board.blank]
        counts = now.slides + 1, now.row_slides + (move != now.move)
        self._add(Entry(board, now.goal, "slide", move, (tile,), joined, *counts, seconds))

    def swap(self, a: int, b: int, *, joined: bool = False) -> None:
        self._edit(self.now.board.swap(a, b), self.now.goal, "swap", (a, b), joined)

    def set_goal(self, goal: Board) -> None:
        check_goal(self.now.board, goal)
        self._edit(self.now.board, goal, "goal")

    def jump(self, board: Board, goal: Board) -> None:
        check_goal(board, goal)
        self._edit(board, goal, "jump")

    def follow(self, other: "History") -> None:
        """Go on as the other history went, from its start up to its cursor."""
        first = other.entries[0]
        if (first.board, first.goal) != (self.now.board, self.now.goal):
            self.jump(first.board, first.goal)
        for entry in other.entries[1 : other.cursor + 1]:
            match entry.kind:
                case "slide":
                    self.slide(entry.move, entry.joined)
                case "swap":
                    self.swap(*entry.tiles, joined=entry.joined)
                case "goal":
                    self.set_goal(entry.goal)
                case _:
                    self.jump(entry.board, entry.goal)

    def undo(self) -> None:
        while self.now.joined:
            self.cursor -= 1
        self.seek(self.cursor - 1)

    def redo(self) -> None:
        self.seek(self.cursor + 1)
        while self.can_redo and self.entries[self.cursor + 1].joined:
            self.cursor += 1

    def seek(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.entries) - 1))

    def _edit(
        self, board: Board, goal: Board, kind: Kind, tiles: Tiles = (), joined: bool = False
    ) -> None:
        self._add(Entry(board, goal, kind, "", tiles, joined, self.now.slides, self.now.row_slides))

    def _add(self, entry: Entry) -> None:
        self.cursor += 1
        self.entries[self.cursor :] = [entry]
