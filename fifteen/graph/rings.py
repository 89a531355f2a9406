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
from fifteen.puzzle.board import OPPOSITE, Board

_GAP = 76  # from one ring to the next
_CLOCKWISE = "RDLU"  # from the east, a quarter turn each
_PULL = 0.8  # of a position towards those beyond it, away from the middle of its slice


def ring_radius(depth: int) -> float:
    return depth * _GAP + 14 if depth else 0


def ring_layout(graph: Graph, centre: Board, stretch: float = 1) -> dict[Board, Place]:
    """Places for the centre's component, ring by ring, ``stretch`` times as wide as high."""
    rings, beyond = _rings(graph, centre)
    turn = _turns(rings, beyond)
    # Point each first move the way that its tile goes, as nearly as can be.
    compass = {b: _CLOCKWISE.index(move_between(centre, b)) / 4 for b in beyond[centre]}
    offset = cmath.phase(sum(cmath.rect(1, math.tau * (compass[b] - turn[b])) for b in compass))
    if len(compass) == 4:
        turn.update({board: way - offset / math.tau for board, way in compass.items()})
    places, size = {}, NODE * min(1, 0.45 + 0.38 * stretch)
    for depth, ring in enumerate(rings):
        angles = [offset + math.tau * turn[board] for board in ring]
        radius = ring_radius(depth)
        points = [(math.cos(a) * radius * stretch, math.sin(a) * radius) for a in angles]
        pairs = pairwise(points + points[:1]) if len(ring) > 1 else ()
        wide = 1.4 if depth > 1 else 1.1  # A board has its distance beside it.
        rooms = (max(abs(x - u) / wide, abs(y - v) / 1.04) for (x, y), (u, v) in pairs)
        size = max(0.5, min([size, *rooms]))  # never larger than further in
        places.update({board: (x, y, size) for board, (x, y) in zip(ring, points, strict=True)})
    return places


def _rings(graph: Graph, centre: Board) -> tuple[list[list[Board]], dict[Board, list[Board]]]:
    """Each ring in clockwise order, and for each position those that lie in its slice."""
    beyond: dict[Board, list[Board]] = {}
    rings, came = [[centre]], {centre: "L"}
    while ring := rings[-1]:
        outer: dict[Board, str] = {}
        wanted = [_clockwise(graph, board, came) for board in ring]
        for i, (board, others) in enumerate(zip(ring, wanted, strict=True)):
            # Two neighbours in a ring may share the position that lies between them.
            shared = others[:1] if i and others[:1] == beyond[ring[i - 1]][-1:] else []
            if i and i == len(ring) - 1 and others[-1:] == beyond[ring[0]][:1]:
                shared += others[-1:]
            beyond[board] = [other for other in others if other not in outer or other in shared]
            for other in others:
                outer.setdefault(other, move_between(board, other))
        came.update(outer)
        rings.append(list(outer))
    return rings[:-1], beyond


def _clockwise(graph: Graph, board: Board, came: dict[Board, str]) -> list[Board]:
    back = _CLOCKWISE.index(OPPOSITE[came[board]])
    onward = (other for other in graph[board] if other not in came)
    return sorted(onward, key=lambda b: (_CLOCKWISE.index(move_between(board, b)) - back) % 4)


def _turns(rings: list[list[Board]], beyond: dict[Board, list[Board]]) -> dict[Board, float]:
    """The direction of each position, in whole turns."""
    outwards = [board for ring in rings for board in ring]
    weight: dict[Board, int] = {}
    for board in reversed(outwards):
        weight[board] = sum(weight[other] for other in beyond[board]) or 1
    slices = {outwards[0]: (0.0, 1.0)}
    for board in outwards:
        start, end = slices[board]
        unit = (end - start) / weight[board]
        for other in beyond[board]:
            first, last = start, start + unit * weight[other]
            start = last
            if other in slices:  # It is shared, perhaps across the start of the circle.
                a, b = slices[other]
                first, last = (a, last) if first - b <= a + 1 - last + 1e-9 else (first - 1, b)
            slices[other] = first, last
    turn: dict[Board, float] = {}
    for board in reversed(outwards):
        middle = sum(slices[board]) / 2
        pull = sum(weight[b] * ((turn[b] - middle + 0.5) % 1 - 0.5) for b in beyond[board])
        turn[board] = middle + _PULL * pull / weight[board]
    return turn
