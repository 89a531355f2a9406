"""A product and all that follows from it, as plain text, or as a document in LaTeX or Markdown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fifteen.draw.document import Block, Boards, Heading, Matrix, Paragraph, Steps
from fifteen.draw.files import extension, save
from fifteen.draw.marks import Step
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.worked_tests import comparison
from fifteen.features.permutations import working
from fifteen.i18n import _
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import Conventions, product_rule, reading_rule
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.notation import piece
from fifteen.puzzle.parse.products import Factor, value_of
from fifteen.puzzle.permutation import blank_distance, in_order, swap_count

DOCUMENTS = (".tex", ".md")

_ACROSS = 16  # columns of the two-line form


@dataclass(frozen=True)
class Report:
    """A product, and the board that it makes of a goal. Numbers too large for any have none."""

    factors: Sequence[Factor]
    conventions: Conventions
    blank: str  # what the blank is called
    goal: Board | None = None
    board: Board | None = None

    @cached_property
    def value(self) -> Permutation:
        return value_of(list(self.factors), self.conventions.left_to_right)

    @property
    def equation(self) -> str:
        given, written = working.write_product(self.factors, self.blank), self._written(self.value)
        return written if given == written else f"{given} = {written}"

    @property
    def rules(self) -> list[str]:
        """The conventions that it is written in."""
        rules = [product_rule(self.conventions.left_to_right)]
        if self.board:
            rules += [reading_rule(self.conventions.backwards)]
            rules += [_("The blank is written {name}.").format(name=self.blank)]
        return rules

    @property
    def traces(self) -> list[working.Trace]:
        if not working.needs_working(self.factors):
            return []
        return list(working.traces(self.factors, self.conventions.left_to_right, self.blank))

    @property
    def two_lines(self) -> list[tuple[tuple[str, ...], ...]]:
        """Every piece up to the last that is named, above its image; in parts that fit a page."""
        named = {each for factor in self.factors for each in factor.base.images}
        pieces = in_order({*range(1, max(named, default=1) + 1), *named & {BLANK}})
        parts = (pieces[start : start + _ACROSS] for start in range(0, len(pieces), _ACROSS))
        return [
            tuple(tuple(piece(n, self.blank) for n in row) for row in (part, map(self.value, part)))
            for part in parts
        ]

    @property
    def facts(self) -> list[str]:
        inverse = _("Inverse: {cycles}").format(cycles=self._written(self.value.inverse))
        facts = [working.sign_sentence(self.value), working.order_sentence(self.value), inverse]
        if self.board and self.goal:
            swaps = swap_count(list(self.value.cycles))
            facts.append(comparison(swaps, blank_distance(self.board, self.goal)))
        return facts

    def _written(self, permutation: Permutation) -> str:
        return write_cycles(permutation.cycles, self.blank)


def board_report(
    board: Board, goal: Board, conventions: Conventions, factors: Sequence[Factor] = ()
) -> Report:
    """The report on a board, which came from these factors if there are any."""
    cycles = Permutation.of_board(board, goal, conventions.backwards).cycles
    own = [Factor(Permutation((cycle,)), cycle=cycle) for cycle in cycles]
    given = factors or own or [Factor(Permutation())]
    return Report(given, conventions, conventions.blank_name(board), goal, board)


def text_lines(report: Report) -> Iterator[str]:
    yield from report.rules
    yield _("Product: {equation}").format(equation=report.equation)
    if traces := report.traces:
        yield _("One piece at a time")
        yield from (f"  {trace.answer}" for trace in traces)
    yield _("In two lines")
    for part in report.two_lines:
        for name, row in zip((_("piece"), _("goes to")), part, strict=True):
            yield f"  {name:<10}" + "".join(f"{each:>4}" for each in row)
    yield from report.facts


def outline(report: Report) -> Iterator[Block]:
    yield Heading(_("A permutation"), 1)
    if report.board and report.goal:
        yield Boards(((_("Board"), report.board), (_("Goal"), report.goal)))
    yield Paragraph(" ".join(report.rules))
    yield Paragraph(_("Product: {equation}").format(equation=report.equation))
    if traces := report.traces:
        yield Heading(_("One piece at a time"), 2)
        board = report.board or standard_goal(2, 2)  # A document does not draw a step's board.
        yield Steps(1, tuple(Step(each.text, board, answer=each.answer) for each in traces))
    yield Heading(_("In two lines"), 2)
    yield from map(Matrix, report.two_lines)
    yield from map(Paragraph, report.facts)


def document_text(found: Report, kind: str) -> str:
    """The report in the format with this extension."""
    from fifteen.draw.latex import latex
    from fifteen.draw.markdown import markdown

    return markdown(outline(found)) if kind == ".md" else latex(outline(found))


def save_report(found: Report, path: Path) -> None:
    save(path, document_text(found, extension(path, DOCUMENTS)).encode())
