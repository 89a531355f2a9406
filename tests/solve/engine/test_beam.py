"""The beam search: compiled, in NumPy and as plain Python; and the rounds that it is run in."""

import math
from itertools import combinations
from random import Random

import numpy as np
import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.permutation import homes
from fifteen.puzzle.scramble import random_walk, scramble
from fifteen.solve import census
from fifteen.solve.engine import beam, beam_net, beam_rounds, machine_code
from fifteen.solve.engine.beam import Beam
from fifteen.solve.engine.beam_features import TOUCHING, usual_weights
from fifteen.solve.engine.beam_score import UNIT, BeamScore
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.recipe import recipe_moves
from fifteen.solve.solution import ignore, never


class Checked:
    """An array as compiled code sees it, but one that refuses an index outside itself."""

    def __init__(self, array):
        self._array = array

    def __getitem__(self, place):
        assert place >= 0
        return int(self._array[place])

    def __setitem__(self, place, value):
        assert place >= 0
        self._array[place] = value


class Interpreted:
    """Stands in for a loop's machine code."""

    def __init__(self, loop):
        self._loop = loop

    def with_last(self, *arrays):
        return lambda *numbers: self._loop(*numbers, *map(Checked, arrays))


def run_as(form, monkeypatch):
    if form == "python":
        monkeypatch.setattr(machine_code, "fast", Interpreted)
    monkeypatch.setattr(beam, "is_compiled", lambda: form != "numpy")


def finished(board, goal, width, longest=9999, net=None):
    search = Beam(board, goal, longest, width, usual_weights(goal.size), net)
    while not search.over:
        search.advance(width)
    return search


def whole_score(board, goal):
    """The score of a board, added up from nothing."""
    weights, (rows, columns) = usual_weights(goal.size), goal.size
    score, home = BeamScore(goal, weights), homes(goal)
    at = {divmod(cell, columns): home[tile] for cell, tile in enumerate(board.tiles) if tile}
    singles = score.tables.singles.reshape(rows * columns, -1) >> 32
    total = sum(singles[tile, row * columns + column] for (row, column), tile in at.items())
    touching = {offset: score.touching(offset) for offset in TOUCHING}
    for (first, a), (second, b) in combinations(at.items(), 2):
        if (offset := (second[0] - first[0], second[1] - first[1])) in touching:
            total += touching[offset][a, b]
        for axis, lines in enumerate(goal.size):
            places = first, second, divmod(a, columns), divmod(b, columns)
            if a > b and len({place[axis] for place in places}) == 1:
                cost = weights["conflict"]
                cost += weights["conflict on edge"] * (first[axis] in (0, lines - 1))
                cost += weights["conflict of neighbours"] * (math.dist(*places[2:]) == 1)
                total += round(UNIT * cost)
    return total + net_output(board, goal)


def net_output(board, goal):
    """The network's part in the score, with each patch turned to the top left corner by hand."""
    if (net := beam_net.usual_net(goal.size)) is None:
        return 0
    vectors = np.rint(UNIT * net).reshape(beam_net.KINDS, 3, 3, 2, 11, 11, -1)
    kinds, total = [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2)], 0
    for corner in np.ndindex(goal.rows - 2, goal.columns - 2):
        now, then = (np.reshape(each.tiles, goal.size) for each in (board, goal))
        margins = []
        for axis, (before, lines) in enumerate(zip(corner, goal.size, strict=True)):
            margins.append(min(before, lines - 3 - before))
            if margins[-1] < before:
                now, then = np.flip(now, axis), np.flip(then, axis)
        if margins[0] > margins[1]:
            now, then, margins = now.T, then.T, margins[::-1]
        units, kind = 0, kinds.index((min(margins[0], 2), min(margins[1], 2)))
        places = {tile: place for place, tile in np.ndenumerate(then)}
        for slot in np.ndindex(3, 3):
            cell = np.add(margins, slot)
            tile = now[*cell]
            units += vectors[kind, *slot, int(tile == 0), *np.clip(places[tile] - cell, -5, 5) + 5]
        total += np.maximum(units, 0) @ beam_net.SIGNS
    return total


