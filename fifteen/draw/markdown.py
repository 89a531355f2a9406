"""The working as Markdown."""

import re
from collections.abc import Iterable

from fifteen.draw.document import Block, Boards, Heading, Matrix, Paragraph, Steps
from fifteen.draw.marks import Step
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import piece

# What begins markup, a formula, a mention or an emoji anywhere in a line, or makes a link of it.
_SPECIAL = re.compile(r"[\\`*_\[\]{}<>#|~$&^@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def escape(text: str) -> str:
    r"""Text that reads the same once rendered.

    >>> print(escape("<b>A*</b>"))
    \<b\>A\*\</b\>
    """
    return _SPECIAL.sub(r"\\\g<0>", text)


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {escape(text)}"
        case Paragraph(text):
            return escape(text)
        case Boards(boards):
            columns = [[*[caption] * bool(caption), *_rows(board)] for caption, board in boards]
            width = max(len(line) for column in columns for line in column) + 6
            lines = (
                "".join(part.ljust(width) for part in row) for row in zip(*columns, strict=True)
            )
            return "\n".join(["```text", *(line.rstrip() for line in lines), "```"])
        case Matrix(rows):
            first_row, *others = ("".join(f"{each:>4}" for each in row) for row in rows)
            return "\n".join(["```text", f"⎛{first_row} ⎞", *(f"⎝{r} ⎠" for r in others), "```"])
        case Steps(first, steps):
            return "\n".join(f"{n}. {_step(step)}" for n, step in enumerate(steps, first))


def _step(step: Step) -> str:
    return escape(step.text) + (f" **{escape(step.answer)}**" if step.answer else "")


def _rows(board: Board) -> list[str]:
    width = len(str(len(board.tiles) - 1))
    return [" ".join(piece(tile).rjust(width) for tile in row) for row in board.grid]
