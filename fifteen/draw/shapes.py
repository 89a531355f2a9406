"""A figure is a list of shapes. It is laid out once, and any painter can show it.

Lengths are pixels at normal zoom, from the top left. Colours are roles of the palette, and
an empty one is not drawn. Text always lies above the other shapes. A shape's ``about`` says
what it stands for: the window lights the board when that is a ``Marks``.
"""

import math
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from operator import attrgetter, mul
from typing import Any, Literal, TypeVar, get_args

Point = tuple[float, float]
Anchor = Literal["w", "center", "e"]  # the left end, middle or right end, at mid-height

T = TypeVar("T")
Incremental = Generator[None, None, T]


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    outline: str = ""
    stroke: float = 1
    radius: float = 0
    dashed: bool = False
    about: object = None


@dataclass(frozen=True, slots=True)
class Disc:
    x: float
    y: float
    radius: float
    fill: str = ""
    outline: str = ""
    stroke: float = 1
    about: object = None


@dataclass(frozen=True, slots=True)
class Line:
    points: tuple[Point, ...]
    colour: str = "ink"
    stroke: float = 1
    dashed: bool = False
    about: object = None


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str = "ink"
    about: object = None


@dataclass(frozen=True, slots=True)
class Text:
    """One line of text."""

    x: float
    y: float
    text: str
    size: float = 14
    colour: str = "ink"
    anchor: Anchor = "center"
    bold: bool = False
    about: object = None
    italic: bool = False


Shape = Box | Disc | Line | Polygon | Text
_FIELDS = {kind: attrgetter(*kind.__match_args__) for kind in get_args(Shape)}


@dataclass(frozen=True, slots=True)
class Figure:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)

    def about(self, x: float, y: float) -> object:
        """What the topmost shape at this point stands for, or None."""
        hits = (s for s in reversed(self.shapes) if s.about is not None and covers(s, x, y))
        return next((shape.about for shape in hits), None)


def text_width(text: str, size: float, bold: bool = False) -> float:
    """About how wide this text is, in the widest of the fonts that we may be given."""
    units = sum(0.36 if c in " .,:;!|'()ijlftr" else 0.95 if c in "mwMW+=−" else 0.65 for c in text)
    return units * size * (1.12 if bold else 1)


def curve(*controls: Point, pieces: int = 16) -> tuple[Point, ...]:
    """Points along the Bézier curve with these control points.

    >>> curve((0, 0), (2, 4), (4, 0), pieces=2)
    ((0.0, 0.0), (2.0, 2.0), (4.0, 0.0))
    """
    xs, ys = zip(*controls, strict=True)
    weights = _bernstein(len(controls) - 1, pieces)
    return tuple((sum(map(mul, row, xs)), sum(map(mul, row, ys))) for row in weights)


@cache
def _bernstein(degree: int, pieces: int) -> list[list[float]]:
    """For each point of a curve, the weight of each control point."""
    return [
        [math.comb(degree, k) * t**k * (1 - t) ** (degree - k) for k in range(degree + 1)]
        for t in (piece / pieces for piece in range(pieces + 1))
    ]


def arrow(
    points: Iterable[Point], colour: str = "ink", stroke: float = 1.5, about: object = None
) -> list[Shape]:
    """A line with a head at its last point."""
    *shaft, tip = points
    head = 4 + 2.6 * stroke
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < head:
        shaft.pop()
    angle = math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0])

    def behind(length: float, turn: float = 0) -> Point:
        return tip[0] - length * math.cos(angle + turn), tip[1] - length * math.sin(angle + turn)

    return [
        Line((*shaft, behind(head * 0.7)), colour, stroke, about=about),
        Polygon((tip, behind(head, 0.45), behind(head, -0.45)), colour, about),
    ]


def moved(shapes: Iterable[Shape], right: float, down: float) -> Iterator[Shape]:
    """The shapes in another place, to build one figure from several."""
    for shape in shapes:
        # Every shape begins with its place. This is twice as fast as `dataclasses.replace`.
        kind: Any = type(shape)
        values = _FIELDS[kind](shape)
        if isinstance(shape, Line | Polygon):
            yield kind(*[tuple((x + right, y + down) for x, y in shape.points), *values[1:]])
        else:
            yield kind(*[shape.x + right, shape.y + down, *values[2:]])


def stack(figures: Iterable[Figure]) -> Figure:
    """The figures, each below the last."""
    shapes: list[Shape] = []
    width = height = 0.0
    for figure in figures:
        shapes += moved(figure.shapes, 0, height)
        width, height = max(width, figure.width), height + figure.height
    return Figure(width, height, shapes)


def covers(shape: Shape, x: float, y: float) -> bool:
    """Whether the shape lies at this point."""
    match shape:
        case Box():
            return 0 <= x - shape.x <= shape.width and 0 <= y - shape.y <= shape.height
        case Disc():
            return math.dist((x, y), (shape.x, shape.y)) <= shape.radius + 2
        case Text():
            width = text_width(shape.text, shape.size, shape.bold)
            left = shape.x - width * {"w": 0, "center": 0.5, "e": 1}[shape.anchor]
            return 0 <= x - left <= width and abs(y - shape.y) <= shape.size * 0.7
        case Line():
            reach = shape.stroke / 2 + 3
            return any(
                distance_to_segment((x, y), a, b) <= reach for a, b in pairwise(shape.points)
            )
        case Polygon():
            xs, ys = zip(*shape.points, strict=True)
            return bool(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys))


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    """The distance from a point to the segment from a to b."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    along = max(0, min(1, along))
    return math.dist(point, (a[0] + along * dx, a[1] + along * dy))


def complete(steps: Incremental[T]) -> T:
    """The result of all the steps, made without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def enlarged(figure: Figure, k: float) -> Figure:
    """The figure so many times as large. Its lines keep their weight."""

    def grown(s: Shape) -> Shape:
        match s:
            case Line() | Polygon():
                return replace(s, points=tuple((x * k, y * k) for x, y in s.points))
            case Box():
                across, down, radius = s.width * k, s.height * k, s.radius * k
                return replace(s, x=s.x * k, y=s.y * k, width=across, height=down, radius=radius)
            case Disc():
                return replace(s, x=s.x * k, y=s.y * k, radius=s.radius * k)
            case Text():
                return replace(s, x=s.x * k, y=s.y * k, size=s.size * k)

    if k == 1:
        return figure
    return Figure(figure.width * k, figure.height * k, list(map(grown, figure.shapes)))


def fitted(text: str, width: float, size: float, bold: bool = False) -> float:
    """This size of type, or a smaller one if the text would be wider than ``width``."""
    return min(size, int(size * width / max(1, text_width(text, size, bold))))
