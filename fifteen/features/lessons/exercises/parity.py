"""Write the cycles, judge a board, and predict the effect of a move."""

from fifteen.draw.marks import Arrow, Marks
from fifteen.features.lessons.exercise import Exercise, Option, Response
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.lessons.marking import spelled
from fifteen.features.lessons.misconceptions import (
    blank_help,
    inversions_with_blank,
    verdict_misconceptions,
)
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.marks import cycle_marks, route_marks
from fifteen.features.parity.move_effects import cycle_effect, inversion_effect, jump, swap_effect
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import stages
from fifteen.i18n import _
from fifteen.puzzle import permutation as parity
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import History


def cycles(step: LessonStep) -> Exercise:
    board, goal = step.board, step.goal
    found, homing = parity.cycles(board, goal), parity.homing_moves(board, goal)
    home = board.after(homing)
    question = _("Write the cycles of this board.")
    mistakes: dict[Response, str] = {}
    if homing:
        question = _("Slide the blank home along the arrows. Then write the cycles.")
        other_way = parity.whole_cycles(parity.homed(board, goal, sideways_first=True), goal)
        mistakes[spelled(other_way)] = _(
            "You slid the blank sideways first. That gives the same verdict but other cycles. "
            "Here, go up or down first."
        )
    hint = _(
        "Begin with the smallest tile that is not at home. Which tile belongs in the cell where "
        "it stands? Write that one next, and go on until you are back at the first."
    )
    worked = _("The cycles are {cycles}.").format(cycles=write_cycles(found))
    if found:
        first = _("{tile} stands where {next} belongs.").format(tile=found[0][0], next=found[0][1])
        worked = " ".join([first, _("Go on in the same way."), worked])
    return Exercise(
        "cycles",
        question,
        spelled(found),
        hint,
        worked,
        mistakes=mistakes,
        marks=route_marks(board, homing) if homing else Marks(),
        answer_marks=cycle_marks(home, found),
        outcome=History.of_moves(board, goal, homing),
    )


def judge(step: LessonStep) -> Exercise:
    board, goal = step.board, step.goal
    solvable = parity.solvable(board, goal)
    misconceptions = (
        text
        for count, text in verdict_misconceptions(board, goal, step.method)
        if count % 2 == solvable
    )
    why = next(misconceptions, _("Count once more: one slip is enough to turn odd into even."))
    if step.method == "cycles":
        hint = _("Slide the blank home, write the cycles, and add up (length − 1).")
    elif step.method == "invariant":
        hint = _(
            "Count the swaps with the blank as a piece, and the blank's steps from home. "
            "Are both even, or both odd?"
        )
    elif board.columns % 2:
        hint = _("The width is odd, so count the inversions and see whether they are even.")
    else:
        hint = _("The width is even, so add the blank's rows from home to the inversions.")
    worked = reason(board, goal)
    if step.method != "inversions":
        last = stages(board, goal, step.method)[-1]
        worked = "\n".join([" → ".join(last.paper[:2]), last.step.answer])
    return Exercise(
        "one",
        _("Can this board be solved?"),
        frozenset({0 if solvable else 1}),
        hint,
        worked,
        options=(Option(_("Solvable"), why=why), Option(_("Unsolvable"), why=why)),
    )


def predict(step: LessonStep) -> Exercise:
    board, goal = step.board, step.goal
    outcome = History(board, goal)
    if step.swap:
        a, b = step.swap
        outcome.swap(a, b)
        marks = Marks(tiles=(a, b), pairs=((a, b),))
    else:
        outcome.slide(step.move)
        a, b = outcome.now.tiles[0], BLANK
        marks = Marks(tiles=(a,), arrows=(Arrow(board.cell_of(a), board.blank, "focus"),))
    kind = _predict_cycles if step.effect == "cycles" else _predict_inversions
    return kind(step, a, b, marks, outcome)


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
        question = _("Tiles {a} and {b} are swapped. By how much do the inversions change?")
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
    splits = any(a in cycle and b in cycle for cycle in parity.whole_cycles(board, goal))
    if b == BLANK:
        question = _("Tile {a} slides into the blank. What happens to the cycles?")
    else:
        question = _("Tiles {a} and {b} are swapped. What happens to the cycles?")
    why = _("Trace the cycle of {a}, and see whether it passes through the other piece.")
    never = _("The two pieces change places, so both get a new successor. Something must change.")
    return Exercise(
        "one",
        question.format(a=a, b=b),
        frozenset({0 if splits else 1}),
        _("Within one cycle, a swap cuts it in two. Between two cycles, it ties them together."),
        cycle_effect(board, goal, a, b).answer,
        options=(
            Option(_("One cycle splits into two"), why=why.format(a=a)),
            Option(_("Two cycles join into one"), why=why.format(a=a)),
            Option(_("The number of cycles stays the same"), why=never),
        ),
        marks=marks,
        answer_marks=cycle_marks(after, parity.whole_cycles(after, goal)),
        outcome=outcome,
    )


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"
