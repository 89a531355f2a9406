"""The Search tab: a row of views, each built when it is first opened."""

import importlib
import tkinter as tk

from fifteen.features.search_lab.gui.base import NODE, choices, put_down
from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.view import Panel
from fifteen.gui.widgets import Choice, Dropdown
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.solve.algorithms import ALGORITHMS
from fifteen.solve.heuristics import HEURISTICS

VIEWS = {
    "tree": (N_("Tree"), "tree", "TreeView"),
    "heuristic": (N_("Heuristics"), "heuristics", "EstimateView"),
    "compare": (N_("Compare"), "compare", "CompareView"),
    "experiment": (N_("Experiment"), "experiment", "ExperimentView"),
    "check": (N_("Check my heuristic"), "check_heuristic", "CheckView"),
}
# Boards for a lecture. Each is for the standard goal.
EXAMPLES = {
    "0 1 3/4 2 5/7 8 6": N_("Trace by hand"),
    "4 1 2/0 5 3": N_("Small 2x3"),
    "4 1 3/2 5 6/7 8 0": N_("Three rounds"),
    "7 2 4/5 0 6/8 3 1": N_("Typical 3x3"),
    "8 6 7/2 5 4/3 0 1": N_("Hardest 3x3"),
    "2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12": N_("Hard 4x4"),
}


class SearchPanel(Panel):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.views: dict[str, Panel] = {}
        head = pane(self)
        head.pack(fill="x", pady=(0, ui.theme.px(8)))
        titles = {name: _(title) for name, (title, _module, _class) in VIEWS.items()}
        self.chooser = Choice(head, titles, choices(ui).view, self.open_view)
        examples = {"": _("Examples")} | {board: _(title) for board, title in EXAMPLES.items()}
        self.examples = Dropdown(head, examples, "", self._show_example)
        head.bind("<Configure>", lambda event: self._arrange(event.width))
        self._arrange(ui.theme.px(1000))
        self.view = self._build(choices(ui).view)
        self.view.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self.view.refresh()

    def hide(self) -> None:
        self.view.hide()
        self.ui.session.pop_overlay(NODE)

    def point(self, tile: int | None) -> None:
        self.view.point(tile)

    def open_view(self, name: str) -> None:
        """One of VIEWS; or the tree of an algorithm, or the working of a heuristic, by name."""
        chosen = choices(self.ui)
        if name in ALGORITHMS:
            chosen.algorithm, name = name, "tree"
        elif name in HEURISTICS:
            chosen.heuristic, name = name, "heuristic"
        if name in VIEWS and name != chosen.view:
            self.view.hide()
            self.view.pack_forget()
            self.ui.mark("panel", None)
            if name not in ("tree", "heuristic"):
                self.ui.session.pop_overlay(NODE)
            chosen.view, self.view = name, self._build(name)
            self.view.pack(fill="both", expand=True)
            self.chooser.set(name)
        self.refresh()

    def _arrange(self, width: int) -> None:
        """Where the row is too narrow for both, the examples go under the views."""
        wanted = self.chooser.winfo_reqwidth() + self.examples.winfo_reqwidth() * 0.8
        if wanted <= width:
            self.chooser.pack(side="left", pady=0)
            self.examples.pack(side="right")
        else:
            self.chooser.pack(side="top", anchor="w", pady=(0, self.ui.theme.px(4)))
            self.examples.pack(side="left")

    def _build(self, name: str) -> Panel:
        if name not in self.views:
            _title, module, kind = VIEWS[name]
            build = getattr(
                importlib.import_module(f"fifteen.features.search_lab.gui.{module}"), kind
            )
            self.views[name] = build(self, self.ui)
        return self.views[name]

    def _show_example(self, text: str) -> None:
        self.examples.choose("")
        if text:
            board, title = Board.parse(text), _("Example: {name}").format(name=_(EXAMPLES[text]))
            put_down(self.ui, board, standard_goal(*board.size), title)
