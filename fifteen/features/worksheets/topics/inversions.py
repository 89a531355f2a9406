"""The worksheet on inversions: count them, judge the board, and follow one move."""

from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure, Shape
from fifteen.features.lessons.exercises.number import Number
from fifteen.features.parity.move_effects import inversion_effect
from fifteen.features.parity.worked_tests import stages, verdict_line
from fifteen.features.worksheets import topic
from fifteen.features.worksheets.paper import answer_line, grid, label, rule
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import inversions


def _rules(notation: topic.Notation) -> list[str]:
    return [
        _(
            "Read the tiles row by row, and leave out the blank. An inversion is a pair of tiles "
            "in which the larger comes first. For each tile, count the smaller tiles after it, "
            "and add up."
        ),
        _("With the blank at home, a board can be solved if this number is even, and only then."),
    ]


def _form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    tiles, left = len(board.tiles) - 1, topic.WORK_LEFT
    shapes = topic.question(board, goal)
    shapes += [
        label(left, 4, _("a) Write the tiles in reading order, each above its count.")),
        *grid(left, 15, 2, tiles, min(26, (width - left) / tiles), 22),
        *answer_line(left, left + 125, 80, _("Inversions:")),
        *topic.verdict_boxes(left + 140, 80),
    ]
    ask = _("b) Tile {tile} slides down. Which inversions are made, and which removed?")
    shapes += [
        label(0, 118, ask.format(tile=board.moves()["D"])),
        *(rule(0, width, y) for y in range(int(height) - 3 - topic.LINE, 134, -topic.LINE)),
        rule(0, width - 200, height - 3),
        *answer_line(width - 190, width, height - 8, _("Inversions after the move:")),
    ]
    return shapes


def _answer(numbers: list[int], board: Board, goal: Board, notation: topic.Notation) -> str:
    count, after = numbers
    return f"{count}, {verdict_line(count)}; b) {after}"


def _key(board: Board, goal: Board, width: float, notation: topic.Notation) -> Figure:
    effect = inversion_effect(board, goal, board.moves()["D"])
    moved = topic.step_text(
        Step(f"b) {effect.text}", board, answer=effect.answer), width - topic.KEY_LEFT
    )
    worked = topic.worked_steps(stages(board, goal, "inversions"), width, "{tile}:")
    return topic.beside_board(board, goal, [*worked, moved])


TOPIC = topic.Topic(
    title=N_("Inversions"),
    fairness=N_(
        "Every sheet has three boards of the same sizes, with the same number of inversions "
        "in all. One of them is unsolvable."
    ),
    legend=N_("The inversions, the verdict, and the inversions after the move."),
    deal=topic.Plan(
        (topic.slot(3, 3, 11, 16), topic.slot(3, 4, 24, 31), topic.slot(4, 4, 48, 56)),
        work=inversions,
        total=93,
        blank_home=True,
        unsolvable=1,
    ).sheets,
    questions=(Number("inversions"), Number("inversions after D")),
    rules=_rules,
    form=_form,
    answer=_answer,
    key=_key,
)
