"""Hot-air balloons over lavender, wheat and cypresses, early in the morning."""

import math

from fifteen.draw.pictures.easel import Easel, bird, cloud, mix
from fifteen.draw.pictures.outlines import (
    Outline,
    block,
    corners,
    ground,
    oval,
    placed,
    ribbon,
    smooth,
)

# Half of an envelope, from its crown to its mouth.
PROFILE = oval(0, 0, 1, 0, -90, -60)[:-1:3] + smooth(
    [*oval(0, 0, 1, 0, -60, 30)[::2], (0.6, 0.88), (0.2, 1.32)], pieces=3
)


def paint(easel: Easel) -> None:
    _sky(easel)
    _hills(easel)
    _balloon(easel, 55, 50, 3.2, "#7a5cb8 #fff1d6", "#7a5cb8")
    _balloon(easel, 8.5, 49, 4.4, "#2f9c74 #f4f0c8", "#1f6f5c")
    _balloon(easel, 90, 37, 5.6, "#e0508a #ffd9d0", "#a8306c")
    _balloon(easel, 70, 17, 10.5, "#16558f #f8f0dc #2fa3b5 #f8f0dc", "#f2b134")
    _balloon(easel, 31, 26, 20, "#d6353b #f2762e #f9b934 #fff0cf #f9b934 #f2762e", "#1d4e73")


def _sky(easel: Easel) -> None:
    easel.wash("#1f7fa8 #4fb0c0 #a8d8c8 #fbe6b4 #fdc492", 0, 72)
    rays = [
        [(76, 60), *oval(76, 60, 110, 0, angle, angle + 7.5)[::5]] for angle in range(176, 360, 15)
    ]
    easel.fill("#fff8dc", *rays, alpha=0.11)
    easel.glow("#fff6cf", 76, 58, 28, 0.95)
    easel.fill("#ffffff #fff2bf", oval(76, 58, 6.5))
    cloud(easel, "#ffffff #d5ecec", 3, 12, 26, 2)
    cloud(easel, "#ffffff #d9eeea", 95, 13, 22, 6)
    cloud(easel, "#ffffff #fff0d8", 57, 38, 32, 3)
    for x, y, size, turn in ((50, 7, 2.2, -10), (54.5, 10.5, 1.6, 8), (46, 4, 1.3, 0)):
        bird(easel, "#17425e", x, y, size, turn)


def _balloon(easel: Easel, x: float, y: float, radius: float, gores: str, trim: str) -> None:
    def at(outline: Outline) -> Outline:
        return placed(outline, x, y, radius, 3)

    def seam(angle: float) -> Outline:
        return [(u * math.sin(angle), v + 0.1 * u * math.cos(angle)) for u, v in PROFILE]

    ropes = [at([(u, 1.32), (u * 0.6, 1.58)]) for u in (-0.19, -0.07, 0.07, 0.19)]
    easel.stroke("#4a3328", radius * 0.012, *ropes)
    easel.fill("#b9793f #6f4226", at(corners("-.13,1.56 .13,1.56 .11,1.76 -.11,1.76")))
    easel.fill("#4a3328", at(block(-0.145, 1.54, 0.145, 1.585)))
    colours, count = gores.split(), 12 if radius > 8 else 8
    seams = [seam(math.pi * (i / count - 0.5)) for i in range(count + 1)]
    for i in range(count):
        side = 2 * (i + 0.5) / count - 1
        shade = 0.5 * max(0, 0.15 - side) ** 1.6

        def lit(colour: str, shade: float = shade) -> str:
            colour = mix(colour, "#33245c", shade)
            return (
                f"{mix(colour, '#ffffff', 0.22)} {colour} {colour} {mix(colour, '#5c2340', 0.35)}"
            )

        left, right = seams[i], seams[i + 1]
        easel.fill(lit(colours[i % len(colours)]), at(left + seams[min(i + 2, count)][::-1]))
        up, down = (0, 2) if i % 2 else (2, 0)
        belt = left[16 + up : 21 + up] + right[16 + down : 21 + down][::-1]
        easel.fill(mix(trim, "#1c1a40", shade), at(belt))
    easel.fill(trim, at(corners("-.25,1.27 0,1.3 .25,1.27 .18,1.39 0,1.41 -.18,1.39")))
    easel.glow("#ffd36b", *at([(0, 1.45)])[0], radius * 0.2)


