"""Shortest ways home for a few tiles, when it does not matter what becomes of the others.

A state is the cell of the blank and of each of those tiles, read as the digits of a number whose
base is the count of cells; the blank's is the lowest. A set of states is one large integer with
that bit set for each. A move adds the same amount to every state in which it slides the same
piece, so a whole level of a breadth-first search is a few masks and shifts.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache

from fifteen.puzzle.board import BLANK, Board, Size, Tiles, neighbours
from fifteen.puzzle.goal import steps_home

MAX_STATES = 144**3  # two tiles and the blank, on the largest board


def most_tiles(cells: int) -> int:
    """How many tiles can be followed at once among so many cells.

    >>> most_tiles(16), most_tiles(144)
    (4, 2)
    """
    return max(count for count in range(1, cells) if cells ** (count + 1) <= MAX_STATES)


def way_home(board: Board, goal: Board, tiles: Sequence[int], still: Collection[int] = ()) -> str:
    """The fewest moves that put these tiles home, and slide nothing on the ``still`` cells.

    Of equally short ways it takes one that tends to bring the other tiles nearer home too.
    Raises ValueError if there is no way.

    >>> way_home(Board.parse("2 3 5/1 4 6/0 7 8"), Board.parse("1 2 3/4 5 6/7 8 0"), [1])
    'LDDRU'
    """
    size, cells = _smallest_frame(board, still)
    inner = {cell: place for place, cell in enumerate(cells)}
    homes = [inner[goal.cell_of(tile)] for tile in tiles]
    free = [inner[cell] for cell in cells if cell not in still]

    def state(board: Board) -> int:
        return _state([inner[board.cell_of(piece)] for piece in (BLANK, *tiles)], len(cells))

    start, nearer = state(board), []
    for level in _levels(size, homes, free, resting=free):
        if level >> start & 1:
            break
        nearer.append(level)
    else:
        raise ValueError("These tiles cannot get home.")
    moves, away, steps = "", steps_home(goal), neighbours(*board.size)
    for level in reversed(nearer):
        options = []
        for move, cell in steps[board.blank].items():
            if cell not in still and level >> state(after := board.move(move)) & 1:
                tile = board.tiles[cell]
                loss = away[board.blank][tile] - away[cell][tile]
                options.append((loss, not moves.endswith(move), move, after))
        *_order, move, board = min(options)
        moves += move
    return moves


def distance_table(
    goal: Board, tiles: Sequence[int], filled: Collection[int]
) -> Callable[[Tiles], int]:
    """The fewest moves that put these tiles home, with the blank on none of the ``filled`` cells.

    Every other tile may move, so this is a consistent heuristic for any task that includes them.
    """
    import numpy as np

    cells, pieces = len(goal.tiles), (BLANK, *tiles)
    resting = [cell for cell in range(cells) if cell not in filled]
    digits = [0] * 8  # for each binary digit of a distance: the states in which it is 1
    homes = [goal.cell_of(tile) for tile in tiles]
    for distance, level in enumerate(_levels(goal.size, homes, range(cells), resting)):
        for digit in range(distance.bit_length()):
            digits[digit] |= level if distance >> digit & 1 else 0
    length = cells ** len(pieces) // 8 + 1
    packed = (np.frombuffer(states.to_bytes(length, "little"), np.uint8) for states in digits)
    distances = np.zeros(8 * length, np.uint8)
    for digit, bits in enumerate(packed):
        distances |= np.unpackbits(bits, bitorder="little") << digit
    table = distances.tobytes()
    return lambda tiles: table[_state([tiles.index(piece) for piece in pieces], cells)]


def _state(places: Sequence[int], cells: int) -> int:
    state = 0
    for place in reversed(places):
        state = state * cells + place
    return state


def _smallest_frame(board: Board, still: Collection[int]) -> tuple[Size, list[int]]:
    """The size and the cells of the least rectangle that holds every cell that is not still."""
    free = (divmod(cell, board.columns) for cell in range(len(board.tiles)) if cell not in still)
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*free, strict=True))
    cells = [row * board.columns + column for row in rows for column in columns]
    return (len(rows), len(columns)), cells


def _levels(
    size: Size, homes: Sequence[int], free: Collection[int], resting: Collection[int]
) -> Iterator[int]:
    """Yield the states that are 0, 1, 2 ... moves from having the tiles on their homes.

    The blank keeps to the ``free`` cells, and ends on a ``resting`` one.
    """
    cells = size[0] * size[1]
    unseen = _repeated(sum(1 << cell for cell in free), cells, cells ** len(homes))
    level = sum(1 << cell for cell in resting if cell not in homes) << _state([0, *homes], cells)
    while level:
        yield level
        unseen ^= level
        reached = 0
        for states, change in _moves(size, len(homes)):
            reached |= (level & states) << change if change > 0 else (level & states) >> -change
        level = reached & unseen


@lru_cache(maxsize=16)
def _moves(size: Size, tiles: int) -> list[tuple[int, int]]:
    """For each direction and each piece that it may slide: those states, and what it adds."""
    cells, moves = size[0] * size[1], []
    ways = [(blank, cell) for blank, near in enumerate(neighbours(*size)) for cell in near.values()]
    for step in {cell - blank for blank, cell in ways}:
        blanks = [blank for blank, cell in ways if cell - blank == step]
        others = _repeated(sum(1 << blank for blank in blanks), cells, cells**tiles)
        for digit in range(1, tiles + 1):
            worth, states = cells**digit, 0
            lower_digits = _repeated(1, cells, worth // cells)
            for blank in blanks:
                states |= lower_digits << (blank + step) * worth + blank
            states = _repeated(states, worth * cells, cells ** (tiles - digit))
            moves.append((states, step - step * worth))
            others &= ~states
        moves.append((others, step))
    return moves


def _repeated(bits: int, period: int, times: int) -> int:
    """These bits so many times over, each copy ``period`` places above the last.

    >>> bin(_repeated(0b1, 2, 3))
    '0b10101'
    """
    copies = 1
    while copies < times:
        bits |= bits << period * copies
        copies *= 2
    return bits & (1 << period * times) - 1
