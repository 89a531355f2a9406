"""Clicks, drags and keys on the board, turned into calls on the session."""

import math
import tkinter as tk
from collections.abc import Callable
from time import perf_counter

from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend
from fifteen.draw.tiles import WAYS
from fifteen.gui.board_canvas import BoardCanvas
from fifteen.gui.scheduler import Signal, Timer
from fifteen.puzzle.board import BLANK, OPPOSITE

SCRAMBLE = "scramble"  # the owner of the overlay that shows a scramble being made

WAY_KEYS = {
    "up": "U",
    "down": "D",
    "left": "L",
    "right": "R",
    "w": "U",
    "s": "D",
    "a": "L",
    "d": "R",
}
_PULSE_SECONDS = 0.45
_SLOP = 6  # pixels that a click may wander before it is a drag


class BoardInput:
    """The mouse and the keys on the board. ``offer_click`` may take a click before a tile slides.

    In edit mode, two tiles are picked and swapped; the keys then move a cursor.
    """

    def __init__(self, canvas: BoardCanvas, offer_click: Callable[[int], bool]) -> None:
        self.canvas, self.ui, self._offer_click = canvas, canvas.ui, offer_click
        self.editing = False
        self.editing_changed: Signal[[]] = Signal()
        self._subject = self._edited()  # Another one ends edit mode.
        self._lifted: int | None = None
        self._cursor: int | None = None
        self._pointer: tuple[int, int] | None = None
        self._pointed: int | None = None
        self._grip: tuple[int, int, int] | None = None  # a tile, and where it was pressed
        self._dragged = False
        self._pulse_began = 0.0
        self._pulsing = Timer(canvas, self._pulse)
        canvas.bind("<Motion>", self._on_motion)
        canvas.bind("<Leave>", self._on_leave)
        canvas.bind("<ButtonPress-1>", self._on_press)
        canvas.bind("<B1-Motion>", self._on_drag)
        canvas.bind("<ButtonRelease-1>", self._on_release)
        self.ui.board_changed.watch(canvas, self._on_change)

    def set_editing(self, editing: bool) -> None:
        self.editing, self._lifted, self._cursor = editing, None, None
        self._show_edit()
        self.editing_changed()

    def key(self, keysym: str, shift: bool) -> None:
        """A plain key, pressed anywhere but in a widget that has a use for it."""
        way, session = WAY_KEYS.get(keysym.lower()), self.ui.session
        if shift and keysym in ("Up", "Down", "Left", "Right"):
            self.move_cursor(keysym[0])
            return
        if way or keysym in ("space", "Return"):
            session.pop_overlay(SCRAMBLE)
        if way and self.editing:
            self.move_cursor(way)
        elif way:
            self._slide(way if self.ui.settings.keys_move == "tile" else OPPOSITE[way])
        elif keysym in ("space", "Return") and self._cursor is not None:
            self._click(session.board.tiles[self._cursor])

    def move_cursor(self, way: str) -> None:
        """The keyboard's pointer: it points at a tile, and Space clicks it."""
        board = self.ui.session.board
        row, column = divmod(board.blank if self._cursor is None else self._cursor, board.columns)
        column = max(0, min(column + WAYS[way][0], board.columns - 1))
        row = max(0, min(row + WAYS[way][1], board.rows - 1))
        self._cursor = row * board.columns + column
        self.canvas.focus_set()
        self._show_edit()
        self._point(board.tiles[self._cursor])

    def drop_cursor(self) -> bool:
        """Put away the cursor and any lifted tile, and say whether there was one."""
        had = self._cursor is not None or self._lifted is not None
        self._cursor = self._lifted = None
        self._show_edit()
        self._point(None)
        return had

    def _slide(self, move: str) -> None:
        if move in self.ui.session.moves:
            self.ui.session.play(move)
        else:
            self._begin_pulse()

    def _click(self, tile: int, place: tuple[int, int] | None = None) -> None:
        session = self.ui.session
        if self.editing:
            lifted, self._lifted = self._lifted, tile if self._lifted is None else None
            self._show_edit()
            if lifted is not None and lifted != tile:
                session.swap(lifted, tile)
        elif self._offer_click(tile):
            pass
        elif moves := session.push(tile) or (place and self._arrow_at(tile, *place)):
            session.play(moves)
        else:
            self._begin_pulse()

    def _arrow_at(self, tile: int, x: int, y: int) -> str:
        """The move whose arrow, in the blank, is at this pixel."""
        board = self.ui.session.board
        middle = self.canvas.cells.centre(board.blank)
        right, down = x - middle[0], y - middle[1]
        if tile != BLANK or max(abs(right), abs(down)) < self.canvas.cells.side * 0.12:
            return ""
        move = ("L" if right > 0 else "R") if abs(right) > abs(down) else ("U" if down > 0 else "D")
        return move if move in self.ui.session.moves else ""

    def _on_press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.focus_set()
        self.ui.session.pop_overlay(SCRAMBLE)
        tile = self.canvas.tile_at(event.x, event.y)
        self._grip = None if tile is None else (tile, event.x, event.y)
        self._dragged = False
        if self._cursor is not None:
            self._cursor = None
            self._show_edit()

    def _on_drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._grip is None:
            return
        tile, x, y = self._grip
        board = self.ui.session.board
        self._dragged |= math.dist((x, y), (event.x, event.y)) > _SLOP
        if self._dragged and self.editing and tile not in (BLANK, *self.ui.session.glued):
            self.canvas.tiles[tile].lift()
            self.canvas.hold([tile], event.x - x, event.y - y)
        elif self._dragged and (moves := self.ui.session.push(tile)):
            right, down = WAYS[moves[0]]
            way = max(0, min(self._along(moves[0], event), self.canvas.cells.side))
            self.canvas.hold(board.moved_tiles(moves), right * way, down * way)

    def _on_release(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._grip is None:
            return
        tile, x, y = self._grip
        under, moves = self.canvas.tile_at(event.x, event.y), self.ui.session.push(tile)
        way = self._along(moves[0], event) if moves else 0
        self._grip = None
        # A hasty click wanders a little; only a drag along the tile's own way can be taken back.
        wandered = under == tile and way <= _SLOP and math.dist((x, y), (event.x, event.y)) > _SLOP
        if not self._dragged or wandered:
            self._click(tile, (x, y))
        elif self.editing and under is not None and under != tile:
            self._lifted = tile
            self._click(under)
        elif not self.editing and (not moves or way > self.canvas.cells.side * 0.25):
            self._click(tile)
        self.canvas.let_go()

    def _along(self, move: str, event: "tk.Event[tk.Canvas]") -> float:
        """How far the pointer has gone, the way of this move, since it was pressed."""
        _tile, x, y = self._grip or (0, event.x, event.y)
        return (event.x - x) * WAYS[move][0] + (event.y - y) * WAYS[move][1]

    def _on_motion(self, event: "tk.Event[tk.Canvas]") -> None:
        self._pointer = (event.x, event.y)
        self._repoint()

    def _on_leave(self, _event: object) -> None:
        self._pointer = None
        self._point(None)

    def _repoint(self) -> None:
        tile = self.canvas.tile_at(*self._pointer) if self._pointer else None
        shape = ""
        if tile is not None and self._pointer:
            movable = self.ui.session.push(tile) or self._arrow_at(tile, *self._pointer)
            shape = "fleur" if self.editing else "hand2" if movable else ""
        self.canvas.configure(cursor=shape)
        self._point(tile)

    def _point(self, tile: int | None) -> None:
        if tile != self._pointed:
            self._pointed = tile
            self.ui.pointed(tile)

    def _on_change(self) -> None:
        """What is under a resting pointer has changed; it is pointed at when the pointer moves."""
        self._grip = self._lifted = None
        before, self._subject = self._subject, self._edited()
        if any(old is not new for old, new in zip(before, self._subject, strict=True)):
            self.set_editing(False)
        if not self.editing or (self._cursor or 0) >= len(self.ui.session.board.tiles):
            self._cursor = None
        self._show_edit()
        self._point(None)

    def _edited(self) -> tuple[object, object]:
        """The game, and the history in view if that can never become a part of it."""
        overlay = self.ui.session.overlay
        return self.ui.session.game, None if not overlay or overlay.adoptable else overlay.history

    def _show_edit(self) -> None:
        lifted = () if self._lifted is None else (self._lifted,)
        self.ui.mark("edit", Marks(lifted, cells=() if self._cursor is None else (self._cursor,)))

    def _begin_pulse(self) -> None:
        self._pulse_began = perf_counter()
        self._pulse()

    def _pulse(self) -> None:
        """A ring that swells and fades in the blank, to show where tiles can go."""
        canvas, share = self.canvas, (perf_counter() - self._pulse_began) / _PULSE_SECONDS
        canvas.delete("pulse")
        if share < 1:
            x, y = canvas.cells.centre(self.ui.session.board.blank)
            half = canvas.cells.side * (0.16 + 0.27 * share)
            colour = self.ui.theme.colour(blend("ring", "well", share**2))
            box = (x - half, y - half, x + half, y + half)
            canvas.create_rectangle(
                box, outline=colour, width=canvas.cells.side * 0.05, tags="pulse"
            )
            self._pulsing.start(16)
