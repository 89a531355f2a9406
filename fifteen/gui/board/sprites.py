"""The tile images for one size of board, kept so that each is drawn only once."""

import tkinter as tk
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image, ImageTk

from fifteen.draw.board import Grid
from fifteen.draw.tiles import Face, Finish, blank_image, tile_gap, tile_image


class Sprite(NamedTuple):
    image: Image.Image
    photo: ImageTk.PhotoImage


class Sprites:
    def __init__(self, widget: tk.Misc, grid: Grid, face: Face) -> None:
        self._widget, self._cell = widget, int(grid.side)
        self.gap = tile_gap(self._cell, face.picture is not None)
        self.side = self._cell - self.gap
        self._grid, self._picture = grid, face.picture
        self._pieces: dict[int, Image.Image] = {}
        self._kept: dict[Hashable, Sprite] = {}
        self._most = max(60, 4 * grid.rows * grid.columns)

    def tile(self, finish: Finish, home: int) -> Sprite:
        """The tile whose home is this cell."""
        key = (finish, home if self._picture else None)
        return self._keep(key, lambda: tile_image(finish, self.piece(home)))

    def blank(self, finish: Finish, moves: str, inward: bool) -> Sprite:
        return self._keep((finish, moves, inward), lambda: blank_image(finish, moves, inward))

    def piece(self, home: int) -> Image.Image | None:
        """The part of the picture that belongs in this cell."""
        if self._picture and home not in self._pieces:
            row, column = divmod(home, self._grid.columns)
            width, height = self._picture.size
            across, down = width / self._grid.columns, height / self._grid.rows
            trim = self.gap / self._cell / 2
            box = (
                (column + trim) * across,
                (row + trim) * down,
                (column + 1 - trim) * across,
                (row + 1 - trim) * down,
            )
            self._pieces[home] = self._picture.resize((self.side, self.side), box=box)
        return self._pieces.get(home)

    def _keep(self, key: Hashable, make: Callable[[], Image.Image]) -> Sprite:
        if key not in self._kept:
            if len(self._kept) >= self._most:
                del self._kept[next(iter(self._kept))]
            image = make()
            self._kept[key] = Sprite(image, ImageTk.PhotoImage(image, master=self._widget))
        return self._kept[key]
