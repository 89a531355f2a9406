"""The human method step by step: its chapters, and the reason for the moves to come."""

import tkinter as tk
from bisect import bisect_right
from functools import partial
from tkinter import ttk

from fifteen.explain import human
from fifteen.explain.coaching import move_count
from fifteen.explain.path_charts import chapter_chart
from fifteen.gui.context import Context
from fifteen.gui.solve.move_list import MoveList
from fifteen.gui.solve.replay_bar import ReplayBar
from fifteen.gui.solve.timeline import Timeline
from fifteen.gui.solve.view import stack
from fifteen.gui.widgets import Answer, Dropdown, Label, row
from fifteen.i18n import _, number
from fifteen.puzzle.history import History
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.human import Phase, Stage, human_phases


class HumanReplay(ttk.Frame):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui = ui
        self._history: History | None = None
        self._phases: list[Phase] = []
        self._stages: list[tuple[int, Stage]] = []  # each with the place of its phase
        head = row(self)
        self.title = Label(head, ui, kind="big")
        self.title.pack(side="left")
        self.chapter = Dropdown(head, {"0": " "}, "0", lambda start: self.bar.seek(int(start)))
        self.chapter.pack(side="right")
        self.sentence = Label(self, ui, colour="muted", wrap=True)
        card = row(self, "card", ui.look.px(8))
        self.trick = Label(card, ui, kind="strong", ground="card")
        self.trick.pack(fill="x")
        self.reason = Answer(card, ui, "human", ground="card", wrap=True)
        self.reason.pack(fill="x")
        self.chapters = Timeline(self, ui, _("Chapters"), self._to_chapter, None)
        self.bar = ReplayBar(self, ui, "human")
        self.costs = Answer(self, ui, "human", "small", "muted")
        self.moves = MoveList(self, ui, lambda index: self.bar.seek(index + 1), self.bar.seek)
        self.bar.bind_keys(self.moves.canvas)
        parts = (head, self.sentence, card, self.chapters, self.bar, self.costs, self.moves)
        stack(self, ui.look.px(6), *parts, weights={self.moves: 1})
        ui.look.changed.watch(self, self._reserve_room)
        self._reserve_room()

    def refresh(self) -> None:
        history = self.ui.session.history
        if history is not self._history:
            self._load(history)
        g, hidden = history.cursor, self.ui.quiz.hides("human")
        place, stage = self._stages[bisect_right(self._stages, g, key=lambda s: s[1].start) - 1]
        phase, goal = self._phases[place], history.now.goal
        self.title.set(human.phase_title(phase))
        self.sentence.set(human.phase_sentence(phase))
        self.chapter.choose(str(phase.start))
        if not history.can_redo:
            self.trick.set(_("Done"), "good")
            text = _("That took {moves}. The method does not look for the fewest.")
            self.reason.set(text.format(moves=move_count(g)))
        else:
            name = (
                _("Trick: {name}").format(name=_(human.TRICKS[stage.trick])) if stage.trick else ""
            )
            self.trick.set(name or _("The plan"), "focus" if name else "muted")
            self.reason.set(human.stage_sentence(stage))
        marks = human.phase_marks(phase, goal) if hidden else human.stage_marks(stage, phase)
        self.ui.mark("panel", marks if history.can_redo else None)
        h = make_heuristic("manhattan", goal)(history.now.board.tiles)
        text = _("Moves made g = {g}, Manhattan distance h = {h}, sum f = {f}")
        self.costs.set(text.format(g=number(g), h=number(h), f=number(g + h)))
        self.chapters.point_at(g)
        self.moves.show(g - 1, g if hidden else None)
        self.bar.refresh()

    def _load(self, history: History) -> None:
        first, self._history = history.entries[0], history
        phases = human_phases(first.board, first.goal)
        phases = self._phases = [p for p in phases if p.start < len(history.entries) - 1]
        self._stages = [(place, stage) for place, p in enumerate(phases) for stage in p.stages]
        self.chapter.offer({str(phase.start): human.phase_title(phase) for phase in phases}, "0")
        self.chapter.configure(width=14)
        self.chapters.plot(partial(chapter_chart, phases))
        self.moves.load(history, human.headings(phases))

    def _to_chapter(self, moves: float) -> None:
        self.bar.seek(max(phase.start for phase in self._phases if phase.start <= moves))

    def _reserve_room(self) -> None:
        """Leave room for the longest sentence, so that the controls stay under the pointer."""
        line = self.ui.look.font().metrics("linespace")
        self.rowconfigure(2, minsize=3 * line + self.ui.look.px(28))
        self.rowconfigure(3, minsize=self.ui.look.px(44))
