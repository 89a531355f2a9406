"""The dialog of a won game."""

from collections.abc import Callable
from functools import partial

from fifteen.features.coach.history import bests_figure, category_title
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label
from fifteen.i18n import _
from fifteen.puzzle.notation import clock_text, move_count, slide_count
from fifteen.session.game import Game
from fifteen.session.records import Result, Standing, standing

_BESTS = (440, 78)


def show_win(ui: Context, game: Game, results: list[Result], deal: Callable[[], object]) -> Dialog:
    """It stands beside the board, so that the finished picture stays in view.

    The ``results`` are the history, which ends with this game.
    """
    dialog, result = Dialog(ui, _("Solved")), results[-1]
    bests = standing(results, result.category)
    Label(dialog.body, ui, _("Solved!"), "big", "good").pack(fill="x")
    summary = _("{moves} in {time}").format(
        moves=f"{move_count(result.moves)} ({slide_count(game.history.now.row_slides)})",
        time=clock_text(result.seconds, tenths=True),
    )
    Label(dialog.body, ui, summary, "title").pack(fill="x", pady=(0, ui.px(12)))
    if result.counts:
        earlier = Standing(bests.results[:-1])
        if not earlier.results:
            dialog.paragraph(_("Your first result at this size and level."), "accent")
        if earlier.results and result.moves < earlier.fewest_moves:
            dialog.paragraph(_("A new personal best for moves."), "accent")
        if earlier.results and result.seconds < earlier.least_seconds:
            dialog.paragraph(_("A new personal best for time."), "accent")
    elif game.helped:
        dialog.paragraph(_("A game with a hint, the solver or Edit sets no record."), "muted")
    else:
        text = _("Only a board dealt at a level, at the first attempt, sets a record.")
        dialog.paragraph(text, "muted")
    if bests.results:
        Label(dialog.body, ui, category_title(result.category), "strong").pack(fill="x")
        view = FigureView(dialog.body, ui)
        view.configure(width=ui.px(_BESTS[0]), height=ui.px(_BESTS[1]))
        view.pack(anchor="w", pady=(ui.px(4), 0))
        view.draw(partial(bests_figure, bests))

    def then(action: Callable[[], object]) -> None:
        dialog.destroy()
        action()

    dialog.add_button(_("New game"), partial(then, deal), main=True)
    dialog.add_button(_("Review"), partial(then, lambda: ui.show_view("review", start=True)))
    dialog.add_button(_("History"), partial(then, lambda: ui.show_view("history")))
    dialog.add_button(_("Close"), dialog.destroy)
    dialog.present(across=0.74)
    return dialog
