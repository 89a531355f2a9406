import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.notation import write_moves
from fifteen.solve.recipe import recipe_moves
from tests.solve.plain_search import fewest_moves

BOARD = "1 2 3/4 0 6/7 5 8"


@pytest.mark.parametrize("moves", [["RLUL"], ["LRDR", "--moves", "blank"], ["4 4 5 8"]])
def test_a_wrong_move_costs_two(cli, moves):
    result = cli("review", BOARD, *moves, "--json")
    (record,) = result.json
    assert (result.status, record["distances"], record["wasted"]) == (0, [2, 3, 2, 1, 0], 2)
    assert record["solved"] is True


def test_the_text_names_the_wasted_move_the_better_one_and_the_phases(cli):
    out = cli("review", BOARD, "RLUL").out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert lines[2] == "Goal reached: 2 moves lost."
    assert "Goal reached: 2 of 4 moves wasted." in lines
    assert "1 R (4) further U (5) 3" in lines
    assert "Second row 3 2" in lines


@pytest.mark.parametrize("convention", ["tile", "blank"])
def test_the_stages_name_each_tile_once_and_give_a_best_way(cli, convention):
    board = "1 8 2/0 4 3/7 6 5"
    moves = write_moves("LRLR" + recipe_moves(Board.parse(board), standard_goal(3, 3)), convention)
    (record,) = cli("review", board, moves, "--moves", convention, "--json").json
    stages, home, made = record["stages"], [], 0
    assert stages[0]["tiles"][0] == 1 and any(each["moves"] > each["fewest"] for each in stages)
    for stage in stages:
        start = Board.parse(board).after(write_moves(moves[:made], convention))
        home, made = home + stage["tiles"], made + stage["moves"]
        fewest = fewest_moves(start, standard_goal(3, 3), home)
        assert stage["fewest"] == stage["lower_bound"] == len(stage["best"]) == fewest
        end = start.after(write_moves(stage["best"], convention))
        assert all(end.tiles[tile - 1] == tile for tile in home)
    assert (sorted(home), made) == (list(range(1, 9)), len(moves))


def test_a_row_slide_counts_once(cli):
    (record,) = cli("review", "1 2 3/4 5 6/0 7 8", "LL", "--json").json
    assert (record["slides"], record["moves"]) == (1, "LL")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_review_that_names_better_moves_reads_back_as_the_game(cli, language):
    board = Board.parse("8 6 7/2 5 4/3 0 1")
    moves = "RLRL" + recipe_moves(board, standard_goal(3, 3))
    out = cli("review", board, moves, "--lang", language).out
    assert cli("review", board, "-", "--json", stdin=out).json[0]["moves"] == moves


def test_a_game_that_stops_short(cli):
    (record,) = cli("review", BOARD, "R", "--json").json
    assert (record["distances"], record["wasted"], record["solved"]) == ([2, 3], 2, False)


@pytest.mark.parametrize(
    ("board", "moves", "verdict"),
    [
        (BOARD, "", "Goal not reached: no moves."),
        (BOARD, "RD", "Goal not reached after 2 moves."),
        (BOARD, "U", "Goal not reached after 1 move."),
        (BOARD, "UL", "Goal reached: no move lost."),
        ("1 2/3 0", "", "At the goal already."),
    ],
)
def test_it_leads_with_whether_the_goal_was_reached(cli, board, moves, verdict):
    out = cli("review", board, moves).out
    assert out.splitlines()[2] == verdict
    assert "not reached" not in out or "wasted" not in out.lower()


def test_distances_not_proved_in_time_are_null(cli):
    result = cli("review", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "UL", "--json", "--timeout", 0)
    assert (result.json[0]["distances"], result.json[0]["wasted"]) == ([None] * 3, None)
    assert "--timeout" in result.err


def test_an_unsolvable_board_gets_the_reason(cli):
    result = cli("review", "2 1 3/4 5 6/7 8 0", "R")
    assert result.status == 1
    assert "1 inversion" in result.out
    assert cli("review", "2 1 3/4 5 6/7 8 0", "R", "--json").json[0]["solvable"] is False


@pytest.mark.parametrize("rest", [["UU"], ["U", "--timeout", "-1"], ["U", "--timeout", "nan"]])
def test_bad_input(cli, rest):
    result = cli("review", BOARD, *rest, "--json")
    assert (result.status, result.out) == (2, "")
    assert result.err
