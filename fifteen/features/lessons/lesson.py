"""A lesson as its file states it. Nothing here is computed yet, and no answer is stored."""

from dataclasses import dataclass, field
from pathlib import Path

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.i18n import N_, language
from fifteen.puzzle.board import Board

VERSION = 1

# Each kind of exercise by its name in a file, and its title in Practice.
KINDS = {
    "number": N_("Give a number"),
    "tiles": N_("Click the tiles"),
    "cycles": N_("Write the cycles"),
    "judge": N_("Judge a board"),
    "predict": N_("Predict a move"),
    "reach": N_("Reach a position"),
    "next-node": N_("Be the search"),
    "choose": N_("True or false"),
}

Words = dict[str, str]  # one text, in each language that it was written in


def say(words: Words) -> str:
    """The text in the language in use, or else as its author wrote it.

    >>> say({"de": "Hallo"}), say({"de": "Hallo", "en": "Hello"}), say({})
    ('Hallo', 'Hello', '')
    """
    return words.get(language()) or next(iter(words.values()), "")


@dataclass(frozen=True)
class Statement:
    """One option of a `choose` exercise."""

    text: Words
    true_if: str | bool  # a claim about the board; a constant where no board can decide
    why: Words = field(default_factory=dict)


@dataclass(frozen=True)
class Misconception:
    """A wrong number that the author foresees, and the help for it."""

    fact: str
    text: Words


@dataclass(frozen=True)
class LessonStep:
    id: str
    board: Board
    goal: Board
    marks: Marks = NO_MARKS
    view: str = ""
    then_view: str = ""  # takes the place of `view` once the exercise is over
    secret: bool = False  # the verdict and the distance stay hidden even then
    title: Words = field(default_factory=dict)
    text: Words = field(default_factory=dict)
    then: Words = field(default_factory=dict)
    # Any exercise
    ask: str = ""  # one of KINDS
    guess: bool = False  # a prediction that cannot be worked out yet, so any answer will do
    question: Words = field(default_factory=dict)
    hint: Words = field(default_factory=dict)
    worked: Words = field(default_factory=dict)
    # Some kinds of exercise
    fact: str = ""
    mistake: tuple[Misconception, ...] = ()
    method: str = "inversions"
    move: str = ""
    swap: tuple[int, ...] = ()
    effect: str = "inversions"
    target: str = ""
    within: int = 0  # 0: any number of moves
    by: str = "slides"
    search: str = "astar"
    heuristic: str = "manhattan"
    taken: int = 1
    option: tuple[Statement, ...] = ()

    @property
    def texts(self) -> list[Words]:
        """Everything in it that a student may get to read."""
        texts = [self.title, self.text, self.question, self.hint, self.worked, self.then]
        texts += [words for option in self.option for words in (option.text, option.why)]
        return texts + [misconception.text for misconception in self.mistake]


@dataclass(frozen=True)
class Lesson:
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
