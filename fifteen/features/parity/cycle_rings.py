"""Cycles three ways at once: in notation, as rings of beads, and the tiles at home apart."""

import math
from collections.abc import Container
from dataclasses import dataclass

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import (
    Box,
    Disc,
    Figure,
    Point,
    Shape,
    Text,
    arrow,
    enlarged,
    fitted,
    moved,
    text_width,
)
from fifteen.features.parity.diagram_parts import MAX_ARROWS, cycle_marks, excerpt
from fifteen.features.parity.worked_tests import at_home, swap_sum
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, BLANK_SIGN, Board
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.notation import piece
from fifteen.puzzle.permutation import Cycle, homed, whole_cycles

_BEAD, _SPACING, _BEND = 15, 53, 46  # a bead's radius, their distance, a long ring's end radius


@dataclass(frozen=True, slots=True)
class _Ring:
    cycle: Cycle
    beads: tuple[int | None, ...]  # None stands for the stretch that is left out
    colour: str

    @property
    def track(self) -> tuple[float, float]:
        """The radius of its two ends, and the length of its two straight sides."""
        length = max(len(self.beads) * _SPACING, 140)
        radius = min(length / math.tau, _BEND)
        return radius, length / 2 - math.pi * radius

    @property
    def width(self) -> float:
        radius, straight = self.track
        return max(straight + 2 * (radius + _BEAD) + 4, text_width(self.caption, 12)) + 12

    @property
    def caption(self) -> str:
        swaps = len(self.cycle) - 1
        return ngettext("{count} swap", "{count} swaps", swaps).format(count=swaps)

    @property
    def holds_caption(self) -> bool:
        """Whether the caption fits inside; if not, it goes underneath."""
        radius, straight = self.track
        return radius >= _BEND and straight > text_width(self.caption, 12) - 50


def rings(
    board: Board,
    goal: Board,
    width: float,
    focus: int | None = None,
    around: int | None = None,
    *,
    whole: bool = False,
    conventions: Conventions = USUAL,
    known: Container[int] | None = None,
    counted: bool = True,
    bare: bool = False,
) -> Figure:
    """The cycles once the blank is home, or of the ``whole`` board as it stands.

    Of cycles too long or too many to show, the part ``around`` one tile is shown. While a test
    is under way only the ``known`` beads are filled in, and there is no notation. The swaps
    that each cycle takes, and their sum, are shown if they are ``counted``. A ``bare`` figure
    does not list the tiles at home.
    """
    zoom = max(1, min(width / 520, 1.4, width / (30 * len(board.tiles) + 150)))
    width /= zoom
    backwards, blank = conventions.backwards, conventions.blank_name(board)
    subject = board if whole else homed(board, goal)
    found = whole_cycles(subject, goal, backwards)
    rows, hidden = _arrange(found, width, around)
    shown = [ring for row in rows for ring in row]
    about: dict[int | None, Marks] = {  # One board's cycles are never drawn on another.
        tile: cycle_marks(board, found, tile, backwards) if subject == board else Marks((tile,))
        for ring in shown
        for tile in ring.beads
        if tile is not None and known is None
    }
    shapes, y = _notation(shown, hidden, width, focus, about, blank) if known is None else ([], 0.0)
    for row in rows:
        half = max(ring.track[0] for ring in row) + _BEAD + 3
        x = (width - sum(ring.width for ring in row)) / 2
        for ring in row:
            drawn = _ring_shapes(ring, focus, known, about, blank)
            if counted and (known is None or all(tile in known for tile in ring.cycle)):
                drawn.append(_caption(ring))
            shapes += moved(drawn, x + ring.width / 2, y + half)
            x += ring.width
        y += 2 * half + (20 if counted and not all(ring.holds_caption for ring in row) else 4)
    if not found:
        shapes.append(Text(width / 2, 30, _("No cycles: everything is at home."), 18, "good"))
        y = 60
    elif counted and not whole:
        total = swap_sum(found)
        shapes.append(Text(width / 2, y + 10, total, fitted(total, width, 15, True), bold=True))
        y += 26
    if not bare:
        shapes += _resting(at_home(subject, goal), width, y + 16, focus)
    return enlarged(Figure(width, y + 32 * (not bare), shapes), zoom)


