"""The widgets that every view is made of, and the helpers that arrange them."""

import re
import tkinter as tk
from collections.abc import Callable, Hashable, Mapping, Sequence
from tkinter import ttk
from typing import Any, Literal, TypeVar

import ttkbootstrap

from fifteen.gui.context import Context
from fifteen.gui.glossary import explain
from fifteen.gui.tooltip import Tooltip, add_tooltip
from fifteen.i18n import _
from fifteen.session.settings import SWITCHES

_EMOJI = re.compile("[\\u2600-\\u2712\\u2718-\\u27bf\\ud800-\\udfff\\ufe0f\\U00010000-\\U0010ffff]")

W = TypeVar("W", bound=ttk.Widget)
ButtonKind = Literal["main", "plain", "quiet"]


def printable(text: str) -> str:
    """The text without emoji, which a file's name may hold and which can crash Tk on Linux."""
    return _EMOJI.sub("?", text)


def themed(widget: W, bootstyle: str = "default") -> W:
    """A stock ttk widget in one of ttkbootstrap's styles."""
    ttkbootstrap.apply_bootstyle(widget, bootstyle)
    return widget


def button(
    parent: tk.Misc,
    ui: Context,
    text: str,
    action: Callable[[], object],
    *,
    icon: str = "",
    tip: str = "",
    kind: ButtonKind = "plain",
) -> ttk.Button:
    """A button. ``icon`` names one of the Bootstrap Icons."""
    style = {"main": "primary", "plain": "neutral", "quiet": "neutral-ghost"}[kind]
    widget = themed(ttk.Button(parent, text=text, command=action), style)
    if icon:
        set_icon(widget, ui, icon)
        ui.theme.changed.watch(widget, lambda: set_icon(widget, ui, vars(widget)["icon_name"]))
    if tip:
        add_tooltip(widget, ui, tip)
    return widget


def icon_button(
    parent: tk.Misc,
    ui: Context,
    icon: str,
    tip: str,
    action: Callable[[], object],
    kind: ButtonKind = "quiet",
) -> ttk.Button:
    """A button with no text, whose tooltip says what it does."""
    return button(parent, ui, "", action, icon=icon, tip=tip, kind=kind)


def set_icon(widget: ttk.Button, ui: Context, icon: str) -> None:
    vars(widget)["icon_name"] = icon
    size = round(15 * ui.theme.scale / ui.theme.density)
    alone = not widget.cget("text")
    ttkbootstrap.apply_icon(widget, icon, size=size, icon_only=alone)  # type: ignore[no-untyped-call]


def enable(widget: ttk.Widget, enabled: bool) -> None:
    if widget.instate(["disabled"]) == enabled:
        widget.state(["!disabled" if enabled else "disabled"])


def take_focus_if(widget: tk.Widget, wanted: Callable[[], object]) -> None:
    """Let the Tab key stop here while this holds. It is asked only when the key is pressed."""
    widget["takefocus"] = widget.register(
        lambda _name: int(bool(widget.winfo_viewable() and wanted()))
    )


class Pane(ttk.Frame):
    """A frame that is a part of the window, and so holds the `Context`."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui


class Label(ttk.Label):
    """Text of one of the `theme.KINDS`. With ``wrap``, pack it with ``fill="x"``."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        text: str = "",
        kind: str = "body",
        colour: str = "ink",
        *,
        ground: str = "paper",
        wrap: bool = False,
    ) -> None:
        super().__init__(
            parent, font=ui.theme.font(kind), justify="left", anchor="nw" if wrap else "w"
        )
        self.ui, self._colour, self._ground = ui, colour, ground
        self._shown: tuple[str, str, str] | None = None
        if wrap:
            self.configure(width=1, wraplength=ui.px(560))
            self.bind(
                "<Configure>", lambda event: self.configure(wraplength=max(40, event.width - 6))
            )
        self._put(text, colour, ground)

    def set(self, text: str, colour: str = "") -> None:
        """Change the text, and its colour: ink, muted, accent, focus, good or bad."""
        self._put(text, colour or self._colour, self._ground)

    def set_ground(self, ground: str) -> None:
        self._ground = ground
        self._put(*(self._shown or ("", self._colour))[:2], ground)

    def explain_terms(self) -> None:
        """Let the terms in its text explain themselves, to the pointer and to the Tab key."""
        Tooltip(self, self.ui, lambda _place: self._meanings())
        take_focus_if(self, self._wants_focus)

    def _meanings(self) -> str:
        return explain([str(self.cget("text"))])

    def _wants_focus(self) -> bool:
        return bool(self._meanings())

    def _put(self, text: str, colour: str, ground: str) -> None:
        if self._shown != (text, colour, ground):
            self._shown = (text, colour, ground)
            self.configure(text=printable(text), style=f"{colour}_on_{ground}.TLabel")


