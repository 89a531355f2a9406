"""The sheets on inversions, on cycles and on solvability."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fifteen.draw.shapes import Figure, Shape
from fifteen.draw.steps import Step
from fifteen.features.parity.cycle_notation import reading_rule, write_cycles
from fifteen.features.parity.move_effects import inversion_effect
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import METHODS, Stage, stages, verdict_line
from fifteen.features.worksheets.order import Order
from fifteen.features.worksheets.paper import (
    SMALL,
    answer_line,
    captioned,
    grid,
    in_columns,
    label,
    paragraph,
    rule,
    tick_boxes,
)
from fifteen.features.worksheets.topic import (
    KEY_LEFT,
    WORK_LEFT,
    Topic,
    beside_board,
    question,
    step_text,
)
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import cycles, homed, inversions, swap_count

_LINE = 24  # between two lines of handwriting


def _inversion_rules(order: Order) -> list[str]:
    return [
        _(
            "Read the tiles row by row, and leave out the blank. An inversion is a pair of tiles "
            "in which the larger comes first. For each tile, count the smaller tiles after it, "
            "and add up."
        ),
        _("With the blank at home, a board can be solved if this number is even, and only then."),
    ]


def _inversion_form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    tiles, left = len(board.tiles) - 1, WORK_LEFT
    shapes = question(board, goal)
    shapes += [
        label(left, 4, _("a) Write the tiles in reading order, each above its count.")),
        *grid(left, 15, 2, tiles, min(26, (width - left) / tiles), 22),
        *answer_line(left, left + 125, 80, _("Inversions:")),
        *_verdict_boxes(left + 140, 80),
    ]
    ask = _("b) Tile {tile} slides down. Which inversions are made, and which removed?")
    shapes += [
        label(0, 118, ask.format(tile=board.moves()["D"])),
        *(rule(0, width, y) for y in range(int(height) - 3 - _LINE, 134, -_LINE)),
        rule(0, width - 200, height - 3),
        *answer_line(width - 190, width, height - 8, _("Inversions after the move:")),
    ]
    return shapes


def _inversion_answer(board: Board, goal: Board, order: Order) -> str:
    count = inversions(board, goal)
    return f"{count}, {verdict_line(count)}; b) {inversions(board.move('D'), goal)}"


def _inversion_key(board: Board, goal: Board, width: float, order: Order) -> Figure:
    effect = inversion_effect(board, goal, board.moves()["D"])
    moved = step_text(Step(f"b) {effect.text}", board, answer=effect.answer), width - KEY_LEFT)
    worked = _worked(stages(board, goal, "inversions"), width, "{tile}:")
    return beside_board(board, goal, [*worked, moved])


def _cycle_rules(order: Order) -> list[str]:
    return [
        _(
            "Write each board as cycles. Start with the smallest tile that is not at home, and "
            "follow on until you are back at it. Then start again with the smallest tile left."
        )
        + " "
        + reading_rule(order.backwards),
        _(
            "A cycle takes one swap fewer than it has tiles. With the blank at home, a board "
            "can be solved if the number of swaps is even, and only then."
        ),
    ]


def _cycle_form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    left, last = WORK_LEFT, height - 8
    return [
        *question(board, goal),
        *answer_line(left, width, 12, _("Tiles at home:")),
        *answer_line(left, width, 12 + _LINE, _("Cycles:")),
        *(rule(left, width, y + 5) for y in range(12 + 2 * _LINE, int(last) - 40, _LINE)),
        *answer_line(left, width, last - _LINE, _("Sum of (length − 1):")),
        *_verdict_boxes(left, last),
    ]


def _cycle_answer(board: Board, goal: Board, order: Order) -> str:
    found = cycles(board, goal, order.backwards)
    return f"{_spaced(write_cycles(found))}\n{swap_count(found)}, {verdict_line(swap_count(found))}"


def _cycle_key(board: Board, goal: Board, width: float, order: Order) -> Figure:
    test = stages(board, goal, "cycles", backwards=order.backwards)
    traced = step_text(
        Step(_("Cycles:"), board, answer=_spaced(test[-1].paper[0])), width - KEY_LEFT
    )
    return beside_board(
        board, goal, [*_worked(test[:-2], width), traced, *_worked(test[-2:], width)]
    )


def _solvability_rules(order: Order) -> list[str]:
    return [
        _(
            "Can each board be slid to its goal? Mind that the last has a goal of its own. Show "
            "your working. One way: slide the blank to its cell in the goal, then count the pairs "
            "of tiles that stand the other way round than in the goal. Even means solvable."
        )
    ]


def _solvability_form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    left, side = WORK_LEFT + 100, 21
    return [
        *question(board, goal),
        label(WORK_LEFT, 4, _("Blank home"), SMALL, "muted"),
        *grid(WORK_LEFT, 12, *board.size, side, side),
        *(rule(left, width, y) for y in range(16, int(height) - 22, 22)),
        *_verdict_boxes(left, height - 8),
    ]


def _solvability_answer(board: Board, goal: Board, order: Order) -> str:
    count = inversions(homed(board, goal), goal)
    return f"{count}, {verdict_line(count)}"


def _solvability_key(board: Board, goal: Board, width: float, order: Order) -> Figure:
    """The test by inversions in full, and what students write who choose another."""
    others = [Step(_("Without moving the blank:"), board, answer=reason(board, goal))]
    for method in ("cycles", "invariant"):
        written = stages(board, goal, method, backwards=order.backwards)[-1].paper
        others.append(Step(f"{_(METHODS[method])}:", board, answer="; ".join(written)))
    test = stages(board, goal, "inversions")
    last = next(place for place, stage in enumerate(test) if stage.part == _("Judge"))
    working = [
        *_worked(test[: last + 1], width, "{tile}:"),
        *(step_text(step, width - KEY_LEFT) for step in others),
    ]
    return beside_board(board, goal, working, captioned(_("Blank home"), homed(board, goal)))


def _spaced(notation: str) -> str:
    """In small type, 1 11 needs more than a plain space not to read as 111."""
    return notation.replace(" ", "\N{THIN SPACE} ")


def _verdict_boxes(x: float, y: float) -> list[Shape]:
    return tick_boxes(x, y, _("solvable"), _("unsolvable"))


def _worked(test: Sequence[Stage], width: float, prompt: str = "") -> Iterator[Figure]:
    """The steps. A question that is asked of tile after tile is printed only for the first.

    Their answers follow in columns, each after the ``prompt``.
    """
    width -= KEY_LEFT
    for each_tile, group in groupby(test, lambda stage: any(stage.step.marks.tiles)):
        steps = [stage.step for stage in group]
        if each_tile:
            columns = 3 if prompt else 2
            answers = [
                paragraph(
                    width / columns - 8,
                    (prompt.format(tile=step.marks.tiles[0]), "muted"),
                    (step.answer, "ink"),
                    size=SMALL,
                )
                for step in steps
            ]
            yield paragraph(width, (steps[0].text, "muted"), size=SMALL)
            yield in_columns(answers, columns, width)
        else:
            yield from (step_text(step, width) for step in steps)


INVERSIONS = Topic(
    _inversion_rules,
    _inversion_form,
    _inversion_answer,
    N_("The inversions, the verdict, and the inversions after the move."),
    _inversion_key,
)
CYCLES = Topic(
    _cycle_rules,
    _cycle_form,
    _cycle_answer,
    N_("The cycles, the sum of (length − 1), and the verdict."),
    _cycle_key,
)
SOLVABILITY = Topic(
    _solvability_rules,
    _solvability_form,
    _solvability_answer,
    N_(
        "The inversions once the blank has gone home, first up or down and then across, and the "
        "verdict. Another route or test may give another number, but never another verdict."
    ),
    _solvability_key,
)
