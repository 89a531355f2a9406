"""The true distance of every position of a small board, by breadth-first search from the goal."""

from collections import Counter
from functools import lru_cache
from operator import itemgetter

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board, Tiles, neighbours

MAX_CELLS = 9


def check_census(goal: Board) -> None:
    """Refuse a board with too many positions to visit them all."""
    if len(goal.tiles) > MAX_CELLS:
        message = _(
            "{rows}x{columns} has too many positions to visit them all. "
            "Use a board of at most {most} cells, such as 3x3 or 2x4."
        )
        raise InputError(message.format(rows=goal.rows, columns=goal.columns, most=MAX_CELLS))


@lru_cache(maxsize=4)
def distances(goal: Board) -> dict[Tiles, int]:
    """Each position that can reach the goal, and its distance, nearest first. Do not change it.

    >>> max(distances(Board.parse("1 2/3 0")).values())
    6
    """
    check_census(goal)
    moves = slides(goal)  # Its own loop, since `traversal.layers` is slower over 181,440 states.
    distance, layer, depth = {goal.tiles: 0}, [goal.tiles], 0
    while layer:
        depth, last, layer = depth + 1, layer, []
        for tiles in last:
            for slide in moves[tiles.index(BLANK)]:
                after = slide(tiles)
                if after not in distance:
                    distance[after] = depth
                    layer.append(after)
    return distance


def depth_counts(goal: Board) -> list[int]:
    """How many positions there are at each distance, from 0."""
    return list(Counter(distances(goal).values()).values())


def edge_count(goal: Board) -> int:
    """How many pairs of these positions are one move apart."""
    legal = neighbours(*goal.size)
    return sum(len(legal[tiles.index(BLANK)]) for tiles in distances(goal)) // 2


def slides(goal: Board) -> "list[list[itemgetter[Tiles]]]":
    """For each cell of the blank: functions that give the tiles after each legal move."""

    def exchange(a: int, b: int) -> "itemgetter[Tiles]":
        order = list(range(len(goal.tiles)))
        order[a], order[b] = b, a
        return itemgetter(*order)

    legal = neighbours(*goal.size)
    return [[exchange(blank, cell) for cell in to.values()] for blank, to in enumerate(legal)]
