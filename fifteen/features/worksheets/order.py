"""What a teacher asks for."""

from dataclasses import dataclass
from random import Random

from fifteen.errors import InputError
from fifteen.features.export.style import check_title
from fifteen.i18n import N_, _, ngettext

MAX_STUDENTS = 200
SEED_DIGITS = 20
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points

# The name used in commands, and the title shown to people.
TOPICS = {
    "inversions": N_("Inversions"),
    "cycles": N_("Cycles"),
    "solvability": N_("Solvable or not?"),
    "heuristics": N_("Heuristics"),
    "astar": N_("A* by hand"),
}
# What is equal on all sheets. `deal` makes it so.
FAIRNESS = {
    "inversions": N_(
        "Every sheet has three boards of the same sizes, with the same number of inversions "
        "in all. One of them is unsolvable."
    ),
    "cycles": N_(
        "Every sheet has three boards of the same sizes, with the same number of tiles to "
        "trace and of cycles in all. One of them is unsolvable."
    ),
    "solvability": N_(
        "Every sheet has four boards of the same sizes, with the blank equally far from home "
        "and the same number of inversions in all once it is there. Two of them are unsolvable."
    ),
    "heuristics": N_(
        "Every sheet has three boards of the same sizes, with the same Manhattan distance in "
        "all and the same number of linear conflicts."
    ),
    "astar": N_("On every sheet, A* makes the same number of nodes and takes out the same number."),
}


@dataclass(frozen=True, slots=True)
class Order:
    """Equal orders give equal files, byte for byte."""

    topic: str
    students: int
    seed: int
    paper: str = "a4"
    title: str = ""  # the teacher's own line at the head of each page
    convention: str = "tile"  # whose way the letters U, D, L and R name
    backwards: bool = False  # which way cycles are read

    def __post_init__(self) -> None:
        if self.topic not in TOPICS:
            message = _("There is no topic called “{name}”. Choose one of: {names}.")
            raise InputError(message.format(name=self.topic, names=", ".join(TOPICS)))
        if self.paper not in PAPERS:
            message = _("There is no paper called “{name}”. Choose one of: {names}.")
            raise InputError(message.format(name=self.paper, names=", ".join(PAPERS)))
        if not 1 <= self.students <= MAX_STUDENTS:
            message = _("Give the number of students as a whole number from 1 to {most}.")
            raise InputError(message.format(most=MAX_STUDENTS))
        if not 0 <= self.seed < 10**SEED_DIGITS:
            message = _("Give the seed as a whole number from 0 up, of at most {most} digits.")
            raise InputError(message.format(most=SEED_DIGITS))
        check_title(self.title)


def fresh_seed() -> int:
    """A seed that is short enough to be copied from the foot of a page."""
    return Random().randrange(10_000, 100_000)


def receipt(order: Order, name: str, pages: int) -> str:
    """Which pages to hand out, and how to get the same file again."""
    text = ngettext(
        "Saved {name}. Page 1 is the sheet, and pages {key} to {pages} are the key. "
        "The seed is {seed}.",
        "Saved {name}. Pages 1 to {students} are the sheets, and pages {key} to {pages} are the "
        "key. The seed is {seed}.",
        order.students,
    )
    students, seed = order.students, order.seed
    return text.format(name=name, students=students, key=students + 1, pages=pages, seed=seed)
