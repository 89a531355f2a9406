"""The figures that a lesson's step can show: some follow the board, and some are drawn once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.shapes import Box, Figure, Shape, Text, arrow, fitted, stack
from fifteen.errors import InputError
from fifteen.features.lessons.course_rules import conventions_in_force, rules_in_force
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.lessons.searches import ANY, MAX_NODES, too_far, trace_of
from fifteen.features.other_boards.classes import classes_figure
from fifteen.features.other_boards.figures import plain_figure, reason_figure
from fifteen.features.other_boards.gallery import named_graph
from fifteen.features.other_boards.wilson import Analysis, analyse
from fifteen.features.parity.crossings import crossings
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import cycle_marks, tile_shapes
from fifteen.features.parity.game_chart import trail
from fifteen.features.parity.inversion_arcs import jump_figure, tile_line
from fifteen.features.parity.three_cycles import three_cycles, turn_figure
from fifteen.features.parity.verdict import parity
from fifteen.features.parity.verdict_bar import cycle_score, invariant_score, inversion_score
from fifteen.features.permutations.figures import game_figure, permutation_figure
from fifteen.features.search_lab.heuristic_working import estimate_marks
from fifteen.features.state_graph.scene import Kind
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.history import Entry
from fifteen.puzzle.permutation import inversions, reading_order, whole_cycles
from fifteen.solve.recipe import recipe_phases
from fifteen.solve.run import Limits

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

Draw = Callable[
    [Sequence[Entry], Marks, float], Figure
]  # of the positions so far, their marks, a width

Still = Callable[[LessonStep, float], Figure]

GRAPHS: tuple[Kind, ...] = ("nearby", "ways", "worlds", "census")
RINGS = {
    "plain-rings",
    "rings",
    "whole-rings",
    "permutation",
    "transpositions",
}  # They show cycles.


@dataclass(frozen=True)
class LiveFigure:
    """A figure, or marks on the board, that follow the student's moves."""

    draw: Draw | None = None
    marks: Callable[[Board, Board], Marks] = lambda board, goal: NO_MARKS


def target_figure(size: tuple[int, int], target: Tiles, caption: str, width: float) -> Figure:
    """A small board with a word beside it. A cell that may hold anything shows a question mark."""
    spare = iter(tile for tile in range(len(target)) if tile not in target)
    board = Board(*size, tuple(next(spare) if due == ANY else due for due in target))
    side = max(16, min(32, 112 / board.rows))
    wide, high = board_size(board, side)
    rim = (high - board.rows * side) / 2
    free = [divmod(cell, board.columns) for cell, due in enumerate(target) if due == ANY]
    labels = {tile: str(tile) if tile in target else "" for tile in board.tiles}
    shapes = board_shapes(board, 0, 20, side, labels=labels)
    for row, column in free:
        x, y = rim + column * side, 20 + rim + row * side
        shapes.append(Box(x + 0.5, y + 0.5, side - 1, side - 1, "rule", radius=side * 0.12))
        shapes.append(Text(x + side / 2, y + side / 2, "?", side * 0.5, "muted"))
    return Figure(max(wide, width), high + 20, [*shapes, Text(0, 8, caption, 12, "muted", "w")])


