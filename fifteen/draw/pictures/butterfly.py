"""A butterfly among flowers, as a window of leaded glass."""

import math
from itertools import pairwise
from random import Random

from fifteen.draw.pictures.easel import Easel, along, mix
from fifteen.draw.pictures.outlines import (
    Outline,
    between,
    mirrored,
    oval,
    petal,
    placed,
    ribbon,
    shards,
    smooth,
)

LEAD = "#17131f"
# The rim of each right wing. A vein runs from the body to every one of these points.
FORE = "9,-17 21,-27 33,-30.5 39.5,-27 39.5,-19.5 36.5,-12 33,-5 27,-.5"
HIND = "26,-.5 30.5,6.5 30.5,14 26.5,21 20,26.5 12,26.5 5,18"
GLASS = {HIND: "#ffe873 #ff9a2e #e8403a #b0247a", FORE: "#fff08a #ffb62e #f4641e #d92b2b"}

Pane = tuple[str, Outline]


def paint(easel: Easel) -> None:
    rng = Random(7)
    _glaze(easel, rng, _sky(rng))
    _glaze(easel, rng, _sun())
    for x, y, length, turn in (
        (20, 88, 27, -118), (22, 88, 30, 8), (60, 102, 24, -140), (62, 102, 22, -62),
        (90, 86, 26, -78), (14, 90, 18, 150),
    ):  # fmt: skip
        _glaze(easel, rng, _leaf(x, y, length, turn))
    _flower(easel, rng, 17, 85, 15, "#e8306e", "#ff9ab8", 7)
    _flower(easel, rng, 88, 89, 12.5, "#b9a8f0", "#fffaf0", 9)
    for rim, glass in GLASS.items():
        for side in (1, -1):
            _wing(easel, rng, rim, glass, side)
    _body(easel, rng)


def _glaze(easel: Easel, rng: Random, panes: list[Pane], lead: float = 0.55) -> None:
    """Set panes that do not overlap, each with its own flaw of light, and lead them."""
    for colour, outline in panes:
        tones = [mix(colour, "#ffffff", 0.25 * rng.random()), colour, _deeper(colour)]
        easel.fill(" ".join(tones if rng.random() < 0.7 else tones[::-1]), outline)
    easel.stroke(LEAD, lead, *(outline + outline[:1] for _colour, outline in panes))


def _deeper(colour: str) -> str:
    """The colour of the same glass where it is thicker."""
    return "#" + bytes(round(v * (v / 255) ** 0.5) for v in bytes.fromhex(colour[1:])).hex()


def _sky(rng: Random) -> list[Pane]:
    seeds = [
        (11.5 * (column + row % 2 / 2 + 0.7 * rng.random()) - 4, 10.5 * (row + 0.7 * rng.random()))
        for row in range(10)
        for column in range(9)
    ]
    panes = []
    for (x, y), cell in zip(seeds, shards(seeds), strict=True):
        depth = y / 100 + 0.2 * (rng.random() - 0.5)
        west = along("#bfeee0 #6fd0dc #35b0b8 #1f9a80 #14684f", depth)
        east = along("#4a3aa8 #2450b8 #1c78cc #1890b0 #0f5f66", depth)
        panes.append((along(f"{west} {east}", x / 90 + 0.3 * (rng.random() - 0.5)), cell))
    return panes


def _sun() -> list[Pane]:
    panes = [("#fff3b0", oval(6, 6, 9))]
    for i, angle in enumerate(range(-60, 160, 20)):
        inner, outer = (oval(6, 6, radius, 0, angle, angle + 20)[::2] for radius in (9, 14))
        tip = placed([(25 if i % 2 else 21, 0)], 6, 6, 1, angle + 10)
        panes.append(("#ffe270" if i % 2 else "#ffd04a", inner + outer[::-1]))
        panes.append(("#ffb53a" if i % 2 else "#fff0a0", outer + tip))
    return panes


def _leaf(x: float, y: float, length: float, turn: float) -> list[Pane]:
    edge = petal(length, length * 0.42)[:13]
    panes = []
    for side, glass in ((1, "#2f9a3c #8fd03c"), (-1, "#6cc040 #d0e858")):
        for a, b in pairwise((0, 4, 7, 9, 12)):
            rib = [(edge[b if b == 12 else b - 2][0], 0.0), (edge[max(0, a - 2)][0], 0.0)]
            pane = [(u, side * v) for u, v in edge[a : b + 1]] + rib
            panes.append((along(glass, a / 9), placed(pane, x, y, 1, turn)))
    return panes


def _flower(
    easel: Easel, rng: Random, x: float, y: float, size: float, deep: str, pale: str, count: int
) -> None:
    for colour, scale, offset in ((deep, 1.0, 0.0), (pale, 0.68, 0.5)):
        half = math.tan(math.pi / count) * 0.62
        shape = smooth([(0, 0), (0, 0), (0.62, half), (0.9, half * 0.7), (1, 0),
                        (0.9, -half * 0.7), (0.62, -half)], True, 4)  # fmt: skip
        turns = (360 * (i + offset) / count for i in range(count))
        _glaze(easel, rng, [(colour, placed(shape, x, y, size * scale, t)) for t in turns], 0.5)
    _glaze(easel, rng, [("#ffc928", oval(x, y, size * 0.2))])


def _perched(outline: Outline, side: int = 1) -> Outline:
    return placed(outline if side > 0 else mirrored(outline), 53, 48, 1.0, 20)


def _wing(easel: Easel, rng: Random, points: str, glass: str, side: int) -> None:
    rim, root = smooth(points, pieces=6), (1.0, -1.0)
    panes, spots = [], []
    for vein in range(0, len(rim) - 1, 6):
        edge = rim[vein : vein + 7]

        def arc(reach: float, bulge: float, edge: Outline = edge) -> Outline:
            swell = (bulge * math.sin(math.pi * i / 6) for i in range(7))
            return [between(root, p, reach + s) for p, s in zip(edge, swell, strict=True)]

        shift = 0.07 * (vein // 6 % 2)
        arcs = [[root], arc(0.32 + shift, 0.04), arc(0.56 + shift, 0.05), arc(0.79, 0.05)]
        for band, (inner, outer) in enumerate(pairwise(arcs)):
            colour = along(glass, band / 2.6 + 0.22 * rng.random())
            panes.append((colour, _perched(inner + outer[::-1], side)))
        panes.append(("#2c1c5c", _perched(arcs[-1] + arc(1, 0.025)[::-1], side)))
        spots.append(_perched(oval(*between(root, edge[3], 0.93), 1.25), side))
        spots.append(_perched(oval(*between(root, edge[0], 0.9), 0.6), side))
    _glaze(easel, rng, panes, 0.7)
    easel.fill("#fffbe8" if points == FORE else "#8ff0f0", *spots[:1], *spots[2:])


def _body(easel: Easel, rng: Random) -> None:
    feeler = smooth("0.6,-11 2.5,-19 6,-26 9,-28")
    for side in (1, -1):
        easel.fill(LEAD, _perched(ribbon(feeler, 0.7, 0.6), side))
        _glaze(easel, rng, [("#ffe270", _perched(oval(9.4, -28.2, 1.2), side))])
    rings = [oval(0, 17 - 3 * i, 1.3 + 0.28 * i, 2.6) for i in range(5)]
    for part in [*rings, oval(0, -2.5, 3, 6), oval(0, -10, 2.4)]:
        _glaze(easel, rng, [("#5a3a9c", _perched(part))], 0.6)
