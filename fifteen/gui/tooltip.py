"""A line of help that appears when the pointer rests on a widget."""

import tkinter as tk

from fifteen.gui.context import Context
from fifteen.gui.lifetime import Timer, on_destroy


def add_tooltip(widget: tk.Widget, ui: Context, text: str) -> None:
    """The tip lies inside the window, so it follows the zoom and shows in full screen too."""
    tips: list[tk.Label] = []
    vars(widget)["tip"] = text

    def show() -> None:
        look, window = ui.look, widget.winfo_toplevel()
        tip = tk.Label(window, text=text, font=look.font("small"), wraplength=look.px(320))
        tip.configure(
            background=look.colour("ink"), foreground=look.colour("paper"), padx=6, pady=3
        )
        x, y = (
            widget.winfo_rootx() - window.winfo_rootx(),
            widget.winfo_rooty() - window.winfo_rooty(),
        )
        below = y + widget.winfo_height() + 4
        if below + tip.winfo_reqheight() > window.winfo_height():
            below = y - tip.winfo_reqheight() - 4
        tip.place(x=max(0, min(x, window.winfo_width() - tip.winfo_reqwidth() - 4)), y=below)
        tips.append(tip)

    def hide(_event: object = None) -> None:
        timer.cancel()
        while tips:
            tips.pop().destroy()

    timer = Timer(widget, show)
    widget.bind("<Enter>", lambda _event: timer.restart(500), "+")
    for event in ("<Leave>", "<ButtonPress>", "<Unmap>"):
        widget.bind(event, hide, "+")
    on_destroy(widget, hide)
