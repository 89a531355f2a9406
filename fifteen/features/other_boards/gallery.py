"""The graphs that have names. Some take a size, as in ``ring-7`` or ``torus-3x4``."""

import math
import re
from dataclasses import replace
from itertools import combinations

from fifteen.draw.shapes import Point
from fifteen.errors import InputError
from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.graph import Graph, check_vertex_count, edge
from fifteen.i18n import N_, _
from fifteen.puzzle.notation import parse_size

# Each name, and the size that it has unless one is given.
NAMES = {
    "grid": "4x4",
    "door": "4x4",
    "cylinder": "3x4",
    "torus": "3x3",
    "ring": "8",
    "path": "5",
    "triangles": "",
    "two-squares": "",
    "theta0": "",
}
GALLERY = {
    "grid": N_("Loyd's board"),
    "grid-2x3": N_("Small grid"),
    "ring": N_("Ring"),
    "cylinder": N_("Cylinder"),
    "torus": N_("Torus"),
    "triangles": N_("Triangles"),
    "two-squares": N_("Two squares"),
    "theta0": "θ₀",
}

_NAME = re.compile(
    r"(?:(grid|door|cylinder|torus)(?:[-: ]?(\d{1,9}(?:x\d{1,9})?))?|(ring|path)[-: ]?(\d{0,9}))"
    "|(triangles|two-squares|theta0)"
)


def is_name(text: str) -> bool:
    return _NAME.fullmatch(_spelled(text)) is not None


def named_graph(text: str) -> Graph:
    """The graph of this name, as the window shows it."""
    board = named_board(text)
    return board.graph if isinstance(board, Floor) else board


def named_board(text: str, blank_first: bool = False) -> Floor | Graph:
    """The same, but a grid as the floor that it can be rebuilt from."""
    found = _NAME.fullmatch(_spelled(text))
    if not found:
        message = _("There is no graph called “{name}”. Choose one of: {names}.")
        names = ", ".join(f"{name}-{size}".rstrip("-") for name, size in NAMES.items())
        raise InputError(message.format(name=text[:40], names=names))
    name, *given = filter(None, found.groups())
    size = "".join(given) or NAMES[name]
    if "x" not in NAMES[name]:
        return _shaped(name, int(size or 0))
    rows, columns = parse_size(size)
    check_vertex_count(rows * columns)
    floor = Floor(rows, columns, blank_first=blank_first)
    if name == "door":  # It leads to the blank's home.
        return floor.toggled(
            min(e for e, slant in floor.links.items() if slant and floor.cells[0] in e)
        )
    return replace(floor, wrap_rows=name != "grid", wrap_columns=name == "torus")


def _spelled(text: str) -> str:
    return re.sub(r"^(θ|theta)[-_ ]?[0₀]?$", "theta0", text.strip().lower())


def _shaped(name: str, count: int) -> Graph:
    if name in ("ring", "path"):
        check_vertex_count(count)
        if count < 3:
            raise InputError(_("A ring or a path needs at least 3 vertices."))
        links = [(n, (n + 1) % count) for n in range(count - (name == "path"))]
        places = _round(count) if name == "ring" or count > 7 else [(n, 0) for n in range(count)]
    elif name == "theta0":
        links, places = (
            [(n, (n + 1) % 6) for n in range(6)] + [(0, 6), (3, 6)],
            [*_round(6), (0, 0)],
        )
    elif name == "two-squares":
        links = [(0, 1), (1, 3), (3, 5), (5, 0), (0, 2), (2, 4), (4, 6), (6, 0)]
        places = [(0, 0), (0, -1), (1, 0), (-1, -1), (1, 1), (-1, 0), (0, 1)]
    else:
        places = [(n - row / 2, row * 0.75**0.5) for row in range(4) for n in range(row + 1)]
        pairs = combinations(range(len(places)), 2)
        links = [(a, b) for a, b in pairs if math.dist(places[a], places[b]) < 1.01]
    return Graph(len(places), frozenset(edge(*link) for link in links), tuple(places))


def _round(count: int) -> list[Point]:
    """The corners of a regular polygon with sides of 1, clockwise from the left."""
    radius = 0.5 / math.sin(math.pi / count)
    angles = (math.tau * n / count for n in range(count))
    return [(-radius * math.cos(angle), -radius * math.sin(angle)) for angle in angles]
