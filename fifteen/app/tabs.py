"""The tabs beside the board. A panel is imported and built when it is first opened."""

import importlib
import tkinter as tk
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.view import Panel
from fifteen.gui.widgets import add_tooltip, setting_switch
from fifteen.i18n import N_, _

TABS = {
    "inversions": (N_("Inversions"), "parity.gui.inversions_panel", "InversionsPanel"),
    "cycles": (N_("Cycles"), "parity.gui.cycles_panel", "CyclesPanel"),
    "solve": (N_("Solve"), "coach.gui.panel", "SolvePanel"),
    "search": (N_("Search"), "search_lab.gui.panel", "SearchPanel"),
    "graph": (N_("Graph"), "state_graph.gui.base", "GraphPanel"),
    "lessons": (N_("Lessons"), "lessons.gui.panel", "LessonsPanel"),
}


class Tabs(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui
        self.panels: dict[str, Panel] = {}
        self.buttons: dict[str, ttk.Radiobutton] = {}
        self._chosen = tk.StringVar(self)
        self._refreshing = Timer(self, self._refresh)
        head = pane(self)
        head.pack(fill="x")
        quiz = setting_switch(head, ui, _("Quiz"), "quiz")
        add_tooltip(quiz, ui, _("Hide every answer until it is clicked"))
        quiz.pack(side="right")
        for name, (title, _module, _class) in TABS.items():
            self.buttons[name] = ttk.Radiobutton(
                head,
                text=_(title),
                value=name,
                variable=self._chosen,
                style="tab.Toolbutton",
                command=lambda: self.show(self._chosen.get()),
            )
            self.buttons[name].pack(side="left")
        self._underline = pane(head, "accent")
        pane(self, "rule").pack(fill="x")
        self._stage = pane(self)
        self._stage.pack(fill="both", expand=True, pady=(ui.theme.px(10), 0))
        self._stage.pack_propagate(False)
        for signal in (ui.board_changed, ui.quiz.changed, ui.theme.changed):
            signal.watch(self, self._refreshing.start)
        ui.settings_changed.watch(self, lambda _names: self._refreshing.start())
        ui.pointed.watch(self, self._point)
        ui.tab_wanted.watch(self, self.show)

    @property
    def busy(self) -> bool:
        return self._refreshing.pending

    def show(self, name: str, view: str = "") -> None:
        ui = self.ui
        if name not in self.panels:
            _title, module, kind = TABS[name]
            build = getattr(importlib.import_module(f"fifteen.features.{module}"), kind)
            self.panels[name] = build(self._stage, ui)
        panel = self.panels[name]
        if panel is not ui.panel:
            self.put_away()
            ui.panel = panel
            panel.pack(fill="both", expand=True)
        self._chosen.set(name)
        self._underline.place(in_=self.buttons[name], rely=1, relwidth=1, height=3, anchor="sw")
        ui.set(tab=name)
        self._refresh()
        if view:
            panel.open_view(view)

    def put_away(self) -> None:
        """Hide the panel in view, and its marks."""
        if panel := self.ui.panel:
            panel.hide()
            panel.pack_forget()
            self.ui.panel = None
            self.ui.mark("panel", None)
            self.ui.mark("pointer", None)
            if str(self.tk.call("focus")).startswith(str(panel)):
                self.ui.root.focus_set()

    def _refresh(self) -> None:
        self._refreshing.cancel()
        if self.ui.panel:
            self.ui.panel.refresh()

    def _point(self, tile: int | None) -> None:
        if self.ui.panel:
            if tile is not None and self._refreshing.pending:
                self._refresh()
            self.ui.panel.point(tile)
