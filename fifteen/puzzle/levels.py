"""Easy, medium and hard boards, and the puzzle of the day. None of them needs the solver."""

import hashlib
from datetime import date
from random import Random
from statistics import fmean

from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.puzzle.goal import standard_goal, steps_home
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import scramble

LEVEL_NAMES = "easy", "medium", "hard"
SHARES = {"easy": 0.3, "medium": 0.7}  # of a fully mixed board's mean Manhattan distance
HARDEST_OF = 20
DAILY_SIZE = (4, 4)


def level_board(goal: Board, level: str, rng: Random) -> Board:
    """A solvable board that is "easy", "medium" or "hard" for its size.

    The first two are walks from the goal, which stop once the tiles are far enough from home.
    The last is the one of many fully mixed boards whose tiles are furthest.
    """
    away = steps_home(goal)
    if level == "hard":
        boards = [scramble(goal, rng) for _try in range(HARDEST_OF)]
        return max(boards, key=lambda board: sum(map(list.__getitem__, away, board.tiles)))
    wanted = SHARES[level] * fmean(map(sum, away))
    tiles, blank, before, distance = list(goal.tiles), goal.blank, -1, 0
    steps = neighbours(*goal.size)
    while distance < wanted:
        cell = rng.choice([cell for cell in steps[blank].values() if cell != before])
        distance += away[blank][tiles[cell]] - away[cell][tiles[cell]]
        tiles[blank], tiles[cell], before, blank = tiles[cell], BLANK, blank, cell
    return Board(*goal.size, tuple(tiles))


def daily_board(day: date) -> Board:
    """The puzzle of this day: a fully mixed board for the standard goal.

    It rests on SHA-256 alone, so it is the same on every system, and with every Python.

    >>> print(daily_board(date(2027, 1, 1)))
    11 14 10 12/1 7 4 3/9 15 0 5/6 2 8 13
    """
    goal = standard_goal(*DAILY_SIZE)
    order = sorted(goal.tiles, key=lambda tile: hashlib.sha256(f"{day} {tile}".encode()).digest())
    board = Board(*DAILY_SIZE, tuple(order))
    return board if solvable(board, goal) else board.swap(1, 2)
