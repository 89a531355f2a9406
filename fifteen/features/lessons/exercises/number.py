"""Give a number: the value of a fact, such as the inversions."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.features.lessons.course_rules import conventions_in_force
from fifteen.features.lessons.default_questions import wording
from fifteen.features.lessons.expressions import Term, fill, single_term, whole_number, write
from fifteen.features.lessons.facts import FACTS
from fifteen.features.lessons.lesson import (
    MAX_OPTIONS,
    Exercise,
    Kind,
    LessonStep,
    Response,
    dealt,
    say,
)
from fifteen.features.lessons.misconceptions import number_misconceptions
from fifteen.features.lessons.searches import near_board
from fifteen.features.lessons.summands import summands
from fifteen.features.parity.cycle_notation import write_cycles, write_sum
from fifteen.features.parity.diagram_parts import cycle_marks
from fifteen.features.parity.verdict import tally
from fifteen.features.parity.worked_tests import swap_sum
from fifteen.features.permutations.working import order_sentence
from fifteen.features.search_lab.heuristic_working import explain_estimate
from fifteen.i18n import N_, _
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import cycles, homed, shares, whole_cycles
from fifteen.session import fields
from fifteen.session.fields import Table, Words

MAX_STATED = 10**18


@dataclass(frozen=True)
class Misconception:
    """A wrong number that the author foresees, and the help for it."""

    fact: str
    text: Words


@dataclass(frozen=True)
class Number(Kind):
    """A question for the value of the expression ``fact``."""

    name = "number"
    reminder = N_("Take it one tile at a time.")

    needs_board = False

    fact: str = ""
    mistake: tuple[Misconception, ...] = ()
    answer: int | None = None  # stated by a teacher, where no board decides it

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        fields.either(table, "fact", "answer")
        stated = (
            fields.whole(table, "answer", -MAX_STATED, MAX_STATED) if "answer" in table else None
        )
        tables = fields.tables(table, "mistake", 1, MAX_OPTIONS) if "mistake" in table else []
        return cls(fields.text(table, "fact"), tuple(map(_misconception, tables)), stated)

    @property
    def texts(self) -> list[Words]:
        return [misconception.text for misconception in self.mistake]

    def exercise(self, step: LessonStep) -> Exercise:
        position = step.position
        answer = whole_number(self.fact, position) if self.answer is None else self.answer
        term = single_term(self.fact, position) if self.fact else None
        mistakes: dict[Response, str] = {
            whole_number(misconception.fact, position): fill(say(misconception.text), position)
            for misconception in self.mistake
        }
        worked, marks = _working(term) if term else ("", NO_MARKS)
        for wrong, text in number_misconceptions(term, answer) if term else ():
            if wrong != answer:
                mistakes.setdefault(wrong, text)
        question, hint = wording(term)
        on_board = term is not None and (term.board, term.goal) == position
        return Exercise(
            "number",
            question,
            answer,
            hint,
            worked or _("The answer is {answer}.").format(answer=write(answer)),
            mistakes=mistakes,
            summands=summands(term) if term and on_board else (),
            answer_marks=marks if on_board else NO_MARKS,
        )

    def vary(self, step: LessonStep, rng: Random) -> LessonStep | None:
        term = single_term(self.fact, step.position) if self.fact in FACTS else None
        if term is None or not wording(term)[0]:
            return None
        near = near_board(step.goal, 4, 10, rng)
        board = homed(near, step.goal) if self.fact in ("swaps", "order") else near
        return replace(dealt(step, board), ask=Number(self.fact))

    @classmethod
    def deal(cls, step: LessonStep, rng: Random, subject: str) -> LessonStep:
        fact = subject
        board = homed(step.board, step.goal) if fact == "swaps" else step.board
        return replace(
            step, board=board, ask=cls(fact), view="" if fact == "inversions" else "goal"
        )


def _misconception(table: Table) -> Misconception:
    fields.only(table, {"fact", "text"})
    fields.need(table, "fact", "text")
    fact = str(table["fact"]) if type(table["fact"]) is int else fields.text(table, "fact")
    return Misconception(fact, fields.words(table, "text"))


def _working(term: Term) -> tuple[str, Marks]:
    board, goal = term.board, term.goal
    match term.name:
        case "inversions":
            found = shares(board, goal)
            text = _("Tile by tile, in reading order: {sum}.")
            badges = tuple((tile, str(share), "accent") for tile, share in found.items())
            return text.format(sum=write_sum(list(found.values()))), Marks(badges=badges)
        case "invariant" if (count := tally(board, goal)).even_width:
            text = _("Inversions, plus the blank's rows from home: {sum}.")
            return text.format(sum=write_sum([count.inversions, count.rows])), NO_MARKS
        case "swaps" | "whole-swaps":
            conventions = conventions_in_force()
            backwards, blank = conventions.backwards, conventions.blank_name(board)
            rings = (cycles if term.name == "swaps" else whole_cycles)(board, goal, backwards)
            text = _("The cycles are {cycles}, so the swaps are {sum}.")
            own = rings == whole_cycles(board, goal, backwards)
            marks = cycle_marks(board, rings, None, backwards) if own else NO_MARKS
            return text.format(cycles=write_cycles(rings, blank), sum=swap_sum(rings)), marks
        case "order":
            conventions = conventions_in_force()
            whole = Permutation.of_board(board, goal, conventions.backwards)
            written = write_cycles(whole.cycles, conventions.blank_name(board))
            text = _("The cycles are {cycles}.").format(cycles=written)
            return f"{text} {order_sentence(whole)}", NO_MARKS
        case "misplaced" | "manhattan" | "linear-conflict":
            step = explain_estimate(term.name, board, goal)
            return step.answer, replace(step.answer_marks, pairs=())  # They would cross the badges.
    return "", NO_MARKS
