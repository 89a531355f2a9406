"""Grids that stand side by side, as a start and its goal do, or the steps of a solution."""

from collections.abc import Iterator
from contextlib import suppress

from fifteen.errors import InputError
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.parse.cells import grid_board, without_margins
from fifteen.puzzle.parse.parts import Cells, Row

Strip = tuple[list[Row], list[str]]  # the rows of one grid, and their texts


def boards_beside(rows: list[Cells], size: Size | None) -> list[Board]:
    """The boards that these rows make side by side; none unless all of them are boards."""
    for strips in _partings(rows):
        with suppress(InputError):
            return [grid_board(*strip, size) for strip in strips]
    return []


def _partings(rows: list[Cells]) -> Iterator[list[Strip]]:
    """Into squares or halves by their cells; or, for a gap as the blank, by their characters."""
    table = without_margins([row.rows[0] for row in rows])
    count = max(map(len, table))
    for width in {len(rows), count // 2}:
        if 1 < width < count and count % width == 0:
            starts = range(0, count, width)
            yield [([row[at : at + width] for row in table], []) for at in starts]
    length = max(len(row.texts[0].rstrip()) for row in rows)
    texts = [row.texts[0].ljust(length) for row in rows]
    halves = [[text[: length // 2] for text in texts], [text[length // 2 :] for text in texts]]
    yield [([text.split() or [""] for text in half], half) for half in halves]
