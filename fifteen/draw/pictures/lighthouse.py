"""A lighthouse on a headland, and a boat coming home at sunset."""

import math
from random import Random

from fifteen.draw.pictures.easel import Easel, along, bird, cloud, sparkle, stars
from fifteen.draw.pictures.outlines import (
    Outline,
    block,
    corners,
    ground,
    oval,
    petal,
    placed,
    ribbon,
    smooth,
)

NIGHT = "#191a3d"


def paint(easel: Easel) -> None:
    _sky(easel)
    _sea(easel)
    _tower(easel)
    _headland(easel)
    _boat(easel)
    _surf(easel)


def _sky(easel: Easel) -> None:
    easel.wash("#131c4a #2f2d6e #6c3f86 #c9577f #f58a62 #ffcf86", 0, 64)
    stars(easel, 70, 30, 3)
    easel.glow("#ffd98a", 27, 57, 36, 0.8)
    for radius, alpha in ((20, 0.12), (15, 0.2)):
        easel.fill("#fff0b8", oval(27, 56, radius), alpha=alpha)
    easel.fill("#fffbe2 #ffe08c", oval(27, 56, 10.5))
    easel.glow("#b9c4ff", 11, 10, 11, 0.35)
    moon = oval(0, 0, 1, 0, 60, 300) + oval(0.5, 0, 0.866, 0, 270, 90)[1:]
    easel.fill("#fff3d1", placed(smooth(moon, pieces=2), 11, 10, 4.6, -28))
    sparkle(easel, "#b9c4ff", 47, 6, 1.7)
    sparkle(easel, "#b9c4ff", 90, 7, 1.2)
    cloud(easel, "#f7a08c #c8628c #7a4288", 9, 33, 33, 1)
    cloud(easel, "#ffd0a0 #fb9f86 #b8548a", 48, 43, 29, 5)
    cloud(easel, "#fbb08e #e87c88 #96488a", 93, 38, 30, 8)
    easel.fill("#f9925f", *(placed(petal(n, 1), x, y) for x, y, n in ((8, 54, 24), (25, 57, 21))))
    for x, y, size, turn in ((31, 32, 3.4, -8), (37.5, 28.5, 2.4, 10), (27, 38, 1.8, 4)):
        bird(easel, NIGHT, x, y, size, turn)
    for spread in (1.0, 0.62, 0.3):
        left: Outline = [(72, 20), (-1, 15 - 11 * spread), (-1, 15 + 11 * spread)]
        right: Outline = [(72, 20), (101, 22 - 4.6 * spread), (101, 22 + 4.6 * spread)]
        easel.fill("#ffdf94", left, right, alpha=0.15)


def _sea(easel: Easel) -> None:
    easel.fill("#b9608a #e08a86", corners("-1,64 -1,57 3,55.5 7,58.5 10,58 15,62 20,64"))
    easel.fill("#c26a8c #e9967f", corners("38,64 45,61 49,61.5 55,57.5 62,60 70,64"))
    easel.wash("#f0907a #8c5490 #34488a #173766 #0e244a", 63.5, 100)
    easel.glow("#ffb877", 27, 66, 20, 0.45)
    rng = Random(4)
    for _ripple in range(90):
        depth = rng.random() ** 1.4
        ripple = petal(4 + 12 * depth * rng.random(), 0.25 + 0.6 * depth)
        colour = along("#a85a8e #40407f #5a7fba #3f78ad", depth)
        easel.fill(colour, placed(ripple, 85 * rng.random() - 8, 64.5 + 29 * depth), alpha=0.7)
    for row in range(17):
        depth = (row / 16) ** 1.35
        length = (20 - 11 * depth) * (0.55 + 0.5 * rng.random())
        x = 27 - length / 2 + (rng.random() - 0.5) * (3 + 9 * depth)
        colour = along("#fff3c0 #ffc878 #f58f78", depth)
        easel.fill(colour, placed(petal(length, 0.6 + 0.5 * depth), x, 64 + 23 * depth))


