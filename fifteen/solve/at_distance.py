"""A board that is exactly so many moves from the goal: proved, not just scrambled so far.

Only distances steer the choice, never a particular solution, so a seed repeats its board.
"""

import time
from random import Random

from fifteen.errors import CancelledError, InputError, LimitError
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, OPPOSITE, Board, Tiles, neighbours
from fifteen.puzzle.goal import steps_home
from fifteen.solve import census
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.solution import Progress, Report, Stop, ignore, never
from fifteen.solve.solver import measure

MAX_DISTANCE = 1000
SECONDS = 30.0  # of search for one board

# The greatest distance from a goal with the blank in a corner (OEIS A151944).
GREATEST = {(2, 5): 55, (2, 6): 80, (3, 4): 53, (3, 5): 84, (4, 4): 80}


def board_at_distance(
    goal: Board, distance: int, rng: Random, report: Report = ignore, stop: Stop = never
) -> Board:
    """A random board whose shortest solution has exactly this many moves.

    >>> print(board_at_distance(Board.parse("1 2/3 0"), 6, Random(1)))
    0 3/2 1
    """
    if not 1 <= distance <= MAX_DISTANCE:
        message = _("The distance must be from 1 to {most} moves, not {distance}.")
        raise InputError(message.format(most=number(MAX_DISTANCE), distance=distance))
    if len(goal.tiles) <= 9:
        known = census.distances(goal)
        _refuse_beyond(max(known.values()), goal, distance)
        choices = [tiles for tiles, moves in known.items() if moves == distance]
        return Board(*goal.size, rng.choice(choices))
    if greatest := GREATEST.get((min(goal.size), max(goal.size))):
        row, column = goal.place_of(BLANK)
        to_corner = min(row, goal.rows - 1 - row) + min(column, goal.columns - 1 - column)
        _refuse_beyond(greatest + to_corner, goal, distance)
    climbed = _climb(goal, distance, rng, report, stop) if len(goal.tiles) <= 16 else None
    return climbed or _walk_outwards(goal, distance, rng, report, stop)


def _climb(goal: Board, wanted: int, rng: Random, report: Report, stop: Stop) -> Board | None:
    """Wander off, ask the solver how far that is, and keep the board unless it lost ground.

    The answer is None where the solver can prove nothing, for want of its compiled engine.
    """
    estimate = make_heuristic("linear-conflict", goal)
    board, distance, setbacks, left = goal, 0, 0, SECONDS

    while distance != wanted:
        if stop():
            raise CancelledError(_("The search for a board was cancelled."))
        report(_progress(distance, wanted))
        # The more often it fails, the longer the walks and the more there are to choose from.
        began = time.monotonic()
        steps = wanted - distance + 2 * rng.randint(0, min(setbacks, 8))
        walks = [_wander(board, steps, rng) for _walk in range(1 + min(setbacks**2, 200))]
        tried = max(walks, key=lambda walk: estimate(walk.tiles))
        if estimate(tried.tiles) == distance + steps == wanted:
            return tried  # It is no nearer than the estimate, and no further than the walk.
        left -= time.monotonic() - began
        found, seconds = measure(tried, goal, max(0, left), report, stop)
        if found.note and not found.optimal:
            return None
        left -= seconds
        setbacks += not distance < found.length <= wanted
        if found.optimal and distance <= found.length <= wanted:
            board, distance = tried, found.length
        if distance != wanted and (left <= 0 or not found.optimal):
            raise _out_of_reach(distance, wanted)
    return board


def _wander(board: Board, steps: int, rng: Random) -> Board:
    """The board after random moves, none of which undoes the last."""
    back = ""
    for _step in range(steps):
        move = rng.choice([move for move in board.moves() if move != back])
        board, back = board.move(move), OPPOSITE[move]
    return board


def _walk_outwards(goal: Board, wanted: int, rng: Random, report: Report, stop: Stop) -> Board:
    """Make only moves that take a tile further from its home. That needs no solver.

    After N such moves the Manhattan distance is N, so no solution is shorter than the way
    back. A single walk soon gets stuck, so a crowd walks at once.
    """
    near, away = neighbours(*goal.size), steps_home(goal)
    crowd: list[Tiles] = [goal.tiles]
    for distance in range(wanted):
        if stop():
            raise CancelledError(_("The search for a board was cancelled."))
        if distance % 20 == 0:
            report(_progress(distance, wanted))
        ahead: dict[Tiles, None] = {}
        for tiles in crowd:
            blank = tiles.index(BLANK)
            for cell in near[blank].values():
                if away[blank][tiles[cell]] > away[cell][tiles[cell]]:
                    moved = list(tiles)
                    moved[blank], moved[cell] = moved[cell], BLANK
                    ahead[tuple(moved)] = None
        if not ahead:
            raise _out_of_reach(distance, wanted)
        crowd = rng.sample(list(ahead), min(len(ahead), 50_000 // len(goal.tiles)))
    return Board(*goal.size, crowd[0])


def _progress(distance: int, wanted: int) -> Progress:
    text = _("Looking for a board at distance {wanted}; so far {distance}")
    return Progress(text.format(wanted=wanted, distance=distance), distance / wanted)


def _refuse_beyond(greatest: int, goal: Board, distance: int) -> None:
    if distance > greatest:
        message = _(
            "No {rows}x{columns} board is {distance} moves from this goal: "
            "none needs more than {greatest}. Ask for fewer moves, or a larger board."
        )
        raise InputError(
            message.format(
                rows=goal.rows, columns=goal.columns, distance=distance, greatest=greatest
            )
        )


def _out_of_reach(distance: int, wanted: int) -> LimitError:
    message = _(
        "A distance of {wanted} is out of reach: the furthest board that could be found "
        "and proved is {distance} moves from the goal. Ask for fewer moves."
    )
    return LimitError(message.format(wanted=wanted, distance=distance))
