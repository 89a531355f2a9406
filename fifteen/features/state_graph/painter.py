"""A scene as a figure: rings, moves and the trail, then the positions, then the legend."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.palette import blend
from fifteen.draw.shapes import (
    Box,
    Disc,
    Figure,
    Incremental,
    Line,
    Point,
    Shape,
    Text,
    arrow,
    complete,
    curve,
    text_width,
)
from fifteen.draw.viewport import Viewport
from fifteen.features.state_graph.scene import NODE, Scene, Spot
from fifteen.i18n import _
from fifteen.puzzle.board import Board

_LEAST_CELL = 9.7  # in which a numeral can be read

KEY_HEIGHT = 30


@dataclass(frozen=True)
class Visit:
    """Where the player is in a scene, and what is pointed at."""

    here: Board | None = None
    trail: tuple[Board, ...] = ()  # up to here
    pointed: Board | None = None
    hidden: bool = False  # the distances are a secret
    handles: bool = False  # positions can be expanded by hand
    moving: bool = False  # a passing frame, in which numerals could not be read


@dataclass(frozen=True)
class More:
    """What the handle that expands a position is about."""

    board: Board


def paint(scene: Scene, view: Viewport, visit: Visit) -> Figure:
    """The part that is in view. A position's shapes are ``about`` its board."""
    return complete(paint_in_steps(scene, view, visit))


def paint_in_steps(scene: Scene, view: Viewport, visit: Visit) -> Incremental[Figure]:
    places = [view.at((spot.x, spot.y)) for spot in scene.spots]
    colour, ahead = colouring(scene, visit.hidden), _ahead(scene, visit.here)
    shapes = _guides(scene, view)
    yield
    shapes += _links(scene, view, places, visit, ahead)
    yield
    named = {visit.pointed: ("", "ink")}
    if not visit.hidden:
        named[scene.question.goal] = (_("goal"), "good")
    named[visit.here] = (_("you"), "focus")
    tags = []
    for board, (name, tint) in named.items():
        if marked := scene.spot(board):
            halo, *tag = tag_shapes(
                marked, view.at(marked[1:3]), marked.size * view.zoom, name, tint
            )
            shapes.append(halo)
            tags.append(tag)
    for number, (spot, place) in enumerate(zip(scene.spots, places, strict=True)):
        if view.shows(place, spot.size * view.zoom):
            tint = colour(spot) if ahead is None or number in ahead else "faint"
            shapes += position_shapes(scene, spot, place, spot.size * view.zoom, tint, visit)
            yield
    figure = Figure(view.width, view.height, shapes)
    for tag in filter(None, tags):
        lay_over(figure, tag)
        yield
    top = view.height - KEY_HEIGHT
    key = key_shapes(
        scene, view.width - 110, top + KEY_HEIGHT / 2, visit.hidden, len(visit.trail) > 1
    )
    lay_over(figure, [Box(0, top, view.width, KEY_HEIGHT, "paper"), *key])
    return figure


def framed(scene: Scene, width: float, height: float) -> tuple[float, float, float, float]:
    """The scene's bounds, with room for the key and any captions in a frame of this size."""
    left, top, right, bottom = scene.bounds
    above = 40 if scene.worlds else 4
    beside = 18 if scene.question.kind == "ways" else 0  # for the names over its two ends
    unit = max(
        (right - left) / max(1, width - 2 * beside),
        (bottom - top) / max(1, height - KEY_HEIGHT - above),
    )
    return (
        left - beside * unit,
        top - above * unit,
        right + beside * unit,
        bottom + KEY_HEIGHT * unit,
    )


def lay_over(figure: Figure, shapes: list[Shape]) -> None:
    """Add shapes. If the first is a filled box, text under it is taken out, or it would show."""
    if isinstance(box := shapes[0], Box) and box.fill:
        left, top = box.x - 3, box.y - 3
        right, bottom = box.x + box.width + 3, box.y + box.height + 3
        figure.shapes[:] = [
            s
            for s in figure.shapes
            if not (isinstance(s, Text) and left < s.x < right and top < s.y < bottom)
        ]
    figure.shapes.extend(shapes)


def _guides(scene: Scene, view: Viewport) -> list[Shape]:
    shapes: list[Shape] = []
    for x, across, down in scene.rings:
        angles = (math.tau * step / 96 for step in range(97))
        ring = tuple(view.at((x + across * math.cos(a), down * math.sin(a))) for a in angles)
        shapes.append(Line(ring, blend("rule", "paper", 0.45)))
    names = (_("Solvable: even"), "good"), (_("Unsolvable: odd"), "bad")
    for x, (name, colour) in zip(scene.worlds, names, strict=False):
        x, y = view.at((x, scene.bounds[1]))
        shapes.append(Text(x, y - 27, name, 14, colour, bold=True))
    return shapes


