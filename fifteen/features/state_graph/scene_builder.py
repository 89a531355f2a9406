"""From a question to its answer: build the graph, lay it out, and keep what a painter needs."""

import math
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace

import networkx as nx

from fifteen.draw.shapes import Point, curve
from fifteen.draw.viewport import Bounds
from fifteen.features.state_graph import graphs
from fifteen.features.state_graph.count import depth_within, top_pair
from fifteen.features.state_graph.layouts import (
    RADIUS,
    layered_layout,
    ring_layout,
    ring_radius,
    world_layout,
)
from fifteen.features.state_graph.scene import MAX_SHOWN, NODE, Link, Place, Question, Scene, Spot
from fifteen.puzzle.board import Board, neighbours
from fifteen.puzzle.permutation import solvable
from fifteen.solve.solution import Report, Stop, ignore, never

_WIDE = 1.45  # the shape of the room that a scene is made for
_NARROW = 0.82  # and that of half of it
_COLUMN, _LANE = NODE * 1.7, NODE * 1.2  # the grid of a layered scene
_MAX_COLUMNS = 12  # in a band of a folded scene; with more, no board could be read anyway
_LONGEST_BAND = 32  # layers: enough for any 3x3 board


def scene_of(question: Question, report: Report = ignore, stop: Stop = never) -> Scene:
    builders: dict[str, Callable[[Question], Scene]] = {
        "nearby": _nearby,
        "ways": lambda question: _ways(question, report, stop),
        "worlds": _worlds,
        "twins": _twins,
    }
    return builders[question.kind](question)


def graph_of(scene: Scene) -> graphs.Graph:
    """What a scene shows, with each node's place and what is known of its distance."""
    graph: graphs.Graph = nx.Graph()
    for spot in scene.spots:
        facts: dict[str, float] = {"x": spot.x, "y": spot.y, "solvable": spot.distance is not None}
        if spot.distance is not None:
            facts["distance" if spot.exact else "lower_bound"] = spot.distance
        graph.add_node(spot.board, **facts, **({"ways": spot.ways} if spot.ways else {}))
    for start, end, _via in scene.links:
        a, b = scene.spots[start].board, scene.spots[end].board
        graph.add_edge(a, b, tile=a.tiles[b.blank])
    return graph


def _nearby(question: Question) -> Scene:
    depth = depth_within(question.board, question.depth, MAX_SHOWN) or 0
    graph = graphs.state_graph(question.board, depth)
    depth = max(nx.get_node_attributes(graph, "depth").values())
    within = len(graph)
    graphs.expand(graph, question.expanded)
    places = ring_layout(graph, question.board, _WIDE)
    legal = neighbours(*question.board.size)
    ends = {board for board, degree in graph.degree if degree < len(legal[board.blank])}
    spots = _spots(places, question.goal, ends)
    # The frame does not depend on where the blank is, so the zoom holds from move to move.
    frame = [(side * ring_radius(depth) * _WIDE, side * ring_radius(depth)) for side in (-1, 1)]
    rings = [(0.0, ring_radius(ring) * _WIDE, ring_radius(ring)) for ring in range(1, depth + 1)]
    bounds = _bounds([*frame, *(place[:2] for place in places.values())])
    return Scene(question, spots, _links(graph, places), bounds, depth, len(graph) - within, rings)


