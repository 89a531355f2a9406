"""What stands in place of the grid: the canvas of another board, and its controls."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from fifteen.errors import InputError
from fifteen.features.other_boards.figures import board_figure
from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.gallery import GALLERY, named_board
from fifteen.features.other_boards.graph import MAX_VERTICES
from fifteen.features.other_boards.gui.canvas import GraphCanvas, Target
from fifteen.features.other_boards.play import Play, Stage
from fifteen.gui import dialogs
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.view import OwnBoard, View
from fifteen.gui.widgets import (
    Choice,
    Dropdown,
    Label,
    Switch,
    button,
    enable,
    icon_button,
    line_up,
    pack_if,
    pane,
    show_if,
    stack,
    wrap_row,
)
from fifteen.i18n import _
from fifteen.puzzle.board import OPPOSITE
from fifteen.puzzle.notation import move_count, parse_size

_SIZES = ("2x2", "2x3", "2x4", "3x3", "3x4", "3x5", "4x4", "4x5", "5x5", "6x6")
_CORNER = 200  # A board that is narrower has no room for its controls.


class GraphBoard(OwnBoard):
    """A click slides a tile, picks one to swap, or builds; the tool under the board says which."""

    def __init__(self, parent: tk.Misc, view: View) -> None:
        super().__init__(parent, ui := view.ui)
        self._view, self.play, gap = view, ui.shared(Play), ui.px(4)
        self._lifted: int | None = None
        self._top, self._foot = top, foot = pane(self), pane(self)
        self._undo = icon_button(top, ui, "arrow-counterclockwise", _("Undo"), self.undo, "plain")
        self._redo = icon_button(top, ui, "arrow-clockwise", _("Redo"), self.redo, "plain")
        gallery = button(top, ui, _("Gallery"), self._show_gallery, icon="collection")
        mix = button(top, ui, _("Mix"), self.deal, icon="shuffle")
        line_up(gallery, mix, None, self._undo, self._redo, gap=gap)
        self.canvas = GraphCanvas(self, ui, self.play.now, self._on_pick)
        tools = {"slide": _("Slide"), "swap": _("Swap"), "build": _("Build")}
        row, self._fittings = pane(foot), pane(foot)
        self.tool, self._count = (
            Choice(row, tools, "slide", self._on_tool),
            Label(row, ui, kind="strong"),
        )
        self.sizes = Dropdown(row, {size: size for size in _SIZES}, "4x4", self._resize)
        line_up(self.tool, None, self._count, self.sizes, gap=gap)
        self._wraps = {
            name: Switch(self._fittings, title, False, partial(self._wrap, name))
            for name, title in [("wrap_rows", _("Wrap rows")), ("wrap_columns", _("Wrap columns"))]
        }
        wrap_row(self._fittings, 3 * gap)
        self._advice = Label(foot, ui, kind="small", colour="muted", wrap=True)
        stack(foot, gap, row, self._fittings, self._advice, weights={})
        stack(self, ui.px(6), top, self.canvas, foot, weights={self.canvas: 1})
        self.bind("<Configure>", self._on_resize)

    def refresh(self) -> None:
        play, floor = self.play, self.play.now.floor
        if floor is None and self.tool.value == "build":
            self.tool.choose("slide")
        tool = self.tool.value
        if self._lifted is not None and self._lifted >= play.now.graph.size:
            self._lifted = None
        pack_if(self.tool.buttons["build"], floor, side="left", padx=(1, 0))
        enable(self._undo, play.cursor > 0)
        enable(self._redo, play.cursor + 1 < len(play.stages))
        self._count.set(move_count(play.now.moves))
        show_if(self._count, tool != "build")
        for widget in (self.sizes, self._fittings):
            show_if(widget, tool == "build")
        if floor:
            size = f"{floor.rows}x{floor.columns}"
            self.sizes.offer({each: each for each in (*_SIZES, size)}, size)
            for name, switch in self._wraps.items():
                switch.variable.set(getattr(floor, name))
            enable(self._wraps["wrap_rows"], floor.columns > 2)
            enable(self._wraps["wrap_columns"], floor.rows > 2)
        advice = {
            "slide": _("Click a tile that an edge joins to the blank."),
            "swap": _("Pick two tiles to swap"),
            "build": _("Click a diagonal for a door, an edge for a wall, or a cell to block it."),
        }
        self._advice.set(advice[tool])
        self.canvas.follow(play.now, tool == "build", self._lifted)

    def deal(self) -> None:
        self.act(partial(self.play.mix, Random()))

    def copy_text(self) -> None:
        now = self.play.now
        lines = [f"# --tiles {','.join(map(str, now.pieces))}"]
        self.clipboard_clear()
        self.clipboard_append("\n".join(lines + [f"{a} {b}" for a, b in sorted(now.graph.edges)]))
        self._view.notice.say(_("The graph is copied, as a list of its edges."), "good")

    def undo(self) -> None:
        self.act(lambda: self.play.seek(self.play.cursor - 1))

    def redo(self) -> None:
        self.act(lambda: self.play.seek(self.play.cursor + 1))

    def press(self, way: str, pointing: bool) -> None:
        if not way:
            self.canvas.pick()
        elif pointing or self.tool.value != "slide":
            self.canvas.move_cursor(way)
        else:
            way = way if self.ui.settings.keys_move == "tile" else OPPOSITE[way]
            if tile := self.canvas.tile_going(way):
                self.act(partial(self.play.slide, tile))

    def act(self, action: Callable[[], object]) -> None:
        """Change the game, and have the view follow. If that cannot be done, say why."""
        self._view.notice.retract()
        self._lifted = None
        try:
            action()
        except InputError as error:
            self._view.notice.say(str(error), "bad")
        self.ui.quiz.reset()
        self.refresh()
        self._view.changed()

    def _on_pick(self, target: Target) -> None:
        play, floor = self.play, self.play.now.floor
        if self.tool.value == "build" and floor:
            self.act(lambda: play.rebuild(floor.toggled(target)))
        elif isinstance(target, int) and self.tool.value == "slide":
            self.act(partial(play.slide, play.now.pieces[target]))
        elif isinstance(target, int):
            tile = play.now.pieces[target]
            if self._lifted is not None and self._lifted != tile:
                self.act(partial(play.swap, self._lifted, tile))
            else:
                self._lifted = tile if self._lifted is None else None
                self.refresh()

    def _on_tool(self, _tool: str) -> None:
        self._lifted = None
        self.canvas.focus_set()
        self.refresh()

    def _wrap(self, name: str, on: bool) -> None:
        if floor := self.play.now.floor:
            rows, columns = (
                (on, floor.wrap_columns) if name == "wrap_rows" else (floor.wrap_rows, on)
            )
            self.act(
                partial(self.play.rebuild, replace(floor, wrap_rows=rows, wrap_columns=columns))
            )

    def _resize(self, size: str) -> None:
        self.act(partial(self.play.start, Floor(*parse_size(size))))

    def _on_resize(self, event: "tk.Event[tk.Misc]") -> None:
        for row in (self._top, self._foot):
            show_if(row, event.width > self.ui.px(_CORNER))

    def _show_gallery(self) -> None:
        ui, dialog = self.ui, dialogs.Dialog(self.ui, _("Other boards"))

        def choose(name: str) -> None:
            dialog.destroy()
            self.act(partial(self.play.start, named_board(name)))

        def choose_file() -> None:
            dialog.destroy()
            if path := dialogs.ask_open(ui, _("Open an edge list or GraphML")):
                self._view.open_path(path)

        titles = {name: _(title) for name, title in GALLERY.items()}
        cards = PictureChoice(dialog.body, ui, titles, choose, across=4, side=84)
        cards.pack(fill="x", pady=(0, ui.px(10)))
        for name in GALLERY:
            stage = Stage.loyd(named_board(name))
            cards.draw(
                name, board_figure(stage.graph, stage.floor, stage.graph.goal, 92, 84, False)
            )
        text = _(
            "Your own graph is GraphML, or a text file with an edge on each line, such as “0 1”. "
            "It may have {most} vertices, numbered from 0."
        )
        dialog.paragraph(text.format(most=MAX_VERTICES), "muted", 540)
        dialog.add_button(_("Close"), dialog.destroy, main=True)
        dialog.add_button(_("Open a graph…"), choose_file)
        dialog.present()
