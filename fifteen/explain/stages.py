"""What the three worked tests have in common."""

from dataclasses import dataclass

from fifteen.draw.marks import Marks
from fifteen.explain.cycle_text import write_tiles
from fifteen.explain.pointing import route_marks
from fifteen.explain.steps import Step
from fifteen.explain.verdict import argument, parity
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import homing_moves


@dataclass(frozen=True, slots=True)
class Stage:
    """A step of a worked test, with its place in the whole."""

    part: str  # the name of the part of the test that it belongs to
    step: Step
    paper: tuple[str, ...] = ()  # the lines that a learner has written down by the end of it
    done: tuple[int, ...] | None = None  # the tiles dealt with so far; None once all are
    against: Board | None = None  # the order that it counts against, if not the goal's


def homing_stages(board: Board, goal: Board, sideways_first: bool) -> list[Stage]:
    """Slide the blank to its cell in the goal."""
    part, moves = _("Blank home"), homing_moves(board, goal, sideways_first)
    blank = Marks(tiles=(BLANK,))
    if not moves:
        text = _("First the blank must be at home: in the cell that it has in the goal. It is.")
        return [Stage(part, Step(text, board, blank), done=())]
    if sideways_first:
        text = _("Slide the blank home, to its cell in the goal: across, then up or down.")
    else:
        text = _("Slide the blank home, to its cell in the goal: up or down, then across.")
    slid = ngettext("This slides tile {tiles}.", "This slides tiles {tiles}.", len(moves))
    answer = slid.format(tiles=write_tiles(board.moved_tiles(moves), most=22))
    arrived = _("The blank is home. Those were legal moves, so they cannot change the verdict.")
    return [
        Stage(part, Step(text, board, route_marks(board, moves), answer), done=()),
        Stage(part, Step(arrived, board.after(moves), blank), done=()),
    ]


def judging_stage(board: Board, total: int, paper: tuple[str, ...]) -> Stage:
    """The end of a test that was made with the blank at home."""
    text = _("Judge: with the blank at home, even means solvable and odd means unsolvable.")
    found = _("{total} is {parity}.").format(total=number(total), parity=parity(total))
    step = Step(text, board, answer=f"{found} {argument(total % 2 == 0)}")
    return Stage(_("Judge"), step, (*paper, verdict_line(total)))


def verdict_line(total: int) -> str:
    """The last line on the paper."""
    return _("odd: unsolvable") if total % 2 else _("even: solvable")
