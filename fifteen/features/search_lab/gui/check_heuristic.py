"""The check of a student's heuristic, or of a built-in one, on every position."""

from pathlib import Path

from fifteen.draw.shapes import Figure, moved
from fifteen.errors import FifteenError, InputError
from fifteen.features.search_lab.admissibility import (
    Findings,
    check_built_in,
    counterexample_figure,
    estimates_plot,
    headline,
    race_chart,
    sentences,
)
from fifteen.features.search_lab.gui.base import (
    CHECKED_SIZES,
    JobView,
    choices,
    push_example,
    subject,
)
from fifteen.features.search_lab.student_heuristic import (
    SECONDS,
    Checkpoint,
    TimeLimit,
    check_file,
    starter,
)
from fifteen.gui.dialogs import ask_open, ask_save
from fifteen.gui.figure_view import FigureView
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Answer, Dropdown, Label, button, line_up, pane, show_if
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import resized_goal
from fifteen.session.workers import Task
from fifteen.solve.heuristics import HEURISTICS
from fifteen.solve.solution import Progress


class CheckHeuristicView(JobView):
    """Checks a file, or a built-in heuristic, on every position of a small board."""

    secret = "check"

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.findings: Findings | None = None
        self._limit = TimeLimit(Path())
        self._overdue = Timer(self, lambda: self.fail(self._limit.overdue()))
        gap, types = self.gap, [("Python", "*.py")]

        def choose() -> None:
            if path := ask_open(ui, _("Heuristics"), types):
                choices(ui).file = path
                self.check_file()

        self.open = button(self.controls, ui, _("Open a file…"), choose, kind="main")
        self.again = button(self.controls, ui, _("Check again"), self.check_file)
        self.sizes = Dropdown(
            self.controls, {size: size for size in CHECKED_SIZES}, "3x3", self._resized
        )
        titles = {"": _("Built-in heuristic")} | {
            name: _(title) for name, title in HEURISTICS.items()
        }
        self.built_in = Dropdown(self.controls, titles, "", self._check_built_in)
        self.sizes.configure(width=4)
        line_up(self.open, self.again, None, self.built_in, self.sizes, gap=gap // 2)
        self.controls.columnconfigure(4, weight=0)  # The size is too short to give way.

        about = _(
            "Write this function in a Python file, and open it here. It is run on every solvable "
            "position, to see whether it is admissible (never above the true distance) and "
            "consistent (no move lowers it by more than 1)."
        )
        Label(self.intro, ui, about, wrap=True).pack(fill="x")
        card = pane(self.intro, "card", gap)
        card.pack(fill="x", pady=gap)
        self._code = Label(card, ui, starter().rstrip(), ground="card", wrap=True)
        self._code.pack(fill="x")
        ui.theme.changed.watch(self, self._set_type)
        self._set_type()
        self.save = button(self.intro, ui, _("Save this as a file…"), self._save_starter)
        self.save.pack(anchor="w")
        warning = _(
            "The file runs as a program, with your rights: open only code that you trust. "
            "It is stopped after {seconds} s."
        ).format(seconds=SECONDS)
        Label(self.intro, ui, warning, "small", "muted", wrap=True).pack(fill="x", pady=gap)

        self.verdict = Answer(self.results, ui, self.secret, "title", wrap=True)
        self.subject = Label(self.results, ui, kind="small", colour="muted", wrap=True)
        self.plot = FigureView(
            self.results, ui, title=_("Estimate"), secret=self.secret, on_click=self._show_board
        )
        self.details = Answer(self.results, ui, self.secret, wrap=True)
        self.race = FigureView(self.results, ui, title=_("Nodes expanded"), secret=self.secret)
        self.printed = Label(self.results, ui, kind="small", colour="muted", wrap=True)
        for part in (self.verdict, self.subject, self.plot, self.details, self.race, self.printed):
            part.pack(fill="x", pady=(0, gap // 2))

    def refresh(self) -> None:
        show_if(self.again, choices(self.ui).file is not None)

    def cancel(self) -> None:
        super().cancel()
        self._overdue.cancel()
        self.findings = None

    def check_file(self) -> None:
        """Check the file that the user has named, as it is on the disk now."""
        self.cancel()
        self.built_in.choose("")
        if path := choices(self.ui).file:
            self._limit, loading = TimeLimit(path), _("Loading {file}").format(file=path.name)
            self.run(Task(check_file, path, self._goal()), self._show, loading)
            self._overdue.start(round(1000 * self._limit.seconds_left))
        self.refresh()

    def on_report(self, progress: Progress | Checkpoint) -> None:
        super().on_report(self._limit.note(progress))
        if self._overdue.pending:
            self._overdue.restart(round(1000 * self._limit.seconds_left))

    def fail(self, error: FifteenError) -> None:
        super().fail(self._limit.explained(error) if self._overdue.pending else error)

    def _goal(self) -> Board:
        """The goal in play; or, at another size, the goal of its name."""
        return resized_goal(subject(self.ui)[1], CHECKED_SIZES[self.sizes.value])

    def _resized(self, _size: str) -> None:
        self._check_built_in(self.built_in.value)

    def _check_built_in(self, name: str) -> None:
        self.cancel()
        if name:
            self.run(Task(check_built_in, name, self._goal()), self._show, _(HEURISTICS[name]))

    def _show(self, findings: Findings) -> None:
        self.findings, file = findings, choices(self.ui).file
        name = _(HEURISTICS[findings.heuristic]) if findings.heuristic else file and file.name
        self.subject.set(_("{name}, for the goal {goal}").format(name=name, goal=findings.goal))
        tone = "bad" if not findings.admissible else "good" if findings.consistent else "ink"
        self.verdict.set(headline(findings), tone)
        self.details.set("\n".join(sentences(findings)))
        printed = "\n".join(findings.printed.splitlines()[:6])
        self.printed.set(printed and _("Your code printed, to begin with:") + "\n" + printed)

        def plot(width: float, _height: float) -> Figure:
            beside = 0 if findings.counterexample is None else 220 if findings.admissible else 150
            figure = estimates_plot(findings, width - beside, min(330, max(225, width * 0.34)))
            fault = moved(counterexample_figure(findings, beside).shapes, width - beside, 0)
            return Figure(width, figure.height, [*figure.shapes, *fault])

        self.plot.show(plot)
        self.race.draw(lambda width: race_chart(findings, width))

    def _show_board(self, board: object) -> None:
        if isinstance(board, Board) and self.findings:
            push_example(self.ui, board, self.findings.goal, _("Where the heuristic fails"))

    def _set_type(self) -> None:
        family = self.tk.call("font", "actual", "TkFixedFont", "-family")
        self._code.configure(font=(family, -self.ui.px(12)))

    def _save_starter(self) -> None:
        from fifteen.draw.files import save

        if path := ask_save(self.ui, _("Heuristics"), [("Python", "*.py")], "heuristic.py"):
            try:
                save(path, starter().encode())
            except InputError as error:
                self.ui.say(str(error), "bad")
                return
            choices(self.ui).file = path
            self.refresh()
            message = _("Saved {file}. Change it in your editor, and then press “Check again”.")
            self.notice.say(message.format(file=path.name), "good")
