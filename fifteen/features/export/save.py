"""Export a board, its solution or its working, in the format that the file's name asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from fifteen.draw.document import Block, Boards, Heading, Paragraph, Steps
from fifteen.draw.files import check_writable, extension, save, save_figure, saving
from fifteen.draw.font import check_printable, printable
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.features.export.board_picture import Style, board_drawing, board_image, board_svg
from fifteen.features.export.replay import Replay
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import METHODS, working
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import USUAL, Conventions, reading_rule
from fifteen.puzzle.permutation import cycles
from fifteen.solve.solution import Report, Stop, ignore, never

PICTURES, REPLAYS, WORKINGS = (".png", ".svg", ".pdf", ".tikz"), (".gif", ".html"), (".md", ".tex")


def save_board(
    board: Board, goal: Board, path: Path, style: Style, marks: Marks = NO_MARKS
) -> None:
    """Write a picture of the board."""
    from fifteen.draw.raster import png_bytes

    kind = extension(path, PICTURES)
    if kind in (".png", ".pdf"):
        _check_title(style)
    if kind == ".png":
        save(path, png_bytes(board_image(board, goal, style, marks)))
    elif kind == ".svg":
        save(path, board_svg(board, goal, style, marks).encode())
    elif kind == ".pdf" and style.face.picture:
        with saving(path) as file:
            board_image(board, goal, style, marks).save(file, "PDF", resolution=200)
    else:
        palette = style.palette if style.dark else style.palette | {"paper": "#ffffff"}
        save_figure(board_drawing(board, goal, style, marks), path, palette)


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
    save(path, working_text(board, goal, extension(path, WORKINGS), style, methods).encode())


def working_text(
    board: Board, goal: Board, kind: str, style: Style, methods: Sequence[str] = ()
) -> str:
    """The same as text, in the format with this extension."""
    from fifteen.draw.latex import latex
    from fifteen.draw.markdown import markdown
    from fifteen.features.parity.worked_tests import METHODS

    write = markdown if kind == ".md" else latex
    blocks = outline(board, goal, methods or list(METHODS), style.title, style.conventions)
    return write(blocks)


def _check_title(style: Style) -> None:
    """A title in pixels must be within our typeface."""
    if style.title:
        check_printable(style.title)


def outline(
    board: Board,
    goal: Board,
    methods: Sequence[str],
    title: str = "",
    conventions: Conventions = USUAL,
) -> Iterator[Block]:
    """The verdict, and then each test. A board is shown again whenever it has changed."""
    yield Heading(printable(title).strip() or _("Can this board be solved?"), 1)
    yield Boards(((_("Board"), board), (_("Goal"), goal)))
    yield Paragraph(reason(board, goal))
    for method in methods:
        steps = working(board, goal, method, conventions)
        yield Heading(_(METHODS[method]), 2)
        if method != "inversions":
            yield Paragraph(reading_rule(conventions.backwards))
        if method == "cycles":  # Its steps leave the notation to a diagram, so it is added.
            *tracing, adding, _judging = steps
            written = _("Cycles:") + " " + write_cycles(cycles(board, goal, conventions.backwards))
            steps[len(tracing)] = replace(adding, text=f"{written}. {adding.text}")
        number, shown = 1, board
        for position, group in groupby(steps, lambda step: step.board):
            run = tuple(group)
            if position != shown:
                yield Boards((("", position),))
            yield Steps(number, run)
            number, shown = number + len(run), position
