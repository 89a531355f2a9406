"""A scene on the screen: it glides from one position to the next, and can be pointed at."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter

from fifteen.draw.shapes import Figure, Incremental, moved
from fifteen.draw.viewport import Viewport
from fifteen.features.state_graph.captions import card, changed_tiles
from fifteen.features.state_graph.painter import More, Visit, framed, lay_over, paint_in_steps
from fifteen.features.state_graph.scene import NODE, Scene, part_way
from fifteen.gui.context import Context
from fifteen.gui.pan_view import PanView
from fifteen.gui.scheduler import Timer
from fifteen.i18n import _
from fifteen.puzzle.board import Board

_GLIDE = 0.28  # seconds
_MAX_GLIDING = 400  # positions


class GraphCanvas(PanView):
    """The canvas of a scene.

    Shift with a page key chooses a position. Return shows it, and Shift-Return expands it.
    """

    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        on_visit: Callable[[Board], object],
        on_expand: Callable[[Board], object],
    ) -> None:
        super().__init__(
            parent, ui, title=_("State graph"), on_point=self._on_pointer, on_click=self._on_pick
        )
        self.scene: Scene | None = None
        self.visit = Visit()
        self._on_visit, self._on_expand = on_visit, on_expand
        self._frame: Scene | None = None  # the scene as it is shown just now
        self._origin: tuple[Scene, float] | None = None  # where and when the glide began
        self._gliding = Timer(self, self._show_frame)
        self._carded = False
        self.bind("<Shift-Next>", lambda _event: self._choose(1))
        self.bind("<Shift-Prior>", lambda _event: self._choose(-1))
        self.bind("<Return>", lambda _event: self._act(on_visit))
        self.bind("<Shift-Return>", lambda _event: self._act(on_expand))
        self.bind("<FocusOut>", lambda _event: self.point_at(None))
        self.bind("<Configure>", lambda _event: self._show_frame(), "+")

    @property
    def gliding(self) -> bool:
        return self._gliding.pending

    def put(self, scene: Scene | None, visit: Visit) -> None:
        """Show this scene. It glides out of the last one if they are akin."""
        old = self._frame
        if not (scene and old and _akin(old, scene)):
            self._origin, self.fitting = None, True
        elif self.scene and scene.question != self.scene.question:
            glides = self.ui.settings.slide_ms > 0 and len(scene.spots) <= _MAX_GLIDING
            self._origin = (old, perf_counter()) if glides else None
        pointed = self.visit.pointed if visit.here == self.visit.here else None
        self.scene, self.visit = scene, replace(visit, pointed=pointed)
        self._show_frame()

    def point_at(self, board: Board | None, with_card: bool = False) -> None:
        if (board, with_card) != (self.visit.pointed, self._carded):
            self.visit, self._carded = replace(self.visit, pointed=board), with_card
            self._show_frame()

    def about(self, x: float, y: float) -> object:
        about = super().about(x, y)
        board = about.board if isinstance(about, More) else about
        return None if isinstance(board, Board) and self._left_over(board) else about

    def _left_over(self, board: Board) -> bool:
        """Whether it is still in the picture from a game of another size."""
        return board.size != self.ui.session.board.size

    def _show_frame(self) -> None:
        frame, visit, carded = self.scene, self.visit, self._carded
        if frame is None:
            self._frame = None
            self.show(Figure)
            return
        if self._origin and (share := (perf_counter() - self._origin[1]) / _GLIDE) < 1:
            frame = part_way(self._origin[0], frame, 1 - (1 - share) ** 2)
            visit = replace(visit, moving=True)
            self._gliding.start(20)
        scene = self._frame = frame
        convention = self.ui.settings.notation

        def layout(view: Viewport) -> Incremental[Figure]:
            figure = yield from paint_in_steps(scene, view, visit)
            if carded and visit.here and (spot := scene.spot(visit.pointed)):
                box, shapes = card(scene, spot, visit.here, visit.hidden, convention)
                on_the_left = view.at((spot.x, spot.y))[0] > view.width / 2
                x = 1 if on_the_left else view.width - box.width - 1
                lay_over(figure, list(moved([box, *shapes], x, 1)))
            return figure

        scale = self.ui.theme.scale
        bounds = framed(scene, max(self.winfo_width() / scale, 1), self.winfo_height() / scale)
        # However small the outermost positions are, zooming in must reach their boards.
        least = min(spot.size for spot in (self.scene or scene).spots)
        self.show_drawing(layout, bounds, most=1.7 * NODE / least)

    def _on_pointer(self, about: object) -> None:
        board = about if isinstance(about, Board) else None
        self.point_at(board, with_card=board is not None)
        if board and self.visit.here:
            self.ui.mark("pointer", changed_tiles(self.visit.here, board))

    def _on_pick(self, about: object) -> None:
        if isinstance(about, More):
            self._on_expand(about.board)
        elif isinstance(about, Board):
            self._on_visit(about)

    def _choose(self, step: int) -> str:
        if self.scene:
            numbers = self.scene.numbers
            start = self.visit.pointed or self.visit.here
            number = numbers[start] + step if start in numbers else 0
            spot = self.scene.spots[number % len(numbers)]
            self._on_pointer(spot.board)
            if not self.viewport.shows(self.viewport.at((spot.x, spot.y)), -20):
                self.look_at((spot.x, spot.y))
        return "break"

    def _act(self, action: Callable[[Board], object]) -> str:
        if self.covered:
            self.ui.quiz.reveal(self.secret)
        elif self.visit.pointed and not self._left_over(self.visit.pointed):
            action(self.visit.pointed)
        return "break"


def _akin(old: Scene, new: Scene) -> bool:
    """Whether they are views of one kind with a position in common."""
    same = old.question.kind == new.question.kind and old.question.goal == new.question.goal
    return same and (new.spots[0].board in old.numbers or old.spots[0].board in new.numbers)
