"""``fifteen wilson``."""

import pytest


@pytest.mark.parametrize(
    ("name", "facts"),
    [("theta0", (7, 6, 120)), ("θ0", (7, 6, 120)), ("ring-8", (8, 720, 7)),
     ("cylinder-2x4", (8, 2, 2520)), ("Torus", (9, 1, 40320))],
)  # fmt: skip
def test_named_graphs(cli, name, facts):
    (record,) = cli("wilson", name, "--json").json
    assert (record["vertices"], record["classes"], record["group_order"]) == facts
    assert "solvable" not in record


def test_a_position_on_a_graph_from_a_file(cli, tmp_path):
    (path := tmp_path / "triangle.csv").write_text("a,b\n0,1\n1,2\n2,0\n")
    result = cli("wilson", path, "--tiles", "0,2,1", "--json")
    (record,) = result.json
    assert record["solvable"] and record["optimal"] and record["tiles"] in ([1, 2, 1], [2, 1, 2])
    assert "“a,b” is passed over" in result.err


def test_a_grid_is_numbered_in_reading_order(cli):
    tiles = "--tiles", "0 1 2/3 5 4"
    (record,) = cli("wilson", "grid-2x3", *tiles, "--json").json
    assert (record["solvable"], record["tiles"], record["optimal"]) == (False, None, False)
    out = cli("wilson", "door-2x3", *tiles).out
    assert "Edges: 0-1 0-3 0-4 1-2" in out and "Shortest solution: 11 moves" in out


@pytest.mark.parametrize(
    ("words", "said"),
    [(["moebius"], "no graph called"), (["absent.txt"], "no file"), (["ring-99"], "limit is 36"),
     (["ring-4", "--tiles", "0 1 2"], "3 is missing")],
)  # fmt: skip
def test_bad_input(cli, words, said):
    result = cli("wilson", *words)
    assert result.status == 2 and said in result.err and not result.out
