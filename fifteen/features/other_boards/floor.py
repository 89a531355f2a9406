"""A grid that can be rebuilt: with doors, walls, blocked cells, and rows that wrap round."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from fifteen.draw.shapes import Point
from fifteen.errors import InputError
from fifteen.features.other_boards.graph import Edge, Graph, check_vertex_count, edge
from fifteen.i18n import _


@dataclass(frozen=True)
class Floor:
    """Its cells are numbered in reading order. The blank is at home in the last open one."""

    rows: int
    columns: int
    doors: frozenset[Edge] = frozenset()  # between cells that touch at a corner
    walls: frozenset[Edge] = frozenset()  # between cells that lie side by side
    blocked: frozenset[int] = frozenset()
    wrap_rows: bool = False
    wrap_columns: bool = False
    blank_first: bool = False  # The blank is at home in the first open cell instead.

    @cached_property
    def cells(self) -> list[int]:
        """The cell of each vertex."""
        cells = [cell for cell in range(self.rows * self.columns) if cell not in self.blocked]
        return cells if self.blank_first else cells[-1:] + cells[:-1]

    def place(self, cell: int) -> Point:
        row, column = divmod(cell, self.columns)
        return column, row

    @cached_property
    def links(self) -> dict[Edge, bool]:
        """Each pair of open cells that touch, and whether they do so only at a corner."""
        found = {}
        for a, b in combinations(sorted(self.cells), 2):
            across, down = (abs(u - v) for u, v in zip(self.place(a), self.place(b), strict=True))
            if max(across, down) == 1:
                found[a, b] = across == down
        return found

    @cached_property
    def graph(self) -> Graph:
        """The graph of its open cells, or an InputError if they do not hang together."""
        check_vertex_count(self.rows * self.columns)
        if len(self.cells) < 3:
            raise InputError(_("A board needs three open cells. Unblock one first."))
        vertex = {cell: number for number, cell in enumerate(self.cells)}
        wide, count = self.columns, self.rows * self.columns
        ends = [(cell, cell + wide - 1) for cell in range(0, count, wide)] * self.wrap_rows
        ends += [(cell, cell + count - wide) for cell in range(wide)] * self.wrap_columns
        wraps = [e for e in ends if e not in self.links and vertex.keys() >= set(e)]
        inner = [
            e
            for e, slant in self.links.items()
            if (e in self.doors if slant else e not in self.walls)
        ]

        def numbered(pairs: list[Edge]) -> frozenset[Edge]:
            return frozenset(edge(vertex[a], vertex[b]) for a, b in pairs)

        places = tuple(map(self.place, self.cells))
        try:
            return Graph(len(places), numbered(inner + wraps), places, numbered(wraps))
        except InputError:
            message = _("That would cut the board in two. Leave a way between all its cells.")
            raise InputError(message) from None

    def toggled(self, part: int | Edge) -> "Floor":
        """The floor with this cell blocked, wall put up or door opened; or the reverse."""
        if isinstance(part, int):
            return replace(self, blocked=self.blocked ^ {part})
        if self.links[part]:
            return replace(self, doors=self.doors ^ {part})
        return replace(self, walls=self.walls ^ {part})

    def next_door(self) -> Edge | None:
        """The last diagonal door that is shut."""
        shut = (e for e, slant in self.links.items() if slant and e not in self.doors)
        return max(shut, key=lambda door: door[::-1], default=None)
