"""The entries of File > Export. They are made anew each time that the menu opens."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from fifteen.draw.files import save_figure
from fifteen.draw.shapes import Figure, moved
from fifteen.features.export.board_picture import Style
from fifteen.features.export.replay import replay_of
from fifteen.features.export.save import save_board, save_replay, save_solution, save_working
from fifteen.features.parity.verdict import reason
from fifteen.gui import dialogs
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import save_in_worker
from fifteen.gui.menu_bar import Command, Items
from fifteen.i18n import _, pgettext
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task

_MARGIN = 12  # round a diagram
_NAMES = {
    ".png": "PNG",
    ".svg": "SVG",
    ".gif": "GIF",
    ".html": "HTML",
    ".md": "Markdown",
    ".tex": "LaTeX",
}


def export_items(ui: Context, views: list[FigureView]) -> Items:
    """The entries of the menu, with two for each of these diagrams."""
    items: Items = []
    for kind in (".png", ".svg"):
        label = _("Board as {format}…").format(format=_NAMES[kind])
        items.append(Command(label, partial(_board, ui, kind)))
    items.append(None)
    views = [view for view in views if view.title] or views  # Beside those, the rest are legends.
    for place, view in enumerate(views, 1):
        title = view.title or _("Diagram {number}").format(number=place)
        for kind in (".png", ".svg"):
            label = _("“{diagram}” as {format}…").format(diagram=title, format=_NAMES[kind])
            items.append(Command(label, partial(_diagram, ui, view, title, kind)))
    if not views:
        items.append(Command(_("This tab shows no diagram"), lambda: None, enabled=False))
    items += [
        None,
        Command(_("Solution as an animated GIF…"), partial(_replay, ui, ".gif")),
        Command(_("Solution as a web page…"), partial(_replay, ui, ".html")),
        None,
    ]
    for kind in (".md", ".tex"):
        label = _("Working as {format}…").format(format=_NAMES[kind])
        items.append(Command(label, partial(_working, ui, kind)))
    return items


def _board(ui: Context, kind: str) -> None:
    board, goal, marks = ui.session.board, ui.session.goal, ui.marks
    if path := _ask(ui, _("Board"), kind):
        save_in_worker(ui, Task(save_board, board, goal, path, _style(ui), marks), path)


def _diagram(ui: Context, view: FigureView, title: str, kind: str) -> None:
    if view.secret is not None and ui.quiz.hides(view.secret):
        ui.say(_("The quiz covers this diagram. Click it to show it, and export it then."))
        return
    # What a shape stands for may belong to the window, so it cannot go to a worker.
    shapes = [replace(shape, about=None) for shape in moved(view.figure.shapes, _MARGIN, _MARGIN)]
    figure = Figure(view.figure.width + 2 * _MARGIN, view.figure.height + 2 * _MARGIN, shapes)
    if path := _ask(ui, title, kind):
        save_in_worker(ui, Task(save_figure, figure, path, ui.theme.palette), path)


def _replay(ui: Context, kind: str) -> None:
    """The solution that is on the board, the solver's or the player's own; or else a new one."""
    board, goal = ui.session.position
    if _is_secret(ui):
        return
    if replay := replay_of(ui.session.history):
        if path := _ask(ui, _("Solution"), kind):
            save_in_worker(ui, Task(save_replay, replay, path, _style(ui)), path)
    elif board == goal:
        ui.say(_("The board is solved, so there are no moves to show. Start a new game first."))
    elif not solvable(board, goal):
        ui.say(_("There is no solution to export.") + " " + reason(board, goal), "bad")
    elif path := _ask(ui, _("Solution"), kind):
        ui.session.note_help()
        save_in_worker(ui, Task(save_solution, board, goal, path, _style(ui)), path)


def _working(ui: Context, kind: str) -> None:
    board, goal, style = ui.session.board, ui.session.goal, Style(backwards=_style(ui).backwards)
    if not _is_secret(ui) and (path := _ask(ui, pgettext("export", "Working"), kind)):
        save_in_worker(ui, Task(save_working, board, goal, path, style), path)


def _is_secret(ui: Context) -> bool:
    """Whether a lesson has asked about this board, and is waiting for the answer."""
    if secret := ui.session.secret:
        ui.say(_("That would give the answer away. Answer the lesson's question first."))
    return secret


def _ask(ui: Context, subject: str, kind: str) -> Path | None:
    name = re.sub(r"\W+", "-", subject.lower()).strip("-") + kind
    return dialogs.ask_save(ui, _("Export"), [(_NAMES[kind], f"*{kind}")], name)


def _style(ui: Context) -> Style:
    settings = ui.settings
    return Style(
        ui.face, ui.theme.dark, settings.show_home, settings.notation, settings.cycles_backwards
    )
