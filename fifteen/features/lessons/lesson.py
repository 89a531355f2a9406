"""The data of a lesson: its steps as the file states them, and an exercise once worked out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import ClassVar, Literal, Self

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.features.lessons.fields import Table, Words
from fifteen.i18n import language
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import Cycle

# A number, some tiles or options, or cycles as they are usually written.
Response = int | frozenset[int] | tuple[Cycle, ...]
# How it is given: typed, clicked on the board, chosen among options, or played.
Form = Literal["number", "cycles", "tiles", "one", "some", "slides", "swaps"]

VERSION = 1
MAX_OPTIONS = 8


@dataclass(frozen=True)
class Option:
    """One of the answers to choose from."""

    text: str
    board: Board | None = None  # a node of a search shows its position
    why: str = ""  # the help for a student who misjudges it
    name: str = ""  # a node's name in the tree


@dataclass(frozen=True)
class Exercise:
    """A question, its answer, and the help on the way to it, in the language in use."""

    form: Form
    question: str
    answer: Response  # for a position to reach, the fewest moves found
    hint: str
    worked: str
    help: str = ""  # for a wrong answer that is none of the known mistakes
    mistakes: dict[Response, str] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    marks: Marks = NO_MARKS  # while it is open
    answer_marks: Marks = NO_MARKS
    outcome: History | None = None  # what is played on the board once it is over
    target: Tiles = ()
    within: int = 0
    by_hand: bool = False  # whether the outcome is the way of the human method


def say(words: Words) -> str:
    """The text in the language in use, or else in English, or else as its author wrote it.

    >>> say({"de": "Hallo"}), say({"de": "Hallo", "en": "Hello"}), say({})
    ('Hallo', 'Hello', '')
    """
    return words.get(language()) or words.get("en") or next(iter(words.values()), "")


class Kind(ABC):
    """A kind of exercise. Each is a frozen dataclass whose fields are its keys in a lesson file."""

    name: ClassVar[str]  # the value of ``ask`` in a lesson file
    order: ClassVar[int]  # its place in the Practice list
    title: ClassVar[str]  # these three are shown in Practice, and translated there
    about: ClassVar[str]
    reminder: ClassVar[str]
    icon: ClassVar[str] = "pencil"  # one of the Bootstrap Icons

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        """The exercise that a step's table states, or an InputError."""
        return cls()

    @classmethod
    def deal(cls, step: "LessonStep", rng: Random) -> "LessonStep":
        """A step for Practice, made from one that has a random board and asks nothing yet."""
        return replace(step, ask=cls())

    @abstractmethod
    def exercise(self, step: "LessonStep") -> Exercise:
        """The question, the answer and the help, worked out from the step's board."""

    @property
    def texts(self) -> list[Words]:
        """The author's texts among its fields."""
        return []


@dataclass(frozen=True)
class Search:
    """The search that a step's figure or exercise is about, after it has taken so many nodes."""

    algorithm: str = "astar"
    heuristic: str = "manhattan"
    taken: int = 1


@dataclass(frozen=True)
class LessonStep:
    """One step of a lesson: a board, a text, and perhaps a figure and an exercise."""

    id: str
    board: Board
    goal: Board
    marks: Marks = NO_MARKS
    view: str = ""
    search: Search = Search()
    title: Words = field(default_factory=dict)
    text: Words = field(default_factory=dict)
    # For a step with an exercise
    ask: Kind | None = None
    guess: bool = False  # a prediction that cannot be worked out yet, so any answer will do
    secret: bool = False  # the verdict and the distance stay hidden once it is over
    question: Words = field(default_factory=dict)
    hint: Words = field(default_factory=dict)
    worked: Words = field(default_factory=dict)
    then: Words = field(default_factory=dict)
    then_view: str = ""  # takes the place of `view` once it is over

    @property
    def texts(self) -> list[Words]:
        """Everything in it that a student may get to read."""
        texts = [self.title, self.text, self.question, self.hint, self.worked, self.then]
        return texts + (self.ask.texts if self.ask else [])


@dataclass(frozen=True)
class Lesson:
    """A lesson: its heading, and its steps in order."""

    id: str
    path: Path
    title: Words
    summary: Words
    minutes: int
    steps: tuple[LessonStep, ...]
    built_in: bool = False

    @property
    def key(self) -> str:
        """Its name in the saved progress. An edited copy of a built-in lesson has its own."""
        return self.id if self.built_in else f"own/{self.id}"
