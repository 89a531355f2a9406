"""The buttons that step and run a search, and its speed."""

import math
import tkinter as tk
from collections.abc import Callable
from time import perf_counter
from tkinter import ttk

from fifteen.features.search_lab.gui.recording import Playback
from fifteen.gui.context import Context
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Label, Switch, button, enable, set_icon, themed
from fifteen.i18n import _, number

_FRAME = 0.08  # seconds; a faster run takes several steps in one frame
_POWERS = (-0.3, 5)  # of ten, for the steps a second


class Transport(ttk.Frame):
    """The buttons are this frame. ``options`` is a second one, with the speed and the stride."""

    def __init__(
        self,
        parent: tk.Misc,
        side: tk.Misc,
        ui: Context,
        playback: Playback,
        paused: Callable[[], object],
    ) -> None:
        super().__init__(parent, style="paper_ground.TFrame")
        self.ui, self._playback, self._paused = ui, playback, paused
        self._timer = Timer(self, self._tick)
        self._ticked = 0.0
        self._shows_playing = False
        self.first, self.back, self.play, self.forward, self.last = (
            button(self, ui, "", action, icon=icon, tip=tip, kind="main" if main else "plain")
            for icon, tip, action, main in [
                ("skip-start-fill", _("Back to the start"), self.to_start, False),
                ("chevron-left", _("One step back"), lambda: self.step(-1), False),
                ("play-fill", _("Run or pause"), self.toggle, False),
                ("chevron-right", _("One step on"), lambda: self.step(1), True),
                ("skip-end-fill", _("Jump to the end"), self.to_end, False),
            ]
        )
        for widget in (self.first, self.back, self.play, self.forward, self.last):
            widget.pack(side="left", padx=(ui.theme.px(3), 0), fill="y")
            self.bind_keys(widget, space=False)

        self.options = pane(side)
        self.by_line = Switch(self.options, _("Line by line"), False, lambda _on: None)
        self.by_line.pack(side="bottom", anchor="w", pady=(ui.theme.px(4), 0))
        self._speed_label = Label(self.options, ui, kind="small", colour="muted")
        self._speed_label.configure(width=len(self._speed_text(10 ** _POWERS[1])) - 1, anchor="e")
        self._speed_label.pack(side="right")
        self.slider = ttk.Scale(
            self.options, from_=_POWERS[0], to=_POWERS[1], command=lambda _value: self._on_speed()
        )
        themed(self.slider).pack(side="left", fill="x", expand=True)
        self.slider.set(math.log10(2))

    @property
    def playing(self) -> bool:
        return self._timer.pending

    @property
    def speed(self) -> float:
        """Steps a second, rounded to one significant digit."""
        return float(f"{10 ** self.slider.get():.0e}")

    def step(self, count: int) -> None:
        self._timer.cancel()
        self._advance(count)

    def to_start(self) -> None:
        self._timer.cancel()
        self._playback.step(-math.inf)

    def to_end(self) -> None:
        self._timer.cancel()
        self._playback.step(math.inf)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            self._paused()
        else:
            if self._playback.at_end:
                self.to_start()
            self._ticked = perf_counter() - 1 / self.speed
            self._timer.start()
            self.refresh()

    def pause(self) -> None:
        self._timer.cancel()
        self.refresh()

    def refresh(self) -> None:
        playback = self._playback
        able = playback.question is not None and not playback.error
        begun = playback.trace is not None and playback.time > playback.trace.steps[0]
        focused = self.tk.call("focus")
        for widget, on in [
            (self.play, able),
            *((widget, begun) for widget in (self.first, self.back)),
            *((widget, able and not playback.at_end) for widget in (self.forward, self.last)),
        ]:
            enable(widget, on)
            if able and not on and str(focused) == str(widget):
                self.play.focus_set()
        if self._shows_playing != self.playing:
            self._shows_playing = self.playing
            set_icon(self.play, self.ui, "pause-fill" if self.playing else "play-fill")

    def bind_keys(self, widget: tk.Misc, space: bool = True) -> None:
        """While this widget has the focus, keys steer the search rather than slide tiles."""
        actions: dict[str, Callable[[], None]] = {
            "<Left>": lambda: self.step(-1),
            "<Right>": lambda: self.step(1),
            "<Prior>": lambda: self.step(-1),  # what a presenter's clicker sends
            "<Next>": lambda: self.step(1),
            "<Home>": self.to_start,
            "<End>": self.to_end,
        }
        if space:
            actions["<space>"] = self.toggle

        def press(key: str) -> str:
            actions[key]()
            return "break"

        for key in actions:
            widget.bind(key, lambda _event, key=key: press(key))  # type: ignore[misc]

    def _advance(self, count: int) -> None:
        (self._playback.line if self.by_line.variable.get() else self._playback.step)(count)

    def _tick(self) -> None:
        now, playback = perf_counter(), self._playback
        count = max(1, round(min(now - self._ticked, 0.25) * self.speed))
        self._ticked = now
        self._timer.start(round(1000 * max(_FRAME, 1 / self.speed)))
        if not playback.waiting:
            self._advance(count)
        if playback.at_end or playback.error or playback.question is None:
            self.pause()
            self._paused()

    def _on_speed(self) -> None:
        self._speed_label.set(self._speed_text(self.speed))
        if self.playing:
            due = self._ticked + max(_FRAME, 1 / self.speed) - perf_counter()
            self._timer.restart(max(1, round(1000 * due)))

    @staticmethod
    def _speed_text(speed: float) -> str:
        return _("{steps} steps/s").format(steps=number(speed, int(speed < 1)))
