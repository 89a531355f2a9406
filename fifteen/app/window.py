"""The main window, which joins the board's side, the panel and the menus."""

import tkinter as tk
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import Literal

import ttkbootstrap

from fifteen import i18n
from fifteen.app.board_input import WAY_KEYS, BoardInput
from fifteen.app.board_sequence import Pager
from fifteen.app.board_stage import BoardStage
from fifteen.app.dealer import Dealer
from fifteen.app.desktop import answer_mac_events
from fifteen.app.layout import Layout
from fifteen.app.open_and_save import Files
from fifteen.app.status_strip import StatusStrip
from fifteen.app.tabs import TABS, VIEW_FILES
from fifteen.app.tile_faces import TileFaces
from fifteen.app.toolbar import Toolbar
from fifteen.app.zoom import Zoom
from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog, tell
from fifteen.gui.jobs import ProgressBar
from fifteen.gui.menu_bar import Menu, MenuBar
from fifteen.gui.notices import Notices
from fifteen.gui.scheduler import Timer
from fifteen.gui.scroll import scroll_under_pointer
from fifteen.gui.view import OwnBoard
from fifteen.gui.view_host import ViewHost
from fifteen.gui.widgets import icon_button, pane, show_if, stack
from fifteen.i18n import _
from fifteen.session import records
from fifteen.session.autosave import Autosave
from fifteen.storage import log_error

_SAVE_MS = 400


