"""Past games in words and pictures: bests, the trend, and the splits of one game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from fifteen.draw.chart import Axes, Series, line_chart
from fifteen.draw.shapes import Box, Disc, Figure, Shape, Text, fitted, text_width
from fifteen.errors import InputError
from fifteen.features.coach.by_hand import line_title
from fifteen.features.coach.stages import Line, PlayedStage, Run, played_stages
from fifteen.i18n import _, number, pgettext
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import clock_text
from fifteen.session.game import LEVELS
from fifteen.session.records import RECENT, Category, Result, Standing

MAX_PLOTTED = 100  # games


class Split(NamedTuple):
    """The part of a game that went into one row or column, or into all that is then left."""

    title: str
    start: int  # the number of moves made before it
    end: int
    seconds: float | None


def category_title(category: Category) -> str:
    return "{}x{} · {}".format(*category.size, _(LEVELS[category.level]))


def date_text(when: datetime | None) -> str:
    """
    >>> date_text(datetime(2027, 1, 2, 9, 5))
    '2027-01-02 09:05'
    """
    if when is None:
        return "–"
    form = pgettext("date and time", "{year}-{month}-{day} {time}")
    return form.format(year=when.year, month=f"{when:%m}", day=f"{when:%d}", time=f"{when:%H:%M}")


def run_of(result: Result) -> Run | None:
    """A past game's first board, its goal and its moves; None if those are missing or damaged."""
    with suppress(InputError):
        board, goal = Board.parse(result.board), Board.parse(result.goal)
        if result.letters and board.after(result.letters) == goal:
            return board, goal, result.letters
    return None


def splits(result: Result) -> list[Split]:
    """A split for each line of three tiles or more, and one for the rest."""

    def long_line(stage: PlayedStage) -> Line | None:
        return stage.line if stage.line.kind != "block" and len(stage.line.cells) > 2 else None

    found, run = [], run_of(result)
    for line, stages in groupby(played_stages(*run) if run else (), long_line):
        together = list(stages)
        start, end, times = together[0].start, together[-1].end, result.times
        seconds = times[end - 1] - times[max(0, start - 1)] if times else None
        rest = _("Last two rows") if together[0].line.kind == "column" else _("The rest")
        found.append(
            Split(line_title(line.kind, line.number) if line else rest, start, end, seconds)
        )
    return found


def splits_chart(parts: Sequence[Split], width: float, height: float) -> Axes:
    """A bar with a stretch for each split, which holds its name, moves and time as far as fit."""
    shapes: list[Shape] = []
    area = Box(1, 3, width - 2, height - 6)
    frame = Axes(Figure(width, height, shapes), area, (0, parts[-1].end), (0, 1), log=False)
    for place, part in enumerate(parts):
        left = frame.at(part.start, 0)[0]
        wide = frame.at(part.end, 0)[0] - left
        fill = "card" if place % 2 else "accent_soft"
        shapes.append(replace(area, x=left, width=max(1, wide - 2), fill=fill, radius=3))
        lines = [[part.title, re.sub(r"\D", "", part.title)], [number(part.end - part.start)]]
        if part.seconds is not None:
            lines.append([clock_text(part.seconds, tenths=True), clock_text(part.seconds)])
        for row, forms in enumerate(lines):
            if fitting := [text for text in forms if text and text_width(text, 12) < wide - 2]:
                y = area.y + area.height * (row + 0.9) / (len(lines) + 0.8)
                shapes.append(Text(left + wide / 2 - 1, y, fitting[0], 12, bold=row == 1))
    return frame


def bests_figure(standing: Standing, width: float) -> Figure:
    """The two bests, each with its mean over the last games; and how many games there were."""
    times = [clock_text(s, tenths=True) for s in (standing.least_seconds, standing.recent_seconds)]
    mean, third = _("on average {value}"), width / 3
    shapes: list[Shape] = [Box(0, 0, width, 78, "card", radius=10)]
    for place, (title, best, below) in enumerate(
        [
            (
                _("Fewest moves"),
                number(standing.fewest_moves),
                mean.format(value=number(standing.recent_moves, 1)),
            ),
            (_("Best time"), times[0], mean.format(value=times[1])),
            (_("Games"), number(len(standing.results)), _("without help")),
        ]
    ):
        x = third * (place + 0.5)
        shapes += [
            Text(x, 14, title, 12, "muted"),
            Text(x, 39, best, fitted(best, third, 24, True), bold=True),
            Text(x, 64, below, fitted(below, third, 12), "muted"),
        ]
    return Figure(width, 78, shapes)


def trend_chart(standing: Standing, by_time: bool, width: float, height: float) -> Figure:
    """A dot for each of the last games, and a line for the running mean."""
    values = [each.seconds if by_time else each.moves for each in standing.results]
    games = range(max(0, len(values) - MAX_PLOTTED), len(values))
    dots = [(game + 1, values[game]) for game in games]
    means = [(game + 1, fmean(values[max(0, game + 1 - RECENT) : game + 1])) for game in games]
    label = _("Seconds in each game") if by_time else _("Moves in each game")
    name = _("mean of {count}").format(count=RECENT)
    lines = [Series("", dots, "rule"), Series(name, means)]
    frame = line_chart(lines, width, height, y_label=label, from_zero=False)
    frame.figure.shapes.extend(Disc(*frame.at(*dot), 2.5, "muted") for dot in dots)
    return frame.figure
