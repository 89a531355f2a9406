"""Searches side by side: on one board, and over many boards of each depth."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean

from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.solve import census
from fifteen.solve.algorithms import ALGORITHMS, algorithm_named
from fifteen.solve.heuristics import HEURISTICS, check_heuristic_name
from fifteen.solve.run import Limits, Outcome, run
from fifteen.solve.solution import Progress, Report, Stop, ignore, never

Entrant = tuple[str, str]  # an algorithm, and its heuristic or ""

LIMITS = Limits(nodes=500_000, seconds=10)  # for each search
TEXTBOOK: list[Entrant] = [
    ("iddfs", ""),
    ("bfs", ""),
    ("astar", "misplaced"),
    ("astar", "manhattan"),
    ("astar", "pattern-database"),
]
DEPTHS = range(2, 25, 2)
BOARDS = 20  # of each depth
RETIRE = 3000  # A search whose mean is above this many nodes is not run on deeper boards.


@dataclass(frozen=True, slots=True)
class Mean:
    """What one search took on the boards of one depth."""

    algorithm: str
    heuristic: str
    depth: int
    boards: int
    generated: float
    expanded: float
    branching_factor: float


def entrants(algorithms: Iterable[str], heuristics: Sequence[str], goal: Board) -> list[Entrant]:
    """Each algorithm once, or once with each heuristic if it uses one."""
    for heuristic in heuristics:
        check_heuristic_name(heuristic, goal)
    pairs = [(a, h if algorithm_named(a).informed else "") for a in algorithms for h in heuristics]
    return list(dict.fromkeys(pairs))


def title(algorithm: str, heuristic: str) -> str:
    name = _(ALGORITHMS[algorithm].title)
    return f"{name}, {_(HEURISTICS[heuristic])}" if heuristic else name


def compare(
    board: Board,
    goal: Board,
    field: Sequence[Entrant],
    limits: Limits = LIMITS,
    report: Report = ignore,
    stop: Stop = never,
) -> list[Outcome]:
    """Run each on the board. What one proves about the shortest length holds for all."""
    outcomes: list[Outcome] = []
    for entrant in field:

        def tell(progress: Progress, name: str = title(*entrant)) -> None:
            done = (len(outcomes) + min(1, progress.fraction or 0)) / len(field)
            report(Progress(_("Running: {search}").format(search=name), done))

        tell(Progress(""))
        outcomes.append(run(board, goal, *entrant, limits, tell, stop))
    proved = max((outcome.lower_bound for outcome in outcomes), default=0)
    return [replace(outcome, lower_bound=proved) for outcome in outcomes]


def branching_factor(outcome: Outcome) -> float | None:
    """The effective branching factor; None without a solution of at least one move."""
    return effective_branching(outcome.generated, len(outcome.moves)) if outcome.moves else None


def effective_branching(nodes: int, depth: int) -> float:
    """The b for which a full tree of this depth has this many nodes: 1 + b + ... + b^depth.

    >>> round(effective_branching(15, 3), 6)
    2.0
    """
    low, high = 1.0, float(nodes ** (1 / depth))
    while high - low > 1e-9:
        b = (low + high) / 2
        low, high = (b, high) if (b ** (depth + 1) - 1) / (b - 1) < nodes else (low, b)
    return low


def boards_by_depth(goal: Board, rng: Random) -> Callable[[int, int], list[Board]]:
    """A function that deals so many boards exactly so far from the goal."""
    layers: dict[int, list[tuple[int, ...]]] = {}
    for tiles, depth in census.distances(goal).items():
        layers.setdefault(depth, []).append(tiles)

    def deal(depth: int, count: int) -> list[Board]:
        layer = layers.get(depth, [])
        return [Board(*goal.size, tiles) for tiles in rng.sample(layer, min(count, len(layer)))]

    return deal


def experiment(
    goal: Board,
    seed: int,
    field: Sequence[Entrant] = TEXTBOOK,
    depths: Sequence[int] = DEPTHS,
    report: Report = ignore,
    stop: Stop = never,
) -> list[Mean]:
    """Mean nodes against solution depth. Every search gets the same random boards."""
    deal, running, means = boards_by_depth(goal, Random(seed)), list(field), []
    for place, depth in enumerate(depths):
        report(Progress(_("Boards at depth {depth}").format(depth=depth), place / len(depths)))
        boards = deal(depth, BOARDS)
        for entrant in list(running) if boards else []:
            outcomes = [run(board, goal, *entrant, stop=stop) for board in boards]
            generated = fmean(outcome.generated for outcome in outcomes)
            expanded = fmean(outcome.expanded for outcome in outcomes)
            factor = fmean(branching_factor(outcome) or 1 for outcome in outcomes)
            means.append(Mean(*entrant, depth, len(boards), generated, expanded, factor))
            if generated > RETIRE:
                running.remove(entrant)
    return means
