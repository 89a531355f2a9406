"""Picking the tile that a view is about: on the board, in a diagram, or with two buttons."""

import tkinter as tk
from collections.abc import Callable, Sequence

from fifteen.draw.marks import Marks
from fifteen.gui.context import Context
from fifteen.gui.widgets import Label, Pane, icon_button
from fifteen.i18n import _


class TilePicker(Pane):
    """A caption, and the buttons that do from the keyboard what pointing does."""

    def __init__(self, parent: tk.Misc, ui: Context, changed: Callable[[], object]) -> None:
        super().__init__(parent, ui)
        self.tile: int | None = None
        self.around: int | None = None  # on a large board, the tile whose part is in view
        self._order: Sequence[int] = ()
        self._changed = changed
        self.next = icon_button(self, ui, "chevron-right", _("Next tile"), lambda: self._step(1))
        self.back = icon_button(
            self, ui, "chevron-left", _("Previous tile"), lambda: self._step(-1)
        )
        self.back.lower(self.next)  # for the Tab key
        self.next.pack(side="right", anchor="n")
        self.back.pack(side="right", anchor="n")
        self.caption = Label(self, ui, colour="muted", wrap=True)
        self.caption.pack(side="left", fill="both", expand=True)
        # Room for two lines, so that nothing below jumps as the pointer moves.
        self._strut = Label(self, ui, "\n")
        self._strut.pack(side="left")

    def offer(self, order: Sequence[int]) -> None:
        """The pieces that can be picked, in the order that the buttons go through them."""
        self._order = order
        if self.tile not in order:
            self.tile = None

    def on_board(self, tile: int | None) -> None:
        self._pick(tile, self.around if tile is None else tile)

    def in_diagram(self, about: object) -> None:
        """A diagram stays still under the pointer, unless that is on its overview."""
        if isinstance(about, int):
            self._pick(about, about)
        else:
            self._pick(
                about.tiles[0] if isinstance(about, Marks) and about.tiles else None, self.around
            )

    def _step(self, by: int) -> None:
        ring = [None, *self._order]
        self.on_board(ring[(ring.index(self.tile) + by) % len(ring)])

    def _pick(self, tile: int | None, around: int | None) -> None:
        tile = tile if tile in self._order else None
        if (tile, around) != (self.tile, self.around):
            self.tile, self.around = tile, around
            self._changed()
