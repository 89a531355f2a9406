"""Export a board in the format that the file's name asks for."""

from collections.abc import Sequence
from pathlib import Path

from fifteen.draw.files import check_writable, extension, save
from fifteen.draw.font import check_printable
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.features.export.board_picture import board_image, board_svg
from fifteen.features.export.replay import Replay
from fifteen.features.export.style import Style
from fifteen.puzzle.board import Board
from fifteen.solve.solution import Report, Stop, ignore, never

PICTURES, REPLAYS, WORKINGS = (".png", ".svg"), (".gif", ".html"), (".md", ".tex")


def save_board(
    board: Board, goal: Board, path: Path, style: Style, marks: Marks = NO_MARKS
) -> None:
    """Write a picture of the board."""
    from fifteen.draw.png import png_bytes

    if extension(path, PICTURES) == ".png":
        _check_title(style)
        save(path, png_bytes(board_image(board, goal, style, marks)))
    else:
        save(path, board_svg(board, goal, style, marks).encode())


def save_solution(
    board: Board,
    goal: Board,
    path: Path,
    style: Style,
    timeout: float | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> Replay:
    """Solve the board, and write the replay."""
    from fifteen.solve.solver import solve

    if extension(path, REPLAYS) == ".gif":
        _check_title(style)
    check_writable(path)
    solution = solve(board, goal, timeout=timeout, report=report, stop=stop)
    return save_replay(
        Replay(board, goal, solution.moves, solution.optimal), path, style, report, stop
    )


def save_replay(
    replay: Replay, path: Path, style: Style, report: Report = ignore, stop: Stop = never
) -> Replay:
    """Write these moves as an animation or a web page."""
    from fifteen.features.export.gif import gif_bytes
    from fifteen.features.export.webpage import replay_html

    kind = extension(path, REPLAYS)
    check_writable(path)
    if kind == ".gif":
        save(path, gif_bytes(replay, style, report, stop))
    else:
        save(path, replay_html(replay, style).encode())
    return replay


def save_working(
    board: Board, goal: Board, path: Path, style: Style, methods: Sequence[str] = ()
) -> None:
    """Write the verdict and the steps of these tests, or of all three."""
    from fifteen.draw.latex import latex
    from fifteen.draw.markdown import markdown
    from fifteen.features.export.working import outline
    from fifteen.features.parity.worked_tests import METHODS

    write = markdown if extension(path, WORKINGS) == ".md" else latex
    blocks = outline(board, goal, methods or list(METHODS), style.title, style.backwards)
    save(path, write(blocks).encode())


def _check_title(style: Style) -> None:
    """A title in pixels must be within our typeface."""
    if style.title:
        check_printable(style.title)
