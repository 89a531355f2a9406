"""What is said about a text: what a part of it was taken as, or that it was passed over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fifteen.i18n import _, ngettext, number

MAX_NOTES = 10  # that are given one by one; the rest are counted


@dataclass(frozen=True, slots=True)
class Note:
    """What a part of the text was taken as. Of the notes on one ``topic``, the first is enough."""

    line: int
    message: str
    topic: str = ""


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
        message = _("“{text}” is passed over, and so are the numbers in its place in other lines.")
    return Note(line, message.format(text=quoted(text)), topic)


def keys_passed_over(line: int, keys: list[str], table: bool = False) -> list[Note]:
    """A note on the keys of a record that are not used, if there are any."""
    message = _("These keys are passed over: {names}.")
    if table:
        message = _("These columns are passed over: {names}.")
    names = ", ".join([*map(quoted, keys[:20]), *["…"] * (len(keys) > 20)])
    return [Note(line, message.format(names=names))] if keys else []


def in_line(line: int, message: str) -> str:
    """A note or a fault, with its place."""
    return _("Line {line}: {message}").format(line=line, message=message)