def _links(
    scene: Scene, view: Viewport, places: list[Point], visit: Visit, ahead: set[int] | None
) -> list[Shape]:
    numbers = scene.numbers
    trail = [(numbers.get(a), numbers.get(b)) for a, b in pairwise(visit.trail)]
    route = scene.route(visit.here, visit.pointed) if visit.here and visit.pointed else []
    lit = {frozenset(ends): ("focus", 4.0) for ends in trail}
    lit |= {frozenset((numbers[a], numbers[b])): ("ink", 2.5) for a, b in pairwise(route)}
    touched = {number for ends in lit for number in ends}
    stroke = 1 if len(places) > 300 and view.zoom < 2 else 1.5
    chord = 3.5 * NODE * view.zoom if len(places) > 100 else math.inf  # a move across the rings
    weak: list[Shape] = []
    plain: list[Shape] = []
    strong: list[Shape] = []
    for start, end, via in scene.links:
        (x, y), (u, v) = a, b = places[start], places[end]
        beside = (x < 0 > u or x > view.width < u) and not via
        if beside or y < 0 > v or y > view.height < v:
            continue
        points = (a, *map(view.at, via), b) if via else (a, b)
        if start in touched and (style := lit.get(frozenset((start, end)))):
            strong.append(Line(points, *style))
        elif (start not in ahead) if ahead else (math.dist(a, b) > chord):
            weak.append(Line(points, "rule", stroke))
        else:
            plain.append(Line(points, "faint", stroke))
            if ahead and cell_side(scene.spots[start].board, scene.spots[start].size * view.zoom):
                plain.append(_direction(points))
    for before, after in pairwise(map(scene.spot, visit.trail)):
        if before and after and (before.distance is None) != (after.distance is None):
            strong += _leap(view.at(before[1:3]), view.at(after[1:3]), after.size * view.zoom)
    return weak + plain + strong


def _direction(points: tuple[Point, ...]) -> Shape:
    """An arrowhead half way along a line."""
    (x, y), (u, v) = points[len(points) // 2 - 1 : len(points) // 2 + 1]
    middle = ((x + u) / 2, (y + v) / 2)
    step = 4 / (math.dist((x, y), (u, v)) or 1)
    return arrow([(x, y), (middle[0] + (u - x) * step, middle[1] + (v - y) * step)], "faint")[1]


def _leap(start: Point, end: Point, size: float) -> list[Shape]:
    """The dashed arrow of a swap, from one world to the other."""
    top = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + (end[0] - start[0]) * 0.22)
    bow = [p for p in curve(start, top, end, pieces=48) if math.dist(p, end) > size * 0.62 + 6]
    if len(bow) < 2:
        return []
    shaft, head = arrow(bow, "focus", 2.5)
    return [replace(shaft, dashed=True) if isinstance(shaft, Line) else shaft, head]


def _ahead(scene: Scene, here: Board | None) -> set[int] | None:
    """Among the shortest ways, the spots that are still on one from here."""
    if scene.question.kind != "ways" or here not in scene.numbers:
        return None
    ahead = {scene.numbers[here]}
    for start, end, _via in scene.links:
        if start in ahead:
            ahead.add(end)
    return ahead


def cell_side(board: Board, size: float) -> float:
    """The side of a cell when the board fills a square of this size, or 0 if it is too small."""
    side = size / (max(board.size) + 0.16)
    return side if side >= (_LEAST_CELL if len(board.tiles) <= 100 else 17.2) else 0


def position_shapes(
    scene: Scene, spot: Spot, place: Point, size: float, colour: str, visit: Visit
) -> list[Shape]:
    (x, y), board = place, spot.board
    if size < 19:
        r = max(1.3, size * 0.42)
        if spot.distance is None and scene.worlds:  # The other world has squares for dots.
            return [Box(x - r * 0.9, y - r * 0.9, r * 1.8, r * 1.8, colour, about=board)]
        return [Disc(x, y, r, colour, about=board)]
    label = "" if visit.hidden or scene.worlds or spot.distance is None else str(spot.distance)
    label = label if spot.exact or not label else f"≥{label}"
    if side := cell_side(board, size):
        width, height = board_size(board, side)
        left, top, type_size = x - width / 2, y - height / 2, max(10, min(size * 0.22, 15))
        shapes: list[Shape] = []
        if label:
            tab = text_width(label, type_size) + 4
            flag = (x, top - 1.5, width / 2 + tab + 3, type_size * 1.6)
            shapes.append(Box(*flag, colour, radius=4, about=board))
            middle = (left + width + 1 + tab / 2, top - 1.5 + type_size * 0.8)
            shapes.append(Text(*middle, label, type_size, "paper", bold=True))
        shapes.append(
            Box(left - 1.5, top - 1.5, width + 3, height + 3, colour, radius=4, about=board)
        )
        frame = blend(colour, "#000000", 0.4)
        if visit.moving:
            shapes += _gliding(board, left, top, side, frame)
        else:
            shapes += board_shapes(board, left, top, side, frame=frame)
        handle = (left + width + 9, top + height - 6)
    else:
        r = min(size * 0.5, 19)
        shapes = [Disc(x, y, r, colour, about=board)]
        if label and (type_size := min(14, 3.2 * r / (len(label) + 0.8))) >= 8:
            shapes.append(Text(x, y, label, type_size, "paper", bold=True))
        handle = (x + r + 3, y + r - 3)
    if spot.more and visit.handles and size > 28:
        u, v = handle
        shapes.append(Disc(u, v, 6, "paper", "faint", about=More(board)))
        shapes += [
            Line(((u - d, v - e), (u + d, v + e)), "muted", 1.2) for d, e in ((3, 0), (0, 3))
        ]
    return shapes


