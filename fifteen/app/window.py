"""The main window: the board on the left, the tabs on the right."""

import tkinter as tk
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType
from typing import Literal

import ttkbootstrap

from fifteen import i18n
from fifteen.app.board_field import BoardField
from fifteen.app.board_input import BoardInput
from fifteen.app.goal_preview import GoalPreview
from fifteen.app.new_game import Dealer
from fifteen.app.open_and_save import Files
from fifteen.app.records import show_win
from fifteen.app.status_strip import StatusStrip
from fifteen.app.tabs import TABS
from fifteen.app.tile_faces import TileFaces
from fifteen.app.toolbar import Toolbar
from fifteen.app.zoom import Zoom
from fifteen.errors import FifteenError
from fifteen.gui.board_canvas import BoardCanvas
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog, tell
from fifteen.gui.jobs import ProgressBar
from fifteen.gui.menu_bar import Menu, MenuBar
from fifteen.gui.notices import Notices
from fifteen.gui.scheduler import Timer
from fifteen.gui.scroll import scroll_under_pointer
from fifteen.gui.view_host import ViewHost
from fifteen.gui.widgets import pane
from fifteen.i18n import _
from fifteen.session import records
from fifteen.session.autosave import Autosave
from fifteen.storage import log_error

_SAVE_MS = 400


