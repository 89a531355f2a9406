"""A diagram of the window on its way to a file or a preview. A worker lays out a large one."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from fifteen.draw.files import save_figure
from fifteen.draw.palette import Palette
from fifteen.draw.raster import figure_image
from fifteen.draw.shapes import Figure, moved
from fifteen.session.workers import Task

Source = Figure | Task[Figure]
_MARGIN = 12


def portable(source: Source) -> Source:
    """What a shape stands for may belong to the window, so it cannot go to a worker."""
    if isinstance(source, Task):
        return source
    return replace(source, shapes=[replace(shape, about=None) for shape in source.shapes])


def save_diagram(source: Source, path: Path, palette: Palette) -> None:
    save_figure(_framed(source), path, palette)


def diagram_image(source: Source, palette: Palette, width: int, height: int) -> Image.Image:
    """The diagram with twice the pixels that fit this room, so that it can be shrunk smoothly."""
    figure = _framed(source)
    return figure_image(figure, palette, 2 * min(width / figure.width, height / figure.height))


def _framed(source: Source) -> Figure:
    figure = source.run() if isinstance(source, Task) else source
    shapes = list(moved(figure.shapes, _MARGIN, _MARGIN))
    return Figure(figure.width + 2 * _MARGIN, figure.height + 2 * _MARGIN, shapes)
