"""The compiled search against exhaustive search, the readable IDA* and published lengths."""

import math
from collections import deque
from functools import cache
from random import Random

import numpy as np
import pytest

from fifteen.puzzle.board import MOVES, Board, neighbours, undoing
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import random_walk, scramble
from fifteen.solve import census
from fifteen.solve.engine import (
    anytime,
    build,
    cache_files,
    ida_star,
    kernels,
    memo,
    pruning,
    symmetry,
    table_cache,
)
from fifteen.solve.engine.bounds import SearchBounds
from fifteen.solve.engine.ida_star import Iteration
from fifteen.solve.engine.tables import Tables, estimate
from fifteen.solve.run import run_search
from fifteen.solve.solution import ignore, never
from fifteen.solve.solver import solve
from tests.solve.known import HARD, KORF

SMALL = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)]


@pytest.fixture(autouse=True)
def fresh_memory():
    memo.forget()


def goal_with_home(size, home, rng):
    tiles = rng.sample(range(1, size[0] * size[1]), size[0] * size[1] - 1)
    return Board(*size, (*tiles[:home], 0, *tiles[home:]))


def made(kind, large=False, threads=2):
    return Tables(kind, large, build.build(kind, large, threads, ignore))


def proved(board, goal, tables, threads=1):
    bounds = SearchBounds(board, goal, "idastar", math.inf, threads, ignore, never)
    anytime.prove(bounds, symmetry.symmetry_of(goal), tables)
    assert board.after(bounds.moves) == goal
    assert bounds.proved
    return len(bounds.moves)


