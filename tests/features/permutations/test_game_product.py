"""Under every convention, what is written multiplies out to the board."""

from itertools import product as each_of
from random import Random

import pytest
from sympy.combinatorics import Permutation as Reference

from fifteen.draw.shapes import Text, text_width
from fifteen.features.permutations import figures, game_product, working
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.parse.products import read_product, value_of
from fifteen.puzzle.permutation import whole_cycles
from fifteen.puzzle.scramble import random_walk, raw_shuffle

GOAL = named_goal("spiral", 3, 4)
ALL = [Conventions(back, False, left) for back, left in each_of([False, True], repeat=2)]


def reference(cycles):
    return Reference([list(cycle) for cycle in cycles] or [[0]], size=12)


def multiplied(written, conventions):
    value = reference([])
    for factor in (reference(each.cycles) for each in written):
        value = value * factor if conventions.left_to_right else factor * value
    return value


@pytest.mark.parametrize("conventions", ALL)
def test_the_moves_of_a_game(conventions):
    rng, backwards = Random(3), conventions.backwards
    for start in (raw_shuffle(GOAL, rng) for _ in range(20)):
        boards = list(start.path(random_walk(start, 15, rng)))
        swaps = game_product.effects(boards, GOAL)
        assert all(len(swap.images) == 2 for swap in swaps)
        played = [Permutation.of_board(start, GOAL, backwards), *swaps]
        found = multiplied(game_product.as_written(played, conventions), conventions)
        assert found == reference(whole_cycles(boards[-1], GOAL, backwards))


@pytest.mark.parametrize("conventions", ALL)
def test_set_up_turn_and_undo_are_a_conjugate(conventions):
    rng = Random(4)
    for tiles in (tuple(rng.sample(range(1, 12), 3)) for _ in range(20)):
        found = game_product.conjugate(GOAL, tiles, conventions.backwards)
        set_up, turn, undo = found.parts
        assert undo == set_up.inverse and turn.order == 3 and set(found.whole.images) == set(tiles)
        named = {"S": set_up, "T": turn, "S⁻¹": undo}
        written = map(named.get, game_product.conjugate_formula(conventions).split())
        assert multiplied(written, conventions) == reference(found.whole.cycles)


@pytest.mark.parametrize("left_to_right", [False, True])
def test_the_working_follows_each_piece_once_and_a_written_product_reads_back(left_to_right):
    factors = read_product("(1 2 3)^-1((3 4)(5 0))^3(2 4 1)(7 8)(7 8)", 12, left_to_right)
    value = value_of(factors, left_to_right)
    ways = [each.way for each in working.traces(factors, left_to_right, "□")]
    assert sorted(way[0] for way in ways) == [0, 1, 2, 3, 4, 5, 7, 8]
    assert all(way[-1] == value(way[0]) for way in ways)
    again = read_product(working.write_product(factors, "12"), 12, left_to_right)
    assert value_of(again, left_to_right) == value


@pytest.mark.parametrize("size", [(2, 2), (4, 4), (12, 12)])
def test_no_figure_outgrows_a_narrow_panel(size):
    goal, rng = named_goal("standard", *size), Random(5)
    board, long = raw_shuffle(goal, rng), read_product("(1 2 3)(1 2)" * 200)
    history = History.of_moves(board, goal, random_walk(board, 500, rng))
    way = next(working.traces(long, False, "□")).way
    for figure in (
        figures.permutation_figure(board, goal, ALL[0], 440),
        figures.game_figure(history.entries, ALL[0], 440),
        figures.way_figure(long, way, False, "□", 440),
    ):
        assert figure.height < 420
        for text in (shape for shape in figure.shapes if isinstance(shape, Text)):
            wide = text_width(text.text, text.size, text.bold)
            assert 0 <= text.x + wide * (1 if text.anchor == "w" else 0.5) < 470, text
