"""The chosen searches on the board in play, side by side."""

from functools import partial
from pathlib import Path

from fifteen.errors import FifteenError
from fifteen.features.search_lab.compare import (
    branching_note,
    compare,
    entrants,
    expanded_chart,
    record,
    summary,
    table,
    table_figure,
)
from fifteen.features.search_lab.gui.base import (
    JobView,
    ask_limits,
    choices,
    csv_task,
    heuristic_list,
    subject,
)
from fifteen.features.search_lab.sketches import sketch
from fifteen.gui.figure_view import FigureView
from fifteen.gui.picture_choice import PictureChoice
from fifteen.gui.widgets import (
    Answer,
    Label,
    button,
    enable,
    icon_button,
    line_up,
    show_if,
)
from fifteen.i18n import _, number
from fifteen.session.workers import Task
from fifteen.solve.run import Outcome
from fifteen.solve.search import ALGORITHMS


class CompareView(JobView):
    """Runs the ticked searches on the board in play."""

    secret, wants_room = "compare", True

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.outcomes: list[Outcome] = []
        self._subject = subject(ui)
        self.offer_examples()
        head = self.controls
        self.run_button = button(head, ui, _("Compare on this board"), self._start, kind="main")
        self._again = button(head, ui, _("Other searches"), self._changed)
        self.heuristic = heuristic_list(head, ui, self._changed)
        limits = icon_button(
            head, ui, "sliders", _("Limits"), partial(ask_limits, ui, self._changed)
        )
        line_up(self.run_button, self._again, None, self.heuristic, limits, gap=self.gap // 2)
        titles = {name: _(algorithm.title) for name, algorithm in ALGORITHMS.items()}
        self.searches = PictureChoice(
            self.intro, ui, titles, lambda _name: self._changed(), across=4, side=72, several=True
        )
        self.searches.choose(*choices(ui).compared)
        for name in ALGORITHMS:
            self.searches.draw(name, sketch(name))
        self.searches.pack(fill="x", pady=(0, self.gap))
        self._about = Label(self.intro, ui, colour="muted", wrap=True)
        self._about.pack(fill="x")
        self.summary = Answer(self.results, ui, self.secret, "strong", wrap=True)
        self.chart = FigureView(self.results, ui, title=_("Nodes expanded"), secret=self.secret)
        self.table = FigureView(self.results, ui, title=_("Compare"), secret=self.secret)
        self.table.data[".csv"] = self._csv_task
        note = Label(self.results, ui, branching_note(), "small", "muted", wrap=True)
        for part in (self.summary, self.chart, self.table, note):
            part.pack(fill="x", pady=(0, self.gap // 2))

    def refresh(self) -> None:
        chosen = choices(self.ui)
        stale = any(o.heuristic not in ("", chosen.heuristic) for o in self.outcomes)
        if stale or self._subject != subject(self.ui):
            self._subject = subject(self.ui)
            self.cancel()
        self.heuristic.choose(chosen.heuristic)
        text = _(
            "Which search will need the fewest nodes, and which will find a shortest solution? "
            "Each gets up to {nodes} nodes, {seconds} s and {size} MB."
        )
        limits = chosen.limits
        nodes, seconds, size = map(number, (limits.nodes, limits.seconds, limits.megabytes))
        self._about.set(text.format(nodes=nodes, seconds=seconds, size=size))
        enable(self.run_button, bool(chosen.compared))
        self._show_buttons()

    def turn_page(self, forward: bool) -> bool:
        if not forward or self.runner.busy or self.error.winfo_manager():
            return self.runner.busy
        if self.outcomes:
            return self.scroll.page_down()
        self._start()
        return True

    def _show_buttons(self) -> None:
        show_if(self.run_button, not self.outcomes)
        show_if(self._again, self.outcomes)

    def cancel(self) -> None:
        super().cancel()
        self.outcomes = []
        self._show_buttons()

    def _changed(self) -> None:
        choices(self.ui).compared = self.searches.values
        self.cancel()
        self.refresh()

    def _start(self) -> None:
        chosen = choices(self.ui)
        self.cancel()
        board, goal = self._subject = subject(self.ui)
        try:
            field = entrants(
                [a for a in ALGORITHMS if a in chosen.compared], [chosen.heuristic], goal
            )
        except FifteenError as error:
            self.fail(error)
            return
        self.run(
            Task(compare, board, goal, field, chosen.limits), self._show, _("Starting the search")
        )

    def _show(self, outcomes: list[Outcome]) -> None:
        self.outcomes = outcomes
        self._show_buttons()
        self.summary.set(summary(outcomes))
        self.chart.draw(lambda width: expanded_chart(outcomes, width))
        self.table.draw(lambda w: table_figure(*table(outcomes), w))

    def _csv_task(self, path: Path) -> Task[None]:
        subject: dict[str, object] = dict(zip(("board", "goal"), self._subject, strict=True))
        records = [subject | record(outcome) for outcome in self.outcomes]
        return csv_task(records, path)
