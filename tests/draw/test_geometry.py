"""Where shapes, marks and viewports put things."""

import math

import pytest

from fifteen.draw.board import Grid, board_figure, brackets, links
from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.raster import dashes
from fifteen.draw.shapes import Box, Disc, Figure, Line, Polygon, Text, arrow, moved
from fifteen.draw.viewport import Viewport
from fifteen.puzzle.board import Board

BOARD, GOAL = Board.parse("3 5 1/0 2 4"), Board.parse("1 2 3/0 5 4")
GRID = Grid(2, 3, 100)


def cell_of(figure, x, y):
    return int(y / figure.height * 2) * 3 + int(x / figure.width * 3)


def test_a_small_board_has_each_number_and_each_mark_in_its_cell():
    marks = Marks(tiles=(5,), related=(2,), badges=((1, "+", "bad"),))
    figure = board_figure(BOARD, 50, goal=GOAL, marks=marks)
    texts = {s.text: cell_of(figure, s.x, s.y) for s in figure.shapes if isinstance(s, Text)}
    assert texts == {"3": 0, "5": 1, "1": 2, "2": 4, "4": 5, "+": 2}
    boxes = [s for s in figure.shapes if isinstance(s, Box)]
    cells = [cell_of(figure, s.x + s.width / 2, s.y + s.height / 2) for s in boxes]
    assert [cell for cell, box in zip(cells, boxes, strict=True) if box.outline == "ring"] == [1]
    assert [cell for cell, box in zip(cells, boxes, strict=True) if box.fill == "on_tile"] == [4]
    assert [cell for cell, box in zip(cells, boxes, strict=True) if box.fill == "home"] == [5]


def test_an_arrow_runs_from_its_start_cell_and_has_its_head_in_its_end_cell():
    shaft, head = links(GRID, BOARD, Marks(arrows=(Arrow(3, 2),)))[-2:]
    assert (GRID.cell_at(*shaft.points[0]), GRID.cell_at(*head.points[0])) == (3, 2)


def test_a_pair_joins_two_tiles_and_brackets_frame_a_cell():
    ends = [s for s in links(GRID, BOARD, Marks(pairs=((3, 4),))) if isinstance(s, Disc)]
    assert [GRID.cell_at(end.x, end.y) for end in ends] == [0, 5]
    corners = {line.points[1] for line in brackets(GRID, Marks(cells=(4,)))}
    assert corners == {(100, 100), (200, 100), (100, 200), (200, 200)}


def test_an_arrowhead_points_along_its_line():
    _shaft, head = arrow([(0, 0), (0, 50)])
    tip, left, right = head.points
    assert tip == (0, 50) and left[1] == right[1] < 50 and left[0] == pytest.approx(-right[0])


@pytest.mark.parametrize(
    "shape",
    [
        Box(10, 10, 20, 20, about="it"),
        Disc(20, 20, 10, about="it"),
        Line(((10, 10), (30, 30)), about="it"),
        Polygon(((10, 10), (30, 10), (20, 30)), about="it"),
        Text(20, 20, "it", about="it"),
    ],
)
def test_a_shape_is_hit_where_it_lies_and_moves_as_a_whole(shape):
    figure = Figure(200, 200, list(moved([shape], 100, 40)))
    assert [figure.about(*at) for at in [(120, 60), (20, 20), (60, 120)]] == ["it", None, None]


def test_dashes_leave_gaps_and_follow_a_corner():
    pieces = list(dashes([(0, 0), (20, 0), (20, 20)], 10))
    assert pieces[0] == ((0, 0), (10, 0)) and pieces[1][1] == (20, 0)
    assert math.dist(pieces[0][-1], pieces[1][0]) == pytest.approx(7)


def test_a_viewport_fits_pans_and_zooms_about_the_pointer():
    view = Viewport(200, 100).fitted((0, 0, 400, 100))
    assert (view.at((0, 0)), view.at((400, 100))) == ((0, 25), (200, 75))
    assert view.panned(10, -5).at((0, 0)) == (10, 20)
    assert view.zoomed(3, (0, 25)).at((0, 0)) == pytest.approx((0, 25))
