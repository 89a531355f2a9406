"""The dialogs of a won game and of the records."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from fifteen.app.status_strip import clock_text
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.widgets import Label, pane
from fifteen.i18n import _, number
from fifteen.puzzle.notation import move_count
from fifteen.session import records
from fifteen.session.game import Game


def show_win(
    ui: Context, game: Game, standing: records.Standing, deal: Callable[[], object]
) -> Dialog:
    """It stands beside the board, so that the finished picture stays in view."""
    dialog, result = Dialog(ui, _("Solved")), records.result_of(game)
    Label(dialog.body, ui, _("Solved!"), "big", "good").pack(fill="x")
    summary = _("{moves} in {time}").format(
        moves=move_count(result.moves), time=clock_text(result.seconds, tenths=True)
    )
    Label(dialog.body, ui, summary, "title").pack(fill="x", pady=(0, ui.px(12)))
    if records.counts(game):
        earlier = records.Standing(standing.results[:-1])
        if not earlier.results:
            dialog.paragraph(_("Your first result at this size."), "accent")
        if earlier.results and result.moves < earlier.fewest_moves:
            dialog.paragraph(_("A new personal best for moves."), "accent")
        if earlier.results and result.seconds < earlier.least_seconds:
            dialog.paragraph(_("A new personal best for time."), "accent")
    elif game.helped:
        dialog.paragraph(_("A game with a hint, the solver or edit mode sets no record."), "muted")
    else:
        dialog.paragraph(
            _("Only a fully mixed board, at the first attempt, sets a record."), "muted"
        )
    if standing.results:
        _table(dialog.body, ui, _record_rows({game.history.now.board.size: standing}))

    def then(action: Callable[[], object]) -> None:
        dialog.destroy()
        action()

    dialog.add_button(_("New game"), partial(then, deal), main=True)
    dialog.add_button(_("Review"), partial(then, lambda: ui.show_view("review", start=True)))
    dialog.add_button(_("Close"), dialog.destroy)
    dialog.present(across=0.74)
    return dialog


def show_records(ui: Context) -> None:
    dialog = Dialog(ui, _("Records"))
    if found := ui.store.load(records.RECORDS):
        _table(dialog.body, ui, _record_rows(found))
        text = _("Averages are over the last {count} games.").format(count=records.RECENT)
        dialog.paragraph(text, "muted")
    else:
        dialog.paragraph(_("No records yet. Solve a fully mixed board without help to set one."))
    dialog.present()


def _record_rows(found: records.Records) -> list[list[str]]:
    head = [
        _("Size"),
        _("Games"),
        _("Fewest\nmoves"),
        _("Best\ntime"),
        _("Average\nmoves"),
        _("Average\ntime"),
    ]
    return [head] + [
        [
            "{}x{}".format(*size),
            number(len(standing.results)),
            number(standing.fewest_moves),
            clock_text(standing.least_seconds, tenths=True),
            number(standing.recent_moves, 1),
            clock_text(standing.recent_seconds, tenths=True),
        ]
        for size, standing in sorted(found.items())
    ]


def _table(parent: tk.Misc, ui: Context, rows: list[list[str]]) -> None:
    table = pane(parent, "card", ui.px(8))
    table.pack(fill="x", pady=(0, ui.px(8)))
    for line, cells in enumerate(rows):
        for column, text in enumerate(cells):
            kind, colour = ("body", "ink") if line else ("small", "muted")
            label = Label(table, ui, text, kind, colour, ground="card")
            label.configure(justify="right")
            label.grid(row=line, column=column, sticky="se", padx=ui.px(8))
            table.columnconfigure(column, weight=1)
