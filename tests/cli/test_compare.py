import csv

import pytest

from fifteen.solve.search import ALGORITHMS

BOARD = "0 1 3/4 2 5/7 8 6"


def test_all_algorithms_as_json_and_csv(cli, tmp_path):
    out = tmp_path / "table.csv"
    result = cli("compare", "4 1 2/0 5 3", "--json", "--out", str(out))
    (answer,) = result.json
    assert result.status == 0
    assert [each["algorithm"] for each in answer["results"]] == list(ALGORITHMS)
    assert all((each["length"] == 4) == each["optimal"] for each in answer["results"])
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [int(row["expanded"]) for row in rows] == [e["expanded"] for e in answer["results"]]


def test_chosen_searches_as_a_table(cli):
    result = cli("compare", BOARD, "--algorithm", "bfs,astar", "--heuristic", "zero,manhattan")
    (line,) = [line for line in result.out.splitlines() if line.startswith("A*, Manhattan")]
    assert line.split()[3:6] == ["4", "4", "6"]
    assert result.out.count("Breadth-first") == 1


def test_an_unsolvable_board(cli):
    result = cli("compare", "2 1/3 0", "--json")
    assert (result.status, result.json[0]["solvable"]) == (1, False)


def test_every_search_stopped_at_a_limit(cli):
    hard = "2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12"
    result = cli("compare", hard, "--algorithm", "bfs", "--timeout", "0.02")
    assert result.status == 3 and "time limit" in result.out


def test_the_experiment(cli):
    result = cli("compare", "--experiment", "--size", "2x3", "--algorithm", "astar", "--json")
    assert [mean["depth"] for mean in result.json[0]["results"]] == list(range(2, 21, 2))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "either a board or --experiment"),
        ([BOARD, "--algorithm", "beam"], "Choose one of: bfs"),
        ([BOARD, "--heuristic", "best"], "Choose one of: zero"),
        ([BOARD, "--timeout", "nan"], "more than 0"),
        ([BOARD, "--out", "table.xlsx"], ".csv"),
        (["--experiment", "--size", "4x4"], "at most 9 cells"),
    ],
)
def test_bad_input(cli, arguments, said):
    result = cli("compare", *arguments)
    assert result.status == 2 and said in result.err
