"""The parts of an estimate as a figure. Pointing at a part lights its tiles on the board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fifteen.draw.board import Grid
from fifteen.draw.marks import Marks
from fifteen.draw.palette import blend, series
from fifteen.draw.shapes import Box, Figure, Shape, Text, arrow, moved, text_width
from fifteen.explain.search.estimate import group_name, tile_steps, way_home
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.solve import heuristics, patterns, walking

_MOST_CHIPS = 36


def parts_figure(
    name: str, board: Board, goal: Board, terms: Sequence[int], width: float, lit: int | None = None
) -> Figure:
    """``terms`` are those of `estimate.terms`, and ``lit`` is a tile that is pointed at."""
    match name:
        case "misplaced":
            away = sorted(heuristics.misplaced_tiles(board.tiles, goal))
            chips = [(str(tile), "1", way_home([tile], board, goal)) for tile in away]
            return _chips(_("The tiles that are not at home"), chips, width, lit)
        case "manhattan":
            return _manhattan(board, goal, width, lit)
        case "linear-conflict":
            return _conflicts(board, goal, width, lit)
        case "walking-distance":
            return _flow([_counts(board, goal, a, terms[a], lit) for a in (0, 1)], width, 24)
        case "pattern-database":
            groups = patterns.groups(goal)[:8]
            return _flow(
                [_pattern(board, goal, i, g, terms[i], lit) for i, g in enumerate(groups)],
                width,
                14,
            )
    return Figure(width, 1)


def ladder(values: Mapping[str, int | None], chosen: str, width: float, secret: bool) -> Figure:
    """Each heuristic's estimate as a bar, which stands for its name. None: there is no value."""
    titles = {name: _(heuristics.HEURISTICS[name]) for name in values}
    left = 20 + max(text_width(title, 13, bold=True) for title in titles.values())
    unit = (width - left - 50) / max(1, *(value or 0 for value in values.values()))
    shapes: list[Shape] = []
    for place, (name, value) in enumerate(values.items()):
        y, ours = 12 + 23 * place, name == chosen
        length = 0 if secret else (value or 0) * unit
        text = "–" if value is None else "?" if secret else str(value)
        shapes += [
            Box(0, y - 11.5, width, 23, "accent_soft" if ours else "", radius=5, about=name),
            Text(8, y, titles[name], 13, "ink", "w", ours),
            Box(
                left, y - 6, length, 12, ("accent" if ours else "faint") if length else "", radius=3
            ),
            Text(left + length + 6, y, text, 13, "ink", "w", ours),
        ]
    return Figure(width, 23 * len(values) + 2, shapes)


def _manhattan(board: Board, goal: Board, width: float, lit: int | None) -> Figure:
    chips = []
    for tile, steps in tile_steps(board, goal).items():
        rows = abs(board.place_of(tile)[0] - goal.place_of(tile)[0])
        chips.append(
            (str(tile), f"{rows} + {steps - rows} = {steps}", way_home([tile], board, goal))
        )
    return _chips(_("For each tile: rows + columns from home"), chips, width, lit)


def _conflicts(board: Board, goal: Board, width: float, lit: int | None) -> Figure:
    pairs, leaving = heuristics.conflicts(board, goal)
    if not pairs:
        text = _("No two tiles are in conflict, so this is the Manhattan distance.")
        return Figure(width, 24, [Text(0, 10, text, 13, "muted", "w")])
    in_pairs = [
        (str(a), _("and {tile}").format(tile=b), Marks((a, b), pairs=((a, b),))) for a, b in pairs
    ]
    must_go = [
        (str(tile), "+ 2", Marks((tile,), pairs=tuple(pair for pair in pairs if tile in pair)))
        for tile in leaving
    ]
    parts = [
        _chips(_("The pairs in conflict"), in_pairs, width, lit),
        _chips(_("It is enough that these tiles step out of the line"), must_go, width, lit),
    ]
    return _flow(parts, width, 8)


