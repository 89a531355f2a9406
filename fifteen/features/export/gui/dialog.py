"""File > Export: what to save and in which format, beside a preview of it."""

import tkinter as tk
from pathlib import Path

from PIL import Image, ImageOps, ImageTk

from fifteen.draw.files import FIGURE_EXTENSIONS
from fifteen.errors import FifteenError
from fifteen.features.export.board_picture import Style, board_image
from fifteen.features.export.diagram import diagram_image, portable, save_diagram
from fifteen.features.export.replay import replay_of
from fifteen.features.export.save import (
    PICTURES,
    REPLAYS,
    WORKINGS,
    save_board,
    save_replay,
    save_solution,
    save_working,
    working_text,
)
from fifteen.features.parity.verdict import reason
from fifteen.gui import dialogs
from fifteen.gui.context import VERDICT, Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner, save_in_worker
from fifteen.gui.view import Subject
from fifteen.gui.view_host import ViewHost
from fifteen.gui.widgets import Choice, Label, enable
from fifteen.i18n import _, pgettext
from fifteen.puzzle.notation import move_count
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task

# The names of other formats are their extensions, in capitals.
_FORMATS = {
    ".md": "Markdown",
    ".tex": "LaTeX",
    ".tikz": "TikZ",
    ".txt": "Text",
    ".graphml": "GraphML",
}
_ROOM = (460, 330)


