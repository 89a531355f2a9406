"""The row under the graph: what the view in use can be told, and small boards to try."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.widgets import Label, Switch, button, enable
from fifteen.i18n import _
from fifteen.puzzle.board import Size

MAX_DEPTH = 31  # enough for all of 2x3; on larger boards the limit of positions comes first


class Controls(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        options: Any,
        on_change: Callable[[], object],
        on_size: Callable[[Size], object],
    ) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self._chosen, self._on_change, self._kind = options, on_change, ""
        self._shown = 0  # rings
        gap = ui.theme.px(6)
        self._stepper = pane(self)
        Label(self._stepper, ui, _("Rings"), colour="muted").pack(side="left", padx=(0, gap))
        self._fewer = button(
            self._stepper, ui, "", partial(self._step, -1), icon="dash-lg", tip=_("One ring fewer")
        )
        self._depth = Label(self._stepper, ui, kind="strong")
        self._depth.configure(width=3, anchor="center")
        self._more = button(
            self._stepper, ui, "", partial(self._step, 1), icon="plus-lg", tip=_("One ring more")
        )
        for widget in (self._fewer, self._depth, self._more):
            widget.pack(side="left")
        self._fold = button(
            self,
            ui,
            _("Fold up"),
            self._fold_up,
            kind="quiet",
            tip=_("Hide what was added by hand"),
        )
        self._log = Switch(self, _("Logarithmic"), options.log, self._set_log)
        self.columnconfigure(3, weight=1)
        Label(self, ui, _("Try"), colour="muted").grid(row=0, column=3, sticky="e", padx=gap)
        for column, size in enumerate([(2, 2), (2, 3), (3, 3)], 4):
            tip = _("Explore a board of this size. Your game waits.")
            sample = button(self, ui, "{}x{}".format(*size), partial(on_size, size), tip=tip)
            sample.grid(row=0, column=column, padx=(2, 0))

    def offer(self, kind: str, reached: int | None) -> None:
        """Show the controls of this kind of graph, which has so many rings if that is known."""
        self._kind, depth = kind, self._chosen.depths.get(kind, 0)
        parts = [
            (self._stepper, depth > 0),
            (self._fold, kind == "nearby" and bool(self._chosen.expanded)),
            (self._log, kind == "census"),
        ]
        for column, (widget, wanted) in enumerate(parts):
            if wanted and not widget.winfo_manager():
                widget.grid(row=0, column=column, padx=(0, 6))
            elif not wanted:
                widget.grid_forget()
        self._shown = depth if reached is None else reached
        self._depth.set(str(self._shown))
        enable(self._fewer, self._shown > 1)
        enable(self._more, self._shown == depth < MAX_DEPTH)

    def _step(self, step: int) -> None:
        self._chosen.depths[self._kind] = self._shown + step
        self._on_change()

    def _fold_up(self) -> None:
        self._chosen.expanded = frozenset()
        self._on_change()

    def _set_log(self, on: bool) -> None:
        self._chosen.log = on
        self._on_change()


class Offer(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        on_search: Callable[[bool], object],
        on_small: Callable[[], object],
    ) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self._buttons = pane(self)
        self._search = button(
            self._buttons, ui, _("Find them all"), lambda: on_search(True), kind="main"
        )
        self._search.grid(row=0, column=0, padx=ui.theme.px(8))
        button(self._buttons, ui, _("Try a 3x3 board"), on_small).grid(row=0, column=1)

    def put(self, searchable: bool, searching: bool) -> None:
        if searchable:
            self._search.grid()
        else:
            self._search.grid_remove()
        if searching:
            self._buttons.place_forget()
        else:
            self._buttons.place(relx=0.5, rely=0.35, anchor="center")
