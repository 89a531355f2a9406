"""The test by cycles: slide the blank home, trace each cycle, add up (length - 1), judge."""

from collections.abc import Iterator, Sequence

from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.palette import series
from fifteen.explain.cycle_text import link, write_cycles, write_sum, write_tiles
from fifteen.explain.pointing import MOST_ARROWS, STRETCH, chain, cycle_marks
from fifteen.explain.stages import Stage, homing_stages, judging_stage
from fifteen.explain.steps import Step
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import Cycle, swap_count, whole_cycles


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
    step = Step(text, home, answer=paper[1], answer_marks=cycle_marks(home, found))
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


def brief_cycles(cycles: Sequence[Cycle], most: int = 36) -> str:
    """The notation, cut short after so many pieces."""
    return _cut(write_cycles(cycles).replace(")(", ") ("), most, keep_end=False)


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
    most = STRETCH if sum(map(len, found)) > MOST_ARROWS else MOST_ARROWS
    arrows: tuple[Arrow, ...] = ()
    done: tuple[int, ...] = ()
    written = ""
    for index, cycle in enumerate(found):
        written, done = f"{written} ({cycle[0]}", (*done, cycle[0])
        for tile, following in zip(cycle, (*cycle[1:], cycle[0]), strict=True):
            text, answer = ask.format(tile=tile), link(tile, following, backwards)
            if tile == cycle[0]:
                text = f"{opening} {text}"
            if following == cycle[0]:
                closed = _("That closes a cycle of length {length}.").format(length=len(cycle))
                answer, written = f"{answer} {closed}", f"{written})"
            else:
                written, done = f"{written} {following}", (*done, following)
            arrows = (*arrows, *chain(home, (tile, following), series(index)))[-most:]
            asked = Marks(tiles=(tile,), cells=(goal.cell_of(tile),) if backwards else ())
            step = Step(text, home, asked, answer, Marks(related=(following,), arrows=arrows))
            yield Stage(part, step, (_cut(written.lstrip(), 36, keep_end=True),), done)
