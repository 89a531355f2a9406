"""Replacing a file: what is kept of the old one, and when that is refused."""

import errno
import os
import stat
import tempfile

import pytest

from fifteen.draw.files import check_writable, save
from fifteen.errors import InputError
from fifteen.session.documents import Store
from fifteen.session.settings import SETTINGS, Settings
from fifteen.solve.engine import cache_files, table_cache
from fifteen.storage import DRAFTS, atomic_file, write_atomic

posix = pytest.mark.skipif(os.name == "nt", reason="needs Unix modes, links and pipes")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "a.png").write_bytes(b"old")
    return tmp_path / "a.png"


@pytest.fixture
def umask():
    before = os.umask(0o027)
    yield
    os.umask(before)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def hold_open(monkeypatch, times):
    """Refuse so many renamings, as Windows does while the file is being read."""
    replace, refusals = os.replace, iter(range(times))

    def refuse(source, target):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse)


@pytest.mark.parametrize("attempt", [check_writable, lambda path: save(path, b"new")])
def test_a_read_only_file_is_refused(old, attempt):
    old.chmod(0o444)
    with pytest.raises(InputError, match=r"a\.png” is read-only\. Allow writing"):
        attempt(old)
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666, 0o755])
def test_a_file_keeps_its_mode_and_its_draft_is_never_wider(old, umask, monkeypatch, mode):
    old.chmod(mode)
    seen, os_open = [], os.open

    def watch(*arguments, **options):
        descriptor = os_open(*arguments, **options)
        seen.append(stat.S_IMODE(os.fstat(descriptor).st_mode))
        return descriptor

    monkeypatch.setattr(os, "open", watch)
    with atomic_file(old) as file:
        seen.append(stat.S_IMODE(os.fstat(file.fileno()).st_mode))
    assert mode_of(old) == mode
    assert len(seen) == 2 and not any(each & ~mode for each in seen)


@posix
def test_a_new_file_has_the_usual_mode(tmp_path, umask):
    save(tmp_path / "new.png", b"new")
    assert mode_of(tmp_path / "new.png") == 0o640


@posix
@pytest.mark.parametrize("name", ["a.png", "not-yet.png"])
def test_a_link_is_written_through(old, name):
    link = old.parent / "links" / "link.png"
    link.parent.mkdir()
    link.symlink_to(f"../{name}")
    save(link, b"new")
    assert link.is_symlink() and (old.parent / name).read_bytes() == b"new"


@posix
@pytest.mark.parametrize(
    ("target", "cause"),
    [("link", "Cannot write"), ("gone/a", "no folder"), ("pipe", "ordinary"), ("a.png", "read-")],
)
def test_a_link_to_what_cannot_be_replaced_is_refused(old, target, cause):
    old.chmod(0o444)
    os.mkfifo(old.parent / "pipe")
    (link := old.parent / "link").symlink_to(target)
    with pytest.raises(InputError, match=cause):
        save(link, b"new")
    assert link.is_symlink() and (old.parent / "pipe").is_fifo()


def test_the_draft_is_a_plain_sibling_and_no_temporary_file(old, monkeypatch):
    monkeypatch.setattr(tempfile, "mkdtemp", None)
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    check_writable(old)
    with atomic_file(old):
        [draft] = set(old.parent.iterdir()) - {old}
        assert draft.is_file()


def test_a_reader_is_waited_for(old, monkeypatch):
    hold_open(monkeypatch, 2)
    save(old, b"new")
    assert old.read_bytes() == b"new"


def test_a_reader_that_stays_is_named_as_the_cause(old, monkeypatch):
    hold_open(monkeypatch, 1000)
    monkeypatch.setattr(cache_files, "_failures", [])
    monkeypatch.setattr(cache_files, "_warned", False)
    with pytest.raises(InputError) as refusal:
        save(old, b"new")
    store = Store()
    store.save(SETTINGS, Settings())
    cache_files.keep(old, {"text": b"new"})
    for text in (str(refusal.value), store.warnings[0], cache_files.warning()):
        assert "is open in another program" in text and "space" not in text
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


def test_a_blocked_file_is_named_once_and_hides_no_later_trouble(home):
    store = Store()
    store.save(SETTINGS, Settings())
    (home / "settings.json").chmod(0o444)
    for zoom in (1.1, 1.2):
        store.save(SETTINGS, Settings(zoom=zoom))
    store.cannot_write(OSError(errno.ENOSPC, "No space left on device"))
    blocked, full = store.warnings
    assert "settings.json” is read-only" in blocked and "No space left" in full


@pytest.mark.parametrize(
    "tidy", [lambda folder: write_atomic(folder / "a.txt", b""), lambda _: table_cache.clear()]
)
def test_abandoned_drafts_go_whether_files_or_folders(tmp_path, monkeypatch, tidy):
    monkeypatch.setenv("FIFTEEN_HOME", str(tmp_path))
    folder = cache_files.table_folder()
    (folder / f"{DRAFTS}folder").mkdir(parents=True)
    (folder / f"{DRAFTS}folder" / "draft").touch()
    (folder / f"{DRAFTS}file").touch()
    for draft in folder.iterdir():
        os.utime(draft, (0, 0))
    tidy(folder)
    assert not list(folder.glob(f"{DRAFTS}*"))
