"""A seeded monkey: random clicks, keys, resizes and menu choices all over the window.

The tests run it briefly. For a long run: python tests/run.py -k monkey --monkey 20000
"""

import time
import tkinter as tk
from collections import deque
from random import Random
from tkinter import ttk

from fifteen.app.tabs import TABS
from fifteen.gui.menu_bar import Menu, commands_in
from fifteen.puzzle.goal import GOALS, named_goal
from fifteen.puzzle.scramble import raw_shuffle

KEYS = [
    *["Up", "Down", "Left", "Right", "w", "a", "s", "d"] * 3,
    *["Shift-Up", "Shift-Down", "Shift-Left", "Shift-Right", "space", "Return", "Escape", "Tab"],
    *["Control-z", "Control-y", "Control-c", "Control-v", "Control-e", "h", "plus", "minus", "0"],
    *["Home", "End", "Prior", "Next", "Next", "Shift-Next", "p", "3", "BackSpace"],
]
TEXTS = [
    "",
    "7",
    "-1",
    "12",
    "1e9",
    "two",
    "(1 2 3)",
    "(1 2)(2 3 0)^-1",
    "(1 2",
    "1 2/3 0",
    "1 2 3/4 5",
    "spiral",
    "ä²",
    "9" * 30,
]
SIZES = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (3, 3), (4, 4), (4, 4), (3, 5), (2, 12), (12, 12)]
CONTROLS = (ttk.Button, ttk.Radiobutton, ttk.Checkbutton, ttk.Scale, ttk.Entry, ttk.Treeview)


class Monkey:
    def __init__(self, window, seed):
        self.window, self.rng = window, Random(seed)
        self.log = deque(maxlen=15)

    def run(self, count):
        weights = {
            self.control: 30, self.key: 22, self.canvas: 14, self.board: 14, self.menu: 6,
            self.tab: 4, self.pause: 5, self.check: 2, self.resize: 1, self.new_board: 1,
            self.divider: 1,
        }  # fmt: skip
        try:
            for act in self.rng.choices(list(weights), list(weights.values()), k=count):
                self.log.append(act.__name__)
                if self.window.dialog and act not in (self.control, self.key, self.canvas):
                    self.window.press("Escape", settle=False)
                act()
                self.window.pump()
            self.check()
        except BaseException as error:
            error.add_note(f"The last acts: {list(self.log)}, on {self.window.board}")
            raise

    def check(self):
        """Once the canvas is at rest, it must equal the model."""
        window = self.window
        window.wait_for(lambda: not window.app.board.sliding)
        if window.app.board.tiles:  # Behind a view's own board, it may never have been drawn.
            assert window.canvas_board() == window.board

    def control(self):
        widget = self._pick(CONTROLS, ttk.Label)
        if isinstance(widget, ttk.Combobox):
            widget.current(self.rng.randrange(len(widget.cget("values"))))
            widget.event_generate("<<ComboboxSelected>>")
        elif isinstance(widget, ttk.Entry):
            self.window.type_into(widget, self.rng.choice(TEXTS), enter=False)
            self.window.press("Return", settle=False)
        elif widget:
            self._gesture(widget)

    def key(self):
        key = self.rng.choice(KEYS)
        focus = (self.window.dialog or self.window.root).focus_lastfor()
        if not isinstance(focus, ttk.Combobox) or key in ("Tab", "Escape"):  # Down opens its list.
            self.log.append(key)
            self.window.press(key, settle=False)

    def canvas(self):
        if widget := self._pick((tk.Canvas, tk.Listbox, tk.Text)):
            self._gesture(widget)
            self.window.mouse(widget, "Motion", *self._spot(widget))
            if widget.winfo_exists() and self.rng.random() < 0.3:
                widget.event_generate("<MouseWheel>", delta=self.rng.choice([120, -120]))

    def board(self):
        view = self.window.app.board
        if own := getattr(self.window.view, "board", None):  # a view's own, in place of that
            view = getattr(own, "canvas", view)
        self._gesture(view)
        self.window.mouse(view, "Motion", *self._spot(view))

    def menu(self):
        app = self.window.app
        commands = [c for c in commands_in(app.menu_bar.menus) if c.action != app.close]
        commands += self._lazy_commands()
        command = self.rng.choice(commands)
        self.log.append(command.title)
        self.window.root.after(0, command.action)

    def _lazy_commands(self):
        """The languages, and what the view keeps behind its three dots."""
        lazy = [m.items for m in self.window.app.menu_bar.menus[0].items if isinstance(m, Menu)]
        lazy += [self.window.view._more] if hasattr(self.window.view, "_more") else []
        return [command for items in lazy for command in commands_in(items())]

    def tab(self):
        self._gesture(self.window.app.host.buttons[self.rng.choice(list(TABS))], drag=False)

    def divider(self):
        self._gesture(self.window.app.layout.divider)

    def pause(self):
        """Let slides, replays and workers get on."""
        until = time.monotonic() + self.rng.choice([0.02, 0.05, 0.4])
        self.window.wait_for(lambda: time.monotonic() > until)

    def resize(self):
        self.window.root.geometry(f"{self.rng.randint(830, 1280)}x{self.rng.randint(450, 700)}")

    def new_board(self):
        goal = named_goal(self.rng.choice(list(GOALS)), *self.rng.choice(SIZES))
        board = raw_shuffle(goal, self.rng) if self.rng.random() < 0.8 else goal
        self.window.session.new_game(board, goal)

    def _pick(self, kinds, covers=()):
        """A widget in view, more often than not one of the open panel's."""
        window = self.window
        within = window.dialog or (window.panel if self.rng.random() < 0.8 else None)
        widgets = [
            widget
            for widget in window.visible(within)
            if isinstance(widget, kinds) or (isinstance(widget, covers) and widget.cget("cursor"))
        ]
        widget = self.rng.choice(widgets) if widgets else None
        self.log.append(str(widget).rpartition("!frame")[2])
        return widget

    def _spot(self, widget):
        if not widget.winfo_exists():
            return 0, 0
        return self.rng.random() * widget.winfo_width(), self.rng.random() * widget.winfo_height()

    def _gesture(self, widget, drag=True):
        start = self._spot(widget)
        end = self._spot(widget) if drag and self.rng.random() < 0.25 else start
        for event, spot in [
            ("Enter", start), ("Motion", start), ("ButtonPress-1", start),
            ("B1-Motion", end), ("ButtonRelease-1", end), ("Leave", end),
        ]:  # fmt: skip
            self.window.mouse(widget, event, *spot)
