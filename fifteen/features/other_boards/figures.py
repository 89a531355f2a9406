"""A graph as a board to play on, and as the picture of a verdict's reason."""

import math
from dataclasses import dataclass
from itertools import combinations, pairwise
from string import ascii_lowercase

from fifteen.draw.board import numeral_size, tile_colour
from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import (
    Box,
    Disc,
    Figure,
    Line,
    Point,
    Shape,
    Text,
    arrow,
    fitted,
)
from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.graph import Edge, Graph, Pieces, edge
from fifteen.features.other_boards.wilson import Analysis, Block, Verdict
from fifteen.features.parity.verdict_bar import head_card
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.notation import piece

_STUB = 0.62  # how far an edge that wraps round leads out, in steps between neighbours
_MOST_UNIT = 96  # in the picture of a reason
_LONG = 10**9  # From here on, a number is rounded.
_TRACK, _SOCKET = blend("well", "#ffffff", 0.36), blend("well", "#ffffff", 0.1)
_SHUT, _DOOR = blend("well", "#ffffff", 0.3), "#62b2f0"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Frame:
    """Where a graph lies in a figure. ``unit`` is the step between neighbours."""

    graph: Graph
    unit: float
    origin: Point
    box: tuple[float, float, float, float]  # round it: left, top, width, height

    @classmethod
    def fitting(
        cls, graph: Graph, width: float, height: float, most: float, floor: Floor | None = None
    ) -> "Frame":
        """The graph in the middle of this room, with a unit of at ``most`` so much."""
        corners = [(0, 0), (floor.columns - 1, floor.rows - 1)] if floor else []
        xs, ys = zip(*graph.places, *corners, strict=True)
        ways = {graph.places[a][1] == graph.places[b][1] for a, b in graph.wraps}
        wide = max(xs) - min(xs) + (1.8 if True in ways else 1.08)
        high = max(ys) - min(ys) + (1.8 if False in ways else 1.08)
        unit = max(1, min(width / wide, height / high, most))
        origin = (
            (width - unit * (max(xs) + min(xs))) / 2,
            (height - unit * (max(ys) + min(ys))) / 2,
        )
        box = (width - unit * wide) / 2, (height - unit * high) / 2, unit * wide, unit * high
        return cls(graph, unit, origin, box)

    @property
    def side(self) -> float:
        """That of a tile, which leaves the edges in view."""
        pairs = combinations(self.graph.places, 2)
        apart = min((max(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairs), default=1)
        return self.unit * min(0.68, apart * 0.68)

    def at(self, place: Point) -> Point:
        return self.origin[0] + self.unit * place[0], self.origin[1] + self.unit * place[1]

    def centre(self, vertex: int) -> Point:
        return self.at(self.graph.places[vertex])

    def course(self, a: int, b: int) -> list[tuple[Point, Point]]:
        """The way from a to b: one stretch; or one that leads out, and one that comes in."""
        (x, y), (u, v) = start, end = self.centre(a), self.centre(b)
        if edge(a, b) not in self.graph.wraps:
            return [(start, end)]
        k = _STUB * self.unit / math.dist(start, end)
        right, down = (x - u) * k, (y - v) * k
        return [(start, (x + right, y + down)), ((u - right, v - down), end)]

    def lines(self, link: Edge, colour: str, stroke: float) -> list[Shape]:
        return [Line(stretch, colour, stroke) for stretch in self.course(*link)]

    def _rank(self, link: Edge) -> tuple[bool, float]:
        """Rows before columns, each from the first."""
        (x, y), (u, v) = (self.graph.places[end] for end in link)
        return x == u, x + u + y + v

    def wrap_letters(self, colour: str) -> list[Shape]:
        """The same letter at both ends of each edge that wraps round."""
        shapes: list[Shape] = []
        for letter, link in zip(
            ascii_lowercase, sorted(self.graph.wraps, key=self._rank), strict=False
        ):
            out, back = self.course(*link)
            for (x, y), (u, v) in (out, back[::-1]):
                place = x + (u - x) * 1.24, y + (v - y) * 1.24
                shapes.append(Text(*place, letter, max(9, min(20, self.unit * 0.2)), colour))
        return shapes


def tray_shapes(frame: Frame, floor: Floor | None, building: bool = False) -> list[Shape]:
    """The board without its tiles. While ``building``, it also shows the doors that are shut."""
    graph, unit, side = frame.graph, frame.unit, frame.side
    stroke = min(unit * 0.09, side * 3 / max(map(len, graph.neighbours), default=1) / 8 + 1)
    rim = max(3, unit * 0.05)
    left, top, width, height = frame.box
    shapes: list[Shape] = [
        Box(*frame.box, "tray", radius=unit * 0.14),
        Box(left + rim, top + rim, width - 2 * rim, height - 2 * rim, "well", radius=unit * 0.1),
    ]
    shapes += [line for link in sorted(graph.edges) for line in frame.lines(link, _TRACK, stroke)]
    shapes += _fittings(frame, floor, stroke, building) if floor else []
    for vertex in range(graph.size):
        x, y = frame.centre(vertex)
        inner = side - 4
        shapes.append(Box(x - inner / 2, y - inner / 2, inner, inner, _SOCKET, radius=side * 0.16))
    return shapes + frame.wrap_letters("#ffffff")


def _fittings(frame: Frame, floor: Floor, stroke: float, building: bool) -> list[Shape]:
    """The doors, the walls and the blocked cells."""
    shapes: list[Shape] = []
    for link, slant in floor.links.items():
        (x, y), (u, v) = ends = tuple(frame.at(floor.place(cell)) for cell in link)
        if link in floor.doors:
            shapes.append(Line(ends, _DOOR, stroke * 1.2))
        elif slant and building:
            shapes.append(Line(ends, _SHUT, max(1.5, stroke / 4), dashed=True))
        elif link in floor.walls:
            (a, b), right, down = ((x + u) / 2, (y + v) / 2), (v - y) * 0.4, (u - x) * 0.4
            shapes.append(Line(((a - right, b - down), (a + right, b + down)), "tile", stroke))
    for cell in floor.blocked:
        (x, y), r = frame.at(floor.place(cell)), frame.side * 0.2
        shapes.append(Box(x - 2.4 * r, y - 2.4 * r, 4.8 * r, 4.8 * r, "tray", radius=r / 2))
        shapes += [Line(((x - r, y - r * k), (x + r, y + r * k)), _TRACK, r / 4) for k in (1, -1)]
    return shapes


def board_figure(
    graph: Graph,
    floor: Floor | None,
    pieces: Pieces,
    width: float,
    height: float,
    numbered: bool = True,
) -> Figure:
    """The board with its tiles."""
    frame = Frame.fitting(graph, width, height, 130, floor)
    shapes, side = tray_shapes(frame, floor), frame.side
    for vertex, tile in enumerate(pieces):
        x, y = frame.centre(vertex)
        if tile != BLANK:
            fill = tile_colour(numbered and tile == vertex, None)
            shapes.append(Box(x - side / 2, y - side / 2, side, side, fill, radius=side * 0.12))
            if numbered:
                size = numeral_size(side, graph.size - 1)
                shapes.append(Text(x, y, str(tile), size, "tile_ink", bold=True))
    return Figure(width, height, [s for s in shapes if numbered or not isinstance(s, Text)])


def plain_figure(found: Analysis, width: float) -> Figure:
    """The solved board, small enough for a step of a lesson."""
    return board_figure(found.graph, None, found.graph.goal, width, 180)


def reason_figure(
    found: Analysis,
    width: float,
    verdict: Verdict | None = None,
    height: float = 190,
) -> Figure:
    """The two colours, the odd ring that breaks them, a ring's order, or the cut vertices.

    The pieces stand as they do once the blank has gone home.
    """
    graph = found.graph
    height = Frame.fitting(graph, width, height - 22, _MOST_UNIT).box[3] + 22
    frame = Frame.fitting(graph, width, height - 22, _MOST_UNIT)
    pieces = verdict.homed if verdict else graph.goal
    block = verdict.block if verdict and verdict.stray is None else None
    block = block or (found.blocks[0] if len(found.blocks) == 1 else None)
    colours = _edge_colours(found, block)
    shapes: list[Shape] = []
    for link in sorted(graph.edges, key=lambda link: (link in colours, link)):
        shapes += frame.lines(link, colours.get(link, "faint"), 4.5 if link in colours else 1.5)
    radius = min(17, frame.unit * 0.33)
    if block and block.kind == "ring":
        shapes += _round_the_ring(frame, block, radius)
    dark = _dark_vertices(graph, block) if block and block.kind in ("even", "all") else set()
    for vertex, tile in enumerate(pieces):
        x, y = frame.centre(vertex)
        if vertex in found.cut_vertices:
            shapes.append(Disc(x, y, radius + 4, "paper", "ring", 3.5))
        stray = verdict is not None and tile == verdict.stray
        fill, ink = ("#3d4656", "#ffffff") if vertex in dark else ("tile", "tile_ink")
        fill, ink = ("bad", "paper") if stray else (fill, ink)
        outside = block and vertex not in (block.entrance, *block.vertices)
        fill, ink = ("paper", "muted") if outside else (fill, ink)
        shapes.append(Disc(x, y, radius, fill, "muted", 1))
        if radius >= 7:
            shapes.append(Text(x, y, piece(tile), round(radius * 0.95), ink, bold=True))
    caption = _caption(found, block)
    shapes.append(Text(width / 2, height - 9, caption, fitted(caption, width, 13), "muted"))
    return Figure(width, height, shapes + frame.wrap_letters("muted"))


def _edge_colours(found: Analysis, block: Block | None) -> dict[Edge, str]:
    if block is None:
        return {link: series(n) for n, each in enumerate(found.blocks) for link in each.edges}
    if block.kind in ("all", "theta"):
        return {edge(*pair): "accent" for pair in pairwise(block.odd_ring + block.odd_ring[:1])}
    return dict.fromkeys(
        block.edges if found.cut_vertices and block.kind == "even" else (), "faint"
    )


def _dark_vertices(graph: Graph, block: Block) -> set[int]:
    """Every other vertex. Where that cannot work, a grid keeps its chessboard."""
    vertices = (block.entrance, *block.vertices)
    if block.odd_ring and all(x % 1 == y % 1 == 0 for x, y in graph.places):
        return {v for v in vertices if (sum(graph.places[v]) - sum(graph.places[0])) % 2}
    return {vertex for vertex in vertices if len(graph.way_home(vertex)) % 2 == 0}


def _round_the_ring(frame: Frame, block: Block, radius: float) -> list[Shape]:
    shapes: list[Shape] = []
    for a, b in pairwise((block.entrance, *block.vertices, block.entrance)):
        (x, y), (u, v) = start, end = frame.course(a, b)[-1]
        k = 1 - (radius + 1) / math.dist(start, end)
        shapes += arrow([start, (x + (u - x) * k, y + (v - y) * k)], "accent", 2)
    return shapes


def _caption(found: Analysis, block: Block | None) -> str:
    if block is None:
        return _("A colour for each block; cut vertices are ringed") * bool(found.blocks)
    if block.kind in ("all", "theta"):
        return _("A ring of odd length: {length} vertices").format(length=len(block.odd_ring))
    captions = {
        "even": _("Two colours, with the blank at home"),
        "ring": _("The order round the ring"),
    }
    return captions.get(block.kind, "")


def classes_card(found: Analysis, width: float) -> Figure:
    """The number of classes, and how many orders of the tiles each has."""
    name = ngettext("class", "classes", min(found.classes, 2))
    some, every = found.group_order, found.tile_orders
    share = _("{some} of {all} orders of the tiles").format(some=brief(some), all=brief(every))
    if found.classes <= 2 and every >= _LONG:
        share = (
            _("Half of all orders of the tiles") if some < every else _("All orders of the tiles")
        )
    return head_card(brief(found.classes), name, [share, _("can be reached")], None, width)


def brief(count: int) -> str:
    """A number, rounded if it is too long to read.

    >>> brief(720), brief(653_837_184_000)
    ('720', '6.5·10¹¹')
    """
    if count < _LONG:
        return number(count)
    digits, exponent = f"{count:.1e}".split("e")
    return f"{number(float(digits), 1)}·10{str(int(exponent)).translate(_RAISED)}"
