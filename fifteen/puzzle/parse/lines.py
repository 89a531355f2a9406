"""What each line of a text is: a row, a whole board, a goal, a title or nothing."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import GOALS
from fifteen.puzzle.parse.cells import Row, is_run, not_a_board, piece, value
from fifteen.puzzle.parse.files import MAX_LINE

_BRACKETS = r"[\[\](){}]"
_DELIMITERS = "|;,&\t"


@dataclass(slots=True)
class Line:
    """A "row" may also turn out to be a whole board, or the size that heads one."""

    number: int
    kind: Literal["row", "board", "goal", "text", "comment", "gap", "fault"]
    texts: list[str] = field(default_factory=list)  # rows as written, a name, a message or words
    rows: list[Row] = field(default_factory=list)
    size: Size | None = None  # as the line itself states it
    numbered: bool = False  # it began with a running number
    wrapped: bool = False  # one list over several lines, which need not be its rows


_LOOKALIKES = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a\0\r\n", "")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("‐‑–—−", "-")
    | dict.fromkeys("“”„‘’", '"')
)
_LONGEST = 50_000  # characters in a line, unless it is JSON or a list of boards
_PLAIN = re.compile(r"\d{1,3}([ /]\d{1,3})+", re.ASCII)
_RULE = re.compile(r"[\s|+=:_*`~.'\-─-╿]+|```\w*")
_OPENS = re.compile(r"\s*([\w.]+\s*[=:]\s*)?[\w.]*[\[({]")
_JSON = re.compile(r'\s*(\[\s*)*(\{\s*)?"')
_GAME_ID = re.compile(r"\s*(?:\S*#)?(\d{1,9})\s*[x×]\s*(\d{1,9})(?:m\d+)?\s*([:#])(.*)", re.I)
_GOAL = re.compile(r'\b(?:goal|ziel)(?: state|zustand)?\s*(?:[:=]|[\s,;"]*$)', re.I)
_LABEL = re.compile(r"\s*[^\W\d][\w .#-]{0,60}[:=]")
_RUNNING_NUMBER = re.compile(r"\s*\d{1,9}(?:[:)]|\.(?=\s+\d+[\s,/]))")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|DIV/0!|(REF|VALUE|NUM|BEZUG|WERT|ZAHL)!|NAME\?)(?!\w)")
_DATE = re.compile(r"\b(\d\d?[./-]\d\d?[./-](19|20)\d\d|(19|20)\d\d[./-]\d\d?[./-]\d\d?)\b")


def classify(texts: Iterable[str]) -> Iterator[Line]:
    """The meaning of each line. One line may hold several things, and one thing several lines."""
    for number, text in _joined(map(_clean, texts)):
        yield from _read(number, text)


def _clean(text: str) -> str:
    text = text.translate(_LOOKALIKES) if not (text.isascii() and text.isprintable()) else text
    return unicodedata.normalize("NFKC", text)


def _joined(texts: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, those inside one pair of brackets joined into one."""
    held: list[tuple[int, str]] = []
    depth = length = 0
    for number, text in enumerate(texts, 1):
        if not held and not _OPENS.match(text):
            yield number, text
            continue
        held.append((number, text))
        code = re.sub(r'"(?:[^"\\]|\\.)*"?|#.*', "", text)
        depth += sum(map(code.count, "[({")) - sum(map(code.count, "])}"))
        length += len(text) + 1
        if depth <= 0:
            yield held[0][0], "\n".join(text for _number, text in held)
        elif length > MAX_LINE:  # It will not be closed, so let each line speak for itself.
            yield from held
        else:
            continue
        held, depth, length = [], 0, 0
    yield from held


