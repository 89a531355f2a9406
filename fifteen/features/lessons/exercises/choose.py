"""Choose the statements that are true of a board."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from fifteen.errors import InputError
from fifteen.features.lessons import fields
from fifteen.features.lessons.expressions import fill, holds
from fifteen.features.lessons.fields import Table, Words
from fifteen.features.lessons.lesson import MAX_OPTIONS, Exercise, Kind, LessonStep, Option, say
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import reading_order


@dataclass(frozen=True)
class Statement:
    """One option: its text, the claim that decides it, and the help for a wrong choice."""

    text: Words
    true_if: str | bool  # a claim about the board; a constant where no board can decide
    why: Words = field(default_factory=dict)


@dataclass(frozen=True)
class Choose(Kind):
    """A multiple-choice question, whose statements are in ``option``."""

    name, order = "choose", 8
    title = N_("True or false")
    icon = "check2-square"
    about = N_("Statements about a board")
    reminder = N_("Read the board row by row, and skip the blank.")

    option: tuple[Statement, ...]

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        fields.need(table, "option")
        return cls(tuple(map(_statement, fields.tables(table, "option", 2, MAX_OPTIONS))))

    @property
    def texts(self) -> list[Words]:
        return [words for option in self.option for words in (option.text, option.why)]

    def exercise(self, step: LessonStep) -> Exercise:
        board, goal = step.board, step.goal
        options = tuple(
            Option(fill(say(each.text), board, goal), why=fill(say(each.why), board, goal))
            for each in self.option
        )
        claims = (each.true_if for each in self.option)
        truths = [
            claim if isinstance(claim, bool) else holds(claim, board, goal) for claim in claims
        ]
        true = frozenset(place for place, truth in enumerate(truths) if truth)
        if not true:
            raise InputError(_("None of the options is true on this board. At least one must be."))
        lines = [
            _("True: {statement}").format(statement=options[place].text) for place in sorted(true)
        ]
        return Exercise(
            "one" if len(true) == 1 else "some",
            _("Which statement is true?") if len(true) == 1 else _("Which statements are true?"),
            true,
            _("Take the statements one at a time, and test each on the board."),
            "\n".join(lines),
            _("You chose a statement that is false."),
            options=options,
        )

    @classmethod
    def deal(cls, step: LessonStep, rng: Random) -> LessonStep:
        board = step.board
        move, tile = rng.choice(list(board.moves().items()))
        a, b = sorted(rng.sample(reading_order(board), 2))
        pool = [
            (
                "parity inversions = even",
                _("The number of inversions is even."),
                _("Count the inversions again, and skip the blank."),
            ),
            (
                "solvable",
                _("The board is solvable."),
                _("Check the verdict. On an even width, the blank's row counts too."),
            ),
            (
                f"parity inversions after {move} != parity inversions",
                _("Sliding {tile} changes the parity of the inversions.").format(tile=tile),
                _("How many tiles does {tile} pass in reading order?").format(tile=tile),
            ),
            (
                f"solvable after {move} != solvable",
                _("Sliding {tile} changes the verdict.").format(tile=tile),
                _("A move can be taken back, so it never changes what can be reached."),
            ),
            (
                f"solvable swapping {a} {b} != solvable",
                _("Swapping {a} and {b} changes the verdict.").format(a=a, b=b),
                "",
            ),
            (
                "parity blank-distance = odd",
                _("The blank needs an odd number of moves to get home."),
                _("Count the rows and the columns between the blank and its home."),
            ),
        ]
        while True:
            chosen = rng.sample(pool, 3)
            if any(holds(claim, board, step.goal) for claim, _text, _why in chosen):
                options = (Statement({"": text}, claim, {"": why}) for claim, text, why in chosen)
                return replace(step, ask=cls(tuple(options)))


def _statement(table: Table) -> Statement:
    fields.only(table, {"text", "true_if", "why"})
    fields.need(table, "text", "true_if")
    claim = (
        table["true_if"] if isinstance(table["true_if"], bool) else fields.text(table, "true_if")
    )
    return Statement(fields.words(table, "text"), claim, fields.words(table, "why"))
