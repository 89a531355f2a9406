import multiprocessing
from pathlib import Path
from types import SimpleNamespace

import pytest

from fifteen.features.search_lab import student_heuristic
from fifteen.features.search_lab.student_heuristic import HEADER, starter
from fifteen.solve.solution import Progress


@pytest.fixture
def check(cli, tmp_path):
    def check(source, *options, encoding="utf-8"):
        path = tmp_path / "my heuristic.py"
        path.write_text(source.replace("DEF", HEADER), encoding)
        return cli("heuristic", str(path), "--size", "2x3", *options)

    return check


def test_a_built_in_heuristic(cli):
    result = cli("heuristic", "walking-distance", "--size", "3x2", "--goal", "snake", "--json")
    facts = [
        result.json[0][key] for key in ("states", "admissible", "consistent", "counterexample")
    ]
    assert (result.status, facts) == (0, [360, True, True, None])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_starter_file_as_windows_editors_save_it(check, encoding):
    result = check(starter(), encoding=encoding)
    assert result.status == 0 and "Admissible and consistent" in result.out


def test_a_wrong_heuristic_is_a_fault_and_its_prints_stay_out_of_the_json(check):
    source = "import os\nDEF\n    print('on', tiles)\n    os.write(1, b'raw')\n"
    result = check(source + "    return sum(a != b for a, b in zip(tiles, goal))", "--json")
    assert (result.status, result.json[0]["admissible"]) == (1, False)
    assert result.json[0]["counterexample"] in ("1 2 0/4 5 3", "1 2 3/4 0 5")
    assert "on (1, 2, 3, 4, 5, 0)" in result.err and len(result.err) < 600


def test_a_file_is_run_as_an_import_and_may_return_numpy_numbers(check, tmp_path):
    (tmp_path / "mine_too.py").write_text("import numpy\nZERO = numpy.int8(0)")
    source = (
        "import mine_too\nDEF\n    return mine_too.ZERO\nif __name__ == '__main__':\n    input()"
    )
    assert check(source).status == 0


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("DEF\n    x = 1\n    return tiles[9]", ["line 3: IndexError", "tiles[9]", "1 2 3/4 5 0"]),
        ("DEF\n    return (", ["line 2: SyntaxError"]),
        ("import sys\nDEF\n    sys.exit(0)", ["line 3: It called exit"]),
        ("name = input()", ["line 1: EOFError"]),
        ("import os\nos._exit(0)", ["ended the process"]),
        ("DEF\n    return heuristic(tiles, goal, rows, columns)", ["line 2: RecursionError"]),
        ("def h(tiles): return 0", ["no function called heuristic", HEADER]),
        ("def heuristic(tiles): return 0", ["could not be called", HEADER]),
        ("DEF\n    pass", ["returned None for 1 2 3/4 5 0"]),
        ("DEF\n    return '3'", ["returned '3'"]),
        ("DEF\n    return float('nan')", ["returned nan"]),
        ("DEF\n    return -1", ["returned -1"]),
        ("DEF\n    return 10**5000", ["Return a number from 0"]),
    ],
)
def test_faults_in_the_code_are_named(check, source, said):
    result = check(source)
    assert result.status == 2 and "Traceback" not in result.err
    assert all(text in " ".join(result.err.split()) for text in said), result.err


def test_the_time_limit_begins_with_the_students_code(monkeypatch):
    now = [0]
    monkeypatch.setattr(student_heuristic, "time", SimpleNamespace(monotonic=lambda: now[0]))
    limit = student_heuristic.TimeLimit(Path("mine.py"), 5)
    for now[0], left in [(30, 5), (34, 1), (36, 0)]:
        assert limit.seconds_left or not left
        limit.note(student_heuristic.Checkpoint(Progress(""), 0, None, True))
        assert limit.seconds_left == left


def test_a_call_that_lets_no_other_thread_run_is_stopped_too(check):
    assert check("9 ** 9 ** 9 ** 9", "--timeout", "0.2").status == 3


def test_an_endless_loop_is_killed_and_its_line_is_named(check, only_loops_run_out):
    before = set(multiprocessing.active_children())
    result = check("DEF\n    while tiles != goal: pass\n    return 0", "--timeout", "0.3")
    assert result.status == 3
    assert "line 2, on the board 1 2 0/4 5 3" in " ".join(result.err.split())
    for worker in set(multiprocessing.active_children()) - before:
        worker.join(60)
        assert not worker.is_alive()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["absent.py"], "Cannot read absent.py"),
        (["manhatan"], "or one of: zero"),
        (["manhattan", "--size", "4x4"], "at most 9 cells"),
    ],
)
def test_bad_input(cli, arguments, said):
    result = cli("heuristic", *arguments)
    assert result.status == 2 and said in result.err
