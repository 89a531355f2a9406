"""What sliding can reach on a graph, by Wilson's theorem (1974), and so with no search.

With the blank at home, each tile stays in its block: a part of the graph that no single vertex
cuts. In a block, sliding gives the rotations if it is a ring, a group of order 120 on θ0, the even
permutations if two colours can alternate in it, and otherwise all permutations.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from fifteen.features.other_boards.gallery import named_graph
from fifteen.features.other_boards.graph import Edge, Graph, Pieces, after, edge
from fifteen.puzzle.permutation import cycles_of, swap_count
from fifteen.puzzle.traversal import layers, shortest_path

Kind = Literal["bridge", "ring", "theta", "even", "all"]


@dataclass(frozen=True)
class Block:
    """A block, without the vertex by which the blank comes in: that one's tile is not its own."""

    kind: Kind
    entrance: int
    vertices: tuple[int, ...]  # of a ring, in their order round it
    edges: frozenset[Edge]
    odd_ring: tuple[int, ...] = ()  # a shortest one, if it has any
    group: frozenset[Pieces] = frozenset()  # of θ0: what can stand on its vertices

    @property
    def order(self) -> int:
        """How many orders of its tiles can be reached."""
        every = math.factorial(count := len(self.vertices))
        orders = {"ring": count, "theta": len(self.group), "even": every // 2}
        return orders.get(self.kind, every)

    def tiles(self, homed: Pieces) -> Pieces:
        return bytes(homed[vertex] for vertex in self.vertices)

    def swaps(self, homed: Pieces) -> int:
        """The fewest that sort its tiles, which must be its own."""
        return swap_count(cycles_of({vertex: homed[vertex] for vertex in self.vertices}))

    def can_sort(self, homed: Pieces) -> bool:
        """Whether sliding can sort its tiles, which must be its own."""
        match self.kind:
            case "ring":
                return self.tiles(homed) in bytes(self.vertices * 2)
            case "theta":
                return self.tiles(homed) in self.group
            case "even":
                return self.swaps(homed) % 2 == 0
        return True


@dataclass(frozen=True)
class Verdict:
    """Whether a position can be solved; and if not, the block that stands in the way."""

    homed: Pieces  # the position with the blank slid home
    block: Block | None = None
    stray: int | None = None  # a tile that stands in that block, and belongs in another

    @property
    def solvable(self) -> bool:
        return self.block is None


@dataclass(frozen=True)
class Analysis:
    """A graph, cut into its blocks."""

    graph: Graph
    blocks: tuple[Block, ...]
    cut_vertices: frozenset[int]

    @property
    def group_order(self) -> int:
        """How many orders of the tiles can be reached, with the blank at home."""
        return math.prod(block.order for block in self.blocks)

    @property
    def tile_orders(self) -> int:
        return math.factorial(self.graph.size - 1)

    @property
    def classes(self) -> int:
        """Into how many parts the positions fall, between which no move leads."""
        return self.tile_orders // self.group_order

    @property
    def odd_ring_length(self) -> int:
        """That of a shortest ring of odd length; 0 if there is none."""
        return min((len(block.odd_ring) for block in self.blocks if block.odd_ring), default=0)

    @property
    def bipartite(self) -> bool:
        return not self.odd_ring_length

    def judge(self, pieces: Pieces) -> Verdict:
        homed = self.graph.homed(pieces)
        for block in self.blocks:
            if strays := sorted(set(block.tiles(homed)) - set(block.vertices)):
                return Verdict(homed, block, strays[0])
        return Verdict(homed, next((b for b in self.blocks if not b.can_sort(homed)), None))


def analyse(graph: Graph) -> Analysis:
    """The blocks of a graph, and what sliding does in each.

    >>> found = analyse(named_graph("theta0"))
    >>> found.classes, found.group_order
    (6, 120)
    """
    import networkx as nx

    whole, theta = nx.Graph(sorted(graph.edges)), nx.Graph(sorted(named_graph("theta0").edges))
    blocks = []
    components: Iterable[Any] = nx.biconnected_components(whole)
    for vertices in sorted(map(sorted, components)):
        part = whole.subgraph(vertices)
        entrance = min(vertices, key=lambda vertex: len(graph.way_home(vertex)))
        edges, rest = frozenset(edge(*each) for each in part.edges), set(vertices) - {entrance}
        odd_ring = () if nx.is_bipartite(part) else _odd_ring(graph, vertices)
        kind: Kind = "all" if odd_ring else "even"
        own, group = tuple(sorted(rest)), frozenset[Pieces]()
        if len(edges) == 1:
            kind = "bridge"
        elif len(edges) == len(vertices):
            kind, own = "ring", tuple(nx.dfs_preorder_nodes(part, entrance))[1:]
        elif nx.is_isomorphic(part, theta):
            kind, group = "theta", _generated(graph, edges, own)
        blocks.append(Block(kind, entrance, own, edges, odd_ring, group))
    return Analysis(graph, tuple(blocks), frozenset(nx.articulation_points(whole)))


def _odd_ring(graph: Graph, vertices: list[int]) -> tuple[int, ...]:
    """A shortest ring of odd length: the shortest way back to a vertex by an odd count of steps."""
    inner = {a: [b for b in graph.neighbours[a] if b in vertices] for a in vertices}

    def from_vertex(start: int) -> list[tuple[int, bool]]:
        return shortest_path(
            (start, False),
            lambda at: [(other, not at[1]) for other in inner[at[0]]],
            lambda at: at == (start, True),
        )

    return tuple(vertex for vertex, _odd in min(map(from_vertex, vertices), key=len)[1:])


def _generated(
    graph: Graph, edges: frozenset[Edge], vertices: tuple[int, ...]
) -> frozenset[Pieces]:
    """The group that the two loops of θ0 generate."""
    loops = graph.loops(edges)
    found = layers(graph.goal, lambda pieces: [after(pieces, loop) for loop in loops])
    return frozenset(bytes(each[v] for v in vertices) for layer in found for each in layer)
