"""The worksheet on solvability: judge boards whose blank is away, by any test."""

from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure, Shape
from fifteen.features.lessons.exercises.number import Number
from fifteen.features.parity.verdict import reason
from fifteen.features.parity.worked_tests import METHODS, stages, verdict_line
from fifteen.features.worksheets import topic
from fifteen.features.worksheets.paper import SMALL, captioned, grid, label, rule
from fifteen.i18n import N_, _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import blank_distance, homed, inversions


def _rules(notation: topic.Notation) -> list[str]:
    return [
        _(
            "Can each board be slid to its goal? Mind that the last has a goal of its own. Show "
            "your working. One way: slide the blank to its cell in the goal, then count the pairs "
            "of tiles that stand the other way round than in the goal. Even means solvable."
        )
    ]


def _form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    left, side = topic.WORK_LEFT + 100, 21
    return [
        *topic.question(board, goal),
        label(topic.WORK_LEFT, 4, _("Blank home"), SMALL, "muted"),
        *grid(topic.WORK_LEFT, 12, *board.size, side, side),
        *(rule(left, width, y) for y in range(16, int(height) - 22, 22)),
        *topic.verdict_boxes(left, height - 8),
    ]


def _answer(numbers: list[int], board: Board, goal: Board, notation: topic.Notation) -> str:
    return f"{numbers[0]}, {verdict_line(numbers[0])}"


def _key(board: Board, goal: Board, width: float, notation: topic.Notation) -> Figure:
    """The test by inversions in full, and what students write who choose another."""
    others = [Step(_("Without moving the blank:"), board, answer=reason(board, goal))]
    for method in ("cycles", "invariant"):
        written = stages(board, goal, method, backwards=notation.backwards)[-1].paper
        others.append(Step(f"{_(METHODS[method])}:", board, answer="; ".join(written)))
    test = stages(board, goal, "inversions")
    last = next(place for place, stage in enumerate(test) if stage.part == _("Judge"))
    working = [
        *topic.worked_steps(test[: last + 1], width, "{tile}:"),
        *(topic.step_text(step, width - topic.KEY_LEFT) for step in others),
    ]
    return topic.beside_board(board, goal, working, captioned(_("Blank home"), homed(board, goal)))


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
    questions=(Number("inversions homed"),),
    rules=_rules,
    form=_form,
    answer=_answer,
    key=_key,
)
