"""Boards whose shortest lengths are published."""

from pathlib import Path

from fifteen.puzzle.board import Board


def listed(name):
    """Each board in a file beside this one, by its name, with its shortest length."""
    lines = Path(__file__).with_name(name).read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return {name: (Board.parse(board), int(length)) for name, board, length in rows}


KORF = list(listed("korf100.tsv").values())
HARD = listed("hard-4x4.tsv")
