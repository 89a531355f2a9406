"""The tabs beside the board. The host shows one `View` at a time, and tidies up after it."""

import tkinter as tk
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pkgutil import resolve_name
from tkinter import ttk
from typing import TypeVar

from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import Player
from fifteen.gui.scheduler import Timer
from fifteen.gui.view import OTHER_TABS, View
from fifteen.gui.widgets import Choice, Label, Pane, add_tooltip, pack_if, pane, setting_switch
from fifteen.i18n import _

W = TypeVar("W", bound=tk.Misc)
# By name: each tab's title and its views; and each view's title and its "module:Class".
Tabs = Mapping[str, tuple[str, Mapping[str, tuple[str, str]]]]


@dataclass
class _Chosen:
    """The view that was last shown in each tab."""

    views: dict[str, str] = field(default_factory=dict)


class ViewHost(Pane):
    """The row of tabs, the open tab's list of views, and the view itself.

    When a view goes, the host ends its overlay and clears its marks and its notice. It also
    applies the quiz, notes help, and gives the view the keys of a presenter's clicker.
    """

    def __init__(self, parent: tk.Misc, ui: Context, tabs: Tabs) -> None:
        super().__init__(parent, ui)
        self._tabs, self._chosen = tabs, ui.shared(_Chosen).views
        self._tab_of = {name: tab for tab, (_title, views) in tabs.items() for name in views}
        self.view: View | None = None
        self.views: dict[str, View] = {}  # those that have been built
        self.buttons: dict[str, ttk.Radiobutton] = {}
        self.choosers: dict[str, Choice] = {}
        self._tab = tk.StringVar(self)
        self._laid_out: object = None
        self._refreshing = Timer(self, self._refresh)
        head = pane(self)
        head.pack(fill="x")
        quiz = setting_switch(head, ui, _("Quiz"), "quiz")
        add_tooltip(quiz, ui, _("Hide every answer until it is clicked"))
        quiz.pack(side="right")
        for tab, (title, _views) in tabs.items():
            self.buttons[tab] = ttk.Radiobutton(
                head,
                text=_(title),
                value=tab,
                variable=self._tab,
                style="tab.Toolbutton",
                command=partial(self.show, tab),
            )
            self.buttons[tab].pack(side="left")
        self._underline = pane(head, "accent")
        pane(self, "rule").pack(fill="x")
        self.page = pane(self)  # all that belongs to the open tab
        self.page.pack(fill="both", expand=True, pady=(ui.px(10), 0))
        self.page.pack_propagate(False)
        self._bar = pane(self.page)
        self._bar.bind("<Configure>", lambda _event: self._fit_tools())
        text = _("A lesson is asking about this board. Answer first, and then come back.")
        self._closed = Label(self.page, ui, text, colour="muted", wrap=True)
        for signal in (ui.board_changed, ui.quiz.changed, ui.theme.changed):
            signal.watch(self, self._refreshing.start)
        ui.settings_changed.watch(self, self._on_settings)
        ui.pointed.watch(self, self._point)
        ui.view_wanted.watch(self, self.show)

    @property
    def busy(self) -> bool:
        return self._refreshing.pending

    def show(self, name: str, start: bool = False) -> None:
        """Show the view or the tab of this name. With ``start``, the view does what it is for."""
        named, overlay = name in self._tab_of, self.ui.session.overlay
        if not named and overlay and self._tab_of.get(overlay.owner) == name:
            name = self._following(overlay.owner, self._chosen.get(name, ""))
        elif not named:
            name = self._chosen.get(name) or next(iter(self._tabs[name][1]))
        view = self._switch(name)
        if named and not self._is_closed(view):
            view.start() if start else view.enter()
        self._refresh()

    def put_away(self, successor: str = "") -> None:
        """Hide the view, and end each overlay that is not meant for its successor."""
        ui, session = self.ui, self.ui.session
        if view := self.view:
            self.view, view.showing, self._laid_out = None, False, None
            view.leave()
            view.notice.retract()
            view.pack_forget()
            view.tools.pack_forget()
            ui.mark("view", None)
            ui.mark("pointer", None)
            if str(self.tk.call("focus")).startswith((f"{view}.", f"{view.tools}.")):
                ui.root.focus_set()
        for overlay in reversed(session.overlays[:]):
            owner = overlay.owner
            if owner == successor:
                break  # What lies beneath its own overlay is where that leads back to.
            if owner in self._tab_of and not self._keeps(owner, successor):
                session.pop_overlay(owner)

    def click(self, tile: int) -> bool:
        """Offer a click on the board to the view, and say whether it took it."""
        return self.view is not None and self.view.click(tile)

    def turn_page(self, forward: bool) -> None:
        """Step the player that is in view, as Page Down and Page Up do."""
        for player in self._visible(Player):
            player.playback.forward() if forward else player.playback.step(-1)

    def figure_views(self) -> list[FigureView]:
        """The diagrams in view, for export."""
        return [view for view in self._visible(FigureView) if view.figure.shapes]

    def _switch(self, name: str) -> View:
        if self.view and self.view.name == name:
            return self.view
        self.put_away(name)
        tab = self._tab_of[name]
        if tab not in self.choosers:
            titles = {key: _(title) for key, (title, _path) in self._tabs[tab][1].items()}
            self.choosers[tab] = Choice(self._bar, titles, name, self.show)
        if name not in self.views:
            self.views[name] = self._class(name)(self.page, self.ui, name)
            self.views[name].changed.watch(self, partial(self._on_change, name))
        self.view = view = self.views[name]
        view.showing, self._chosen[tab] = True, name
        self.choosers[tab].set(name)
        self._tab.set(tab)
        self._underline.place(in_=self.buttons[tab], rely=1, relwidth=1, height=3, anchor="sw")
        self.ui.set(tab=tab)
        self._lay_out(view)
        return view

    def _refresh(self) -> None:
        view, overlay = self.view, self.ui.session.overlay
        if view and overlay and self._tab_of.get(overlay.owner) == self._tab_of[view.name]:
            view = self._switch(self._following(overlay.owner, view.name))
        self._refreshing.cancel()
        if view is None:
            return
        view.marks = None
        if not self._is_closed(view):
            view.refresh()
            if view.helps:
                self.ui.session.note_help()
        self.ui.mark("view", view.marks)
        self._lay_out(view)

    def _lay_out(self, view: View) -> None:
        shown = self._closed if self._is_closed(view) else view
        if self._laid_out == (shown, view.fills_tab):
            return
        self._laid_out = (shown, view.fills_tab)
        chooser = self.choosers[self._tab_of[view.name]]
        for widget in (*self.page.pack_slaves(), *self._bar.pack_slaves()):
            if widget not in (shown, self._bar, chooser):
                widget.pack_forget()
        shown.pack(fill="both", expand=True)
        pack_if(self._bar, not view.fills_tab, fill="x", pady=(0, self.ui.px(8)), before=shown)
        self._fit_tools()

    def _fit_tools(self) -> None:
        """A view's tools stand beside the list of views, or under it where that is too narrow."""
        if (view := self.view) is None:
            return
        chooser, tools = self.choosers[self._tab_of[view.name]], view.tools.winfo_children()
        wanted = chooser.winfo_reqwidth() + 0.8 * sum(tool.winfo_reqwidth() for tool in tools)
        beside = wanted <= self._bar.winfo_width() or self._bar.winfo_width() <= 1
        chooser.pack(side="left" if beside else "top", anchor="w")
        if tools:
            gap = 0 if beside else self.ui.px(4)
            view.tools.pack(in_=self._bar, side="right" if beside else "left", pady=(gap, 0))

    def _class(self, name: str) -> type[View]:
        found: type[View] = resolve_name(self._tabs[self._tab_of[name]][1][name][1])
        return found

    def _keeps(self, owner: str, successor: str) -> bool:
        """Whether the owner's overlay may stay while this other view is shown."""
        sibling = self._tab_of.get(successor) == self._tab_of[owner]
        return (successor if sibling else OTHER_TABS) in self._class(owner).keeps_overlay_for

    def _following(self, owner: str, name: str) -> str:
        """The view for an overlay of the open tab: this one if it may show it, else its owner."""
        return name if name and name != owner and self._keeps(owner, name) else owner

    def _is_closed(self, view: View) -> bool:
        return view.closed_in_exercise and self.ui.session.secret

    def _visible(self, kind: type[W], within: tk.Misc | None = None) -> Iterator[W]:
        for child in (within or self.page).winfo_children():
            if child.winfo_viewable():
                yield from [child] if isinstance(child, kind) else self._visible(kind, child)

    def _on_change(self, name: str) -> None:
        if self.views[name].showing:
            self._refreshing.start()

    def _on_settings(self, names: set[str]) -> None:
        if "quiz" in names and self.ui.settings.quiz and self.view and self.view.overlay_is_answer:
            self.ui.session.pop_overlay(self.view.name)
        self._refreshing.start()

    def _point(self, tile: int | None) -> None:
        if tile is not None and self._refreshing.pending:
            self._refresh()
        if self.view:
            self.view.point(tile)
