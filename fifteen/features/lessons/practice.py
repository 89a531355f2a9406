"""Endless exercises on fresh boards. Each is an ordinary step, made up instead of read."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from fifteen.draw.marks import Marks
from fifteen.features.lessons.exercises.choosing import MAX_NODES, trace_of
from fifteen.features.lessons.expressions import evaluate, holds
from fifteen.features.lessons.lesson import LessonStep, Statement
from fifteen.features.lessons.page import Page, prepare
from fifteen.features.lessons.searches import distance
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed, reading_order
from fifteen.puzzle.scramble import random_walk, raw_shuffle

SIZES: tuple[Size, ...] = ((2, 3), (3, 3), (3, 4), (4, 4))

_SKIP = N_("Read the board row by row, and skip the blank.")
_REMINDERS = {
    "number": N_("The goal is the usual one, and the blank is not a tile."),
    "tiles": _SKIP,
    "cycles": N_("In a cycle, each tile stands where the next one belongs."),
    "judge": N_("Use any of the three tests. You may slide tiles, since that changes no verdict."),
    "predict": N_("Work it out in your head. The move is made once you have answered."),
    "reach": N_("Plan before you slide: there is not a move to spare."),
    "next-node": N_(
        "A* has begun on this board. g counts the moves so far, and h is the estimate."
    ),
    "choose": _SKIP,
}


def practice_page(kind: str, size: Size, seed: int, width: float) -> Page:
    """The same seed gives the same exercise, in any language."""
    return prepare(deal(kind, size, Random(seed)), width)


def deal(kind: str, size: Size, rng: Random) -> LessonStep:
    """A new exercise of this kind. Its texts are in the language in use."""
    goal = standard_goal(*size)
    board = raw_shuffle(goal, rng)
    while homed(board, goal) == goal:
        board = raw_shuffle(goal, rng)
    step = LessonStep("practice", board, goal, ask=kind, text={"": _(_REMINDERS[kind])})
    return _DEALERS[kind](step, rng)


def _number(step: LessonStep, rng: Random) -> LessonStep:
    fact = rng.choice(["inversions", "inversions", "swaps", "manhattan", "misplaced"])
    board = homed(step.board, step.goal) if fact == "swaps" else step.board
    return replace(step, board=board, fact=fact, view="" if fact == "inversions" else "goal")


def _tiles(step: LessonStep, rng: Random) -> LessonStep:
    while True:
        name = rng.choice(["inverted-after", "inverted-with", "jumped-by", "cycle-of"])
        board = homed(step.board, step.goal) if name == "cycle-of" else step.board
        tiles = list(board.moves().values()) if name == "jumped-by" else reading_order(board)
        tile = rng.choice(tiles)
        if evaluate(f"{name} {tile}", board, step.goal) not in ([], [tile]):
            return replace(step, board=board, fact=f"{name} {tile}", marks=Marks(related=(tile,)))


def _cycles(step: LessonStep, _rng: Random) -> LessonStep:
    return replace(step, board=homed(step.board, step.goal), view="goal", then_view="rings")


def _predict(step: LessonStep, rng: Random) -> LessonStep:
    moves = list(step.board.moves())
    move = rng.choice(moves + [move for move in moves if move in "UD"])
    return replace(step, move=move, effect=rng.choice(["inversions", "inversions", "cycles"]))


def _near(goal: Board, least: int, most: int, rng: Random) -> Board:
    return goal.after(random_walk(goal, rng.randint(least, most), rng))


def _reach(step: LessonStep, rng: Random) -> LessonStep:
    board = _near(step.goal, 4, 10, rng)
    return replace(step, board=board, within=distance(board, step.goal))


def _next_node(step: LessonStep, rng: Random) -> LessonStep:
    """A moment at which the search has a real choice: the newest nodes are not the only ones."""
    while True:
        heuristic = rng.choice(["manhattan", "misplaced"])
        step = replace(step, board=_near(step.goal, 7, 12, rng), heuristic=heuristic)
        trace = trace_of(step)
        times = enumerate(trace.steps[:-1][:12])
        moments = [taken for taken, time in times if 3 <= len(trace.frontier(time)) < MAX_NODES]
        if moments:
            return replace(step, taken=rng.choice(moments))


def _choose(step: LessonStep, rng: Random) -> LessonStep:
    board = step.board
    move, tile = rng.choice(list(board.moves().items()))
    a, b = sorted(rng.sample(reading_order(board), 2))
    pool = [
        (
            "parity inversions = even",
            _("The number of inversions is even."),
            _("Count the inversions again, and skip the blank."),
        ),
        (
            "solvable",
            _("The board is solvable."),
            _("Check the verdict. On an even width, the blank's row counts too."),
        ),
        (
            f"parity inversions after {move} != parity inversions",
            _("Sliding {tile} changes the parity of the inversions.").format(tile=tile),
            _("How many tiles does {tile} pass in reading order?").format(tile=tile),
        ),
        (
            f"solvable after {move} != solvable",
            _("Sliding {tile} changes the verdict.").format(tile=tile),
            _("A move can be taken back, so it never changes what can be reached."),
        ),
        (
            f"solvable swapping {a} {b} != solvable",
            _("Swapping {a} and {b} changes the verdict.").format(a=a, b=b),
            "",
        ),
        (
            "parity blank-distance = odd",
            _("The blank needs an odd number of moves to get home."),
            _("Count the rows and the columns between the blank and its home."),
        ),
    ]
    while True:
        chosen = rng.sample(pool, 3)
        if any(holds(claim, board, step.goal) for claim, _text, _why in chosen):
            options = (Statement({"": text}, claim, {"": why}) for claim, text, why in chosen)
            return replace(step, option=tuple(options))


_DEALERS: dict[str, Callable[[LessonStep, Random], LessonStep]] = {
    "number": _number,
    "tiles": _tiles,
    "cycles": _cycles,
    "judge": lambda step, _rng: step,
    "predict": _predict,
    "reach": _reach,
    "next-node": _next_node,
    "choose": _choose,
}
