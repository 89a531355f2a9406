"""Spends the time that there is on beam searches: which ones run, and how wide they are.

A round of beams is given seconds, not a width. Each beam watches its own pace and keeps as many
positions as let it arrive in time, so it suits any machine, busy or not, with or without Numba.
Ever longer rounds search the whole way, from both ends. The last is followed by rounds that search
stretches of the best solution again, and so cut its detours.
"""

import threading
from functools import partial
from itertools import pairwise
from random import Random

from fifteen.puzzle.board import Board, Size, undoing
from fifteen.solve.engine import machine_code
from fifteen.solve.engine.beam import LOOPS, Beam, is_compiled
from fifteen.solve.engine.beam_features import Weights, usual_weights
from fifteen.solve.engine.beam_net import usual_net
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.exhaustive import raise_lower_bound
from fifteen.solve.engine.memo import joined
from fifteen.solve.engine.table_cache import short_turns
from fifteen.solve.engine.threads import thread_map
from fifteen.solve.recipe import recipe_moves

GROWTH = 8  # of a round's seconds
FIRST_ROUND, LONGEST_ROUND = 0.1, 8.0  # seconds
WHOLE_SHARE = 0.85  # of the time left, for the last round that searches the whole way
STRETCHES = 2, 2, 4  # The rounds after it cut the solution into so many.
VARIETY = 0.03  # the spread of a beam's weights, as a share of the usual ones

NARROWEST, WIDEST = 30, 600_000
MAX_BOARD_BYTES = 16_000_000  # in a level
MAX_KEPT = 80_000_000  # positions in all the levels of one beam: a byte each
BEST_PACE = 25e-9  # seconds for a position, which no beam is expected to beat
LONGEST_LEVEL = 0.06  # seconds, so that Cancel is quick
SMOOTHING = 0.9  # what is left, one level later, of a level's say in the pace
COMPILING = 2.0  # seconds, roughly
NUMPY_NET_FROM = 0.0007  # seconds for a level. In less, NumPy does better without the network.
NUMPY_THREADS_FROM = 2.0  # seconds. In a shorter round, threads would only queue for the GIL.


