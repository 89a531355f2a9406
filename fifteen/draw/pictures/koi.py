"""Three koi under water lilies, seen from above."""

import math
from bisect import bisect
from itertools import pairwise, product
from random import Random

from fifteen.draw.pictures.easel import Easel, along, mix
from fifteen.draw.pictures.outlines import Outline, corners, oval, petal, placed, ribbon, smooth

DEEP = "#04202f"
# A fish swims westwards from x = 0, its nose, to x = 100, the tip of its tail.
FLANK = "0,0 1.2,3.4 6,6.8 15,9.3 27,10.2 42,8.8 58,5.6 72,2.6 80,1.6"
TAIL = "76,0 80,2.6 88,8 97,12.5 104,12 104,12 98,6 93,0"
FINS = {20: "17,7 18,14 24,20 30,21 31,16 25,8", 48: "45,6 49,11.5 55,14 56,10 52,5"}  # by root


def paint(easel: Easel) -> None:
    rng = Random(11)
    _water(easel, rng)
    _fish(easel, "62,92 49,92.5 37,86 25,84", "#f4efe2", "#22303f", 5)
    _fish(easel, "38,63 55,70 73,65 83,51 81,34", "#ffb52e", "#f4741e", 9)
    _fish(easel, "66,35 50,25 33,28 22,42 21,56 15,68", "#fff8ec", "#e63a24", 2)
    for x, y, radius, turn, colour in (
        (7, 9, 14, 40, "#4f9f52"), (27, 4, 7, 120, "#8cc05a"), (89, 12, 14, 140, "#2f8a5a"),
        (70, 5, 6, 60, "#a8c653"), (99, 33, 6, 200, "#6fb356"), (90, 90, 15, 215, "#5aa84e"),
        (71, 98, 6.5, 280, "#2f8a5a"), (6, 92, 11.5, 310, "#88b84a"), (1, 42, 6, 10, "#3f9658"),
    ):  # fmt: skip
        _pad(easel, x, y, radius, turn, colour)
    _lily(easel, 85, 16, 11, "#e2508c #f79ac0 #ffe6ee")
    _lily(easel, 11, 86, 8.5, "#c9d4e6 #f2f0f0 #fffdf0")
    _lily(easel, 92, 83, 5, "#f0806c #ffb59a #ffe6cf")
    for x, y, turn in ((44, 5, 30), (56, 11, 110), (48, 49, -40), (94, 58, 70), (8, 29, 160)):
        easel.fill(DEEP, placed(petal(4.2, 2.3), x + 0.7, y + 1, 1, turn), alpha=0.3)
        easel.fill("#ffe0ea #f48fb6", placed(petal(4.2, 2.3), x, y, 1, turn))


def _water(easel: Easel, rng: Random) -> None:
    easel.wash("#15808a #0d5f78 #0b4468 #0c2c54")
    easel.glow("#4fd0c0", 42, 44, 44, 0.45)
    for i in range(60):
        x, y = placed([(30 * rng.random() ** 0.6, 0)], 104 if i % 2 else -2, 68, 0.8, i * 47)[0]
        size = 1.2 + 1.8 * rng.random()
        stone = placed(oval(0, 0, size, size * 0.72), x, y, 1, 180 * rng.random())
        easel.fill(along("#04202f #3f8fa0 #7ab0a8", rng.random()), stone, alpha=0.28)
    for x, y, radii in ((49.5, 48, (4.5, 8, 12.5)), (55.5, 13, (4.5, 8)), (95, 60, (4.5, 8))):
        for ring, radius in enumerate(radii):
            starts = (70 * ring, 70 * ring + 185)
            arcs = (ribbon(oval(x, y, radius, 0, a, a + 165), 0, 0.55, 0) for a in starts)
            easel.fill("#c8fff4", *arcs, alpha=0.6 - 0.12 * ring)


