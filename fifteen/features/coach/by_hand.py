"""The human method in words: a title and a sentence for each phase, a reason for each stage."""

from collections.abc import Iterable
from itertools import accumulate, groupby

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure, Shape, arrow
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.solve.human_method import human_phases
from fifteen.solve.recipe import Kind, LineKind, Phase, Stage, Trick

TRICKS: dict[Trick, str] = {"swapped": N_("Swapped neighbours"), "rotated": N_("Rotated row")}
TRICK_RULES: dict[Trick, str] = {
    "swapped": N_("Bring a third tile between them, and turn the 2x3 block."),
    "rotated": N_("Drop the stray tile out, shift the row, and put it back."),
}
# A board on which the method begins with the trick. The goal is the standard one.
TRICK_BOARDS: dict[Trick, str] = {
    "swapped": "1 2 4 3/5 6 7 0/9 10 11 8/13 15 14 12",
    "rotated": "4 1 2 3/0 5 6 7/9 10 11 8/13 15 14 12",
}

_STAGES: dict[Kind, str] = {
    "place": N_("Take {a} home: bring the blank in front of it, slide it in, and repeat."),
    "park": N_("{a} and {other} must go in together. First park {a} in the home of {other}."),
    "follow": N_("Leave {other} parked, and line {a} up behind it."),
    "gather": N_(
        "{a} and {b} must go in together. Bring them to the corner, one behind the other."
    ),
    "turn-in": N_("Turn the corner: {a} and {b} go home together."),
    "turn-last": N_("Turn the last three tiles round until they are home."),
    "between": N_("{a} and {b} are swapped. Turn the 2x3 block, and slide {other} between them."),
    "overtake": N_(
        "Turn on, and slide {a} across the block: it overtakes both {other} and {last}."
    ),
    "turn-home": N_("Now {a} and {b} are in order. Turn the block until they are home."),
    "drop": N_("The row is in order but rotated: {a} is at the wrong end. Drop it out."),
    "carry": N_("Carry {a} along the row, to the cell next to its home."),
    "shift": N_("Shift the row along, and put {a} back in at the right end."),
    "cross": N_(
        "Read round the block, the row of {a} is in order but rotated. "
        "Turn the block until {a} can slip out of the row and across."
    ),
    "shift-round": N_("Shift the tiles round the block: {a} comes back in at the right end."),
}


def line_title(kind: LineKind, number: int) -> str:
    match kind:
        case "row":
            return _("Row {number}").format(number=number)
        case "column":
            return _("Column {number}").format(number=number)
        case "block":
            return _("Last block")


def phase_title(phase: Phase) -> str:
    return line_title(phase.kind, phase.number)


def phase_sentence(phase: Phase) -> str:
    match phase.kind:
        case "row":
            text = _("Place {tiles}. After that, this row is never touched again.")
        case "column":
            text = _("Two rows are left, so go on by columns: place {tiles} as a pair.")
        case "block":
            text = _("Only {tiles} are left. They go home as the block turns.")
    return text.format(tiles=listed(phase.tiles))


def phase_marks(phase: Phase, goal: Board) -> Marks:
    """The phase's tiles, and their homes."""
    return Marks(tiles=phase.tiles, cells=tuple(goal.cell_of(tile) for tile in phase.tiles))


def stage_sentence(stage: Stage) -> str:
    """Why these moves are made."""
    related = stage.related or stage.tiles
    names = {"a": stage.tiles[0], "b": stage.tiles[-1], "other": related[0], "last": related[-1]}
    return _(_STAGES[stage.kind]).format(**names)


def stage_reason(stage: Stage) -> str:
    """The stage's sentence, after the name of its trick if it is part of one."""
    if stage.trick is None:
        return stage_sentence(stage)
    text = _("Trick “{name}”: {sentence}")
    return text.format(name=_(TRICKS[stage.trick]), sentence=stage_sentence(stage))


def stage_marks(stage: Stage, phase: Phase | None = None) -> Marks:
    """The stage's tiles and cells; and the tiles that it works with, or else those of its phase."""
    others = tuple(tile for tile in phase.tiles if tile not in stage.tiles) if phase else ()
    return Marks(tiles=stage.tiles, related=stage.related or others, cells=stage.cells)


def headings(phases: Iterable[Phase]) -> dict[int, str]:
    """A title at the first move of each phase, and at the first of each trick."""
    titles = {}
    for phase in phases:
        for trick, stages in groupby(phase.stages, lambda stage: stage.trick):
            title = phase_title(phase)
            if trick:
                title = _("{phase}, trick: {name}").format(phase=title, name=_(TRICKS[trick]))
            titles[next(stages).start] = title
    return titles


def trick_figure(trick: Trick, width: float) -> Figure:
    """A trick on its example: the board before it, and after each of its stages."""
    board, goal = Board.parse(TRICK_BOARDS[trick]), standard_goal(4, 4)
    stages = human_phases(board, goal)[0].stages
    boards = accumulate((stage.moves for stage in stages), Board.after, initial=board)
    marks = Marks(tiles=stages[0].tiles, related=stages[0].related)
    side = min(34, (width - 30 * len(stages)) / (len(stages) + 1) / 4.2)
    wide, high = board_size(board, side)
    shapes: list[Shape] = []
    for place, shown in enumerate(boards):
        left = place * (wide + 30)
        shapes += board_shapes(shown, left, 0, side, goal=goal, marks=marks)
        if place:
            shapes += arrow([(left - 25, high / 2), (left - 5, high / 2)], "muted")
    return Figure(width, high, shapes)


def listed(tiles: Iterable[int]) -> str:
    """Two or more tiles, as a sentence names them."""
    *most, last = map(str, tiles)
    if len(most) > 6:
        return f"{most[0]}, {most[1]} … {last}"
    return _("{most} and {last}").format(most=", ".join(most), last=last)
