"""The recipe that solves any board without search: rows, columns, and the last 2x2 block.

The lessons teach it, and the solver takes it as a first answer. `human_method` follows its order,
but finds shorter ways.

A finished line is never touched again, so each leaves a smaller puzzle. Lines are taken from
the top and from the left, or from the other side once the blank's home is in the way.

Tiles go home one by one, but the last two of a line must go in together. Two tricks deal
with the awkward cases: *swapped neighbours* and the *rotated row*.

>>> from fifteen.puzzle.goal import standard_goal
>>> board, goal = Board.parse("1 3 2/5 4 6/7 8 0"), standard_goal(3, 3)
>>> board.after(recipe_moves(board, goal)) == goal
True
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.puzzle.permutation import check_solvable
from fifteen.puzzle.traversal import shortest_path

LineKind = Literal["row", "column", "block"]
Trick = Literal["swapped", "rotated"]
Kind = Literal[
    "place", "park", "follow", "turn-in", "turn-last",  # the plain recipe
    "gather",  # in place of park and follow, where that is shorter
    "between", "overtake", "turn-home",  # swapped neighbours
    "drop", "carry", "shift", "cross", "shift-round",  # the rotated row
]  # fmt: skip
TRICK_OF: dict[Kind, Trick] = {
    "between": "swapped", "overtake": "swapped", "turn-home": "swapped",
    "drop": "rotated", "carry": "rotated", "shift": "rotated",
    "cross": "rotated", "shift-round": "rotated",
}  # fmt: skip

Grid = list[list[int]]  # cells, line by line
Deed = tuple[Kind, list[int], list[int], list[int]]  # kind, tiles, related tiles, cells

Ring = Sequence[int]  # the cells round a block that is two cells wide, in order
Wanted = Callable[[list[int]], bool]  # a test of the pieces that stand on a ring
Finisher = Callable[["Hand", Board, Grid], Iterator[Deed]]  # finishes the first of some lines


@dataclass(frozen=True, slots=True)
class Stage:
    """A few moves with one purpose."""

    kind: Kind
    start: int  # the number of moves made before it
    moves: str
    tiles: tuple[int, ...]  # the tiles that it is about
    related: tuple[int, ...]  # the tiles that it works with
    cells: tuple[int, ...]  # where they are going, or the block that turns

    @property
    def trick(self) -> Trick | None:
        return TRICK_OF.get(self.kind)


@dataclass(frozen=True, slots=True)
class Phase:
    """A row, a column or the last block, and the stages that finish it."""

    kind: LineKind
    number: int  # of the row or column, from 1
    tiles: tuple[int, ...]
    stages: tuple[Stage, ...]

    @property
    def start(self) -> int:
        return self.stages[0].start

    @property
    def moves(self) -> str:
        return "".join(stage.moves for stage in self.stages)


class Hand:
    """A board being worked on, and the moves made on it."""

    def __init__(self, board: Board) -> None:
        self.tiles = list(board.tiles)
        self.blank = board.blank
        self.columns = board.columns
        self.neighbours = neighbours(*board.size)
        self.fixed: set[int] = set()  # cells that are finished, and so left alone
        self.moves: list[str] = []

    @property
    def board(self) -> Board:
        return Board(len(self.tiles) // self.columns, self.columns, tuple(self.tiles))

    def copy(self) -> "Hand":
        """Another hand on the same position, which has made no moves yet."""
        twin = Hand(self.board)
        twin.fixed = set(self.fixed)
        return twin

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

    def play(self, moves: str) -> None:
        for move in moves:
            self.slide(self.neighbours[self.blank][move])

    def fetch_blank(self, targets: Collection[int], sparing: Collection[int] = ()) -> None:
        """Take the blank to the nearest of these cells, by breadth-first search."""

        def free(cell: int) -> list[int]:
            near = self.neighbours[cell].values()
            return [other for other in near if other not in self.fixed and other not in sparing]

        self.slide(*shortest_path(self.blank, free, targets.__contains__)[1:])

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


def recipe_moves(board: Board, goal: Board) -> str:
    """The moves of the whole recipe, found in milliseconds on any board."""
    return "".join(phase.moves for phase in recipe_phases(board, goal))


def recipe_phases(board: Board, goal: Board) -> list[Phase]:
    """The recipe, phase by phase."""
    return list(phases(board, goal, _line))


def phases(board: Board, goal: Board, line: Finisher) -> Iterator[Phase]:
    """Yield the phases, with this way to finish a line. What needs no move is left out."""
    check_solvable(board, goal)
    hand = Hand(board)

    def phase(
        kind: LineKind, number: int, cells: list[int], work: Iterator[Deed]
    ) -> Iterator[Phase]:
        tiles = tuple(goal.tiles[cell] for cell in sorted(cells) if cell != goal.blank)
        if stages := tuple(_stages(hand, work)):
            yield Phase(kind, number, tiles, stages)
        hand.fixed.update(cells)

    rows = [[row * goal.columns + c for c in range(goal.columns)] for row in range(goal.rows)]
    while len(rows) > 2:
        rows = _facing(rows, goal)
        yield from phase("row", rows[0][0] // goal.columns + 1, rows[0], line(hand, goal, rows))
        rows = sorted(rows[1:])
    columns = [list(column) for column in zip(*rows, strict=True)]
    while len(columns) > 2 and not _stray_in_ring(hand, goal, columns):
        columns = _facing(columns, goal)
        number = columns[0][0] % goal.columns + 1
        yield from phase("column", number, columns[0], line(hand, goal, columns))
        columns = sorted(columns[1:])
    block = [cell for column in columns for cell in column]
    yield from phase("block", 0, block, _last_block(hand, goal, columns))


def row_order(goal: Board) -> list[int]:
    """The rows, from 0, in the order in which the method finishes them."""
    blank_row = goal.place_of(BLANK)[0]
    return [*range(blank_row), *reversed(range(blank_row, goal.rows))]


def _facing(lines: Grid, goal: Board) -> Grid:
    """The lines, beginning with an outer one that is not the blank's home."""
    return lines[::-1] if goal.blank in lines[0] else lines