def _read(number: int, text: str) -> Iterator[Line]:
    if not text:
        yield Line(number, "gap")
    elif len(text) > _LONGEST and not _OPENS.match(text):
        yield Line(number, "fault", [str(not_a_board(text))])
    elif _PLAIN.fullmatch(text) and " " in text:
        texts = text.split("/")
        yield Line(number, "board" if texts[1:] else "row", texts, [row.split() for row in texts])
    elif _JSON.match(text) and (records := _records(text)):
        for record in records:
            yield from _read_record(number, record)
    elif re.match(r'\s*(\[\s*)?\{\s*"[^"]*"\s*:', text):
        yield Line(number, "fault", [_("This is not valid JSON. Check its commas and brackets.")])
    elif error := _SPREADSHEET_ERROR.search(text):
        message = _("“{cell}” is a spreadsheet's error value. Put the tile's number there.")
        yield Line(number, "fault", [message.format(cell=error[0])])
    elif game := _GAME_ID.match(text):
        yield _read_game_id(number, game)
    elif re.search("#|(^|\\s)//", text):
        yield Line(number, "comment", re.findall(r"\w+", text.partition("#")[2][:100]))
        if (code := re.sub(r"(#|(^|(?<=\s))//).*", "", text)).strip(' \t"'):
            yield from _read(number, code)
    elif (goal := _GOAL.search(text)) and _states_goal(text, goal):
        if before := text[: goal.start()].strip(' \t,;("'):
            yield from _read(number, before)
        yield from _read_goal(number, text[goal.end() :])
    else:
        yield from _read_cells(number, text)


def _states_goal(text: str, goal: re.Match[str]) -> bool:
    """Whether the word introduces a goal, and is not part of a title or a header row."""
    before = text[: goal.start()].strip(' \t,;("')
    return not before or (goal[0][-1] in ":=" and not _is_text(before) and "goal" not in before)


def _read_goal(number: int, text: str) -> Iterator[Line]:
    """A goal by name; or a mark, which says that the next board is a goal."""
    name = text.strip(' \t,;)"').lower()
    if re.fullmatch(r"[a-z][a-z-]{3,}( [a-z-]{2,})*", name):
        yield Line(number, "goal", [name])
    else:
        yield Line(number, "goal")
        if name:
            yield from _read_cells(number, re.sub(r"\([a-z-]+\)\s*$", "", text))
            yield Line(number, "gap")


def _records(text: str) -> list[object]:
    """The objects, or boards as strings, in a JSON text."""
    try:
        data = json.loads(text.rstrip(", "))
    except (ValueError, RecursionError):
        return []
    items = data if isinstance(data, list) else [data]
    whole = all(isinstance(item, dict) or (isinstance(item, str) and "/" in item) for item in items)
    return items if whole else []


def _read_record(number: int, record: object) -> Iterator[Line]:
    def text(key: str) -> str:
        return entry if isinstance(entry := fields[key], str) else json.dumps(entry)

    fields = record if isinstance(record, dict) else {"board": record}
    if not isinstance(fields.get("board"), str | list):
        yield Line(number, "fault", [_("This JSON object has no board. Give it a key “board”.")])
        return
    for line in _read_cells(number, text("board")):
        line.kind = "board" if line.kind == "row" else line.kind
        yield line
    if fields.get("goal"):
        yield from _read_goal(number, text("goal"))


def _read_game_id(number: int, game: re.Match[str]) -> Line:
    """Simon Tatham's game ID puts the width first."""
    width, height, mark, rest = int(game[1]), int(game[2]), game[3], game[4].partition("#")[0]
    if mark == "#":
        message = _(
            "“{text}” is a random seed from Simon Tatham's puzzles, not a board. "
            "Copy the game ID instead: it has a colon and lists the tiles."
        )
        return Line(number, "fault", [message.format(text=game[0].strip()[:40])])
    if _is_text(rest) or not rest.strip():
        return Line(number, "text", [game[0]])
    texts = split_rows(rest)
    # With spaces it is somebody's own label, which may as well put the rows first.
    exact = width == height or re.fullmatch(r"[\d,]+", rest.rstrip())
    rows = [split_cells(text) for text in texts]
    return Line(number, "board", texts, rows, (height, width) if exact else None)


