"""How a heuristic arrives at its estimate of one board."""

from collections import Counter
from collections.abc import Iterable

from fifteen.draw.marks import NO_MARKS, Arrow, Marks
from fifteen.draw.palette import series
from fifteen.explain.steps import Step
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board
from fifteen.solve import heuristics, patterns, walking

TABLES = ("walking-distance", "pattern-database")  # these take up to a second on first use

IDEAS = {
    "zero": N_(
        "Estimate nothing. It is never too high, and it is no help: A* then goes by g alone."
    ),
    "misplaced": N_(
        "Count the tiles that are not at home; each needs at least one move. "
        "The blank is no tile, so it is not counted."
    ),
    "manhattan": N_(
        "For each tile, count the rows and the columns between it and its home, and add up. "
        "A move takes one tile one step. The blank is not counted."
    ),
    "linear-conflict": N_(
        "Two tiles in their home row or column, but the wrong way round, cannot pass each other. "
        "To the Manhattan distance add 2 for each tile that must leave the line, not for each pair."
    ),
    "walking-distance": N_(
        "Count how many tiles in each row belong in each row. A table knows the fewest moves up "
        "and down that put these counts right. Do the same for the columns, and add."
    ),
    "pattern-database": N_(
        "Split the tiles into patterns. For each, a table knows the fewest moves of its own tiles "
        "that bring it home, if the others move for nothing. No move counts twice, so add them."
    ),
}


def explain_estimate(name: str, board: Board, goal: Board) -> Step:
    """The idea of the heuristic, and as the answer its sum on this board.

    >>> board, goal = Board.parse("2 1 3/4 5 6/8 7 0"), Board.parse("1 2 3/4 5 6/7 8 0")
    >>> explain_estimate("linear-conflict", board, goal).answer
    'h = 4 + 2 × 2 = 8'
    """
    heuristics.check_heuristic_name(name, goal)
    answer = write_estimate(name, terms(name, board, goal))
    marks = estimate_marks(name, board, goal)
    return Step(_(IDEAS[name]), board, answer=answer, answer_marks=marks)


def terms(name: str, board: Board, goal: Board) -> list[int]:
    """The numbers that add up to the estimate."""
    match name:
        case "manhattan":
            return [steps for steps in tile_steps(board, goal).values() if steps]
        case "linear-conflict":
            leaving = heuristics.conflicts(board, goal)[1]
            return [sum(tile_steps(board, goal).values()), 2 * len(leaving)]
        case "walking-distance":
            return [walk(board.tiles) for walk in walking.walks(goal)]
        case "pattern-database":
            return [part(board.tiles) for part in patterns.lookups(goal).values()]
    return [heuristics.make_heuristic(name, goal)(board.tiles)]


def table_terms(board: Board, goal: Board) -> dict[str, list[int]]:
    """The terms of each heuristic that needs a table, and has one at this size."""
    return {name: terms(name, board, goal) for name in TABLES if heuristics.available(name, goal)}


def write_estimate(name: str, parts: list[int]) -> str:
    if name == "linear-conflict":
        return f"h = {parts[0]} + 2 × {parts[1] // 2} = {sum(parts)}"
    working = " + ".join(map(str, parts)) + " = " if 1 < len(parts) <= 24 else ""
    return f"h = {working}{sum(parts)}"


def tile_steps(board: Board, goal: Board) -> dict[int, int]:
    """Each tile's Manhattan distance, from tile 1 up."""
    table = heuristics.steps_home(goal)
    return dict(sorted((tile, table[cell][tile]) for cell, tile in enumerate(board.tiles) if tile))


def estimate_marks(name: str, board: Board, goal: Board) -> Marks:
    """What the estimate is made of, for the board. This builds no table."""
    if name == "misplaced":
        away = heuristics.misplaced_tiles(board.tiles, goal)
        return Marks(badges=tuple((tile, "1", "accent") for tile in away))
    if name in ("manhattan", "linear-conflict"):
        pairs, leaving = heuristics.conflicts(board, goal) if name != "manhattan" else ([], [])
        detours = Counter(leaving)
        badges = tuple(
            (tile, f"{steps}+{2 * detours[tile]}", "bad") if detours[tile]
            else (tile, str(steps), "accent")
            for tile, steps in tile_steps(board, goal).items()
            if steps or detours[tile]
        )  # fmt: skip
        return Marks(pairs=tuple(pairs) if len(pairs) <= 16 else (), badges=badges)
    if name == "pattern-database" and patterns.fits(goal):
        groups = enumerate(patterns.groups(goal))
        return Marks(badges=tuple((t, group_name(i), series(i)) for i, ts in groups for t in ts))
    return NO_MARKS


def way_home(tiles: Iterable[int], board: Board, goal: Board) -> Marks:
    """These tiles, their homes, and an arrow from each that is away."""
    tiles = tuple(tiles)
    ways = [(board.cell_of(tile), goal.cell_of(tile)) for tile in tiles]
    arrows = tuple(Arrow(cell, home) for cell, home in ways if cell != home)
    return Marks(tiles, cells=tuple(home for _cell, home in ways), arrows=arrows)


def group_name(index: int) -> str:
    return chr(ord("A") + index)
