"""``fifteen perm``: a product of cycles, worked out, with its board."""

from dataclasses import replace
from math import isqrt
from pathlib import Path

from fifteen.cli.boards import check_output, goal_alone, goal_line
from fifteen.cli.conventions import conventions
from fifteen.cli.options import CYCLE_OPTIONS, GOAL, JSON, SIZE, Option, command
from fifteen.cli.output import print_json
from fifteen.features.permutations.report import Report, save_report, text_lines
from fifteen.i18n import N_, _
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import BLANK, MAX_SIDE
from fifteen.puzzle.notation import names_goal
from fifteen.puzzle.parse.cycle_lines import without_prefix
from fifteen.puzzle.parse.products import read_product, value_of
from fifteen.puzzle.permutation import solvable

_USUAL_SIDE = 4


@command(
    Option("TEXT", N_('Cycles or a product, such as "(1 2 3)(3 4)^-1".'), required=True),
    Option("--out", N_("Save it as LaTeX (.tex) or Markdown (.md) too."), "FILE", Path),
    GOAL,
    replace(SIZE, help=N_("The size of its board: 4x4, or else the smallest square that fits.")),
    *CYCLE_OPTIONS,
    JSON,
    examples=[
        'fifteen perm "(11 12 15)"',
        'fifteen perm "(1 2)(2 3)" --compose left-to-right --json',
        'fifteen perm "(15 16)(12 16)" --size 4x4 --blank last --out product.tex',
    ],
)
def perm(text: str, out: Path | None, goal: str | None, size: str | None, as_json: bool) -> None:
    report = _report(without_prefix(text), goal, size)
    if out:
        save_report(report, path := check_output(out, goal))
    if as_json:
        print_json(_facts(report))
        return
    if report.board and report.goal:
        print(_("Board: {board}").format(board=report.board), goal_line(report.goal), sep="\n")
    print("\n".join(text_lines(report)))
    if out:
        print(_("Saved {path}").format(path=path))


def _report(text: str, goal: str | None, size: str | None) -> Report:
    """Where no size is given, a number that turns out to be the blank stays as it was typed."""
    how, side = conventions(), _USUAL_SIDE
    if not size and (goal is None or names_goal(goal)):
        factors = read_product(text, left_to_right=how.left_to_right)
        named = {piece for factor in factors for piece in factor.named}
        cells = max(named, default=1) + (BLANK in named)
        side = max(side, isqrt(cells - 1) + 1)
        if side > MAX_SIDE:
            return Report(factors, how, "0")
        how = replace(how, blank_last=how.blank_last or side * side in named)
    target = goal_alone(goal, size, (side, side))
    factors = read_product(text, len(target.tiles), how.left_to_right)
    board = value_of(factors, how.left_to_right).board(target, how.backwards)
    return Report(factors, how, how.blank_name(board), target, board)


def _facts(report: Report) -> dict[str, object]:
    board, goal, value = report.board, report.goal, report.value
    blank = report.conventions.blank_number(board) if board else BLANK

    def listed(permutation: Permutation) -> list[list[int]]:
        return [[piece or blank for piece in cycle] for cycle in permutation.cycles]

    return {
        "cycles": listed(value),
        "inverse": listed(value.inverse),
        "sign": value.sign,
        "order": value.order,
        "board": board,
        "goal": goal,
        "solvable": solvable(board, goal) if board and goal else None,
    }
