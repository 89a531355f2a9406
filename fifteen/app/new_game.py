"""Dealing a game, and the dialog that asks what kind."""

import tkinter as tk
from random import Random
from tkinter import ttk

from fifteen.app.board_input import SCRAMBLE
from fifteen.app.goal_preview import small_board
from fifteen.errors import FifteenError, InputError
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner
from fifteen.gui.player import HistoryTrack, Playback
from fifteen.gui.widgets import Dropdown, Label, Switch, pane, themed
from fifteen.i18n import _, number
from fifteen.puzzle.board import MAX_SIDE, MIN_SIDE, Board
from fifteen.puzzle.goal import GOALS, goal_name, named_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import MAX_STEPS, random_walk, raw_shuffle, scramble
from fifteen.session.game import Overlay
from fifteen.session.workers import Task

_OWN = "own"
_SHOW_SECONDS = 6  # the longest that a scramble is shown being made


class _Scrambling(HistoryTrack):
    """A scramble being made. Its overlay goes when it is done."""

    def rest(self) -> None:
        self._session.pop_overlay(SCRAMBLE)


class Dealer:
    """Starts games in the way that the settings say."""

    def __init__(self, ui: Context) -> None:
        self.ui, self.rng, self._runner = ui, Random(), Runner(ui.root, ui)
        self._showing = Playback(ui.root, ui, _Scrambling(ui, SCRAMBLE))

    def deal(self, goal: Board | None = None) -> None:
        ui, settings, session = self.ui, self.ui.settings, self.ui.session
        goal = goal or session.game.history.now.goal
        self._runner.cancel()
        match settings.scramble:
            case "steps":
                moves = random_walk(goal, settings.scramble_steps, self.rng)
                session.new_game(goal.after(moves), goal)
                if settings.animate_scramble:
                    history = History.of_moves(goal, goal, moves)
                    session.push_overlay(
                        Overlay(history, SCRAMBLE, _("Scrambling"), adoptable=False)
                    )
                    self._showing.speed = max(5, len(moves) / _SHOW_SECONDS)
                    self._showing.play(wait=0.4)
            case "distance":
                self._deal_at_distance(goal)
            case "raw":
                session.new_game(raw_shuffle(goal, self.rng), goal)
                said = [_("The tiles were put back anyhow, which is unsolvable half of the time.")]
                if not settings.quiz:
                    lucky = solvable(session.board, goal)
                    said.append(_("This board is solvable.") if lucky else _("This board is not."))
                ui.say(" ".join(said))
            case _:
                session.new_game(scramble(goal, self.rng), goal, dealt=True)

    def _deal_at_distance(self, goal: Board) -> None:
        from fifteen.solve.at_distance import board_at_distance

        ui, distance = self.ui, self.ui.settings.scramble_distance
        game = ui.session.game

        def done(board: Board) -> None:
            self._runner.kill()
            if ui.session.game is game:  # Otherwise the user has gone on to another meanwhile.
                ui.session.new_game(board, goal)

        def failed(error: FifteenError) -> None:
            self._runner.kill()
            ui.say(str(error), "bad", (_("New game…"), lambda: NewGameDialog(self)))

        task = Task(board_at_distance, goal, distance, Random(self.rng.random()))
        self._runner.start(task, done, on_error=failed)
        text = _("Looking for a board at distance {distance} from the goal.")
        self._runner.show_progress(text.format(distance=distance))