def _twins(question: Question) -> Scene:
    board, pair = question.board, question.pair or top_pair(question.board)
    board = board if solvable(board, question.goal) else board.swap(*pair)
    graph = graphs.state_graph(board, depth_within(board, question.depth, MAX_SHOWN // 2))
    depth = max(nx.get_node_attributes(graph, "depth").values())
    scene = _side_by_side(
        question, graph, ring_layout(graph, board, _NARROW), ring_radius(depth) * _NARROW
    )
    rings = [
        (x, ring_radius(k) * _NARROW, ring_radius(k))
        for x in scene.worlds
        for k in range(1, depth + 1)
    ]
    bottom = ring_radius(depth) + NODE / 2
    bounds = (scene.bounds[0], -bottom, scene.bounds[2], bottom)
    return replace(scene, depth=depth, rings=rings, bounds=bounds)


def _worlds(question: Question) -> Scene:
    return _side_by_side(
        question, graphs.state_graph(question.goal), world_layout(question.goal), RADIUS
    )


def _side_by_side(
    question: Question, graph: graphs.Graph, places: dict[Board, Place], radius: float
) -> Scene:
    """A solvable graph on the left, and on the right the same with two tiles swapped."""
    pair, shift = question.pair or top_pair(question.board), radius + NODE * 0.66
    left = {board: (x - shift, y, size) for board, (x, y, size) in places.items()}
    right = {board.swap(*pair): (x + shift, y, size) for board, (x, y, size) in places.items()}
    links = _links(graph, places)
    links += [Link(start + len(left), end + len(left)) for start, end, _via in links]
    edge = radius + NODE * 0.62
    bounds = (-shift - edge, -edge, shift + edge, edge)
    spots = _spots(left, question.goal) + _spots(right, question.goal)
    return Scene(question, spots, links, bounds, worlds=(-shift, shift))


def _ways(question: Question, report: Report, stop: Stop) -> Scene:
    """Layers from left to right. A long, thin graph is folded into bands, like a ploughed field."""
    graph = graphs.shortest_ways(question.board, question.goal, report, stop)
    layers = layered_layout(graph, question.board)
    most = _MAX_COLUMNS if len(layers) <= _LONGEST_BAND else _LONGEST_BAND
    folds = range(min(4, len(layers)), min(most, len(layers)) + 1)
    places = min((_folded(layers, columns) for columns in folds), key=_extent)
    if len(layers) <= _LONGEST_BAND and _extent(places) > _MAX_COLUMNS * _COLUMN * 1.1:
        places = _folded(layers, len(layers))
        _left, top, right, bottom = _bounds(place[:2] for place in places.values())
        taller = max(1, min(2.2, right / _WIDE / (bottom - top)))
        places = {board: (x, y * taller, size * 0.7) for board, (x, y, size) in places.items()}
    spots = [
        Spot(board, *place, graph.nodes[board]["distance"], ways=graph.nodes[board]["ways"])
        for board, place in places.items()
    ]
    links = [
        link._replace(via=_bend(spots[link.start], spots[link.end]))
        for link in _links(graph, places)
    ]
    turns = [point for link in links for point in link.via]
    left, top, right, bottom = _bounds(place[:2] for place in places.values())
    xs = [left, right, *(x + side * 8 for x, _y in turns for side in (-1, 1))]
    return Scene(question, spots, links, (min(xs), top - 12, max(xs), bottom))


def _folded(layers: list[dict[Board, float]], columns: int) -> dict[Board, Place]:
    places, top = {}, 0.0
    for band, first in enumerate(range(0, len(layers), columns)):
        way = -1 if band % 2 else 1  # A band that runs back is upside down, so no turns cross.
        part = layers[first : first + columns]
        heights = [way * height for layer in part for height in layer.values()]
        for step, layer in enumerate(part):
            x = (step if way > 0 else columns - 1 - step) * _COLUMN
            for board, height in layer.items():
                places[board] = (x, top + (way * height - min(heights)) * _LANE, 1.0 * NODE)
        top += (max(heights) - min(heights) + 1.3) * _LANE
    return places


def _extent(places: dict[Board, Place]) -> float:
    """The width of the room that these places need."""
    left, top, right, bottom = _bounds(place[:2] for place in places.values())
    return max(right - left, (bottom - top) * _WIDE)


def _bend(a: Spot, b: Spot) -> tuple[Point, ...]:
    """A gentle S within a band, or a U-turn from one band to the next."""
    if a.x == b.x:
        out = a.x + math.copysign(NODE * 0.95 + 0.14 * abs(b.y - a.y), a.x - 1)
        return curve((a.x, a.y), (out, a.y), (out, a.y), (out, b.y), (out, b.y), (b.x, b.y))[1:-1]
    if abs(a.y - b.y) < 1:
        return ()
    middle = (a.x + b.x) / 2
    return curve((a.x, a.y), (middle, a.y), (middle, b.y), (b.x, b.y), pieces=8)[1:-1]


def _spots(places: Mapping[Board, Place], goal: Board, ends: Container[Board] = ()) -> list[Spot]:
    """The spots of one component, of which ``ends`` have neighbours that are left out."""
    if not solvable(next(iter(places)), goal):
        return [Spot(board, *place, None, more=board in ends) for board, place in places.items()]
    return [
        Spot(board, *place, *graphs.distance_of(board, goal), board in ends)
        for board, place in places.items()
    ]


def _links(graph: graphs.Graph, places: Mapping[Board, Place]) -> list[Link]:
    """Each from its earlier end to its later one, and in that order."""
    number = {board: i for i, board in enumerate(places)}
    ends = ((number[a], number[b]) for a, b in graph.edges)
    return sorted(Link(min(pair), max(pair)) for pair in ends)


def _bounds(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - NODE * 0.6, min(ys) - NODE * 0.6, max(xs) + NODE, max(ys) + NODE * 0.6
