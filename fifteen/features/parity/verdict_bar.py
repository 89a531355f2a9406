"""A whole test in one line: its numbers, and the verdict that they lead to."""

from collections.abc import Callable
from dataclasses import dataclass

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Box, Disc, Figure, Line, Shape, Text, text_width
from fifteen.features.parity.diagram_parts import cycle_marks, fitted, route_marks
from fifteen.features.parity.verdict import parity, tally
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle import permutation
from fifteen.puzzle.board import BLANK, Board

_HEIGHT, _SIGN = 62, 26


@dataclass(frozen=True, slots=True)
class _Term:
    sign: str  # what stands before it
    count: int
    caption: Callable[[int], str]  # for any count, so that its card can keep one width
    about: Marks | None = None
    write: Callable[[int], str] = number


def score(method: str, board: Board, goal: Board, backwards: bool, width: float) -> Figure:
    """The line for the test of this name, which is one of `worked_tests.METHODS`."""
    if method == "inversions":
        return inversion_score(board, goal, width)
    return (cycle_score if method == "cycles" else invariant_score)(board, goal, width, backwards)


def inversion_score(board: Board, goal: Board, width: float) -> Figure:
    found = tally(board, goal)
    badges = tuple(
        (tile, str(share), "accent") for tile, share in permutation.shares(board, goal).items()
    )
    terms = [_Term("", found.inversions, _inversions, Marks(badges=badges))]
    if found.even_width:
        terms.append(_Term("+", found.rows, _rows, _blank_marks(board, goal)))
        terms.append(_Term("=", found.total, parity))
    else:
        caption = _("the width is odd, so rows do not count")
        terms.append(_Term("→", found.total, lambda _count: caption, write=parity))
    return _line(terms, found.solvable, width)


def cycle_score(board: Board, goal: Board, width: float, backwards: bool = False) -> Figure:
    """The cycles of the tiles alone: the sum of (length - 1) is their tiles less their number."""
    found = permutation.cycles(board, goal, backwards)
    away = tuple(tile for cycle in found for tile in cycle)
    terms = [
        _Term("", len(away), lambda _count: _("tiles in cycles"), Marks(related=away)),
        _Term("−", len(found), lambda n: ngettext("cycle", "cycles", n), cycle_marks(board, found)),
        _Term("=", permutation.swap_count(found), _swaps),
    ]
    return _line(terms, permutation.swap_count(found) % 2 == 0, width)


def invariant_score(board: Board, goal: Board, width: float, backwards: bool = False) -> Figure:
    found = permutation.whole_cycles(board, goal, backwards)
    swaps, steps = permutation.swap_count(found), permutation.blank_distance(board, goal)
    terms = [
        _Term("", swaps, _swaps, cycle_marks(board, found)),
        _Term("↔", steps, _steps, _blank_marks(board, goal)),
    ]
    return _line(terms, swaps % 2 == steps % 2, width)


def _inversions(count: int) -> str:
    return ngettext("inversion", "inversions", count)


def _rows(count: int) -> str:
    return ngettext("blank's row from home", "blank's rows from home", count)


def _swaps(count: int) -> str:
    return ngettext("swap: {parity}", "swaps: {parity}", count).format(parity=parity(count))


def _steps(count: int) -> str:
    text = ngettext("blank's step from home: {parity}", "blank's steps from home: {parity}", count)
    return text.format(parity=parity(count))


def _blank_marks(board: Board, goal: Board) -> Marks:
    return Marks(tiles=(BLANK,)) | route_marks(board, permutation.homing_moves(board, goal))


def _line(terms: list[_Term], solvable: bool, width: float) -> Figure:
    """The terms on cards, and the verdict beside them, or below where there is no room."""
    wants = [max(72, *(text_width(term.caption(n), 12) for n in (2, 3))) + 10 for term in terms]
    verdict_width = 62 + max(text_width(_word(each), 18, bold=True) for each in (True, False))
    signs = _SIGN * (len(terms) - 1)
    beside = sum(wants) * 0.92 + signs + _SIGN + verdict_width <= width
    room = width - signs - (_SIGN + verdict_width) * beside
    shapes: list[Shape] = []
    x = 0.0
    for term, want in zip(terms, wants, strict=True):
        wide = want * room / sum(wants)
        value, caption = term.write(term.count), term.caption(term.count)
        if term.sign:
            shapes.append(Text(x - _SIGN / 2, _HEIGHT / 2, term.sign, 18, "muted"))
        shapes += [
            Box(x, 0, wide, _HEIGHT, "card", radius=10, about=term.about),
            Text(x + wide / 2, 22, value, fitted(value, wide, 28, True), bold=True),
            Text(x + wide / 2, 48, caption, fitted(caption, wide, 12), "muted"),
        ]
        x += wide + _SIGN
    if not beside:
        shapes += _verdict(solvable, 0, _HEIGHT + 6, width, 44)
        return Figure(width, _HEIGHT + 50, shapes)
    shapes.append(Text(x - _SIGN / 2, _HEIGHT / 2, "→", 18, "muted"))
    return Figure(width, _HEIGHT, shapes + _verdict(solvable, x, 0, verdict_width, _HEIGHT))


def _word(solvable: bool) -> str:
    return _("Solvable") if solvable else _("Unsolvable")


def _verdict(solvable: bool, x: float, y: float, width: float, height: float) -> list[Shape]:
    colour, word = "good" if solvable else "bad", _word(solvable)
    u, v = x + (width - text_width(word, 18, bold=True)) / 2 - 2, y + height / 2
    tick = [((u - 6, v), (u - 2, v + 5), (u + 6, v - 5))]
    cross = [((u - 5, v - 5), (u + 5, v + 5)), ((u - 5, v + 5), (u + 5, v - 5))]
    return [
        Box(x, y, width, height, f"{colour}_soft", radius=10),
        Disc(u, v, 13, colour),
        *(Line(points, "paper", 2.6) for points in (tick if solvable else cross)),
        Text(u + 22, v, word, 18, "ink", "w", bold=True),
    ]
