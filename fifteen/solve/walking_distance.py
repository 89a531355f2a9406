"""Walking distance, an idea of Ken'ichiro Takahashi's.

Look only at the rows: how many tiles in each row belong in each row? Let any tile of the row
above or below step into the blank's row. The fewest such steps that sort the rows is a lower
bound on the moves up and down. The columns give one on the moves left and right.
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import getitem

from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.traversal import layers

# A state is a number with one digit for each pair of lines: how many tiles stand in the first
# and belong in the second.
_BASE = 8


def fits(goal: Board) -> bool:
    """Whether the tables are small. On 4x4 there are 24,964 states, on 5x5 tens of millions."""
    return max(goal.size) <= 4 or len(goal.tiles) <= 10


def walking_distance(goal: Board) -> Callable[[Tiles], int]:
    upright, sideways = walks(goal)
    return lambda tiles: upright(tiles) + sideways(tiles)


@cache
def walks(goal: Board) -> tuple[Callable[[Tiles], int], Callable[[Tiles], int]]:
    """The bound on the moves up and down, and that on the moves left and right."""
    return _walk(goal, 0), _walk(goal, 1)


def standings(board: Board, goal: Board, axis: int) -> list[list[list[int]]]:
    """The tiles that stand in each row and belong in each row; for axis 1, the columns."""
    lines = range(board.size[axis])
    table: list[list[list[int]]] = [[[] for _due in lines] for _line in lines]
    for tile in range(1, len(board.tiles)):
        table[board.place_of(tile)[axis]][goal.place_of(tile)[axis]].append(tile)
    return table


def _walk(goal: Board, axis: int) -> Callable[[Tiles], int]:
    lines, cells = goal.size[axis], range(len(goal.tiles))
    home = [goal.place_of(tile)[axis] for tile in cells]
    standing = [divmod(cell, goal.columns)[axis] for cell in cells]
    digits = [[0] + [_digit(line, due, lines) for due in home[1:]] for line in standing]
    table = _table(lines, sum(map(getitem, digits, goal.tiles)), home[BLANK])
    return lambda tiles: table[sum(map(getitem, digits, tiles))]


def _digit(line: int, due: int, lines: int) -> int:
    return int(_BASE ** (line * lines + due))


@cache
def _table(lines: int, goal: int, goal_blank: int) -> dict[int, int]:
    """The distance of every state, by breadth-first search from the goal."""
    digits = [[_digit(line, due, lines) for due in range(lines)] for line in range(lines)]

    def steps(node: tuple[int, int]) -> Iterator[tuple[int, int]]:
        state, blank = node
        for line in (blank - 1, blank + 1):
            if 0 <= line < lines:
                for source, target in zip(digits[line], digits[blank], strict=True):
                    if state // source % _BASE:
                        yield state - source + target, line

    found = enumerate(layers((goal, goal_blank), steps))
    return {state: distance for distance, layer in found for state, _blank in layer}
