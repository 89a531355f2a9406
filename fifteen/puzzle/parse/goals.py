"""Which goal belongs to which board: to the one before it, or from the top to all after it."""

import re
from collections.abc import Iterable, Iterator

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.board import MAX_SIDE, Board, Size
from fifteen.puzzle.goal import check_goal, named_goal
from fifteen.puzzle.parse import words
from fifteen.puzzle.parse.cells import not_a_board, size_text
from fifteen.puzzle.parse.labels import Entry, entries, is_unread_goal
from fifteen.puzzle.parse.notes import MAX_NOTES, Note, quoted
from fifteen.puzzle.parse.parts import Block, GoalName, Stream, Text, all_passed_over
from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable
from fifteen.puzzle.permutation import solvable


class Reader:
    """Gives each board its goal, and the notes on all that stands between it and the next."""

    def __init__(self, lines: Iterable[str], size: Size | None, paired: bool) -> None:
        self.entries, self.paired = Stream(entries(lines, size)), paired
        self.notes: list[Note] = []  # for the next reading
        self.leading: Entry | None = None  # a goal above the boards
        self.unused: Entry | None = None  # the same, until a board has taken it
        self.previous: Entry | None = None  # the last board
        self.announced: Text | None = None  # a number at the top, which may count the boards
        self.commented = False  # There is a comment at the top.
        self.count = self.goals = self.like_korf = 0

    def read(self) -> Readings:
        for entry in self.entries:
            if not (self.count or self.leading or entry.role):
                self._take_captions(entry)
            if entry.role == "both" and not words.goal_comes_last(entry.label):
                beside = self.entries.peek()
                entry.role = "goal" if beside and beside.line == entry.line else "both"
            if entry.role == "goal" and self._leads(entry):
                self.notes += _further_goal(self.unused) + entry.all_notes()
                self.leading = self.unused = entry
                continue
            if entry.above:
                yield from self._take_strays(entry)
            if entry.block:
                if entry.role == "goal":  # but of no board
                    entry.above.append(Text(entry.line, entry.label))
                yield self._reading(entry, entry.block)
                self.previous = entry

    def _take_captions(self, first: Entry) -> None:
        """Where the text ends with a label, each of two boards has its own below it."""
        second = self.entries.peek() if first.board else None
        if not second or not (second.role in ("start", "goal") or second.line == first.line):
            return
        if (rest := self.entries.peek(1)) is None or rest.found:
            return
        last = rest.above[0].text
        if {second.role, words.role(last)} == {"start", "goal"}:
            first.role, first.label = second.role, second.label
            second.role, second.label = words.role(last), rest.above.pop(0).text
        elif words.role(last) == "both" and not second.role:
            first.role, first.label = "both", rest.above.pop(0).text

    def _leads(self, goal: Entry) -> bool:
        """Whether a goal is for the boards after it. A word such as “final” may be a title."""
        following = self.entries.peek()
        if following is None or following.found is None:
            return False
        return not goal.block or words.says_goal(goal.label) or following.role in ("start", "board")

    def _take_strays(self, entry: Entry) -> Iterator[Unreadable]:
        strays = self._strays(entry)
        if not (self.count or entry.found):  # There is nothing but text.
            strays = [max(entry.above, key=lambda text: words.are_moves(text.text))]
        entry.above = [text for text in entry.above if text not in strays]
        return (Unreadable(text.line, str(not_a_board(text.text))) for text in strays)

    def _strays(self, entry: Entry, previous: Entry | None = None) -> list[Text]:
        """In a list of one board a line, a line or two of mere words are boards gone wrong."""
        in_list = _is_bare(entry) or (entry.found is None and self.count > 1)
        if not (0 < len(entry.above) < 3 and in_list and _is_bare(previous or self.previous)):
            return []
        return [
            text for text in entry.above if not (text.comment or re.search(r"[\d:=]", text.text))
        ]

    def _reading(self, entry: Entry, block: Block) -> Reading | Unreadable:
        self.count += 1
        if self.count == 1:
            self._take_top(entry)
        before = len(self.notes)
        stated = block.goal or self._take_goal(entry)
        self.notes[before:before] = entry.all_notes()
        self.goals += stated is not None
        if not stated and (following := self.entries.peek()) and following.above:
            self.notes += _unread_goals(following.above)
        self.notes += _unread_goals(entry.above) if entry.above and not stated else []
        last = self._take_rest(entry, stated is not None)
        notes, self.notes, line = self.notes, [], entry.line
        try:
            if isinstance(board := block.board, str):
                raise InputError(board)
            if self.paired and not stated:
                message = _("No second board follows as its goal. Add one, or leave out --goal.")
                raise InputError(message)
            notes += self._closing_notes(entry, board, stated) if last else []
            line = stated.line if stated else line
            goal = _goal_board(stated, board) if stated else None
        except InputError as error:
            return Unreadable(line, str(error), tuple(notes))
        game = block.game if last and self.count == 1 else None
        origin, second = self._origin(entry, block, board), self._may_be_goal(entry, block, last)
        return Reading(board, goal, entry.line, origin, tuple(notes), game, second)

    def _take_top(self, first: Entry) -> None:
        self.commented = any(text.comment for text in first.above)
        top = next((text for text in first.above if not text.comment), None)
        if top and (count := re.fullmatch(r"(\d{1,9})[,; ]*", top.text)):
            first.above.remove(top)
            self.announced = Text(top.line, count[1])
            message = _("The number {number} before the board is no part of it.")
            self.notes.append(Note(top.line, message.format(number=count[1])))

    def _take_goal(self, entry: Entry) -> Block | GoalName | None:
        """The goal that follows a board, or else leads it. One in a comment gives way."""
        other = self.entries.peek()
        if not (self.paired or self.leading or entry.role or (other and other.role)):
            return None
        taken: list[Entry] = []
        while (other := self.entries.peek()) and other.found and len(taken) < MAX_NOTES:
            if not taken and other.role != "goal" and self._stands_as_goal(entry, other):
                other.use_label("goal")
                if entry.role == "both":
                    entry.use_label("start")
            elif self._is_in_list(entry, other) and not words.says_goal(other.label):
                break  # There, “Final” is only a name.
            working = taken and not taken[-1].commented and _is_working(other, entry, False)
            if other.role != "goal" or working or self._is_for_next(entry, other):
                break
            taken.append(self.entries.pop())
        goals = [*taken, *filter(None, [self.leading])]
        chosen = min(goals, key=lambda goal: goal.commented, default=None)
        for goal in [*filter(None, [self.unused]), *taken]:
            self.notes += goal.all_notes() if goal is not self.unused else []
            if goal is not chosen:
                self.notes += _further_goal(goal) if goal.commented or goal in taken else []
            elif not self.paired:
                self.notes += _taken_as_goal(goal)
        self.unused = None
        return chosen.found if chosen else None

    def _is_in_list(self, entry: Entry, other: Entry) -> bool:
        if entry.role == "board":  # as in “Puzzle 1”
            return bool(re.search(r"\d", entry.label)) and not re.search(r"\d", other.label)
        return self.count > self.goals + 1 and not entry.role

    def _is_for_next(self, entry: Entry, goal: Entry) -> bool:
        """Where the first goal stands above its boards, so do the others."""
        if self.leading is None or self.leading.commented or goal.line == entry.line:
            return False
        following = self.entries.peek(1)
        return following is not None and following.found is not None

    def _stands_as_goal(self, entry: Entry, other: Entry) -> bool:
        """Labels vary without end, but the one board beside a start is its goal."""
        if self.paired:
            return self.leading is None
        if not (entry.board and other.board) or entry.board.size != other.board.size:
            return False
        if entry.role == "both":  # as in a heading over two grids
            paired = not words.words(other.label) and words.goal_comes_last(entry.label)
        else:
            paired = not other.role and words.names_goal_beside(entry.role, other.label)
        if paired and other.line == entry.line:
            return True
        following = self.entries.peek(1) if paired else None
        return paired and (not (following and following.found) or following.role == entry.role)

    def _take_rest(self, entry: Entry, has_goal: bool) -> bool:
        """Take what only remarks on this board, and say whether it is the last.

        Under a labelled start and its goal, boards in sentences are the working on it.
        """
        texts: list[Text] = []
        labelled = has_goal and entry.role
        while (
            (other := self.entries.peek()) and labelled and _is_working(other, entry, bool(texts))
        ):
            self.entries.pop()
            texts += [*other.above, Text(other.lines[-1], f"{other.label} {other.board or ''}")]
            del texts[4:-4]
        if other and (texts or other.found is None):
            strays = self._strays(other, entry)
            texts += [text for text in other.above if text not in strays]
            other.above = strays
        self.notes += all_passed_over(texts) if texts else []
        return other is None or other.found is None

    def _closing_notes(
        self, entry: Entry, board: Board, goal: Block | GoalName | None
    ) -> Iterator[Note]:
        """What can only be said once all the boards are known."""
        if goal and goal.line > entry.line and self.goals == 1 < self.count and not self.leading:
            message = _("The goal is taken for the last board only. For all, put it at the top.")
            yield Note(entry.line, message, message)
        if self.announced is None or (said := int(self.announced.text)) == self.count:
            return
        if self.count > 1:
            message = _("If {number} counts the boards, it is wrong: there are {count}.")
            message = message.format(number=said, count=number(self.count))
            yield Note(self.announced.line, message, message)
        elif 1 < said <= MAX_SIDE and len(board.tiles) - said not in (0, 1):  # as in “8-puzzle”
            message = _(
                "The first line announces a {wanted} board, but the rows under it make {found}. "
                "Correct that line, or the rows."
            )
            raise InputError(message.format(wanted=f"{said}x{said}", found=size_text(board.size)))

    def _may_be_goal(self, entry: Entry, block: Block, last: bool) -> bool:
        """Whether nothing shows that two boards are a list, and the first can reach the second."""
        if self.count != 2 or self.goals or self.previous is None:
            return False
        if not last and self.previous.line != entry.line:  # Two in a line may be a list of pairs.
            return False
        first, second = self.previous.board, entry.board
        if not (first and second) or first.size != second.size or first == second:
            return False
        counted = self.announced is not None and self.announced.text == "2"
        alike = entry.label and words.words(entry.label) == words.words(self.previous.label)
        tabled = block.after[:1].isdigit() or (block.form == "record" and not entry.label)
        listed = (counted or alike or tabled) and self.previous.line != entry.line
        return not listed and solvable(first, second)

    def _origin(self, entry: Entry, block: Block, board: Board) -> str:
        """Sixteen numbers alone say little, so several must be solvable towards Korf's goal."""
        fits = block.form == "flat" and board.size == (4, 4)
        if 0 <= self.like_korf < 3 or not fits:
            like = fits and solvable(board, named_goal("blank-first", 4, 4))
            self.like_korf = self.like_korf + 1 if like else -1
        if fits and (self.like_korf >= 3 or block.before.rstrip(".):").isdigit()):
            return "korf"
        return "school-42" if self.commented and entry.side else ""


