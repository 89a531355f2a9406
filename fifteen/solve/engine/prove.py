"""IDA* with the tables, which raises the lower bound, and a bolder search for the upper bound.

The bolder one is IDA* with the estimate multiplied by a weight. It proves nothing, but it finds a
shortest solution of most boards long before the proof gets there. The proof then need not run its
last and longest pass: it is enough that there is nothing two moves shorter.
"""

from fifteen.solve.engine.bracket import Bracket
from fifteen.solve.engine.frame import Frame
from fifteen.solve.engine.sweep import Sweep
from fifteen.solve.engine.tables import Tables, estimate

WEIGHTS = 1.4, 1.3, 1.2, 1.15, 1.1
HEAD_START = 60_000  # nodes for the proof alone, which is enough for most boards
SHARE = 4  # after that, the proof gets this many nodes for each that the bolder search gets


def prove(bracket: Bracket, frame: Frame, tables: Tables) -> None:
    """Search until the bracket is closed or the time is up."""
    root, effort = tables.root(frame.tiles(bracket.board)), bracket.effort
    bracket.at_least(estimate(root))
    while bracket.open():
        behind = SHARE * effort.bold_nodes < effort.proof_nodes - HEAD_START
        if effort.weight < len(WEIGHTS) and behind:
            _bolder(bracket, frame, tables, root)
            continue
        if effort.proof is None or effort.proof.bound != bracket.lower:
            effort.proof = Sweep(tables, root, list(range(bracket.lower, -1, -1)))
        effort.proof_nodes += _advance(effort.proof, bracket, frame)
        if effort.proof.over and effort.proof.moves is None:
            bracket.at_least(effort.proof.bound + 2)


def _bolder(bracket: Bracket, frame: Frame, tables: Tables, root: list[int]) -> None:
    """A slice of weighted IDA*. A weight is done with once it has no shorter solution to offer."""
    effort = bracket.effort
    weight, longest = WEIGHTS[effort.weight], bracket.worth_finding
    if effort.bold is None:
        effort.bold_bound = max(effort.bold_bound + 1, round(weight * (estimate(root) - 1)))
        allowed = [
            min(longest - depth, int((effort.bold_bound - depth) / weight))
            for depth in range(min(longest, effort.bold_bound) + 1)
        ]
        effort.bold = Sweep(tables, root, allowed)
    effort.bold_nodes += _advance(effort.bold, bracket, frame)
    if effort.bold.over:
        if effort.bold.moves is not None or effort.bold_bound > longest + 2:
            effort.weight, effort.bold_bound = effort.weight + 1, 0
        effort.bold = None


def _advance(sweep: Sweep, bracket: Bracket, frame: Frame) -> int:
    """Run a slice of a sweep, pass on what it found, and return the nodes that it made."""
    expanded, generated = sweep.advance(bracket.threads)
    bracket.count(expanded, generated)
    if sweep.moves is not None:
        bracket.offer("".join(frame.letters[move] for move in sweep.moves))
    return generated
