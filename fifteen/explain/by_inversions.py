"""The test by inversions: slide the blank home, count for each tile, add up, judge."""

from fifteen.draw.marks import Marks
from fifteen.explain.cycle_text import write_sum, write_tiles
from fifteen.explain.stages import Stage, homing_stages, judging_stage
from fifteen.explain.steps import Step
from fifteen.explain.verdict import conclusion, parity
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed, inversions, inverted_after, reading_order


def inversion_stages(board: Board, goal: Board, sideways_first: bool = False) -> list[Stage]:
    """The test, and after it the other ways to the same verdict."""
    stages = homing_stages(board, goal, sideways_first)
    home = stages[-1].step.board
    after = inverted_after(home, goal)
    order = tuple(after)
    counts = [len(later) for later in after.values()]
    badges = tuple((tile, str(len(later)), "accent") for tile, later in after.items())

    part = _("Count")
    if is_ascending(goal):
        ask = _("Tile {tile}: how many smaller tiles come after it, reading row by row?")
    else:
        ask = _("Tile {tile}: how many of the tiles after it come before it in the goal?")
    none = _("None, so write 0.")
    for done, (tile, later) in enumerate(after.items(), 1):
        answer = f"{len(later)} ({write_tiles(later)})" if later else none
        found = Marks(related=tuple(later), badges=badges[:done])
        step = Step(ask.format(tile=tile), home, Marks(tiles=(tile,)), answer, found)
        stages.append(Stage(part, step, (_last_terms(counts[:done]),), order[:done]))

    paper: tuple[str, ...] = (write_sum(counts),)
    text = _("Add up the counts. That is the number of inversions.")
    step = Step(text, home, answer=paper[0], answer_marks=Marks(badges=badges))
    stages += [Stage(_("Add up"), step, paper), judging_stage(home, sum(counts), paper)]
    paper = stages[-1].paper
    stages.append(Stage(_("Shortcut"), _shortcut(home, after), paper))
    other = homed(board, goal, not sideways_first)
    if other != home:
        stages.append(Stage(_("Other route"), _other_route(other, goal, sum(counts)), paper))
    if goal != standard_goal(*goal.size):
        part, ascending = _("Goal's parity"), standard_goal(*goal.size)
        stages += [Stage(part, s, paper, against=ascending) for s in classroom_steps(home, goal)]
    return stages


def is_ascending(goal: Board) -> bool:
    """Whether an inversion is simply a larger number before a smaller one."""
    return reading_order(goal) == list(range(1, len(goal.tiles)))


def classroom_steps(home: Board, goal: Board) -> list[Step]:
    """Count the goal and the board, its blank at home, each against 1, 2, 3 ..., and compare."""
    ascending = standard_goal(*goal.size)
    own, ours = inversions(goal, ascending), inversions(home, ascending)
    first = _(
        "The classroom way, for any goal: count the pairs with a larger number before a smaller "
        "one. Do it first for the goal itself."
    )
    second = _("Now count the same pairs on the board, with its blank at home, and compare.")
    for_goal = _("The goal's own count is {count}, so the goal is {parity}.")
    alike = own % 2 == ours % 2
    if alike:
        for_board = _("The board's count is {count}, which is {parity}, like the goal's {own}.")
    else:
        for_board = _("The board's count is {count}, which is {parity}, unlike the goal's {own}.")
    compared = for_board.format(count=number(ours), parity=parity(ours), own=number(own))
    return [
        Step(first, goal, answer=for_goal.format(count=number(own), parity=parity(own))),
        Step(second, home, answer=f"{compared} {conclusion(alike)}"),
    ]


def _shortcut(home: Board, after: dict[int, list[int]]) -> Step:
    odd = [tile for tile, later in after.items() if len(later) % 2]
    text = _(
        "A shortcut: you need not add. Start by saying “even”, pass over the even counts, "
        "and flip between “even” and “odd” at each odd count."
    )
    flips = ngettext(
        "There is {flips} odd count, so you end on “{parity}”.",
        "There are {flips} odd counts, so you end on “{parity}”.",
        len(odd),
    ).format(flips=len(odd), parity=parity(len(odd)))
    badges = tuple((tile, str(len(after[tile])), "focus") for tile in odd)
    answer = f"{flips} {conclusion(len(odd) % 2 == 0)}"
    return Step(text, home, answer=answer, answer_marks=Marks(related=tuple(odd), badges=badges))


def _other_route(other: Board, goal: Board, before: int) -> Step:
    count = inversions(other, goal)
    text = _("Does the route matter? Here the blank went home the other way round. Count again.")
    found = _("This route gives {count} and the first gave {before}: both are {parity}.").format(
        count=number(count), before=number(before), parity=parity(count)
    )
    return Step(text, other, answer=f"{found} {conclusion(count % 2 == 0)}")


def _last_terms(counts: list[int], most: int = 24) -> str:
    return ("… + " if len(counts) > most else "") + " + ".join(map(str, counts[-most:]))
