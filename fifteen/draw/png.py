"""Paint a figure, text and all, as a Pillow image."""

import io
import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from fifteen.draw.font import BASELINE, pillow_font, printable
from fifteen.draw.palette import Palette, resolve
from fifteen.draw.raster import rasterise
from fifteen.draw.shapes import Figure, Shape, Text

SCALE = 2  # pixels to a unit: sharp on a slide and on a high-density screen
MAX_PIXELS = 16_000_000
_ANCHORS = {"w": "ls", "center": "ms", "e": "rs"}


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
            pen.text(
                (shape.x * scale, (shape.y + BASELINE * shape.size) * scale),
                printable(shape.text),
                resolve(shape.colour, palette),
                pillow_font(round(shape.size * scale, 1), shape.bold),
                _ANCHORS[shape.anchor],
            )


def png_bytes(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
