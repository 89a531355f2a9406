"""Writing a file in a worker, with its progress and a notice of how it ended."""

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fifteen.draw.files import check_writable
from fifteen.gui.context import Context, Tone
from fifteen.gui.jobs import Runner
from fifteen.i18n import _
from fifteen.session.workers import Task

T = TypeVar("T")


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
        ui.say(text, tone)

    def run(step: Task[object], on_done: Callable[..., object]) -> None:
        runner.start(step, on_done, on_error=lambda error: end(str(error), "bad"))
        runner.show_progress(_("Saving {name}").format(name=path.name), owner.destroy)

    def done(result: T) -> None:
        end(receipt(result) if receipt else _("Saved {path}").format(path=path), "good")

    # The check also gets the worker listening: until then, sending it a picture would block.
    run(Task(check_writable, path), lambda _checked: run(task, done))
