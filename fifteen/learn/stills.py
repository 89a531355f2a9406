"""The views that are drawn once, of a step's own board. They may search, or load networkx."""

from collections.abc import Callable

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure, Shape, Text, arrow, moved
from fifteen.errors import InputError
from fifteen.explain.diagrams.turn import turn_figure
from fifteen.explain.three_cycles import three_cycles
from fifteen.i18n import _
from fifteen.learn.kinds.choosing import trace_of
from fifteen.learn.lesson import LessonStep
from fifteen.learn.routes import MAX_NODES, too_far
from fifteen.solve.human import human_phases
from fifteen.solve.run import Limits

Still = Callable[[LessonStep, float], Figure]

GRAPHS = ("nearby", "ways", "worlds", "census")


def _by_hand(step: LessonStep, width: float) -> Figure:
    """The first stages of the human method, with the tiles to slide under each arrow."""
    phases = human_phases(step.board, step.goal)
    stages = [stage for phase in phases for stage in phase.stages][:3]
    board, gap = step.board, 74
    side = min(30, (width - 3 * gap) / 4 / (board.columns + 0.2))
    wide, high = board_size(board, side)
    marks = Marks(stages[0].tiles, stages[0].related) if stages else Marks()
    shapes: list[Shape] = board_shapes(board, 0, 0, side, marks=marks)
    for place, stage in enumerate(stages, 1):
        left, tiles = place * (wide + gap), list(map(str, board.moved_tiles(stage.moves)))
        shapes += arrow([(left - gap + 10, 14), (left - 10, 14)], "muted")
        for line, start in enumerate(range(0, min(len(tiles), 12), 4)):
            more = ["…"] if start == 8 and len(tiles) > 12 else []
            words = " ".join(tiles[start : start + 4] + more)
            shapes.append(Text(left - gap / 2, 36 + 18 * line, words, 14 if side > 20 else 10))
        board = board.after(stage.moves)
        shapes += board_shapes(board, left, 0, side, marks=marks)
    return Figure(width, max(high, 82), shapes)


def _three_cycle(step: LessonStep, width: float) -> Figure:
    turns = three_cycles(step.board, step.goal)
    if not turns:
        raise InputError(_("This view needs a board that is not solved yet."))
    return turn_figure(turns[0], -1, width)


def _tree(whole: bool) -> Still:
    def draw(step: LessonStep, width: float) -> Figure:
        from fifteen.explain.search.nodes import legend
        from fifteen.explain.search.tree import tree_figure

        trace = trace_of(step)
        time = trace.steps[-1 if whole else min(step.taken, len(trace.steps) - 1)]
        tree, key = tree_figure(trace, int(time), width), legend(trace.algorithm, width)
        shapes = [*tree.shapes, *moved(key.shapes, 0, tree.height)]
        return Figure(width, tree.height + key.height, shapes)

    return draw


def _bounds(step: LessonStep, width: float) -> Figure:
    from fifteen.explain.search.depths import rounds_figure
    from fifteen.solve.trace import record

    trace = record(step.board, step.goal, "idastar", step.heuristic, Limits(nodes=MAX_NODES))
    if trace.outcome.moves is None:
        raise too_far()
    return rounds_figure(trace, trace.end, width)


def _graph(name: str) -> Still:
    def draw(step: LessonStep, width: float) -> Figure:
        from fifteen.graph import figures

        drawers: dict[str, Callable[..., Figure]] = {
            "nearby": figures.nearby_figure,
            "ways": figures.ways_figure,
            "worlds": figures.worlds_figure,
            "census": figures.census_figure,
        }
        return drawers[name](step.board, step.goal, width)

    return draw


STILLS: dict[str, Still] = {
    "by-hand": _by_hand,
    "three-cycle": _three_cycle,
    "tree": _tree(whole=False),
    "whole-tree": _tree(whole=True),
    "bounds": _bounds,
    **{name: _graph(name) for name in GRAPHS},
}
