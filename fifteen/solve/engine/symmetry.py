"""The symmetries of a board, which reduce every goal to one of a few kinds.

The engine turns the board so that it stands upright with the blank's home towards the bottom
right, and calls each tile by the number of its home cell. What is left of the goal is a `GoalKind`.
A 4x4 board has three kinds: the blank at home in a corner, on an edge, or in the middle.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from fifteen.puzzle.board import MOVES, Board, neighbours

MAX_CELLS = 16  # A position must fit into 64 bits.

CellMap = tuple[int, ...]  # where each cell goes
Pattern = tuple[int, ...]  # the home cells of some tiles, ascending
Partition = tuple[Pattern, ...]


class GoalKind(NamedTuple):
    """All that the tables depend on."""

    rows: int
    columns: int
    home: int  # of the blank

    @property
    def cells(self) -> int:
        return self.rows * self.columns


@dataclass(frozen=True)
class Symmetry:
    """Translates between the user's goal and the engine's."""

    kind: GoalKind
    turned: CellMap
    names: dict[int, int]  # each piece's home cell, after turning
    letters: str  # the user's letter for each of the engine's MOVES

    def tiles(self, board: Board) -> list[int]:
        """The board as the engine sees it. Solved, it reads 0, 1, 2 and so on."""
        tiles = [0] * self.kind.cells
        for cell, tile in zip(self.turned, board.tiles, strict=True):
            tiles[cell] = self.names[tile]
        return tiles


@lru_cache(maxsize=64)
def symmetry_of(goal: Board) -> Symmetry:
    """The symmetry that takes this goal to its kind."""
    rows, columns = max(goal.size), min(goal.size)
    turned = max(turnings(*goal.size), key=lambda cells: cells[goal.blank])
    steps, theirs = neighbours(rows, columns), neighbours(*goal.size)
    letter = {
        (turned[blank], turned[cell]): move
        for blank, moves in enumerate(theirs)
        for move, cell in moves.items()
    }
    starts = {move: blank for blank, moves in enumerate(steps) for move in moves}
    return Symmetry(
        GoalKind(rows, columns, turned[goal.blank]),
        turned,
        dict(zip(goal.tiles, turned, strict=True)),
        "".join(letter[starts[move], steps[starts[move]][move]] for move in MOVES),
    )


@cache
def turnings(rows: int, columns: int) -> list[CellMap]:
    """The ways to turn or flip a board so that it is no wider than high."""
    maps = []
    for transpose, flip_rows, flip_columns in product((False, True), repeat=3):
        if (rows > columns) if transpose else (rows < columns):
            continue
        down = range(rows)[:: -1 if flip_rows else 1]
        across = range(columns)[:: -1 if flip_columns else 1]
        maps.append(
            tuple(c * rows + r if transpose else r * columns + c for r in down for c in across)
        )
    return maps


def mirrors(kind: GoalKind) -> list[CellMap]:
    """The board as it is, and a mirror image of it, if there is one that keeps the goal.

    A board and that image are equally far from the goal, so one table gives two estimates.
    """
    return [m for m in turnings(kind.rows, kind.columns) if m[kind.home] == kind.home][:2]


def mirrored_first_moves(kind: GoalKind, tiles: list[int]) -> list[int]:
    """The first moves that need no trying on a board that is its own mirror image.

    Each is the image of one that comes earlier in MOVES. So the solution that `pruning.py` is sure
    to keep, the first of the shortest, begins with none of them.

    >>> mirrored_first_moves(GoalKind(3, 3, 8), [0, 3, 6, 1, 4, 7, 2, 5, 8])
    [3]
    """
    steps = neighbours(kind.rows, kind.columns)[tiles.index(kind.home)]
    move_to = {cell: MOVES.index(move) for move, cell in steps.items()}
    for mirror in mirrors(kind)[1:]:
        if all(tiles[mirror[cell]] == mirror[tile] for cell, tile in enumerate(tiles)):
            return [move for cell, move in move_to.items() if move_to[mirror[cell]] < move]
    return []


# Each letter is a pattern. A goal with no mirror image gets a second partition instead.
DRAWN = {
    (GoalKind(4, 4, 15), False): ["aaac aaaa bbbb bbb."],
    (GoalKind(4, 4, 14), False): ["aaaa aaac bbbb bb.b", "aabb aabb aabb ca.b"],
    (GoalKind(4, 4, 10), False): ["aaaa aaac bb.b bbbb"],
    (GoalKind(4, 4, 15), True): ["aaaa aaaa bbbb bbb."],
    (GoalKind(4, 4, 14), True): ["aaaa aaaa bbbb bb.b", "aabb aabb aabb aa.b"],
    (GoalKind(4, 4, 10), True): ["aaaa aaaa bb.b bbbb"],
}

# Further patterns for hard boards, in up to two drawings. Turned, they make more partitions with
# each other and with the usual ones. The hardest boards are near the goal's mirror image in a
# diagonal, and these did best on those. Each kind's tables together stay under 100 MB.
EXTRA = {
    GoalKind(4, 4, 15): ["aaa. aaab abbb bbb."],
    GoalKind(4, 4, 14): ["..a. ..aa ..aa .a.a"],
    GoalKind(4, 4, 10): ["aaa. aaaa .... ...."],
}


def extra_patterns(kind: GoalKind) -> list[Partition]:
    """The patterns of each drawing in EXTRA."""
    return [_drawn(drawing) for drawing in EXTRA.get(kind, [])]


def _drawn(drawing: str) -> Partition:
    letters = drawing.replace(" ", "")
    return tuple(
        tuple(cell for cell, letter in enumerate(letters) if letter == name)
        for name in sorted(set(letters) - {"."})
    )


def partitions(kind: GoalKind, large: bool = False) -> list[Partition]:
    """How the tiles are split into patterns: of up to 7 tiles, or 8 for the large tables.

    >>> partitions(GoalKind(4, 3, 11))
    [((0, 1, 2, 3, 4, 5, 6), (7, 8, 9, 10)), ((0, 1, 2, 3), (4, 5, 6, 7, 8, 9, 10))]
    """
    if (kind, large) in DRAWN:
        return [_drawn(drawing) for drawing in DRAWN[kind, large]]
    cells, most = [cell for cell in range(kind.cells) if cell != kind.home], 8 if large else 7
    orders = [cells] if len(mirrors(kind)) > 1 or len(cells) <= most else [cells, cells[::-1]]
    found = [
        tuple(sorted(tuple(sorted(order[at : at + most])) for at in range(0, len(cells), most)))
        for order in orders
    ]
    return list(dict.fromkeys(found))
