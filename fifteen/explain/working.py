"""The three tests of solvability, worked step by step."""

from fifteen.errors import InputError
from fifteen.explain.by_cycles import cycle_stages
from fifteen.explain.by_invariant import invariant_stages
from fifteen.explain.by_inversions import inversion_stages
from fifteen.explain.stages import Stage
from fifteen.explain.steps import Step
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import check_goal

# The name used in commands and files, and the title shown to people.
METHODS = {
    "inversions": N_("By inversions"),
    "cycles": N_("By cycles"),
    "invariant": N_("By the invariant"),
}


def working(board: Board, goal: Board, method: str) -> list[Step]:
    """The steps of one test. The answer of the last step ends with the verdict.

    >>> steps = working(Board.parse("2 1/3 0"), Board.parse("1 2/3 0"), "invariant")
    >>> steps[0].answer
    '(1 2)'
    """
    return [stage.step for stage in stages(board, goal, method)]


def stages(
    board: Board, goal: Board, method: str, sideways_first: bool = False, backwards: bool = False
) -> list[Stage]:
    """The same steps, each with its part of the test and what has been written down so far."""
    check_goal(board, goal)
    match method:
        case "inversions":
            return inversion_stages(board, goal, sideways_first)
        case "cycles":
            return cycle_stages(board, goal, sideways_first, backwards)
        case "invariant":
            return invariant_stages(board, goal, backwards)
    message = _("There is no method called “{name}”. Choose one of: {names}.")
    raise InputError(message.format(name=method, names=", ".join(METHODS)))
