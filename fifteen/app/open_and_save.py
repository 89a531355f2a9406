"""Boards and games in and out: the clipboard, files, and things dropped on the window."""

import os
import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from fifteen.app.board_sequence import BoardSequence
from fifteen.app.goal_preview import goal_title
from fifteen.app.tabs import VIEW_FILES
from fifteen.app.tile_faces import TileFaces
from fifteen.draw.pictures.load import EXTENSIONS
from fifteen.errors import InputError
from fifteen.gui.context import Context, NoticeSlot
from fifteen.gui.dialogs import ask_open, ask_save
from fifteen.i18n import _
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.notation import move_count, write_board
from fifteen.session.game import Game
from fifteen.session.saves import PREVIOUS_GAME, SUFFIX, game_in, open_game, save_game

_ADDRESS = re.compile(r"\s*(?!file:)[a-z]{2,}://")  # as a browser or a network folder hands over


class Files:
    def __init__(self, ui: Context, faces: TileFaces, open_in_view: Callable[[Path], None]) -> None:
        self.ui, self._faces, self._open_in_view = ui, faces, open_in_view
        self.sequence = BoardSequence(ui)
        self._remark = NoticeSlot(ui)  # on the board that was last brought

    def load_text(self, text: str) -> bool:
        """Start a game on the board in this text. If there is none, say why."""
        if _ADDRESS.match(text):
            self._remark.say(
                _("That is a link. Save the file on this computer, then open it."), "bad"
            )
            return False
        try:
            self._play(text)
        except InputError as error:
            self._remark.say(str(error), "bad")
            return False
        return True

    def load_file(self, path: Path) -> None:
        """A saved game, boards in any form, a picture, rules, homework, a graph, or lessons."""
        from fifteen.session.rules_file import holds_rules

        try:
            if (suffix := path.suffix.lower()) in EXTENSIONS:
                self._faces.bring(path)
            elif suffix == ".toml" and holds_rules(path):
                from fifteen.features.search_lab.gui.rules_dialog import open_rules

                open_rules(self.ui, path)
            elif suffix in (".toml", *VIEW_FILES) or os.path.isdir(path):  # noqa: PTH112 (never raises)
                self._open_in_view(path)
            elif game := open_game(path):
                self._resume(game)
            else:
                self._play(path)
        except InputError as error:
            self._remark.say(str(error), "bad")

    def load_files(self, paths: list[Path]) -> None:
        """The first of several files that came together. The others are named."""
        self.load_file(paths[0])
        if names := ", ".join(f"“{path.name}”" for path in paths[1:6]) + ", …" * bool(paths[6:]):
            self.ui.report(
                _("One file is opened at a time. Passed over: {names}").format(names=names)
            )

    def open(self) -> None:
        if path := ask_open(
            self.ui, _("Open boards, a game, a picture, a lesson, rules or homework")
        ):
            self.load_file(path)

    def save(self) -> None:
        types = [(_("Games"), f"*{SUFFIX}")]
        if path := ask_save(self.ui, _("Save this game"), types, _("game") + SUFFIX):
            try:
                save_game(self.ui.session.game, path)
            except InputError as error:
                self.ui.report(str(error), "bad")
            else:
                self.ui.report(_("The game is saved as “{file}”.").format(file=path.name), "good")

    def copy(self) -> None:
        self.ui.root.clipboard_clear()
        self.ui.root.clipboard_append(write_board(*self.ui.session.position))
        self.ui.say(_("The board is copied, with its goal."), "good")

    def paste(self) -> None:
        """A board, a file that was copied in a file manager, or a picture."""
        text = _copied_text(self.ui.root)
        if paths := _named_files(text.strip()):
            self.load_files(paths)
        elif text.strip() and not _ADDRESS.match(text):  # A browser copies a picture's link too.
            self.load_text(text)
        else:
            self._faces.bring(None)

    def previous_game(self) -> None:
        if game := self.ui.session.previous or self.ui.store.load(PREVIOUS_GAME):
            self.ui.session.start(game)
        else:
            self.ui.say(_("There is no earlier game to go back to."))

    def accept_drops(self) -> None:
        """Take files and text that are dropped on the window, where the platform allows it."""
        root = self.ui.root

        def dropped(data: str, kind: str) -> str:
            data = data.replace("\0", "")  # A sender may end it as C ends a string.
            if kind == "DND_Text":
                self.load_text(data)
            elif not (names := root.tk.splitlist(data)):
                self._remark.say(_("No file came with that. Choose Open in the File menu."), "bad")
            elif _ADDRESS.match(names[0]):
                self.load_text(names[0])
            else:
                self.load_files([Path(name) for name in names])
            return "copy"

        with suppress(ImportError, RuntimeError, tk.TclError):
            from tkinterdnd2 import TkinterDnD

            TkinterDnD._require(root)
            root.tk.call("tkdnd::drop_target", "register", root, ("DND_Files", "DND_Text"))
            command = root.register(dropped)
            for kind in ("DND_Files", "DND_Text"):
                root.tk.call("bind", root, f"<<Drop:{kind}>>", f"{command} %D {kind}")

    def _resume(self, game: Game) -> None:
        self.ui.session.start(game)
        text = _("A saved game, after {moves}.")
        self._remark.say(text.format(moves=move_count(game.history.now.slides)))

    def _play(self, source: str | Path) -> None:
        """Start a game on a text or file. If it states no goal, one of its size is kept."""
        from fifteen.puzzle.parse.advice import goal_advice
        from fifteen.puzzle.parse.boards import opening, read_boards, text_lines, with_cycles_on
        from fifteen.puzzle.parse.files import file_lines
        from fifteen.session.rules_file import course_goal

        lines = file_lines(source) if isinstance(source, Path) else text_lines(source)
        placed = isinstance(source, Path) or "\n" in source.strip()
        session, conventions = self.ui.session, self.ui.settings.conventions
        usual = session.goal  # Cycles are applied to it.
        found = read_boards(lines, conventions=conventions, usual_size=usual.size)
        reading, readings = opening(with_cycles_on(usual, found), placed)
        if reading.game:
            self._resume(game_in(reading.game))
            return
        board = reading.board
        standard = course_goal(self.ui.settings.rules, board.size) or standard_goal(*board.size)
        goal = reading.goal or (session.goal if session.goal.size == board.size else standard)
        session.new_game(board, goal)
        text = _("A {size} board. Goal: {goal}.")
        text = text.format(size="{}x{}".format(*board.size), goal=goal_title(goal))
        other, reason = goal_advice(reading, goal) or (None if reading.goal else standard, "")
        if other is None or other == goal:
            self._remark.say(text)
        else:
            offer = _("Use {goal}").format(goal=goal_title(other))
            self._remark.say(
                f"{text} {reason}".strip(), action=(offer, lambda: session.new_game(board, other))
            )
        self.sequence.load(readings)
        if reading.cycles and isinstance(source, str) and not placed:
            from fifteen.features.permutations.gui.product import show_typed

            show_typed(self.ui, source)


def _copied_text(root: tk.Tk) -> str:
    """Asked for text, xclip sends whatever it holds. So ask first what kinds there are."""
    kinds = ""
    with suppress(tk.TclError):  # Only X11 lists them.
        kinds = str(root.clipboard_get(type="TARGETS"))
    if "image/" not in kinds or "STRING" in kinds:
        with suppress(tk.TclError, UnicodeError):
            text = root.clipboard_get()
            return "" if "\0" in text else text
    return ""


def _named_files(text: str) -> list[Path]:
    """The files that were copied in a file manager; none if the text is anything else."""
    names = text.splitlines()[:100]
    if text.startswith("file://"):
        from urllib.request import url2pathname

        names = [url2pathname(name.removeprefix("file://")) for name in names]
    paths = list(map(Path, names))
    with suppress(OSError, ValueError):
        if all(path.is_absolute() for path in paths) and paths and paths[0].is_file():
            return paths
    return []
