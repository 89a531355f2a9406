"""Marking a class's solutions, as their programs print them and by running them."""

import csv
import json
import shlex
import sys
from functools import partial
from random import Random

import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import random_walk
from fifteen.solve import census
from tests.processes import alive, wait_until

BOARDS = ["1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/8 7 0", "0 1 3/4 2 5/7 8 6", "1 2 3/4 5 6/7 8 0"]
MOVES = ["UL", None, "LULU", ""]
WORDS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def grade(cli, tmp_path):
    """``grade(name=text, ...)`` marks these students' files on BOARDS."""

    def run(*options, boards=BOARDS, suffix=".txt", **students):
        (tmp_path / "boards.txt").write_text("\n".join(boards))
        for name, text in students.items():
            data = text if isinstance(text, bytes) else text.encode()
            (tmp_path / f"{name}{suffix}").write_bytes(data)
        files = [tmp_path / f"{name}{suffix}" for name in students]
        return cli("grade", tmp_path / "boards.txt", *files, *options, "--json")

    return run


def statuses(result):
    return [record["status"] for record in result.json]


def each(form):
    return "".join(
        form(n, Board.parse(b), m) for n, (b, m) in enumerate(zip(BOARDS, MOVES, strict=True), 1)
    )


def princeton(_number, board, moves):
    if moves is None:
        return "No solution possible\n"
    grids = (str(shown).replace("/", "\n ").replace(" ", "  ") for shown in board.path(moves))
    return f"Minimum number of moves = {len(moves)}\n" + "".join(
        f"3\n {grid}\n\n" for grid in grids
    )


def columbia(_number, _board, moves):
    path = "no solution" if moves is None else [WORDS[move] for move in moves]
    return f"path_to_goal: {path}\ncost_of_path: {len(moves or '')}\nrunning_time: 0.0018\n"


def step_by_step(number, _board, moves):
    steps = "".join(f"{n}. {WORDS[move].lower()}\n" for n, move in enumerate(moves or "", 1))
    return f"=== Puzzle {number} ===\n" + ("Not solvable.\n" if moves is None else steps)


