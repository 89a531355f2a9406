"""The app's icon: a 2x2 board with one tile at home."""

from PIL import Image

from fifteen.draw.board import board_figure, board_size
from fifteen.draw.palette import LIGHT
from fifteen.draw.raster import add_text, sticker
from fifteen.puzzle.board import Board


def icon(side: int) -> Image.Image:
    """A square of this many pixels, with clear corners."""
    board, large = Board.parse("1 2/3 0"), max(side, 64)  # Smaller boards get no numerals.
    cell = large * large / board_size(board, large)[0]
    shapes = board_figure(board, cell, goal=Board.parse("1 3/2 0")).shapes
    image = sticker(large, large, shapes, LIGHT)
    add_text(image, shapes, LIGHT)
    return image.resize((side, side), Image.Resampling.LANCZOS)
