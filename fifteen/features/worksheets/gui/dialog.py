"""File > Worksheets: a few choices, beside the first sheet as it will be printed."""

import tkinter as tk
from dataclasses import replace
from functools import partial
from tkinter import ttk

from PIL import Image, ImageTk

from fifteen.errors import FifteenError, InputError
from fifteen.features.worksheets.booklet import (
    MAX_STUDENTS,
    Order,
    first_page,
    fresh_seed,
    receipt,
    save_worksheets,
)
from fifteen.features.worksheets.topics import TOPICS
from fifteen.gui import dialogs
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner, save_in_worker
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Choice, Dropdown, Label, button, pane, themed
from fifteen.i18n import _
from fifteen.session.workers import Task

_FORM_WIDTH = 330
_TAB_TOPICS = {"cycles": "cycles", "tree": "astar", "heuristics": "heuristics", "compare": "astar"}


class _Recent:
    """The last order, so that a second try starts from it."""

    order: Order | None = None


def open_dialog(ui: Context) -> None:
    WorksheetDialog(ui).present()


class WorksheetDialog(dialogs.Dialog):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui, _("Worksheets"))
        px, order = ui.px, ui.shared(_Recent).order
        if order is None:
            topic = _TAB_TOPICS.get(ui.settings.tab, "inversions")
            order = Order(topic, 30, fresh_seed(), ui.settings.paper)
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
        self._runner = Runner(self, ui, warm=True)
        self._changed = Timer(self, self._refresh)
        self._build_form(order)
        self.add_button(_("Save PDF…"), self._save, main=True)
        self.add_button(_("Cancel"), self.destroy)
        self._refresh()

    def _build_form(self, order: Order) -> None:
        ui, px = self.ui, self.ui.px
        form = pane(self.body)
        form.pack(side="left", fill="y")
        form.columnconfigure(1, weight=1)

        def changed(*_details: object) -> None:
            self._changed.restart(150)

        def variable(value: object) -> tk.StringVar:
            text = tk.StringVar(self, str(value))
            text.trace_add("write", changed)
            return text

        def note(text: str, colour: str = "muted") -> Label:
            label = Label(form, ui, text, colour=colour)
            label.configure(wraplength=px(_FORM_WIDTH))
            label.grid(columnspan=2, sticky="nw", pady=(px(6), px(8)))
            return label

        def field(title: str, widget: tk.Widget, sticky: str = "ew") -> None:
            line = form.grid_size()[1]
            Label(form, ui, title).grid(row=line, column=0, sticky="w", padx=(0, px(12)))
            widget.grid(row=line, column=1, sticky=sticky, pady=px(4))

        self._students, self._title = variable(order.students), variable(order.title)
        self._seed = variable(order.seed)
        note(_("A page of different boards for each student, and a key with the full working."))
        topics = {name: _(topic.title) for name, topic in TOPICS.items()}
        self.topic = Dropdown(form, topics, order.topic, changed)
        field(_("Topic"), self.topic)
        self.students = themed(
            ttk.Spinbox(form, from_=1, to=MAX_STUDENTS, width=6, textvariable=self._students)
        )
        field(_("Students"), self.students, "w")
        self.paper = Choice(form, {"a4": "A4", "letter": "Letter"}, order.paper, changed)
        field(_("Paper"), self.paper, "w")
        self.heading = themed(ttk.Entry(form, textvariable=self._title))
        field(_("Heading"), self.heading)
        line = pane(form)
        self.seed = themed(ttk.Entry(line, width=9, textvariable=self._seed))
        self.seed.pack(side="left", padx=(0, px(6)))
        button(line, ui, _("Other boards"), lambda: self._seed.set(str(fresh_seed()))).pack()
        field(_("Seed"), line, "w")
        note(_("The same seed gives the same sheets again. It is printed on each page."))
        self.remark = note("")
        form.columnconfigure(1, minsize=px(_FORM_WIDTH - 70))

    def _order(self) -> Order | None:
        """What the fields ask for; or None, with the reason shown."""
        settings = self.ui.settings
        try:
            order = Order(
                self.topic.value,
                _whole_number(self._students.get()),
                _whole_number(self._seed.get()),
                self.paper.value,
                self._title.get().strip(),
                settings.notation,
                settings.cycles_backwards,
            )
        except InputError as error:
            self._complain(error)
            return None
        self.remark.set(_(TOPICS[order.topic].fairness))
        return order

    def _refresh(self) -> None:
        if order := self._order():
            self._runner.start(
                Task(first_page, replace(order, students=1), int(self.preview["height"]) - 2),
                on_done=self._show,
                on_error=self._complain,
            )

    def _show(self, image: Image.Image) -> None:
        self._photo = ImageTk.PhotoImage(image, master=self)
        left = (int(self.preview["width"]) - image.width) // 2
        self.preview.delete("all")
        self.preview.create_image(left, 1, image=self._photo, anchor="nw")
        box = (left - 1, 0, left + image.width, image.height + 1)
        self.preview.create_rectangle(*box, outline=self.ui.theme.colour("faint"))

    def _complain(self, error: FifteenError) -> None:
        self.remark.set(str(error), "bad")

    def _save(self) -> None:
        if not (order := self._order()):
            return
        ui = self.ui
        ui.shared(_Recent).order = order
        ui.set(paper=order.paper)
        self.destroy()
        name = f"{order.topic}-{order.seed}.pdf"
        if path := dialogs.ask_save(ui, _("Worksheets"), [("PDF", "*.pdf")], name):
            task = Task(save_worksheets, order, path)
            save_in_worker(ui, task, path, partial(receipt, order, path.name))
        else:
            open_dialog(ui)


def _whole_number(text: str) -> int:
    """The number, or one that `Order` refuses with the message for its field."""
    return int(text) if text.strip().isdecimal() and len(text) < 100 else -1
