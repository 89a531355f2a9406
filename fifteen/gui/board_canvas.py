"""The board's canvas. The model moves at once, and the canvas catches up.

A frame depends only on where the tiles were, where they belong, and the clock. A change that
comes in mid-slide finishes that slide early, so no input is ever dropped or delayed.
"""

import tkinter as tk
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import zip_longest
from time import perf_counter
from typing import NamedTuple

from PIL import Image, ImageTk

from fifteen.draw.board import Grid, brackets, links
from fifteen.draw.marks import Marks
from fifteen.draw.palette import LIGHT
from fifteen.draw.raster import rasterise_in_steps
from fifteen.draw.shapes import Figure, Incremental, Line, Point, Text, complete, moved
from fifteen.draw.tiles import (
    Tile,
    TileStyle,
    blank_image,
    describe_tiles,
    last_tile_image,
    picture_piece,
    tile_gap,
    tile_image,
    tray_image,
)
from fifteen.gui.context import Context
from fifteen.gui.figure_view import Layer
from fifteen.gui.scheduler import Slices, Timer
from fifteen.gui.theme import Theme
from fifteen.puzzle.board import BLANK

_FRAME_MS = 12
_FADE_SECONDS = 0.6
_BADGE_ROOM = 60  # A smaller tile has its number hidden by a badge, so only a few may wear one.


class Sprite(NamedTuple):
    """An image, in Pillow's form and in Tk's."""

    image: Image.Image
    photo: ImageTk.PhotoImage


class Sprites:
    """The tile images for one size of board and one picture, each drawn only once."""

    def __init__(self, widget: tk.Misc, grid: Grid, picture: Image.Image | None) -> None:
        self._widget, self._picture = widget, picture
        self.gap = tile_gap(int(grid.side), picture is not None)
        self.side = int(grid.side) - self.gap
        self.piece = cache(lambda home: picture and picture_piece(picture, grid, home))
        self._tile = lru_cache(max(120, 4 * grid.rows * grid.columns))(self._draw_tile)
        self.blank = lru_cache(80)(self._draw_blank)

    def tile(self, tile: Tile) -> Sprite:
        return self._tile(tile.style, tile.home if self._picture else 0)

    def sprite(self, image: Image.Image) -> Sprite:
        return Sprite(image, ImageTk.PhotoImage(image, master=self._widget))

    def _draw_tile(self, style: TileStyle, home: int) -> Sprite:
        return self.sprite(tile_image(style, self.piece(home)))

    def _draw_blank(self, style: TileStyle, moves: str, inward: bool) -> Sprite:
        return self.sprite(blank_image(style, moves, inward))

    def release(self) -> None:
        """Free the images now, rather than when the garbage collector finds these caches."""
        for images in (self.piece, self._tile, self.blank):
            images.cache_clear()


class TileItem:
    """One piece on the canvas: an image with up to four texts, which move together."""

    def __init__(self, canvas: tk.Canvas, theme: Theme, number: int) -> None:
        self._canvas, self._theme, self._tag = canvas, theme, f"tile{number}"
        self.place: Point = (0, 0)
        self.sprite: Sprite | None = None  # Holding it keeps Tk's image alive.
        self.image = canvas.create_image(0, 0, anchor="nw", tags=(self._tag, "face"))
        self._texts = [canvas.create_text(0, 0, tags=(self._tag, "text")) for _ in range(4)]
        self._shown: tuple[Text, ...] = ()

    def move_to(self, x: float, y: float) -> None:
        x, y = round(x), round(y)
        if (x, y) != self.place:
            self._canvas.move(self._tag, x - self.place[0], y - self.place[1])
            self.place = (x, y)

    def remove(self) -> None:
        self._canvas.delete(self._tag)

    def lift(self) -> None:
        self._canvas.tag_raise(self._tag)

    def show(self, sprite: Sprite, texts: tuple[Text, ...] = ()) -> None:
        """Show this image and these texts, touching only what differs from what is shown."""
        if sprite is not self.sprite:
            self._canvas.itemconfigure(self.image, image=sprite.photo)
            self.sprite = sprite
        if texts is self._shown:
            return
        for item, old, text in zip_longest(self._texts, self._shown, texts):
            if text and text != old:
                font = self._theme.pixel_font(text.size, True)
                colour = self._theme.colour(text.colour)
                self._canvas.itemconfigure(item, text=text.text, font=font, fill=colour)
                self._canvas.coords(item, self.place[0] + text.x, self.place[1] + text.y)
            elif old and not text:
                self._canvas.itemconfigure(item, text="")
        self._shown = texts


