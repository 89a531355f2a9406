"""One 3-cycle as four small boards: before, set up, turned, and with the set-up undone."""

from fifteen.draw.board import Grid
from fifteen.draw.shapes import Box, Figure, Shape, Text, arrow
from fifteen.explain.diagrams.pieces import fitted, tile_shapes
from fifteen.explain.three_cycles import Turn, turn_steps
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board

_GAP = 34
_READABLE = 22  # the smallest cell that holds a numeral


def turn_figure(turn: Turn, part: int, width: float) -> Figure:
    """The arrow of the present part is lit. Tiles that the set-up has disturbed are shaded."""
    boards = [*(step.board for step, _moves in turn_steps(turn)), turn.result]
    rows, columns = turn.board.size
    room = (width - 3 * _GAP - 2) / 4
    side = min(room / columns, 150 / rows, 44)
    shapes: list[Shape] = []
    for place, board in enumerate(boards):
        left = 1 + place * (room + _GAP) + (room - side * columns) / 2
        shapes += _small_board(board, turn, Grid(rows, columns, side, left, 24))
    for place, name in enumerate([_("Set up"), _("Turn"), _("Undo the set-up")]):
        x, y = 1 + (place + 1) * (room + _GAP) - _GAP / 2, 24 + side * rows / 2
        colour = "accent" if place == part else "muted"
        shapes += arrow([(x - 12, y), (x + 12, y)], colour, 3 if place == part else 1.4)
        shapes.append(
            Text(x, 9, name, fitted(name, room + _GAP, 13, True), colour, bold=place == part)
        )
    return Figure(width, 26 + side * rows, shapes)


def _small_board(board: Board, turn: Turn, grid: Grid) -> list[Shape]:
    """A large board has no numerals: it shows only where the three tiles and the blank are."""
    side = grid.side
    shapes: list[Shape] = []
    for cell, tile in enumerate(board.tiles):
        x, y = grid.corner(cell)
        square = (x + 0.8, y + 0.8, side - 1.6, side - 1.6)
        if tile == BLANK:
            shapes.append(Box(*square, "", "ink", 1.2, side * 0.15))
        elif tile in turn.tiles and side >= _READABLE:
            shapes += tile_shapes(tile, *grid.centre(cell), side - 3, "lit")
        elif tile in turn.tiles:
            shapes.append(Box(*square, f"series{turn.tiles.index(tile)}"))
        else:
            fill = "card" if turn.board.tiles[cell] == tile else "rule"
            shapes.append(Box(*square, fill, radius=side * 0.15 if side >= _READABLE else 0))
            if side >= _READABLE:
                shapes.append(Text(*grid.centre(cell), str(tile), round(side * 0.46), "muted"))
    return shapes
