"""docs/command-line.md is true: its examples run, and its tables match the program."""

import doctest
import inspect
import pkgutil
import re
import shlex
from pathlib import Path

import pytest

from fifteen.cli import dispatch
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.parse.boards import read_board
from fifteen.puzzle.parse.moves import MoveText

MANUAL = (Path(__file__).parents[2] / "docs/command-line.md").read_text(encoding="utf-8")
BOARD = "1 2 3/4 0 6/7 5 8"


def table(header):
    """The rows of the table with this header, by their first cell."""
    lines = MANUAL.partition(f"\n| {header} |\n")[2].partition("\n\n")[0].splitlines()[1:]
    assert lines
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
    return {row[0]: row[-1] for row in rows}


def code(text):
    return re.findall("`([^`]+)`", text)


@pytest.mark.parametrize(
    "session", re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL), ids=lambda text: text[10:30]
)
def test_the_examples_print_what_is_shown(cli, session):
    status = None
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        line, _, shown = step.partition("\n")
        out, err = f"{status}\n", ""
        for command in line.split(" | ") if line != "echo $?" else []:
            result = cli(*shlex.split(command)[1:], stdin=out)
            status, out, err = result.status, result.out, result.err
        # On a slow machine, lines of progress may join the messages.
        printed = out + "".join(text for text in err.splitlines(True) if text[:20] in shown)
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), out + err


def test_the_forms_of_boards_goals_and_moves():
    for text in code(" ".join(table("From | Text").values())):
        assert str(read_board(text.replace("⏎", "\n")).board) == BOARD
    for name, goal in table("Goal | On 3x3").items():
        assert [str(named_goal(code(name)[0], 3, 3))] == code(goal)
    for text in code(" ".join(table("Form | Text").values())):
        assert MoveText(text.replace("⏎", "\n")).read(Board.parse(BOARD)).moves == "ULDD"


@pytest.mark.parametrize("name", dispatch.COMMANDS)
def test_each_command_is_listed_with_its_options(name):
    rows = table("Command | Does | Own options")
    (listed,) = [options for usage, options in rows.items() if usage.startswith(f"`{name}")]
    flags = {option.name for option in dispatch.load(name).options if option.name[0] == "-"}
    if listed.endswith(", rules"):
        listed += MANUAL.partition("*Rules* stands for")[2].partition(":")[0]
    assert set(code(listed)) == flags - {"--goal", "--size", "--cycles", "--blank", "--compose"}


@pytest.mark.parametrize("name", dispatch.COMMANDS)
def test_the_examples_in_the_help_are_well_formed(name):
    command = dispatch.load(name)
    parameters = inspect.signature(command.function).parameters
    for line in command.examples or [f"fifteen {name}"]:
        values = command.parse(shlex.split(line.removeprefix(f"fifteen {name}")))
        assert values.keys() - {"conventions"} == parameters.keys()


@pytest.mark.parametrize(
    "arguments",
    [
        ["explain", BOARD],
        ["perm", "(1 2)"],
        ["wilson", "ring-3", "--tiles", "0 1 2"],
        ["solve", BOARD],
        ["review", BOARD, "UL"],
        ["compare", BOARD, "--algorithm", "bfs"],
        ["trace", BOARD],
        ["estimate", BOARD],
        ["grade", BOARD, "absent.txt"],
        ["heuristic", "zero", "--size", "2x2"],
        ["graph", "--size", "2x2"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_the_json_keys(cli, arguments):
    (record,) = cli(*arguments, "--json").json
    keys = [*record, *record.get("results", [{}])[0]]
    assert code(table("Command | Keys")[f"`{arguments[0]}`"]) == keys


@pytest.mark.parametrize(
    ("what", "constant"),
    [
        ("Rows, columns", "puzzle.board:MAX_SIDE"),
        ("File of boards", "puzzle.parse.files:MAX_LINE"),
        ("Faults before the first good board", "puzzle.parse.boards:MAX_FAULTS"),
        ("Lines of text with no board among them", "puzzle.parse.labels:MAX_TEXT_LINES"),
        ("JSON over several lines", "puzzle.parse.records:MAX_RECORD"),
        ("A product of cycles", "puzzle.parse.products:MAX_LENGTH"),
        ("A product of cycles", "puzzle.parse.products:MAX_PIECE"),
        ("`wilson`", "features.other_boards.graph:MAX_VERTICES"),
        ("`wilson`", "features.other_boards.reading:MAX_LENGTH"),
        ("Moves in a list", "puzzle.parse.move_lists:MAX_MOVES"),
        ("`scramble --count`", "cli.scramble:MAX_COUNT"),
        ("`scramble --steps`", "puzzle.scramble:MAX_STEPS"),
        ("`scramble --distance`", "solve.at_distance:MAX_DISTANCE"),
        ("`solve`, auto", "solve.solver:DEFAULT_TIMEOUT"),
        ("`solve --threads`", "solve.engine.threads:MAX_THREADS"),
        ("Heuristic `pattern-database`", "solve.pattern_database:MAX_CELLS"),
        ("`compare`, each search", "features.search_lab.compare:LIMITS.nodes"),
        ("`heuristic`", "solve.census:MAX_CELLS"),
        ("`trace`, nodes made", "cli.trace:MAX_JSON_NODES"),
        ("`grade`, boards", "puzzle.parse.board_lists:MAX_LISTED"),
        ("`grade`, one student's answers", "features.grading.answers:MAX_TEXT"),
        ("`grade --run`, each board", "features.grading.programs:MAX_OUTPUT"),
        ("A class's folder", "session.submissions:MAX_ENTRIES"),
        ("Homework file", "features.lessons.homework:MAX_BYTES"),
        ("Hand-in file", "features.lessons.hand_in:MAX_BYTES"),
        ("TikZ", "draw.tikz:MAX_SHAPES"),
        ("`worksheet`, a search", "features.worksheets.topics.search:MAX_NODES"),
        ("`graph --depth`", "features.state_graph.count:MAX_DEPTH"),
        ("`graph`, counted", "features.state_graph.count:MAX_COUNTED"),
        ("`graph`, as GraphML", "features.state_graph.count:MAX_NODES"),
        ("`graph`, drawn", "features.state_graph.scene:MAX_SHOWN"),
        ("Replay as GIF", "features.export.gif:MAX_MOVES"),
        ("Replay as HTML", "features.export.webpage:MAX_MOVES"),
        ("`worksheet --students`", "features.worksheets.order:MAX_STUDENTS"),
        ("`--title`", "features.export.board_picture:MAX_TITLE"),
    ],
)
def test_the_limits(what, constant):
    numbers = re.findall(r"\d+", table("What | Limit")[what].replace(",", ""))
    assert pkgutil.resolve_name(f"fifteen.{constant}") in map(int, numbers)
