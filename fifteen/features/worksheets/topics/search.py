"""The sheets on heuristics and on A*."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from fifteen.draw.shapes import Box, Figure, Shape, Text, moved
from fifteen.draw.steps import Step
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.search_lab.heuristic_working import explain_estimate, tile_steps
from fifteen.features.search_lab.narration import result, why
from fifteen.features.search_lab.narration import rule as search_rule
from fifteen.features.search_lab.tree_nodes import name as node_name
from fifteen.features.worksheets.order import Order
from fifteen.features.worksheets.paper import (
    SMALL,
    answer_line,
    captioned,
    grid,
    label,
    paragraph,
    rule,
    small_board,
    stack,
)
from fifteen.features.worksheets.topic import (
    KEY_LEFT,
    WORK_LEFT,
    Topic,
    beside_board,
    question,
    step_text,
)
from fifteen.i18n import N_, _, pgettext
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import write_moves
from fifteen.solve.heuristics import HEURISTICS as TITLES
from fifteen.solve.heuristics import conflicts, make_heuristic, misplaced_tiles

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

_ESTIMATES = ("misplaced", "manhattan", "linear-conflict")
_ACROSS, _DOWN = 5, 5  # cards for nodes: more than are needed, so as not to tell how many are
_CARD_GAP = 4


def _heuristic_rules(order: Order) -> list[str]:
    return [
        _(
            "Estimate the moves that each board needs, in three ways. Never count the blank, and "
            "mind that the second board has a goal of its own. Misplaced tiles: those not at "
            "home. Manhattan distance: each tile's rows plus columns from home, added up."
        ),
        _(
            "Linear conflict: two tiles are in conflict if both are in their home row, or both in "
            "their home column, in the wrong order. Take the Manhattan distance, and add 2 for "
            "each tile that must leave its line so that the others can pass."
        ),
    ]


def _heuristic_form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    left, side = WORK_LEFT + 108, 23
    prompts = [f"{_(TITLES[name])}:" for name in _ESTIMATES]
    prompts.insert(2, _("Pairs in conflict:"))
    shapes = [
        *question(board, goal),
        label(WORK_LEFT, 4, _("Steps from home"), SMALL, "muted"),
        *grid(WORK_LEFT, 12, *board.size, side, side),
    ]
    for place, prompt in enumerate(prompts):
        shapes += answer_line(left, width, 12 + place * (height - 44) / 4, prompt)
    ask = _("How many moves must a solution take, at the least?")
    return shapes + answer_line(WORK_LEFT, width, height - 12, ask)


def _estimates(board: Board, goal: Board) -> list[int]:
    return [make_heuristic(name, goal)(board.tiles) for name in _ESTIMATES]


def _heuristic_answer(board: Board, goal: Board, order: Order) -> str:
    return ", ".join(map(str, _estimates(board, goal)))


def _heuristic_key(board: Board, goal: Board, width: float, order: Order) -> Figure:
    pairs, leaving = conflicts(board, goal)
    found = {
        "misplaced": _("Not at home: {tiles}.").format(
            tiles=write_tiles(sorted(misplaced_tiles(board.tiles, goal)))
        ),
        "manhattan": "",
        "linear-conflict": _("In conflict: {pairs}. To leave a line: {tiles}.").format(
            pairs=", ".join(f"({a}, {b})" for a, b in pairs), tiles=write_tiles(leaving)
        ),
    }
    width -= KEY_LEFT
    working: list[Figure] = []
    for name in _ESTIMATES:
        step = explain_estimate(name, board, goal)
        working += [
            Figure(0, 13, [label(0, 7, _(TITLES[name]), SMALL, bold=True)]),
            paragraph(width, (step.text, "muted"), (found[name], "ink"), size=SMALL),
            paragraph(width, (step.answer, "ink"), size=SMALL, gap=2),
        ]
    text = _("None of the three is ever too high, so the largest is the best bound.")
    least = _("A solution takes at least {count} moves.").format(count=max(_estimates(board, goal)))
    working.append(step_text(Step(text, board, answer=least), width))
    steps = captioned(_("Steps from home"), board, tile_steps(board, goal))
    return beside_board(board, goal, working, steps)


def _astar_rules(order: Order) -> list[str]:
    cards = _(
        "Run A* with the Manhattan distance as h. Fill in a card for each node as you make it: "
        "its board, its parent, g (the moves so far), h, and f = g + h. In its circle, number "
        "the nodes in the order in which you take them out. Stop when you take out the goal."
    )
    return [cards, search_rule("astar", order.convention)]


def _astar_form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
    top, left = 90, WORK_LEFT - 20
    shapes = [
        *question(board, goal),
        *answer_line(left, width, 12, _("Solution:")),
        *answer_line(left, width, 38, _("Why not stop as soon as the goal is queued?")),
        *answer_line(left, width, 64),
    ]
    across, down = (width + _CARD_GAP) / _ACROSS, (height - top + _CARD_GAP) / _DOWN
    for number in range(_ACROSS * _DOWN):
        row, column = divmod(number, _ACROSS)
        card = _card(
            column * across, top + row * down, across, down, number, None if number else board
        )
        shapes += card
    return shapes


def _card(
    x: float,
    y: float,
    across: float,
    down: float,
    number: int,
    board: Board | None,
    values: tuple[str, ...] = (),
    turn: str = "",
) -> list[Shape]:
    """A node: to be filled in, or with its parent, g, h and f and its turn to be taken out."""
    width, height = across - _CARD_GAP, down - _CARD_GAP
    side = min(19, (height - 25) / 3)
    top, left = y + height - 4 - 3 * side, x + 3 * side + 8
    shapes: list[Shape] = [
        Box(x, y, width, height, "", "ink", 1.3 if turn else 0.6),
        Box(x + width - 19, y + 3, 16, 16, "", "ink" if turn else "faint", 0.6, 8),
        label(x + 4, y + 11, node_name(number), 9, bold=True),
        *(small_board(x + 4, top, board, side) if board else grid(x + 4, top, 3, 3, side, side)),
    ]
    rows = [top + side * (row + 0.5) for row in range(3)]
    if values:
        parent, *numbers = values
        shapes += [
            label(left, at, f"{name} = {n}", SMALL)
            for at, name, n in zip(rows, "ghf", numbers, strict=True)
        ]
        shapes += [label(x + 27, y + 11, parent, 7.5)]
        return shapes + [Text(x + width - 11, y + 11, turn, SMALL)] * bool(turn)
    shapes += [
        label(left, at, f"{name} =", SMALL, "muted") for at, name in zip(rows, "ghf", strict=True)
    ]
    return [
        *shapes,
        label(
            x + 27,
            y + 11,
            pgettext("node", "from") if number else pgettext("node", "start"),
            SMALL,
            "muted",
        ),
    ]


def _trace(board: Board, goal: Board) -> "Trace":
    from fifteen.solve.trace import record

    return record(board, goal, "astar", "manhattan")


def _astar_answer(board: Board, goal: Board, order: Order) -> str:
    trace = _trace(board, goal)
    taken = ", ".join(node_name(node.number) for node in trace.taken())
    moves = trace.outcome.moves or ""
    return f"{write_moves(moves, order.convention)} ({len(moves)}); {taken}"


def _astar_key(board: Board, goal: Board, width: float, order: Order) -> Figure:
    trace = _trace(board, goal)
    turns = {node.number: str(turn) for turn, node in enumerate(trace.taken(), 1)}
    across, down = (width + _CARD_GAP) / _ACROSS, 74
    cards: list[Shape] = []
    for node in map(trace.node, range(trace.generated(trace.end))):
        row, column = divmod(node.number, _ACROSS)
        move = write_moves(node.move, order.convention)
        parent = (
            _("from {node}, {move}").format(node=node_name(node.parent), move=move)
            if move
            else pgettext("node", "start")
        )
        values = (parent, str(node.g), str(node.h), str(node.f))
        turn = turns.get(node.number, "")
        cards += _card(
            column * across, row * down, across, down, node.number, node.board, values, turn
        )
    cards += moved(captioned(_("Goal"), goal).shapes, width - 44, row * down + 6)
    return stack([Figure(width, (row + 1) * down + 2, cards), *_astar_steps(trace, width)])


def _astar_steps(trace: "Trace", width: float) -> Iterator[Figure]:
    for turn, time in enumerate(map(int, trace.steps[1:]), 1):
        waiting = ", ".join(map(node_name, trace.frontier(time)))
        frontier = _("Frontier: {nodes}.").format(nodes=waiting)
        text = paragraph(
            width - 20,
            (f"{why(trace, time)} {result(trace, time)}", "ink"),
            (frontier, "muted"),
            size=SMALL,
        )
        number = label(0, 5.5, f"{turn}.", SMALL, bold=True)
        yield Figure(width, text.height, [number, *moved(text.shapes, 20, 0)])
    because = _(
        "A* stops when the goal is taken out, not when it is queued: until then, a node with a "
        "smaller f may still wait in the frontier and lead to a shorter solution."
    )
    yield Figure(width, 3, [rule(0, width, 3)])
    yield paragraph(width, (because, "ink"), size=SMALL)


HEURISTICS = Topic(
    _heuristic_rules,
    _heuristic_form,
    _heuristic_answer,
    N_("Misplaced tiles, Manhattan distance, and linear conflict, which is the best bound."),
    _heuristic_key,
)
ASTAR = Topic(
    _astar_rules,
    _astar_form,
    _astar_answer,
    N_("The solution with its length, and the nodes in the order in which they are taken out."),
    _astar_key,
)
