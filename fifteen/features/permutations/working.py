"""A product as it is written, and worked out one piece at a time; its sign and its order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.verdict import parity
from fifteen.features.parity.worked_tests import swap_sum
from fifteen.i18n import _, number
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.notation import piece
from fifteen.puzzle.parse.products import Factor, value_of
from fifteen.puzzle.permutation import in_order, swap_count

_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LONG_WAY = 8  # Through more factors than these, only the changes are written.


@dataclass(frozen=True)
class Trace:
    """One piece on its way through a product."""

    way: tuple[int, ...]  # the piece, and what it is after each factor, in the order they act
    text: str
    answer: str


def write_factor(factor: Factor, blank: str) -> str:
    """
    >>> write_factor(Factor(Permutation.cycle(3, 1), -1, (3, 1)), "□")
    '(3 1)⁻¹'
    """
    cycles = [factor.cycle] if factor.cycle else factor.base.cycles
    text = write_cycles(cycles, blank)
    if factor.exponent == 1:
        return text
    return (f"({text})" if cycles[1:] else text) + str(factor.exponent).translate(_RAISED)


def write_product(factors: Sequence[Factor], blank: str) -> str:
    return "".join(write_factor(factor, blank) for factor in factors)


def needs_working(factors: Sequence[Factor]) -> bool:
    """Whether a piece is in two factors, or one has a power."""
    pieces = [each for factor in factors for each in factor.base.images]
    return len(set(pieces)) < len(pieces) or any(f.exponent != 1 and f.base.cycles for f in factors)


def traces(factors: Sequence[Factor], left_to_right: bool, blank: str) -> Iterator[Trace]:
    """Follow each piece that a factor names, in the order in which the cycles are written down."""
    acting = [factor.value for factor in factors][:: 1 if left_to_right else -1]
    result = value_of(list(factors), left_to_right)
    cycle_from = {cycle[0]: cycle for cycle in result.cycles}
    if left_to_right:
        ask = _("Follow {piece} through the factors, from the left.")
    else:
        ask = _("Follow {piece} through the factors, from the right.")
    for first in in_order({each for factor in factors for each in factor.base.images}):
        if first in result.images and first not in cycle_from:
            continue
        cycle = cycle_from.get(first, (first,))
        for place, start in enumerate(cycle, 1):
            way = tuple(accumulate(acting, lambda at, factor: factor(at), initial=start))
            told = [each for each, _run in groupby(way)] if len(acting) > _LONG_WAY else way
            text = ask.format(piece=piece(start, blank))
            if place == 1:
                text = _("Open a bracket with the smallest piece not yet used.") + f" {text}"
            if len(cycle) == 1:
                written, then = "", _("It comes back to itself, so it is left out.")
            elif place == len(cycle):
                written, then = write_cycles([cycle], blank), _("That closes the cycle {written}.")
            else:
                written, then = write_cycles([cycle[: place + 1]], blank)[:-1], _("Write {written}")
            arrows = " → ".join(piece(each, blank) for each in told)
            yield Trace(way, text, f"{arrows}. {then.format(written=written)}")


def write_sign(sign: int) -> str:
    return "+1" if sign > 0 else "−1"


def sign_sentence(permutation: Permutation) -> str:
    swaps = swap_count(list(permutation.cycles))
    text = _("The swaps are {sum}, which is {parity}, so the sign is {sign}.")
    sign = write_sign(permutation.sign)
    return text.format(sum=swap_sum(permutation.cycles), parity=parity(swaps), sign=sign)


def lengths(permutation: Permutation) -> list[int]:
    """Each length of its cycles, once."""
    return sorted(set(map(len, permutation.cycles)))


def order_sentence(permutation: Permutation) -> str:
    if not permutation.cycles:
        return _("Nothing moves, so the order is 1.")
    text = _("The order is the least common multiple of the cycles' lengths ({lengths}): {order}.")
    listed = ", ".join(map(str, lengths(permutation)))
    return text.format(lengths=listed, order=number(permutation.order))
