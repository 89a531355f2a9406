"""The tabs beside the board. The host shows one `View` at a time, and tidies up after it."""

import tkinter as tk
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pkgutil import resolve_name
from tkinter import ttk
from typing import TypeVar

from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.pages import Tab
from fifteen.gui.player import Player
from fifteen.gui.scheduler import Signal, Timer
from fifteen.gui.tooltip import add_tooltip
from fifteen.gui.view import OTHER_TABS, View
from fifteen.gui.widgets import (
    Answer,
    Choice,
    Dropdown,
    Label,
    Pane,
    icon_button,
    pack_if,
    pane,
    set_icon,
    setting_switch,
)
from fifteen.i18n import _

W = TypeVar("W", bound=tk.Misc)
CORNER = 136  # the side of the board while a diagram has the window


@dataclass
class _Chosen:
    """The page that was last shown in each tab, and in each view that has modes."""

    tabs: dict[str, str] = field(default_factory=dict)
    views: dict[str, str] = field(default_factory=dict)


class ViewHost(Pane):
    """The row of tabs, the open tab's list of views, and the view itself.

    When a view goes, the host ends its overlay and clears its marks and its notice. It also
    applies the quiz, notes help, and gives the view the keys of a presenter's clicker.
    """

    def __init__(self, parent: tk.Misc, ui: Context, tabs: Mapping[str, Tab]) -> None:
        super().__init__(parent, ui)
        self._tabs, self._chosen = tabs, ui.shared(_Chosen)
        self._tab_of = {name: key for key, tab in tabs.items() for name in tab.pages}
        self.view: View | None = None
        self.views: dict[str, View] = {}  # those that have been built
        self.buttons: dict[str, ttk.Radiobutton] = {}
        self.choosers: dict[str, Choice] = {}  # each tab's list of views
        self.modes: dict[str, Choice | Dropdown] = {}  # each view's list of modes
        self.room_changed: Signal[[]] = Signal()  # The view wants another share of the window.
        self._wide: bool | None = None  # whether the user has given this view the window
        self._tab = tk.StringVar(self)
        self._laid_out: object = None
        self._refreshing = Timer(self, self._refresh)
        self._head = head = pane(self)
        head.pack(fill="x")
        for key, tab in tabs.items():
            self.buttons[key] = ttk.Radiobutton(
                head,
                text=_(tab.title),
                value=key,
                variable=self._tab,
                style="tab.Toolbutton",
                command=partial(self.show, key),
            )
            self.buttons[key].pack(side="left")
            add_tooltip(self.buttons[key], ui, _(tab.about))
        self.switches = pane(head)  # The window may add its own.
        quiz = setting_switch(self.switches, ui, "quiz")
        add_tooltip(quiz, ui, _("Hide every answer until it is clicked"))
        quiz.pack(side="left", padx=(0, ui.px(2)))
        self._widen = icon_button(
            self.switches, ui, "arrows-angle-expand", _("Large diagram"), self.toggle_wide
        )
        self._widen.pack(side="left")
        self._underline = pane(head, "accent")
        self._rule = pane(self, "rule")
        self._rule.pack(fill="x")
        self.page = pane(self)  # all that belongs to the open tab
        self.page.pack(fill="both", expand=True, pady=(ui.px(10), 0))
        self.page.pack_propagate(False)
        self._bar = pane(self.page)
        self._bar.bind("<Configure>", lambda _event: self._fit_bar())
        text = _("A lesson is asking about this board. Answer first, and then come back.")
        self._closed = Label(self.page, ui, text, colour="muted", wrap=True)
        for signal in (ui.board_changed, ui.quiz.changed, ui.theme.changed, ui.projector_changed):
            signal.watch(self, self._refreshing.start)
        ui.settings_changed.watch(self, self._on_settings)
        ui.pointed.watch(self, self._point)
        ui.view_wanted.watch(self, self.show)

    @property
    def busy(self) -> bool:
        return self._refreshing.pending

    @property
    def tab(self) -> str:
        return self._tab.get()

    @property
    def wide(self) -> bool:
        """Whether the view has the window. At a projector, one that wants room has it at once."""
        if self.view is None or self.view.boardless:
            return False
        return self.view.wants_room and self.ui.projector if self._wide is None else self._wide

    def toggle_wide(self) -> None:
        """Give the view the window, with the board small in a corner; or take that back."""
        self.ui.set(folded=False)
        self._wide = not self.wide
        self._refresh()

    def show(self, name: str, start: bool = False) -> None:
        """Show the page or the tab of this name. With ``start``, the view does what it is for."""
        named, overlay = name in self._tab_of, self.ui.session.overlay
        if not named and overlay and self._tab_of.get(overlay.owner) == name:
            name = self._following(overlay.owner, self._chosen.tabs.get(name, ""))
        elif not named:
            name = self._chosen.tabs.get(name) or next(iter(self._tabs[name].pages))
        view = self._switch(name)
        if named and not self._is_closed(view):
            view.start() if start else view.enter()
        self._refresh()

    def restore(self, name: str) -> None:
        """Show the page or the tab of this name as it was left, and start nothing in it."""
        if name in self._tab_of:
            self._switch(self._chosen.views.get(name, name))
            self._refresh()
        else:
            self.show(name)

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
        for overlay in reversed(session.overlays[:]):
            owner = overlay.owner
            if owner == successor:
                break  # What lies beneath its own overlay is where that leads back to.
            if owner in self._tab_of and not self._keeps(owner, successor):
                session.pop_overlay(owner)

    def click(self, tile: int) -> bool:
        """Offer a click on the board to the view, and say whether it took it."""
        return self.view is not None and self.view.click(tile)

    def letter(self, letter: str) -> bool:
        """Offer a typed letter to the view, and say whether it took it."""
        return self.view is not None and self.view.letter(letter)

    def turn_page(self, forward: bool) -> bool:
        """Do what a presenter's clicker asks, and say whether the view had a use for it.

        Forward, that is the first of: the answer of the step in view, the next step, the next
        hidden answer from the top, and whatever the view has after that. Backward, it is the step
        before, or else covering the answers again.
        """
        if self._refreshing.pending:
            self._refresh()
        if (view := self.view) is None or self._is_closed(view):
            return False
        self.update_idletasks()  # What the last press brought into view must have its place.
        players = [player for player in self._visible(Player) if player.track.active]
        players = [player for player in players if player.track.paged]
        if not forward:
            if begun := [player for player in players if player.track.position]:
                begun[0].playback.step(-1)
            return bool(begun) or self.ui.quiz.reset() or view.turn_page(forward)
        if self._reveal(view.step_answers):
            return True
        if unfinished := [player for player in players if not player.track.at_end]:
            unfinished[0].playback.forward()
            return True
        covers: list[Answer | FigureView] = [*self._visible(Answer), *self._visible(FigureView)]
        covers.sort(key=lambda cover: (cover.winfo_rooty(), cover.winfo_rootx()))
        hidden = tuple(cover.secret for cover in covers if cover.hidden)
        return self._reveal(hidden) or view.turn_page(forward)

    def figure_views(self) -> list[FigureView]:
        """The diagrams in view, for export."""
        everywhere = self._visible(FigureView, self.winfo_toplevel())  # A view may have the board.
        return [
            v for v in everywhere if v.figure.shapes and v.winfo_toplevel() is self.winfo_toplevel()
        ]

    def _reveal(self, keys: tuple[Hashable, ...]) -> bool:
        """Reveal the first of these that is hidden, and say whether there was one."""
        hidden = [key for key in keys if self.ui.quiz.hides(key)]
        if hidden:
            self.ui.quiz.reveal(hidden[0])
        return bool(hidden)

    def _switch(self, name: str) -> View:
        if self.view and self.view.name == name:
            return self.view
        tab, before = self._tab_of[name], self.view
        first = self._tabs[tab].modes(name)[0]
        if not (before and before.name in self._tabs[tab].modes(name)):
            self._wide = None
        self.put_away(name)
        if name not in self.views:
            self.views[name] = self._class(name)(self.page, self.ui, name)
            self.views[name].changed.watch(self, partial(self._on_change, name))
        self.view = view = self.views[name]
        view.showing, self._chosen.views[first] = True, name
        if self._tabs[tab].pages[name].title:
            self._chosen.tabs[tab] = name
        self._tab.set(tab)
        self._underline.place(in_=self.buttons[tab], rely=1, relwidth=1, height=3, anchor="sw")
        self.ui.set(tab=first, folded=False)
        self._lay_out(view)
        return view

    def _lists(self, name: str) -> list[tk.Widget]:
        """The list of this page's views and that of its modes, made on first use."""
        key = self._tab_of[name]
        tab = self._tabs[key]
        modes = tab.modes(name)
        if key not in self.choosers:
            firsts = {n: p for n, p in tab.pages.items() if p.title and tab.modes(n)[0] == n}
            titles = {first: _(page.title) for first, page in firsts.items()}
            self.choosers[key] = Choice(self._bar, titles, "", self._choose_view)
            for first, widget in self.choosers[key].buttons.items():
                add_tooltip(widget, self.ui, _(firsts[first].about))
        self.choosers[key].choose(modes[0])
        if len(modes) == 1:
            return [self.choosers[key]]
        if modes[0] not in self.modes:
            titles = {mode: _(tab.pages[mode].mode) for mode in modes}
            self.modes[modes[0]] = (
                Dropdown(self._bar, titles, name, self.show)
                if len(modes) > 2
                else Choice(self._bar, titles, name, self.show, radio=True)
            )
            # How wide it is will be known only once it has been laid out.
            self.modes[modes[0]].bind("<Configure>", lambda _event: self._fit_bar(), "+")
        self.modes[modes[0]].choose(name)
        return [self.choosers[key], self.modes[modes[0]]]

    def _choose_view(self, first: str) -> None:
        self.show(self._chosen.views.get(first, first))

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
        shown, px = self._closed if self._is_closed(view) else view, self.ui.px
        indent = px(CORNER + 12) if self.wide else 0
        if self._laid_out == (shown, view.fills_tab, view.boardless, indent):
            return
        self._laid_out = (shown, view.fills_tab, view.boardless, indent)
        lists = [] if view.fills_tab else self._lists(view.name)
        for widget in (*self.page.pack_slaves(), *self._bar.pack_slaves()):
            if widget not in (shown, self._bar, *lists):
                widget.pack_forget()
        shown.pack(fill="both", expand=True, padx=(0 if shown is view else indent, 0))
        view.beside_board.configure(padding=(indent, 0, 0, 0))
        pack_if(self._bar, lists, fill="x", padx=(indent, 0), pady=(0, px(8)), before=shown)
        for widget in (self._head, self._rule):
            widget.pack_configure(padx=(indent, 0))
        pack_if(self.switches, not view.bare, side="right")
        set_icon(self._widen, self.ui, "arrows-angle-" + ("contract" if indent else "expand"))
        self._fit_bar()
        self.room_changed()

    def _fit_bar(self) -> None:
        """A view's modes and tools stand beside the list of views, or under it for want of room."""
        if (view := self.view) is None or view.fills_tab:
            return
        chooser, *rest = self._lists(view.name)
        self.choosers[self._tab_of[view.name]].fit(self._bar.winfo_width())
        tools, gap = view.tools.pack_slaves(), self.ui.px(8)
        wanted = sum(part.winfo_reqwidth() + gap for part in (chooser, *rest, *tools))
        beside = wanted <= self._bar.winfo_width() + gap or self._bar.winfo_width() <= 1
        chooser.pack(side="left" if beside else "top", anchor="w")
        below = (0 if beside else self.ui.px(6), 0)
        if tools:
            view.tools.pack(in_=self._bar, side="right", padx=(gap, 0), pady=below, after=chooser)
        for modes in rest:
            modes.pack(side="right" if beside else "left", pady=below)

    def _class(self, name: str) -> type[View]:
        found: type[View] = resolve_name(self._tabs[self._tab_of[name]].pages[name].path)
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
