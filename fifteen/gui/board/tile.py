"""One piece on the canvas: an image with up to three texts, which move together."""

import tkinter as tk
from typing import NamedTuple

from fifteen.draw.shapes import Point
from fifteen.gui.board.sprites import Sprite


class Writing(NamedTuple):
    """A text, placed from the tile's top left corner."""

    text: str
    x: float
    y: float
    font: tuple[str, int, str]
    colour: str


class Tile:
    def __init__(self, canvas: tk.Canvas, number: int) -> None:
        self._canvas, self._tag = canvas, f"tile{number}"
        self.place: Point = (0, 0)
        self.sprite: Sprite | None = None  # Holding it keeps Tk's image alive.
        self.image = canvas.create_image(0, 0, anchor="nw", tags=(self._tag, "face"))
        self._texts = [canvas.create_text(0, 0, tags=(self._tag, "text")) for _ in range(3)]
        self._writings: list[Writing | None] = [None] * 3

    def move_to(self, x: float, y: float) -> None:
        x, y = round(x), round(y)
        if (x, y) != self.place:
            self._canvas.move(self._tag, x - self.place[0], y - self.place[1])
            self.place = (x, y)

    def lift(self) -> None:
        self._canvas.tag_raise(self._tag)

    def dress(self, sprite: Sprite, *writings: Writing | None) -> None:
        """Touch only what differs from what is shown."""
        if sprite is not self.sprite:
            self._canvas.itemconfigure(self.image, image=sprite.photo)
            self.sprite = sprite
        for index, (item, writing) in enumerate(zip(self._texts, writings, strict=False)):
            if writing == self._writings[index]:
                continue
            self._writings[index] = writing
            if writing is None:
                self._canvas.itemconfigure(item, text="")
            else:
                text, x, y, font, colour = writing
                self._canvas.itemconfigure(item, text=text, font=font, fill=colour)
                self._canvas.coords(item, self.place[0] + x, self.place[1] + y)
