"""The figures of the Permutations view. Lessons show them too."""

import textwrap
from collections.abc import Sequence

from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend
from fifteen.draw.shapes import (
    Box,
    Figure,
    Line,
    Shape,
    Text,
    arrow,
    curve,
    fitted,
    stack,
    text_width,
)
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.verdict import parity
from fifteen.features.permutations import game_product
from fifteen.features.permutations.game_product import Conjugate
from fifteen.features.permutations.working import lengths, write_factor, write_sign
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.history import Entry
from fifteen.puzzle.notation import piece
from fifteen.puzzle.parse.products import Factor
from fifteen.puzzle.permutation import in_order

_CARD, _CHIP, _GAP = 48, 26, 5
_PLAYED = 36  # the most moves of a game that are written out


def formula(
    text: str, width: float, size: float = 18, colour: str = "ink", most: int = 3
) -> Figure:
    """A formula over as many lines as it needs. After ``most`` of them, it is cut short."""
    bold = colour != "muted"
    across = max(8, int(width * len(text) / max(1, text_width(text, size, bold))))
    lines = textwrap.wrap(text.replace(")(", ") ("), across, max_lines=most, placeholder=" …")
    shapes: list[Shape] = [
        Text(0, (row + 0.5) * size * 1.4, line.replace(") (", ")("), size, colour, "w", bold)
        for row, line in enumerate(lines)
    ]
    return Figure(width, len(lines) * size * 1.4 + 2, shapes)


def permutation_figure(
    board: Board,
    goal: Board,
    conventions: Conventions,
    width: float,
    given: str = "",
    most: int = 2,
) -> Figure:
    """A board as cycles and in two lines, with its sign, order and inverse.

    ``given`` is the product that it came from. No part has more than ``most`` rows.
    """
    found = Permutation.of_board(board, goal, conventions.backwards)
    blank = conventions.blank_name(board)
    written = write_cycles(found.cycles, blank)
    lines = [written] if given in ("", written) else [given, f"= {written}"]
    size = 19 if max(map(len, lines)) < 50 else 16
    if text_width(" ".join(lines), size, bold=True) <= width:
        lines = [" ".join(lines)]
    inverse = _("Inverse: {cycles}").format(cycles=write_cycles(found.inverse.cycles, blank))
    return stack(
        [
            *(formula(line, width, size, "accent", most) for line in lines),
            _two_lines(found, board, blank, width, most),
            _cards(found, width),
            formula(inverse, width, 14, most=most),
        ]
    )


def _two_lines(found: Permutation, board: Board, blank: str, width: float, most: int) -> Figure:
    """Each piece above its image. Where not all fit in a row, those that stay are left out."""
    fit = int((width - 24) / (24 if len(board.tiles) < 100 else 32))
    pieces = in_order(board.tiles if len(board.tiles) <= fit else found.images or board.tiles)
    pitch, cut = min(36, (width - 24) / min(fit, len(pieces))), len(pieces) > fit * most
    rows = [pieces[start : start + fit] for start in range(0, len(pieces), fit)][:most]
    shapes: list[Shape] = []
    for row, columns in enumerate(rows):
        top, right = 8 + 58 * row, 20 + pitch * len(columns)
        for place, each in enumerate(columns):
            x, moves = 12 + pitch * (place + 0.5), each in found.images
            names = piece(each, blank), piece(found(each), blank)
            if cut and (row, place) == (most - 1, fit - 1):
                names = "…", "…"
            fill, about = "card" if moves else "", Marks((each,), (found(each),) * moves)
            shapes.append(Box(x - pitch / 2 + 1, top, pitch - 2, 48, fill, radius=5, about=about))
            for line, name in enumerate(names):
                ink = "ink" if moves else "muted"
                shapes.append(Text(x, top + 13 + 22 * line, name, 14, ink, bold=moves and line > 0))
        ends = [(9.0, -8)] * (row == 0) + [(right - 5, 8)] * (row == len(rows) - 1)
        for x, bulge in ends:
            shapes.append(Line(curve((x, top), (x + bulge, top + 24), (x, top + 48)), "ink", 1.5))
    return Figure(width, 8 + 58 * len(rows), shapes)


def _cards(found: Permutation, width: float) -> Figure:
    listed = ", ".join(map(str, lengths(found)))
    cards = [
        (write_sign(found.sign), _("sign"), parity(found.sign < 0)),
        (number(found.order), _("order"), _("lcm({lengths})").format(lengths=listed or 1)),
    ]
    wide = (width - 8) / 2
    shapes: list[Shape] = []
    for place, (value, name, detail) in enumerate(cards):
        x, size = place * (wide + 8), fitted(value, wide / 2, 26, True)
        left = 22 + text_width(value, size, True)
        shapes += [
            Box(x, 0, wide, _CARD, "card", radius=10),
            Text(x + 12, _CARD / 2, value, size, "ink", "w", bold=True),
            Text(x + left, 15, name, 14, "ink", "w", bold=True),
            Text(x + left, 33, detail, fitted(detail, wide - left, 13), "muted", "w"),
        ]
    return Figure(width, _CARD + 8, shapes)


