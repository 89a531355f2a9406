"""How the tiles of a large board look: one description, which every painter follows.

`describe_tiles` says what each tile shows. `tile_shapes` turns that into shapes, for SVG, and
`tile_image` into pixels, for the window, PNG and GIF. Each painter sets the texts itself.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from fifteen.draw.board import Grid, badge, numeral_size, ring, tile_colour, underline
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.palette import DARK, LIGHT, blend, series, tint
from fifteen.draw.raster import sticker
from fifteen.draw.shapes import Box, Disc, Line, Point, Polygon, Shape, Text, arrow
from fifteen.puzzle.board import BLANK, BLANK_SIGN, Board
from fifteen.puzzle.notation import letter
from fifteen.puzzle.notation import piece as piece_name
from fifteen.puzzle.permutation import homes

MAX_LETTERS = 26
VEIL = 0.4
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}  # right and down, for each move
_NUMBERED_SIDE = 50  # A smaller tile has no room for the number of its cell.


@dataclass(frozen=True, eq=False)
class Face:
    """What the tiles show: numbers, letters or a picture."""

    letters: bool = False
    picture: Image.Image | None = None
    numbers_on_picture: bool = False

    def label(self, tile: int, board: Board) -> str:
        """The writing on a tile of this board, if any."""
        if self.picture is not None:
            return str(tile) if self.numbers_on_picture else ""
        return letter(tile) if self.letters and len(board.tiles) - 1 <= MAX_LETTERS else str(tile)


class TileStyle(NamedTuple):
    """A tile's look, but for its texts and its piece of the picture. Equal ones share an image."""

    side: int
    dark_theme: bool = False
    picture: bool = False
    at_home: bool = False
    role: str = ""  # "subject" or "related"
    dark_cell: bool | None = None  # None: no chessboard
    badge: tuple[int, str] | None = None  # the length of its text, and its colour
    plate: bool = False  # a ground for a number over a picture
    group: int | None = None  # its cycle or pattern
    slide: str = ""  # the move that it is to make
    glued: bool = False

    @property
    def radius(self) -> int:
        """The radius of its corners."""
        return round(self.side * (0.05 if self.picture else 0.12))

    @property
    def veil(self) -> str:
        """The colour that lies over a picture, with the opacity VEIL: a chessboard, or a tint."""
        if self.dark_cell is not None:
            return "#000000" if self.dark_cell else "#ffffff"
        return "" if self.group is None else LIGHT[series(self.group)]


class Tile(NamedTuple):
    """All that a painter needs to know of one piece. Texts are placed from its top left corner."""

    number: int
    home: int  # its cell in the goal, which decides its piece of the picture
    style: TileStyle
    texts: tuple[Text, ...]


def describe_tiles(
    board: Board,
    goal: Board,
    face: Face,
    cell_side: int,
    marks: Marks = NO_MARKS,
    *,
    dark: bool = False,
    show_home: bool = True,
    blank_name: str = BLANK_SIGN,
) -> list[Tile]:
    """The piece in each cell of the board, the blank too, with the marks that lie on it."""
    picture, home = face.picture is not None, homes(goal)
    side, grid = cell_side - tile_gap(cell_side, picture), Grid(*board.size, cell_side)
    roles = dict.fromkeys(marks.related, "related") | dict.fromkeys(marks.tiles, "subject")
    slides = {tile: move for move, tile in board.moves().items() if tile in marks.slides}
    groups, numbered = dict(marks.tints), marks.cell_numbers and side >= _NUMBERED_SIDE
    badges = {tile: (text, colour) for tile, text, colour in marks.badges}
    # Explanations name tiles by number, so every face shows numbers while they point at any.
    named = bool(roles or slides or groups or marks.pairs or marks.arrows)
    tiles = []
    for cell, tile in enumerate(board.tiles):
        large, small = face.label(tile, board) if tile != BLANK else "", ""
        if picture:
            large, small = "", large
        if named and tile != BLANK and large != str(tile):
            small = str(tile)
        note, colour = badges.get(tile, ("", ""))
        style = TileStyle(
            side,
            dark,
            picture,
            show_home and not marks.no_ticks and tile != BLANK and cell == home[tile],
            roles.get(tile, ""),
            grid.is_dark(cell) if marks.chessboard else None,
            (len(note), colour) if note else None,
            picture and bool(small),
            groups.get(tile),
            slides.get(tile, ""),
            tile in marks.glued,
        )
        texts = _texts(large, small, note, side, len(board.tiles) - 1)
        if numbered:
            texts += (
                cell_number(
                    piece_name(goal.tiles[cell], blank_name), side, tile == BLANK or picture
                ),
            )
        tiles.append(Tile(tile, home[tile], style, texts))
    return tiles


