"""The topics of Practice, and the drills that each deals."""

from dataclasses import dataclass
from random import Random

from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.lesson import LessonStep
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Size
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.permutation import homed
from fifteen.puzzle.scramble import raw_shuffle

SIZES: tuple[Size, ...] = ((2, 3), (3, 3), (3, 4), (4, 4))
PROOFS = "proofs"
ARGUMENTS = ("proof", "flaw", "counterexample")  # the kinds that it takes from the lessons


@dataclass(frozen=True)
class Topic:
    """Its two texts are translated where they are shown."""

    title: str
    about: str
    icon: str  # one of the Bootstrap Icons
    drills: tuple[str, ...]  # each a kind of exercise, and perhaps the subject of its `deal`
    kinds: tuple[str, ...] = ()  # Progress of version 1 has its counts under these names.


TOPICS = {
    "solving": Topic(
        N_("Solving"),
        N_("By hand, and in the fewest moves"),
        "flag",
        ("reach", "reach by-hand"),
        ("reach",),
    ),
    "inversions": Topic(
        N_("Inversions"),
        N_("Find them, and count them"),
        "123",
        ("number inversions", "tiles inverted-after", "tiles inverted-with"),
        ("number", "tiles"),
    ),
    "moves": Topic(
        N_("What a move does"),
        N_("To the inversions and the cycles"),
        "eye",
        ("predict inversions", "predict cycles", "tiles jumped-by"),
        ("predict",),
    ),
    "cycles": Topic(
        N_("Cycles"),
        N_("Trace them, and count the swaps"),
        "arrow-repeat",
        ("cycles", "tiles cycle-of", "number swaps"),
    ),
    "products": Topic(
        N_("Products"),
        N_("Multiply cycles, and find the order"),
        "asterisk",
        ("product", "product inverse", "number order"),
    ),
    "verdicts": Topic(
        N_("Solvable or not?"),
        N_("By any of the three tests"),
        "patch-question",
        ("judge", "choose"),
        ("judge", "choose"),
    ),
    PROOFS: Topic(N_("Proofs"), N_("Build them, and find the flaws"), "list-ol", ()),
    "heuristics": Topic(
        N_("Heuristics"),
        N_("Estimate the moves still to go"),
        "speedometer2",
        ("number manhattan", "number misplaced"),
    ),
    "search": Topic(
        N_("Search"),
        N_("Which node is taken out next?"),
        "diagram-3",
        ("next-node astar", "next-node bfs"),
        ("next-node",),
    ),
}
DRILLS = {drill: name for name, topic in TOPICS.items() for drill in topic.drills}


def deal(drill: str, size: Size, rng: Random) -> LessonStep:
    """A new exercise. The same seed gives the same one, with its texts in the language in use."""
    name, _space, subject = drill.partition(" ")
    kind, goal = kinds()[name], standard_goal(*size)
    board = raw_shuffle(goal, rng)
    while homed(board, goal) == goal:
        board = raw_shuffle(goal, rng)
    return kind.deal(LessonStep("practice", board, goal, text={"": _(kind.reminder)}), rng, subject)
