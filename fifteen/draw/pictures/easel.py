"""Smooth painting with Pillow on a square of 100 by 100 units, and what skies are made of."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops, ImageDraw

from fifteen.draw.palette import blend, resolve
from fifteen.draw.pictures.outlines import Outline, block, corners, oval, placed, ribbon, smooth

FINE = 3  # stencil pixels to an image pixel, each way

Area = tuple[int, int, int, int]


def mix(first: str, second: str, share: float) -> str:
    return resolve(blend(first, second, share), {})


def along(colours: str, share: float) -> str:
    """The colour at this share of the way through several.

    >>> along("#000000 #808080 #ffffff", 0.25)
    '#404040'
    """
    stops = colours.split()
    place = min(max(share, 0), 0.9999) * (len(stops) - 1)
    return mix(stops[int(place)], stops[int(place) + 1], place % 1)


class Easel:
    """A paint is one colour, or several with spaces between: a fade from top to bottom."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height))
        self._scale = max(width, height) / 100
        self._left, self._top = width / 2 - 50 * self._scale, height / 2 - 50 * self._scale

    def wash(self, paint: str, top: float = 0, bottom: float = 100) -> None:
        """Cover the whole width between two heights."""
        if area := self._area([(0, top), (100, bottom)], 0):
            self.image.paste(self._fade(paint, area, top, bottom), area)

    def fill(
        self, paint: str, *outlines: Outline, alpha: float = 1, inside: Outline | None = None
    ) -> None:
        """Paint these outlines as one shape, or only what lies inside another."""
        points = [point for outline in outlines for point in outline]
        if area := self._area(points, 0, inside):
            stencil = self._stencil(area, outlines, alpha)
            if inside:
                stencil = ImageChops.multiply(stencil, self._stencil(area, [inside], 1))
            heights = [y for _x, y in points]
            fade = self._fade(paint, area, min(heights), max(heights)) if " " in paint else paint
            self.image.paste(fade, area, stencil)

    def stroke(self, colour: str, width: float, *lines: Outline, alpha: float = 1) -> None:
        if area := self._area([point for line in lines for point in line], width):
            self.image.paste(colour, area, self._stencil(area, lines, alpha, width))

    def glow(self, colour: str, x: float, y: float, radius: float, alpha: float = 1) -> None:
        """A light that fades away from its centre."""
        if self._area([(x, y)], radius):
            rim = 181  # the value of Pillow's radial gradient at the middle of a side
            levels = [round(255 * alpha * max(0, 1 - (v / rim) ** 1.5) ** 3) for v in range(256)]
            side = max(1, round(2 * radius * self._scale))
            light = Image.radial_gradient("L").point(levels)
            light = light.resize((side, side), Image.Resampling.NEAREST)
            left, top = self._pixel(x - radius, y - radius)
            self.image.paste(colour, (round(left), round(top)), light)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self._scale, self._top + y * self._scale

    def _area(self, points: Outline, margin: float, inside: Outline | None = None) -> Area | None:
        """The pixels that these points may touch, if any."""
        xs, ys = zip(*points, strict=True)
        left, top = self._pixel(min(xs) - margin, min(ys) - margin)
        right, bottom = self._pixel(max(xs) + margin, max(ys) + margin)
        limit = self._area(inside, 0) if inside else (0, 0, *self.image.size)
        if limit is None:
            return None
        left, top = max(limit[0], math.floor(left)), max(limit[1], math.floor(top))
        right, bottom = min(limit[2], math.ceil(right)), min(limit[3], math.ceil(bottom))
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _stencil(
        self, area: Area, outlines: Sequence[Outline], alpha: float, width: float = 0
    ) -> Image.Image:
        stencil = Image.new("L", ((area[2] - area[0]) * FINE, (area[3] - area[1]) * FINE))
        pen, ink, scale = ImageDraw.Draw(stencil), round(255 * alpha), self._scale * FINE
        left, top = (self._left - area[0]) * FINE, (self._top - area[1]) * FINE
        for outline in outlines:
            points = [(left + x * scale, top + y * scale) for x, y in outline]
            if width:
                pen.line(points, ink, max(1, round(width * scale)))
                radius = width * scale / 2 - 1
                for x, y in points if radius > 4 else ():  # Round joints, where they would show.
                    pen.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
            else:
                pen.polygon(points, ink)
        return stencil.reduce(FINE)

    def _fade(self, paint: str, area: Area, top: float, bottom: float) -> Image.Image:
        stops = paint.split()
        strip = Image.frombytes("RGB", (1, len(stops)), bytes.fromhex(paint.replace("#", "")))
        first, last = (
            0.5 + (len(stops) - 1) * ((y - self._top) / self._scale - top) / (bottom - top or 1)
            for y in (area[1], area[3])
        )
        width, height = area[2] - area[0], area[3] - area[1]
        box = (0, min(max(0, first), len(stops) - 0.5), 1, max(0.5, min(len(stops), last)))
        column = strip.resize((1, height), Image.Resampling.BILINEAR, box)
        return column.resize((width, height), Image.Resampling.NEAREST)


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
