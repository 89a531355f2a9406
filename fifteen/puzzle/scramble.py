"""Ways to mix a board. The random generator is passed in, so a seed repeats a scramble."""

from random import Random

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import OPPOSITE, Board
from fifteen.puzzle.permutation import solvable

MAX_STEPS = 10_000


def raw_shuffle(goal: Board, rng: Random) -> Board:
    """Tip the tiles out and put them back anyhow. Half of these boards are unsolvable."""
    return Board(goal.rows, goal.columns, tuple(rng.sample(goal.tiles, len(goal.tiles))))


def scramble(goal: Board, rng: Random) -> Board:
    """Any solvable board but the goal itself, each as likely as the next."""
    while True:
        board = raw_shuffle(goal, rng)
        if board != goal and solvable(board, goal):
            return board


def unsolvable_scramble(goal: Board, rng: Random) -> Board:
    """Any unsolvable board, each as likely as the next."""
    while True:
        board = raw_shuffle(goal, rng)
        if not solvable(board, goal):
            return board


def random_walk(goal: Board, steps: int, rng: Random) -> str:
    """Random moves from the goal, none undoing the last; one more if they end at the goal."""
    if not 1 <= steps <= MAX_STEPS:
        message = _("A scramble takes from 1 to {most} steps, not {steps}.")
        raise InputError(message.format(most=number(MAX_STEPS), steps=steps))
    board = goal
    moves: list[str] = []
    while len(moves) < steps or board == goal:
        back = OPPOSITE[moves[-1]] if moves else None
        moves.append(rng.choice([move for move in board.moves() if move != back]))
        board = board.move(moves[-1])
    return "".join(moves)
