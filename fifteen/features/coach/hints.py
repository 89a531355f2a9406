"""What a coach says: how far there is to go, which move to make, and how each move compares."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import Marks, Step
from fifteen.draw.shapes import Box, Figure, Shape, Text, fitted
from fifteen.features.coach.by_hand import listed, stage_reason
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import move_count
from fifteen.solve.distances import Bounds, DistanceStore, Grade
from fifteen.solve.heuristics import Estimate
from fifteen.solve.human_method import next_phase
from fifteen.solve.recipe import Phase

_SLIDES = {
    "U": N_("Slide {tile} up."),
    "D": N_("Slide {tile} down."),
    "L": N_("Slide {tile} left."),
    "R": N_("Slide {tile} right."),
}
_MOVES = {
    "U": N_("{tile} up"),
    "D": N_("{tile} down"),
    "L": N_("{tile} left"),
    "R": N_("{tile} right"),
}
GRADES: dict[Grade, str] = {
    "closer": N_("closer"),
    "further": N_("further"),
    "unknown": N_("not proved"),
}
_BADGES: dict[Grade, tuple[str, str]] = {
    "closer": ("−1", "good"),
    "further": ("+1", "bad"),
    "unknown": ("?", "muted"),
}


def span(bounds: Bounds) -> str:
    """The distance in a few characters.

    >>> span(Bounds(52, 52)), span(Bounds(66, 72)), span(Bounds(37))
    ('52', '66–72', '≥ 37')
    """
    if bounds.upper is None:
        return f"≥ {number(bounds.lower)}"
    if bounds.exact is None:
        return f"{number(bounds.lower)}–{number(bounds.upper)}"
    return number(bounds.lower)


def distance_title(bounds: Bounds) -> str:
    """The distance in words.

    >>> distance_title(Bounds(66, 72))
    'Between 66 and 72 moves'
    """
    lower = number(bounds.lower)
    if bounds.upper is None:
        return ngettext("At least {n} move", "At least {n} moves", bounds.lower).format(n=lower)
    if bounds.exact is None:
        return _("Between {low} and {high} moves").format(low=lower, high=number(bounds.upper))
    return _("Shortest solution: {moves}").format(moves=move_count(bounds.lower))


def move_name(board: Board, move: str) -> str:
    return _(_MOVES[move]).format(tile=board.moves()[move])


def move_marks(board: Board, move: str) -> Marks:
    """A pointer on the tile that makes this move."""
    return Marks(slides=(board.moves()[move],))


def best_hint(board: Board, bounds: Bounds) -> Step:
    """The first move of the best solution known."""
    if bounds.exact is None:
        why = _("It begins the best solution found so far, which is not proved to be shortest.")
    else:
        why = _("No move is better: it begins a shortest solution.")
    return Step(f"{_slide(board, bounds.move)} {why}", board, move_marks(board, bounds.move))


class HumanHint(NamedTuple):
    step: Step
    until: tuple[int, ...]  # the tiles that are home once its stage is done


def human_hints(board: Board, goal: Board) -> dict[Tiles, HumanHint]:
    """The hints for the human method's next phase."""
    return phase_hints(board, next_phase(board, goal))


def phase_hints(board: Board, phase: Phase) -> dict[Tiles, HumanHint]:
    """A hint for each position of a phase that begins on this board.

    Keep them while the player follows. Begun afresh in the middle of a trick, the method
    would not know that it was in one.
    """
    hints = {}
    for stage in phase.stages:
        until = stage.tiles if stage.kind == "place" else phase.tiles
        aim = Marks(tiles=stage.tiles, cells=stage.cells)
        for move in stage.moves:
            text = f"{_slide(board, move)} {stage_reason(stage)}"
            hints[board.tiles] = HumanHint(Step(text, board, move_marks(board, move) | aim), until)
            board = board.move(move)
    return hints


def arrival_text(tiles: Sequence[int]) -> str:
    if len(tiles) == 1:
        return _("{tile} is home.").format(tile=tiles[0])
    return _("{tiles} are home.").format(tiles=listed(tiles))


def grade_marks(board: Board, grades: dict[str, Grade]) -> Marks:
    """On each movable tile, what its move does to the distance."""
    tiles = board.moves()
    return Marks(badges=tuple((tiles[move], *_BADGES[grade]) for move, grade in grades.items()))


def own_path_text(
    own: Sequence[Board], solution: History, h: Estimate, store: DistanceStore
) -> str:
    """How the player's own boards compare with a solution's, at the step in view."""
    g, played = solution.cursor, len(own) - 1
    pairs = enumerate(zip(own, solution.entries, strict=False))
    parting = next((place for place, (board, entry) in pairs if board != entry.board), None)
    if parting is None:
        whole = _("You made {moves}, all along this path.")
    else:
        whole = _("You made {moves}, and left this path with move {parting}.")
    if g > played:
        here = _("Your game ends before this step.")
    else:
        here = _("At this step you had h = {h}, f = {f} and distance {distance}.")
        estimate, distance = h(own[g].tiles), span(store.bounds(own[g]))
        here = here.format(h=number(estimate), f=number(g + estimate), distance=distance)
    return f"{whole.format(moves=move_count(played), parting=parting)}\n{here}"


def options_figure(
    board: Board, goal: Board, options: dict[str, tuple[Grade, Bounds]] | None, width: float
) -> Figure:
    """A card for each legal move, with its grade if given. A card is about its move's marks."""
    gap, shapes = 10, list[Shape]()
    card = min((width - 3 * gap) / 4, 190)
    side = min((card - 36) / board.columns, 120 / board.rows) if len(board.tiles) <= 36 else 0
    wide, high = board_size(board, side) if side else (0, -8)
    height = high + (92 if options else 50)
    for place, (move, tile) in enumerate(board.moves().items()):
        left, middle = place * (card + gap), place * (card + gap) + card / 2
        grade: Grade = options[move][0] if options else "unknown"
        fill = {"closer": "good_soft", "further": "bad_soft", "unknown": "card"}[grade]
        shapes.append(Box(left, 0, card, height, fill, radius=8, about=move_marks(board, move)))
        name = move_name(board, move)
        shapes.append(Text(middle, 19, name, fitted(name, card, 15, True), bold=True))
        if side:
            after, marks = board.move(move), Marks(tiles=(tile,))
            shapes += board_shapes(after, middle - wide / 2, 38, side, goal=goal, marks=marks)
        if options:
            colour, bounds = _BADGES[grade][1], options[move][1]
            shapes.append(Text(middle, high + 56, span(bounds), 17, colour, bold=True))
            shapes.append(Text(middle, high + 77, _(GRADES[grade]), 13, colour))
    return Figure(width, height, shapes)


def _slide(board: Board, move: str) -> str:
    return _(_SLIDES[move]).format(tile=board.moves()[move])