def _chips(
    heading: str, chips: Sequence[tuple[str, str, Marks]], width: float, lit: int | None
) -> Figure:
    """Each a tile and a few characters. Of too many, the first, and those that are pointed at."""
    shown = [chip for i, chip in enumerate(chips) if i < _MOST_CHIPS or lit in chip[2].tiles]
    room = 44 + max((text_width(text, 13) for _tile, text, _marks in shown), default=0)
    figures = [Figure(width, 16, [Text(0, 9, heading, 13, "muted", "w")])]
    for tile, text, marks in shown:
        fill, edge = ("focus_soft", "focus") if lit in marks.tiles else ("card", "")
        shapes: list[Shape] = [
            Box(1, 1, room - 2, 32, fill, edge, 1.5, 7, about=marks),
            Box(4, 4, 28, 26, "tile", "rule", radius=5),
            Text(18, 17, tile, 14 if len(tile) < 3 else 11, "tile_ink", bold=True),
            Text(38, 17, text, 13, "ink", "w"),
        ]
        figures.append(Figure(room, 34, shapes))
    if more := len(chips) - len(shown):
        text = _("and {count} more").format(count=more)
        figures.append(Figure(text_width(text, 13), 34, [Text(0, 17, text, 13, "muted", "w")]))
    return _flow(figures, width, 4)


def _counts(board: Board, goal: Board, axis: int, moves: int, lit: int | None) -> Figure:
    """A table of how many tiles stand in each line and belong in each line."""
    if axis == 0:
        stands, belongs, total = _("In row"), _("belongs in row"), _("Up and down: {moves}")
    else:
        stands, belongs, total = _("In column"), _("belongs in column"), _("Sideways: {moves}")
    table = walking.standings(board, goal, axis)
    side, left = 30, text_width(stands, 12) + 20
    width = left + max(len(table) * side, text_width(belongs, 12))
    shapes: list[Shape] = [
        Text(0, 10, total.format(moves=moves), 14, "ink", "w", bold=True),
        Text(left, 32, belongs, 12, "muted", "w"),
        Text(0, 58 + side / 2, stands, 12, "muted", "w"),
    ]
    for line, entries in enumerate(table):
        y = 58 + line * side
        shapes.append(Text(left - 9, y + side / 2, str(line + 1), 12, "muted"))
        shapes.append(Text(left + (line + 0.5) * side, 49, str(line + 1), 12, "muted"))
        for due, tiles in enumerate(entries):
            x, fill = left + due * side, "good_soft" if due == line else "card"
            edge, about = "focus" if lit in tiles else "", Marks(tuple(tiles))
            shapes.append(Box(x + 1, y + 1, side - 2, side - 2, fill, edge, 2, 4, about=about))
            ink = "ink" if tiles else "faint"
            shapes.append(
                Text(x + side / 2, y + side / 2, str(len(tiles)), 14, ink, bold=bool(tiles))
            )
    return Figure(width, 60 + len(table) * side, shapes)


def _pattern(
    board: Board, goal: Board, index: int, group: tuple[int, ...], moves: int, lit: int | None
) -> Figure:
    """The board and the goal as the pattern's table sees them."""
    side = max(11, min(30, 104 / max(board.size)))
    across, down = board.columns * side, board.rows * side
    width, height = 2 * across + 58, down + 44
    fill, edge = ("focus_soft", "focus") if lit in group else ("card", "")
    title = _("Pattern {name}: {moves}").format(name=group_name(index), moves=moves)
    frame = Box(1, 1, width - 2, height - 2, fill, edge, 1.5, 8)
    shapes: list[Shape] = [
        replace(frame, about=way_home(group, board, goal)),
        Text(10, 17, title, 14, series(index), "w", bold=True),
        *arrow([(across + 16, 34 + down / 2), (across + 42, 34 + down / 2)], "muted"),
    ]
    for shown, left in [(board, 10), (goal, across + 48)]:
        grid = Grid(*board.size, side, left, 34)
        for cell, tile in enumerate(shown.tiles):
            x, y = grid.corner(cell)
            colour = series(index) if tile in group else blend("rule", "card", 0.2)
            if tile != BLANK:
                shapes.append(Box(x + 1, y + 1, side - 2, side - 2, colour, radius=side * 0.14))
            else:
                shapes.append(Box(x + 3, y + 3, side - 6, side - 6, "", "faint", dashed=True))
            if tile in group:
                shapes.append(
                    Text(*grid.centre(cell), str(tile), max(8, side * 0.52), "paper", bold=True)
                )
    return Figure(width, height, shapes)


def _flow(figures: Sequence[Figure], width: float, gap: float) -> Figure:
    """The figures from left to right, in as many rows as they need."""
    shapes: list[Shape] = []
    x = top = bottom = 0.0
    for figure in figures:
        if x and x + figure.width > width:
            x, top = 0, bottom + gap
        shapes += moved(figure.shapes, x, top)
        x, bottom = x + figure.width + gap, max(bottom, top + figure.height)
    return Figure(width, bottom + 1, shapes)
