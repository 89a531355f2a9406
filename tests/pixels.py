"""Comparing what two painters made of the same thing."""

import io
import os

import pytest
from PIL import Image, ImageChops, ImageGrab

from fifteen.draw.font import font_file


def render_svg(svg, zoom=2):
    """The SVG as an independent renderer paints it."""
    if os.name == "nt":
        pytest.importorskip("resvg_py", reason="Wine 8 cannot load resvg", exc_type=ImportError)
    import resvg_py

    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        zoom=zoom,
        skip_system_fonts=True,
        font_files=[str(font_file(bold)) for bold in (False, True)],
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def screenshot(widget):
    widget.update()
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return ImageGrab.grab((x, y, x + widget.winfo_width(), y + widget.winfo_height()))


def difference(a, b, blocks=24):
    """The greatest difference in colour, 0 to 255, between the images shrunk to a few blocks."""
    a, b = (image.convert("RGB").resize((blocks, blocks), Image.Resampling.BOX) for image in (a, b))
    return max(high for _low, high in ImageChops.difference(a, b).getextrema())


def ink_box(image, paper):
    """The box round all that differs from the paper."""
    gap = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, paper))
    return gap.convert("L").point(lambda level: 255 * (level > 40)).getbbox()
