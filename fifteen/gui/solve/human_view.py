"""The way a person solves the board, and the two tricks on examples."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from fifteen.explain import human
from fifteen.explain.verdict import reason
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.solve.human_replay import HumanReplay
from fifteen.gui.solve.view import LEAD_IN, begin_replay, show_if, stack
from fifteen.gui.widgets import Label, button, row
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.solve.human import Trick, human_moves, human_phases


class HumanView(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui
        self.intro, self.replay = row(self), HumanReplay(self, ui)
        stack(self, 0, self.intro, weights={self.intro: 1})
        self.replay.grid(row=0, column=0, sticky="nsew")
        gap = ui.look.px(6)
        Label(self.intro, ui, _("Rows, then columns"), "big").pack(fill="x")
        text = _(
            "Finish one row after another until two are left, then go on by columns. "
            "It takes more moves than a shortest solution, but anyone can learn it."
        )
        Label(self.intro, ui, text, colour="muted", wrap=True).pack(fill="x", pady=gap)
        self.show = button(self.intro, ui, _("Show me on this board"), self.start, kind="main")
        self.show.pack(anchor="w", pady=(0, gap))
        self.examples = {trick: self._trick_card(trick) for trick in human.TRICKS}

    def start(self) -> None:
        session = self.ui.session
        entry = session.history.entries[0] if self.replay.bar.active else session.now
        if entry.board == entry.goal:
            self.ui.say(_("The board is solved. Start a new game to play on."), "good")
        elif not solvable(entry.board, entry.goal):
            self.ui.say(reason(entry.board, entry.goal), "bad")
        else:
            moves = human_moves(entry.board, entry.goal)
            begin_replay(self.ui, "human", _("Solving by hand"), entry.board, entry.goal, moves)
            self._play()

    def refresh(self) -> None:
        active = self.replay.bar.active
        show_if(self.intro, not active)
        show_if(self.replay, active)
        if active:
            self.replay.refresh()
        else:
            self.ui.mark("panel", None)

    def _trick_card(self, trick: Trick) -> ttk.Button:
        ui, gap = self.ui, self.ui.look.px(12)
        card = row(self.intro)
        card.pack(fill="x", pady=(gap, 0))
        name = _(human.TRICKS[trick])
        picture = FigureView(card, ui, title=name)
        picture.pack(side="bottom", fill="x", pady=(gap // 3, 0))
        picture.show(lambda width, _height: human.trick_figure(trick, width))
        watch = button(card, ui, _("Watch"), partial(self._example, trick))
        watch.pack(side="right", padx=(gap, 0))
        Label(card, ui, name, "title").pack(fill="x")
        Label(card, ui, _(human.TRICK_RULES[trick]), wrap=True).pack(fill="x")
        return watch

    def _example(self, trick: Trick) -> None:
        board, goal = Board.parse(human.TRICK_BOARDS[trick]), standard_goal(4, 4)
        moves = human_phases(board, goal)[0].moves
        begin_replay(self.ui, "human", _(human.TRICKS[trick]), board, goal, moves)
        self._play()

    def _play(self) -> None:
        self.refresh()
        if not self.ui.settings.quiz:
            self.replay.bar.play(2 * LEAD_IN)