def _stages(hand: Hand, work: Iterator[Deed]) -> Iterator[Stage]:
    """Cut the hand's moves into stages. The work names each deed once it has done it."""
    start = len(hand.moves)
    for kind, tiles, related, cells in work:
        if moves := "".join(hand.moves[start:]):
            yield Stage(kind, start, moves, tuple(tiles), tuple(related), tuple(cells))
        start = len(hand.moves)


def _line(hand: Hand, goal: Board, lines: Grid) -> Iterator[Deed]:
    """Finish the first of three or more lines."""
    line = lines[0]
    wanted = [goal.tiles[cell] for cell in line]
    yield from unrotate(hand, wanted, lines)
    for tile, cell in zip(wanted[:-2], line, strict=False):
        hand.carry(tile, cell)
        hand.fixed.add(cell)
        yield "place", [tile], [], [cell]
    if hand.on(line) != wanted:
        yield from last_two(hand, wanted[-2:], [cells[-2:] for cells in lines[:3]])


def unrotate(hand: Hand, wanted: list[int], lines: Grid) -> Iterator[Deed]:
    """Finish the first line if it is in order but rotated; else do nothing."""
    line = lines[0]
    if len(line) > 2 and hand.on(line) == wanted[-1:] + wanted[:-1]:
        yield from _rotated_row(hand, line, lines[1])
    elif len(line) > 2 and hand.on(line) == wanted[1:] + wanted[:1]:
        yield from _rotated_row(hand, line[::-1], lines[1][::-1])


