"""What is said about a graph: its answer in a line, how to read it, and a card for a position."""

from itertools import pairwise

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Box, Shape, Text, text_width
from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.count import top_pair
from fifteen.features.state_graph.scene import (
    MAX_SHOWN,
    MAX_SOLVED_CELLS,
    Scene,
    Spot,
    move_between,
)
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.permutation import solvable


def headline(scene: Scene, here: Board) -> str:
    kind, half = scene.question.kind, len(scene.spots) // 2
    if kind == "nearby":
        text = ngettext(
            "{count} positions within {depth} move",
            "{count} positions within {depth} moves",
            scene.depth,
        )
        return text.format(count=number(len(scene.spots) - scene.by_hand), depth=scene.depth)
    if kind == "worlds":
        return _("Two worlds of {count} positions each").format(count=half)
    if kind == "twins":
        a, b = sorted(scene.question.pair or top_pair(here))
        return _("This board, and its twin with {a} and {b} swapped").format(a=a, b=b)
    if (spot := scene.spot(here)) is None:  # The ways of this position are yet to come.
        return _("How many shortest ways are there?")
    if spot.distance == 0:
        return _("This is the goal")
    if spot.distance == 1:
        return _("One shortest way, of a single move")
    text = ngettext(
        "{ways} shortest way, of {moves} moves", "{ways} shortest ways, of {moves} moves", spot.ways
    )
    return text.format(ways=spot.ways, moves=spot.distance)


def guide(scene: Scene, hidden: bool) -> str:
    """How to read the scene."""
    if scene.question.kind == "ways":
        return _(
            "Every arrow leads one move nearer to the goal. Play along one, or click a position."
        )
    if scene.worlds:
        return _(
            "A move keeps the parity, so no line joins the two sides. "
            "Swap two tiles with Edit, and you jump across."
        )
    if len(scene.spots) > MAX_SHOWN // 3 and scene.depth < scene.question.depth:
        text = _("One more ring would pass the limit of {most} positions. Zoom in to see boards.")
        return text.format(most=number(MAX_SHOWN))
    if hidden:
        return _("Each line is one move. Which of them lead nearer to the goal?")
    if scene.spots[0].distance is None:
        return _("Each line is one move. However far you go, the goal is not in this graph.")
    if all(spot.exact for spot in scene.spots):
        return _(
            "Each line is one move, and each number the true distance to the goal. "
            "Click a position to see it, or its + to look further."
        )
    return _(
        "Each line is one move. A number with ≥ is only a lower bound: "
        "the true distance to the goal is not known there."
    )


def census_words(census: Census, board: Board, hidden: bool) -> tuple[str, str]:
    """The headline and the guide of a census."""
    rows, columns = census.goal.size
    title = _("{rows}x{columns}: {count} positions, at most {most} moves away")
    text = _(
        "They are joined by {edges} moves, and their mean distance from the goal is {mean}. "
        "Click a bar to get such a board."
    )
    if hidden:
        text = _("How many positions are there, and how far from the goal are most of them?")
    elif board.size != census.goal.size:
        text = _(
            "Your board has too many positions to count, so this is a smaller one. "
            "Click a bar to get such a board. Your game waits."
        )
    elif census.here is None:
        text = _(
            "Your board is unsolvable, so it is not among them. Click a bar to get one that is."
        )
    count, most = number(sum(census.counts)), len(census.counts) - 1
    return (
        title.format(rows=rows, columns=columns, count=count, most=most),
        text.format(edges=number(census.edges), mean=number(census.mean, 1)),
    )


def no_ways(board: Board, goal: Board) -> tuple[str, str]:
    """The headline and the guide for a board whose shortest ways are not drawn."""
    rows, columns = board.size
    if not solvable(board, goal):
        text = _("This board is unsolvable: it lies in the other of the two worlds.")
        return _("No way leads to the goal"), text
    if len(board.tiles) <= MAX_SOLVED_CELLS:
        text = _("The solver has to prove every step. On a hard board that can take minutes.")
        return _("How many shortest ways are there?"), text
    title = _("{rows}x{columns} is too large for this view").format(rows=rows, columns=columns)
    text = _("Shortest ways can be proved on boards of up to {most} cells. Use a smaller one.")
    return title, text.format(most=MAX_SOLVED_CELLS)


def changed_tiles(here: Board, there: Board) -> Marks:
    """The tiles that stand elsewhere in the other position."""
    pairs = zip(here.tiles, there.tiles, strict=False)
    return Marks(tiles=tuple(a for a, b in pairs if a not in (b, BLANK)))


def card(
    scene: Scene, spot: Spot, here: Board, hidden: bool, convention: str = "tile"
) -> tuple[Box, list[Shape]]:
    """A position at a size that can be read, with what is known of it. It lies at the origin."""
    route = scene.route(here, spot.board)
    moves = write_moves("".join(move_between(a, b) for a, b in pairwise(route)), convention)
    if len(route) > 1:
        lines = [_("From here: {moves}").format(moves=moves[:12] + "…" * (len(moves) > 12))]
    else:
        lines = [_("You are here") if route else _("No moves lead here")]
    if not hidden:
        lines.append(_distance(spot))
    side = max(18, 88 / max(here.size))
    across, down = board_size(spot.board, side)
    width = max(across, *(text_width(line, 12) for line in lines)) + 16
    marks = changed_tiles(spot.board, here) if 1 < len(route) <= 5 else Marks()
    shapes = board_shapes(spot.board, (width - across) / 2, 8, side, marks=marks)
    shapes += [Text(width / 2, down + 21 + 16 * i, line, 12) for i, line in enumerate(lines)]
    return Box(0, 0, width, down + 18 + 16 * len(lines), "card", "rule", radius=8), shapes


def _distance(spot: Spot) -> str:
    if spot.distance is None:
        return _("Unsolvable")
    text = _("To the goal: {moves}") if spot.exact else _("To the goal: at least {moves}")
    return text.format(moves=spot.distance)
