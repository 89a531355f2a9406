"""One iteration of the compiled IDA*, run a slice at a time and on several threads.

All that an iteration knows is its stack of nodes. So it can be put aside and taken up again, and to
share the work is to deal out the stack. The result does not depend on the threads' timing.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from fifteen.solve.engine import kernels
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.instructions import NODE
from fifteen.solve.engine.tables import Tables
from fifteen.solve.engine.threads import thread_map

FIRST_SLICE = 40_000  # nodes: less than this is not worth a second thread
LONGEST_SLICE = 1_500_000  # about 30 ms
ROOM = 4000  # nodes that a stack may grow by in one slice


class Iteration:
    """Looks for the goal along paths whose estimate after g moves is at most ``allowed[g]``.

    Paths that begin with a `needless` move, a place in MOVES, are dropped after the first slice.
    """

    def __init__(
        self, tables: Tables, root: list[int], allowed: list[int], needless: Sequence[int] = ()
    ) -> None:
        self.bound = len(allowed) - 1
        self.exhaustive = allowed == list(range(self.bound, -1, -1))  # If so, it can prove.
        self.moves: list[int] | None = None  # once the goal is found: places in MOVES
        self.generated = 0
        self.tables = tables
        self._needless = needless
        self._allowed = np.array([*allowed[: kernels.MAX_DEPTH + 1], -1], np.int64)
        self._stack = np.array([root], np.int64)

    @property
    def over(self) -> bool:
        return self.moves is not None or len(self._stack) == 0

    def advance(self, threads: int) -> tuple[int, int]:
        """Search for a few milliseconds. Returns the nodes expanded and generated."""
        budget = min(max(FIRST_SLICE, self.generated // 4), LONGEST_SLICE)
        hands = min(threads, len(self._stack))
        jobs = [partial(self._run, self._stack[hand::hands], budget) for hand in range(hands)]
        stacks, expanded, generated = zip(*thread_map(jobs, hands), strict=True)
        self.generated += sum(generated)
        for stack in stacks:
            if len(stack) and stack[-1, kernels.DISTANCES] == 0:
                self.moves = _moves_to(stack[-1].tolist())
        if self.moves is None:
            # The deepest nodes go on top, and among those the ones that look nearest the goal.
            nodes = np.concatenate(stacks)
            for move in self._needless:
                nodes = nodes[nodes[:, kernels.PATH] & 3 != move]
            estimates = nodes[:, kernels.DISTANCES] + nodes[:, kernels.DISTANCES + 1]
            self._stack = nodes[np.lexsort((-estimates, nodes[:, kernels.DEPTH]))]
        return sum(expanded), sum(generated)

    def _run(self, nodes: Array, budget: int) -> tuple[Array, int, int]:
        tables, room = self.tables, nodes.size + ROOM * NODE
        stack, counts = np.empty(room + kernels.MARGIN, np.int64), np.zeros(2, np.int64)
        stack[: nodes.size] = nodes.reshape(-1)
        scratch = np.empty(kernels.SCRATCH + 8, np.int64)
        scratch = scratch[-scratch.ctypes.data % 64 // 8 :]  # Its rows begin with cache lines.
        top = tables.explore(
            stack, nodes.size, room, budget, self._allowed, counts,
            scratch, tables.automaton, tables.guide, *tables.lookups,
        )  # fmt: skip
        return stack[:top].reshape(-1, NODE), int(counts[0]), int(counts[1])


def _moves_to(node: list[int]) -> list[int]:
    return [node[kernels.PATH + g // 32] >> 2 * (g % 32) & 3 for g in range(node[kernels.DEPTH])]