def _hills(easel: Easel) -> None:
    peaks = corners("-1,62 7,58.5 13,61 21,56 30,62 38,59.5 47,63 58,59 67,63 78,64 90,57 101,61")
    easel.fill("#9aa9cc #e9cdb8", [*peaks, (101, 72), (-1, 72)])
    far = smooth("-1,65 14,66.5 32,68 52,65 72,68 88,65 101,64")
    easel.fill("#5f9a9c #b9cfa0", [*far, (101, 78), (-1, 78)])
    green = [*smooth("-1,69.5 14,68.5 36,72.5 60,76 80,80"), (80, 90), (-1, 90)]
    easel.fill("#9cc25e #3f8a55", green)
    for i in range(8):
        x, y = 3 + 4.3 * i, 72 + 0.055 * i * i + i % 2 * 1.6
        easel.fill("#4f9450 #1f5c48", oval(x, y, 1.5, 1.35))
    wheat = [*smooth("25,84 46,75.5 68,71.5 86,70.5 101,72"), (101, 98), (25, 98)]
    easel.fill("#fbd76e #e69a32 #c06c28", wheat)
    furrows = [smooth([(62 + 5 * i, 70), (48 + 7 * i, 79), (40 + 9 * i, 95)]) for i in range(9)]
    easel.fill("#b8681f", *(ribbon(f, 0.1, 1.3) for f in furrows), alpha=0.3, inside=wheat)
    easel.fill("#fff3d6", ribbon(smooth("84,73 76,76 79,80 68,85 58,92"), 0.6, 1.6, 3.6))
    _farm(easel)
    for x, y, height in ((78, 73, 8), (95, 74, 10), (72.5, 77, 7), (82, 82, 10), (66, 83.5, 10)):
        _cypress(easel, x, y, height)
    field = ground(smooth("-1,79.5 16,79 38,83.5 58,91 76,101"))
    easel.fill("#56704f #2b2c55", field)
    for i in range(-3, 9):
        row = smooth([(8 + 3.2 * i, 77), (6 + 5.6 * i, 87), (-2 + 9.4 * i, 103)], pieces=5)
        easel.fill("#b79be0 #7e57c0 #533795", ribbon(row, 2, 4.2, 7), inside=field)
    meadow = ground(smooth("44,101 60,94 80,88.5 101,86"))
    easel.fill("#4c9a52 #17503f", meadow)
    for i in range(46):
        x, depth = 58 + 43 * (i * 0.618 % 1), i * 0.381 % 0.9 + 0.1
        top = 86.5 + (101 - x) ** 2 / 210
        y, size = top + (100 - top) * depth, 0.35 + 0.75 * depth
        easel.fill("#ff6a45 #d92b32" if i % 5 else "#fff6dc", oval(x, y, size, size * 0.8))
        easel.fill("#3a1f2e", oval(x, y, size * 0.25))
    _cypress(easel, 92, 92, 17)


def _farm(easel: Easel) -> None:
    easel.fill("#fff0d2", block(81, 69, 92, 73.4), block(83, 65.5, 86.4, 70))
    easel.fill("#d9b592", block(81, 69, 83, 73.4), block(83, 65.5, 84, 69))
    roofs = "80.3,69.3 82,67.6 83,67.6 83,69.3", "86.4,67.4 91,67.4 92.8,69.3 86.4,69.3"
    easel.fill("#c4502e", *map(corners, roofs), corners("82.3,65.7 84.7,63.9 87.1,65.7"))
    windows = ((84.7, 66.6), (84.7, 70.4), (87.6, 70.4), (90, 70.4))
    easel.fill("#5a3a35", *(block(x, y, x + 0.8, y + 1.3) for x, y in windows))


def _cypress(easel: Easel, x: float, y: float, height: float) -> None:
    easel.fill("#3a3020", placed(oval(-0.25, 0.02, 0.3, 0.035), x, y, height, -10), alpha=0.25)
    tree = smooth("0,-1 0,-1 .085,-.65 .12,-.25 .05,0 -.05,0 -.12,-.25 -.085,-.65", True, 4)
    easel.fill("#1f5c48 #123a38", placed(tree, x, y, height))
    light = smooth("0,-1 0,-1 .085,-.65 .12,-.25 .05,-.03 .04,-.4", True, 4)
    easel.fill("#6aa552 #2a6e48", placed(light, x, y, height))
