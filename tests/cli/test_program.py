"""What every command shares: help, usage errors, the language, and ending cleanly."""

import os
import signal
import subprocess
import sys
import types
from pathlib import Path

import pytest

from fifteen.cli import dispatch, main, window_main
from fifteen.errors import InputError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal
from fifteen.session.documents import Store
from fifteen.session.settings import SETTINGS, Settings

ROOT = Path(__file__).parents[2]
BOARD = "1 2 3/4 0 6/7 5 8"
posix = pytest.mark.skipif(os.name == "nt", reason="needs Unix signals and devices")


def start(*arguments, before="", stdout=subprocess.PIPE, **environment):
    code = f"import sys\n{before}\nfrom fifteen.cli import main\nsys.exit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", code, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


@pytest.mark.parametrize("name", dispatch.COMMANDS)
def test_each_command_has_help_in_both_languages(cli, name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    english, german = (cli(*name.split(), "--help", "--lang", code).out for code in ("en", "de"))
    assert english.startswith(f"Usage: fifteen {name} ")
    assert german.startswith(f"Aufruf: fifteen {name} ")
    assert f"  {name} " in cli("--help").out
    for param in dispatch.load(name).options:
        assert param.help, param.name
        assert " ".join(param.help.split()) not in " ".join(german.split())


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["slove"], "Did you mean “solve”?"),
        ([BOARD], "Name a command first"),
        (["tables"], "one of: build, list, clear"),
        (["apply", BOARD], "MOVES is missing"),
        (["apply", BOARD, "U", "--move", "blank"], "Did you mean --moves?"),
        (["apply", BOARD, "U", "--moves", "gap"], "--moves takes one of: tile, blank"),
        (["explain", *BOARD.split()], "Put quotes round a board"),
        (["scramble", "--seed", "x"], "--seed takes a whole number"),
        (["scramble", "--seed"], "--seed lacks its value"),
        (["scramble", "--count", "0"], "--count takes a number from 1 to 10,000,000"),
        (["scramble", "--unsolvable=yes"], "has one that it does not take"),
        (["export", BOARD], "--out is missing"),
        (["scramble", "--lang", "tlh"], "one of: en, de"),
        (["apply", BOARD, "--lang=de"], "MOVES fehlt"),
    ],
)
def test_usage_errors(cli, arguments, said):
    result = cli(*arguments)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


def test_a_board_or_a_goal_may_begin_with_its_blank_as_a_dash(cli):
    for words in (["1,-/2,3", "--goal", "-,1/2,3"], ["--goal=1,-/2,3", "-,1/2,3"]):
        assert cli("solve", *words, "--json").json[0]["length"] == 1


def test_the_language_is_the_option_or_the_setting_or_the_systems(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    assert "Befehle:" in cli("--help").out
    Store().save(SETTINGS, Settings(language="en"))
    assert "Commands:" in cli("--help").out
    assert "Befehle:" in cli("--lang", "de", "--help").out


@pytest.fixture
def opened(monkeypatch):
    choices = {}
    monkeypatch.setitem(sys.modules, "fifteen.app.start", types.SimpleNamespace(run=choices.update))
    return choices


def test_play_hands_its_choices_to_the_window(cli, opened):
    assert cli("play", "134802765", "--tab", "cycles", "--lang", "de").status == 0
    assert opened["board"] == Board.parse("1 3 4/8 0 2/7 6 5")
    assert (opened["tab"], opened["lang"]) == ("cycles", "de")
    assert "spiral" in opened["notice"]
    assert cli("play", "--size", "3x5", "--goal", "snake").status == 0
    assert (opened["size"], opened["goal"]) == ((3, 5), named_goal("snake", 3, 5))


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr("fifteen.app.error_box.show_error", shown.append)
    return shown


def test_with_no_console_the_arguments_are_files_for_the_window(opened, boxes, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["fifteen-window", "solve", "a b.fifteen"])
    assert (window_main(), boxes) == (0, [])
    assert opened["files"] == [Path("solve"), Path("a b.fifteen")]


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [(InputError("Do this."), 2, "Do this."), (KeyError(1), 70, "fifteen.log")],
)
def test_with_no_console_an_error_stays_on_the_screen(boxes, monkeypatch, error, status, said):
    def fail(**_choices):
        raise error

    monkeypatch.setitem(sys.modules, "fifteen.app.start", types.SimpleNamespace(run=fail))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert window_main() == status
    assert len(boxes) == 1 and said in boxes[0]


def test_on_windows_redirected_output_is_utf8():
    before = "sys.stdout.reconfigure(encoding='cp1252')"
    before += "; from fifteen.cli import output; import types"
    before += "; output.sys = types.SimpleNamespace(**vars(sys) | {'platform': 'win32'})"
    out = start("explain", BOARD, "--lang", "de", before=before).communicate()[0]
    assert "lösbar" in out.decode("utf-8")


def test_a_bare_call_says_how_to_get_tk():
    process = start(before="sys.modules['_tkinter'] = None")
    _out, err = process.communicate()
    assert process.returncode == 2
    assert b"python3-tk" in err


def test_a_command_needs_nothing_of_the_others():
    blocked = ["_tkinter", "numpy", "PIL", "networkx", "fifteen.cli.solve"]
    process = start("apply", BOARD, "UL", before=f"sys.modules.update(dict.fromkeys({blocked}))")
    assert process.communicate()[0].strip() == b"1 2 3/4 5 6/7 8 0"


def test_an_unexpected_error_goes_to_the_log(home, monkeypatch, capsys):
    monkeypatch.setattr(dispatch, "dispatch", lambda *_arguments: 1 / 0)
    assert main(["scramble"]) == 70
    err = capsys.readouterr().err
    assert "fifteen.log" in err
    assert "Traceback" not in err
    assert "Traceback" in (home / "fifteen.log").read_text()


def test_a_reader_that_has_seen_enough():
    with start("scramble", "--count", "1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix
def test_ctrl_c():
    hear = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = start("scramble", "--count", "1000000", before=hear)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk():
    with Path("/dev/full").open("w") as full:
        process = start("scramble", stdout=full)
    err = process.communicate()[1].decode()
    assert (process.returncode, err.count("\n")) == (2, 1)
    assert "Free some space" in err


@pytest.mark.parametrize("encoding", ["ascii", "cp850"])
def test_a_console_that_is_not_utf8(encoding):
    process = start("explain", BOARD, "--lang", "de", PYTHONIOENCODING=encoding)
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert {"ascii": "loesbar", "cp850": "lösbar"}[encoding] in out.decode(encoding)


def test_half_a_point_is_not_twelve_on_such_a_console():
    samples = Path(__file__).parents[1] / "samples"
    files = [str(samples / name) for name in ("homework-1.json", "hand-in-1.json")]
    out = start("lessons", "mark", *files, PYTHONIOENCODING="ascii").communicate()[0]
    assert b"7.0/15  ok  1/2  x" in out


def test_no_console_at_all():
    process = start("scramble", before="sys.stdin = sys.stdout = sys.stderr = None")
    assert (*process.communicate(), process.returncode) == (b"", b"", 0)


@posix
@pytest.mark.parametrize("arguments", [[], ["play"], ["solve", BOARD], ["tables", "list"]])
def test_a_home_under_an_unknown_user_is_refused_with_the_fix(cli, monkeypatch, arguments):
    monkeypatch.setenv("FIFTEEN_HOME", "~no-such-user/x")
    result = cli(*arguments)
    assert (result.status, result.out) == (2, "")
    assert all(word in result.err for word in ("FIFTEEN_HOME", "“~no-such-user”", "in full"))
