"""File > Worksheets: a few choices, beside the first sheet as it will be printed."""

import tkinter as tk
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image, ImageTk

from fifteen.errors import FifteenError, InputError
from fifteen.features.search_lab.gui.rules_dialog import rules_line
from fifteen.features.worksheets.booklet import Files, first_page, save_worksheets
from fifteen.features.worksheets.order import MAX_STUDENTS, Order, fresh_seed
from fifteen.features.worksheets.topic import Setting
from fifteen.features.worksheets.topics import TOPICS
from fifteen.gui import dialogs
from fifteen.gui.context import Context
from fifteen.gui.forms import Form, Ticks, entry, set_entry, spinbox, whole_number
from fifteen.gui.jobs import Runner, save_in_worker
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import (
    Choice,
    Dropdown,
    Label,
    icon_button,
    line_up,
    pane,
    printable,
)
from fifteen.i18n import _
from fifteen.puzzle.board import Position
from fifteen.puzzle.goal import GOALS
from fifteen.puzzle.notation import parse_size
from fifteen.puzzle.parse.board_lists import boards_in
from fifteen.session.workers import Task
from fifteen.solve.heuristics import HEURISTICS
from fifteen.solve.search import ALGORITHMS

_FORM_WIDTH = 450
_SIZES = ("2x3", "3x3", "3x4", "4x4", "5x5")
_OWN = "own"  # in place of a size
_TAB_TOPICS = {"cycles": "cycles", "tree": "astar", "heuristics": "heuristics", "compare": "astar"}


@dataclass
class _Recent:
    """The last choices, so that a second try starts from them."""

    order: Order | None = None
    goal: str = ""
    file: Path | None = None  # of the teacher's own boards
    parts: tuple[str, ...] = ("key",)


def open_dialog(ui: Context) -> None:
    WorksheetDialog(ui).present()


