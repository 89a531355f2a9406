"""The strip under the board: counts, time, the verdict and the distance; or what the mode needs."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from tkinter import ttk
from typing import TYPE_CHECKING

from fifteen.app.board_field import BoardField
from fifteen.app.board_input import BoardInput
from fifteen.app.board_stage import BoardStage
from fifteen.gui.context import VERDICT
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Answer, Label, Pane, button, enable
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import clock_text, move_count, slide_count
from fifteen.puzzle.permutation import solvable

if TYPE_CHECKING:
    from fifteen.features.coach.gui.distance_and_hint import Coach


_HEIGHT, _ROOM_FOR_ALL, _DISTANCE = 38, 390, 130


class StatusStrip(Pane):
    """Only what applies: no clock beside a replay, and no distance for just playing."""

    def __init__(
        self, parent: tk.Misc, stage: BoardStage, controls: BoardInput, load: Callable[[str], bool]
    ) -> None:
        super().__init__(parent, ui := stage.ui)
        self._stage, self._controls, self._load = stage, controls, load
        self.moves = Label(self, ui, kind="strong")
        self.slides = Label(self, ui, colour="muted")
        self.slides.explain_terms()
        self.time = Label(self, ui, colour="muted")
        self.verdict = Answer(self, ui, VERDICT, "strong")
        self.verdict.explain_terms()
        self.moves.configure(width=-8)
        self._coach: Coach | None = None
        self._shown: list[tk.Widget] = []
        self._edited: Board | None = None  # what the field was last filled with, while editing
        self._ticking = Timer(self, self._tick)
        self.pack_propagate(False)
        self.bind("<Configure>", lambda _event: self._refresh())
        for signal in (ui.board_changed, ui.projector_changed, ui.quiz.changed, ui.theme.changed):
            signal.watch(self, self._refresh)
        for signal in (stage.pause_changed, controls.editing_changed):
            signal.watch(self, self._refresh)
        ui.settings_changed.watch(self, lambda _names: self._refresh())
        self._refresh()

    @cached_property
    def field(self) -> BoardField:
        return BoardField(self, self._controls, self._load)

    @cached_property
    def _pause(self) -> ttk.Button:
        return button(self, self.ui, _("Pause"), self.toggle_pause, icon="pause-fill")

    def coach(self) -> "Coach":
        """The distance and the hints. It is built once the board is up, or on first need."""
        if self._coach is None:
            from fifteen.features.coach.gui.distance_and_hint import Coach

            self._coach = Coach(self, self.ui)
            self._refresh()
        return self._coach

    def toggle_pause(self) -> None:
        """Pause a running game while it is just being played, or play on."""
        if self._stage.paused:
            self._stage.resume()
        elif self.ui.settings.folded and self.ui.session.running:
            self._stage.pause()

    def _refresh(self) -> None:
        ui, session = self.ui, self.ui.session
        self.moves.set(move_count(session.now.slides))
        self.slides.set(slide_count(session.now.row_slides))
        can_be_solved = solvable(*session.position)
        if session.secret:
            self.verdict.set("")
        elif session.board == session.goal:
            self.verdict.set("✓ " + _("Solved"), "good")
        elif can_be_solved:
            self.verdict.set("✓ " + _("Solvable"), "good")
        else:
            self.verdict.set("✗ " + _("Unsolvable"), "bad")
        self._tick()
        timed = not (session.overlay or ui.projector)
        shown: list[tk.Widget] = [self.moves, self.time] if timed else [self.moves]
        self._fill_field()
        if self._controls.editing:
            shown = [self.field, self.verdict]
        elif ui.settings.folded:
            if timed:
                enable(self._pause, session.running or self._stage.paused)
                shown.append(self._pause)
            if not can_be_solved or self.verdict.hidden:  # Nobody should play on in vain.
                shown.append(self.verdict)
        else:
            roomy = self.winfo_width() >= ui.px(_ROOM_FOR_ALL)
            shown = [*shown, self.verdict] if roomy and not ui.projector else [self.verdict]
            measured = session.overlay is None or session.overlay.measured
            shown += [self._coach] if self._coach and measured else []
        if self.moves in shown and self._fits([*shown, self.slides]):
            shown.insert(1, self.slides)
        self._show(shown)

    def _fits(self, widgets: list[tk.Widget]) -> bool:
        """The distance grows and shrinks as it is proved, so it is given room to do that."""
        widths = (
            max(widget.winfo_reqwidth(), self.ui.px(_DISTANCE) * (widget is self._coach))
            for widget in widgets
        )
        return sum(widths) + self.ui.px(12) * (len(widgets) - 1) <= self.winfo_width()

    def _fill_field(self) -> None:
        """Half-typed text stays until the board changes or Edit begins again."""
        board = self.ui.session.board if self._controls.editing else None
        if board and board != self._edited:
            self.field.refresh()
        self._edited = board

    def _show(self, shown: list[tk.Widget]) -> None:
        if self.winfo_reqheight() != (height := self.ui.px(_HEIGHT)):
            self.configure(height=height)
        if shown == self._shown:
            return
        for widget in self._shown:
            widget.pack_forget()
        self._shown = shown
        for widget in shown:
            if widget is self._coach:
                widget.pack(side="right")
            else:
                stretched = isinstance(widget, BoardField)
                widget.pack(side="left", padx=(0, self.ui.px(12)), fill="x", expand=stretched)

    def _tick(self) -> None:
        self.ui.session.tick()
        self.time.set(clock_text(self.ui.session.game.seconds))
        if self.ui.session.running:
            self._ticking.start(200)
