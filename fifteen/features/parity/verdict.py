"""The verdict on a board, and the rule behind it, in words."""

from dataclasses import dataclass
from functools import lru_cache

from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.goal import check_goal
from fifteen.puzzle.permutation import inversions


@dataclass(frozen=True, slots=True)
class Tally:
    """The numbers that decide a board as it stands, with no moves made."""

    inversions: int
    rows: int  # between the blank and its home
    even_width: bool  # only then do the rows count

    @property
    def total(self) -> int:
        """The combination whose parity no move can change."""
        return self.inversions + self.rows * self.even_width

    @property
    def solvable(self) -> bool:
        return self.total % 2 == 0


@lru_cache(maxsize=512)  # a chart of the game asks for the same boards after every move
def tally(board: Board, goal: Board) -> Tally:
    """Count a board against its goal.

    >>> tally(Board.parse("1 2/3 0/5 4"), Board.parse("1 2/3 4/5 0"))
    Tally(inversions=1, rows=1, even_width=True)
    """
    check_goal(board, goal)
    rows = abs(board.place_of(BLANK)[0] - goal.place_of(BLANK)[0])
    return Tally(inversions(board, goal), rows, board.columns % 2 == 0)


def parity(count: int) -> str:
    """The word for this number: even or odd."""
    return _("odd") if count % 2 else _("even")


def conclusion(solvable: bool) -> str:
    return _("So the board is solvable.") if solvable else _("So the board is unsolvable.")


def reason(board: Board, goal: Board) -> str:
    """Why the board is solvable or not, with its own numbers.

    >>> reason(Board.parse("1 2 3/0 5 4"), Board.parse("1 2 3/4 5 0")).split(". ")[0]
    'The board has 1 inversion, an odd number'
    """
    found = tally(board, goal)
    if found.even_width:
        text = _(
            "The inversions ({count}) and the blank's rows from home ({rows}) "
            "add up to {total}, which is {parity}."
        )
    elif found.solvable:
        text = ngettext(
            "The board has {count} inversion, an even number.",
            "The board has {count} inversions, an even number.",
            found.inversions,
        )
    else:
        text = ngettext(
            "The board has {count} inversion, an odd number.",
            "The board has {count} inversions, an odd number.",
            found.inversions,
        )
    numbers = text.format(
        count=number(found.inversions),
        rows=found.rows,
        total=number(found.total),
        parity=parity(found.total),
    )
    return f"{numbers} {argument(found.solvable)}"


def argument(solvable: bool) -> str:
    """What follows once the number that decides is known to be even or odd."""
    if solvable:
        return _(
            "The goal scores 0: even too. Every even board can reach it, so this one is solvable."
        )
    return _("The goal scores 0: even. No move turns odd into even, so this board is unsolvable.")


def width_rule(columns: int) -> str:
    """What no move can change on a board of this width, and why."""
    if columns % 2:
        text = _(
            "The width, {columns}, is odd. A move up or down jumps a tile over {jumped} others, "
            "an even number, so the count changes by an even number. A sideways move changes "
            "nothing. So the inversions alone stay even, or stay odd, for ever."
        )
    else:
        text = ngettext(
            "The width, {columns}, is even. A move up or down jumps a tile over {jumped} other, "
            "an odd number, so the count flips between even and odd. But the blank's row flips "
            "with it, and a sideways move changes neither. So their sum stays even, or stays "
            "odd, for ever.",
            "The width, {columns}, is even. A move up or down jumps a tile over {jumped} others, "
            "an odd number, so the count flips between even and odd. But the blank's row flips "
            "with it, and a sideways move changes neither. So their sum stays even, or stays "
            "odd, for ever.",
            columns - 1,
        )
    return text.format(columns=columns, jumped=columns - 1)
