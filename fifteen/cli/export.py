"""``fifteen export``: a picture of a board, a replay of its solution, or the working."""

from pathlib import Path
from typing import TYPE_CHECKING

from fifteen.cli.boards import check_output, one_board
from fifteen.cli.conventions import conventions
from fifteen.cli.options import BOARD, CONVENTION, GOAL, PICTURE, SIZE, TITLE, Option, command
from fifteen.cli.output import note_unused, progress
from fifteen.draw.files import check_writable, extension
from fifteen.features.export.board_picture import check_title
from fifteen.features.parity.worked_tests import METHODS
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.storage import expand_home

if TYPE_CHECKING:
    from fifteen.draw.tiles import Face


_OUT = N_("A picture (.png, .svg, .pdf, .tikz), a replay (.gif, .html) or the working (.md, .tex).")
_METHOD = N_("One test for the working, in place of all three.")


@command(
    BOARD,
    Option("--out", _OUT, "FILE", Path, required=True),
    TITLE,
    PICTURE,
    Option("--method", _METHOD, "NAME", choices=METHODS),
    GOAL,
    SIZE,
    CONVENTION,
    examples=[
        'fifteen export "8 6 7/2 5 4/3 0 1" --out solution.gif',
        'fifteen export "1 2 3/4 5 6/8 7 0" --method cycles --out working.tex',
    ],
)
def export(
    board: str,
    out: Path,
    title: str | None,
    picture: Path | None,
    method: str | None,
    goal: str | None,
    size: str | None,
    convention: str,
) -> None:
    from fifteen.features.export.board_picture import Style
    from fifteen.features.export.save import (
        PICTURES,
        REPLAYS,
        WORKINGS,
        save_board,
        save_solution,
        save_working,
    )

    picture = picture and expand_home(picture)
    path = check_output(out, board, goal, picture)
    kind = extension(path, PICTURES + REPLAYS + WORKINGS)
    check_writable(path)
    check_title(title or "")
    working, why = kind in WORKINGS, _("it is only for {kinds}.")
    note_unused("--method", not working and method, why.format(kinds=", ".join(WORKINGS)))
    pictured = [each for each in PICTURES + REPLAYS if each != ".tikz"]
    note_unused(
        "--picture", kind not in pictured and picture, why.format(kinds=", ".join(pictured))
    )
    note_unused("--moves", kind != ".html" and convention != "tile", why.format(kinds=".html"))
    start, target = one_board(board, goal, size)
    style = Style(
        _face(picture, start), convention=convention, conventions=conventions(), title=title or ""
    )
    if kind in PICTURES:
        save_board(start, target, path, style)
    elif kind in WORKINGS:
        save_working(start, target, path, style, [method] if method else [])
    else:
        with progress() as report:
            replay = save_solution(start, target, path, style, report=report)
        print(replay.summary())
    print(_("Saved {path}").format(path=path))


def _face(picture: Path | None, board: Board) -> "Face":
    """Numbers; or the picture, with numbers over it where its tiles look alike."""
    from fifteen.draw.pictures.load import load_picture, look_alike
    from fifteen.draw.tiles import Face

    if picture is None:
        return Face()
    image = load_picture(picture)
    return Face(picture=image, numbers_on_picture=look_alike(image, *board.size))
