"""``fifteen solve``, and the mishaps that only a real process can show."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from tests.solve.known import HARD, KORF

EASY, SWAPPED = "1 2 3/4 0 6/7 5 8", "2 1 3/4 5 6/7 8 0"
LONG_2X5 = "0 5 3 2 1/9 4 8 7 6"  # 55 moves, the most on 2x5
KEYS = {"board", "solvable", "length", "moves", "tiles", "optimal", "lower_bound", "algorithm"}
KEYS |= {"expanded", "generated", "seconds"}


def started(*arguments, home=None, first=""):
    """The command in a process of its own, after the Python in `first`."""
    script = f"import sys\n{first}\nfrom fifteen.cli import main\nsys.exit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", script, *map(str, arguments)],
        cwd=Path(__file__).parents[2],
        env=os.environ | ({"FIFTEEN_HOME": str(home)} if home else {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finished(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return [json.loads(line) for line in out.splitlines()], err


@pytest.fixture
def code(home):
    """The folder of compiled code in the shared cache, filled."""
    finished(started("solve", LONG_2X5, "--json"))
    return home / "cache" / "compiled"


def test_moves_by_tile_by_blank_and_by_number(cli):
    [record] = cli("solve", EASY, "--json").json
    assert record.keys() >= KEYS
    assert (record["moves"], record["tiles"], record["optimal"]) == ("UL", [5, 8], True)
    assert cli("solve", EASY, "--json", "--moves", "blank").json[0]["moves"] == "DR"
    text = cli("solve", EASY).out
    assert "Shortest solution: 2 moves." in text and "UL" in text and "5 8" in text


def test_another_goal(cli):
    assert cli("solve", "1 3 4/8 0 2/7 6 5", "--goal", "spiral", "--json").json[0]["length"] == 4


def test_an_unsolvable_board_gets_the_reason_and_status_1(cli):
    text, as_json = cli("solve", SWAPPED), cli("solve", SWAPPED, "--json")
    assert text.status == as_json.status == 1
    assert "odd" in text.out
    [record] = as_json.json
    assert record.keys() >= KEYS
    assert (record["solvable"], record["length"], record["generated"]) == (False, None, 0)


def test_only_a_proved_solution_is_called_shortest(cli):
    result = cli("solve", HARD["weak-estimate"][0], "--timeout", 0.1)
    assert result.status == 0
    assert "not proved shortest" in result.out and "Shortest solution" not in result.out


def test_a_limit_gives_status_3_and_still_one_line_a_board(cli):
    boards = f"{KORF[0][0]}\n{standard_goal(4, 4).move('D')}"
    result = cli("solve", "-", "--algorithm", "bfs", "--timeout", 0.1, "--json", stdin=boards)
    assert result.status == 3 and "Line 1" in result.err
    assert [record["length"] for record in result.json] == [None, 1]


def test_a_bad_line_in_a_file_is_reported_and_the_rest_are_solved(cli, tmp_path):
    lines = [KORF[11][0], "1 2 3/4 4 6/7 0 8", SWAPPED, KORF[78][0]]
    (tmp_path / "boards.txt").write_text("\n".join(map(str, lines)))
    result = cli("solve", tmp_path / "boards.txt", "--json")
    assert result.status == 2 and "line 2" in result.err
    assert [record["length"] for record in result.json] == [KORF[11][1], None, KORF[78][1]]


@pytest.mark.parametrize(
    "options",
    [["--timeout", "nan"], ["--threads", "0"], ["--algorithm", "human", "--heuristic", "zero"]],
)
def test_bad_options_give_status_2(cli, options):
    result = cli("solve", EASY, *options)
    assert (result.status, result.out) == (2, "") and result.err


def test_a_warm_start_loads_no_numba_and_a_small_board_no_numpy(code):
    """Also shows that all three loops could be cached: else Numba would be needed."""
    [record], err = finished(
        started("solve", "0 3 2 1/8 7 6 5/4 11 10 9", "--json", first="sys.modules['numba'] = None")
    )
    assert record["optimal"] and "Numba" not in err
    [record], _err = finished(started("solve", EASY, "--json", first="sys.modules['numpy'] = None"))
    assert record["optimal"]


@pytest.mark.parametrize("missing", ["numba", "llvmlite"])
def test_without_numba_there_are_good_solutions_and_one_line_says_why(missing, tmp_path):
    boards = "\n".join(map(str, ["8 6 7/2 5 4/3 0 1", KORF[0][0], KORF[2][0]]))
    # On a busy machine the time could be up before the lack is found, so that comes first.
    first = f"""if True:
        sys.modules['{missing}'] = None
        from fifteen.puzzle.goal import standard_goal
        from fifteen.solve.engine import symmetry, table_cache
        table_cache.load_tables(symmetry.symmetry_of(standard_goal(4, 4)).kind, 1).done.wait()"""
    process = started("solve", boards, "--timeout", 0.2, "--json", home=tmp_path, first=first)
    (small, *large), err = finished(process)
    assert (small["length"], small["optimal"]) == (31, True)
    for record, (board, length) in zip(large, [KORF[0], KORF[2]], strict=True):
        assert board.after(record["moves"]) == standard_goal(4, 4)
        assert record["lower_bound"] <= length <= record["length"]
    assert err.count("needs Numba") == 1


def test_a_large_board_is_answered_on_the_first_run_and_its_code_is_kept(tmp_path):
    goal = standard_goal(6, 6)
    board, ready = scramble(goal, Random(1)), "from fifteen.solve.engine.beam import is_compiled"
    # The last run has no Numba, and shows at its exit that it had machine code all the same.
    for first, compiled in [
        ("sys.modules['numba'] = None", False),
        ("", True),
        ("sys.modules['numba'] = None", True),
    ]:
        first += f"\n{ready}\nimport atexit; atexit.register(lambda: print(int(is_compiled())))"
        process = started("solve", board, "--timeout", 0.2, "--json", home=tmp_path, first=first)
        (record, had_code), _err = finished(process)
        assert board.after(record["moves"]) == goal and had_code == compiled


def test_two_copies_at_once_mend_damaged_code_and_share_their_tables(code, tmp_path):
    shutil.copytree(code, tmp_path / "cache" / "compiled")
    [damaged] = (tmp_path / "cache" / "compiled").glob("descend-*")
    damaged.write_bytes(damaged.read_bytes()[:600] + bytes(damaged.stat().st_size - 600))
    before = damaged.read_bytes()
    for process in [started("solve", LONG_2X5, "--json", home=tmp_path) for _ in range(2)]:
        [record], err = finished(process)
        assert (record["length"], record["optimal"]) == (55, True) and "could not" not in err
    assert damaged.read_bytes() != before
    assert len(list((tmp_path / "cache" / "tables").iterdir())) == 1


def test_a_cache_that_cannot_be_written_costs_one_warning(code, tmp_path):
    shutil.copytree(code, tmp_path / "cache" / "compiled")
    (tmp_path / "cache" / "tables").write_text("a file where the folder should be")
    boards = f"{LONG_2X5}\n0 3 2 1/8 7 6 5/4 11 10 9"
    records, err = finished(started("solve", boards, "--json", home=tmp_path))
    assert [record["optimal"] for record in records] == [True, True]
    assert err.count("could not be saved") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
@pytest.mark.parametrize("cold", [False, True])
def test_ctrl_c_ends_cleanly_while_searching_and_while_building(cold, tmp_path):
    first = "from fifteen.cli import output; output.QUIET = 0.05\n"
    # A shell starts its background jobs deaf to Ctrl-C, and their children inherit that.
    first += "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    awaited = "Building" if cold else "between"
    board = Board.parse("0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1")  # Its proof takes seconds.
    home = tmp_path if cold else None
    with started("solve", board, "--algorithm", "idastar", home=home, first=first) as process:
        assert any(awaited in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
        assert process.wait(timeout=60) == 130
