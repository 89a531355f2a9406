"""Closing in without tables: ever wider beams, from both ends, for as long as there is time."""

import threading
from functools import partial

from fifteen.puzzle.board import Board, undoing
from fifteen.solve.engine.beam import Beam, beam_search
from fifteen.solve.engine.bracket import Bracket
from fifteen.solve.engine.memory import joined
from fifteen.solve.engine.threads import together
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.human import human_moves

GROWTH = 5
WIDEST = 100_000  # so that a level takes less time than Cancel may
MOST_KEPT = 12_000_000  # positions in all the levels of one beam: 4 bytes each
WORTH_A_THREAD = 5000
POWERS = 1.4, 1.3, 1.5, 1.2, 1.6  # At the widest, beams differ in their taste alone.


def first_answer(bracket: Bracket, width: int) -> None:
    """A solution by hand, a better one by a narrow beam, and a proof if the goal is near."""
    board, goal = bracket.board, bracket.goal
    bracket.at_least(make_heuristic("linear-conflict", goal)(board.tiles))
    if bracket.moves is None:
        bracket.offer(human_moves(board, goal))
    _exhaust(bracket, width)
    if bracket.open():
        _beams(bracket, width, 1.5, both_ways=False)


def widen(bracket: Bracket) -> None:
    """Improve on a first answer until it is proved or the time is up."""
    width, rounds = bracket.effort.width, bracket.effort.rounds
    pace = 0.0  # seconds for each unit of width
    while bracket.open():
        widest = min(WIDEST, MOST_KEPT // len(bracket.moves or ""))
        width = min(GROWTH * width, widest)
        if pace * width * 3 > bracket.time_left:  # There is time for only one more: fill it.
            width = max(50, min(widest, int(0.8 * bracket.time_left / pace)))
        began = bracket.seconds
        if width > bracket.effort.exhausted:
            _exhaust(bracket, width)
        if bracket.open():
            _beams(bracket, width, POWERS[rounds % len(POWERS)] + rounds // len(POWERS) % 10 / 100)
        pace = (bracket.seconds - began) / width
        rounds += width == widest
        bracket.effort.rounds = rounds
        if bracket.time_left > 0:
            bracket.effort.width = max(width, bracket.effort.width)


def _exhaust(bracket: Bracket, width: int) -> None:
    """Raise the lower bound while all the positions under it fit into this width."""
    while bracket.open():
        beam = beam_search(
            bracket.board, bracket.goal, bracket.lower, lambda _: width * bracket.open(), exact=True
        )
        bracket.count(beam.expanded, beam.generated)
        if beam.arrived:
            bracket.offer(beam.moves)
        elif beam.exhausted:
            bracket.at_least(bracket.lower + 2)
        else:
            bracket.effort.exhausted = width
            return


def _beams(bracket: Bracket, width: int, power: float, both_ways: bool = True) -> None:
    """Search from the board to the goal, and from the goal to the board."""
    caller, abandoned = threading.current_thread(), threading.Event()

    def room(_depth: int) -> int:
        if threading.current_thread() is caller:  # Only the caller's thread may report.
            return width * bracket.open()
        return width * (bracket.time_left > 0 and not abandoned.is_set() and not bracket.stop())

    def search(start: Board, end: Board) -> Beam:
        try:
            beam = beam_search(start, end, bracket.worth_finding, room, power=power)
        except BaseException:
            abandoned.set()
            raise
        moves = joined(beam.moves, human_moves(start.after(beam.moves), end))
        bracket.offer(moves if start is bracket.board else undoing(moves))
        return beam

    ends = [(bracket.board, bracket.goal), (bracket.goal, bracket.board)][: 1 + both_ways]
    threads = bracket.threads if width >= WORTH_A_THREAD else 1
    for beam in together([partial(search, *pair) for pair in ends], threads):
        bracket.count(beam.expanded, beam.generated)
