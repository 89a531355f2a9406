import csv
import errno
import os

import pytest

from fifteen.draw.csv import save_csv
from fifteen.draw.files import check_writable, extension, save
from fifteen.errors import InputError


def test_an_unknown_extension_is_answered_with_the_known_ones(tmp_path):
    assert extension(tmp_path / "a.b.PNG", (".png", ".svg")) == ".png"
    for name in ("a.jpg", "png", "a."):
        with pytest.raises(InputError, match=r"\.png, \.svg"):
            extension(tmp_path / name, (".png", ".svg"))


@pytest.mark.parametrize("attempt", [check_writable, lambda path: save(path, b"x")])
def test_a_place_that_cannot_hold_a_file_is_named(tmp_path, attempt):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "file").touch()
    for name, cause in [
        ("folder.png", "is a folder"),
        ("no/a.png", "no folder"),
        ("file/a", "no f"),
    ]:
        with pytest.raises(InputError, match=cause):
            attempt(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "folder.png"]


def test_a_name_that_is_too_long_is_no_traceback(tmp_path):
    with pytest.raises(InputError):
        save(tmp_path / ("x" * 5000 + ".png"), b"x")


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "no room"), (errno.EACCES, "not permitted"), (errno.EIO, "Cannot write")],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, code, cause):
    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "a.png"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=cause):
        save(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def read(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_a_table_reads_back(tmp_path):
    save_csv(tmp_path / "t.csv", ["Größe", "n"], [['a, "b"\nc', -3], ["-1.5", None]])
    assert read(tmp_path / "t.csv") == [["Größe", "n"], ['a, "b"\nc', "-3"], ["-1.5", ""]]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-1+2", "@SUM(1)", " =1", "\t=1", "a;=1", 'a;"=1', "a\n=1", "a\t@b"]
)
def test_no_cell_begins_a_formula_however_it_is_split(tmp_path, text, delimiter):
    save_csv(tmp_path / "t.csv", [text, text], [[text, 1]])
    cells = [cell.strip() for row in read(tmp_path / "t.csv", delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert read(tmp_path / "t.csv")[1][0].replace("'", "") == text
