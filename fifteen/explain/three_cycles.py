"""Why even is enough: an even board is a chain of 3-cycles, and each can be done by sliding.

Taking the blank once round a 2x2 block turns the three tiles in it. To turn any three tiles,
bring them into one block (the set-up), turn them, and make the set-up backwards. That puts
every other tile back where it was.
"""

from dataclasses import dataclass

from fifteen.draw.marks import Marks
from fifteen.errors import UnsolvableError
from fifteen.explain.cycle_text import write_cycles
from fifteen.explain.gather import gather
from fifteen.explain.pointing import chain, route_marks
from fifteen.explain.steps import Step
from fifteen.explain.verdict import reason
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, Board, undoing
from fifteen.puzzle.permutation import homed, homing_moves, solvable, whole_cycles

Trio = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Turn:
    """A 3-cycle (a b c) to be undone: b goes to a's cell, c to b's, and a to c's."""

    board: Board  # before it, with the blank at home
    tiles: Trio

    @property
    def result(self) -> Board:
        a, b, c = self.tiles
        return self.board.swap(a, b).swap(a, c)


def three_cycles(board: Board, goal: Board) -> list[Turn]:
    """The fewest 3-cycles that sort a solvable board, once its blank is home."""
    if not solvable(board, goal):
        raise UnsolvableError(reason(board, goal))
    board, turns = homed(board, goal), []
    while found := whole_cycles(board, goal):
        # Where only swapped pairs are left, there are two, and the second lends a tile.
        a, b, c, *_rest = next((cycle for cycle in found if len(cycle) > 2), sum(found[:2], ()))
        turns.append(Turn(board, (a, b, c)))
        board = turns[-1].result
    return turns


def turn_moves(turn: Turn) -> tuple[str, str, str]:
    """The set-up, the four moves round the block, and the set-up undone."""
    setup = gather(turn.board, turn.tiles)
    ready, (a, b, c) = turn.board.after(setup), turn.tiles
    (row, column), places = ready.place_of(BLANK), [ready.place_of(tile) for tile in turn.tiles]
    upright = "U" if any(place[0] > row for place in places) else "D"
    sideways = "L" if any(place[1] > column for place in places) else "R"
    lap = upright + sideways + undoing(upright) + undoing(sideways)
    if ready.after(lap) != ready.swap(a, b).swap(a, c):
        lap = undoing(lap)
    return setup, lap, undoing(setup)


def turn_steps(turn: Turn) -> list[tuple[Step, str]]:
    """The three parts of a 3-cycle: each as it begins, with its moves."""
    setup, lap, back = turn_moves(turn)
    (a, b, c), ready = turn.tiles, turn.board.after(setup)
    lit = Marks(tiles=turn.tiles)
    if setup:
        first = ngettext(
            "Set up: {count} move brings {a}, {b} and {c} into one 2x2 block with the blank. "
            "Other tiles may be disturbed for now. The arrows show where the three will end.",
            "Set up: {count} moves bring {a}, {b} and {c} into one 2x2 block with the blank. "
            "Other tiles may be disturbed for now. The arrows show where the three will end.",
            len(setup),
        )
    else:
        first = _("Set up: {a}, {b} and {c} share a 2x2 block with the blank already.")
    second = _("Turn: the blank goes once round the block. Only these three tiles change places.")
    third = _("Undo the set-up: the same moves backwards. Every other tile returns to its place.")
    if not setup:
        third = _("There was no set-up, so there is nothing to undo.")
    first = first.format(count=len(setup), a=a, b=b, c=c)
    return [
        (
            Step(first, turn.board, lit | Marks(arrows=chain(turn.board, (a, c, b, a), "accent"))),
            setup,
        ),
        (Step(second, ready, lit | Marks(arrows=chain(ready, (a, c, b, a), "accent"))), lap),
        (Step(third, ready.after(lap), lit), back),
    ]


def proof_part(board: Board, goal: Board, turns: list[Turn], index: int) -> tuple[Step, str]:
    """One part of the whole proof: the opening, three parts for each 3-cycle, and the end."""
    if index > 3 * len(turns):
        text = _(
            "Solved, by sliding alone. Any even board can be written as 3-cycles, and any "
            "3-cycle can be played. That is why even is enough."
        )
        return Step(text, goal), ""
    if index > 0:
        return turn_steps(turns[(index - 1) // 3])[(index - 1) % 3]
    moves = homing_moves(board, goal)
    text = _(
        "With the blank at home, an even number of swaps sorts the tiles. Take the swaps two "
        "at a time: each pair is one 3-cycle, or two if the swaps share no tile."
    )
    if moves:
        text += " " + _("First the blank slides home.")
    return Step(text, board, route_marks(board, moves) if moves else Marks()), moves


def written(turn: Turn, backwards: bool = False) -> str:
    """The 3-cycle that a turn undoes, in cycle notation."""
    a, b, c = turn.tiles
    return write_cycles([(a, c, b) if backwards else (a, b, c)])
