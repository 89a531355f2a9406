"""Builds the menu bar from the commands, and sends each key press where it belongs."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from tkinter import ttk

from fifteen.gui.context import Context
from fifteen.gui.widgets import icon_button
from fifteen.i18n import _
from fifteen.session.settings import SWITCHES

_SHIFT, _CONTROL = 0x1, 0x4
_ALT = {"x11": 0x8, "aqua": 0x10, "win32": 0x20000}
_COMMAND = 0x8  # on a Mac
_TEXT_FIELDS = (tk.Entry, tk.Text, tk.Spinbox)
_LISTS = (tk.Listbox, ttk.Treeview)
_ARROWS = ("Up", "Down", "Left", "Right")
_SIGNS = {"plus": "+", "minus": "-", "equal": "=", "slash": "/"}
_NAMES = {sign: name for name, sign in _SIGNS.items()}  # Tk 9 reports the sign, and 8.6 the name.
_TEXT_KEYS = {f"Mod-{key}" for key in ("a", "c", "v", "x", "z", "y", "Shift-z", "d", "e", "k")}


@dataclass(frozen=True)
class Command:
    """An entry of a menu.

    ``keys`` are Tk's names, with Mod for Control or Command. The first is the one shown.
    """

    title: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    ticked: Callable[[], bool] | None = None
    one_of_several: bool = False
    listed: bool = True  # If not, it is only a shortcut.


@dataclass(frozen=True)
class Menu:
    """A menu: its items, with None for a separator, or a function that makes them as it opens."""

    title: str
    items: "Items | Callable[[], Items]"
    name: str | None = None  # On a Mac, "apple" and "window" join the system's own menus.


Items = list[Command | Menu | None]


class CommandMenu(tk.Menu):
    """A Tk menu that is filled from commands, in the colours of the theme."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, tearoff=False)
        self.ui = ui
        self._system = str(self.tk.call("tk", "windowingsystem"))
        self.widgets: list[tk.Menu] = [self]
        self._ticks: dict[tuple[tk.Menu, str], tuple[tk.BooleanVar, Command]] = {}
        # Tk's own menus are cramped, and have no padding but for the room that an image takes.
        self._spacer = tk.PhotoImage(master=self, width=ui.px(6), height=ui.px(23))
        ui.theme.changed.watch(self, self._restyle)

    def _add(self, parent: tk.Menu, menu: Menu) -> None:
        widget = tk.Menu(parent, tearoff=False, name=menu.name or "")
        widget.configure(postcommand=partial(self._prepare, widget, menu))
        self.widgets.append(widget)
        letter = _free_letter(parent, menu.title) if isinstance(parent, MenuBar) else -1
        parent.add_cascade(label=menu.title, menu=widget, underline=letter)
        if isinstance(menu.items, list):
            self._fill(widget, menu.items)

    def _fill(self, widget: tk.Menu, items: Items) -> None:
        for item in items:
            if item is None:
                widget.add_separator()
            elif isinstance(item, Menu):
                self._add(widget, item)
            elif item.listed:
                self._add_command(widget, item)

    def _add_command(self, menu: tk.Menu, command: Command) -> None:
        entry: dict[str, object] = {"label": command.title, "command": command.action}
        # A Mac's menu would take a plain letter away from the text fields.
        if command.keys and (self._system != "aqua" or "Mod" in command.keys[0]):
            entry["accelerator"] = self._key_text(command.keys[0])
        if command.ticked:
            entry["variable"] = variable = tk.BooleanVar(self, command.ticked())
            self._ticks[menu, command.title] = variable, command
        if command.one_of_several:
            menu.add_radiobutton(entry | {"value": True})
        elif command.ticked:
            menu.add_checkbutton(entry)
        else:
            menu.add_command(entry)

    def _prepare(self, widget: tk.Menu, menu: Menu) -> None:
        if callable(menu.items):
            widget.delete(0, "end")
            self._fill(widget, menu.items())
        for variable, command in self._ticks.values():
            variable.set(bool(command.ticked and command.ticked()))
        last = widget.index("end")
        if self._system == "x11" and last is not None:
            for index in range(last + 1):
                if widget.type(index) != "separator":
                    widget.entryconfigure(index, image=self._spacer, compound="left")

    def _key_text(self, key: str) -> str:
        *held, name = key.split("-")
        name = _SIGNS.get(name, name.upper())
        if self._system == "aqua":  # Tk turns these words into the Mac's symbols.
            return "+".join([*(word.replace("Mod", "Command") for word in held), name])
        return "+".join([*({"Mod": _("Ctrl"), "Shift": _("Shift")}[word] for word in held), name])

    def _restyle(self) -> None:
        if self._system == "x11":  # Elsewhere the system draws the menus.
            colour = self.ui.theme.colour
            for menu in self.widgets:
                bar = isinstance(menu, MenuBar)
                menu.configure(
                    background=colour("card"),
                    foreground=colour("ink"),
                    selectcolor=colour("ink"),
                    activebackground=colour("accent_soft"),
                    activeforeground=colour("ink"),
                    activeborderwidth=self.ui.px(2) if bar else 0,
                    borderwidth=0 if bar else 1,
                    relief="flat" if bar else "solid",
                )


