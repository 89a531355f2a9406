"""The search that needs no tables, against a census."""

from dataclasses import replace
from random import Random

import numpy as np

from fifteen.puzzle.board import MOVES
from fifteen.puzzle.goal import named_goal
from fifteen.solve import census
from fifteen.solve.engine.exhaustive import exhaustive_search
from fifteen.solve.engine.trail import Trail


def test_it_finds_what_is_there_and_nothing_shorter():
    goal, rng = named_goal("spiral", 3, 3), Random(8)
    for tiles, distance in rng.sample(list(census.distances(goal).items()), 15):
        board = replace(goal, tiles=tiles)
        assert exhaustive_search(board, goal, distance - 2, lambda _size: True).exhausted
        found = exhaustive_search(board, goal, distance, lambda _size: True)
        assert len(found.moves) == distance and board.after(found.moves) == goal
        cramped = exhaustive_search(board, goal, distance, lambda size: size <= 1)
        assert not cramped.exhausted


def test_a_trail_gives_back_origins_that_lie_close_together_or_far_apart():
    rng, trail, paths = Random(1), Trail(), [""]
    for size in (4, 16, 60, 200, 700, 2500, 9, 30):
        origins = sorted(rng.sample(range(4 * len(paths)), size))
        trail.add(np.array(origins, np.int32))
        paths = [paths[origin // 4] + MOVES[origin % 4] for origin in origins]
        assert [trail.moves(len(path), place) for place, path in enumerate(paths)] == paths