def first_answer(bounds: SearchBounds) -> None:
    """A solution by hand, and a better one by a narrow beam if there is time."""
    board, goal = bounds.board, bounds.goal
    if bounds.moves is None:
        bounds.offer(_finished(board, "", goal))
    if not bounds.effort.beam_seconds and bounds.open():
        width = min(1000, max(NARROWEST, 600_000 // len(board.tiles) ** 2))
        net = usual_net(goal.size) if is_compiled() else None  # In NumPy it would hold this up.
        beam = Beam(board, goal, bounds.worth_finding, width, usual_weights(goal.size), net)
        with short_turns():
            while not beam.over and bounds.open():
                beam.advance(width)
        bounds.count(beam.expanded, beam.generated)
        bounds.offer(_finished(board, beam.moves(), goal))
        if beam.over:
            bounds.effort.beam_seconds = FIRST_ROUND


def improve_by_beams(bounds: SearchBounds) -> None:
    """Find a solution, and shorter ones until one is proved or the time is up."""
    if bounds.timeout == 0:
        first_answer(bounds)
        return
    machine_code.load_saved(LOOPS)
    first_answer(bounds)
    # Numba takes the GIL from the NumPy beams. If it would be too late for them, it comes after.
    if bounds.time_left > COMPILING:
        machine_code.compile_in_background(LOOPS)
    _run_rounds(bounds)
    machine_code.compile_in_background(LOOPS)


def _run_rounds(bounds: SearchBounds) -> None:
    effort = bounds.effort
    while bounds.open():
        seconds = min(GROWTH * effort.beam_seconds, LONGEST_ROUND)
        raise_lower_bound(bounds, int(seconds * 1e6) // len(bounds.moves or ""))
        if last := 3 * seconds > bounds.time_left:
            seconds = min(WHOLE_SHARE * bounds.time_left, LONGEST_ROUND)
        _search_whole(bounds, seconds)
        effort.beam_seconds = max(effort.beam_seconds, seconds)
        if last or seconds == LONGEST_ROUND:
            moves = bounds.moves or ""
            for done, count in enumerate(STRETCHES):
                share = 0.95 * bounds.time_left / (len(STRETCHES) - done)
                moves = _search_stretches(bounds, moves, count, min(share, seconds / 2))


def _search_whole(bounds: SearchBounds, seconds: float) -> None:
    """Search from the board to the goal, and from the goal to the board."""
    if bounds.open():
        way = bounds.board, bounds.goal, bounds.worth_finding
        for moves in _Round(bounds, seconds).search([(*way, False), (*way, True)]):
            if moves is not None:
                bounds.offer(moves)


def _search_stretches(bounds: SearchBounds, moves: str, count: int, seconds: float) -> str:
    """Cut a solution into stretches at random, search each again, and return the new solution.

    Another way of the same length is taken too: it gives the next round something new to work on.
    """
    if not bounds.open():
        return moves
    rng, board, ways = Random(bounds.effort.rounds), bounds.board, []
    cuts = [round((cut + rng.uniform(-0.3, 0.3)) * len(moves) / count) for cut in range(1, count)]
    stretches = [moves[start:end] for start, end in pairwise([0, *cuts, len(moves)])]
    for stretch in stretches:
        end = board.after(stretch)
        ways.append((board, end, len(stretch), rng.random() < 0.5))
        board = end
    new = ""
    for stretch, found in zip(stretches, _Round(bounds, seconds).search(ways), strict=True):
        new = joined(new, stretch if found is None else min(found, stretch, key=len))
    bounds.offer(new)
    return new


class _Round:
    """Some beams that are to be done within so many seconds, side by side where that helps."""

    def __init__(self, bounds: SearchBounds, seconds: float) -> None:
        self._bounds, self._seconds = bounds, seconds
        self._caller, self._abandoned = threading.current_thread(), threading.Event()
        bounds.effort.rounds += 1

    def search(self, ways: list[tuple[Board, Board, int, bool]]) -> list[str | None]:
        """The moves found for each start, end, greatest length, and whether to search backwards."""
        bounds = self._bounds
        free = is_compiled() or self._seconds >= NUMPY_THREADS_FROM
        threads = min(bounds.threads, len(ways)) if free else 1
        turns, rng = -(-len(ways) // threads), Random(bounds.effort.rounds)
        seconds, size = self._seconds / turns, bounds.goal.size
        jobs = [partial(self._search, *way, seconds, _varied(size, rng)) for way in ways]
        with short_turns():
            results = thread_map(jobs, threads)
        for _moves, expanded, generated in results:
            bounds.count(expanded, generated)
        return [moves for moves, _expanded, _generated in results]

    def _search(
        self, start: Board, end: Board, longest: int, backwards: bool,
        seconds: float, weights: Weights,
    ) -> tuple[str | None, int, int]:  # fmt: skip
        """One beam: its moves if they are of any use, and the nodes expanded and generated."""
        if backwards:
            start, end = end, start
        levels = max(1, longest)
        fitting = MAX_KEPT // levels, MAX_BOARD_BYTES // len(start.tiles)
        widest = max(NARROWEST, min(WIDEST, *fitting, int(seconds / levels / BEST_PACE)))
        net = usual_net(end.size) if is_compiled() or seconds / levels > NUMPY_NET_FROM else None
        beam = Beam(start, end, longest, widest, weights, net)
        try:
            self._keep_pace(beam, longest, self._bounds.seconds + seconds)
        except BaseException:
            self._abandoned.set()
            raise
        moves = None
        if beam.size and beam.depth + 2 * beam.distance <= longest and not self._abandoned.is_set():
            moves = _finished(start, beam.moves(), end)
            moves = undoing(moves) if backwards else moves
        return moves, beam.expanded, beam.generated

    def _keep_pace(self, beam: Beam, longest: int, due: float) -> None:
        """Take a beam to its end, as wide as lets it get there when it is `due`."""
        bounds, distance = self._bounds, beam.distance
        now, spent, kept = bounds.seconds, 0.0, 0.0  # of the last few levels
        width = NARROWEST
        while not beam.over and self._open():
            beam.advance(width)
            before, now = now, bounds.seconds
            spent, kept = SMOOTHING * spent + now - before, SMOOTHING * kept + beam.size
            # The last moves lower the distance least, and the limit is often far above the need.
            to_go = min(longest - beam.depth, longest * beam.distance / distance) + 5
            each = min(LONGEST_LEVEL, (due - now) / to_go)
            width = max(NARROWEST, int(each * kept / max(spent, 1e-6)))

    def _open(self) -> bool:
        bounds = self._bounds
        if threading.current_thread() is self._caller:  # Only the caller's thread may report.
            return bounds.open()
        return bounds.time_left > 0 and not self._abandoned.is_set() and not bounds.stop()


def _varied(size: Size, rng: Random) -> Weights:
    """Weights near the usual ones, so that no two beams make the same mistakes."""
    return {name: weight * rng.gauss(1, VARIETY) for name, weight in usual_weights(size).items()}


def _finished(board: Board, moves: str, goal: Board) -> str:
    """These moves, and the rest of the way by hand."""
    return joined(moves, recipe_moves(board.after(moves), goal))
