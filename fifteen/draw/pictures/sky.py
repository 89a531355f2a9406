"""What several pictures have in their skies."""

from random import Random

from fifteen.draw.pictures.easel import Easel
from fifteen.draw.pictures.outlines import block, corners, oval, placed, ribbon, smooth


def cloud(easel: Easel, paint: str, x: float, y: float, width: float, seed: int) -> None:
    """Domes on a long flat base, whose middle is here."""
    rng = Random(seed)
    domes = []
    for i in range(7):
        radius = width * (0.15 - 0.033 * abs(i - 2.7)) * (0.75 + 0.4 * rng.random())
        domes.append(oval(x + width * (i - 3) * 0.115, y, radius * 1.15, radius, 180, 360))
    thick = width * 0.022
    bars = []
    for left, right, level in ((-0.55, 0.5, 0), (-0.2, 0.72, 2.7)):
        a, b, middle = x + left * width, x + right * width, y + level * thick
        bars.append(oval(a, middle, thick, 0, 90, 270) + oval(b, middle, thick, 0, -90, 90))
    easel.fill(paint, *domes, *bars, block(x - 0.08 * width, y, x + 0.3 * width, y + 3 * thick))


def bird(easel: Easel, colour: str, x: float, y: float, size: float, turn: float = 0) -> None:
    wings = (smooth("0,0 -.35,-.33 -1,-.25"), smooth("0,0 .3,-.4 1,-.45"))
    easel.fill(colour, *(placed(ribbon(wing, 0.17, 0.15, 0), x, y, size, turn) for wing in wings))


def stars(easel: Easel, count: int, lowest: float, seed: int) -> None:
    """Stars that grow fainter down to a height."""
    rng = Random(seed)
    for _star in range(count):
        x, depth, size = 100 * rng.random(), rng.random(), rng.random()
        dot = oval(x, depth * lowest, 0.08 + 0.2 * size**3)
        easel.fill("#fff6e0", dot, alpha=1 - 0.8 * depth)


def sparkle(easel: Easel, colour: str, x: float, y: float, size: float) -> None:
    easel.glow(colour, x, y, size * 1.6, 0.45)
    points = corners("0,-1 .13,-.13 .8,0 .13,.13 0,1 -.13,.13 -.8,0 -.13,-.13")
    easel.fill("#fffaf0", placed(points, x, y, size))
