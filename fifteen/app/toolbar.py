"""The buttons above the board."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from fifteen.app.new_game import Dealer, NewGameDialog
from fifteen.app.tile_faces import TileFaces
from fifteen.draw.pictures.gallery import PICTURES
from fifteen.gui.context import Context
from fifteen.gui.widgets import Dropdown, Pane, button, enable, icon_button
from fifteen.i18n import _

_CHOOSE = "choose"


class Toolbar(Pane):
    def __init__(
        self,
        parent: tk.Misc,
        ui: Context,
        dealer: Dealer,
        faces: TileFaces,
        hint: Callable[[], object],
        edit: Callable[[], object],
    ) -> None:
        super().__init__(parent, ui)
        self._tile_faces, gap = faces, ui.px(6)
        self.new = button(
            self, ui, _("New"), dealer.deal, tip=_("Deal another game like this one"), kind="main"
        )
        tip = _("Choose the size, the goal and the scramble")
        options = icon_button(self, ui, "chevron-down", tip, partial(NewGameDialog, dealer), "main")
        self.undo = icon_button(
            self, ui, "arrow-counterclockwise", _("Undo"), ui.session.undo, "plain"
        )
        self.redo = icon_button(self, ui, "arrow-clockwise", _("Redo"), ui.session.redo, "plain")
        self.hint = button(self, ui, _("Hint"), hint, icon="lightbulb")
        self.edit = button(
            self, ui, _("Edit"), edit, icon="screwdriver",
            tip=_("Lift out two tiles and swap them"),
        )  # fmt: skip
        for widget, after in [
            (self.new, 1), (options, 2 * gap), (self.undo, 1), (self.redo, 2 * gap),
            (self.hint, gap), (self.edit, gap),
        ]:  # fmt: skip
            widget.pack(side="left", padx=(0, after), fill="y")
        self.face = Dropdown(self, *self._faces(), self._on_face)
        self.face.pack(side="right", fill="x", expand=True, padx=(gap, 0))
        ui.board_changed.watch(self, self._refresh)
        ui.settings_changed.watch(self, lambda _names: self._show_face())
        self._show_face()
        self._refresh()

    def _faces(self) -> tuple[dict[str, str], str]:
        settings = self.ui.settings
        picture = settings.picture or next(iter(PICTURES))
        options = {"numbers": _("Numbers"), "letters": _("Letters")}
        options |= {name: _(title) for name, title in PICTURES.items()}
        if picture not in PICTURES:
            options[picture] = _("My picture")
        options[_CHOOSE] = _("Open a picture…")
        return options, picture if settings.face == "picture" else settings.face

    def _show_face(self) -> None:
        self.face.offer(*self._faces())
        self.face.configure(width=6)

    def _on_face(self, value: str) -> None:
        if value == _CHOOSE:
            self._show_face()
            self._tile_faces.choose_file()
        elif value in ("numbers", "letters"):
            self.ui.set(face=value)
        else:
            self.ui.set(face="picture", picture=value)

    def _refresh(self) -> None:
        session = self.ui.session
        enable(self.undo, session.history.can_undo)
        enable(self.redo, session.history.can_redo)
        enable(self.hint, not session.secret)
