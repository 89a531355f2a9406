import pytest

from fifteen.errors import InputError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.history import History
from fifteen.session.game import Game, Overlay, Session

START, GOAL = Board.parse("1 2 3/4 0 6/7 5 8"), standard_goal(3, 3)


@pytest.fixture
def session():
    return Session(Game(History(START, GOAL), dealt=True))


def replay(session, moves, **options):
    history = History.of_moves(session.board, session.goal, moves)
    session.push_overlay(Overlay(history, "solve", "Replay", **options))


def test_a_pushed_run_counts_each_tile_and_is_undone_as_one(session):
    session.play("R")
    session.play("LL")
    assert session.now.slides == 3
    session.undo()
    assert session.board == START.move("R")
    session.redo()
    assert session.now.slides == 3


def test_a_move_after_undo_drops_what_was_undone(session):
    session.play("R")
    session.undo()
    session.play("D")
    session.redo()
    assert [entry.move for entry in session.history.entries] == ["", "D"]


def test_an_illegal_gesture_changes_nothing(session):
    with pytest.raises(InputError):
        session.play("LL")
    assert session.history.entries == History(START, GOAL).entries


def test_swaps_and_new_goals_can_be_undone_and_count_as_help(session):
    session.swap(1, 2)
    session.set_goal(session.board)
    assert session.board == session.goal != GOAL and not session.game.finished
    session.undo()
    session.undo()
    assert (session.board, session.goal, session.game.helped) == (START, GOAL, True)


def test_leaving_an_overlay_finds_the_game_untouched(session):
    session.play("R")
    session.undo()
    entries = list(session.history.entries)
    replay(session, "UL")
    session.seek(2)
    session.play("D")
    session.pop_overlay()
    assert (session.history.entries, session.board) == (entries, START)
    assert not session.game.finished


def test_a_move_takes_over_a_replay_at_the_step_in_view(session):
    session.play("R")
    replay(session, "LUL", take_over=True)
    session.seek(2)
    session.play("R")
    assert not session.overlays and session.game.helped
    assert "".join(entry.move for entry in session.history.entries) == "RLUR"


def test_taking_over_inside_a_lesson_leaves_the_game_alone(session):
    small = standard_goal(2, 2)
    session.push_overlay(Overlay(History(small.after("RD"), small), "lesson", "Lesson"))
    replay(session, "UL", take_over=True)
    session.seek(1)
    session.play("L")
    session.swap(1, 2)
    assert session.overlay_is("lesson") and session.now.slides == 2
    session.pop_overlay()
    assert session.board == START and not session.game.helped


def test_adopting_another_position_keeps_the_game_as_the_previous_one(session):
    session.play("R")
    game, small = session.game, standard_goal(2, 2)
    session.push_overlay(Overlay(History(small.move("R"), small), "graph", "Node"))
    session.adopt()
    assert session.board == small.move("R") and session.previous is game


def test_the_clock_runs_from_the_first_move_to_the_win_and_not_while_borrowed():
    now, wins = [100.0], []
    session = Session(Game(History(START, GOAL)), clock=lambda: now[0])
    session.on_win = lambda: wins.append(session.game.seconds)
    for wait, action in [
        (50, lambda: session.play("R")),
        (2, lambda: replay(session, "L")),
        (60, session.pop_overlay),
        (3, lambda: session.play("LU")),
        (4, lambda: session.play("L")),
        (9, session.undo),
        (9, lambda: session.play("L")),
    ]:
        now[0] += wait
        action()
    assert wins == [9]


def test_the_clock_stops_when_the_player_has_gone_away():
    now = [0.0]
    session = Session(Game(History(START, GOAL)), clock=lambda: now[0])
    session.play("R")
    now[0] += 3600
    session.tick()
    assert session.game.seconds == 300 and not session.running
