"""A tree too large to draw, as its counts by depth; and the rounds of a search that restarts."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fifteen.draw.palette import blend
from fifteen.draw.shapes import Box, Figure, Line, Shape, Text, text_width
from fifteen.features.search_lab.tree import LOOKS
from fifteen.i18n import _, number

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

_ROW = 14  # the least height of a row


@dataclass(frozen=True, slots=True)
class Moment:
    """What a shape stands for: a time to go to."""

    time: int


def depth_figure(trace: "Trace", time: int, width: float, height: float) -> Figure:
    """A bar for each depth, the root's at the top, split by what became of its nodes."""
    halves = [False, True] if trace.outcome.algorithm == "bidirectional" else [False]
    room = max(2, int((height - 26) / _ROW) // len(halves))
    ends = trace.ends(time)
    marked = {(bool(trace.backward[n]), int(trace.g[n])) for n in ends or [trace.present(time)]}
    rows: list[tuple[str, dict[str, int], bool]] = []
    for backward in halves:
        counts = trace.by_depth(time, backward)
        levels = len(counts["frontier"])
        span = math.ceil(levels / room)
        for first in range(0, levels, span)[:: -1 if backward else 1]:
            last = min(first + span, levels) - 1
            title = number(first) if first == last else f"{number(first)}–{number(last)}"
            parts = {str(look): int(row[first : last + 1].sum()) for look, row in counts.items()}
            rows.append(
                (title, parts, any(b == backward and first <= g <= last for b, g in marked))
            )
        if not backward:
            border = len(rows)

    most = max(sum(parts.values()) for _title, parts, _here in rows)
    left = 14 + max(text_width(text, 12, bold=True) for text in [rows[border - 1][0], "000"])
    across = max(10, width - left - text_width(number(most), 12, bold=True) - 16)
    pitch = min(28, (height - 26) / len(rows))
    shapes: list[Shape] = [
        Text(0, 9, _("Depth"), 12, "muted", "w"),
        Text(width - 4, 9, _("Nodes"), 12, "muted", "e"),
    ]
    for place, (title, parts, here) in enumerate(rows):
        top, total = 22 + place * pitch, sum(parts.values())
        if here:
            shapes.append(
                Box(0, top, width, pitch, "good_soft" if ends else "focus_soft", radius=4)
            )
        ink = "ink" if here else "muted"
        shapes.append(Text(left - 10, top + pitch / 2, title, 12, ink, "e", here))
        shapes.append(Text(width - 4, top + pitch / 2, number(total), 12, ink, "e", here))
        length = max(2, across * total / most)
        shapes += _bar(parts, left + (across - length) / 2, top + 1.5, length, pitch - 3)
    if len(halves) == 2:
        y = 22 + border * pitch
        shapes.append(Line(((0, y), (width, y)), "good" if ends else "muted", 1.5, dashed=True))
        shapes.append(Text(left, 22 + pitch / 2, _("from the start"), 12, "muted", "w"))
        shapes.append(
            Text(left, 22 + (len(rows) - 0.5) * pitch, _("from the goal"), 12, "muted", "w")
        )
    return Figure(width, height, shapes)


def rounds_figure(trace: "Trace", time: int, width: float, secret: bool = False) -> Figure:
    """Each round so far, or the last that fit: its bound, and the nodes that it made."""
    present = trace.round_at(time)
    heads = [_("Bound") if trace.algorithm.informed else _("Limit"), _("Generated")]
    shapes: list[Shape] = [
        Text(0, 11 + 16 * line, head, 12, "muted", "w") for line, head in enumerate(heads)
    ]
    left = max(text_width(head, 12) for head in heads) + 4
    chips: list[tuple[int, str, float]] = []
    for round_ in range(present, -1, -1):
        after = trace.generated(time) if round_ == present else trace.rounds[round_ + 1]
        nodes = number(int(after - trace.rounds[round_]))
        room = max(28, text_width(nodes, 12) + 10)
        if chips and left + room + sum(chip[2] + 3 for chip in chips) > width:
            break
        chips.append((round_, nodes, room))
    for round_, nodes, room in reversed(chips):
        now = round_ == present
        about = Moment(time if now else int(trace.made[trace.rounds[round_ + 1]]) - 1)
        fill, edge = ("focus_soft", "focus") if now else ("card", "")
        bound = "?" if secret and now else str(trace.bound(round_))
        shapes += [
            Box(left, 1, room, 35, fill, edge, 1.5, 6, about=about),
            Text(left + room / 2, 11, bound, 13, bold=True),
            Text(left + room / 2, 27, nodes, 12, "muted"),
        ]
        left += room + 3
    return Figure(width, 40, shapes)


def _bar(parts: dict[str, int], x: float, y: float, length: float, height: float) -> list[Shape]:
    """Expanded nodes are solid, the frontier is hollow, and what was dropped is a thin band."""
    shapes: list[Shape] = []
    for look in ("expanded", "goal", "frontier", "duplicate", "cut"):
        share, (_title, colour, tint) = length * parts[look] / sum(parts.values()), LOOKS[look]
        if look in ("duplicate", "cut") and share:
            shapes.append(Box(x, y + height * 0.3, share, height * 0.4, blend(colour, tint, 0.25)))
        elif look == "frontier" and share:
            shapes.append(Box(x, y + 0.5, share, height - 1, tint, colour))
        elif share:
            shapes.append(Box(x, y, share, height, colour))
        x += share
    return shapes
