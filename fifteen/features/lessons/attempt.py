"""A student's attempt at one step: what they have given, and the help that they have had."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from fifteen.draw.marks import NO_MARKS, Marks, Step
from fifteen.errors import InputError
from fifteen.features.coach.hints import human_hints
from fifteen.features.lessons import marking
from fifteen.features.lessons.expressions import write
from fifteen.features.lessons.figures import VIEWS
from fifteen.features.lessons.lesson import Exercise, Response
from fifteen.features.lessons.page import Page
from fifteen.i18n import _
from fifteen.puzzle.board import Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable

Card = tuple[str, str, str]  # a heading, a text, and a colour


class Attempt:
    """The state of one step. Wrong answers bring help for the mistake, a hint, and the answer."""

    def __init__(self, page: Page) -> None:
        self.set_page(page)
        self.restart()
        self.typed = ""
        self.chosen: frozenset[int] = frozenset()  # options; or the tile that is lifted for a swap
        self.response: Response | None = None  # the last one given
        self.wrong = 0
        self.hinted = False
        self.result: Literal["", "right", "guessed", "shown"] = ""
        self._astray = False  # the moves made so far have already been counted as a wrong answer

    def set_page(self, page: Page) -> None:
        """Take the step's texts from this page, as after a change of language."""
        self.page, self.exercise = page, page.exercise
        self._unread = ""  # why what was given could not be read
        self._plan: dict[Tiles, Step] = {}  # the human method's hints

    @property
    def open(self) -> bool:
        """Whether a question is waiting for its answer."""
        return self.exercise is not None and not self.result

    @property
    def form(self) -> str:
        return self.exercise.form if self.exercise else ""

    @property
    def played(self) -> bool:
        """Whether the answer is given by playing."""
        return self.form in ("slides", "swaps")

    @property
    def unaided(self) -> bool:
        return self.result == "right" and not (self.wrong or self.hinted)

    @property
    def picked(self) -> set[int]:
        """The tiles that have been typed or clicked so far."""
        with suppress(InputError):
            return set(marking.read_tiles(self.typed, self.page.step.board))
        return set()

    def restart(self) -> None:
        """Put the board back as the step set it."""
        self.history = History(self.page.step.board, self.page.step.goal)

    def submit(self) -> None:
        """Mark what has been typed or chosen."""
        if self.exercise and self.open and not self.played:
            try:
                self.response, self._unread = self._read(), ""
            except InputError as error:
                self._unread = str(error)
            else:
                self._record(not marking.mistake(self.exercise, self.response))

    def mark_moves(self) -> None:
        """Mark what has been played so far, if the answer is given that way."""
        if self.exercise and self.open and self.played:
            fault = marking.route_mistake(self.exercise, self.history)
            if fault == "" or (fault and not self._astray):
                self._record(not fault)
            self._astray = bool(fault)

    def help(self) -> None:
        """Give the hint, or after that the answer."""
        if self.hinted:
            self.show_answer()
        self.hinted = True

    def show_answer(self) -> None:
        self._end("shown")

    def cards(self) -> list[Card]:
        """What the student is told now: help for a mistake and the hint, or how it ended."""
        if (exercise := self.exercise) is None:
            return []
        if self.result == "right":
            return [("✓ " + _("Correct"), "" if self.played else exercise.worked, "good")]
        if self.result == "guessed":
            heading = _("A fair guess, but here is a surprise")
            if isinstance(self.response, int):
                heading = _("You guessed {guess}").format(guess=write(self.response))
            return [(heading, exercise.worked, "accent")]
        if self.result == "shown":
            return [(_("The answer"), exercise.worked, "accent")]
        fault = marking.route_mistake(exercise, self.history) if self.played else None
        if self.response is not None:
            fault = marking.mistake(exercise, self.response)
        found = [("✗ " + _("Not yet"), fault, "bad")] if fault else []
        found = [(_("Not marked yet"), self._unread, "accent")] if self._unread else found
        return found + ([(_("Hint"), self._hint(exercise), "accent")] if self.hinted else [])

    def marks(self, view: str) -> Marks:
        """The marks on the board: the step's, those of the figure in view, and the exercise's."""
        step, exercise, now = self.page.step, self.exercise, self.history.now
        if now.board.size != step.board.size:
            return NO_MARKS
        marks = step.marks | (VIEWS[view].marks(now.board, now.goal) if view in VIEWS else NO_MARKS)
        if self.open and self.form in ("tiles", "swaps"):
            picked = tuple(self.picked if self.form == "tiles" else self.chosen)
            marks = replace(marks, tiles=picked, related=marks.tiles + marks.related)
        elif exercise and self.open:
            marks |= exercise.marks if self.played or now.board == step.board else NO_MARKS
        elif exercise:
            end = exercise.outcome.entries[-1].board if exercise.outcome else step.board
            marks |= exercise.answer_marks if now.board == end else NO_MARKS
        return marks

    def _read(self) -> Response:
        board = self.page.step.board
        if self.form == "number":
            return marking.read_number(self.typed)
        if self.form == "cycles":
            return marking.read_cycles(self.typed, board)
        if self.form == "tiles":
            return frozenset(marking.read_tiles(self.typed, board))
        if not self.chosen:
            raise InputError(_("Choose an answer first."))
        return self.chosen

    def _record(self, right: bool) -> None:
        if right or self.page.step.guess:
            self._end("right" if right else "guessed")
            return
        self.wrong += 1
        if self.wrong > 1 and not (self.played and self.hinted):  # Playing is never cut short.
            self.help()

    def _end(self, result: Literal["right", "guessed", "shown"]) -> None:
        """The board then shows what the answer speaks of, unless the student has played it."""
        self.result = result
        if not (self.played and result == "right"):
            self.restart()
            self.history = (self.exercise and self.exercise.outcome) or self.history
            self.history.seek(0 if self.played else len(self.history.entries))

    def _hint(self, exercise: Exercise) -> str:
        if self.form != "slides":
            return exercise.hint
        own = exercise.hint if self.page.step.hint else ""
        return f"{own} {self._next_slide(exercise)}".strip()

    def _next_slide(self, exercise: Exercise) -> str:
        """The human method can go on from anywhere; a way that was searched for cannot."""
        board, goal = self.history.now.board, self.page.step.goal
        if exercise.by_hand and board.size == goal.size and board != goal and solvable(board, goal):
            if board.tiles not in self._plan:
                self._plan = human_hints(board, goal)
            return self._plan[board.tiles].text
        way = pairwise(exercise.outcome.entries if exercise.outcome else [])
        onward = {here.board: there.tiles[0] for here, there in way}
        if board in onward:
            return _("Slide tile {tile} next.").format(tile=onward[board])
        return _("Press Start again, and this hint will lead the way, one move at a time.")
