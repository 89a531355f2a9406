"""The pictures of the tray and of single tiles. Numerals are set over them by the painter."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from fifteen.draw.board import Grid, badge, ring
from fifteen.draw.palette import DARK, LIGHT, blend, resolve
from fifteen.draw.raster import sticker
from fifteen.draw.shapes import Box, Disc, Line, Point, Polygon, Shape
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import letter

MAX_LETTERS = 26


@dataclass(frozen=True, eq=False)
class Face:
    """What the tiles show."""

    letters: bool = False
    picture: Image.Image | None = None
    numbers_on_picture: bool = False

    def label(self, tile: int, board: Board) -> str:
        if self.picture is not None:
            return str(tile) if self.numbers_on_picture else ""
        return letter(tile) if self.letters and len(board.tiles) - 1 <= MAX_LETTERS else str(tile)


class TileStyle(NamedTuple):
    """Everything about a tile's look but its piece of the picture. Equal ones share an image."""

    side: int
    dark_theme: bool = False
    at_home: bool | None = None  # None: not shown
    ring: str = ""  # "solid" or "dashed"
    dark_cell: bool | None = None  # None: no chessboard
    badge: tuple[int, str] | None = None  # the length of its text, and its colour
    plate: bool = False  # a ground for a number over a picture


def tile_gap(side: int, picture: bool) -> int:
    """The pixels between two tiles. A picture is cut more finely."""
    return max(1, round(side * 0.02)) if picture else max(2, round(side * 0.05))


def plate_box(side: float) -> Box:
    """Where the number lies on a picture tile."""
    height = min(side * 0.46, max(side * 0.25, 19))
    return Box(side * 0.05, side * 0.05, height * 1.35, height, "tile", radius=height * 0.3)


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
    palette, side = DARK if style.dark_theme else LIGHT, style.side
    colour = {None: "tile", True: "home", False: "away"}[style.at_home]
    if style.dark_cell is not None:
        colour = blend("tile", "#3d4656", 0.42 if style.dark_cell else 0)
    image = piece.copy() if piece else Image.new("RGB", (side, side), resolve(colour, palette))
    if piece and style.dark_cell is not None:
        veil = Image.new("RGB", image.size, "black" if style.dark_cell else "white")
        image = Image.blend(image, veil, 0.4)
    trim = _trim(style, "" if piece else colour)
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


def blank_image(style: TileStyle, moves: str, inward: bool) -> Image.Image:
    """The hole, with a small arrow for each legal move at the edge where its tile stands."""
    palette, side = DARK if style.dark_theme else LIGHT, style.side
    shapes: list[Shape] = []
    if style.dark_cell is not None:
        colour = blend("tile", "#3d4656", 0.62 if style.dark_cell else 0)
        shapes.append(Box(side * 0.33, side * 0.33, side * 0.34, side * 0.34, colour, radius=3))
    for move in moves:
        x, y = {"U": (0, 1), "D": (0, -1), "L": (1, 0), "R": (-1, 0)}[move]
        base, tip = (0.40, 0.29) if inward else (0.29, 0.40)
        corners = [(tip, 0.0), (base, 0.085), (base, -0.085)]
        points = [(0.5 + x * out - y * by, 0.5 + y * out + x * by) for out, by in corners]
        shapes.append(Polygon(_scaled(points, side), blend("well", "#ffffff", 0.38)))
    image = Image.new("RGB", (side, side), palette["well"])
    trim = sticker(side, side, shapes + _marks(style), palette)
    image.paste(trim, mask=trim)
    return image


@lru_cache(maxsize=64)
def _trim(style: TileStyle, colour: str) -> Image.Image:
    """What lies over a tile's face: its lower edge, its marks, and the well at its corners."""
    palette, side = DARK if style.dark_theme else LIGHT, style.side
    shapes: list[Shape] = []
    if colour:
        shapes.append(Box(0, 0, side, side, blend(colour, "#402a10", 0.24)))
        shapes.append(Box(0, 0, side, side * 0.955, colour, radius=side * 0.12))
    elif style.at_home is not None:
        edge = "#2fae7d" if style.at_home else "#e2603a"
        shapes.append(Box(0, side * 0.97, side, side * 0.03, edge))
    if style.plate:
        shapes.append(plate_box(side))
    if style.at_home:  # A tick, so that the colour is not the only cue.
        tick = _scaled([(0.805, 0.835), (0.84, 0.87), (0.9, 0.795)], side)
        if not colour:
            shapes.append(Disc(side * 0.853, side * 0.835, side * 0.095, "home"))
        shapes.append(Line(tick, "#00694e", max(1.2, side * 0.022)))
    trim = sticker(side, side, shapes + _marks(style), palette)
    corners = Image.new("L", (side, side), 255)
    _paste_rounded(corners, "black", 0, round(side * (0.12 if colour else 0.05)))
    trim.paste(palette["well"], mask=corners)
    return trim


def _marks(style: TileStyle) -> list[Shape]:
    shapes: list[Shape] = []
    if style.ring:
        shapes.append(ring(0, 0, style.side, solid=style.ring == "solid"))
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
