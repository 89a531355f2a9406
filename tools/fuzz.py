"""Fuzz the readers of boards and moves: any text must give a result or an InputError.

pip install atheris
python tools/fuzz.py CORPUS_FOLDER -max_total_time=600 -timeout=5
"""

import io
import sys
from contextlib import suppress
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parent.parent))

with atheris.instrument_imports(include=["fifteen"]):
    from fifteen.errors import InputError
    from fifteen.puzzle.board import Board
    from fifteen.puzzle.notation import parse_goal
    from fifteen.puzzle.parse.boards import read_boards
    from fifteen.puzzle.parse.files import stream_lines
    from fifteen.puzzle.parse.moves import MoveText

BOARD = Board.parse("1 2 3/4 0 6/7 5 8")


def read(data):
    """The length of the data chooses the options, so that a corpus can be plain files."""
    text, choice = data.decode(errors="replace"), len(data) % 16
    with suppress(InputError):
        lines = stream_lines(io.BytesIO(data), "file") if choice == 0 else text.splitlines()
        readings = list(read_boards(lines, {1: (3, 3), 2: (2, 3)}.get(choice), choice == 3))
        assert readings
    with suppress(InputError):
        parse_goal(text, (3, 3))
    moves = ""
    with suppress(InputError):
        moves = MoveText(text).read(BOARD, "blank" if choice == 4 else "tile").moves
    BOARD.after(moves)  # They are legal.


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
