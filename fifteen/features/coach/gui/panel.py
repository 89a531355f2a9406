"""The Solve tab: a shortest solution, the way a person solves it, and the review of a game."""

import tkinter as tk

from fifteen.features.coach.gui.base import is_secret
from fifteen.features.coach.gui.by_hand import HumanView
from fifteen.features.coach.gui.review import ReviewView
from fifteen.features.coach.gui.solution import SolutionView
from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer
from fifteen.gui.solver import solver_of
from fifteen.gui.view import Panel
from fifteen.gui.widgets import Choice, Label
from fifteen.i18n import _

View = SolutionView | HumanView | ReviewView

# A view's name is also the owner of the overlay that it lays down.
VIEWS: dict[str, type[View]] = {"solve": SolutionView, "human": HumanView, "review": ReviewView}


class SolvePanel(Panel):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        titles = {"solve": _("Solution"), "human": _("By hand"), "review": _("Review")}
        self.choice = Choice(self, titles, "solve", self._choose)
        self.choice.pack(anchor="w", pady=(0, ui.theme.px(8)))
        text = _("A lesson is asking about this board. Answer first, and then come back.")
        self._closed = Label(self, ui, text, colour="muted", wrap=True)
        self._views: dict[str, View] = {}
        self._packed: tk.Widget | None = None
        news = Timer(self, lambda: self.refresh() if ui.panel is self else None)
        solver_of(ui).changed.watch(self, lambda: news.start(30))

    @property
    def view(self) -> View:
        """The view that is chosen. Each is built when it is first needed."""
        name = self.choice.value
        if name not in self._views:
            self._views[name] = VIEWS[name](self, self.ui)
        return self._views[name]

    def refresh(self) -> None:
        overlay = self.ui.session.overlay
        if overlay and overlay.owner in VIEWS and self.choice.value != overlay.owner:
            self.choice.set(overlay.owner)
        shown = self._closed if is_secret(self.ui) else self.view
        if shown is not self._packed:
            if self._packed:
                self._packed.pack_forget()
            self._packed = shown
            shown.pack(fill="both", expand=True)
            self.ui.mark("panel", None)
        if shown is not self._closed:
            self.view.refresh()

    def open_view(self, name: str) -> None:
        """Show a view, and do what it is for."""
        if name in VIEWS:
            if not self.ui.session.overlay_is(name):
                self._choose(name)
            self.refresh()
            if not is_secret(self.ui):
                self.view.start()

    def _choose(self, name: str) -> None:
        """Each view is about the game, so the replays of the others are left."""
        for owner in VIEWS:
            if owner != name:
                self.ui.session.pop_overlay(owner)
        self.choice.set(name)
        self.refresh()
