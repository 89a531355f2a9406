"""Advice on a goal that a text does not state, but that was probably meant."""

from functools import lru_cache
from operator import getitem

from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS, named_goal, steps_home
from fifteen.puzzle.parse.readings import Reading
from fifteen.puzzle.permutation import solvable

_ORIGINS = {
    "school-42": ("spiral", N_("This looks like a School 42 file, whose goal is “spiral”.")),
    "korf": ("blank-first", N_("This looks like Korf's list, whose goal is “blank-first”.")),
}


def goal_advice(reading: Reading, goal: Board) -> tuple[Board, str] | None:
    """Another goal that was probably meant and can be reached, and the evidence for it."""
    board = reading.board
    if reading.goal is not None or reading.cycles:
        return None
    far = sum(map(getitem, steps_home(goal), board.tiles))
    if reading.origin:
        name, reason = _ORIGINS[reading.origin]
        other = named_goal(name, *board.size)
        near = sum(map(getitem, steps_home(other), board.tiles))
        likely = other != goal and near < 2 * far and solvable(board, other)
        return (other, _(reason)) if likely else None
    # Among the few small boards, many lie near some goal by chance.
    factor = 2 if len(board.tiles) >= 16 else 3 if len(board.tiles) >= 9 else 6
    # One sum gives the distance to every named goal, each in its own 16 bits.
    packed = sum(map(getitem, _named_steps(board.size), board.tiles))
    near, name = min([(packed >> 16 * place & 0xFFFF, name) for place, name in enumerate(GOALS)])
    other = named_goal(name, *board.size)
    if factor * near <= far and near + 6 <= far and solvable(board, other):
        reason = _("This board is much nearer to the goal “{name}” ({goal}).")
        return other, reason.format(name=name, goal=other)
    return None


@lru_cache(maxsize=8)
def _named_steps(size: Size) -> list[list[int]]:
    """As `steps_home`, with the entries for all the named goals packed into one number."""
    tables = [steps_home(named_goal(name, *size)) for name in GOALS]
    return [
        [
            sum(steps << 16 * place for place, steps in enumerate(tile))
            for tile in zip(*cell, strict=True)
        ]
        for cell in zip(*tables, strict=True)
    ]
