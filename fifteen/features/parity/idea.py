"""Why some boards can never be solved, in five steps on Loyd's board."""

from dataclasses import replace

from fifteen.draw.marks import Marks, Step
from fifteen.features.parity.move_effects import inversion_effect
from fifteen.features.parity.verdict import parity, tally
from fifteen.i18n import _
from fifteen.puzzle.goal import standard_goal

GOAL = standard_goal(4, 4)


def idea_steps() -> list[Step]:
    """The board, a move of each kind, any moves, and what follows."""
    loyd, pair = GOAL.swap(14, 15), Marks(tiles=(14, 15))
    start, end = tally(loyd, GOAL), tally(GOAL, GOAL)
    text = _(
        "Sam Loyd offered $1,000 for solving this board. Only 15 and 14 stand the wrong way round: "
        "such a pair is an inversion."
    )
    answer = _(
        "Add how many rows the empty cell is from its corner: {count} + {rows} = {total}. "
        "That sum is {parity}."
    )
    numbers = {"count": start.inversions, "rows": start.rows, "total": start.total}
    steps = [Step(text, loyd, pair, answer.format(parity=parity(start.total), **numbers))]
    for move, question in [("R", _("Can a move change that?")), ("D", _("And a move up or down?"))]:
        board = steps[-1].board
        effect = inversion_effect(board, GOAL, board.moves()[move])
        steps.append(replace(effect, text=f"{question} {effect.text}"))
    text = _("Now slide any tiles that you like, and watch the sum above.")
    answer = _("Every move is of one of those two kinds, so the sum stays {parity} for ever.")
    steps.append(Step(text, steps[-1].board, answer=answer.format(parity=parity(start.total))))
    text = _("The goal has no inversions, and its blank is home. Its sum is {total}: {parity}.")
    answer = _(
        "Odd never becomes even, so this board can never be solved. "
        "Nor can any other odd board, and that is half of them."
    )
    return [
        *steps,
        Step(text.format(total=end.total, parity=parity(end.total)), loyd, pair, answer),
    ]
