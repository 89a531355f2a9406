"""Run a search to its end or to a limit, and count what it does."""

import gc
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from fifteen.errors import CancelledError, LimitError
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board, Tiles, undoing
from fifteen.puzzle.permutation import check_solvable
from fifteen.solve.heuristics import DEFAULT_HEURISTIC, available, make_heuristic
from fifteen.solve.problem import Heuristic, Node, sliding_problem
from fifteen.solve.search import ALGORITHMS, Kind, algorithm_named
from fifteen.solve.solution import Progress, Report, Solution, Stop, ignore, never

Limit = Literal["", "nodes", "time", "memory"]

_NODE_BYTES = 330  # besides its tiles: a node, its numbers, and its places in the collections
_CHECK_EVERY = 256  # nodes taken out, between two looks at the clock


@dataclass(frozen=True, slots=True)
class Limits:
    nodes: float = 20_000_000  # generated
    seconds: float = 60
    megabytes: float = 500  # reckoned from the number of nodes that are kept


@dataclass(slots=True)
class Outcome:
    """How a search ended."""

    algorithm: str
    heuristic: str  # empty if it used none, or one that has no name
    limits: Limits
    moves: str | None = None
    limit: Limit = ""  # the limit that stopped it
    lower_bound: int = 0  # proved: no solution is shorter
    expanded: int = 0
    generated: int = 0  # every node made, roots and duplicates too
    peak_frontier: int = 0
    depth: int = 0  # of the deepest node taken out
    seconds: float = 0

    @property
    def optimal(self) -> bool:
        return self.moves is not None and len(self.moves) == self.lower_bound


def run(
    board: Board,
    goal: Board,
    algorithm: str,
    heuristic: str | Heuristic | None = None,
    limits: Limits | None = None,
    report: Report = ignore,
    stop: Stop = never,
    watch: Callable[[Kind, Node[Tiles]], None] | None = None,
) -> Outcome:
    """Search, showing each event to ``watch``. Reaching a limit is an outcome, not an error.

    >>> run(Board.parse("1 2 3/4 0 6/7 5 8"), Board.parse("1 2 3/4 5 6/7 8 0"), "astar").moves
    'UL'
    """
    method, limits = algorithm_named(algorithm), limits or Limits()
    check_solvable(board, goal)
    chosen = (heuristic or DEFAULT_HEURISTIC) if method.informed else "zero"
    h = make_heuristic(chosen, goal) if isinstance(chosen, str) else chosen
    named = isinstance(chosen, str)
    outcome = Outcome(algorithm, str(chosen) if named and method.informed else "", limits)
    room = limits.megabytes * 1e6 / (_NODE_BYTES + sys.getsizeof(board.tiles))
    frontier = kept = taken = 0
    highest_f: float = 0
    met: Node[Tiles] | None = None
    began = reported = time.perf_counter()

    with _no_collections():
        for kind, node in method.search(sliding_problem(board, goal, h)):
            if kind == "queue" or kind == "start":
                outcome.generated += 1
                frontier += 1
                kept += not method.restarts
                if frontier > outcome.peak_frontier:
                    outcome.peak_frontier = frontier
            elif kind == "expand" or kind == "limit":
                if outcome.generated >= limits.nodes or kept >= room:
                    outcome.limit = "memory" if kept >= room else "nodes"
                    break
                taken += 1
                if taken % _CHECK_EVERY == 0:
                    now = time.perf_counter()
                    if stop():
                        raise CancelledError(_("The search was cancelled."))
                    if now - began >= limits.seconds:
                        outcome.limit = "time"
                        break
                    if now - reported > 0.1:
                        reported = now
                        used = outcome.generated / limits.nodes, (now - began) / limits.seconds
                        report(Progress(_so_far(outcome), max(*used, kept / room)))
                frontier -= 1
                outcome.expanded += kind == "expand"
                if node.g > outcome.depth:
                    outcome.depth = node.g
                if node.g + node.h > highest_f:
                    highest_f = node.f
            elif kind == "replace":
                frontier -= 1
            elif kind == "goal":
                outcome.moves = _joined(met, node) if met else node.moves()
                highest_f = len(outcome.moves)
            elif kind != "reopen":
                outcome.generated += 1
                if kind == "meet":
                    met = node
            if watch:
                watch(kind, node)
        outcome.seconds = time.perf_counter() - began

    # An exact search takes out no node whose f is above the length of a shortest solution.
    outcome.lower_bound = make_heuristic("manhattan", goal)(board.tiles)
    if named:
        proved = highest_f if method.exact else h(board.tiles)
        outcome.lower_bound = max(outcome.lower_bound, int(proved))
    return outcome


def run_search(
    board: Board,
    goal: Board,
    algorithm: str,
    heuristic: str | None = None,
    timeout: float | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> Solution:
    """A solution, or a LimitError. Whoever gives a timeout lifts the limit on nodes."""
    limits = Limits() if timeout is None else Limits(math.inf, timeout)
    found = run(board, goal, algorithm, heuristic, limits, report, stop)
    if found.moves is None:
        raise LimitError(limit_message(found, goal))
    counts = found.expanded, found.generated, found.seconds
    return Solution(board, goal, found.moves, algorithm, found.lower_bound, *counts)


def limit_message(outcome: Outcome, goal: Board) -> str:
    """Which limit stopped the search, how far it got, and what to try."""
    limits, method = outcome.limits, ALGORITHMS[outcome.algorithm]
    if outcome.limit == "nodes":
        cause = _("Stopped at the limit of {nodes} nodes.").format(nodes=number(limits.nodes))
    elif outcome.limit == "time":
        seconds = number(limits.seconds, 0 if limits.seconds % 1 == 0 else 2)
        cause = _("Stopped at the time limit of {seconds} s.").format(seconds=seconds)
    else:
        cause = _("Stopped at the memory limit of {size} MB.").format(size=number(limits.megabytes))
    reach = _(
        "It expanded {expanded} nodes and got to depth {depth}; "
        "a solution needs at least {bound} moves."
    ).format(
        expanded=number(outcome.expanded), depth=number(outcome.depth), bound=outcome.lower_bound
    )
    if len(goal.tiles) > 16:
        advice = _("Try a board nearer the goal, or the automatic solver.")
    elif not method.informed:
        advice = _("Try A* or IDA* with a heuristic, or a board nearer the goal.")
    elif outcome.heuristic != "pattern-database" and available("pattern-database", goal):
        advice = _("Try the pattern database, which is a stronger heuristic, or weighted A*.")
    elif method.exact:
        advice = _("Try weighted A*, which settles for a longer solution, or the automatic solver.")
    else:
        advice = _("Try a board nearer the goal, or the automatic solver.")
    return " ".join([cause, reach, advice])


def _so_far(outcome: Outcome) -> str:
    text = _("Searching: {nodes} nodes, depth {depth}")
    return text.format(nodes=number(outcome.generated), depth=number(outcome.depth))


def _joined(one: Node[Tiles], other: Node[Tiles]) -> str:
    """The way from the start to where the halves met, and on to the goal."""
    forward, backward = (other, one) if one.backward else (one, other)
    return forward.moves() + undoing(backward.moves())


@contextmanager
def _no_collections() -> Iterator[None]:
    """Nodes form no cycles, and looking for some among a million of them doubles the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
