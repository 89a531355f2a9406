"""``fifteen apply``: the board after some moves."""

from fifteen.cli.boards import SECOND, each_board, moves_reader
from fifteen.cli.options import BOARD, CONVENTION, GOAL, MOVES, SIZE, command
from fifteen.cli.output import note_unused
from fifteen.i18n import _
from fifteen.puzzle.board import Board


@command(
    BOARD,
    MOVES,
    GOAL,
    SIZE,
    CONVENTION,
    examples=[
        'fifteen apply "1 2 3/4 0 6/7 5 8" UL',
        'fifteen apply "1 2 3/4 0 6/7 5 8" "down, right" --moves blank',
        'fifteen apply "1 2 3/4 0 6/7 5 8" "5 8"',
    ],
)
def apply(board: str, moves: str, goal: str | None, size: str | None, convention: str) -> int:
    unused = goal not in (None, SECOND)
    note_unused("--goal", unused, _("the board after the moves is the same for any goal."))

    def answer(start: Board, _goal: Board) -> None:
        print(start.after(read(start).moves))

    with moves_reader(board, moves, convention, printed=False) as read:
        return each_board(board, goal, size, answer, heading=False, advise=False)
