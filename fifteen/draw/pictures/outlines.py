"""The outlines that the pictures are made of. An outline is a list of points."""

import math
from itertools import pairwise

from fifteen.draw.shapes import Point

Outline = list[Point]


def corners(text: str) -> Outline:
    """The points in a text.

    >>> corners("0,0 4,1.5")
    [(0.0, 0.0), (4.0, 1.5)]
    """
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def smooth(through: str | Outline, closed: bool = False, pieces: int = 8) -> Outline:
    """A Catmull-Rom curve through these points. A point given twice makes a corner."""
    p = corners(through) if isinstance(through, str) else through
    p = [p[-1], *p, p[0], p[1]] if closed else [p[0], *p, p[-1]]
    weights = [
        (
            (-t + 2 * t * t - t**3) / 2,
            (2 - 5 * t * t + 3 * t**3) / 2,
            (t + 4 * t * t - 3 * t**3) / 2,
            (t**3 - t * t) / 2,
        )
        for t in (piece / pieces for piece in range(pieces))
    ]
    return [
        (i * a[0] + j * b[0] + k * c[0] + m * d[0], i * a[1] + j * b[1] + k * c[1] + m * d[1])
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False)
        for i, j, k, m in weights
    ] + [p[-2]]


def oval(
    x: float, y: float, across: float, down: float = 0, start: float = 0, end: float = 360
) -> Outline:
    """A circle or an ellipse with these radii, or its arc, in degrees clockwise from the east."""
    pieces = 10 + int(15 * math.sqrt(across) * abs(end - start) / 360)
    angles = (math.radians(start + (end - start) * i / pieces) for i in range(pieces + 1))
    return [(x + across * math.cos(a), y + (down or across) * math.sin(a)) for a in angles]


def block(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def petal(length: float, width: float) -> Outline:
    """A pointed leaf that grows eastwards from the origin."""
    side = [(length * i / 12, width / 2 * math.sin(math.pi * i / 12) ** 0.8) for i in range(12)]
    return [*side, (length, 0), *((x, -y) for x, y in reversed(side))]


def placed(outline: Outline, x: float, y: float, scale: float = 1, turn: float = 0) -> Outline:
    """The outline scaled, turned clockwise by degrees, and with its origin moved to here."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in outline]


def mirrored(outline: Outline) -> Outline:
    return [(-x, y) for x, y in outline]


def ribbon(spine: Outline, *widths: float) -> Outline:
    """A brush stroke along the spine, whose width passes evenly through these."""
    left, right = [], []
    for i, (x, y) in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        place = i / (len(spine) - 1) * (len(widths) - 1)
        before, after = widths[int(place)], widths[min(int(place) + 1, len(widths) - 1)]
        half = (before + (after - before) * (place % 1)) / 2 / (math.hypot(bx - ax, by - ay) or 1)
        left.append((x + (by - ay) * half, y - (bx - ax) * half))
        right.append((x - (by - ay) * half, y + (bx - ax) * half))
    return left + right[::-1]


def ground(skyline: Outline) -> Outline:
    """All that lies below this line."""
    return [*skyline, (skyline[-1][0], 101), (skyline[0][0], 101)]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def shards(seeds: Outline) -> list[Outline]:
    """The picture broken into the region nearest to each seed: its Voronoi cells."""
    cells = []
    for seed in seeds:
        cell = block(-2, -2, 102, 102)
        for other in sorted(seeds, key=lambda other: math.dist(seed, other))[1:13]:
            cell = _nearer(cell, seed, other)
        cells.append(cell)
    return cells


def _nearer(cell: Outline, seed: Point, other: Point) -> Outline:
    """The part of a convex cell that is nearer to the seed than to the other."""
    mx, my = between(seed, other, 0.5)
    sides = [(x - mx) * (other[0] - mx) + (y - my) * (other[1] - my) for x, y in cell]
    kept = []
    for (a, s), (b, t) in pairwise(zip(cell + cell[:1], sides + sides[:1], strict=True)):
        if s <= 0:
            kept.append(a)
        if s * t < 0:
            kept.append(between(a, b, s / (s - t)))
    return kept
