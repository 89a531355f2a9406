"""The mouse wheel on every platform, and an area that scrolls when its content is too high."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.widgets import Pane, themed


def bind_wheel(widget: tk.Misc, action: Callable[[float, int, int], object]) -> None:
    """Call ``action(turns, x, y)``. Turning away from the user is positive."""
    _bind(widget, lambda turns, event: action(turns, event.x, event.y))


def scroll_under_pointer(root: tk.Tk) -> None:
    """Let the wheel scroll whichever `Scroll` it is turned over, and keep the focus in view."""

    def scroll(turns: float, event: "tk.Event[tk.Misc]") -> None:
        if (area := _area_of(event.widget)) and not _scrolls_itself(event.widget):
            area.scroll_by(round(-turns * area.ui.px(48)))

    def reveal(event: "tk.Event[tk.Misc]") -> None:
        if area := _area_of(event.widget):
            area.reveal(event.widget)

    _bind(root, scroll)
    root.bind("<<TraverseIn>>", reveal, "+")


class Scroll(Pane):
    """An area whose ``body`` keeps its own height, and gets a scrollbar if need be.

    Given a ``limit`` to its height, it asks for no more room than its body fills.
    """

    def __init__(
        self, parent: tk.Misc, ui: Context, limit: Callable[[], int] | None = None
    ) -> None:
        super().__init__(parent, ui)
        self._limit = limit
        self._bar = themed(ttk.Scrollbar(self, command=self._on_bar), "round")
        self._port = ttk.Frame(self)
        self._port.pack(side="left", fill="both", expand=True)
        self.body = ttk.Frame(self._port)
        self._top = 0
        self._port.bind("<Configure>", lambda _event: self._place())
        self.body.bind("<Configure>", lambda _event: self._place())
        self.body.place(x=0, y=0, relwidth=1)

    def scroll_by(self, pixels: int) -> None:
        self._top += pixels
        self._place()

    def to_top(self) -> None:
        self.scroll_by(-self._top)

    def reveal(self, widget: tk.Misc) -> None:
        """Scroll as little as brings this widget into view."""
        top = self._depth(widget) - self._top  # The body may not have followed `_top` yet.
        below = top + widget.winfo_height() - self._room()
        self.scroll_by(min(top, max(0, below)))

    def room_for(self, widget: tk.Misc) -> int:
        """How high this widget can be, and still be seen whole without scrolling."""
        return self._room() - self._depth(widget)

    def page_down(self) -> bool:
        """Show the next stretch of what lies below, and say whether there was any."""
        more = self.body.winfo_reqheight() - self._top - self._room() > self.ui.px(12)
        self.scroll_by(round(self._room() * 0.85))
        return more

    def _room(self) -> int:
        return self._limit() if self._limit else self._port.winfo_height()

    def _depth(self, widget: tk.Misc) -> int:
        return widget.winfo_rooty() - self.body.winfo_rooty()

    def _place(self) -> None:
        room, wanted = self._room(), max(1, self.body.winfo_reqheight())
        if self._limit:
            self._port.configure(height=wanted)
        self._top = max(0, min(self._top, wanted - room))
        self.body.place_configure(y=-self._top)
        self._bar.set(self._top / wanted, (self._top + room) / wanted)
        # The bar stays until there is room to spare, lest it flicker as text rewraps.
        if wanted > room > 1:
            self._bar.pack(side="right", fill="y", before=self._port, padx=(self.ui.px(4), 0))
        elif wanted < room * 0.95:
            self._bar.pack_forget()

    def _on_bar(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self.scroll_by(round(float(amount) * self.body.winfo_reqheight()) - self._top)
        else:
            step = self._port.winfo_height() * 0.9 if unit == "pages" else self.ui.px(48)
            self.scroll_by(round(float(amount) * step))


def _bind(widget: tk.Misc, action: Callable[[float, "tk.Event[tk.Misc]"], object]) -> None:
    def turn(turns: float, event: "tk.Event[tk.Misc]") -> str:
        action(turns, event)
        return "break"

    def touchpad(event: "tk.Event[tk.Misc]") -> str:
        return turn(
            ((event.delta & 0xFFFF ^ 0x8000) - 0x8000) / (120 if system == "win32" else 40), event
        )

    system = widget.tk.call("tk", "windowingsystem")
    notch = 3 if system == "aqua" and tk.TkVersion < 8.7 else 120
    widget.bind("<MouseWheel>", lambda event: turn(event.delta / notch, event), "+")
    if tk.TkVersion >= 8.7:
        widget.bind("<TouchpadScroll>", touchpad, "+")
    elif system == "x11":
        widget.bind("<Button-4>", lambda event: turn(1, event), "+")
        widget.bind("<Button-5>", lambda event: turn(-1, event), "+")


def _area_of(widget: object) -> Scroll | None:
    while isinstance(widget, tk.Misc) and not isinstance(widget, Scroll):
        widget = widget.master
    return widget if isinstance(widget, Scroll) else None


def _scrolls_itself(widget: tk.Misc) -> bool:
    return widget.winfo_class() in ("Treeview", "Listbox", "Text", "TCombobox", "TSpinbox")
