"""The moves of a replay, to be clicked. Only the lines in view are drawn."""

import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import pairwise
from tkinter import ttk

from fifteen.draw.marks import Marks
from fifteen.gui.context import Context
from fifteen.gui.scroll import bind_wheel
from fifteen.gui.widgets import Pane, themed
from fifteen.i18n import number
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.notation import write_moves

CELL, LINE, MARGIN = 54, 25, 48  # the least room for a move, a line, and the line's number

Line = tuple[int, int, str]  # its first move, the move after its last, or else a heading


class MoveList(Pane):
    """A list of moves. A click gives ``on_pick`` a move's index, or ``on_heading`` a heading's."""

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        on_pick: Callable[[int], object],
        on_heading: Callable[[int], object],
    ) -> None:
        super().__init__(parent, ui)
        self._on_pick, self._on_heading = on_pick, on_heading
        self.canvas = tk.Canvas(self, width=1, height=1, highlightthickness=1, takefocus=True)
        self._bar = themed(ttk.Scrollbar(self, command=self._on_bar), "round")
        self._bar.pack(side="right", fill="y")
        self.canvas.pack(fill="both", expand=True)
        self._history: History | None = None
        self._entries: list[Entry] = []  # a copy, since the player may take the history over
        self._headings: Mapping[int, str] = {}
        self._flagged: Collection[int] = ()
        self._lines: list[Line] = []
        self._top, self._current, self._known = 0, -1, -1
        self._cell: float = CELL
        self._drawn: object = None
        self.canvas.bind("<Configure>", lambda _event: self._lay_out())
        self.canvas.bind("<ButtonRelease-1>", self._click)
        self.canvas.bind("<Motion>", lambda event: self._point(self._hit(event.x, event.y)))
        self.canvas.bind("<Leave>", lambda _event: self._point(None))
        bind_wheel(self.canvas, lambda turns, _x, _y: self._scroll_to(self._top - round(turns)))
        ui.theme.changed.watch(self, self._lay_out)

    def load(
        self,
        history: History,
        headings: Mapping[int, str] | None = None,
        flagged: Collection[int] = (),
    ) -> None:
        """List this history, with a heading before some moves and a flag on others."""
        self._history, self._headings, self._flagged = history, headings or {}, flagged
        self._entries = list(history.entries)
        self._top, self._current, self._known = 0, -1, len(self._entries) - 1
        self._lay_out()

    def show(self, current: int, known: int | None = None) -> None:
        """Light one move and bring it into view. List only the first `known` moves."""
        moved, self._current = current != self._current, current
        if self._history and known is None:
            known = len(self._entries) - 1
        if known is not None and known != self._known:
            self._known = known
            self._lay_out()
        else:
            self._scroll_to(self._top_for_current() if moved else self._top)

    def centre_of(self, index: int) -> tuple[int, int]:
        """Where a move lies on the canvas."""
        line = self._line_of(index)
        x, y = (
            MARGIN + (index - self._lines[line][0] + 0.5) * self._cell,
            (line - self._top + 0.5) * LINE,
        )
        return self.ui.px(x), self.ui.px(y)

    @property
    def _room(self) -> int:
        """The number of whole lines in view."""
        return max(1, int(self.canvas.winfo_height() / self.ui.theme.scale // LINE))

    def _lay_out(self) -> None:
        theme = self.ui.theme
        self.canvas.configure(
            background=theme.colour("card"),
            highlightbackground=theme.colour("card"),
            highlightcolor=theme.colour("accent"),
        )
        width = max(CELL, self.canvas.winfo_width() / theme.scale - MARGIN - 4)
        across = int(width // CELL)
        across -= across % 5 if across >= 10 else 0
        self._cell, self._lines = width / across, list(self._wrap(across))
        self._drawn = None
        self._scroll_to(self._top_for_current())

    def _wrap(self, across: int) -> Iterator[Line]:
        cuts = sorted({0, self._known, *(start for start in self._headings if start < self._known)})
        for start, end in pairwise(cut for cut in cuts if cut >= 0):
            if start in self._headings:
                yield start, start, self._headings[start]
            for first in range(start, end, across):
                yield first, min(first + across, end), ""

    def _line_of(self, index: int) -> int:
        return max(0, bisect_right(self._lines, index, key=lambda line: line[0]) - 1)

    def _top_for_current(self) -> int:
        """Turn the page only when the current move is off it."""
        line = self._line_of(self._current)
        return self._top if 0 <= line - self._top < self._room else line - (self._room > 2)

    def _scroll_to(self, top: int) -> None:
        count = max(1, len(self._lines))
        self._top = max(0, min(top, count - self._room))
        if self._drawn != (page := (self._top, self.ui.settings.notation)):
            self._drawn = page
            self._bar.set(self._top / count, (self._top + self._room) / count)
            self._draw()
        if 0 <= self._current < self._known:
            self.canvas.coords("current", *self._box(self._current))
        else:
            self.canvas.coords("current", -9, -9, -9, -9)

    def _box(self, index: int) -> tuple[int, int, int, int]:
        (x, y), px = self.centre_of(index), self.ui.px
        wide, high = px(self._cell / 2 - 2), px(LINE / 2 - 2)
        return x - wide, y - high, x + wide, y + high

    def _draw(self) -> None:
        canvas, theme = self.canvas, self.ui.theme

        def write(x: float, y: float, text: str, kind: str, colour: str, anchor: str) -> None:
            canvas.tk.call(
                str(canvas), "create", "text", x, y, "-text", text, "-anchor", anchor,
                "-font", theme.font(kind), "-fill", theme.colour(colour),
            )  # fmt: skip

        canvas.delete("all")
        fill, outline = theme.colour("accent_soft"), theme.colour("accent")
        canvas.create_rectangle(0, 0, 0, 0, fill=fill, outline=outline, width=2, tags="current")
        for place, (first, end, heading) in enumerate(self._lines[self._top :][: self._room + 1]):
            y = theme.px((place + 0.5) * LINE)
            if heading:
                write(theme.px(8), y, heading, "strong", "accent", "w")
                continue
            write(theme.px(MARGIN - 6), y, number(first + 1), "small", "muted", "e")
            for index in range(first, end):
                x = theme.px(MARGIN + (index - first + 0.5) * self._cell)
                style = ("strong", "bad") if index in self._flagged else ("body", "ink")
                write(x, y, self.label(index), *style, "center")

    def label(self, index: int) -> str:
        """The tile, the move's letter, and a question mark if it is flagged, as in chess."""
        entry = self._entries[index + 1]
        letter = write_moves(entry.move, self.ui.settings.notation)
        return f"{entry.tiles[0]}\N{THIN SPACE}{letter}" + "?" * (index in self._flagged)

    def _hit(self, x: float, y: float) -> tuple[int, bool] | None:
        """The move at this pixel, and whether it is the heading before that move."""
        scale = self.ui.theme.scale
        line, place = self._top + int(y / scale // LINE), int((x / scale - MARGIN) // self._cell)
        if not 0 <= line < len(self._lines):
            return None
        first, end, heading = self._lines[line]
        if heading:
            return first, True
        return (first + place, False) if 0 <= place < end - first else None

    def _point(self, hit: tuple[int, bool] | None) -> None:
        self.canvas.configure(cursor="hand2" if hit else "")
        marks = None
        if hit and not hit[1] and self._history is self.ui.session.history:
            marks = Marks(tiles=self._entries[hit[0] + 1].tiles)
        self.ui.mark("pointer", marks)

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        if hit := self._hit(event.x, event.y):
            (self._on_heading if hit[1] else self._on_pick)(hit[0])

    def _on_bar(self, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self._scroll_to(round(float(amount) * len(self._lines)))
        else:
            self._scroll_to(self._top + int(amount) * (self._room if unit == "pages" else 1))