@pytest.mark.parametrize("form", ["compiled", "numpy", "python"])
@pytest.mark.parametrize("size", [(2, 9), (7, 3), (4, 7), (6, 6), (12, 12)])
def test_each_position_is_where_its_moves_lead_and_has_its_whole_score(size, form, monkeypatch):
    run_as(form, monkeypatch)
    rng = Random(1)
    goal = scramble(standard_goal(*size), rng)
    board = goal.after(random_walk(goal, 30 * size[0], rng))
    search = Beam(board, goal, 9999, 12, usual_weights(size), beam_net.usual_net(size))
    home = homes(goal)
    for _level in range(25):
        search.advance(12)
    level, start = search._level, whole_score(board, goal)
    assert 6 < search.size <= 12
    assert len(set(level.keys[: search.size])) == search.size
    for place in range(search.size):
        there = board.after(search._trail.moves(25, place))
        tiles = level.boards.reshape(12, -1)[place, : len(goal.tiles)]
        assert tiles.tolist() == [home[tile] for tile in there.tiles]
        assert level.states[place] >> 32 == whole_score(there, goal) - start
        assert level.states[place] >> 16 & 0xFFFF == make_heuristic("manhattan", goal)(there.tiles)


@pytest.mark.parametrize("form", ["compiled", "numpy"])
def test_a_beam_that_drops_nothing_finds_the_distance_and_nothing_shorter(form, monkeypatch):
    run_as(form, monkeypatch)
    goal = named_goal("spiral", 3, 3)
    for tiles, distance in Random(2).sample(list(census.distances(goal).items())[1:], 10):
        board = Board(3, 3, tiles)
        moves = finished(board, goal, 20_000, distance + 2).moves()
        assert len(moves) == distance and board.after(moves) == goal
        assert not finished(board, goal, 20_000, distance - 2).arrived


@pytest.mark.parametrize("width", [1, 2, 5])
def test_the_narrowest_beams_stay_inside_their_arrays_to_the_goal(width, monkeypatch):
    run_as("python", monkeypatch)
    goal = standard_goal(5, 5).after("DRDR")
    board = goal.after("DRUULLD")
    for net in None, beam_net.usual_net(goal.size):
        assert board.after(finished(board, goal, width, net=net).moves()) == goal


def test_a_beam_goes_on_when_its_machine_code_arrives(monkeypatch):
    goal = standard_goal(5, 5)
    board = scramble(goal, Random(3))
    search = Beam(board, goal, 999, 500, usual_weights(goal.size), beam_net.usual_net(goal.size))
    monkeypatch.setattr(beam, "is_compiled", lambda: search.depth > 40)
    while not search.over:
        search.advance(500)
    assert board.after(search.moves()) == goal


@pytest.mark.parametrize("form", ["compiled", "numpy"])
@pytest.mark.parametrize(("side", "width", "mean"), [(5, 1000, 115), (9, 200, 850)])
def test_a_narrow_beam_is_far_better_than_the_way_by_hand(side, width, mean, form, monkeypatch):
    run_as(form, monkeypatch)
    goal, rng = standard_goal(side, side), Random(9)
    beams = [finished(scramble(goal, rng), goal, width) for _ in range(3)]
    assert all(search.arrived for search in beams)
    assert np.mean([len(search.moves()) for search in beams]) <= mean


@pytest.mark.parametrize("form", ["compiled", "numpy"])
def test_the_network_shortens_solutions(form, monkeypatch):
    run_as(form, monkeypatch)
    goal, rng = standard_goal(7, 7), Random(10)
    boards = [scramble(goal, rng) for _ in range(6)]
    plain, corrected = (
        sum(len(finished(board, goal, 100, net=net).moves()) for board in boards)
        for net in (None, beam_net.usual_net(goal.size))
    )
    assert corrected < 0.97 * plain


@pytest.mark.parametrize("form", ["compiled", "numpy"])
def test_a_beam_with_the_network_ends_when_no_position_is_left(form, monkeypatch):
    run_as(form, monkeypatch)
    goal = standard_goal(5, 5)
    search = finished(scramble(goal, Random(5)), goal, 50, 20, beam_net.usual_net(goal.size))
    assert search.size == 0 and not search.arrived


@pytest.mark.parametrize("loop", beam.LOOPS)
def test_the_machine_code_is_kept_for_the_next_run(loop):
    machine_code._compile(loop)
    assert machine_code._load(loop)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("count", [2, 4])
def test_searching_stretches_again_cuts_detours(count, threads):
    goal = named_goal("snake", 4, 6)
    board = scramble(goal, Random(4))
    bounds = SearchBounds(board, goal, "auto", math.inf, threads, ignore, never)
    bounds.offer(by_hand := recipe_moves(board, goal))
    beam_rounds._search_stretches(bounds, by_hand, count, 0.05)
    assert board.after(bounds.moves) == goal and len(bounds.moves) < len(by_hand)


def test_a_stretch_that_leads_nowhere_is_cut_out():
    goal = standard_goal(5, 5)
    bounds = SearchBounds(goal.after("D"), goal, "auto", math.inf, 1, ignore, never)
    bounds.offer("DU" * 20 + "U")
    for _round in range(5):
        beam_rounds._search_stretches(bounds, bounds.moves, 4, 0)
    assert bounds.moves == "U"
