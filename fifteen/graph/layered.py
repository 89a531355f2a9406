"""A layout in layers, after Sugiyama: order each layer to cut crossings, then straighten."""

from itertools import combinations, pairwise
from random import Random
from statistics import fmean

import networkx as nx

from fifteen.graph.states import Graph
from fifteen.puzzle.board import Board

Layers = list[list[int]]
Adjacent = list[list[int]]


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
