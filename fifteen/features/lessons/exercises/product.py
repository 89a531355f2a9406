"""Multiply cycles, or invert them."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from fifteen.errors import InputError
from fifteen.features.lessons.course_rules import conventions_in_force
from fifteen.features.lessons.lesson import Exercise, Kind, LessonStep, Response
from fifteen.features.lessons.marking import spelled
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.diagram_parts import cycle_marks
from fifteen.features.permutations.working import traces, write_product
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import product_rule
from fifteen.puzzle.history import History
from fifteen.puzzle.parse.products import read_product, value_of
from fifteen.session import fields
from fifteen.session.fields import Table


@dataclass(frozen=True)
class Product(Kind):
    """A question for the disjoint cycles of ``product``. The board then shows the answer."""

    name = "product"
    reminder = N_("Follow one piece at a time.")

    product: str = ""

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        fields.need(table, "product")
        read_product(text := fields.text(table, "product"), len(board.tiles))
        return cls(text)

    def exercise(self, step: LessonStep) -> Exercise:
        conventions, goal = conventions_in_force(shown=False), step.goal  # The question states it.
        order, blank = conventions.left_to_right, conventions.blank_name(goal)
        factors = read_product(self.product, len(goal.tiles), order)
        value, followed = value_of(factors, order), list(traces(factors, order, blank))
        if not followed:
            raise InputError(_("This product moves no piece. Give it a cycle of two or more."))
        question = _("Write {product} as cycles that share no piece.")
        question = question.format(product=write_product(factors, blank))
        mistakes: dict[Response, str] = {}
        if factors[1:]:
            question += f" {product_rule(order)}"
            swapped = _("You let the other factor act first.")
            mistakes[spelled(value_of(factors, not order).cycles)] = (
                f"{swapped} {product_rule(order)}"
            )
        ways = "; ".join(each.answer.partition(".")[0] for each in followed)
        answer = _("The cycles are {cycles}.").format(cycles=write_cycles(value.cycles, blank))
        outcome = History(step.board, goal)
        outcome.jump(board := value.board(goal, conventions.backwards), goal)
        return Exercise(
            "cycles",
            question,
            spelled(value.cycles),
            f"{followed[0].text} {followed[0].answer}",
            f"{ways}. {answer}",
            mistakes=mistakes,
            answer_marks=cycle_marks(board, value.cycles, None, conventions.backwards),
            outcome=outcome,
            factors=tuple(factor.value for factor in factors)[:: 1 if order else -1],
        )

    @classmethod
    def deal(cls, step: LessonStep, rng: Random, subject: str) -> LessonStep:
        """Three cycles that overlap; for the "inverse", two cycles that do not."""
        tiles = rng.sample(range(1, len(step.goal.tiles)), min(6, len(step.goal.tiles) - 1))
        if subject == "inverse":
            text = f"({write_cycles([tuple(tiles[:2]), tuple(tiles[2:])])})^-1"
        else:
            text = write_cycles(
                tuple(rng.sample(tiles[:5], rng.randint(2, 4))) for _one in range(3)
            )
        return replace(step, board=step.goal, ask=cls(text))
