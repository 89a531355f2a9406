"""A ringed planet over the crags of its moon, and a rocket on its way."""

import math
from random import Random

from fifteen.draw.pictures.easel import Easel, along, mix, sparkle, stars
from fifteen.draw.pictures.outlines import (
    Outline,
    block,
    corners,
    ground,
    mirrored,
    oval,
    placed,
    ribbon,
    smooth,
)

DARK = "#140f33"
RINGS = ((29, 32, "#a8708c"), (32.4, 38, "#f6d3a0"), (38, 40, "#e39a72"), (41.2, 44.5, "#8fc6d0"))


def paint(easel: Easel) -> None:
    _space(easel)
    _rings(easel, 180, 360)
    _giant(easel)
    _rings(easel, 0, 180)
    _moon(easel, 89, 55, 5.6, "#9ff0dc #2f9fb0")
    _moon(easel, 10, 10, 6, "#ffb0a0 #d0466c")
    _moon(easel, 66, 68, 2.4, "#f4ecff #a090d8")
    _rocket(easel)
    _crags(easel)


def _space(easel: Easel) -> None:
    easel.wash("#0b1033 #151650 #2c1c66 #6a2878 #d8527a #ffb078", 0, 90)
    easel.glow("#1fa8c0", 96, 4, 44, 0.55)
    easel.glow("#b03c9c", 0, 40, 36, 0.5)
    stars(easel, 190, 78, 5)
    for x, y, size in ((50, 6, 1.8), (5, 28, 1.5), (94, 39, 1.3), (48, 69, 1.5), (72, 7, 1)):
        sparkle(easel, "#bfd4ff", x, y, size)
    for width, alpha in ((3.4, 0.15), (1.9, 0.3), (0.8, 0.9)):
        tail = ribbon(smooth("82,11 90,6 101,2.5"), width * 0.6, width, width * 0.4)
        easel.fill("#d8fbff", tail, alpha=alpha)
    sparkle(easel, "#d8fbff", 82, 11, 2.4)
    easel.glow("#ffe6b0", 33, 82, 22, 0.9)
    easel.fill("#fffbe8", oval(33, 80.5, 3.4))


def _tilted(outline: Outline) -> Outline:
    return placed(outline, 55.5, 36, 1, -20)


def _rings(easel: Easel, start: int, end: int) -> None:
    for inner, outer, colour in RINGS:
        edges = [oval(0, 0, r, r * 0.25, start, end + 0.3) for r in (inner, outer)]
        easel.fill(colour, _tilted(edges[0] + edges[1][::-1]), alpha=0.93)


def _giant(easel: Easel) -> None:
    easel.glow("#ffb078", 54, 37, 36, 0.5)
    globe = _tilted(oval(0, 0, 23))
    easel.fill("#ffe2a8", globe)
    bands = "#f7b877 #ffe9c0 #ee9560 #d9665a #fbc98c #fff0cf #f0a066 #e07458 #f9c58a #c9566a"
    levels = (-21, -17, -14.5, -11, -8.5, -5, -2, 5, 10, 14, 24)
    for i, colour in enumerate(bands.split()):
        top, bottom = (
            [
                (x, level - x * x / 150 + 1.5 + 0.35 * math.sin(x / 2.6 + level))
                for x in map(float, range(-24, 25))
            ]
            for level in (levels[i], levels[i + 1] + 1)
        )
        easel.fill(colour, _tilted(top + bottom[::-1]), inside=globe)
    for size, colour in ((4.2, "#ffe9c0"), (3.2, "#c9485a"), (1.6, "#ee9560")):
        easel.fill(colour, _tilted(oval(-7, -8, size, size * 0.5)))
    _night(easel, 55.5, 36, 23)


def _night(easel: Easel, x: float, y: float, radius: float) -> None:
    """The crescents of shade on a globe that is lit from the lower left."""
    for bulge in (0.3, 0.52, 0.74):
        shade = oval(0, 0, radius + 0.05, 0, -90, 90) + oval(0, 0, radius * bulge, radius, 90, -90)
        easel.fill("#4a1468", placed(shade, x, y, 1, -35), alpha=0.24)


