"""The loop over many boards, and the goal that each is given."""

import os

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
    assert result.err == "Line 1: “Homework” is passed over.\n"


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


def test_a_goal_file_gives_its_board_and_names_a_goal_that_it_states(cli, tmp_path):
    (path := tmp_path / "goal.txt").write_text("1 2 3/4 5 6/0 7 8\ngoal: 1 2 3/8 0 4/7 6 5")
    result = cli("explain", NEAR_SPIRAL, "--goal", path, "--json")
    assert result.json[0]["goal"] == "1 2 3/4 5 6/0 7 8" and "stated in it" in result.err
    path.write_text("goal: 1 2 3/8 0 4/7 6 5")
    result = cli("explain", NEAR_SPIRAL, "--goal", path, "--json")
    assert result.json[0]["goal"] == "1 2 3/8 0 4/7 6 5" and "stated in it" not in result.err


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


def test_two_boards_are_two_until_the_second_is_named_as_the_goal(cli):
    text = "3 5 2\n4 0 1\n8 6 7\n\n3 5 2\n8 4 6\n0 7 1\n"
    result = cli("solve", "-", "--json", stdin=text)
    assert len(result.json) == 2 and "--goal second" in result.err
    result = cli("solve", "-", "--json", "--goal", "second", stdin=text)
    assert [(each["goal"], each["length"]) for each in result.json] == [("3 5 2/8 4 6/0 7 1", 6)]
    assert result.err == ""
    assert "No second board" in cli("solve", BOARD, "--goal", "second").err
    assert "two boards" in cli("scramble", "--goal", "second").err


def test_a_command_for_one_board_names_the_rest(cli, tmp_path):
    text = f"Week 3\n{BOARD}\n{NEAR_SPIRAL.replace('1 3', '3 1')}\n"
    err = cli("export", "-", "--out", tmp_path / "a.md", stdin=text).err
    assert "“Week 3” is passed over" in err and "The first is used" in err
    assert "--goal second" in err


def test_a_stated_goal_that_is_overruled_is_named(cli):
    assert "takes the place" in cli("explain", f"{BOARD} goal: spiral", "--goal", "snake").err
    assert cli("explain", f"{BOARD} goal: spiral", "--goal", "snail").err == ""


def test_what_is_passed_over_in_a_goal_is_named(cli):
    assert "“12”" in cli("explain", BOARD, "--goal", "1 2 3 8 0 4 7 6 5 12").err


def test_boards_written_by_columns_get_that_goal(cli):
    text = "4 0 7 1 5 8 2 3 6\n1 4 7 2 5 8 3 0 6\n"
    assert "--goal columns" in cli("solve", "-", stdin=text).err
    result = cli("solve", "-", "--goal", "columns", "--json", stdin=text)
    assert [each["length"] for each in result.json] == [5, 1]


def test_a_long_file_gets_a_few_notes_and_a_count_of_the_rest(cli):
    text = "".join(f"Pupil {place}: {BOARD}\n" for place in range(1, 31))
    err = cli("explain", "-", "--json", stdin=text).err.splitlines()
    assert len(err) == 11 and err[-1] == "20 more parts are passed over, the last in line 30."


@pytest.mark.parametrize(
    ("arguments", "option"),
    [
        (["export", BOARD, "--method", "cycles", "--out", "c.png"], "--method"),
        (["export", BOARD, "--moves", "blank", "--out", "c.svg"], "--moves"),
        (["explain", BOARD, "--method", "cycles", "--json"], "--method"),
        (["explain", BOARD, "--goal", "snake", "--goal", "spiral"], "--goal snake"),
        (["apply", BOARD, "U", "--goal", "snake"], "--goal"),
        (["apply", BOARD, "5 8", "--moves", "blank"], "--moves"),
        (["solve", BOARD, "--algorithm", "bfs", "--threads", "2"], "--threads"),
        (["solve", BOARD, "--algorithm", "human", "--timeout", "0"], "--timeout"),
        (["compare", BOARD, "--algorithm", "bfs", "--heuristic", "zero"], "--heuristic"),
        (["compare", BOARD, "--algorithm", "bfs", "--seed", "0"], "--seed"),
        (["heuristic", "zero", "--size", "2x2", "--timeout", "5"], "--timeout"),
        (["worksheet", "--students", "1", "--moves", "blank", "--out", "w.pdf"], "--moves"),
    ],
)
def test_an_option_that_does_not_apply_gets_a_warning(
    cli, tmp_path, monkeypatch, arguments, option
):
    monkeypatch.chdir(tmp_path)
    result = cli(*arguments)
    assert result.status == 0 and f"{option} has no effect here" in result.err
    place = arguments.index(option.split()[0])
    assert "no effect" not in cli(*arguments[:place], *arguments[place + 2 :]).err


def test_hamming_is_another_name_for_misplaced(cli):
    for command, key in [("solve", "expanded"), ("compare", "results")]:
        (record,) = cli(
            command, BOARD, "--algorithm", "astar", "--heuristic", "hamming", "--json"
        ).json
        assert record[key] == 2 or record[key][0]["heuristic"] == "misplaced"
    named = [cli("heuristic", name, "--size", "2x2").out for name in ("hamming", "misplaced")]
    assert named[0] == named[1] != ""


@pytest.mark.parametrize(
    ("command", "name"), [("compare", "boards.csv"), ("export", "a.md"), ("graph", "a.svg")]
)
def test_the_output_never_takes_the_place_of_an_input(cli, tmp_path, command, name):
    (path := tmp_path / name).write_text(BOARD)
    (link := tmp_path / f"same-{name}").hardlink_to(path)
    for arguments in (
        [path, "--out", path],
        [path, "--out", link],
        [BOARD, "--goal", path, "--out", path],
    ):
        result = cli(command, *arguments)
        assert result.status == 2 and "is also the input" in result.err
    assert path.read_text() == BOARD


@pytest.mark.parametrize("option", ["--out", "--picture"])
def test_a_path_under_an_unknown_home_is_named(cli, tmp_path, option):
    options = {"--out": tmp_path / "a.png", option: "~no-such-user/a.png"}
    result = cli("export", BOARD, *(word for pair in options.items() for word in pair))
    assert result.status == 2
    # Windows takes any name for a folder beside the user's own.
    assert ("There is no f" if os.name == "nt" else "no such home folder") in result.err
