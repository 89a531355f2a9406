"""``fifteen play``: the window."""

from itertools import islice
from pathlib import Path

from fifteen.app.tabs import TAB_NAMES
from fifteen.cli.boards import all_boards, goal_alone, has_lines
from fifteen.cli.options import GOAL, OPTIONAL_BOARD, PICTURE, SIZE, Option, command
from fifteen.cli.program import open_window
from fifteen.i18n import N_, language
from fifteen.puzzle.parse.advice import goal_advice
from fifteen.puzzle.parse.boards import MAX_PAGED, opening
from fifteen.session.saves import game_in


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
        choices = _with_boards(board, goal, size)
    elif goal is not None or size is not None:
        target = goal_alone(goal, size, (4, 4))
        choices = {"goal": target, "size": target.size}
    open_window(**choices, picture=picture, tab=tab, lang=language())


def _with_boards(source: str, goal: str | None, size: str | None) -> dict[str, object]:
    """The first board or the saved game, and all the boards for the window to page through."""
    first, sequence = opening(all_boards(source, goal, size), has_lines(source))
    target = first.goal_in_use
    if first.game:
        return {"board": first.board, "goal": target, "game": game_in(first.game)}
    if source == "-":  # The window must not wait for a pipe.
        sequence = iter(list(islice(sequence, MAX_PAGED + 1)))
    advice = goal_advice(first, target)
    notice = advice[1] if advice else ""
    return {"board": first.board, "goal": target, "notice": notice, "sequence": sequence}