class Answer(Label):
    """A label that the quiz switch covers until it, or another with its key, is clicked."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        key: Hashable,
        kind: str = "body",
        colour: str = "ink",
        *,
        ground: str = "paper",
        wrap: bool = False,
    ) -> None:
        super().__init__(parent, ui, "", kind, colour, ground=ground, wrap=wrap)
        self.secret = key
        self._cover = _("Click to show") if wrap else "  ?  "
        self._answer = ("", colour)
        self.covered = False
        for event in ("<Button-1>", "<space>", "<Return>"):
            self.bind(event, lambda _event: ui.quiz.reveal(self.secret) if self.covered else None)
        for event in ("<FocusIn>", "<FocusOut>"):
            self.bind(event, lambda _event: self._update())
        ui.quiz.changed.watch(self, self._update)
        self.explain_terms() if kind in ("title", "big") else take_focus_if(self, self._wants_focus)

    def set(self, text: str, colour: str = "") -> None:
        self._answer = (text, colour or self._colour)
        self._update()

    @property
    def hidden(self) -> bool:
        """Whether it has an answer that the quiz covers."""
        return bool(self._answer[0]) and self.ui.quiz.hides(self.secret)

    def _wants_focus(self) -> bool:
        return self.covered or (bool(self.bind("<<TraverseIn>>")) and super()._wants_focus())

    def _update(self) -> None:
        covered = self.hidden
        if covered != self.covered:
            self.covered = covered
            self.configure(cursor="hand2" if covered else "")
        if covered:
            self._put(
                self._cover, "ink", "focus_soft" if self.instate(["focus"]) else "accent_soft"
            )
        else:
            self._put(*self._answer, self._ground)


class Choice(ttk.Frame):
    """A few options side by side, or ``upright`` in a list, one of them chosen.

    With ``radio``, each has a round button.
    """

    def __init__(
        self,
        parent: tk.Misc,
        options: Mapping[str, str],
        value: str,
        action: Callable[[str], object],
        radio: bool = False,
        upright: bool = False,
    ) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.variable = tk.StringVar(self, value)
        self.buttons = {
            key: ttk.Radiobutton(self, text=title, value=key, variable=self.variable)
            for key, title in options.items()
        }
        for place, widget in enumerate(self.buttons.values()):
            widget.configure(command=lambda: action(self.value))
            themed(widget) if radio else widget.configure(style="segment.Toolbutton")
            if upright:
                widget.pack(fill="x", pady=1)
            else:
                widget.pack(side="left", padx=((12 if radio else 1) * bool(place), 0))

    @property
    def value(self) -> str:
        return self.variable.get()

    def choose(self, value: str) -> None:
        """Choose an option, without calling the action."""
        self.variable.set(value)

    def fit(self, width: int) -> None:
        """Draw the options closer together if they need more than this width."""
        for style in ("segment.Toolbutton", "snug.Toolbutton"):
            for widget in self.buttons.values():
                if widget.cget("style") != style:
                    widget.configure(style=style)
            if width <= 1 or sum(w.winfo_reqwidth() + 1 for w in self.buttons.values()) <= width:
                return


class Dropdown(ttk.Combobox):
    """Many options in a list, one of them chosen. It gives the keys back to the board."""

    def __init__(
        self,
        parent: tk.Misc,
        options: Mapping[str, str],
        value: str,
        action: Callable[[str], object],
    ) -> None:
        super().__init__(parent, state="readonly", exportselection=False)
        themed(self)
        self._action = action
        self.offer(options, value)
        self.bind("<<ComboboxSelected>>", self._on_choice)

    @property
    def value(self) -> str:
        return list(self._choices)[self.current()]

    def offer(self, options: Mapping[str, str], value: str) -> None:
        """Replace the options, without calling the action."""
        self._choices = dict(options)
        titles = list(options.values())
        self.configure(values=titles, width=max(map(len, titles)), height=min(len(titles), 16))
        self.choose(value)

    def choose(self, value: str) -> None:
        """Choose an option, without calling the action."""
        self.current(list(self._choices).index(value))

    def _on_choice(self, _event: object) -> None:
        self.selection_clear()
        self.winfo_toplevel().focus_set()
        self._action(self.value)


class Switch(ttk.Checkbutton):
    """An on/off switch."""

    def __init__(self, parent: tk.Misc, text: str, on: bool, action: Callable[[bool], object]):
        self.variable = tk.BooleanVar(parent, on)
        super().__init__(
            parent, text=text, variable=self.variable, command=lambda: action(self.variable.get())
        )
        themed(self, "round-toggle")


def setting_switch(parent: tk.Misc, ui: Context, name: str) -> Switch:
    """A switch that is tied to the setting of this name."""
    title, on = _(SWITCHES[name]), getattr(ui.settings, name)
    switch = Switch(parent, title, on, lambda on: ui.set(**{name: on}))
    ui.settings_changed.watch(
        switch, lambda _names: switch.variable.set(getattr(ui.settings, name))
    )
    return switch


def set_text(widget: tk.Widget, text: str) -> None:
    if widget.cget("text") != text:
        widget["text"] = text


def pane(parent: tk.Misc, ground: str = "paper", padding: int | tuple[int, int] = 0) -> ttk.Frame:
    """A plain frame. Give labels in it the same ``ground``: paper, card or a soft colour."""
    return ttk.Frame(parent, style=f"{ground}_ground.TFrame", padding=padding)


def show_if(widget: tk.Widget, shown: object) -> None:
    """Show or hide a widget that has been given its place in a grid."""
    if bool(widget.winfo_manager()) != bool(shown):
        (widget.grid if shown else widget.grid_remove)()


def pack_if(widget: tk.Widget, shown: object, **options: Any) -> None:
    """Pack a widget with these options, or hide it. Packing it again would cost a new layout."""
    if not shown:
        widget.pack_forget()
    elif not widget.winfo_manager() or vars(widget).get("packed") != options:
        vars(widget)["packed"] = options
        widget.pack(**options)


def stack(frame: tk.Misc, gap: int, *widgets: tk.Widget, weights: dict[tk.Widget, int]) -> None:
    """Put widgets one below the other. Those with a weight share the height that is left."""
    frame.columnconfigure(0, weight=1, minsize=2)  # Tk does not arrange a grid that asks for less.
    frame.rowconfigure(0, minsize=2)
    for place, widget in enumerate(widgets):
        widget.grid(row=place, column=0, sticky="nsew", pady=(gap if place else 0, 0))
        frame.rowconfigure(place, weight=weights.get(widget, 0))


def line_up(*widgets: tk.Widget | None, gap: int) -> None:
    """Put widgets in a row, with any spare room at the None. Lists give way if it is short."""
    parent = next(widget.master for widget in widgets if widget)
    for column, widget in enumerate(widgets):
        if widget:
            widget.grid(row=0, column=column, sticky="nsew", padx=(gap if column else 0, 0))
        weight = 1000 if widget is None else int(isinstance(widget, Dropdown))
        parent.columnconfigure(column, weight=weight)


def drop_texts(row: tk.Widget, buttons: Sequence[ttk.Button], spare: int = 0) -> None:
    """Leave these buttons only their icons, in turn, until the row has ``spare`` pixels over."""
    for widget in buttons:
        widget.configure(compound="left")
    for widget in buttons:
        wanted = sum(part.winfo_reqwidth() + 6 for part in row.pack_slaves()) + spare
        if 1 < row.master.winfo_width() < wanted:
            widget.configure(compound="image")


def wrap_row(row: ttk.Frame, gap: int) -> None:
    """Pack the frame's children side by side, or one below the other where it is too narrow."""

    def fit(_event: object = None) -> None:
        parts = [part for part in row.winfo_children() if isinstance(part, ttk.Widget)]
        narrow = 1 < row.winfo_width() < sum(part.winfo_reqwidth() + gap for part in parts) - gap
        for place, part in enumerate(parts):
            space = (gap * bool(place), 0)
            if narrow:
                part.pack(side="top", anchor="w", padx=0, pady=space)
            else:
                part.pack(side="left", padx=space, pady=0)

    row.bind("<Configure>", fit, "+")
    fit()