def last_two(hand: Hand, pair: list[int], block: Grid) -> Iterator[Deed]:
    """Park the first tile in the corner, bring the second behind it, and turn both in."""
    first, second = pair
    (home, corner), (behind_home, behind_corner), _third_line = block
    square = [home, corner, behind_corner, behind_home]
    if hand.blank in square and hand.turn(square, lambda pieces: pieces[:2] == pair):
        yield "turn-in", pair, [], [home, corner]
        return
    hand.carry(first, corner)
    if hand.on([home, behind_home]) == [BLANK, second]:
        hand.slide(behind_home)  # The blank has no other way out.
    yield "park", [first], [second], [corner]
    if hand.tiles[home] == second:
        yield from _swapped_neighbours(hand, pair, block)
        return
    hand.carry(second, behind_corner, sparing=[corner])
    yield "follow", [second], [first], [behind_corner]
    hand.fetch_blank([home], sparing=[corner, behind_corner])
    hand.slide(corner, behind_corner)
    yield "turn-in", pair, [], [home, corner]


def _swapped_neighbours(hand: Hand, pair: list[int], block: Grid) -> Iterator[Deed]:
    """Bring a third tile between the two. Then one can jump over both others at once."""
    first, second = pair
    ring = ring_of([line[1] for line in block], [line[0] for line in block])
    hand.fetch_blank(ring, sparing=block[0])
    hand.turn_and_cross(ring, lambda tile, pieces: order_from(second, pieces)[1:3] == [tile, first])
    third = order_from(second, hand.on(ring))[1]
    yield "between", pair, [third], ring
    jumper = hand.turn_and_cross(ring, lambda _tile, pieces: order_from(first, pieces)[1] == second)
    yield "overtake", [jumper], [first if jumper == second else second, third], ring
    hand.turn(ring, lambda pieces: [pieces[-1], pieces[0]] == pair)
    yield "turn-home", pair, [], block[0]


def _rotated_row(hand: Hand, row: list[int], behind: list[int]) -> Iterator[Deed]:
    """The row's first tile belongs at its end: drop it out, shift the row, and put it back."""
    stray, *others = hand.on(row)
    hand.fetch_blank([behind[0]], sparing=row)
    hand.slide(row[0], row[1], behind[1])
    yield "drop", [stray], others, row
    hand.carry(stray, behind[-1], sparing=row)
    yield "carry", [stray], others, [behind[-1]]
    hand.fetch_blank([behind[1]], sparing=[*row, behind[-1]])
    hand.slide(*row[1:], behind[-1])
    yield "shift", [stray], others, row


def _stray_in_ring(hand: Hand, goal: Board, columns: Grid) -> list[int]:
    """Read round the last two rows, is all in order but for one rotated row?

    If so, the answer is that row's stray tile, and then its other tiles.
    """
    rows = [list(row) for row in zip(*columns, strict=True)]
    ring = ring_of(*rows)
    for row, other in (rows, rows[::-1]):
        tiles = [goal.tiles[cell] for cell in row if cell != goal.blank]
        anchor = next(goal.tiles[cell] for cell in other if cell != goal.blank)
        for rotated, stray in (
            (tiles[1:] + tiles[:1], tiles[0]),
            (tiles[-1:] + tiles[:-1], tiles[-1]),
        ):
            instead = dict(zip(tiles, rotated, strict=True))
            pieces = [instead.get(goal.tiles[cell], goal.tiles[cell]) for cell in ring]
            if order_from(anchor, hand.on(ring)) == order_from(anchor, pieces):
                return [stray, *(tile for tile in tiles if tile != stray)]
    return []


def _last_block(hand: Hand, goal: Board, columns: Grid) -> Iterator[Deed]:
    """Turn what is left. In a block wider than 2x2, a stray tile must cross first."""
    ring = ring_of(*zip(*columns, strict=True))
    wanted = [goal.tiles[cell] for cell in ring]
    if len(columns) == 2:
        hand.turn(ring, lambda pieces: pieces == wanted)
        yield "turn-last", sorted(tile for tile in wanted if tile != BLANK), [], ring
        return
    stray, *others = _stray_in_ring(hand, goal, columns)
    order = order_from(stray, wanted)
    hand.turn_and_cross(ring, lambda _tile, pieces: order_from(stray, pieces) == order)
    yield "cross", [stray], others, ring
    hand.turn(ring, lambda pieces: pieces == wanted)
    yield "shift-round", [stray], others, ring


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
