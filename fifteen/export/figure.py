"""Save any figure in the format that the file's name asks for."""

from pathlib import Path

from fifteen.draw.palette import LIGHT, Palette
from fifteen.draw.shapes import Figure
from fifteen.export.files import extension, save

FIGURE_EXTENSIONS = (".png", ".svg", ".pdf")


def save_figure(figure: Figure, path: Path, palette: Palette = LIGHT) -> None:
    """Write the figure as PNG, SVG or PDF, or raise InputError."""
    match extension(path, FIGURE_EXTENSIONS):
        case ".png":
            from fifteen.export.png import figure_image, png_bytes

            data = png_bytes(figure_image(figure, palette))
        case ".svg":
            from fifteen.export.svg import figure_svg

            data = figure_svg(figure, palette).encode()
        case _:
            from fifteen.export.pdf import figures_pdf

            data = figures_pdf([figure], palette, path.stem)
    save(path, data)