def _read_cells(number: int, text: str) -> Iterator[Line]:
    if not text.strip(' \t,;"'):
        yield Line(number, "gap")
        return
    if _RULE.fullmatch(text):
        return
    whole, numbered, goal = text, False, ""
    text = re.sub(r"(?i)(?<=[,;\t])n/a\b|^n/a(?=[,;\t])", "_", text)  # Its slash ends no row.
    if found := board_field(text):
        text, others = found
        numbered = whole.lstrip('" ').startswith(others[0]) and others[0].isdigit()
        goal = next((other for other in others if other.lower() in GOALS), "")
    elif label := _LABEL.match(text) or _RUNNING_NUMBER.match(text):
        rest = text[label.end() :]
        if len(_words(rest)) > 3 or is_run(rest.strip()) or "/" in rest:
            text, numbered = rest, label[0].strip()[0].isdigit()
    if _is_text(text):
        yield Line(number, "text", [whole])
        return
    text = re.sub(r"\b(?:np|numpy)\.u?(?:int|float)\d*\(([^()]*)\)|,\s*dtype=[\w.]+", r"\1", text)
    parts = re.split(r"[\])}]\s*[\])}]\s*,?\s*[\[({]\s*[\[({]", text)
    for part in parts:
        yield from _board_lines(number, part, numbered)
    if goal:
        yield Line(number, "goal", [goal.lower()])


def _board_lines(number: int, text: str, numbered: bool) -> Iterator[Line]:
    texts = split_rows(text)
    wrapped = len(texts) == 1 and "\n" in texts[0].strip()
    if wrapped:
        texts = [row.strip().removesuffix(",") for row in texts[0].strip().splitlines()]
    rows = [split_cells(row, alone=len(texts) == 1) for row in texts]
    if len(rows) > 1 and not wrapped and _each_whole(rows):  # a list of flat boards
        yield from (Line(number, "board", [], [row]) for row in rows)
    else:
        kind: Literal["board", "row"] = "board" if len(rows) > 1 or numbered else "row"
        yield Line(number, kind, texts, rows, numbered=numbered, wrapped=wrapped)


def _each_whole(rows: list[Row]) -> bool:
    return len(rows[0]) >= 9 and all(set(row) == set(rows[0]) for row in rows[1:3])


def could_be_row_of(title: str, board: Board | None) -> bool:
    """Whether a title is as wide as the board, and has a tile that one more row would bring.

    Above rows that make no board, it is enough that the title ends like a row.
    """
    words = _words(title)
    if board is None:
        return len(words) > 2 and all(piece(word) is not None for word in words[-2:])
    tiles = range(len(board.tiles), len(board.tiles) + board.columns)
    return len(words) == board.columns and any(piece(word) in tiles for word in words)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|/&\\\[\](){}\"'=]+", _DATE.sub("date", text))


def _is_text(text: str) -> bool:
    """Whether this is prose. A row with a slip of the pen in it must not pass for a title."""
    words = _words(text)
    if re.fullmatch(r"(\d)x\1|\d\d?x\d\d|\d\dx\d", " ".join(words[:2])):
        return True  # a size; but 4x6 may be a row
    runs = "/" in text and all(len(word) == len(words[0]) for word in words)
    like_cells = [
        piece(word) is not None
        or is_run(word, letters=runs or bool(re.fullmatch(r"[A-Z]*[_.*0][A-Z]*", word)))
        or bool(re.fullmatch(r"-?\d.{0,3}", word))
        for word in words
    ]
    count = sum(like_cells)
    if not words or (count > 1 and like_cells[0] and like_cells[1]):
        return not words
    return 2 * count <= len(words) or (count < 4 and len(words[0]) > 3 and not like_cells[0])


