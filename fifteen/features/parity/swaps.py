"""Free swaps: the cycles written as swaps, and the one swap that mends an unsolvable board."""

from itertools import pairwise

from fifteen.draw.marks import Marks, Step
from fifteen.features.parity.verdict import conclusion, parity
from fifteen.features.parity.worked_tests import at_home
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import Cycle, cycles, homed, reading_order

Pair = tuple[int, int]


def as_swaps(cycle: Cycle, backwards: bool = False) -> list[Pair]:
    """Swaps of tiles that undo the cycle when made from left to right. Each sends a tile home.

    >>> as_swaps((1, 5, 3)), as_swaps((1, 3, 5), backwards=True)
    ([(1, 5), (1, 3)], [(1, 3), (3, 5)])
    """
    return list(pairwise(cycle)) if backwards else [(cycle[0], tile) for tile in cycle[1:]]


def swap_steps(board: Board, goal: Board, backwards: bool = False) -> list[Step]:
    """Sort the board by swaps, once the blank is home. Step n shows it after n swaps."""
    pairs = [
        pair for cycle in cycles(board, goal, backwards) for pair in as_swaps(cycle, backwards)
    ]
    board = homed(board, goal)
    text = _(
        "With the blank at home, sort the tiles by lifting out two at a time and swapping them. "
        "These are not legal moves: each one flips the verdict. How many will it take?"
    )
    total = ngettext(
        "It takes {count} swap, which is {parity}.",
        "It takes {count} swaps, which is {parity}.",
        len(pairs),
    ).format(count=len(pairs), parity=parity(len(pairs)))
    steps = [Step(text, board, answer=total)]
    for done, (a, b) in enumerate(pairs, 1):
        board = board.swap(a, b)
        arrived = tuple(tile for tile in (a, b) if tile in at_home(board, goal))
        if len(arrived) == 2:
            answer = _("Both are home now, and their cycle is gone.")
        else:
            answer = _("Tile {tile} is home now, and its cycle is one shorter.")
        answer = answer.format(tile=arrived[0])
        if done == len(pairs):
            answer = f"{answer} {total} {conclusion(done % 2 == 0)}"
        text = _("Swap {a} and {b}.").format(a=a, b=b)
        steps.append(Step(text, board, Marks(tiles=(a, b), pairs=((a, b),)), answer))
    return steps


def mending_swap(board: Board, goal: Board) -> Pair:
    """Two tiles whose swap makes an unsolvable board solvable.

    Any two would do. These are from the shortest cycle, so the swap also tidies the board.
    """
    a, b, *_rest = min(cycles(board, goal), key=len)
    return a, b


def last_pair(goal: Board) -> Pair:
    """The two tiles left swapped when an unsolvable board is taken as far as it will go.

    The moves that solve the board with these two swapped take the board itself to the goal
    with these two swapped.
    """
    *_rest, a, b = reading_order(goal)
    return a, b
