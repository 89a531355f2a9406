"""Writing a file in a worker, with progress and Cancel if it takes more than a moment."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fifteen.draw.files import check_writable
from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.jobs import Runner
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Busy
from fifteen.i18n import _
from fifteen.session.workers import Task

T = TypeVar("T")

_PATIENCE = 700  # milliseconds before the dialog shows


def save_in_worker(
    ui: Context,
    task: Task[T],
    path: Path,
    on_done: Callable[[T], object] | None = None,
) -> None:
    """Run a task that writes this file. Closing the dialog ends it, and writes nothing."""
    dialog = Dialog(ui, _("Saving {name}").format(name=path.name))
    dialog.minsize(ui.theme.px(440), 1)
    busy = Busy(dialog.body, ui, dialog.destroy)
    busy.pack(fill="x")
    busy.set(_("Saving {name}").format(name=path.name))
    dialog.foot.pack_forget()
    runner = Runner(dialog, ui)

    def done(result: T) -> None:
        dialog.destroy()
        if on_done:
            on_done(result)
        else:
            ui.say(_("Saved {path}").format(path=path), "good")

    def failed(error: FifteenError) -> None:
        dialog.destroy()
        ui.say(str(error), "bad")

    def begin(_checked: object) -> None:
        runner.start(
            task,
            on_done=done,
            on_error=failed,
            on_report=lambda progress: busy.set(progress.text, progress.fraction),
        )

    # The check also gets the worker listening: until then, sending it a picture would block.
    runner.start(Task(check_writable, path), on_done=begin, on_error=failed)
    Timer(dialog, dialog.present).start(_PATIENCE)
