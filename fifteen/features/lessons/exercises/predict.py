"""Predict what a move or a swap does to the inversions or to the cycles."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from fifteen.draw.marks import Marks
from fifteen.errors import InputError
from fifteen.features.lessons.course_rules import conventions_in_force
from fifteen.features.lessons.lesson import Exercise, Kind, LessonStep, Option, dealt
from fifteen.features.lessons.misconceptions import blank_help, inversions_with_blank
from fifteen.features.lessons.searches import similar_board
from fifteen.features.parity.diagram_parts import cycle_marks
from fifteen.features.parity.move_effects import cycle_effect, inversion_effect, jump, swap_effect
from fifteen.i18n import N_, _
from fifteen.puzzle import permutation as parity
from fifteen.puzzle.board import BLANK, MOVES, Board
from fifteen.puzzle.history import History
from fifteen.session import fields
from fifteen.session.fields import Table


@dataclass(frozen=True)
class Predict(Kind):
    """A question for the ``effect`` of either a ``move`` or a ``swap``."""

    name = "predict"
    reminder = N_("Work it out in your head. The move is made once you have answered.")

    move: str = ""
    swap: tuple[int, ...] = ()
    effect: str = "inversions"

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        if ("move" in table) == ("swap" in table):
            raise InputError(_("Give either a move or a swap to predict."))
        swap = fields.tiles(table, "swap", board)
        if "swap" in table and (len(swap) != 2 or len(set(swap) - {0}) != 2):
            raise InputError(_("A swap takes two different tiles, like this: swap = [1, 2]"))
        effect = fields.one_of(table, "effect", ["inversions", "cycles"], cls.effect)
        return cls(fields.one_of(table, "move", [*MOVES]), swap, effect)

    def exercise(self, step: LessonStep) -> Exercise:
        board, goal = step.board, step.goal
        outcome = History(board, goal)
        if self.swap:
            a, b = self.swap
            outcome.swap(a, b)
            marks = Marks(tiles=(a, b), pairs=((a, b),))
        else:
            outcome.slide(self.move)
            a, b = outcome.now.tiles[0], BLANK
            marks = Marks(slides=(a,))
        kind = _predict_cycles if self.effect == "cycles" else _predict_inversions
        return kind(step, a, b, marks, outcome)

    @classmethod
    def deal(cls, step: LessonStep, rng: Random, subject: str) -> LessonStep:
        moves = list(step.board.moves())
        move = rng.choice(moves + [move for move in moves if move in "UD"])
        return replace(step, ask=cls(move, effect=subject))

    def vary(self, step: LessonStep, rng: Random) -> LessonStep | None:
        board = similar_board(step.board, step.goal, rng)
        if self.swap:
            away = [tile for cycle in parity.whole_cycles(board, step.goal) for tile in cycle]
            tiles = [tile for tile in away if tile != BLANK]
            pair = rng.sample(tiles if len(tiles) > 1 else parity.reading_order(board), 2)
            return replace(dealt(step, board), ask=replace(self, swap=tuple(pair)))
        return replace(dealt(step, board), ask=replace(self, move=rng.choice(list(board.moves()))))


def _predict_inversions(
    step: LessonStep, a: int, b: int, marks: Marks, outcome: History
) -> Exercise:
    board, goal, after = step.board, step.goal, outcome.now.board
    old, new = parity.inversions(board, goal), parity.inversions(after, goal)
    misconceptions = [
        (old - new, _("The other way round: more inversions is plus, and fewer is minus."))
    ]
    if b == BLANK:
        question = _("Tile {a} slides into the blank. By how much do the inversions change?")
        hint = _(
            "Which tiles does {a} pass in reading order? Each of those pairs turns round: "
            "plus 1 if it was in order, minus 1 if it was not."
        )
        effect, over = inversion_effect(board, goal, a), len(jump(board, goal, a).over)
        both = zip(*(inversions_with_blank(each, goal) for each in (board, after)), strict=True)
        misconceptions += [(later - earlier, blank_help()) for earlier, later in both]
        mixed = _("Passing a tile can make an inversion or remove one. Take them one at a time.")
        misconceptions += [(over, mixed), (-over, mixed)]
    else:
        question = _("If {a} and {b} are swapped, by how much do the inversions change?")
        hint = _("Only the pair itself can change, and its pairs with the tiles between the two.")
        effect = swap_effect(board, goal, a, b)
    misconceptions.append((new, _("That is the new count. Give the change: new minus old.")))
    change = _("The change is {change}.").format(change=_signed(new - old))
    return Exercise(
        "number",
        " ".join([question.format(a=a, b=b), _("Use a minus sign for fewer.")]),
        new - old,
        hint.format(a=a),
        f"{change} {effect.answer}",
        _("Not that. Write the tiles in one line, before and after, and compare."),
        {wrong: text for wrong, text in reversed(misconceptions) if wrong != new - old},
        marks=marks,
        answer_marks=effect.marks | effect.answer_marks,
        outcome=outcome,
    )


def _predict_cycles(step: LessonStep, a: int, b: int, marks: Marks, outcome: History) -> Exercise:
    board, goal, after = step.board, step.goal, outcome.now.board
    backwards = conventions_in_force(shown=False).backwards
    splits = any(a in cycle and b in cycle for cycle in parity.whole_cycles(board, goal))
    if b == BLANK:
        question = _("Tile {a} slides into the blank. What happens to the cycles?")
    else:
        question = _("If {a} and {b} are swapped, what happens to the cycles?")
    why = _("Trace the cycle of {a}, and see whether it passes through the other piece.")
    never = _("A piece at home counts as a cycle of its own, although it is not drawn as one.")
    return Exercise(
        "one",
        question.format(a=a, b=b),
        frozenset({0 if splits else 1}),
        _("Within one cycle, a swap cuts it in two. Between two cycles, it ties them together."),
        cycle_effect(board, goal, a, b, chessboard=step.marks.chessboard).answer,
        options=(
            Option(_("One cycle splits into two"), why=why.format(a=a)),
            Option(_("Two cycles join into one"), why=why.format(a=a)),
            Option(_("The number of cycles stays the same"), why=never),
        ),
        marks=marks,
        answer_marks=cycle_marks(
            after, parity.whole_cycles(after, goal, backwards), None, backwards
        ),
        outcome=outcome,
    )


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"
