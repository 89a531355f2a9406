"""The searches that lessons need: ways to a target, and small counts near a board."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.puzzle.permutation import solvable
from fifteen.solve.census import check_census
from fifteen.solve.problem import Node, Problem
from fifteen.solve.run import Limits, Outcome, run
from fifteen.solve.search import best_first, breadth_first
from fifteen.solve.solution import Solution

ANY = -1  # a cell of a target in which any piece may stand
MAX_NODES = 500_000


def parse_target(text: str, board: Board) -> Tiles:
    """A board in which ``?`` stands for any piece.

    >>> parse_target("1 ?/? 0", Board.parse("3 1/2 0"))
    (1, -1, -1, 0)
    """
    rows = [row.split() for row in text.split("/")]
    words = [word for row in rows for word in row]
    named = [word for word in words if word != "?"]
    fits = [len(row) for row in rows] == [board.columns] * board.rows
    if not fits or len(set(named) & set(map(str, board.tiles))) < len(named):
        message = _(
            "The target “{text}” does not fit the board. Write {rows} rows of {columns} cells, "
            "joined by /, with each tile once at most and ? for any piece."
        )
        raise InputError(message.format(text=text[:60], rows=board.rows, columns=board.columns))
    return tuple(ANY if word == "?" else int(word) for word in words)


def matches(board: Board, target: Tiles) -> bool:
    return all(due in (ANY, tile) for tile, due in zip(board.tiles, target, strict=True))


def way_to(board: Board, target: Tiles) -> Solution:
    """Few moves that reach the target: the fewest, wherever that can be proved in seconds."""
    spare = [tile for tile in board.tiles if tile not in target]
    pieces = iter(spare)
    filled = Board(*board.size, tuple(next(pieces) if due == ANY else due for due in target))
    if len(spare) <= 1 or (len(spare) == 2 and BLANK not in spare):
        if len(spare) == 2 and not solvable(board, filled):
            filled = filled.swap(*spare)
        return shortest(board, filled)
    places = {tile: filled.place_of(tile) for tile in target if tile > BLANK}

    def estimate(tiles: Tiles) -> int:
        cells = ((divmod(tiles.index(tile), board.columns), due) for tile, due in places.items())
        return sum(abs(at[0] - due[0]) + abs(at[1] - due[1]) for at, due in cells)

    problem = Problem(board, filled, estimate)
    problem.start = tuple(ANY if tile in spare and tile != BLANK else tile for tile in board.tiles)
    for kind, node in _limited(best_first(problem, lambda node: (node.f, node.h))):
        if (
            kind in ("expand", "goal")
            and node.h == 0
            and matches(board.after(node.moves()), target)
        ):
            return Solution(board, board.after(node.moves()), node.moves(), "astar", node.g)
    raise InputError(_("No moves lead from this board to the target. Change one of them."))


def shortest(board: Board, goal: Board) -> Solution:
    """The readable A* where that is quick, since the full solver may have to build its tables."""
    if not solvable(board, goal):
        raise InputError(_("No moves lead from this board to the target. Change one of them."))
    found = run(board, goal, "astar", "linear-conflict", Limits(nodes=60_000))
    if found.moves is not None:
        return Solution(board, goal, found.moves, "astar", found.lower_bound)
    from fifteen.solve.solver import solve

    return solve(board, goal)


def distance(board: Board, goal: Board) -> int:
    found = shortest(board, goal)
    if not found.optimal:
        raise too_far()
    return found.length


def searched(board: Board, goal: Board, algorithm: str, heuristic: str = "zero") -> Outcome:
    found = run(board, goal, algorithm, heuristic, Limits(nodes=MAX_NODES))
    if found.moves is None:
        raise too_far()
    return found


def bounds(board: Board, goal: Board, heuristic: str) -> list[int]:
    """The bound of each round of IDA*: the highest f that the round lets in."""
    found: list[int] = []

    def watch(kind: str, node: Node) -> None:
        if kind == "start":
            found.append(0)
        if kind != "cut":
            found[-1] = max(found[-1], int(node.f))

    if run(board, goal, "idastar", heuristic, Limits(nodes=MAX_NODES), watch=watch).moves is None:
        raise too_far()
    return found


def layers(board: Board, depth: int) -> list[int]:
    """How many positions lie 0, 1, ... ``depth`` moves from this one.

    >>> layers(Board.parse("1 2/3 0"), 7)
    [1, 2, 2, 2, 2, 2, 1, 0]
    """
    counts: Counter[int] = Counter()
    out_of_reach = board.swap(1, 2)
    for kind, node in _limited(breadth_first(Problem(board, out_of_reach))):
        if node.g > depth:
            break
        counts[node.g] += kind in ("start", "queue")
    return [counts[each] for each in range(depth + 1)]


def solvable_with_glue(board: Board, goal: Board, glued: int) -> bool:
    """Whether the goal can be reached without ever moving this tile."""
    check_census(goal)
    seen, waiting = {board}, [board]
    while waiting and goal not in seen:
        now = waiting.pop()
        new = {now.move(move) for move, tile in now.moves().items() if tile != glued} - seen
        seen |= new
        waiting += new
    return goal in seen


def too_far() -> InputError:
    message = _("This takes more than {nodes} nodes of search. Use a smaller or easier board.")
    return InputError(message.format(nodes=number(MAX_NODES)))


def _limited(events: Iterator[tuple[str, Node]]) -> Iterator[tuple[str, Node]]:
    yield from islice(events, 2 * MAX_NODES)
    if next(events, None):
        raise too_far()
