"""Tiles, sums and cycles as they are written."""

from collections.abc import Iterable, Sequence

from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK_SIGN
from fifteen.puzzle.notation import piece
from fifteen.puzzle.permutation import Cycle


def write_tiles(tiles: Sequence[int], most: int = 16) -> str:
    """A list of pieces, cut short where it is long.

    >>> write_tiles([4, 0, 7, 2], most=3)
    '4, □, 7, …'
    """
    return ", ".join(map(piece, tiles[:most])) + (", …" if len(tiles) > most else "")


def write_sum(terms: Sequence[int], most: int = 24) -> str:
    """A sum with its result. Of many terms, the middle ones are left out.

    >>> write_sum([3, 0, 1]), write_sum([5]), write_sum([1, 2, 3, 4, 5], most=3)
    ('3 + 0 + 1 = 4', '5', '1 + 2 + … + 5 = 15')
    """
    words = list(map(str, terms))
    if len(words) > most:
        words[most - 1 : -1] = ["…"]
    total = number(sum(terms))
    return f"{' + '.join(words)} = {total}" if len(words) > 1 else total


def write_cycles(cycles: Iterable[Cycle], blank: str = BLANK_SIGN) -> str:
    """Cycle notation. No cycles at all are written as a pair of brackets.

    >>> write_cycles([(1, 3, 2), (5, 0)]), write_cycles([])
    ('(1 3 2)(5 □)', '()')
    """
    return "".join(f"({' '.join(piece(t, blank) for t in cycle)})" for cycle in cycles) or "()"


def arrow_rule(backwards: bool) -> str:
    """What the arrows of a cycle on the board mean."""
    if backwards:
        return _("An arrow leads from a tile to its home, the cell with its small number.")
    return _("An arrow leads from a tile's home (small number) to where that tile has gone.")


def link_sentence(cycles: Sequence[Cycle], tile: int, backwards: bool, blank: str) -> str:
    """What the arrow out of this piece says, and how long its cycle is."""
    cycle = next((cycle for cycle in cycles if tile in cycle), None)
    if cycle is None:
        return _("Tile {tile} is at home, so it is in no cycle.").format(tile=tile)
    length = _("Its cycle has length {length}, and counts {length} − 1 = {swaps}.")
    length = length.format(length=len(cycle), swaps=len(cycle) - 1)
    following = cycle[(cycle.index(tile) + 1) % len(cycle)]
    return f"{link(tile, following, backwards, blank)} {length}"


def link(tile: int, following: int, backwards: bool, blank: str = BLANK_SIGN) -> str:
    """Why one piece follows another in a cycle."""
    if backwards:
        text = _("{tile} belongs where {next} stands.")
    else:
        text = _("{tile} stands where {next} belongs.")
    return text.format(tile=piece(tile, blank), next=piece(following, blank))
