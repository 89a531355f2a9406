"""The anytime solver: a good solution at once, then shorter ones and higher bounds.

Two searches take turns. IDA* raises the lower bound. Weighted IDA* proves nothing, but finds a
shortest solution of most boards long before. The proof then need not run its last and longest
iteration: it is enough that there is nothing two moves shorter.

A board that turns out hard gets a choice of views, and goes on with the two that suit it best.
Its estimates are too low for weighted IDA*, so scouts look for its solution too.
"""

import math

from fifteen.solve.engine import cache_files, memo, table_cache
from fifteen.solve.engine.beam_rounds import first_answer, improve_by_beams
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.exhaustive import prove_if_near
from fifteen.solve.engine.ida_star import Iteration
from fifteen.solve.engine.memo import Effort
from fifteen.solve.engine.symmetry import (
    EXTRA,
    MAX_CELLS,
    Symmetry,
    mirrored_first_moves,
    symmetry_of,
)
from fifteen.solve.engine.tables import Tables, estimate

LOADING = 0.4  # seconds that tables on disk are waited for before anything else is tried

WEIGHTS = 1.4, 1.3, 1.2, 1.15, 1.1
HEAD_START = 60_000  # nodes for the proof alone, which is enough for most boards
SHARE = 4  # after that, the proof gets this many nodes for each that weighted IDA* gets,
LATE_SHARE = 100  # and this many once the board is well known to be hard

HARD = 2_000_000  # nodes of proof after which views are chosen, and scouts help
LONG_PROOF = 250_000_000  # nodes of an iteration for which the extra tables are built
TRIAL = 20_000  # nodes that an iteration must have, to tell which views suit a board
YIELD = 0.1  # seconds between two slices, that are left to the loader of the extra tables

GROWTH = 6  # of the nodes, from one iteration to the next
SLOW_PACE = 30e6  # nodes a second on one thread of a slow machine
QUICK, THOROUGH = 0.7, 0.5  # what scouts hold back. They need 0.3% and 2.5% of a proof's nodes.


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
    root = (effort.tables or tables).root(tiles)
    bounds.at_least(estimate(root))
    while bounds.open():
        if effort.proof_nodes > HARD and (offered := _offer(bounds, tables)) is not effort.offered:
            if fastest := _fastest(bounds, offered, tiles):
                effort.offered, effort.tables, effort.proof = offered, fastest, None
                root = fastest.root(tiles)
        elif effort.weight < len(WEIGHTS) and effort.weighted_nodes < _weighted_share(effort):
            _weighted_slice(bounds, symmetry, effort.tables or tables, root)
        else:
            proof = effort.proof
            if not proof or proof.over or not bounds.lower <= proof.bound <= bounds.worth_finding:
                allowed = _next_iteration(bounds, estimate(root))
                proof = effort.proof = Iteration(effort.tables or tables, root, allowed, needless)
            effort.proof_nodes += _advance(proof, bounds, symmetry)
            if proof.over and proof.moves is None and proof.exhaustive:
                bounds.at_least(proof.bound + 2)
                effort.forecast = proof.bound, proof.generated


def _weighted_share(effort: Effort) -> float:
    """The nodes that weighted IDA* may have had by now."""
    early = min(effort.proof_nodes, 2 * HARD)
    return (early - HEAD_START) / SHARE + (effort.proof_nodes - early) / LATE_SHARE


def _nodes_for(effort: Effort, bound: int) -> float:
    """How many nodes an iteration is expected to have; 0 unless the board is hard."""
    if effort.tables is None or effort.forecast is None:
        return 0
    known, nodes = effort.forecast
    return nodes * math.pow(GROWTH, min(bound - known, 100) / 2)


def _next_iteration(bounds: SearchBounds, start: int) -> list[int]:
    """The estimates that it allows after each move, on a board whose own estimate is `start`.

    A hard board skips the last iteration but one, if it has the time, and sends scouts ahead.
    Along a solution the estimate's error shrinks steadily, and is mostly gone half way. A scout
    holds back a share of the moves that its bound has to spare, and hands them out at that rate.
    """
    effort, bound, last = bounds.effort, bounds.lower, bounds.worth_finding
    if effort.tables:
        in_time = _nodes_for(effort, last) < bounds.time_left * SLOW_PACE * bounds.threads
        if last == bound + 2 and in_time:
            bound = last
        for length, share in (min(bounds.lower + 4, last), QUICK), (bound, THOROUGH):
            if (length, share) not in effort.scouted:
                effort.scouted.add((length, share))
                rate = share * (length - start) / length
                return [int(length - g - rate * max(0, length - 2 * g)) for g in range(length + 1)]
    return list(range(bound, -1, -1))


def _offer(bounds: SearchBounds, tables: Tables) -> Tables:
    """The tables for a board that has turned out hard: with the extra ones, once they are ready."""
    effort, source = bounds.effort, table_cache.started(tables.kind)
    if tables.kind not in EXTRA or source is None:
        return tables
    if source.extra is None:
        proof = effort.proof
        long_proof = proof and proof.exhaustive and _nodes_for(effort, proof.bound) > LONG_PROOF
        if not long_proof and not cache_files.has_extra(tables.kind):
            return tables
        source.extra = table_cache.ExtraLoader(tables, bounds.threads)
    if not source.extra.done.wait(min(YIELD, bounds.time_left)):
        return effort.offered or tables
    extended, note = source.extra.outcome()
    if extended and note:  # Without the extra tables a proof only takes longer: that needs no word.
        bounds.note = note
    return extended or tables


def _fastest(bounds: SearchBounds, tables: Tables, tiles: list[int]) -> Tables | None:
    """The tables in the views that need the fewest nodes for an easier iteration.

    First one view is changed for each of the others, and then the second. None if time ran out.
    """

    def trial(tables: Tables, bound: int, most: float = math.inf) -> Iteration:
        iteration = Iteration(tables, tables.root(tiles), list(range(bound, -1, -1)))
        while not iteration.over and iteration.generated < most and bounds.open():
            bounds.count(*iteration.advance(1))
        return iteration

    best, views = trial(tables, estimate(tables.root(tiles))), tables.all_views()
    for _view in range(2):
        while best.generated < TRIAL and best.bound + 2 < bounds.lower:
            best = trial(best.tables, best.bound + 2)
        kept = best.tables.views[1]
        trials = [trial(tables.seen_in(kept, view), best.bound, best.generated) for view in views]
        best = min((t for t in [*trials, best] if t.over), key=lambda t: t.generated, default=best)
    if not bounds.open():
        return None
    bounds.effort.forecast = best.bound, best.generated
    return best.tables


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
