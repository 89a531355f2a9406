import random

import pytest

from fifteen.errors import InputError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.notation import (
    letter,
    parse_goal,
    parse_size,
    write_board,
)
from fifteen.puzzle.parse.boards import read_board
from fifteen.puzzle.scramble import raw_shuffle

BOARD = Board.parse("1 2 3/4 0 6/7 5 8")


@pytest.mark.parametrize(
    ("text", "size"), [("3x4", (3, 4)), (" 12 X 2 ", (12, 2)), ("2×5", (2, 5)), ("5", (5, 5))]
)
def test_sizes(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize(
    ("text", "said"),
    [("13x2", "limit is 12x12"), ("1x4", "parity"), ("big", "not a size"), ("3x3x3", "not a size")],
)
def test_wrong_sizes(text, said):
    with pytest.raises(InputError, match=said):
        parse_size(text)


@pytest.mark.parametrize("text", ["snake", " Snake", "1 2 3/0 5 4", "1 2 3 0 5 4", "ABC/_ED"])
def test_goals(text):
    assert str(parse_goal(text, (2, 3))) == "1 2 3/0 5 4"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("shell", "one of: standard"),
        ("1 2/3 0", "the goal is 2x2"),
        ("1 2 3/4 5 5", "goal is wrong"),
    ],
)
def test_wrong_goals(text, said):
    with pytest.raises(InputError, match=said):
        parse_goal(text, (2, 3))


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (4, 4), (12, 12)])
def test_a_copied_board_reads_back_with_its_goal(size):
    rng, standard = random.Random(0), standard_goal(*size)
    for goal in [*(named_goal(name, *size) for name in GOALS), raw_shuffle(standard, rng)]:
        board = raw_shuffle(goal, rng)
        reading = read_board(write_board(board, goal))
        assert (reading.board, reading.goal) == (board, goal)


def test_letters_read_back():
    board = raw_shuffle(standard_goal(3, 9), random.Random(0))
    text = "/".join(" ".join(map(letter, row)) for row in board.grid)
    assert "Z" in text
    assert read_board(text).board == board
