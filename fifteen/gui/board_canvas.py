"""The board's canvas. The model moves at once, and the canvas catches up.

A frame depends only on where the tiles were, where they belong, and the clock. A change that
comes in mid-slide finishes that slide early, so no input is ever dropped or delayed.
"""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from PIL import Image, ImageTk

from fifteen.draw.board import Grid, badge, brackets, links, numeral_size
from fifteen.draw.marks import Marks
from fifteen.draw.palette import LIGHT
from fifteen.draw.raster import rasterise_in_steps
from fifteen.draw.shapes import Figure, Line, Point, moved
from fifteen.draw.tiles import (
    Face,
    TileStyle,
    blank_image,
    last_tile_image,
    plate_box,
    tile_gap,
    tile_image,
    tray_image,
)
from fifteen.gui.context import Context
from fifteen.gui.figure_view import Layer
from fifteen.gui.scheduler import Slices, Timer
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.permutation import homes

_FRAME_MS = 12
_FADE_SECONDS = 0.6
_BADGE_ROOM = 60  # A smaller tile has its number hidden by a badge, so only a few may wear one.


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

    def tile(self, style: TileStyle, home: int) -> Sprite:
        """The tile whose home is this cell."""
        key = (style, home if self._picture else None)
        return self._keep(key, lambda: tile_image(style, self.piece(home)))

    def blank(self, style: TileStyle, moves: str, inward: bool) -> Sprite:
        return self._keep((style, moves, inward), lambda: blank_image(style, moves, inward))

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

    def show(self, sprite: Sprite, *writings: Writing | None) -> None:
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