def tag_shapes(spot: Spot, place: Point, size: float, name: str, colour: str) -> list[Shape]:
    """A ring round a position, with a name above it."""
    x, y = place
    if side := cell_side(spot.board, size):
        across, down = (length / 2 + 4.5 for length in board_size(spot.board, side))
        shapes: list[Shape] = [Box(x - across, y - down, 2 * across, 2 * down, "", colour, 2.5, 7)]
    else:
        down = max(3, min(size * 0.5, 19)) + 3
        shapes = [Disc(x, y, down, "", colour, 2.5)]
    if name:
        half = text_width(name, 11, bold=True) / 2 + 5
        shapes.append(Box(x - half, y - down - 14, 2 * half, 15, colour, radius=7))
        shapes.append(Text(x, y - down - 7, name, 11, "paper", bold=True))
    return shapes


def _gliding(board: Board, x: float, y: float, side: float, frame: str) -> list[Shape]:
    """A board in a passing frame: the same look, with far fewer shapes."""
    width, height = board_size(board, side)
    rim = (width - board.columns * side) / 2
    left, top, right, bottom = x + rim, y + rim, x + width - rim, y + height - rim
    row, column = divmod(board.blank, board.columns)
    return [
        Box(x, y, width, height, "tile", frame, rim + 0.5, side * 0.18),
        Box(left + column * side, top + row * side, side, side, frame),
        *(Line(((left, v), (right, v)), frame) for v in _between(top, side, board.rows)),
        *(Line(((u, top), (u, bottom)), frame) for u in _between(left, side, board.columns)),
    ]


def _between(start: float, side: float, cells: int) -> list[float]:
    return [start + side * cell for cell in range(1, cells)]


@dataclass(frozen=True)
class Scale:
    """Colours for distances, from the least to the greatest in a scene."""

    colours: dict[int, str]
    exact: bool  # whether they are for true distances or, where there are none, lower bounds

    def colour(self, spot: Spot) -> str:
        if spot.distance is None or spot.exact != self.exact:
            return "muted" if spot.distance is None else "faint"
        return self.colours[spot.distance]


def distance_scale(scene: Scene) -> Scale:
    exact = any(spot.exact for spot in scene.spots)
    known = {s.distance for s in scene.spots if s.exact == exact and s.distance is not None}
    least, most = min(known, default=0), max(known, default=0)

    def colour(far: int) -> str:
        share = 2 * (far - least) / (most - least or 1)
        if share < 1:
            return blend("accent", "series1", share)
        return blend("series1", "bad", share - 1)

    return Scale({far: colour(far) for far in range(least, most + 1) if known}, exact)


def colouring(scene: Scene, hidden: bool) -> Callable[[Spot], str]:
    if hidden:
        return lambda _spot: "muted"
    if scene.worlds:
        return lambda spot: "bad" if spot.distance is None else "good"
    return distance_scale(scene).colour


def key_shapes(scene: Scene, width: float, y: float, hidden: bool, trail: bool) -> list[Shape]:
    """One line, with as many entries as fit."""
    shapes: list[Shape] = []
    x = 2.0

    def say(text: str) -> None:
        nonlocal x
        shapes.append(Text(x, y, text, 12, "muted", "w"))
        x += text_width(text, 12) + 7

    scale = distance_scale(scene)
    if not hidden and not scene.worlds and scale.colours:
        mark = "" if scale.exact else "≥"
        say(_("Moves to the goal:") if scale.exact else _("Moves to the goal, at least:"))
        say(f"{mark}{min(scale.colours)}")
        step = 84 / len(scale.colours)
        for i, colour in enumerate(scale.colours.values()):
            shapes.append(Box(x + i * step, y - 5, step, 10, colour))
        x += 90
        say(f"{mark}{max(scale.colours)}")
        x += 12
    if trail and x + 26 + text_width(_("your trail"), 12) < width:
        shapes.append(Line(((x + 2, y), (x + 20, y)), "focus", 4))
        x += 28
        say(_("your trail"))
    return shapes
