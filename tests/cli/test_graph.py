import tracemalloc
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image

from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.figures import save_census
from fifteen.features.state_graph.graphs import state_graph
from fifteen.puzzle.goal import standard_goal


def test_the_default_is_the_census_of_3x3(cli):
    (record,) = cli("graph", "--json").json
    assert (record["nodes"], record["edges"], record["components"]) == (181_440, 241_920, 1)
    assert record["depth_counts"][29:] == [760, 221, 2]


def test_both_halves(cli):
    (record,) = cli("graph", "--size", "2x2", "--both", "--json").json
    assert (record["nodes"], record["edges"], record["components"]) == (24, 24, 2)
    assert record["depth_counts"] == [1, 2, 2, 2, 2, 2, 1]
    text = cli("graph", "--size", "2x3", "--both").out
    assert "Positions: 720. Moves between them: 840. Separate parts: 2." in text


def test_depths_are_from_each_board_solvable_or_not(cli):
    boards = "1 2 3/4 0 6/7 5 8\n2 1 3/4 5 6/7 8 0\n"
    records = cli("graph", "-", "--depth", "2", "--json", stdin=boards).json
    assert [record["depth_counts"] for record in records] == [[1, 4, 8], [1, 2, 4]]


def test_graphml_holds_what_was_counted(cli, tmp_path):
    path = tmp_path / "two worlds.graphml"
    (record,) = cli("graph", "1 2 3/4 0 5", "--both", "--out", str(path), "--json").json
    graph = nx.read_graphml(path)
    assert (len(graph), graph.number_of_edges()) == (record["nodes"], record["edges"]) == (720, 840)
    assert graph.edges["1 2 3/4 0 5", "1 2 3/4 5 0"] == {"tile": 5}


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ("--size 2x2 --both", "Unsolvable: odd"),
        ("--size 2x3", "Moves to the goal:"),
        ("--size 4x4 --depth 2", "15"),
        ("--size 3x3 --depth 0", "8"),
        ("--size 3x3 --depth 2 --both", "Solvable: even"),
        ("--size 2x4", "moves away"),
    ],
)
def test_pictures(cli, tmp_path, options, label):
    assert cli("graph", *options.split(), "--out", str(tmp_path / "a.svg")).status == 0
    assert label in [
        text.strip() for text in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
    ]


def test_a_png(cli, tmp_path):
    assert cli("graph", "--size", "2x2", "--both", "--out", str(tmp_path / "a.png")).status == 0
    with Image.open(tmp_path / "a.png") as image:
        colours = {colour for _count, colour in image.convert("RGB").getcolors(10**6)}
    assert {(0x00, 0x79, 0x5A), (0xC2, 0x41, 0x0C)} <= colours


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--size 4x4", "--depth 6"),
        ("--size 4x4 --depth 80", "--depth 17 or less"),
        ("--depth 999999999", "100"),
        ("--size 4x4 --depth 12 --out a.png", "--depth 10 or less"),
        ("--size 5x5 --out a.png", "--depth 6"),
        ("--out a.txt", ".graphml"),
        ("--out nowhere/a.png", "no folder"),
    ],
)
def test_what_is_too_much_is_refused_with_the_fix(cli, tmp_path, monkeypatch, options, advice):
    monkeypatch.chdir(tmp_path)
    result = cli("graph", *options.split(), "--json")
    assert (result.status, result.out) == (2, "")
    assert advice in " ".join(result.err.split())
    assert not list(tmp_path.iterdir())


def test_a_tilde_in_the_name_is_the_home_folder(cli, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert cli("graph", "--size", "2x2", "--out", "~/a.graphml").status == 0
    assert (tmp_path / "a.graphml").exists()
    result = cli("graph", "--size", "2x2", "--out", "~no-such-user/a.graphml")
    assert result.status == 2 and "“~no-such-user”" in result.err


@pytest.mark.parametrize(
    ("size", "depth", "both"),
    [((2, 2), None, True), ((3, 2), None, False), ((3, 3), 0, True), ((12, 12), 5, True)],
)
def test_graphml_reads_back_as_the_graph_of_the_library(cli, tmp_path, size, depth, both):
    board, path = standard_goal(*size).move("D"), tmp_path / "a.graphml"
    options = ["--both"] * both + ([] if depth is None else ["--depth", depth])
    assert cli("graph", board, *options, "--out", path).status == 0
    read, built = nx.read_graphml(path), nx.relabel_nodes(state_graph(board, depth, both), str)
    assert type(read) is nx.Graph and next(iter(read)) == str(board)
    assert dict(read.nodes(data=True)) == dict(built.nodes(data=True))
    assert read.adj == built.adj


@pytest.mark.parametrize("way", ["command", "window"])
def test_graphml_takes_less_memory_than_its_file(cli, tmp_path, way):
    path = tmp_path / "a.graphml"

    def write(goal):
        if way == "command":
            assert cli("graph", goal, "--out", path).status == 0
        else:
            save_census(Census(goal, [], 0, None), False, path)

    write(standard_goal(2, 2))  # What is imported on the way is not to be counted.
    tracemalloc.start()
    try:
        write(standard_goal(2, 4))
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size / 2
