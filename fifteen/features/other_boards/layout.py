"""Places for the vertices of a graph that has none, by stress majorisation.

networkx has this kind of layout only with SciPy, which is too large to ship for it.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from fifteen.draw.shapes import Point, distance_to_segment
from fifteen.features.other_boards.graph import Graph
from fifteen.puzzle.traversal import layers

_TRIES, _ROUNDS = 8, 80


def stress_layout(neighbours: Sequence[Sequence[int]], seed: int = 0) -> list[Point]:
    """Places whose distances are near to those in the graph, which must be connected."""
    import numpy as np

    count = len(neighbours)
    if count < 3:
        return [(vertex, 0) for vertex in range(count)]
    steps = np.zeros((count, count), np.float32)
    for start in range(count):
        for distance, layer in enumerate(layers(start, neighbours.__getitem__)):
            steps[start, list(layer)] = distance
    # Begin with two long axes through the graph, shaken a little. Places are complex numbers.
    rng = np.random.default_rng(seed)
    east = steps[steps[rng.integers(count)].argmax()]
    west = steps[east.argmax()]
    north = steps[np.minimum(east, west).argmax()]
    shake = rng.normal(0, 0.1, count) + 1j * rng.normal(0, 0.1, count)
    places = ((east - west + 1j * (north - steps[north.argmax()])) / 2 + shake).astype(np.complex64)
    weights = 1 / np.maximum(steps**2, 1)
    np.fill_diagonal(weights, 0)
    for _round in range(_ROUNDS):  # Each goes most of the way to where the others would have it.
        apart = places[:, None] - places
        pushes = (apart * (weights * (steps / np.maximum(np.abs(apart), 1e-6) - 1))).sum(1)
        places += 0.8 * pushes / weights.sum(1)
    return [(place.real, place.imag) for place in places.tolist()]


def laid_out(graph: Graph) -> Graph:
    """The graph with the roomiest of several layouts, one of which is a circle."""
    turn = math.tau / graph.size
    tries = [stress_layout(graph.neighbours, seed) for seed in range(_TRIES)]
    tries.append([(math.sin(n * turn), -math.cos(n * turn)) for n in range(graph.size)])

    def merit(place: int) -> float:
        places = tries[place]
        extent = max(max(axis) - min(axis) for axis in zip(*places, strict=True))
        return _room(graph, places) / (extent or 1) * (0.6 if place == _TRIES else 1)

    places = tries[max(range(len(tries)), key=merit)]
    unit = min((math.dist(*pair) for pair in combinations(places, 2)), default=1)
    return replace(graph, places=tuple((x / unit, y / unit) for x, y in places))


def _room(graph: Graph, places: list[Point]) -> float:
    """How far apart the vertices are, and how well each keeps clear of the others' edges."""
    apart = min((math.dist(*pair) for pair in combinations(places, 2)), default=1)
    gaps = (
        2 * distance_to_segment(place, places[a], places[b])
        for a, b in graph.edges
        for vertex, place in enumerate(places)
        if vertex not in (a, b)
    )
    return min(apart, max(apart / 4, min(gaps, default=apart)))
