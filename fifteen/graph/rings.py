"""A layout in rings: one position in the middle, and each ring one move further from it.

Every position shares out its slice of the circle among those beyond it, always in the order
left turn, straight on, right turn. So the drawing keeps its shape from one move to the next,
and the two ways round a square of four cells end up side by side, where they meet.
"""

import cmath
import math
from itertools import pairwise

from fifteen.graph.scene import NODE, Place, move_between
from fifteen.graph.states import Graph
from fifteen.puzzle.board import Board

_GAP = 76  # from one ring to the next
_CLOCKWISE = "RDLU"  # from the east, a quarter turn each
_PULL = 0.8  # of a position towards those beyond it, away from the middle of its slice


def ring_radius(depth: int) -> float:
    return depth * _GAP + 14 if depth else 0


def ring_layout(graph: Graph, centre: Board, stretch: float = 1) -> dict[Board, Place]:
    """Places for the centre's component, ring by ring, ``stretch`` times as wide as high."""
    boards = list(graph)
    number = {board: node for node, board in enumerate(boards)}
    ways = [
        {number[other]: _CLOCKWISE.index(move_between(board, other)) for other in others}
        for board, others in graph.adjacency()
    ]
    rings, beyond = _rings(ways, number[centre])
    turn = _turns(rings, beyond)
    # Point each first move the way that its tile goes, as nearly as can be.
    compass = {node: way / 4 for node, way in ways[number[centre]].items()}
    offset = cmath.phase(sum(cmath.rect(1, math.tau * (compass[n] - turn[n])) for n in compass))
    if len(compass) == 4:
        turn.update({node: way - offset / math.tau for node, way in compass.items()})
    places, size = {}, NODE * min(1, 0.45 + 0.38 * stretch)
    for depth, ring in enumerate(rings):
        radius, angles = ring_radius(depth), (offset + math.tau * turn[node] for node in ring)
        points = [(math.cos(a) * radius * stretch, math.sin(a) * radius) for a in angles]
        pairs = pairwise(points + points[:1]) if len(ring) > 1 else ()
        wide = 1.4 if depth > 1 else 1.1  # A board has its distance beside it.
        rooms = (max(abs(x - u) / wide, abs(y - v) / 1.04) for (x, y), (u, v) in pairs)
        size = max(0.5, min([size, *rooms]))  # never larger than further in
        places.update({boards[n]: (x, y, size) for n, (x, y) in zip(ring, points, strict=True)})
    return places


def _rings(ways: list[dict[int, int]], centre: int) -> tuple[list[list[int]], dict[int, list[int]]]:
    """Each ring in clockwise order, and for each node those that lie in its slice.

    ``ways`` has each node's neighbours, with the direction of the move in quarter turns.
    """
    beyond: dict[int, list[int]] = {}
    rings, back = [[centre]], {centre: 0}  # the direction in which each node's parent lies
    while ring := rings[-1]:
        outer: dict[int, int] = {}
        for i, node in enumerate(ring):
            onward = sorted(((way - back[node]) % 4, n) for n, way in ways[node].items())
            others = [other for _way, other in onward if other not in back]
            # Two neighbours in a ring may share the node that lies between them.
            shared = others[:1] if i and others[:1] == beyond[ring[i - 1]][-1:] else []
            if i and i == len(ring) - 1 and others[-1:] == beyond[ring[0]][:1]:
                shared += others[-1:]
            beyond[node] = [other for other in others if other not in outer or other in shared]
            for other in others:
                outer.setdefault(other, ways[other][node])
        back.update(outer)
        rings.append(list(outer))
    return rings[:-1], beyond


def _turns(rings: list[list[int]], beyond: dict[int, list[int]]) -> dict[int, float]:
    """The direction of each position, in whole turns."""
    outwards = [node for ring in rings for node in ring]
    weight: dict[int, int] = {}
    for node in reversed(outwards):
        weight[node] = sum(weight[other] for other in beyond[node]) or 1
    slices = {outwards[0]: (0.0, 1.0)}
    for node in outwards:
        start, end = slices[node]
        unit = (end - start) / weight[node]
        for other in beyond[node]:
            first, last = start, start + unit * weight[other]
            start = last
            if other in slices:  # It is shared, perhaps across the start of the circle.
                a, b = slices[other]
                first, last = (a, last) if first - b <= a + 1 - last + 1e-9 else (first - 1, b)
            slices[other] = first, last
    turn: dict[int, float] = {}
    for node in reversed(outwards):
        middle = sum(slices[node]) / 2
        pull = sum(weight[b] * ((turn[b] - middle + 0.5) % 1 - 0.5) for b in beyond[node])
        turn[node] = middle + _PULL * pull / weight[node]
    return turn