class PopupMenu(CommandMenu):
    """A menu that drops from a widget."""

    def open(self, below: tk.Widget, items: Items) -> None:
        self._prepare(self, Menu("", lambda: items))
        self._restyle()
        self.update_idletasks()
        right = below.winfo_rootx() + below.winfo_width()
        self.tk_popup(right - self.winfo_reqwidth(), below.winfo_rooty() + below.winfo_height())


def options_button(parent: tk.Misc, ui: Context, items: Callable[[], Items]) -> ttk.Button:
    """The button behind which a view keeps what is rare or technical."""
    popup = cache(lambda: PopupMenu(widget, ui))
    widget: ttk.Button = icon_button(
        parent, ui, "three-dots", _("More"), lambda: popup().open(widget, items())
    )
    return widget


def setting_command(ui: Context, name: str, *keys: str) -> Command:
    """The entry that turns the setting of this name on and off."""

    def on() -> bool:
        return bool(getattr(ui.settings, name))

    return Command(_(SWITCHES[name]), lambda: ui.set(**{name: not on()}), keys, on)


class MenuBar(CommandMenu):
    """The menu bar and its shortcuts. ``on_key`` gets any other key, and whether Shift is held.

    A plain letter goes to ``on_letter`` first, which says whether it took it.
    """

    def __init__(
        self,
        ui: Context,
        menus: list[Menu],
        on_key: Callable[[str, bool], object],
        on_letter: Callable[[str], bool],
    ) -> None:
        super().__init__(ui.root, ui)
        self._on_plain_key, self._on_letter = on_key, on_letter
        self.menus = menus
        self._commands = list(commands_in(menus))
        self._by_key = {key: command for command in self._commands for key in command.keys}
        for menu in menus:
            self._add(self, menu)
        self._restyle()
        ui.root.configure(menu=self)

    def key_list(self) -> list[tuple[str, str]]:
        shift = self._key_text("Shift-x")[:-1]
        return [
            (_("Arrows, WASD"), _("Slide a tile")),
            (shift + _("Arrows"), _("Point at a tile, or pan a diagram")),
            (_("Space"), _("Click what is pointed at")),
            (_("Page Down, Page Up"), _("Next answer, step or board; and back")),
            (_("Tab"), _("Go to the next control")),
            (_("Esc"), _("Leave a mode, a replay or a message")),
            *((self._key_text(c.keys[0]), c.title.rstrip("…")) for c in self._commands if c.keys),
        ]

    def on_key(self, event: "tk.Event[tk.Misc]") -> None:
        """Called for every key that the widget in focus has not kept for itself."""
        widget, state, mac = event.widget, int(event.state), self._system == "aqua"
        if state & _ALT[self._system] or not isinstance(widget, tk.Misc):
            return
        typing = isinstance(widget, _TEXT_FIELDS)
        if isinstance(widget, ttk.Combobox) and widget.instate(["readonly"]):
            typing = event.keysym in _ARROWS
        name = event.keysym.lower() if len(event.keysym) == 1 else event.keysym
        name = _NAMES.get(name, name)
        mod = bool(state & (_COMMAND if mac else _CONTROL))
        # Shift is part of a shortcut only with a letter: some keyboards need it for + or 1.
        shift = bool(state & _SHIFT) and len(name) == 1 and name.isalpha()
        key = "Control-" * bool(mac and state & _CONTROL) + "Mod-" * mod + "Shift-" * shift + name
        if typing and (key in _TEXT_KEYS or not (mod or name.startswith("F"))):
            return
        if len(key) == 1 and key.isalpha() and self._on_letter(key):
            return
        if command := self._by_key.get(key):
            command.action()
        elif not (mod or state & _CONTROL or _keeps(widget, name)):
            self._on_plain_key(name, bool(state & _SHIFT))


def commands_in(items: Sequence[Command | Menu | None]) -> Iterator[Command]:
    """Yield the commands of these menus, but for those that are made only as a menu opens."""
    for item in items:
        if isinstance(item, Command):
            yield item
        elif item and isinstance(item.items, list):
            yield from commands_in(item.items)


def _keeps(widget: tk.Misc, key: str) -> bool:
    """Whether the widget has its own use for this key."""
    if key in ("space", "Return"):
        return not isinstance(widget, tk.Canvas | tk.Tk)
    return key in _ARROWS and isinstance(widget, (*_LISTS, ttk.Scale))


def _free_letter(bar: tk.Menu, title: str) -> int:
    """The place of the first letter that no earlier menu has taken, for Alt."""
    last = bar.index("end")
    taken = {
        bar.entrycget(index, "label")[int(bar.entrycget(index, "underline"))].lower()
        for index in range(0 if last is None else last + 1)
    }
    return next(place for place, letter in enumerate(title.lower()) if letter not in taken)
