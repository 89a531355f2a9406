"""One position of a scene: a board, a disc or a dot, as the room allows."""

from dataclasses import dataclass

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Disc, Line, Point, Shape, Text, text_width
from fifteen.graph.scene import Scene, Spot
from fifteen.puzzle.board import Board

_LEAST_CELL = 9.7  # in which a numeral can be read


@dataclass(frozen=True)
class Visit:
    """Where the player is in a scene, and what is pointed at."""

    here: Board | None = None
    trail: tuple[Board, ...] = ()  # up to here
    pointed: Board | None = None
    hidden: bool = False  # the distances are a secret
    handles: bool = False  # positions can be expanded by hand
    moving: bool = False  # a passing frame, in which numerals could not be read


@dataclass(frozen=True)
class More:
    """What the handle that expands a position is about."""

    board: Board


def cell_side(board: Board, size: float) -> float:
    """The side of a cell when the board fills a square of this size, or 0 if it is too small."""
    side = size / (max(board.size) + 0.16)
    return side if side >= (_LEAST_CELL if len(board.tiles) <= 100 else 17.2) else 0


def position_shapes(
    scene: Scene, spot: Spot, place: Point, size: float, colour: str, visit: Visit
) -> list[Shape]:
    (x, y), board = place, spot.board
    if size < 19:
        r = max(1.3, size * 0.42)
        if spot.distance is None and scene.worlds:  # The other world has squares for dots.
            return [Box(x - r * 0.9, y - r * 0.9, r * 1.8, r * 1.8, colour, about=board)]
        return [Disc(x, y, r, colour, about=board)]
    label = "" if visit.hidden or scene.worlds or spot.distance is None else str(spot.distance)
    label = label if spot.exact or not label else f"≥{label}"
    if side := cell_side(board, size):
        width, height = board_size(board, side)
        left, top, type_size = x - width / 2, y - height / 2, max(10, min(size * 0.22, 15))
        shapes: list[Shape] = []
        if label:
            tab = text_width(label, type_size) + 4
            shapes.append(
                Box(
                    x,
                    top - 1.5,
                    width / 2 + tab + 3,
                    type_size * 1.6,
                    colour,
                    radius=4,
                    about=board,
                )
            )
            middle = (left + width + 1 + tab / 2, top - 1.5 + type_size * 0.8)
            shapes.append(Text(*middle, label, type_size, "paper", bold=True))
        shapes.append(
            Box(left - 1.5, top - 1.5, width + 3, height + 3, colour, radius=4, about=board)
        )
        frame = blend(colour, "#000000", 0.4)
        if visit.moving:
            shapes += _gliding(board, left, top, side, frame)
        else:
            shapes += board_shapes(board, left, top, side, frame=frame)
        handle = (left + width + 9, top + height - 6)
    else:
        r = min(size * 0.5, 19)
        shapes = [Disc(x, y, r, colour, about=board)]
        if label and (type_size := min(14, 3.2 * r / (len(label) + 0.8))) >= 8:
            shapes.append(Text(x, y, label, type_size, "paper", bold=True))
        handle = (x + r + 3, y + r - 3)
    if spot.more and visit.handles and size > 28:
        u, v = handle
        shapes.append(Disc(u, v, 6, "paper", "faint", about=More(board)))
        shapes += [
            Line(((u - d, v - e), (u + d, v + e)), "muted", 1.2) for d, e in ((3, 0), (0, 3))
        ]
    return shapes


def tag_shapes(spot: Spot, place: Point, size: float, name: str, colour: str) -> list[Shape]:
    """A ring round a position, with a name above it."""
    x, y = place
    if side := cell_side(spot.board, size):
        across, down = (length / 2 + 4.5 for length in board_size(spot.board, side))
        shapes: list[Shape] = [Box(x - across, y - down, 2 * across, 2 * down, "", colour, 2.5, 7)]
    else:
        down = max(3, min(size * 0.5, 19)) + 3
        shapes = [Disc(x, y, down, "", colour, 2.5)]
    if name:
        half = text_width(name, 11, bold=True) / 2 + 5
        shapes.append(Box(x - half, y - down - 14, 2 * half, 15, colour, radius=7))
        shapes.append(Text(x, y - down - 7, name, 11, "paper", bold=True))
    return shapes


def _gliding(board: Board, x: float, y: float, side: float, frame: str) -> list[Shape]:
    """A board in a passing frame: the same look, with far fewer shapes."""
    width, height = board_size(board, side)
    rim = (width - board.columns * side) / 2
    left, top, right, bottom = x + rim, y + rim, x + width - rim, y + height - rim
    row, column = divmod(board.blank, board.columns)
    return [
        Box(x, y, width, height, "tile", frame, rim + 0.5, side * 0.18),
        Box(left + column * side, top + row * side, side, side, frame),
        *(Line(((left, v), (right, v)), frame) for v in _between(top, side, board.rows)),
        *(Line(((u, top), (u, bottom)), frame) for u in _between(left, side, board.columns)),
    ]


def _between(start: float, side: float, cells: int) -> list[float]:
    return [start + side * cell for cell in range(1, cells)]
