"""Counting a state graph without building it. Only two layers are kept at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, neighbours

MAX_DEPTH = 100
MAX_WHOLE_CELLS = 10  # the largest boards of which every position is counted
MAX_COUNTED = 500_000  # positions, on larger boards
MAX_NODES = 400_000  # positions in a graph that is built, or written as GraphML

Pair = tuple[int, int]


@dataclass(frozen=True)
class Count:
    nodes: int
    edges: int
    components: int
    depth_counts: list[int]  # of the board's own component, from the board


def top_pair(board: Board) -> Pair:
    """The two highest tiles: 14 and 15 on the classic board."""
    return len(board.tiles) - 2, len(board.tiles) - 1


def twin(board: Board) -> Board:
    """The board with its two highest tiles swapped, which no moves can reach.

    >>> print(twin(Board.parse("1 2/3 0")))
    1 3/2 0
    """
    return board.swap(*top_pair(board))


def position_layers(board: Board, depth: int | None = None) -> Iterator[tuple[set[bytes], int]]:
    """The positions at each distance from the board, and the moves that lead into them.

    Each move changes the blank's colour on a chessboard, so none stays inside a layer.
    """
    cells = [tuple(to.values()) for to in neighbours(*board.size)]
    slide = [bytes.maketrans(bytes([0, t]), bytes([t, 0])) for t in range(len(board.tiles))]
    before: set[bytes] = set()
    layer, edges = {bytes(board.tiles)}, 0
    for distance in count():
        yield layer, edges
        onward = [
            after
            for tiles in (layer if distance != depth else ())
            for cell in cells[tiles.index(BLANK)]
            if (after := tiles.translate(slide[tiles[cell]])) not in before
        ]
        if not onward:
            return
        before, layer, edges = layer, set(onward), len(onward)


def count_graph(board: Board, depth: int | None = None, both: bool = False) -> Count:
    """The size of the graph that `state_graph` would build.

    >>> count_graph(Board.parse("1 2/3 0"), both=True)
    Count(nodes=24, edges=24, components=2, depth_counts=[1, 2, 2, 2, 2, 2, 1])
    """
    check_depth(board, depth)
    counts: list[int] = []
    edges = 0
    for layer, inward in position_layers(board, depth):
        counts.append(len(layer))
        edges += inward
        if len(board.tiles) > MAX_WHOLE_CELLS and sum(counts) > MAX_COUNTED:
            raise too_many(MAX_COUNTED, len(counts) - 2)
    # Renaming two tiles changes no move, so the other half is a copy of this one.
    halves = 2 if both else 1
    return Count(halves * sum(counts), halves * edges, halves, counts)


def depth_within(board: Board, depth: int | None, most: int) -> int | None:
    """This depth, or the greatest one that holds at most so many positions."""
    total = 0
    for distance, (layer, _edges) in enumerate(position_layers(board, depth)):
        if (total := total + len(layer)) > most:
            return distance - 1
    return depth


def check_size_of(board: Board, depth: int | None, both: bool, most: int) -> None:
    """Refuse a graph of more than so many positions, and name a depth that will do."""
    check_depth(board, depth)
    fitting = depth_within(board, depth, most // 2 if both else most)
    if fitting is not None and fitting != depth:
        raise too_many(most, fitting)


def check_depth(board: Board, depth: int | None) -> None:
    if depth is None and len(board.tiles) > MAX_WHOLE_CELLS:
        message = _(
            "{rows}x{columns} has too many positions to visit them all. "
            "Give a depth, such as --depth 6, or use a board of at most {most} cells."
        )
        rows, columns = board.size
        raise InputError(message.format(rows=rows, columns=columns, most=MAX_WHOLE_CELLS))
    if depth is not None and not 0 <= depth <= MAX_DEPTH:
        raise InputError(_("The depth must be from 0 to {most}.").format(most=MAX_DEPTH))


def too_many(most: int, depth: int) -> InputError:
    message = _(
        "This graph has more than the limit of {most} positions. Use --depth {depth} or less."
    )
    return InputError(message.format(most=number(most), depth=depth))