class Window:
    """The main window. ``menus`` makes its menu bar, for a windowing system."""

    def __init__(self, ui: Context, menus: Callable[["Window", str], list[Menu]]) -> None:
        self.ui, self._menus, root = ui, menus, ui.root
        self.faces, self.dealer, self.zoom = TileFaces(ui), Dealer(ui), Zoom(ui)
        self.files = Files(ui, self.faces)
        self._autosave = Autosave(ui.store, ui.session, ui.settings)
        self._saving = Timer(root, self._save)
        self._translating = Timer(root, self._translate)
        self._congratulating = Timer(root, self._congratulate)
        self._finishing = Timer(root, self._finish)
        self._error: Dialog | None = None
        self.ready = False  # whether the view and the coach are there too
        root.report_callback_exception = self.report_error
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self._system == "aqua":
            root.createcommand("::tk::mac::Quit", self.close)
        root.bind("<Key>", lambda event: self.menu_bar.on_key(event))
        root.bind("<Escape>", lambda _event: self.escape())
        root.bind("<Next>", lambda _event: self.host.turn_page(forward=True))
        root.bind("<Prior>", lambda _event: self.host.turn_page(forward=False))
        root.bind("<Unmap>", lambda event: ui.session.pause() if event.widget is root else None)
        for key in ("<Up>", "<Down>"):  # These are for the board, whatever was clicked last.
            root.unbind_class("TRadiobutton", key)
        for key in ("<Return>", "<KP_Enter>"):  # Nothing may follow: it can close its dialog.
            root.bind_class("TButton", key, "%W invoke; break")
        scroll_under_pointer(root)
        ui.session.on_win = self._on_win
        ui.settings_changed.watch(root, self._on_settings)
        self._build()
        self.faces.update()
        self._tell_warnings()
        self._saving.start(_SAVE_MS)

    def close(self) -> None:
        self.ui.session.pause()
        self._autosave.close()
        self.ui.root.destroy()

    def hint(self, kind: Literal["best", "human"] | None = None) -> None:
        if not self.ui.session.secret:
            self.strip.coach().hint(kind)

    def toggle_editing(self) -> None:
        self.controls.set_editing(not self.controls.editing)

    def type_board(self) -> None:
        self.controls.set_editing(False)
        while self.ui.session.overlay:
            self.ui.session.pop_overlay()
        self.footer.field.focus_set()

    def escape(self) -> None:
        """Leave the innermost thing that can be left."""
        self.board.focus_set()
        if self.notices.clear() or self.controls.drop_cursor():
            return
        if self.controls.editing:
            self.controls.set_editing(False)
        elif self.ui.session.overlay:
            self.ui.session.pop_overlay()
        elif self.zoom.projector:
            self.zoom.toggle_projector()

    @property
    def _system(self) -> str:
        return str(self.ui.root.tk.call("tk", "windowingsystem"))

    def _build(self) -> None:
        ui, px = self.ui, self.ui.px
        ttkbootstrap.set_locale(i18n.language())
        self.content = pane(ui.root, padding=(px(14), px(8)))
        self.content.pack(fill="both", expand=True)
        left, right = pane(self.content), pane(self.content)
        left.place(relwidth=0.455, relheight=1)
        right.place(relx=0.455, x=px(18), relwidth=0.545, width=-px(18), relheight=1)
        self.toolbar = Toolbar(left, ui, self.dealer, self.faces, self.hint, self.toggle_editing)
        self.toolbar.pack(fill="x", pady=(px(2), px(8)))
        self._stage = pane(left)
        self.board, self.preview = BoardCanvas(self._stage, ui), GoalPreview(self._stage, ui)
        self.controls = BoardInput(self.board, lambda tile: self.host.click(tile))
        self.strip = StatusStrip(left, ui)
        self.footer = BoardField(left, ui, self.controls, self.files.load_text)
        self.footer.pack(side="bottom", fill="x")
        self.strip.pack(side="bottom", fill="x", pady=px(2))
        self._stage.pack(fill="both", expand=True)
        self.host = ViewHost(right, ui, TABS)
        self.host.pack(fill="both", expand=True)
        self.progress_bar = ProgressBar(right, ui)
        self.notices = Notices(self.host, ui)
        self.menu_bar = MenuBar(ui, self._menus(self, self._system), self.controls.key)
        self.faces.changed.watch(self.board, self._on_face)
        self._place_preview()
        self.board.focus_set()
        # The board is playable first; the view follows a moment later.
        self.board.bind(
            "<Expose>", lambda _event: None if self.ready else self._finishing.start(15)
        )

    def _finish(self) -> None:
        self.ready = True
        if self.host.view is None:
            tab = self.ui.settings.tab
            self.host.show(tab if tab in TABS else next(iter(TABS)))
        self.strip.coach()
        self.files.accept_drops()

    def _on_face(self) -> None:
        self.board.lay_out()
        self.preview.refresh()

    def _place_preview(self) -> None:
        shown = self.ui.settings.show_goal
        self.board.place(relwidth=0.76 if shown else 1, relheight=1)
        if shown:
            self.preview.place(relx=0.775, relwidth=0.225, rely=0.5, anchor="w")
            self.preview.refresh()
        else:
            self.preview.place_forget()

    def _on_settings(self, names: set[str]) -> None:
        if "show_goal" in names:
            self._place_preview()
        if "language" in names:
            self._translating.start()  # Not at once: the menu that asked is about to go.

    def _translate(self) -> None:
        i18n.set_language(self.ui.settings.language or i18n.system_language())
        self.controls.set_editing(False)
        self.host.put_away()
        self.content.destroy()
        old_menus = self.menu_bar
        self._build()
        old_menus.destroy()
        self._finish()

    def _on_win(self) -> None:
        game = self.ui.session.game
        self._won = (game, records.enter(self.ui.store, game))
        self._congratulating.restart(700)

    def _congratulate(self) -> None:
        game, standing = self._won
        session = self.ui.session
        if game is session.game and session.board == session.goal and not session.overlay:
            show_win(self.ui, game, standing, self.dealer.deal)

    def _save(self) -> None:
        self._saving.start(_SAVE_MS)
        self._autosave.save()
        self._tell_warnings()

    def _tell_warnings(self) -> None:
        while self.ui.store.warnings:
            self.ui.say(self.ui.store.warnings.pop(0), "bad")

    def report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif isinstance(error, FifteenError):
            self.ui.say(str(error), "bad")
        else:
            path = log_error("".join(traceback.format_exception(kind, error, trace)))
            text = _("Something went wrong inside Fifteen. Your game is safe, and you can go on.")
            text += f"\n\n{kind.__name__}: {str(error).strip().rpartition(chr(10))[2][:200]}"
            if path:
                text += "\n\n" + _("To report it, send the file {path}.").format(path=path)
            with suppress(tk.TclError):
                if not (self._error and self._error.winfo_exists()):
                    self._error = tell(self.ui, _("Unexpected error"), text)
