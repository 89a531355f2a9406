"""The arguments and options that several commands share."""

from dataclasses import replace
from pathlib import Path

from fifteen.cli.command import Option
from fifteen.i18n import N_
from fifteen.puzzle.notation import CONVENTIONS

OPTIONAL_BOARD = Option(
    "BOARD", N_('A board such as "1 2 3/4 0 6/7 5 8", a file of boards, or - for standard input.')
)
BOARD = replace(OPTIONAL_BOARD, required=True)
MOVES = Option(
    "MOVES",
    N_("Letters such as ULLD or U L2 D, words, or tile numbers; or a file of them, or -."),
    required=True,
)
GOAL = Option(
    "--goal",
    N_("A board, or standard (the default), blank-first, reversed, snake or spiral."),
    "GOAL",
)
SIZE = Option("--size", N_("The size, from 2x2 to 12x12."), "ROWSxCOLUMNS")
CONVENTION = Option(
    "--moves",
    N_("Whose way the letters U, D, L and R name."),
    default="tile",
    choices=CONVENTIONS,
    parameter="convention",
)
JSON = Option("--json", N_("Print JSON, one object a line."), kind=bool, parameter="as_json")
SEED = Option("--seed", N_("The same seed gives the same boards."), "N", int)
TITLE = Option("--title", N_("A heading."), "TEXT")
PICTURE = Option("--picture", N_("A picture to put on the tiles."), "FILE", Path)
