"""An explanation as lines of plain text."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from fifteen.draw.marks import Step
from fifteen.features.parity.cycle_notation import (
    write_cycles,
    write_sum,
    write_tiles,
)
from fifteen.features.parity.move_effects import cycle_effect, inversion_effect
from fifteen.features.parity.swaps import as_swaps, last_pair, mending_swap
from fifteen.features.parity.three_cycles import three_cycles, turn_moves, written
from fifteen.features.parity.verdict import reason, tally, width_rule
from fifteen.features.parity.worked_tests import (
    METHODS,
    at_home,
    classroom_steps,
    comparison,
    stages,
    swap_sum,
    verdict_line,
)
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import USUAL, Conventions, blank_rule, reading_rule
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import (
    blank_distance,
    cycles,
    homed,
    shares,
    swap_count,
    whole_cycles,
)

_COLUMNS = 80


def summary(board: Board, goal: Board, conventions: Conventions = USUAL) -> Iterator[str]:
    """The verdict, and each of the three tests as it would stand on paper."""
    yield from _verdict(board, goal)
    home = homed(board, goal)
    if home != board:
        yield _("With the blank slid home: {board}").format(board=home)
    counts = shares(home, goal)
    yield _(METHODS["inversions"])
    yield from _table(counts)
    yield f"  {write_sum(list(counts.values()))} ({verdict_line(sum(counts.values()))})"
    if goal != standard_goal(*goal.size):
        yield "  " + _("Or count the pairs with a larger number before a smaller one:")
        yield from (f"  {step.answer}" for step in classroom_steps(home, goal))
    found = whole_cycles(home, goal, conventions.backwards)
    yield _(METHODS["cycles"])
    yield f"  {reading_rule(conventions.backwards)}"
    yield f"  {write_cycles(found)}"
    yield f"  {swap_sum(found)} ({verdict_line(swap_count(found))})"
    whole = whole_cycles(board, goal, conventions.backwards)
    yield _(METHODS["invariant"])
    if whole != found:
        yield f"  {blank_rule(conventions, board)}"
        yield f"  {write_cycles(whole, conventions.blank_name(board))}"
    yield f"  {comparison(swap_count(whole), blank_distance(board, goal))}"
    if swap_count(found) % 2:
        yield from _offers(board, goal)


def full_report(
    board: Board, goal: Board, method: str, conventions: Conventions = USUAL
) -> Iterator[str]:
    """The verdict, every step of one test, and what else that test has to show."""
    yield from _verdict(board, goal)
    if method != "inversions":
        yield reading_rule(conventions.backwards)
    shown = board
    for place, (part, group) in enumerate(
        groupby(stages(board, goal, method, conventions=conventions), lambda s: s.part), 1
    ):
        yield f"\n{place}. {part}"
        for stage in group:
            yield _line(stage.step)
            if stage.step.board != shown:
                shown = stage.step.board
                yield f"    {shown}"
    if method == "cycles":
        yield from _cycles_in_use(board, goal, conventions.backwards)
    else:
        yield "\n" + _("What each move would do")
        tiles = board.moves().values()
        if method == "inversions":
            yield from _lines(inversion_effect(board, goal, tile) for tile in tiles)
            yield f"  {width_rule(board.columns)}"
        else:
            yield from _lines(cycle_effect(board, goal, tile, BLANK) for tile in tiles)
    if not tally(board, goal).solvable:
        yield ""
        yield from _offers(board, goal)


def _verdict(board: Board, goal: Board) -> Iterator[str]:
    yield _("Verdict: solvable") if tally(board, goal).solvable else _("Verdict: unsolvable")
    yield reason(board, goal)


def _line(step: Step) -> str:
    return f"  {step.text}\n    {step.answer}" if step.answer else f"  {step.text}"


def _lines(steps: Iterable[Step]) -> Iterator[str]:
    return map(_line, steps)


def _table(counts: dict[int, int]) -> Iterator[str]:
    """Each tile over its count, in as many pairs of lines as it takes."""
    names, wide = (_("tile"), _("count")), len(str(len(counts))) + 1
    margin = max(map(len, names))
    across = (_COLUMNS - 2 - margin) // wide
    rows = tuple(counts), tuple(counts.values())
    for start in range(0, len(counts), across):
        for name, row in zip(names, rows, strict=True):
            part = row[start : start + across]
            yield f"  {name:<{margin}}" + f"%{wide}d" * len(part) % part


def _cycles_in_use(board: Board, goal: Board, backwards: bool) -> Iterator[str]:
    """Both ways of reading, the swaps, and for a solvable board the 3-cycles as moves."""
    found, resting = cycles(board, goal, backwards), at_home(homed(board, goal), goal)
    if not found:
        return
    yield "\n" + _("The cycles, read both ways")
    for way in (backwards, not backwards):
        yield f"  {reading_rule(way)}\n    {write_cycles(cycles(board, goal, way))}"
    if resting:
        yield "  " + _("At home:") + " " + write_tiles(resting, most=len(resting))
    yield "\n" + _("As swaps that sort the board, from left to right")
    yield "  " + write_cycles(pair for cycle in found for pair in as_swaps(cycle, backwards))
    if swap_count(found) % 2 == 0:
        yield "\n" + _("Why even is enough: 3-cycles as moves (set up, turn, undo the set-up)")
        for turn in three_cycles(board, goal):
            yield f"  {written(turn, backwards)}: {' '.join(filter(None, turn_moves(turn)))}"
        yield "  " + _(
            "They start with the blank at home. The letters name the way each tile goes."
        )


def _offers(board: Board, goal: Board) -> Iterator[str]:
    (a, b), pair = mending_swap(board, goal), last_pair(goal)
    text = _("One swap fixes it. Swap {a} and {b}: {board}")
    yield text.format(a=a, b=b, board=board.swap(a, b))
    yield _("Sliding can solve all but one pair. It reaches: {board}").format(
        board=goal.swap(*pair)
    )
