"""What the two parity tabs have in common: a choice of views, and the verdict above each."""

import tkinter as tk
from collections.abc import Callable, Mapping

from fifteen.features.parity.gui.base import VERDICT, View
from fifteen.features.parity.gui.unsolvable_offers import Offers
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.layout import pane
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import Panel
from fifteen.gui.widgets import Choice, Label
from fifteen.i18n import _

Views = Mapping[str, tuple[str, Callable[[tk.Misc, Context], View]]]  # name: title, maker

_SNUG = 580  # the height in which every view fits


class ParityTab(Panel):
    """A view is built when it is first chosen."""

    def __init__(self, parent: tk.Misc, ui: Context, views: Views) -> None:
        super().__init__(parent, ui)
        px = ui.theme.px
        self._makers = {name: make for name, (_title, make) in views.items()}
        self._views: dict[str, View] = {}
        titles = {name: title for name, (title, _make) in views.items()}
        self.choice = Choice(self, titles, next(iter(views)), self.open_view)
        self.choice.pack(fill="x")
        self.score = FigureView(self, ui, title=_("Verdict"), secret=VERDICT)
        self.score.pack(fill="x", pady=(px(10), px(8)))
        self._scroll = Scroll(self, ui)
        self._scroll.pack(fill="both", expand=True)
        self._why = pane(self._scroll.body)
        self.argument = Label(self._why, ui, wrap=True)
        self.argument.pack(fill="x")
        self.offers = Offers(self._why, ui)
        self.offers.pack(fill="x", pady=(0, px(10)))
        self.view = self._show(self.choice.value)
        self.bind("<Configure>", lambda _event: self._on_resize())

    def open_view(self, name: str) -> None:
        if name in self._makers:
            self.view.leave()
            self.view.pack_forget()
            self.ui.mark("panel", None)
            self.choice.set(name)
            self.view = self._show(name)
            self.view.enter()
            self._scroll.to_top()
            self.refresh()

    def refresh(self) -> None:
        self.view.spare = self._spare()
        self.view.refresh()
        self.score.show(self.view.score())
        argument, hidden = self.view.argument(), self.ui.quiz.hides(VERDICT)
        if not argument:
            self._why.pack_forget()
        elif not self._why.winfo_manager():
            self._why.pack(fill="x", before=self.view)
        if hidden:
            self.argument.set(_("Can this board be solved? Decide, then click above."), "muted")
        else:
            self.argument.set(argument)
        self.offers.refresh(shown=bool(argument) and not hidden)

    def point(self, tile: int | None) -> None:
        self.view.point(tile)

    def hide(self) -> None:
        self.view.leave()
        self.offers.refresh(shown=False)

    def _spare(self) -> int:
        """In steps, so that a resize seldom means a new layout."""
        return max(-80, int(self.winfo_height() / self.ui.theme.scale - _SNUG) // 20 * 20)

    def _on_resize(self) -> None:
        if self.ui.panel is self and self.view.spare != self._spare():
            self.refresh()

    def _show(self, name: str) -> View:
        if name not in self._views:
            self._views[name] = self._makers[name](self._scroll.body, self.ui)
        self._views[name].pack(fill="x")
        return self._views[name]
