"""A board for export, as the window shows it: its face, its colours and its marks."""

import base64
import io
from dataclasses import dataclass, field
from functools import cached_property

from PIL import Image

from fifteen.draw.board import Grid, board_shapes, board_size, brackets, links
from fifteen.draw.font import pillow_font, printable
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.palette import DARK, LIGHT, Palette
from fifteen.draw.pictures.load import fit
from fifteen.draw.raster import add_text, sticker
from fifteen.draw.shapes import Box, Figure, Shape, Text, moved
from fifteen.draw.svg import document, elements, short
from fifteen.draw.tiles import (
    VEIL,
    Face,
    Tile,
    blank_image,
    blank_shapes,
    describe_tiles,
    picture_piece,
    tile_gap,
    tile_image,
    tile_shapes,
    tray_image,
)
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import USUAL, Conventions


@dataclass(frozen=True)
class Style:
    """The user's choices that an export follows."""

    face: Face = field(default_factory=Face)
    dark: bool = False
    show_home: bool = True
    convention: str = "tile"  # whose way the letters U, D, L and R name
    conventions: Conventions = USUAL  # how cycles are read and written
    title: str = ""  # the user's own

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT


MAX_TITLE = 80


def check_title(title: str) -> None:
    if len(title) > MAX_TITLE:
        message = _("The title has {count} characters. Shorten it to {most}.")
        raise InputError(message.format(count=len(title), most=MAX_TITLE))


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

    def describe(self, board: Board, marks: Marks = NO_MARKS) -> list[Tile]:
        face, dark, show_home = self.style.face, self.style.dark, self.style.show_home
        goal, blank = self.goal, self.style.conventions.blank_name(board)
        return describe_tiles(
            board, goal, face, self.side, marks, dark=dark, show_home=show_home, blank_name=blank
        )

    def image(self, tile: Tile) -> Image.Image:
        """The tile in pixels, with its texts."""
        if tile.number == BLANK:
            image = blank_image(tile.style)
        else:
            piece = self.picture and picture_piece(self.picture, self.grid, tile.home)
            image = tile_image(tile.style, piece)
        add_text(image, tile.texts, self.style.palette)
        return image


def board_image(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> Image.Image:
    """The board in pixels."""
    tiles = TileSet(goal, style, max(100, 800 // max(board.size)))
    image = tiles.tray()
    for cell, tile in enumerate(tiles.describe(board, marks)):
        image.paste(tiles.image(tile), tiles.corner(cell))
    if shapes := brackets(tiles.grid, marks) + links(tiles.grid, board, marks):
        layer = sticker(*image.size, shapes, style.palette)
        image.paste(layer, mask=layer)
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


def title_text(title: str, width: float) -> Text:
    """As large as fits, with room for a wider typeface than ours."""
    size = width / 18
    length = pillow_font(100, True).getlength(printable(title)) / 100
    return Text(width / 2, size, title, min(size, 0.85 * width / max(length, 1)), bold=True)


def board_svg(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> str:
    """The board as SVG. A picture is held once, and each tile is a window on it."""
    tiles, picture = TileSet(goal, style, max(50, 400 // max(board.size))), style.face.picture
    side, rim, gap, described = tiles.side, tiles.rim, tiles.gap, tiles.describe(board, marks)
    width, height = board.columns * side + 2 * rim, board.rows * side + 2 * rim
    title = [title_text(style.title, width)] * bool(style.title)
    top = 2 * title[0].y if title else 0
    grid, inner, inset = Grid(*board.size, side, rim, top + rim), side - gap, rim * 0.75
    tray: list[Shape] = [
        *[Box(0, 0, width, top + height, "paper")] * bool(title),
        *title,
        Box(0, top, width, height, "tray", radius=side * 0.22),
        Box(inset, top + inset, width - 2 * inset, height - 2 * inset, "well", radius=side * 0.13),
    ]
    square, radius = f'width="{inner}" height="{inner}"', described[0].style.radius
    parts = [f'<clipPath id="tile"><rect {square} rx="{radius}"/></clipPath>']
    if picture:
        parts.append(
            f'<defs><image id="picture" width="{board.columns * side}" '
            f'height="{board.rows * side}" href="{picture_address(picture, goal)}"/></defs>'
        )
    parts.append(elements(tray, style.palette))
    above = brackets(grid, marks) + links(grid, board, marks)
    for cell, tile in enumerate(described):
        x, y = (at + gap / 2 for at in grid.corner(cell))
        parts.append(f'<g transform="translate({short(x)} {short(y)})" clip-path="url(#tile)">')
        if picture and tile.number != BLANK:
            down, right = (place * side + gap / 2 for place in divmod(tile.home, goal.columns))
            view = f'viewBox="{right} {down} {inner} {inner}"'
            parts.append(f'<svg {square} {view}><use href="#picture"/></svg>')
            if tile.style.veil:
                parts.append(f'<rect {square} fill="{tile.style.veil}" opacity="{VEIL}"/>')
        shapes = blank_shapes(tile.style) if tile.number == BLANK else tile_shapes(tile.style)
        parts += [elements(shapes, style.palette), "</g>"]
        above += moved(tile.texts, x, y)
    return document(width, top + height, "\n".join([*parts, elements(above, style.palette)]))


def board_drawing(board: Board, goal: Board, style: Style, marks: Marks = NO_MARKS) -> Figure:
    """The board as in a diagram, for a printed page. Its tiles show no picture."""
    side, home = max(20, 144 / max(board.size)), goal if style.show_home else None
    width, height = board_size(board, side)
    title = [title_text(style.title, width)] * bool(style.title)
    top = 2 * title[0].y if title else 0
    labels = {tile: style.face.label(tile, goal) for tile in board.tiles if tile}
    shapes = board_shapes(board, 0, top, side, goal=home, marks=marks, labels=labels)
    return Figure(width, top + height, [*title, *shapes])


def picture_address(picture: Image.Image, goal: Board) -> str:
    """The picture in the board's shape, as an address that holds its own data."""
    side, file = 1200 // max(goal.size), io.BytesIO()
    fit(picture, goal.columns * side, goal.rows * side).save(file, "JPEG", quality=90)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
