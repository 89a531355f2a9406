"""Paint figures as the pages of a PDF, one point to a pixel. Equal input gives equal bytes."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from fifteen.draw.font import BASELINE, SLANT, pdf_font, printable, printed_width
from fifteen.draw.palette import Palette, resolve
from fifteen.draw.shapes import Box, Disc, Figure, Line, Point, Polygon, Shape, Text
from fifteen.draw.svg import dash
from fifteen.i18n import language

_SHIFT = {"w": 0, "center": 0.5, "e": 1}
_ROUND = 1
_BLACK = (0, 0, 0)


def figures_pdf(pages: Iterable[Figure], palette: Palette, title: str = "") -> bytes:
    """A page for each figure, of its size. White paper is left unpainted."""
    rl_config.useA85 = 0  # It makes a file larger and slower to write.
    file = io.BytesIO()
    font: Any = pdf_font(False).fontName  # ReportLab's stubs take this argument for a number.
    canvas = Canvas(file, invariant=True, initialFontName=font, lang=language())
    canvas.setTitle(printable(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Fifteen")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        paper = [Box(0, 0, page.width, page.height, "paper")] * (palette["paper"] != "#ffffff")
        canvas.saveState()
        _paint_shapes(canvas, [*paper, *page.shapes], page.height, palette)
        canvas.restoreState()
        texts = [shape for shape in page.shapes if isinstance(shape, Text) and shape.colour]
        _paint_texts(canvas, texts, page.height, palette)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _paint_shapes(canvas: Canvas, shapes: list[Shape], height: float, palette: Palette) -> None:
    canvas.transform(1, 0, 0, -1, 0, height)
    canvas.setLineJoin(_ROUND)
    present_fill, present_pen = "", ("", 0.0, False)

    def paint(
        path: PDFPathObject, fill: str, outline: str, stroke: float = 1, dashed: bool = False
    ) -> None:
        nonlocal present_fill, present_pen
        if fill and fill != present_fill:
            present_fill = fill
            canvas.setFillColorRGB(*_rgb(resolve(fill, palette)))
        if outline and (outline, stroke, dashed) != present_pen:
            present_pen = (outline, stroke, dashed)
            canvas.setStrokeColorRGB(*_rgb(resolve(outline, palette)))
            canvas.setLineWidth(stroke)
            canvas.setDash(list(dash(stroke)) if dashed else [])
            canvas.setLineCap(0 if dashed else _ROUND)
        canvas.drawPath(path, stroke=bool(outline), fill=bool(fill))

    for shape in shapes:
        match shape:
            case Box(x, y, across, down, fill, outline, stroke, radius, dashed):
                paint(_box(x, y, across, down, radius), fill, outline, stroke, dashed)
            case Disc(x, y, radius, fill, outline, stroke):
                paint(_circle(x, y, radius), fill, outline, stroke)
            case Line(points, colour, stroke, dashed) if points:
                paint(_polyline(tuple(points)), "", colour, stroke, dashed)
            case Polygon(points, fill) if points:
                paint(_polyline(tuple(points)), fill, "")


# Paths are slow to make, and every student's page has nearly the same ones.
@lru_cache(maxsize=4096)
def _box(x: float, y: float, width: float, height: float, radius: float) -> PDFPathObject:
    path = PDFPathObject()
    if radius:
        path.roundRect(x, y, width, height, min(radius, width / 2, height / 2))
    else:
        path.rect(x, y, width, height)
    return path


@lru_cache(maxsize=4096)
def _circle(x: float, y: float, radius: float) -> PDFPathObject:
    path = PDFPathObject()
    path.circle(x, y, radius)
    return path


@lru_cache(maxsize=4096)
def _polyline(points: tuple[Point, ...]) -> PDFPathObject:
    path = PDFPathObject()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    return path


def _paint_texts(canvas: Canvas, texts: list[Text], height: float, palette: Palette) -> None:
    """In the order given, which is the order in which a screen reader will speak them."""
    for (size, colour, bold), run in groupby(texts, attrgetter("size", "colour", "bold")):
        canvas.saveState()
        if (ink := _rgb(resolve(colour, palette))) != _BLACK:
            canvas.setFillColorRGB(*ink)
        pen = canvas.beginText()
        pen.setFont(pdf_font(bold).fontName, size)
        for shape in run:
            text = printable(shape.text)
            left = shape.x - _SHIFT[shape.anchor] * printed_width(text, size, bold)
            pen.setTextTransform(
                1, 0, SLANT * shape.italic, 1, left, height - shape.y - BASELINE * size
            )
            pen.textLine(text)
        canvas.drawText(pen)
        canvas.restoreState()


@cache
def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255
