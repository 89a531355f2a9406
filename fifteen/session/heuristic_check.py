"""A student's heuristic runs in a process of its own, which is killed at the time limit."""

import time
from pathlib import Path

from fifteen.errors import FifteenError, InputError, LimitError
from fifteen.puzzle.board import Board
from fifteen.session.workers import Task, Worker, WorkerDiedError
from fifteen.solve.check import Findings
from fifteen.solve.solution import Progress
from fifteen.solve.student import SECONDS, Whereabouts, check_file, died, overdue


class FileCheck:
    """Starts the check. Call `poll` until it has findings or raises, and `close` in any case."""

    def __init__(self, path: Path, goal: Board, seconds: float = SECONDS) -> None:
        self.path, self._seconds = path, seconds
        self.progress: Progress | None = None
        self._last: Whereabouts | None = None
        self._deadline = time.monotonic() + seconds
        self._worker = Worker()
        self._worker.submit(Task(check_file, path, goal))

    def poll(self, wait: float = 0) -> Findings | None:
        """Take one message from the worker, waiting this long for it at the most."""
        message = self._worker.receive(wait)
        value = message.value if message else None
        if isinstance(value, Findings):
            return value
        if isinstance(value, WorkerDiedError):
            raise InputError(died(self.path))
        if isinstance(value, FifteenError):
            raise value
        if message and message.kind == "crash":
            raise RuntimeError(value)
        if isinstance(value, Whereabouts):
            self._last, self.progress = value, value.progress
        elif isinstance(value, Progress):  # The student's code has finished; the rest is ours.
            self._deadline, self.progress = time.monotonic() + SECONDS, value
        if time.monotonic() > self._deadline:
            self.close()
            raise LimitError(overdue(self.path, self._seconds, self._last))
        return None

    def close(self) -> None:
        self._worker.kill()
