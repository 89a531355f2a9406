"""A course's rules on the command line and in a file; and the keys that follow them."""

import csv
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from fifteen.session.rules_file import parse_rules, read_rules, rules_text
from fifteen.solve.rules import PRESETS

SAMPLE = Path(__file__).parents[1] / "samples/rules-1.toml"
COLUMBIA = ("1 2 5/3 4 0/6 7 8", "--algorithm", "bfs")
HAND, TYPICAL = "0 1 3/4 2 5/7 8 6", "7 2 4/5 0 6/8 3 1"
HOSTILE = r"=A&B $x_1$ \input{/x} <b> 5%"


def test_the_sample_opens_whole_and_all_rules_are_written_back_the_same():
    rules = read_rules(SAMPLE)
    assert (rules.name, rules.goal, rules.order) == ("KI 1, Übung", "blank-first", "DURL")
    assert [rules.of(each).depth_limit for each in ("dfs", "bfs")] == [12, None]
    assert rules_text(rules) == SAMPLE.read_text("utf-8")
    assert all(parse_rules(rules_text(each)) == each for each in PRESETS.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    text = SAMPLE.read_text("utf-8").replace("goal-test", "goal_test").replace("\n", "\r\n")
    (tmp_path / "r.toml").write_bytes(text.encode(encoding))
    assert read_rules(tmp_path / "r.toml") == read_rules(SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('order = "UDL"', "each of U, D, L and R once"),
        ('tie = "oldest"', "Use one of: ties"),
        ('ties = "first"', "low-h, oldest, newest"),
        ("depth-limit = -1", "from 0 to"),
        ('bfs = "generate"', "headed [bfs]"),
        ('goal = "spirall"', "Did you mean spiral"),
        ("version = 2", "newer version"),
        ("ties = oldest", "Line 1"),
        ('goal-test = "expand"\ngoal_test = "generate"', "either"),
    ],
)
def test_a_fault_in_the_file_is_named(cli, tmp_path, text, cause):
    (tmp_path / "r.toml").write_text(text)
    result = cli("solve", HAND, "--rules", tmp_path / "r.toml")
    assert result.status == 2 and "r.toml: " in result.err and cause in result.err


@pytest.mark.parametrize("command", ["solve", "compare", "trace"])
def test_options_a_preset_and_a_file_give_the_assignments_number(cli, tmp_path, command):
    (tmp_path / "r.toml").write_text('moves = "blank"\norder = "UDLR"\ngoal = "blank-first"')

    def expanded(*options):
        (record,) = cli(command, *COLUMBIA, *options, "--json").json
        return record.get("results", [record])[0]["expanded"]

    options = ("--goal", "blank-first", "--moves", "blank")
    assert expanded(*options) == 12  # The letters alone change no rule.
    assert expanded(*options, "--order", "UDLR") == 10
    assert expanded("--rules", "columbia") == expanded("--rules", tmp_path / "r.toml") == 10
    assert expanded("--rules", "columbia", "--order", "DURL") == 12


def test_a_goal_that_the_board_states_outranks_the_courses(cli):
    (record,) = cli("solve", f"{HAND} goal: standard", "--rules", "columbia", "--json").json
    assert (record["goal"], record["moves"]) == ("1 2 3/4 5 6/7 8 0", "RDRD")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            ("--algorithm", "bfs", "--ties", "newest"),
            "--ties has no effect here: it does not apply to bfs",
        ),
        (("--order", "RLDU"), "--order has no effect here: it does not apply to auto"),
        (
            ("--algorithm", "bidirectional", "--rules", "princeton"),
            "rule “duplicates” has no effect",
        ),
    ],
)
def test_a_rule_that_does_not_apply_is_named(cli, options, said):
    result = cli("solve", HAND, *options)
    assert result.status == 0 and said in result.err


def test_ida_star_on_4x4_keeps_to_the_rules_rather_than_using_the_engine(cli):
    board = "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"
    result = cli("solve", board, "--algorithm", "idastar", "--depth-limit", "1")
    assert result.status == 3 and "depth limit of 1" in result.err


def test_the_experiment_follows_the_rules(cli):
    options = ("compare", "--experiment", "--algorithm", "astar", "--depth-limit", "5", "--json")
    assert [each["depth"] for each in cli(*options).json[0]["results"]] == [2, 4]


def test_the_lists_of_princetons_hand_trace(cli):
    (record,) = cli("trace", HAND, "--rules", "princeton", "--json").json
    assert record["taken"] == [
        HAND,
        "1 0 3/4 2 5/7 8 6",
        "1 2 3/4 0 5/7 8 6",
        "1 2 3/4 5 0/7 8 6",
        "1 2 3/4 5 6/7 8 0",
    ]
    f = {node["node"]: node["g"] + node["h"] for node in record["nodes"]}
    # The checklist lists these priorities just before the goal is taken out.
    assert [f[node] for node in record["steps"][-2]["open"]] == [4, 6, 6, 6, 6, 6]
    assert [step["closed"] for step in record["steps"][:3]] == [[], [1], [1, 3]]
    assert (record["length"], record["expanded"], record["generated"]) == (4, 4, 10)


def test_the_text_has_every_node_in_the_tree_with_its_turn(cli):
    text = cli("trace", *COLUMBIA, "--rules", "columbia").out
    tree = text.partition("in brackets:")[2]
    assert sorted(map(int, re.findall(r"#(\d+)", tree))) == list(range(1, 23))
    assert sorted(map(int, re.findall(r"\[(\d+)\]", tree))) == list(range(1, 11))
    assert text.count("Open list:") == text.count("Closed list:") == 12
    assert "Shortest solution: U L L (3 moves). Nodes expanded: 10;" in text


