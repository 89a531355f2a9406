"""The data of a lesson: its steps as the file states them, and an exercise once worked out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import ClassVar, Literal, Self

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.i18n import N_, _, language
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import Cycle
from fifteen.session.fields import Table, Words
from fifteen.session.rules_file import Change

# A number, some tiles or options, or cycles as they are usually written.
Response = int | frozenset[int] | tuple[Cycle, ...]
# How it is given: typed, clicked, chosen among options, put in order, set up, or played.
Form = Literal[
    "number", "cycles", "tiles", "one", "some", "proof", "board", "slides", "swaps", "three-cycles"
]

VERSION = 2
MAX_OPTIONS = 8
NOTE_KINDS = {"definition": N_("Definition"), "statement": N_("Statement"), "method": N_("Method")}


@dataclass(frozen=True)
class Caption:
    """What is said and marked while a demo plays on from the position ``start``."""

    start: int
    text: str = ""
    marks: Marks = NO_MARKS
    time: int | None = None  # in the step's search, where that is what is played


@dataclass(frozen=True)
class Demo:
    """Moves and swaps to be watched on the board. Its history is never changed: play a copy."""

    history: History
    captions: tuple[Caption, ...] = ()

    def caption(self, position: int) -> Caption:
        begun = [each for each in self.captions if each.start <= position]
        return begun[-1] if begun else Caption(0)


@dataclass(frozen=True)
class Option:
    """One of the answers to choose from, or a line of an argument."""

    text: str
    board: Board | None = None  # a node of a search shows its position
    why: str = ""  # the help for a student who misjudges it
    name: str = ""  # a node's name in the tree, or a line's number
    refutation: Demo | None = None  # a board on which it fails
    needs: frozenset[int] = frozenset()  # the lines of a proof that it rests on


@dataclass(frozen=True)
class Summand:
    """One term of a count, for the student to fill in. It is a tile's, or else has a label."""

    value: int
    tile: int | None = None
    label: str = ""
    help: str = ""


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
    evident: bool = False  # whether `worked` tells nothing to a student who was right
    listed: tuple[int, ...] = ()  # the order in which the lines of a proof are offered
    summands: tuple[Summand, ...] = ()
    properties: tuple[tuple[str, str], ...] = ()  # of a board to set up: a claim, and its text
    marks: Marks = NO_MARKS  # while it is open
    answer_marks: Marks = NO_MARKS
    outcome: History | None = None  # what is played on the board once it is over
    target: Tiles = ()
    within: int = 0
    by_hand: Board | None = None  # the goal on the way to which the human method does the task
    trio: tuple[int, int, int] | None = None  # the tiles to gather and turn
    conventions: Conventions = USUAL  # under which it was made
    factors: tuple[Permutation, ...] = ()  # of a product that is asked for, in the order they act


def say(words: Words) -> str:
    """The text in the language in use, or else in English, or else as its author wrote it.

    >>> say({"de": "Hallo"}), say({"de": "Hallo", "en": "Hello"}), say({})
    ('Hallo', 'Hello', '')
    """
    return words.get(language()) or words.get("en") or next(iter(words.values()), "")


class Kind(ABC):
    """A kind of exercise. Each is a frozen dataclass whose fields are its keys in a lesson file."""

    name: ClassVar[str]  # the value of ``ask`` in a lesson file
    reminder: ClassVar[str] = ""  # stands for the text on a dealt board, and is translated there
    needs_board: ClassVar[bool] = True

    @classmethod
    def read(cls, table: Table, board: Board) -> Self:
        """The exercise that a step's table states, or an InputError."""
        return cls()

    @classmethod
    def deal(cls, step: "LessonStep", rng: Random, subject: str) -> "LessonStep":
        """A step for Practice, made from one that has a random board and asks nothing yet."""
        return replace(step, ask=cls())

    @abstractmethod
    def exercise(self, step: "LessonStep") -> Exercise:
        """The question, the answer and the help, worked out from the step's board."""

    def vary(self, step: "LessonStep", rng: Random) -> "LessonStep | None":
        """The same question on a fresh board, if its wording suits one."""
        return None

    def check(self, step: "LessonStep") -> None:  # noqa: B027 (most kinds have nothing to add)
        """Raise an InputError for a fault that is too slow to look for while a student waits."""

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
class Cue:
    """One part of a demo as the file states it: what to play, what to say, and what to ring."""

    do: str
    text: Words = field(default_factory=dict)
    mark: tuple[int, ...] = ()


