"""A board as PNG or SVG, as the window shows it: its face, its colours and its marks."""

import base64
import io
from dataclasses import dataclass, replace
from functools import cached_property

from PIL import Image

from fifteen.draw.board import Grid, badge, brackets, links, numeral_size, ring
from fifteen.draw.font import pillow_font, printable
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.palette import blend
from fifteen.draw.pictures.cut import fit
from fifteen.draw.png import add_text
from fifteen.draw.raster import sticker
from fifteen.draw.shapes import Box, Disc, Line, Shape, Text, moved
from fifteen.draw.svg import document, elements, short
from fifteen.draw.tiles import TileStyle, plate_box, tile_gap, tile_image, tray_image
from fifteen.features.export.style import Style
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
        look = TileStyle(
            side,
            self.style.dark,
            self.goal.tiles[cell] == tile if self.style.show_home else None,
            dark_cell=self.grid.is_dark(cell) if chessboard else None,
            plate=bool(piece and label),
        )
        image = tile_image(look, piece)
        add_text(image, [tile_label(label, side, self.goal, bool(piece))], self.style.palette)
        return image


def board_image(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> Image.Image:
    tiles = TileSet(goal, naming(style, marks), max(100, 800 // max(board.size)))
    image = tiles.tray()
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            image.paste(tiles.tile(tile, cell, marks.chessboard), tiles.corner(cell))
    if shapes := mark_shapes(tiles.grid, board, marks):
        layer = sticker(*image.size, shapes, style.palette)
        image.paste(layer, mask=layer)
        add_text(image, shapes, style.palette)
    if not style.title:  # The corners are left clear, for a slide of any colour.
        frame = Box(0, 0, *image.size, "tray", radius=tiles.rim + tiles.side * 0.1 + 1)
        image.putalpha(sticker(*image.size, [frame], style.palette).getchannel("A"))
    return with_title(image, style)


def with_title(image: Image.Image, style: Style) -> Image.Image:
    """The image below the user's title, if there is one."""
    if not style.title:
        return image
    title = title_text(style.title, image.width)
    titled = Image.new(
        "RGB", (image.width, image.height + int(2 * title.y)), style.palette["paper"]
    )
    titled.paste(image, (0, int(2 * title.y)))
    add_text(titled, [title], style.palette)
    return titled


def naming(style: Style, marks: Marks) -> Style:
    """Explanations name tiles by number, so a picture shows its numbers while there are marks."""
    if marks.tiles or marks.related or marks.pairs or marks.arrows:
        return replace(style, face=replace(style.face, numbers_on_picture=True))
    return style


def tile_label(text: str, side: float, goal: Board, on_plate: bool) -> Text:
    """The writing on a tile whose corner is at 0, 0."""
    size = numeral_size(side, len(goal.tiles) - 1)
    label = Text(side / 2, side * 0.48, text, size, "tile_ink", bold=True)
    if on_plate:
        plate = plate_box(side)
        x, y = plate.x + plate.width / 2, plate.y + plate.height / 2
        return replace(label, x=x, y=y, size=plate.height * (0.7 if len(text) < 3 else 0.6))
    return label


def mark_shapes(grid: Grid, board: Board, marks: Marks) -> list[Shape]:
    """All the marks but the chessboard, to be laid over the tiles."""
    shapes: list[Shape] = []
    inset = grid.side * 0.025
    for tile in dict.fromkeys((*marks.related, *marks.tiles)):
        x, y = grid.corner(board.cell_of(tile))
        shapes.append(ring(x + inset, y + inset, grid.side - 2 * inset, tile in marks.tiles))
    for tile, text, colour in marks.badges:
        shapes += badge(*grid.corner(board.cell_of(tile)), grid.side, text, colour)
    return shapes + brackets(grid, marks) + links(grid, board, marks)


def title_text(title: str, width: float) -> Text:
    """As large as fits, with room for a wider typeface than ours."""
    size = width / 18
    length = pillow_font(100, True).getlength(printable(title)) / 100
    return Text(width / 2, size, title, min(size, 0.85 * width / max(length, 1)), bold=True)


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
