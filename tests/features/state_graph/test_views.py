import math
from itertools import combinations, pairwise
from random import Random

import pytest

from fifteen.draw.shapes import Box, Text
from fifteen.draw.viewport import Viewport
from fifteen.features.state_graph import figures
from fifteen.features.state_graph.graphs import shortest_ways
from fifteen.features.state_graph.layouts import layered_layout
from fifteen.features.state_graph.painter import Visit, framed, paint
from fifteen.features.state_graph.scene import MAX_SHOWN, Question, part_way
from fifteen.features.state_graph.scene_builder import scene_of
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import scramble
from fifteen.solve.census import distances
from tests.solve.known import KORF

GOAL = standard_goal(3, 3)
BOARD = Board.parse("8 1 3/4 0 2/7 6 5")


def crossings(scene):
    def side(p, q, r):
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)

    lines = [(scene.spots[link.start], scene.spots[link.end]) for link in scene.links]
    return sum(
        side(a, b, c) * side(a, b, d) < -1e-9 and side(c, d, a) * side(c, d, b) < -1e-9
        for (a, b), (c, d) in combinations(lines, 2)
    )


def texts(figure):
    return [shape.text for shape in figure.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 3), (4, 4)])
def test_six_rings_have_no_crossing_wherever_the_blank_is(size):
    goal = standard_goal(*size)
    for tile in goal.tiles:
        scene = scene_of(Question("nearby", goal.swap(0, tile), goal, 6))
        assert crossings(scene) == 0


def test_each_ring_is_one_move_further_and_has_the_true_distances():
    scene = scene_of(Question("nearby", BOARD, GOAL, 5))
    for spot in scene.spots[1:]:
        _x, across, down = scene.rings[len(scene.route(BOARD, spot.board)) - 2]
        assert math.hypot(spot.x / across, spot.y / down) == pytest.approx(1)
        assert (spot.distance, spot.exact) == (distances(GOAL)[spot.board.tiles], True)


def test_a_first_move_lies_the_way_that_its_tile_goes():
    scene = scene_of(Question("nearby", BOARD, GOAL))
    for move, way in {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}.items():
        spot = scene.spot(BOARD.move(move))
        length = math.hypot(spot.x, spot.y)
        assert (spot.x / length, spot.y / length) == pytest.approx(way, abs=1e-6)


def test_a_move_keeps_the_frame_and_the_glide_starts_where_things_were():
    old, new = (scene_of(Question("nearby", board, GOAL)) for board in BOARD.path("U"))
    assert old.bounds == new.bounds
    for spot in part_way(old, new, 0).spots:
        was = old.spot(spot.board)
        assert spot[1:4] == was[1:4] if was else spot.size == 0


def test_too_many_rings_are_cut_to_the_limit():
    goal = standard_goal(4, 4)
    scene = scene_of(Question("nearby", goal, goal, 30))
    assert (scene.depth, len(scene.spots)) == (10, 3754)
    assert len(scene.spots) + 3938 > MAX_SHOWN


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
@pytest.mark.parametrize("name", GOALS)
def test_two_worlds_hold_every_arrangement_on_its_own_side(size, name):
    goal = named_goal(name, *size)
    scene = scene_of(Question("worlds", goal, goal))
    assert len(scene.numbers) == math.factorial(len(goal.tiles))
    assert all((spot.x < 0) == solvable(spot.board, goal) for spot in scene.spots)
    for link in scene.links:
        a, b = scene.spots[link.start], scene.spots[link.end]
        assert b.board in [a.board.move(move) for move in a.board.moves()]
        assert math.dist(a[1:3], b[1:3]) < (90 if size == (2, 2) else 60)


def test_no_two_positions_of_a_rosette_overlap():
    goal = standard_goal(2, 3)
    spots = scene_of(Question("worlds", goal, goal)).spots[:360]
    assert min(math.dist(a[1:3], b[1:3]) for a, b in combinations(spots, 2)) > spots[0].size


def test_shortest_ways_never_overlap_and_seldom_cross():
    rng = Random(5)
    scenes = [scene_of(Question("ways", scramble(GOAL, rng), GOAL)) for _board in range(25)]
    for scene in scenes:
        pairs = combinations(scene.spots, 2)
        assert all(max(abs(a.x - b.x), abs(a.y - b.y)) > a.size for a, b in pairs)
        for link in scene.links:
            assert scene.spots[link.start].distance - scene.spots[link.end].distance == 1
    total = 0
    for scene in scenes:
        graph = shortest_ways(scene.question.board, GOAL)
        layers = layered_layout(graph, scene.question.board)
        for before, after in pairwise(layers):
            moves = [(before[a], after[b]) for a in before for b in graph[a] if b in after]
            total += sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(moves, 2))
    assert total <= len(scenes)


def test_long_ways_are_folded_and_the_names_of_their_ends_are_whole():
    for board in (Board.parse("8 6 7/2 5 4/3 0 1"), KORF[1][0]):
        scene = scene_of(Question("ways", board, standard_goal(*board.size)))
        view = Viewport(650, 450).fitted(framed(scene, 650, 450))
        boxes = [s for s in paint(scene, view, Visit(board)).shapes if isinstance(s, Box)]
        assert all(0 <= box.x <= 650 - box.width for box in boxes)
    assert view.zoom * scene.spots[0].size > 15


def test_bounds_are_marked_and_secrets_are_kept():
    goal = standard_goal(5, 5)
    board = scramble(goal, Random(1))
    scene = scene_of(Question("nearby", board, goal))
    view = Viewport(650, 450).fitted(framed(scene, 650, 450))
    shown = texts(paint(scene, view, Visit(board)))
    assert f"≥{scene.spots[0].distance}" in shown
    assert "Moves to the goal, at least:" in shown
    assert not [
        text for text in texts(paint(scene, view, Visit(board, hidden=True))) if "≥" in text
    ]


@pytest.mark.parametrize("name", ["nearby", "ways", "worlds"])
def test_a_lesson_figure_shows_the_board_inside_its_frame(name):
    figure = figures.lesson_figure(name, BOARD, GOAL, 600)
    assert "you" in texts(figure)
    assert BOARD in [shape.about for shape in figure.shapes]
    for shape in figure.shapes:
        for x, y in getattr(shape, "points", None) or [(shape.x, shape.y)]:
            assert 0 <= x <= 600
            assert 0 <= y <= figure.height


def test_the_census_figure_says_where_you_are():
    assert "You are here: 14" in texts(figures.lesson_figure("census", BOARD, GOAL, 600))