class ExportDialog(dialogs.Dialog):
    """It offers the board, what the open view shows, the solution and the working.

    It opens on the subject whose title is ``first``, if there is one. A view that has a board of
    its own is not ``of_game``, and offers only what it shows.
    """

    def __init__(self, ui: Context, host: ViewHost, first: str = "", of_game: bool = True) -> None:
        super().__init__(ui, _("Export"))
        settings, px = ui.settings, ui.px
        self._style = Style(
            ui.face, ui.theme.dark, settings.show_home, settings.notation, settings.conventions
        )
        self._room = (px(_ROOM[0]), px(_ROOM[1]))
        diagrams = [self._diagram(view) for view in host.figure_views() if view.title]
        diagrams += host.view.exports() if host.view else []
        self.subjects = diagrams
        if of_game or not diagrams:
            self.subjects = [self._board(), *diagrams, self._solution(), self._working()]
        titles = {str(place): subject.title for place, subject in enumerate(self.subjects)}
        chosen = next((key for key, title in titles.items() if title == first), "0")
        self._chosen = Choice(
            self.body, titles, chosen, lambda _key: self._on_subject(), upright=True
        )
        self._chosen.pack(side="left", fill="y", padx=(0, px(16)))
        self.preview = tk.Canvas(self.body, width=self._room[0], height=self._room[1])
        self.preview.configure(background=ui.theme.colour("card"), highlightthickness=0)
        self.preview.pack()
        self._note = Label(self.body, ui, colour="muted", wrap=True)
        self._note.pack(fill="x", pady=(px(6), 0))
        self._photo: ImageTk.PhotoImage | None = None
        self._runner = Runner(self, ui, warm=True)
        self._save = self.add_button(_("Save…"), self._on_save, main=True)
        self.add_button(_("Cancel"), self.destroy)
        self._format: Choice | None = None
        self._on_subject()
        self.present()

    @property
    def _subject(self) -> Subject:
        return self.subjects[int(self._chosen.value)]

    def _board(self) -> Subject:
        (board, goal), marks, style = self.ui.session.position, self.ui.marks, self._style
        return Subject(
            _("Board"),
            PICTURES,
            lambda _kind: Task(board_image, board, goal, style, marks),
            lambda path: Task(save_board, board, goal, path, style, marks),
            _("The board as it is shown, with its marks."),
        )

    def _diagram(self, view: FigureView) -> Subject:
        """A view may move on while the dialog is open, so its figure is taken now."""
        source, palette = portable(view.whole() if view.whole else view.figure), self._style.palette

        def save(path: Path) -> Task[object]:
            data = view.data.get(path.suffix.lower())
            return data(path) if data else Task(save_diagram, source, path, palette)

        covered = _("The quiz covers this diagram. Click it to show it, and export it then.")
        return Subject(
            view.title,
            (*(kind for kind in FIGURE_EXTENSIONS if kind != ".tex"), *view.data),
            lambda _kind: Task(diagram_image, source, palette, *self._room),
            save,
            _("The whole diagram, whatever part of it is in view."),
            covered if view.hidden else "",
        )

    def _solution(self) -> Subject:
        """The one that is on the board, the solver's or the player's own; or else a new one."""
        session, style = self.ui.session, self._style
        (board, goal), replay = session.position, replay_of(session.history)
        refusal = self._withheld()
        if not (refusal or replay) and board == goal:
            refusal = _(
                "The board is solved, so there are no moves to show. Start a new game first."
            )
        elif not (refusal or replay or solvable(board, goal)):
            refusal = _("There is no solution to export.") + " " + reason(board, goal)

        def save(path: Path) -> Task[object]:
            if replay:
                return Task(save_replay, replay, path, style)
            session.note_help()
            return Task(save_solution, board, goal, path, style)

        first, note = board, _("The solver finds a way from here, and the tiles slide along it.")
        if replay:
            first, note = replay.board, _("From here the tiles slide to the goal, in {moves}.")
            note = note.format(moves=move_count(len(replay.moves)))
        preview = Task(board_image, first, goal, style)
        return Subject(_("Solution"), REPLAYS, lambda _kind: preview, save, note, refusal)

    def _working(self) -> Subject:
        (board, goal), style = self.ui.session.position, Style(conventions=self._style.conventions)
        return Subject(
            pgettext("export", "Working"),
            WORKINGS,
            lambda kind: Task(working_text, board, goal, kind, style),
            lambda path: Task(save_working, board, goal, path, style),
            _("The verdict and the three tests, step by step."),
            self._withheld(),
        )

    def _withheld(self) -> str:
        """Why nothing that tells the verdict may be exported now, if that is so."""
        if self.ui.session.secret:
            return _("That would give the answer away. Answer the lesson's question first.")
        if self.ui.quiz.hides(VERDICT):
            return _("The quiz hides the verdict. Click it to show it, and export this then.")
        return ""

    def _on_subject(self) -> None:
        subject = self._subject
        if self._format:
            self._format.destroy()
        titles = {kind: format_name(kind) for kind in subject.formats}
        self._format = Choice(self.foot, titles, subject.formats[0], self._on_format)
        self._format.pack(side="left")
        self._note.set("" if subject.refusal else subject.note)
        enable(self._save, not subject.refusal)
        self._on_format(subject.formats[0])

    def _on_format(self, kind: str) -> None:
        self._runner.cancel()
        self._say(self._subject.refusal or "…")
        if not self._subject.refusal:
            self._runner.start(self._subject.preview(kind), self._show, on_error=self._say)

    def _say(self, text: str | FifteenError) -> None:
        theme, (width, height) = self.ui.theme, self._room
        self.preview.delete("all")
        self.preview.create_text(
            width / 2, height / 2, text=str(text), width=width * 0.8,
            font=theme.font(), fill=theme.colour("ink"),
        )  # fmt: skip

    def _show(self, preview: Image.Image | str) -> None:
        theme, (width, height) = self.ui.theme, self._room
        self.preview.delete("all")
        if isinstance(preview, str):
            gap, beginning = theme.px(10), "\n".join(preview.splitlines()[:30])
            self.preview.create_text(
                gap, gap, text=beginning, anchor="nw", width=width - 2 * gap,
                font="TkFixedFont", fill=theme.colour("ink"),
            )  # fmt: skip
        else:
            image = ImageOps.contain(preview, (width - 12, height - 12), Image.Resampling.LANCZOS)
            self._photo = ImageTk.PhotoImage(image, master=self)
            self.preview.create_image(width / 2, height / 2, image=self._photo)

    def _on_save(self) -> None:
        assert self._format
        subject, kind = self._subject, self._format.value
        name = dialogs.file_stem(subject.title.lower()) + kind
        self.destroy()
        if path := dialogs.ask_save(self.ui, _("Export"), [(format_name(kind), f"*{kind}")], name):
            save_in_worker(self.ui, subject.save(path), path)


def format_name(extension: str) -> str:
    return _FORMATS.get(extension, extension[1:].upper())
