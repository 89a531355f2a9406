"""The worksheet on solvability: judge boards whose blank is away, by any test."""

from collections.abc import Iterator

from fifteen.draw.csv import Record
from fifteen.draw.marks import Step
from fifteen.draw.paper import SMALL, captioned, grid, label, rule
from fifteen.draw.shapes import Figure, Shape
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import METHODS, stages, verdict_line
from fifteen.features.worksheets import topic
from fifteen.i18n import N_, _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import blank_rule, reading_rule
from fifteen.puzzle.permutation import blank_distance, homed, inversions


def _rules(sheet: topic.Sheet, setting: topic.Setting) -> list[str]:
    return [
        _(
            "Can each board be slid to its goal? Mind which goal stands beside it. Show "
            "your working. One way: slide the blank to its cell in the goal, then count the pairs "
            "of tiles that stand the other way round than in the goal. Even means solvable."
        )
    ]


def _form(
    board: Board, goal: Board, setting: topic.Setting, width: float, height: float
) -> list[Shape]:
    left, side = topic.WORK_LEFT + 100, min(21, 90 / max(board.size))
    return [
        *topic.question(board, goal),
        label(topic.WORK_LEFT, 4, _("Blank home"), SMALL, "muted"),
        *grid(topic.WORK_LEFT, 12, *board.size, side, side),
        *(rule(left, width, y) for y in range(16, int(height) - 22, 22)),
        *topic.verdict_boxes(left, height - 8),
    ]


def _answers(board: Board, goal: Board, setting: topic.Setting) -> Record:
    count = topic.number("inversions homed", board, goal)
    return {"inversions": count, "solvable": count % 2 == 0}


def _answer(answers: Record) -> str:
    return f"{answers['inversions']}, {verdict_line(answers['inversions'])}"


def _key(board: Board, goal: Board, width: float, setting: topic.Setting) -> Iterator[Figure]:
    """The test by inversions in full, and what students write who choose another."""
    others = [Step(_("Without moving the blank:"), board, answer=reason(board, goal))]
    for method in ("cycles", "invariant"):
        written = stages(board, goal, method, conventions=setting.conventions)[-1].paper
        others.append(Step(f"{_(METHODS[method])}:", board, answer="; ".join(written)))
    test = stages(board, goal, "inversions")
    stated = reading_rule(setting.conventions.backwards), blank_rule(setting.conventions, board)
    others.append(Step(" ".join(stated), board))
    last = next(place for place, stage in enumerate(test) if stage.part == _("Judge"))
    working = [
        *topic.worked_steps(test[: last + 1], width, "{tile}:"),
        *(topic.step_text(step, width - topic.KEY_LEFT) for step in others),
    ]
    yield topic.beside_board(board, goal, working, captioned(_("Blank home"), homed(board, goal)))


def _steps_home(board: Board, goal: Board) -> int:
    """The blank's distance. On 4x4, only where the inversions alone would mislead."""
    rows = board.place_of(BLANK)[0] - goal.place_of(BLANK)[0]
    return blank_distance(board, goal) if goal.size != (4, 4) or rows % 2 else -1


TOPIC = topic.Topic(
    title=N_("Solvable or not?"),
    fairness=N_(
        "Every sheet has four boards of the same sizes, with the blank equally far from home "
        "and the same number of inversions in all once it is there. Two of them are unsolvable."
    ),
    legend=N_(
        "The inversions once the blank has gone home, first up or down and then across, and the "
        "verdict. Another route or test may give another number, but never another verdict."
    ),
    deal=topic.Plan(
        (
            topic.slot(3, 3, 11, 16, 2),
            topic.slot(3, 4, 24, 31, 2),
            topic.slot(4, 4, 48, 56, 3),
            topic.slot(3, 3, 11, 16, 1, "spiral"),
        ),
        work=lambda board, goal: inversions(homed(board, goal), goal),
        total=106,
        detail=_steps_home,
        unsolvable=2,
    ).sheets,
    work=lambda board, goal, _setting: inversions(homed(board, goal), goal),
    measure=N_("Inversions to count"),
    per_page=4,
    rules=_rules,
    form=_form,
    answers=_answers,
    answer=_answer,
    key=_key,
)
