"""What the check of a heuristic found, in words and figures."""

import math
from collections import Counter

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.chart import axes
from fifteen.draw.shapes import Box, Disc, Figure, Line, Shape, Text, arrow
from fifteen.explain.search.comparison import bar_figure
from fifteen.i18n import _, number
from fifteen.solve.check import Findings, Lane, Sample
from fifteen.solve.heuristics import HEURISTICS


def headline(findings: Findings) -> str:
    if not findings.admissible:
        return _("Not admissible")
    return (
        _("Admissible and consistent") if findings.consistent else _("Admissible, not consistent")
    )


def sentences(findings: Findings) -> list[str]:
    """One on admissibility and one on consistency, each with its nearest fault."""
    if over := findings.overestimate:
        first = _(
            "It is too high on {count} of {states} positions. The nearest is {board}: "
            "estimate {estimate}, true distance {distance}."
        ).format(
            count=number(findings.too_high),
            states=number(findings.states),
            board=over.board,
            estimate=value(over.estimate),
            distance=over.distance,
        )
    else:
        first = _("It is never above the true distance on any of the {states} positions.")
        first = first.format(states=number(findings.states))
    if findings.jump:
        high, low = findings.jump
        second = _(
            "It is not consistent: one move, from {board} to {after}, "
            "lowers it from {high} to {low}."
        ).format(
            board=high.board, after=low.board, high=value(high.estimate), low=value(low.estimate)
        )
    elif not findings.consistent:
        second = _("It is not consistent: at the goal it is {estimate}, where it must be 0.")
        second = second.format(estimate=value(findings.at_goal))
    else:
        second = _("No move changes it by more than 1.")
    third = _("Its mean is {estimate}; the mean true distance is {distance}.").format(
        estimate=number(findings.mean_estimate, 2), distance=number(findings.mean_distance, 2)
    )
    return [first, second, third]


def value(estimate: float) -> str:
    """With as many decimals as show that it is no whole number."""
    gap = abs(estimate - round(estimate))
    return number(estimate, 0 if gap < 1e-9 else max(2, math.ceil(-math.log10(gap))))


def race_heading(findings: Findings) -> str:
    text = _("Mean nodes that A* expands, on boards {depth} moves from the goal")
    return text.format(depth=findings.race_boards[0].distance)


def lane_title(lane: Lane) -> str:
    return _(HEURISTICS[lane.heuristic]) if lane.heuristic else _("Your heuristic")


def race_chart(findings: Findings, width: float) -> Figure:
    boards, bars = len(findings.race_boards), []
    for lane in findings.race:
        label = number(lane.expanded)
        colour = "accent" if lane.heuristic == findings.heuristic else "faint"
        if lane.shortest < boards:
            text = _("{nodes}; {wrong} of {boards} solutions too long")
            label = text.format(nodes=label, wrong=boards - lane.shortest, boards=boards)
            colour = "bad"
        bars.append((lane_title(lane), lane.expanded, label, colour))
    return bar_figure(race_heading(findings), bars, width)


def plot(findings: Findings, width: float, height: float) -> Figure:
    """Estimate against true distance. Larger marks are more positions; squares are too high."""
    far = max(distance for distance, _estimate in findings.spread)
    top = max(far, *(estimate for _distance, estimate in findings.spread))
    labels = _("True distance"), _("Estimate")
    frame = axes(width, height, (0, far), (0, top), x_label=labels[0], y_label=labels[1])
    shapes = frame.figure.shapes
    shapes.append(Line((frame.at(0, 0), frame.at(far, far)), "ink", 1.2, dashed=True))
    x, y = frame.at(far * 0.86, far * 0.94)
    shapes.append(Text(x, y - 3, _("exact"), 12, "muted", "e"))
    marks: Counter[tuple[float, float, bool]] = Counter()
    for (distance, estimate), count in findings.spread.items():
        x, y = frame.at(distance, estimate)
        marks[x, round(y), estimate > distance] += count
    largest = min(5, frame.area.width / far * 0.55)
    for (x, y, too_high), count in sorted(marks.items(), key=lambda mark: mark[0][2]):
        r = 1.2 + (largest - 1.2) * (count / max(marks.values())) ** 0.35
        r = max(r, 2.4) if too_high else r
        shapes.append(
            Box(x - r, y - r, 2 * r, 2 * r, "bad") if too_high else Disc(x, y, r, "accent")
        )
    if not findings.admissible:
        x, y = frame.area.x + 10, frame.area.y + 12
        shapes += [Box(x, y - 3, 6, 6, "bad"), Text(x + 11, y, _("too high"), 12, "bad", "w")]
    return frame.figure


def counterexample_figure(findings: Findings, width: float) -> Figure:
    """The nearest board where it fails, or the two of a move. Each stands for its `Board`."""
    samples: list[Sample] = (
        [findings.overestimate] if findings.overestimate else list(findings.jump or ())
    )
    if not samples:
        return Figure(width, 1)
    side = min(36, (width - 36) / len(samples) / (findings.goal.columns + 0.2))
    across, down = board_size(findings.goal, side)
    left = (width - len(samples) * (across + 28) + 28) / 2
    shapes: list[Shape] = [Text(width / 2, 9, _("The nearest fault"), 12, "muted")]
    for place, sample in enumerate(samples):
        x = left + place * (across + 28)
        shapes += board_shapes(sample.board, x, 24, side, goal=findings.goal, about=sample.board)
        estimate = f"h = {value(sample.estimate)}"
        true = _("distance {distance}").format(distance=sample.distance)
        shapes.append(Text(x + across / 2, down + 38, estimate, 14, "bad", bold=True))
        shapes.append(Text(x + across / 2, down + 56, true, 12))
        if place:
            shapes += arrow([(x - 24, 24 + down / 2), (x - 4, 24 + down / 2)])
    return Figure(width, down + 68, shapes)
