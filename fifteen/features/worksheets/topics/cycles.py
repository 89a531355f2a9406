"""The worksheet on cycles: trace them, add up the swaps, and judge the board."""

from collections.abc import Iterator

from fifteen.draw.csv import Record
from fifteen.draw.marks import Step
from fifteen.draw.paper import answer_line, rule
from fifteen.draw.shapes import Figure, Shape
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.worked_tests import at_home, stages, verdict_line
from fifteen.features.worksheets import topic
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import reading_rule
from fifteen.puzzle.permutation import cycles, swap_count, whole_cycles


def _rules(sheet: topic.Sheet, setting: topic.Setting) -> list[str]:
    return [
        *topic.homing_rule(sheet),
        _(
            "Write each board as cycles. Start with the smallest tile that is not at home, and "
            "follow on until you are back at it. Then start again with the smallest tile left."
        )
        + " "
        + reading_rule(setting.conventions.backwards),
        _(
            "A cycle takes one swap fewer than it has tiles. With the blank at home, a board "
            "can be solved if the number of swaps is even, and only then."
        ),
    ]


def _form(
    board: Board, goal: Board, setting: topic.Setting, width: float, height: float
) -> list[Shape]:
    left, last = topic.WORK_LEFT, height - 8
    return [
        *topic.question(board, goal),
        *answer_line(left, width, 12, _("Tiles at home:")),
        *answer_line(left, width, 12 + topic.LINE, _("Cycles:")),
        *(rule(left, width, y + 5) for y in range(12 + 2 * topic.LINE, int(last) - 40, topic.LINE)),
        *answer_line(left, width, last - topic.LINE, _("Sum of (length − 1):")),
        *topic.verdict_boxes(left, last),
    ]


def _answers(board: Board, goal: Board, setting: topic.Setting) -> Record:
    written, swaps = (
        write_cycles(cycles(board, goal, setting.conventions.backwards)),
        topic.number("swaps", board, goal),
    )
    return {"cycles": written, "swaps": swaps, "solvable": swaps % 2 == 0}


def _answer(answers: Record) -> str:
    return (
        f"{topic.spaced(answers['cycles'])}\n{answers['swaps']}, {verdict_line(answers['swaps'])}"
    )


def _key(board: Board, goal: Board, width: float, setting: topic.Setting) -> Iterator[Figure]:
    test = stages(board, goal, "cycles", conventions=setting.conventions)
    traced = topic.step_text(
        Step(_("Cycles:"), board, answer=topic.spaced(test[-1].paper[0])), width - topic.KEY_LEFT
    )
    yield topic.beside_board(
        board,
        goal,
        [*topic.worked_steps(test[:-2], width), traced, *topic.worked_steps(test[-2:], width)],
    )


TOPIC = topic.Topic(
    title=N_("Cycles"),
    fairness=N_(
        "Every sheet has three boards of the same sizes, with the same number of tiles to "
        "trace and of cycles in all. One of them is unsolvable."
    ),
    legend=N_("The cycles, the sum of (length − 1), and the verdict."),
    deal=topic.Plan(
        (topic.slot(3, 3, 4, 6, 1), topic.slot(3, 4, 7, 9, 1), topic.slot(4, 4, 9, 11, 2)),
        work=lambda board, goal: swap_count(whole_cycles(board, goal)),
        total=23,
        detail=lambda board, goal: len(at_home(board, goal)),
        blank_home=True,
        unsolvable=1,
    ).sheets,
    work=lambda board, goal, _setting: swap_count(cycles(board, goal)),
    measure=N_("Swaps to count"),
    per_page=3,
    rules=_rules,
    form=_form,
    answers=_answers,
    answer=_answer,
    key=_key,
)
