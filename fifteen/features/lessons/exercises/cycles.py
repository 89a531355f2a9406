"""Write the cycles of a board."""

from dataclasses import dataclass, replace
from random import Random

from fifteen.draw.marks import Marks
from fifteen.features.lessons.course_rules import conventions_in_force
from fifteen.features.lessons.lesson import Exercise, Kind, LessonStep, Response, dealt
from fifteen.features.lessons.marking import spelled
from fifteen.features.lessons.searches import similar_board
from fifteen.features.parity.cycle_notation import link, write_cycles
from fifteen.features.parity.diagram_parts import cycle_marks, route_marks
from fifteen.i18n import N_, _
from fifteen.puzzle import permutation as parity
from fifteen.puzzle.conventions import reading_rule
from fifteen.puzzle.history import History


@dataclass(frozen=True)
class Cycles(Kind):
    """A question for the cycle notation of the step's board."""

    name = "cycles"
    reminder = N_("Follow each tile round its ring.")

    def exercise(self, step: LessonStep) -> Exercise:
        board, goal = step.board, step.goal
        backwards = conventions_in_force(shown=False).backwards  # The question states it.
        found, homing = parity.cycles(board, goal, backwards), parity.homing_moves(board, goal)
        home = board.after(homing)
        question = _("Write the cycles of this board.")
        mistakes: dict[Response, str] = {}
        if homing:
            question = _("Slide the blank home along the arrows. Then write the cycles.")
            other = parity.homed(board, goal, sideways_first=True)
            other_way = parity.whole_cycles(other, goal, backwards)
            mistakes[spelled(other_way)] = _(
                "You slid the blank sideways first. That gives the same verdict but other cycles. "
                "Here, go up or down first."
            )
        hint = _(
            "Begin with the smallest tile that is not at home. Which tile belongs in the cell "
            "where it stands? Write that one next, and go on until you are back at the first."
        )
        if backwards:
            hint = _(
                "Begin with the smallest tile that is not at home. Which tile stands in its "
                "home? Write that one next, and go on until you are back at the first."
            )
        worked = _("The cycles are {cycles}.").format(cycles=write_cycles(found))
        if found:
            first = link(found[0][0], found[0][1], backwards)
            worked = " ".join([first, _("Go on in the same way."), worked])
        return Exercise(
            "cycles",
            f"{question} {reading_rule(backwards)}",
            spelled(found),
            hint,
            worked,
            mistakes=mistakes,
            marks=route_marks(board, homing) if homing else Marks(),
            answer_marks=cycle_marks(home, found, None, backwards),
            outcome=History.of_moves(board, goal, homing),
        )

    def vary(self, step: LessonStep, rng: Random) -> LessonStep:
        return dealt(step, similar_board(step.board, step.goal, rng))

    @classmethod
    def deal(cls, step: LessonStep, rng: Random, subject: str) -> LessonStep:
        board = parity.homed(step.board, step.goal)
        return replace(step, ask=cls(), board=board, view="goal", then_view="rings")
