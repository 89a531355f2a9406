"""What a text is cut into while it is read, and what is said about it afterwards."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board, Size

T = TypeVar("T")
Row = list[str]  # an empty cell is ""

MAX_NOTES = 10  # that are given one by one; the rest are counted


@dataclass(frozen=True, slots=True)
class Note:
    """What a part of the text was taken as. Of the notes on one ``topic``, the first is enough."""

    line: int
    message: str
    topic: str = ""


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
        while self.peek() is not None:
            yield self.pop()

    def peek(self, ahead: int = 0) -> T | None:
        while len(self._seen) <= ahead:
            if (item := next(self._items, None)) is None:
                return None
            self._seen.append(item)
        return self._seen[ahead]

    def pop(self) -> T:
        """Take the next item, which has been looked at."""
        return self._seen.popleft()


class Notes:
    """Chooses the notes that are worth giving, so that a long file does not bring thousands."""

    def __init__(self, most: int = MAX_NOTES) -> None:
        self._most, self._topics = most, set[str]()
        self._more = self._line = 0

    def new(self, notes: Iterable[Note]) -> Iterator[Note]:
        """Those to give now. Only notes without a topic are ever too many."""
        for note in notes:
            if (topic := note.topic or note.message) in self._topics:
                continue
            if note.topic or len(self._topics) < self._most:
                self._topics.add(topic)
                yield note
            else:
                self._more, self._line = self._more + 1, note.line

    def rest(self) -> str:
        """A sentence on those that were not given, if there are any."""
        text = ngettext(
            "{count} more part is passed over, in line {line}.",
            "{count} more parts are passed over, the last in line {line}.",
            self._more,
        )
        return text.format(count=number(self._more), line=self._line) if self._more else ""


def quoted(text: str) -> str:
    """The beginning of a text, fit to stand in a message."""
    shown = (
        "".join(filter(str.isprintable, " ".join(text[:200].split()))).strip(",; ").rstrip("([{ ")
    )
    return shown if len(shown) <= 60 else shown[:59] + "…"


def passed_over(line: int, text: str, topic: str = "") -> Note:
    message = _("“{text}” is passed over.")
    if topic:
        message = _("“{text}” is no part of the board. It is passed over, like any others there.")
    return Note(line, message.format(text=quoted(text)), topic)


def all_passed_over(texts: list[Text]) -> list[Note]:
    """A note on each of a few texts, or one on many in a row."""
    if len(texts) <= 3:
        return [passed_over(text.line, text.text) for text in texts]
    message = _("“{text}” is passed over, with the other text up to line {last}.")
    return [Note(texts[0].line, message.format(text=quoted(texts[0].text), last=texts[-1].line))]


def keys_passed_over(line: int, keys: list[str], table: bool = False) -> list[Note]:
    """A note on the keys of a record that are not used, if there are any."""
    message = _("These keys are passed over: {names}.")
    if table:
        message = _("These columns are passed over: {names}.")
    names = ", ".join([*map(quoted, keys[:20]), *["…"] * (len(keys) > 20)])
    return [Note(line, message.format(names=names))] if keys else []
