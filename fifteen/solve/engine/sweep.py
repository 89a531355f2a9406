"""One depth-first pass of IDA*, run a slice at a time and on several threads.

All that a pass knows is its stack of nodes. So it can be put aside and taken up again, and to
share the work is to deal out the stack. The result does not depend on the threads' timing.
"""

from functools import partial

import numpy as np

from fifteen.solve.engine import kernels
from fifteen.solve.engine.indexing import Array
from fifteen.solve.engine.tables import Tables
from fifteen.solve.engine.threads import together

FIRST_SLICE = 20_000  # nodes: less than this is not worth a second thread
LONGEST_SLICE = 600_000  # about 20 ms
ROOM = 3000  # rows that a stack may grow by in one slice


class Sweep:
    """Looks for the goal along paths whose estimate after g moves is at most ``allowed[g]``."""

    def __init__(self, tables: Tables, root: list[int], allowed: list[int]) -> None:
        self._tables = tables
        self._allowed = np.array([*allowed, -1], np.int64)
        self._stack = np.array([root + [0] * (len(allowed) // 32 + 1)], np.int64)
        self.expanded = self.generated = 0
        self.moves: list[int] | None = None  # once the goal is found: places in MOVES

    @property
    def over(self) -> bool:
        return self.moves is not None or len(self._stack) == 0

    def advance(self, threads: int) -> None:
        """Search for a few milliseconds."""
        budget = min(max(FIRST_SLICE, self.generated // 4), LONGEST_SLICE)
        hands = min(threads, len(self._stack)) if self.generated else 1
        jobs = [partial(self._run, self._stack[hand::hands], budget) for hand in range(hands)]
        stacks = []
        for stack, expanded, generated in together(jobs, hands):
            self.expanded += expanded
            self.generated += generated
            stacks.append(stack)
            if len(stack) and stack[-1, kernels.ESTIMATE] == 0:
                self.moves = self._moves_to(stack[-1].tolist())
        if not self.over or self.moves is None:
            nodes = np.concatenate(stacks)
            self._stack = nodes[np.argsort(nodes[:, kernels.DEPTH], kind="stable")]

    def _run(self, nodes: Array, budget: int) -> tuple[Array, int, int]:
        tables = self._tables
        stack = np.empty((len(nodes) + ROOM, nodes.shape[1]), np.int64)
        stack[: len(nodes)] = nodes
        work = np.empty((4 * kernels.BATCH, 2 + 2 * len(tables.guide)), np.int64)
        top, expanded, generated = tables.explore(
            stack, len(nodes), budget, self._allowed, work,
            tables.automaton, tables.guide, *tables.lookups,
        )  # fmt: skip
        return stack[:top], expanded, generated

    def _moves_to(self, node: list[int]) -> list[int]:
        words = node[self._tables.path_column :]
        return [words[g // 32] >> 2 * (g % 32) & 3 for g in range(node[kernels.DEPTH])]
