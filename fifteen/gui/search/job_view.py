"""What Compare, Experiment and Check have in common: controls, a wait, and then results."""

import tkinter as tk

from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.panel import Panel
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Busy, Label, row
from fifteen.solve.solution import Progress


class JobView(Panel):
    """Fill ``controls``, ``intro`` and ``results``. One of the last two is in view at a time."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.runner = Runner(self, ui)
        self.gap = ui.look.px(8)
        self.controls = row(self)
        self.controls.pack(fill="x", pady=(0, self.gap))
        self.busy = Busy(self, ui, self.cancel)
        self.scroll = Scroll(self, ui)
        self.scroll.pack(fill="both", expand=True)
        self.error = Label(self.scroll.body, ui, kind="strong", colour="bad", wrap=True)
        self.intro, self.results = row(self.scroll.body), row(self.scroll.body)
        self.intro.pack(fill="x")

    def cancel(self) -> None:
        """End the worker, if there is one, and go back to the introduction."""
        self.runner.kill()
        self.busy.pack_forget()
        self.error.pack_forget()
        self.results.pack_forget()
        self.intro.pack(fill="x")
        self.scroll.to_top()

    def tell(self, progress: Progress) -> None:
        self.busy.set(progress.text, progress.fraction)
        self.busy.pack(fill="x", before=self.scroll, pady=(0, self.gap))

    def fail(self, error: FifteenError) -> None:
        self.cancel()
        self.error.set(str(error))
        self.error.pack(fill="x", before=self.intro, pady=(0, self.gap))

    def finish(self) -> None:
        self.cancel()
        self.intro.pack_forget()
        self.results.pack(fill="x")
