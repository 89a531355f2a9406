"""The dialog of famous positions."""

from functools import partial

from fifteen.app.goal_preview import small_board
from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, button, pane
from fifteen.i18n import _
from fifteen.puzzle.famous_positions import GALLERY, Famous


def show_gallery(ui: Context) -> None:
    dialog, px = Dialog(ui, _("Famous positions")), ui.px

    def play(famous: Famous, _about: object = None) -> None:
        dialog.destroy()
        ui.session.new_game(famous.board, famous.goal)
        ui.set(show_goal=ui.settings.show_goal or famous.goal_text != "standard")

    for index, famous in enumerate(GALLERY):
        card = pane(dialog.body)
        card.grid(row=index // 2, column=index % 2, sticky="nw", padx=px(6), pady=px(4))
        view = FigureView(card, ui, fill=True)
        view.configure(width=px(72), height=px(72))
        view.pack(side="left", padx=(0, px(10)))
        view.bind("<ButtonRelease-1>", partial(play, famous))
        view.show(partial(small_board, famous.board))
        button(card, ui, _(famous.title), partial(play, famous), icon="play-fill").pack(anchor="w")
        line = Label(card, ui, "" if ui.settings.quiz else famous.why, colour="muted")
        line.configure(wraplength=px(270))
        line.pack(anchor="w", pady=(px(3), 0))
    dialog.present()