def tile_shapes(style: TileStyle) -> list[Shape]:
    """A tile's face and marks, with square corners. A picture tile's lie over its piece."""
    side, shapes = style.side, list[Shape]()
    if not style.picture:
        colour = tile_colour(style.at_home, style.dark_cell, style.group)
        shapes.append(Box(0, 0, side, side, blend(colour, "#402a10", 0.24)))
        shapes.append(Box(0, 0, side, side * 0.955, colour, radius=side * 0.12))
    elif style.at_home:
        shapes.append(Box(0, side * 0.97, side, side * 0.03, "home_edge"))
    if style.group is not None and style.dark_cell is not None:  # The chessboard has its face.
        shapes.append(Box(0, 0, side, side * 0.1, LIGHT[series(style.group)]))
    if style.plate:
        shapes.append(_plate(side))
    if style.at_home:  # A tick, so that the colour is not the only cue.
        tick = _scaled([(0.805, 0.835), (0.84, 0.87), (0.9, 0.795)], side)
        if style.picture:
            shapes.append(Disc(side * 0.853, side * 0.835, side * 0.095, "home"))
        shapes.append(Line(tick, "tick", max(1.2, side * 0.022)))
    return shapes + _marks(style)


def blank_shapes(style: TileStyle, moves: str = "", inward: bool = True) -> list[Shape]:
    """The blank's marks, and a small arrow for each of these moves at the edge of its tile."""
    side, shapes = style.side, list[Shape]()
    if style.dark_cell is not None:
        colour = blend("tile", "#3d4656", 0.62 if style.dark_cell else 0)
        shapes.append(Box(side * 0.33, side * 0.33, side * 0.34, side * 0.34, colour, radius=3))
    if style.group is not None:
        edge = (side * 0.04, side * 0.04, side * 0.92, side * 0.92)
        shapes.append(Box(*edge, "", tint(style.group), max(1.5, side * 0.025), side * 0.1))
    for move in moves:
        x, y = (-way for way in WAYS[move])
        base, tip = (0.40, 0.29) if inward else (0.29, 0.40)
        corners = [(tip, 0.0), (base, 0.085), (base, -0.085)]
        points = [(0.5 + x * out - y * by, 0.5 + y * out + x * by) for out, by in corners]
        shapes.append(Polygon(_scaled(points, side), blend("well", "#ffffff", 0.38)))
    return shapes + _marks(style)


def picture_piece(picture: Image.Image, grid: Grid, home: int) -> Image.Image:
    """The part of a picture in the board's shape that belongs in this cell, less the gap."""
    gap, (row, column) = tile_gap(int(grid.side), picture=True), divmod(home, grid.columns)
    across, down = picture.width / grid.columns, picture.height / grid.rows
    trim, side = gap / grid.side / 2, int(grid.side) - gap
    left, top = (column + trim) * across, (row + trim) * down
    box = (left, top, (column + 1 - trim) * across, (row + 1 - trim) * down)
    return picture.resize((side, side), box=box)


def tile_gap(side: int, picture: bool) -> int:
    """The pixels between two tiles. A picture is cut more finely."""
    return max(1, round(side * 0.02)) if picture else max(2, round(side * 0.05))


def tray_image(grid: Grid, rim: int, dark_theme: bool, frame: str = "tray") -> Image.Image:
    """The empty frame, on paper."""
    palette = DARK if dark_theme else LIGHT
    width, height = (int(cells * grid.side) + 2 * rim for cells in (grid.columns, grid.rows))
    image = Image.new("RGB", (width, height), palette["paper"])
    radius, inset = round(grid.side * 0.1) + rim, round(rim * 0.75)
    _paste_rounded(image, palette[frame], 0, radius)
    _paste_rounded(image, palette["well"], inset, radius - inset)
    return image


def tile_image(style: TileStyle, piece: Image.Image | None = None) -> Image.Image:
    """One tile, flattened on the colour of the well: images with alpha are slow in Tk."""
    image = piece.copy() if piece else Image.new("RGB", (style.side, style.side))
    if piece and style.veil:
        image = Image.blend(image, Image.new("RGB", image.size, style.veil), VEIL)
    trim = _trim(style)
    image.paste(trim, mask=trim)
    return image


