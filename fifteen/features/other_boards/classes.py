"""The state graph of a small board: one island for each class, all of the same shape."""

import math
from dataclasses import dataclass

from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import Box, Disc, Figure, Line, Point, Shape, Text, fitted
from fifteen.errors import InputError
from fifteen.features.other_boards.figures import brief
from fifteen.features.other_boards.graph import Pieces, swapped
from fifteen.features.other_boards.layout import stress_layout
from fifteen.features.other_boards.wilson import Analysis
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.traversal import layers

MAX_DRAWN = 1000  # positions in one class

_MAX_ISLANDS, _MAX_DOTTED = 12, 130


@dataclass(frozen=True)
class Island:
    """The class of the goal. Any other is the same, with its tiles renamed."""

    numbers: dict[Pieces, int]  # of its positions; the goal is 0
    places: list[Point]  # within 1 of the origin
    moves: list[tuple[int, int]]


def is_small(found: Analysis) -> bool:
    return found.group_order * found.graph.size <= MAX_DRAWN


def island_of(found: Analysis) -> Island:
    if not is_small(found):
        message = _("A class is drawn if it has up to {most} positions. Use a smaller graph.")
        raise InputError(message.format(most=number(MAX_DRAWN)))

    def onward(pieces: Pieces) -> list[Pieces]:
        return [swapped(pieces, BLANK, tile) for tile in found.graph.movable(pieces)]

    positions = [pieces for layer in layers(found.graph.goal, onward) for pieces in layer]
    numbers = {pieces: place for place, pieces in enumerate(positions)}
    neighbours = [[numbers[other] for other in onward(pieces)] for pieces in positions]
    places = stress_layout(neighbours)
    x, y = ((min(axis) + max(axis)) / 2 for axis in zip(*places, strict=True))
    reach = max(math.dist(place, (x, y)) for place in places) or 1
    moves = [(a, b) for a, others in enumerate(neighbours) for b in others if a < b]
    return Island(numbers, [((u - x) / reach, (v - y) / reach) for u, v in places], moves)


def classes_figure(found: Analysis, width: float) -> Figure:
    """The classes of a graph, for a step of a lesson."""
    return islands_figure(found, island_of(found), None, found.graph.goal, width, 200)


def islands_figure(
    found: Analysis,
    island: Island,
    here: Pieces | None,
    anchor: Pieces,
    width: float,
    height: float,
) -> Figure:
    """The goal's class first. If ``here`` is in another, that comes second.

    Its tiles are renamed so that the ``anchor``, a position of its class, lies where the goal does.
    """
    count = min(found.classes, _MAX_ISLANDS)
    across = max(range(1, count + 1), key=lambda n: min(width / n, (height - 22) / -(-count // n)))
    pitch = min(width / across, (height - 22) / -(-count // across))
    left, marked = (width - across * pitch) / 2, [(0, 0, _("Goal"), "good")]
    if here is not None and here in island.numbers:
        marked.append((0, island.numbers[here], _("You"), "focus"))
    elif here is not None:
        renamed = bytes(map(found.graph.homed(anchor).index, here))
        marked.append((1, island.numbers[renamed], _("You"), "focus"))

    def at(which: int, position: int) -> Point:
        (row, column), (x, y) = divmod(which, across), island.places[position]
        return left + pitch * (column + 0.5 + 0.44 * x), pitch * (row + 0.5 + 0.44 * y)

    shapes: list[Shape] = []
    for which in range(count):
        colour, dotted = series(which), len(island.places) <= _MAX_DOTTED
        points = [at(which, position) for position in range(len(island.places))]
        pale = blend("paper", colour, 0.6)
        shapes += [
            Line((points[a], points[b]), pale, 1 if dotted else 0.6) for a, b in island.moves
        ]
        shapes += [Disc(*point, min(3, pitch / 60), colour) for point in points * dotted]
    for place, (which, position, name, colour) in enumerate(marked):
        (x, y), wide = at(which, position), 10 + 8 * len(name)
        u, v = min(max(x, wide / 2), width - wide / 2), y + (17 if place or y < 26 else -17)
        v += 19 * (place and y < 26 and position == 0)
        shapes += [
            Disc(x, y, 5, colour, "paper", 1.5),
            Box(u - wide / 2, v - 9, wide, 18, colour, radius=9),
            Text(u, v, name, 12, "paper", bold=True),
        ]
    text = ngettext(
        "{count} class of {positions} positions, joined by moves",
        "{count} classes of {positions} positions each, joined by moves",
        min(found.classes, 2),
    )
    if count < found.classes:
        text = _("{shown} of the {count} classes, with {positions} positions each")
    text = text.format(
        shown=count, count=brief(found.classes), positions=number(len(island.places))
    )
    bottom = pitch * -(-count // across) + 22
    shapes.append(Text(width / 2, bottom - 9, text, fitted(text, width, 13), "muted"))
    return Figure(width, bottom, shapes)
