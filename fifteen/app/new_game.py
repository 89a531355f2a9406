"""The dialog that asks what kind of game to deal."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from tkinter import ttk

from fifteen.app.dealer import Dealer
from fifteen.draw.board import board_figure, size_picture
from fifteen.draw.shapes import Figure, Text
from fifteen.errors import InputError
from fifteen.gui.dialogs import Dialog
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.widgets import Dropdown, Label, Switch, button, pack_if, pane, themed
from fifteen.i18n import N_, _, number
from fifteen.puzzle.board import MAX_SIDE, MIN_SIDE, Size
from fifteen.puzzle.goal import GOALS, goal_name, named_goal, standard_goal
from fifteen.puzzle.levels import LEVEL_NAMES, level_board
from fifteen.puzzle.notation import parse_goal
from fifteen.puzzle.scramble import MAX_STEPS, scramble
from fifteen.session.game import LEVELS
from fifteen.session.settings import SWITCHES

_OWN = "own"
_SIZES = {"2x2": (2, 2), "2x3": (2, 3), "3x3": (3, 3), "4x4": (4, 4), "5x5": (5, 5), "6x6": (6, 6)}
_SCRAMBLES = {
    "easy": (LEVELS["easy"], N_("Every tile is near its home.")),
    "medium": (LEVELS["medium"], N_("Mixed, but not through and through.")),
    "uniform": (LEVELS["uniform"], N_("Any solvable board, each as likely as the next.")),
    "hard": (LEVELS["hard"], N_("The tiles are far from their homes.")),
    "steps": (N_("Random moves"), N_("This many random moves:")),
    "distance": (N_("Exact distance"), N_("Exactly this many moves from the goal:")),
    "raw": (N_("Raw shuffle"), N_("Any arrangement, so half of them are unsolvable.")),
}


class NewGameDialog(Dialog):
    """Three rows of pictures: size, goal and scramble. Under each stands what else it needs."""

    def __init__(self, dealer: Dealer) -> None:
        ui = dealer.ui
        super().__init__(ui, _("New game"))
        self._dealer, px, settings = dealer, ui.px, ui.settings
        goal = ui.session.game.history.now.goal

        self.sizes, line = self._section(_("Size"), {name: name for name in _SIZES}, self._on_size)
        for name, size in _SIZES.items():
            self.sizes.draw(name, size_picture(size))
        sides = {str(side): str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        self.rows = Dropdown(line, sides, str(goal.rows), self._on_sides)
        self.columns = Dropdown(line, sides, str(goal.columns), self._on_sides)
        for chooser, title in [(self.rows, _("rows")), (self.columns, _("columns"))]:
            chooser.configure(width=3)
            chooser.pack(side="left", padx=(px(12), px(6)))
            Label(line, ui, title).pack(side="left")

        titles = {name: _(title) for name, title in GOALS.items()} | {_OWN: _("Your own")}
        self.goal, line = self._section(_("Goal"), titles, self._on_goal)
        self.goal.choose(goal_name(goal) or _OWN)
        self.goal_text = themed(ttk.Entry(line, width=40))
        self.goal_text.insert(0, str(goal))
        self.goal_text.bind("<KeyRelease>", lambda _event: self._draw_own())

        titles = {kind: _(title) for kind, (title, _detail) in _SCRAMBLES.items()}
        self.kind, line = self._section(_("Scramble"), titles, lambda _kind: self._refresh())
        self.kind.choose(settings.scramble)
        for kind, picture in _scramble_pictures().items():
            self.kind.draw(kind, picture)
        self._detail = Label(line, ui, colour="muted")
        self._detail.pack(side="left")
        self.counts: dict[str, ttk.Spinbox] = {}
        for kind in ("steps", "distance"):
            self.counts[kind] = themed(ttk.Spinbox(line, from_=1, to=MAX_STEPS, width=5))
            self.counts[kind].set(getattr(settings, f"scramble_{kind}"))
        watch = _(SWITCHES["animate_scramble"])
        self.animate = Switch(line, watch, settings.animate_scramble, lambda _on: None)

        self.add_button(_("Start"), self._start, main=True)
        self.add_button(_("Cancel"), self.destroy)
        daily = button(self.foot, ui, _("Puzzle of the day"), self._daily, icon="calendar-event")
        daily.pack(side="left", padx=(0, px(8)))
        self.problem = Label(self.foot, ui, colour="bad", wrap=True)
        self.problem.pack(fill="x")
        self._on_sides("")
        self.present()

    def _section(
        self, title: str, titles: dict[str, str], action: Callable[[str], object]
    ) -> tuple[PictureChoice, ttk.Frame]:
        """A heading with room for details at its right, and a row of cards."""
        head = pane(self.body)
        head.configure(height=self.ui.px(36))
        head.pack_propagate(False)
        head.pack(fill="x")
        Label(head, self.ui, title, "strong").pack(side="left")
        details = pane(head)
        details.pack(side="right")
        cards = PictureChoice(self.body, self.ui, titles, action, side=68)
        cards.pack(fill="x", pady=(0, self.ui.px(6)))
        return cards, details

    def _size(self) -> Size:
        return int(self.rows.value), int(self.columns.value)

    def _on_size(self, name: str) -> None:
        for chooser, side in zip((self.rows, self.columns), _SIZES[name], strict=True):
            chooser.choose(str(side))
        self._on_sides("")

    def _on_sides(self, _side: str) -> None:
        rows, columns = self._size()
        self.sizes.choose(f"{rows}x{columns}")
        for name in GOALS:  # Beyond 4x4, the numerals could not be read.
            self.goal.draw(name, board_figure(named_goal(name, min(rows, 4), min(columns, 4))))
        self._on_goal(self.goal.value)

    def _on_goal(self, name: str) -> None:
        if name != _OWN:
            self.goal_text.delete(0, "end")
            self.goal_text.insert(0, str(named_goal(name, *self._size())))
        self._draw_own()
        self._refresh()

    def _draw_own(self) -> None:
        picture = Figure(48, 48, [Text(24, 24, "?", 30, "muted", bold=True)])
        if self.goal.value == _OWN:
            with suppress(InputError):
                goal = parse_goal(self.goal_text.get(), self._size())
                picture = board_figure(goal, 68 / max(goal.size))
        self.goal.draw(_OWN, picture)

    def _refresh(self) -> None:
        kind, gap = self.kind.value, (self.ui.px(8), 0)
        pack_if(self.goal_text, self.goal.value == _OWN)
        self._detail.set(_(_SCRAMBLES[kind][1]))
        for name, box in self.counts.items():
            pack_if(box, name == kind, side="left", padx=gap, after=self._detail)
        pack_if(self.animate, kind == "steps", side="left", padx=gap)

    def _daily(self) -> None:
        self.destroy()
        self._dealer.deal_daily()

    def _start(self) -> None:
        kind = self.kind.value
        changes: dict[str, object] = {
            "scramble": kind,
            "animate_scramble": self.animate.variable.get(),
        }
        try:
            goal = parse_goal(self.goal_text.get(), self._size())
            if kind in self.counts:
                most = MAX_STEPS if kind == "steps" else 1000
                changes[f"scramble_{kind}"] = _whole_number(self.counts[kind].get(), most)
        except InputError as error:
            self.problem.set(str(error))
            return
        self.destroy()
        self.ui.set(**changes)
        self._dealer.deal(goal)


def _scramble_pictures() -> dict[str, Figure]:
    """A board that each kind of scramble might deal."""
    goal = standard_goal(3, 3)
    boards = {level: level_board(goal, level, Random(2)) for level in LEVEL_NAMES} | {
        "uniform": scramble(goal, Random(1)),
        "steps": goal.after("RDRD"),
        "distance": goal.after("RDRULDDRU"),
        "raw": goal.swap(7, 8),
    }
    return {kind: board_figure(board, goal=goal) for kind, board in boards.items()}


def _whole_number(text: str, most: int) -> int:
    if text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= most:
        return int(text)
    raise InputError(_("Give a number of moves from 1 to {most}.").format(most=number(most)))
