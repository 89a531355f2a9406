"""Endless drills on the hard parts of a game, and which of them comes next.

The par of a drill is what the method by hand takes, so a person can reach it. The stored file holds
the last tries at each drill as ``[moves, par]``, with null for moves where it was helped or given
up, and the boards that went badly as ``[drill, board]``.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from fifteen.i18n import N_
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import are_home, standard_goal
from fifteen.puzzle.permutation import solvable
from fifteen.session.documents import Format, Json, Store
from fifteen.solve.human_method import human_moves
from fifteen.solve.subgoal import Subgoal

GOAL = standard_goal(4, 4)
LEAST_PAR = 5
RECENT = 10  # tries at each drill that are kept
MAX_MISSED = 30
AGAIN = 0.4  # the chance that a board which went badly is next
TOLERANCE = 1.25  # times the par, beyond which a try has gone badly

Groups = tuple[tuple[int, ...], ...]


class Kind(NamedTuple):
    title: str
    cases: list[tuple[tuple[int, ...], Groups]]  # the tiles that are home, and those that are to be


_ROWS, _CORNER = tuple(range(1, 9)), (11, 12, 15)
DRILLS = {
    "row-end": Kind(N_("End of a row"), [(_ROWS[:2], ((3, 4),)), (_ROWS[:6], ((7, 8),))]),
    "last-rows": Kind(N_("Last two rows"), [(_ROWS, ((9, 13), (10, 14), _CORNER))]),
    "last-block": Kind(N_("Last block"), [((*_ROWS, 9, 13), ((10, 14), _CORNER))]),
}


@dataclass(frozen=True, slots=True)
class Drill:
    name: str
    subgoal: Subgoal
    way: str  # by hand

    @property
    def par(self) -> int:
        return len(self.way)


class Try(NamedTuple):
    moves: int | None  # None if it was helped or given up
    par: int

    @property
    def bad(self) -> bool:
        return self.moves is None or self.moves > TOLERANCE * self.par


@dataclass
class Training:
    tries: dict[str, list[Try]] = field(default_factory=dict)  # by drill, oldest first
    missed: list[tuple[str, Board]] = field(default_factory=list)


def drill_on(name: str, board: Board) -> Drill:
    """The drill of this name on a solvable board: the last case whose earlier tiles are home."""
    earlier, groups = next(
        (earlier, groups)
        for earlier, groups in reversed(DRILLS[name].cases)
        if are_home(board, GOAL, earlier)
    )
    subgoal, moves = Subgoal(board, GOAL, earlier, groups), human_moves(board, GOAL)
    return Drill(name, subgoal, moves[: subgoal.reached_after(moves)])


def fresh_drill(name: str, rng: Random) -> Drill:
    while True:
        earlier = rng.choice(DRILLS[name].cases)[0]
        loose = [tile for tile in GOAL.tiles if tile not in earlier]
        rng.shuffle(loose)
        board = Board(*GOAL.size, tuple(t if t in earlier else loose.pop() for t in GOAL.tiles))
        if solvable(board, GOAL) and (drill := drill_on(name, board)).par >= LEAST_PAR:
            return drill


def next_drill(
    names: Collection[str], training: Training, last: Board | None, rng: Random
) -> Drill:
    """A board that went badly; or else a fresh one, most often of the drill that goes worst."""
    missed = [(name, board) for name, board in training.missed if name in names and board != last]
    if missed and rng.random() < AGAIN:
        return drill_on(*rng.choice(missed))
    chosen = sorted(names)
    weights = [2 + sum(each.bad for each in training.tries.get(name, ())) for name in chosen]
    return fresh_drill(rng.choices(chosen, weights)[0], rng)


def enter_try(store: Store, drill: Drill, moves: int | None) -> Training:
    """Store how a drill went. A board stays among the missed until it has gone well."""

    def add(training: Training | None) -> Training:
        training, tried = training or Training(), Try(moves, drill.par)
        case = (drill.name, drill.subgoal.board)
        training.tries[drill.name] = [*training.tries.get(drill.name, ()), tried][-RECENT:]
        missed = [each for each in training.missed if each != case] + [case] * tried.bad
        training.missed = missed[-MAX_MISSED:]
        return training

    return store.update(TRAINING, add)


def _encode(training: Training) -> Json:
    return {"tries": training.tries, "missed": [[n, str(board)] for n, board in training.missed]}


def _decode(data: Json) -> Training:
    training = Training(
        {
            name: [Try(None if moves is None else int(moves), int(par)) for moves, par in tries]
            for name, tries in data["tries"].items()
        },
        [(name, Board.parse(board)) for name, board in data["missed"]],
    )
    for name, board in training.missed:
        earlier = DRILLS[name].cases[0][0]
        if not (solvable(board, GOAL) and are_home(board, GOAL, earlier)):
            raise ValueError(board)
    return training


TRAINING = Format("training", 1, _encode, _decode)
