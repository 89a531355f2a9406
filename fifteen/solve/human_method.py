"""The way a practised person solves the puzzle: one tile or pair at a time, by a shortest way.

The order is that of the `recipe`: rows, then columns, then the last block, and finished tiles
stay still. Where the recipe's own moves for a pair, or their mirror image, are as short as any,
they are taken, since they have names and reasons. A rotated row always gets its trick.

>>> from fifteen.puzzle.goal import standard_goal
>>> board, goal = Board.parse("1 3 2/5 4 6/7 8 0"), standard_goal(3, 3)
>>> board.after(human_moves(board, goal)) == goal
True
"""

from collections.abc import Iterator

from fifteen.puzzle.board import Board
from fifteen.solve.placing import way_home
from fifteen.solve.recipe import Deed, Grid, Hand, Phase, last_two, phases, unrotate


def human_moves(board: Board, goal: Board) -> str:
    """The moves of the whole method. They are seldom the fewest for the whole board."""
    return "".join(phase.moves for phase in human_phases(board, goal))


def human_phases(board: Board, goal: Board) -> list[Phase]:
    """The method, phase by phase. Phases and stages that need no move are left out."""
    return list(phases(board, goal, _line))


def next_phase(board: Board, goal: Board) -> Phase:
    """The first phase alone, on a board that is not solved."""
    return next(phases(board, goal, _line))


def _line(hand: Hand, goal: Board, lines: Grid) -> Iterator[Deed]:
    """Finish the first of three or more lines."""
    line = lines[0]
    wanted = [goal.tiles[cell] for cell in line]
    yield from unrotate(hand, wanted, lines)
    for tile, cell in zip(wanted[:-2], line, strict=False):
        if hand.tiles[cell] != tile:
            hand.play(way_home(hand.board, goal, [tile], hand.fixed))
        hand.fixed.add(cell)
        yield "place", [tile], [], [cell]
    if hand.on(line) != wanted:
        yield from _pair(hand, goal, wanted[-2:], [cells[-2:] for cells in lines[:3]])


def _pair(hand: Hand, goal: Board, pair: list[int], block: Grid) -> Iterator[Deed]:
    """Put the last two tiles of a line home together."""
    way = way_home(hand.board, goal, pair, hand.fixed)
    for tiles, cells in (pair, block), (pair[::-1], [line[::-1] for line in block]):
        trial = hand.copy()
        list(last_two(trial, tiles, cells))
        if len(trial.moves) == len(way):
            yield from last_two(hand, tiles, cells)
            return
    # The blank can leave the line only by the last tile to go in, and the other goes just before.
    hand.play(way[:-2])
    yield "gather", pair, [], [hand.cell_of(tile) for tile in pair]
    hand.play(way[-2:])
    yield "turn-in", pair, [], block[0]
