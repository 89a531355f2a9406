"""A class's solutions: the table of marks, and any answer on the board at its first wrong move."""

from fifteen.draw.csv import Record
from fifteen.draw.marks import Marks
from fifteen.errors import InputError
from fifteen.features.grading import marks
from fifteen.features.grading.marks import Mark, Results
from fifteen.features.grading.programs import FORMATS, PYTHON_COMMAND, SECONDS, Launch
from fifteen.gui.class_table import Cell
from fifteen.gui.forms import entry, spinbox, whole_number
from fifteen.gui.marking_view import MarkingView
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.widgets import Choice, Dropdown, pack_if
from fifteen.i18n import _, number
from fifteen.puzzle.history import History
from fifteen.session.workers import Task

_FIRST = 2  # the column of the first board
_MAX_REPLAYED = 5000  # moves
_TONES = {"correct": "good", "solved": "good", "longer": "focus", "missing": ""}


class ClassView(MarkingView[Results]):
    """Marks a folder of answers, or runs a folder of programs."""

    closed_in_exercise = True

    def build(self) -> None:
        self._shown: Mark | None = None
        super().build()
        self.player = Player(self.foot, self.ui, HistoryTrack(self.ui, self.name))

    def build_form(self) -> None:
        ui, form, choices = self.ui, self.form, self.choices
        form.note(
            _(
                "Mark a class's solutions to your boards. In the class's folder, each file or "
                "folder is one student's."
            ),
            "ink",
        )
        self.add_path("boards", _("Boards"), folder=False)
        self.add_path("class", _("Class"), folder=True)
        kinds = {"answers": _("Answers"), "programs": _("Programs")}
        self.kind = Choice(form, kinds, choices.get("kind", "answers"), lambda _kind: self._keep())
        form.add(_("It holds"), self.kind, "w")
        self.command = form.add(
            _("Command"), entry(form, choices.get("command", PYTHON_COMMAND), self._keep)
        )
        formats = {name: _(title) for name, title in FORMATS.items()}
        self.format = Dropdown(
            form, formats, choices.get("format", "line"), lambda _name: self._keep()
        )
        form.add(_("Board given as"), self.format)
        self.answer_file = form.add(
            _("Answer file"), entry(form, choices.get("file", ""), self._keep)
        )
        self.seconds = spinbox(form, choices.get("seconds", round(SECONDS)), self._keep, 1, 600)
        form.add(_("Seconds a board"), self.seconds, "w")
        self._about = form.note()
        ui.settings_changed.watch(self, lambda _names: self._keep())
        self._keep()

    def task(self) -> Task[Results]:
        boards = self.path("boards", _("Choose the file of boards first."))
        folder, launch = self.path("class", _("Choose the class's folder first.")), None
        if self.kind.value == "programs":
            if (seconds := whole_number(self.seconds)) < 1:
                raise InputError(_("Give the seconds as a whole number from 1 up."))
            launch = Launch(
                self.command.get(), seconds, self.format.value, self.answer_file.get().strip()
            )
        return Task(marks.grade_folder, boards, folder, self.ui.settings.rules, launch)

    def present(self, result: Results) -> None:
        cells = {
            (row, column): mark
            for row, line in enumerate(result.rows)
            for column, mark in enumerate(line, _FIRST)
        }
        passed = sum(mark.passed for mark in cells.values())
        text = _("{passed} of {count} answers pass")
        self.headline.set(text.format(passed=number(passed), count=number(len(cells))))
        self.legend.set(marks.summary(result))
        self.table.show(
            *marks.table(result), {c: _TONES.get(m.status, "bad") for c, m in cells.items()}
        )
        self.detail.set(
            "\n".join([_("Click a mark to see that answer on the board."), *result.notes])
        )

    def explain(self, result: Results, cell: Cell) -> None:
        row = result.rows[cell[0]]
        failed = next((place for place, mark in enumerate(row) if not mark.passed), 0)
        place = failed if cell[1] < _FIRST else cell[1] - _FIRST
        self._shown = mark = row[place]
        title = _("{student}, board {number}").format(student=mark.student, number=place + 1)
        self.detail.set(f"{title}: {marks.explanation(mark, self.ui.settings.notation)}")
        history = History.of_moves(*mark.position, mark.moves[:_MAX_REPLAYED])
        history.seek(mark.wrong - 1 if mark.wrong else 0 if mark.passed else len(mark.moves))
        self.player.playback.pause()
        self.push_overlay(history, title, take_over=True, measured=False)

    def records(self, result: Results) -> list[Record]:
        return marks.records(result, self.ui.settings.notation)

    def refresh(self) -> None:
        mark, session = self._shown, self.ui.session
        replaying = self.has_overlay and mark is not None
        pack_if(self.player, replaying and mark and mark.moves, fill="x", pady=(self.ui.px(6), 0))
        self.player.refresh()
        if replaying and mark and mark.wrong == session.history.cursor + 1:
            tiles, wrong = session.board.moves(), mark.moves[mark.wrong - 1 : mark.wrong]
            signs = ((wrong, "+1", "bad"), (mark.better, "−1", "good"))
            badges = tuple((tiles[move], text, tone) for move, text, tone in signs if move)
            self.mark(Marks(tuple(tiles[move] for move in wrong), badges=badges))

    def leave(self) -> None:
        self.player.playback.pause()

    def _keep(self) -> None:
        running, rules = self.kind.value == "programs", self.ui.settings.rules
        fields = {"command": self.command, "file": self.answer_file, "seconds": self.seconds}
        self.choices.update({key: field.get() for key, field in fields.items()})
        self.choices.update(kind=self.kind.value, format=self.format.value)
        for field in (*fields.values(), self.format):
            self.form.show_field(field, running)
        about = _("U, D, L and R follow the tile.")
        about = _("U, D, L and R follow the blank.") if rules.moves == "blank" else about
        about += " " + _("That and the goal are set under File > Course rules.")
        if running:
            about += "\n\n" + (
                _(
                    "In the command, {} is the student's program. The board goes to its input, "
                    "into the file {board}, and in place of {tiles}. With no answer file, what it "
                    "prints is its answer. It runs with your rights: run only code that you trust."
                )
            )
        self._about.set(about)