def sampled(distances, most):
    """Positions other than the goal, with their distances."""
    return list(distances.items())[1 :: 1 + len(distances) // most]


def scattered_patterns(kind, large=False):
    """Weak estimates leave the most to the search, its pruning and its mirror."""
    single, *cells = (cell for cell in range(kind.cells) if cell != kind.home)
    return [(tuple(cells[::2]), tuple(cells[1::2]), (single,))]


@pytest.mark.parametrize("size", SMALL)
def test_every_home_of_the_blank_agrees_with_exhaustive_search(size, monkeypatch):
    monkeypatch.setattr(build, "partitions", scattered_patterns)
    rng, tables = Random(1), {}
    for home in range(size[0] * size[1]):
        goal = goal_with_home(size, home, rng)
        kind = symmetry.symmetry_of(goal).kind
        tables[kind] = tables.get(kind) or made(kind)
        distances = list(census.distances(goal).items())[1:]
        for tiles, distance in [*rng.sample(distances, min(40, len(distances))), *distances[-5:]]:
            assert proved(Board(*size, tiles), goal, tables[kind]) == distance


def test_a_pattern_of_all_the_tiles_holds_the_true_distances(monkeypatch):
    monkeypatch.setattr(build, "WHOLE", 1000)  # so that it is built as a large table is
    monkeypatch.setattr(build, "CHUNK", 1000)
    goal = standard_goal(3, 3)
    view = symmetry.symmetry_of(goal)
    tables = made(view.kind, large=True)
    for tiles, distance in list(census.distances(goal).items())[::97]:
        assert estimate(tables.root(view.tiles(Board(3, 3, tiles)))) == distance


@cache
def pattern_distances(kind, pattern):
    """Moves of the pattern's tiles from each (their cells, the blank's cell), the plain way."""
    start = (pattern, kind.home)
    distance, waiting = {start: 0}, deque([start])
    while waiting:
        cells, blank = state = waiting.popleft()
        for cell in neighbours(kind.rows, kind.columns)[blank].values():
            after, cost = (tuple(blank if c == cell else c for c in cells), cell), cell in cells
            if distance[state] + cost < distance.get(after, math.inf):
                distance[after] = distance[state] + cost
                (waiting.append if cost else waiting.appendleft)(after)
    return distance


def check_first_view(tables, patterns):
    """Its estimates are those of a plain search: at a root, and as the kernel follows them."""
    kind, rng = tables.kind, Random(1)
    for _ in range(20):
        tiles = rng.sample(range(kind.cells), kind.cells)
        iteration = Iteration(tables, tables.root(tiles), [99] * 9)
        nodes = iteration._run(iteration._stack, 20)[0].tolist()
        assert len(nodes) > 5
        for node in [tables.root(tiles), *nodes]:
            after, blank = list(tiles), tiles.index(kind.home)
            for move in ida_star._moves_to(node):
                cell = neighbours(kind.rows, kind.columns)[blank][MOVES[move]]
                after[blank], after[cell], blank = after[cell], kind.home, cell
            plain = [
                pattern_distances(kind, p)[tuple(map(after.index, p)), blank] for p in patterns
            ]
            assert node[kernels.DISTANCES] >> kernels.TOTAL == sum(plain)


@pytest.mark.parametrize("home", [9, 7, 5])
def test_the_one_bit_tables_give_the_distances_of_a_plain_search(home, monkeypatch):
    monkeypatch.setattr(build, "partitions", scattered_patterns)
    kind = symmetry.GoalKind(5, 2, home)
    check_first_view(made(kind), scattered_patterns(kind)[0])


@pytest.mark.parametrize("depth", [8, 10])
def test_pruning_drops_paths_but_no_position(depth):
    positions = [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15544]  # OEIS A089484
    ways = pruning.automaton(4, 4, depth)
    level, seen = [(15, tuple(range(16)))], set()
    for length, count in enumerate(positions):
        new = {tiles for _state, tiles in level} - seen
        assert len(new) == count
        assert len(level) == count or length > depth
        seen |= new
        following = []
        for state, tiles in level:
            for way in ways[state][: ways[state].index(pruning.END)]:
                after, cell = list(tiles), way >> 2 & 15
                after[tiles.index(15)], after[cell] = tiles[cell], 15
                following.append((way >> 6, tuple(after)))
        level = following


@pytest.mark.parametrize(
    ("size", "homes"),
    [((2, 5), range(10)), ((3, 4), range(12)), ((6, 2), [0, 5]), ((4, 4), range(16))],
)
def test_agrees_with_the_readable_idastar(size, homes):
    rng = Random(2)
    for home in homes:
        goal = goal_with_home(size, home, rng)
        board = goal.after(random_walk(goal, 26, rng))
        found = solve(board, goal, algorithm="idastar")
        assert board.after(found.moves) == goal
        assert found.length == run_search(board, goal, "idastar", "linear-conflict").length


def test_the_korf_100_solve_at_their_published_lengths():
    assert len(KORF) == 100
    for board, length in KORF:
        found = solve(board, algorithm="idastar")
        assert (found.length, found.optimal) == (length, True)
        assert board.after(found.moves) == standard_goal(4, 4)


def test_the_korf_100_as_goals_are_just_as_far():
    """This takes in arbitrary goals, with the blank at home in each of the 16 cells."""
    assert len({goal.blank for goal, _length in KORF}) == 16
    for goal, length in KORF:
        found = solve(standard_goal(4, 4), goal, algorithm="idastar")
        assert (found.length, found.optimal) == (length, True)
        assert standard_goal(4, 4).after(found.moves) == goal


def test_an_80_move_board_is_proved():
    board, length = HARD["farthest-a"]
    found = solve(board, timeout=math.inf)
    assert (found.length, found.lower_bound) == (length, length)
    assert board.after(found.moves) == standard_goal(4, 4)


@pytest.mark.parametrize(("size", "home"), [((3, 3), 8), ((3, 3), 4), ((3, 3), 7), ((2, 3), 1)])
def test_a_board_that_is_its_own_mirror_image_loses_no_solution(size, home, monkeypatch):
    monkeypatch.setattr(build, "partitions", scattered_patterns)
    monkeypatch.setattr("fifteen.solve.engine.ida_star.FIRST_SLICE", 1)
    monkeypatch.setattr(anytime, "HEAD_START", math.inf)
    goal = goal_with_home(size, home, Random(1))
    view = symmetry.symmetry_of(goal)
    tables, mirrored = made(view.kind), 0
    for tiles, distance in sampled(census.distances(goal), 25_000):
        board = Board(*size, tiles)
        if symmetry.mirrored_first_moves(view.kind, view.tiles(board)):
            mirrored += 1
            assert proved(board, goal, tables) == distance
    assert mirrored > 2


def test_scouts_and_a_skipped_iteration_prove_the_same_from_any_first_answer(monkeypatch):
    monkeypatch.setattr(build, "partitions", scattered_patterns)
    monkeypatch.setattr(anytime, "HARD", -1)
    monkeypatch.setattr(anytime, "TRIAL", 50)
    goal = standard_goal(3, 3)
    view, distances = symmetry.symmetry_of(goal), census.distances(goal)
    tables = made(view.kind)
    for tiles, distance in sampled(distances, 40):
        board = Board(3, 3, tiles)
        shortest, there = solve(board).moves, next(iter(board.moves()))
        for detours in range(3):
            bounds = SearchBounds(board, goal, "idastar", math.inf, 1, ignore, never)
            bounds.offer((there + undoing(there)) * detours + shortest)
            anytime.prove(bounds, view, tables)
            assert (len(bounds.moves), bounds.lower) == (distance, distance)


@pytest.mark.parametrize(
    ("home", "usual", "extra"),
    [
        (8, "aaa acb bb.", ["aa. a.. ...", ".aa a.a ..."]),
        (7, "aaa acb b.b", ["aaa b.b b..", "aa. a.. a.."]),
        (4, "aaa a.c bbb", ["aa. a.. ...", ".aa a.a ..."]),
    ],
)
def test_turned_and_extra_patterns_give_plain_distances(home, usual, extra, monkeypatch):
    kind = symmetry.GoalKind(3, 3, home)
    monkeypatch.setitem(symmetry.DRAWN, (kind, False), [usual])
    monkeypatch.setitem(symmetry.EXTRA, kind, extra)
    monkeypatch.setattr(build, "DEEP_PRUNING", 9)
    tables = made(kind)
    extended = tables.with_extra(build.build_extra(kind, 2, ignore))
    assert len(extended.all_views()) > len(tables.all_views()) > 1
    for view in extended.all_views():
        patterns = [part.tiles for part in view]
        single = tuple(set(range(9)).difference([home], *patterns))
        check_first_view(extended.seen_in(view, view), [*patterns, single])


def test_a_hard_board_goes_on_in_the_views_that_suit_it():
    board, length = HARD["weak-estimate"]
    solve(KORF[1][0], algorithm="idastar")
    source = table_cache.started(symmetry.GoalKind(4, 4, 15))
    source.extra = source.extra or table_cache.ExtraLoader(source.outcome()[0], 2)
    source.extra.done.wait()
    found = solve(board, algorithm="idastar")
    assert found.length == length and board.after(found.moves) == standard_goal(4, 4)
    assert found.generated < 60_000_000  # The usual views need 700 million.


def test_scouts_spare_a_hard_board_its_longest_iteration():
    board = Board.parse("1 5 9 13/3 6 10 14/8 7 11 15/4 2 12 0")
    found = solve(board, algorithm="idastar", threads=2)
    assert found.length == 70 and board.after(found.moves) == standard_goal(4, 4)
    assert found.generated < 60_000_000  # That iteration needs 80 million to find a solution.


@pytest.mark.parametrize("kind", symmetry.EXTRA)
def test_the_extra_patterns_fit_the_usual_arrays_and_100_megabytes(kind):
    drawings = symmetry.extra_patterns(kind)
    assert len(drawings) <= 2 and all(len(patterns) <= 2 for patterns in drawings)
    assert all(len(pattern) == 7 and kind.home not in pattern for pattern in sum(drawings, ()))
    assert build.costs(kind, False)[0] < 99e6


def test_a_narrow_board_is_as_far_from_its_goal_as_the_goal_from_it():
    rng = Random(3)
    for _ in range(10):
        goal = goal_with_home((2, 6), 0, rng)
        board = scramble(goal, rng)
        there, back = solve(board, goal, patient=True), solve(goal, board, patient=True)
        assert there.optimal and back.optimal and there.length == back.length


def test_threads_and_a_cramped_stack_lose_no_node(monkeypatch):
    board, length = KORF[0]
    solve(board, algorithm="idastar")
    view = symmetry.symmetry_of(standard_goal(4, 4))
    tables = made(view.kind) if not cache_files.has_tables(view.kind, False) else None
    tables = tables or Tables(
        view.kind, False, cache_files.read(cache_files.table_path(view.kind, False))
    )

    def nodes(threads):
        iteration = Iteration(
            tables, tables.root(view.tiles(board)), list(range(length - 2, -1, -1))
        )
        while not iteration.over:
            iteration.advance(threads)
        assert iteration.moves is None
        return iteration.generated

    alone = nodes(1)
    monkeypatch.setattr("fifteen.solve.engine.ida_star.FIRST_SLICE", 50)
    monkeypatch.setattr("fifteen.solve.engine.ida_star.ROOM", 1)
    assert alone > 1000
    assert nodes(2) == nodes(5) == alone


def test_the_search_stays_inside_its_arrays():
    """Compiled code checks no bounds. Run as plain Python, the same loop does."""
    goal = standard_goal(3, 3)
    view = symmetry.symmetry_of(goal)
    tables = made(view.kind)

    def interpreted(*arguments):
        plain = [a.ravel().tolist() if isinstance(a, np.ndarray) else a for a in arguments]
        lengths = len(plain[0]), len(plain[6])
        top = kernels.explore(*plain)
        assert (len(plain[0]), len(plain[6])) == lengths
        arguments[0][:top], arguments[5][:] = plain[0][:top], plain[5]
        return top

    tables.explore = interpreted
    assert proved(Board.parse("8 6 7/2 5 4/3 0 1"), goal, tables) == 31


def test_every_goal_of_up_to_16_cells_has_partitions_that_the_search_can_hold():
    sizes = [(r, c) for r in range(2, 9) for c in range(2, 9) if r * c <= symmetry.MAX_CELLS]
    for size in sizes:
        for home in range(size[0] * size[1]):
            kind = symmetry.symmetry_of(goal_with_home(size, home, Random(0))).kind
            for large in (False, True):
                for partition in symmetry.partitions(kind, large):
                    assert sorted(sum(partition, (kind.home,))) == list(range(kind.cells))
                    lengths = sorted(map(len, partition), reverse=True)
                    assert lengths[0] <= 7 + large and lengths[2:] in ([], [1])
