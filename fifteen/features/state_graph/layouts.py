"""Graph layouts: in rings round a position, as a rosette, and in layers (after Sugiyama).

Every position shares out its slice of the circle among those beyond it, always in the order
left turn, straight on, right turn. So the drawing keeps its shape from one move to the next,
and the two ways round a square of four cells end up side by side, where they meet.

Turning a 2x3 board by half a turn, and renaming its tiles to suit, maps the graph onto
itself, and ten such steps lead back. The rosette shows this step as a tenth of a turn.
"""

import cmath
import math
from functools import cache
from itertools import combinations, pairwise
from random import Random
from statistics import fmean

import networkx as nx

from fifteen.features.state_graph.graphs import Graph, state_graph
from fifteen.features.state_graph.scene import NODE, Place, move_between
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed

_GAP = 76  # from one ring to the next
_CLOCKWISE = "RDLU"  # from the east, a quarter turn each
_PULL = 0.8  # of a position towards those beyond it, away from the middle of its slice

RADIUS = 160
_FOLD = 10
_LAPS = ("LURD", "URDL", "DLUR", "RDLU")  # of the blank round a 2x2 board, from each cell

Layers = list[list[int]]
Adjacent = list[list[int]]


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


def world_layout(goal: Board) -> dict[Board, Place]:
    """Places within RADIUS of the origin for all that a goal of 4 or 6 cells can reach."""
    if len(goal.tiles) == 4:
        ring = list(goal.path(_LAPS[goal.blank] * 3))[:-1]
        points = (cmath.rect(RADIUS, math.tau * (i / len(ring) - 0.25)) for i in range(len(ring)))
        return {board: (z.real, z.imag, NODE * 0.82) for board, z in zip(ring, points, strict=True)}
    # Every such world is the standard one with other names, and perhaps on its side.
    cells = (0, 1, 2, 3, 4, 5) if goal.rows == 2 else (0, 3, 1, 4, 2, 5)
    standard, corner = standard_goal(2, 3), homed(goal, standard_goal(*goal.size))
    name = {standard.tiles[cell]: tile for cell, tile in zip(cells, corner.tiles, strict=True)}
    return {
        Board(*goal.size, tuple(name[board.tiles[cell]] for cell in cells)): (z.real, z.imag, 6.5)
        for board, z in _rosette().items()
    }


@cache
def _rosette() -> dict[Board, complex]:
    """Lay out one position of each ten; the others are its turned copies."""
    import numpy as np

    goal = standard_goal(2, 3)
    graph = state_graph(goal)
    name = dict(zip(reversed(goal.tiles), goal.after("RRD").tiles, strict=True))
    order: dict[Board, None] = {}
    for board in graph:
        while board not in order:
            order[board] = None
            board = Board(2, 3, tuple(name[tile] for tile in reversed(board.tiles)))
    joined = np.array([[b in graph[a] for b in order] for a in list(order)[::_FOLD]], dtype=float)
    rows, columns = joined.nonzero()
    turns = np.exp(1j * math.tau * np.arange(_FOLD) / _FOLD)
    rng = Random(0)
    z = np.array([complex(rng.random(), rng.random()) for _row in joined])
    # Smoothing leaves the graph's broadest shape: each position goes towards its neighbours.
    smoothing = (joined.reshape(len(z), len(z), _FOLD) * turns).sum(2) / joined.sum(1)[:, None]
    for _step in range(2000):
        z += smoothing @ z
        z *= 12 / abs(z).max()
    # Then moves pull like springs, while positions that are too close push each other away.
    z += [complex(rng.random(), rng.random()) / 10 for _row in joined]
    for step in range(250):
        apart = z[:, None] - np.outer(z, turns).ravel()
        gap = np.maximum(abs(apart), 1e-6)
        force = (apart / gap * np.maximum(0, 1.9 - gap) ** 2).sum(1) / 4
        np.subtract.at(force, rows, 0.08 * apart[rows, columns] * gap[rows, columns])
        z += force / np.maximum(1, 5 * abs(force)) * (1 - step / 270)
    z *= (RADIUS + NODE / 3) / abs(z).max() * -1j * abs(z[0]) / z[0]  # with the goal at the top
    return dict(zip(order, np.outer(z, turns).ravel().tolist(), strict=True))


def layered_layout(graph: Graph, start: Board) -> list[dict[Board, float]]:
    """For each layer from the start, the heights of its positions, at least 1 apart."""
    boards = list(graph)
    number = {board: i for i, board in enumerate(boards)}
    adjacent = [[number[other] for other in graph[board]] for board in boards]
    depth = nx.single_source_shortest_path_length(graph, start)
    depths = [depth[board] for board in boards]
    best: Layers = []
    rng, fewest = Random(0), 0
    for _attempt in range(max(2, min(30, 8000 // len(boards)))):
        layers = _walked(adjacent, depths, number[start], rng)
        for sweep in range(5):
            if (count := _crossings(layers, adjacent)) < fewest or not best:
                best, fewest = [list(layer) for layer in layers], count
            _sweep(layers if sweep % 2 else layers[::-1], adjacent)
        if not fewest:
            break
    height = _straightened(best, adjacent)
    return [{boards[node]: height[node] for node in layer} for layer in best]


def _walked(adjacent: Adjacent, depths: list[int], start: int, rng: Random) -> Layers:
    """The layers in the order of a random depth-first walk, which keeps each way together."""
    layers: Layers = [[] for _layer in range(max(depths) + 1)]
    stack = [start]
    while stack:
        if (node := stack.pop()) not in layers[depths[node]]:
            layers[depths[node]].append(node)
            onward = [other for other in adjacent[node] if depths[other] > depths[node]]
            stack += rng.sample(onward, len(onward))
    return layers


def _sweep(layers: Layers, adjacent: Adjacent) -> None:
    """Sort each layer by the mean place of its nodes' neighbours in the one before."""
    for before, layer in pairwise(layers):
        place = {node: i for i, node in enumerate(before)}
        mean = {node: fmean([place[n] for n in adjacent[node] if n in place]) for node in layer}
        layer.sort(key=mean.__getitem__)


def _crossings(layers: Layers, adjacent: Adjacent) -> int:
    total = 0
    for before, layer in pairwise(layers):
        place = {node: i for i, node in enumerate(layer)}
        ends = [
            i for node in before for i in sorted(place[n] for n in adjacent[node] if n in place)
        ]
        total += sum(a > b for a, b in combinations(ends, 2))
    return total


def _straightened(layers: Layers, adjacent: Adjacent) -> dict[int, float]:
    """Keep moving each node as near to its neighbours as the others in its layer let it."""
    height = {node: i - (len(layer) - 1) / 2 for layer in layers for i, node in enumerate(layer)}
    for _pass in range(12):
        for layer in layers[1:-1]:
            groups: list[list[float]] = []  # Nodes that would collide move as one.
            for i, node in enumerate(layer):
                groups.append([0.9 * fmean([height[other] for other in adjacent[node]]) - i])
                while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
                    groups[-2:] = [groups[-2] + groups[-1]]
            levels = [fmean(group) for group in groups for _member in group]
            height.update({node: levels[i] + i for i, node in enumerate(layer)})
    return height
