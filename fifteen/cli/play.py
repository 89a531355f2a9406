"""``fifteen play``: the window."""

from pathlib import Path

from fifteen.app.tabs import TAB_NAMES
from fifteen.cli.boards import all_boards, first_board, goal_alone
from fifteen.cli.options import GOAL, OPTIONAL_BOARD, PICTURE, SIZE, Option, command
from fifteen.cli.program import open_window
from fifteen.i18n import N_, language


@command(
    OPTIONAL_BOARD,
    PICTURE,
    Option("--tab", N_("The tab to open."), "NAME", choices=TAB_NAMES),
    GOAL,
    SIZE,
    examples=[
        'fifteen play "1 2 3/4 0 6/7 5 8" --tab cycles',
        "fifteen play --size 3x5 --picture holiday.jpg",
    ],
)
def play(
    board: str | None, picture: Path | None, tab: str | None, goal: str | None, size: str | None
) -> None:
    choices: dict[str, object] = {}
    if board is not None:
        reading, target, advice = first_board(board, goal, size, paged=board != "-")
        choices = {"board": reading.board, "goal": target, "notice": advice[1] if advice else ""}
        choices["sequence"] = None if board == "-" else all_boards(board, goal, size)
    elif goal is not None or size is not None:
        target = goal_alone(goal, size, (4, 4))
        choices = {"goal": target, "size": target.size}
    open_window(**choices, picture=picture, tab=tab, lang=language())
