"""Every test gets a home of its own, and English. Window tests get a screen."""

import gc
import io
import json
import linecache
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec

import pytest

from fifteen import i18n
from fifteen.cli import main, program

NO_SCREEN = (
    "THE WINDOW TESTS WERE SKIPPED: they need Tk, and a display or Xvfb. "
    "On Debian or Ubuntu: sudo apt install python3-tk xvfb"
)


def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=600, help="how many acts the monkey makes")
    parser.addoption("--monkey-seed", type=int, default=1, help="the monkey's seed")


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that each table is built once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_cache, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    if os.name == "nt":  # Symbolic links need a privilege there, and hard ones do not.
        link_files(shared_cache, folder / "cache")
    else:
        (folder / "cache").symlink_to(shared_cache, target_is_directory=True)
    monkeypatch.setenv("FIFTEEN_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    yield folder
    i18n.set_language("en")
    if os.name == "nt":
        link_files(folder / "cache", shared_cache)


def link_files(source, target):
    target.mkdir(exist_ok=True)
    for path in source.glob("*/*.bin"):
        link = target / path.relative_to(source)
        link.parent.mkdir(exist_ok=True)
        with suppress(OSError):  # It is there already.
            link.hardlink_to(path)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """``cli("apply", board, "UL", stdin="")``. An unexpected error fails the test."""

    def reraise():
        raise sys.exception()

    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(program, "_report_fault", reraise)

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        capsys.readouterr()
        try:
            return Result(main([str(word) for word in arguments]), *capsys.readouterr())
        finally:
            i18n.set_language("en")

    return run


@pytest.fixture(scope="session")
def screen():
    """A private Xvfb where there is one, so that tests and user do not fight over the focus."""
    linux = sys.platform not in ("win32", "darwin")
    xvfb = linux and shutil.which("Xvfb")
    if not find_spec("_tkinter") or (linux and not xvfb and not os.environ.get("DISPLAY")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_SCREEN)
    if not xvfb:
        yield
        return
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    # Tk never closes its connection, so the server ends with this process and no sooner.
    server = subprocess.Popen(
        [*command, "-terminate"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    import tkinter

    tkinter.Tk().destroy()
    yield


@pytest.fixture
def open_window(screen, home, monkeypatch):
    """A function that opens the real window and returns its `Driver`. It closes the last one."""
    from tests.driver import Driver

    if sys.platform == "linux":
        from tests.forking import Context

        context = Context()
        monkeypatch.setattr("multiprocessing.get_context", lambda _method=None: context)
    drivers = []

    def open_(board=None, goal=None, **options):
        if drivers:
            drivers[-1].close()
        drivers.append(Driver(board, goal, **options))
        return drivers[-1]

    yield open_
    if drivers:
        drivers[-1].close()


@pytest.fixture
def window(open_window):
    return open_window("1 2 3/4 0 6/7 5 8")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    for item in items:
        if "screen" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.window)
            item.add_marker(pytest.mark.xdist_group("screen"))


def pytest_ignore_collect(collection_path):
    """Without Tk, the window's modules cannot even be imported."""
    return True if collection_path.name in ("gui", "app") and not find_spec("_tkinter") else None


def skipped_window_tests(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    return not find_spec("_tkinter") or any("window" in report.keywords for report in skipped)


def pytest_sessionfinish(session):
    if os.environ.get("CI") and skipped_window_tests(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if skipped_window_tests(config):
        terminalreporter.write_sep("!", red=True, bold=True)
        terminalreporter.write_line(NO_SCREEN, red=True, bold=True)
        terminalreporter.write_sep("!", red=True, bold=True)


def pytest_collection_finish():
    """Each window test ends in a collection, which need not go through all of pytest's objects."""
    gc.freeze()


@pytest.fixture
def only_loops_run_out(monkeypatch):
    """However busy the machine, a heuristic's time is up only once it is seen in a loop."""
    from fifteen.features.search_lab.student_heuristic import TimeLimit

    seconds_left = TimeLimit.seconds_left.fget

    def unless_elsewhere(limit):
        last = limit._last
        line = linecache.getline(str(limit._path), last.line) if last and last.stuck else ""
        return seconds_left(limit) if "while" in line else 1

    monkeypatch.setattr(TimeLimit, "seconds_left", property(unless_elsewhere))
