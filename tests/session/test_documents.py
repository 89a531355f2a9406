import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

from fifteen import storage
from fifteen.errors import InputError
from fifteen.features.coach.drills import TRAINING
from fifteen.features.lessons.progress import PROGRESS
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.history import History
from fifteen.session import records
from fifteen.session.documents import Store
from fifteen.session.game import Game
from fifteen.session.saves import GAME, PREVIOUS_GAME, open_game, save_game
from fifteen.session.settings import SETTINGS, Settings

SAMPLES = Path(__file__).parent.parent / "samples"
FORMS = [GAME, PREVIOUS_GAME, SETTINGS, records.RECORDS, PROGRESS, TRAINING]


def sample(form):
    return (SAMPLES / f"{form.name}-{form.version}.json").read_bytes()


def test_the_sample_game_opens_whole():
    game = GAME.loads(sample(GAME), "sample")
    entries = game.history.entries
    assert [e.kind for e in entries] == ["start", *["slide"] * 3, "swap", "goal", "jump", "slide"]
    assert [e.joined for e in entries[1:4]] == [False, False, True]
    assert str(game.history.now.board) == "2 1 3/4 6 0/7 5 8"
    assert game.history.now.goal == named_goal("spiral", 3, 3)
    assert (game.dealt, game.helped, game.finished, game.seconds) == (True, True, False, 12.5)


def test_the_sample_settings_open_whole():
    stored = json.loads(sample(SETTINGS))
    settings = vars(SETTINGS.loads(sample(SETTINGS), "sample"))
    assert all(settings[name] == stored[name] for name in stored.keys() - {"format", "version"})


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_what_is_read_is_written_back_the_same(form):
    written, stored = (
        json.loads(form.dumps(form.loads(sample(form), "x"))),
        json.loads(sample(form)),
    )
    added = (
        {"folded", "board_share", "diagram_board_share", "course", "daily_seen"}
        | {"blank_last", "left_to_right"}
        if form.name == "settings"
        else set()
    )
    assert {key: value for key, value in written.items() if key not in added} == stored


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[: len(raw) // 2],
        lambda raw: b"",
        lambda raw: b"\xff\x00" * 20,
        lambda raw: b"[" * 100_000,
        lambda raw: json.dumps(
            {
                key: value if key in ("format", "version") else [None]
                for key, value in json.loads(raw).items()
            }
        ).encode(),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_user_is_told(home, form, damage):
    path, store = home / f"{form.name}.json", Store()
    path.write_bytes(damaged := damage(sample(form)))
    assert store.load(form) is None
    store.save(form, form.loads(sample(form), "sample"))
    [aside] = home.glob("*.damaged-*")
    assert aside.read_bytes() == damaged
    assert len(store.warnings) == 1 and aside.name in store.warnings[0]
    assert Store().load(form) is not None


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_a_file_from_a_newer_version_is_left_alone(home, form):
    """Even when it is saved to without having been read."""
    path, store = home / f"{form.name}.json", Store()
    path.write_text(newer := json.dumps({"format": f"fifteen-{form.name}", "version": 99}))
    value = form.loads(sample(form), "sample")
    store.save(form, value)
    store.update(form, lambda _old: value)
    assert path.read_text() == newer
    assert len(store.warnings) == 1 and "newer version" in store.warnings[0]


def test_a_full_disk_costs_one_warning_and_keeps_the_old_file(home, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store()
    store.save(SETTINGS, Settings(theme="dark"))
    monkeypatch.setattr(storage.os, "fsync", full)
    for zoom in (1.1, 1.2):
        store.save(SETTINGS, Settings(zoom=zoom))
    assert len(store.warnings) == 1 and "No space left" in store.warnings[0]
    assert store.load(SETTINGS).zoom == 1.2
    assert Store().load(SETTINGS).theme == "dark"
    assert sorted(path.name for path in home.iterdir()) == ["cache", "settings.json"]


def test_two_processes_at_once_lose_no_record():
    script = """if True:
        from fifteen.puzzle.goal import standard_goal
        from fifteen.puzzle.history import History
        from fifteen.session import documents, game, records
        goal = standard_goal(3, 3)
        for _ in range(25):
            records.enter(documents.Store(), game.Game(History(goal, goal), dealt=True))
    """
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert len(Store().load(records.RECORDS)) == 50


def test_a_game_file_opens_by_its_content_and_sets_no_record(tmp_path):
    goal = named_goal("snake", 2, 3)
    game = Game(History.of_moves(goal, goal, "LD"), dealt=True)
    save_game(game, path := tmp_path / "née 1.json")
    opened = open_game(path)
    assert opened.history.entries == game.history.entries and not opened.dealt
    path.write_text(str(Board.parse("1 2/3 0")))
    assert open_game(path) is None
    with pytest.raises(InputError, match="There is no folder"):
        save_game(game, path / "below-a-file.fifteen")


def test_a_game_too_long_to_open_again_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr("fifteen.session.saves.MAX_BYTES", 1000)
    goal = named_goal("standard", 2, 2)
    with pytest.raises(InputError, match="too long"):
        save_game(Game(History.of_moves(goal, goal, "DU" * 500)), tmp_path / "long.fifteen")
    assert not list(tmp_path.iterdir())