@dataclass(frozen=True)
class Note:
    """What a step adds to the Notebook."""

    kind: str  # one of NOTE_KINDS
    title: Words
    text: Words
    view: str = ""


@dataclass(frozen=True)
class LessonStep:
    """One step of a lesson: a board, a text, and perhaps a figure, a demo and an exercise."""

    id: str
    board: Board
    goal: Board
    marks: Marks = NO_MARKS
    view: str = ""
    search: Search = Search()
    graph: str = ""  # the name of the other board that it is about
    rules: tuple[Change, ...] = ()  # those that it keeps to, whatever a course says
    title: Words = field(default_factory=dict)
    text: Words = field(default_factory=dict)
    boardless: bool = False  # Its board is then a stand-in, which nobody sees or may ask about.
    swapping: bool = False  # whether clicks on the board swap tiles
    play: tuple[Cue, ...] = ()
    note: Note | None = None
    version: int = VERSION  # that of its file; from 2 on, its texts are Markdown
    folder: Path = field(default=Path(), compare=False)  # where its pictures are
    seed: int = field(default=0, compare=False)  # for what is shuffled or dealt
    # For a step with an exercise
    ask: Kind | None = None
    guess: bool = False  # a prediction that cannot be worked out yet, so any answer will do
    secret: bool = False  # the verdict stays hidden once it is over
    boards: int = 1  # how many in a row must be answered rightly
    question: Words = field(default_factory=dict)
    hint: Words = field(default_factory=dict)
    worked: Words = field(default_factory=dict)
    then: Words = field(default_factory=dict)
    then_view: str = ""  # takes the place of `view` once it is over
    then_play: tuple[Cue, ...] = ()

    @property
    def position(self) -> tuple[Board, Board] | None:
        """The board and the goal that its facts are asked of."""
        return None if self.boardless else (self.board, self.goal)

    @property
    def markdown(self) -> bool:
        return self.version > 1

    @property
    def marked(self) -> bool:
        """Whether it has a question whose answer counts."""
        return self.ask is not None and not self.guess

    @property
    def texts(self) -> list[Words]:
        """Everything in it that a student may get to read."""
        texts = [self.title, self.text, self.question, self.hint, self.worked, self.then]
        texts += [cue.text for cue in self.play + self.then_play]
        texts += [self.note.title, self.note.text] if self.note else []
        return texts + (self.ask.texts if self.ask else [])


def dealt(step: LessonStep, board: Board) -> LessonStep:
    """The step on another board, without the words and marks that were meant for its own."""
    text = {"": _(step.ask.reminder)} if step.ask else {}
    marks = Marks(chessboard=step.marks.chessboard)
    return replace(step, board=board, marks=marks, text=text, question={}, hint={}, worked={})


@dataclass(frozen=True)
class Lesson:
    """A lesson: its heading, and its steps in order."""

    id: str
    path: Path
    title: Words
    summary: Words
    minutes: int
    steps: tuple[LessonStep, ...]
    chapter: Words = field(default_factory=dict)
    recap: Words = field(default_factory=dict)
    practise: str = ""  # the topic of Practice that goes with it
    built_in: bool = False

    @property
    def key(self) -> str:
        """Its name in the saved progress. An edited copy of a built-in lesson has its own."""
        return self.id if self.built_in else f"own/{self.id}"