@pytest.mark.parametrize("kind", [".pdf", ".svg", ".png", ".tex", ".txt"])
def test_a_key_in_each_format_and_its_limit(cli, tmp_path, kind):
    path = tmp_path / f"key{kind}"
    result = cli("trace", TYPICAL, "--algorithm", "bfs", "--out", path)
    assert result.status == 2 and f"limit of a key as {kind}" in result.err and not path.exists()
    assert cli("trace", HAND, "--title", HOSTILE, "--out", path).status == 0
    if kind == ".svg":
        texts = [each.text for each in ElementTree.parse(path).findall("{*}text")]
        assert {HOSTILE, "#10", "Closed list"} <= set(texts)
    elif kind == ".png":
        with Image.open(path) as image:
            assert image.height > 1000
    else:
        start = {".pdf": b"%PDF", ".tex": rb"\documentclass", ".txt": HOSTILE.encode()}[kind]
        assert path.read_bytes().startswith(start) and (
            kind != ".tex" or rb"\input{" not in path.read_bytes()
        )


def test_a_large_search_is_json_without_its_lists_and_a_failed_one_has_a_key(cli):
    (record,) = cli(
        "trace", "1 5 2/7 0 3/8 4 6", "--algorithm", "bfs", "--duplicates", "none", "--json"
    ).json
    assert len(record["taken"]) == record["expanded"] + 1 > 2000 and record["steps"] is None
    result = cli("trace", HAND, "--depth-limit", "2")
    assert result.status == 3 and "at the depth limit" in result.out and "Raise the" in result.out
    result = cli("trace", "2 1/3 0", "--json")
    assert result.status == 1 and result.json[0].keys() == record.keys()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_the_latex_compiles_with_no_overfull_line(cli, tmp_path):
    cli(
        "trace",
        "4 1 3/2 5 6/7 8 0",
        "--algorithm",
        "idastar",
        "--title",
        HOSTILE,
        "--out",
        tmp_path / "key.tex",
    )
    cli("export", HAND, "--title", HOSTILE, "--out", tmp_path / "board.tikz")
    cli("graph", "--size", "2x2", "--out", tmp_path / "graph.tikz")
    inputs = r"\input{board.tikz}\par\input{graph.tikz}\end{document}"
    source = (tmp_path / "key.tex").read_text("utf-8").replace(r"\end{document}", inputs)
    (tmp_path / "key.tex").write_text(source, "utf-8")
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "key.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0 and b"Overfull" not in done.stdout, done.stdout[-900:]


def test_the_estimates_of_princetons_example(cli):
    """Its assignment gives 5 and 10 for this board."""
    (record,) = cli("estimate", "8 1 3/4 0 2/7 6 5", "--json").json
    assert (record["estimates"]["misplaced"], record["estimates"]["manhattan"]) == (5, 10)
    text = cli("estimate", "8 1 3/4 0 2/7 6 5", "--heuristic", "manhattan").out
    assert "Tile 8: 2 + 1 = 3" in text and "h = 1 + 2 + 2 + 2 + 3 = 10" in text


MISPLACED = "def heuristic(t, g, r, c):\n    return sum(a != b and a > 0 for a, b in zip(t, g))\n"


def test_a_students_file_guides_solve_and_compare_but_proves_nothing(cli, tmp_path):
    (path := tmp_path / "my h, v2.py").write_text(MISPLACED)
    (own,) = cli("solve", TYPICAL, "--heuristic", path, "--json").json
    assert (own["length"], own["expanded"], own["optimal"]) == (20, 2340, False)
    options = ("--algorithm", "astar", "--heuristic", path, "--heuristic", "misplaced", "--json")
    results = cli("compare", TYPICAL, *options, "--ties", "oldest").json[0]["results"]
    assert [each["heuristic"] for each in results] == [path.name, "misplaced"]
    assert results[0]["expanded"] == results[1]["expanded"] != 2340
    path.write_text("def heuristic(t, g, r, c):\n    return 1 / 0\n")
    result = cli("solve", TYPICAL, "--heuristic", path)
    assert result.status == 2 and "line 2: ZeroDivisionError" in result.err


def test_a_folder_of_heuristics_in_which_no_file_stops_the_rest(cli, tmp_path, only_loops_run_out):
    (folder := tmp_path / "class").mkdir()
    (folder / "s10").mkdir()
    files = {"=s1.py": MISPLACED, "s2.py": "while True: pass", "s3.py": "import os; os._exit(1)"}
    files |= {"s4.docx": "", "s10/mine.py": MISPLACED.replace(" and a > 0", "")}
    for name, text in files.items():
        (folder / name).write_text(text)
    result = cli(
        "heuristic",
        folder,
        "--size",
        "2x3",
        "--timeout",
        "0.3",
        "--json",
        "--out",
        tmp_path / "m.csv",
    )
    found = [(each["student"], each["admissible"]) for each in result.json]
    assert found == [("=s1", True), ("s2", None), ("s3", None), ("s4", None), ("s10", False)]
    assert result.status == 2 and "s2: s2.py was stopped at the time limit" in result.err
    rows = list(csv.DictReader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0]["student"] == "'=s1" and "must end in .py" in rows[3]["error"]


def test_an_empty_file_is_not_taken_for_the_usual_rules(cli, tmp_path):
    (tmp_path / "r.toml").write_text("# to do\n")
    result = cli("trace", HAND, "--rules", tmp_path / "r.toml")
    assert result.status == 2 and "holds no rules" in result.err
