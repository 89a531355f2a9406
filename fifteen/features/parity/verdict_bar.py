"""A whole test in one line, and the head of the Parity tab: numbers, and the verdict."""

from collections.abc import Callable
from dataclasses import dataclass

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Box, Disc, Figure, Line, Shape, Text, fitted, moved, text_width
from fifteen.features.parity.diagram_parts import cycle_marks, route_marks
from fifteen.features.parity.verdict import parity, tally
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle import permutation
from fifteen.puzzle.board import BLANK, Board

VERDICT_WIDTH = 112

_HEIGHT, _SIGN, _HEAD = 62, 26, 78


@dataclass(frozen=True, slots=True)
class _Term:
    sign: str  # what stands before it
    count: int
    caption: Callable[[int], str]  # for any count, so that its card can keep one width
    about: Marks | None = None
    write: Callable[[int], str] = number


def inversion_score(board: Board, goal: Board, width: float) -> Figure:
    found = tally(board, goal)
    terms = [_Term("", found.inversions, _inversions, _share_marks(board, goal))]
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
    marks = _cycles_alone(board, goal, backwards)
    terms = [
        _Term("", len(away), lambda _count: _("tiles in cycles"), marks),
        _Term("−", len(found), _cycles, marks),
        _Term("=", permutation.swap_count(found), _swaps),
    ]
    return _line(terms, permutation.swap_count(found) % 2 == 0, width)


def invariant_score(board: Board, goal: Board, width: float, backwards: bool = False) -> Figure:
    found = permutation.whole_cycles(board, goal, backwards)
    swaps, steps = permutation.swap_count(found), permutation.blank_distance(board, goal)
    terms = [
        _Term("", swaps, _swaps, cycle_marks(board, found, None, backwards)),
        _Term("↔", steps, _steps, _blank_marks(board, goal)),
    ]
    return _line(terms, swaps % 2 == steps % 2, width)


def head_figure(
    board: Board, goal: Board, width: float, *, whole: bool, backwards: bool, judged: bool
) -> Figure:
    """The inversions beside the cycles: those of the ``whole`` board, or of the tiles alone.

    Until the board is ``judged``, no number is called even or odd.
    """

    def line(text: str, count: int) -> str:
        return text.format(count=number(count)) + (f": {parity(count)}" if judged else "")

    found = tally(board, goal)
    rows = ngettext("+ {count} row of the blank", "+ {count} rows of the blank", found.rows)
    rows = rows.format(count=found.rows) if found.even_width else _("odd width: no rows")
    cycles = (permutation.whole_cycles if whole else permutation.cycles)(board, goal, backwards)
    count, steps = permutation.swap_count(cycles), permutation.blank_distance(board, goal)
    swaps = line(ngettext("{count} swap", "{count} swaps", count), count)
    if whole:
        walk = ngettext("{count} step of the blank", "{count} steps of the blank", steps)
        details, marks = [swaps, line(walk, steps)], cycle_marks(board, cycles, None, backwards)
    else:
        details, marks = [_("once the blank is home"), swaps], _cycles_alone(board, goal, backwards)
    wide = (width - 8) * 0.46
    total = [rows, line("= {count}", found.total)]
    pairs, rings = found.inversions, len(cycles)
    left = head_card(number(pairs), _inversions(pairs), total, _share_marks(board, goal), wide)
    right = head_card(number(rings), _cycles(rings), details, marks, width - wide - 8)
    return Figure(width, _HEAD, [*left.shapes, *moved(right.shapes, wide + 8, 0)])


def verdict_figure(solvable: bool, width: float) -> Figure:
    """The verdict on a card as high as those of `head_figure`."""
    word = _word(solvable)
    return Figure(
        width,
        _HEAD,
        [
            Box(0, 0, width, _HEAD, "good_soft" if solvable else "bad_soft", radius=10),
            *_seal(solvable, width / 2, 26),
            Text(width / 2, 58, word, fitted(word, width, 16, True), bold=True),
        ],
    )


def head_card(
    value: str, word: str, details: list[str], marks: Marks | None, width: float
) -> Figure:
    """A large number with what it counts, and two lines under it."""
    k = min(1, (width - 22) / (text_width(value, 28, True) + text_width(word, 16, True)))
    shapes: list[Shape] = [
        Box(0, 0, width, _HEAD, "card", radius=10, about=marks),
        Text(12, 21, value, int(28 * k), "ink", "w", bold=True),
        Text(17 + text_width(value, 28 * k, True), 24, word, int(16 * k), "ink", "w", bold=True),
        *(
            Text(12, 47 + 17 * place, text, fitted(text, width - 12, 13), "muted", "w")
            for place, text in enumerate(details)
        ),
    ]
    return Figure(width, _HEAD, shapes)


def _share_marks(board: Board, goal: Board) -> Marks:
    shares = permutation.shares(board, goal).items()
    return Marks(badges=tuple((tile, str(share), "accent") for tile, share in shares if share))


def _cycles(count: int) -> str:
    return ngettext("cycle", "cycles", count)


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


def _cycles_alone(board: Board, goal: Board, backwards: bool) -> Marks:
    """The cycles of the tiles alone; or, while they are not this board's, the blank's way home."""
    if board.blank != goal.blank:
        return _blank_marks(board, goal)
    return cycle_marks(board, permutation.cycles(board, goal, backwards), None, backwards)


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
    return [
        Box(x, y, width, height, f"{colour}_soft", radius=10),
        *_seal(solvable, u, v),
        Text(u + 22, v, word, 18, "ink", "w", bold=True),
    ]


def _seal(solvable: bool, x: float, y: float) -> list[Shape]:
    tick = [((x - 6, y), (x - 2, y + 5), (x + 6, y - 5))]
    cross = [((x - 5, y - 5), (x + 5, y + 5)), ((x - 5, y + 5), (x + 5, y - 5))]
    lines = (Line(points, "paper", 2.6) for points in (tick if solvable else cross))
    return [Disc(x, y, 13, "good" if solvable else "bad"), *lines]