def way_figure(
    factors: Sequence[Factor], way: Sequence[int], left_to_right: bool, blank: str, width: float
) -> Figure:
    """A piece passing through the factors as they are written. Those that leave it are pale.

    For want of room, only those that move it are shown, and then only the first of them.
    """
    acting = list(factors)[:: 1 if left_to_right else -1]
    names = [textwrap.shorten(write_factor(f, blank), 24, placeholder=" …)") for f in acting]
    hops = list(zip(names, way, way[1:], strict=False))

    def room(name: str) -> float:
        return max(44, text_width(name, 14, True)) + 34

    if 34 + sum(room(hop[0]) for hop in hops) > width:
        hops = [hop for hop in hops if hop[1] != hop[2]] or hops[:1]
    while hops[2:] and 34 + sum(room(hop[0]) for hop in hops) > width:
        hops[-2:] = [("…", hops[-2][1], hops[-1][2])]
    stretch = min(1.3, (width - 34) / sum(room(hop[0]) for hop in hops))
    total, sign = 34 + stretch * sum(room(hop[0]) for hop in hops), 1 if left_to_right else -1
    x = 17 if left_to_right else total - 17
    shapes = _bead(piece(way[0], blank), x, True)
    for place, (name, before, after) in enumerate(hops, 1):
        end, colour = x + sign * stretch * room(name), "accent" if before != after else "faint"
        shapes += arrow([(x + sign * 19, 42), (end - sign * 19, 42)], colour, 2)
        ink, size = "ink" if before != after else "muted", fitted(name, abs(end - x), 15, True)
        shapes.append(Text((x + end) / 2, 14, name, size, ink, bold=before != after))
        shapes += _bead(piece(after, blank), x := end, place == len(hops))
    return Figure(width, 62, shapes)


def _bead(name: str, x: float, lit: bool) -> list[Shape]:
    box = Box(x - 15, 27, 30, 30, "tile" if lit else "card", "ring" if lit else "rule", 2, 6)
    size = 15 if len(name) < 3 else 12
    return [box, Text(x, 42, name, size, "tile_ink" if lit else "ink", bold=True)]


def game_figure(
    entries: Sequence[Entry], conventions: Conventions, width: float, most: int = _PLAYED
) -> Figure:
    """The game as a product: what came before its last ``most`` moves, and a chip for each."""
    played = game_product.last_swaps(entries)[-most - 1 :]
    goal, backwards = played[-1].goal, conventions.backwards
    blank, swaps = (
        conventions.blank_name(goal),
        game_product.effects([e.board for e in played], goal),
    )
    start = Permutation.of_board(played[0].board, goal, backwards)
    chips = [("σ", "series2", Marks())] * bool(start.cycles) + [
        (
            write_cycles(swap.cycles, blank),
            "accent",
            Marks(cells=tuple(map(goal.cell_of, swap.cycles[0]))),
        )
        for swap in swaps
    ]
    newest = [place == len(chips) - 1 and bool(swaps) for place in range(len(chips))]
    shapes: list[Shape] = []
    x = y = 1.0
    for (text, colour, about), new in game_product.as_written(
        list(zip(chips, newest, strict=True)), conventions
    ):
        wide = text_width(text, 14, True) + 10
        if x + wide > width:
            x, y = 1, y + _CHIP + _GAP
        fill = colour if new else blend("paper", colour, 0.16)
        shapes.append(Box(x, y, wide, _CHIP, fill, radius=7, about=about))
        shapes.append(
            Text(x + wide / 2, y + _CHIP / 2, text, 14, "paper" if new else "ink", bold=new)
        )
        x += wide + _GAP
    now = Permutation.of_board(played[-1].board, goal, backwards)
    parts = [Figure(width, y + _CHIP + 8, shapes)] * bool(chips)
    parts.append(formula("= " * bool(chips) + write_cycles(now.cycles, blank), width, 17, most=2))
    if start.cycles and swaps:
        parts.append(formula(f"σ = {write_cycles(start.cycles, blank)}", width, 13, "muted", 2))
    if start.cycles:
        text = ngettext(
            "σ has the sign {start}. With {count} transposition, the sign is {sign}.",
            "σ has the sign {start}. With {count} transpositions, the sign is {sign}.",
            len(swaps),
        )
    else:
        text = ngettext(
            "With {count} transposition, the sign is {sign}.",
            "With {count} transpositions, the sign is {sign}.",
            len(swaps),
        )
    text = text.format(start=write_sign(start.sign), count=len(swaps), sign=write_sign(now.sign))
    return stack([*parts, formula(text, width, 13, "muted")])


def conjugate_figure(found: Conjugate, conventions: Conventions, part: int, width: float) -> Figure:
    """The set-up, the turn and the undoing, with this one lit; and their product."""
    blank = conventions.blank_name(found.turn.board)
    whole = write_cycles(found.whole.cycles, blank)
    parts = [
        formula(f"{game_product.conjugate_formula(conventions)} = {whole}", width, 19, "accent")
    ]
    for place, (name, done) in enumerate(zip(["S", "T", "S⁻¹"], found.parts, strict=True)):
        text = f"{name} = {write_cycles(done.cycles, blank)}"
        parts.append(formula(text, width, 14, "ink" if place == part else "muted", most=1))
    return stack(parts)
