"""The Settings dialog: tiles, moves and cycles. Each change takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PIL import Image

from fifteen.app.tile_faces import TileFaces
from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.pictures.gallery import PICTURES
from fifteen.draw.shapes import Figure
from fifteen.draw.tiles import Face
from fifteen.gui.dialogs import Dialog
from fifteen.gui.jobs import Runner
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.widgets import Choice, Label, pane, setting_switch
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK_SIGN
from fifteen.puzzle.goal import standard_goal
from fifteen.session.pictures import thumbnails
from fifteen.session.workers import Task

_SWITCHES = ("show_goal", "show_home", "numbers_on_picture", "show_distance", "show_grades")


class SettingsDialog(Dialog):
    def __init__(self, faces: TileFaces) -> None:
        super().__init__(ui := faces.ui, _("Settings"))
        px, settings = ui.px, ui.settings
        pictures = {name: _(title) for name, title in PICTURES.items()}
        if settings.picture and settings.picture not in PICTURES:
            pictures[settings.picture] = _("My picture")
        titles = {"numbers": _("Numbers"), "letters": _("Letters")} | pictures
        Label(self.body, ui, _("Tiles show"), "strong").pack(fill="x", pady=(0, px(4)))
        self.faces = PictureChoice(self.body, ui, titles, self._on_face, across=4, side=56)
        self.faces.pack(fill="x")
        picture = settings.picture or next(iter(PICTURES))
        self.faces.choose(picture if settings.face == "picture" else settings.face)
        for name in ("numbers", "letters"):
            self.faces.draw(name, _face_figure(Face(letters=name == "letters")))
        Runner(self, ui).start(Task(thumbnails, list(pictures), px(56)), self._show_pictures)

        switches, self._choices = pane(self.body), pane(self.body)
        switches.pack(side="left", anchor="n", pady=(px(14), 0))
        self._choices.pack(side="right", anchor="n", padx=(px(24), 0), pady=(px(14), 0))
        for name in _SWITCHES:
            setting_switch(switches, ui, name).pack(anchor="w", pady=px(4))
        movers = {"tile": _("The tile"), "blank": _("The blank")}
        ways = {False: _("Forwards"), True: _("Backwards")}
        blanks = {False: BLANK_SIGN, True: str(len(ui.session.board.tiles))}
        orders = {False: _("The right"), True: _("The left")}
        speeds = {260: _("Slow"), 120: _("Normal"), 60: _("Fast"), 0: _("At once")}
        self.options = {
            "theme": self._choice(_("Colours"), "theme", {"light": _("Light"), "dark": _("Dark")}),
            "slide_ms": self._choice(_("Sliding"), "slide_ms", speeds),
            "keys_move": self._choice(_("Arrow keys move"), "keys_move", movers),
            "notation": self._choice(_("U, D, L and R follow"), "notation", movers),
            "cycles_backwards": self._choice(_("Cycles are read"), "cycles_backwards", ways),
            "blank_last": self._choice(_("The blank in a cycle"), "blank_last", blanks),
            "left_to_right": self._choice(_("Factor that acts first"), "left_to_right", orders),
        }

        def choose_file() -> None:
            self.destroy()
            faces.choose_file()

        self.add_button(_("Close"), self.destroy, main=True)
        self.add_button(_("Open a picture…"), choose_file)
        self.present(across=0.7)

    def _choice(self, title: str, name: str, options: Mapping[Any, str]) -> Choice:
        ui, line = self.ui, self._choices.grid_size()[1]
        values = {str(value): value for value in options}
        Label(self._choices, ui, title).grid(row=line, column=0, sticky="w", padx=(0, ui.px(10)))
        choice = Choice(
            self._choices,
            dict(zip(values, options.values(), strict=True)),
            str(getattr(ui.settings, name)),
            lambda key: ui.set(**{name: values[key]}),
        )
        choice.grid(row=line, column=1, sticky="w", pady=ui.px(3))
        return choice

    def _show_pictures(self, found: dict[str, Image.Image]) -> None:
        for name, image in found.items():
            self.faces.draw(name, image)

    def _on_face(self, name: str) -> None:
        if name in ("numbers", "letters"):
            self.ui.set(face=name)
        else:
            self.ui.set(face="picture", picture=name)


def _face_figure(face: Face) -> Figure:
    board = standard_goal(2, 2)
    labels = {tile: face.label(tile, board) for tile in board.tiles if tile}
    return Figure(*board_size(board, 48), board_shapes(board, 0, 0, 48, labels=labels))
