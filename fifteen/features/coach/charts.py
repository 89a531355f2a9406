"""Charts along a path of moves. In each, x counts the moves made."""

from collections.abc import Sequence
from dataclasses import replace

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.chart import Axes, Series, line_chart
from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Figure, Line, Polygon, Shape, Text, arrow, text_width
from fifteen.features.coach.by_hand import phase_title
from fifteen.features.coach.move_review import PARTS, Review
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import move_count
from fifteen.solve.distances import Bounds
from fifteen.solve.heuristics import Estimate
from fifteen.solve.recipe import Phase

MAX_POINTS = 400


def estimate_chart(
    path: Sequence[Board], own: Sequence[Board], h: Estimate, width: float, height: float
) -> Axes:
    """g, h and f = g + h along a solution, and h along as many of the player's own moves."""
    along = [(g, h(path[g].tiles)) for g in _sample(len(path))]
    lines = [
        Series("f", [(g, g + estimate) for g, estimate in along], "series1"),
        Series("g", [(0, 0), (len(path) - 1, len(path) - 1)], "muted", dashed=True),
        Series("h", along, "accent"),
    ]
    if len(own) > 1:
        points = [(g, h(own[g].tiles)) for g in _sample(min(len(own), len(path)))]
        lines.append(Series(_("your h"), points, "series3", dashed=True))
    return line_chart(lines, width, height)


def distance_chart(bounds: Sequence[Bounds], first: int, width: float, height: float) -> Axes:
    """The distance after each move from `first` on, or its two bounds where it is not proved."""
    picked = [(first + place, bounds[place]) for place in _sample(len(bounds))]
    lower = [(x, known.lower) for x, known in picked]
    upper = [(x, known.upper) for x, known in picked if known.upper is not None]
    if lower == upper:
        lines = [Series("", lower)]
    else:
        lines = [Series(_("at least"), lower), Series(_("at most"), upper, "muted", dashed=True)]
    label = _("Distance against moves made")
    return line_chart(lines, width, height, y_label=label, from_zero=False)


def review_chart(review: Review, width: float, height: float) -> Axes:
    """The distance through a game, with its phases, and a triangle on each wasted move."""
    frame = distance_chart(review.bounds, 0, width, height)
    area, shapes = frame.area, frame.figure.shapes
    for place, part in enumerate(review.parts):
        left, right = frame.at(part.start, 0)[0], frame.at(part.end, 0)[0]
        if place % 2:
            shapes.insert(0, Box(left, area.y, right - left, area.height, "card"))
        if text_width(name := _(PARTS[part.name]), 12) < right - left - 8:
            shapes.append(Text(right - 4, area.y + 10, name, 12, "muted", "e"))
    size, drawn = 5 if len(review.moves) < 150 else 3.5, -1.0
    for index, grade in enumerate(review.grades):
        x, y = frame.at(index, review.bounds[index].lower)
        if grade == "further" and x - drawn >= 1:
            drawn = x
            shapes.append(
                Polygon(((x, y - size), (x + size, y + size), (x - size, y + size)), "bad")
            )
    return frame


def chapter_chart(phases: Sequence[Phase], width: float, height: float) -> Axes:
    """A bar with a stretch for each phase of the human method, underlined where a trick is used."""
    total = phases[-1].start + len(phases[-1].moves)
    shapes: list[Shape] = []
    area = Box(1, 3, width - 2, height - 12)
    frame = Axes(Figure(width, height, shapes), area, (0, total), (0, 1), log=False)
    for phase in phases:
        left = frame.at(phase.start, 0)[0]
        wide = frame.at(phase.start + len(phase.moves), 0)[0] - left
        fill = {"row": "accent_soft", "column": blend("paper", "series1", 0.2), "block": "rule"}[
            phase.kind
        ]
        shapes.append(replace(area, x=left, width=max(1, wide - 2), fill=fill, radius=3))
        names = [phase_title(phase), *([str(phase.number)] if phase.number else [])]
        if fitting := [name for name in names if text_width(name, 12) < wide - 4]:
            shapes.append(Text(left + wide / 2 - 1, area.y + area.height / 2, fitting[0], 12))
        for stage in phase.stages:
            if stage.trick:
                ends = (stage.start, stage.start + len(stage.moves))
                shapes.append(Line(tuple((frame.at(x, 0)[0], height - 5) for x in ends), "ink", 3))
    return frame


def game_strip(board: Board, goal: Board, moves: str, width: float) -> Figure:
    """Four positions of a game, from its first to its last; before any move, the goal instead."""
    made = sorted({round(len(moves) * third / 3) for third in range(4)})
    stops = [(move_count(count), board.after(moves[:count])) for count in made]
    stops += [(_("Goal"), goal)] * (not moves)
    side = min((width - 3 * 30) / 4 / (board.columns + 0.2), 150 / board.rows)
    wide, high = board_size(board, side)
    shapes: list[Shape] = []
    for place, (caption, shown) in enumerate(stops):
        left = place * (wide + 30)
        shapes += board_shapes(shown, left, 0, side, goal=goal)
        shapes.append(Text(left + wide / 2, high + 14, caption, 13, "muted"))
        shapes += arrow([(left - 24, high / 2), (left - 6, high / 2)], "muted") * bool(place)
    return Figure(width, high + 26, shapes)


def _sample(count: int) -> list[int]:
    """Places spread evenly from the first to the last, few enough to draw at once."""
    return [*range(0, count - 1, 1 + count // MAX_POINTS), count - 1]
