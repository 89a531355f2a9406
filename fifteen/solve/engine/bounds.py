"""The bounds of a search in progress: a proved lower bound, and the best solution so far."""

import threading
import time
from dataclasses import dataclass, field, replace

from fifteen.errors import CancelledError
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import blank_distance
from fifteen.solve.engine.memo import Effort
from fifteen.solve.solution import Progress, Report, Solution, Stop

REPORT_EVERY = 0.1  # seconds


@dataclass
class SearchBounds:
    """One call of the solver: its limits, its lower bound, and its best solution so far."""

    board: Board
    goal: Board
    algorithm: str
    timeout: float
    threads: int
    report: Report
    stop: Stop
    patient: bool = False  # whether waiting for tables is free of the timeout
    lower: int = 0
    moves: str | None = None
    expanded: int = 0
    generated: int = 0
    note: str = ""
    effort: Effort = field(default_factory=Effort)
    began: float = field(default_factory=time.perf_counter)
    _reported: float = 0
    _offering: threading.Lock = field(default_factory=threading.Lock)

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self.began

    @property
    def time_left(self) -> float:
        return self.timeout - self.seconds

    @property
    def proved(self) -> bool:
        return self.moves is not None and len(self.moves) == self.lower

    @property
    def worth_finding(self) -> int:
        """The length of the longest solution that would be an improvement."""
        return 1_000_000 if self.moves is None else len(self.moves) - 2

    def at_least(self, bound: int) -> None:
        """Take note of a proved bound. A solution is even or odd as the blank's way home is."""
        if bound > self.lower:
            self.lower = bound + (bound - blank_distance(self.board, self.goal)) % 2

    def offer(self, moves: str) -> None:
        """Take note of a solution."""
        with self._offering:
            if self.moves is None or len(moves) < len(self.moves):
                self.moves = moves

    def count(self, expanded: int, generated: int) -> None:
        self.expanded += expanded
        self.generated += generated

    def open(self, doing: Progress | None = None) -> bool:
        """Whether to search on. Call it often: it also reports, and obeys `stop`."""
        if self.proved:
            return False
        self.obey_stop()
        if self.moves is not None and time.perf_counter() - self._reported > REPORT_EVERY:
            self._reported = time.perf_counter()
            state = doing or Progress(self.sentence())
            self.report(replace(state, lower_bound=self.lower, best=self.solution()))
        return self.time_left > 0

    def obey_stop(self) -> None:
        if self.stop():
            raise CancelledError(_("The search was cancelled."))

    def sentence(self) -> str:
        text = _("The shortest solution has between {lower} and {upper} moves.")
        return text.format(lower=self.lower, upper=len(self.moves or ""))

    def solution(self) -> Solution:
        assert self.moves is not None
        counts = self.expanded, self.generated, self.seconds
        return Solution(
            self.board, self.goal, self.moves, self.algorithm, self.lower, *counts, self.note
        )
