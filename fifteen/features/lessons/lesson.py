"""A lesson as its file states it. Nothing here is computed yet, and no answer is stored."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import ClassVar, Self

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.features.lessons.exercise import Exercise
from fifteen.features.lessons.fields import Table, Words
from fifteen.i18n import language
from fifteen.puzzle.board import Board

VERSION = 1
MAX_OPTIONS = 8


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
