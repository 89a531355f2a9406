"""Long work as the window sees it: a `Runner` has it done, and the one `ProgressBar` shows it."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from tkinter import ttk
from typing import Any, TypeVar

from fifteen.draw.files import check_writable
from fifteen.errors import FifteenError
from fifteen.gui.context import Context, Tone
from fifteen.gui.scheduler import Signal, Timer, on_destroy
from fifteen.gui.theme import PROGRESS_STYLE
from fifteen.gui.widgets import Label, Pane, button
from fifteen.i18n import _, number
from fifteen.session.workers import Task, Worker
from fifteen.solve.solution import Progress

T = TypeVar("T")

SLOW_MS = 700  # Work that the user did not ask for shows its progress only after this long.


class WorkerFaultError(RuntimeError):
    """A fault of ours in a worker. It goes the way of any unexpected error in the window."""


class Runner:
    """Runs one task at a time in a worker, and dies with its widget.

    Nothing is heard of a task once it has been cancelled or replaced. A ``warm`` runner asks
    its task to stop and keeps the process; any other kills it.
    """

    def __init__(self, widget: tk.Misc, ui: Context, warm: bool = False) -> None:
        self.worker = Worker()
        self.progress = Progress("")
        self._ui, self._warm, self._awaited = ui, warm, ui.shared(_Awaited)
        self._polling, self._showing = Timer(widget, self._poll), Timer(widget, self._show)
        self._started = 0.0
        self._handlers: dict[str, Callable[[Any], object]] = {}
        self._on_cancel: Callable[[], object] | None = None
        on_destroy(widget, self.kill)

    @property
    def busy(self) -> bool:
        return self.worker.busy

    @property
    def awaited(self) -> bool:
        """Whether the progress bar has its task."""
        return self in self._awaited.runners

    def start(
        self,
        task: Task[T],
        on_done: Callable[[T], object],
        on_report: Callable[[Any], object] | None = None,
        on_error: Callable[[FifteenError], object] | None = None,
    ) -> None:
        """Run the task. By default its reports are its progress, and an error is a notice."""
        self.hide_progress() if self._warm else self.cancel()
        self._handlers = {
            "done": on_done,
            "report": on_report or self.set_progress,
            "error": on_error or (lambda error: self._ui.report(str(error), "bad")),
        }
        self.worker.submit(task)
        self._started = perf_counter()
        self._polling.restart(2)

    def show_progress(
        self, text: str, on_cancel: Callable[[], object] | None = None, after_ms: int = 0
    ) -> None:
        """Show the task in the progress bar until it ends. ``on_cancel`` follows its Cancel."""
        self.progress, self._on_cancel = Progress(text), on_cancel
        self._showing.restart(after_ms) if after_ms else self._show()

    def set_progress(self, progress: Progress) -> None:
        """Show this in the progress bar, but for a search's own bounds.

        The window's solver may know better ones, and the quiz may hide them.
        """
        if progress.fraction is None and (progress.lower_bound or progress.best):
            text = _("Searching for a shorter solution and for a proof: {seconds} s")
            progress = Progress(text.format(seconds=number(perf_counter() - self._started)))
        self.progress = progress
        if self.awaited:
            self._awaited.changed()

    def hide_progress(self) -> None:
        self._showing.cancel()
        if self.awaited:
            self._awaited.runners.remove(self)
            self._awaited.changed()

    def cancel(self) -> None:
        """Stop the task, if there is one."""
        self.hide_progress()
        if self._warm:
            self.worker.stop()
        elif self.busy:
            self.worker.kill()

    def kill(self) -> None:
        """End the process, and free its memory."""
        self.hide_progress()
        self.worker.kill()

    def abort(self) -> None:
        """Cancel the task, as the user has asked."""
        if self._on_cancel:
            self._on_cancel()
        self.cancel()

    def _show(self) -> None:
        if self.busy and not self.awaited:
            self._awaited.runners.append(self)
            self._awaited.changed()

    def _poll(self) -> None:
        now = perf_counter()
        self._polling.start(2 if now - self._started < 0.05 else 20)
        while perf_counter() < now + 0.003 and (message := self.worker.receive()):
            if not self.busy:
                self.hide_progress()
            if message.kind == "crash":
                self._handlers["error"](FifteenError(_("This stopped on an unexpected error.")))
                raise WorkerFaultError(message.value)
            self._handlers[message.kind](message.value)
        if not self.busy:
            self._polling.cancel()


class _Awaited:
    """The runners that the user is waiting for, oldest first."""

    def __init__(self) -> None:
        self.runners: list[Runner] = []
        self.changed: Signal[[]] = Signal()


class ProgressBar(Pane):
    """What the latest awaited job is doing, how far it has got, and Cancel.

    It packs itself below its siblings while there is such a job.
    """

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self._awaited, self._gap = ui.shared(_Awaited), ui.px(8)
        cancel = button(self, ui, _("Cancel"), self._cancel)
        cancel.pack(side="right", padx=(ui.px(12), 0))
        self._label = Label(self, ui, colour="muted", wrap=True)
        self._label.pack(fill="x")
        self._bar = ttk.Progressbar(self, maximum=1, style=PROGRESS_STYLE)
        self._bar.pack(fill="x", pady=(ui.px(4), 0))
        self._updating = Timer(self, self._update)
        self._awaited.changed.watch(self, self._updating.start)
        self._updating.start()

    @property
    def busy(self) -> bool:
        """Whether it has yet to appear or to go."""
        return bool(self._awaited.runners) != bool(self.winfo_manager())

    def _update(self) -> None:
        if not self._awaited.runners:
            self.pack_forget()
            return
        progress = self._awaited.runners[-1].progress
        self._label.set(progress.text)
        if progress.fraction is None:
            self._bar.configure(mode="indeterminate")
            self._bar.step(0.03)
            self._updating.start(40)
        else:
            self._bar.configure(mode="determinate", value=progress.fraction)
        if not self.winfo_manager():
            self.pack(
                side="bottom", fill="x", pady=(self._gap, 0), before=self.master.pack_slaves()[0]
            )

    def _cancel(self) -> None:
        if self._awaited.runners:
            self._awaited.runners[-1].abort()


def save_in_worker(
    ui: Context, task: Task[T], path: Path, receipt: Callable[[T], str] | None = None
) -> None:
    """Run a task that writes this file. ``receipt`` makes the closing notice from its result.

    Each file has a worker of its own, so a second one does not cut off the first.
    """
    owner = tk.Frame(ui.root)  # The runner ends with it.
    runner = Runner(owner, ui, warm=True)

    def end(text: str, tone: Tone) -> None:
        owner.destroy()
        ui.report(text, tone)

    def run(step: Task[object], on_done: Callable[..., object]) -> None:
        runner.start(step, on_done, on_error=lambda error: end(str(error), "bad"))
        runner.show_progress(_("Saving {name}").format(name=path.name), owner.destroy)

    def done(result: T) -> None:
        end(receipt(result) if receipt else _("Saved {path}").format(path=path), "good")

    # The check also gets the worker listening: until then, sending it a picture would block.
    run(Task(check_writable, path), lambda _checked: run(task, done))
