"""The window, the PNG, the SVG and the GIF show the same tiles."""

import io

import pytest
from PIL import Image

from fifteen.draw.board import Grid
from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.tiles import Face
from fifteen.features.export.board_picture import Style, board_image, board_svg
from fifteen.features.export.gif import gif_bytes
from fifteen.features.export.replay import Replay
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from tests.pixels import difference, render_svg, screenshot

BOARD, GOAL = Board.parse("1 2 3/4 0 6/7 5 8"), standard_goal(3, 3)
PICTURE = Image.linear_gradient("L").convert("RGB")
SAME = 20
MARKS = {
    "none": Marks(),
    "ring": Marks(tiles=(5,)),
    "dashes": Marks(related=(3,)),
    "badge": Marks(badges=((8, " ", "bad"),)),
    "links": Marks(pairs=((1, 3),), arrows=(Arrow(6, 5),)),
    "chessboard": Marks(chessboard=True),
}


def tolerance(marks):
    """Thin lines differ more: each painter rounds their widths and dashes to its own pixels."""
    return {"ring": 60, "links": 60, "dashes": 80}.get(marks, SAME)


def grid_of(image):
    """The cells of an exported board, whose rim is 0.12 of a cell wide."""
    side = image.width / 3.24
    return Grid(3, 3, side, 0.12 * side, 0.12 * side)


def tile_in(image, grid, cell):
    """A cell without its numeral, whose typeface and weight are the painter's own."""
    x, y = grid.corner(cell)
    tile = image.convert("RGB").resize((96, 96), box=(x, y, x + grid.side, y + grid.side))
    tile.paste(0, (24, 20, 72, 72))
    return tile


def worst_tile(image, grid, png, cells=range(9)):
    pairs = ((tile_in(image, grid, cell), tile_in(png, grid_of(png), cell)) for cell in cells)
    return max(difference(*pair, blocks=12) for pair in pairs)


@pytest.mark.parametrize("style", [Style(), Style(dark=True), Style(Face(picture=PICTURE))])
@pytest.mark.parametrize("marks", MARKS)
def test_the_svg_looks_like_the_png(marks, style):
    svg = render_svg(board_svg(BOARD, GOAL, style, MARKS[marks]), zoom=1)
    png = board_image(BOARD, GOAL, style, MARKS[marks])
    assert worst_tile(svg, grid_of(svg), png) < tolerance(marks)


def test_the_gif_begins_with_the_png():
    with Image.open(io.BytesIO(gif_bytes(Replay(BOARD, GOAL, "UL"), Style()))) as gif:
        assert worst_tile(gif, grid_of(gif), board_image(BOARD, GOAL, Style())) < SAME


@pytest.mark.parametrize("marks", MARKS)
def test_the_window_looks_like_the_png(open_window, marks):
    window = open_window(str(BOARD), tab="solve")
    window.ui.mark("test", MARKS[marks])
    window.settle()
    png = board_image(BOARD, GOAL, Style(), MARKS[marks])
    canvas, tiles = window.app.board, set(range(9)) - {BOARD.blank}  # Its blank has arrows.
    assert worst_tile(screenshot(canvas), canvas.cells, png, tiles) < tolerance(marks)


def test_a_tick_is_on_the_tiles_at_home_and_nowhere_else():
    png = board_image(BOARD, GOAL, Style())
    corners = (tile_in(png, grid_of(png), cell).crop((72, 72, 88, 86)) for cell in range(9))
    darkest = [corner.convert("L").getextrema()[0] for corner in corners]
    assert [cell for cell in range(9) if darkest[cell] < 120] == [0, 1, 2, 3, BOARD.blank, 5, 6]
