"""A board as SVG. A picture is held once, and each tile is a window on it."""

import base64
import io

from PIL import Image

from fifteen.draw.board import Grid
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.palette import blend
from fifteen.draw.pictures.cut import fit
from fifteen.draw.shapes import Box, Disc, Line, Shape, moved
from fifteen.draw.tiles import plate_box, tile_gap
from fifteen.export.board import mark_shapes, naming, tile_label, title_text
from fifteen.export.style import Style
from fifteen.export.svg import document, elements, short
from fifteen.puzzle.board import BLANK, Board


def board_svg(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> str:
    style, side = naming(style, marks), max(50, 400 // max(board.size))
    picture, rim = style.face.picture, side * 0.12
    width, height = board.columns * side + 2 * rim, board.rows * side + 2 * rim
    title = [title_text(style.title, width)] * bool(style.title)
    top = 2 * title[0].y if title else 0
    grid, gap = Grid(*board.size, side, rim, top + rim), tile_gap(side, picture is not None)
    inner, inset = side - gap, rim * 0.75
    below: list[Shape] = [
        *[Box(0, 0, width, top + height, "paper")] * bool(title),
        *title,
        Box(0, top, width, height, "tray", radius=side * 0.22),
        Box(inset, top + inset, width - 2 * inset, height - 2 * inset, "well", radius=side * 0.13),
    ]
    pieces, above = [], list[Shape]()
    if picture:
        pieces.append(
            f'<defs><image id="picture" width="{board.columns * side}" '
            f'height="{board.rows * side}" href="{picture_address(picture, goal)}"/></defs>'
        )
    for cell, tile in enumerate(board.tiles):
        if tile == BLANK:
            continue
        x, y = (at + gap / 2 for at in grid.corner(cell))
        at_home = goal.tiles[cell] == tile if style.show_home else None
        dark = grid.is_dark(cell) if marks.chessboard else None
        if picture:
            row, column = goal.place_of(tile)
            shade = ' opacity="0.55"' if dark else ""
            pieces.append(
                f'<svg x="{short(x)}" y="{short(y)}" width="{inner}" height="{inner}" '
                f'viewBox="{column * side + gap / 2} {row * side + gap / 2} {inner} {inner}">'
                f'<use href="#picture"{shade}/></svg>'
            )
        else:
            below += moved(_face(inner, at_home, dark), x, y)
        label = style.face.label(tile, board)
        above += moved(_trim(inner, label, goal, at_home, picture is not None), x, y)
    above += mark_shapes(grid, board, marks)
    parts = [elements(below, style.palette), *pieces, elements(above, style.palette)]
    return document(width, top + height, "\n".join(parts))


def picture_address(picture: Image.Image, goal: Board) -> str:
    """The picture in the board's shape, as an address that holds its own data."""
    side, file = 1200 // max(goal.size), io.BytesIO()
    fit(picture, goal.columns * side, goal.rows * side).save(file, "JPEG", quality=90)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()


def _face(side: float, at_home: bool | None, dark_cell: bool | None) -> list[Shape]:
    colour = {None: "tile", True: "home", False: "away"}[at_home]
    if dark_cell is not None:
        colour = blend("tile", "#3d4656", 0.42 * dark_cell)
    return [
        Box(0, 0, side, side, blend(colour, "#402a10", 0.24), radius=side * 0.12),
        Box(0, 0, side, side * 0.955, colour, radius=side * 0.12),
    ]


def _trim(side: float, label: str, goal: Board, at_home: bool | None, picture: bool) -> list[Shape]:
    """The label, and the tick of a tile at home."""
    shapes: list[Shape] = []
    if label:
        shapes += [*[plate_box(side)] * picture, tile_label(label, side, goal, picture)]
    if at_home:
        tick = tuple((x * side, y * side) for x, y in [(0.805, 0.835), (0.84, 0.87), (0.9, 0.795)])
        shapes += [Disc(side * 0.853, side * 0.835, side * 0.095, "home")] * picture
        shapes.append(Line(tick, "#00694e", side * 0.024))
    return shapes
