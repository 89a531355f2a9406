"""The tree itself. Until the user pans or zooms, it picks the view that suits its size."""

import tkinter as tk
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from fifteen.draw.shapes import Figure
from fifteen.explain.search import tree
from fifteen.explain.search.depths import depth_figure
from fifteen.explain.search.tree import Stretched
from fifteen.gui.context import Context
from fifteen.gui.pan_view import PanView
from fifteen.gui.widgets import Dropdown
from fifteen.i18n import N_, _

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

DETAILS = {
    "auto": N_("Automatic"),
    "boards": N_("Boards"),
    "whole": N_("Whole tree"),
    "depths": N_("By depth"),
}
_FEW = 24  # So many nodes are shown as boards, even if they do not all fit.
_MOST_ZOOM = 1.35


class TreeCanvas(PanView):
    """``detail`` is a list to choose the view from. It is made in ``tools``, and not yet placed."""

    def __init__(
        self,
        parent: tk.Misc,
        tools: tk.Misc,
        ui: Context,
        on_point: Callable[[object], object],
        on_click: Callable[[object], object],
    ) -> None:
        super().__init__(parent, ui, title=_("Search tree"), on_point=on_point, on_click=on_click)
        self.viewport, self._most = Stretched(1, 1), _MOST_ZOOM
        titles = {name: _(title) for name, title in DETAILS.items()}
        self.detail = Dropdown(tools, titles, "auto", lambda _name: self.release())
        self.shown = ""  # "boards", "whole" or "depths"
        self.lit: int | None = None
        self._moment: tuple[Trace, int] | None = None

    def display(self, trace: "Trace", time: int, secret: Collection[int]) -> None:
        scene = cache(lambda: tree.scene(trace, time))

        def layout(width: float, height: float) -> Figure:
            stepped, self._moment = self._moment != (trace, time), (trace, time)
            self.shown = self._detail_for(len(trace.tree(time)))
            self._place_tools()
            if self.shown == "depths":
                self.viewport = self._laid_out = Stretched(width, height)
                self.fitting = True
                return depth_figure(trace, time, width, height - 4)
            laid = scene()
            self._bounds = laid.bounds
            view = replace(self.viewport, width=width, height=height)
            if self.fitting or not isinstance(view, Stretched):
                frame = laid.close if self.shown == "boards" else laid.whole
                view = frame(width, height, _MOST_ZOOM)
            elif stepped and not view.shows(view.at(place := laid.places[laid.present]), -20):
                view = replace(view, x=place[0], y=place[1])
            self.viewport = self._laid_out = view
            notation = self.ui.settings.notation
            return tree.draw(laid, view, convention=notation, secret=secret, lit=self.lit)

        self.show(layout)

    def clear(self) -> None:
        self._moment, self.shown = None, ""
        self._place_tools()
        self.show(Figure)

    def light(self, node: int | None) -> None:
        if node != self.lit:
            self.lit = node
            self.repaint()

    def release(self) -> None:
        """Give the choice of the view back to the canvas."""
        super().fit()

    def fit(self) -> None:
        if self.shown == "boards" and self.fitting:
            self.detail.choose("whole")
        self.release()

    def zoom(self, factor: float, pixel: tuple[float, float] | None = None) -> None:
        if self.shown != "depths":
            super().zoom(factor, pixel)
        elif factor > 1:
            self.detail.choose("boards")
            self.release()

    def _place_tools(self) -> None:
        """The zoom buttons go at the top, where a tree is narrow."""
        if self.shown in ("boards", "whole"):
            self.tools.place(relx=1, rely=0, anchor="ne")
        else:
            self.tools.place_forget()

    def _detail_for(self, nodes: int) -> str:
        wanted = self.detail.value
        if wanted in ("boards", "depths"):
            return wanted
        if nodes > tree.MAX_NODES:
            return "depths"
        return "boards" if wanted == "auto" and nodes <= _FEW else "whole"
