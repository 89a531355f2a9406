"""Controls for any overlay whose history is to be replayed."""

import tkinter as tk
from collections.abc import Callable, Hashable
from time import perf_counter
from tkinter import ttk
from typing import Literal

from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Dropdown, Label, button, enable, set_icon, themed
from fifteen.i18n import _, number

SPEEDS = (0.5, 1, 2, 3, 5, 10, 30, 100, 300)  # moves a second
FRAME_MS = 33  # A faster replay makes several moves in one frame.


class ReplayBar(ttk.Frame):
    """It acts while the overlay in view is this owner's, and plays on behind another tab.

    Taking over and leaving are on the overlay's banner. With a ``secret`` key, the quiz switch
    hides the number of moves.
    """

    def __init__(self, parent: tk.Misc, ui: Context, owner: str, secret: Hashable = None) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui, self._owner, self._secret = ui, owner, secret
        self._timer = Timer(self, self._tick)
        self._due = 0.0  # when the next move is to be made
        self._expected: tuple[object, int] = (None, 0)  # the history and cursor, if left alone
        self._shows_playing = False
        gap = ui.theme.px(4)

        def control(icon: str, tip: str, action: Callable[[], None]) -> ttk.Button:
            kind: Literal["main", "plain"] = "main" if action == self.toggle else "plain"
            widget = button(self, ui, "", action, icon=icon, tip=tip, kind=kind)
            widget.pack(side="left", padx=(0, gap), fill="y")
            return widget

        self.first = control("skip-start-fill", _("First position"), lambda: self.seek(0))
        self.back = control("chevron-left", _("One move back"), lambda: self.step(-1))
        self.play_button = control("play-fill", _("Play or pause"), self.toggle)
        self.forward = control("chevron-right", _("One move on"), lambda: self.step(1))
        self.last = control("skip-end-fill", _("Last position"), lambda: self.seek(self.length))
        self._place = tk.DoubleVar(self)
        self.scrubber = themed(ttk.Scale(self, variable=self._place, length=1))
        for event in ("<Button-1>", "<B1-Motion>", "<Button-2>", "<Button-3>"):
            self.scrubber.bind(event, self._scrub)
        self.bind_keys(self.scrubber)
        self.count = Label(self, ui, colour="muted")
        self.count.configure(anchor="center")
        speeds = {
            str(float(speed)): _("{n} a second").format(n=number(speed, int(speed % 1 > 0)))
            for speed in sorted({*SPEEDS, ui.settings.replay_speed})
        }
        self.speed = Dropdown(self, speeds, str(float(ui.settings.replay_speed)), self._set_speed)
        self.speed.pack(side="right")
        self.count.pack(side="right")
        self.scrubber.pack(side="left", fill="x", expand=True, padx=gap)
        ui.board_changed.watch(self, self._on_board)
        ui.quiz.changed.watch(self, self.refresh)
        ui.settings_changed.watch(self, self._on_settings)
        self.bind("<Map>", lambda _event: self.refresh())

    @property
    def active(self) -> bool:
        return self.ui.session.overlay_is(self._owner)

    @property
    def playing(self) -> bool:
        return self._timer.pending

    @property
    def length(self) -> int:
        return len(self.ui.session.history.entries) - 1

    def play(self, wait: float = 0) -> None:
        """Play on after this many seconds; from the start, if the replay is at its end."""
        if self.active:
            if not self.ui.session.history.can_redo:
                self.seek(0)
                wait = max(wait, 0.5)
            self._expected = (self.ui.session.history, self.ui.session.history.cursor)
            self._due = perf_counter() + wait
            self._timer.restart(round(1000 * wait))
            self.refresh()

    def pause(self) -> None:
        self._timer.cancel()
        self.refresh()

    def toggle(self) -> None:
        (self.pause if self.playing else self.play)()

    def step(self, moves: int) -> None:
        self.seek(self.ui.session.history.cursor + moves)

    def seek(self, index: int) -> None:
        if self.active and max(0, min(index, self.length)) != self.ui.session.history.cursor:
            self.ui.session.seek(index)
        self.pause()

    def bind_keys(self, widget: tk.Misc) -> None:
        """While this widget has the focus, keys steer the replay rather than slide tiles."""
        actions = {
            "<Left>": lambda: self.step(-1),
            "<Right>": lambda: self.step(1),
            "<Up>": lambda: self.step(-10),
            "<Down>": lambda: self.step(10),
            "<Home>": lambda: self.seek(0),
            "<End>": lambda: self.seek(self.length),
            "<space>": self.toggle,
        }

        def press(key: str) -> str:
            actions[key]()
            return "break"

        for key in actions:
            widget.bind(key, lambda _event, key=key: press(key))  # type: ignore[misc]

    def refresh(self) -> None:
        if not self.active or not self.winfo_viewable():
            return
        session, length = self.ui.session, self.length
        cursor, hidden = session.history.cursor, self._secret and self.ui.quiz.hides(self._secret)
        if self.scrubber.cget("to") != length:
            self.scrubber.configure(to=length)
            self.count.configure(width=2 * len(number(length)) + 2)
        self._place.set(cursor)
        self.count.set(f"{number(cursor)} / {'?' if hidden else number(length)}")
        for widget in (self.first, self.back):
            enable(widget, cursor > 0)
        for widget in (self.forward, self.last):
            enable(widget, cursor < length)
        if self._shows_playing != self.playing:
            self._shows_playing = self.playing
            set_icon(self.play_button, self.ui, "pause-fill" if self.playing else "play-fill")

    def _tick(self) -> None:
        history, speed, now = self.ui.session.history, self.ui.settings.replay_speed, perf_counter()
        self._due = max(self._due, now - 0.1)  # After a stall, go on rather than leap.
        moves = 1 + int(max(0, now - self._due) * speed)
        self._due += moves / speed
        index = min(history.cursor + moves, self.length)
        self._expected = (history, index)
        if index < self.length:
            self._timer.start(max(FRAME_MS, round(1000 * (self._due - now))))
        self.ui.session.seek(index)

    def _on_board(self) -> None:
        history = self.ui.session.history
        if not self.active or (history, history.cursor) != self._expected:
            self._timer.cancel()  # Somebody else has taken the board in hand.
        self.refresh()

    def _scrub(self, event: "tk.Event[ttk.Scale]") -> str:
        self.seek(round(float(self.scrubber.get(event.x, event.y))))
        return "break"

    def _set_speed(self, value: str) -> None:
        self.ui.set(replay_speed=float(value))

    def _on_settings(self, names: set[str]) -> None:
        if "replay_speed" in names:
            if self.ui.settings.replay_speed in SPEEDS:
                self.speed.choose(str(float(self.ui.settings.replay_speed)))
            if self.playing:
                self.play()
