"""The anytime solver: a good solution at once, then shorter ones and higher bounds.

Two searches take turns. IDA* raises the lower bound. Weighted IDA* proves nothing, but finds a
shortest solution of most boards long before. The proof then need not run its last and longest
iteration: it is enough that there is nothing two moves shorter.

A board that turns out hard gets a choice of tables, and goes on with those that suit it best.
Weighted IDA* shares the weakness of its estimates, so beams look for its solution too.
"""

from fifteen.solve.engine import cache_files, memo, table_cache
from fifteen.solve.engine.beam_rounds import first_answer, improve_by_beams, one_round
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.exhaustive import prove_if_near
from fifteen.solve.engine.ida_star import Iteration
from fifteen.solve.engine.memo import Effort
from fifteen.solve.engine.symmetry import (
    EXTRA,
    MAX_CELLS,
    GoalKind,
    Symmetry,
    mirrored_first_moves,
    symmetry_of,
)
from fifteen.solve.engine.tables import Tables, estimate

LOADING = 0.4  # seconds that tables on disk are waited for before anything else is tried

WEIGHTS = 1.4, 1.3, 1.2, 1.15, 1.1
HEAD_START = 60_000  # nodes for the proof alone, which is enough for most boards
SHARE = 4  # after that, the proof gets this many nodes for each that weighted IDA* gets,
LATE_SHARE = 30  # and this many once the board is well known to be hard

HARD = 3_000_000  # nodes of proof after which the extra tables are loaded, and beams help
LONG_PROOF = 25_000_000  # nodes after which the extra tables are built
BEAM_SECONDS = 0.12, 0.35  # before a proof is long, and after
TRIAL = 200_000  # nodes that an iteration must have, to tell which tables suit a board
YIELD = 0.05  # seconds between two slices, that are left to the building of the extra tables
TWO_ITERATIONS = 20  # how many times the nodes of all the iterations before them
SLOW_PACE = 15e6  # nodes a second on one thread of a slow machine


def narrow_bounds(bounds: SearchBounds) -> None:
    """Narrow the bounds until they meet or the time is up. There is then always a solution."""
    board, goal = bounds.board, bounds.goal
    bounds.lower, bounds.moves = memo.recall(board, goal)
    if board == goal:  # The compiled search tests only the nodes that it makes.
        bounds.offer("")
    bounds.effort = memo.effort(board, goal)
    try:
        if bounds.proved or (len(board.tiles) <= MAX_CELLS and _with_tables(bounds)):
            return
        _look_near(bounds)
        if bounds.algorithm == "auto" and not bounds.proved:
            improve_by_beams(bounds)
        else:
            _begin(bounds)
    finally:
        memo.remember(board, goal, bounds.lower, bounds.moves)


def _look_near(bounds: SearchBounds) -> None:
    """Prove the board if it is near the goal, however little time there is."""
    if not bounds.proved and (bounds.moves is None or not bounds.effort.tried_near):
        with table_cache.short_turns():
            prove_if_near(bounds)
        bounds.effort.tried_near = True


def _begin(bounds: SearchBounds) -> None:
    """See to it that there is an answer, without tables."""
    if bounds.moves is None or not bounds.effort.beam_seconds:
        _look_near(bounds)
        first_answer(bounds)


def _with_tables(bounds: SearchBounds) -> bool:
    """Use the tables, once they are ready. False if there are none to be had."""
    symmetry = symmetry_of(bounds.goal)
    kind = symmetry.kind
    on_disk = (
        table_cache.started(kind)
        or cache_files.has_tables(kind, False)
        or cache_files.has_tables(kind, True)
    )
    if not on_disk:
        _begin(bounds)
        if bounds.proved:
            return True
    source, waiting_since = table_cache.load_tables(kind, bounds.threads), bounds.seconds
    while not source.done.is_set():
        slow = source.building or bounds.seconds > min(LOADING, bounds.timeout / 2)
        if slow:
            _begin(bounds)
        if not bounds.open(source.progress()) and (bounds.proved or not bounds.patient):
            break
        source.done.wait(0.02)
    else:
        if bounds.patient:
            bounds.timeout += bounds.seconds - waiting_since
        tables, bounds.note = source.outcome()
        if tables is None:
            return False
        prove(bounds, symmetry, tables)
    if bounds.moves is None:
        _begin(bounds)
    _look_near(bounds)
    return True


