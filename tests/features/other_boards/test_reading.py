"""Graphs as people save them."""

import networkx as nx
import pytest

from fifteen.errors import InputError
from fifteen.features.other_boards.play import open_graph
from fifteen.features.other_boards.reading import read_graph, read_pieces

SQUARE = {(0, 1), (1, 2), (2, 3), (0, 3)}


@pytest.fixture
def read(tmp_path):
    def read_(text, encoding="utf-8"):
        (path := tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return read_graph(path)

    return read_


@pytest.mark.parametrize(
    "text",
    [
        "0 1\n1 2\n2 3\n3 0\n",
        "0,1\r\n1,2\r\n\r\n2,3\r\n3,0\r\n,\r\n",
        '"0";"1"\n"1";"2"\n"2";"3"\n"3";"0"',
        "0.0\t1.0\n1.0\t2.0\n2.0\t3.0\n3.0\t0.0",
        "# a square\n0 1 {}\n1 2 {}\n2 3 {} # the third\n3 0 {}",
        "0-1, 1-2, 2-3, 3-0",
        "0 - 1 - 2 - 3 - 0",
        "0 -- 1;\n1 -- 2;\n2 -> 3\n3 – 0",
        "[[0, 1], [1, 2],\n (2, 3), [3, 0]]",
        "[\n  [\n    0,\n    1\n  ],\n  [1, 2], [2, 3], [3, 0]\n]",
        "0 1\n1 0\n1 2\n2 3\n3 0\n0 3",
        "4\n0 1\n1 2\n2 3\n3 0",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_forms_of_an_edge_list(read, text, encoding):
    graph, notes = read(text, encoding)
    assert (graph.size, graph.edges, notes) == (4, SQUARE, [])


def test_a_title_and_a_header_are_named(read):
    graph, notes = read("Graph 2\nsource,target\n0,1\n1,2\n2,3\n3,0")
    assert graph.edges == SQUARE and len(notes) == 2 and "source,target" in notes[1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no edge here"),
        ("a b\nb c", "no edge here"),
        ("0 1\n2 3", "not connected.*vertex 2"),
        ("1 2\n2 3", "from 0"),
        ("0 1\n1 2\n2", "Line 3.*not an edge"),
        ("4\n0 1\n1 2", "not connected.*vertex 3"),
        ("2\n0 1\n1 2", "announces 2"),
        ("0 1\n1 1", "Line 2.*itself"),
        ("0 1\n1 2 3", "Line 2.*not an edge"),
        ("NaN,1\n0,1", "Line 1.*not an edge"),
        ("0 1\n1 x", "Line 2.*not an edge"),
        ("0 1\n1 -2", "Line 2.*not an edge"),
        ("0 1\n1 2.5", "Line 2.*not an edge"),
        ("0 1\n1 " + "9" * 5000, "Line 2.*not an edge"),
        ("\n".join(f"{n} {n + 1}" for n in range(36)), "37 vertices.*36"),
        ("0 1\n" * 300_000, "far too long"),
        ("<graphml><graph", "not valid GraphML"),
        ("<html></html>", "not valid GraphML"),
    ],
    ids=lambda text: repr(text[:16]),
)
def test_a_fault_is_named_with_its_file(read, text, said):
    with pytest.raises(InputError, match=f"mine.txt.*{said}"):
        read(text)


def test_graphml_keeps_its_numbers_and_tells_of_other_names(read):
    graph = nx.Graph([(3, 0), (2, 3), (1, 2), (0, 1), (3, 4)])
    found, notes = read("\n".join(nx.generate_graphml(graph)))
    assert found.edges == SQUARE | {(3, 4)} and notes == []
    named = nx.DiGraph([("ä", "b"), ("b", "c")])
    text = '<?xml version="1.0" encoding="UTF-16"?>\n' + "\n".join(nx.generate_graphml(named))
    found, notes = read(text, "utf-16")
    assert found.edges == {(0, 1), (1, 2)}
    assert "0 = ä, 1 = b, 2 = c" in notes[0] and "directions" in notes[1]


@pytest.mark.parametrize(
    "graph", [nx.empty_graph(1), nx.path_graph(2), nx.star_graph(35), nx.complete_graph(12)]
)
def test_every_vertex_gets_a_place_of_its_own(tmp_path, graph):
    nx.write_graphml(graph, path := tmp_path / "mine.graphml")
    places = open_graph(path)[0].places
    assert len(places) == len(graph) and max(abs(c) for place in places for c in place) < 20


@pytest.mark.parametrize(
    ("text", "said"),
    [("0 1", "2 is missing"), ("0 1 1", "1 appears"), ("0 1 3", "no piece “3”"), ("0 x 2", "“x”")],
)
def test_a_wrong_list_of_pieces(text, said):
    with pytest.raises(InputError, match=f"{said}.*from 0 to 2"):
        read_pieces(text, 3)
