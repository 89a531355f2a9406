"""The tiles in one line, in reading order: an arc for each inversion, and each tile's count."""

import math
from itertools import groupby, pairwise

from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Figure, Line, Point, Shape, Text, arrow, fitted
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.diagram_parts import tile_shapes, tiles_in_view
from fifteen.features.parity.move_effects import jump
from fifteen.features.parity.worked_tests import is_ascending
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import inverted_after, inverted_with

_HALF_CIRCLE = [
    (math.cos(step * math.pi / 24), math.sin(step * math.pi / 24)) for step in range(25)
]


def tile_line(
    board: Board,
    goal: Board,
    width: float,
    focus: int | None = None,
    around: int | None = None,
    counted: int | None = None,
    taller: float = 0,
) -> Figure:
    """The line, with the inversions of the tile in ``focus`` lit.

    Where not all tiles fit, those ``around`` one are shown. While a test is under way, only
    the first ``counted`` tiles have their arcs and counts, and a tile looks only ahead.
    """
    after = inverted_after(board, goal)
    order = list(after)
    view = tiles_in_view(order, width, around)
    shown = order[view.start : view.stop]
    known = set(order[:counted])
    xs, pitch = _places(board, shown, width)
    side, rise = min(pitch - 3, 46), min(width * 0.125, 110) + taller

    pairs = [(a, b) for a in shown if a in known for b in after[a] if b in xs]
    partners = {tile: tuple(inverted_with(board, goal, tile)) for tile in shown}
    related = (partners if counted is None else after).get(focus or BLANK, ())
    shapes = _arcs(pairs, xs, rise, focus if focus in xs else None, ahead_only=counted is not None)

    y = rise + 4 + side / 2
    below = y + side / 2 + 16
    most = max(1, *map(len, after.values()))
    pill = side - 11 if side > 34 and most < 100 else side
    if pill < side:
        signs = ((xs[a] + xs[b]) / 2 for a, b in pairwise(shown) if b in known)
        shapes += [Text(x, below, "+", 12, "muted") for x in signs]
    for tile in shown:
        look = "lit" if tile == focus else "related" if tile in related else "dim"
        shapes += tile_shapes(tile, xs[tile], y, side, look if focus in xs else "plain")
        count = len(after[tile]) if tile in known else None
        shapes += _count(count, most, xs[tile], below, pill, tile == focus)
        if counted is None:
            about = Marks(tiles=(tile,), related=partners[tile])
            shapes.append(Box(xs[tile] - pitch / 2, rise, pitch, side + 34, about=about))
    shapes += _row_names(board, xs, side, below + 18)
    height = below + 38
    if len(shown) < len(order):
        counts = [len(after[tile]) if tile in known else 0 for tile in order]
        shapes += _overview(order, counts, view, width, height)
        height += 52
    return Figure(width, height, shapes)


def jump_figure(board: Board, goal: Board, tile: int, width: float) -> Figure:
    """A tile's leap in reading order when it slides, and what it does to each tile passed."""
    found, onwards = jump(board, goal, tile), board.cell_of(tile) < board.blank
    pitch = min(40, width / (len(found.over) + 2))
    if pitch < (34 if len(board.tiles) > 100 else 26):  # The sentence beside it says the same.
        return Figure(width, 1)
    side, y = pitch - 6, 22 + pitch / 2
    xs = [pitch * (place + 0.5) for place in range(len(found.over) + 2)]
    start, end = (xs[0], xs[-1]) if onwards else (xs[-1], xs[0])
    shapes: list[Shape] = [
        Box(start - side / 2, y - side / 2, side, side, "", "faint", 1, side * 0.18, dashed=True),
        *tile_shapes(tile, end, y, side, "lit", Marks(tiles=(tile,), related=found.over)),
    ]
    points = _arc(start, end, y - side / 2 - 3, 18)
    shapes += arrow(points, "accent", 2)
    for other, x in zip(found.over, xs[1:], strict=False):
        text, colour = ("+1", "accent") if other in found.made else ("−1", "muted")
        shapes += tile_shapes(other, x, y, side, about=Marks(tiles=(tile,), related=(other,)))
        shapes.append(Text(x, y + side / 2 + 11, text, 14, colour, bold=True))
    return Figure(width, y + side / 2 + 21, shapes)