def _fish(easel: Easel, route: str, skin: str, patches: str, seed: int) -> None:
    """A fish bent along a route, from its nose to its tail."""
    spine = smooth(route, pieces=25)
    lengths = [math.dist(a, b) for a, b in pairwise(spine)]
    unit, walked, frames = sum(lengths) / 100, 0.0, []
    for (x, y), (u, v), length in zip(spine, spine[1:], lengths, strict=False):
        frames.append((walked / unit, x, y, (u - x) / length * unit, (v - y) / length * unit))
        walked += length
    nearest = [frames[bisect(frames, (step + 0.5,)) - 1] for step in range(101)]

    def bent(outline: Outline, side: int = 1, root: int = 0) -> Outline:
        """What has a root stays stiff, and turns with the body there."""
        points = []
        for back, out in outline:
            at, x, y, dx, dy = nearest[root or min(100, max(0, round(back)))]
            points.append((x + dx * (back - at) - dy * out * side,
                           y + dy * (back - at) + dx * out * side))  # fmt: skip
        return points

    flank = smooth(FLANK, pieces=5)
    body = bent(flank) + bent(flank, -1)[::-1]
    parts = {0: TAIL, **FINS}.items()
    fins = [bent(smooth(fin, True, 5), side, root) for root, fin in parts for side in (1, -1)]
    easel.fill(DEEP, *(placed(part, 1.8, 2.8) for part in (body, *fins)), alpha=0.35)
    for group in (fins[:2], *([fin] for fin in fins[2:])):
        easel.fill(mix(skin, "#fff0c8", 0.3), *group, alpha=0.85)
    tail = [smooth([(78, 0.5), (88, y / 2), (x, y)]) for x, y in corners("101,12 99,8.5 95,4")]
    fan = [[(20, 7), tip] for tip in corners("21,17 25,20 29,20.5 30,16")]
    for (rays, root), side in product(((tail, 0), (fan, 20)), (1, -1)):
        easel.stroke(patches, 0.16, *(bent(ray, side, root) for ray in rays), alpha=0.55)
    easel.fill(skin, body)
    rng = Random(seed)
    blots = []
    for back, out, size in ((11, 0, 5.5), (29, 3, 9), (38, -5, 6), (53, 1, 7), (68, -1, 4)):
        rim = [placed([(size * (0.7 + 0.5 * rng.random()), 0)], back, out, 1, turn)[0]
               for turn in range(0, 360, 40)]  # fmt: skip
        blots.append(bent(smooth(rim, True, 5)))
    easel.fill(patches, *blots, inside=body)
    scales = [
        bent(oval(back, out + column % 2 * 1.6, 1.9, 1.6, -80, 80)[::2])
        for column, back in enumerate(range(20, 66, 3))
        for out in (-8, -4.8, -1.6, 1.6, 4.8)
        if abs(out + column % 2 * 1.6) < 8.6 - max(0, back - 36) * 0.2
    ]
    easel.stroke("#ffffff", 0.13, *scales, alpha=0.4)
    shade = bent(flank, -1) + bent([(x, y * 0.6) for x, y in flank], -1)[::-1]
    easel.fill("#5a2040", shade, alpha=0.16)
    easel.fill(mix(skin, "#ffffff", 0.6), bent(ribbon(smooth("30,0 44,.9 60,0"), 0, 1.6, 0)))
    for side in (1, -1):
        easel.fill("#10141c", bent(oval(6.6, 5.3, 1.3, 0.95), side))
        easel.fill(skin, bent(ribbon(smooth("2,3.5 1,6.5 3,9.5"), 0.7, 0), side))


def _pad(easel: Easel, x: float, y: float, radius: float, turn: float, colour: str) -> None:
    leaf = placed([(radius * 0.1, 0), *oval(0, 0, radius, 0, 9, 351)], x, y, 1, turn)
    easel.fill(DEEP, placed(leaf, 1.2, 1.8), alpha=0.4)
    easel.fill(mix(colour, "#e6f5a0", 0.5), leaf)
    inner = placed([(radius * 0.04, 0), *oval(0, 0, radius - 0.45, 0, 11, 349)], x, y, 1, turn)
    easel.fill(f"{mix(colour, '#e6f5a0', 0.2)} {mix(colour, '#0a4a44', 0.45)}", inner)
    vein = ribbon(smooth([(0, 0), (radius / 2, 0.25), (radius * 0.9, 0)], pieces=3), 0.4, 0.05)
    veins = (placed(vein, x, y, 1, turn + angle) for angle in range(30, 331, 30))
    easel.fill("#e6f5a0", *veins, alpha=0.4)


def _lily(easel: Easel, x: float, y: float, size: float, colours: str) -> None:
    for ring, colour in enumerate(colours.split()):
        length = size * (1 - 0.23 * ring)
        shape = petal(length, length * 0.42)
        petals = [placed(shape, x, y, 1, 36 * i + 18 * ring) for i in range(10)]
        easel.fill("#40183c", *(placed(p, 0.3, 0.5) for p in petals), alpha=0.3)
        easel.fill(mix(colour, "#ffffff", 0.25), *petals[::2])
        easel.fill(colour, *petals[1::2])
    stamens = (placed(petal(size * 0.27, size * 0.07), x, y, 1, 20 * i) for i in range(18))
    easel.fill("#f5a01e", *stamens)
    easel.fill("#ffe061", oval(x, y, size * 0.12))
