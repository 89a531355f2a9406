"""The puzzle as a search sees it: a start, a goal, and a way to get from a node to its children."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from fifteen.puzzle.board import BLANK, OPPOSITE, Board, Tiles, neighbours

Heuristic = Callable[[Tiles], float]


@dataclass(slots=True, eq=False)
class Node:
    """A position together with one way to reach it. Two nodes may hold the same position."""

    number: int  # nodes are numbered from 0, in the order in which they are made
    tiles: Tiles
    parent: "Node | None"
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


class Problem:
    """Makes the nodes of one search.

    >>> problem = Problem(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"))
    >>> [(child.move, child.tiles) for child in problem.children(problem.root())]
    [('D', (0, 2, 1, 3)), ('L', (1, 2, 3, 0))]
    """

    def __init__(self, board: Board, goal: Board, h: Heuristic = lambda tiles: 0) -> None:
        self.start, self.goal, self.h = board.tiles, goal.tiles, h
        self._moves = neighbours(*board.size)
        self._numbers = count()

    def root(self, backward: bool = False) -> Node:
        tiles = self.goal if backward else self.start
        return Node(next(self._numbers), tiles, None, "", 0, self.h(tiles), backward)

    def children(self, node: Node) -> list[Node]:
        """The nodes one move on, in the order U, D, L, R. The last move is never taken back."""
        node.expanded = True
        blank, back = node.tiles.index(BLANK), OPPOSITE.get(node.move)
        children = []
        for move, cell in self._moves[blank].items():
            if move != back:
                cells = list(node.tiles)
                cells[blank], cells[cell] = cells[cell], BLANK
                tiles, number = tuple(cells), next(self._numbers)
                children.append(
                    Node(number, tiles, node, move, node.g + 1, self.h(tiles), node.backward)
                )
        return children
