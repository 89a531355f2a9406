"""The dialogs of a won game and of the records."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from fifteen.app.status_strip import clock_text
from fifteen.draw.board import size_picture
from fifteen.draw.shapes import Box, Disc, Figure, Line, Shape, Text, enlarged, fitted, moved, stack
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Label
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Size
from fifteen.puzzle.notation import move_count
from fifteen.session import records
from fifteen.session.game import Game

_CARD = (480, 112)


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
        dialog.paragraph(_("A game with a hint, the solver or Edit sets no record."), "muted")
    else:
        dialog.paragraph(
            _("Only a fully mixed board, at the first attempt, sets a record."), "muted"
        )
    if standing.results:
        _cards(dialog.body, ui, {game.history.now.board.size: standing})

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
        scroll = Scroll(dialog.body, ui, limit=lambda: ui.px(3 * _CARD[1]))
        scroll.pack(fill="x")
        _cards(scroll.body, ui, found)
        scroll.configure(width=ui.px(_CARD[0] + 20), height=ui.px(min(len(found), 3) * _CARD[1]))
        scroll.pack_propagate(False)
        text = _("The line of moves and the averages cover the last {count} games.")
        dialog.paragraph(text.format(count=records.RECENT), "muted", _CARD[0])
    else:
        dialog.paragraph(_("No records yet. Solve a fully mixed board without help to set one."))
    dialog.present()


def _cards(parent: tk.Misc, ui: Context, found: records.Records) -> None:
    view = FigureView(parent, ui)
    view.configure(width=ui.px(_CARD[0]), height=ui.px(_CARD[1] * len(found)))
    view.pack(anchor="w")
    view.draw(lambda _width: stack(_card(*each) for each in sorted(found.items())))


def _card(size: Size, standing: records.Standing) -> Figure:
    """The size as a picture, its two bests with their averages, and a line of the last games."""
    width, height = _CARD[0], _CARD[1] - 8
    picture = size_picture(size)
    picture = enlarged(picture, 60 / max(picture.width, picture.height))
    games = ngettext("{count} game", "{count} games", len(standing.results))
    shapes: list[Shape] = [
        Box(0, 0, width, height, "card", radius=10),
        *moved(picture.shapes, 44 - picture.width / 2, 42 - picture.height / 2),
        Text(44, 88, "{}x{}".format(*size), 14, bold=True),
        Text(416, 88, games.format(count=number(len(standing.results))), 12, "muted"),
    ]
    times = [clock_text(s, tenths=True) for s in (standing.least_seconds, standing.recent_seconds)]
    for x, title, best, mean in [
        (150, _("Fewest moves"), number(standing.fewest_moves), number(standing.recent_moves, 1)),
        (286, _("Best time"), times[0], times[1]),
    ]:
        shapes += [
            Text(x, 20, title, 12, "muted"),
            Text(x, 52, best, fitted(best, 126, 28, True), bold=True),
            Text(x, 88, _("on average {value}").format(value=mean), 12, "muted"),
        ]
    moves = [result.moves for result in standing.results[-records.RECENT :]]
    low, span, pitch = min(moves), max(moves) - min(moves) or 1, 90 / max(1, len(moves) - 1)
    left = 416 - pitch * (len(moves) - 1) / 2
    points = tuple((left + n * pitch, 64 - 42 * (m - low) / span) for n, m in enumerate(moves))
    shapes += [Line(points, "accent", 1.5)] * (len(points) > 1)
    return Figure(*_CARD, [*shapes, *(Disc(x, y, 3, "accent") for x, y in points)])