FORMS = {
    "lines": "UL\nunsolvable\nLULU\n\n",
    "windows": "UL\r\nUnlösbar\r\nl, u, l, u\r\n\r\n".encode("utf-16"),
    "tiles": "5 8\n-1\n1 2 5 6\n0\n",
    "numbered": "1: UL\n2: impossible\n3: LULU\n4:\n",
    "paragraphs": "up\nleft\n\nno solution\n\nleft\nup\nleft\nup\n\nalready solved\n",
    "banner": "My solver v2\n" + each(columbia),
    "princeton": each(princeton),
    "columbia": each(columbia),
    "steps": each(step_by_step),
    "json": json.dumps(MOVES, indent=1),
    "records": each(lambda _n, _b, m: json.dumps({"solvable": m is not None, "moves": m}) + "\n"),
    "timed": each(lambda n, _b, m: f"{'unsolvable' if m is None else m or '[]'}\nTime: {n} ms\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_answers_as_programs_print_them(grade, form):
    result = grade(ann=FORMS[form])
    assert statuses(result) == ["correct"] * 4 and result.status == 0
    assert [(r["student"], r["length"], r["shortest"]) for r in result.json[:2]] == [
        ("ann", 2, 2),
        ("ann", None, None),
    ]


@pytest.mark.parametrize("options", [(), ("--json",), ("--moves", "blank")])
def test_what_solve_prints_is_marked_as_correct(cli, grade, options):
    printed = cli("solve", "-", *options, stdin="\n".join(BOARDS)).out
    assert statuses(grade(ann=printed)) == ["correct"] * 4


@pytest.mark.parametrize(
    "text",
    [
        "Checking if the puzzle is unsolvable...\nleft up left up",
        "No solution at depth 1, going deeper\nLeft Up Left Up",
        "No solution at depth 1\n1 2 5 6",
        "trying Up\ntrying Left\nSolution: ['Left', 'Up', 'Left', 'Up']",
        "Moves are U, D, L, R\nSolution: LULU",
        "Setting up the search...\nI found the right path: Left Up Left Up\n0 nodes left in it",
    ],
)
def test_a_programs_chatter_does_not_hide_its_solution(grade, text):
    assert statuses(grade(boards=BOARDS[2:3], ann=text)) == ["correct"]


@pytest.mark.parametrize(
    ("board", "text", "status"),
    [
        (1, "Checking if it is unsolvable...", "unreadable"),
        (1, "Checking if it is solvable... unsolvable", "correct"),
        (1, "No solution at depth 1\nDR", "wrong-verdict"),
        (1, "Unsolvable\n6\nGiving up", "correct"),
        (2, "Moves are U, D, L, R\nSolution: LUL", "unreadable"),
        (2, "trying LULU\ntrying LUL", "unreadable"),
        (2, "trying LULU\nNo solution", "wrong-verdict"),
    ],
)
def test_chatter_is_no_answer_and_the_last_word_counts(grade, board, text, status):
    assert statuses(grade(boards=[BOARDS[board]], ann=text)) == [status]


def test_a_crash_is_told_whatever_was_printed_before_it(grade):
    printed = {"a": "'Solving...'", "b": "'Start:', input()", "c": "'U'", "d": "'UL'"}
    programs = {name: f"print({text})\nraise KeyError(3)" for name, text in printed.items()}
    result = grade("--run", f"{PYTHON} {{}}", boards=BOARDS[:1], suffix=".py", **programs)
    assert statuses(result) == ["missing", "missing", "unfinished", "correct"]
    assert all("KeyError: 3" in record["remark"] for record in result.json[:3])


def test_each_status_with_its_first_wrong_move(grade):
    answers = ["LULU", "LUUDLU", "LU", "LUUU", "unsolvable", "", "banana split", "1 2 5 7"]
    result = grade(boards=BOARDS[2:3] * 8, bob="\n".join(answers))
    assert [(r["status"], r["length"], r["first_wrong_move"]) for r in result.json] == [
        ("correct", 4, None),
        ("longer", 6, 3),
        ("unfinished", 2, None),
        ("illegal", None, 4),
        ("wrong-verdict", None, None),
        ("missing", None, None),
        ("unreadable", None, None),
        ("illegal", None, 4),
    ]
    assert result.status == 1 and "Move 3 (U, tile 8)" in result.json[1]["remark"]
    assert statuses(grade(boards=BOARDS[1:2], bob="DR")) == ["wrong-verdict"]


def test_the_first_wrong_move_agrees_with_the_census(grade):
    goal, rng = standard_goal(2, 4), Random(2)
    walks = [random_walk(goal, rng.randint(20, 60), rng) for _ in range(25)]
    boards, true = [goal.after(walk) for walk in walks], census.distances(goal)
    back = [walk[::-1].translate(str.maketrans("UDLR", "DURL")) for walk in walks]
    records = grade(boards=list(map(str, boards)), ann="\n".join(back)).json
    for board, moves, record in zip(boards, back, records, strict=True):
        distances = [true[shown.tiles] for shown in board.path(moves)]
        rises = (n for n in range(1, len(distances)) if distances[n] > distances[n - 1])
        assert (record["shortest"], record["first_wrong_move"]) == (distances[0], next(rises, None))
    assert {"correct", "longer"} == {record["status"] for record in records}


def test_a_jump_in_a_list_of_boards_is_the_illegal_move(grade):
    shown = list(Board.parse(BOARDS[2]).path("LULU"))
    (record,) = grade(boards=BOARDS[2:3], ann="\n".join(map(str, shown[:2] + shown[3:]))).json
    assert (record["status"], record["first_wrong_move"]) == ("illegal", 2)


def test_an_answer_that_is_left_out_or_stray_spoils_no_other_and_is_told(grade):
    boards = [BOARDS[0], BOARDS[2], "1 2 3/4 5 6/7 0 8"]
    result = grade(boards=boards, gap="UL\nL\n", short="UL\n", stray="UL\nwait\nLULU\nL\nbye\n")
    assert statuses(result) == [
        "correct",
        "missing",
        "correct",
        "correct",
        "missing",
        "missing",
        *["correct"] * 3,
    ]
    assert "gap: 2 answers were found for 3 boards" in result.err and "passed over" in result.err


def test_a_folder_has_a_file_for_each_board_and_no_bad_one_stops_the_rest(cli, tmp_path):
    (tmp_path / "boards.txt").write_text("\n".join([BOARDS[0]] * 9 + [BOARDS[2]] * 2))
    for name, text in {
        "out1.txt": "UL",
        "out2.txt": "\0\1",
        "out10.txt": "LULU",
        "README": "Hi",
    }.items():
        (tmp_path / "=ann").mkdir(exist_ok=True)
        (tmp_path / "=ann" / name).write_text(text)
    (tmp_path / "empty").mkdir()
    (tmp_path / "dora.pdf").write_bytes(b"%PDF-1.4")
    students = [tmp_path / name for name in ("dora.pdf", "absent.txt", "empty", "=ann")]
    result = cli("grade", tmp_path / "boards.txt", *students, "--out", tmp_path / "marks.csv")
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row["status"] for row in rows[::11]] == ["unreadable", "missing", "missing", "correct"]
    assert [row["status"] for row in rows[34:]] == [
        "unreadable",
        *["missing"] * 7,
        "correct",
        "missing",
    ]
    assert rows[-1]["student"] == "'=ann" and "“README”" in result.err and result.status == 1
    assert "=ann       2/11  ✓  ?  –" in result.out
    assert "=ann, boards 3, 4, 5, 6, 7, 8, 9, 11: There is no answer." in result.out


def test_where_nothing_is_proved_a_solution_is_only_solved(cli, grade):
    board = cli("scramble", "--size", "6x6", "--seed", "1").out.strip()
    moves = cli("solve", board, "--algorithm", "human", "--json").json[0]["moves"]
    result = grade("--timeout", "0.2", boards=[board], ann=moves)
    assert (result.status, statuses(result), result.json[0]["shortest"]) == (0, ["solved"], None)


def test_the_courses_goal_and_letters(grade):
    assert statuses(
        grade("--rules", "columbia", boards=["1,2,5,3,4,0,6,7,8"], ann="['Up', 'Left', 'Left']")
    ) == ["correct"]


def test_programs_that_hang_crash_or_flood_stop_nobody_and_leave_no_process(grade, tmp_path):
    (children := tmp_path / "children").mkdir()
    spawner = f"""if True:
        import pathlib, subprocess, sys
        child = subprocess.Popen([sys.executable, "-c", "while 1: pass"])
        pathlib.Path({str(children)!a}, str(child.pid)).touch()"""
    programs = {
        "a $(b); {board}": f"print('UL' if input() == {BOARDS[0]!r} else 'no')",
        "crashes": f"{spawner}\nraise KeyError(3)",
        "floods": f"{spawner}\nwhile True: print('U' * 999)",
    }
    run = partial(grade, "--run", f"{PYTHON} {{}}", "--timeout", boards=BOARDS[:1], suffix=".py")
    result = run("600", **programs)
    assert statuses(result) == ["correct", "missing", "unreadable"]
    assert "KeyError: 3" in result.json[1]["remark"]
    assert statuses(run("1", hangs=f"{spawner}\nwhile True: pass"))[-1] == "timeout"
    pids = [int(path.name) for path in children.iterdir()]
    assert len(pids) >= 2  # The one that hangs may have been stopped before it got so far.
    wait_until(lambda: not any(map(alive, pids)))


@pytest.mark.parametrize(
    ("options", "given", "reading"),
    [
        (("{board}", "--format", "sized"), "3\n1 2 3\n4 0 6\n7 5 8\n", "open(sys.argv[1]).read()"),
        (
            ("{tiles}", "--format", "commas", "--answer-file", "output.txt"),
            "1,2,3,4,0,6,7,5,8",
            "sys.argv[1]",
        ),
    ],
)
def test_the_ways_in_which_courses_pass_boards_and_answers(grade, options, given, reading):
    out = "open('output.txt', 'w')" if "--answer-file" in options else "sys.stdout"
    program = f"import sys\nassert {reading} == {given!r}\nprint('UL', file={out}, flush=True)"
    result = grade(
        "--run",
        f"{PYTHON} {{}} {options[0]}",
        *options[1:],
        boards=BOARDS[:1],
        suffix=".py",
        ann=program,
    )
    assert statuses(result) == ["correct"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--run", "no-such-program {}"), "There is no program"),
        (("--run", PYTHON), "Put {} in the command"),
        (("--run", f"{PYTHON} {{}} < {{board}}"), "no shell"),
        (("--run", f"{PYTHON} '{{}}"), "quotation mark"),
        (("--run", f"{PYTHON} {{}}", "--answer-file", "../x"), "name alone"),
        (("--timeout", "0"), "more than 0"),
    ],
)
def test_what_could_work_for_nobody_is_refused(grade, options, cause):
    result = grade(*options, ann="UL")
    assert (result.status, result.out) == (2, "") and cause in result.err


def test_a_bad_board_is_an_error_since_the_order_would_be_lost(grade):
    result = grade(boards=[BOARDS[0], "1 2 3/4 5 6/7 7 0", BOARDS[2]], ann="UL\nLULU")
    assert (result.status, result.out) == (2, "") and "line 2" in result.err
