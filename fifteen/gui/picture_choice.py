"""Choices that are made by picture: sizes, goals, faces and the like."""

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from PIL import Image, ImageTk

from fifteen.draw.raster import add_text, sticker
from fifteen.draw.shapes import Disc, Figure, Line, enlarged, moved
from fifteen.gui.context import Context
from fifteen.gui.widgets import Pane

Picture = Figure | Image.Image
_TICK = Figure(14, 14, [Disc(7, 7, 6.5, "accent"), Line(((4, 7), (6, 10), (10, 4)), "paper", 1.8)])


class PictureChoice(Pane):
    """Cards with a picture above a title. One is chosen; or, with ``several``, any number.

    ``action`` is given the key of the card that was pressed. The pictures are ``side`` high.
    """

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        titles: Mapping[str, str],
        action: Callable[[str], object],
        *,
        across: int = 0,
        side: int = 60,
        several: bool = False,
    ) -> None:
        super().__init__(parent, ui)
        self._side = side
        self._one = tk.StringVar(self)
        self._ticks = {key: tk.BooleanVar(self) for key in titles if several}
        self._pictures: dict[str, Picture] = {}
        self._photos: dict[str, ImageTk.PhotoImage] = {}  # Holding them keeps Tk's images alive.
        self.buttons: dict[str, ttk.Checkbutton | ttk.Radiobutton] = {}
        for place, (key, title) in enumerate(titles.items()):
            card = self.buttons[key] = (
                ttk.Checkbutton(self, variable=self._ticks[key])
                if several
                else ttk.Radiobutton(self, variable=self._one, value=key)
            )
            card.configure(text=title, style="card.Toolbutton", compound="top")
            card.configure(command=lambda key=key: self._press(key, action))  # type: ignore[misc]
            row, column = divmod(place, across or len(titles))
            card.grid(row=row, column=column, sticky="nsew", padx=ui.px(2), pady=ui.px(2))
            self.columnconfigure(column, weight=1)
            self.draw(key, Figure(1, 1))
        ui.theme.changed.watch(self, self._redraw)

    @property
    def value(self) -> str:
        return self._one.get()

    @property
    def values(self) -> set[str]:
        return {key for key, tick in self._ticks.items() if tick.get()}

    def choose(self, *keys: str) -> None:
        """Choose these cards and no others, without calling the action."""
        self._one.set(keys[0] if keys else "")
        for key, tick in self._ticks.items():
            tick.set(key in keys)
        self._redraw()

    def draw(self, key: str, picture: Picture) -> None:
        """Put this picture on a card, as large as fits."""
        self._pictures[key], theme = picture, self.ui.theme
        high = theme.px(self._side)
        wide = high * 3 // 2
        k = min(high / picture.height, high * 1.1 / picture.width)
        left, top = (wide - picture.width * k) / 2, (high - picture.height * k) / 2
        shapes = []
        if isinstance(picture, Figure):
            shapes = list(moved(enlarged(picture, k).shapes, left, top))
        if key in (self.values if self._ticks else {self.value}):  # The tint is not the only cue.
            shapes += enlarged(_TICK, theme.scale).shapes
        image = sticker(wide, high, shapes, theme.palette)
        add_text(image, shapes, theme.palette)
        if not isinstance(picture, Figure):
            size = (round(picture.width * k), round(picture.height * k))
            image.paste(picture.resize(size), (round(left), round(top)))
        self._photos[key] = ImageTk.PhotoImage(image, master=self)
        self.buttons[key].configure(image=self._photos[key])

    def _press(self, key: str, action: Callable[[str], object]) -> None:
        self._redraw()
        action(key)

    def _redraw(self) -> None:
        for key, picture in self._pictures.items():
            self.draw(key, picture)
