"""The parts that the diagrams share: tiles, excerpts, and a row of chips."""

from collections.abc import Sequence
from dataclasses import replace

from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Disc, Figure, Line, Polygon, Shape, Text, text_width

TILE_EDGE = blend("tile", "tile_ink", 0.3)

Chip = tuple[str, str]  # its text and its colour

_HEIGHT, _GAP = 28, 6


def tile_shapes(
    tile: int, x: float, y: float, side: float, look: str = "plain", about: object = None
) -> list[Shape]:
    """A tile centred on x, y. It may look "plain", "lit", "related" or "dim"."""
    fill, outline, stroke, ink = {
        "plain": ("tile", TILE_EDGE, 1, "tile_ink"),
        "lit": ("tile", "ring", 3, "tile_ink"),
        "related": ("tile", "accent", 2, "tile_ink"),
        "dim": ("card", "rule", 1, "muted"),
    }[look]
    size = min(side * (0.42 if tile > 99 else 0.54), 22)
    corner = x - side / 2, y - side / 2
    return [
        Box(*corner, side, side, fill, outline, stroke, side * 0.18, about=about),
        Text(x, y, str(tile), round(size), ink, bold=True),
    ]


def excerpt(count: int, most: int, around: int) -> range:
    """At most so many of ``count`` places, with this one near the middle.

    >>> excerpt(143, 15, 140), excerpt(8, 15, 3)
    (range(128, 143), range(0, 8))
    """
    start = max(0, min(around - most // 2, count - most))
    return range(start, min(count, start + most))


def tiles_in_view(order: Sequence[int], width: float, around: int | None) -> range:
    """The places of a line that fit the width. A long line shows fewer tiles, never smaller."""
    if len(order) * (25 if len(order) < 100 else 38) <= width and len(order) <= 35:
        return range(len(order))
    middle = order.index(around) if around is not None and around in order else 0
    return excerpt(len(order), max(3, min(20, int(width / 40))), middle)


def fitted(text: str, width: float, size: float, bold: bool = False) -> float:
    """This size of type, or a smaller one if the text would be wider than ``width``."""
    return min(size, int(size * width / max(1, text_width(text, size, bold))))


def enlarged(figure: Figure, k: float) -> Figure:
    """The figure so many times as large. Its lines keep their weight."""

    def grown(s: Shape) -> Shape:
        match s:
            case Line() | Polygon():
                return replace(s, points=tuple((x * k, y * k) for x, y in s.points))
            case Box():
                return replace(s, x=s.x * k, y=s.y * k, width=s.width * k, height=s.height * k)
            case Disc():
                return replace(s, x=s.x * k, y=s.y * k, radius=s.radius * k)
            case Text():
                return replace(s, x=s.x * k, y=s.y * k, size=s.size * k)

    if k == 1:
        return figure
    return Figure(figure.width * k, figure.height * k, list(map(grown, figure.shapes)))


def chips(items: Sequence[Chip], current: int, width: float, most_rows: int = 3) -> Figure:
    """Those before the current one are tinted, and those after it hollow. Each is about its index.

    Of many rows, the page that holds the current one is shown.
    """
    rows: list[list[tuple[int, float, float]]] = [[]]
    x = 1.0
    for index, (text, _colour) in enumerate(items):
        wide = text_width(text, 13) + 18
        if rows[-1] and x + wide > width:
            x, rows = 1, [*rows, []]
        rows[-1].append((index, x, wide))
        x += wide + _GAP
    here = max((n for n, row in enumerate(rows) if row and row[0][0] <= current), default=0)
    first = here - here % most_rows
    page = rows[first : first + most_rows]
    shapes: list[Shape] = []
    for number, row in enumerate(page):
        y = 1 + number * (_HEIGHT + _GAP)
        for index, x, wide in row:
            text, colour = items[index]
            tint = blend("paper", colour, 0.16)
            fill = colour if index == current else tint if index < current else "paper"
            outline = blend("paper", colour, 0.6) if index > current else ""
            shapes.append(Box(x, y, wide, _HEIGHT, fill, outline, 1.2, _HEIGHT / 2, about=index))
            ink = "paper" if index == current else "ink"
            shapes.append(Text(x + wide / 2, y + _HEIGHT / 2, text, 13, ink, bold=index == current))
    height = min(len(rows), most_rows) * (_HEIGHT + _GAP) - _GAP + 3
    if len(rows) > most_rows:
        span = f"{page[0][0][0] + 1}–{page[-1][-1][0] + 1} / {len(items)}"
        shapes.append(Text(width - 2, height + 9, span, 12, "muted", "e"))
        height += 18
    return Figure(width, height, shapes)
