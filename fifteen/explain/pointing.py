"""The marks that show inversions, cycles and routes on a board."""

from collections.abc import Sequence
from itertools import pairwise

from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.palette import series
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import Cycle, inverted_with

MOST_ARROWS = 24  # more than these cannot be followed by eye
STRETCH = 8  # how many arrows of a long cycle are shown instead


def inversion_marks(board: Board, goal: Board, tile: int) -> Marks:
    """A tile, and all the tiles that it is inverted with."""
    return Marks(tiles=(tile,), related=tuple(inverted_with(board, goal, tile)))


def route_marks(board: Board, moves: str) -> Marks:
    """The way that the blank takes in these moves, and the cell where it ends."""
    cells = [each.blank for each in board.path(moves)]
    return Marks(cells=(cells[-1],), arrows=tuple(Arrow(a, b) for a, b in pairwise(cells)))


def chain(board: Board, tiles: Sequence[int], colour: str) -> tuple[Arrow, ...]:
    """An arrow from each of these tiles to the next."""
    return tuple(Arrow(a, b, colour) for a, b in pairwise(map(board.cell_of, tiles)))


def cycle_marks(board: Board, cycles: Sequence[Cycle], focus: int | None = None) -> Marks:
    """Arrows round the cycles, one colour to each.

    With a piece in focus, only its cycle is shown. Where there would be too many arrows,
    only a stretch of one cycle is.
    """
    crowded = sum(map(len, cycles)) > MOST_ARROWS
    if crowded and focus is None:
        return Marks(arrows=cycle_marks(board, cycles, cycles[0][0]).arrows)
    arrows: tuple[Arrow, ...] = ()
    for index, cycle in enumerate(cycles):
        if focus is None or focus in cycle:
            start = 0 if focus is None else cycle.index(focus)
            tiles = cycle[start:] + cycle[: start + 1]
            too_long = len(cycle) > (STRETCH if crowded else MOST_ARROWS)
            arrows += chain(board, tiles[: STRETCH + 1] if too_long else tiles, series(index))
    return Marks(tiles=() if focus is None else (focus,), arrows=arrows)
