"""A picture on a canvas that is made out of sight, a little at a time, and then shown at once.

Handing Tk a large image, or a few hundred texts, in one go would take longer than a frame.
"""

import tkinter as tk
from collections.abc import Iterator

from PIL import Image, ImageTk

DRAFT = "draft"  # the tag of the items that are not shown yet

_AWAY = -30_000  # how far above the canvas they wait
_BAND = 30_000  # pixels that are handed over in one step


class Layer:
    """Its items have the given tag once they are shown. A canvas has one layer at most."""

    def __init__(self, canvas: tk.Canvas, tag: str) -> None:
        self._canvas, self._tag = canvas, tag
        self._shown: list[ImageTk.PhotoImage] = []  # Holding them keeps Tk's images alive.
        self._drafted: list[ImageTk.PhotoImage] = []

    def begin(self, image: Image.Image) -> Iterator[None]:
        """Start a new draft with this image."""
        self._canvas.delete(DRAFT)
        self._drafted = []
        band = max(1, _BAND // image.width)
        for top in range(0, image.height, band):
            strip = image.crop((0, top, image.width, min(image.height, top + band)))
            self._drafted.append(photo := ImageTk.PhotoImage(strip, master=self._canvas))
            self._canvas.create_image(0, top + _AWAY, image=photo, anchor="nw", tags=DRAFT)
            yield

    def write(self, x: float, y: float, *options: object) -> None:
        """Add a text to the draft, with Tk's own options."""
        canvas = self._canvas
        canvas.tk.call(str(canvas), "create", "text", x, y + _AWAY, "-tags", DRAFT, *options)

    def show(self, left: float = 0, top: float = 0) -> None:
        """Put the draft in the place of what was shown."""
        canvas = self._canvas
        canvas.delete(self._tag)
        canvas.move(DRAFT, left, top - _AWAY)
        canvas.addtag_withtag(self._tag, DRAFT)
        canvas.dtag(DRAFT)
        self._shown, self._drafted = self._drafted, []

    def clear(self) -> None:
        if self._shown or self._drafted:
            self._canvas.delete(self._tag, DRAFT)
            self._shown, self._drafted = [], []
