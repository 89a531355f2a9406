"""Cuts a game into the stages that its player made, in whatever order they work.

People finish one outer line after another, each from one end, with its last two tiles as a pair,
until a 2x2 block is left. So the cuts follow whichever line was finished first. Tiles count as
finished from the first position at which they are home, with all the earlier ones, provided that
they are so for at least half of the time that follows. That passes over a tile that merely comes
by, and forgives one that is moved for a short cut. Tiles of a line that slide home on each other's
heels were brought together, so they are one stage.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from fifteen.features.coach.by_hand import line_title, listed
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.solve.recipe import LineKind
from fifteen.solve.subgoal import Subgoal

Run = tuple[Board, Board, str]  # a first board, its goal, and the moves made from it

MAX_NAMED = 4  # tiles in a stage's title


class Line(NamedTuple):
    """What is left of a row or a column when its turn comes, or the last block."""

    kind: LineKind
    number: int  # from 1
    cells: tuple[int, ...]


class _Arrival(NamedTuple):
    """After so many moves, these cells of a line are finished."""

    made: int
    cells: tuple[int, ...]
    line: Line


@dataclass(frozen=True, slots=True)
class PlayedStage:
    """The moves that put a subgoal's tiles home."""

    subgoal: Subgoal
    start: int  # the number of moves made before it
    moves: str
    line: Line  # the one in which it begins

    @property
    def end(self) -> int:
        return self.start + len(self.moves)

    @property
    def title(self) -> str:
        """It names no tiles beyond its line that had merely been lying at home."""
        subgoal, line = self.subgoal, self.line
        board, goal = subgoal.board, subgoal.goal
        tiles = sorted(
            tile
            for group in subgoal.groups
            if any(
                goal.cell_of(t) in line.cells or goal.cell_of(t) != board.cell_of(t) for t in group
            )
            for tile in group
        )
        if subgoal.whole:
            if not subgoal.earlier and len(tiles) > 5:
                return _("The whole board")
            if len(tiles) <= 5:
                return line_title("block", 0)
        if len(tiles) == 1:
            return _("Tile {tile}").format(tile=tiles[0])
        if len(tiles) > 2 and {*map(goal.cell_of, tiles)} == {*line.cells}:
            return line_title(line.kind, line.number)
        if len(tiles) <= MAX_NAMED:
            return _("Tiles {tiles}").format(tiles=listed(tiles))
        return _("{count} tiles at once").format(count=number(len(tiles)))


def played_stages(board: Board, goal: Board, moves: str) -> list[PlayedStage]:
    """The stages in order. If the goal is not reached, the last moves may belong to none.

    >>> board, goal = Board.parse("0 1 3/5 2 6/4 7 8"), Board.parse("1 2 3/4 5 6/7 8 0")
    >>> [(stage.title, stage.moves) for stage in played_stages(board, goal, "LURULL")]
    [('Tiles 1 and 2', 'LU'), ('Tiles 4 and 7', 'RUL'), ('Last block', 'L')]
    """
    stages, start, earlier = [], 0, tuple[int, ...]()
    for end, together in groupby(_arrivals(board, goal, moves), lambda arrival: arrival.made):
        arrivals = list(together)
        groups = tuple(tuple(goal.tiles[cell] for cell in each.cells) for each in arrivals)
        subgoal = Subgoal(board, goal, earlier, groups)
        if end:
            stages.append(PlayedStage(subgoal, start, moves[start:end], arrivals[0].line))
        board, start, earlier = board.after(moves[start:end]), end, earlier + subgoal.tiles
    return stages


def _arrivals(board: Board, goal: Board, moves: str) -> Iterator[_Arrival]:
    at_home, last = list(_at_home(board, goal, moves)), len(moves)
    rows, columns, done, made = range(goal.rows), range(goal.columns), 0, 0

    def singles(line: Line, end: int) -> list[_Arrival]:
        """The tiles that went home one by one, from the end of the line at which they began."""
        orders = []
        for cells in (line.cells, line.cells[::-1]):
            arrivals, wanted, since = [], done, made
            for cell in cells[:-2]:
                wanted |= 1 << cell
                if (found := _settles(at_home, wanted, since, end)) is None:
                    break
                arrivals.append(_Arrival(since := found, (cell,), line))
            orders.append(arrivals)
        return min(orders, key=lambda order: (-len(order), sum(each.made for each in order)))

    while lines := _outer_lines(rows, columns, goal):
        ends = {line: _settles(at_home, done | _bits(line.cells), made, last) for line in lines}
        if not (finished := {line: end for line, end in ends.items() if end is not None}):
            yield from _in_tow(max((singles(line, last) for line in lines), key=len), made)
            return
        line = min(finished, key=finished.__getitem__)
        arrivals = singles(line, finished[line])
        pair = set(line.cells).difference(*(each.cells for each in arrivals))
        yield from _in_tow([*arrivals, _Arrival(finished[line], tuple(sorted(pair)), line)], made)
        done, made = done | _bits(line.cells), finished[line]
        if line.kind == "row":
            rows = rows[1:] if line.number - 1 == rows[0] else rows[:-1]
        else:
            columns = columns[1:] if line.number - 1 == columns[0] else columns[:-1]
    block = tuple(c for c, tile in enumerate(goal.tiles) if tile != BLANK and not done >> c & 1)
    if at_home[last] == done | _bits(block):
        yield _Arrival(last, block, Line("block", 0, block))


def _in_tow(arrivals: list[_Arrival], start: int) -> list[_Arrival]:
    """The arrivals of one line, each put off until the last that follows with a move a tile."""
    joined = arrivals[-1:]
    for arrival, following in reversed(list(pairwise(arrivals))):
        towing = start < arrival.made >= following.made - len(following.cells)
        joined.insert(0, arrival._replace(made=joined[0].made) if towing else arrival)
    return joined


def _outer_lines(rows: range, columns: range, goal: Board) -> list[Line]:
    """The lines of this rectangle that may be finished next."""
    lines = []
    for row in (rows[0], rows[-1]) if len(rows) > 2 else ():
        lines.append(Line("row", row + 1, tuple(row * goal.columns + c for c in columns)))
    for column in (columns[0], columns[-1]) if len(columns) > 2 else ():
        lines.append(Line("column", column + 1, tuple(r * goal.columns + column for r in rows)))
    return [line for line in lines if goal.blank not in line.cells]


def _settles(at_home: Sequence[int], wanted: int, first: int, last: int) -> int | None:
    """The first of these positions from which on the wanted cells are right half of the time."""
    found, right = None, 0
    for made in range(last, first - 1, -1):
        if at_home[made] & wanted == wanted:
            right += 1
            found = made if 2 * right > last - made else found
    return found


def _at_home(board: Board, goal: Board, moves: str) -> Iterator[int]:
    """For the first position and after each move: a bit for each cell that holds its own tile."""
    tiles, blank, steps = list(board.tiles), board.blank, neighbours(*board.size)
    right = _bits([c for c, tile in enumerate(tiles) if tile == goal.tiles[c] != BLANK])
    yield right
    for move in moves:
        cell = steps[blank][move]
        tiles[blank], tiles[cell] = tiles[cell], BLANK
        right = right & ~(1 << cell) | (tiles[blank] == goal.tiles[blank]) << blank
        blank = cell
        yield right


def _bits(cells: Sequence[int]) -> int:
    return sum(1 << cell for cell in cells)
