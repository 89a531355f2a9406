"""Both halves of the theorem: swaps, the mending swap, and 3-cycles played as moves."""

from itertools import permutations
from random import Random

import pytest

from fifteen.errors import UnsolvableError
from fifteen.features.parity.swaps import last_pair, mending_swap, swap_steps
from fifteen.features.parity.three_cycles import proof_part, three_cycles, turn_moves
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import cycles, homing_moves, solvable, swap_count
from fifteen.puzzle.scramble import raw_shuffle, scramble, unsolvable_scramble
from fifteen.solve.human_method import human_moves

SIZES = [(2, 2), (3, 2), (3, 3), (4, 4), (3, 5), (2, 12), (12, 2), (7, 6), (12, 12)]


def deal(size, how):
    rng = Random(str(size))
    goal = raw_shuffle(standard_goal(*size), rng)
    return how(goal, rng), goal


def three_cycle_solution(board, goal):
    turns = three_cycles(board, goal)
    return homing_moves(board, goal) + "".join("".join(turn_moves(turn)) for turn in turns)


def test_every_solvable_2x3_board_is_solved_by_3_cycles():
    goal = Board.parse("4 0 1/3 5 2")
    boards = [Board(2, 3, tiles) for tiles in permutations(range(6))]
    ends = [b.after(three_cycle_solution(b, goal)) for b in boards if solvable(b, goal)]
    assert ends == [goal] * 360


@pytest.mark.parametrize("size", SIZES)
def test_the_parts_of_the_proof_follow_on_and_reach_the_goal(size):
    start, goal = deal(size, scramble)
    board, turns = start, three_cycles(start, goal)
    for index in range(3 * len(turns) + 2):
        step, moves = proof_part(start, goal, turns, index)
        assert step.board == board
        board = board.after(moves)
    assert board == goal


@pytest.mark.parametrize("size", SIZES[:-1])
def test_each_3_cycle_moves_its_three_tiles_and_no_other(size):
    board, goal = deal(size, scramble)
    found, turns = cycles(board, goal), three_cycles(board, goal)
    for turn in turns:
        setup, lap, back = turn_moves(turn)
        after = turn.board.after(setup + lap + back)
        moved = {a for a, b in zip(turn.board.tiles, after.tiles, strict=True) if a != b}
        assert moved == set(turn.tiles) == set(turn.board.after(setup).moved_tiles(lap))
        assert len(lap) == 4
    # The least possible: half of (tiles that are away, less cycles of odd length).
    assert len(turns) == sum(len(cycle) // 2 for cycle in found)


def test_an_odd_board_has_no_3_cycles():
    with pytest.raises(UnsolvableError, match="odd"):
        three_cycles(*deal((4, 4), unsolvable_scramble))


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_the_swaps_sort_the_board(size, backwards):
    board, goal = deal(size, raw_shuffle)
    first, *steps = swap_steps(board, goal, backwards)
    assert len(steps) == swap_count(cycles(board, goal))
    board = first.board
    for step in steps:
        board = board.swap(*step.marks.tiles)
        assert board == step.board
    assert board == goal


@pytest.mark.parametrize("size", SIZES[:-1])
def test_an_unsolvable_board_is_one_swap_from_solvable_and_slides_to_one_swap_from_solved(size):
    board, goal = deal(size, unsolvable_scramble)
    assert solvable(board.swap(*mending_swap(board, goal)), goal)
    pair = last_pair(goal)
    assert board.after(human_moves(board.swap(*pair), goal)) == goal.swap(*pair)


def test_the_14_15_puzzle_is_mended_by_14_and_15():
    goal = standard_goal(4, 4)
    assert mending_swap(goal.swap(14, 15).after("RD"), goal) == last_pair(goal) == (14, 15)
