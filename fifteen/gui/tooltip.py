"""A few words on whatever is pointed at, or has been reached with the Tab key."""

import tkinter as tk
from collections.abc import Callable

from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer, on_destroy

Pixel = tuple[int, int]
_DELAY_MS = 450


class Tooltip:
    """A widget's tip. It lies inside the window, so it follows the zoom and shows in full screen.

    ``text`` is given the pointer's place in the widget, or None when the widget has the focus.
    """

    def __init__(self, widget: tk.Widget, ui: Context, text: Callable[[Pixel | None], str]) -> None:
        self._widget, self._ui, self._text = widget, ui, text
        self._place: Pixel | None = None
        self._tip: tk.Label | None = None
        self._timer = Timer(widget, self._show)
        widget.bind("<Motion>" if isinstance(widget, tk.Canvas) else "<Enter>", self._point, "+")
        widget.bind("<<TraverseIn>>", self._focus, "+")
        for event in ("<Leave>", "<ButtonPress>", "<Unmap>", "<FocusOut>", "<Key>"):
            widget.bind(event, self._hide, "+")
        on_destroy(widget, self._hide)

    def _point(self, event: "tk.Event[tk.Misc]") -> None:
        self._place = (event.x, event.y)
        if not self._tip or self._tip.cget("text") != self._text(self._place):
            self._hide()
            self._timer.start(_DELAY_MS)

    def _focus(self, _event: object) -> None:
        self._hide()
        self._place = None
        self._timer.start(_DELAY_MS)

    def _show(self) -> None:
        widget, theme, window = self._widget, self._ui.theme, self._widget.winfo_toplevel()
        if not (text := self._text(self._place)):
            return
        tip = self._tip = tk.Label(window, text=text, font=theme.font(), justify="left")
        tip.configure(background=theme.colour("ink"), foreground=theme.colour("paper"))
        tip.configure(wraplength=theme.px(360), padx=theme.px(8), pady=theme.px(5))
        x, top = (
            widget.winfo_rootx() - window.winfo_rootx(),
            widget.winfo_rooty() - window.winfo_rooty(),
        )
        bottom = top + widget.winfo_height()
        if isinstance(widget, tk.Canvas) and self._place:
            x, y = x + self._place[0], top + self._place[1]
            top, bottom = y - theme.px(14), y + theme.px(18)
        fits = bottom + 4 + tip.winfo_reqheight() <= window.winfo_height()
        y = bottom + 4 if fits else max(0, top - 4 - tip.winfo_reqheight())
        tip.place(x=max(0, min(x, window.winfo_width() - tip.winfo_reqwidth() - 4)), y=y)

    def _hide(self, _event: object = None) -> None:
        self._timer.cancel()
        if self._tip:
            self._tip.destroy()
        self._tip = None


def add_tooltip(widget: tk.Widget, ui: Context, text: str) -> None:
    """Give the widget a tip that is always the same."""
    vars(widget)["tip"] = text
    Tooltip(widget, ui, lambda _place: text)