class BoardCanvas(tk.Canvas):
    """The large board: its tiles, their slides, and the marks on them."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, borderwidth=0)
        self.ui = ui
        self.cells = Grid(*ui.session.board.size, side=0)
        self.tiles: list[TileItem] = []
        self._board = ui.session.board
        self._sprites: Sprites | None = None
        self._trays: dict[str, Sprite] = {}
        self._still = Layer(self, "still")
        self._slides: dict[int, Point] = {}  # where each tile in flight came from
        self._held: set[int] = set()  # tiles under the player's finger
        self._slide_began = 0.0
        self._fade_began: float | None = None
        self._frames = Timer(self, self._frame)
        self._styling, self._linking = Slices(self), Slices(self)
        self._resizing, self._marking = Timer(self, self.lay_out), Timer(self, self._style_tiles)
        self.bind("<Configure>", lambda _event: self._resizing.start(30 if self.tiles else 0))
        ui.board_changed.watch(self, self._follow)
        ui.marks_changed.watch(self, self._marking.start)
        ui.settings_changed.watch(self, lambda _names: self._marking.start())
        ui.projector_changed.watch(self, self._marking.start)
        ui.theme.changed.watch(self, self.lay_out)
        self.configure(background=ui.theme.colour("paper"))

    @property
    def sliding(self) -> bool:
        return bool(self._slides)

    @property
    def busy(self) -> bool:
        timers = (self._frames, self._resizing, self._marking)
        return self._styling.busy or self._linking.busy or any(timer.pending for timer in timers)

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
        if self._sprites:
            self._sprites.release()
        self._sprites = Sprites(self, self.cells, self.ui.face.picture)
        self._trays.clear()
        self._slides.clear()
        self._held.clear()
        self.delete("all")
        self.configure(background=self.ui.theme.colour("paper"))
        self.create_image(left - self._rim, top - self._rim, anchor="nw", tags="tray")
        self.tiles = [TileItem(self, self.ui.theme, number) for number in range(len(board.tiles))]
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
        won = session.game.finished and session.overlay is None and not self.ui.projector
        return self._board == session.goal and (won or (replay and bool(self.ui.face.picture)))

    def _fade_in(self) -> bool:
        """One frame of the missing tile's arrival. Say whether there are more."""
        if not self._is_complete() or self._sprites is None:
            return False
        self._fade_began = self._fade_began or perf_counter()
        share = min(1, (perf_counter() - self._fade_began) / _FADE_SECONDS)
        style = TileStyle(self._sprites.side, self.ui.theme.dark, self.ui.face.picture is not None)
        whole = last_tile_image(style, self._sprites.piece(self._board.blank))
        image = Image.blend(
            Image.new("RGB", whole.size, self.ui.theme.colour("well")), whole, share
        )
        self.tiles[BLANK].show(self._sprites.sprite(image))
        return share < 1

    def _style_tiles(self) -> None:
        """Give the tray and each tile the look that the game and the marks call for."""
        self._marking.cancel()
        if self._sprites is None or self._board != self.ui.session.board:
            return
        ui, board, sprites, marks = self.ui, self._board, self._sprites, self.ui.marks
        face = ui.face
        show_home = ui.settings.show_home and not ui.settings.folded
        if face.picture and self._is_complete():  # Nothing may spoil the finished picture.
            face, show_home = replace(face, numbers_on_picture=False), False
        if len(marks.badges) > board.columns and sprites.side < ui.px(_BADGE_ROOM):
            ringed = {*marks.tiles, *marks.related}
            marks = replace(marks, badges=tuple(b for b in marks.badges if b[0] in ringed))
        side, dark = int(self.cells.side), ui.theme.dark
        goal, blank = ui.session.goal, ui.settings.conventions.blank_name(board)
        tiles = describe_tiles(
            board, goal, face, side, marks, dark=dark, show_home=show_home, blank_name=blank
        )
        self._hide_links()
        self._styling.start(steps := self._show_tiles(sprites, tiles))  # A move may tint them all.
        if self.tiles[BLANK].sprite is None:  # A board that is new on the canvas cannot wait.
            complete(steps)
        self.itemconfigure("tray", image=self._tray().photo)
        self._show_brackets(marks)

    def _show_tiles(self, sprites: Sprites, tiles: list[Tile]) -> Incremental[None]:
        """Give each tile its image and texts, and then begin whatever lies over them."""
        for tile in tiles:
            if tile.number == BLANK:
                moves, inward = "".join(self.ui.session.moves), self.ui.settings.keys_move == "tile"
                sprite = sprites.blank(tile.style, moves, inward)
            else:
                sprite = sprites.tile(tile)
            self.tiles[tile.number].show(sprite, tile.texts)
            yield
        if not self._is_complete():
            self._fade_began = None
        elif not self._slides:
            self._frame()
        if not self._slides and (self.ui.marks.arrows or self.ui.marks.pairs):
            self._linking.start(self._paint_links())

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
        if self._held or self._styling.busy or not fits or not (marks.arrows or marks.pairs):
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
