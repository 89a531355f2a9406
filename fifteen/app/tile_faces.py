"""What the tiles show: numbers, letters, or a picture that a worker prepares."""

from pathlib import Path
from typing import TYPE_CHECKING

from fifteen.draw.tiles import MAX_LETTERS, Face
from fifteen.errors import FifteenError
from fifteen.gui.context import Context, NoticeSlot
from fifteen.gui.dialogs import ask_open
from fifteen.gui.jobs import Runner
from fifteen.gui.scheduler import Signal
from fifteen.i18n import _
from fifteen.session.workers import Task

if TYPE_CHECKING:
    from fifteen.session.pictures import Prepared


class TileFaces:
    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.changed: Signal[[]] = Signal()
        self.runner = Runner(ui.root, ui, warm=True)
        self._ready: Prepared | None = None
        self._ready_size = self._size = ui.session.board.size
        self._bringing = False
        self._why = NoticeSlot(ui)  # why numbers are shown, until the face or the size changes
        ui.settings_changed.watch(ui.root, self._on_settings)
        ui.board_changed.watch(ui.root, self._on_board)

    def choose_file(self) -> None:
        if path := ask_open(self.ui, _("Choose a picture")):
            self.bring(path)

    def bring(self, source: Path | None) -> None:
        """Use the picture in this file, or with None on the clipboard."""
        self._ask(source)

    def update(self) -> None:
        settings, ready = self.ui.settings, self._ready
        if settings.face != "picture":
            self._show(Face(letters=settings.face == "letters"))
        elif ready and self._ready_size == self._size and settings.picture in ("", ready.name):
            self._show(Face(False, ready.image, settings.numbers_on_picture or ready.alike))
        else:
            if self._ready_size != self._size:
                self._show(Face())
            if not self._bringing:
                self._ask(settings.picture)

    def _ask(self, source: str | Path | None) -> None:
        """Have a stored picture prepared by its name, or a new one brought in."""
        from fifteen.session.pictures import bring, prepare

        root, size = self.ui.root, self._size
        new = self._bringing = not isinstance(source, str)
        longest = min(root.winfo_screenheight(), root.winfo_screenwidth() * 3 // 5, 1800)

        def done(ready: "Prepared") -> None:
            self._ready, self._ready_size, self._bringing = ready, size, False
            if ready.unsaved:
                self.ui.store.cannot_write(ready.unsaved)
            if new:
                self.ui.set(face="picture", picture=ready.name)
            self.update()
            if ready.alike and self.ui.face.picture and not self.ui.settings.numbers_on_picture:
                self._why.say(
                    _("Some tiles look alike and could hide a swap, so numbers are shown.")
                )

        def failed(error: FifteenError) -> None:
            self._bringing = False
            self.ui.report(str(error), "bad")
            if not new:
                self.ui.set(face="numbers", picture="")
            self.update()

        if isinstance(source, str):
            self.runner.start(Task(prepare, source, size, longest), done, on_error=failed)
        else:
            self.runner.start(Task(bring, source, size, longest), done, on_error=failed)

    def _show(self, face: Face) -> None:
        old = self.ui.face
        same = (face.letters, face.numbers_on_picture) == (old.letters, old.numbers_on_picture)
        if face.picture is not old.picture or not same:
            self._why.retract()
            self.ui.face = face
            self.changed()

    def _on_settings(self, names: set[str]) -> None:
        if names & {"face", "picture", "numbers_on_picture"}:
            self.update()
        if "face" in names:
            self._explain_letters()

    def _on_board(self) -> None:
        if self._size != self.ui.session.board.size:
            self._size = self.ui.session.board.size
            self._why.retract()
            self.update()
            self._explain_letters()

    def _explain_letters(self) -> None:
        if self.ui.face.letters and len(self.ui.session.board.tiles) - 1 > MAX_LETTERS:
            message = _("Letters last for {count} tiles, so this board shows numbers.")
            self._why.say(message.format(count=MAX_LETTERS))
