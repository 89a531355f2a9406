"""Permutations > Product: the board in view as algebra writes it, or a product that is typed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from tkinter import ttk

from fifteen.draw.marks import Marks, Step
from fifteen.errors import InputError
from fifteen.features.parity.diagram_parts import cycle_marks, whole_width
from fifteen.features.parity.gui.base import COUNT
from fifteen.features.permutations import working
from fifteen.features.permutations.figures import formula, permutation_figure, way_figure
from fifteen.features.permutations.gui.base import AlgebraView
from fifteen.features.permutations.report import (
    DOCUMENTS,
    board_report,
    document_text,
    save_report,
)
from fifteen.gui.context import VERDICT, Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import StepPlayer
from fifteen.gui.view import OTHER_TABS, Subject
from fifteen.gui.widgets import Label, button, line_up, pane, show_if, stack, themed
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.history import History
from fifteen.puzzle.parse.cycle_lines import product_in, without_prefix
from fifteen.puzzle.parse.products import Factor, ProductError, read_product, value_of
from fifteen.puzzle.permutation import whole_cycles
from fifteen.session.workers import Task

NAME = "permutations"
EXAMPLE = "(1 2 3)(2 3)"  # It fits every board.


@dataclass
class Typed:
    """The last product that was read, and the board that it made."""

    text: str = ""
    factors: list[Factor] = field(default_factory=list)
    position: tuple[Board, Board] | None = None
    conventions: Conventions = USUAL

    def read(self, text: str, goal: Board, conventions: Conventions) -> Board:
        """Take this text, or raise InputError and stay as before."""
        order = conventions.left_to_right
        self.factors = read_product(text, len(goal.tiles), order)
        board = value_of(self.factors, order).board(goal, conventions.backwards)
        self.text, self.position, self.conventions = text, (board, goal), conventions
        return board


def show_typed(ui: Context, line: str) -> None:
    """Open this view on the cycles from which the game has just been made."""
    ui.shared(Typed).read(product_in(line), ui.session.goal, ui.settings.conventions)
    if not ui.settings.folded:
        ui.show_view(NAME)


class ProductView(AlgebraView):
    """A typed product is shown on a copy of the board, and can be worked out piece by piece."""

    keeps_overlay_for = (OTHER_TABS, "inversions", "cycles")

    def build(self) -> None:
        super().build()
        ui, gap, content = self.ui, self.ui.px(6), self.content
        self._typed = ui.shared(Typed)
        self._traces: list[working.Trace] = []  # while the product is being worked out
        self._filled = ""  # the text that was last put in the field, or read from it
        row = pane(content)
        self.field = themed(ttk.Entry(row, width=1))
        for key in ("<Return>", "<KP_Enter>"):
            self.field.bind(key, self._show)
        self._work = button(row, ui, _("Work it out"), self._toggle_working)
        line_up(
            self.field, button(row, ui, _("Show"), self._show, kind="main"), self._work, gap=gap
        )
        row.columnconfigure(0, weight=1)
        self._advice = Label(content, ui, colour="muted", wrap=True)
        self._fault = ""
        self.diagram = FigureView(content, ui, title=_("Two lines, sign and order"), secret=COUNT)
        self.diagram.whole = lambda: Task(
            permutation_figure, *ui.session.position, ui.settings.conventions,
            min(900, whole_width(ui.session.goal)), self._given, 99,
        )  # fmt: skip
        self._equation = FigureView(content, ui)
        self.way = FigureView(content, ui, title=_("One piece at a time"), secret=COUNT)
        self.stepper = StepPlayer(content, self)
        parts = row, self._advice, self.diagram, self._equation, self.way, self.stepper
        stack(content, gap, *parts, weights={})

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return self.stepper.answers if self._traces else ()

    def refresh_body(self) -> None:
        ui, typed = self.ui, self._typed
        conventions = ui.settings.conventions
        if self._is_typed and self.has_overlay and typed.conventions != conventions:
            worked = bool(self._traces)
            self._lay(typed.read(typed.text, ui.session.goal, conventions))
            if worked:
                self._toggle_working()
        if not (self.has_overlay and self._is_typed):
            self._traces = []
        if self._filled != typed.text:
            self._fill(typed.text)
        advice = _("Type cycles or a product, such as {example}.").format(example=EXAMPLE)
        self._advice.set(self._fault or advice, "bad" if self._fault else "muted")
        show_if(self._advice, self._fault or not self._factors)
        show_if(self._work, working.needs_working(self._factors))
        self._work.configure(text=_("Result") if self._traces else _("Work it out"))
        show_if(self.diagram, not self._traces)
        for widget in (self._equation, self.way, self.stepper):
            show_if(widget, self._traces)
        (board, goal), given = ui.session.position, self._given
        if self._traces:
            self.stepper.refresh()
            way, blank = (
                self._traces[self.stepper.track.position].way,
                conventions.blank_name(board),
            )
            self._equation.draw(lambda width: formula(given, width, 19, "accent", most=2))
            self.way.draw(partial(way_figure, typed.factors, way, conventions.left_to_right, blank))
        else:
            self.diagram.draw(partial(permutation_figure, board, goal, conventions, given=given))
            self.point(None)

    def point(self, tile: int | None) -> None:
        if not self._traces:
            (board, goal), backwards = self.ui.session.position, self.ui.settings.cycles_backwards
            found = whole_cycles(board, goal, backwards)
            self.mark(answer=cycle_marks(board, found, tile, backwards))

    def turn_page(self, forward: bool) -> bool:
        if begins := forward and not self._traces and working.needs_working(self._factors):
            self._toggle_working()
        return begins

    def exports(self) -> list[Subject]:
        ui = self.ui
        report = board_report(*ui.session.position, ui.settings.conventions, self._factors)
        covered = _("The quiz hides the verdict. Click it to show it, and export this then.")
        return [
            Subject(
                _("Permutation"),
                DOCUMENTS,
                lambda kind: Task(document_text, report, kind),
                lambda path: Task(save_report, report, path),
                _("The product, its working, the two-line form, sign, order and inverse."),
                covered if ui.quiz.hides(VERDICT) else "",
            )
        ]

    @property
    def _is_typed(self) -> bool:
        return self._typed.position == self.ui.session.position

    @property
    def _factors(self) -> list[Factor]:
        """Those of the product that the board in view is, if any."""
        current = self._is_typed and self._typed.conventions == self.ui.settings.conventions
        return self._typed.factors if current else []

    @property
    def _given(self) -> str:
        blank = self.ui.settings.conventions.blank_name(self.ui.session.board)
        return working.write_product(self._factors, blank)

    def _fill(self, text: str) -> None:
        self._filled, self._fault = text, ""
        self.field.delete(0, "end")
        self.field.insert(0, text)

    def _show(self, _event: object = None) -> None:
        self._fill(without_prefix(self.field.get()).strip() or EXAMPLE)
        try:
            board = self._typed.read(
                self._filled, self.ui.session.goal, self.ui.settings.conventions
            )
        except InputError as error:
            self._fault, self._filled = str(error), self._typed.text
            if isinstance(error, ProductError):
                self.field.focus_set()
                self.field.selection_range(*error.span)
                self.field.icursor(error.span[1])
            self.changed()
        else:
            self._lay(board)

    def _lay(self, board: Board) -> None:
        self._traces = []
        self.push_overlay(History(board, self.ui.session.goal), _("Product"))

    def _toggle_working(self) -> None:
        (board, goal), conventions = self.ui.session.position, self.ui.settings.conventions
        if self._traces:
            self._lay(board)
            return
        blank = conventions.blank_name(board)
        self._traces = list(working.traces(self._factors, conventions.left_to_right, blank))
        found = whole_cycles(board, goal, conventions.backwards)
        steps = [
            Step(
                trace.text,
                board,
                Marks(trace.way[:1], cell_numbers=True),
                trace.answer,
                cycle_marks(board, found, trace.way[0], conventions.backwards),
            )
            for trace in self._traces
        ]
        self.stepper.track.begin(steps, goal, _("Product"))
