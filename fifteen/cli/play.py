"""``fifteen play``: the window."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fifteen.cli.boards import first_board, goal_alone
from fifteen.cli.options import GoalOption, OptionalBoardArgument, SizeOption
from fifteen.cli.program import open_window
from fifteen.i18n import N_

EXAMPLES = [
    'fifteen play "1 2 3/4 0 6/7 5 8" --tab cycles',
    "fifteen play --size 3x5 --picture holiday.jpg",
]

Tab = Literal["inversions", "cycles", "solve", "search", "graph", "lessons"]


def play(
    context: typer.Context,
    board: OptionalBoardArgument = None,
    goal: GoalOption = None,
    size: SizeOption = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help=N_("A picture to put on the tiles."))
    ] = None,
    tab: Annotated[Tab | None, typer.Option(metavar="NAME", help=N_("The tab to open."))] = None,
) -> None:
    choices: dict[str, object] = {}
    if board is not None:
        reading, target, advice = first_board(board, goal, size)
        choices = {"board": reading.board, "goal": target, "notice": advice[1] if advice else ""}
    elif goal is not None or size is not None:
        target = goal_alone(goal, size, (4, 4))
        choices = {"goal": target, "size": target.size}
    open_window(**choices, picture=picture, tab=tab, lang=context.obj)
