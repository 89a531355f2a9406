import random

import pytest

from fifteen.errors import InputError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.notation import (
    letter,
    parse_goal,
    parse_moves,
    parse_size,
    write_board,
    write_moves,
)
from fifteen.puzzle.parse.boards import read_board
from fifteen.puzzle.parse.moves import MAX_MOVES
from fifteen.puzzle.scramble import random_walk, raw_shuffle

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
        ("snail", "one of: standard"),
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


@pytest.mark.parametrize(
    "text",
    [
        "ULDDRR",
        "ulddrr",
        "U L D2 R2",
        "uld2r2",
        "U,L,D,D,R,R",
        "U1 L1 D 2 R x2",
        "U L D^2 R*2",
        "up left down down right right",
        "Up, Left, Down 2, Right 2.",
        "UpLeftDownDownRightRight",
        "hoch links runter runter rechts rechts",
        "['U', 'L', 'D', 'D', 'R', 'R']",
        "U -> L -> D -> D -> R -> R",
        "U → L → D → D → R → R",
        "↑←↓↓→→",
        "Moves: ULDDRR  # found by A*",
        "1. up\r\n2. left\r\n3. down\r\n4. down\r\n5. right\r\n6. right\r\n",
        "5 8 6 3 2 1",
        "[5, 8, 6, 3, 2, 1]",
        "5.0;8.0;6.0;3.0;2.0;1.0",
        '{"board": "1 2 3/4 0 6/7 5 8", "moves": "ULDDRR"}',
    ],
)
def test_moves_as_people_have_them(text):
    assert parse_moves(text, BOARD) == "ULDDRR"


def test_the_two_conventions_and_tile_numbers_agree():
    assert parse_moves("DR", BOARD, "blank") == parse_moves("5 8", BOARD, "blank") == "UL"
    goal = standard_goal(4, 5)
    moves = random_walk(goal, 300, random.Random(0))
    assert parse_moves(write_moves(moves, "blank"), goal, "blank") == moves
    assert parse_moves(str(goal.moved_tiles(moves)), goal) == moves


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ULL", r"Move 3 \(L\) is not legal on 1 2 3/4 5 6/7 8 0. Legal there: D, R.$"),
        ("5 8 1", r"Move 3 \(tile 1\).*: 6, 8"),
        ("5 99", r"Move 2 \(tile 99\)"),
        ("ULXD", "“X” at move 3"),
        ("ULX2", "“X” at move 3"),
        ("up sideways", "“sideways” at move 2"),
        ("2R", "“2” at move 1 is not a count"),
        ("L 2R", "“2” at move 2 is not a count"),
        ("U, 8", "“8” at move 2 is not a count"),
        ("U0", "not a count"),
        ("U'", "“'” at move 2"),
        ("R-2", "“-” at move 2"),
        ("(UD)2", "not a count"),
        ("5.8", "“.” at move"),
        ("R999999999", "100,000 moves"),
        ("R" + "9" * 5000, "100,000 moves"),
        ("UD" * MAX_MOVES, "100,000 moves"),
        ("5 " * (MAX_MOVES + 1), "100,000 moves"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_move_is_named_with_its_place(text, said):
    with pytest.raises(InputError, match=said):
        parse_moves(text, BOARD)


def test_moves_that_fit_the_other_convention_are_recognised():
    with pytest.raises(InputError, match=r"Move 1 \(U\).*--moves blank"):
        parse_moves("UL", standard_goal(3, 3))
    with pytest.raises(InputError, match=r"Move 1 \(D\).*Legal there: U, L.*--moves tile"):
        parse_moves("DR", standard_goal(3, 3), "blank")


def test_no_moves_and_the_most_moves():
    assert parse_moves(" ", BOARD) == ""
    assert len(parse_moves("UD" * (MAX_MOVES // 2), BOARD)) == MAX_MOVES
