"""Pictures of stages and drills: what each asks for, and how they went."""

from collections.abc import Mapping, Sequence

from fifteen.draw.board import board_shapes, board_size
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.shapes import Box, Figure, Shape, Text, arrow, text_width
from fifteen.features.coach.drills import DRILLS, RECENT, Try
from fifteen.features.coach.hints import span
from fifteen.features.coach.stage_review import GradedStage, lost_text
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.solve.subgoal import Subgoal

_LINE = 24


def subgoal_marks(subgoal: Subgoal) -> Marks:
    """The tiles that are to go home, and their homes. If that is all the rest, it needs no mark."""
    if subgoal.whole:
        return NO_MARKS
    return Marks(tiles=subgoal.tiles, cells=tuple(map(subgoal.goal.cell_of, subgoal.tiles)))


def subgoal_picture(subgoal: Subgoal, board: Board, left: float = 0, side: float = 30) -> Figure:
    """A board on which only the tiles that matter to the subgoal have their numbers."""
    named = {*subgoal.earlier, *subgoal.tiles}
    labels = {tile: str(tile) if tile in named else "" for tile in board.tiles}
    marks = Marks(tiles=subgoal.tiles)
    shapes = board_shapes(board, left, 0, side, labels=labels, marks=marks)
    return Figure(*board_size(board, side), shapes)


def subgoal_figure(subgoal: Subgoal, width: float, height: float) -> Figure:
    """Where the tiles are, and where they are to be."""
    board, gap = subgoal.board, 44
    side = min((width - gap) / 2 / (board.columns + 0.2), (height - 2) / (board.rows + 0.2), 60)
    if side < 4:
        return Figure(width, 1)
    wide, high = board_size(board, side)
    shapes = [
        *subgoal_picture(subgoal, board, 0, side).shapes,
        *arrow([(wide + 8, high / 2), (wide + gap - 8, high / 2)], "muted"),
        *subgoal_picture(subgoal, subgoal.goal, wide + gap, side).shapes,
    ]
    if not subgoal.whole:  # The blank may end anywhere, so its home looks like any other cell.
        rim, (row, column) = (wide - board.columns * side) / 2, subgoal.goal.place_of(BLANK)
        x, y = wide + gap + rim + (column + 0.035) * side, rim + (row + 0.035) * side
        shapes.append(Box(x, y, side * 0.93, side * 0.93, "tile", radius=side * 0.12))
    return Figure(width, high, shapes)


def stage_bars(stages: Sequence[GradedStage], width: float) -> Figure:
    """A line for each stage, about its place: a bar of the moves needed, and one of those lost."""
    heads = _("Moves"), _("Fewest"), _("Lost")
    rows = [(number(len(s.played.moves)), span(s.bounds), lost_text(s)) for s in stages]
    edges = [width - 8.0]  # the right edge of each column, from the last
    for column in reversed(list(zip(heads, *rows, strict=True))):
        edges.append(edges[-1] - 8 - max(text_width(text, 13) for text in column))
    left = 14 + max(text_width(stage.played.title, 13) for stage in stages)
    unit = max(0, edges.pop() - left) / max(len(stage.played.moves) for stage in stages)
    edges.reverse()
    shapes: list[Shape] = [
        Text(x, _LINE / 2, head, 12, "muted", "e") for x, head in zip(edges, heads, strict=True)
    ]
    for place, (stage, row) in enumerate(zip(stages, rows, strict=True)):
        top, needed = _LINE * (place + 1), unit * len(stage.best.moves)
        shapes += [
            Box(0, top, width, _LINE, "" if place % 2 else "card", radius=4, about=place),
            Text(6, top + _LINE / 2, stage.played.title, 13, anchor="w"),
            Box(left, top + 8, needed, _LINE - 16, "accent"),
            Box(left + needed, top + 5, unit * stage.lost, _LINE - 10, "bad"),
        ]
        colours = "ink", "ink", "bad" if stage.lost else "muted"
        for x, text, colour in zip(edges, row, colours, strict=True):
            shapes.append(Text(x, top + _LINE / 2, text, 13, colour, "e"))
    seen = [s for s in shapes if not isinstance(s, Box) or s.width > 0]
    return Figure(width, _LINE * (len(stages) + 1), seen)


def tries_figure(tries: Mapping[str, Sequence[Try]], width: float) -> Figure:
    """For each drill that has been tried, a chip for each recent try with its moves over par."""
    rows = {_(kind.title): tries[name] for name, kind in DRILLS.items() if tries.get(name)}
    if not rows:
        return Figure(width, 1)
    left = 8 + max(text_width(title, 13) for title in rows)
    pitch = min(44, (width - left) / RECENT)
    shapes: list[Shape] = [Text(0, 10, _("Your last tries, against par"), 12, "muted", "w")]
    for line, (title, row) in enumerate(rows.items()):
        y = 36 + 28 * line
        shapes.append(Text(0, y, title, 13, anchor="w"))
        for place, tried in enumerate(row):
            over = None if tried.moves is None else tried.moves - tried.par
            text = "?" if over is None else f"{over:+}".replace("-", "−") if over else "✓"
            fill = "bad_soft" if tried.bad else "card" if over and over > 0 else "good_soft"
            x = left + place * pitch
            shapes.append(Box(x, y - 11, pitch - 3, 22, fill, radius=5))
            shapes.append(Text(x + (pitch - 3) / 2, y, text, 12, bold=tried.bad))
    return Figure(width, 24 + 28 * len(rows), shapes)
