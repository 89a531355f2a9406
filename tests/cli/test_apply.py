import pytest

BOARD, GOAL = "1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/7 8 0"


@pytest.mark.parametrize("moves", [["UL"], ["DR", "--moves", "blank"], ["5 8"], ["up,left"]])
def test_apply_prints_only_the_board(cli, moves):
    result = cli("apply", BOARD, *moves)
    assert (result.status, result.out, result.err) == (0, GOAL + "\n", "")


def test_moves_from_a_file_or_standard_input(cli, tmp_path):
    (tmp_path / "moves.txt").write_text("up\r\nleft\r\n", encoding="utf-16")
    assert cli("apply", BOARD, tmp_path / "moves.txt").out == GOAL + "\n"
    assert cli("apply", BOARD, "-", stdin="U\nL\n").out == GOAL + "\n"
    assert cli("apply", "-", "-").status == 2


def test_a_folder_is_not_taken_for_a_move(cli, tmp_path, monkeypatch):
    (tmp_path / "R").mkdir()
    monkeypatch.chdir(tmp_path)
    assert cli("apply", BOARD, "R").out == "1 2 3/0 4 6/7 5 8\n"


def test_a_board_may_begin_with_a_dash(cli):
    assert cli("apply", "- 1/2 3", "L").out == "1 0/2 3\n"


def test_an_illegal_move_prints_no_board(cli):
    result = cli("apply", GOAL, "UL")
    assert (result.status, result.out) == (2, "")
    assert "Move 1 (U)" in result.err
    assert "--moves blank" in result.err
