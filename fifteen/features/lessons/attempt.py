"""A student's attempt at one question: what they have given, and the help that they have had."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.errors import InputError
from fifteen.features.lessons import marking, routes
from fifteen.features.lessons.course_rules import under
from fifteen.features.lessons.expressions import write
from fifteen.features.lessons.figures import VIEWS
from fifteen.features.lessons.lesson import Caption, Demo, Exercise, Response
from fifteen.features.lessons.page import PLAYED, Page
from fifteen.features.lessons.progress import Answer, Result
from fifteen.i18n import _
from fifteen.puzzle.board import MOVES, Board
from fifteen.puzzle.history import History

Card = tuple[str, str, str]  # a heading, a text, and a colour


@dataclass(frozen=True)
class Try:
    """One thing that a student did at a question. Done again in order, they give its state."""

    action: str  # "check", "play", "hint", "show", or "peek" at another tab
    typed: str = ""
    chosen: tuple[int, ...] = ()
    boxes: tuple[tuple[int, str], ...] = ()
    played: str = ""  # the slides and swaps on the board


class Attempt:
    """The state of one question. Wrong answers bring help for the mistake, a hint, and the answer.

    A question with few options has one try, since trying them in turn would show nothing.
    """

    def __init__(self, page: Page) -> None:
        self.typed = ""
        self.chosen: tuple[int, ...] = ()  # options, lines in their order, or tiles picked to swap
        self.boxes: dict[int, str] = {}  # what is typed for each summand
        self.tries: list[Try] = []
        self.faults: list[str] = []  # the help for each wrong answer
        self.wrong = 0
        self.hinted = self.aided = False  # A step is aided if it had help at an earlier visit.
        self.result: Result = ""
        self.last_try = False  # whether a wrong answer ends it, whatever its form
        self.own: History | None = None  # what the student played, once that is right
        self.demo: Demo | None = None  # what the history is a copy of, if it is to be watched
        self._given: Response | tuple[int, ...] | Board | None = None  # what was last marked
        self._marked_boxes: dict[int, str] = {}
        self.astray = False  # the moves made so far have already been counted as a wrong answer
        self.set_page(page)
        self.restart()

    def set_page(self, page: Page) -> None:
        """Take the step's texts from this page, as after a change of language."""
        self.page, self.exercise = page, page.exercise
        self._unread = ""  # why what was given could not be read
        self._guide = routes.Guide(page.exercise) if page.exercise else None
        if self.demo:
            self.demo = self._demo_due()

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
        return self.form in PLAYED

    @property
    def clicks(self) -> int:
        """How many clicks on the board make a swap or a 3-cycle; 0 if a click slides."""
        if self.open and self.form in ("swaps", "board", "three-cycles"):
            return 3 if self.form == "three-cycles" else 2
        return 2 * (
            self.page.step.swapping and not (self.open and self.form in ("tiles", "slides"))
        )

    @property
    def helped(self) -> bool:
        return bool(self.wrong or self.hinted or self.aided)

    @property
    def unaided(self) -> bool:
        return self.result == "right" and not self.helped

    @property
    def picked(self) -> set[int]:
        """The tiles that have been typed or clicked so far."""
        with suppress(InputError):
            return set(marking.read_tiles(self.typed, self.page.step.board))
        return set()

    @property
    def has_boxes(self) -> bool:
        """Whether the count is split into its terms, as it is after a slip or a hint."""
        return bool(
            self.exercise and self.exercise.summands and self.open and (self.wrong or self.hinted)
        )

    @property
    def box_marks(self) -> dict[int, bool]:
        """For each box that is as it was last marked, whether it is right."""
        summands = self.exercise.summands if self.exercise else ()
        return {
            place: text.strip() == str(summands[place].value)
            for place, text in self._marked_boxes.items()
            if text.strip() and text == self.boxes.get(place)
        }

    @property
    def faulty_line(self) -> int | None:
        """The line of the proof that the help is about."""
        if self.exercise and self.open and self.form == "proof" and self._given == self.chosen:
            return marking.proof_mistake(self.exercise, self.chosen)[1]
        return None

    @property
    def following(self) -> bool:
        """Whether the board is still on the way of the demo."""
        return self.demo is not None and self.history.entries == self.demo.history.entries

    @property
    def disturbed(self) -> bool:
        """Whether the student has changed the board that `restart` gives."""
        return self.history.entries[: self.history.cursor + 1] != self._start and not self.following

    @property
    def caption(self) -> Caption:
        return (
            self.demo.caption(self.history.cursor) if self.demo and self.following else Caption(0)
        )

    def restart(self) -> None:
        """Put the board back as the step set it, or as its answer left it."""
        step, self.demo = self.page.step, self._demo_due()
        self.lifted: tuple[int, ...] = ()  # the tiles that have been clicked for a swap
        outcome = self.exercise.outcome if self.exercise and not self.open else None
        source = self.demo.history if self.demo else self.own or outcome
        self.history = source.copy() if source else History(step.board, step.goal)
        if self.own and self.exercise and (self.exercise.trio or not self.demo):
            self.history.seek(self.own.cursor)
        elif outcome and (self.own or self.form not in (*PLAYED, "board")):
            self.history.seek(len(outcome.entries) - 1)
        else:
            self.history.seek(0)
        self._start = self.history.entries[: self.history.cursor + 1]

    def arrange(self, lines: tuple[int, ...]) -> None:
        """Change the proof. The board that refuted one of its lines then goes."""
        self.chosen = lines
        if self.demo is not self.page.demo:
            self.restart()

    def submit(self) -> None:
        """Mark what has been typed, chosen or set up."""
        if not (self.exercise and self.open) or self.played:
            return
        self._note("check")
        self._marked_boxes = dict(self.boxes)
        if self.box_marks and not self.typed.strip():
            self._given, self._unread = None, ""
            return
        try:
            self._given, self._unread = self._read(), ""
        except InputError as error:
            self._unread = str(error)
        else:
            self._record(self._fault(self.exercise))
            if self.open and self.form == "proof":
                self.restart()

    def mark_moves(self) -> None:
        """Mark what has been played so far, if the answer is given that way."""
        if self.exercise and self.open and self.played:
            fault = routes.route_mistake(self.exercise, self.history)
            if fault == "" or (fault and not self.astray):
                self._note("play")
                self._record(fault or "")
            self.astray = bool(fault)

    def help(self) -> None:
        """Give the hint, or after that the answer."""
        if self.hinted:
            self.show_answer()
        else:
            self.tries.append(Try("hint"))
        self.hinted = True

    def show_answer(self) -> None:
        self.tries.append(Try("show"))
        self._end("shown")

    def peek(self) -> None:
        """The student has uncovered an answer in another tab, which is help."""
        if not self.aided:
            self.tries.append(Try("peek"))
        self.aided = True

    def repeat(self, earlier: Try) -> None:
        """Do again what the student did, or raise ValueError if it cannot have been done here."""
        exercise = self.exercise
        if not (exercise and self.open) or not all(
            0 <= n < len(exercise.options) for n in earlier.chosen
        ):
            raise ValueError(earlier)
        if earlier.action in ("check", "play"):
            self.typed, self.chosen, self.astray = earlier.typed, earlier.chosen, False
            self.boxes = {n: text for n, text in earlier.boxes if 0 <= n < len(exercise.summands)}
            if self.played or self.form == "board":
                self.history = _replayed(earlier.played, self.page)
        actions = {"check": self.submit, "play": self.mark_moves, "peek": self.peek}
        (actions | {"hint": self.help, "show": self.show_answer})[earlier.action]()

    def answer(self) -> Answer:
        """What is kept of it, so that the step can be shown as it was answered."""
        return Answer("", self.result, self.typed, self.chosen, _written(self.own))

    def restore(self, answer: Answer) -> None:
        """Be as it was answered. What no longer fits the step, which may be edited, is left out."""
        self.aided = answer.standing not in ("", "unaided")
        if self.exercise is None or not answer.result:
            return
        self.typed, self.result = answer.typed, answer.result
        self.chosen = tuple(
            each for each in answer.chosen if 0 <= each < len(self.exercise.options)
        )
        with suppress(ValueError):  # Bad input is one too.
            if answer.played:
                self.own = _replayed(answer.played, self.page)
            elif self.form != "board" and not self.played:
                self._given = self._read()
        self.restart()
        if self.form == "board" and self.demo and not self.own:
            self.history.seek(len(self.history.entries))

    def cards(self) -> list[Card]:
        """What the student is told now: help for a mistake and the hint, or how it ended."""
        if (exercise := self.exercise) is None:
            return []
        if not self.open:
            return [self._last_word(exercise)]
        found: list[Card] = []
        if self._unread:
            found.append((_("Not marked yet"), self._unread, "accent"))
        elif fault := self._box_fault(exercise) or self._fault(exercise):
            found.append(("✗ " + _("Not yet"), fault, "bad"))
        elif self.has_boxes and len(self.box_marks) == len(exercise.summands):
            found.append(("✓ " + _("Every box is right"), _("Now add them up."), "accent"))
        return found + ([(_("Hint"), self._hint(exercise), "accent")] if self.hinted else [])

    def marks(self, view: str) -> Marks:
        """The marks on the board: the step's or the demo's, the figure's, and the exercise's."""
        step, exercise, now = self.page.step, self.exercise, self.history.now
        if now.board.size != step.board.size:
            return NO_MARKS
        marks, said = step.marks, self.caption.marks
        if said.tiles or self.lifted or self.history.entries[0].board != step.board:
            marks = replace(marks, tiles=())
        with under(self.page.conventions):
            marks |= VIEWS[view].marks(now.board, now.goal) if view in VIEWS else NO_MARKS
        marks |= said | Marks(self.lifted)
        if exercise and self.open:
            return marks | self._open_marks(exercise)
        if exercise and not said.tiles:
            end = exercise.outcome.entries[-1].board if exercise.outcome else step.board
            marks |= exercise.answer_marks if now.board == end else NO_MARKS
        return marks

    def _open_marks(self, exercise: Exercise) -> Marks:
        board = self.history.now.board
        if self.played:
            pointer = (
                self._guide.next_move(self.history).marks
                if self._guide and self.hinted and self.form == "slides"
                else NO_MARKS
            )
            turn = routes.turn_marks(board, exercise.trio) if exercise.trio else NO_MARKS
            return exercise.marks | turn | Marks(slides=pointer.slides)
        tiles = ((exercise.summands[place].tile, right) for place, right in self.box_marks.items())
        badges = tuple((tile, "✗", "bad") for tile, right in tiles if tile and not right)
        picked = tuple(self.picked) if self.form == "tiles" else ()
        marks = Marks(related=picked, badges=badges, no_ticks=self.form not in ("proof", "board"))
        return marks | (exercise.marks if board == self.page.step.board else NO_MARKS)

    def _read(self) -> Response | tuple[int, ...] | Board:
        board = self.page.step.board
        match self.form:
            case "number":
                return marking.read_number(self.typed)
            case "cycles":
                return marking.read_cycles(self.typed, board, self.page.conventions.blank_last)
            case "tiles":
                return frozenset(marking.read_tiles(self.typed, board))
            case "board" if self.history.now.board == board:
                raise InputError(_("Change the board first: click two pieces to swap them."))
            case "board":
                return self.history.now.board
        if not self.chosen:
            proof = self.form == "proof"
            raise InputError(
                _("Click a line to put it in the proof.") if proof else _("Choose an answer first.")
            )
        return self.chosen if self.form == "proof" else frozenset(self.chosen)

    def _fault(self, exercise: Exercise) -> str:
        """The help for what was last marked. For a proof or a board, it goes at a change."""
        given: object = self._given
        if self.played:
            return routes.route_mistake(exercise, self.history) or ""
        if self.form == "proof":
            return marking.proof_mistake(exercise, self.chosen)[0] if given == self.chosen else ""
        if isinstance(given, Board):
            same = given == self.history.now.board
            return marking.board_mistake(exercise, given, self.page.step.goal) if same else ""
        if not isinstance(given, int | frozenset | tuple):
            return ""
        fault = marking.mistake(exercise, given)
        if fault and self.has_boxes:
            if len(self.box_marks) == len(exercise.summands):
                return _("Every box is right, so the slip is in the adding.")
            return f"{fault} " + _("Fill in the boxes and press Check, to see where it slips.")
        return fault

    def _box_fault(self, exercise: Exercise) -> str:
        wrong = [place for place, right in sorted(self.box_marks.items()) if not right]
        return (
            _("Look again at each box with a ✗.") + f" {exercise.summands[wrong[0]].help}"
            if wrong
            else ""
        )

    def _note(self, action: str) -> None:
        played = _written(self.history) if self.played or self.form == "board" else ""
        self.tries.append(Try(action, self.typed, self.chosen, tuple(self.boxes.items()), played))

    def _record(self, fault: str) -> None:
        if not fault or self.page.step.guess:
            self._end("guessed" if fault else "right")
            return
        self.wrong += 1
        self.faults.append(self._misconception() or fault)
        if self.form == "one" or self.last_try:
            self._end("missed")
        elif self.played or self.form in ("proof", "board") or self.has_boxes:
            self.hinted |= self.wrong > 1  # Work in hand is never cut short.
        elif self.wrong > 1:
            if self.hinted:
                self._end("shown")
            self.hinted = True

    def _misconception(self) -> str:
        """What is wrong with an answer that was typed or chosen, without what to do about it."""
        if self.exercise and self.form in ("number", "cycles", "tiles", "one", "some"):
            given: Any = self._given
            return marking.mistake(self.exercise, given)
        return ""

    def _end(self, result: Result) -> None:
        """The board then shows what the answer speaks of, unless the student has played it."""
        self.result = result
        if result == "right" and (self.played or self.form == "board"):
            self.own = self.history.copy()
            del self.own.entries[self.own.cursor + 1 :]
        self.restart()

    def _demo_due(self) -> Demo | None:
        exercise = self.exercise
        if exercise is None or self.open:
            line = self.faulty_line
            return (
                exercise and line is not None and exercise.options[line].refutation
            ) or self.page.demo
        if exercise.trio and exercise.outcome:
            way = (self.own or exercise.outcome).copy()
            way.seek(len(way.entries))
            return routes.set_up_undone(way, exercise.trio)
        if self.page.then_demo:
            return self.page.then_demo
        if self.form == "one" and isinstance(exercise.answer, frozenset):
            return exercise.options[min(exercise.answer)].refutation or self.page.demo
        if exercise.outcome and not self.own and (self.played or self.form == "board"):
            return Demo(exercise.outcome)
        return None if exercise.outcome else self.page.demo

    def _last_word(self, exercise: Exercise) -> Card:
        if self.result == "right":
            proof = self.form == "proof"
            if self.hinted or self.aided:
                heading = _("The proof holds, with help") if proof else _("Correct, with help")
            elif self.wrong:
                heading = _("Now the proof holds") if proof else _("Now it is correct")
            else:
                heading = _("You have proved it") if proof else _("Correct")
            return "✓ " + heading, self._praise(exercise), "good"
        if self.result == "guessed":
            heading = _("A fair guess, but here is a surprise")
            if isinstance(self._given, int):
                heading = _("You guessed {guess}").format(guess=write(self._given))
            return heading, exercise.worked, "accent"
        if self.result == "missed":
            return "✗ " + _("Not this time"), f"{self._fault(exercise)}\n\n{exercise.worked}", "bad"
        return _("The answer"), exercise.worked, "accent"

    def _praise(self, exercise: Exercise) -> str:
        if self.form == "board" and self.own:
            return marking.board_report(exercise, self.own.now.board, self.own.now.goal)
        return (
            ""
            if self.played or (exercise.evident and not self.page.step.worked)
            else exercise.worked
        )

    def _hint(self, exercise: Exercise) -> str:
        if self.form != "slides" or self._guide is None:
            return exercise.hint
        own = exercise.hint if self.page.step.hint else ""
        return f"{own} {self._guide.next_move(self.history).text}".strip()


def _written(history: History | None) -> str:
    """Letters for slides and pairs for swaps. A plus joins the second swap of a 3-cycle."""
    entries = history.entries[1 : history.cursor + 1] if history else []
    return " ".join(e.move or "+" * e.joined + "-".join(map(str, e.tiles)) for e in entries)


def _replayed(played: str, page: Page) -> History:
    history = History(page.step.board, page.step.goal)
    for word in played.split():
        if word in tuple(MOVES):
            history.slide(word)
        else:
            a, b = map(int, word.split("-"))
            history.swap(a, b, joined=word.startswith("+") and history.can_undo)
    return history
