"""What is known about the distance from a position to the goal."""

from collections.abc import Callable
from functools import lru_cache

from fifteen.features.state_graph.count import position_layers
from fifteen.puzzle.board import Board
from fifteen.solve.census import MAX_CELLS, distances
from fifteen.solve.heuristics import make_heuristic

NEAR_GOAL = 30_000  # On a large board, the layers round the goal are searched up to this many.

Distance = tuple[int, bool]  # a number of moves, and whether it is exact or only a lower bound


def distance_of(board: Board, goal: Board) -> Distance:
    """The distance of a solvable board: exact on a small board or near the goal, else a bound."""
    if len(goal.tiles) <= MAX_CELLS:
        return distances(goal)[board.tiles], True
    near, radius, estimate = _surroundings(goal)
    if (exact := near.get(bytes(board.tiles))) is not None:
        return exact, True
    bound = estimate(board.tiles)  # It is odd just when the distance is.
    return max(bound, radius + 1 + (radius + 1 + bound) % 2), False


@lru_cache(maxsize=2)
def _surroundings(goal: Board) -> tuple[dict[bytes, int], int, Callable[[tuple[int, ...]], int]]:
    near: dict[bytes, int] = {}
    for radius, (layer, _edges) in enumerate(position_layers(goal)):
        near.update(dict.fromkeys(layer, radius))
        if len(near) > NEAR_GOAL:
            break
    return near, radius, make_heuristic("linear-conflict", goal)
