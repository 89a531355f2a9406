"""The working of the tests as a document, before it is put into Markdown or LaTeX."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fifteen.explain.cycle_text import reading_rule, write_cycles
from fifteen.explain.steps import Step
from fifteen.explain.verdict import reason
from fifteen.explain.working import METHODS, stages
from fifteen.export.font import printable
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import cycles


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int  # 1 is the title


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Boards:
    """Boards side by side, each under its caption."""

    boards: tuple[tuple[str, Board], ...]


@dataclass(frozen=True, slots=True)
class Steps:
    first: int  # the number of the first of them
    steps: tuple[Step, ...]


Block = Heading | Paragraph | Boards | Steps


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
