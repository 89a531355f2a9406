"""The review of a game by its stages: each against the fewest moves that do the same."""

import time
from dataclasses import dataclass, replace

from fifteen.errors import CancelledError
from fifteen.features.coach.hints import span
from fifteen.features.coach.move_review import default_timeout, verdict_title
from fifteen.features.coach.stages import PlayedStage, played_stages
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import move_count, moves_and_slides
from fifteen.puzzle.permutation import check_solvable
from fifteen.solve.distances import Bounds
from fifteen.solve.engine.symmetry import MAX_CELLS
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.human_method import human_moves
from fifteen.solve.solution import Progress, Report, Stop, ignore, never
from fifteen.solve.solver import measure
from fifteen.solve.subgoal import Way, first_way, improve

LEADING = 3  # the stages that a review begins with
GLANCE = 0.1  # seconds that each stage gets before any gets more


@dataclass(frozen=True, slots=True)
class GradedStage:
    played: PlayedStage
    best: Way

    @property
    def lost(self) -> int:
        """The moves that the best way known saves. Unless it is proved, more may be lost."""
        return len(self.played.moves) - len(self.best.moves)

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.best.lower, len(self.best.moves))


@dataclass(frozen=True, slots=True)
class StageReview:
    board: Board
    goal: Board
    moves: str
    stages: tuple[GradedStage, ...]

    @property
    def solved(self) -> bool:
        return self.board.after(self.moves) == self.goal

    @property
    def proved(self) -> bool:
        return all(stage.best.fewest is not None for stage in self.stages)

    @property
    def lost(self) -> int:
        return sum(stage.lost for stage in self.stages)

    @property
    def costliest(self) -> list[GradedStage]:
        """The few stages that lost most, worst first."""
        losing = (stage for stage in self.stages if stage.lost)
        return sorted(losing, key=lambda stage: -stage.lost)[:LEADING]


def review_stages(
    board: Board,
    goal: Board,
    moves: str,
    timeout: float | None = None,
    earlier: StageReview | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> StageReview:
    """Each stage with the best way found in the time. It goes on from an ``earlier`` review.

    >>> game = review_stages(Board.parse("1 2/0 3"), Board.parse("1 2/3 0"), "DUL")
    >>> [(stage.played.title, stage.best.fewest, stage.lost) for stage in game.stages]
    [('Last block', 1, 2)]
    """
    check_solvable(board, goal)
    played = [s.played for s in earlier.stages] if earlier else played_stages(board, goal, moves)
    left = default_timeout(board) if timeout is None else timeout

    def announce(place: int) -> None:
        if stop():
            raise CancelledError(_("The review was cancelled."))
        text = _("Grading stage {count} of {total}").format(count=place + 1, total=len(played))
        report(Progress(text, place / len(played)))

    ways = [stage.best for stage in earlier.stages] if earlier else []
    for place in range(len(ways), len(played)):
        announce(place)
        ways.append(first_way(played[place].subgoal, played[place].moves))
    for thorough in (False, True):
        waiting = [place for place, way in enumerate(ways) if way.fewest is None]
        # A table for a pair is slow to make on a large board, so single tiles go first.
        waiting.sort(key=lambda place: len(played[place].subgoal.tiles))
        for count, place in enumerate(waiting):
            if left <= 0:
                break
            announce(place)
            subgoal, way, share = played[place].subgoal, ways[place], left / (len(waiting) - count)
            if thorough and subgoal.whole:
                found, seconds = measure(subgoal.board, goal, share, report, stop)
                way = Way(min(way.moves, found.moves, key=len), max(way.lower, found.lower_bound))
            else:
                began = time.monotonic()
                way = improve(subgoal, way, share if thorough else min(left, GLANCE), stop)
                seconds = time.monotonic() - began
            ways[place], left = way, left - seconds
    game = StageReview(board, goal, moves, tuple(map(GradedStage, played, ways)))
    if game.lost and game.solved and _is_shortest(game, left, report, stop):
        return replace(game, stages=(GradedStage(_as_one(played, moves), Way(moves, len(moves))),))
    return game


def _is_shortest(game: StageReview, seconds: float, report: Report, stop: Stop) -> bool:
    """Whether the game is proved a shortest solution. The solver is asked only if it may be."""
    board, goal, made = game.board, game.goal, len(game.moves)
    if made == make_heuristic("linear-conflict", goal)(board.tiles):
        return True
    if len(board.tiles) > MAX_CELLS or seconds <= 0 or made > len(human_moves(board, goal)):
        return False
    return measure(board, goal, seconds, report, stop)[0].lower_bound == made


def _as_one(stages: list[PlayedStage], moves: str) -> PlayedStage:
    """A shortest solution works on all tiles at once, whichever of them arrive first."""
    groups = tuple(group for stage in stages for group in stage.subgoal.groups)
    first = stages[0].subgoal  # Its earlier tiles were home from the start.
    subgoal = replace(first, earlier=(), groups=(first.earlier,) * bool(first.earlier) + groups)
    return replace(stages[0], subgoal=subgoal, moves=moves)


def stages_title(game: StageReview) -> str:
    """Whether the goal was reached, and then how well."""
    if title := verdict_title(game.solved, len(game.moves)):
        return title
    if game.lost:
        exact, least = _("Goal reached: {moves} lost"), _("Goal reached: at least {moves} lost")
        return (exact if game.proved else least).format(moves=move_count(game.lost))
    return _("Goal reached: no move lost") if game.proved else _("Goal reached: no loss found")


def stages_summary(game: StageReview) -> str:
    if not game.stages:
        return _("No tile has been put home for good yet, so there is no stage to grade.")
    graded = game.stages[-1].played.end
    fewest = Bounds(
        sum(stage.best.lower for stage in game.stages),
        sum(len(stage.best.moves) for stage in game.stages),
    )
    text = ngettext(
        "{n} stage took {moves}. The fewest for it: {fewest}.",
        "{n} stages took {moves}. The fewest for each add up to {fewest}.",
        len(game.stages),
    ).format(n=len(game.stages), moves=moves_and_slides(game.moves[:graded]), fewest=span(fewest))
    if rest := len(game.moves) - graded:
        text += " " + ngettext(
            "The last move finishes no stage.", "The last {n} moves finish no stage.", rest
        ).format(n=number(rest))
    return text


def stage_verdict(stage: GradedStage) -> str:
    """The stage's moves against the best way."""
    if stage.best.fewest is not None:
        text = _("{moves}; the fewest is {best}.")
    elif stage.lost:
        text = _("{moves}; it can be done in {best}, and needs at least {lower}.")
    else:
        text = _("{moves}; no shorter way was found, and it needs at least {lower}.")
    made, best = move_count(len(stage.played.moves)), number(len(stage.best.moves))
    return text.format(moves=made, best=best, lower=number(stage.best.lower))


def lost_text(stage: GradedStage) -> str:
    """The moves that a stage lost, or what is proved of that."""
    if stage.best.fewest is not None:
        return number(stage.lost)
    return f"≥ {number(stage.lost)}" if stage.lost else "?"
