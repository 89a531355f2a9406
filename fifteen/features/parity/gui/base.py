"""What the views of the Parity tab share: inversions, cycles and verdict at their head."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import partial
from tkinter import ttk

from fifteen.features.parity.gui.unsolvable_offers import Offers
from fifteen.features.parity.verdict import argument, tally
from fifteen.features.parity.verdict_bar import VERDICT_WIDTH, head_figure, verdict_figure
from fifteen.gui.context import VERDICT, Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import View
from fifteen.gui.widgets import Label, Pane, button, pack_if, pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board

# The keys under which the quiz switch hides answers. One click uncovers all that share a key.
COUNT, LAST_MOVE = "parity count", "parity move"
_SNUG = 580  # the height of a tab in which every view fits


class ParityView(View):
    """The numbers and the verdict, the argument for it, and under them the view's own ``body``."""

    secret: Hashable = COUNT
    whole = True  # whether the cycles at the head are those of the whole board, the blank too

    def build(self) -> None:
        ui, px = self.ui, self.ui.px
        self.spare = 0  # the height left over in a tall window, or lacking in a low one
        self.head = pane(self)
        self.head.pack(fill="x", pady=(0, px(8)))
        self.score = FigureView(self.head, ui, title=_("The numbers"), secret=COUNT)
        self.verdict = FigureView(self.head, ui, secret=VERDICT)
        self.verdict.pack(side="right", padx=(px(8), 0))
        self.score.pack(fill="x")
        self.scroll = Scroll(self, ui)
        self.scroll.pack(fill="both", expand=True)
        self._why, self.body = pane(self.scroll.body), pane(self.scroll.body)
        self._argument = Label(self._why, ui, wrap=True)
        self._argument.pack(fill="x")
        self.offers = Offers(self._why, self)
        self.offers.pack(fill="x", pady=(0, px(8)))
        self.body.pack(fill="x")
        self._judged: object = None
        self.bind(
            "<Configure>", lambda _event: self.changed() if self.spare != self._spare() else None
        )

    def refresh(self) -> None:
        self.spare = self._spare()
        self.refresh_body()
        board, goal, hidden = self.scored_board(), self.ui.session.goal, self.verdict_hidden
        backwards = self.ui.settings.cycles_backwards
        self.score.draw(
            partial(
                head_figure, board, goal, whole=self.whole, backwards=backwards, judged=not hidden
            )
        )
        if self._judged != (judged := (tally(board, goal).solvable, self.ui.px(VERDICT_WIDTH))):
            self._judged = judged
            self.verdict.configure(width=judged[1])
            self.verdict.draw(partial(verdict_figure, judged[0]))
        said = self.argument()
        if not said:
            self._why.pack_forget()
        elif not self._why.winfo_manager():
            self._why.pack(fill="x", before=self.body)
        if hidden:
            self._argument.set(_("Can this board be solved? Decide, then click above."), "muted")
        else:
            self._argument.set(said)
        self.offers.refresh(shown=bool(said) and not hidden)

    @property
    def verdict_hidden(self) -> bool:
        return self.ui.quiz.hides(VERDICT)

    def refresh_body(self) -> None:
        """Refresh the view's own part."""

    def scored_board(self) -> Board:
        """The board whose numbers and verdict stand at the head."""
        return self.ui.session.board

    def argument(self) -> str:
        """The sentence under them. Without one there are no offers for an unsolvable board."""
        return argument(tally(*self.ui.session.position).solvable)

    def _spare(self) -> int:
        """In steps, so that a resize seldom means a new layout."""
        return max(-120, int(self.master.winfo_height() / self.ui.theme.scale - _SNUG) // 20 * 20)


class Launcher(Pane):
    """A few sentences and a button. It takes turns with the ``body`` that the button starts."""

    def __init__(
        self, body: ttk.Frame, ui: Context, name: str, start: Callable[[], object]
    ) -> None:
        parent: tk.Misc = body.master
        super().__init__(parent, ui)
        self._body = body
        self.text = Label(self, ui, wrap=True)
        self.text.pack(fill="x", pady=(0, ui.px(10)))
        self.start = button(self, ui, name, start, icon="play-fill", kind="main")

    def show(self, text: str, can_start: bool = True) -> None:
        self.text.set(text)
        pack_if(self.start, can_start, anchor="w")
        self._body.pack_forget()
        self.pack(fill="x")

    def give_way(self) -> None:
        self.pack_forget()
        self._body.pack(fill="x")
