"""The History view: the puzzle of the day, bests and the trend, and every won game to replay."""

import tkinter as tk
from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random
from tkinter import ttk

from fifteen.draw.board import board_figure
from fifteen.features.coach import history
from fifteen.features.coach.gui.base import LEAD_IN, ReplayView, Timeline
from fifteen.features.coach.gui.deals import deal_daily, deal_level
from fifteen.features.coach.gui.review_base import review_past_game
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.theme import TABLE_STYLE
from fifteen.gui.widgets import (
    Choice,
    Dropdown,
    Label,
    Pane,
    button,
    line_up,
    pane,
    set_text,
    show_if,
    stack,
    themed,
)
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.levels import LEVEL_NAMES, level_board
from fifteen.puzzle.notation import clock_text, move_count, row_slides
from fifteen.session import records
from fifteen.session.game import LEVELS
from fifteen.session.records import Category, Result


@dataclass
class _Chosen:
    """The game that is selected, and the last one that the view has seen."""

    result: Result | None = None
    latest: Result | None = None
    by_time: bool = False


class HistoryView(ReplayView):
    """It shows the games of one size and level: at first, those like the last that was won."""

    def build(self) -> None:
        ui, gap = self.ui, self.ui.px(8)
        self._results: list[Result] = []
        self._loaded: object = None  # how the game in play stood when the file was read
        self.daily = DailyCard(self, ui)
        self.invitation = pane(self)
        Label(self.invitation, ui, _("Your games"), "big").pack(fill="x")
        text = _("Each game that you win is kept here, with its splits and a replay. Begin one:")
        Label(self.invitation, ui, text, colour="muted", wrap=True).pack(fill="x", pady=gap)
        titles = {level: _(LEVELS[level]) for level in LEVEL_NAMES}
        self.levels = PictureChoice(self.invitation, ui, titles, self._deal, side=92)
        self.levels.pack(fill="x")
        goal = standard_goal(4, 4)
        for level in titles:
            self.levels.draw(level, board_figure(level_board(goal, level, Random(3)), goal=goal))
        self.games = PastGames(self)
        stack(self, gap, self.daily, self.invitation, self.games, weights={self.games: 1})

    def leave(self) -> None:
        self._loaded = None  # Another window may add a game meanwhile.

    def refresh(self) -> None:
        game = self.ui.session.game
        if self._loaded != (state := (id(game), game.finished, date.today())):
            self._loaded = state
            self._results = self.ui.store.load(records.RECORDS) or []
            self.daily.show(self._results)
            self.games.load(self._results)
        show_if(self.invitation, not self._results)
        show_if(self.games, self._results)
        self.games.refresh()

    def _deal(self, level: str) -> None:
        self.ui.set(scramble=level)
        deal_level(self.ui, self.ui.session.game.history.now.goal, level, Random())


