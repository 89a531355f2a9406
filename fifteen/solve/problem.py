"""A search problem: a start, the successors of a state, a goal test and a heuristic."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Generic, TypeVar

from fifteen.puzzle.board import BLANK, OPPOSITE, Board, Tiles, neighbours

S = TypeVar("S", bound=Hashable)  # a state
Heuristic = Callable[[Tiles], float]


@dataclass(slots=True, eq=False)
class Node(Generic[S]):
    """A state together with one way to reach it. Two nodes may hold the same state."""

    number: int  # nodes are numbered from 0, in the order in which they are made
    state: S
    parent: "Node[S] | None"
    move: str  # the move from the parent to here
    g: int  # the moves made so far
    h: float  # the estimate of the moves still to make
    backward: bool = False  # whether it descends from the goal, in a bidirectional search
    expanded: bool = False

    @property
    def f(self) -> float:
        return self.g + self.h

    def moves(self) -> str:
        """The moves from the root of the tree to here."""
        node, moves = self, []
        while node.parent:
            moves.append(node.move)
            node = node.parent
        return "".join(reversed(moves))


@dataclass
class Problem(Generic[S]):
    """What a search works on. Every move costs 1. It makes and numbers the search's nodes.

    ``successors(state, last_move)`` gives each move that may follow, with the state after it.
    Only a bidirectional search needs ``goal`` itself; the others ask ``is_goal``.
    """

    start: S
    goal: S
    successors: Callable[[S, str], Iterable[tuple[str, S]]]
    is_goal: Callable[[S], bool]
    h: Callable[[S], float] = lambda state: 0
    _numbers: "count[int]" = field(default_factory=count, init=False)

    def root(self, backward: bool = False) -> Node[S]:
        """A new node for the start, or for the goal."""
        state = self.goal if backward else self.start
        return Node(next(self._numbers), state, None, "", 0, self.h(state), backward)

    def children(self, node: Node[S]) -> list[Node[S]]:
        """Expand a node: the nodes one move on, in the order of `successors`."""
        node.expanded = True
        h, numbers, g, children = self.h, self._numbers, node.g + 1, []
        for move, state in self.successors(node.state, node.move):
            children.append(Node(next(numbers), state, node, move, g, h(state), node.backward))
        return children


def sliding_problem(board: Board, goal: Board, h: Heuristic = lambda tiles: 0) -> Problem[Tiles]:
    """The puzzle as a problem. Moves come in the order U, D, L, R, and none takes the last back.

    >>> problem = sliding_problem(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"))
    >>> [(child.move, child.state) for child in problem.children(problem.root())]
    [('D', (0, 2, 1, 3)), ('L', (1, 2, 3, 0))]
    """
    onward = _onward(*board.size)

    def successors(tiles: Tiles, last: str) -> list[tuple[str, Tiles]]:
        blank, found = tiles.index(BLANK), []
        for move, cell in onward[last][blank]:
            cells = list(tiles)
            cells[blank], cells[cell] = cells[cell], BLANK
            found.append((move, tuple(cells)))
        return found

    return Problem(board.tiles, goal.tiles, successors, goal.tiles.__eq__, h)


@cache
def _onward(rows: int, columns: int) -> dict[str, list[list[tuple[str, int]]]]:
    """For the last move and the blank's cell: each move that may follow, and its tile's cell."""
    return {
        last: [[to for to in ways.items() if to[0] != back] for ways in neighbours(rows, columns)]
        for last, back in [("", ""), *OPPOSITE.items()]
    }
