"""What a teacher asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from fifteen.errors import InputError
from fifteen.features.export.style import check_title
from fifteen.features.worksheets.deal import Sheet
from fifteen.features.worksheets.topic import Notation
from fifteen.features.worksheets.topics import TOPICS
from fifteen.i18n import _, ngettext

MAX_STUDENTS = 200
SEED_DIGITS = 20
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points


@dataclass(frozen=True, slots=True)
class Order:
    """The choices for one PDF of worksheets. Equal orders give equal files, byte for byte."""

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

    @property
    def notation(self) -> Notation:
        return Notation(self.convention, self.backwards)


def deal(topic: str, seed: int) -> Iterator[Sheet]:
    """Yield sheet after sheet, with no board twice. A larger class gets the same first sheets."""
    return TOPICS[topic].deal(Random(f"{topic} {seed}"))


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
