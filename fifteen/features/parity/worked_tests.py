"""The three tests of solvability, step by step: by inversions, by cycles, by the invariant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fifteen.draw.marks import Arrow, Marks, Step
from fifteen.draw.palette import series
from fifteen.errors import InputError
from fifteen.features.parity.cycle_notation import link, write_cycles, write_sum, write_tiles
from fifteen.features.parity.diagram_parts import (
    MAX_ARROWS,
    STRETCH,
    chain,
    cycle_marks,
    cycle_tints,
    route_marks,
)
from fifteen.features.parity.verdict import argument, conclusion, parity
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import BLANK, BLANK_SIGN, Board
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.goal import check_goal, standard_goal
from fifteen.puzzle.permutation import (
    Cycle,
    homed,
    homing_moves,
    inversions,
    inverted_after,
    reading_order,
    swap_count,
    whole_cycles,
)

# The name used in commands and files, and the title shown to people.
METHODS = {
    "inversions": N_("By inversions"),
    "cycles": N_("By cycles"),
    "invariant": N_("By the invariant"),
}


@dataclass(frozen=True, slots=True)
class Stage:
    """A step of a worked test, with its place in the whole."""

    part: str  # the name of the part of the test that it belongs to
    step: Step
    paper: tuple[str, ...] = ()  # the lines that a learner has written down by the end of it
    done: tuple[int, ...] | None = None  # the tiles dealt with so far; None once all are
    against: Board | None = None  # the order that it counts against, if not the goal's


def working(board: Board, goal: Board, method: str, conventions: Conventions = USUAL) -> list[Step]:
    """The steps of one test. The answer of the last step ends with the verdict.

    >>> steps = working(Board.parse("2 1/3 0"), Board.parse("1 2/3 0"), "invariant")
    >>> steps[0].answer
    '(1 2)'
    """
    return [stage.step for stage in stages(board, goal, method, conventions=conventions)]


def stages(
    board: Board,
    goal: Board,
    method: str,
    sideways_first: bool = False,
    conventions: Conventions = USUAL,
) -> list[Stage]:
    """The same steps, each with its part of the test and what has been written down so far."""
    check_goal(board, goal)
    match method:
        case "inversions":
            return inversion_stages(board, goal, sideways_first)
        case "cycles":
            return cycle_stages(board, goal, sideways_first, conventions.backwards)
        case "invariant":
            return invariant_stages(board, goal, conventions)
    message = _("There is no method called “{name}”. Choose one of: {names}.")
    raise InputError(message.format(name=method, names=", ".join(METHODS)))


def homing_stages(board: Board, goal: Board, sideways_first: bool) -> list[Stage]:
    """Slide the blank to its cell in the goal."""
    part, moves = _("Blank home"), homing_moves(board, goal, sideways_first)
    blank = Marks(tiles=(BLANK,))
    if not moves:
        text = _("First the blank must be at home: in the cell that it has in the goal. It is.")
        return [Stage(part, Step(text, board, blank), done=())]
    if sideways_first:
        text = _("Slide the blank home, to its cell in the goal: across, then up or down.")
    else:
        text = _("Slide the blank home, to its cell in the goal: up or down, then across.")
    slid = ngettext("This slides tile {tiles}.", "This slides tiles {tiles}.", len(moves))
    answer = slid.format(tiles=write_tiles(board.moved_tiles(moves), most=22))
    arrived = _("The blank is home. Those were legal moves, so they cannot change the verdict.")
    return [
        Stage(part, Step(text, board, route_marks(board, moves), answer), done=()),
        Stage(part, Step(arrived, board.after(moves), blank), done=()),
    ]


def judging_stage(board: Board, total: int, paper: tuple[str, ...]) -> Stage:
    """The end of a test that was made with the blank at home."""
    text = _("Judge: with the blank at home, even means solvable and odd means unsolvable.")
    found = _("{total} is {parity}.").format(total=number(total), parity=parity(total))
    step = Step(text, board, answer=f"{found} {argument(total % 2 == 0)}")
    return Stage(_("Judge"), step, (*paper, verdict_line(total)))


def verdict_line(total: int) -> str:
    """The last line on the paper."""
    return _("odd: unsolvable") if total % 2 else _("even: solvable")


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
    badges = tuple((tile, str(len(after[tile])), "accent") for tile in odd)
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


def cycle_stages(
    board: Board, goal: Board, sideways_first: bool = False, backwards: bool = False
) -> list[Stage]:
    stages = homing_stages(board, goal, sideways_first)
    home = stages[-1].step.board
    found = whole_cycles(home, goal, backwards)
    stages.append(Stage(_("Trace"), _resting_step(home, goal), done=()))
    stages += _tracing(home, goal, found, backwards)
    paper = (brief_cycles(found), swap_sum(found))
    text = _("A cycle takes one swap fewer than it has tiles. Add up (length − 1) over the cycles.")
    step = Step(text, home, answer=paper[1], answer_marks=cycle_marks(home, found, None, backwards))
    return [*stages, Stage(_("Add up"), step, paper), judging_stage(home, swap_count(found), paper)]


def at_home(board: Board, goal: Board) -> list[int]:
    """The tiles that are in no cycle."""
    return sorted(a for a, b in zip(board.tiles, goal.tiles, strict=True) if a == b != BLANK)


def swap_sum(cycles: Sequence[Cycle]) -> str:
    """The sum of (length - 1), written out.

    >>> swap_sum([(1, 3, 2), (4, 5)])
    '(3 − 1) + (2 − 1) = 3'
    """
    if not 0 < len(cycles) <= 5:
        return write_sum([len(cycle) - 1 for cycle in cycles])
    terms = " + ".join(f"({len(cycle)} − 1)" for cycle in cycles)
    return f"{terms} = {swap_count(list(cycles))}"


def brief_cycles(cycles: Sequence[Cycle], blank: str = BLANK_SIGN, most: int = 36) -> str:
    """The notation, cut short after so many pieces."""
    return _cut(write_cycles(cycles, blank).replace(")(", ") ("), most, keep_end=False)


def _cut(text: str, most: int, keep_end: bool) -> str:
    words = text.split(" ")
    if len(words) > most:
        words = ["…", *words[-most:]] if keep_end else [*words[:most], "…"]
    return " ".join(words).replace(") (", ")(")


def _resting_step(home: Board, goal: Board) -> Step:
    resting = at_home(home, goal)
    text = _("Tiles at home are in no cycle, so set them aside. Which are they?")
    answer = ngettext("Tile {tiles} is at home.", "Tiles {tiles} are at home.", len(resting))
    answer = answer.format(tiles=write_tiles(resting)) if resting else _("No tile is at home.")
    return Step(text, home, answer=answer, answer_marks=Marks(related=tuple(resting)))


def _tracing(home: Board, goal: Board, found: list[Cycle], backwards: bool) -> Iterator[Stage]:
    """One step for each tile that is away from home."""
    part, opening = _("Trace"), _("Open a bracket with the smallest tile not yet used.")
    if backwards:
        ask = _("Find the cell where {tile} belongs. Which tile stands there?")
    else:
        ask = _("Find the cell where {tile} stands. Which tile belongs there?")
    done: tuple[int, ...] = ()
    written = ""
    for index, cycle in enumerate(found):
        written, done = f"{written} ({cycle[0]}", (*done, cycle[0])
        arrows: tuple[Arrow, ...] = ()
        most, closed_so_far = STRETCH if len(cycle) > MAX_ARROWS else MAX_ARROWS, found[:index]
        for tile, following in zip(cycle, (*cycle[1:], cycle[0]), strict=True):
            text, answer = ask.format(tile=tile), link(tile, following, backwards)
            if tile == cycle[0]:
                text = f"{opening} {text}"
            if following == cycle[0]:
                closed = _("That closes a cycle of length {length}.").format(length=len(cycle))
                answer, written = f"{answer} {closed}", f"{written})"
            else:
                written, done = f"{written} {following}", (*done, following)
            arrows = (*arrows, *chain(home, (tile, following), series(index), not backwards))[
                -most:
            ]
            asked = Marks(tiles=(tile,), cells=(goal.cell_of(tile),) if backwards else ())
            asked |= cycle_tints(closed_so_far)
            step = Step(text, home, asked, answer, Marks(related=(following,), arrows=arrows))
            yield Stage(part, step, (_cut(written.lstrip(), 36, keep_end=True),), done)


def invariant_stages(board: Board, goal: Board, conventions: Conventions = USUAL) -> list[Stage]:
    """The test. It makes no moves."""
    backwards, name = conventions.backwards, conventions.blank_name(board)
    found, route = whole_cycles(board, goal, backwards), homing_moves(board, goal)
    swaps, steps = swap_count(found), len(route)
    arrows, blank = (
        cycle_marks(board, found, None, backwards),
        Marks(tiles=(BLANK,), chessboard=True),
    )
    paper = (brief_cycles(found, name), f"{swap_sum(found)}: {parity(swaps)}", _steps_line(steps))

    text = _("Make no moves. Take the blank as a piece too, written {blank}, and trace the cycles.")
    text = text.format(blank=name)
    answer = paper[0] if found else _("Every piece is at home, so there are no cycles.")
    traced = Step(text, board, answer=answer, answer_marks=arrows)

    text = _("Add up (length − 1): so many swaps sort the whole board. Is that even or odd?")
    answer = _("{sum}, which is {parity}: the sign of the arrangement is {sign}.").format(
        sum=swap_sum(found), parity=parity(swaps), sign="−1" if swaps % 2 else "+1"
    )
    signed = Step(text, board, answer=answer, answer_marks=arrows)

    text = _("Count the blank's steps from home, rows plus columns. Is that even or odd?")
    if steps % 2:
        answer = _("{steps}, which is odd: the blank is not on the colour of its home.")
    else:
        answer = _("{steps}, which is even: the blank is on the colour of its home.")
    home = Marks(cells=(goal.blank,))
    counted = Step(text, board, blank | home, answer.format(steps=steps), route_marks(board, route))

    text = _(
        "Compare. A move is one swap and one step, so it flips both. At the goal both are 0, "
        "so they must be both even or both odd."
    )
    judged = Step(text, board, blank, comparison(swaps, steps))
    last = _("alike: solvable") if swaps % 2 == steps % 2 else _("not alike: unsolvable")
    return [
        Stage(_("Trace"), traced, paper[:1]),
        Stage(_("Sign"), signed, paper[:2]),
        Stage(_("Blank's distance"), counted, paper),
        Stage(_("Judge"), judged, (*paper, last)),
    ]


def comparison(swaps: int, steps: int) -> str:
    """The two parities side by side, and what follows."""
    alike = swaps % 2 == steps % 2
    if alike:
        text = _("The swaps ({swaps}) and the blank's steps ({steps}) are both {first}.")
    else:
        text = _("The swaps ({swaps}) are {first}, but the blank's steps ({steps}) are {second}.")
    found = text.format(swaps=swaps, steps=steps, first=parity(swaps), second=parity(steps))
    return f"{found} {conclusion(alike)}"


def invariant_argument(solvable: bool) -> str:
    """What follows from the two parities, without their numbers."""
    if solvable:
        return _(
            "At the goal both numbers are even, and every move flips both. Here they are alike, "
            "and that is enough: the board is solvable."
        )
    return _(
        "At the goal both numbers are even, and every move flips both. Here they differ, "
        "and always will: the board is unsolvable."
    )


def _steps_line(steps: int) -> str:
    text = ngettext("{steps} step from home: {parity}", "{steps} steps from home: {parity}", steps)
    return text.format(steps=steps, parity=parity(steps))
