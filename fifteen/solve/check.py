"""Check a heuristic against the true distance of every position."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from statistics import fmean

from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, Tiles
from fifteen.solve import census
from fifteen.solve.compare import boards_by_depth
from fifteen.solve.heuristics import HEURISTICS, make_heuristic
from fifteen.solve.problem import Heuristic
from fifteen.solve.run import run
from fifteen.solve.solution import Progress, Report, ignore

SLACK = 1e-9  # so that rounding in a sum of square roots is not taken for a fault
RACE_BOARDS, RACE_DEPTH = 8, 16


@dataclass(frozen=True, slots=True)
class Sample:
    """A position, its estimate and its true distance."""

    board: Board
    estimate: float
    distance: int


@dataclass(frozen=True, slots=True)
class Lane:
    """How A* did with one heuristic in the race."""

    heuristic: str  # empty for a heuristic from a file
    expanded: float  # on average
    shortest: int  # on how many of the boards its solution was a shortest one


@dataclass(frozen=True)
class Findings:
    heuristic: str  # the name of a built-in one; empty for one from a file
    goal: Board
    states: int
    too_high: int  # how many positions it overestimates
    overestimate: Sample | None  # the nearest of them to the goal
    jump: tuple[Sample, Sample] | None  # the nearest move on which it falls by more than 1
    at_goal: float
    mean_estimate: float
    mean_distance: float
    spread: dict[tuple[int, float], int]  # how many positions have each distance and estimate
    race: list[Lane]
    race_boards: list[Sample]
    printed: str = ""  # the beginning of what the student's code printed

    @property
    def admissible(self) -> bool:
        """It is never above the true distance."""
        return self.overestimate is None

    @property
    def consistent(self) -> bool:
        """It is 0 at the goal, and no move lowers it by more than 1."""
        return self.jump is None and self.at_goal <= SLACK

    @property
    def counterexample(self) -> Board | None:
        """The nearest board that is overestimated; failing that, the nearest with a jump."""
        sample = self.overestimate or (self.jump[0] if self.jump else None)
        return sample.board if sample else None


def check_built_in(name: str, goal: Board, report: Report = ignore) -> Findings:
    """
    >>> findings = check_built_in("manhattan", Board.parse("1 2 3/4 5 0"))
    >>> findings.states, findings.admissible, findings.consistent
    (360, True, True)
    """
    census.check_census(goal)
    return judge(estimates(make_heuristic(name, goal), goal, report), goal, name, report)


def estimates(h: Heuristic, goal: Board, report: Report = ignore) -> dict[Tiles, float]:
    """The estimate of every position that can reach the goal."""
    values: dict[Tiles, float] = {}
    positions = census.distances(goal)
    for tiles in positions:
        if len(values) % 4096 == 0:
            report(counted(len(values), len(positions)))
        values[tiles] = h(tiles)
    return values


def counted(done: int, total: int) -> Progress:
    text = _("Checked {done} of {total} positions")
    return Progress(text.format(done=number(done), total=number(total)), done / total)


def judge(
    values: Mapping[Tiles, float], goal: Board, name: str = "", report: Report = ignore
) -> Findings:
    """What these estimates amount to. The census is nearest first, so each first fault is too."""
    distance = census.distances(goal)
    report(Progress(_("Racing the built-in heuristics")))

    def sample(tiles: Tiles) -> Sample:
        return Sample(Board(*goal.size, tiles), values[tiles], distance[tiles])

    too_high = [tiles for tiles, true in distance.items() if values[tiles] > true + SLACK]
    jump = next(_jumps(values, goal), None)
    depth = min(RACE_DEPTH, max(distance.values()) * 2 // 3)
    boards = boards_by_depth(goal, Random(0))(depth, RACE_BOARDS)

    def lane(heuristic: str) -> Lane:
        outcomes = [run(board, goal, "astar", heuristic or values.__getitem__) for board in boards]
        shortest = sum(len(outcome.moves or "") == depth for outcome in outcomes)
        return Lane(heuristic, fmean(outcome.expanded for outcome in outcomes), shortest)

    race = [lane(heuristic) for heuristic in dict.fromkeys([name, *HEURISTICS])]
    spread: Counter[tuple[int, float]] = Counter()
    for (true, value), count in Counter((d, values[t]) for t, d in distance.items()).items():
        spread[true, round(value * 2) / 2] += count
    return Findings(
        name,
        goal,
        len(distance),
        len(too_high),
        sample(too_high[0]) if too_high else None,
        (sample(jump[0]), sample(jump[1])) if jump else None,
        values[goal.tiles],
        fmean(values.values()),
        fmean(distance.values()),
        dict(spread),
        sorted(race, key=lambda lane: lane.expanded),
        [sample(board.tiles) for board in boards],
    )


def _jumps(values: Mapping[Tiles, float], goal: Board) -> Iterator[tuple[Tiles, Tiles]]:
    """The moves on which the estimate falls by more than the 1 that the move costs."""
    slides = census.slides(goal)
    for tiles in census.distances(goal):
        floor = values[tiles] - 1 - SLACK
        for slide in slides[tiles.index(BLANK)]:
            if values[slide(tiles)] < floor:
                yield tiles, slide(tiles)