def _goal_board(stated: Block | GoalName, board: Board) -> Board:
    if isinstance(stated, GoalName):
        return named_goal(stated.name, *board.size)
    if isinstance(stated.board, str):
        raise InputError(_("The goal is wrong: {fault}").format(fault=stated.board))
    check_goal(board, stated.board)
    return stated.board


def _further_goal(goal: Entry | None) -> list[Note]:
    return [Note(goal.line, _("This further goal is passed over."))] if goal else []


def _unread_goals(texts: list[Text]) -> list[Note]:
    message = _("The goal in “{text}” cannot be read. Write it out as a board, or give its name.")
    unread = filter(is_unread_goal, texts)
    return [Note(each.line, message.format(text=quoted(each.text)), "unread") for each in unread]


def _taken_as_goal(entry: Entry) -> list[Note]:
    if words.is_plain(entry.label) and not entry.commented and words.words(entry.label):
        return []
    message = _("“{text}” is taken to give the goal.")
    return [Note(entry.line, message.format(text=quoted(entry.label or str(entry.board))), "goal")]


def _is_bare(entry: Entry | None) -> bool:
    """Whether this is a board that has a line to itself."""
    if entry is None or entry.block is None or entry.role:
        return False
    return entry.block.form in ("rows", "flat") and not (entry.block.before or entry.block.after)


def _is_working(other: Entry, start: Entry, begun: bool) -> bool:
    """Whether this stands in the sentences of an answer, which only a new start ends."""
    said = words.words(other.label)
    if other.found is None or said == words.words(start.label):
        return False
    if other.board and (other.role == "start" or (other.role == "goal" and len(said) < 3)):
        return False
    return begun or len(other.above) > 1 or (bool(other.above) and len(said) > 3)