class WorksheetDialog(dialogs.Dialog):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui, _("Worksheets"))
        px, self._recent = ui.px, ui.shared(_Recent)
        topic = _TAB_TOPICS.get(ui.settings.tab, "inversions")
        order = self._recent.order or Order((topic,), 30, fresh_seed(), ui.settings.paper)
        self._boards = order.boards
        height = min(px(500), self.winfo_screenheight() - px(190))
        self.preview = tk.Canvas(
            self.body,
            width=round(height * 0.78),
            height=height,
            highlightthickness=0,
            background=ui.theme.colour("paper"),
        )
        self.preview.pack(side="right", anchor="n", padx=(px(18), 0))
        self._photo: ImageTk.PhotoImage | None = None
        self._runner, self._reading = Runner(self, ui, warm=True), Runner(self, ui)
        self._changed = Timer(self, self._refresh)
        self._build_form(order)
        self.add_button(_("Save PDF…"), self._save, main=True)
        self.add_button(_("Cancel"), self.destroy)
        self._refresh()

    def _build_form(self, order: Order) -> None:
        ui, gap, setting = self.ui, self.ui.px(6), order.setting
        self._form = form = Form(self.body, ui, _FORM_WIDTH)
        form.pack(side="left", fill="y")

        def changed(*_details: object) -> None:
            self._changed.restart(150)

        topics = {
            name: _(ALGORITHMS[name].title if topic.search else topic.title)
            for name, topic in TOPICS.items()
        }
        self.topics = form.add(_("Topics"), Ticks(form, ui, topics, order.topics, changed))
        row = pane(form)
        self.source = Dropdown(row, {"": ""}, "", self._on_source)
        self._offer_sources(
            _OWN if order.boards else "{}x{}".format(*setting.size) if setting.size else ""
        )
        goals = {"": _("Usual goal")} | {name: _(title) for name, title in GOALS.items()}
        self.goal = Dropdown(row, goals, self._recent.goal, self._on_goal)
        line_up(self.source, self.goal, gap=gap)
        form.add(_("Boards"), row)
        heuristics = {name: _(title) for name, title in HEURISTICS.items()}
        self.heuristic = form.add(
            _("Heuristic"), Dropdown(form, heuristics, setting.heuristic, changed)
        )
        row = pane(form)
        self.students = spinbox(row, order.students, changed, 1, MAX_STUDENTS)
        self.paper = Choice(row, {"a4": "A4", "letter": "Letter"}, order.paper, changed)
        line_up(self.students, None, self.paper, gap=gap)
        form.add(_("Students"), row)
        self.heading = form.add(_("Heading"), entry(form, order.title, changed))
        self._seed_row = row = pane(form)
        self.seed = entry(row, order.seed, changed, 11)
        other = icon_button(
            row, ui, "shuffle", _("Other boards"), lambda: set_entry(self.seed, fresh_seed())
        )
        line_up(
            self.seed,
            other,
            Label(row, ui, _("Only the key shows it."), colour="muted"),
            None,
            gap=gap,
        )
        form.add(_("Seed"), row)
        parts = {
            "key": _("The key in a file of its own"),
            "each": _("A file for each student"),
            "answers": _("The answers as a table (CSV)"),
        }
        self.parts = form.add(_("Files"), Ticks(form, ui, parts, self._recent.parts, changed, 1))
        self.remark = form.note()
        form.columnconfigure(1, minsize=ui.px(_FORM_WIDTH - 90))

    def _offer_sources(self, chosen: str) -> None:
        file = self._recent.file if chosen == _OWN else None
        own = printable(file.name)[:18] if file else _("My own…")
        self.source.offer(
            {"": _("Usual sizes")} | {size: size for size in _SIZES} | {_OWN: own}, chosen
        )

    def _on_source(self, source: str) -> None:
        self._boards = ()
        self._reading.cancel()
        if source == _OWN:
            self._recent.file = dialogs.ask_open(self.ui, _("Boards"))
            if not self.winfo_exists():
                return
            if self._recent.file:
                set_entry(self.students, 1)
            else:
                source = ""
        self._offer_sources(source)
        self._on_goal(self.goal.value)

    def _on_goal(self, goal: str) -> None:
        def read(found: tuple[list[Position], list[str]]) -> None:
            self._boards = tuple(found[0])
            if found[1]:
                self.ui.report("\n".join(found[1][:3]))
            self._refresh()

        self._changed.cancel()
        if self.source.value == _OWN and self._recent.file:
            self._boards = ()
            task = Task(boards_in, self._recent.file, goal or self.ui.settings.rules.goal)
            self._reading.start(task, read, on_error=self._complain)
        else:
            self._refresh()

    def _order(self) -> Order | None:
        """What the fields ask for; or None, with the reason shown."""
        settings, source = self.ui.settings, self.source.value
        if source == _OWN and not self._boards:  # They are being read, or their fault is shown.
            return None
        rules = replace(settings.rules, goal=self.goal.value or settings.rules.goal)
        size = None if source in ("", _OWN) else parse_size(source)
        try:
            return Order(
                self.topics.values,
                whole_number(self.students),
                whole_number(self.seed),
                self.paper.value,
                self.heading.get().strip(),
                Setting(rules, self.heuristic.value, size),
                self._boards,
            )
        except InputError as error:
            self._complain(error)
            return None

    def _refresh(self) -> None:
        informed = any(TOPICS[n].search and ALGORITHMS[n].informed for n in self.topics.values)
        self._form.show_field(self.heuristic, informed)
        self._form.show_field(self._seed_row, self.source.value != _OWN)
        self._runner.cancel()
        if order := self._order():
            task = Task(first_page, order, int(self.preview["height"]) - 2)
            self._runner.start(task, self._show, on_error=self._complain)

    def _show(self, preview: tuple[Image.Image, str]) -> None:
        image, fairness = preview
        searches = any(TOPICS[name].search for name in self.topics.values)
        self.remark.set(
            f"{rules_line(self.ui.settings.rules) * searches} {fairness}".strip(), "muted"
        )
        self._photo = ImageTk.PhotoImage(image, master=self)
        left = (int(self.preview["width"]) - image.width) // 2
        self.preview.delete("all")
        self.preview.create_image(left, 1, image=self._photo, anchor="nw")
        box = (left - 1, 0, left + image.width, image.height + 1)
        self.preview.create_rectangle(*box, outline=self.ui.theme.colour("faint"))

    def _complain(self, error: FifteenError) -> None:
        self.remark.set(str(error), "bad")
        self.preview.delete("all")

    def _save(self) -> None:
        if not (order := self._order()):
            return
        ui, parts = self.ui, self.parts.values
        self._recent.order, self._recent.goal, self._recent.parts = order, self.goal.value, parts
        ui.set(paper=order.paper)
        self.destroy()
        name = "-".join(order.topics) + ".pdf"
        if not (path := dialogs.ask_save(ui, _("Worksheets"), [("PDF", "*.pdf")], name)):
            open_dialog(ui)
            return
        key = Files(path).key_beside
        answers = key.with_suffix(".csv") if "answers" in parts else None
        files = Files(path, key if "key" in parts else None, answers, "each" in parts)
        save_in_worker(ui, Task(save_worksheets, order, files), path, str)
