"""IDA* with the tables: raises the lower bound until a solution meets it."""

from dataclasses import dataclass

from fifteen.puzzle.board import Board
from fifteen.solve.engine import kernels
from fifteen.solve.engine.bracket import Bracket
from fifteen.solve.engine.frame import Frame
from fifteen.solve.engine.sweep import Sweep
from fifteen.solve.engine.tables import Tables

HEAD_START = 300_000  # nodes for the proof alone, which is enough for most boards
SHARE = 3  # after that, the proof gets this many nodes for each that a shortcut gets
MOST_PAUSED = 8


@dataclass
class Work:
    """The two searches on a board, kept so that a later call can take them up again."""

    proof: Sweep | None = None
    bound: int = 0  # the proof's
    shortcut: Sweep | None = None
    slack: int = 0  # the shortcut's
    proof_nodes: int = 0
    shortcut_nodes: int = 0


_paused: dict[tuple[Board, Board, bool], Work] = {}


def prove(bracket: Bracket, frame: Frame, tables: Tables) -> None:
    """Search until the bracket is closed or the time is up."""
    root = tables.root(frame.tiles(bracket.board))
    bracket.at_least(root[kernels.ESTIMATE])
    key = bracket.board, bracket.goal, tables.large
    work = _paused.pop(key, None) or Work()
    while True:
        if not bracket.open():
            break
        if work.proof is None or work.bound != bracket.lower:
            work.bound = bracket.lower
            work.proof = Sweep(tables, root, list(range(work.bound, -1, -1)))
        work.proof_nodes += _advance(work.proof, bracket, frame)
        if work.proof.over and work.proof.moves is None:
            bracket.at_least(work.bound + 2)


def _advance(sweep: Sweep, bracket: Bracket, frame: Frame) -> int:
    """Run a slice of a sweep, pass on what it found, and return the nodes that it made."""
    expanded, generated = sweep.expanded, sweep.generated
    sweep.advance(bracket.threads)
    bracket.expanded += sweep.expanded - expanded
    bracket.generated += sweep.generated - generated
    if sweep.moves is not None:
        bracket.offer("".join(frame.letters[move] for move in sweep.moves))
    return sweep.generated - generated
