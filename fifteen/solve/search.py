"""The searches, and what is known about each by its name. Each yields what it does as it does it.

Whoever runs a search decides what to make of the events: `solve.run` counts them and keeps to
the limits, and `solve.trace` records them for the Search tab.

Three rules hold throughout, so that a trace by hand can match ours. Children are made in the
order U, D, L, R of the tile's move. The last move is never taken straight back. A node is
tested for the goal when it is taken out of the frontier, not when it is put in.

>>> from fifteen.puzzle.board import Board
>>> from fifteen.solve.problem import sliding_problem
>>> problem = sliding_problem(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"))
>>> [(kind, node.moves()) for kind, node in breadth_first(problem)]  # doctest: +ELLIPSIS
[('start', ''), ('expand', ''), ('queue', 'D'), ('queue', 'L'), ..., ('goal', 'L')]
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count, cycle
from typing import Any, Literal

from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.solve.problem import Node, Problem, S

Kind = Literal[
    # A node is made:
    "start",  # a root is put in the frontier
    "queue",  # a child is put in the frontier
    "duplicate",  # a child is dropped: its position has been reached before
    "cut",  # a child is dropped: its f is above the bound
    "meet",  # a child's position is known to the other half of a bidirectional search
    # A node leaves the frontier:
    "expand",  # to have its children made
    "limit",  # it lies at the depth limit, so it gets no children
    "replace",  # a shorter way to its position has been found
    "goal",  # the search is over; after "meet", this is the other half's node
    # And:
    "reopen",  # a shorter way has been found to the position of a node already expanded
]
Events = Iterator[tuple[Kind, Node[S]]]
Order = Callable[[Node[Any]], tuple[float, float]]  # the least comes first; of equals, the oldest

WEIGHT = 2  # of h, in weighted A*


def breadth_first(problem: Problem[S]) -> Events[S]:
    """Take the node that has waited longest. The first solution is a shortest one."""
    start = problem.root()
    frontier, reached = deque([start]), {start.state}
    yield "start", start
    while frontier:
        node = frontier.popleft()
        if problem.is_goal(node.state):
            yield "goal", node
            return
        yield "expand", node
        for child in problem.children(node):
            if child.state in reached:
                yield "duplicate", child
            else:
                reached.add(child.state)
                frontier.append(child)
                yield "queue", child


def depth_first(problem: Problem[S]) -> Events[S]:
    """Take the deepest node. The solution can be thousands of moves long."""
    start = problem.root()
    frontier, reached = [start], {start.state}
    yield "start", start
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            yield "goal", node
            return
        yield "expand", node
        top = len(frontier)
        for child in problem.children(node):
            if child.state in reached:
                yield "duplicate", child
            else:
                reached.add(child.state)
                frontier.insert(top, child)  # under its elder siblings
                yield "queue", child


def best_first(problem: Problem[S], order: Order) -> Events[S]:
    """Take the node that comes first in this order: A* by g + h, greedy search by h alone.

    A position is queued again whenever a shorter way to it turns up. That keeps A* exact with
    a heuristic that is admissible but not consistent.
    """
    start = problem.root()
    frontier, best = [(order(start), start.number, start)], {start.state: start}
    yield "start", start
    while frontier:
        node = heappop(frontier)[-1]
        if best[node.state] is not node:
            continue  # It was replaced while it waited.
        if problem.is_goal(node.state):
            yield "goal", node
            return
        yield "expand", node
        for child in problem.children(node):
            known = best.get(child.state)
            if known and known.g <= child.g:
                yield "duplicate", child
                continue
            if known:
                yield "reopen" if known.expanded else "replace", known
            best[child.state] = child
            heappush(frontier, (order(child), child.number, child))
            yield "queue", child


def iterative_deepening(problem: Problem[S]) -> Events[S]:
    """Search depth first to depth 0, then 1, then 2 ..., remembering no positions."""
    for limit in count():
        frontier = [problem.root()]
        yield "start", frontier[0]
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                yield "goal", node
                return
            if node.g == limit:
                yield "limit", node
                continue
            yield "expand", node
            top = len(frontier)
            for child in problem.children(node):
                frontier.insert(top, child)
                yield "queue", child


def ida_star(problem: Problem[S]) -> Events[S]:
    """Search depth first while f stays within a bound. The least f cut off is the next bound."""
    bound = problem.h(problem.start)
    while True:
        frontier, next_bound = [problem.root()], float("inf")
        yield "start", frontier[0]
        while frontier:
            node = frontier.pop()
            if problem.is_goal(node.state):
                yield "goal", node
                return
            yield "expand", node
            top = len(frontier)
            for child in problem.children(node):
                if child.f > bound:
                    next_bound = min(next_bound, child.f)
                    yield "cut", child
                else:
                    frontier.insert(top, child)
                    yield "queue", child
        bound = next_bound


def bidirectional(problem: Problem[S]) -> Events[S]:
    """Search breadth first from both ends, a whole layer each in turn, until the halves meet.

    Here a child is tested as it is made. No earlier layers met, so the first meeting is on a
    shortest way.
    """
    start, goal = problem.root(), problem.root(backward=True)
    yield "start", start
    yield "start", goal
    if start.state == goal.state:
        yield "goal", start
        return
    frontiers, reached = [deque([start]), deque([goal])], [{start.state: start}, {goal.state: goal}]
    for ours, theirs in cycle([(0, 1), (1, 0)]):
        if not frontiers[ours]:
            return
        for _node in range(len(frontiers[ours])):
            node = frontiers[ours].popleft()
            yield "expand", node
            for child in problem.children(node):
                if child.state in reached[theirs]:
                    yield "meet", child
                    yield "goal", reached[theirs][child.state]
                    return
                if child.state in reached[ours]:
                    yield "duplicate", child
                else:
                    reached[ours][child.state] = child
                    frontiers[ours].append(child)
                    yield "queue", child


@dataclass(frozen=True)
class Algorithm:
    title: str
    search: Callable[[Problem[Any]], Events[Any]]
    order: Order  # the order in which it empties its frontier
    informed: bool = False  # it uses a heuristic
    exact: bool = True  # its solution is a shortest one, if the heuristic is admissible
    restarts: bool = False  # it works in rounds, and remembers no positions


def _best_first(title: str, order: Order, exact: bool) -> Algorithm:
    return Algorithm(title, partial(best_first, order=order), order, True, exact)


ALGORITHMS = {
    "bfs": Algorithm(N_("Breadth-first"), breadth_first, lambda n: (n.g, 0)),
    "dfs": Algorithm(N_("Depth-first"), depth_first, lambda n: (-n.g, 0), exact=False),
    "iddfs": Algorithm(
        N_("Iterative deepening"), iterative_deepening, lambda n: (-n.g, 0), restarts=True
    ),
    "bidirectional": Algorithm(N_("Bidirectional"), bidirectional, lambda n: (n.g, n.backward)),
    "greedy": _best_first(N_("Greedy"), lambda n: (n.h, 0), exact=False),
    "astar": _best_first(N_("A*"), lambda n: (n.g + n.h, n.h), exact=True),
    "weighted-astar": _best_first(
        N_("Weighted A*"), lambda n: (n.g + WEIGHT * n.h, n.h), exact=False
    ),
    "idastar": Algorithm(N_("IDA*"), ida_star, lambda n: (-n.g, 0), informed=True, restarts=True),
}


def algorithm_named(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        message = _("There is no search called “{name}”. Choose one of: {names}.")
        raise InputError(message.format(name=name, names=", ".join(ALGORITHMS)))
    return ALGORITHMS[name]
