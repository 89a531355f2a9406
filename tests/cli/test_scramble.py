import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.solve.census import distances


def boards(result):
    assert (result.status, result.err) == (0, "")
    return [Board.parse(line) for line in result.out.splitlines()]


def test_one_4x4_board_by_default_and_a_seed_repeats_it(cli):
    (board,) = boards(cli("scramble", "--seed", 1))
    assert board.size == (4, 4)
    assert boards(cli("scramble", "--seed", 1)) == [board] != boards(cli("scramble", "--seed", 2))


def test_scrambles_are_all_the_solvable_boards_but_the_goal(cli):
    goal = named_goal("snake", 2, 2)
    dealt = boards(cli("scramble", "--size", "2x2", "--goal", "snake", "--count", 300, "--seed", 1))
    assert {board.tiles for board in dealt} == set(distances(goal)) - {goal.tiles}


@pytest.mark.parametrize(
    ("option", "found"),
    [(["--distance", 17], {17}), (["--steps", 3], {3}), (["--unsolvable"], {None})],
)
def test_kinds_of_scramble(cli, option, found):
    dealt = boards(cli("scramble", "--size", "2x3", "--count", 20, *option))
    assert {distances(standard_goal(2, 3)).get(board.tiles) for board in dealt} == found


def test_a_goal_given_as_a_board_sets_the_size(cli):
    assert boards(cli("scramble", "--goal", "0 1/2 3/4 5"))[0].size == (3, 2)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--steps", 3, "--unsolvable"], "only one of"),
        (["--size", "13x13"], "12x12"),
        (["--size", "2x3", "--distance", 22], "21"),
        (["--steps", 10**9], "10,000"),
        (["--count", 0], "from 1 to 10,000,000"),
        (["--size", "3x3", "--goal", "1 2/3 0"], "same size"),
    ],
)
def test_refusals(cli, options, said):
    result = cli("scramble", *options)
    assert (result.status, result.out) == (2, "")
    assert said in result.err
