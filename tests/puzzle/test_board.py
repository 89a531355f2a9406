from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteen.errors import InputError
from fifteen.puzzle.board import Board, undoing
from fifteen.puzzle.goal import GOALS, goal_name, named_goal, standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import random_walk, raw_shuffle, scramble, unsolvable_scramble

sides = st.integers(2, 12)


def test_a_letter_names_the_way_the_tile_goes():
    board = Board.parse("1 2 3/4 0 6/7 5 8")
    assert board.moves() == {"U": 5, "D": 2, "L": 6, "R": 4}
    assert board.after("UL") == standard_goal(3, 3)
    assert board.moved_tiles("UL") == [5, 8]


def test_nothing_wraps_round_the_end_of_a_row():
    board = Board.parse("1 2 0/3 4 5")
    assert board.push(3) == ""
    with pytest.raises(InputError, match="move L"):
        board.move("L")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 2 3/4 2 6/7 0 8", ["Tile 2 appears more than once", "Tile 5 is missing"]),
        ("1 2 3/4 5/6 7 0", ["Row 2 has 2 cells"]),
        ("1 2/3 4 5/6 7 0", ["Row 1 has 2 cells"]),
        ("1 2/3 4", ["no blank", "Tile 4 does not belong"]),
        ("1 0/3 0", ["more than one blank", "Tile 2 is missing"]),
        ("1 3 2 0", ["1x4", "parity does not decide"]),
        ("/".join(["1 2"] * 13), ["13x2", "12x12"]),
        ("1 two/3 0", ["not a board"]),
    ],
)
def test_a_wrong_board_is_told_what_is_wrong(text, words):
    with pytest.raises(InputError) as caught:
        Board.parse(text)
    assert all(word in str(caught.value) for word in words), caught.value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("standard", "1 2 3/4 5 0"),
        ("blank-first", "0 1 2/3 4 5"),
        ("reversed", "5 4 3/2 1 0"),
        ("snake", "1 2 3/0 5 4"),
        ("spiral", "1 2 3/8 0 4/7 6 5"),
        ("spiral", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        ("spiral", "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"),
    ],
)
def test_named_goals(name, text):
    goal = Board.parse(text)
    assert named_goal(name, *goal.size) == goal
    assert goal_name(goal) == name


@settings(derandomize=True, deadline=None, max_examples=60)
@given(sides, sides, st.sampled_from(list(GOALS)), st.integers(1, 80), st.integers())
def test_a_walk_never_undoes_itself_and_can_be_undone(rows, columns, name, steps, seed):
    goal = named_goal(name, rows, columns)
    moves = random_walk(goal, steps, Random(seed))
    board = goal.after(moves)
    assert len(moves) in (steps, steps + 1) and board != goal
    assert not any(pair in moves for pair in ("UD", "DU", "LR", "RL"))
    assert board.after(undoing(moves)) == goal
    assert Board.parse(str(board)) == board


def test_twelve_steps_on_2x2_end_at_the_goal_so_one_more_is_taken():
    assert len(random_walk(standard_goal(2, 2), 12, Random(1))) == 13


def test_scrambles_are_uniform_over_the_solvable_boards_but_the_goal():
    goal, rng = standard_goal(2, 2), Random(7)
    reachable = set(goal.path("RDLU" * 3)) - {goal}
    counts = Counter(scramble(goal, rng) for _ in range(11_000))
    assert set(counts) == reachable and len(reachable) == 11
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_square < 29.6  # the 0.1% point for 10 degrees of freedom


def test_a_raw_shuffle_fails_half_of_the_time():
    goal, rng = named_goal("spiral", 3, 4), Random(3)
    assert 930 < sum(solvable(raw_shuffle(goal, rng), goal) for _ in range(2000)) < 1070
    assert not any(solvable(unsolvable_scramble(goal, rng), goal) for _ in range(50))
