"""The rules that a search keeps to, and a sentence on each of its steps."""

from typing import TYPE_CHECKING

from fifteen.features.search_lab.tree import name
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import MOVES
from fifteen.puzzle.notation import write_moves
from fifteen.solve.search import WEIGHT

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace, TracedNode

_DEEPEST = N_("Take the deepest node; on a tie, the one queued first.")
_ORDERS = {
    "bfs": N_("Take the node that was queued first."),
    "dfs": _DEEPEST,
    "iddfs": _DEEPEST,
    "idastar": _DEEPEST,
    "bidirectional": N_("Take a whole layer from each end in turn, in the order queued."),
    "greedy": N_("Take the least h; on a tie, the node queued first."),
    "astar": N_("Take the least f; on a tie, the least h; then the node queued first."),
    "weighted-astar": N_(
        "Take the least g + {weight}h; on a tie, the least h; then the node queued first."
    ),
}


def rule(algorithm: str, convention: str = "tile") -> str:
    """All that a trace by hand must keep to, if it is to match ours.

    >>> print(rule("bfs"))  # doctest: +ELLIPSIS
    Take the node that was queued first. Slide tiles in the order U, D, L, R, never ...
    """
    letters = ", ".join(write_moves(move, convention) for move in MOVES)
    if convention == "tile":
        children = _("Slide tiles in the order {letters}, never straight back.")
    else:
        children = _("Move the blank in the order {letters}, never straight back.")
    return _(_ORDERS[algorithm]).format(weight=WEIGHT) + " " + children.format(letters=letters)


def why(trace: "Trace", time: int) -> str:
    """Why the node of the present step was taken."""
    began, algorithm = trace.step_start(time), trace.outcome.algorithm
    kind, subject = trace.event(began)
    node = trace.node(subject)
    if kind == "start":
        return _opening(trace, time)
    waiting = trace.frontier(began - 1)
    rival = trace.node(waiting[1]) if len(waiting) > 1 else None
    if rival is None:
        text = _("{node} is taken: it is the only node in the frontier.")
    elif algorithm == "bfs":
        text = _("{node} is taken: it has waited longest. Its depth is {g}.")
    elif algorithm == "bidirectional" and node.backward:
        text = _("{node} is taken: it is next in layer {g} of the half that grows from the goal.")
    elif algorithm == "bidirectional":
        text = _("{node} is taken: it is next in layer {g} of the half that grows from the start.")
    elif algorithm in ("dfs", "iddfs", "idastar"):
        text = _("{node} is taken: at depth {g} it is the deepest node that waits.")
        if rival.g == node.g:
            text = _("{node} is taken: it is as deep as {rival}, and was queued first.")
    else:
        text = _best(algorithm, node, rival)
    return text.format(
        node=name(node.number),
        rival=name(rival.number) if rival else "",
        g=number(node.g),
        h=node.h,
        f=node.f,
        weight=WEIGHT,
        cost=node.g + WEIGHT * node.h,
    )


def result(trace: "Trace", time: int) -> str:
    """What has come of the present step."""
    events = trace.step_events(time)
    if events[-1][0] == "goal":
        return _ending(trace, time)
    if events[0][0] == "limit":
        return _("It lies at the depth limit, so it is not expanded.")
    if events[0][0] == "start":
        start = trace.node(events[0][1])
        estimate = _("Its estimate is h = {h}, so f = 0 + {h} = {h}.").format(h=start.h)
        return estimate if trace.algorithm.informed and time == 0 else ""
    texts = {
        "queue": _("Queued: {nodes}."),
        "duplicate": _("Dropped, as reached before: {nodes}."),
        "cut": _("Cut off, as f is above {bound}: {nodes}."),
        "replace": _("Replaced by a shorter way: {nodes}."),
        "reopen": _("Reached again by a shorter way: {nodes}."),
        "meet": _("Known to the other half: {nodes}."),
    }
    bound = trace.bound(trace.round_at(time)) if trace.algorithm.restarts else 0
    return " ".join(
        text.format(nodes=", ".join(nodes), bound=bound)
        for kind, text in texts.items()
        if (nodes := [name(node) for each, node in events if each == kind])
    )


def _opening(trace: "Trace", time: int) -> str:
    round_ = trace.round_at(time)
    if trace.outcome.algorithm == "bidirectional":
        text = _("Two searches begin, one at the start and one at the goal.")
    elif not trace.algorithm.restarts:
        text = _("The search begins with the start alone in the frontier.")
    elif not trace.algorithm.informed:
        text = _("Round {round} begins at the start, with the depth limit {bound}.")
    elif round_ == 0:
        text = _("Round 1 begins. The bound is the estimate of the start, {bound}.")
    else:
        text = _("Round {round} restarts with the bound {bound}, the least f that was cut off.")
    return text.format(round=round_ + 1, bound=trace.bound(round_))


def _best(algorithm: str, node: "TracedNode", rival: "TracedNode") -> str:
    if (node.h, algorithm) == (rival.h, "greedy"):
        return _("{node} is taken: it ties with {rival} on h = {h}, and was queued first.")
    if (node.g, node.h) == (rival.g, rival.h):
        return _("{node} is taken: it ties with {rival} on f = {f} and on h, and was queued first.")
    if algorithm == "greedy":
        return _("{node} is taken: its h = {h} is the least in the frontier.")
    if algorithm == "astar":
        if node.f == rival.f:
            return _("{node} is taken: it ties with {rival} on f = {f}, but its h = {h} is less.")
        return _("{node} is taken: its f = {g} + {h} = {f} is the least in the frontier.")
    if node.g + WEIGHT * node.h == rival.g + WEIGHT * rival.h:
        return _("{node} is taken: it ties with {rival} on g + {weight}h, but its h = {h} is less.")
    return _("{node} is taken: its g + {weight}h = {cost} is the least in the frontier.")


def _ending(trace: "Trace", time: int) -> str:
    ends, length = trace.ends(time), len(trace.outcome.moves or "")
    if len(ends) == 2:
        found = _("The halves meet: {a} and {b} are the same position.")
        found = found.format(a=name(ends[0]), b=name(ends[1]))
    else:
        found = _("It is the goal.")
    if trace.outcome.optimal:
        text = ngettext(
            "A shortest solution has {moves} move.",
            "A shortest solution has {moves} moves.",
            length,
        )
    else:
        text = _("The solution has {moves} moves; there may be a shorter one.")
    taken = trace.count(time, "expand", "limit") + (len(ends) == 1)
    work = _("Nodes queued: {queued}; taken out: {taken}.").format(
        queued=number(trace.count(time, "start", "queue")), taken=number(taken)
    )
    return " ".join([found, text.format(moves=number(length)), work])
