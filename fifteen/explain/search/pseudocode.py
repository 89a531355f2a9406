"""Each search in a few lines, with the events that stand for each line."""

from collections.abc import Collection

from fifteen.draw.shapes import Box, Figure, Polygon, Shape, Text, text_width
from fifteen.i18n import _
from fifteen.solve.algorithms import WEIGHT

CodeLine = tuple[int, str, tuple[str, ...]]  # its indent, its text, and its kinds of event

_PITCH = 16


def pseudocode(algorithm: str) -> list[CodeLine]:
    take = {
        "bfs": _("take the oldest node"),
        "bidirectional": _("take the oldest node"),
        "greedy": _("take the least h"),
        "astar": _("take the least f = g + h"),
        "weighted-astar": _("take the least g + {weight}h").format(weight=WEIGHT),
    }.get(algorithm, _("take the deepest node"))
    begin, loop = (0, _("queue the start"), ("start",)), (0, _("while nodes wait:"), ())
    taking, goal = (1, take, ("expand",)), (1, _("the goal? stop"), ("goal",))
    each, queue = (1, _("for each child:"), ()), (2, _("else queue it"), ("queue",))
    seen = (2, _("reached before? drop it"), ("duplicate",))
    match algorithm:
        case "bfs" | "dfs":
            return [begin, loop, taking, goal, each, seen, queue]
        case "bidirectional":
            both = (0, _("queue the start and the goal"), ("start",))
            meet = (2, _("in the other half? stop"), ("meet", "goal"))
            return [
                both,
                (0, _("a layer of each half in turn:"), ()),
                taking,
                each,
                meet,
                seen,
                queue,
            ]
        case "iddfs":
            limit = (1, _("at the limit? skip it"), ("limit",))
            children = (1, _("else queue its children"), ("queue",))
            again = (0, _("limit + 1, and restart"), ("restart",))
            return [begin, loop, taking, goal, limit, children, again]
        case "idastar":
            cut = (2, _("f > bound? cut it off"), ("cut",))
            again = (0, _("bound = least cut f; restart"), ("restart",))
            return [begin, loop, taking, goal, each, cut, queue, again]
    known = (2, _("known, no better? drop"), ("duplicate",))
    return [begin, loop, taking, goal, each, known, (2, queue[1], ("queue", "replace", "reopen"))]


def code_figure(algorithm: str, used: Collection[str], present: str, width: float) -> Figure:
    """The pseudocode. The lines that this step has used are dark, and the present one is marked."""
    lines = pseudocode(algorithm)
    widest = max(text_width(text, 12) * 0.93 + 12 * indent for indent, text, _kinds in lines)
    size, height = int(12 * min(1, (width - 20) / widest)), len(lines) * _PITCH + 8
    shapes: list[Shape] = [Box(0, 0, width, height, "card", radius=6)]
    for place, (indent, text, kinds) in enumerate(lines):
        y = 4 + (place + 0.5) * _PITCH
        ran = any(kind in used for kind in kinds)
        if ran:
            shapes.append(Box(2, y - _PITCH / 2, width - 4, _PITCH, "focus_soft", radius=3))
        if present in kinds:
            shapes.append(Polygon(((5, y - 4.5), (12, y), (5, y + 4.5)), "focus"))
        shapes.append(Text(16 + 12 * indent, y, text, size, "ink" if ran else "muted", "w"))
    return Figure(width, height, shapes)
