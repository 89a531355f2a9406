"""The row above the board: the buttons for play, or the banner of an overlay or of edit mode."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property, partial
from tkinter import ttk

from fifteen.app.board_input import BoardInput
from fifteen.app.tabs import WELCOME
from fifteen.gui.context import Context
from fifteen.gui.widgets import (
    ButtonKind,
    Label,
    Pane,
    button,
    drop_texts,
    enable,
    icon_button,
    set_text,
)
from fifteen.i18n import _

Action = Callable[[], object]
_HEIGHT, _TITLE_ROOM = 42, 150


class _Row(ttk.Frame):
    """Buttons in a row. Where it is narrow, those in ``named`` keep only their icons."""

    def __init__(self, parent: tk.Misc, ui: Context, ground: str) -> None:
        super().__init__(parent, style=f"{ground}_ground.TFrame")
        self.ui, self._ground = ui, ground
        self.named: list[ttk.Button] = []
        self.title: Label | None = None
        self._shown: object = None

    def add_title(self) -> Label:
        self.title = Label(self, self.ui, kind="strong", ground=self._ground, wrap=True)
        self.title.configure(anchor="w")
        return self.title

    def add_button(
        self, text: str, action: Action, icon: str, tip: str = "", kind: ButtonKind = "plain"
    ) -> ttk.Button:
        widget = button(self, self.ui, text, action, icon=icon, tip=tip or text, kind=kind)
        self.named.append(widget)
        return self.named[-1]

    def arrange(self, left: list[tk.Widget], right: list[tk.Widget]) -> None:
        """Show these widgets from each end, and the title between them."""
        state = (left, right, self.master.winfo_width(), self.ui.theme.scale)
        if state == self._shown:
            return
        self._shown, gap = state, self.ui.px(4)
        for widget in self.pack_slaves():
            widget.pack_forget()
        for widget in left:
            widget.pack(side="left", padx=(0, gap))
        for widget in right:
            widget.pack(side="right", padx=(0, gap * bool(self.title)))
        drop_texts(self, self.named, self.ui.px(_TITLE_ROOM) if self.title else 0)
        if self.title:
            self.title.pack(side="left", fill="x", expand=True, padx=(2 * gap, 0))


class _OverlayRow(_Row):
    """What is shown in place of the game, and the ways on from it."""

    def __init__(self, parent: tk.Misc, ui: Context, edit: Action) -> None:
        super().__init__(parent, ui, "accent_soft")
        session = ui.session
        self._title = self.add_title()
        self._undo = icon_button(
            self, ui, "arrow-counterclockwise", _("Undo"), session.undo, "plain"
        )
        self._edit = icon_button(self, ui, "screwdriver", _("Edit"), edit, "plain")
        self._adopt = self.add_button(_("Play from here"), session.adopt, "hand-index")
        self._leave = self.add_button(_("Back to my game"), session.pop_overlay, "x-lg")

    def refresh(self) -> None:
        session, overlay = self.ui.session, self.ui.session.overlay
        assert overlay
        self._title.set(overlay.title)
        set_text(self._leave, _("Back") if session.overlays[1:] else _("Back to my game"))
        own_moves = not overlay.take_over  # A replay has its player.
        wanted = {
            self._leave: True,
            self._adopt: overlay.adoptable,
            self._edit: overlay.adoptable and own_moves,
            self._undo: own_moves and session.history.can_undo,
        }
        self.arrange([], [widget for widget, shown in wanted.items() if shown])


class _EditingRow(_Row):
    def __init__(self, parent: tk.Misc, ui: Context, done: Action) -> None:
        super().__init__(parent, ui, "card")
        session = ui.session
        self.add_title().set(_("Pick two tiles to swap"))
        self.add_button(_("Make this the goal"), lambda: session.set_goal(session.board), "flag")
        self.add_button(_("Done"), done, "check-lg", kind="main")

    def refresh(self) -> None:
        self.arrange([], [*reversed(self.named)])


class Toolbar(Pane):
    """One of three rows, all of one height, so that the board keeps its size."""

    def __init__(
        self,
        parent: tk.Misc,
        controls: BoardInput,
        *,
        deal: Action,
        choose_game: Action,
        hint: Action,
        choose_settings: Action,
    ) -> None:
        super().__init__(parent, ui := controls.ui)
        self._controls, self._choose_game, self._choose_settings = (
            controls,
            choose_game,
            choose_settings,
        )
        self._play = row = _Row(self, ui, "paper")
        self._showing: tk.Widget | None = None
        self._new = button(
            row, ui, _("New"), deal, tip=_("Deal another game like this one"), kind="main"
        )
        self._hint = row.add_button(_("Hint"), hint, "lightbulb", _("Show a good move"))
        self.bind("<Configure>", lambda _event: self._refresh())
        for signal in (ui.board_changed, ui.projector_changed, controls.editing_changed):
            signal.watch(self, self._refresh)
        ui.settings_changed.watch(self, lambda _names: self._refresh())
        ui.theme.changed.watch(self, self._measure)
        self._measure()

    # Each button costs a style at start-up, so those that may not be needed are made on first use.

    @cached_property
    def _overlay_row(self) -> _OverlayRow:
        return _OverlayRow(self, self.ui, partial(self._controls.set_editing, True))

    @cached_property
    def _editing_row(self) -> _EditingRow:
        return _EditingRow(self, self.ui, partial(self._controls.set_editing, False))

    @cached_property
    def _more(self) -> dict[str, ttk.Button]:
        ui, row, session = self.ui, self._play, self.ui.session
        tip = _("Choose the size, the goal and the scramble")
        options = icon_button(row, ui, "chevron-down", tip, self._choose_game, "main")
        options.lower(self._hint)  # for the Tab key
        tip, begin = _("Swap two tiles, or type a board"), partial(self._controls.set_editing, True)
        edit = row.add_button(_("Edit"), begin, "screwdriver", tip)
        row.named.reverse()
        return {
            "options": options,
            "edit": edit,
            "undo": icon_button(row, ui, "arrow-counterclockwise", _("Undo"), session.undo),
            "redo": icon_button(row, ui, "arrow-clockwise", _("Redo"), session.redo),
            "settings": icon_button(row, ui, "gear", _("Settings"), self._choose_settings),
        }

    @cached_property
    def _unfold(self) -> ttk.Button:
        unfold = partial(self.ui.set, folded=False)
        return self._play.add_button(_("Explain"), unfold, "layout-sidebar-inset-reverse")

    def _measure(self) -> None:
        self.configure(height=self.ui.px(_HEIGHT))
        self._refresh()

    def _refresh(self) -> None:
        row: _Row
        if self._controls.editing or self.ui.session.overlay:
            banner = self._editing_row if self._controls.editing else self._overlay_row
            banner.refresh()
            row = banner
        else:
            row = self._play
            self._refresh_play()
        if row is not self._showing:
            if self._showing:
                self._showing.place_forget()
            self._showing = row
            row.place(relwidth=1, relheight=1)

    def _refresh_play(self) -> None:
        ui, history = self.ui, self.ui.session.history
        if ui.settings.tab == WELCOME and not ui.settings.folded:
            self._play.arrange([self._new, self._hint], [])
            return
        more = self._more
        enable(more["undo"], history.can_undo)
        enable(more["redo"], history.can_redo)
        left: list[tk.Widget] = [self._new, more["options"]]
        right: list[tk.Widget] = [self._unfold] if ui.settings.folded else []
        if ui.projector:
            left += [more["edit"]]
        else:
            left += [self._hint] if ui.settings.folded else [self._hint, more["edit"]]
            right += [more["settings"]]
        self._play.arrange(left, [*right, more["redo"], more["undo"]])
