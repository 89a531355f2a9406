"""How each heuristic estimates the board in view."""

from functools import partial

from fifteen.draw.shapes import Figure
from fifteen.errors import InputError
from fifteen.features.search_lab.gui.base import SearchView, choices
from fifteen.features.search_lab.heuristic_working import (
    IDEAS,
    TABLES,
    estimate_marks,
    ladder,
    parts_figure,
    table_terms,
    terms,
    way_home,
    write_estimate,
)
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Answer, Label, pack_if
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.session.workers import Task
from fifteen.solve.heuristics import HEURISTICS, available, check_heuristic_name


class HeuristicsView(SearchView):
    """How the chosen heuristic estimates the board, and how the others compare."""

    secret = "estimate"

    def build(self) -> None:
        self.offer_examples()
        ui = self.ui
        self.runner = Runner(self, ui, warm=True)  # It holds the tables.
        self._position: tuple[Board, Board] | None = None
        self._terms: dict[str, list[int]] = {}
        self._lit: int | None = None
        gap = ui.px(8)
        scroll = Scroll(self, ui)
        scroll.pack(fill="both", expand=True, pady=(2 * gap, 0))
        self.answer = Answer(scroll.body, ui, self.secret, "title", wrap=True)
        self.idea = Label(scroll.body, ui, wrap=True)
        self.parts = FigureView(scroll.body, ui, title=_("Estimate"), secret=self.secret)
        self._note = note = Label(self, ui, colour="muted", wrap=True)
        note.set(_("None is ever above the true distance, so the highest is the best guide."))
        self.ladder = FigureView(self, ui, title=_("Heuristics"), on_click=self._choose)
        for widget in (self.answer, self.idea, self.parts):
            widget.pack(fill="x", pady=(0, gap))
        # The ladder stands above the working, and so stays put while one clicks through it.
        self.ladder.pack(fill="x", before=scroll)
        scroll.lift()  # for the Tab key
        for key, step in [("<Up>", -1), ("<Down>", 1)]:
            self.ladder.bind(key, partial(self._climb, step))

    def refresh(self) -> None:
        board, goal = position = self.ui.session.position
        if position != self._position:
            self._position = position
            quick = [name for name in HEURISTICS if name not in TABLES]
            self._terms = {name: terms(name, board, goal) for name in quick}
            self.runner.cancel()
            if any(available(name, goal) for name in TABLES):
                self.runner.start(Task(table_terms, board, goal), on_done=self._arrived)
        self._show()

    def leave(self) -> None:
        self.runner.cancel()
        self._position = None

    def point(self, tile: int | None) -> None:
        self._lit = tile
        self.parts.repaint()
        self._mark()

    def _arrived(self, terms: dict[str, list[int]]) -> None:
        self._terms |= terms
        if self._position == self.ui.session.position:
            self._show()

    def _choose(self, name: object) -> None:
        choices(self.ui).heuristic = str(name)
        self.refresh()

    def _climb(self, step: int, _event: object) -> str:
        names = list(HEURISTICS)
        self._choose(names[(names.index(choices(self.ui).heuristic) + step) % len(names)])
        return "break"

    def _show(self) -> None:
        board, goal = self.ui.session.position
        name = choices(self.ui).heuristic
        terms, hidden = self._terms.get(name), self.hidden
        try:
            check_heuristic_name(name, goal)
        except InputError as error:
            self.idea.set(str(error), "bad")
            self.answer.set("")
            self.parts.draw(None)
        else:
            self.idea.set(_(IDEAS[name]))
            self.answer.set("h = …" if terms is None else write_estimate(name, terms))
            if terms is not None:
                self.parts.draw(lambda w: parts_figure(name, board, goal, terms, w, self._lit))
            else:
                self.parts.draw(lambda width: Figure(width, self.parts.figure.height))
        pack_if(self._note, not self.ui.projector, fill="x", after=self.ladder)
        values = {
            each: sum(self._terms[each]) if each in self._terms else None for each in HEURISTICS
        }
        self.ladder.draw(lambda width: ladder(values, name, width, hidden))
        self._mark()

    def _mark(self) -> None:
        board, goal = self.ui.session.position
        marks = estimate_marks(choices(self.ui).heuristic, board, goal)
        if self._lit and self._lit < len(board.tiles):
            marks |= way_home([self._lit], board, goal)
        self.mark(answer=marks)