def _plain_line(entries: Sequence[Entry], marks: Marks, width: float) -> Figure:
    """The reading order, with no counts that would give an answer away."""
    order = reading_order(entries[-1].board)
    pitch = max(30, min(50, width / len(order)))
    across = max(1, int(width / pitch + 0.01))
    shapes: list[Shape] = [Text(0, 8, _("Reading order"), 12, "muted", "w")]
    for place, tile in enumerate(order):
        row, column = divmod(place, across)
        centre = (column + 0.5) * pitch, 20 + (row + 0.5) * pitch
        look = "lit" if tile in marks.tiles else "related" if tile in marks.related else "plain"
        shapes += tile_shapes(tile, *centre, pitch - 5, look, Marks((tile,)))
    return Figure(width, 20 + pitch * -(-len(order) // across), shapes)


def _counter(entries: Sequence[Entry], _marks: Marks, width: float) -> Figure:
    """How many moves or swaps have been made, since the last jump."""
    start = max(place for place, entry in enumerate(entries) if entry.kind not in ("slide", "swap"))
    made = Counter(entry.kind for entry in entries[start:])
    texts = [_("Moves: {used}").format(used=made["slide"])] * bool(made["slide"])
    texts += [_("Swaps: {used}").format(used=made["swap"])] * bool(made["swap"])
    text = " · ".join(texts) or _("Nothing has moved yet.")
    return Figure(
        width, 26, [Text(0, 13, text, 18, "accent" if texts else "muted", "w", bool(texts))]
    )


def _count_text(entry: Entry) -> str:
    count = inversions(entry.board, entry.goal)
    return _("Inversions: {count}").format(count=f"{number(count)} ({parity(count)})")


def _counted_line(entries: Sequence[Entry], marks: Marks, width: float) -> Figure:
    count = Figure(width, 28, [Text(0, 16, _count_text(entries[-1]), 18, "accent", "w", bold=True)])
    return stack([_plain_line(entries, marks, width), count])


def _parity_map(entries: Sequence[Entry], _marks: Marks, width: float) -> Figure:
    """In each cell that the blank has visited, the parity that the inversions had then."""
    board = entries[-1].board
    seen = {each.board.blank: inversions(each.board, each.goal) for each in entries}
    wide, high = min(84, width / 2 / board.columns), max(16, min(30, 120 / board.rows))
    shapes: list[Shape] = []
    for cell in range(len(board.tiles)):
        row, column = divmod(cell, board.columns)
        x, y = 2 + column * wide, 2 + row * high
        fill = "card" if cell not in seen else "accent" if seen[cell] % 2 else "accent_soft"
        shapes.append(Box(x, y, wide - 4, high - 4, fill, "ring" * (cell == board.blank), 3, 4))
        text = parity(seen[cell]) if cell in seen else "?"
        ink = {"card": "muted", "accent": "paper"}.get(fill, "ink")
        shapes.append(
            Text(x + wide / 2 - 2, y + high / 2 - 2, text, fitted(text, wide - 4, 14), ink)
        )
    left = wide * board.columns + 14
    size = fitted(count := _count_text(entries[-1]), width - left, 18, True)
    shapes.append(Text(left, 15, count, size, "accent", "w", bold=True))
    return Figure(width, high * board.rows + 2, shapes)


def _last_move(entries: Sequence[Entry], marks: Marks, width: float) -> Figure:
    now = entries[-1]
    if now.kind != "slide" or now.move in "LR":
        return _plain_line(entries, marks, width)
    return jump_figure(entries[-2].board, now.goal, now.tiles[0], width)


def _now(figure: Callable[[Board, Board, float], Figure]) -> Draw:
    return lambda entries, _marks, width: figure(entries[-1].board, entries[-1].goal, width)


def _rings(board: Board, goal: Board, width: float, **options: Any) -> Figure:
    return rings(board, goal, width, conventions=conventions_in_force(), **options)


def _algebra(board: Board, goal: Board, width: float) -> Figure:
    return permutation_figure(board, goal, conventions_in_force(), width)


def _game(entries: Sequence[Entry], _marks: Marks, width: float) -> Figure:
    return game_figure(entries, conventions_in_force(), width)


def _arrows(board: Board, goal: Board) -> Marks:
    backwards = conventions_in_force().backwards
    return cycle_marks(board, whole_cycles(board, goal, backwards), None, backwards)


def _arrows_once_home(board: Board, goal: Board) -> Marks:
    return _arrows(board, goal) if board.blank == goal.cell_of(BLANK) else NO_MARKS


VIEWS = {
    "goal": LiveFigure(
        _now(lambda _b, goal, w: target_figure(goal.size, goal.tiles, _("Goal"), w))
    ),
    "line": LiveFigure(_plain_line),
    "counted-line": LiveFigure(_counted_line),
    "counter": LiveFigure(_counter),
    "parity-map": LiveFigure(_parity_map),
    "shares": LiveFigure(_now(tile_line)),
    "crossings": LiveFigure(_now(partial(crossings, height=190))),
    "last-move": LiveFigure(_last_move),
    "chart": LiveFigure(
        lambda entries, _marks, width: trail(entries, width, height=220, judged=False)
    ),
    "inversion-score": LiveFigure(_now(inversion_score)),
    "plain-rings": LiveFigure(_now(partial(_rings, counted=False)), _arrows_once_home),
    "rings": LiveFigure(_now(_rings), _arrows_once_home),
    "whole-rings": LiveFigure(_now(partial(_rings, whole=True)), _arrows),
    "permutation": LiveFigure(_now(_algebra), _arrows),
    "transpositions": LiveFigure(_game, lambda _board, _goal: Marks(cell_numbers=True)),
    "cycle-score": LiveFigure(_now(cycle_score)),
    "invariant-score": LiveFigure(_now(invariant_score)),
    "misplaced": LiveFigure(marks=partial(estimate_marks, "misplaced")),
    "manhattan": LiveFigure(marks=partial(estimate_marks, "manhattan")),
    "linear-conflict": LiveFigure(marks=partial(estimate_marks, "linear-conflict")),
    "patterns": LiveFigure(marks=partial(estimate_marks, "pattern-database")),
}


def _by_hand(listed: bool, step: LessonStep, width: float) -> Figure:
    """The recipe's first phase; if ``listed``, its first stages and the tiles to slide."""
    phases = [phase for phase in recipe_phases(step.board, step.goal) if phase.stages]
    stages = [stage for phase in phases[: None if listed else 1] for stage in phase.stages][:3]
    board, gap = step.board, 74 if listed else 44
    side = min(30, (width - 3 * gap) / 4 / (board.columns + 0.2))
    wide, high = board_size(board, side)
    marks = Marks(stages[0].tiles, stages[0].related) if stages else Marks()
    shapes: list[Shape] = board_shapes(board, 0, 0, side, marks=marks)
    for place, stage in enumerate(stages, 1):
        left, tiles = place * (wide + gap), list(map(str, board.moved_tiles(stage.moves)))
        level = 14 if listed else high / 2
        shapes += arrow([(left - gap + 10, level), (left - 10, level)], "muted")
        for line, start in enumerate(range(0, min(len(tiles), 12) * listed, 4)):
            more = ["…"] if start == 8 and len(tiles) > 12 else []
            words = " ".join(tiles[start : start + 4] + more)
            shapes.append(Text(left - gap / 2, 36 + 18 * line, words, 14 if side > 20 else 10))
        board = board.after(stage.moves)
        shapes += board_shapes(board, left, 0, side, marks=marks)
    return Figure(width, max(high, 82 * listed), shapes)


def _three_cycle(step: LessonStep, width: float) -> Figure:
    turns = three_cycles(step.board, step.goal)
    if not turns:
        raise InputError(_("This view needs a board that is not solved yet."))
    return turn_figure(turns[0], -1, width)


def _tree(whole: bool, step: LessonStep, width: float) -> Figure:
    trace = trace_of(step)
    time = trace.steps[-1 if whole else min(step.search.taken, len(trace.steps) - 1)]
    return tree_at(trace, int(time), width)


def tree_at(trace: "Trace", time: int, width: float) -> Figure:
    """The tree of a step's search at this time, with its legend."""
    from fifteen.features.search_lab.tree import legend, tree_figure

    convention = rules_in_force(trace.outcome.algorithm).moves
    return stack([tree_figure(trace, time, width, convention=convention), legend(trace, width)])


def _bounds(step: LessonStep, width: float) -> Figure:
    from fifteen.features.search_lab.depth_chart import rounds_figure
    from fifteen.solve.trace import record

    how = "idastar", step.search.heuristic, Limits(nodes=MAX_NODES)
    trace = record(step.board, step.goal, *how, rules=rules_in_force("idastar"))
    if trace.outcome.moves is None:
        raise too_far()
    return rounds_figure(trace, trace.end, width)


def _graph(kind: Kind, step: LessonStep, width: float) -> Figure:
    from fifteen.features.state_graph.figures import lesson_figure

    return lesson_figure(kind, step.board, step.goal, width)


def _other_board(
    figure: Callable[[Analysis, float], Figure], step: LessonStep, width: float
) -> Figure:
    if not step.graph:
        raise InputError(_("“{key}” is missing. Add it.").format(key="graph"))
    return figure(analyse(named_graph(step.graph)), width)


OTHER_BOARDS = {
    "graph": plain_figure,
    "graph-reason": reason_figure,
    "graph-classes": classes_figure,
}
STILL_FIGURES: dict[str, Still] = {
    "by-hand": partial(_by_hand, True),
    "stages": partial(_by_hand, False),
    "three-cycle": _three_cycle,
    "tree": partial(_tree, False),
    "whole-tree": partial(_tree, True),
    "bounds": _bounds,
    **{name: partial(_graph, name) for name in GRAPHS},
    **{name: partial(_other_board, figure) for name, figure in OTHER_BOARDS.items()},
}
