"""Reach a position, by sliding or by free swaps. Working out a way proves that there is one."""

from fifteen.draw.marks import Marks
from fifteen.errors import InputError
from fifteen.features.lessons.exercise import Exercise
from fifteen.features.lessons.lesson import LessonStep
from fifteen.features.lessons.searches import ANY, matches, parse_target, way_to
from fifteen.features.parity.swaps import as_swaps
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable, whole_cycles
from fifteen.solve.human_method import human_moves

MAX_LISTED = 40  # moves of a worked answer that are written out


def reach(step: LessonStep) -> Exercise:
    target = parse_target(step.target, step.board) if step.target else step.goal.tiles
    if matches(step.board.tiles, target):
        raise InputError(_("The board is at its target already. Give another board or target."))
    exercise = (_by_swaps if step.by == "swaps" else _by_slides)(step, target)
    if step.within and isinstance(exercise.answer, int) and exercise.answer > step.within:
        message = _("The best way found takes {needed}, but within is {within}. Raise it.")
        raise InputError(message.format(needed=exercise.answer, within=step.within))
    return exercise


def _by_slides(step: LessonStep, target: Tiles) -> Exercise:
    board, goal = step.board, step.goal
    if by_hand := not step.within and solvable(board, goal) and matches(goal.tiles, target):
        moves = human_moves(board, goal)  # With no limit, the way that a person can follow is best.
        moves = moves[
            : next(n for n, at in enumerate(board.path(moves)) if matches(at.tiles, target))
        ]
    else:
        moves = way_to(board, target).moves
    tiles = board.moved_tiles(moves)
    listed = ", ".join(map(str, tiles[:MAX_LISTED])) + (", …" if len(tiles) > MAX_LISTED else "")
    question = _("Slide the tiles until the board matches the target.")
    if step.within:
        question = ngettext(
            "Reach the target in {count} move.",
            "Reach the target in {count} moves or fewer.",
            step.within,
        ).format(count=step.within)
    return Exercise(
        "slides",
        question,
        len(moves),
        _("Slide tile {tile} next.").format(tile=tiles[0]),
        _("One way is to slide these tiles in turn: {tiles}.").format(tiles=listed),
        marks=Marks(cells=_named_cells(target)),
        outcome=History.of_moves(board, goal, moves),
        target=target,
        within=step.within,
        by_hand=by_hand,
    )


def _by_swaps(step: LessonStep, target: Tiles) -> Exercise:
    board = step.board
    if ANY in target or target[board.blank] != board.tiles[board.blank]:
        message = _("Swaps need a whole target, with the blank where it stands on the board.")
        raise InputError(message)
    found = whole_cycles(board, Board(*board.size, target))
    pairs = [pair for cycle in found for pair in as_swaps(cycle)]
    outcome = History(board, step.goal)
    for pair in pairs:
        outcome.swap(*pair)
    outcome.seek(0)
    question = _("Swap tiles until the board matches the target.")
    if step.within:
        question = ngettext(
            "Reach the target in {count} swap.",
            "Reach the target in {count} swaps or fewer.",
            step.within,
        ).format(count=step.within)
    listed = ", ".join(f"{a} ↔ {b}" for a, b in pairs)
    return Exercise(
        "swaps",
        question,
        len(pairs),
        _("Pick a tile that is out of place, and swap it with the tile that is in its place."),
        _("One way is to make these swaps in turn: {swaps}.").format(swaps=listed),
        outcome=outcome,
        target=target,
        within=step.within,
    )


def _named_cells(target: Tiles) -> tuple[int, ...]:
    """The cells that matter, where they are few enough to be worth pointing at."""
    cells = tuple(cell for cell, due in enumerate(target) if due != ANY)
    return cells if 2 * len(cells) <= len(target) else ()
