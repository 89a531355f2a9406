"""The test by the invariant: the sign of the whole board against the blank's distance."""

from fifteen.draw.marks import Marks
from fifteen.explain.by_cycles import brief_cycles, swap_sum
from fifteen.explain.pointing import cycle_marks, route_marks
from fifteen.explain.stages import Stage
from fifteen.explain.steps import Step
from fifteen.explain.verdict import conclusion, parity
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import homing_moves, swap_count, whole_cycles


def invariant_stages(board: Board, goal: Board, backwards: bool = False) -> list[Stage]:
    """The test. It makes no moves."""
    found, route = whole_cycles(board, goal, backwards), homing_moves(board, goal)
    swaps, steps = swap_count(found), len(route)
    arrows, blank = cycle_marks(board, found), Marks(tiles=(BLANK,), chessboard=True)
    paper = (brief_cycles(found), f"{swap_sum(found)}: {parity(swaps)}", _steps_line(steps))

    text = _("Make no moves. Take the blank as a piece too, written □, and trace the cycles.")
    answer = paper[0] if found else _("Every piece is at home, so there are no cycles.")
    traced = Step(text, board, answer=answer, answer_marks=arrows)

    text = _("Add up (length − 1): so many swaps sort the whole board. Is that even or odd?")
    answer = _("{sum}, which is {parity}: the sign of the arrangement is {sign}.").format(
        sum=swap_sum(found), parity=parity(swaps), sign="−1" if swaps % 2 else "+1"
    )
    signed = Step(text, board, answer=answer, answer_marks=arrows)

    text = _("Count the blank's steps from home, rows plus columns. Is that even or odd?")
    if steps % 2:
        answer = _("{steps}, which is odd: the blank is not on the colour of its home.")
    else:
        answer = _("{steps}, which is even: the blank is on the colour of its home.")
    home = Marks(cells=(goal.blank,))
    counted = Step(text, board, blank | home, answer.format(steps=steps), route_marks(board, route))

    text = _(
        "Compare. A move is one swap and one step, so it flips both. At the goal both are 0, "
        "so they must be both even or both odd."
    )
    judged = Step(text, board, blank, comparison(swaps, steps))
    last = _("alike: solvable") if swaps % 2 == steps % 2 else _("not alike: unsolvable")
    return [
        Stage(_("Trace"), traced, paper[:1]),
        Stage(_("Sign"), signed, paper[:2]),
        Stage(_("Blank's distance"), counted, paper),
        Stage(_("Judge"), judged, (*paper, last)),
    ]


def comparison(swaps: int, steps: int) -> str:
    """The two parities side by side, and what follows."""
    alike = swaps % 2 == steps % 2
    if alike:
        text = _("The swaps ({swaps}) and the blank's steps ({steps}) are both {first}.")
    else:
        text = _("The swaps ({swaps}) are {first}, but the blank's steps ({steps}) are {second}.")
    found = text.format(swaps=swaps, steps=steps, first=parity(swaps), second=parity(steps))
    return f"{found} {conclusion(alike)}"


def invariant_argument(solvable: bool) -> str:
    """What follows from the two parities, without their numbers."""
    if solvable:
        return _(
            "At the goal both numbers are even, and every move flips both. Here they are alike, "
            "and that is enough: the board is solvable."
        )
    return _(
        "At the goal both numbers are even, and every move flips both. Here they differ, "
        "and always will: the board is unsolvable."
    )


def _steps_line(steps: int) -> str:
    text = ngettext("{steps} step from home: {parity}", "{steps} steps from home: {parity}", steps)
    return text.format(steps=steps, parity=parity(steps))
