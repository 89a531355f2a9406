import re

import pytest


def test_a_fresh_seed_is_told_and_gives_the_same_file_again(cli, tmp_path):
    first, second = tmp_path / "1.pdf", tmp_path / "2.pdf"
    result = cli("worksheet", "--students", "2", "--paper", "letter", "--out", str(first))
    assert "Pages 1 to 2 are the sheets, and pages 3 to 5 are the key" in result.out
    seed = re.search(r"seed is (\d+)", result.out)[1]
    cli("worksheet", "--students", "2", "--paper", "letter", "--seed", seed, "--out", str(second))
    assert first.read_bytes() == second.read_bytes()
    assert b"/MediaBox [ 0 0 612 792 ]" in first.read_bytes()


def test_german(cli, tmp_path):
    result = cli("worksheet", "--students", "1", "--lang", "de", "--out", str(tmp_path / "w.pdf"))
    assert "Seite 1 ist das Arbeitsblatt" in result.out
    assert b"/Lang (de)" in (tmp_path / "w.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("w.pdf", ["--students", "999999999"], "1 to 200"),
        ("w.pdf", ["--topic", "graphs"], "astar"),
        ("w.docx", [], ".pdf"),
        ("none/w.pdf", [], "There is no folder"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(cli, tmp_path, name, options, cause):
    result = cli("worksheet", "--out", str(tmp_path / name), *options)
    assert result.status == 2 and cause in result.err and not list(tmp_path.iterdir())
