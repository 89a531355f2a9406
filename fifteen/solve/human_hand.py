"""What a hand can do on the board: fetch the blank, carry a tile, turn a ring of tiles."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence

from fifteen.puzzle.board import BLANK, Board, neighbours

Ring = Sequence[int]  # the cells round a block that is two cells wide, in order
Wanted = Callable[[list[int]], bool]  # a test of the pieces that stand on a ring


class Hand:
    """A board being worked on, and the moves made on it."""

    def __init__(self, board: Board) -> None:
        self.tiles = list(board.tiles)
        self.blank = board.blank
        self.columns = board.columns
        self.neighbours = neighbours(*board.size)
        self.fixed: set[int] = set()  # cells that are finished, and so left alone
        self.moves: list[str] = []

    def cell_of(self, tile: int) -> int:
        return self.tiles.index(tile)

    def on(self, cells: Sequence[int]) -> list[int]:
        """The pieces that stand on these cells."""
        return [self.tiles[cell] for cell in cells]

    def slide(self, *cells: int) -> None:
        """Slide the tile of each of these cells in turn into the blank."""
        for cell in cells:
            self.moves.append(next(m for m, c in self.neighbours[self.blank].items() if c == cell))
            self.tiles[self.blank], self.tiles[cell] = self.tiles[cell], BLANK
            self.blank = cell

    def fetch_blank(self, targets: Collection[int], sparing: Collection[int] = ()) -> None:
        """Take the blank to the nearest of these cells, by breadth-first search."""
        ways: dict[int, tuple[int, ...]] = {self.blank: ()}
        queue = deque(ways)
        while (cell := queue.popleft()) not in targets:
            for near in self.neighbours[cell].values():
                if near not in ways and near not in self.fixed and near not in sparing:
                    ways[near] = (*ways[cell], near)
                    queue.append(near)
        self.slide(*ways[cell])

    def carry(self, tile: int, target: int, sparing: Collection[int] = ()) -> None:
        """Bring the blank in front of the tile, slide the tile in, and repeat."""
        while (cell := self.cell_of(tile)) != target:
            gap = self._gap(cell, target)
            ahead = [c for c in self.neighbours[cell].values() if self._gap(c, target) < gap]
            self.fetch_blank(ahead, {cell, *sparing})
            self.slide(cell)

    def turn(self, ring: Ring, wanted: Wanted) -> bool:
        """Turn the ring, the shorter way, until it is as wanted; if it never is, do nothing."""
        for way, pieces in self._turns(ring):
            if wanted(pieces):
                self.slide(*way)
                return True
        return False

    def turn_and_cross(self, ring: Ring, wanted: Callable[[int, list[int]], bool]) -> int:
        """Turn the ring until one tile, by sliding across it, makes it as wanted.

        Turning never changes the order of the tiles round a ring. Crossing does: the tile
        jumps over all those at one end. `wanted` is given that tile and the pieces after
        its move. The tile is returned.
        """
        for way, pieces in self._turns(ring):
            here = pieces.index(BLANK)
            across = len(ring) - 1 - here
            tile = pieces[across]
            pieces[here], pieces[across] = tile, BLANK
            if wanted(tile, pieces):
                self.slide(*way, ring[across])
                return tile
        raise AssertionError("no single crossing gives this order")

    def _turns(self, ring: Ring) -> Iterator[tuple[list[int], list[int]]]:
        """Every way to turn the ring, shortest first: the blank's path, and the pieces after."""
        size, start = len(ring), ring.index(self.blank)
        turning = [(step, list[int](), self.on(ring)) for step in (1, -1)]
        yield [], self.on(ring)
        for count in range(size * (size - 1)):  # after so many moves, all is as it was
            for step, way, pieces in turning:
                here, there = (start + step * count) % size, (start + step * (count + 1)) % size
                pieces[here], pieces[there] = pieces[there], BLANK
                way.append(ring[there])
                yield way, pieces.copy()

    def _gap(self, a: int, b: int) -> int:
        (row, column), (other_row, other_column) = divmod(a, self.columns), divmod(b, self.columns)
        return abs(row - other_row) + abs(column - other_column)


def ring_of(side: Sequence[int], other_side: Sequence[int]) -> list[int]:
    """The ring along one side of a block, and back along the other."""
    return [*side, *reversed(other_side)]


def order_from(first: int, pieces: Sequence[int]) -> list[int]:
    """The tiles round a ring, beginning with this one.

    >>> order_from(1, [3, 0, 1, 2])
    [1, 2, 3]
    """
    place = pieces.index(first)
    return [tile for tile in (*pieces[place:], *pieces[:place]) if tile != BLANK]
