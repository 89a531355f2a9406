"""The launcher's decisions, on a copy of it, with ``venv`` and ``pip`` played by a stand-in."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROJECT = """\
[project]
dependencies = ["not-installed>=1", "numba>=0.60"]
optional-dependencies = { test = ["pytest"] }

[tool.ruff]
"""


class Installer:
    """Notes each command. ``fails`` says of a command whether it goes wrong, or raises."""

    def __init__(self, python):
        self.python, self.commands, self.fails = Path(python), [], lambda command: False

    def __call__(self, command, **_streams):
        self.commands.append(command)
        if "venv" in command:
            self.python.parent.mkdir(exist_ok=True)
            self.python.touch()
        return int(self.fails(command))


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    path = shutil.copy(ROOT / "fifteen_edu.py", tmp_path)
    spec = importlib.util.spec_from_file_location("launcher", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.installer = Installer(module.PYTHON)
    monkeypatch.setattr(subprocess, "call", module.installer)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: True)
    return module


def installs(launcher, *extras):
    launcher.installer.commands.clear()
    assert launcher.prepare(*extras) == launcher.PYTHON
    return [command for command in launcher.installer.commands if "pip" in command]


def test_it_says_so_and_installs_once_into_its_own_folder(launcher, capsys):
    (command,) = installs(launcher)
    assert command[0] == launcher.PYTHON
    out, err = capsys.readouterr()
    assert (out, launcher.VENV in err) == ("", True)
    assert not installs(launcher)


def test_it_installs_again_only_for_new_dependencies(launcher, tmp_path):
    installs(launcher)
    assert "pytest" in installs(launcher, "test")[0]
    (tmp_path / "pyproject.toml").write_text(PROJECT + "line-length = 80\n")
    assert not installs(launcher)
    (tmp_path / "pyproject.toml").write_text(PROJECT.replace(">=1", ">=2"))
    assert "not-installed>=2" in installs(launcher)[0]


def test_an_interrupted_install_is_thrown_away_and_done_again(launcher):
    half = Path(launcher.VENV, "lib")

    def interrupt(command):
        half.mkdir()
        raise KeyboardInterrupt

    launcher.installer.fails = interrupt
    with pytest.raises(KeyboardInterrupt):
        launcher.prepare()
    launcher.installer.fails = lambda command: False
    assert installs(launcher)
    assert not half.exists()


def test_it_carries_on_without_numba(launcher, capsys):
    launcher.installer.fails = lambda command: "numba>=0.60" in command
    assert "--no-deps" in installs(launcher)[-1]
    assert "Numba could not be installed" in capsys.readouterr().err
    assert not installs(launcher)


def test_a_failed_install_of_the_test_tools_leaves_the_app_working(launcher):
    installs(launcher)
    launcher.installer.fails = lambda command: True
    with pytest.raises(SystemExit, match="Check the network"):
        launcher.prepare("test")
    assert not installs(launcher)


def test_no_venv_module(launcher, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SystemExit, match="python3-venv"):
        launcher.prepare()


def test_a_python_that_has_the_packages_is_used_as_it_is(launcher, tmp_path):
    (tmp_path / "pyproject.toml").write_text(PROJECT.replace("not-installed>=1", "pytest>=7,<999"))
    assert launcher.prepare() == sys.executable
    (tmp_path / "pyproject.toml").write_text(PROJECT.replace("not-installed>=1", "pytest>=1,<2"))
    assert installs(launcher)
