"""Tasks that are done by playing: whether one is done, and the next move for a student who asks."""

from itertools import pairwise

from fifteen.draw.marks import Marks, Step
from fifteen.features.coach.hints import move_marks, phase_hints
from fifteen.features.lessons.demos import slide
from fifteen.features.lessons.lesson import Caption, Demo, Exercise
from fifteen.features.lessons.searches import matches
from fifteen.features.parity.diagram_parts import chain
from fifteen.features.parity.three_cycles import Trio, Turn, gather, gathered
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board, Tiles, undoing
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.traversal import shortest_path
from fifteen.solve.recipe import recipe_phases


def acts_made(exercise: Exercise, history: History) -> int:
    """The moves, swaps or 3-cycles so far. A 3-cycle is two swaps in the history."""
    return history.cursor // 2 if exercise.form == "three-cycles" else history.cursor


def route_mistake(exercise: Exercise, history: History) -> str | None:
    """Help for what was played; nothing if the task is done; None while it still may be."""
    kind, played = (
        "slide" if exercise.form == "slides" else "swap",
        history.entries[1 : history.cursor + 1],
    )
    if exercise.form == "three-cycles":
        if [entry.kind == kind and entry.joined for entry in played] != [False, True] * (
            len(played) // 2
        ):
            return _("This task is about 3-cycles, so nothing else may be done. Start again.")
    elif any(entry.kind != kind or BLANK in entry.tiles for entry in played):
        if kind == "swap":
            return _("This task is about swapping two tiles, so the blank stays put. Start again.")
        return _("This task is about sliding, so nothing may be lifted out. Start again.")
    if exercise.trio:
        return None if _set_up_length(history, exercise.trio) is None else ""
    there, used = matches(history.now.board.tiles, exercise.target), acts_made(exercise, history)
    if not exercise.within or used <= exercise.within:
        if there:
            return ""
        if not exercise.within or used < exercise.within:
            return None
    if there:
        text = _("You got there, but it took {used} and the limit is {most}. Start again.")
    elif exercise.form == "three-cycles":
        text = _("The 3-cycles are used up. Start again, and let each one send a tile home.")
    elif len({history.entries[0].board, *(entry.board for entry in played)}) <= len(played):
        text = _("You came back to a position you had before, and ran out of moves. Start again.")
    elif kind == "swap":
        text = _("The swaps are used up. Start again, and let each one send a tile to its place.")
    else:
        text = _("The moves are used up. Undo some of them, or start again.")
    return text.format(used=used, most=exercise.within)


def turn_stage(history: History, trio: Trio) -> str:
    """What is to be done next with three tiles that are to be gathered and turned."""
    if not gathered(board := history.now.board, trio):
        return _("First gather the three ringed tiles and the blank in one 2x2 block.")
    if Turn(board, trio).result in (entry.board for entry in history.entries[: history.cursor]):
        return _("That was the wrong way round. Go round once more, the same way.")
    return _("Gathered! Now take the blank once round the block, so the tiles follow the arrows.")


def turn_marks(board: Board, trio: Trio) -> Marks:
    """Once the three tiles are gathered, an arrow for each to the cell that it is to take."""
    a, b, c = trio
    return Marks(arrows=chain(board, (a, c, b, a), "accent") * gathered(board, trio))


def set_up_undone(history: History, trio: Trio) -> Demo:
    """A set-up and a turn as they were played, and then that set-up backwards."""
    whole, length = history.copy(), _set_up_length(history, trio) or 0
    slide(whole, undoing("".join(entry.move for entry in history.entries[: length + 1])))
    parts = [
        (0, _("Set up: the three tiles are gathered, whatever that does to the others.")),
        (length, _("Turn: the blank goes once round the block.")),
        (history.cursor, _("Undo the set-up: the same moves backwards. Watch the mess clear up.")),
    ]
    return Demo(whole, tuple(Caption(start, text, Marks(trio)) for start, text in parts))


def _set_up_length(history: History, trio: Trio) -> int | None:
    """The moves before the turn, if the three tiles have been turned the right way."""
    a, b, c = trio
    before = Turn(history.now.board, (a, c, b)).result
    boards = [entry.board for entry in history.entries[: history.cursor]]
    return boards.index(before) if before in boards and gathered(before, trio) else None


class Guide:
    """The next move of a task. It keeps to one plan for as long as the student does."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._plan: dict[Tiles, Step] = {}

    def next_move(self, history: History) -> Step:
        """A set-up and the recipe can go on from anywhere; a searched way cannot."""
        board, exercise = history.now.board, self._exercise
        if exercise.trio and gathered(board, exercise.trio):
            self._plan = _pointers(board, _lap(history, exercise.trio))
        elif board.tiles in self._plan or board.size != history.entries[0].board.size:
            pass
        elif exercise.trio:
            self._plan = _pointers(board, gather(board, exercise.trio))
        elif (goal := exercise.by_hand) and board != goal and solvable(board, goal):
            hints = phase_hints(board, recipe_phases(board, goal)[0])
            self._plan = {tiles: hint.step for tiles, hint in hints.items()}
        elif way := exercise.outcome:
            self._plan = _pointers(way.entries[0].board, "".join(each.move for each in way.entries))
        lost = _("Press Start again, and this hint will lead the way, one move at a time.")
        return self._plan.get(board.tiles, Step(lost, board))


def _pointers(start: Board, moves: str) -> dict[Tiles, Step]:
    text = _("Slide tile {tile} next.")
    return {
        board.tiles: Step(text.format(tile=board.moves()[move]), board, move_marks(board, move))
        for board, move in zip(start.path(moves), moves, strict=False)
    }


def _lap(history: History, trio: Trio) -> str:
    """The moves within the block that finish the turn."""
    wanted = {Turn(entry.board, trio).result for entry in history.entries[: history.cursor + 1]}

    def slides(board: Board) -> list[Board]:
        return [board.move(move) for move, tile in board.moves().items() if tile in trio]

    path = shortest_path(history.now.board, slides, wanted.__contains__)
    return "".join(a.push(a.tiles[b.blank]) for a, b in pairwise(path))