class BoardCanvas(tk.Canvas):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, borderwidth=0)
        self.ui = ui
        self.cells = Grid(*ui.session.board.size, side=0)
        self.tiles: list[Tile] = []
        self._board = ui.session.board
        self._sprites: Sprites | None = None
        self._trays: dict[str, Sprite] = {}
        self._still = Layer(self, "still")
        self._writings = lru_cache(1000)(self._write)
        self._slides: dict[int, Point] = {}  # where each tile in flight came from
        self._held: set[int] = set()  # tiles under the player's finger
        self._slide_began = 0.0
        self._fade_began: float | None = None
        self._frames, self._linking = Timer(self, self._frame), Slices(self)
        self._resizing, self._marking = Timer(self, self.lay_out), Timer(self, self._style_tiles)
        self.bind("<Configure>", lambda _event: self._resizing.start(30 if self.tiles else 0))
        ui.board_changed.watch(self, self._follow)
        ui.marks_changed.watch(self, self._marking.start)
        ui.settings_changed.watch(self, lambda _names: self._marking.start())
        ui.theme.changed.watch(self, self.lay_out)
        self.configure(background=ui.theme.colour("paper"))

    @property
    def sliding(self) -> bool:
        return bool(self._slides)

    @property
    def busy(self) -> bool:
        timers = (self._frames, self._resizing, self._marking)
        return self._linking.busy or any(timer.pending for timer in timers)

    def tile_at(self, x: float, y: float) -> int | None:
        """The piece that the model has at this pixel."""
        cell = self.cells.cell_at(x, y) if self.tiles else None
        return None if cell is None else self._board.tiles[cell]

    def lay_out(self) -> None:
        """Build everything anew, for this room, size, theme and face."""
        self._board = board = self.ui.session.board
        width, height = self.winfo_width(), self.winfo_height()
        side = max(10, int(min(width / board.columns, height / board.rows, width / 2.6)))
        self._rim = max(4, round(side * max(board.size) * 0.024))
        room = min((width - 2 * self._rim) / board.columns, (height - 2 * self._rim) / board.rows)
        side = max(10, int(min(side, room)))
        left, top = (width - side * board.columns) // 2, (height - side * board.rows) // 2
        self.cells = Grid(board.rows, board.columns, side, left, top)
        self._sprites = Sprites(self, self.cells, self.ui.face)
        self._trays.clear()
        self._writings.cache_clear()
        self._slides.clear()
        self._held.clear()
        self.delete("all")
        self.configure(background=self.ui.theme.colour("paper"))
        self.create_image(left - self._rim, top - self._rim, anchor="nw", tags="tray")
        self.tiles = [Tile(self, number) for number in range(len(board.tiles))]
        self._land()
        self._style_tiles()

    def hold(self, tiles: list[int], right: float, down: float) -> None:
        """Show these tiles dragged this far from their cells."""
        self._slides.clear()
        self._held = set(tiles)
        self._land()
        self._hide_links()
        for tile in tiles:
            x, y = self._corner(self._board.cell_of(tile))
            self.tiles[tile].move_to(x + right, y + down)

    def let_go(self) -> None:
        """Let dragged tiles slide to where they belong."""
        if self._held:
            self._follow()

    def _corner(self, cell: int) -> Point:
        x, y = self.cells.corner(cell)
        inset = self._sprites.gap // 2 if self._sprites else 0
        return x + inset, y + inset

    def _land(self) -> None:
        for cell, tile in enumerate(self._board.tiles):
            if tile not in self._held:
                self.tiles[tile].move_to(*self._corner(cell))

    def _follow(self) -> None:
        board = self.ui.session.board
        if board.size != self._board.size or not self.tiles:
            self.lay_out()
            return
        self._land()
        before, self._board = self._board, board
        shifted = {new for old, new in zip(before.tiles, board.tiles, strict=True) if old != new}
        self._slides = {tile: self.tiles[tile].place for tile in (shifted | self._held) - {BLANK}}
        self._held.clear()
        self._slide_began = perf_counter()
        self.tiles[BLANK].move_to(*self._corner(board.blank))
        for tile in self._slides:
            self.tiles[tile].lift()
        self._style_tiles()
        self._frame()

    def _frame(self) -> None:
        if self._slides:
            elapsed = (perf_counter() - self._slide_began) * 1000
            share = min(1, elapsed / self.ui.settings.slide_ms) if self.ui.settings.slide_ms else 1
            eased = 1 - (1 - share) ** 3
            for tile, (x, y) in self._slides.items():
                u, v = self._corner(self._board.cell_of(tile))
                self.tiles[tile].move_to(x + (u - x) * eased, y + (v - y) * eased)
            if share == 1:
                self._slides.clear()
                self._linking.start(self._paint_links())
        fading = not self._slides and self._fade_in()
        if self._slides or fading:
            self._frames.start(_FRAME_MS)

    def _is_complete(self) -> bool:
        """Whether to fill the hole. A lesson or a worked test needs its blank."""
        session = self.ui.session
        replay = session.overlay is not None and session.overlay.take_over
        won = session.game.finished and session.overlay is None
        return self._board == session.goal and (won or (replay and bool(self.ui.face.picture)))

    def _fade_in(self) -> bool:
        """One frame of the missing tile's arrival. Say whether there are more."""
        if not self._is_complete() or self._sprites is None:
            return False
        self._fade_began = self._fade_began or perf_counter()
        share = min(1, (perf_counter() - self._fade_began) / _FADE_SECONDS)
        style = TileStyle(self._sprites.side, self.ui.theme.dark)
        whole = last_tile_image(style, self._sprites.piece(self._board.blank))
        image = Image.blend(
            Image.new("RGB", whole.size, self.ui.theme.colour("well")), whole, share
        )
        self.tiles[BLANK].show(Sprite(image, ImageTk.PhotoImage(image, master=self)))
        return share < 1

    def _style_tiles(self) -> None:
        """Give the tray and each tile the look that the game and the marks call for."""
        self._marking.cancel()
        if self._sprites is None or self._board != self.ui.session.board:
            return
        ui, board, sprites, marks = self.ui, self._board, self._sprites, self.ui.marks
        home, badges = homes(ui.session.goal), {tile: rest for tile, *rest in marks.badges}
        complete, picture = self._is_complete(), ui.face.picture is not None
        # The panels name tiles by number, so every face shows numbers while they point.
        named = bool(marks.tiles or marks.pairs or marks.arrows or marks.related)
        show_home = ui.settings.show_home and not (complete and picture)
        rings = dict.fromkeys(marks.related, "dashed") | dict.fromkeys(marks.tiles, "solid")
        if len(badges) > board.columns and sprites.side < ui.theme.px(_BADGE_ROOM):
            badges = {tile: badges[tile] for tile in rings if tile in badges}
        for cell, tile in enumerate(board.tiles):
            label = ui.face.label(tile, board) if tile != BLANK else ""
            large = "" if picture else label
            small = str(tile) if tile != BLANK and named and large != str(tile) else ""
            small = small or (label if picture and not complete else "")
            text, colour = badges.get(tile, ("", ""))
            style = TileStyle(
                sprites.side,
                ui.theme.dark,
                cell == home[tile] if show_home and tile != BLANK else None,
                rings.get(tile, ""),
                self.cells.is_dark(cell) if marks.chessboard else None,
                (len(text), colour) if text else None,
                picture and bool(small),
            )
            if tile == BLANK:
                sprite = sprites.blank(
                    style, "".join(board.moves()), ui.settings.keys_move == "tile"
                )
            else:
                sprite = sprites.tile(style, home[tile])
            self.tiles[tile].show(sprite, *self._writings(large, small, text, sprites.side))
        if not complete:
            self._fade_began = None
        elif not self._slides:
            self._frame()
        self.itemconfigure("tray", image=self._tray().photo)
        self._show_brackets(marks)
        self._hide_links()
        if not self._slides and (marks.arrows or marks.pairs):
            self._linking.start(self._paint_links())

    def _write(self, large: str, small: str, note: str, side: int) -> list[Writing | None]:
        theme, count = self.ui.theme, len(self.tiles) - 1
        ink = theme.colour("tile_ink")
        writings: list[Writing | None] = [None] * 3
        if large:
            font = theme.pixel_font(numeral_size(side, count), bold=True)
            writings[0] = Writing(large, side / 2, side * 0.48, font, ink)
        if small:
            plate = plate_box(side)
            font = theme.pixel_font(plate.height * (0.72 if count < 100 else 0.6), bold=True)
            middle = (plate.x + plate.width / 2, plate.y + plate.height / 2)
            writings[1] = Writing(small, *middle, font, ink)
        if note:
            text = badge(0, 0, side, note, "")[1]
            font = theme.pixel_font(text.size, bold=True)
            writings[2] = Writing(note, text.x, text.y, font, theme.colour(text.colour))
        return writings

    def _tray(self) -> Sprite:
        frame = "accent" if self.ui.session.overlay else "tray"
        if frame not in self._trays:
            image = tray_image(self.cells, self._rim, self.ui.theme.dark, frame)
            self._trays[frame] = Sprite(image, ImageTk.PhotoImage(image, master=self))
        return self._trays[frame]

    def _show_brackets(self, marks: Marks) -> None:
        self.delete("brackets")
        for line in brackets(self.cells, marks):
            if isinstance(line, Line):
                colour = self.ui.theme.colour(line.colour)
                self.create_line(list(line.points), fill=colour, width=line.stroke, tags="brackets")

    def _hide_links(self) -> None:
        self._linking.cancel()
        self._still.clear()

    def _paint_links(self) -> Iterator[object]:
        """Arrows cross tiles, so they are painted on a still picture of the board at rest."""
        marks, board = self.ui.marks, self._board
        on_board = set(board.tiles)
        fits = all({a.start, a.end} <= on_board for a in marks.arrows) and all(
            set(pair) <= on_board for pair in marks.pairs
        )
        if self._held or not fits or not (marks.arrows or marks.pairs):
            return
        left, top = self.cells.left - self._rim, self.cells.top - self._rim
        under = self._tray().image.copy()
        for tile in self.tiles:
            if tile.sprite:
                under.paste(
                    tile.sprite.image, (int(tile.place[0] - left), int(tile.place[1] - top))
                )
        yield True
        shapes = list(moved(links(self.cells, board, marks), -left, -top))
        image = yield from rasterise_in_steps(Figure(*under.size, shapes), LIGHT, under=under)
        yield from self._still.begin(image)
        yield True
        self._still.show(left, top)
        for tag in ("still", "text", "brackets"):
            self.tag_raise(tag)