def _tower(easel: Easel) -> None:
    tower = corners("68.6,24.5 75.4,24.5 77.8,58 66.2,58")
    easel.fill("#fff1dc #ffd9b3", tower)
    for y in (29, 39.5, 50):
        band = oval(72, y + 1, 7, 1.3, 180, 360) + oval(72, y + 6.2, 7, 1.3, 360, 180)
        easel.fill("#dd3b3f", band, inside=tower)
    for x in (72, 73.6):
        shade: Outline = [(x, 24), (79, 24), (79, 58), (x + (x - 71) * 0.6, 58)]
        easel.fill("#38286b", shade, alpha=0.26, inside=tower)
    for y in (27, 36.3, 46.8):
        easel.fill(NIGHT, oval(71, y, 0.6, 0, 180, 360) + block(70.4, y, 71.6, y + 1.5)[2:])
    easel.glow("#ffe9a0", 72, 20, 14, 0.85)
    easel.fill("#fffef2 #ffe27d", block(69.4, 17.4, 74.6, 23.4))
    easel.fill(NIGHT, corners("66.8,23.2 77.2,23.2 77.2,24 75.6,25.4 68.4,25.4 66.8,24"))
    easel.fill("#d3363f #7e2447", oval(72, 17.2, 3.3, 3.1, 180, 360), oval(72, 13.7, 0.6))
    bars = [[(x, 17.4), (x, 23.4)] for x in (69.4, 71, 73, 74.6)]
    bars += [[(x, 21.4), (x, 23.4)] for x in (67.1, 68.2, 75.8, 76.9)]
    rails = corners("67,21.4 77,21.4"), corners("68.3,17.3 75.7,17.3"), corners("72,11.5 72,13.4")
    easel.stroke(NIGHT, 0.24, *bars, *rails)
    easel.fill("#f6d3bb", corners("79,58 79,51.5 82.5,47.6 86,51.5 86,58"))
    easel.fill("#a98ba8", block(86, 51.5, 94, 58))
    easel.fill("#5a2547", block(89, 45.4, 90.5, 48))
    easel.fill("#a82f48 #74264a", corners("82.3,47.2 91.5,47.2 95,51.8 86,51.8"))
    easel.stroke("#5a2547", 0.5, corners("78.5,52 82.4,47.4"))
    for x in (81.6, 87.4, 90.8):
        easel.glow("#ffc85e", x + 0.8, 53.6, 3, 0.6)
        easel.fill("#ffe58f", block(x, 52.6, x + 1.7, 54.8))


def _headland(easel: Easel) -> None:
    rock = corners("60,58.5 58.5,63 59.5,66 56,71 56.5,75 53,80 51.5,86 58,92 101,98 101,56")
    easel.fill("#5d3763 #33285a #191a3d", rock)
    for facet in (
        "60,58.5 58.5,63 59.5,66 56,71 56.5,75 53,80 51.5,86 57,82 60.5,74 60,71 64,65 64.5,59",
        "68,60 66.5,67 63.5,72 63.5,79 60,88 66,81 67.5,73 71,67 72,60",
        "78,61 76,69 72.5,75 72,85 76.5,76 80,70 81,61",
    ):
        face = corners(facet)
        easel.fill("#ef8f6d #a9506c #43305f", face, alpha=2.05 - face[0][0] / 55)
    easel.fill("#191a3d", corners("88,62 84,73 85,79 80,92 101,98 101,60"), alpha=0.4)
    turf = smooth("58.6,59.6 58.6,59.6 64,56.6 76,56 90,56.4 102,54 102,54 102,67 102,67 "
                  "92,65.5 83,62.6 74,62 66,60.2")  # fmt: skip
    easel.fill("#5c8a5c #235a5c #17404f", turf)
    path = ribbon(smooth("82.5,57 85,59 93,60.4 95,62.6 102,64.5"), 0.7, 1.2, 2)
    easel.fill("#e6b48e #a87c86", path)
    easel.fill("#5d3763 #191a3d", corners("43,87 44.5,81.5 47,78.5 49,82 50,87"))
    easel.fill("#d87a6c #5d3763", corners("43,87 44.5,81.5 47,78.5 46.2,83"))


def _boat(easel: Easel) -> None:
    easel.fill(NIGHT, placed(petal(17, 1.6), 4.5, 81.6), alpha=0.5)
    easel.fill("#fff6e4 #ffcfa6", smooth("12.6,61 12.6,61 12.6,77.4 12.6,77.4 5,77.6 5,77.6 8,69"))
    easel.fill("#e6454a #b02c4c", smooth("13.4,63 13.4,63 18,70 20,77.6 20,77.6 13.6,77 13.6,77"))
    easel.stroke(NIGHT, 0.3, corners("13,59.6 13,79"), corners("4.6,77.8 13,77.6"))
    easel.fill(
        NIGHT, corners("4.5,78.9 21.4,78.2 18.4,81.4 6,81.4"), corners("13,59.4 10,60 13,61")
    )


def _surf(easel: Easel) -> None:
    for row, colours in enumerate(("#2f7fa6 #173f70", "#1f6d96 #102f5a", "#15507c #0a1c3e")):
        crest = []
        for step in range(-4, 205):
            x = step / 2
            phase = x / (3.1 + 0.9 * row) + 2.1 * row
            swell = (1.2 + 0.4 * row) * math.cos(phase) + 1.5 * math.sin(x / 17 + 2 * row)
            crest.append((x + (1.3 + 0.5 * row) * math.sin(phase), 87.5 + 4.4 * row + swell))
        easel.fill(colours, ground(crest))
        top = 87.5 + 4.4 * row
        foam = ribbon(crest, *(max(0.08, 0.3 + 0.22 * (top - y)) for _x, y in crest))
        easel.fill(along("#ffe0cc #b9dcec", row / 2), foam)
