"""The working of the tests as a document, to be set as Markdown or LaTeX."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from fifteen.draw.document import Block, Boards, Heading, Paragraph, Steps
from fifteen.draw.font import printable
from fifteen.features.parity.cycle_notation import reading_rule, write_cycles
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import METHODS, stages
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import cycles


def outline(
    board: Board, goal: Board, methods: Sequence[str], title: str = "", backwards: bool = False
) -> Iterator[Block]:
    """The verdict, and then each test. A board is shown again whenever it has changed."""
    yield Heading(printable(title).strip() or _("Can this board be solved?"), 1)
    yield Boards(((_("Board"), board), (_("Goal"), goal)))
    yield Paragraph(reason(board, goal))
    for method in methods:
        steps = [stage.step for stage in stages(board, goal, method, backwards=backwards)]
        yield Heading(_(METHODS[method]), 2)
        if method != "inversions":
            yield Paragraph(reading_rule(backwards))
        if method == "cycles":  # Its steps leave the notation to the panel, so it is added.
            *tracing, adding, _judging = steps
            written = _("Cycles:") + " " + write_cycles(cycles(board, goal, backwards))
            steps[len(tracing)] = replace(adding, text=f"{written}. {adding.text}")
        number, shown = 1, board
        for position, group in groupby(steps, lambda step: step.board):
            run = tuple(group)
            if position != shown:
                yield Boards((("", position),))
            yield Steps(number, run)
            number, shown = number + len(run), position
