"""What the views of the Search tab share: the user's choices, and the board to be searched."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from fifteen.errors import InputError
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog, ask_save
from fifteen.gui.widgets import Dropdown, Label, button, row
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.session.game import Overlay
from fifteen.solve import compare
from fifteen.solve.algorithms import ALGORITHMS
from fifteen.solve.heuristics import DEFAULT_HEURISTIC, HEURISTICS
from fifteen.solve.run import Limits

NODE = "search"  # the owner of the overlay that shows a node of the tree
EXAMPLE = "search-example"  # and of the one that puts down a board to be searched


@dataclass
class Choices:
    view: str = "tree"
    algorithm: str = "astar"
    heuristic: str = DEFAULT_HEURISTIC
    limits: Limits = compare.LIMITS
    compared: set[str] = field(default_factory=lambda: set(ALGORITHMS))
    file: Path | None = None  # the student's heuristic


def choices(ui: Context) -> Choices:
    kept: Choices = ui.memory.setdefault("search", Choices())
    return kept


def subject(ui: Context) -> tuple[Board, Board]:
    """The board and goal in view; or, while that is a node of the tree, those beneath it."""
    session = ui.session
    histories = [session.game.history, *(overlay.history for overlay in session.overlays)]
    now = histories[-2 if session.borrowed_by(NODE) else -1].now
    return now.board, now.goal


def put_down(ui: Context, board: Board, goal: Board, title: str) -> None:
    """Lay another board over the game."""
    ui.session.leave(NODE)
    ui.session.borrow(Overlay(History(board, goal), EXAMPLE, title))


def line_up(*widgets: tk.Widget | None, gap: int) -> None:
    """Put widgets in a row, with any spare room at the None. Lists give way if it is short."""
    parent = next(widget.master for widget in widgets if widget)
    for column, widget in enumerate(widgets):
        if widget:
            widget.grid(row=0, column=column, sticky="nsew", padx=(gap if column else 0, 0))
        weight = 1000 if widget is None else int(isinstance(widget, Dropdown))
        parent.columnconfigure(column, weight=weight)


def heuristic_list(parent: tk.Misc, ui: Context, changed: Callable[[], object]) -> Dropdown:
    def choose(name: str) -> None:
        choices(ui).heuristic = name
        changed()

    titles = {name: _(title) for name, title in HEURISTICS.items()}
    return Dropdown(parent, titles, choices(ui).heuristic, choose)


def limits_button(parent: tk.Misc, ui: Context, changed: Callable[[], object]) -> tk.Widget:
    def ask() -> None:
        dialog, gap = Dialog(ui, _("Limits")), ui.look.px(6)
        dialog.paragraph(
            _("A search stops at the first of these limits that it reaches."), width=300
        )
        table = row(dialog.body)
        table.pack(fill="x")
        for line, (name, title, values) in enumerate(
            [
                ("nodes", _("Nodes"), (1000, 10_000, 100_000, 500_000, 1_000_000, 2_000_000)),
                ("seconds", _("Seconds"), (1, 10, 30, 120)),
                ("megabytes", _("Megabytes"), (10, 100, 500, 1000)),
            ]
        ):

            def choose(value: str, name: str = name) -> None:
                choices(ui).limits = replace(choices(ui).limits, **{name: int(value)})
                changed()

            present = int(getattr(choices(ui).limits, name))
            options = {str(value): number(value) for value in sorted({*values, present})}
            Label(table, ui, title).grid(row=line, column=0, sticky="w", padx=(0, 3 * gap))
            box = Dropdown(table, options, str(present), choose)
            box.grid(row=line, column=1, sticky="ew", pady=gap // 2)
        dialog.add_button(_("Close"), dialog.destroy, main=True)
        dialog.present(0.7)

    tip = _("Limits of nodes, time and memory")
    return button(parent, ui, "", ask, icon="sliders", tip=tip, kind="quiet")


def save_records(ui: Context, records: list[dict[str, object]], name: str) -> None:
    from fifteen.export.table import save_csv

    if records and (path := ask_save(ui, _("Save as CSV"), [("CSV", "*.csv")], name)):
        try:
            save_csv(path, list(records[0]), [list(record.values()) for record in records])
        except InputError as error:
            ui.say(str(error), "bad")
        else:
            ui.say(_("Saved {file}.").format(file=path.name), "good")