class NewGameDialog(Dialog):
    def __init__(self, dealer: Dealer) -> None:
        ui = dealer.ui
        super().__init__(ui, _("New game"))
        self._dealer, px, settings = dealer, ui.px, ui.settings
        goal = ui.session.game.history.now.goal
        top = pane(self.body)
        top.pack(fill="x")
        self._preview = FigureView(top, ui, fill=True)
        self._preview.configure(width=px(170), height=px(170))
        self._preview.pack(side="right", padx=(px(18), 0))

        sides = {str(side): str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        line = self._section(top, _("Size"))
        self.rows = Dropdown(line, sides, str(goal.rows), self._on_goal)
        self.columns = Dropdown(line, sides, str(goal.columns), self._on_goal)
        for chooser, title in [(self.rows, _("rows")), (self.columns, _("columns"))]:
            chooser.configure(width=3)
            chooser.pack(side="left")
            Label(line, ui, title).pack(side="left", padx=(px(6), px(14)))

        titles = {name: _(title) for name, title in GOALS.items()} | {_OWN: _("Your own")}
        line = self._section(top, _("Goal"))
        self.goal = Dropdown(line, titles, goal_name(goal) or _OWN, self._on_goal)
        self.goal.pack(anchor="w")
        self.goal_text = themed(ttk.Entry(line, width=32))
        self.goal_text.pack(fill="x", pady=(px(6), 0))
        self.goal_text.insert(0, str(goal))
        self.goal_text.bind("<KeyRelease>", self._on_typing)

        self.kind = tk.StringVar(self, settings.scramble)
        self.counts: dict[str, ttk.Spinbox] = {}
        table = self._section(self.body, _("Scramble"))
        for place, (kind, title, count) in enumerate([
            ("uniform", _("Fully mixed, always solvable"), 0),
            ("steps", _("This many random moves:"), settings.scramble_steps),
            ("distance", _("Exactly this many moves from the goal:"), settings.scramble_distance),
            ("raw", _("Raw shuffle, unsolvable half of the time"), 0),
        ]):  # fmt: skip
            choice = themed(ttk.Radiobutton(table, text=title, value=kind, variable=self.kind))
            choice.grid(row=place, column=0, sticky="w", pady=px(6))
            if count:
                self.counts[kind] = box = themed(ttk.Spinbox(table, from_=1, to=MAX_STEPS, width=5))
                box.set(count)
                box.grid(row=place, column=1, padx=px(10))
                box.bind("<FocusIn>", lambda _event, kind=kind: self.kind.set(kind))  # type: ignore[misc]
        self.animate = Switch(table, _("Watch"), settings.animate_scramble, self._on_watch)
        self.animate.grid(row=1, column=2)
        self.problem = self.paragraph("", "bad", 500)
        self.add_button(_("Start"), self._start, main=True)
        self.add_button(_("Cancel"), self.destroy)
        self._draw(goal)
        self.present()

    def _section(self, parent: tk.Misc, title: str) -> ttk.Frame:
        Label(parent, self.ui, title, "strong").pack(fill="x", pady=(0, self.ui.px(4)))
        frame = pane(parent)
        frame.pack(fill="x", pady=(0, self.ui.px(12)))
        return frame

    def _on_watch(self, _on: bool) -> None:
        self.kind.set("steps")

    def _size(self) -> tuple[int, int]:
        return int(self.rows.value), int(self.columns.value)

    def _on_goal(self, _value: str) -> None:
        if self.goal.value == _OWN:
            self.goal_text.focus_set()
            return
        goal = named_goal(self.goal.value, *self._size())
        self.goal_text.delete(0, "end")
        self.goal_text.insert(0, str(goal))
        self._draw(goal)

    def _on_typing(self, _event: object) -> None:
        try:
            goal = parse_goal(self.goal_text.get(), self._size())
        except InputError:
            self.goal.choose(_OWN)
        else:
            self.goal.choose(goal_name(goal) or _OWN)
            self._draw(goal)

    def _draw(self, goal: Board) -> None:
        self._preview.show(lambda width, height: small_board(goal, width, height))

    def _start(self) -> None:
        kind = self.kind.get()
        changes: dict[str, object] = {
            "scramble": kind,
            "animate_scramble": self.animate.variable.get(),
        }
        try:
            goal = parse_goal(self.goal_text.get(), self._size())
            if kind in self.counts:
                most = MAX_STEPS if kind == "steps" else 1000
                changes[f"scramble_{kind}"] = _whole_number(self.counts[kind].get(), most)
        except InputError as error:
            self.problem.set(str(error))
            return
        self.destroy()
        self.ui.set(**changes)
        self._dealer.deal(goal)


def _whole_number(text: str, most: int) -> int:
    if text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= most:
        return int(text)
    raise InputError(_("Give a number of moves from 1 to {most}.").format(most=number(most)))
