"""The Export button: the whole graph, and not only the part in view, as a file."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fifteen.features.state_graph.figures import save_census, save_scene
from fifteen.features.state_graph.gui.canvas import SceneView
from fifteen.features.state_graph.gui.census import CensusView
from fifteen.gui.context import Context
from fifteen.gui.dialogs import ask_save
from fifteen.gui.saving import save_in_worker
from fifteen.gui.widgets import button
from fifteen.i18n import _
from fifteen.session.workers import Task

FORMATS = {"PNG": ".png", "SVG": ".svg", "GraphML": ".graphml"}


class Saver:
    def __init__(
        self, parent: tk.Misc, ui: Context, in_view: Callable[[], SceneView | CensusView]
    ) -> None:
        self._ui, self._in_view = ui, in_view
        self.button = button(
            parent, ui, "", self._open, icon="download", tip=_("Export this graph"), kind="quiet"
        )
        self.menu = tk.Menu(self.button, tearoff=False)
        for title in FORMATS:
            self.menu.add_command(label=f"{title}…", command=partial(self._save, title))

    def _open(self) -> None:
        x, y = self.button.winfo_rootx(), self.button.winfo_rooty() + self.button.winfo_height()
        self.menu.tk_popup(x + self.button.winfo_width() - self.menu.winfo_reqwidth(), y)

    def _save(self, title: str) -> None:
        view, ending = self._in_view(), FORMATS[title]
        types = [(title, f"*{ending}")]
        path = ask_save(self._ui, _("Export this graph"), types, _("graph") + ending)
        if path and isinstance(view, SceneView) and view.scene:
            visit = replace(view.visit, pointed=None, handles=False)
            save_in_worker(self._ui, Task(save_scene, view.scene, visit, path), path)
        elif path and isinstance(view, CensusView) and view.census:
            save_in_worker(self._ui, Task(save_census, view.census, view.log, path), path)
