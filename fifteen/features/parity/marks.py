"""The marks that show inversions, cycles and routes on a board."""

from collections.abc import Sequence
from itertools import pairwise

from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.palette import blend, series
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import Cycle, inverted_with

MAX_ARROWS = 24  # more than these cannot be followed by eye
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

    With a piece in focus, only its cycle is shown, and its own arrow stands out. Where there
    would be too many arrows, only a stretch of one cycle is.
    """
    crowded = sum(map(len, cycles)) > MAX_ARROWS
    if focus is None:
        rounds = [(*cycle, cycle[0]) for cycle in cycles]
        rounds = [rounds[0][: STRETCH + 1]] if crowded else rounds
        chains = (chain(board, tiles, series(index)) for index, tiles in enumerate(rounds))
        return Marks(arrows=tuple(arrow for arrows in chains for arrow in arrows))
    for index, cycle in enumerate(cycles):
        if focus in cycle:
            start = cycle.index(focus)
            tiles = (cycle[start:] + cycle[: start + 1])[: STRETCH + 1 if crowded else None]
            rest = chain(board, tiles[1:], blend("paper", series(index), 0.4))
            own = chain(board, tiles[:2], series(index))
            return Marks(tiles=(focus,), related=(tiles[1],), arrows=rest + own)
    return Marks(tiles=(focus,))
