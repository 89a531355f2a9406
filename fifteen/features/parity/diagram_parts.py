"""The parts that the diagrams share: tiles, excerpts, a row of chips, and marks on the board."""

from collections.abc import Sequence
from itertools import pairwise

from fifteen.draw.board import underline
from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import Box, Figure, Shape, Text, text_width
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import Cycle, inverted_with

TILE_EDGE = blend("tile", "tile_ink", 0.3)

Chip = tuple[str, str]  # its text and its colour

_HEIGHT, _GAP = 28, 6

MAX_ARROWS = 24  # more than these cannot be followed by eye
STRETCH = 8  # how many arrows of a long cycle are shown instead


def tile_shapes(
    tile: int, x: float, y: float, side: float, look: str = "plain", about: object = None
) -> list[Shape]:
    """A tile centred on x, y. It may look "plain", "lit", "related" or "dim"."""
    fill, outline, stroke, ink = {
        "plain": ("tile", TILE_EDGE, 1, "tile_ink"),
        "lit": ("tile", "ring", 3, "tile_ink"),
        "related": ("tile", TILE_EDGE, 1, "tile_ink"),
        "dim": ("card", "rule", 1, "muted"),
    }[look]
    size = min(side * (0.42 if tile > 99 else 0.54), 22)
    corner = x - side / 2, y - side / 2
    return [
        Box(*corner, side, side, fill, outline, stroke, side * 0.18, about=about),
        *[underline(*corner, side)] * (look == "related"),
        Text(x, y, str(tile), round(size), ink, bold=True),
    ]


def excerpt(count: int, most: int, around: int) -> range:
    """At most so many of ``count`` places, with this one near the middle.

    >>> excerpt(143, 15, 140), excerpt(8, 15, 3)
    (range(128, 143), range(0, 8))
    """
    start = max(0, min(around - most // 2, count - most))
    return range(start, min(count, start + most))


def tiles_in_view(order: Sequence[int], width: float, around: int | None) -> range:
    """The places of a line that fit the width. A long line shows fewer tiles, never smaller."""
    if len(order) * (25 if len(order) <= 35 else 38) <= width:
        return range(len(order))
    middle = order.index(around) if around is not None and around in order else 0
    return excerpt(len(order), max(3, min(20, int(width / 40))), middle)


def whole_width(board: Board) -> float:
    """A width at which a line or a ring leaves out none of the board's tiles."""
    return max(640, 40 * len(board.tiles))


def chips(items: Sequence[Chip], current: int, width: float, max_rows: int = 3) -> Figure:
    """Those before the current one are tinted, and those after it hollow. Each is about its index.

    Of many rows, the page that holds the current one is shown.
    """
    rows: list[list[tuple[int, float, float]]] = [[]]
    x = 1.0
    for index, (text, _colour) in enumerate(items):
        wide = text_width(text, 13) + 18
        if rows[-1] and x + wide > width:
            x, rows = 1, [*rows, []]
        rows[-1].append((index, x, wide))
        x += wide + _GAP
    here = max((n for n, row in enumerate(rows) if row and row[0][0] <= current), default=0)
    first = here - here % max_rows
    page = rows[first : first + max_rows]
    shapes: list[Shape] = []
    for number, row in enumerate(page):
        y = 1 + number * (_HEIGHT + _GAP)
        for index, x, wide in row:
            text, colour = items[index]
            tint = blend("paper", colour, 0.16)
            fill = colour if index == current else tint if index < current else "paper"
            outline = blend("paper", colour, 0.6) if index > current else ""
            shapes.append(Box(x, y, wide, _HEIGHT, fill, outline, 1.2, _HEIGHT / 2, about=index))
            ink = "paper" if index == current else "ink"
            shapes.append(Text(x + wide / 2, y + _HEIGHT / 2, text, 13, ink, bold=index == current))
    height = min(len(rows), max_rows) * (_HEIGHT + _GAP) - _GAP + 3
    if len(rows) > max_rows:
        span = f"{page[0][0][0] + 1}–{page[-1][-1][0] + 1} / {len(items)}"
        shapes.append(Text(width - 2, height + 9, span, 12, "muted", "e"))
        height += 18
    return Figure(width, height, shapes)


def inversion_marks(board: Board, goal: Board, tile: int) -> Marks:
    """A tile, and all the tiles that it is inverted with."""
    return Marks(tiles=(tile,), related=tuple(inverted_with(board, goal, tile)))


def route_marks(board: Board, moves: str) -> Marks:
    """The way that the blank takes in these moves, and the cell where it ends."""
    cells = [each.blank for each in board.path(moves)]
    return Marks(cells=(cells[-1],), arrows=tuple(Arrow(a, b) for a, b in pairwise(cells)))


def chain(
    board: Board, tiles: Sequence[int], colour: str, trail: bool = False
) -> tuple[Arrow, ...]:
    """An arrow from each of these tiles to the next."""
    return tuple(Arrow(a, b, colour, trail) for a, b in pairwise(map(board.cell_of, tiles)))


def cycle_tints(cycles: Sequence[Cycle]) -> Marks:
    """Each piece in the colour of its cycle, and each cell numbered."""
    tints = tuple((tile, index) for index, cycle in enumerate(cycles) for tile in cycle)
    return Marks(tints=tints, cell_numbers=True)


def cycle_marks(
    board: Board, cycles: Sequence[Cycle], focus: int | None = None, backwards: bool = False
) -> Marks:
    """The tints of this board's cycles, and the arrows of one of them.

    That is the cycle of the piece in focus, whose own arrow stands out; or else the first that
    the eye can follow. An arrow leads from a home to where its piece has gone; or, read
    ``backwards``, from a piece to its home.
    """
    marks, trail = cycle_tints(cycles), not backwards
    if focus is None:
        if not (cycle := next((each for each in cycles if len(each) <= STRETCH), ())):
            return marks
        colour = series(cycles.index(cycle))
        return marks | Marks(arrows=chain(board, (*cycle, cycle[0]), colour, trail))
    for index, cycle in enumerate(cycles):
        if focus in cycle:
            start, most = cycle.index(focus), STRETCH + 1 if len(cycle) > MAX_ARROWS else None
            tiles = (cycle[start:] + cycle[: start + 1])[:most]
            rest = chain(board, tiles[1:], blend("paper", series(index), 0.5), trail)
            own = chain(board, tiles[:2], series(index), trail)
            return marks | Marks(tiles=(focus,), related=(tiles[1],), arrows=rest + own)
    return marks | Marks(tiles=(focus,))
