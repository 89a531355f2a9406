"""The views that follow the live board: figures and marks borrowed from the other tabs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.shapes import Box, Figure, Shape, Text
from fifteen.explain.diagrams.crossings import crossings
from fifteen.explain.diagrams.pieces import tile_shapes
from fifteen.explain.diagrams.rings import rings
from fifteen.explain.diagrams.scoreboard import cycle_score, invariant_score, inversion_score
from fifteen.explain.diagrams.tile_line import jump_figure, tile_line
from fifteen.explain.diagrams.trail import trail
from fifteen.explain.pointing import cycle_marks
from fifteen.explain.search.estimate import estimate_marks
from fifteen.i18n import _
from fifteen.learn.routes import ANY
from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.history import Entry
from fifteen.puzzle.permutation import reading_order, whole_cycles

Draw = Callable[[Sequence[Entry], float], Figure]  # of the positions so far, and a width


@dataclass(frozen=True)
class View:
    draw: Draw | None = None
    marks: Callable[[Board, Board], Marks] = lambda board, goal: NO_MARKS


def target_figure(size: tuple[int, int], target: Tiles, caption: str, width: float) -> Figure:
    """A small board with a word beside it. A cell that may hold anything shows a question mark."""
    spare = iter(tile for tile in range(len(target)) if tile not in target)
    board = Board(*size, tuple(next(spare) if due == ANY else due for due in target))
    side = max(16, min(32, 112 / board.rows))
    wide, high = board_size(board, side)
    rim = (high - board.rows * side) / 2
    free = [divmod(cell, board.columns) for cell, due in enumerate(target) if due == ANY]
    labels = {tile: str(tile) if tile in target else "" for tile in board.tiles}
    shapes = board_shapes(board, 0, 20, side, labels=labels)
    for row, column in free:
        x, y = rim + column * side, 20 + rim + row * side
        shapes.append(Box(x + 0.5, y + 0.5, side - 1, side - 1, "rule", radius=side * 0.12))
        shapes.append(Text(x + side / 2, y + side / 2, "?", side * 0.5, "muted"))
    return Figure(max(wide, width), high + 20, [*shapes, Text(0, 8, caption, 12, "muted", "w")])


def _plain_line(board: Board, _goal: Board, width: float) -> Figure:
    """The reading order, with no counts that would give an answer away."""
    order = reading_order(board)
    pitch = max(30, min(50, width / len(order)))
    across = max(1, int(width // pitch + 0.01))
    shapes: list[Shape] = [Text(0, 8, _("Reading order"), 12, "muted", "w")]
    for place, tile in enumerate(order):
        row, column = divmod(place, across)
        centre = (column + 0.5) * pitch, 20 + (row + 0.5) * pitch
        shapes += tile_shapes(tile, *centre, pitch - 5, about=Marks(related=(tile,)))
    return Figure(width, 20 + pitch * -(-len(order) // across), shapes)


def _last_move(entries: Sequence[Entry], width: float) -> Figure:
    now = entries[-1]
    if now.kind != "slide" or now.move in "LR":
        return _plain_line(now.board, now.goal, width)
    return jump_figure(entries[-2].board, now.goal, now.tiles[0], width)


def _now(figure: Callable[[Board, Board, float], Figure]) -> Draw:
    return lambda entries, width: figure(entries[-1].board, entries[-1].goal, width)


def _arrows(board: Board, goal: Board) -> Marks:
    return cycle_marks(board, whole_cycles(board, goal))


def _arrows_once_home(board: Board, goal: Board) -> Marks:
    return _arrows(board, goal) if board.blank == goal.cell_of(BLANK) else NO_MARKS


VIEWS = {
    "goal": View(_now(lambda _b, goal, w: target_figure(goal.size, goal.tiles, _("Goal"), w))),
    "line": View(_now(_plain_line)),
    "shares": View(_now(tile_line)),
    "crossings": View(_now(partial(crossings, height=190))),
    "last-move": View(_last_move),
    "chart": View(lambda entries, width: trail(entries, width, height=220)),
    "inversion-score": View(_now(inversion_score)),
    "plain-rings": View(_now(partial(rings, counted=False)), _arrows_once_home),
    "rings": View(_now(rings), _arrows_once_home),
    "whole-rings": View(_now(partial(rings, whole=True)), _arrows),
    "cycle-score": View(_now(cycle_score)),
    "invariant-score": View(_now(invariant_score)),
    "misplaced": View(marks=partial(estimate_marks, "misplaced")),
    "manhattan": View(marks=partial(estimate_marks, "manhattan")),
    "linear-conflict": View(marks=partial(estimate_marks, "linear-conflict")),
    "patterns": View(marks=partial(estimate_marks, "pattern-database")),
}
