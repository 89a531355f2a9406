"""What is known of the distance to one goal, and what follows from it without any search.

A move changes the distance by exactly one. So a bound on one board is a bound, weaker by one,
on each of its neighbours, and every board along a shortest solution has a known distance.
"""

from typing import Literal, NamedTuple

from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.solution import Solution

Grade = Literal["closer", "further", "unknown"]


class Bounds(NamedTuple):
    """The distance lies from `lower` to `upper`."""

    lower: int
    upper: int | None = None  # the length of the best solution known
    move: str = ""  # the first move of that solution

    @property
    def exact(self) -> int | None:
        """The distance, if it is proved."""
        return self.lower if self.lower == self.upper else None


def grade(before: Bounds, after: Bounds) -> Grade:
    """Whether a move is proved to lead closer to the goal, or further from it.

    >>> grade(Bounds(20, 20), Bounds(21, 21)), grade(Bounds(20, 24), Bounds(21, 23))
    ('further', 'unknown')
    """
    if after.upper is not None and after.upper <= before.lower:
        return "closer"
    if before.upper is not None and before.upper <= after.lower:
        return "further"
    return "unknown"


class DistanceStore:
    """The bounds on the distance from solvable boards to one goal. They only ever tighten."""

    def __init__(self, goal: Board) -> None:
        self.goal = goal
        self.entries = {bytes(goal.tiles): Bounds(0, 0)}

    def exact(self, board: Board) -> int | None:
        """The distance, if it has been noted as proved. This is a mere look-up, unlike `bounds`."""
        known = self.entries.get(bytes(board.tiles))
        return known.exact if known else None

    def bounds(self, board: Board) -> Bounds:
        """All that follows from this board's entry and from those of its neighbours."""
        key, blank = bytes(board.tiles), board.blank
        self._note(key, Bounds(make_heuristic("manhattan", self.goal)(board.tiles)))
        for move, cell in neighbours(*board.size)[blank].items():
            if near := self.entries.get(_slid(key, blank, cell)):
                upper = None if near.upper is None else near.upper + 1
                self._note(key, Bounds(near.lower - 1, upper, move))
        return self.entries[key]

    def grades(self, board: Board) -> dict[str, Grade]:
        """The grade of each legal move."""
        self.bounds(board)
        after = {move: self.bounds(board.move(move)) for move in board.moves()}
        return {move: grade(self.bounds(board), bounds) for move, bounds in after.items()}

    def solution(self, board: Board) -> Solution | None:
        """The best solution known."""
        bounds = self.bounds(board)
        if bounds.upper is None:
            return None
        key, moves = bytes(board.tiles), []
        while move := self.entries[key].move:
            moves.append(move)
            key = self._after(key, move)
        found = Solution(board, self.goal, "".join(moves), "auto", bounds.lower)
        if found.length < bounds.upper:  # It ran into a board for which a shorter way is known.
            self.learn(found)
        return found

    def learn(self, solution: Solution) -> None:
        """Take in a solution: it bounds the distance of every board along it."""
        key, lower = bytes(solution.board.tiles), solution.lower_bound
        for made, move in enumerate(solution.moves):
            self._note(key, Bounds(lower - made, solution.length - made, move))
            key = self._after(key, move)

    def learn_lower(self, board: Board, lower: int) -> None:
        """Take in a proof that no solution is shorter than this."""
        self._note(bytes(board.tiles), Bounds(lower))

    def merge(self, other: "DistanceStore") -> None:
        for key, bounds in other.entries.items():
            self._note(key, bounds)

    def _note(self, key: bytes, new: Bounds) -> None:
        old = self.entries.get(key, new)
        best = (
            new if new.upper is not None and (old.upper is None or new.upper < old.upper) else old
        )
        self.entries[key] = Bounds(max(old.lower, new.lower), best.upper, best.move)

    def _after(self, key: bytes, move: str) -> bytes:
        blank = key.index(BLANK)
        return _slid(key, blank, neighbours(*self.goal.size)[blank][move])


def _slid(key: bytes, blank: int, cell: int) -> bytes:
    tiles = bytearray(key)
    tiles[blank], tiles[cell] = tiles[cell], BLANK
    return bytes(tiles)
