"""``fifteen explain``: whether a board is solvable, and the working."""

from fifteen.cli.boards import each_board
from fifteen.cli.conventions import conventions
from fifteen.cli.options import BOARD, GOAL, JSON, SIZE, Option, command
from fifteen.cli.output import note_unused, print_json
from fifteen.features.parity.text_report import full_report, summary
from fifteen.features.parity.verdict import tally
from fifteen.features.parity.worked_tests import METHODS
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import homed, inversions, whole_cycles


@command(
    BOARD,
    Option(
        "--method",
        N_("Work one test step by step. Without it, all three are shown in brief."),
        "NAME",
        choices=METHODS,
    ),
    GOAL,
    SIZE,
    JSON,
    examples=[
        'fifteen explain "9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0"',
        'fifteen explain "1 3 4/8 0 2/7 6 5" --goal spiral --method cycles',
        'fifteen explain "cycles: (14 15)" --size 4x4',
        "fifteen explain boards.txt --json",
    ],
)
def explain(
    board: str, method: str | None, goal: str | None, size: str | None, as_json: bool
) -> int:
    note_unused("--method", as_json and method, _("the JSON has the results of all tests."))

    def answer(start: Board, target: Board) -> None:
        if as_json:
            print_json(_facts(start, target))
        else:
            how = conventions()
            lines = (
                full_report(start, target, method, how) if method else summary(start, target, how)
            )
            print("\n".join(lines))

    return each_board(board, goal, size, answer, heading=not as_json)


def _facts(board: Board, goal: Board) -> dict[str, object]:
    found, home = tally(board, goal), homed(board, goal)
    return {
        "board": board,
        "goal": goal,
        "solvable": found.solvable,
        "inversions": found.inversions,
        "homed": home,
        "homed_inversions": inversions(home, goal),
        "cycles": whole_cycles(home, goal, conventions().backwards),
    }
