"""Opens the window on the saved game, or on what the command line asks for."""

import tkinter as tk
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PIL import ImageTk

from fifteen import i18n
from fifteen.app.desktop import Root, sharpen_timers, work_area
from fifteen.app.menus import menus
from fifteen.app.tabs import WELCOME, place_named
from fifteen.app.window import Window
from fifteen.app.zoom import LEAST_ROOM, fitting_zoom
from fifteen.draw.icon import icon
from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.theme import Theme, register_themes, screen_density
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.scramble import scramble
from fifteen.session.autosave import Autosave
from fifteen.session.documents import Store
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME
from fifteen.session.settings import SETTINGS, Settings

if TYPE_CHECKING:
    from fifteen.puzzle.parse.readings import Readings

FIRST_BOARD = "1 2 3 4/5 7 8 11/9 6 10 12/13 14 15 0"  # near the goal, so its numbers are small


def run(
    board: Board | None = None,
    goal: Board | None = None,
    size: Size | None = None,
    picture: Path | None = None,
    tab: str | None = None,
    lang: str | None = None,
    notice: str = "",
    sequence: "Readings | None" = None,
    game: Game | None = None,
    files: Sequence[Path] = (),
) -> None:
    """Show the window until it is closed.

    ``game`` is a saved one that stands at this board. ``files`` are opened as if dropped on it.
    """
    window = open_window(board, goal or (standard_goal(*size) if size else None), tab, lang, game)
    if files:
        window.open_files(list(files))
    if picture:
        window.faces.bring(picture)
    if sequence:
        window.files.sequence.load(sequence)
    if notice:
        window.ui.say(notice)
    try:
        window.ui.root.mainloop()
    except KeyboardInterrupt:
        window.close()
        raise


def open_window(
    board: Board | None = None,
    goal: Board | None = None,
    tab: str | None = None,
    lang: str | None = None,
    game: Game | None = None,
) -> Window:
    store = Store()
    i18n.set_language(lang or i18n.system_language())
    stored = store.load(SETTINGS)
    settings = stored or Settings()
    i18n.set_language(lang or settings.language or i18n.language())
    settings.tab, settings.folded = place_named(tab or settings.tab), settings.folded and not tab
    register_themes()
    sharpen_timers()
    try:
        root = Root(f"fifteen-{settings.theme}")
    except tk.TclError as error:
        message = _(
            "No window can be opened here ({reason}). All the other commands work without one, "
            "such as explain, solve, apply and scramble. To list them, add --help."
        )
        raise FifteenError(message.format(reason=error)) from None
    theme = Theme(root, settings.theme == "dark", fitting_zoom(settings.zoom, *_size(root)))
    side = 512 if root.winsys == "aqua" else 64  # A Mac shows it in the Dock.
    root.iconphoto(True, ImageTk.PhotoImage(icon(side), master=root))  # type: ignore[arg-type]
    saved = store.load(GAME)
    session = Session(game, previous=saved) if game else _session(saved, board, goal)
    ui = Context(root, session, settings, store, theme)
    autosave = Autosave(store, ui.session, settings)  # It stores what differs from here on.
    if not (stored or saved or board or goal or tab):
        settings.tab, settings.show_goal = WELCOME, True
    return Window(ui, autosave, menus)


def _session(saved: Game | None, board: Board | None, goal: Board | None) -> Session:
    """A game from the command line makes the saved one the previous game."""
    if not (board or goal):
        return Session(saved or Game(History(Board.parse(FIRST_BOARD), standard_goal(4, 4))))
    goal = goal or standard_goal(*(board.size if board else (4, 4)))
    game = Game(History(board or scramble(goal, Random()), goal), dealt=board is None)
    return Session(game, previous=saved)


def _size(root: tk.Tk) -> tuple[float, float]:
    """Size the window for its screen, and return that size at normal density."""
    density, area = screen_density(root), work_area()
    room = (
        (area.width, area.height) if area else (root.winfo_screenwidth(), root.winfo_screenheight())
    )
    frame = round((16 if area else 8) * density), round(64 * density)  # borders, title and menus
    width = min(room[0] - frame[0], round(1440 * density))
    height = min(room[1] - frame[1], round(840 * density))
    root.geometry(f"{width}x{height}")
    if area:
        spare = room[0] - frame[0] - width, room[1] - frame[1] - height
        root.geometry(f"+{area.left + spare[0] // 2}+{area.top + spare[1] // 2}")
    least = [round(side * 0.75 * density) for side in LEAST_ROOM]
    root.minsize(min(width, least[0]), min(height, least[1]))
    return width / density, height / density
