"""Drives the real window with real events. Any error in a Tk callback fails the test."""

import gc
import time
import tkinter as tk
import traceback
from tkinter import ttk

from fifteen.app.start import open_window
from fifteen.gui.figure_view import DRAFT, FigureView
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import parse_goal
from tests.processes import PATIENCE


def descendants(widget):
    for child in list(widget.children.values()):
        yield child
        yield from descendants(child)


def clipped(top):
    kinds, found = ttk.Label | ttk.Button | ttk.Checkbutton | ttk.Radiobutton, []
    for widget in descendants(top):
        if isinstance(widget, kinds) and widget.winfo_manager() and widget.master.winfo_viewable():
            wraps = isinstance(widget, ttk.Label) and str(widget.cget("wraplength")) not in "0"
            window = widget.winfo_toplevel()
            right = widget.winfo_rootx() + widget.winfo_width() - window.winfo_rootx()
            if (
                not widget.winfo_viewable()
                or (not wraps and widget.winfo_width() < widget.winfo_reqwidth() - 2)
                or widget.winfo_height() < widget.winfo_reqheight() - 2
                or right > window.winfo_width()
            ):
                found.append(str(widget.cget("text")) or vars(widget).get("tip", ""))
    return [text for text in found if text]


class Driver:
    """``board`` and ``goal`` are text. The distance is off unless asked for: it starts a worker."""

    def __init__(self, board=None, goal=None, tab=None, lang=None, **settings):
        board = board and Board.parse(board)
        self.app = open_window(board, goal and parse_goal(goal, board and board.size), tab, lang)
        self.ui = self.app.ui
        self.root, self.session = self.ui.root, self.ui.session
        self.root.tk.call("tk", "useinputmethods", False)  # X11 is slow to give each widget one.
        if self.root.winsys != "x11":  # The system's own menu would wait for a real hand.
            self.root.tk.eval("proc tk_popup args {}")
        self.errors, self.closed = [], False
        self.root.report_callback_exception = lambda *error: self.errors.append(
            "".join(traceback.format_exception(*error))
        )
        self.root.tk.createcommand("tcl_error", lambda *words: self.errors.append(" ".join(words)))
        self.root.tk.call("interp", "bgerror", "", "tcl_error")
        self.ui.set(**{"show_distance": False, "slide_ms": 20} | settings)
        try:
            self.wait_for(lambda: self.app.ready)
            self.app.board.focus_force()
            self.settle()
        except AssertionError:
            self.app.close()  # Left open, it would fail every later test.
            raise

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            gc.collect()  # Tk's objects must be freed by the thread that made them.
            assert not self.errors, self.errors[0]

    # Waiting

    def pump(self):
        self.root.update()
        if self.errors:
            error, self.errors[:] = self.errors[0], []
            raise AssertionError(f"An error in a Tk callback:\n{error}")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.pump()
            if result := condition():
                return result
            assert time.monotonic() < deadline, f"Timed out. The window says: {self.texts()}"
            time.sleep(0.002)

    def settle(self):
        """Wait until the board is at rest and the panel is painted. Workers are not waited for."""

        def idle():
            views = (w for w in descendants(self.root) if isinstance(w, FigureView))
            parts = (self.app.board, self.app.host, self.app.progress_bar, *views)
            return not any(part.busy for part in parts)

        self.wait_for(idle)
        self.wait_for(idle)

    # Looking

    @property
    def view(self):
        return self.app.host.view

    @property
    def panel(self):
        """The open tab: its list of views, the view, and the view's tools."""
        return self.app.host.page

    @property
    def views(self):
        """The buttons of the open tab's views, by name."""
        return self.app.host.choosers[self.app.host.tab].buttons

    @property
    def board(self):
        return str(self.session.board)

    @property
    def notices(self):
        return list(self.app.notices.cards)

    @property
    def dialog(self):
        tops = [w for w in self.root.children.values() if isinstance(w, tk.Toplevel)]
        return tops[-1] if tops else None

    def visible(self, within=None):
        return [w for w in descendants(within or self.root) if w.winfo_viewable()]

    def texts(self, within=None):
        """All the text in view, on labels, buttons and canvases."""
        found = []
        for widget in self.visible(within):
            if isinstance(widget, tk.Canvas):
                shown = widget.find_withtag(f"!{DRAFT}")
                items = (item for item in shown if widget.type(item) == "text")
                found += [widget.itemcget(item, "text") for item in items]
            elif isinstance(widget, ttk.Label | ttk.Button | ttk.Checkbutton | ttk.Radiobutton):
                found.append(str(widget.cget("text")))
        return [text for text in found if text]

    def shows(self, text, within=None):
        return any(text in shown for shown in self.texts(within))

    def clipped(self, within=None):
        """The texts of the labels and buttons in view that have less room than they need."""
        return clipped(within or self.root)

    def tips(self):
        """The tooltips that are showing."""
        return [w.cget("text") for w in self.root.children.values() if type(w) is tk.Label]

    def canvas_board(self):
        """The board as the canvas has it, read from where its images lie."""
        view = self.app.board
        tiles = [None] * len(view.tiles)
        for number, tile in enumerate(view.tiles):
            x, y = view.coords(tile.image)
            cell = view.cells.cell_at(x + 1, y + 1)
            left, top = view.cells.corner(cell)
            assert abs(x - left) + abs(y - top) <= view.cells.side * 0.06 + 2, "between cells"
            tiles[cell] = number
        return str(Board(view.cells.rows, view.cells.columns, tuple(tiles)))

    def find(self, text, within=None):
        """The button, switch or option in view with this text or tooltip."""
        kinds = ttk.Button | ttk.Checkbutton | ttk.Radiobutton
        for widget in self.visible(within or self.dialog):
            if isinstance(widget, kinds) and text in (widget.cget("text"), vars(widget).get("tip")):
                return widget
        raise AssertionError(f"No button “{text}” among {self.texts(within)}")

    # Acting

    def mouse(self, widget, event, x, y):
        if widget.winfo_exists():
            root = {"rootx": widget.winfo_rootx() + int(x), "rooty": widget.winfo_rooty() + int(y)}
            widget.event_generate(f"<{event}>", x=int(x), y=int(y), **root)

    def click(self, target, x=None, y=None, within=None):
        """Click a widget, or the button with this text."""
        widget = self.find(target, within) if isinstance(target, str) else target
        x = widget.winfo_width() / 2 if x is None else x
        y = widget.winfo_height() / 2 if y is None else y
        for event in ("Enter", "Motion", "ButtonPress-1", "ButtonRelease-1", "Leave"):
            self.mouse(widget, event, x, y)
        self.settle()

    def tile_centre(self, tile):
        return self.app.board.cells.centre(self.session.board.cell_of(tile))

    def click_tile(self, tile):
        self.click(self.app.board, *self.tile_centre(tile))

    def point_at_tile(self, tile):
        self.mouse(self.app.board, "Motion", *self.tile_centre(tile))
        self.settle()

    def press(self, *keys, settle=True):
        """Press keys such as "Left" or "Control-z", wherever the focus is."""
        for key in keys:
            if self.root.tk.call("tk", "windowingsystem") == "aqua":
                key = key.replace("Control", "Command")
            target = (self.dialog or self.root).focus_lastfor()
            target.focus_force()
            self.pump()
            *held, name = key.split("-")
            if target.winfo_exists():  # A dialog closes by itself once its work is done.
                target.event_generate("<" + "-".join([*held, "KeyPress", name]) + ">")
        self.settle() if settle else self.pump()

    def project(self, size):
        """Go into projector mode as on a screen of this size, such as "1024x700"."""
        self.press("F11")
        self.root.attributes("-fullscreen", False)
        self.wait_for(lambda: self.root.geometry(size) or self.root.geometry().startswith(size))

    def type_into(self, entry, text, enter=True):
        entry.focus_force()
        self.pump()
        entry.delete(0, "end")
        entry.insert(0, text)
        if enter:
            self.press("Return")

    def choose(self, dropdown, title):
        dropdown.current(list(dropdown.cget("values")).index(title))
        dropdown.event_generate("<<ComboboxSelected>>")
        self.settle()

    def open_tab(self, name):
        self.click(self.app.host.buttons[name])

    def menu(self, *titles):
        """Choose from the menus, as in ``menu("Game", "Edit")``."""
        self._pick(self.app.menu_bar, titles)

    def click_cell(self, row, column):
        """Click a cell of the table of a class."""
        view = self.view.table.view
        box = next(s for s in view.figure.shapes if s.about == (row, column))
        self.click(view, *(self.ui.px(at + 9) for at in (box.x, box.y)))

    def more(self, title):
        """Choose from the view's own menu, behind its three dots."""
        button = self.find(_("More"), self.panel)
        self.click(button)
        [popup] = button.children.values()
        if self.root.winsys == "x11":
            popup.unpost()
            popup.grab_release()
        self._pick(popup, [title])

    def setting(self, title, choice=None):
        """In the Settings dialog, press this switch or card, or this setting's ``choice``."""
        self.menu(_("File"), _("Settings…"))
        self.wait_for(self.dialog.winfo_viewable)
        self.click(choice or title, within=choice and self.dialog.options[title])
        self.click(_("Close"))

    def export(self, subject, kind):
        """Save through the Export dialog, and return the notice that it ends with."""
        self.app.notices.clear()
        self.menu(_("File"), _("Export…"))
        self.wait_for(self.dialog.winfo_viewable)
        for title in (subject, kind, _("Save…")):
            self.click(title)
        return self.wait_for(lambda: self.notices)[-1]

    def type_board(self, text):
        self.press("Control-l")
        self.type_into(self.app.strip.field, text)

    def show(self, *titles):
        """Go to a view of the open tab, and then to one of its modes."""
        for title in titles:
            lists = [w for w in self.app.host.modes.values() if isinstance(w, ttk.Combobox)]
            lists = [w for w in lists if w.winfo_viewable() and title in w.cget("values")]
            self.choose(lists[0], title) if lists else self.click(title, within=self.panel)

    def _pick(self, menu, titles):
        for title in titles:
            entries = [i for i in range(menu.index("end") + 1) if menu.type(i) != "separator"]
            index = next(i for i in entries if menu.entrycget(i, "label") == title)
            if menu.type(index) == "cascade":
                menu = menu.nametowidget(menu.entrycget(index, "menu"))
                menu.tk.eval(str(menu.cget("postcommand")))
            else:
                menu.invoke(index)
        self.settle()
