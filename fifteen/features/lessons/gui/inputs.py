"""The ways to give an answer. Each keeps what is given in the step's `Attempt`."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from fifteen.draw.board import board_figure
from fifteen.draw.shapes import Box, Figure
from fifteen.features.lessons.attempt import Attempt
from fifteen.features.lessons.figures import target_figure
from fifteen.features.lessons.lesson import Exercise
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, Pane, pane, themed
from fifteen.i18n import _
from fifteen.puzzle.board import OPPOSITE, Board, Size

Action = Callable[[], object]

_ARROWS = {"U": "<Up>", "D": "<Down>", "L": "<Left>", "R": "<Right>"}


class Field(Pane):
    """A number, some tiles or cycles, typed. Clicks on the board write tiles into it."""

    def __init__(
        self, parent: tk.Misc, ui: Context, attempt: Attempt, changed: Action, submit: Action
    ) -> None:
        super().__init__(parent, ui)
        self._attempt, self._changed, form = attempt, changed, attempt.form
        self.entry = themed(ttk.Entry(self, width=12 if form == "number" else 22))
        self.entry.insert(0, attempt.typed)
        self.entry.configure(validate="key", validatecommand=(self.register(self._on_edit), "%P"))
        self.entry.pack(side="left", fill="x", expand=form == "cycles")
        for key in ("<Return>", "<KP_Enter>"):
            self.entry.bind(key, lambda _event: (submit(), "break")[1])
        for move, key in _ARROWS.items():
            self.entry.bind(key, partial(self._slide, move))
        note = {
            "tiles": _("Click them on the board, or type them. A second click takes one off."),
            "cycles": _("Like this: (1 3 2)(4 5)"),
        }.get(form, "")
        label = Label(self, ui, note, "small", "muted", wrap=form == "tiles")
        label.pack(side="left", fill="x", expand=form == "tiles", padx=(ui.px(10), 0))

    def put(self, text: str) -> None:
        self.entry.delete(0, "end")
        self.entry.insert(0, text)

    def _slide(self, way: str, _event: object) -> None:
        """Until something is typed, the arrow keys are for trying things on the board."""
        move = way if self.ui.settings.keys_move == "tile" else OPPOSITE[way]
        if not self.entry.get() and move in self.ui.session.board.moves():
            self.ui.session.play(move)

    def _on_edit(self, text: str) -> bool:
        if len(text) > 1000:
            return False
        self._attempt.typed = text
        self._changed()
        return True


class Options(Pane):
    """Statements one below the other, or the nodes of a frontier side by side."""

    def __init__(
        self, parent: tk.Misc, ui: Context, exercise: Exercise, attempt: Attempt, submit: Action
    ) -> None:
        super().__init__(parent, ui)
        self._attempt, self._several = attempt, exercise.form == "some"
        self._ticks = [tk.IntVar(self) for _option in exercise.options]
        self.buttons: list[ttk.Checkbutton | ttk.Radiobutton] = []
        self._pictures: list[FigureView] = []
        count = len(exercise.options)
        across = count if count <= 5 else 4
        for place, option in enumerate(exercise.options):
            holder = pane(self)
            name, act = option.name or chr(ord("A") + place), partial(self._choose, place)
            button = themed(
                ttk.Checkbutton(holder, text=name, variable=self._ticks[place], command=act)
                if self._several
                else ttk.Radiobutton(
                    holder, text=name, variable=self._ticks[place], value=1, command=act
                )
            )
            button.bind("<Return>", lambda _event: (submit(), "break")[1])
            self.buttons.append(button)
            label = Label(holder, ui, option.text, wrap=option.board is None)
            label.configure(cursor="hand2")
            label.bind("<ButtonRelease-1>", partial(self._on_click, place))
            if option.board:
                view = FigureView(holder, ui, on_click=partial(self._on_click, place))
                view.show(partial(self._node, option.board, place))
                self._pictures.append(view)
                for widget in (view, label, button):
                    widget.pack(fill="x", pady=(0, ui.px(2)))
                holder.grid(row=place // across, column=place % across, sticky="new", pady=2)
                for column in range(max(across, 4)):
                    self.columnconfigure(column, weight=1, uniform="node")
            else:
                button.configure(width=2)
                button.pack(side="left", anchor="n", padx=(0, ui.px(6)))
                label.pack(fill="x")
                holder.pack(fill="x", pady=ui.px(4))
        if self._several:
            Label(self, ui, _("Tick all that are true."), "small", "muted").pack(fill="x")
        self._show()

    def _on_click(self, place: int, _event: object) -> None:
        self.buttons[place].focus_set()
        self.buttons[place].invoke()

    def _choose(self, place: int) -> None:
        self._attempt.chosen = (
            self._attempt.chosen ^ {place} if self._several else frozenset({place})
        )
        self._show()

    def _show(self) -> None:
        for place, tick in enumerate(self._ticks):
            tick.set(place in self._attempt.chosen)
        for view in self._pictures:
            view.repaint()

    def _node(self, board: Board, place: int, width: float, _height: float) -> Figure:
        small = board_figure(board, min(27, (width - 14) / (board.columns + 0.2)))
        edge = "focus" if place in self._attempt.chosen else ""
        frame = Box(1, 1, small.width - 2, small.height - 2, "", edge, 4, 5, about=place)
        return Figure(small.width, small.height, [*small.shapes, frame])


class Target(Pane):
    """The position to reach, and how many moves have gone."""

    def __init__(self, parent: tk.Misc, ui: Context, exercise: Exercise, size: Size) -> None:
        super().__init__(parent, ui)
        self._exercise = exercise
        figure = target_figure(size, exercise.target, _("Target"), 0)
        view = FigureView(self, ui, title=_("Target"))

        def measure() -> None:
            view.configure(width=ui.px(figure.width + 24))

        ui.theme.changed.watch(view, measure)
        measure()
        view.draw(lambda _width: figure)
        view.pack(side="left")
        self._count = Label(self, ui, kind="title")
        self._count.pack(fill="x", pady=(ui.px(20), ui.px(4)))
        if exercise.form == "swaps":
            how = _("Click one tile on the big board, and then another, to swap them.")
        else:
            how = _("Play on the big board. Undo takes a move back.")
        Label(self, ui, how, colour="muted", wrap=True).pack(fill="x")

    def count(self, used: int) -> None:
        within = self._exercise.within
        text = _("Swaps: {used}") if self._exercise.form == "swaps" else _("Moves: {used}")
        shown = text.format(used=f"{used} / {within}" if within else used)
        self._count.set(shown, "bad" if 0 < within < used else "ink")
