"""What the text round each board says of it. What says nothing is noted as passed over."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS, goal_name, usual_name
from fifteen.puzzle.parse import words
from fifteen.puzzle.parse.cells import value
from fifteen.puzzle.parse.grids import blocks
from fifteen.puzzle.parse.notes import Note, passed_over, quoted
from fifteen.puzzle.parse.parts import Block, GoalName, Text, all_passed_over
from fifteen.puzzle.parse.records import parts

MAX_TEXT_LINES = 2_000  # in a row, with no board among them


@dataclass(slots=True)
class Entry:
    """A board or a goal's name, with the text above it. The last entry may be only text."""

    line: int
    found: Block | GoalName | None
    above: list[Text]  # what is not used; of many lines, only the first and the last few
    role: words.Role = ""
    label: str = ""  # what gave the role, or else the nearest words
    notes: list[Note] = field(default_factory=list)
    side: bool = False  # Its side stands above it.
    commented: bool = False  # It stands in a comment.
    block: Block | None = field(init=False)  # what was found, unless that is a name
    board: Board | None = field(init=False)  # the block's, unless it is a fault

    def __post_init__(self) -> None:
        self.block = block = self.found if isinstance(self.found, Block) else None
        self.board = block.board if block and isinstance(block.board, Board) else None

    @property
    def lines(self) -> range:
        return range(self.line, max(self.line, self.block.last if self.block else 0) + 1)

    def all_notes(self) -> list[Note]:
        return all_passed_over(self.above) + self.notes if self.above else self.notes

    def use_label(self, role: words.Role) -> None:
        """Give it a role for its place in the text, so that its label is not passed over."""
        self.role = role
        self.above = [text for text in self.above if text.text != self.label]
        self.notes = [note for note in self.notes if note != passed_over(self.line, self.label)]


def entries(lines: Iterable[str], size: Size | None) -> Iterator[Entry]:
    """Yield each board and each statement of a goal, streaming."""
    above: list[Text] = []
    for part in blocks(parts(lines, size), size):
        if isinstance(part, Block):
            yield from _labelled(part, above, size)
        elif goal := _goal_in(part, above, size):
            yield goal
        else:
            above.append(part)
            if len(above) > 8:
                del above[5 if is_unread_goal(above[4]) else 4]
            if part.line - above[0].line > MAX_TEXT_LINES:
                message = _("There is no board in {count} lines from line {line} on. Remove them.")
                raise InputError(message.format(count=number(MAX_TEXT_LINES), line=above[0].line))
            continue
        above = []
    if above:
        yield Entry(above[0].line, None, above)


def _goal_in(text: Text, above: list[Text], size: Size | None) -> Entry | None:
    """A goal by its name, or one that a comment spells out."""
    line, name = text.line, usual_name(text.text.strip("\"' "))
    if name in GOALS and above and words.role(above[-1].text) == "goal":
        return Entry(line, GoalName(line, name), above[:-1], "goal", above[-1].text)
    if (name := words.stated_goal(text.text) or "") and (name in GOALS or not text.comment):
        label = text.text if text.comment else "goal"
        return Entry(line, GoalName(line, name), above, "goal", label, commented=text.comment)
    if text.comment and re.search(r"\d\D*\d\D*\d", text.text):
        match list(blocks(parts([text.text.strip("#/* ")], size), size)):
            case [Block(board=Board()) as block] if words.role(block.before) == "goal":
                block = replace(block, line=line)
                return Entry(line, block, above, "goal", text.text, commented=True)
    return None


