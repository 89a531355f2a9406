"""The Notebook view: what the student has earned, a chapter at a time, and the way to print it."""

from dataclasses import replace
from functools import partial

from fifteen.draw.shapes import Figure, enlarged
from fifteen.features.lessons.gui.base import emptied
from fifteen.features.lessons.gui.prose import Prose
from fifteen.features.lessons.gui.shelf import shelf_of
from fifteen.features.lessons.notebook import BOARD_SIDE, Entry, earned, entries, save_notebook
from fifteen.features.lessons.progress import load_progress
from fifteen.gui import dialogs
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import SLOW_MS, Runner, save_in_worker
from fifteen.gui.scroll import Scroll
from fifteen.gui.view import View
from fifteen.gui.widgets import Choice, Label, button, enable, pane
from fifteen.i18n import _
from fifteen.session.workers import Task

_PROOFS = "proofs"  # in place of a chapter


class NotebookView(View):
    """A worker makes the entries, since their numbers may need a search."""

    def build(self) -> None:
        self.runner, self.shelf = Runner(self, self.ui, warm=True), shelf_of(self.ui)
        self.entries: list[Entry] = []
        self._print = button(self.tools, self.ui, _("Save as PDF…"), self._save, icon="printer")
        self._print.pack()
        enable(self._print, False)
        self._head, self.scroll = pane(self), Scroll(self, self.ui)
        self._head.pack(fill="x")
        self.scroll.pack(fill="both", expand=True)
        self._current = False  # whether the entries are those of the progress as it is
        self.shelf.changed.watch(self, self._on_shelf)

    def refresh(self) -> None:
        if not self._current:
            self._current, progress = True, load_progress(self.ui.store)
            lessons = [each for each in self.shelf.lessons if earned(progress, [each])]
            if lessons:
                task = Task(entries, progress, lessons, self.ui.settings.conventions)
                self.runner.start(task, self._show)
                self.runner.show_progress(_("Opening the Notebook…"), after_ms=SLOW_MS)
            else:
                self._show([])

    def leave(self) -> None:
        self._current = False

    def turn_page(self, forward: bool) -> bool:
        if forward:
            self.scroll.page_down()
        else:
            self.scroll.scroll_by(-round(self.scroll.winfo_height() * 0.85))
        return True

    def _on_shelf(self) -> None:
        self._current = False
        self.changed()

    def _show(self, found: list[Entry]) -> None:
        if found and found == self.entries:
            return  # The place in it is kept.
        ui, self.entries = self.ui, found
        enable(self._print, bool(found))
        for child in self._head.winfo_children():
            child.destroy()
        total = sum(step.note is not None for each in self.shelf.lessons for step in each.steps)
        tally = _("{count} of {total} earned").format(count=len(found), total=total)
        if chapters := {entry.chapter: entry.chapter for entry in found}:
            last = list(chapters)[-1]
            chapters |= {_PROOFS: _("Only the proofs")} if any(each.proof for each in found) else {}
            Choice(self._head, chapters, last, self._show_chapter, radio=True).pack(anchor="w")
            Label(self._head, ui, tally, "small", "muted").pack(fill="x", pady=(ui.px(4), 0))
            self._show_chapter(last)
            return
        card = pane(emptied(self.scroll), "card", ui.px(12))
        card.pack(fill="x")
        Label(card, ui, tally, "title", ground="card", wrap=True).pack(fill="x")
        text = _(
            "Each definition, statement and proof of the course is collected here as you earn it, "
            "with its picture. You can print them all as one PDF."
        )
        Label(card, ui, text, ground="card", wrap=True).pack(fill="x", pady=ui.px(6))
        button(card, ui, _("Go to the course"), partial(ui.show_view, "course"), kind="main").pack(
            anchor="w"
        )

    def _show_chapter(self, chapter: str) -> None:
        ui, body, gap = self.ui, emptied(self.scroll), self.ui.px(10)
        for entry in self.entries:
            if not (entry.proof if chapter == _PROOFS else entry.chapter == chapter):
                continue
            pane(body, "rule").pack(fill="x", pady=gap)
            row = pane(body)
            row.pack(fill="x")
            if entry.board:
                board = FigureView(row, ui, title=entry.title)
                board.configure(width=ui.px(BOARD_SIDE + 2))
                board.draw(partial(_fitted, entry.board))
                board.pack(side="left", anchor="n", padx=(0, gap))
            Label(row, ui, entry.label, "small", "muted", wrap=True).pack(fill="x")
            Label(row, ui, entry.title, "title", wrap=True).pack(fill="x")
            Prose(row, ui, entry.text, size=15).pack(fill="x")
            if entry.figure:
                figure = FigureView(row, ui, title=entry.title)
                figure.draw(partial(_fitted, entry.figure))
                figure.pack(fill="x", pady=(gap // 2, 0))

    def _save(self) -> None:
        title = _("Notebook")
        if path := dialogs.ask_save(self.ui, title, [("PDF", "*.pdf")], f"{title}.pdf"):
            save_in_worker(
                self.ui, Task(save_notebook, self.entries, self.ui.settings.paper, path), path
            )


def _fitted(figure: Figure, width: float) -> Figure:
    """Its shapes are about another board than the one in view, so they light nothing there."""
    shapes = [replace(shape, about=None) for shape in figure.shapes]
    return enlarged(replace(figure, shapes=shapes), min(1, width / figure.width))
