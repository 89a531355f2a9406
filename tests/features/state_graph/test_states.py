import io
from itertools import permutations
from random import Random

import networkx as nx
import pytest

from fifteen.errors import CancelledError, InputError, UnsolvableError
from fifteen.features.state_graph.census_chart import census_of
from fifteen.features.state_graph.count import count_graph, twin
from fifteen.features.state_graph.graphs import (
    distance_of,
    expand,
    graphml,
    shortest_ways,
    state_graph,
)
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import random_walk, scramble
from fifteen.solve.census import distances

# Positions at each distance from the goal: OEIS A090034, A090035, A089473 and A089484.
PUBLISHED = {
    (2, 2): "1 2 2 2 2 2 1",
    (2, 3): "1 2 3 5 6 7 10 12 12 16 23 25 28 39 44 40 29 21 18 12 6 1",
    (2, 4): "1 2 3 6 10 14 19 28 42 61 85 119 161 215 293 396 506 632 788 985 1194 1414 1664 "
    "1884 1999 1958 1770 1463 1076 667 361 190 88 39 19 7 1",
    (3, 3): "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 "
    "17110 23952 20224 24047 15578 14560 6274 3910 760 221 2",
}
BEGINNING_OF_4X4 = "1 2 4 10 24 54 107 212 446 946 1948 3938 7808 15544 30821 60842"


def numbers(text):
    return [int(word) for word in text.split()]


def every_arrangement(rows, columns):
    """The whole graph by brute force, with the cells joined by networkx's own grid."""
    cells = nx.convert_node_labels_to_integers(nx.grid_2d_graph(rows, columns), ordering="sorted")
    graph = nx.Graph()
    for tiles in permutations(range(rows * columns)):
        board = Board(rows, columns, tiles)
        graph.add_edges_from((board, board.swap(0, tiles[cell])) for cell in cells[board.blank])
    return graph


@pytest.mark.parametrize("size", PUBLISHED)
def test_the_census_is_the_published_one(size):
    goal, counts = standard_goal(*size), numbers(PUBLISHED[size])
    census, count = census_of(goal, goal), count_graph(goal)
    assert census.counts == count.depth_counts == counts
    assert census.edges == count.edges


def test_the_totals_of_3x3():
    goal = standard_goal(3, 3)
    census = census_of(Board.parse("8 6 7/2 5 4/3 0 1"), goal)
    assert (sum(census.counts), census.edges, census.here) == (181_440, 241_920, 31)
    assert census_of(twin(goal), goal).here is None
    assert len(count_graph(named_goal("spiral", 3, 3)).depth_counts) - 1 == 30


def test_the_beginning_of_4x4():
    assert count_graph(standard_goal(4, 4), 15).depth_counts == numbers(BEGINNING_OF_4X4)


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_both_halves_are_every_arrangement_parted_by_parity(size):
    goal = standard_goal(*size)
    graph, truth = state_graph(goal, both=True), every_arrangement(*size)
    assert type(graph) is nx.Graph
    assert set(map(frozenset, graph.edges)) == set(map(frozenset, truth.edges))
    parts = [{solvable(board, goal) for board in part} for part in nx.connected_components(graph)]
    assert parts == [{True}, {False}]
    assert all(a.swap(0, tile) == b for a, b, tile in graph.edges(data="tile"))


@pytest.mark.parametrize(("size", "depth"), [((3, 3), 0), ((3, 3), 9), ((3, 5), 6), ((12, 12), 2)])
@pytest.mark.parametrize("both", [False, True])
def test_counting_agrees_with_building(size, depth, both):
    board = scramble(standard_goal(*size), Random(1))
    graph, count = state_graph(board, depth, both), count_graph(board, depth, both)
    assert (count.nodes, count.edges) == (len(graph), graph.number_of_edges())
    assert count.components == nx.number_connected_components(graph)
    layers = list(nx.bfs_layers(graph, board))
    assert count.depth_counts == [len(layer) for layer in layers]
    assert all(graph.nodes[b]["depth"] == far for far, layer in enumerate(layers) for b in layer)


def test_expanding_by_hand_goes_on_from_what_it_added_and_closes_rings():
    goal = standard_goal(2, 2)
    graph = state_graph(goal, 4)
    expand(graph, {goal.after("RDLUR"), goal.after("RDLU"), twin(goal)})
    assert set(graph) == set(state_graph(goal)) - {goal.after("DRULD")}
    graph = state_graph(goal, 5)
    expand(graph, {goal.after("RDLUR")})
    assert nx.is_isomorphic(graph, nx.cycle_graph(12))


def test_the_shortest_ways_of_every_2x3_board_agree_with_networkx():
    goal, truth = named_goal("snake", 2, 3), every_arrangement(2, 3)
    for board in nx.node_connected_component(truth, goal):
        paths, ways = list(nx.all_shortest_paths(truth, board, goal)), shortest_ways(board, goal)
        assert ways.nodes[board] == {"distance": len(paths[0]) - 1, "ways": len(paths)}
        moves = {frozenset(move) for path in paths for move in nx.utils.pairwise(path)}
        assert set(map(frozenset, ways.edges)) == moves


def test_the_solver_finds_the_ways_that_plain_search_finds():
    goal = standard_goal(4, 4)
    board = goal.after("RDLURD" + "RDRDLURD")  # Two half turns, each of which can go either way.
    board = board.after(random_walk(board, 4, Random(2)))
    around = nx.compose(state_graph(goal, 9), state_graph(board, 9))
    paths = list(nx.all_shortest_paths(around, board, goal))
    assert len(paths) > 1
    assert not distance_of(board, goal)[1]
    ways = shortest_ways(board, goal)
    assert ways.nodes[board]["ways"] == len(paths)
    assert set(ways) == {position for path in paths for position in path}


def test_ways_that_cannot_be_given():
    goal = standard_goal(3, 3)
    with pytest.raises(UnsolvableError):
        shortest_ways(twin(goal), goal)
    with pytest.raises(InputError, match="up to 16 cells"):
        shortest_ways(standard_goal(5, 5), standard_goal(5, 5))
    with pytest.raises(CancelledError):
        shortest_ways(goal, goal, stop=lambda: True)


def test_a_bound_never_passes_the_true_distance(monkeypatch):
    goal = standard_goal(2, 4)
    monkeypatch.setattr("fifteen.features.state_graph.graphs.MAX_CELLS", 0)
    monkeypatch.setattr("fifteen.features.state_graph.graphs.NEAR_GOAL", 500)
    answers = [(distance_of(Board(2, 4, t), goal), far) for t, far in distances(goal).items()]
    assert all(known == far if exact else known <= far for (known, exact), far in answers)
    assert {exact for (_known, exact), _far in answers} == {True, False}


def test_graphml_reads_back():
    graph = state_graph(standard_goal(3, 3), 4)
    read = nx.read_graphml(io.BytesIO(graphml(graph)), node_type=Board.parse)
    assert dict(read.nodes(data=True)) == dict(graph.nodes(data=True))
    assert read.adj == graph.adj


def test_limits():
    with pytest.raises(InputError, match="--depth 6"):
        state_graph(standard_goal(4, 4))
    with pytest.raises(InputError, match="from 0 to 100"):
        count_graph(standard_goal(3, 3), -1)
    with pytest.raises(InputError, match=r"400,000 positions.*--depth 15 "):
        state_graph(standard_goal(4, 4), 40, both=True)