def split_rows(text: str) -> list[str]:
    """The rows in a text; just one if nothing marks their ends.

    >>> split_rows("[[1, 2], [3, 0]]"), split_rows("1,2;3,0"), split_rows("1;2;3;0")
    (['1, 2', '3, 0'], ['1,2', '3,0'], ['1;2;3;0'])
    """
    if re.search(_BRACKETS, text):
        text = re.sub(r"^\s*[A-Za-z_][\w.]*\s*(?=[\[({])", "", text)  # array(...)
        text = re.sub(r"\[\s*\]|\(\s*\)", "_", text)
        rows = [row for row in re.split(_BRACKETS, text) if row.strip(" \t\n,;")]
        if all(len(split_cells(row, alone=False)) == 1 for row in rows) and len(rows) > 1:
            return [" ".join(rows)]  # each tile in brackets of its own
        if len(rows) != 1:
            return [re.sub(r",\s+$", "", row).replace("\n", " ").strip() for row in rows] or [""]
        text = rows[0]
    if len(rows := re.split(r"/|\\r\\n|\\n|\\\\", text)) > 1:
        return [row for row in rows if row.strip(' \t\n",;')] or [""]
    if not _decimal_commas(text):
        for mark in _DELIMITERS:
            rows = [row for row in text.split(mark) if row.strip(' \t\n"')]
            several = sum(len(re.findall(r"[^\s,;|\"']+|,", row)) > 1 for row in rows)
            if len(rows) > 1 and 2 * several > len(rows):
                return rows
    return [text]


def split_cells(text: str, alone: bool = False) -> Row:
    """The cells in a row. ``alone`` says that the row has a line to itself.

    >>> split_cells("4,,6"), split_cells("4 _ 6"), split_cells("406", alone=True)
    (['4', '', '6'], ['4', '_', '6'], ['4', '0', '6'])
    """
    if _decimal_commas(text):
        text = re.sub(r"(?<=\d),0+", "", text)
    if re.fullmatch(r"\s*\d+(-\d+){2,}\s*", text):
        text = text.replace("-", " ")
    marks = _DELIMITERS.rstrip("\t") if re.search("[|;,&]", text) else "\t"
    fields = re.split(f"[{marks}]", re.sub("=?\"|'", "", text))
    cells = [cell for field in fields for cell in field.split() or [""]]
    filled = [cell for cell in cells if cell]
    if alone and len(filled) == 1 and len(run := filled[0]) > 2 and is_run(run, letters=True):
        return cells if run.isalpha() and value(run) == 0 else list(run)
    return cells


def board_field(text: str) -> tuple[str, list[str]] | None:
    """In a record such as ``name,1 2 3/4 0 6/7 5 8,2``: the board, and the other fields."""
    for mark in "\t,;":
        if mark not in text or "\n" in text or len(text) > 100_000:
            continue
        fields = [field.strip() for field in next(csv.reader([text], delimiter=mark))]
        fields = [field for field in fields if field]
        counts = [_cell_count(field) for field in fields]
        boards = [
            field
            for field, count in zip(fields, counts, strict=True)
            if count >= (4 if "/" in field else 9)
        ]
        if len(boards) == 1 and len(fields) > 1 and sum(count > 1 for count in counts) == 1:
            return boards[0], [field for field in fields if field is not boards[0]]
    return None


def _cell_count(field: str) -> int:
    """How many cells a field holds, or 0 if it holds anything else."""
    words = re.findall(r"[^\s,;|/\[\]()]+", field)
    if len(words) == 1 and len(set(field)) == len(field) == 9 and is_run(field):
        return 9
    return len(words) if all(piece(word) is not None and len(word) < 4 for word in words) else 0


def _decimal_commas(text: str) -> bool:
    """Whether all the numbers are written as 7,0. No board has so many blanks."""
    fields = re.findall(r'[^\s;|"]+', text)
    decimals = [field for field in fields if re.fullmatch(r"\d+,0+", field)]
    return len(decimals) > 1 and all(
        field in decimals[:144] or value(field) == 0 for field in fields[:144]
    )
