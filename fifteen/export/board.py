"""A picture of a board as the window shows it: its face, its colours and its marks."""

import base64
import io
from dataclasses import dataclass, replace
from functools import cached_property

from PIL import Image

from fifteen.draw.board import (
    Grid,
    badge,
    board_shapes,
    board_size,
    brackets,
    links,
    numeral_size,
    ring,
)
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.pictures.cut import fit
from fifteen.draw.raster import sticker
from fifteen.draw.shapes import Box, Shape, Text, moved
from fifteen.draw.tiles import Finish, plate_box, tile_gap, tile_image, tray_image
from fifteen.export import svg
from fifteen.export.font import pillow_font, printable
from fifteen.export.png import add_text
from fifteen.export.style import Style
from fifteen.puzzle.board import BLANK, Board


@dataclass(frozen=True)
class TileSet:
    """A tray and its tiles, in whole pixels, with cells of this side."""

    goal: Board
    style: Style
    side: int

    @property
    def rim(self) -> int:
        return max(4, round(self.side * 0.12))

    @property
    def grid(self) -> Grid:
        return Grid(*self.goal.size, self.side, self.rim, self.rim)

    @property
    def gap(self) -> int:
        return tile_gap(self.side, self.style.face.picture is not None)

    @cached_property
    def picture(self) -> Image.Image | None:
        """The whole picture, as the goal shows it."""
        picture, goal = self.style.face.picture, self.goal
        return picture and fit(picture, goal.columns * self.side, goal.rows * self.side)

    def corner(self, cell: int) -> tuple[int, int]:
        """Where a tile in this cell begins."""
        x, y = self.grid.corner(cell)
        return int(x) + self.gap // 2, int(y) + self.gap // 2

    def tray(self) -> Image.Image:
        return tray_image(self.grid, self.rim, self.style.dark)

    def tile(self, tile: int, cell: int, chessboard: bool = False) -> Image.Image:
        """The tile with its label, as it looks in this cell."""
        side, piece = self.side - self.gap, None
        label = self.style.face.label(tile, self.goal)
        if self.picture:
            x, y = (at - self.rim for at in self.corner(self.goal.cell_of(tile)))
            piece = self.picture.crop((x, y, x + side, y + side))
        finish = Finish(
            side,
            self.style.dark,
            self.goal.tiles[cell] == tile if self.style.show_home else None,
            dark_cell=self.grid.is_dark(cell) if chessboard else None,
            plate=bool(piece and label),
        )
        image = tile_image(finish, piece)
        add_text(image, [_label(label, side, self.goal, bool(piece))], self.style.palette)
        return image


def board_image(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> Image.Image:
    tiles = TileSet(goal, _naming(style, marks), max(100, 800 // max(board.size)))
    image = tiles.tray()
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            image.paste(tiles.tile(tile, cell, marks.chessboard), tiles.corner(cell))
    if shapes := _mark_shapes(tiles.grid, board, marks):
        layer = sticker(*image.size, shapes, style.palette)
        image.paste(layer, mask=layer)
        add_text(image, shapes, style.palette)
    return with_title(image, style)


def with_title(image: Image.Image, style: Style) -> Image.Image:
    """The image below the user's title, if there is one."""
    if not style.title:
        return image
    title = _title(style.title, image.width)
    titled = Image.new(
        "RGB", (image.width, image.height + int(2 * title.y)), style.palette["paper"]
    )
    titled.paste(image, (0, int(2 * title.y)))
    add_text(titled, [title], style.palette)
    return titled


def board_svg(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> str:
    side, palette = max(50, 400 // max(board.size)), style.palette
    style = _naming(style, marks)
    width, height = board_size(board, side)
    title = [_title(style.title, width)] * bool(style.title)
    top = 2 * title[0].y if title else 0
    if style.face.picture:
        body = _picture_svg(board, goal, style, marks, side, top)
    else:
        labels = {tile: style.face.label(tile, board) for tile in board.tiles if tile != BLANK}
        homes = goal if style.show_home else None
        shapes = board_shapes(board, 0, top, side, goal=homes, marks=marks, labels=labels)
        body = svg.elements(shapes, palette)
    heading = svg.elements([Box(0, 0, width, top, "paper"), *title], palette) + "\n" if top else ""
    return svg.document(width, height + top, heading + body)


def picture_address(picture: Image.Image, goal: Board) -> str:
    """The picture in the board's shape, as an address that holds its own data."""
    side, file = 1200 // max(goal.size), io.BytesIO()
    fit(picture, goal.columns * side, goal.rows * side).save(file, "JPEG", quality=90)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()


def _picture_svg(
    board: Board, goal: Board, style: Style, marks: Marks, side: int, top: float
) -> str:
    """The picture is held once, and each tile is a window on it."""
    assert style.face.picture
    width, height = board_size(board, side)
    rim = (width - board.columns * side) / 2
    grid, inner = Grid(*board.size, side, rim, top + rim), side - 1.5
    parts = [
        svg.elements([Box(0, top, width, height, "tray", radius=side * 0.18)], style.palette),
        f'<defs><image id="picture" width="{board.columns * side}" height="{board.rows * side}" '
        f'href="{picture_address(style.face.picture, goal)}"/></defs>',
    ]
    above: list[Shape] = []
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            x, y = (at + 0.75 for at in grid.corner(cell))
            row, column = goal.place_of(tile)
            shade = ' opacity="0.55"' * (marks.chessboard and grid.is_dark(cell))
            parts.append(
                f'<svg x="{svg.short(x)}" y="{svg.short(y)}" width="{inner}" height="{inner}" '
                f'viewBox="{column * side} {row * side} {inner} {inner}">'
                f'<use href="#picture"{shade}/></svg>'
            )
            if label := style.face.label(tile, board):
                above += moved([plate_box(inner), _label(label, inner, goal, True)], x, y)
    above += _mark_shapes(grid, board, marks)
    return "\n".join([*parts, svg.elements(above, style.palette)])


def _naming(style: Style, marks: Marks) -> Style:
    """Explanations name tiles by number, so a picture shows its numbers while there are marks."""
    if marks.tiles or marks.related or marks.pairs or marks.arrows:
        return replace(style, face=replace(style.face, numbers_on_picture=True))
    return style


def _label(text: str, side: float, goal: Board, on_plate: bool) -> Text:
    size = numeral_size(side, len(goal.tiles) - 1)
    label = Text(side / 2, side * 0.48, text, size, "tile_ink", bold=True)
    if on_plate:
        plate = plate_box(side)
        x, y = plate.x + plate.width / 2, plate.y + plate.height / 2
        return replace(label, x=x, y=y, size=plate.height * (0.7 if len(text) < 3 else 0.6))
    return label


def _mark_shapes(grid: Grid, board: Board, marks: Marks) -> list[Shape]:
    shapes: list[Shape] = []
    inset = grid.side * 0.025
    for tile in dict.fromkeys((*marks.related, *marks.tiles)):
        x, y = grid.corner(board.cell_of(tile))
        shapes.append(ring(x + inset, y + inset, grid.side - 2 * inset, tile in marks.tiles))
    for tile, text, colour in marks.badges:
        shapes += badge(*grid.corner(board.cell_of(tile)), grid.side, text, colour)
    return shapes + brackets(grid, marks) + links(grid, board, marks)


def _title(title: str, width: float) -> Text:
    """As large as fits, with room for a wider typeface than ours."""
    size = width / 18
    length = pillow_font(100, True).getlength(printable(title)) / 100
    return Text(width / 2, size, title, min(size, 0.85 * width / max(length, 1)), bold=True)
