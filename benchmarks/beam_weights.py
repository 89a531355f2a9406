"""Fit the weights of the beam search's score: those of its features, or of its network.

    python benchmarks/beam_weights.py SIZE ... [--width N] [--rounds N] [--seconds S]
    python benchmarks/beam_weights.py SIZE ... --net FIRST_RATE LAST_RATE [--width N] [--seconds S]

Both solve random boards from either end with the weights so far, and learn to tell the ancestors of
the solution from the other positions of their levels (a conditional logit).

The first prints a column of WEIGHTS, which the sizes, such as 6x6 7x7, must share. Each round fits
weights to every fourth level, goes half the way to them, and gives the mean length on fixed boards.

The second goes on from the network's file, or from nothing if that is deleted, and writes it anew.
It takes a step of Adam after each search, at a rate that falls from the first to the last. The
network corrects the features, so fit it again when they change.

The file comes from six runs of about 270 s, mostly on 7x7 boards and with some from 5x5 to 9x9.
Over those runs the rate fell from 0.008 to 0.0001, and the width was between 300 and 1200.
"""

import argparse
import sys
import time
from collections import deque
from functools import cache
from pathlib import Path
from random import Random

import numba
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homes
from fifteen.puzzle.scramble import scramble
from fifteen.solve.engine import beam_net, machine_code
from fifteen.solve.engine.beam import LOOPS, Beam
from fifteen.solve.engine.beam_features import TOUCHING, WEIGHTS, usual_weights
from fifteen.solve.engine.beam_kernels import SLOTS, UNITS
from fifteen.solve.engine.beam_score import UNIT
from fifteen.solve.recipe import recipe_moves

OTHERS = 16  # positions that an ancestor is compared with
RIDGE = 3.0

ANCESTORS = 4  # for the network, of so many positions that it is shown from a level
SHOWN = 16
HORIZON = 120  # levels. An ancestor's line leads to the solution, or lasts about so long.
REMEMBERED = 12_000  # searches, each counted once for each of its views
VIEWS = 4
BATCH = 128, 4  # searches, and levels of each
DECAY = 0.02, 0.1  # of the weights that all kinds of patch share, and of each kind's own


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


@numba.njit(fastmath=True)
def net_outputs(vectors, rows, patches, boards):
    """For each board, the output; and by patch, the rows of `vectors` and the units' slopes."""
    outputs = np.zeros(len(boards))
    used = np.empty((len(boards), len(patches), SLOTS), np.uint32)
    slopes = np.empty((len(boards), len(patches), UNITS), np.float32)
    for board, patch in np.ndindex(len(boards), len(patches)):
        for slot in range(SLOTS):
            used[board, patch, slot] = rows[patch, slot, boards[board, patches[patch, slot]]]
        a, b, c, d, e, f, g, h, i = used[board, patch]
        output = np.float32(0)
        for unit in range(UNITS):
            total = vectors[a, unit] + vectors[b, unit] + vectors[c, unit]
            total += vectors[d, unit] + vectors[e, unit] + vectors[f, unit]
            total += vectors[g, unit] + vectors[h, unit] + vectors[i, unit]
            slope = np.float32(beam_net.SIGNS[unit]) * np.float32(total > 0)
            slopes[board, patch, unit] = slope
            output += slope * total
        outputs[board] += output
    return outputs, used, slopes


@numba.njit(fastmath=True)
def add_gradient(gradient, vectors, sharpness, levels, rows, patches, boards, plain_scores):
    """Add the loss's gradient for some levels of a search. Returns that for the sharpness."""
    by_sharpness = 0.0
    for level in levels:
        scores, used, slopes = net_outputs(vectors, rows, patches, boards[level])
        scores += plain_scores[level]
        odds = np.exp(sharpness * (scores.min() - scores)) + 1e-30
        shares = 1 / (odds[:ANCESTORS] + odds[ANCESTORS:].sum())  # Each ancestor meets the others.
        errors = -odds * shares.mean()
        errors[:ANCESTORS] = (1 - odds[:ANCESTORS] * shares) / ANCESTORS
        by_sharpness += (errors * scores).sum() / len(levels)
        for board, patch in np.ndindex(used.shape[:2]):
            for row in used[board, patch]:
                for unit in range(gradient.shape[1]):  # With UNITS here, it takes thrice as long.
                    gradient[row, unit] += np.float32(errors[board]) * slopes[board, patch, unit]
    return by_sharpness


