"""A solution on any graph. Three ways are tried in turn, from the best to the surest.

1. Breadth-first search from both ends. It gives a shortest solution, and always ends on up to
   EXACT vertices.
2. A beam search towards all that the first has found round the goal.
3. Block by block, with 3-cycles: see `sorting`. That cannot fail, but it takes many moves.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import accumulate, pairwise

from fifteen.errors import UnsolvableError
from fifteen.features.other_boards.graph import MAX_VERTICES, Graph, Pieces, Walk, after
from fifteen.features.other_boards.sorting import sorting_walk
from fifteen.features.other_boards.wilson import Analysis
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.traversal import layers

EXACT = 9

_BUDGET = 200_000  # positions in each of the two searches
_BEAM_DEPTH = 10  # moves for each vertex, over which the beam spreads its budget
_SMALL_BLOCK = 7  # tiles. The first way sorts these within their block.
# For each tile, the table with which `bytes.translate` slides it.
_SLIDES = [bytes.maketrans(bytes([BLANK, t]), bytes([t, BLANK])) for t in range(MAX_VERTICES)]

Parents = dict[Pieces, Pieces]  # The start is its own.


@dataclass(frozen=True)
class Route:
    """The positions of a solution, from the start to the goal."""

    positions: list[Pieces]
    optimal: bool  # whether it is proved shortest

    @property
    def tiles(self) -> list[int]:
        """The tile that each move slides."""
        return [now[before.index(BLANK)] for before, now in pairwise(self.positions)]


def solve(found: Analysis, start: Pieces) -> Route:
    """A solution, or an UnsolvableError."""
    graph = found.graph
    if not found.judge(start).solvable:
        raise UnsolvableError(_("This position cannot reach the goal. No search is needed."))
    budget = None if graph.size <= EXACT else _BUDGET
    path, near_goal = _both_ends(start, graph.goal, _moves(graph, range(graph.size)), budget)
    if path:
        return Route(path, optimal=True)
    path = _beam(graph, start, near_goal) or _block_by_block(found, start)
    return Route(_without_circles(path), optimal=False)


def _moves(graph: Graph, allowed: Collection[int]) -> Callable[[Pieces], list[Pieces]]:
    """What gives the positions one move on, for a blank that keeps to these vertices."""
    exits = [[vertex for vertex in each if vertex in allowed] for each in graph.neighbours]
    return lambda at: [at.translate(_SLIDES[at[vertex]]) for vertex in exits[at.index(BLANK)]]


def _back(parents: Parents, end: Pieces) -> list[Pieces]:
    path = [end]
    while parents[path[-1]] != path[-1]:
        path.append(parents[path[-1]])
    return path


def _both_ends(
    start: Pieces, goal: Pieces, moves: Callable[[Pieces], list[Pieces]], budget: int | None
) -> tuple[list[Pieces], Parents]:
    """A shortest path, unless the budget is too small; and the positions round the goal."""
    sides = layers(start, moves), layers(goal, moves)
    fronts = [next(side) for side in sides]
    seen, growth = [dict(front) for front in fronts], 1.0
    while not (met := fronts[0].keys() & fronts[1].keys()):
        side = int(len(fronts[1]) <= len(fronts[0]))
        if budget and sum(map(len, seen)) + growth * len(fronts[side]) > budget:
            return [], seen[1]
        before, fronts[side] = len(fronts[side]), next(sides[side])
        seen[side] |= fronts[side]
        growth = len(fronts[side]) / before
    return _back(seen[0], min(met))[::-1] + _back(seen[1], min(met))[1:], seen[1]


def _beam(graph: Graph, start: Pieces, near_goal: Parents) -> list[Pieces]:
    """A path by way of those positions whose tiles are nearest to home; or none."""
    cost = [[0] * graph.size] + [_costs(graph, tile) for tile in range(1, graph.size)]
    width = max(20, _BUDGET // (_BEAM_DEPTH * 2 * len(graph.edges) - _BEAM_DEPTH * graph.size))
    parents = {start: start}
    beam = [(sum(cost[tile][vertex] for vertex, tile in enumerate(start)), start)]
    while beam and len(parents) < 2 * _BUDGET:
        children = []
        for score, at in beam:
            blank = at.index(BLANK)
            for vertex in graph.neighbours[blank]:
                if (child := at.translate(_SLIDES[tile := at[vertex]])) not in parents:
                    parents[child] = at
                    children.append((score + cost[tile][blank] - cost[tile][vertex], child))
        if hits := [_back(near_goal, child) for _score, child in children if child in near_goal]:
            rest = min(hits, key=len)
            return _back(parents, rest[0])[::-1] + rest[1:]
        beam = nsmallest(width, children)
    return []


def _costs(graph: Graph, tile: int) -> list[int]:
    """For each vertex, a cost that grows a little faster than its distance from the tile's home."""
    rings = enumerate(layers(tile, graph.neighbours.__getitem__))
    steps = {vertex: distance for distance, layer in rings for vertex in layer}
    return [steps[vertex] * (steps[vertex] + 7) for vertex in range(graph.size)]


def _block_by_block(found: Analysis, start: Pieces) -> list[Pieces]:
    graph = found.graph
    path = [start, *_along(start, graph.way_home(start.index(BLANK)))]
    for block in found.blocks:
        if block.kind == "ring" or len(block.vertices) <= _SMALL_BLOCK:
            goal = bytes(v if v in block.vertices else piece for v, piece in enumerate(path[-1]))
            moves = _moves(graph, {*block.vertices, *graph.way_home(block.entrance)})
            path += _both_ends(path[-1], goal, moves, None)[0][1:]
        else:
            path += _along(path[-1], sorting_walk(graph, block, path[-1]))
    return path


def _along(start: Pieces, walk: Walk) -> Iterator[Pieces]:
    """The position after each step of the blank."""
    positions = accumulate(pairwise(walk), after, initial=start)
    next(positions)
    return positions


def _without_circles(path: list[Pieces]) -> list[Pieces]:
    """The path without what lies between two visits of one position."""
    last, kept, place = {pieces: place for place, pieces in enumerate(path)}, [], 0
    while place < len(path):
        kept.append(path[place])
        place = last[path[place]] + 1
    return kept
