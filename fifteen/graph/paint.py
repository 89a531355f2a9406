"""A scene as a figure: rings, moves and the trail, then the positions, then the key."""

import math
from dataclasses import replace
from itertools import pairwise

from fifteen.draw.palette import blend
from fifteen.draw.shapes import (
    Box,
    Figure,
    Line,
    Point,
    Shape,
    Text,
    arrow,
    curve,
)
from fifteen.draw.steps import Steps, finished
from fifteen.draw.viewport import Viewport
from fifteen.graph.key import KEY_HEIGHT, colouring, key_shapes
from fifteen.graph.position import Visit, cell_side, position_shapes, tag_shapes
from fifteen.graph.scene import NODE, Scene
from fifteen.i18n import _
from fifteen.puzzle.board import Board


def paint(scene: Scene, view: Viewport, visit: Visit) -> Figure:
    """The part that is in view. A position's shapes are ``about`` its board."""
    return finished(paint_in_steps(scene, view, visit))


def paint_in_steps(scene: Scene, view: Viewport, visit: Visit) -> Steps[Figure]:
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
        left, top, right, bottom = (
            box.x - 3,
            box.y - 3,
            box.x + box.width + 3,
            box.y + box.height + 3,
        )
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
