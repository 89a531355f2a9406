import re
from random import Random

import pytest

from fifteen.errors import CancelledError, UnsolvableError
from fifteen.features.coach.hints import human_hints
from fifteen.features.coach.move_review import better_move, review, review_title
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.scramble import random_walk, scramble
from fifteen.solve import census
from fifteen.solve.human_method import human_moves, human_phases


@pytest.mark.parametrize("name", ["standard", "blank-first", "spiral"])
def test_distances_grades_and_better_moves_agree_with_the_census(name):
    rng, goal = Random(name), named_goal(name, 4, 2)
    truth = census.distances(goal)
    for cut in (None, 9, None):
        board = scramble(goal, rng)
        moves = human_moves(board, goal)[:cut]
        game, boards = review(board, goal, moves), list(board.path(moves))
        assert game.distances == [truth[b.tiles] for b in boards]
        assert game.wasted == 2 * game.grades.count("further")
        assert game.wasted == sum(game.loss(part.start, part.end) for part in game.parts)
        for index, grade in enumerate(game.grades):
            if better := better_move(game, index):
                assert truth[boards[index].move(better).tiles] == game.distances[index] - 1
            assert bool(better) == (grade == "further")


def test_phases_end_where_the_rows_are_complete():
    goal = standard_goal(4, 2)
    board = Board.parse("7 6/5 4/3 1/2 0")
    board = board if board.tiles in census.distances(goal) else board.swap(1, 2)
    phases = human_phases(board, goal)
    parts = review(board, goal, human_moves(board, goal)).parts
    assert [part.name for part in parts] == ["first-row", "second-row", "rest"]
    assert [part.start for part in parts] == [phase.start for phase in phases]


def test_what_is_not_proved_is_not_claimed():
    goal = standard_goal(6, 6)
    board = scramble(goal, Random(2))
    game = review(board, goal, human_moves(board, goal), timeout=0)
    assert (game.distances[0], game.distances[-1], game.wasted) == (None, 0, None)
    assert "unknown" in game.grades
    assert re.match("Goal reached: (at least|no move is proved)", review_title(game))


def test_an_unsolvable_board_and_a_cancel():
    goal = standard_goal(3, 3)
    with pytest.raises(UnsolvableError):
        review(goal.swap(1, 2), goal, "R")
    with pytest.raises(CancelledError):
        review(goal, goal, random_walk(goal, 20, Random(1)), stop=lambda: True)


@pytest.mark.parametrize(("name", "size"), [("standard", (4, 4)), ("spiral", (5, 3))])
def test_following_the_human_hints_ends_at_the_goal(name, size):
    rng, goal = Random(4), named_goal(name, *size)
    for _ in range(30):
        board, hints = scramble(goal, rng), {}
        for _move in range(300):
            if board == goal:
                break
            hints = hints if board.tiles in hints else human_hints(board, goal)
            board = board.after(board.push(hints[board.tiles].step.marks.slides[0]))
        assert board == goal
