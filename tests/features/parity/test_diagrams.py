"""The diagrams show the right things, inside their frames, in type that can be read."""

from itertools import combinations, pairwise
from random import Random

import pytest

from fifteen import i18n
from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Box, Disc, Line, Polygon, Text
from fifteen.features.parity.crossings import crossings
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.diagram_parts import MAX_ARROWS, chips, cycle_marks
from fifteen.features.parity.game_chart import trail
from fifteen.features.parity.inversion_arcs import jump_figure, tile_line
from fifteen.features.parity.stage_figure import stage_figure
from fifteen.features.parity.three_cycles import three_cycles, turn_figure
from fifteen.features.parity.verdict_bar import cycle_score, invariant_score, inversion_score
from fifteen.features.parity.worked_tests import METHODS, stages
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import cycles, inversions
from fifteen.puzzle.scramble import random_walk, scramble

ODD = Board.parse("9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0")
GOAL = standard_goal(4, 4)


def of_kind(figure, kind):
    return [shape for shape in figure.shapes if isinstance(shape, kind)]


def texts(figure):
    return [shape.text for shape in of_kind(figure, Text)]


def x_at(line, y):
    for (x0, y0), (x1, y1) in pairwise(line.points):
        if y0 <= y <= y1 and y0 < y1:
            return x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    raise AssertionError(y)


def test_the_line_has_an_arc_for_each_inversion_and_a_count_under_each_tile():
    figure = tile_line(ODD, GOAL, 620)
    numbers = [int(text) for text in texts(figure) if text.isdigit()]
    assert numbers[::2] == list(ODD.tiles[:-1])
    assert numbers[1::2] == [8, 7, 3, 5, 2, 6, 6, 4, 4, 2, 4, 0, 1, 1, 0]
    assert sum(len(line.points) > 4 for line in of_kind(figure, Line)) == 53
    twelve = next(text for text in of_kind(figure, Text) if text.text == "12")
    assert figure.about(twelve.x, twelve.y) == Marks(tiles=(12,), related=(10, 11, 5, 1, 6, 2))


@pytest.mark.parametrize("board", [ODD, named_goal("reversed", 4, 4), GOAL])
def test_the_strings_cross_once_for_each_inversion_and_each_crossing_has_its_own_dot(board):
    figure = crossings(board, GOAL, 620)
    strings = of_kind(figure, Line)
    top, bottom = strings[0].points[0][1], strings[0].points[-1][1]
    heights = [top + (bottom - top) * (step + 0.37) / 200 for step in range(200)]
    tracks = [[x_at(string, y) for y in heights] for string in strings]
    crossed = sum(
        left != right
        for a, b in combinations(tracks, 2)
        for left, right in pairwise(x < u for x, u in zip(a, b, strict=True))
    )
    dots = {(dot.x, dot.y) for dot in of_kind(figure, Disc) if dot.fill}
    assert crossed == len(dots) == inversions(board, GOAL)
    assert all(sum(abs(x_at(s, y) - x) < 0.5 for s in strings) == 2 for x, y in dots)


def test_the_rings_spell_the_cycles_and_list_the_tiles_at_home():
    words = " ".join(texts(rings(ODD, GOAL, 620)))
    assert words.startswith("(1 12 6 13 7 4 3 5 10 8 2 15 11 9)")
    assert words.endswith("13 swaps (14 − 1) = 13 At home: 14")
    assert " ".join(
        texts(rings(ODD, GOAL, 620, conventions=Conventions(backwards=True)))
    ).startswith("(1 9 11 15")
    assert "□" in texts(rings(ODD.move("D"), GOAL, 620, whole=True))[1]


def test_plain_rings_do_not_count_the_swaps():
    words = " ".join(texts(rings(ODD, GOAL, 620, counted=False)))
    assert words.endswith(" 11 9 At home: 14") and "swap" not in words


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("length", range(2, 16))
def test_a_rings_caption_keeps_clear_of_the_sum(language, length):
    i18n.set_language(language)
    board = Board(4, 4, (*range(2, length + 1), 1, *range(length + 1, 16), 0))
    words = of_kind(rings(board, GOAL, 620), Text)
    [place] = [place for place, word in enumerate(words) if " = " in word.text]
    caption, total = words[place - 1 : place + 1]
    assert total.y - caption.y > (total.size + caption.size) / 2


def test_the_test_by_cycles_draws_no_rings_until_the_blank_is_home():
    first, second = stages(ODD.move("D"), GOAL, "cycles")[:2]
    assert stage_figure(first, GOAL, "cycles", USUAL, 620).shapes == []
    assert len(of_kind(stage_figure(second, GOAL, "cycles", USUAL, 620), Disc)) == 14


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (3, 5)])
def test_the_parity_line_jumps_only_at_a_swap(size):
    goal = standard_goal(*size)
    history = History.of_moves(goal, goal, random_walk(goal, 30, Random(2)))
    history.seek(30)

    def heights():
        (line,) = [s for s in of_kind(trail(history.entries, 620), Line) if s.colour == "ink"]
        return [y for _x, y in line.points]

    assert len(set(heights())) == 1
    history.swap(1, 2)
    history.slide(next(iter(history.now.board.moves())))
    assert sum(a != b for a, b in pairwise(heights())) == 1
    assert "swap" in texts(trail(history.entries, 620))


def test_a_large_board_gets_few_arrows():
    goal = standard_goal(12, 12)
    board = scramble(goal, Random(1))
    for focus in (None, 77):
        assert 0 < len(cycle_marks(board, cycles(board, goal), focus).arrows) <= MAX_ARROWS


@pytest.mark.parametrize("width", [330, 620, 1000])
@pytest.mark.parametrize("size", [(2, 2), (3, 3), (4, 4), (3, 5), (5, 5), (12, 2), (12, 12)])
def test_every_diagram_stays_in_its_frame_and_shows_less_rather_than_smaller(size, width):
    goal = named_goal("spiral", *size)
    board = scramble(goal, Random(5))
    history = History.of_moves(board, goal, random_walk(board, 250, Random(5)))
    draws = [inversion_score, cycle_score, invariant_score, tile_line, crossings, rings]
    figures = [draw(each, goal, width) for draw in draws for each in (board, goal)]
    figures += [draw(board, goal, width, 3, 3) for draw in (tile_line, crossings, rings)]
    figures += [trail(history.entries, width), trail(history.entries[:1], width)]
    figures += [turn_figure(turn, 0, width) for turn in three_cycles(board, goal)[:1]]
    figures += [jump_figure(board, goal, tile, width) for tile in board.moves().values()]
    figures.append(chips([("(12 143)", "accent")] * len(goal.tiles), 3, width))
    for method in METHODS:
        some = stages(board, goal, method)[:: len(goal.tiles) // 3]
        figures += [stage_figure(stage, goal, method, USUAL, width) for stage in some]
    for figure in figures:
        for shape in figure.shapes:
            if isinstance(shape, Box) and not (shape.fill or shape.outline):
                continue
            points = shape.points if isinstance(shape, Line | Polygon) else [(shape.x, shape.y)]
            if isinstance(shape, Box):
                points.append((shape.x + shape.width, shape.y + shape.height))
            for x, y in points:
                assert -1 <= x <= width + 1 and -1 <= y <= figure.height + 1, shape
            assert not isinstance(shape, Text) or shape.size >= (11 if width > 400 else 9), shape