def _moon(easel: Easel, x: float, y: float, radius: float, colours: str) -> None:
    easel.glow(colours.split()[0], x, y, radius * 2, 0.35)
    easel.fill(" ".join(colours.split()[::-1]), oval(x, y, radius))
    craters = ((-0.4, -0.25, 0.22), (0.15, 0.45, 0.17), (0.3, -0.3, 0.13), (-0.4, 0.42, 0.1))
    easel.fill(DARK, *(placed(oval(u, v, r), x, y, radius) for u, v, r in craters), alpha=0.18)
    _night(easel, x, y, radius)


def _rocket(easel: Easel) -> None:
    def at(outline: Outline) -> Outline:
        return placed(outline, 22, 26, 1, 30)

    trail = smooth("18.4,32.2 9.5,49 6.5,67 10,86")
    for width, colour, alpha in ((8, "#ff7a9c", 0.25), (4.6, "#ffb078", 0.55), (1.8, "#fff3d0", 1)):
        easel.fill(colour, ribbon(trail, 1, width * 0.6, width), alpha=alpha)
    easel.glow("#ffd070", 17.8, 33.4, 6)
    fin = smooth("2,1.5 2,1.5 4.6,4.6 4.8,9.4 4.8,9.4 3.2,6.6 1.4,5.8")
    easel.fill("#f0504a #b02c50", at(fin), at(mirrored(fin)))
    side = smooth("0,-10 1.9,-6.4 2.8,-1.5 2.5,3 1.5,6.6")
    hull = at(side + mirrored(side)[::-1])
    easel.fill("#fff8ec", hull)
    easel.fill("#f0504a", at(block(-3, -11, 3, -5.8)), at(block(-3, 5.4, 3, 7)), inside=hull)
    easel.fill("#2c1458", at(block(0.9, -11, 4, 7)), alpha=0.25, inside=hull)
    easel.fill("#3a3470", at(oval(0, -2.2, 1.5)))
    easel.fill("#b0f4f4 #2f9fc8", at(oval(0, -2.2, 1.05)))


def _crags(easel: Easel) -> None:
    far = "-1,79 5,76 11,81 18,78.5 26,83 38,83.5 46,79 52,81.5 58,77 66,82 76,78 101,80"
    easel.fill("#a8447c #d8607c", [*corners(far), (101, 90), (-1, 90)])
    easel.wash("#e8787c #8c3474 #3a1c58", 86, 100)
    for x, y, wide in ((30.0, 91.5, 7.5), (52, 96.5, 6), (46, 88.4, 3)):
        easel.fill("#ffac8c #b0487c", oval(x, y, wide, wide * 0.24))
        easel.fill("#3a1c58 #7a2c6c", oval(x, y - 0.1, wide * 0.84, wide * 0.16))
    for x, size in ((65, 4.6), (71.5, 2.8)):
        easel.glow("#7ff0e8", x, 88, size * 2, 0.5)
        easel.fill("#e0fffa #3fb8c8", oval(x, 90, size, 0, 180, 360))
        ribs = [oval(x, 90, size * share, size, 180, 360) for share in (0.35, 0.72, 1)]
        easel.stroke("#2c1c66", 0.16, *ribs, oval(x, 90 - size * 0.5, size * 0.86, 0.3, 0, 180))
    easel.fill(DARK, block(59.6, 89.9, 75, 90.7))
    rng = Random(2)
    for x, top, width in ((84, 72, 8), (94, 65, 10), (2, 80, 9), (77, 91, 7), (13, 92, 7)):
        kink = (x - width * (0.3 + 0.2 * rng.random()), top + (100 - top) * 0.35)
        west = [(x - width * 1.2, 101), kink, (x - 0.8, top + 0.8), (x, top)]
        easel.fill(
            f"#3a1c60 {DARK}", ground([*west, (x + width * 0.45, top + 9), (x + width, 101)])
        )
        glint = along("#ff9c88 #c8507c", (top - 65) / 30)
        face = [*west, (x - 0.6, top + 8), (x - width * 0.25, top + 13), (x - width * 0.5, 101)]
        easel.fill(f"{glint} {mix(glint, DARK, 0.8)}", face)
