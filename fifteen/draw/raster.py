"""Paint a figure as a Pillow image or a PNG. Shapes are drawn too large and shrunk, to be smooth.

`rasterise` leaves text out: the window sets it as canvas text, which is sharp on any screen.
"""

import io
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw

from fifteen.draw.font import BASELINE, SLANT, pillow_font, printable
from fifteen.draw.palette import Palette, resolve
from fifteen.draw.shapes import (
    Box,
    Disc,
    Figure,
    Incremental,
    Line,
    Point,
    Polygon,
    Shape,
    Text,
    complete,
)

_BAND = 100_000  # pixels that are shrunk in one step

SCALE = 2  # pixels to a unit: sharp on a slide and on a high-density screen
MAX_PIXELS = 16_000_000
_ANCHORS = {"w": "ls", "center": "ms", "e": "rs"}


def rasterise(figure: Figure, palette: Palette, scale: float = 1) -> Image.Image:
    """The figure on its paper, ``scale`` pixels to a unit, without its text."""
    return complete(rasterise_in_steps(figure, palette, scale))


def rasterise_in_steps(
    figure: Figure, palette: Palette, scale: float = 1, under: Image.Image | None = None
) -> Incremental[Image.Image]:
    """The same in many short steps, so that a window can do other things in between."""
    width, height = (max(1, math.ceil(side * scale)) for side in (figure.width, figure.height))
    over = 3 if width * height < 200_000 else 2
    band = max(1, _BAND // (width * over * over))
    bands = [(top, min(height, top + band)) for top in range(0, height, band)]
    large = Image.new("RGB", (width * over, height * over), None)
    for top, bottom in bands:
        box = (0, top * over, width * over, bottom * over)
        if under is None:
            large.paste(palette["paper"], box)
        else:
            strip = under.crop((0, top, width, bottom))
            large.paste(strip.resize((box[2], box[3] - box[1]), Image.Resampling.NEAREST), box)
        yield
    yield from _draw(large, figure.shapes, palette, scale * over)
    image = Image.new("RGB", (width, height), None)
    for top, bottom in bands:
        image.paste(large.reduce(over, (0, top * over, width * over, bottom * over)), (0, top))
        yield
    return image


def sticker(width: int, height: int, shapes: Iterable[Shape], palette: Palette) -> Image.Image:
    """The shapes on a clear ground, to be pasted over something else."""
    over = 4 if width * height < 20_000 else 2
    large = Image.new("RGBA", (width * over, height * over))
    for _step in _draw(large, shapes, palette, over):
        pass
    return large.reduce(over)


def dashes(points: Iterable[Point], length: float) -> Iterator[tuple[Point, ...]]:
    """The visible pieces of a dashed line."""
    piece: list[Point] = []
    visible, left = True, length
    for a, b in pairwise(points):
        piece = piece or [a]
        while (distance := math.dist(a, b)) > left:
            share = left / distance
            a = (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            if visible:
                yield (*piece, a)
            piece, visible = [a], not visible
            left = length if visible else length * 0.7
        left -= distance
        piece.append(b)
    if visible and len(piece) > 1:
        yield tuple(piece)


def _draw(
    image: Image.Image, shapes: Iterable[Shape], palette: Palette, k: float
) -> Iterator[None]:
    pen = ImageDraw.Draw(image)
    ink: Callable[[str], str | None] = cache(lambda role: resolve(role, palette) if role else None)

    def line(points: Iterable[Point], colour: str, stroke: float, dashed: bool) -> None:
        width = max(1, round(stroke * k))
        scaled = [(x * k, y * k) for x, y in points]
        for piece in dashes(scaled, (3 + 1.5 * stroke) * k) if dashed else [tuple(scaled)]:
            pen.line(piece, ink(colour), width)
            if width > 4 and not dashed:  # Round the ends and close the cracks at the joints.
                r = width / 2 - 1
                for x, y in piece:
                    pen.ellipse((x - r, y - r, x + r, y + r), ink(colour))

    for shape in shapes:
        match shape:
            case Box(x, y, width, height, fill, outline, stroke, radius, dashed):
                solid = outline if not dashed else ""
                box = _pixels(x, y, x + width, y + height, stroke / 2 if solid else 0, k)
                rounding = min(radius * k, (box[2] - box[0]) / 2, (box[3] - box[1]) / 2)
                if fill or solid:
                    pen.rounded_rectangle(
                        box, int(rounding), ink(fill), ink(solid), max(1, round(stroke * k))
                    )
                if dashed and outline:
                    line(_rim(shape), outline, stroke, dashed=True)
            case Disc(x, y, radius, fill, outline, stroke) if fill or outline:
                box = _pixels(x, y, x, y, radius + (stroke / 2 if outline else 0), k)
                pen.ellipse(box, ink(fill), ink(outline), max(1, round(stroke * k)))
            case Line(points, colour, stroke, dashed) if colour and len(points) > 1:
                line(points, colour, stroke, dashed)
            case Polygon(points, fill) if fill and len(points) > 2:
                pen.polygon([(x * k, y * k) for x, y in points], ink(fill))
        yield


def _pixels(
    left: float, top: float, right: float, bottom: float, margin: float, k: float
) -> tuple[int, int, int, int]:
    x, y = round((left - margin) * k), round((top - margin) * k)
    return x, y, max(x, round((right + margin) * k) - 1), max(y, round((bottom + margin) * k) - 1)


def _rim(box: Box) -> list[Point]:
    """The outline of a rounded box, as a closed line."""
    r = min(box.radius, box.width / 2, box.height / 2)
    left, top, right, bottom = box.x + r, box.y + r, box.x + box.width - r, box.y + box.height - r
    centres = [(right, bottom), (left, bottom), (left, top), (right, top)]
    points = [
        (x + r * math.cos(angle), y + r * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + step / 4) * math.pi / 2 for step in range(5))
    ]
    return [*points, points[0]]


def figure_image(figure: Figure, palette: Palette, scale: float = SCALE) -> Image.Image:
    """The figure on its paper. A huge one gets fewer pixels to a unit."""
    scale = min(scale, math.sqrt(MAX_PIXELS / max(1, figure.width * figure.height)))
    image = rasterise(figure, palette, scale)
    add_text(image, figure.shapes, palette, scale)
    return image


def add_text(
    image: Image.Image, shapes: Iterable[Shape], palette: Palette, scale: float = 1
) -> None:
    """Paint the text among these shapes."""
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        if isinstance(shape, Text) and shape.colour:
            x, y = shape.x * scale, (shape.y + BASELINE * shape.size) * scale
            text, colour = printable(shape.text), resolve(shape.colour, palette)
            font = pillow_font(round(shape.size * scale, 1), shape.bold)
            if shape.italic:
                ink = Image.new("L", image.size)
                ImageDraw.Draw(ink).text((x, y), text, 255, font, _ANCHORS[shape.anchor])
                lean = Image.Transform.AFFINE, (1, SLANT, -SLANT * y, 0, 1, 0)
                pen.bitmap((0, 0), ink.transform(ink.size, *lean, Image.Resampling.BICUBIC), colour)
            else:
                pen.text((x, y), text, colour, font, _ANCHORS[shape.anchor])


def png_bytes(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
