"""A graph as a board. Tile i is at home on vertex i, and the blank on vertex 0."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from fifteen.draw.shapes import Point
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.traversal import layers

MAX_VERTICES = 36

Edge = tuple[int, int]  # the smaller vertex first
Pieces = bytes  # a position: the piece on each vertex
Walk = list[int]  # the vertices that the blank visits, its first too


def edge(a: int, b: int) -> Edge:
    return (a, b) if a < b else (b, a)


@dataclass(frozen=True)
class Graph:
    """A connected graph with the vertices 0 to ``size`` - 1, and how it is drawn."""

    size: int
    edges: frozenset[Edge]
    places: tuple[Point, ...] = ()  # of the vertices; neighbours are about 1 apart
    wraps: frozenset[Edge] = frozenset()  # These leave at one side, and come in at the other.

    def __post_init__(self) -> None:
        check_vertex_count(self.size)
        if apart := sorted(set(range(self.size)) - self.parents.keys()):
            message = _(
                "The graph is not connected: no way leads from vertex 0 to vertex {vertex}. "
                "Join its parts by an edge."
            )
            raise InputError(message.format(vertex=apart[0]))

    @cached_property
    def neighbours(self) -> list[list[int]]:
        vertices = range(self.size)
        return [[b for b in vertices if edge(a, b) in self.edges] for a in vertices]

    @cached_property
    def parents(self) -> dict[int, int]:
        """For each vertex, the next on a shortest way to vertex 0."""
        found = layers(0, self.neighbours.__getitem__)
        return {vertex: parent for layer in found for vertex, parent in layer.items()}

    @property
    def goal(self) -> Pieces:
        return bytes(range(self.size))

    def way_home(self, vertex: int) -> Walk:
        """A shortest way from this vertex to vertex 0."""
        walk = [vertex]
        while walk[-1]:
            walk.append(self.parents[walk[-1]])
        return walk

    def homed(self, pieces: Pieces) -> Pieces:
        """The position once the blank has gone home."""
        return after(pieces, self.way_home(pieces.index(BLANK)))

    def movable(self, pieces: Pieces) -> list[int]:
        """The tiles next to the blank."""
        return [pieces[vertex] for vertex in self.neighbours[pieces.index(BLANK)]]

    def loop(self, a: int, b: int) -> Walk:
        """The blank's walk from home to a, over the edge to b, and home again."""
        return self.way_home(a)[::-1] + self.way_home(b)

    def loops(self, edges: Iterable[Edge]) -> list[Walk]:
        """The loop of each of these edges that lies on no way home. They generate all walks."""
        closing = (
            e for e in sorted(edges) if e[0] != self.parents[e[1]] and e[1] != self.parents[e[0]]
        )
        return sorted((self.loop(*each) for each in closing), key=len)


def check_vertex_count(count: int) -> None:
    if count > MAX_VERTICES:
        message = _("This graph has {count} vertices, and the limit is {most}. Use a smaller one.")
        raise InputError(message.format(count=count, most=MAX_VERTICES))


def after(pieces: Pieces, walk: Sequence[int]) -> Pieces:
    """The position after the blank has taken this walk.

    >>> list(after(bytes([0, 1, 2]), [0, 1, 2, 0]))
    [0, 2, 1]
    """
    moved = bytearray(pieces)
    for a, b in pairwise(walk):
        moved[a], moved[b] = moved[b], moved[a]
    return bytes(moved)


def swapped(pieces: Pieces, a: int, b: int) -> Pieces:
    """The position with two pieces exchanged. Sliding a tile exchanges it with the blank."""
    return after(pieces, [pieces.index(a), pieces.index(b)])
