"""Always an answer: a good solution at once, then better ones and higher bounds."""

from fifteen.solve.engine import memory, supply
from fifteen.solve.engine.beam import beam_search
from fifteen.solve.engine.bracket import Bracket
from fifteen.solve.engine.frame import MAX_CELLS, frame_of
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.human import human_moves


def close_in(bracket: Bracket) -> None:
    """Narrow the bracket until it is closed or its time is up. It ends with a solution."""
    board, goal = bracket.board, bracket.goal
    bracket.lower, bracket.moves = memory.recall(board, goal)
    try:
        if not bracket.proved:
            bracket.at_least(make_heuristic("linear-conflict", goal)(board.tiles))
            if bracket.moves is None:
                bracket.offer(human_moves(board, goal))
                _beam(bracket, 300)
            if not (len(board.tiles) <= MAX_CELLS and _with_tables(bracket)):
                width = 1000
                while bracket.open() and width < 100_000 and len(board.tiles) <= 36:
                    _beam(bracket, width)
                    width *= 4
    finally:
        memory.remember(board, goal, bracket.lower, bracket.moves)


def _beam(bracket: Bracket, width: int) -> None:
    board, goal = bracket.board, bracket.goal
    beam = beam_search(board, goal, bracket.worth_finding, lambda _depth: width * bracket.open())
    bracket.offer(memory.joined(beam.moves, human_moves(board.after(beam.moves), goal)))


def _with_tables(bracket: Bracket) -> bool:
    frame = frame_of(bracket.goal)
    source = supply.supply(frame.kind, bracket.threads)
    waiting_since = bracket.seconds
    while not source.done.is_set():
        if not bracket.open(source.progress()) and (bracket.proved or not bracket.patient):
            return True
        source.done.wait(0.02)
    if bracket.patient:
        bracket.timeout += bracket.seconds - waiting_since
    if source.fault and not isinstance(source.fault, MemoryError):
        raise source.fault
    bracket.note = source.note()
    if source.tables:
        from fifteen.solve.engine.prove import prove

        prove(bracket, frame, source.tables)
    return source.tables is not None
