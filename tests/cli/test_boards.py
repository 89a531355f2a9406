"""The loop over many boards, and the goal that each is given."""

import pytest

BOARD, UNSOLVABLE = "1 2 3/4 0 6/7 5 8", "2 1 3/4 0 6/7 5 8"
NEAR_SPIRAL = "1 3 4/8 0 2/7 6 5"


def test_a_bad_board_is_reported_with_its_line_and_the_rest_are_answered(cli, tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text(f"{BOARD}\n1 2/3 3\n\n{UNSOLVABLE}\n")
    result = cli("explain", path, "--json")
    assert [answer["board"] for answer in result.json] == [BOARD, UNSOLVABLE]
    assert result.err.startswith(f"{path}, line 2: Tile 3 appears more than once.")
    assert result.status == 2


def test_a_title_above_a_list_is_not_passed_over_in_silence(cli):
    result = cli("explain", "-", "--json", stdin=f"Homework\n{BOARD}\n{UNSOLVABLE}\n")
    assert (result.status, len(result.json)) == (0, 2)
    assert result.err.startswith("Line 1: Taken as a title")


def test_bad_input_outranks_an_unsolvable_board(cli):
    assert cli("solve", "-", stdin=f"{UNSOLVABLE}\n{BOARD}\n").status == 1
    assert cli("solve", "-", stdin=f"{BOARD}\nwhat\n{UNSOLVABLE}\n").status == 2


def test_the_assumed_goal_is_shown_and_a_nearer_one_suggested_once(cli):
    result = cli("explain", "-", stdin=f"{NEAR_SPIRAL}\n" * 3)
    assert result.out.count("Goal: 1 2 3/4 5 6/7 8 0 (standard)") == 3
    assert result.err.count("--goal spiral") == 1
    assert cli("explain", NEAR_SPIRAL, "--goal", "standard").err == ""


def test_our_json_reads_back_with_its_goal_unless_another_is_given(cli):
    first = cli("explain", NEAR_SPIRAL, "--goal", "spiral", "--json")
    assert cli("explain", "-", "--json", stdin=first.out).json == first.json
    again = cli("explain", "-", "--json", "--goal", "standard", stdin=first.out)
    assert again.json[0]["goal"] == "1 2 3/4 5 6/7 8 0"


def test_a_goal_from_a_file(cli, tmp_path):
    (tmp_path / "goal.csv").write_text("1,2,3\n8,,4\n7,6,5\n")
    result = cli("explain", NEAR_SPIRAL, "--goal", tmp_path / "goal.csv", "--json")
    assert result.json[0]["goal"] == "1 2 3/8 0 4/7 6 5"


@pytest.mark.parametrize("goal", ["spirl", "1 2/3 3"])
def test_a_wrong_goal_is_said_once_and_not_for_each_board(cli, goal):
    result = cli("explain", "-", "--goal", goal, stdin=f"{BOARD}\n" * 5)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ("missing.txt", "There is no file “missing.txt”"),
        ("-", "There is no board"),
        ("1 2 3 4 0 5", "--size 2x3"),
        (" ".join(["1"] * 5000), "12x12"),
    ],
    ids=["file", "empty", "shape", "long"],
)
def test_bad_input(cli, board, said):
    result = cli("explain", board)
    assert (result.status, result.out) == (2, "")
    assert said in result.err
