"""The line under the strip: the board as text, or the banner of an overlay or of edit mode."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from fifteen.app.board_input import BoardInput
from fifteen.gui.context import Context
from fifteen.gui.widgets import Label, Pane, add_tooltip, button, pack_if, pane, themed
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, goal_name


def goal_title(goal: Board) -> str:
    name = goal_name(goal)
    return _(GOALS[name]) if name else _("Your own")


class BoardField(Pane):
    def __init__(
        self, parent: tk.Misc, ui: Context, controls: BoardInput, load: Callable[[str], bool]
    ) -> None:
        super().__init__(parent, ui)
        self._controls, self._load = controls, load
        px, session = ui.px, ui.session
        self.columnconfigure(0, weight=1)
        self._lines = {
            "text": pane(self),
            "overlay": pane(self, "accent_soft", px(4)),
            "editing": pane(self, "focus_soft", px(4)),
        }
        for line in self._lines.values():
            line.grid(row=0, column=0, sticky="nsew")

        line = self._lines["text"]
        self.goal = button(
            line, ui, " ", lambda: ui.set(show_goal=not ui.settings.show_goal),
            icon="eye", tip=_("Show or hide the goal"), kind="quiet",
        )  # fmt: skip
        self.goal.pack(side="right", padx=(px(6), 0))
        self.field = themed(ttk.Entry(line, width=1))
        self.field.pack(side="left", fill="x", expand=True)
        add_tooltip(self.field, ui, _("Type or paste a board, then press Enter"))
        for key in ("<Return>", "<KP_Enter>"):
            self.field.bind(key, self._on_enter)
        self.field.bind("<Escape>", self._on_escape)
        self.field.bind("<FocusIn>", lambda _event: ui.root.after_idle(self._select))

        line = self._lines["overlay"]
        self.leave = button(line, ui, _("Back to my game"), session.pop_overlay, kind="main")
        self.leave.pack(side="right")
        self.adopt = button(line, ui, _("Play from here"), session.adopt)
        self.title = Label(line, ui, kind="strong", ground="accent_soft", wrap=True)
        self.title.configure(anchor="w")
        self.title.pack(side="left", fill="x", expand=True, padx=px(6))

        line = self._lines["editing"]
        button(line, ui, _("Done"), lambda: controls.set_editing(False), kind="main").pack(
            side="right"
        )
        make_goal = button(
            line, ui, _("Make this the goal"), lambda: session.set_goal(session.board)
        )
        make_goal.pack(side="right", padx=px(4))
        advice = Label(line, ui, _("Pick two tiles to swap"), "strong", ground="focus_soft")
        advice.configure(width=1)
        advice.pack(side="left", fill="x", expand=True, padx=px(6))

        self.showing = ""
        self._goal: Board | None = None
        ui.board_changed.watch(self, self._refresh)
        controls.editing_changed.watch(self, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, overlay = self.ui.session, self.ui.session.overlay
        self.field.delete(0, "end")
        self.field.insert(0, str(session.board))
        if session.goal != self._goal:
            self._goal = session.goal
            self.goal.configure(text=_("Goal: {name}").format(name=goal_title(session.goal)))
        if overlay:
            self.title.set(overlay.title)
            self.leave.configure(text=_("Back") if session.overlays[1:] else _("Back to my game"))
            pack_if(
                self.adopt, overlay.adoptable, side="right", padx=self.ui.px(4), after=self.leave
            )
        showing = "editing" if self._controls.editing else "overlay" if overlay else "text"
        if showing != self.showing:
            self.showing = showing
            # One height for all three, so that the board keeps its size.
            self.rowconfigure(0, minsize=self.leave.winfo_reqheight() + self.ui.px(8))
            for name, line in self._lines.items():
                if name == showing:
                    line.grid()
                else:
                    line.grid_remove()
            if str(self.tk.call("focus")).startswith(str(self)):
                self.ui.root.focus_set()

    def _select(self) -> None:
        if self.field.winfo_exists():
            self.field.selection_range(0, "end")

    def _on_enter(self, _event: object) -> str:
        if self._load(self.field.get()):
            self.ui.root.focus_set()
        return "break"

    def _on_escape(self, _event: object) -> str:
        self._refresh()
        self.ui.root.focus_set()
        return "break"
