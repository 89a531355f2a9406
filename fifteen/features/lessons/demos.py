"""What a step plays on the board: moves and swaps from its file, or ways that are worked out."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fifteen.draw.marks import Marks
from fifteen.draw.prose import plain_text
from fifteen.errors import InputError
from fifteen.features.coach.by_hand import stage_marks, stage_reason
from fifteen.features.lessons import searches
from fifteen.features.lessons.expressions import fill
from fifteen.features.lessons.lesson import Caption, Cue, Demo, LessonStep, say
from fifteen.features.parity.swaps import as_swaps
from fifteen.features.parity.three_cycles import three_cycles, turn_moves
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, MOVES
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import check_solvable, homing_moves, reading_order, whole_cycles
from fifteen.solve.recipe import recipe_phases

MAX_LENGTH = 2000  # positions in a demo
MAX_TAKEN = 60  # nodes of a search that are shown one by one

# A way adds to the history. It yields a text and marks for what it is about to add.
Said = Iterator[tuple[str, Marks] | tuple[str, Marks, int]]  # perhaps with a time in the search
Way = Callable[..., Said]  # of the history, the step, and any tiles or numbers


def demo(cues: tuple[Cue, ...], step: LessonStep, before: History | None = None) -> Demo:
    """The cues played from the step's board, or from the end of ``before``.

    The numbers in a cue's text are those of the board on which it begins.
    """
    history = before.copy() if before else History(step.board, step.goal)
    history.seek(len(history.entries))
    captions: list[Caption] = []
    for cue in cues:
        own = plain_text(fill(say(cue.text), (history.now.board, step.goal)))
        first = Caption(history.cursor, own, Marks(cue.mark))
        captions.append(first)
        for action in cue.do.split(","):
            for text, marks, *time in _perform(action.split(), history, step):
                captions.append(Caption(history.cursor, own or text, first.marks | marks, *time))
            if len(history.entries) > MAX_LENGTH:
                message = _("A demo may have {most} moves at most. Use an easier board.")
                raise InputError(message.format(most=number(MAX_LENGTH)))
    stuck = {tile for entry in history.entries for tile in entry.tiles} & set(step.marks.glued)
    if stuck:
        message = _("Tile {tile} is glued, and yet it is to move. Change one of the two.")
        raise InputError(message.format(tile=min(stuck)))
    return Demo(history, tuple(captions))


def slide(history: History, moves: str) -> None:
    for move in moves:
        history.slide(move)


def _perform(words: list[str], history: History, step: LessonStep) -> Said:
    if not set("".join(words)) - set(MOVES):
        slide(history, "".join(words))
        return
    name, *given = words
    way, usage = WAYS.get(name, (None, ""))
    count, last = len(usage.split()), len(step.board.tiles) - 1
    numbers = [int(word) for word in given if word.isdecimal() and len(word) < 4]
    fits = len(set(numbers)) == len(given) and all(0 < each <= last for each in numbers)
    if way is None or not fits or len(given) not in (count, count - usage.count("[")):
        message = _("“{words}” cannot be played. Give moves such as ULD, or one of: {usage}.")
        names = ", ".join(f"{key} {each}".strip() for key, (_way, each) in WAYS.items())
        raise InputError(message.format(words=" ".join(words)[:40], usage=names))
    yield from way(history, step, *numbers)


def _swap(history: History, _step: LessonStep, a: int, b: int) -> Said:
    yield _("Swap {a} and {b}.").format(a=a, b=b), Marks((a, b))
    history.swap(a, b)


def _restart(history: History, step: LessonStep) -> Said:
    yield from ()
    history.jump(step.board, step.goal)


def _home(history: History, step: LessonStep) -> Said:
    if moves := homing_moves(history.now.board, step.goal):
        yield _("First the blank slides home."), Marks()
        slide(history, moves)


def _shortest(history: History, step: LessonStep) -> Said:
    searches.distance(history.now.board, step.goal)  # It refuses what it cannot prove.
    yield _("A shortest solution."), Marks()
    slide(history, searches.shortest(history.now.board, step.goal).moves)


def _greedy(history: History, step: LessonStep) -> Said:
    found = searches.searched(history.now.board, step.goal, "greedy", step.search.heuristic)
    yield _("The solution that greedy search finds."), Marks()
    slide(history, found.moves or "")


def _by_hand(history: History, step: LessonStep, phases: int | None = None) -> Said:
    for phase in recipe_phases(history.now.board, step.goal)[:phases]:
        for stage in phase.stages:
            yield stage_reason(stage), stage_marks(stage)
            slide(history, stage.moves)


def _sort(history: History, step: LessonStep) -> Said:
    for cycle in whole_cycles(history.now.board, step.goal):
        for a, b in as_swaps(cycle):
            yield from _swap(history, step, a, b)


def _neighbours(history: History, _step: LessonStep, a: int, b: int) -> Said:
    order = reading_order(history.now.board)
    first, last = sorted((order.index(a), order.index(b)))
    a, *between, b = order[first : last + 1]
    for tile, passed in [(a, [*between, b]), (b, between[::-1])]:
        yield _("Tile {tile} walks, one neighbour at a time.").format(tile=tile), Marks((tile,))
        for other in passed:
            history.swap(tile, other)


def _three_cycles(history: History, step: LessonStep) -> Said:
    check_solvable(history.now.board, step.goal)
    yield from _home(history, step)
    turns = three_cycles(history.now.board, step.goal)
    parts = _("Set up"), _("Turn"), _("Undo the set-up")
    for place, turn in enumerate(turns, 1):
        for part, moves in zip(parts, turn_moves(turn), strict=True):
            if moves:
                text = _("3-cycle {place} of {count}: {part}")
                yield text.format(place=place, count=len(turns), part=part), Marks(turn.tiles)
                slide(history, moves)


def _search(history: History, step: LessonStep, count: int | None = None) -> Said:
    from fifteen.features.search_lab.tree import name

    trace = searches.trace_of(replace(step, board=history.now.board))
    if len(taken := trace.taken()[:count]) > MAX_TAKEN:
        message = _("The search takes out more than {most} nodes. Use an easier board.")
        raise InputError(message.format(most=MAX_TAKEN))
    own = history.now.board == step.board  # Only then is it the search of the step's tree.
    for node in taken:
        if node.number:
            history.jump(node.board, step.goal)
        sums = (
            f"f = {node.g} + {node.h} = {node.f}"
            if step.search.algorithm != "bfs"
            else f"g = {node.g}"
        )
        text = _("Node {name} is taken out: {sums}").format(name=name(node.number), sums=sums)
        time = trace.step_end(int(trace.left[node.number]))
        yield (text, Marks(), time) if own else (text, Marks())


def _pattern(history: History, step: LessonStep) -> Said:
    tiles, own = tuple(tile for tile, _group in step.marks.tints if tile != BLANK), 0
    text = _("Moves of the pattern's own tiles: {count}")
    yield text.format(count=own), Marks()
    for move in searches.pattern_way(history.now.board, step.goal, tiles):
        history.slide(move)
        if history.now.tiles[0] in tiles:
            own += 1
            yield text.format(count=own), Marks()


# Each way, and what follows its name.
WAYS: dict[str, tuple[Way, str]] = {
    "swap": (_swap, "A B"),
    "swap-by-neighbours": (_neighbours, "A B"),
    "sort": (_sort, ""),
    "home": (_home, ""),
    "shortest": (_shortest, ""),
    "by-hand": (_by_hand, "[N]"),
    "three-cycles": (_three_cycles, ""),
    "search": (_search, "[N]"),
    "greedy": (_greedy, ""),
    "pattern": (_pattern, ""),
    "restart": (_restart, ""),
}
