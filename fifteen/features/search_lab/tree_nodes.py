"""One node of a search tree, as a card with its board, as a numbered token, or as a dot."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Disc, Figure, Line, Point, Shape, Text, text_width
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.solve.algorithms import Algorithm

if TYPE_CHECKING:
    from fifteen.solve.trace import TracedNode

# For each standing of a node: its title, its colour, and its tint.
LOOKS = {
    "frontier": (N_("frontier"), "accent", "accent_soft"),
    "expanded": (N_("expanded"), "muted", "card"),
    "duplicate": (N_("duplicate"), "faint", "paper"),
    "cut": (N_("cut off"), "bad", "bad_soft"),
    "goal": (N_("solution"), "good", "good_soft"),
}
_CAPTION = 19


@dataclass(frozen=True, slots=True)
class NodeRef:
    """What a shape stands for: the node with this number."""

    number: int


def name(number: int) -> str:
    """People count from 1."""
    return f"#{number + 1}"


def card_size(board: Board) -> Point:
    width, height = board_size(board, _cell(board))
    return max(width + 10, 73), height + 8 + _CAPTION


def card(
    node: "TracedNode",
    look: str,
    centre: Point,
    zoom: float,
    goal: Board,
    informed: bool,
    letter: str,
    secret: bool = False,
) -> list[Shape]:
    """The board, its name and move above it, and g, h and f below. A secret hides h and f."""
    _title, colour, tint = LOOKS[look]
    width, height = (side * zoom for side in card_size(node.board))
    x, left, top = centre[0], centre[0] - width / 2, centre[1] - height / 2
    dropped, side = look in ("duplicate", "cut"), _cell(node.board) * zoom
    edge = "rule" if look == "expanded" else colour
    stroke = (2.6 if look == "goal" else 1.4) * max(zoom, 0.8)
    frame = Box(left, top, width, height, tint, edge, stroke, 8 * zoom, dropped)
    board_left = x - board_size(node.board, side)[0] / 2
    board = board_shapes(node.board, board_left, top + 8 * zoom, side, goal=goal)
    shapes = [
        replace(frame, about=NodeRef(node.number)),
        *(map(_faded, board) if dropped else board),
    ]

    label, size = name(node.number), max(9, 10 * zoom)
    pill = text_width(label, size) + 15 * zoom
    shapes.append(Box(left - 2 * zoom, top - 7 * zoom, pill, 14 * zoom, "paper", edge, 1, 7 * zoom))
    shapes += dot(look, (left + 5 * zoom, top), 3 * zoom)
    shapes.append(Text(left + 10 * zoom, top, label, size, "ink", "w"))
    if letter and pill < width - 12 * zoom:
        shapes.append(Disc(left + width - 6 * zoom, top, 7 * zoom, "paper", edge))
        shapes.append(Text(left + width - 6 * zoom, top, letter, size, "ink", bold=True))

    y, size = top + height - _CAPTION * zoom / 2, 11.5 * zoom
    if not informed:
        return [*shapes, Text(x, y, f"g {node.g}", size, "ink", bold=True)]
    g, h, f = f"g{node.g}", "h?" if secret else f"h{node.h}", "f?" if secret else f"f{node.f}"
    size *= min(1, (width - 8 * zoom) / text_width(f"{g} {h} {f}", size))
    start, end = left + 4 * zoom, left + width - 4 * zoom
    middle = (start + text_width(g, size) + end - text_width(f, size, bold=True)) / 2
    return [
        *shapes,
        Text(start, y, g, size, "muted", "w"),
        Text(middle, y, h, size, "muted"),
        Text(end, y, f, size, "ink", "e", bold=True),
    ]


def token(look: str, centre: Point, radius: float, text: str, about: object) -> list[Shape]:
    """A node with room for one number: round while it counts, square once it is dropped."""
    _title, colour, tint = LOOKS[look]
    x, y = centre
    shape: Shape = Disc(x, y, radius, tint, colour, 1.5, about)
    if look in ("duplicate", "cut"):
        half = radius * 0.85
        shape = Box(x - half, y - half, 2 * half, 2 * half, tint, colour, 1, 2, True, about)
    elif look in ("expanded", "goal"):
        shape = Disc(x, y, radius, colour, about=about)
    ink = "paper" if look in ("expanded", "goal") else "muted" if look == "duplicate" else "ink"
    return [shape, Text(x, y, text, radius * min(1.15, 2.6 / max(1, len(text))), ink)]


def dot(look: str, centre: Point, r: float, about: object = None) -> list[Shape]:
    """Each standing has a form of its own: a ring, a disc, a cross, a bar, a ringed disc."""
    colour, (x, y) = LOOKS[look][1], centre
    match look:
        case "frontier":
            return [Disc(x, y, r, "paper", colour, max(1, r * 0.45), about)]
        case "duplicate":
            r *= 0.85
            strokes = [((x - r, y - r), (x + r, y + r)), ((x - r, y + r), (x + r, y - r))]
            return [Line(points, colour, 1.2, about=about) for points in strokes]
        case "cut":
            return [Box(x - r, y - r * 0.4, 2 * r, r * 0.8, colour, about=about)]
        case "goal":
            return [Disc(x, y, r * 1.3, "paper", colour, 1, about), Disc(x, y, r * 0.8, colour)]
    return [Disc(x, y, r, colour, about=about)]


def legend(algorithm: Algorithm, width: float) -> Figure:
    """The standings that a node can have in this algorithm."""
    shapes: list[Shape] = []
    x, y = 0.0, 9
    for look in ("frontier", "expanded", "cut" if algorithm.restarts else "duplicate", "goal"):
        title = _(LOOKS[look][0])
        room = 22 + text_width(title, 12)
        if x and x + room > width + 8:
            x, y = 0, y + 17
        shapes += [*dot(look, (x + 6, y), 4), Text(x + 15, y, title, 12, "muted", "w")]
        x += room
    return Figure(width, y + 9, shapes)


def _cell(board: Board) -> float:
    longest = max(board.size)
    return 18 if longest <= 3 else 17 if longest <= 5 else max(7, 96 / longest)


def _faded(shape: Shape) -> Shape:
    if isinstance(shape, Box):
        return replace(shape, fill=blend(shape.fill, "paper", 0.6))
    return replace(shape, colour="muted") if isinstance(shape, Text) else shape
