from random import Random

import pytest

from fifteen.errors import UnsolvableError
from fifteen.features.coach.by_hand import TRICK_BOARDS, stage_marks, stage_reason
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import GOALS, named_goal, standard_goal
from fifteen.puzzle.scramble import raw_shuffle, scramble
from fifteen.solve.recipe import recipe_moves, recipe_phases

GOAL = standard_goal(4, 4)


def stages_with_boards(board, goal):
    for phase in recipe_phases(board, goal):
        for stage in phase.stages:
            after = board.after(stage.moves)
            yield stage, board, after
            board = after


@pytest.mark.parametrize("rows", range(2, 13))
def test_every_size_with_any_goal(rows):
    rng = Random(rows)
    for columns in range(2, 13):
        goal = raw_shuffle(standard_goal(rows, columns), rng)
        board = scramble(goal, rng)
        assert board.after(recipe_moves(board, goal)) == goal


@pytest.mark.parametrize("name", GOALS)
def test_rows_come_before_columns_and_finished_tiles_stay(name):
    rng, goal = Random(name), named_goal(name, 5, 4)
    for _ in range(25):
        board, done, made = scramble(goal, rng), set(), 0
        phases = recipe_phases(board, goal)
        kinds = [phase.kind for phase in phases]
        assert kinds == sorted(kinds, key=["row", "column", "block"].index)
        for phase in phases:
            assert phase.start == made
            assert not done & set(board.moved_tiles(phase.moves))
            board, made = board.after(phase.moves), made + len(phase.moves)
            assert all(board.cell_of(tile) == goal.cell_of(tile) for tile in phase.tiles)
            done |= set(phase.tiles)
        assert board == goal


def test_each_stage_does_what_it_is_named_for():
    rng, seen = Random(3), set()
    boards = [scramble(GOAL, rng) for _ in range(200)] + [Board.parse(TRICK_BOARDS["rotated"])]
    for board in boards:
        for stage, before, after in stages_with_boards(board, GOAL):
            seen.add(stage.kind)
            moved = before.moved_tiles(stage.moves)
            if stage.kind in ("place", "park", "follow", "turn-in", "turn-home", "carry"):
                assert tuple(after.cell_of(tile) for tile in stage.tiles) == stage.cells
            if stage.kind in ("overtake", "cross"):
                assert moved[-1] == stage.tiles[0]
            if stage.kind == "between":
                first, second = stage.tiles
                assert before.cell_of(first) == GOAL.cell_of(second)
                assert before.cell_of(second) == GOAL.cell_of(first)
                ring = " ".join(f"<{after.tiles[c]}>" for c in stage.cells * 2 if after.tiles[c])
                assert f"<{second}> <{stage.related[0]}> <{first}>" in ring
                assert len(stage.cells) == 6
    assert len(seen) == 13


def test_both_tricks_turn_up_in_ordinary_games():
    rng = Random(5)
    games = [recipe_phases(scramble(GOAL, rng), GOAL) for _ in range(100)]
    for trick in ("swapped", "rotated"):
        assert sum(any(s.trick == trick for p in game for s in p.stages) for game in games) >= 10


@pytest.mark.parametrize(
    ("text", "name", "tile"),
    [
        (TRICK_BOARDS["swapped"], "Swapped neighbours", 3),
        (TRICK_BOARDS["rotated"], "Rotated row", 4),
        ("2 3 4 1/5 6 7 8/9 10 11 12/13 15 14 0", "Rotated row", 1),
        ("1 2 3 4/5 6 7 8/9 10 11 12/15 13 14 0", "Rotated row", 15),
        ("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0", "Rotated row", 13),
    ],
)
def test_a_trick_is_named_and_its_tile_marked(text, name, tile):
    stage = recipe_phases(Board.parse(text), GOAL)[0].stages[0]
    assert name in stage_reason(stage)
    assert stage_marks(stage).tiles[0] == tile


def test_the_goal_needs_no_phase_and_an_unsolvable_board_is_refused():
    assert recipe_phases(GOAL, GOAL) == []
    with pytest.raises(UnsolvableError):
        recipe_moves(GOAL.swap(14, 15), GOAL)
