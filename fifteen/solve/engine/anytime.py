"""Always an answer: a good solution at once, then better ones and higher bounds."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fifteen.solve.engine import memory, store, supply
from fifteen.solve.engine.bracket import Bracket
from fifteen.solve.engine.frame import MAX_CELLS, frame_of
from fifteen.solve.engine.prove import prove
from fifteen.solve.engine.widen import first_answer, widen

LOADING = 0.4  # seconds that tables on disk are waited for before anything else is tried


def close_in(bracket: Bracket) -> None:
    """Narrow the bracket until it is closed or its time is up. It ends with a solution."""
    board, goal = bracket.board, bracket.goal
    bracket.lower, bracket.moves = memory.recall(board, goal)
    if board == goal:  # The compiled search tests only the nodes that it makes.
        bracket.offer("")
    bracket.effort = memory.effort(board, goal)
    try:
        if bracket.proved or (len(board.tiles) <= MAX_CELLS and _with_tables(bracket)):
            return
        if bracket.moves is None or bracket.effort.width == 0:
            _begin(bracket)
        if bracket.algorithm == "auto":
            widen(bracket)
    finally:
        memory.remember(board, goal, bracket.lower, bracket.moves)


def _begin(bracket: Bracket) -> None:
    """A first answer, in about 0.1 s on a small board and a second on the largest."""
    cells = len(bracket.board.tiles)
    width = 3000 if cells <= MAX_CELLS else max(50, 1_000_000 // cells**2)
    with _short_turns():
        first_answer(bracket, width)
    bracket.effort.width = width


def _with_tables(bracket: Bracket) -> bool:
    """Use the tables, once they are ready. False if there are none to be had."""
    frame = frame_of(bracket.goal)
    kind = frame.kind
    on_disk = supply.started(kind) or store.has_tables(kind, False) or store.has_tables(kind, True)
    if not on_disk:
        _begin(bracket)
        if bracket.proved:
            return True
    source, waiting_since = supply.supply(kind, bracket.threads), bracket.seconds
    while not source.done.is_set():
        slow = source.building or bracket.seconds > min(LOADING, bracket.timeout / 2)
        if slow and bracket.effort.width == 0:
            _begin(bracket)
        if not bracket.open(source.progress()) and (bracket.proved or not bracket.patient):
            break
        source.done.wait(0.02)
    else:
        if bracket.patient:
            bracket.timeout += bracket.seconds - waiting_since
        tables, bracket.note = source.outcome()
        if tables is None:
            return False
        prove(bracket, frame, tables)
    if bracket.moves is None:
        _begin(bracket)
    return True


@contextmanager
def _short_turns() -> Iterator[None]:
    """While Numba compiles, each NumPy call would wait 5 ms to get the GIL back from it."""
    usual = sys.getswitchinterval()
    if supply.under_way():
        sys.setswitchinterval(1e-5)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
