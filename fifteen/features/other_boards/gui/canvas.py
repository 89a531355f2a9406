"""The canvas of another board: the tray as a figure, and over it tiles that slide along edges."""

import math
import tkinter as tk
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import TypeVar

from fifteen.draw.board import Grid, numeral_size
from fifteen.draw.shapes import Figure, Point, Text, distance_to_segment
from fifteen.draw.tiles import WAYS, Tile, TileStyle, cell_number
from fifteen.features.other_boards.figures import Frame, board_figure, tray_shapes
from fifteen.features.other_boards.graph import Edge
from fifteen.features.other_boards.play import Stage
from fifteen.gui.board_canvas import Sprites, TileItem
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scheduler import Timer
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.notation import piece

T = TypeVar("T")
Target = int | Edge  # a vertex; or while building, a cell or the link between two

_MOST_UNIT, _FRAME_MS = 170, 12
_NUMBERED_SIDE = 44  # A smaller tile has no room for the number of its vertex.


class GraphCanvas(FigureView):
    """``on_pick`` is given the `Target` that was clicked, or chosen with the keys' cursor."""

    def __init__(
        self, parent: tk.Misc, ui: Context, stage: Stage, on_pick: Callable[[Target], object]
    ) -> None:
        super().__init__(parent, ui, title=_("This board"), fill=True)
        self.stage, self._on_pick = stage, on_pick
        self.frame: Frame | None = None  # of the tray that is painted
        self._building = False
        self._lifted: int | None = None
        self._cursor: Target | None = None
        self._tiles: dict[int, TileItem] = {}
        self._sprites: Sprites | None = None
        self._laid: Frame | None = None
        self._flight: tuple[int, int, int, float] | None = None  # a tile, from, to, since when
        self._frames = Timer(self, self._fly)
        self.whole = lambda: board_figure(
            self.stage.graph, self.stage.floor, self.stage.pieces, 600, 600
        )
        self.configure(takefocus=True)
        self.bind("<ButtonRelease-1>", self._on_release)
        self.bind("<Motion>", lambda event: self._aim(self._target_at(event.x, event.y)))
        self.bind("<Leave>", lambda _event: self._aim(None))
        self.show(self._tray)

    @property
    def busy(self) -> bool:
        return super().busy or self._frames.pending

    def follow(self, stage: Stage, building: bool, lifted: int | None) -> None:
        """Show this stage. A tile that has gone one edge slides there."""
        before, self.stage, self._lifted = self.stage, stage, lifted
        if (before.graph, before.floor, self._building) != (stage.graph, stage.floor, building):
            same = building == self._building and before.graph.places == stage.graph.places
            self._building, self._flight = building, None
            self._cursor = self._cursor if same else None
            self.repaint()
        elif before.pieces != stage.pieces:
            start, end = stage.pieces.index(BLANK), before.pieces.index(BLANK)
            tile, changed = stage.pieces[end], sum(map(int.__ne__, before.pieces, stage.pieces))
            slid = changed == 2 and start in stage.graph.neighbours[end]
            self._flight = (tile, start, end, perf_counter()) if slid else None
        self._place_tiles()

    def spot(self, target: Target) -> Point:
        """The pixel at which a target can be clicked."""
        x, y = self._targets()[target]
        return x * self.ui.theme.scale, y * self.ui.theme.scale

    def move_cursor(self, way: str) -> None:
        """Go to the nearest target that lies this way."""
        targets = self._targets()
        if targets and self._cursor not in targets:
            self._cursor = next(iter(targets)) if self._building else self.stage.pieces.index(BLANK)
        if self._cursor in targets:
            onward = _nearest_towards(targets[self._cursor], way, targets)
            self._aim(self._cursor if onward is None else onward)

    def pick(self) -> None:
        """Click what the cursor is on."""
        if self._cursor in self._targets():
            self._on_pick(self._cursor)

    def tile_going(self, way: str) -> int | None:
        """The tile next to the blank whose move is most nearly this way."""
        if not self.frame or self.frame.graph != self.stage.graph:
            return None
        frame, blank = self.frame, self.stage.pieces.index(BLANK)
        ways = {}
        for vertex in frame.graph.neighbours[blank]:
            (x, y), (u, v) = ends = frame.course(vertex, blank)[-1]
            ways[self.stage.pieces[vertex]] = (u - x) / math.dist(*ends), (v - y) / math.dist(*ends)
        return _nearest_towards((0, 0), way, ways)

    def _tray(self, width: float, height: float) -> Figure:
        stage = self.stage
        self._laid = Frame.fitting(stage.graph, width, height, _MOST_UNIT, stage.floor)
        return Figure(width, height, tray_shapes(self._laid, stage.floor, self._building))

    def _put(self, figure: Figure, scale: float) -> None:
        super()._put(figure, scale)
        self.tag_lower("figure")
        self.frame = self._laid
        self._place_tiles()

    def _place_tiles(self) -> None:
        frame, pieces, theme = self.frame, self.stage.pieces, self.ui.theme
        if frame is None or frame.graph != self.stage.graph:
            return  # They follow once the new tray is there.
        side = max(4, round(frame.side * theme.scale))
        self._sprites = sprites = self._sprites or Sprites(self, Grid(6, 6, side), None)
        for tile in [tile for tile in self._tiles if tile >= len(pieces)]:
            self._tiles.pop(tile).remove()
        for vertex, tile in enumerate(pieces):
            if tile != BLANK:
                if tile not in self._tiles:
                    self._tiles[tile] = TileItem(self, theme, tile)
                look = self._described(tile, vertex, side)
                self._tiles[tile].show(sprites.tile(look), look.texts)
                self._move(self._tiles[tile], frame.centre(vertex))
        self._fly()
        self._aim(self._cursor)

    def _described(self, tile: int, vertex: int, side: int) -> Tile:
        """A tile that is away also shows whose home its vertex is."""
        at_home = tile == vertex and self.ui.settings.show_home
        role = "subject" if tile == self._lifted else ""
        size = numeral_size(side, self.stage.graph.size - 1)
        texts = [Text(side / 2, side * 0.48, str(tile), size, "tile_ink")]
        if tile != vertex and side >= _NUMBERED_SIDE:
            texts.append(cell_number(piece(vertex), side, light=False))
        style = TileStyle(side, self.ui.theme.dark, at_home=at_home, role=role)
        return Tile(tile, tile, style, tuple(texts))

    def _move(self, item: TileItem, centre: Point) -> None:
        scale, half = self.ui.theme.scale, self.frame.side / 2 if self.frame else 0
        item.move_to((centre[0] - half) * scale, (centre[1] - half) * scale)

    def _fly(self) -> None:
        if not (self._flight and self.frame):
            return
        tile, start, end, began = self._flight
        duration = self.ui.settings.slide_ms * 1.5 / 1000
        share = min(1, (perf_counter() - began) / duration) if duration else 1
        course = self.frame.course(start, end)
        part = min(int(gone := (1 - (1 - share) ** 2) * len(course)), len(course) - 1)
        ((x, y), (u, v)), k = course[part], gone - part
        self._tiles[tile].lift()
        self._move(self._tiles[tile], (x + (u - x) * k, y + (v - y) * k))
        if share < 1:
            self._frames.start(_FRAME_MS)
        else:
            self._flight = None

    def _targets(self) -> dict[Target, Point]:
        frame, floor = self.frame, self.stage.floor
        if frame is None or frame.graph != self.stage.graph:
            return {}
        if not (self._building and floor):
            return {vertex: frame.centre(vertex) for vertex in range(frame.graph.size)}
        cells = {cell: frame.at(floor.place(cell)) for cell in range(floor.rows * floor.columns)}
        found: dict[Target, Point] = {}
        found.update(cells.items())
        for (a, b), slant in floor.links.items():
            (x, y), (u, v), k = cells[a], cells[b], 0.41 if slant else 0.5  # Two doors cross.
            found[a, b] = x + (u - x) * k, y + (v - y) * k
        return found

    def _target_at(self, x: float, y: float) -> Target | None:
        targets, (x, y) = self._targets(), self._in_figure(x, y)
        if self.frame is None:
            return None
        for target, (u, v) in targets.items():
            if isinstance(target, int) and max(abs(x - u), abs(y - v)) <= self.frame.side / 2:
                return target
        gaps = {
            link: distance_to_segment((x, y), targets[link[0]], targets[link[1]])
            for link in targets
            if isinstance(link, tuple)
        }
        near = min(gaps, key=gaps.__getitem__, default=None)
        return near if near and gaps[near] < self.frame.unit * 0.3 else None

    def _aim(self, target: Target | None) -> None:
        """Put the cursor here, and ring what it is on."""
        self._cursor, targets = target, self._targets()
        self.delete("cursor")
        self.configure(cursor="hand2" if target in targets else "")
        if target not in targets or self.frame is None:
            return
        colour, scale = self.ui.theme.colour("ring"), self.ui.theme.scale
        if isinstance(target, int):
            (x, y), r = self.spot(target), self.frame.side * scale / 2 + 3
            self.create_rectangle(
                x - r, y - r, x + r, y + r, outline=colour, width=2, tags="cursor"
            )
        else:
            ends = [*self.spot(target[0]), *self.spot(target[1])]
            self.create_line(ends, fill=colour, width=self.frame.unit * scale * 0.06, tags="cursor")
            self.tag_lower("cursor", "face")

    def _on_release(self, event: "tk.Event[tk.Canvas]") -> None:
        self.focus_set()
        if (target := self._target_at(event.x, event.y)) is not None:
            self._on_pick(target)


def _nearest_towards(start: Point, way: str, places: Mapping[T, Point]) -> T | None:
    """The nearest of those that lie this way. Going aside counts for more than going ahead."""
    (right, down), costs = WAYS[way], {}
    for key, (x, y) in places.items():
        ahead = (x - start[0]) * right + (y - start[1]) * down
        aside = abs((x - start[0]) * down + (y - start[1]) * right)
        if ahead > aside / 4 + 1e-6:
            costs[key] = ahead + 1.5 * aside
    return min(costs, key=costs.__getitem__, default=None)
