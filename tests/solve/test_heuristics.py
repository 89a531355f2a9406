from itertools import combinations, permutations
from random import Random

import networkx as nx
import pytest

from fifteen.errors import InputError
from fifteen.features.search_lab.admissibility import check_built_in
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.scramble import random_walk, raw_shuffle
from fifteen.solve import census, pattern_database, walking_distance
from fifteen.solve.heuristics import HEURISTICS, available, conflicts, make_heuristic, must_leave

GOAL = standard_goal(3, 3)


@pytest.mark.parametrize("name", HEURISTICS)
def test_each_is_admissible_and_consistent_on_all_of_3x3(name):
    findings = check_built_in(name, GOAL)
    assert (findings.states, findings.admissible, findings.consistent) == (181_440, True, True)
    assert findings.counterexample is None


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2), (4, 2)])
def test_each_is_admissible_for_other_shapes_and_goals(size):
    named = [named_goal(name, *size) for name in (GOALS if size != (4, 2) else [])]
    for goal in [*named, raw_shuffle(standard_goal(*size), Random(1))]:
        for name in HEURISTICS:
            h = make_heuristic(name, goal)
            assert all(0 <= h(tiles) <= true for tiles, true in census.distances(goal).items())


@pytest.mark.parametrize("size", [(2, 5), (4, 3), (4, 4), (6, 6), (12, 12)])
def test_on_large_boards_a_move_changes_each_by_one_at_most(size):
    """With 0 at the goal, that makes them admissible. None is below the Manhattan distance."""
    rng = Random(2)
    goal = raw_shuffle(standard_goal(*size), rng)
    walk = [board.tiles for board in goal.path(random_walk(goal, 400, rng))]
    names = [name for name in HEURISTICS if available(name, goal)]
    values = {name: [make_heuristic(name, goal)(tiles) for tiles in walk] for name in names}
    for name, series in values.items():
        assert series[0] == 0
        assert all(abs(series[i] - series[i + 1]) <= 1 for i in range(len(walk) - 1))
        if name not in ("zero", "misplaced", "manhattan"):
            assert all(a >= b for a, b in zip(series, values["manhattan"], strict=True))
            assert sum(series) > sum(values["manhattan"])


def test_linear_conflict_adds_two_a_tile_and_not_two_a_pair():
    board = Board.parse("8 7 0/6 5 4/3 2 1")
    pairs, leaving = conflicts(board, GOAL)
    manhattan = make_heuristic("manhattan", GOAL)(board.tiles)
    assert census.distances(GOAL)[board.tiles] == 26
    assert (
        make_heuristic("linear-conflict", GOAL)(board.tiles) == manhattan + 2 * len(leaving) == 26
    )
    assert manhattan + 2 * len(pairs) == 28


def test_the_tiles_that_must_leave_are_as_few_as_can_be():
    home = {tile: tile for tile in range(6)}
    for line in permutations(home):
        rest = [tile for tile in line if tile not in must_leave(line, home)]
        assert rest == sorted(rest)
        assert not any(list(more) == sorted(more) for more in combinations(line, len(rest) + 1))


@pytest.mark.parametrize("name", list(HEURISTICS)[1:])
def test_the_blank_is_not_counted(name):
    h = make_heuristic(name, named_goal("blank-first", 3, 3))
    assert h(Board.parse("1 0 2/3 4 5/6 7 8").tiles) == 1


def test_the_textbook_board():
    """Russell and Norvig, Artificial Intelligence: A Modern Approach, give h1 = 8 and h2 = 18."""
    goal, tiles = named_goal("blank-first", 3, 3), Board.parse("7 2 4/5 0 6/8 3 1").tiles
    assert [make_heuristic(name, goal)(tiles) for name in ("misplaced", "manhattan")] == [8, 18]


def test_walking_distance_has_as_many_states_as_takahashi_found():
    goal = sum((4 if line < 3 else 3) * walking_distance._digit(line, line, 4) for line in range(4))
    table = walking_distance._table(4, goal, 3)
    assert (len(table), max(table.values())) == (24_964, 35)


def test_a_pattern_table_agrees_with_dijkstra_on_the_whole_graph():
    goal = named_goal("snake", 2, 3)
    for group, look_up in pattern_database.lookups(goal).items():

        def seen(board, group=group):
            return tuple(tile if tile in (0, *group) else -1 for tile in board.tiles)

        boards, graph = [Board(2, 3, tiles) for tiles in permutations(range(6))], nx.Graph()
        for board in boards:
            for move, tile in board.moves().items():
                graph.add_edge(seen(board), seen(board.move(move)), weight=int(tile in group))
        cost = nx.single_source_dijkstra_path_length(graph, seen(goal))
        assert all(look_up(b.tiles) == cost[seen(b)] for b in boards if seen(b) in cost)


@pytest.mark.parametrize(
    ("name", "side", "said"),
    [
        ("walking-distance", 5, "too large on 5x5"),
        ("pattern-database", 7, "up to 36 cells"),
        ("euclid", 3, "Choose one of: zero, misplaced"),
    ],
)
def test_refusals(name, side, said):
    with pytest.raises(InputError, match=said):
        make_heuristic(name, standard_goal(side, side))
