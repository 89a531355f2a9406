"""Wilson's theorem and the solver, against exhaustive search that shares no code with them."""

import math
from itertools import permutations
from random import Random

import networkx as nx
import pytest

from fifteen.errors import InputError, UnsolvableError
from fifteen.features.other_boards import classes, solving
from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.gallery import GALLERY, named_board, named_graph
from fifteen.features.other_boards.graph import Graph, edge
from fifteen.features.other_boards.play import Play, Stage
from fifteen.features.other_boards.reasons import reason
from fifteen.features.other_boards.solving import solve
from fifteen.features.other_boards.wilson import analyse
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import raw_shuffle

ATLAS = [g for g in nx.graph_atlas_g()[1:] if nx.is_connected(g)]


def ours(graph, rng=None):
    order = rng.sample(list(graph), len(graph)) if rng else list(graph)
    edges = frozenset(edge(order.index(a), order.index(b)) for a, b in graph.edges)
    return Graph(len(order), edges)


def distances(graph):
    """Every position that can be reached, with its distance from the goal."""
    found, queue = {tuple(range(graph.size)): 0}, [tuple(range(graph.size))]
    for at in queue:
        blank = at.index(0)
        for other in (a + b - blank for a, b in graph.edges if blank in (a, b)):
            moved = list(at)
            moved[blank], moved[other] = moved[other], 0
            if (moved := tuple(moved)) not in found:
                found[moved] = found[at] + 1
                queue.append(moved)
    return found


def replays(graph, start, tiles):
    at = list(start)
    for tile in tiles:
        a, b = at.index(tile), at.index(0)
        assert edge(a, b) in graph.edges
        at[a], at[b] = 0, tile
    return at == sorted(at)


def agrees(graph, positions, rng):
    found, reached = analyse(graph), distances(graph)
    assert found.group_order * graph.size == len(reached)
    assert found.classes * len(reached) == math.factorial(graph.size)
    for at in positions:
        assert found.judge(bytes(at)).solvable == (at in reached), (graph, at)
    for at in [*rng.choices(list(reached), k=3), next(reversed(reached))]:
        route = solve(found, bytes(at))
        assert route.optimal and len(route.tiles) == reached[at] and replays(graph, at, route.tiles)
        assert reason(found, found.judge(bytes(at)))
    return found, reached


@pytest.mark.parametrize("size", range(1, 7))
def test_every_position_of_every_connected_graph_of_up_to_6_vertices(size):
    rng = Random(size)
    graphs = [each for each in ATLAS if len(each) == size]
    assert len(graphs) == [1, 1, 2, 6, 21, 112][size - 1]  # OEIS A001349
    for graph in graphs:
        agrees(ours(graph, rng), permutations(range(size)), rng)


def test_all_sparse_graphs_of_7_vertices_and_some_others():
    rng, graphs = Random(7), [each for each in ATLAS if len(each) == 7]
    sparse = [each for each in graphs if len(each.edges) <= 8]
    kinds = set()
    for graph in sparse + rng.sample(graphs, 15):
        some = [tuple(rng.sample(range(7), 7)) for _ in range(150)]
        found, _reached = agrees(ours(graph, rng), some, rng)
        kinds |= {block.kind for block in found.blocks}
    assert kinds == {"bridge", "ring", "theta", "even", "all"}


def random_graph(size, spare, rng):
    graph = nx.random_labeled_tree(size, seed=rng.randrange(10**6))
    graph.add_edges_from(rng.sample(sorted(nx.non_edges(graph)), spare))
    return graph


def test_seeded_graphs_of_8_vertices_and_theta0_behind_a_bridge():
    rng = Random(8)
    tailed = nx.Graph([*named_graph("theta0").edges, (1, 7)])
    for graph in [*[tailed] * 4, *(random_graph(8, 1 + n % 4, rng) for n in range(12))]:
        agrees(ours(graph, rng), [tuple(rng.sample(range(8), 8)) for _ in range(1000)], rng)


def grid(rows, columns, *parts, **more):
    floor = Floor(rows, columns, blank_first=True, **more)
    for part in parts:
        floor = floor.toggled(part)
    return floor.graph


# Counted by breadth-first search: classes, the group's order, and the greatest distance.
@pytest.mark.parametrize(
    ("graph", "known"),
    [
        (grid(2, 3), (2, 60, 21)),
        (grid(2, 3, (0, 4)), (1, 120, 19)),
        (grid(2, 3, wrap_rows=True), (1, 120, 13)),
        (grid(2, 4, wrap_rows=True), (2, 2520, 19)),
        (grid(3, 3, (1, 4)), (2, 20160, 51)),
        (grid(3, 3, 4), (720, 7, 28)),
        (named_graph("theta0"), (6, 120, 29)),
        (ours(nx.Graph([*nx.cycle_graph(7).edges, (0, 3)])), (1, 720, 51)),
        (named_graph("two-squares"), (80, 9, 10)),
        (named_graph("ring-3"), (1, 2, 3)),
        (named_graph("path"), (24, 1, 4)),
    ],
)
def test_known_boards(graph, known):
    found, reached = agrees(graph, [], Random(0))
    assert (found.classes, found.group_order, max(reached.values())) == known


