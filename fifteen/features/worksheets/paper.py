"""What a printed page is made of: paragraphs, lines to write on, grids and tick boxes."""

from collections.abc import Mapping, Sequence

from fifteen.draw.board import Grid, board_shapes, board_size
from fifteen.draw.font import printed_width
from fifteen.draw.palette import LIGHT, Palette
from fifteen.draw.shapes import Box, Disc, Figure, Line, Shape, Text, moved, stack
from fifteen.puzzle.board import BLANK, Board

# Black, white and three greys that survive a photocopier.
PRINT: Palette = dict.fromkeys(LIGHT, "#000000") | {
    "paper": "#ffffff",
    "card": "#efefef",
    "faint": "#8c8c8c",
    "muted": "#474747",
}
BODY, SMALL = 9.5, 8
LEADING = 1.38


def label(
    x: float, y: float, text: str, size: float = BODY, colour: str = "ink", bold: bool = False
) -> Text:
    return Text(x, y, text, size, colour, "w", bold)


def paragraph(width: float, *runs: tuple[str, str], size: float = BODY, gap: float = 0) -> Figure:
    """Runs of text, each with its colour, broken into lines. ``gap`` is left below.

    A run that fits on a line of its own is not broken, so that a sum stays whole.
    """
    shapes: list[Shape] = []
    x, y, space = 0.0, size * LEADING / 2, printed_width(" ", size)
    for text, colour in runs:
        if x and printed_width(text, size) <= width < x + printed_width(text, size):
            x, y = 0, y + size * LEADING
        start, words = x, list[str]()
        for word in text.split(" ") if text else ():
            length = printed_width(word, size)
            if x and x + length > width:
                shapes += [label(start, y, " ".join(words), size, colour)] * bool(words)
                start, x, y, words = 0, 0, y + size * LEADING, []
            words.append(word)
            x += length + space
        shapes += [label(start, y, " ".join(words), size, colour)] * bool(words)
    return Figure(width, y + size * LEADING / 2 + gap, shapes)


def rule(left: float, right: float, y: float, colour: str = "faint", stroke: float = 0.5) -> Line:
    return Line(((left, y), (right, y)), colour, stroke)


def answer_line(left: float, right: float, y: float, prompt: str = "") -> list[Shape]:
    """A prompt, and a line to write on from there to the right."""
    start = left + printed_width(prompt, BODY) + 6 * bool(prompt)
    return [*[label(left, y, prompt)] * bool(prompt), rule(start, right, y + 5)]


def tick_boxes(x: float, y: float, *choices: str) -> list[Shape]:
    shapes: list[Shape] = []
    for choice in choices:
        shapes += [Box(x, y - 5, 10, 10, "", "ink", 0.7), label(x + 15, y, choice)]
        x += printed_width(choice, BODY) + 30
    return shapes


def grid(
    x: float, y: float, rows: int, columns: int, across: float, down: float, colour: str = "faint"
) -> list[Shape]:
    """Empty cells of this width and height."""
    right, bottom = x + columns * across, y + rows * down
    upright = (x + column * across for column in range(1, columns))
    return [
        *(rule(x, right, y + row * down, colour) for row in range(1, rows)),
        *(Line(((at, y), (at, bottom)), colour, 0.5) for at in upright),
        Box(x, y, right - x, bottom - y, "", colour, 0.5),
    ]


def small_board(
    x: float, y: float, board: Board, side: float, labels: Mapping[int, int] | None = None
) -> list[Shape]:
    """A board as a plain grid, with the blank shaded. ``labels`` stand in for the tiles."""
    row, column = board.place_of(BLANK)
    shapes: list[Shape] = [Box(x + column * side, y + row * side, side, side, "card")]
    shapes += grid(x, y, *board.size, side, side)
    cells = Grid(*board.size, side, x, y)
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            shapes.append(
                Text(*cells.centre(cell), str(labels[tile] if labels else tile), side * 0.6)
            )
    return shapes


def large_board(x: float, y: float, board: Board, side: float) -> list[Shape]:
    """A board as tiles in a shaded frame, so that the blank stands out."""
    _frame, *tiles = board_shapes(board, x, y, side, frame="paper")
    return [Box(x, y, *board_size(board, side), "card", "ink", 1.1, side * 0.18), *tiles]


def captioned(caption: str, board: Board, labels: Mapping[int, int] | None = None) -> Figure:
    """A small board under its caption."""
    side, top = 13.5, 12 if caption else 1
    shapes = [
        *[label(0, 4, caption, SMALL, "muted")] * bool(caption),
        *small_board(0, top, board, side, labels),
    ]
    return Figure(board.columns * side, top + board.rows * side + 6, shapes)


def numeral(x: float, y: float, number: int, radius: float = 9) -> list[Shape]:
    """A number in a black disc."""
    text = Text(x, y, str(number), radius * 1.15, "paper", bold=True)
    return [Disc(x, y, radius, "ink"), text]


def in_columns(figures: Sequence[Figure], columns: int, width: float) -> Figure:
    """The figures down one column after another."""
    rows = -(-len(figures) // columns)
    parts = [stack(figures[start : start + rows]) for start in range(0, len(figures), rows)]
    shapes = [s for n, part in enumerate(parts) for s in moved(part.shapes, n * width / columns, 0)]
    return Figure(width, max(part.height for part in parts), shapes)