def prove(bounds: SearchBounds, symmetry: Symmetry, tables: Tables) -> None:
    """Search until the bounds meet or the time is up."""
    tiles, effort = symmetry.tiles(bounds.board), bounds.effort
    needless = mirrored_first_moves(symmetry.kind, tiles)
    tables = effort.tables or tables
    root = tables.root(tiles)
    bounds.at_least(estimate(root))
    while bounds.open():
        if effort.tables is None and (others := _alternatives(bounds, symmetry.kind)):
            effort.tables = _fastest(bounds, tiles, [tables] * tables.large + others)
            if effort.tables:
                tables, root = effort.tables, effort.tables.root(tiles)
                effort.proof = None
        elif effort.weight < len(WEIGHTS) and effort.weighted_nodes < _weighted_share(effort):
            _weighted_slice(bounds, symmetry, tables, root)
        else:
            if not effort.proof or not bounds.lower <= effort.proof.bound <= bounds.worth_finding:
                if effort.proof_nodes > HARD and _beams_due(bounds):
                    effort.beams_at = bounds.lower
                    one_round(bounds, BEAM_SECONDS[effort.proof_nodes > LONG_PROOF])
                    continue
                allowed = list(range(_next_bound(bounds), -1, -1))
                effort.proof = Iteration(tables, root, allowed, needless)
            effort.proof_nodes += _advance(effort.proof, bounds, symmetry)
            if effort.proof.over and effort.proof.moves is None:
                bounds.at_least(effort.proof.bound + 2)


def _weighted_share(effort: Effort) -> float:
    """The nodes that weighted IDA* may have had by now."""
    early = min(effort.proof_nodes, 2 * HARD)
    return (early - HEAD_START) / SHARE + (effort.proof_nodes - early) / LATE_SHARE


def _beams_due(bounds: SearchBounds) -> bool:
    """Whether a shorter solution would spare an iteration, and beams have yet to try for one."""
    may_help = bounds.moves is not None and bounds.worth_finding > bounds.lower
    return may_help and bounds.effort.beams_at < bounds.lower


def _next_bound(bounds: SearchBounds) -> int:
    """The bound of the next iteration. A long proof skips the last but one, if it has the time."""
    nodes = bounds.effort.proof_nodes
    in_time = nodes * TWO_ITERATIONS < bounds.time_left * SLOW_PACE * bounds.threads
    last_but_one = bounds.worth_finding == bounds.lower + 2
    return bounds.lower + 2 * (nodes > HARD and last_but_one and in_time)


def _alternatives(bounds: SearchBounds, kind: GoalKind) -> list[Tables]:
    """Other tables for a board that has turned out hard, once they are ready."""
    nodes, source = bounds.effort.proof_nodes, table_cache.started(kind)
    if nodes < HARD or kind not in EXTRA or source is None:
        return []
    if source.extra is None and (nodes >= LONG_PROOF or cache_files.has_extra(kind)):
        source.extra = table_cache.ExtraLoader(kind, bounds.threads)
    if source.extra is None or not source.extra.done.wait(YIELD * source.extra.building):
        return []
    tables, note = source.extra.outcome()
    if tables and note:  # Without the extra tables the proof only takes longer: that needs no word.
        bounds.note = note
    return source.extra.alternatives


def _fastest(bounds: SearchBounds, tiles: list[int], choices: list[Tables]) -> Tables | None:
    """The tables that need the fewest nodes for an easier iteration; None if the time ran out."""
    bound = min(estimate(tables.root(tiles)) for tables in choices)
    while True:
        allowed = list(range(bound, -1, -1))
        trials = [Iteration(tables, tables.root(tiles), allowed) for tables in choices]
        while not (trial := min(trials, key=lambda trial: trial.generated)).over:
            if not bounds.open():
                return None
            bounds.count(*trial.advance(bounds.threads))
        if trial.generated > TRIAL or bound >= bounds.lower:
            return trial.tables
        bound += 2


def _weighted_slice(
    bounds: SearchBounds, symmetry: Symmetry, tables: Tables, root: list[int]
) -> None:
    """A slice of weighted IDA*. A weight is done with once it has no shorter solution to offer."""
    effort = bounds.effort
    weight, longest = WEIGHTS[effort.weight], bounds.worth_finding
    if effort.weighted is None:
        effort.weighted_bound = max(effort.weighted_bound + 1, round(weight * (estimate(root) - 1)))
        allowed = [
            min(longest - depth, int((effort.weighted_bound - depth) / weight))
            for depth in range(min(longest, effort.weighted_bound) + 1)
        ]
        effort.weighted = Iteration(tables, root, allowed)
    effort.weighted_nodes += _advance(effort.weighted, bounds, symmetry)
    if effort.weighted.over:
        if effort.weighted.moves is not None or effort.weighted_bound > longest + 2:
            effort.weight, effort.weighted_bound = effort.weight + 1, 0
        effort.weighted = None


def _advance(iteration: Iteration, bounds: SearchBounds, symmetry: Symmetry) -> int:
    """Run a slice of an iteration, pass on what it found, and return the nodes that it made."""
    expanded, generated = iteration.advance(bounds.threads)
    bounds.count(expanded, generated)
    if iteration.moves is not None:
        bounds.offer("".join(symmetry.letters[move] for move in iteration.moves))
    return generated
