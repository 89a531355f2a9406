"""Windows that share one folder, each played by a session and its autosave."""

import errno
import json
import os
import time

import pytest

from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.history import History
from fifteen.session import autosave
from fifteen.session.documents import Store
from fifteen.session.game import Game, Session
from fifteen.session.saves import GAME, PREVIOUS_GAME
from fifteen.session.settings import SETTINGS, Settings
from fifteen.session.workers import Message

GOAL = standard_goal(4, 4)
START = GOAL.after("DDR")


class InlineWorker:
    """Does its task at once, and answers when it is next asked."""

    busy, answer, tasks = False, None, 0

    def submit(self, task):
        self.busy, self.answer, self.tasks = True, Message(0, "done", task.run()), self.tasks + 1

    def receive(self, wait=0):
        answer, self.answer, self.busy = self.answer, None, False
        return answer

    def kill(self):
        self.receive()


class Window:
    """Opens on the stored game, or on a board as from the command line."""

    def __init__(self, board=None):
        self.store, self.now = Store(), 0
        saved, self.settings = self.store.load(GAME), self.store.load(SETTINGS) or Settings()
        if board:
            self.session = Session(Game(History(board, GOAL)), previous=saved)
        else:
            self.session = Session(saved or Game(History(START, GOAL)))
        self.session.clock = lambda: self.now
        self.autosave = autosave.Autosave(self.store, self.session, self.settings)

    def play(self, moves):
        self.session.play(moves)
        self.autosave.save()

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.session.tick()
            self.autosave.save()

    def close(self):
        self.session.pause()
        self.autosave.close()


@pytest.fixture(autouse=True)
def inline_worker(monkeypatch):
    monkeypatch.setattr(autosave, "Worker", InlineWorker)


@pytest.fixture(params=["a stored game", "no game yet"])
def pair(request):
    if request.param == "a stored game":
        Store().save(GAME, Game(History(START, GOAL)))
    return Window(), Window()


def moves(form=GAME):
    game = Store().load(form)
    return game and "".join(entry.move for entry in game.history.entries)


def test_an_untouched_window_leaves_the_game_of_another(pair):
    a, b = pair
    b.play("RR")
    b.close()
    a.wait(2)
    a.close()
    assert (moves(), moves(PREVIOUS_GAME)) == ("RR", None)


def test_a_running_clock_or_a_look_at_the_solver_is_not_play(pair):
    a, b = pair
    a.play("D")
    b.play("RR")
    b.close()
    a.session.note_help()
    a.wait(3)
    a.close()
    assert moves() == "RR"


def test_the_game_played_last_is_stored_and_the_other_is_the_previous(pair):
    a, b = pair
    b.play("RR")
    a.play("D")
    a.play("L")
    b.close()
    a.close()
    assert (moves(), moves(PREVIOUS_GAME)) == ("DL", "RR")


def test_the_clock_of_another_window_does_not_cost_the_previous_game():
    b = Window()
    b.play("D")
    b.session.restart()
    b.play("R")
    a = Window()
    b.wait(2)
    b.close()
    a.play("R")
    assert (moves(), moves(PREVIOUS_GAME)) == ("RR", "D")


def test_a_board_from_the_command_line_is_a_new_game_once():
    Window().play("D")
    a = Window(GOAL.after("RR"))
    a.wait(1)
    assert (moves(), moves(PREVIOUS_GAME)) == ("", "D")
    b = Window()
    b.play("R")
    b.session.restart()
    b.play("DD")
    a.close()
    assert (moves(), moves(PREVIOUS_GAME)) == ("DD", "R")


def test_the_clock_is_written_at_the_close_and_help_at_once():
    window = Window()
    window.play("D")
    window.wait(7)
    assert window.autosave._worker.tasks == 1
    window.session.note_help()
    window.wait(1)
    assert Store().load(GAME).helped
    window.wait(2)
    window.close()
    assert Store().load(GAME).seconds == 10


def test_the_idle_check_does_not_go_through_the_game():
    class Unread(list):
        def __iter__(self):
            raise AssertionError("The whole history was read.")

    window = Window()
    window.play("DUDU")
    history = window.session.game.history
    history.entries = Unread(history.entries)
    window.wait(3)


def test_another_way_to_the_same_last_move_is_a_change():
    window = Window()
    window.play("DUR")
    window.session.seek(0)
    window.play("LRR")
    assert moves() == "LRR"


def test_each_window_writes_only_the_settings_that_it_changed(pair):
    a, b = pair
    b.settings.theme, b.settings.zoom = "dark", 1.5
    b.close()
    a.settings.zoom = 1.2
    a.close()
    assert Store().load(SETTINGS) == Settings(theme="dark", zoom=1.2)


def test_what_a_newer_release_saves_meanwhile_is_left_alone(home):
    window = Window()
    for name in ("game", "settings"):
        (home / f"{name}.json").write_text(json.dumps({"format": f"fifteen-{name}", "version": 2}))
    window.settings.theme = "dark"
    window.play("D")
    window.close()
    assert [json.loads(path.read_text())["version"] for path in home.glob("*.json")] == [2, 2]


@pytest.mark.parametrize("ending", ["later", "at the close"])
def test_a_file_in_use_is_written_once_it_is_free(monkeypatch, ending):
    def refuse(_source, _target):
        raise PermissionError(errno.EACCES, "Access is denied")

    window = Window()
    window.play("D")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        patch.setattr(time, "sleep", lambda _seconds: None)
        window.settings.theme = "dark"
        window.play("L")
        window.autosave.save()
    assert moves() == "D" and "open in another program" in window.store.warnings[0]
    if ending == "later":
        later = time.monotonic() + 60
        monkeypatch.setattr(time, "monotonic", lambda: later)
        window.autosave.save()
    else:
        window.close()
    assert (moves(), moves(PREVIOUS_GAME), Store().load(SETTINGS).theme) == ("DL", None, "dark")
