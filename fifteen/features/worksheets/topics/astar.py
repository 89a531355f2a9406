"""The worksheet on A*: a whole search by hand, with a card for each node."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from fifteen.draw.shapes import Box, Figure, Shape, Text, moved, stack
from fifteen.features.lessons.exercises.number import Number
from fifteen.features.search_lab.narration import result, why
from fifteen.features.search_lab.narration import rule as search_rule
from fifteen.features.search_lab.tree import name as node_name
from fifteen.features.worksheets.paper import (
    SMALL,
    answer_line,
    captioned,
    grid,
    label,
    paragraph,
    rule,
    small_board,
)
from fifteen.features.worksheets.topic import WORK_LEFT, Notation, Sheet, Topic, question
from fifteen.i18n import N_, _, pgettext
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.traversal import layers
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.problem import sliding_problem
from fifteen.solve.search import ALGORITHMS

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace

NODES_TAKEN, NODES_MADE = 11, 21  # by A*, on each sheet
_ACROSS, _DOWN = 5, 5  # cards for nodes: more than are needed, so as not to tell how many are
_CARD_GAP = 4


def _rules(notation: Notation) -> list[str]:
    cards = _(
        "Run A* with the Manhattan distance as h. Fill in a card for each node as you make it: "
        "its board, its parent, g (the moves so far), h, and f = g + h. In its circle, number "
        "the nodes in the order in which you take them out. Stop when you take out the goal."
    )
    return [cards, search_rule("astar", notation.moves)]


def _form(board: Board, goal: Board, width: float, height: float) -> list[Shape]:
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


def _answer(numbers: list[int], board: Board, goal: Board, notation: Notation) -> str:
    trace = _trace(board, goal)
    taken = ", ".join(node_name(node.number) for node in trace.taken())
    return f"{write_moves(trace.outcome.moves or '', notation.moves)} ({numbers[0]}); {taken}"


def _key(board: Board, goal: Board, width: float, notation: Notation) -> Figure:
    trace = _trace(board, goal)
    turns = {node.number: str(turn) for turn, node in enumerate(trace.taken(), 1)}
    across, down = (width + _CARD_GAP) / _ACROSS, 74
    cards: list[Shape] = []
    for node in map(trace.node, range(trace.generated(trace.end))):
        row, column = divmod(node.number, _ACROSS)
        move = write_moves(node.move, notation.moves)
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
    origin = pgettext("node", "from") if number else pgettext("node", "start")
    return [*shapes, label(x + 27, y + 11, origin, SMALL, "muted")]


def _trace(board: Board, goal: Board) -> "Trace":
    from fifteen.solve.trace import record

    return record(board, goal, "astar", "manhattan")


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


def _deal(rng: Random) -> Iterator[Sheet]:
    """A goal has only about 90 such boards, so a larger class goes on to other goals."""
    seen: set[Board] = set()
    for name in ("standard", "blank-first", "reversed"):
        goal = named_goal(name, 3, 3)
        rings = islice(layers(goal, Board.successors), 1, NODES_TAKEN)
        boards = [board for ring in rings for board in ring]
        rng.shuffle(boards)
        for board in boards:
            if board not in seen and _search_work(board, goal) == (NODES_TAKEN, NODES_MADE):
                seen.add(board)
                yield ((board, goal),)


def _search_work(board: Board, goal: Board) -> tuple[int, int]:
    """The nodes that A* takes out, and those that it makes."""
    problem = sliding_problem(board, goal, make_heuristic("manhattan", goal))
    events = Counter(kind for kind, _node in ALGORITHMS["astar"].search(problem))
    return events["expand"] + 1, 1 + events["queue"] + events["duplicate"]


TOPIC = Topic(
    title=N_("A* by hand"),
    fairness=N_("On every sheet, A* makes the same number of nodes and takes out the same number."),
    legend=N_(
        "The solution with its length, and the nodes in the order in which they are taken out."
    ),
    deal=_deal,
    questions=(Number("length astar manhattan"),),
    rules=_rules,
    form=_form,
    answer=_answer,
    key=_key,
)
