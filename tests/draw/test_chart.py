"""A chart is read back from its shapes, as a reader would: against its own tick labels."""

import math

import pytest

from fifteen.draw.chart import Series, axes, bars, line_chart
from fifteen.draw.shapes import Disc, Line, Text


def ticks(figure, anchor):
    """Each number on an axis, and where it stands."""
    texts = (s for s in figure.shapes if isinstance(s, Text) and s.anchor == anchor)
    return {int(s.text.replace(",", "")): (s.x, s.y) for s in texts if s.text[0].isdigit()}


def read_off(figure, point, scale=lambda value: value):
    values = []
    for axis, (anchor, scaled) in enumerate([("center", lambda value: value), ("e", scale)]):
        (low, first), *_between, (high, last) = sorted(ticks(figure, anchor).items())
        share = (point[axis] - first[axis]) / (last[axis] - first[axis])
        values.append(scaled(low) + share * (scaled(high) - scaled(low)))
    return values


@pytest.mark.parametrize("log", [False, True])
def test_values_grow_upwards_and_to_the_right_inside_the_figure(log):
    figure = axes(400, 300, (0, 20), (1, 1000), log=log).figure
    ys = [y for _value, (_x, y) in sorted(ticks(figure, "e").items())]
    xs = [x for _value, (x, _y) in sorted(ticks(figure, "center").items())]
    assert len(ys) > 2 and ys == sorted(ys, reverse=True) and 0 < ys[-1] < 30 < 260 < ys[0] < 300
    assert len(xs) > 2 and xs == sorted(xs) and 0 < xs[0] < 60 < 340 < xs[-1] < 400
    assert [s.points[0][1] for s in figure.shapes if isinstance(s, Line)] == ys


@pytest.mark.parametrize(("log", "scale"), [(False, float), (True, math.log10)])
def test_a_line_passes_through_its_values_and_is_named_at_its_end(log, scale):
    points = [(0, 3), (4, 700), (10, 42)]
    figure = line_chart([Series("h", points, "good")], 500, 300, log=log).figure
    line, end, name = figure.shapes[-3:]
    for drawn, (x, y) in zip(line.points, points, strict=True):
        assert read_off(figure, drawn, scale) == pytest.approx([x, scale(y)])
    assert isinstance(end, Disc) and (end.x, end.y) == line.points[-1]
    assert (name.text, name.y) == ("h", end.y) and end.x < name.x < 500


def test_the_names_of_lines_that_end_together_do_not_overlap():
    lines = [Series(name, [(0, 0), (5, 9)]) for name in "abc"]
    shapes = line_chart(lines, 500, 300).figure.shapes
    ys = sorted(s.y for s in shapes if isinstance(s, Text) and s.bold)
    assert ys[1] - ys[0] >= 12 <= ys[2] - ys[1]


def test_a_bar_stands_on_the_axis_and_reaches_its_value():
    frame, values = axes(400, 300, (-0.5, 3.5), (0, 80)), {0: 10, 1: 80, 3: 35}
    for bar, (x, value) in zip(bars(frame, values), values.items(), strict=True):
        middle = bar.x + bar.width / 2
        assert read_off(frame.figure, (middle, bar.y)) == pytest.approx([x, value])
        assert read_off(frame.figure, (middle, bar.y + bar.height))[1] == pytest.approx(0)
