import json
import shutil
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from fifteen.errors import InputError
from fifteen.features.coach.history import run_of, splits
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.levels import daily_board
from fifteen.session import records
from fifteen.session.documents import Store
from fifteen.session.game import Game, Session
from fifteen.session.records import RECORDS, Category, Result
from fifteen.session.saves import GAME
from fifteen.solve.recipe import recipe_moves

SAMPLES = Path(__file__).parent.parent / "samples"
BOARD, GOAL = Board.parse("4 1 3/7 2 6/0 5 8"), standard_goal(3, 3)


def timed_session():
    """Each gesture comes two seconds after the last."""
    now = [0.0]
    session = Session(Game(History(BOARD, GOAL), dealt=True, level="easy"), clock=lambda: now[0])

    def play(*gestures):
        for moves in gestures:
            session.play(moves)
            now[0] += 2

    return session, play


def test_a_won_game_is_kept_with_its_moves_and_their_times_through_undo_and_a_restart():
    session, play = timed_session()
    play("DD", "U")
    session.undo()
    play("L")
    session.game = GAME.loads(GAME.dumps(session.game), "game.json")
    play("U", "U", "L")
    (result,) = records.enter(Store(), session.game)
    assert Store().load(RECORDS) == [result]
    assert (result.category, result.counts) == (((3, 3), "easy"), True)
    assert (result.letters, result.times) == ("DDLUUL", (0, 0, 4, 6, 8, 10))
    assert abs(result.when - datetime.now()) < timedelta(hours=1)
    assert splits(result) == [("Column 1", 0, 3, 4), ("The rest", 3, 6, 6)]


def test_the_splits_of_a_game_by_hand_are_its_rows_and_then_the_last_two():
    board, goal = Board.parse("11 2 5 4/6 14 12 15/1 8 9 0/7 3 13 10"), standard_goal(4, 4)
    moves = recipe_moves(board, goal)
    result = Result(Category((4, 4), ""), 125, 60, board=str(board), goal=str(goal), letters=moves)
    assert splits(result) == [
        ("Row 1", 0, 48, None),
        ("Row 2", 48, 88, None),
        ("Last two rows", 88, 125, None),
    ]


@pytest.mark.parametrize("fault", [{"letters": "DD"}, {"letters": "UUU"}, {"board": "1 1"}])
def test_a_game_whose_moves_do_not_solve_its_board_has_no_replay(fault):
    result = RECORDS.loads((SAMPLES / "records-2.json").read_bytes(), "records.json")[-1]
    assert run_of(result) and splits(result)
    assert (run_of(damaged := replace(result, **fault)), splits(damaged)) == (None, [])


def test_row_slides_count_runs_of_one_direction_however_they_were_made():
    session, play = timed_session()
    play("D", "D", "LL", "U")
    assert (session.now.slides, session.now.row_slides) == (5, 3)
    session.undo()
    session.swap(1, 2)
    assert session.now.row_slides == 2


def test_a_game_with_help_is_kept_but_sets_no_record():
    session, play = timed_session()
    play("D")
    session.swap(1, 2)
    session.swap(1, 2)
    play("DLUUL")
    (result,) = results = records.enter(Store(), session.game)
    assert (result.moves, result.letters, result.board) == (6, "DLUUL", str(BOARD.move("D")))
    assert records.standing(results, result.category).results == []


def test_the_records_of_version_1_open_whole_and_stay_when_a_game_is_added(home):
    shutil.copy(SAMPLES / "records-1.json", home / "records.json")
    session, play = timed_session()
    play("DDLUUL")
    records.enter(store := Store(), session.game)
    results = Store().load(RECORDS)
    assert [(*r.category, r.moves, r.seconds, r.counts) for r in results[:3]] == [
        ((3, 3), "uniform", 24, 20.1, True),
        ((4, 4), "uniform", 120, 61.5, True),
        ((4, 4), "uniform", 98, 75.0, True),
    ]
    assert len(results) == 4 and not store.warnings
    standing = records.standing(results, Category((4, 4), "uniform"))
    assert (standing.fewest_moves, standing.least_seconds, standing.recent_moves) == (98, 61.5, 109)


@pytest.mark.parametrize(
    "fault",
    [
        {"size": "1x99"},
        {"level": "nightmare"},
        {"seconds": -1},
        {"when": "yesterday"},
        {"letters": "UXU", "times": []},
        {"times": [1]},
    ],
)
def test_a_wrong_value_marks_the_file_as_damaged(fault):
    data = json.loads((SAMPLES / "records-2.json").read_text())
    data["games"][-1] |= fault
    with pytest.raises(InputError, match="damaged"):
        RECORDS.loads(json.dumps(data).encode(), "records.json")


def test_a_streak_lasts_until_a_day_has_passed_unsolved():
    today = date(2027, 3, 2)

    def won(*days_ago):
        boards = (daily_board(today - timedelta(days)) for days in days_ago)
        return [Result(Category((4, 4), "daily"), 99, 9, board=str(board)) for board in boards]

    streaks = [records.streak(won(*days), today) for days in [(), (0,), (1, 2, 4), (0, 1, 1), (2,)]]
    assert streaks == [0, 1, 2, 2, 0]
    assert records.daily_result(won(1), today) is None
    assert records.daily_result(won(1, 0), today).board == str(daily_board(today))
