"""Layouts of a whole world: the ring of 2x2, and the 360 positions of 2x3 as a rosette.

Turning a 2x3 board by half a turn, and renaming its tiles to suit, maps the graph onto
itself, and ten such steps lead back. The rosette shows this step as a tenth of a turn.
"""

import cmath
import math
from functools import cache
from random import Random

from fifteen.graph.scene import NODE, Place
from fifteen.graph.states import state_graph
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed

RADIUS = 160
_FOLD = 10
_LAPS = ("LURD", "URDL", "DLUR", "RDLU")  # of the blank round a 2x2 board, from each cell


def world_layout(goal: Board) -> dict[Board, Place]:
    """Places within RADIUS of the origin for all that a goal of 4 or 6 cells can reach."""
    if len(goal.tiles) == 4:
        ring = list(goal.path(_LAPS[goal.blank] * 3))[:-1]
        points = (cmath.rect(RADIUS, math.tau * (i / len(ring) - 0.25)) for i in range(len(ring)))
        return {board: (z.real, z.imag, NODE * 0.82) for board, z in zip(ring, points, strict=True)}
    # Every such world is the standard one with other names, and perhaps on its side.
    cells = (0, 1, 2, 3, 4, 5) if goal.rows == 2 else (0, 3, 1, 4, 2, 5)
    standard, corner = standard_goal(2, 3), homed(goal, standard_goal(*goal.size))
    name = {standard.tiles[cell]: tile for cell, tile in zip(cells, corner.tiles, strict=True)}
    return {
        Board(*goal.size, tuple(name[board.tiles[cell]] for cell in cells)): (z.real, z.imag, 6.5)
        for board, z in _rosette().items()
    }


@cache
def _rosette() -> dict[Board, complex]:
    """Lay out one position of each ten; the others are its turned copies."""
    import numpy as np

    goal = standard_goal(2, 3)
    graph = state_graph(goal)
    name = dict(zip(reversed(goal.tiles), goal.after("RRD").tiles, strict=True))
    order: dict[Board, None] = {}
    for board in graph:
        while board not in order:
            order[board] = None
            board = Board(2, 3, tuple(name[tile] for tile in reversed(board.tiles)))
    joined = np.array([[b in graph[a] for b in order] for a in list(order)[::_FOLD]], dtype=float)
    rows, columns = joined.nonzero()
    turns = np.exp(1j * math.tau * np.arange(_FOLD) / _FOLD)
    rng = Random(0)
    z = np.array([complex(rng.random(), rng.random()) for _row in joined])
    # Smoothing leaves the graph's broadest shape: each position goes towards its neighbours.
    smoothing = (joined.reshape(len(z), len(z), _FOLD) * turns).sum(2) / joined.sum(1)[:, None]
    for _step in range(2000):
        z += smoothing @ z
        z *= 12 / abs(z).max()
    # Then moves pull like springs, while positions that are too close push each other away.
    z += [complex(rng.random(), rng.random()) / 10 for _row in joined]
    for step in range(250):
        apart = z[:, None] - np.outer(z, turns).ravel()
        gap = np.maximum(abs(apart), 1e-6)
        force = (apart / gap * np.maximum(0, 1.9 - gap) ** 2).sum(1) / 4
        np.subtract.at(force, rows, 0.08 * apart[rows, columns] * gap[rows, columns])
        z += force / np.maximum(1, 5 * abs(force)) * (1 - step / 270)
    z *= (RADIUS + NODE / 3) / abs(z).max() * -1j * abs(z[0]) / z[0]  # with the goal at the top
    return dict(zip(order, np.outer(z, turns).ravel().tolist(), strict=True))
