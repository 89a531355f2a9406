"""The Export button: the whole graph, and not only the part in view, as a file."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from fifteen.features.state_graph.figures import save_census, save_scene
from fifteen.features.state_graph.gui.canvas import SceneView
from fifteen.features.state_graph.gui.census import CensusView
from fifteen.gui.context import Context, Tone
from fifteen.gui.dialogs import ask_save
from fifteen.gui.jobs import Runner
from fifteen.gui.widgets import button, printable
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
            self._start(Task(save_scene, view.scene, visit, path), path)
        elif path and isinstance(view, CensusView) and view.census:
            self._start(Task(save_census, view.census, view.log, path), path)

    def _start(self, task: Task[None], path: Path) -> None:
        """Each file has a worker of its own, so that a second export does not cut off the first."""
        ui, runner = self._ui, Runner(self._ui.root, self._ui)
        waiting = _("Writing {name}…").format(name=printable(path.name))

        def end(text: str = "", tone: Tone = "good") -> None:
            runner.kill()
            ui.retract(waiting)
            if text:
                ui.say(text, tone)

        ui.say(waiting, action=(_("Cancel"), end))
        runner.start(
            task,
            on_done=lambda _nothing: end(_("Wrote {path}").format(path=printable(path.name))),
            on_error=lambda error: end(str(error), "bad"),
        )
