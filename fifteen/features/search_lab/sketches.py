"""A sketch of each search: the part of a tree that it tends to look at."""

import math

from fifteen.draw.shapes import Disc, Figure, Line, Point, Shape

_WIDTH, _LEVEL, _NODES = 64, 15, 15
# The nodes are numbered level by level from 1, so the children of n are 2n and 2n + 1.
_SEEN = {
    "bfs": range(1, 8),
    "dfs": (1, 2, 4, 8, 9, 5, 10),
    "iddfs": range(1, 8),
    "bidirectional": (1, 2, 3, 6, 12, 13),
    "greedy": (1, 3, 7, 14),
    "astar": (1, 2, 3, 6, 7, 13),
    "weighted-astar": (1, 3, 6, 7, 13),
    "idastar": (1, 2, 3, 6, 13),
}
_BOUNDS = {
    "iddfs": (2.5, 2.5),
    "idastar": (1.2, 3.9),
}  # the level of a limit, at the left and right


def sketch(algorithm: str) -> Figure:
    seen = _SEEN.get(algorithm, ())
    lines: list[Shape] = []
    dots: list[Shape] = []
    for node in range(1, _NODES + 1):
        colour = "accent" if node in seen else "rule"
        if algorithm == "bidirectional" and node in seen and node > 3:
            colour = "series1"  # the half that grows from the goal
        lines += [Line((_place(node // 2), _place(node)), colour, 1.5)] if node > 1 else []
        dots.append(Disc(*_place(node), 3.2 if node in seen else 2.2, colour))
    if algorithm in _BOUNDS:
        left, right = (4 + _LEVEL * level for level in _BOUNDS[algorithm])
        dots.append(Line(((0, left), (_WIDTH, min(right, 54))), "ink", 1, dashed=True))
    return Figure(_WIDTH, 3 * _LEVEL + 10, lines + dots)


def _place(node: int) -> Point:
    level = int(math.log2(node))
    return _WIDTH * (node - 2**level + 0.5) / 2**level, 4 + _LEVEL * level
