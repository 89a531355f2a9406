"""How many positions lie at each distance from the goal, as a chart."""

from dataclasses import dataclass
from functools import cache

from fifteen.draw.chart import axes, bars
from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Figure, Line, Polygon, Shape, Text, text_width
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.solve.census import depth_counts, distances, edge_count


@dataclass(frozen=True)
class Census:
    goal: Board
    counts: list[int]
    edges: int
    here: int | None  # the distance of the board in play, if it is one of these positions

    @property
    def mean(self) -> float:
        return sum(far * count for far, count in enumerate(self.counts)) / sum(self.counts)


def census_of(board: Board, goal: Board) -> Census:
    here = distances(goal).get(board.tiles) if board.size == goal.size else None
    return Census(goal, *_totals(goal), here)


def census_chart(
    census: Census,
    width: float,
    height: float,
    pointed: int | None = None,
    log: bool = False,
    x_label: str = "",
) -> Figure:
    """A bar for each distance, which is what the bar is ``about``."""
    counts = dict(enumerate(map(float, census.counts)))
    frame = axes(
        width,
        height,
        (-0.6, len(counts) - 0.4),
        (1 if log else 0, max(census.counts) * 1.12),
        x_label=x_label or _("moves from the goal"),
        y_label=_("positions"),
        log=log,
    )
    shapes, area = frame.figure.shapes, frame.area
    shapes += bars(frame, counts, blend("accent", "paper", 0.35), {far: far for far in counts})

    def flag(far: int, text: str, colour: str, row: int) -> list[Shape]:
        (x, top), y = frame.at(far, counts[far]), area.y - 12 + 27 * row
        half = text_width(text, 12, bold=True) / 2 + 6
        least = area.x + 50 * (not row)  # clear of the axis's name
        middle = max(least + half, min(x, width - half - 1))
        return [
            *bars(frame, {far: counts[far]}, colour),
            Line(((x, y), (x, max(y, top - 6))), colour, 1.5),
            Polygon(((x, top - 1), (x - 4.5, top - 9), (x + 4.5, top - 9)), colour),
            Box(middle - half, y - 11, 2 * half, 22, colour, radius=11),
            Text(middle, y, text, 12, "paper", bold=True),
        ]

    if census.here is not None:
        shapes += flag(
            census.here, _("You are here: {moves}").format(moves=census.here), "focus", 0
        )
    if pointed is not None and pointed in counts:
        text = _("{count} at distance {moves}")
        shapes += flag(pointed, text.format(count=number(counts[pointed]), moves=pointed), "ink", 1)
    return frame.figure


@cache
def _totals(goal: Board) -> tuple[list[int], int]:
    return depth_counts(goal), edge_count(goal)
