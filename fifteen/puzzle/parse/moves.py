r"""The moves in a text: a list, a program's output, JSON, or the boards along the way.

>>> board = Board.parse("1 2 3/4 0 6/7 5 8")
>>> played = MoveText("Solved in 2 steps\nStep 1: up\nStep 2: left").read(board)
>>> played.moves, played.notes[0].message
('UL', '“Solved in 2 steps” is passed over.')
"""

import json
import re
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.parse import games, words
from fifteen.puzzle.parse.boards import read_board
from fifteen.puzzle.parse.labels import Entry, entries
from fifteen.puzzle.parse.move_lines import MoveLine, MoveList, find_lists, stated_convention
from fifteen.puzzle.parse.move_lists import (
    MAX_TEXT,
    TooManyMovesError,
    legal_moves,
    parse_moves,
    read_list,
)
from fifteen.puzzle.parse.notes import Note, keys_passed_over, passed_over, quoted
from fifteen.puzzle.parse.parts import Text, all_passed_over
from fifteen.puzzle.parse.paths import moves_along
from fifteen.puzzle.parse.records import chunks, literal
from fifteen.puzzle.parse.tokens import split_comment

_KEYS = ("moves", "solution", "path", "path_to_goal", "actions", "steps", "züge", "lösung")

T = TypeVar("T")
Record = tuple[int, dict[str, Any]]  # with its line


@dataclass
class Played:
    """Legal moves, as the tile's letters, and what else their text says."""

    moves: str
    notes: list[Note] = field(default_factory=list)
    goal: Board | None = None  # that they were made for


