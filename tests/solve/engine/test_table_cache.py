"""The cache's files, and tables that are damaged or cannot be saved."""

import errno
import os
import threading
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np
import pytest

from fifteen.errors import CancelledError
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve.engine import build, cache_files, kernels, machine_code, memo, table_cache
from fifteen.solve.engine.symmetry import GoalKind, symmetry_of
from fifteen.solve.solution import ignore
from fifteen.solve.solver import solve
from fifteen.storage import DRAFTS, atomic_file

SAMPLE = Path(__file__).parents[2] / "samples" / "tables-1.bin"
GOAL = standard_goal(2, 5)
BOARD = GOAL.from_rows([[0, 5, 3, 2, 1], [9, 4, 8, 7, 6]])
KIND = symmetry_of(GOAL).kind
DISTANCE = 55  # the greatest on 2x5: OEIS A151944


def restart():
    for source in table_cache.under_way():
        source.done.wait()
    table_cache._loaders.clear()
    memo.forget()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """An empty cache for tables. The compiled code is loaded from the shared one first."""
    for loop in (kernels.spread, kernels.explore, kernels.descend):
        machine_code.fast(loop)
    restart()
    monkeypatch.setenv("FIFTEEN_HOME", str(tmp_path))
    monkeypatch.setattr(cache_files, "_failures", [])
    monkeypatch.setattr(cache_files, "_warned", False)
    yield
    restart()


def exact():
    found = solve(BOARD, patient=True)
    assert (found.length, found.optimal) == (DISTANCE, True)
    return found


def test_the_sample_file_holds_what_is_built_today():
    """If this fails, files on people's disks would be misread: raise cache_files.VERSION."""
    saved, built = cache_files.read(SAMPLE), build.build(GoalKind(3, 2, 5), False, 1, ignore)
    assert saved.keys() == built.keys()
    assert all(np.array_equal(saved[name], built[name]) for name in built)


def test_no_changed_byte_and_no_other_length_gets_past_the_checksum(tmp_path):
    path = tmp_path / "file"
    cache_files.write(path, {"numbers": np.arange(6).reshape(2, 3), "text": b"abc"})
    whole = path.read_bytes()
    assert cache_files.read(path)["numbers"].tolist() == [[0, 1, 2], [3, 4, 5]]
    for at in range(len(whole)):
        for data in (whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], whole[:at]):
            path.write_bytes(data)
            assert cache_files.read(path) is None
    assert cache_files.read(tmp_path) is None


def test_tables_are_built_once_and_again_when_damaged(own_cache):
    exact()
    path = cache_files.table_path(KIND, False)
    whole = path.read_bytes()
    restart()
    exact()
    assert not table_cache.started(KIND).building
    for damaged in (b"", whole[:-1], whole[:5000] + bytes(1000) + whole[6000:]):
        restart()
        path.write_bytes(damaged)
        exact()
        assert path.read_bytes() == whole


def test_damaged_large_tables_give_way_to_the_usual_ones(own_cache):
    table_cache.reload_tables(KIND, True, 2)
    restart()
    exact()
    assert table_cache.started(KIND).outcome()[0].large
    restart()
    cache_files.table_path(KIND, True).write_bytes(b"fifteen-cache")
    assert "tables build --large" in exact().note


def test_a_full_disk_costs_one_warning_and_leaves_nothing(own_cache, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device" in exact().note
    other = solve(scramble(standard_goal(3, 4), Random(1)), algorithm="idastar")
    assert other.optimal and other.note == ""
    assert list(cache_files.table_folder().iterdir()) == []


def test_too_little_memory_still_gives_a_solution(own_cache, monkeypatch):
    def short(*_arguments):
        raise MemoryError

    monkeypatch.setattr(build, "build", short)
    found = solve(BOARD, timeout=0.3, patient=True)
    assert BOARD.after(found.moves) == GOAL and "too little memory" in found.note


def test_there_are_answers_while_tables_are_built_and_stop_does_not_undo_them(
    own_cache, monkeypatch
):
    real, builds, go_on = build.build, [], threading.Event()

    def slow(*arguments):
        builds.append(arguments)
        go_on.wait()
        return real(*arguments)

    monkeypatch.setattr(build, "build", slow)
    reports = []
    try:
        with pytest.raises(CancelledError):
            solve(
                BOARD,
                patient=True,
                report=reports.append,
                stop=lambda: bool(reports) and reports[-1].fraction is not None,
            )
        assert BOARD.after(reports[-1].best.moves) == GOAL
        meanwhile = solve(BOARD, timeout=0.1)
        assert meanwhile.lower_bound < DISTANCE <= meanwhile.length
    finally:
        go_on.set()
    exact()
    assert len(builds) == 1


def test_what_a_killed_writer_left_is_swept_up(tmp_path):
    old, fresh = tmp_path / f"{DRAFTS}old", tmp_path / f"{DRAFTS}fresh"
    old.mkdir()
    fresh.mkdir()
    os.utime(old, (0, 0))
    cache_files.write(tmp_path / "file", {"text": b"abc"})
    assert not old.exists() and fresh.exists()


def test_clearing_the_cache_removes_a_half_written_table(tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEEN_HOME", str(tmp_path))
    with suppress(FileNotFoundError), atomic_file(cache_files.table_folder() / "t.bin") as file:
        table_cache.clear()  # Windows keeps a file that is open.
    Path(file.name).write_bytes(b"half")
    assert table_cache.clear() == 4
    assert not any(cache_files.table_folder().iterdir())
