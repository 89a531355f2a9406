"""Strings from the board's order to the goal's. Two cross exactly if they are an inversion.

Straight strings could meet three at a point, and could not be counted. So they are plaited:
level by level, neighbours that are the wrong way round change places, and no others do.
"""

from itertools import pairwise

from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import Box, Disc, Figure, Line, Point, Shape, Text
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.diagram_parts import inversion_marks, tile_shapes, tiles_in_view
from fifteen.features.parity.verdict import tally
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import homes, inverted_after, inverted_with, reading_order

Crossing = tuple[int, int, int, int]  # the level, the place of the left string, and the two tiles


def plait(order: list[int], goal: Board) -> tuple[list[list[int]], list[Crossing]]:
    """The order at each level, down to the goal's, and the crossings on the way.

    >>> plait([3, 1, 2], Board.parse("1 2/3 0"))[0]
    [[3, 1, 2], [1, 3, 2], [1, 2, 3]]
    """
    home, levels, found = homes(goal), [order], []
    target = sorted(order, key=home.__getitem__)
    while levels[-1] != target:
        level = list(levels[-1])
        for place in range((len(levels) - 1) % 2, len(level) - 1, 2):
            a, b = level[place : place + 2]
            if home[a] > home[b]:
                level[place : place + 2] = b, a
                found.append((len(levels) - 1, place, a, b))
        levels.append(level)
    return levels, found


def strings_in_view(board: Board, width: float, around: int | None) -> list[int]:
    """The tiles whose strings are drawn: all, or on a large board some that follow each other."""
    order = reading_order(board)
    view = tiles_in_view(order, width, around)
    return order[view.start : view.stop]


def crossings(
    board: Board,
    goal: Board,
    width: float,
    focus: int | None = None,
    around: int | None = None,
    height: float = 300,
) -> Figure:
    """The diagram, with the string of the tile in ``focus`` and its crossings lit."""
    shown = strings_in_view(board, width, around)
    levels, found = plait(shown, goal)
    pitch = min(64, (width - 2) / len(shown))
    side = min(pitch - 3, 38)
    xs = [(width - pitch * (len(shown) - 1)) / 2 + pitch * place for place in range(len(shown))]
    top, bottom = 20 + side, height - 20 - side
    drop = (bottom - top - 16) / max(1, len(levels) - 1)
    focus = focus if focus in shown else None
    marks = {tile: inversion_marks(board, goal, tile) for tile in shown}
    crossed = marks[focus].related if focus else ()

    left = xs[0] - side / 2
    shapes: list[Shape] = [
        Text(left, 8, _("The order on the board"), 12, "muted", "w"),
        Text(left, height - 8, _("The order in the goal"), 12, "muted", "w"),
    ]
    for tile in sorted(shown, key=lambda tile: (tile == focus, tile in crossed)):
        corners = [(xs[level.index(tile)], top + 8 + drop * n) for n, level in enumerate(levels)]
        points = _rounded([(corners[0][0], top), *corners, (corners[-1][0], bottom)])
        colour, stroke, look = series(goal.place_of(tile)[0]), 2.0, "plain"
        if tile == focus:
            colour, stroke, look = "ring", 4, "lit"
        elif tile in crossed:
            look = "related"
        elif focus:
            colour, look = blend("paper", colour, 0.16), "dim"
        shapes.append(Line(points, colour, stroke))
        for x, y in (points[0][0], top - side / 2), (points[-1][0], bottom + side / 2):
            shapes += tile_shapes(tile, x, y, side, look)
            shapes.append(Box(x - pitch / 2, y - side / 2, pitch, side, about=marks[tile]))
    for level, place, a, b in found:
        x, y = xs[place] + pitch / 2, top + 8 + drop * (level + 0.5)
        if focus is None or focus in (a, b):
            shapes.append(Disc(x, y, 4.5 if focus else 3.2, "ink", "paper", 1.2))
        shapes.append(Disc(x, y, 6, about=Marks(related=(a, b), pairs=((a, b),))))
    return Figure(width, height, shapes)


def _rounded(corners: list[Point]) -> tuple[Point, ...]:
    """A smooth line through the middle of each stretch, which is where strings cross."""
    points = [corners[0]]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(corners)]
    for ((x, y), (u, v)), (p, q) in zip(pairwise(middles), corners[1:], strict=False):
        if abs((p - x) * (v - q) - (q - y) * (u - p)) > 1e-6:
            weights = [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in (0, 0.2, 0.4, 0.6, 0.8, 1)]
            points += [(a * x + b * p + c * u, a * y + b * q + c * v) for a, b, c in weights]
    return (*points, corners[-1])


def crossing_caption(board: Board, goal: Board, shown: list[int], tile: int | None) -> str:
    """The crossings among the strings that are ``shown``, or those of one tile's string."""
    if tile is not None:
        others = inverted_with(board, goal, tile)
        if not others:
            return _("The string of tile {tile} crosses no other.").format(tile=tile)
        return ngettext(
            "The string of tile {tile} crosses {count} other: {tiles}.",
            "The string of tile {tile} crosses {count} others: {tiles}.",
            len(others),
        ).format(tile=tile, count=len(others), tiles=write_tiles(others, 14))
    after = inverted_after(board, goal)
    if len(shown) == len(after):
        return crossing_rule()
    inside = sum(len(set(after[each]).intersection(shown)) for each in shown)
    return _(
        "Each dot is one inversion. These {shown} tiles make {inside} of the {total}. "
        "Point at another part of the board to see its strings."
    ).format(shown=len(shown), inside=inside, total=number(tally(board, goal).inversions))


def crossing_rule() -> str:
    return _(
        "Two strings must cross if their tiles are the wrong way round, so each dot is one "
        "inversion. A string's colour is its row in the goal."
    )
