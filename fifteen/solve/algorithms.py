"""The searches by name, and what is known about each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.solve import search
from fifteen.solve.problem import Problem
from fifteen.solve.search import Events, Order

WEIGHT = 2  # of h, in weighted A*


@dataclass(frozen=True)
class Algorithm:
    title: str
    search: Callable[[Problem[Any]], Events[Any]]
    order: Order  # the order in which it empties its frontier
    informed: bool = False  # it uses a heuristic
    exact: bool = True  # its solution is a shortest one, if the heuristic is admissible
    restarts: bool = False  # it works in rounds, and remembers no positions


def _best_first(title: str, order: Order, exact: bool) -> Algorithm:
    return Algorithm(title, partial(search.best_first, order=order), order, True, exact)


ALGORITHMS = {
    "bfs": Algorithm(N_("Breadth-first"), search.breadth_first, lambda n: (n.g, 0)),
    "dfs": Algorithm(N_("Depth-first"), search.depth_first, lambda n: (-n.g, 0), exact=False),
    "iddfs": Algorithm(
        N_("Iterative deepening"), search.iterative_deepening, lambda n: (-n.g, 0), restarts=True
    ),
    "bidirectional": Algorithm(
        N_("Bidirectional"), search.bidirectional, lambda n: (n.g, n.backward)
    ),
    "greedy": _best_first(N_("Greedy"), lambda n: (n.h, 0), exact=False),
    "astar": _best_first(N_("A*"), lambda n: (n.g + n.h, n.h), exact=True),
    "weighted-astar": _best_first(
        N_("Weighted A*"), lambda n: (n.g + WEIGHT * n.h, n.h), exact=False
    ),
    "idastar": Algorithm(
        N_("IDA*"), search.ida_star, lambda n: (-n.g, 0), informed=True, restarts=True
    ),
}


def algorithm_named(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        message = _("There is no search called “{name}”. Choose one of: {names}.")
        raise InputError(message.format(name=name, names=", ".join(ALGORITHMS)))
    return ALGORITHMS[name]
