"""``fifteen perm``, and the conventions for cycles on the other commands."""

import csv
import shutil
import subprocess

import pytest

LOYD = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


@pytest.mark.parametrize(
    ("words", "cycles"),
    [
        (["(1 2)(2 3)"], [[1, 2, 3]]),
        (["(1 2)(2 3)", "--compose", "left-to-right"], [[1, 3, 2]]),
        (["(5 4)(3 1 2)"], [[1, 2, 3], [4, 5]]),
        (["()"], []),
        (["(16 15)"], [[15, 16]]),
        (["(16 15)", "--size", "4x4"], [[15, 0]]),
        (["(0 15)", "--blank", "last"], [[15, 16]]),
        (["(0 16)"], [[16, 0]]),
        (["(1 500)"], [[1, 500]]),
    ],
)
def test_the_cycles(cli, words, cycles):
    (record,) = cli("perm", *words, "--json").json
    assert record["cycles"] == cycles


def test_the_facts_and_the_board(cli):
    (record,) = cli("perm", "(1 2 3)(14 15)", "--json").json
    assert (record["inverse"], record["sign"], record["order"]) == ([[1, 3, 2], [14, 15]], -1, 6)
    assert record["board"].startswith("3 1 2 4/") and record["solvable"] is False
    (other,) = cli("perm", "(1 2 3)(14 15)", "--json", "--cycles", "backwards").json
    assert other["cycles"] == record["cycles"] and other["board"].startswith("2 3 1 4/")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("text", ["(1 2 3)(3 4)^-1(8 0)", "(1 2)", "(1 2 3 4 5 6 7 8)"])
def test_its_text_reads_back_as_its_board(cli, text, language):
    options = [text, "--size", "3x3", "--goal", "spiral", "--lang", language]
    (wanted,) = cli("perm", *options, "--json").json
    result = cli("explain", "-", "--json", stdin=cli("perm", *options).out)
    assert result.status == 0, result.err
    assert [(r["board"], r["goal"]) for r in result.json] == [(wanted["board"], wanted["goal"])]


def test_a_wrong_product(cli):
    result = cli("perm", "(1 2)(3 4")
    assert result.status == 2 and "character 6, “(1 2)▸(3 4”" in result.err and not result.out


def test_nothing_after_a_product_is_dropped(cli):
    assert "“goal” cannot stand here" in cli("perm", "cycles: (1 2) goal: spiral").err


def test_any_command_takes_cycles_as_a_board(cli):
    assert cli("explain", "cycles: (14 15)", "--size", "4x4", "--json").json[0]["board"] == LOYD
    assert cli("apply", "(8 9)", "L", "--size", "3").out == "1 2 3/4 5 6/7 8 0\n"
    assert cli("apply", "(1 2)", "", "--goal", "0 1/2 3").out == "0 2/1 3\n"
    options = "--size", "3x3", "--goal", "spiral", "--cycles", "backwards", "--json"
    (record,) = cli("explain", "(1 2)(2 8)", "--compose", "left-to-right", *options).json
    assert (record["board"], record["cycles"]) == ("8 1 3/2 0 4/7 6 5", [[1, 8, 2]])


def test_explain_and_export_state_and_follow_the_conventions(cli, tmp_path):
    options = "1 2 3/4 0 5/7 8 6", "--cycles", "backwards", "--blank", "last"
    cli("export", *options, "--out", tmp_path / "w.md")
    saved = (tmp_path / "w.md").read_text(encoding="utf-8")
    texts = [cli("explain", *options).out, cli("explain", *options, "--method", "invariant").out]
    for text in (*texts, saved):
        assert "(5 9 6)" in text and "a belongs where b stands" in text and "written 9" in text


def test_a_worksheet_follows_the_option_or_a_courses_rules(cli, tmp_path):
    (rules := tmp_path / "rules.toml").write_text('cycles = "backwards"\nblank = 0')

    def answer(*options):
        files = "--out", tmp_path / "w.pdf", "--answers", tmp_path / "a.csv"
        board = "--boards", "3 1 2/4 5 0"
        assert cli("worksheet", "--topic", "cycles", *board, *files, *options).status == 0
        with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
            return next(csv.DictReader(file))["cycles"]

    assert answer() == answer("--rules", rules, "--cycles", "forwards") == "(1 2 3)"
    assert answer("--rules", rules) == answer("--cycles", "backwards") == "(1 3 2)"


def test_latex_is_mathematics(cli, tmp_path):
    cli("perm", "(1 2 3)^-1(3 0)", "--out", tmp_path / "p.tex")
    text = (tmp_path / "p.tex").read_text(encoding="utf-8")
    assert r"$(1\;2\;3)^{-1}\allowbreak(3\;\square) = (1\;3\;\square\;2)$" in text
    assert "1 & 2 & 3 & \\square \\\\\n3 & 1 & \\square & 2" in text
    if shutil.which("pdflatex"):
        command = ["pdflatex", "-halt-on-error", "p.tex"]
        assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0