def net_examples(board, goal, width, vectors, rng):
    """From one search, boards and their scores without the network, by level and position."""
    beam = Beam(board, goal, 10**6, width, usual_weights(goal.size), vectors)
    levels, cells = [], len(goal.tiles)
    while not beam.over:
        beam.advance(width)
        boards, states, _keys = beam._level
        parents = beam._kept_origins[: beam.size] >> 2
        levels.append((parents, boards.copy(), states.copy(), beam._pull.copy()))
    shares, shown, scores = np.arange(beam.size) == beam._leader, [], []
    for depth, (parents, boards, states, pull) in reversed(list(enumerate(levels))):
        if depth % 2 == 0 and len(parents) > width // 3:
            marks = (np.arange(ANCESTORS) + rng.random()) / ANCESTORS * 0.9999
            others = rng.choices(range(len(parents)), k=SHOWN - ANCESTORS)
            places = np.concatenate([shares.cumsum().searchsorted(marks), others])
            shown.append(boards.reshape(width, -1)[places, :cells])
            scores.append((states[places] >> 32) + pull[(states[places] & 0xFFFF) >> 3])
        shares = shares[: len(parents)] * (1 - 1 / HORIZON) + 1 / HORIZON / len(parents)
        shares = np.bincount(parents, shares, len(levels[depth - 1][0]))
    tables, shown = net_view(goal.size, goal.blank), np.array(shown)
    outputs = net_outputs(vectors, *tables, shown.reshape(-1, cells))[0]
    return shown, np.array(scores) / UNIT - outputs.reshape(-1, SHOWN)


@cache
def net_view(size, home):
    return beam_net.vector_rows(size, home), beam_net.patches(size).astype(np.uint8)


def views(boards, goal, rng):
    """The same boards turned or mirrored, each time with the network's tables for them."""
    grid = np.arange(len(goal.tiles)).reshape(goal.size)
    grids = [np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)]
    for view in rng.sample(grids, VIEWS):
        names = view.argsort(axis=None).astype(np.uint8)
        yield *net_view(view.shape, names[goal.blank]), names.take(boards.take(view.flat, axis=2))


def fit_net(sizes, width, seconds, rates, rng):
    """Improve the network's file. A kind of patch has the shared weights plus its own."""
    traits, numbers = beam_net.traits(), np.random.default_rng()
    if beam_net.FILE.exists():
        weights = beam_net.saved_weights()
    else:  # The two halves of the units cancel at first.
        half = numbers.normal(0, 0.03, (SLOTS, traits.shape[1], UNITS // 2))
        weights = np.tile(half, (beam_net.KINDS, 1, 1, 2)).astype(np.float32)
    parts = weights.mean(axis=0), weights - weights.mean(axis=0)
    moments = [np.zeros((2, *part.shape), np.float32) for part in parts]
    searches, sharpness, step, began = deque(maxlen=REMEMBERED), 0.8, 0, time.process_time()
    while (done := (time.process_time() - began) / seconds) < 1:
        vectors, (board, goal) = beam_net.all_vectors(sum(parts)), ends(rng.choice(sizes), rng)
        boards, scores = net_examples(board, goal, width, vectors, rng)
        searches.extend((*view, scores) for view in views(boards, goal, rng))
        if len(searches) < BATCH[0] * VIEWS:
            continue
        gradient, step = np.zeros_like(vectors), step + 1
        for search in rng.choices(searches, k=BATCH[0]):
            levels = numbers.integers(len(search[-1]), size=BATCH[1])
            sharpness -= (
                add_gradient(gradient, vectors, sharpness, levels, *search) / BATCH[0] / 100
            )
        own = traits.T @ gradient.reshape(beam_net.KINDS, SLOTS, -1, UNITS)
        rate = (rates[0] + done * (rates[1] - rates[0])) * min(1, step / 400)
        for part, slope, (mean, square), decay in zip(
            parts, (own.sum(axis=0), own), moments, DECAY, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 0.05) + decay * part)
        weights += 0.01 * (sum(parts) - weights)  # Their recent mean is better than the last.
    scale = abs(weights).max(axis=(0, 1, 3))[:, None] / 127
    np.savez_compressed(
        beam_net.FILE, weights=np.rint(weights / scale).astype(np.int8), scale=scale
    )
    print(f"{step} steps")


def mean_length(size, width, weights, net=None, boards=40):
    """Of the same boards each time; and how many beams were stuck, and finished by hand."""
    rng, length, stuck = Random(1), 0, 0
    for _ in range(boards):
        board, goal = ends(size, rng)
        beam = Beam(board, goal, 10**6, width, weights, net)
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
    parser.add_argument("--net", nargs=2, type=float, metavar="RATE")
    options, rng = parser.parse_args(), Random()
    for loop in LOOPS:
        machine_code.fast(loop)
    weights, width = usual_weights(options.sizes[0]), options.width
    if options.net:
        fit_net(options.sizes, width, options.seconds, options.net, rng)
        print(mean_length(options.sizes[0], 1000, weights, beam_net.saved_vectors()))
        return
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
