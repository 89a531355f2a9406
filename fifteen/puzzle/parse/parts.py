"""What a text is cut into while it is read, and the stream in which the parts wait."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.parse.notes import Note, passed_over, quoted

T = TypeVar("T")
Row = list[str]  # an empty cell is ""


@dataclass(slots=True)
class Text:
    """Words: a label, a title, a comment or a sentence. With no words, it is an empty line."""

    line: int
    text: str = ""
    comment: bool = False


@dataclass(slots=True)
class Cells:
    """The cells in a line, and the words round them. One row may be a whole board, too."""

    line: int
    rows: list[Row]
    texts: list[str]  # the rows as written
    before: str = ""
    after: str = ""
    wider: "Cells | None" = None  # the same, with a word at its edge as one more cell
    size: Size | None = None  # as the line itself states it
    listed: bool = False  # it stood in brackets
    wrapped: bool = False  # one list over several lines, which need not be its rows
    above: list[Text] = field(default_factory=list)  # empty lines and comments
    filled: Row = field(init=False)  # the cells that are not empty, in reading order

    def __post_init__(self) -> None:
        self.filled = [cell for row in self.rows for cell in row if cell]

    @property
    def after_gap(self) -> bool:
        return any(not text.text for text in self.above)

    @property
    def source(self) -> str:
        return " ".join(f"{self.before} {'/'.join(self.texts)} {self.after}".split())


@dataclass(frozen=True, slots=True)
class GoalName:
    """A goal that a text names, rightly or not."""

    line: int
    name: str


@dataclass(slots=True)
class Block:
    """A board, or what is wrong with the text that was meant as one."""

    line: int
    board: Board | str
    form: Literal["grid", "rows", "flat", "list", "record"] = "rows"
    before: str = ""
    after: str = ""
    notes: list[Note] = field(default_factory=list)
    last: int = 0  # its last line, if it has several
    cells: int = 0  # how many there are, right or wrong
    goal: "Block | GoalName | None" = None  # from the same record
    game: dict[str, Any] | None = None  # the saved game that it is the position of


Part = Text | Cells | Block


class Stream(Generic[T]):
    """An iterator in which one can look ahead. It reads no further than it is asked to."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items, self._seen = iter(items), deque[T]()

    def __iter__(self) -> Iterator[T]:
        seen = self._seen
        while (item := seen.popleft() if seen else next(self._items, None)) is not None:
            yield item

    def peek(self, ahead: int = 0) -> T | None:
        while len(self._seen) <= ahead:
            if (item := next(self._items, None)) is None:
                return None
            self._seen.append(item)
        return self._seen[ahead]

    def pop(self) -> T:
        """Take the next item, which has been looked at."""
        return self._seen.popleft()


def all_passed_over(texts: list[Text]) -> list[Note]:
    """A note on each of a few texts, or one on many in a row."""
    if len(texts) <= 3:
        return [passed_over(text.line, text.text) for text in texts]
    message = _("“{text}” is passed over, with the other text up to line {last}.")
    return [Note(texts[0].line, message.format(text=quoted(texts[0].text), last=texts[-1].line))]
