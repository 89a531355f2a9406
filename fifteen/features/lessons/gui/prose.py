"""Paragraphs with **bold** words, as high as they need to be."""

import re
import tkinter as tk
from collections.abc import Iterator

from fifteen.gui.context import Context
from fifteen.gui.glossary import explain
from fifteen.gui.tooltip import Pixel, Tooltip
from fifteen.gui.widgets import printable, take_focus_if

_BOLD = re.compile(r"\*\*(.+?)\*\*(?!\*)")  # so that **A*** keeps its star
_SIZE, _LINE, _PARAGRAPH = 16, 23, 8
_MEASURE = 760  # longer lines are hard to read

Word = list[tuple[str, bool]]  # its parts, each bold or not


class Prose(tk.Canvas):
    """Wrapped text with bold words. Pack it with ``fill="x"``."""

    def __init__(self, parent: tk.Misc, ui: Context, text: str = "", ground: str = "paper") -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, borderwidth=0)
        self.ui, self.text, self._ground, self._width = ui, text, ground, 0
        self.bind("<Configure>", self._on_resize)
        Tooltip(self, ui, self._meanings)
        take_focus_if(self, lambda: self._meanings(None))
        ui.theme.changed.watch(self, self._flow)
        self._flow()

    def _meanings(self, pixel: Pixel | None) -> str:
        """Those of the bold terms: of all, or of the one that is pointed at."""
        under = self.find_overlapping(*pixel, *pixel) if pixel else self.find_all()
        bold = set(self.find_withtag("bold"))
        return explain(self.itemcget(item, "text") for item in under if item in bold)  # type: ignore[no-untyped-call]

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        if event.width != self._width:
            self._width = event.width
            self._flow()

    def _flow(self) -> None:
        theme = self.ui.theme
        self.configure(background=theme.colour(self._ground))
        self.delete("all")
        if self._width <= 1:
            return
        fonts = [theme.pixel_font(_SIZE * theme.scale, bold) for bold in (False, True)]

        def measure(text: str, bold: bool) -> int:
            return int(self.tk.call("font", "measure", fonts[bold], text))

        room, space, y = min(self._width - 2, theme.px(_MEASURE)), measure(" ", False), 0
        runs: list[tuple[int, int, bool, list[str]]] = []
        for paragraph in printable(self.text).split("\n"):
            x = 0
            for word in _words(paragraph):
                widths = [measure(*part) for part in word]
                if x and x + sum(widths) > room:
                    x, y = 0, y + theme.px(_LINE)
                for place, ((text, bold), width) in enumerate(zip(word, widths, strict=True)):
                    if x and not place and not bold and not runs[-1][2]:
                        runs[-1][3].append(text)
                    else:
                        runs.append((x, y, bold, [text]))
                    x += width
                x += space
            y += theme.px(_LINE + _PARAGRAPH)
        for x, top, bold, words in runs:
            middle, ink = top + theme.px(_LINE) // 2, theme.colour("ink")
            self.create_text(
                x,
                middle,
                text=" ".join(words),
                font=fonts[bold],
                fill=ink,
                anchor="w",
                tags="bold" * (bold and not self.text.startswith("**")),
            )
        self.configure(height=y - theme.px(_PARAGRAPH))


def _words(paragraph: str) -> Iterator[Word]:
    """
    >>> list(_words("Use **A***, then"))
    [[('Use', False)], [('A*', True), (',', False)], [('then', False)]]
    """
    word: Word = []
    for place, piece in enumerate(_BOLD.split(paragraph)):
        for count, part in enumerate(piece.split(" ")):
            if count and word:
                yield word
                word = []
            if part:
                word.append((part, place % 2 == 1))
    if word:
        yield word
