"""The launcher's decisions, on a copy of it, with ``venv`` and ``pip`` played by a stand-in."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROJECT = """\
[project]
dependencies = ["not-installed>=1", "numba>=0.60", "llvmlite>=0.43"]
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


def test_a_32_bit_python_is_not_given_numba_and_is_told_why(launcher, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "maxsize", 2**31 - 1)
        words = [word for command in installs(launcher) for word in command]
    assert "not-installed>=1" in words and not any(re.match("numba|llvmlite", w) for w in words)
    assert "64-bit Python" in capsys.readouterr().err


def test_with_no_console_it_hands_over_to_a_python_with_none(launcher, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "argv", [script := str(ROOT / "fifteen_window.pyw"), "a.fifteen"])
    launcher.hand_over, launcher.PYTHON_WITHOUT_CONSOLE = lambda *command: command, "pythonw"
    assert launcher.main(console=False) == ("pythonw", os.path.realpath(script), "a.fifteen")


@pytest.mark.parametrize("console", [False, True])
def test_an_error_is_shown_in_a_box_only_after_a_double_click(launcher, console):
    boxes = []
    launcher.show_error, launcher.installer.fails = boxes.append, offline
    with pytest.raises(SystemExit, match="Check the network") as stop:
        launcher.main(console)
    assert boxes == [stop.value.code] * (not console)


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


def offline(command):
    return "install" in command


def interrupt(command):
    if "install" in command:
        raise KeyboardInterrupt
    return False


@pytest.fixture
def package(launcher):
    """A file in a ``.venv`` that works."""
    installs(launcher)
    path = Path(launcher.VENV, "lib", "package.py")
    path.parent.mkdir()
    path.touch()
    return path


def change_dependencies(folder):
    (folder / "pyproject.toml").write_text(PROJECT.replace(">=1", ">=2"))


@pytest.mark.parametrize("version", [(3, 99, 0), (3, 8, 0)])
def test_another_python_uses_the_venv_that_works(launcher, package, monkeypatch, version):
    launcher.installer.fails = offline
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", "another")
        patch.setattr(sys, "version_info", version)
        assert not installs(launcher)
    assert package.exists()


def test_a_venv_whose_python_has_gone_is_made_anew(launcher, package, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", "another")
    launcher.installer.fails = lambda command: "-c" in command
    assert installs(launcher) and not package.exists()


def test_new_dependencies_get_a_new_venv_with_the_same_extras(launcher, package, tmp_path):
    installs(launcher, "test")
    assert package.exists()
    change_dependencies(tmp_path)
    assert "pytest" in installs(launcher)[0]
    assert not package.exists() and [path.name for path in tmp_path.glob(".venv*")] == [".venv"]


def test_offline_with_new_dependencies_it_runs_with_the_old(launcher, package, tmp_path, capsys):
    change_dependencies(tmp_path)
    launcher.installer.fails = offline
    assert installs(launcher) and package.exists()
    assert "Check the network" in capsys.readouterr().err
    launcher.installer.fails = lambda command: False
    assert "not-installed>=2" in installs(launcher)[0]


def test_a_failed_update_is_not_tried_again_after_the_handover(
    launcher, package, tmp_path, monkeypatch
):
    change_dependencies(tmp_path)
    launcher.installer.fails = offline
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr("fifteen.cli.main", lambda: 7)

    def hand_over(*_command):
        monkeypatch.setattr(sys, "prefix", launcher.VENV)
        launcher.installer.commands.clear()
        return launcher.main()

    launcher.hand_over = hand_over
    assert launcher.main() == 7 and not launcher.installer.commands


@pytest.mark.parametrize("extras", [(), ("test",)], ids=["new dependencies", "extras"])
def test_ctrl_c_leaves_the_venv_that_works(launcher, package, tmp_path, extras):
    if not extras:
        change_dependencies(tmp_path)
    launcher.installer.fails = interrupt
    with pytest.raises(KeyboardInterrupt):
        launcher.prepare(*extras)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    launcher.installer.fails = offline
    assert package.exists() and not installs(launcher)


def test_after_a_kill_the_old_venv_comes_back(launcher, package, tmp_path, tmp_path_factory):
    """The folder is copied in mid-install, and then put back as a kill would have left it."""
    copy = tmp_path_factory.mktemp("killed")
    change_dependencies(tmp_path)
    launcher.installer.fails = lambda _: not shutil.copytree(tmp_path, copy, dirs_exist_ok=True)
    installs(launcher)
    shutil.rmtree(launcher.VENV)
    shutil.copytree(copy, tmp_path, dirs_exist_ok=True)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    launcher.installer.fails = offline
    assert not installs(launcher) and package.exists()


def test_a_venv_of_the_users_own_is_never_emptied(launcher, package):
    Path(launcher.VENV, "fifteen-installed.txt").unlink()
    launcher.installer.fails = offline
    with pytest.raises(SystemExit, match="Check the network"):
        launcher.prepare()
    launcher.installer.fails = lambda command: False
    assert installs(launcher) and package.exists()