def rings_once_home(
    board: Board,
    goal: Board,
    width: float,
    focus: int | None = None,
    around: int | None = None,
    *,
    conventions: Conventions = USUAL,
) -> Figure:
    """The cycles of the tiles alone. With the blank away they are those of another board.

    So that board is drawn beside them, and is about itself.
    """
    home, backwards = homed(board, goal), conventions.backwards
    if home == board:
        return rings(board, goal, width, focus, around, conventions=conventions)
    side = min(width * 0.32 / board.columns, 200 / board.rows)
    wide, high = board_size(home, side)
    marks = cycle_marks(home, whole_cycles(home, goal, backwards), focus, backwards)
    beside = rings(board, goal, width - wide - 12, focus, around, conventions=conventions)
    caption = _("Blank slid home")
    shapes = [
        *board_shapes(home, 0, 4, side, goal=goal, marks=marks, about=home),
        Text(wide / 2, high + 16, caption, fitted(caption, wide + 10, 12), "muted"),
        *moved(beside.shapes, wide + 12, 0),
    ]
    return Figure(width, max(high + 26, beside.height), shapes)


def _arrange(found: list[Cycle], width: float, around: int | None) -> tuple[list[list[_Ring]], int]:
    """Rows of rings, and the number of cycles for which there is no room."""
    count = sum(map(len, found))
    crowded = count > MAX_ARROWS + 1 and count * _SPACING / 2 + 200 > width
    fit = int((2 * (width - 2 * (_BEND + _BEAD) - 16) + math.tau * _BEND) / _SPACING)
    most = max(4, min(fit, 12) if crowded else fit)
    every = [_Ring(c, _beads(c, most, around), series(index)) for index, c in enumerate(found)]
    rows = _rows(every, width)
    if crowded:
        rows = [row for row in rows if any(around in ring.cycle for ring in row)] or rows[:1]
    return rows, len(found) - sum(map(len, rows))


def _rows(every: list[_Ring], width: float) -> list[list[_Ring]]:
    rows: list[list[_Ring]] = []
    for ring in every:
        if not rows or sum(each.width for each in rows[-1]) + ring.width > width:
            rows.append([])
        rows[-1].append(ring)
    return rows


def _beads(cycle: Cycle, most: int, around: int | None) -> tuple[int | None, ...]:
    if len(cycle) <= most:
        return cycle
    start = cycle.index(around) if around is not None and around in cycle else 0
    return (*(cycle[start:] + cycle[:start])[: most - 1], None)


def _on_track(ring: _Ring, distance: float) -> Point:
    """The point this far clockwise along the ring, from the middle of its left end."""
    radius, straight = ring.track
    quarter, half = math.pi * radius / 2, math.pi * radius + straight
    laps, distance = divmod(distance, half)
    along = min(max(distance - quarter, 0), straight)
    angle = (distance - along) / radius
    x, y = along - straight / 2 - radius * math.cos(angle), -radius * math.sin(angle)
    return (-x, -y) if laps % 2 else (x, y)


def _ring_shapes(
    ring: _Ring,
    focus: int | None,
    known: Container[int] | None,
    about: dict[int | None, Marks],
    blank: str,
) -> list[Shape]:
    radius, straight = ring.track
    step = (math.tau * radius + 2 * straight) / len(ring.beads)
    shapes: list[Shape] = []
    for place, tile in enumerate(ring.beads):
        x, y = _on_track(ring, place * step)
        traced = known is None or tile in known
        start, length = place * step + _BEAD + 3, step - 2 * _BEAD - 5
        points = [_on_track(ring, start + length * part / 8) for part in range(9)]
        shapes += arrow(points, ring.colour if traced else "rule", 1.7)
        if tile is None:
            more = len(ring.cycle) - len(ring.beads) + 1
            shapes.append(Text(x, y, f"+{more}", 13, ring.colour, bold=True))
        elif traced:
            shapes += _bead(tile, x, y, ring.colour, tile == focus, about.get(tile))
            if tile == BLANK and blank != BLANK_SIGN:
                shapes.append(Text(x, y, blank, 11, "paper" if tile == focus else "ink", bold=True))
        else:
            shapes.append(Disc(x, y, _BEAD, "", "rule", 1.5))
    return shapes


