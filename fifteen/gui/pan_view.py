"""A figure view that pans and zooms. The layout is told what is in view, and picks its detail."""

import tkinter as tk
from collections.abc import Callable, Hashable
from dataclasses import replace

from fifteen.draw.shapes import Figure, Incremental, Point
from fifteen.draw.viewport import Bounds, Viewport
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import bind_wheel
from fifteen.gui.widgets import icon_button, pane
from fifteen.i18n import _

_STEP = 1.25


class PanView(FigureView):
    """A figure that pans and zooms: by drag and wheel, or Shift with the arrows, +, - and 0.

    The whole drawing is kept in view until the user pans or zooms, and again after `fit`.
    """

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        *,
        title: str = "",
        secret: Hashable = None,
        on_point: Callable[[object], object] | None = None,
        on_click: Callable[[object], object] | None = None,
    ) -> None:
        super().__init__(
            parent, ui, title=title, fill=True, secret=secret, on_point=on_point, on_click=on_click
        )
        self.viewport = self._laid_out = Viewport(1, 1)
        self.fitting = True
        self._bounds: Bounds = (0, 0, 1, 1)
        self._most = 1.0
        self._grip: tuple[int, int] | None = None
        self._dragged = False
        self.bind("<ButtonPress-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        bind_wheel(self, lambda turns, x, y: self.zoom(_STEP**turns, (x, y)))
        for key, factor in [("<plus>", _STEP), ("<equal>", _STEP), ("<minus>", 1 / _STEP)]:
            self.bind(key, lambda _event, factor=factor: self.zoom(factor))  # type: ignore[misc]
        self.bind("<Key-0>", lambda _event: self.fit())
        for key in ("Left", "Right", "Up", "Down"):
            self.bind(f"<Shift-{key}>", self._pan_by_key)
        self.tools = pane(self)
        self.tools.place(relx=1, rely=1, anchor="se")
        for icon, tip, action in [
            ("zoom-out", _("Zoom out"), lambda: self.zoom(_STEP**-2)),
            ("zoom-in", _("Zoom in"), lambda: self.zoom(_STEP**2)),
            ("arrows-fullscreen", _("Show all"), self.fit),
        ]:
            icon_button(self.tools, ui, icon, tip, action).pack(side="left")

    def show_drawing(
        self, layout: Callable[[Viewport], Incremental[Figure]], bounds: Bounds, most: float = 1
    ) -> None:
        """Show a drawing that lies within these bounds, magnified by ``most`` to fit at most.

        ``layout`` places its shapes with ``viewport.at``, and leaves out those not in view.
        """
        self._bounds, self._most = bounds, most

        def framed(width: float, height: float) -> Incremental[Figure]:
            view = replace(self.viewport, width=width, height=height)
            self.viewport = self._laid_out = view.fitted(bounds, most) if self.fitting else view
            return layout(self.viewport)

        self.show(framed)

    def fit(self) -> None:
        self.fitting = True
        self.repaint()

    def look_at(self, point: Point, zoom: float | None = None) -> None:
        """Put this point of the drawing in the middle."""
        self._go(replace(self.viewport, x=point[0], y=point[1], zoom=zoom or self.viewport.zoom))

    def pan(self, right: float, down: float) -> None:
        """Shift by screen pixels. What is painted moves at once, and the edges follow."""
        self.shift(right, down)
        self._go(self.viewport.panned(right / self.ui.theme.scale, down / self.ui.theme.scale))

    def zoom(self, factor: float, pixel: Point | None = None) -> None:
        view, scale = self.viewport, self.ui.theme.scale
        least = view.fitted(self._bounds, self._most).zoom / 2
        factor = max(least, min(view.zoom * factor, 4 * self._most)) / view.zoom
        fixed = (pixel[0] / scale, pixel[1] / scale) if pixel else view.at((view.x, view.y))
        self._go(view.zoomed(factor, fixed))

    def _go(self, viewport: Viewport) -> None:
        self.viewport, self.fitting = viewport, False
        self.repaint()

    def _put(self, figure: Figure, scale: float) -> None:
        super()._put(figure, scale)
        then, now = self._laid_out, self.viewport
        if then.zoom == now.zoom:  # It may have been panned further while it was painted.
            k = now.zoom * scale
            self.shift(round((then.x - now.x) * k), round((then.y - now.y) * k))

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.focus_set()
        self._grip, self._dragged = (event.x, event.y), False

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._grip and not self.covered:
            right, down = event.x - self._grip[0], event.y - self._grip[1]
            if self._dragged or abs(right) + abs(down) > 4:
                self._grip, self._dragged = (event.x, event.y), True
                self.pan(right, down)

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        if not self._dragged:
            super()._click(event)
        self._grip, self._dragged = None, False

    def _pan_by_key(self, event: "tk.Event[tk.Canvas]") -> str:
        ways = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}
        right, down = ways[event.keysym]
        self.pan(right * 60, down * 60)
        return "break"