class Window:
    """The main window. ``menus`` makes its menu bar, for a windowing system."""

    def __init__(
        self, ui: Context, autosave: Autosave, menus: Callable[["Window", str], list[Menu]]
    ) -> None:
        self.ui, self._menus, root = ui, menus, ui.root
        self.faces, self.dealer, self.zoom = TileFaces(ui), Dealer(ui, self.choose_game), Zoom(ui)
        self.files = Files(ui, self.faces, self._open_in_view)
        self._autosave = autosave
        self._saving = Timer(root, self._save)
        self._translating = Timer(root, self._translate)
        self._congratulating = Timer(root, self._congratulate)
        self._finishing = Timer(root, self._finish)
        self._refocusing = Timer(root, self._rescue_focus)
        self._waiting_files: list[Path] = []
        self._error: Dialog | None = None
        self.ready = False  # whether the view and the coach are there too
        root.report_callback_exception = self.report_error
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self._system == "aqua":
            answer_mac_events(root, self.open_files, self.choose_settings, self.close)
        root.bind("<Key>", lambda event: self.menu_bar.on_key(event))
        root.bind("<Escape>", lambda _event: self.escape())
        root.bind("<Next>", lambda _event: self.turn_page(forward=True))
        root.bind("<Prior>", lambda _event: self.turn_page(forward=False))
        root.bind("<Unmap>", self._on_unmap)
        for key in ("<Up>", "<Down>"):  # These are for the board, whatever was clicked last.
            root.unbind_class("TRadiobutton", key)
        # ttkbootstrap takes Space from buttons. Nothing may follow a press: it can close a dialog.
        for key in ("<space>", "<Return>", "<KP_Enter>"):
            root.bind_class("TButton", key, "%W invoke; break")
        scroll_under_pointer(root)
        ui.session.on_win = self._on_win
        self._game = ui.session.game
        ui.board_changed.watch(root, self._on_board)
        ui.settings_changed.watch(root, self._on_settings)
        ui.export_wanted.watch(root, self.export)
        ui.projector_changed.watch(root, self._on_projector)
        self.files.sequence.turned.watch(root, self._on_next_board)
        self._build()
        self.faces.update()
        self._tell_warnings()
        self._saving.start(_SAVE_MS)

    def close(self) -> None:
        self.ui.session.pause()
        self._autosave.close()
        self.ui.root.destroy()

    def open_files(self, paths: list[Path]) -> None:
        """Open what was double-clicked, as soon as the panel is there to show it."""
        self._waiting_files = [] if self.ready else paths
        if self.ready and paths:
            self.files.load_files(paths)

    def deal(self) -> None:
        (self._own_board or self.dealer).deal()

    def copy(self) -> None:
        self._own_board.copy_text() if self._own_board else self.files.copy()

    def undo(self) -> None:
        (self._own_board or self.ui.session).undo()

    def redo(self) -> None:
        (self._own_board or self.ui.session).redo()

    def hint(self, kind: Literal["best", "human"] | None = None) -> None:
        if not (self.ui.session.secret or self._own_board):
            self.strip.coach().hint(kind)

    def toggle_editing(self) -> None:
        self.controls.set_editing(not self.controls.editing)

    def type_board(self) -> None:
        self.ui.session.leave_overlays()
        self.controls.set_editing(True)
        self.strip.update_idletasks()  # Until it is mapped, the next key would go elsewhere.
        self.strip.field.focus_set()

    def turn_page(self, forward: bool) -> None:
        """A clicker steps whatever is in view, and after that goes to the next board."""
        if not self.host.turn_page(forward):
            self.files.sequence.turn(forward)

    def choose_game(self) -> None:
        from fifteen.app.new_game import NewGameDialog

        NewGameDialog(self.dealer)

    def choose_settings(self) -> None:
        from fifteen.app.settings_dialog import SettingsDialog

        SettingsDialog(self.faces)

    def export(self, first: str = "") -> None:
        from fifteen.features.export.gui.dialog import ExportDialog

        ExportDialog(self.ui, self.host, first, of_game=self._own_board is None)

    def escape(self) -> None:
        """Leave the innermost thing; but never projector mode, since clickers send this key."""
        self.board.focus_set()
        if self.notices.clear() or self.controls.drop_cursor():
            return
        if self.stage.paused:
            self.stage.resume()
        elif self.controls.editing:
            self.controls.set_editing(False)
        else:
            self.ui.session.pop_overlay()

    @property
    def _system(self) -> str:
        return str(self.ui.root.tk.call("tk", "windowingsystem"))

    def _build(self) -> None:
        ui, px = self.ui, self.ui.px
        ttkbootstrap.set_locale(i18n.language())
        self.layout = layout = Layout(ui.root, ui)
        layout.pack(fill="both", expand=True)
        self._game_side = left = pane(layout.left)
        self._own_board: OwnBoard | None = None  # a view's, while it stands in place of that
        left.pack(fill="both", expand=True)
        self.stage = BoardStage(left, ui)
        self.board = self.stage.board
        self.controls = BoardInput(self.board, lambda tile: self.host.click(tile))
        self.toolbar = Toolbar(
            left,
            self.controls,
            deal=self.dealer.deal,
            choose_game=self.choose_game,
            hint=self.hint,
            choose_settings=self.choose_settings,
        )
        self.toolbar.lower()  # for the Tab key
        self.strip = StatusStrip(left, self.stage, self.controls, self.files.load_text)
        self.pager = Pager(left, self.files.sequence)
        stack(left, 0, self.toolbar, self.stage, self.strip, self.pager, weights={self.stage: 1})
        self.toolbar.grid(pady=(0, px(6)))
        self.pager.grid(sticky="")
        self.pager.refresh()
        self.host = ViewHost(layout.right, ui, TABS)
        self.host.pack(fill="both", expand=True)
        self.host.room_changed.watch(layout, self._share_room)
        self.controls.editing_changed.watch(layout, self._on_editing)
        self._fold: ttk.Button | None = None
        self.progress_bar = ProgressBar(layout.messages, ui)
        self.notices = Notices(layout.messages, ui)
        self.menu_bar = MenuBar(ui, self._menus(self, self._system), self._on_key, self.host.letter)
        self.faces.changed.watch(self.board, self._on_face)
        self.board.focus_set()
        # The board is playable first; the view follows a moment later.
        self.board.bind(
            "<Expose>", lambda _event: None if self.ready else self._finishing.start(15)
        )

    def _finish(self) -> None:
        self.ready = True
        self._on_projector()
        self._fold_or_unfold()
        self.strip.coach()
        self.files.accept_drops()
        self.open_files(self._waiting_files)

    def _on_unmap(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.ui.root:
            self.ui.session.pause()
        self._refocusing.start(50)

    def _rescue_focus(self) -> None:
        """Left on a hidden widget, the focus would never come back from a dialog."""
        root, tcl = self.ui.root, self.ui.root.tk
        last = tcl.call("focus", "-lastfor", root)
        in_dialog = str(tcl.call("focus")) not in ("", str(last))
        if root.winfo_viewable() and not (in_dialog or tcl.call("winfo", "viewable", last)):
            self.board.focus_set()

    def _on_face(self) -> None:
        self.board.lay_out()
        self.stage.arrange()

    def _share_room(self) -> None:
        view, layout = self.host.view, self.layout
        self._show_board(view.own_board(layout.left) if view else None)
        layout.wants_room = view is not None and view.wants_room
        layout.boardless = view is not None and view.boardless
        layout.wide = self.stage.alone = self.host.wide
        for widget in (self.toolbar, self.strip):
            show_if(widget, not layout.wide)
        self.pager.refresh(room=not layout.wide)
        layout.arrange()

    def _show_board(self, own: OwnBoard | None) -> None:
        """Show a view's own board, or else the game's."""
        before, now = (board or self._game_side for board in (self._own_board, own))
        if now is not before:
            self._own_board = own
            now.pack(fill="both", expand=True, before=before)
            before.pack_forget()
            if own:
                self.ui.session.pause()

    def _on_key(self, keysym: str, shift: bool) -> None:
        if self._own_board is None:
            self.controls.key(keysym, shift)
        elif (way := WAY_KEYS.get(keysym.lower(), "")) or keysym in ("space", "Return"):
            self._own_board.press(way, shift)

    def _on_board(self) -> None:
        """A new game is there to be seen, so a view's own board makes way for it."""
        before, self._game = self._game, self.ui.session.game
        if self._own_board and self._game is not before:
            self.host.show("inversions")

    def _on_editing(self) -> None:
        if self.controls.editing and self._own_board:
            self.host.show("inversions")
        if self.controls.editing and self.host.wide:  # A corner has no room for its controls.
            self.host.toggle_wide()

    def _fold_or_unfold(self) -> None:
        """Folded away, the panel does no work, and leaves nothing on the board."""
        self.stage.resume()
        if self.ui.settings.folded:
            self.host.put_away()
            self.ui.session.leave_overlays()
            self._share_room()
            self.board.focus_set()
        elif self.host.view is None:
            self.host.restore(self.ui.settings.tab)

    def _on_projector(self) -> None:
        """The last button of the panel's head folds it; at a projector, it leaves that mode."""
        if self._fold:
            self._fold.destroy()
        if self.ui.projector:
            self.stage.resume()
            icon, tip = "fullscreen-exit", _("Leave projector mode")
            action: Callable[[], object] = self.zoom.toggle_projector
        else:
            icon, tip = "layout-sidebar-inset-reverse", _("Just play")
            action = partial(self.ui.set, folded=True)
        self._fold = icon_button(self.host.switches, self.ui, icon, tip, action)
        self._fold.pack(side="left")

    def _on_next_board(self) -> None:
        if self.host.view:
            self.host.show(self.host.view.name)

    def _open_in_view(self, path: Path) -> None:
        self.host.restore(VIEW_FILES.get(path.suffix.lower(), "course"))
        if self.host.view:
            self.host.view.open_path(path)

    def _on_settings(self, names: set[str]) -> None:
        if "folded" in names:
            self._fold_or_unfold()
        if "language" in names:
            self._translating.start()  # Not at once: the menu that asked is about to go.

    def _translate(self) -> None:
        i18n.set_language(self.ui.settings.language or i18n.system_language())
        self.controls.set_editing(False)
        self.host.put_away()
        self.layout.destroy()
        old_menus = self.menu_bar
        self._build()
        old_menus.destroy()
        self._finish()

    def _on_win(self) -> None:
        game = self.ui.session.game
        self._won = (game, records.enter(self.ui.store, game))
        self._congratulating.restart(700)

    def _congratulate(self) -> None:
        from fifteen.app.win import show_win

        game, results = self._won
        session = self.ui.session
        if (
            game is session.game
            and session.board == session.goal
            and not (session.overlay or self.ui.projector)
        ):
            show_win(self.ui, game, results, self.dealer.deal)

    def _save(self) -> None:
        self._saving.start(_SAVE_MS)
        self._autosave.save()
        self._tell_warnings()

    def _tell_warnings(self) -> None:
        while self.ui.store.warnings:
            self.ui.report(self.ui.store.warnings.pop(0), "bad")

    def report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif isinstance(error, FifteenError):
            self.ui.report(str(error), "bad")
        else:
            path = log_error("".join(traceback.format_exception(kind, error, trace)))
            text = _("Something went wrong inside Fifteen. Your game is safe, and you can go on.")
            text += f"\n\n{kind.__name__}: {str(error).strip().rpartition(chr(10))[2][:200]}"
            if path:
                text += "\n\n" + _("To report it, send the file {path}.").format(path=path)
            with suppress(tk.TclError):
                if not (self._error and self._error.winfo_exists()):
                    self._error = tell(self.ui, _("Unexpected error"), text)
