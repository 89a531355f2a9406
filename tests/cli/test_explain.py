import pytest

ODD = "9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0"
EVEN = "8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0"


def test_an_unsolvable_board_gets_its_working_and_status_0(cli):
    result = cli("explain", ODD)
    assert result.status == 0
    assert "8 + 7 + 3 + 5 + 2 + 6 + 6 + 4 + 4 + 2 + 4 + 0 + 1 + 1 + 0 = 53" in result.out
    assert "(1 12 6 13 7 4 3 5 10 8 2 15 11 9)" in result.out
    assert "Verdict: unsolvable" in result.out


def test_a_solvable_board(cli):
    out = cli("explain", EVEN).out
    assert "= 38" in out and "(1 3 13 4 6 12 14 8)(5 7 9 10)" in out
    assert "Verdict: solvable" in out and "unsolvable" not in out


def test_json_counts_the_board_as_it_stands_and_once_the_blank_is_home(cli):
    assert cli("explain", "1 0 3/2 4 5/6 7 8", "--json").json == [
        {
            "board": "1 0 3/2 4 5/6 7 8",
            "goal": "1 2 3/4 5 6/7 8 0",
            "solvable": False,
            "inversions": 1,
            "homed": "1 4 3/2 7 5/6 8 0",
            "homed_inversions": 5,
            "cycles": [[2, 4], [5, 6, 7]],
        }
    ]


def test_many_boards_are_answered_in_order_past_a_bad_one(cli):
    result = cli("explain", "-", "--json", stdin=f"{ODD}\n1 2 3/4 4 6/7 8 0\n{EVEN}\n")
    assert [answer["inversions"] for answer in result.json] == [53, 38]
    assert result.status == 2 and "Line 2" in result.err


@pytest.mark.parametrize(
    ("method", "shown"),
    [
        ("inversions", ["Tile 4: how many", "3 (3, 1, 2)", "Shortcut", "jumps over 6, 14, 2"]),
        ("cycles", ["1 stands where 12 belongs", "(1 9 11 15", "(1 12)(1 6)(1 13)"]),
        ("invariant", ["the sign of the arrangement is −1", "which join"]),
    ],
)
def test_a_method_is_worked_step_by_step(cli, method, shown):
    out = cli("explain", ODD, "--method", method).out
    assert [text for text in shown if text not in out] == []


def test_the_printed_3_cycles_solve_the_board(cli):
    lines = cli("explain", EVEN, "--method", "cycles").out.split("Why even")[1].splitlines()
    moves = "".join(line.split(": ")[1] for line in lines if line.startswith("  ("))
    assert cli("apply", EVEN, moves).out.strip() == "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"


def test_the_printed_offers_hold(cli):
    mended, closest = (line.split(": ")[1] for line in cli("explain", ODD).out.splitlines()[-2:])
    assert cli("explain", mended, "--json").json[0]["solvable"]
    assert cli("explain", ODD, "--goal", closest, "--json").json[0]["solvable"]


def test_another_goal_is_named_and_counted_the_classroom_way(cli):
    out = cli("explain", ODD, "--goal", "reversed").out
    assert "(reversed)" in out and "105, so the goal is odd" in out and "Verdict: solvable" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1 3 2 0", "--size", "1x4"], "parity does not decide"),
        (["1 0 6 8 7 5 4 2", "--size", "3x3"], "Tile 3 is missing"),
        ([ODD, "--method", "guess"], "invariant"),
    ],
)
def test_what_cannot_be_judged_is_refused(cli, arguments, cause):
    result = cli("explain", *arguments)
    assert (result.status, result.out) == (2, "") and cause in result.err


def test_german(cli):
    out = cli("explain", ODD, "--lang", "de").out
    assert "unlösbar" in out and "Fehlstände" in out and "solvable" not in out
