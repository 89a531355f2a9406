"""Fit the weights of the beam search's score, and print them as a column of WEIGHTS.

    python benchmarks/beam_weights.py SIZE ... [--width N] [--rounds N] [--seconds S]

The sizes, such as 6x6 7x7, must share a column. Each round solves random boards from both ends
with the weights so far. From every fourth level it takes the ancestor of the solution and some
other positions, and fits the weights that best tell which is the ancestor (a conditional logit).
It then goes half the way to those. Each round ends with the mean length on fixed boards.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homes
from fifteen.puzzle.scramble import scramble
from fifteen.solve.engine import machine_code
from fifteen.solve.engine.beam import LOOPS, Beam
from fifteen.solve.engine.beam_features import TOUCHING, WEIGHTS, usual_weights
from fifteen.solve.recipe import recipe_moves

OTHERS = 16  # positions that an ancestor is compared with
RIDGE = 3.0


def ends(size, rng):
    """A random board and the goal, either way round."""
    goal = standard_goal(*size)
    return rng.sample([scramble(goal, rng), goal], 2)


def totals(boards, goal, features):
    """Each feature that depends on the position alone, for rows of tiles named by their homes."""
    found, cells, is_tile = {}, np.arange(boards.shape[1]), boards != goal.blank
    row, column = features.places

    def add(named, index, counted):
        for name, values in named.items():
            found[name] = found.get(name, 0) + (values[index] * counted).sum(axis=1)

    add(features.of_tiles(), (boards, cells), is_tile)
    add(features.of_blank(), cells, ~is_tile)
    for offset in (offset for offset in TOUCHING if offset > (0, 0)):
        a, b = np.nonzero((features.ways[0] == offset[0]) & (features.ways[1] == offset[1]))
        named, index = features.of_pairs(offset)
        add(named, index[boards[:, a], boards[:, b]], is_tile[:, a] & is_tile[:, b])
    for axis, line in enumerate((row, column)):
        a, b = np.nonzero((features.ways[axis] == 0) & (features.ways[1 - axis] > 0))
        first, second = boards[:, a], boards[:, b]
        wrong = (line[first] == line[a]) & (first > second) & is_tile[:, a] & is_tile[:, b]
        add(features.of_conflicts(axis), (first, second), wrong)
    return found


def examples(board, goal, width, weights, rng):
    """From one search, by level, position and feature. A level's first position is the ancestor."""
    beam, cells, levels = Beam(board, goal, 10**6, width, weights), len(goal.tiles), {}
    while not beam.over:
        leader = beam._level.boards.reshape(width, -1)[beam._leader, :cells].copy()
        beam.advance(width)
        if beam.depth % 4 == 0 and beam.size > width // 2:
            places = rng.choices(range(beam.size), k=OTHERS)
            others = beam._level.boards.reshape(width, -1)[places, :cells]
            levels[beam.depth] = others, beam._score.of_level(leader, beam._crowd)
    moves, home, done, boards, pulls = beam.moves(), homes(goal), 0, [], []
    for depth, (others, named) in levels.items():
        if depth < len(moves) - 8:
            board, done = board.after(moves[done:depth]), depth
            boards.append(np.vstack([[home[tile] for tile in board.tiles], others]))
            blanks = (boards[-1] == goal.blank).argmax(axis=1)
            pulls.append({name: values[blanks] for name, values in named.items()})
    found = totals(np.concatenate(boards), goal, beam._score.features)
    found |= {name: np.concatenate([pull[name] for pull in pulls]) for name in pulls[0]}
    table = np.stack([found[name] for name in WEIGHTS], axis=1)
    return table.reshape(len(boards), -1, len(WEIGHTS))


def fit(levels):
    """The most likely weights, by Newton's method."""
    levels, weights = levels - levels[:, :1], np.zeros(len(WEIGHTS))
    for _step in range(8):
        odds = -levels @ weights
        odds = np.exp(odds - odds.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        means = np.einsum("lp,lpf->lf", odds, levels)
        spread = ((levels - means[:, None]) * np.sqrt(odds)[..., None]).reshape(-1, len(weights))
        curvature = spread.T @ spread + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, means.sum(axis=0) - RIDGE * weights)
    return weights


def mean_length(size, width, weights, boards=40):
    """Of the same boards each time; and how many beams were stuck, and finished by hand."""
    rng, length, stuck = Random(1), 0, 0
    for _ in range(boards):
        board, goal = ends(size, rng)
        beam = Beam(board, goal, 10**6, width, weights)
        while not beam.over:
            beam.advance(width)
        length += len(beam.moves()) + len(recipe_moves(board.after(beam.moves()), goal))
        stuck += not beam.arrived
    return round(length / boards, 1), stuck


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sizes", nargs="+", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--width", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=20)
    options, rng = parser.parse_args(), Random()
    for loop in LOOPS:
        machine_code.fast(loop)
    weights, width = usual_weights(options.sizes[0]), options.width
    for _round in range(options.rounds):
        due, levels = time.process_time() + options.seconds, []
        while time.process_time() < due:
            levels.append(examples(*ends(rng.choice(options.sizes), rng), width, weights, rng))
        fitted = zip(WEIGHTS, fit(np.concatenate(levels)).tolist(), strict=True)
        weights = {name: round((weights[name] + weight) / 2, 3) for name, weight in fitted}
        print([mean_length(size, min(width, 2000), weights) for size in options.sizes], flush=True)
    print(weights)


if __name__ == "__main__":
    main()
