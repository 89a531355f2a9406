"""Every number in a sentence about a move is checked against a recount."""

import re
from itertools import combinations
from random import Random

import pytest
from sympy.combinatorics import Permutation

from fifteen.features.parity.inversion_arcs import share_sentence
from fifteen.features.parity.move_effects import cycle_effect, inversion_effect, swap_effect
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import raw_shuffle

SIZES = [(2, 2), (3, 2), (3, 3), (4, 4), (3, 5), (5, 6), (2, 12)]


def positions(size, count=25):
    rng = Random(str(size))
    for _ in range(count):
        goal = raw_shuffle(standard_goal(*size), rng)
        yield raw_shuffle(goal, rng), goal


def inverted_pairs(board, goal):
    in_order = set(combinations(filter(None, goal.tiles), 2))
    return {frozenset(p) for p in combinations(filter(None, board.tiles), 2) if p not in in_order}


def permutation(board, goal):
    return Permutation([goal.tiles[board.tiles.index(t)] for t in range(len(goal.tiles))])


def numbers(pattern, text):
    found = re.search(pattern, text)
    return [int(word) for word in re.findall(r"\d+", found[0])] if found else []


@pytest.mark.parametrize("size", SIZES)
def test_what_a_move_does_to_the_inversions(size):
    for board, goal in positions(size):
        for move, tile in board.moves().items():
            step, after = inversion_effect(board, goal, tile), board.move(move)
            old, new = inverted_pairs(board, goal), inverted_pairs(after, goal)
            way = {"U": "up", "D": "down", "L": "left", "R": "right"}[move]
            assert (step.text, step.board) == (f"Tile {tile} slides {way}.", after)
            if move in "LR":
                assert old == new and step.answer.endswith(f"stays {len(new)}.")
                continue
            for verb, pairs in ("makes", new - old), ("removes", old - new):
                count, *tiles = numbers(rf"{verb} [^.]*", step.answer) or [0]
                assert (count, {frozenset((tile, t)) for t in tiles}) == (len(pairs), pairs)
            assert len(numbers(r"jumps [^.]*", step.answer)) == size[1] - 1 == len(old ^ new)
            first, *_changes, last = numbers(r"count is [^.]*", step.answer)
            assert (first, last) == (len(old), len(new))
            rows = [abs(b.blank // size[1] - goal.blank // size[1]) for b in (board, after)]
            sums = [] if size[1] % 2 else [first + rows[0], last + rows[1]]
            assert numbers(r"\d+ → \d+", step.answer) == sums
            assert f"stays {'odd' if (sums or [last])[-1] % 2 else 'even'}" in step.answer


@pytest.mark.parametrize("size", SIZES)
def test_a_move_splits_a_cycle_or_joins_two(size):
    for board, goal in positions(size):
        for move, tile in board.moves().items():
            answer, after = cycle_effect(board, goal, tile, 0).answer, board.move(move)
            old, new = permutation(board, goal), permutation(after, goal)
            assert ("splits" if new.cycles > old.cycles else "join") in answer
            lengths = [
                len(cycle)
                for each in (old, new)
                for cycle in each.full_cyclic_form
                if {tile, 0} & set(cycle)
            ]
            assert sorted(numbers(r"length[^.]*", answer)) == sorted(lengths)
            assert numbers(r"swaps go.*", answer) == [p.size - p.cycles for p in (old, new)]
            assert answer.endswith("dark." if sum(divmod(after.blank, size[1])) % 2 else "light.")


@pytest.mark.parametrize("size", SIZES)
def test_a_swap_flips_the_count_but_not_the_blank(size):
    for board, goal in positions(size, 5):
        counts = [len(inverted_pairs(each, goal)) for each in (board, board.swap(1, 3))]
        assert numbers(r"from [^.]*", swap_effect(board, goal, 1, 3).answer) == counts
        assert sum(counts) % 2 == 1
        assert "keeps its colour" in cycle_effect(board, goal, 1, 3).answer


def test_a_preview_says_the_same_of_the_board_as_it_stands():
    for board, goal in positions((4, 4), 5):
        for tile in board.moves().values():
            ahead = inversion_effect(board, goal, tile, ahead=True)
            assert (ahead.board, ahead.answer) == (
                board,
                inversion_effect(board, goal, tile).answer,
            )


def test_a_tile_is_in_the_inversions_that_it_counts_and_those_that_count_it():
    for board, goal in positions((3, 3)):
        sentence = share_sentence(board, goal, 5)
        said = numbers(r"counts \d+", sentence) + numbers(r"by \d+", sentence)
        assert sum(said) == sum(5 in pair for pair in inverted_pairs(board, goal))
