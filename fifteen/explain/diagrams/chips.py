"""A row of things to be done in turn: swaps, 3-cycles, or the parts of a test."""

from collections.abc import Sequence

from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Figure, Shape, Text, text_width

Chip = tuple[str, str]  # its text and its colour

_HEIGHT, _GAP = 28, 6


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