class MoveText:
    """A text that holds moves. Where it answers several boards, each is given its own."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_TEXT:
            raise TooManyMovesError
        self._text = text
        self._sections: dict[Size, dict[Board | None, tuple[list[Text], list[Entry]]]] = {}

    def read(self, board: Board, convention: str = "tile") -> Played:
        """The moves from this board, or an InputError."""
        try:
            if not re.search(r"[^\W\d][ \t]+\d+\W*$", self._text[-30:]):  # It may count them all.
                return Played(parse_moves(self._text, board, convention))
        except TooManyMovesError:
            raise
        except InputError:
            pass  # It is more than a bare list, or its fault will be found again.
        if self._records:
            return _from_record(_own(self._records, board), board, convention)
        if board.size not in self._sections:
            self._sections[board.size] = self._parted(board.size)
        return _from_lines(*_own(self._sections[board.size], board), board, convention)

    @cached_property
    def _lines(self) -> list[Text]:
        found = chunks(self._text.splitlines())
        return [Text(line, text) for line, text in found if re.search(r"[\w←-↓]", text)]

    @cached_property
    def _records(self) -> dict[Board | None, Record]:
        """The objects that hold moves, by their boards, if there is nothing else."""
        found: dict[Board | None, Record] = {}
        for text in self._lines:
            value = (literal(text.text) or ("", None))[1] if "{" in text.text else None
            for record in value if isinstance(value, list) else [value]:
                if not (isinstance(record, dict) and _key_of_moves(record)):
                    return {}
                line, first = found.setdefault(own := _board_in(record), (text.line, record))
                if first.get("moves") != record.get("moves") and own:
                    raise _several([line, text.line])
                if first != record and not own:  # One object for each step is text like any other.
                    return {}
        return found

    def _parted(self, size: Size) -> dict[Board | None, tuple[list[Text], list[Entry]]]:
        """The lines and boards under each labelled start, where there are several."""
        shown = []
        if re.search(r"\d\D{1,12}\d|\d{4}", self._text):
            with suppress(InputError):
                shown = list(entries(self._text.splitlines(), size))
        starts = [
            place
            for place, (entry, following) in enumerate(pairwise(shown))
            if entry.board and (entry.role == "start" or (entry.role and following.role == "goal"))
        ]
        if (
            len({shown[place].board for place in starts}) < 2
            or len({shown[p].role for p in starts}) > 1
        ):
            return {None: (self._lines, shown)}
        numbers = [text.line for text in self._lines]
        cuts = [bisect_left(numbers, shown[place].line) for place in starts]
        spans = zip(pairwise([*starts, len(shown)]), pairwise([*cuts, len(numbers)]), strict=True)
        sections: dict[Board | None, tuple[list[Text], list[Entry]]] = {}
        for (first, last), (top, bottom) in spans:
            lines, boards = sections.setdefault(shown[first].board, ([], []))
            lines += self._lines[top:bottom]
            boards += shown[first:last]
        return sections


def _own(answers: dict[Board | None, T], board: Board) -> T:
    if board not in answers and len(answers) > 1:
        message = _(
            "There are moves for several boards here, but none for {board}. Check the board."
        )
        raise InputError(message.format(board=board))
    return answers.get(board) or next(iter(answers.values()))


def _other_board(line: int, own: Board | None, board: Board) -> list[Note]:
    message = _("These moves were made for another board: {board}.")
    return [] if own in (None, board) else [Note(line, message.format(board=own))]


# JSON


def _key_of_moves(record: dict[str, Any]) -> str | None:
    keys = {
        key.lower(): key for key, value in record.items() if isinstance(value, str | list | None)
    }
    return next((keys[name] for name in _KEYS if name in keys), None)


def _board_in(record: dict[str, Any], role: str = "board") -> Board | None:
    for key, value in record.items():
        if words.role(key) in (role, "start" if role == "board" else role) and key != "tiles":
            with suppress(InputError):
                return read_board(value if isinstance(value, str) else json.dumps(value)).board
    return None


def _from_record(found: Record, board: Board, convention: str) -> Played:
    """Where an object has the tiles as well as the letters, they show whose way those name."""
    line, record = found
    if games.is_game(record):
        return _from_game(record, board)
    key, own = _key_of_moves(record), _board_in(record)
    if (value := record[key or ""]) is None:
        raise InputError(_("No moves are given here: the board was not solved."))
    text = MoveText(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    played = None
    with suppress(InputError):
        tiles = parse_moves(str(record.get("tiles")), own or board)
        if _same_way(read_list(str(value)), tiles):
            played = Played(legal_moves(tiles, board, "tile"))
    played = played or text.read(board, convention)
    played.goal = _board_in(record, "goal")
    played.notes = [replace(note, line=line) for note in played.notes]
    played.notes += _other_board(line, own, board)
    unused = [each for each in record if each not in (key, "board", "goal", "tiles")]
    played.notes += keys_passed_over(line, unused)
    return played


def _from_game(record: dict[str, Any], board: Board) -> Played:
    history = games.read_history(record)
    first, *done = history.entries[: history.cursor + 1]
    if any(entry.kind != "slide" for entry in done):
        raise InputError(
            _("This game was edited, so moves alone do not tell it. Review it in the window.")
        )
    if board != first.board:
        message = _("The moves of this saved game begin at {board}. Give that as the board.")
        raise InputError(message.format(board=first.board))
    return Played("".join(entry.move for entry in done), goal=first.goal)


# Text


def _from_lines(lines: list[Text], shown: list[Entry], board: Board, convention: str) -> Played:
    """A path of boards needs no convention, so it comes before any letters."""
    boards = [entry for entry in shown if entry.board]
    taken = {line for entry in boards for line in entry.lines}
    rest = [text for text in lines if text.line not in taken]
    rest += [Text(e.line, f"{e.block.before} {e.block.after}") for e in boards if e.block]
    lists = find_lists(sorted(rest, key=lambda text: text.line))
    try:
        path = moves_along(shown, board)
    except InputError:
        if all(each[0].by_tiles and not each[0].announced for each in lists):
            raise
        path = None
    chosen: MoveList = []
    if path is not None and (path.moves or all(each[0].by_tiles for each in lists)):
        _check_agreement(path.moves, lists, board)
        played, used = Played(path.moves, path.notes), taken
    elif lists:
        played, chosen = _from_lists(lists, lines, board, convention)
        used = {n for e in boards if e.board == board or e.role == "goal" for n in e.lines}
        start = next((e for e in boards[:1] if e.role in ("start", "board")), None)
        played.notes += _other_board(start.line, start.board, board) if start else []
    else:
        raise _no_moves(lines)
    played.goal = next((entry.board for entry in boards if entry.role == "goal"), None)
    played.notes += _passed_over([text for text in lines if text.line not in used], chosen)
    played.notes.sort(key=lambda note: note.line)
    return played


def _no_moves(lines: list[Text]) -> InputError:
    if len(lines) == 1 and len(lines[0].text.split()) == 1:
        read_list(lines[0].text)  # One word can only have been meant as moves: name its fault.
    message = _(
        "No moves were found in “{text}”. "
        "Use U, D, L and R, words such as up, tile numbers, or a list of boards."
    )
    return InputError(message.format(text=quoted(" ".join(text.text for text in lines[:5]))))


def _passed_over(lines: list[Text], chosen: MoveList) -> list[Note]:
    """Notes on the lines without moves, on comments, and on the words round the moves."""
    own = {each.line: each for each in chosen}
    unused = []
    for text in lines:
        code, comment = split_comment(text.text)
        if text.line in own:
            unused += [Text(text.line, comment)] if comment and code.strip() else []
        elif not (words.words(text.text) and words.is_plain(text.text)):
            unused.append(text)
    message = _("Only the moves are taken from “{text}”, and from any line like it.")
    worded = [Note(e.line, message.format(text=quoted(e.source))) for e in chosen if not e.plain]
    return all_passed_over(unused) + worded[:1]


def _from_lists(
    lists: list[MoveList], lines: list[Text], board: Board, convention: str
) -> tuple[Played, MoveList]:
    """The moves, and the lines that give them. Several lists must agree, or follow on."""
    lettered = [each for each in lists if not each[0].by_tiles]
    tiled = [each for each in lists if each[0].by_tiles]
    if not lettered:  # A number alone is more likely a count.
        tiled = [each for each in tiled if each[1:] or each[0].count > 1] or tiled
        tiled = [each for each in tiled if each[0].announced] or tiled
    first, *others = lettered or tiled
    used = [line for each in (first, *others) for line in each]
    if any(_written(each) != _written(first) for each in others):
        alone = any(_moves(each, board, convention) for each in others)
        if alone or not _moves(used, board, convention):
            raise _several([each[0].line for each in (first, *others)])
        first = used
    if not lettered:
        return _by_tiles(first, board), used
    heading = [text.text.rstrip() for text in lines if text.line < first[0].line][-1:]
    label = first[0].before or "".join(text for text in heading if text.endswith(":"))
    played, agreeing = _by_letters(first, tiled, board, convention, stated_convention(label))
    return played, used + agreeing


def _several(lines: list[int]) -> InputError:
    message = _("There are several lists of moves here, in lines {lines}. Keep only one.")
    return InputError(message.format(lines=", ".join(map(str, lines[:8]))))


def _written(found: MoveList) -> str | list[int]:
    return read_list("\n".join(each.moves + each.last_number for each in found))


def _moves(found: MoveList, board: Board, convention: str = "tile") -> str:
    """The moves of these lines; none unless all are legal."""
    with suppress(InputError):
        return legal_moves(_written(found), board, convention)
    return ""


def _by_tiles(found: MoveList, board: Board) -> Played:
    """A number on a line of its own may count the tiles, and so may a first column."""
    if len(found) > 1 and all(each.count == 2 for each in found):
        numbers = [int(number) for number in _written(found)]
        counting = numbers[0] < 2 and all(b - a == 1 for a, b in pairwise(numbers[::2]))
        if counting and not _moves(found, board):
            note = passed_over(found[0].line, str(numbers[0]), "steps")
            return Played(legal_moves(numbers[1::2], board, "tile"), [note])
    for count, rest in ((found[0], found[1:]), (found[-1], found[:-1])):
        counts = count.moves.strip() == str(sum(each.count for each in rest))
        if counts and (moves := _moves(rest, board)) and not _moves(found, board):
            return Played(moves, [_counted(count.line, count.moves)])
    message = _("{number} is taken as a tile. If it counts the moves, those are missing.")
    alone = len(found) == found[0].count == 1 and found[0].label
    notes = [Note(found[0].line, message.format(number=found[0].moves.strip()))] if alone else []
    return Played(legal_moves(_written(found), board, "tile"), notes)


def _counted(line: int, number: str) -> Note:
    return Note(line, _("{number} is taken as the number of moves.").format(number=number.strip()))


def _by_letters(
    found: MoveList, tiled: list[MoveList], board: Board, convention: str, stated: str
) -> tuple[Played, MoveList]:
    """Tile numbers beside the letters, or else a label, may settle whose way those name."""
    notes, last = [], found[-1]
    bare, number = [*found[:-1], replace(last, last_number="")], last.last_number.strip(" ,;.\t")
    if number and number == str(len(_written(bare))) != "1":
        if _moves(found, board, stated or convention):
            message = _("{number} is taken to repeat the last move. If it counts all, remove it.")
            notes = [Note(last.line, message.format(number=number))]
        else:
            found, notes = bare, [_counted(last.line, number)]
    letters = str(_written(found))
    numbers = [each for line in found for each in line.numbers]
    running = numbers in ([len(letters)], *(list(range(n, n + len(numbers))) for n in (0, 1)))
    running = running and not re.search(r"\d[UDLR]\b", last.source.upper())  # 1L 2L
    beside = [] if running else [MoveLine(last.line, "", " ".join(map(str, numbers)))]
    for tiles in [beside, *(each for each in tiled if each[0].announced)]:
        moves = _moves(tiles, board)
        if _same_way(letters, moves) and (len(moves) > 1 or stated):
            return Played(moves, notes), [] if tiles is beside else tiles
    if others := [each for each in tiled if each[0].announced and len(_moves(each, board)) > 1]:
        raise _several([each[0].line for each in (found, *others)])
    if numbers and not running and (found[0].count > 1 or not found[0].label):
        read_list(f"{numbers[0]} {letters}")  # which says that a count stands after its letter
    moves = _moves(found, board, stated) if stated else ""
    return Played(moves or legal_moves(letters, board, convention), notes), []


def _same_way(letters: object, moves: str) -> bool:
    """Whether these letters are these moves, under either convention."""
    return letters in (moves, write_moves(moves, "blank"))


def _check_agreement(moves: str, lists: list[MoveList], board: Board) -> None:
    """Refuse letters that are legal too, but tell of another way than the boards beside them."""
    for each in lists:
        own = "" if each[0].by_tiles else _moves(each, board) or _moves(each, board, "blank")
        if len(own) > 1 and not _same_way(own, moves):
            message = _("The moves in line {line} are not those between the boards. Keep only one.")
            raise InputError(message.format(line=each[0].line))