class DailyCard(Pane):
    """How today's puzzle stands, and the way to it."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        ground = "accent_soft"
        self.configure(style=f"{ground}_ground.TFrame", padding=(ui.px(12), ui.px(6)))
        self.play = button(self, ui, _("Play"), partial(deal_daily, ui), kind="main")
        self.play.pack(side="right", padx=(ui.px(8), 0))
        Label(self, ui, _("Puzzle of the day"), "strong", ground=ground).pack(fill="x")
        self.text = Label(self, ui, ground=ground, wrap=True)
        self.text.pack(fill="x")

    def show(self, results: list[Result]) -> None:
        today = date.today()
        text, days = _("The same board for everyone."), records.streak(results, today)
        if result := records.daily_result(results, today):
            text = _("Solved: {moves} in {time}.").format(
                moves=move_count(result.moves), time=clock_text(result.seconds)
            )
        if days:
            row = ngettext("Streak: {n} day.", "Streak: {n} days.", days)
            text += " " + row.format(n=number(days))
        self.text.set(text)
        set_text(self.play, _("Play again") if result else _("Play"))


class PastGames(Pane):
    """The games of one category, newest first, under their bests and their trend."""

    def __init__(self, view: ReplayView) -> None:
        super().__init__(view, ui := view.ui)
        self._view, self._chosen, gap = view, ui.shared(_Chosen), ui.px(6)
        self._categories: dict[str, Category] = {}
        self._results: list[Result] = []
        self._rows: list[Result] = []
        head = pane(self)
        self.category = Dropdown(head, {"": " "}, "", lambda key: self._list(self._categories[key]))
        measures = {"moves": _("Moves"), "time": _("Time")}
        self.measure = Choice(
            head, measures, "time" if self._chosen.by_time else "moves", self._plot
        )
        line_up(self.category, None, self.measure, gap=gap)
        self.bests = FigureView(self, ui, title=_("Records"))
        self.trend = FigureView(self, ui, title=_("Trend"), fill=True)
        frame = pane(self)
        self.table = self._table(frame)
        self.splits = Timeline(self, ui, _("Splits"), self._seek, None)
        self._foot = foot = pane(self)
        text = _("The moves of this game are not on file, so it has no replay.")
        self._bare = Label(self, ui, text, colour="muted", wrap=True)
        self.replay = button(foot, ui, _("Replay"), self._replay, icon="play-fill", kind="main")
        self.player = Player(foot, ui, HistoryTrack(ui, view.name))
        self.review = button(foot, ui, _("Review"), self._review)
        self.replay.grid(row=0, column=0, sticky="w")
        self.player.grid(row=0, column=0, sticky="ew")
        self.review.grid(row=0, column=1, padx=(gap, 0))
        foot.columnconfigure(0, weight=1)
        parts = (head, self.bests, self.trend, frame, self.splits, foot, self._bare)
        stack(self, gap, *parts, weights={self.trend: 4, frame: 1})
        ui.theme.changed.watch(self, self._reserve_room)
        self._reserve_room()

    def load(self, results: list[Result]) -> None:
        """Take in the history. A game that has been won since the last time is selected."""
        chosen, self._results = self._chosen, results
        if not results:
            return
        if chosen.latest != results[-1] or chosen.result not in results:
            chosen.result = chosen.latest = results[-1]
        found = sorted(
            {r.category for r in results}, key=lambda c: (c.size, [*LEVELS].index(c.level))
        )
        self._categories = {history.category_title(category): category for category in found}
        assert chosen.result
        self._list(chosen.result.category)

    def refresh(self) -> None:
        replaying = self._view.has_overlay
        show_if(self.replay, not replaying)
        show_if(self.player, replaying)
        self.splits.point_at(self.ui.session.history.cursor if replaying else None)

    def _reserve_room(self) -> None:
        self.splits.configure(height=self.ui.px(62))

    def _table(self, frame: ttk.Frame) -> ttk.Treeview:
        heads = [_("Date"), _("Moves"), _("Slides"), _("Time"), ""]
        table = ttk.Treeview(
            frame, show="headings", selectmode="browse", height=3, style=TABLE_STYLE
        )
        table["columns"] = list(range(len(heads)))
        for column, (head, width) in enumerate(zip(heads, (140, 60, 70, 70, 110), strict=True)):
            table.heading(column, text=head, anchor="center" if column else "w")
            table.column(column, width=self.ui.px(width), anchor="center" if column else "w")
        bar = themed(ttk.Scrollbar(frame, command=table.yview), "round")
        table.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        table.pack(fill="both", expand=True)
        table.bind("<<TreeviewSelect>>", lambda _event: self._on_select())
        for event in ("<Double-Button-1>", "<Return>"):
            table.bind(event, lambda _event: self._replay())
        return table

    def _list(self, category: Category) -> None:
        self.category.offer({t: t for t in self._categories}, history.category_title(category))
        self._rows = [result for result in reversed(self._results) if result.category == category]
        self.table.delete(*self.table.get_children())
        for row, result in enumerate(self._rows):
            slides = number(row_slides(result.letters)) if result.letters else "–"
            cells = history.date_text(result.when), number(result.moves), slides
            note = "" if result.counts else _("no record")
            values = (*cells, clock_text(result.seconds, tenths=True), note)
            self.table.insert("", "end", str(row), values=values)
        selected = self._chosen.result
        row = self._rows.index(selected) if selected in self._rows else 0
        self.table.selection_set(str(row))
        self.table.focus(str(row))
        self.table.see(str(row))
        self._plot(self.measure.value)

    def _plot(self, measure: str) -> None:
        self._chosen.by_time = measure == "time"
        standing = records.standing(self._results, self._categories[self.category.value])
        show_if(self.bests, standing.results)
        for widget in (self.trend, self.measure):
            show_if(widget, standing.results[1:])
        self.rowconfigure(2, weight=4 * bool(standing.results[1:]))
        if standing.results:
            self.bests.draw(partial(history.bests_figure, standing))
            self.trend.show(partial(history.trend_chart, standing, self._chosen.by_time))

    def _on_select(self) -> None:
        if not (selection := self.table.selection()):
            return
        result = self._rows[int(selection[0])]
        if result != self._chosen.result:
            self._chosen.result = result
            self.ui.session.pop_overlay(self._view.name)
        splits = history.splits(result)
        for widget in (self.splits, self._foot):
            show_if(widget, splits)
        show_if(self._bare, not splits)
        if splits:
            self.splits.plot(partial(history.splits_chart, splits))

    def _replay(self) -> None:
        if (result := self._chosen.result) and (run := history.run_of(result)):
            self._view.begin_replay(history.date_text(result.when), *run)
            self.player.playback.play(LEAD_IN)

    def _seek(self, moves: float) -> None:
        if not self._view.has_overlay:
            self._replay()
        self.player.playback.seek(round(moves))

    def _review(self) -> None:
        if (result := self._chosen.result) and (run := history.run_of(result)):
            review_past_game(self.ui, run, history.date_text(result.when))
