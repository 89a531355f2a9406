"""Work in another process, watched from the window."""

import tkinter as tk
from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer, on_destroy
from fifteen.i18n import _
from fifteen.session.workers import Task, Worker

T = TypeVar("T")


class WorkerFaultError(RuntimeError):
    """A fault of ours in a worker. It goes the way of any unexpected error in the window."""


class Runner:
    """Runs one task at a time, and dies with its widget. See `session.workers` for tasks.

    Nothing is heard of a task once it has been cancelled or replaced. A ``warm`` runner asks
    its task to stop and keeps the process; any other kills it.
    """

    def __init__(self, widget: tk.Misc, ui: Context, warm: bool = False) -> None:
        self.worker: Worker | None = None
        self._ui, self._warm = ui, warm
        self._timer = Timer(widget, self._poll)
        self._started = 0.0
        self._handlers: dict[str, Callable[[Any], object] | None] = {}
        on_destroy(widget, self.kill)

    @property
    def busy(self) -> bool:
        return self.worker is not None and self.worker.busy

    def start(
        self,
        task: Task[T],
        on_done: Callable[[T], object],
        on_report: Callable[[Any], object] | None = None,
        on_error: Callable[[FifteenError], object] | None = None,
    ) -> None:
        """Run the task. Without ``on_error``, an error is shown as a notice."""
        if not self._warm:
            self.cancel()
        self.worker = self.worker or Worker()
        self._handlers = {"done": on_done, "report": on_report, "error": on_error or self._tell}
        self.worker.submit(task)
        self._started = perf_counter()
        self._timer.restart(2)

    def cancel(self) -> None:
        if self.worker and self._warm:
            self.worker.stop()
        elif self.busy:
            self.kill()

    def kill(self) -> None:
        """End the process, and free its memory."""
        if self.worker:
            self.worker.kill()

    def _poll(self) -> None:
        now = perf_counter()
        self._timer.start(2 if now - self._started < 0.05 else 20)
        while self.worker and perf_counter() < now + 0.003 and (message := self.worker.receive()):
            if message.kind == "crash":
                if handler := self._handlers["error"]:
                    handler(FifteenError(_("This stopped on an unexpected error.")))
                raise WorkerFaultError(message.value)
            if handler := self._handlers[message.kind]:
                handler(message.value)
        if not self.busy:
            self._timer.cancel()

    def _tell(self, error: FifteenError) -> None:
        self._ui.say(str(error), "bad")