def test_theta0_on_every_position():
    agrees(named_graph("theta0"), permutations(range(7)), Random(0))


@pytest.mark.parametrize("size", [(2, 2), (3, 4), (4, 4), (6, 6)])
def test_a_plain_grid_has_the_verdict_of_the_puzzle(size):
    floor, goal, rng = Floor(*size), standard_goal(*size), Random(1)
    found = analyse(floor.graph)
    for board in (raw_shuffle(goal, rng) for _ in range(100)):
        pieces = bytes(board.tiles[cell] for cell in floor.cells)
        assert found.judge(pieces).solvable == solvable(board, goal)


def theta(*lengths):
    graph = nx.Graph()
    for way, length in enumerate(lengths):
        nx.add_path(graph, ["a", *((way, n) for n in range(length)), "b"])
    return graph


def mixed(graph, rng):
    play = Play()
    play.start(graph)
    play.mix(rng)
    return play.now.pieces


def test_the_surest_way_solves_graphs_of_every_kind(monkeypatch):
    monkeypatch.setattr(solving, "_BUDGET", 1)
    monkeypatch.setattr(solving, "_beam", lambda *_given: [])
    rng = Random(16)
    graphs = [theta(a, b, 12 - a - b) for a in range(5) for b in range(max(a, 1), 6)]
    graphs += [random_graph(rng.randint(10, 16), 1 + n % 9, rng) for n in range(60)]
    graphs += [nx.complete_graph(16), nx.complete_bipartite_graph(2, 14), nx.petersen_graph()]
    graphs += [nx.cycle_graph(36), nx.wheel_graph(12), theta(10, 11, 13), nx.grid_2d_graph(5, 5)]
    for graph in (ours(each, rng) for each in graphs):
        found, shuffled = analyse(graph), bytes(rng.sample(range(graph.size), graph.size))
        start = shuffled if found.judge(shuffled).solvable else mixed(graph, rng)
        route = solve(found, start)
        assert replays(graph, start, route.tiles)
        assert not route.optimal or not route.tiles


@pytest.mark.parametrize("door", [(10, 15), (0, 5)])
def test_one_door_makes_loyds_board_solvable(door):
    shut = Stage.loyd(Floor(4, 4))
    with pytest.raises(UnsolvableError):
        solve(analyse(shut.graph), shut.pieces)
    graph = Floor(4, 4).toggled(door).graph
    tiles = solve(analyse(graph), shut.pieces).tiles
    assert replays(graph, shut.pieces, tiles) and len(tiles) < 80


def test_the_odd_ring_is_a_ring_of_the_graph_and_a_shortest_one():
    for graph in (ours(each) for each in ATLAS[:400]):
        found = analyse(graph)
        rings = nx.simple_cycles(nx.Graph(sorted(graph.edges)))
        assert found.odd_ring_length == min((len(r) for r in rings if len(r) % 2), default=0)
        for ring in (block.odd_ring for block in found.blocks):
            assert set(map(edge, ring, ring[1:] + ring[:1])) <= graph.edges


@pytest.mark.parametrize("name", ["grid-2x3", "two-squares", "ring-5", "path-3"])
def test_an_island_is_the_state_graph_of_one_class(name):
    found = analyse(named_graph(name))
    island = classes.island_of(found)
    assert set(map(tuple, island.numbers)) == distances(found.graph).keys()
    assert len(island.moves) == found.group_order * len(found.graph.edges)
    stage = Stage.loyd(found.graph)
    figure = classes.islands_figure(found, island, stage.pieces, stage.anchor, 500, 250)
    goal, you = (s for s in figure.shapes if getattr(s, "text", "") in ("Goal", "You"))
    assert abs(goal.x - you.x) > 20


@pytest.mark.parametrize("name", GALLERY)
def test_mixing_keeps_a_board_solvable(name):
    graph = named_graph(name)
    assert analyse(graph).judge(mixed(graph, Random(2))).solvable


def test_building_keeps_the_tiles_and_refuses_to_cut_the_board():
    play = Play()
    before = play.now.pieces
    play.rebuild(play.now.floor.toggled((0, 1)))
    assert play.now.pieces == before
    with pytest.raises(InputError, match="cut the board in two"):
        play.rebuild(play.now.floor.toggled((0, 4)))
    assert play.cursor == 1


@pytest.mark.parametrize(
    ("name", "said"),
    [("ring-37", "limit is 36"), ("grid-7x7", "limit is 36"), ("ring-2", "at least 3"),
     ("moebius", "theta0"), ("ring-3x3", "no graph called")],
)  # fmt: skip
def test_a_wrong_name(name, said):
    with pytest.raises(InputError, match=said):
        named_board(name)