def _caption(ring: _Ring) -> Text:
    y = 0 if ring.holds_caption else ring.track[0] + _BEAD + 11
    return Text(0, y, ring.caption, 12, ring.colour, bold=ring.holds_caption)


def _bead(tile: int, x: float, y: float, colour: str, lit: bool, about: object) -> list[Shape]:
    """A tile is round, and the blank is an empty square."""
    if tile == BLANK:
        side, fill = 2 * _BEAD - 3, colour if lit else "paper"
        return [Box(x - side / 2, y - side / 2, side, side, fill, "ink", 2.5, 2, about=about)]
    fill = colour if lit else blend("paper", colour, 0.14)
    return [
        Disc(x, y, _BEAD, fill, colour, 1.8, about),
        Text(x, y, str(tile), 12 if tile > 99 else 15, "paper" if lit else "ink", bold=True),
    ]


def _notation(
    shown: list[_Ring],
    hidden: int,
    width: float,
    focus: int | None,
    about: dict[int | None, Marks],
    blank: str,
) -> tuple[list[Shape], float]:
    """The cycles as they are written, and the height that they take."""
    lines: list[list[Text]] = [[]]
    x = 0.0
    for ring in shown:
        words = ["…" if tile is None else piece(tile, blank) for tile in ring.beads]
        words[0], words[-1] = f"({words[0]}", f"{words[-1]})"
        widths = [text_width(word, 17, bold=True) + 6 + 4 * (word[0] in "…□") for word in words]
        if x and x + sum(widths) > width:  # A cycle is broken only if it is longer than a line.
            x, lines = 0, [*lines, []]
        for tile, word, wide in zip(ring.beads, words, widths, strict=True):
            if x + wide > width:
                x, lines = 0, [*lines, []]
            colour = "ink" if tile == focus and tile is not None else ring.colour
            lines[-1].append(
                Text(x + wide / 2, 0, word, 17, colour, "center", True, about.get(tile))
            )
            x += wide
    shapes: list[Shape] = []
    for number, line in enumerate(filter(None, lines)):
        shapes += moved(line, (width - line[0].x - line[-1].x) / 2, 12 + 24 * number)
    y = 6.0 + 24 * len(lines)
    if hidden:
        text = ngettext("and {count} more cycle", "and {count} more cycles", hidden)
        shapes.append(Text(width / 2, y + 4, text.format(count=hidden), 12, "muted"))
        y += 18
    return shapes, y


def _resting(tiles: list[int], width: float, y: float, focus: int | None) -> list[Shape]:
    label = _("At home:") if tiles else _("No tile is at home.")
    left = text_width(label, 13) + 8
    view = excerpt(len(tiles), max(1, int((width - left - 44) / 30)), 0)
    more = len(tiles) - len(view)
    x = (width - left - 30 * len(view) - 44 * bool(more)) / 2 + left
    shapes: list[Shape] = [Text(x - left / 2, y, label, 13, "muted")]
    for tile in tiles[: len(view)]:
        outline, about = "ring" if tile == focus else "", Marks(tiles=(tile,))
        shapes.append(Box(x + 1, y - 13, 27, 26, "home", outline, 2.5, 5, about=about))
        shapes.append(Text(x + 14.5, y, str(tile), 12 if tile > 99 else 14, "tile_ink", bold=True))
        x += 30
    return shapes + [Text(x + 4, y, f"+{more}", 13, "muted", "w")] * bool(more)
