"""A lesson's steps as a row of bars: thick once finished, with a pointer at the present one."""

from collections.abc import Container

from fifteen.draw.shapes import Box, Figure, Polygon, Shape


def track(count: int, index: int, done: Container[int], width: float) -> Figure:
    """Each bar is about the place of its step."""
    shapes: list[Shape] = [] if count else [Box(0, 6, width, 1, "rule")]
    for place in range(count):
        pitch, finished = width / count, place in done
        left, high = place * pitch, 7 if finished else 3
        colour = "accent" if place == index else "good" if finished else "rule"
        shapes += [
            Box(left, 0, pitch, 18, about=place),
            Box(left, 7 - high / 2, max(1, pitch - 4), high, colour, radius=high / 2),
        ]
        if place == index:
            x = left + pitch / 2 - 2
            shapes.append(Polygon(((x, 11), (x - 5, 17), (x + 5, 17)), "accent"))
    return Figure(width, 18, shapes)