def _labelled(block: Block, above: list[Text], size: Size | None) -> list[Entry]:
    """The entry of a board, and that of any goal that is stated after it in its line."""
    entry = Entry(block.line, block, above, notes=block.notes)
    if not (above or block.before or block.after):
        return [entry]
    before, after = Text(block.line, block.before), Text(block.line, block.after)
    if entry.board and above and block.form == "grid" and _could_be_row(above[-1], entry.board):
        message = _(
            "“{text}” may be a title, or a row with a slip in it. Correct it, or put # before it."
        )
        entry.line, block.board = above[-1].line, message.format(text=quoted(above.pop().text))
        entry.board = None
    if board := entry.board:
        entry.side = bool(above) and above[-1].text == str(board.rows) == str(board.columns)
        if sorted(text.text for text in above[-2:]) == sorted(map(str, board.size)):
            del above[-2:]  # its rows and columns, each on a line
        entry.above = [text for text in above if not _gives_size(text.text, board)]
        if words.words(after.text) and _gives_size(after.text, board):
            after.text = ""
        before.text = "" if _gives_size(before.text, board) else before.text
    _take_label(entry, before, after)
    goal = _take_goal(entry, after, size)
    for text, side in ((before, "before"), (after, "after")):
        numbers = not words.words(text.text) and text.text[:1] != "#"
        if text.text:
            entry.notes.append(passed_over(text.line, text.text, side * numbers))
    return [entry, goal] if goal else [entry]


def _take_label(entry: Entry, before: Text, after: Text) -> None:
    """The label stands before the board, or is a word or two after it, or is the line above."""
    over = [text for text in entry.above if words.words(text.text)][-1:]
    over = [text for text in over if not _is_assignment(text.text)]
    trailing = [after] if len(words.words(after.text)) < 4 and after.text[-1:] != ":" else []
    labels = [text for text in [before, *trailing, *over] if words.role(text.text)]
    if not labels:
        entry.label = next((text.text for text in [before, *over] if text.text), "")
        return
    label = min(labels, key=lambda text: words.role(text.text) not in ("start", "goal"))
    entry.label, entry.role = label.text, words.role(label.text)
    if entry.role == "goal" or words.is_plain(label.text):
        entry.above = [text for text in entry.above if text is not label]
        label.text = ""


def _is_assignment(text: str) -> bool:
    """Whether this gives a variable a value, and so is no label of the next line."""
    return bool(re.search(r"\w\s*=\s*\w", text)) and not text.rstrip().endswith(
        ("(", "[", "{", ":")
    )


def _take_goal(entry: Entry, after: Text, size: Size | None) -> Entry | None:
    """Take a goal out of the text after a board. After a goal, its name is only a reminder."""
    if entry.role == "goal":
        if entry.board and usual_name(after.text.strip(" ()")) == goal_name(entry.board):
            after.text = ""
        return None
    comment = after.text.startswith(("#", "//"))
    if goal := _goal_in(replace(after, comment=comment), [], size):
        after.text = ""
        return goal
    # In a row of a table, its name may be the one field of words.
    found = re.fullmatch(r"""([\d.\s]*)[("']?([A-Za-z][A-Za-z _-]*)[)"']?([\d.\s]*)""", after.text)
    if found and (name := usual_name(found[2])) in GOALS:
        after.text = f"{found[1]} {found[3]}".strip()
        return Entry(after.line, GoalName(after.line, name), [], "goal", found[2])
    return None


def is_unread_goal(text: Text) -> bool:
    """Whether this is like ``goal = list(range(9))``, whose value only its program knows."""
    return _is_assignment(text.text) and words.role(text.text) == "goal" and not text.comment


def _gives_size(text: str, board: Board) -> bool:
    """Whether a text says the size of this board, and no more."""
    if text.strip(",; ") == str(board.rows) == str(board.columns):
        return True
    stated = list(words.sides(text).values())
    fits = sorted(stated) == sorted(board.size) or (len(stated) == 1 and stated[0] in board.size)
    return fits and words.only_size(text)


def _could_be_row(title: Text, board: Board) -> bool:
    """Whether a title holds nearly all the tiles that one more row would bring."""
    said = re.findall(r"[^\s,;|&\\\[\](){}]+", title.text.rpartition(":")[2])
    new = range(len(board.tiles), len(board.tiles) + board.columns + 1)
    tiles = set(map(value, said)).intersection([*new, 0])
    as_wide = len(said) <= board.columns and (said[1:] or re.search(r"[,;|\[(]", title.text))
    enough = len(tiles) >= max(board.columns - 1, 1 if as_wide else 2) and any(tiles)
    return enough and not title.comment and len(said) <= board.columns + 2