def last_tile_image(style: TileStyle, piece: Image.Image | None) -> Image.Image:
    """The tile that fills the hole after a win: the rest of the picture, or a star."""
    image = tile_image(style, piece)
    if piece is None:
        turns = [(0.15 if n % 2 else 0.33, n * math.pi / 5) for n in range(10)]
        points = [(0.5 + r * math.sin(angle), 0.5 - r * math.cos(angle)) for r, angle in turns]
        star = sticker(*image.size, [Polygon(_scaled(points, style.side), "ring")], LIGHT)
        image.paste(star, mask=star)
    return image


def blank_image(style: TileStyle, moves: str = "", inward: bool = True) -> Image.Image:
    """The hole, with its `blank_shapes`."""
    palette, side = DARK if style.dark_theme else LIGHT, style.side
    image = Image.new("RGB", (side, side), palette["well"])
    trim = sticker(side, side, blank_shapes(style, moves, inward), palette)
    image.paste(trim, mask=trim)
    return image


@lru_cache(maxsize=64)
def _trim(style: TileStyle) -> Image.Image:
    """A tile's shapes on a clear ground, with the well showing at its corners."""
    palette, side = DARK if style.dark_theme else LIGHT, style.side
    trim = sticker(side, side, tile_shapes(style), palette)
    corners = Image.new("L", (side, side), 255)
    _paste_rounded(corners, "black", 0, style.radius)
    trim.paste(palette["well"], mask=corners)
    return trim


@lru_cache(maxsize=1000)
def _texts(large: str, small: str, note: str, side: int, count: int) -> tuple[Text, ...]:
    """The label in the middle, the number in the corner and the badge's text."""
    plate = _plate(side)
    x, y = plate.x + plate.width / 2, plate.y + plate.height / 2
    texts = (
        Text(side / 2, side * 0.48, large, numeral_size(side, count), "tile_ink", bold=True),
        Text(x, y, small, plate.height * (0.72 if count < 100 else 0.6), "tile_ink", bold=True),
        badge(0, 0, side, note, "")[1],
    )
    return tuple(text for text in texts if text.text)


@lru_cache(maxsize=1000)
def cell_number(owner: str, side: int, light: bool) -> Text:
    """In the bottom left corner of a cell, the piece whose home it is."""
    colour = "#ffffff" if light else blend("tile", "tile_ink", 0.75)
    return Text(side * 0.14, side * 0.84, owner, max(11, side * 0.13), colour)


def _plate(side: float) -> Box:
    """Where the number lies on a picture tile."""
    height = min(side * 0.46, max(side * 0.25, 19))
    return Box(side * 0.05, side * 0.05, height * 1.35, height, "tile", radius=height * 0.3)


def _marks(style: TileStyle) -> list[Shape]:
    shapes: list[Shape] = []
    if style.role:
        shapes.append((ring if style.role == "subject" else underline)(0, 0, style.side))
    if style.slide:
        right, down = WAYS[style.slide]
        places = [(0.5 + right * out, 0.5 + down * out) for out in (0.325, 0.385, 0.46)]
        tail, middle, tip = _scaled(places, style.side)
        shapes.append(Disc(*middle, style.side * 0.105, "on_tile", "#ffffff", 1.5))
        shapes += arrow([tail, tip], "#ffffff", style.side * 0.018)
    if style.glued:
        r = style.side * 0.06
        for x, y in _scaled([(x, y) for x in (0.13, 0.87) for y in (0.13, 0.84)], style.side):
            slot = ((x - r * 0.6, y + r * 0.6), (x + r * 0.6, y - r * 0.6))
            shapes += [Disc(x, y, r, "#5a5f6b"), Line(slot, "tile", r * 0.3)]
    if style.badge:
        shapes.append(badge(0, 0, style.side, "0" * style.badge[0], style.badge[1])[0])
    return shapes


def _scaled(points: list[Point], side: int) -> tuple[Point, ...]:
    return tuple((x * side, y * side) for x, y in points)


def _paste_rounded(image: Image.Image, colour: str, inset: int, radius: int) -> None:
    """Fill a smooth rounded box. Only its corners need the cost of smoothing."""
    left, top, right, bottom = inset, inset, image.width - inset, image.height - inset
    r = max(1, min(radius, (right - left) // 2, (bottom - top) // 2))
    disc = sticker(2 * r, 2 * r, [Disc(r, r, r, "#000000")], LIGHT).getchannel("A")
    for x, u in [(left, 0), (right - r, r)]:
        for y, v in [(top, 0), (bottom - r, r)]:
            image.paste(colour, (x, y), disc.crop((u, v, u + r, v + r)))
    image.paste(colour, (left + r, top, right - r, bottom))
    image.paste(colour, (left, top + r, right, bottom - r))
