"""``fifteen apply``: the board after some moves."""

from fifteen.cli.boards import each_board, moves_text
from fifteen.cli.options import BOARD, CONVENTION, GOAL, MOVES, SIZE, command
from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import parse_moves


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
    if board == moves == "-":
        raise InputError(_("Only one of BOARD and MOVES can come from standard input."))
    text = moves_text(moves)

    def answer(start: Board, _goal: Board) -> None:
        print(start.after(parse_moves(text, start, convention)))

    # The result does not depend on the goal. Naming one keeps advice about it away.
    return each_board(board, goal or "standard", size, answer, heading=False)