def _places(board: Board, shown: list[int], width: float) -> tuple[dict[int, float], float]:
    """The middle of each tile, with a little room between the rows, and the pitch."""
    rows = [board.cell_of(tile) // board.columns for tile in shown]
    breaks = rows[-1] - rows[0]
    gap = max(0, min(10, (width - 25 * len(shown)) / max(breaks, 1) / 2))
    pitch = min(64, (width - 2 - gap * breaks) / len(shown))
    left = (width - pitch * len(shown) - gap * breaks) / 2
    return {
        tile: left + pitch * (place + 0.5) + gap * (row - rows[0])
        for place, (tile, row) in enumerate(zip(shown, rows, strict=True))
    }, pitch


def _arc(start: float, end: float, base: float, rise: float) -> tuple[Point, ...]:
    middle, half = (start + end) / 2, (end - start) / 2
    return tuple((middle - half * cos, base - rise * sin) for cos, sin in _HALF_CIRCLE)


def _arcs(
    pairs: list[tuple[int, int]],
    xs: dict[int, float],
    rise: float,
    focus: int | None,
    ahead_only: bool,
) -> list[Shape]:
    """Arcs to later tiles, which a tile counts, are solid. Those to earlier tiles are dashed."""
    span = max(xs.values()) - min(xs.values())
    few = len(pairs) <= 15 and focus is None
    quiet = blend("paper", "accent", 0.9 if few else 0.5 if focus is None else 0.14)
    back: list[Shape] = []
    front: list[Shape] = []
    for a, b in pairs:
        points = _arc(xs[a], xs[b], rise + 3, rise * ((xs[b] - xs[a]) / span) ** 0.7)
        if focus == a:
            front.append(Line(points, "accent", 2))
        elif focus == b and not ahead_only:
            front.append(Line(points, "accent", 1.6, dashed=True))
        else:
            back.append(Line(points, quiet, 1.6 if few else 1))
    return back + front


def _count(count: int | None, most: int, x: float, y: float, side: float, lit: bool) -> list[Shape]:
    if count is None:
        return [Box(x - side / 2, y - 11, side, 22, "", "rule", radius=6)]
    fill = "accent" if lit else blend("accent_soft", "accent", 0.3 * count / most)
    fill = fill if count or lit else "card"
    ink = "paper" if lit else "ink" if count else "muted"
    return [
        Box(x - side / 2, y - 11, side, 22, fill, radius=6),
        Text(x, y, str(count), 14, ink, bold=count > 0),
    ]


def _row_names(board: Board, xs: dict[int, float], side: float, y: float) -> list[Shape]:
    shapes: list[Shape] = []
    for row, tiles in groupby(xs, lambda tile: board.cell_of(tile) // board.columns):
        places = [xs[tile] for tile in tiles]
        left, right = places[0] - side / 2, places[-1] + side / 2
        shapes.append(Line(((left, y - 3), (left, y), (right, y), (right, y - 3)), "faint"))
        name = _("row {row}").format(row=row + 1)
        if fitted(name, right - left + 8, 12) == 12:
            shapes.append(Text((left + right) / 2, y + 10, name, 12, "muted"))
    return shapes


def _overview(
    order: list[int], counts: list[int], view: range, width: float, top: float
) -> list[Shape]:
    """Every tile's count as a thin bar, with the excerpt framed. A bar is about its tile."""
    pitch, most = width / len(order), max(1, *counts)
    shapes: list[Shape] = [
        Box(view.start * pitch, top, len(view) * pitch, 32, "accent_soft", radius=3)
    ]
    for place, count in enumerate(counts):
        tall, colour = 1 + 28 * count / most, "accent" if place in view else "faint"
        shapes.append(Box((place + 0.15) * pitch, top + 31 - tall, pitch * 0.7, tall, colour))
        shapes.append(Box(place * pitch, top, pitch, 32, about=order[place]))
    before, inside = sum(counts[: view.start]), sum(counts[view.start : view.stop])
    text = _("{before} earlier + {inside} shown here + {rest} later = {total}").format(
        before=number(before),
        inside=number(inside),
        rest=number(sum(counts) - before - inside),
        total=number(sum(counts)),
    )
    return [*shapes, Text(width / 2, top + 43, text, fitted(text, width, 12), "muted")]


def count_caption(goal: Board) -> str:
    if is_ascending(goal):
        return _(
            "Read row by row, skipping the blank. Each tile counts the smaller tiles after it. "
            "Each such pair is an inversion, drawn as an arc."
        )
    return _(
        "Read row by row, skipping the blank. Each tile counts the later tiles that belong "
        "before it. Each such pair is an inversion, drawn as an arc."
    )


def share_sentence(board: Board, goal: Board, tile: int) -> str:
    """Which inversions a tile counts, and how many more it is in that other tiles count."""
    later = inverted_after(board, goal)[tile]
    earlier = len(inverted_with(board, goal, tile)) - len(later)
    if later:
        text = ngettext(
            "Tile {tile} counts {count}: {tiles} comes after it but belongs before it.",
            "Tile {tile} counts {count}: {tiles} come after it but belong before it.",
            len(later),
        )
    else:
        text = _("Tile {tile} counts 0: nothing after it belongs before it.")
    if earlier:
        text += " " + ngettext(
            "It is counted by {earlier} earlier tile (dashed).",
            "It is counted by {earlier} earlier tiles (dashed).",
            earlier,
        )
    return text.format(tile=tile, count=len(later), tiles=write_tiles(later, 10), earlier=earlier)
