"""The worksheet on heuristics: three estimates of each board."""

from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure, Shape
from fifteen.features.lessons.exercises.number import Number
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.search_lab.heuristic_working import explain_estimate, tile_steps
from fifteen.features.worksheets import topic
from fifteen.features.worksheets.paper import SMALL, answer_line, captioned, grid, label, paragraph
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import solvable
from fifteen.solve.heuristics import HEURISTICS, conflicts, make_heuristic, misplaced_tiles

_ESTIMATES = ("misplaced", "manhattan", "linear-conflict")


def _rules(notation: topic.Notation) -> list[str]:
    return [
        _(
            "Estimate the moves that each board needs, in three ways. Never count the blank, and "
            "mind that the second board has a goal of its own. Misplaced tiles: those not at "
            "home. Manhattan distance: each tile's rows plus columns from home, added up."
        ),
        _(
            "Linear conflict: two tiles are in conflict if both are in their home row, or both in "
            "their home column, in the wrong order. Take the Manhattan distance, and add 2 for "
            "each tile that must leave its line so that the others can pass."
        ),
    ]


def _form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    left, side = topic.WORK_LEFT + 108, 23
    prompts = [f"{_(HEURISTICS[name])}:" for name in _ESTIMATES]
    prompts.insert(2, _("Pairs in conflict:"))
    shapes = [
        *topic.question(board, goal),
        label(topic.WORK_LEFT, 4, _("Steps from home"), SMALL, "muted"),
        *grid(topic.WORK_LEFT, 12, *board.size, side, side),
    ]
    for place, prompt in enumerate(prompts):
        shapes += answer_line(left, width, 12 + place * (height - 44) / 4, prompt)
    ask = _("How many moves must a solution take, at the least?")
    return shapes + answer_line(topic.WORK_LEFT, width, height - 12, ask)


def _answer(numbers: list[int], board: Board, goal: Board, notation: topic.Notation) -> str:
    return ", ".join(map(str, numbers))


def _key(board: Board, goal: Board, width: float, notation: topic.Notation) -> Figure:
    pairs, leaving = conflicts(board, goal)
    found = {
        "misplaced": _("Not at home: {tiles}.").format(
            tiles=write_tiles(sorted(misplaced_tiles(board.tiles, goal)))
        ),
        "manhattan": "",
        "linear-conflict": _("In conflict: {pairs}. To leave a line: {tiles}.").format(
            pairs=", ".join(f"({a}, {b})" for a, b in pairs), tiles=write_tiles(leaving)
        ),
    }
    width -= topic.KEY_LEFT
    working: list[Figure] = []
    for name in _ESTIMATES:
        step = explain_estimate(name, board, goal)
        working += [
            Figure(0, 13, [label(0, 7, _(HEURISTICS[name]), SMALL, bold=True)]),
            paragraph(width, (step.text, "muted"), (found[name], "ink"), size=SMALL),
            paragraph(width, (step.answer, "ink"), size=SMALL, gap=2),
        ]
    text = _("None of the three is ever too high, so the largest is the best bound.")
    best = max(make_heuristic(name, goal)(board.tiles) for name in _ESTIMATES)
    least = _("A solution takes at least {count} moves.").format(count=best)
    working.append(topic.step_text(Step(text, board, answer=least), width))
    steps = captioned(_("Steps from home"), board, tile_steps(board, goal))
    return topic.beside_board(board, goal, working, steps)


TOPIC = topic.Topic(
    title=N_("Heuristics"),
    fairness=N_(
        "Every sheet has three boards of the same sizes, with the same Manhattan distance in "
        "all and the same number of linear conflicts."
    ),
    legend=N_("Misplaced tiles, Manhattan distance, and linear conflict, which is the best bound."),
    deal=topic.Plan(
        (
            topic.slot(3, 3, 11, 15, 1),
            topic.slot(3, 3, 11, 15, 1, "spiral"),
            topic.slot(4, 4, 31, 37, 2),
        ),
        work=lambda board, goal: make_heuristic("manhattan", goal)(board.tiles),
        total=60,
        detail=lambda board, goal: len(conflicts(board, goal)[0]) if solvable(board, goal) else -1,
    ).sheets,
    questions=tuple(map(Number, _ESTIMATES)),
    rules=_rules,
    form=_form,
    answer=_answer,
    key=_key,
)
