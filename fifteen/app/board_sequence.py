"""A file or a text of many boards, as a sequence to page through."""

import tkinter as tk
from collections.abc import Iterator
from typing import TYPE_CHECKING

from fifteen.errors import InputError
from fifteen.gui.context import Context, NoticeSlot
from fifteen.gui.scheduler import Signal, Slices
from fifteen.gui.widgets import Label, Pane, enable, icon_button, show_if
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal

if TYPE_CHECKING:
    from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable

_MAX_NOTES = 3


class BoardSequence:
    """The boards that came with the one in play. It ends when a game begins on any other."""

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.boards: list[Reading] = []
        self.index = 0
        self.changed: Signal[[]] = Signal()
        self.turned: Signal[[]] = Signal()  # Another of them has been put on the board.
        self._goal: Board | None = None  # for those that state none
        self._reading, self._summary = Slices(ui.root), NoticeSlot(ui)
        ui.board_changed.watch(ui.root, self._on_board)

    def load(self, readings: "Readings") -> None:
        """Take these boards, the first of which is in play already."""
        self.close()
        steps = self._read(readings)
        next(steps, None)
        self._on_board()
        self._reading.start(steps)

    def close(self) -> None:
        self._reading.cancel()
        self._summary.retract()
        self.boards, self.index, self._goal = [], 0, None
        self.changed()

    def turn(self, forward: bool) -> None:
        """Start a game on the next board, or on the one before, if there is one."""
        if 0 <= (index := self.index + (1 if forward else -1)) < len(self.boards):
            self.index, reading = index, self.boards[index]
            kept = self._goal if self._goal and self._goal.size == reading.board.size else None
            goal = reading.goal or kept or standard_goal(*reading.board.size)
            self.ui.session.new_game(reading.board, goal)
            self.changed()
            self.turned()

    def _read(self, readings: "Readings") -> Iterator[None]:
        from fifteen.puzzle.parse.boards import MAX_PAGED
        from fifteen.puzzle.parse.notes import Notes, in_line
        from fifteen.puzzle.parse.readings import Reading

        faults: list[Unreadable] = []
        notes, said = Notes(_MAX_NOTES), list[str]()
        try:
            for reading in readings:
                if len(self.boards) == MAX_PAGED:
                    text = _("Only the first {most} boards are shown. Split the file for the rest.")
                    raise InputError(text.format(most=number(MAX_PAGED)))
                said += [in_line(note.line, note.message) for note in notes.new(reading.notes)]
                if isinstance(reading, Reading):
                    self.boards.append(reading)
                else:
                    faults.append(reading)
                yield
        except InputError as error:
            self.ui.report(str(error), "bad")
        self.changed()
        self._sum_up([*said, notes.rest()])
        if faults:
            text = ngettext(
                "{count} board could not be read. Line {line}: {message}",
                "{count} boards could not be read. The first is in line {line}: {message}",
                len(faults),
            )
            line, message = faults[0].line, faults[0].message
            self.ui.report(text.format(count=len(faults), line=line, message=message), "bad")

    def _sum_up(self, notes: list[str]) -> None:
        """Say how many boards there are, and what else was in their text."""
        offer = None
        if len(self.boards) > 1:
            text = _("There are {count} boards. Page Down goes on to the next.")
            notes.insert(0, text.format(count=number(len(self.boards))))
        if len(self.boards) == 2 and self.boards[1].may_be_goal:
            offer = _("The second is the goal"), self._take_second_as_goal
        if text := " ".join(filter(None, notes)):
            self._summary.say(text, action=offer)

    def _take_second_as_goal(self) -> None:
        first, second = self.boards
        self.close()
        self.ui.session.new_game(first.board, second.board)

    def _on_board(self) -> None:
        if self.boards:
            first, reading = self.ui.session.game.history.entries[0], self.boards[self.index]
            if first.board != reading.board:
                self.close()
            elif reading.goal is None and first.goal.size == self.boards[0].board.size:
                self._goal = first.goal


class Pager(Pane):
    """The place in a sequence. Give it a place in a grid, which it takes while there is one."""

    def __init__(self, parent: tk.Misc, sequence: BoardSequence) -> None:
        super().__init__(parent, sequence.ui)
        self._sequence, self._room = sequence, True
        sequence.changed.watch(self, self.refresh)

    def refresh(self, room: bool | None = None) -> None:
        """Follow the sequence. Told that there is no ``room``, it hides until told otherwise."""
        self._room = self._room if room is None else room
        count, index = len(self._sequence.boards), self._sequence.index
        show_if(self, count > 1 and self._room)
        if count > 1:
            if not self.children:
                self._build()
            text = _("Board {number} of {count}")
            self._label.set(text.format(number=number(index + 1), count=number(count)))
            enable(self._back, index > 0)
            enable(self._on, index + 1 < count)

    def _build(self) -> None:
        ui, turn = self.ui, self._sequence.turn
        self._back = icon_button(
            self, ui, "chevron-left", _("Previous board (Page Up)"), lambda: turn(False), "plain"
        )
        self._label = Label(self, ui, kind="strong")
        self._on = icon_button(
            self, ui, "chevron-right", _("Next board (Page Down)"), lambda: turn(True), "plain"
        )
        for widget in (self._back, self._label, self._on):
            widget.pack(side="left", padx=ui.px(4))
