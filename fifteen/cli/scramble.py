"""``fifteen scramble``: random boards."""

from random import Random

from fifteen.cli.boards import goal_alone
from fifteen.cli.options import GOAL, SEED, SIZE, Option, command
from fifteen.cli.output import progress
from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.puzzle import scramble as mix
from fifteen.puzzle.board import Board

MAX_COUNT = 10_000_000


@command(
    Option("--count", N_("How many boards."), "N", int, 1, least=1, most=MAX_COUNT),
    SEED,
    Option("--steps", N_("Make N random moves from the goal."), "N", int),
    Option("--distance", N_("Exactly N moves from the goal."), "N", int),
    Option("--unsolvable", N_("Boards that cannot be solved."), kind=bool),
    GOAL,
    SIZE,
    examples=[
        "fifteen scramble --size 3x3 --count 5 --seed 1",
        "fifteen scramble --size 3x3 --distance 20",
    ],
)
def scramble(
    count: int,
    seed: int | None,
    steps: int | None,
    distance: int | None,
    unsolvable: bool,
    goal: str | None,
    size: str | None,
) -> None:
    if (steps is not None) + (distance is not None) + unsolvable > 1:
        raise InputError(_("Give only one of --steps, --distance and --unsolvable."))
    target, rng = goal_alone(goal, size, (4, 4)), Random(seed)

    def deal() -> Board:
        if steps is not None:
            return target.after(mix.random_walk(target, steps, rng))
        if distance is not None:
            from fifteen.solve.at_distance import board_at_distance

            with progress() as report:
                return board_at_distance(target, distance, rng, report)
        return (mix.unsolvable_scramble if unsolvable else mix.scramble)(target, rng)

    for _board in range(count):
        print(deal(), flush=distance is not None)
