"""All that a command writes is read back with the same meaning."""

import json

import pytest

from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.session.game import Game
from fifteen.session.saves import save_game

BOARDS = ["1 3 4/8 0 2/7 6 5", "2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"]
UNSOLVABLE, GOAL = "1 2 3/4 0 6/7 5 8", "1 2 3/8 0 4/7 6 5"


def meaning(cli, source, stdin=""):
    result = cli("explain", source, "--json", stdin=stdin)
    assert result.status == 0, result.err
    return [(record["board"], record["goal"]) for record in result.json]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("goal", ["spiral", "2 1 3/4 5 6/7 8 0"])
@pytest.mark.parametrize(
    "command",
    [
        "explain",
        "explain --json",
        "explain --method inversions",
        "explain --method cycles",
        "explain --method invariant",
        "solve",
        "solve --json",
        "solve --moves blank",
        "compare --algorithm astar,bfs",
        "compare --algorithm astar --json",
        "graph --depth 3",
        "graph --depth 3 --json",
        "review D",
        "review D --json",
    ],
)
def test_the_boards_and_goals_of_any_answer(cli, command, goal, language):
    name, *options = command.split()
    boards = [BOARDS[1], UNSOLVABLE] if goal == "spiral" else ["2 1 3/4 0 6/7 5 8", UNSOLVABLE]
    out = cli(name, "-", *options, "--goal", goal, "--lang", language, stdin="\n".join(boards)).out
    written = GOAL if goal == "spiral" else goal
    assert meaning(cli, "-", out) == [(board, written) for board in boards]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize("written", ["tile", "blank"])
@pytest.mark.parametrize("read", ["tile", "blank"])
def test_the_moves_of_solve_and_review_under_either_convention(
    cli, tmp_path, read, written, form, language
):
    options = ["--moves", written, "--lang", language, *form]
    solved, reviewed = tmp_path / "solved.txt", tmp_path / "reviewed.txt"
    out = cli("solve", "-", "--goal", "spiral", *options, stdin="\n".join(BOARDS)).out
    solved.write_text(out, encoding="utf-8")
    reviewed.write_text(cli("review", solved, solved, *options).out, encoding="utf-8")
    for path in (solved, reviewed):
        assert cli("apply", path, path, "--moves", read).out.splitlines() == [GOAL] * 3
        assert cli("apply", BOARDS[1], path, "--moves", read).out.splitlines() == [GOAL]


def test_review_names_the_goal_that_the_moves_were_made_for(cli):
    out = cli("solve", UNSOLVABLE, "--goal", "1 2 3/4 5 6/0 7 8", "--json").out
    assert '--goal "1 2 3/4 5 6/0 7 8"' in cli("review", UNSOLVABLE, "-", stdin=out).err


def test_the_table_of_compare(cli, tmp_path):
    options = ["--goal", "spiral", "--algorithm", "astar,bfs", "--out", tmp_path / "a.csv"]
    cli("compare", "-", *options, stdin="\n".join(BOARDS[:2]))
    assert meaning(cli, tmp_path / "a.csv") == [(b, GOAL) for b in BOARDS[:2] for _row in range(2)]


@pytest.mark.parametrize("name", ["working.md", "working.tex"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_working_as_a_document(cli, tmp_path, name, language):
    cli("export", BOARDS[0], "--goal", "spiral", "--out", tmp_path / name, "--lang", language)
    assert meaning(cli, tmp_path / name) == [(BOARDS[0], GOAL)]


def test_a_saved_game_as_a_board_as_moves_and_in_the_window(cli, tmp_path, monkeypatch):
    game = Game(History.of_moves(Board.parse(BOARDS[0]), Board.parse(GOAL), "LDRU"), seconds=3)
    game.history.seek(3)
    save_game(game, path := tmp_path / "game.fifteen")
    position = str(game.history.now.board)
    assert meaning(cli, path) == [(position, GOAL)]
    assert cli("apply", BOARDS[0], path, "--moves", "blank").out == position + "\n"
    assert f"begin at {BOARDS[0]}" in cli("apply", path, path).err
    given = {}
    monkeypatch.setattr("fifteen.app.start.run", lambda **choices: given.update(choices))
    assert cli("play", "-", stdin=json.dumps(json.loads(path.read_text()), indent=2)).status == 0
    opened = given["game"]
    assert (opened.history.entries, opened.history.cursor) == (game.history.entries, 3)
