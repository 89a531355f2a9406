"""The arguments and options that several commands share."""

from typing import Annotated, Literal

import typer

from fifteen.i18n import N_

_BOARD = N_('A board such as "1 2 3/4 0 6/7 5 8", a file of boards, or - for standard input.')

BoardArgument = Annotated[str, typer.Argument(metavar="BOARD", help=_BOARD)]
OptionalBoardArgument = Annotated[str | None, typer.Argument(metavar="BOARD", help=_BOARD)]
MovesArgument = Annotated[
    str,
    typer.Argument(
        metavar="MOVES",
        help=N_("Letters such as ULLD or U L2 D, words, or tile numbers; or a file of them, or -."),
    ),
]
GoalOption = Annotated[
    str | None,
    typer.Option(
        "--goal",
        metavar="GOAL",
        help=N_("A board, or standard (the default), blank-first, reversed, snake or spiral."),
    ),
]
SizeOption = Annotated[
    str | None,
    typer.Option("--size", metavar="ROWSxCOLUMNS", help=N_("The size, from 2x2 to 12x12.")),
]
MovesOption = Annotated[
    Literal["tile", "blank"],
    typer.Option("--moves", help=N_("Whose way the letters U, D, L and R name.")),
]
JsonOption = Annotated[bool, typer.Option("--json", help=N_("Print JSON, one object a line."))]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=N_("The same seed gives the same boards.")),
]
