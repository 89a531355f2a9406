"""The figure beside the search tree: the counters, the pseudocode and the frontier."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from fifteen.draw.shapes import Box, Figure, Polygon, Shape, Text, moved, text_width
from fifteen.features.search_lab.tree import NodeRef, name
from fifteen.i18n import _, number
from fifteen.solve.search import WEIGHT

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace


COVER = "cover"  # what the shape stands for that uncovers the frontier's order
_FRONTIER_ROW = 18

CodeLine = tuple[int, str, tuple[str, ...]]  # its indent, its text, and its kinds of event

_PITCH = 16


def counters(trace: "Trace", time: int) -> dict[str, int]:
    dropped = _("Cut off") if trace.algorithm.restarts else _("Duplicates")
    return {
        _("Expanded"): trace.count(time, "expand"),
        _("Generated"): trace.generated(time),
        _("Frontier"): len(trace.frontier(time)),
        dropped: trace.count(time, "duplicate", "replace", "cut", "limit"),
    }


def frontier_figure(
    trace: "Trace",
    time: int,
    width: float,
    height: float,
    *,
    unordered: bool = False,
    secret: Collection[int] = (),
    lit: int | None = None,
) -> Figure:
    """``unordered`` keeps from showing which node is next, and ``secret`` nodes hide h and f."""
    shapes: list[Shape] = []
    for place, (title, value) in enumerate(counters(trace, time).items()):
        x, y = place % 2 * width / 2 + 2, place // 2 * 35
        shapes.append(Text(x, y + 7, title, 11, "muted", "w"))
        shapes.append(Text(x, y + 23, number(value), 16, "ink", "w", bold=True))
    kinds: list[str] = [kind for kind, _node in trace.step_events(time)]
    if kinds[0] == "start" and trace.round_at(time) > 0:
        kinds.insert(0, "restart")
    elif kinds[0] in ("goal", "limit"):
        kinds.insert(0, "expand")  # the line that takes a node
    code = code_figure(trace.outcome.algorithm, kinds, kinds[-1], width)
    top = 74 + code.height + 6
    shapes += moved(code.shapes, 0, 74)
    shapes += moved(_frontier(trace, time, width, height - top, unordered, secret, lit), 0, top)
    return Figure(width, height, shapes)


def _frontier(
    trace: "Trace",
    time: int,
    width: float,
    height: float,
    unordered: bool,
    secret: Collection[int],
    lit: int | None,
) -> list[Shape]:
    waiting, algorithm = trace.frontier(time), trace.outcome.algorithm
    room = max(2, int(height / _FRONTIER_ROW) - 1)
    shown = waiting[: room if len(waiting) <= room else room - 1].tolist()
    heads = ["g", "h", "f"] if trace.algorithm.informed else ["g"]
    heads += [f"g+{WEIGHT}h"] if algorithm == "weighted-astar" else []
    deciding = "h" if algorithm == "greedy" else "g" if trace.algorithm.restarts else heads[-1]
    rows = {}
    for node in sorted(shown) if unordered else shown:
        g, h = int(trace.g[node]), int(trace.h[node])
        values = [g, *(["?"] * 3 if node in secret else [h, g + h, g + WEIGHT * h])]
        rows[node] = [str(value) for value in values[: len(heads)]]
    rooms = [
        6 + max(text_width(text, 12, bold=True) for text in ["00", *column])
        for column in zip(heads, *rows.values(), strict=True)
    ]
    xs = [width - 6 - sum(rooms[place + 1 :]) for place in range(len(heads))]
    free = xs[0] - rooms[0]
    shapes: list[Shape] = [
        Text(x, 9, head, 12, "muted", "e") for x, head in zip(xs, heads, strict=True)
    ]
    if unordered:
        shapes.append(Box(0, 0, free + 4, _FRONTIER_ROW, "accent_soft", radius=4, about=COVER))
    title = _("Who is next?") if unordered else _("Frontier")
    shapes.append(Text(2 + 3 * unordered, 9, title, 12, "ink", "w", bold=True))
    for place, (node, texts) in enumerate(rows.items()):
        y = (place + 1.5) * _FRONTIER_ROW
        first = place == 0 and not unordered and not trace.ends(time)
        fill, edge = "accent_soft" if first else "", "ink" if node == lit else ""
        box = (1, y - _FRONTIER_ROW / 2 + 1, width - 2, _FRONTIER_ROW - 1)
        shapes.append(Box(*box, fill, edge, 1, 4, about=NodeRef(node)))
        label = _("{node} is next").format(node=name(node))
        label = label if first and text_width(label, 12) < free else name(node)
        shapes.append(Text(6, y, label, 12, "ink", "w"))
        for x, head, text in zip(xs, heads, texts, strict=True):
            shapes.append(Text(x, y, text, 12, "ink", "e", bold=head == deciding))
    if more := len(waiting) - len(shown):
        text = _("and {count} more").format(count=number(more))
        shapes.append(Text(6, (len(shown) + 1.5) * _FRONTIER_ROW, text, 12, "muted", "w"))
    return shapes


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
            turns = (0, _("a layer of each half in turn:"), ())
            return [both, turns, taking, each, meet, seen, queue]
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
