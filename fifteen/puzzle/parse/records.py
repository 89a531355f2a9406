"""Formats that have a parser of their own: JSON, Python's literals, and tables with a header.

Each comes down to records, whose keys are labels. Any other line goes to `lines`.
"""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import MAX_SIDE, Board, Size
from fifteen.puzzle.goal import GOALS, usual_name
from fifteen.puzzle.parse import games, words
from fifteen.puzzle.parse.cells import not_a_board, repeats, size_text
from fifteen.puzzle.parse.grids import blocks
from fifteen.puzzle.parse.lines import scan
from fifteen.puzzle.parse.notes import Note, keys_passed_over, quoted
from fifteen.puzzle.parse.parts import Block, Cells, GoalName, Part, Stream, Text
from fifteen.puzzle.parse.readings import own_notation
from fifteen.puzzle.parse.tokens import clean, count_cells, holds_board, split_comment, split_fields

MAX_RECORD = 20_000_000  # characters in JSON that runs over many lines
_LONGEST_LITERAL = 200_000  # characters that are given to Python's own parser
_DEEPEST = 12  # lists and objects within each other

_ROW = re.compile(r" *[0-9]{1,8}(?: +[0-9]{1,3})+ *")
_NUMBERS_ONLY = re.compile(r"[\d /,;\t]*")
_OPENING = re.compile(r'[\[({"]')
_LITERAL = re.compile(r"""([^\[({"]{0,100}[=:]\s*|\s*)([\[({].*[\])}])[\s,;]*""", re.DOTALL)
_OBJECT = re.compile(r"""[^\[({"]{0,100}(\[\s*)*\{\s*["'][^"'\n]*["']\s*:""")
_STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'""")


def parts(texts: Iterable[str], size: Size | None) -> Iterator[Part]:
    """The parts of each line, or of each record."""
    lines = Stream(chunks(texts))
    table: _Table | None = None
    for line, text in lines:
        if table is None and _ROW.fullmatch(text):  # the commonest line, and the quickest way
            yield Cells(line, [text.split()], [text])
        elif table is None and (own := own_notation(text, size)):
            yield Block(line, own, cells=len(own.tiles))
        elif table is None and _NUMBERS_ONLY.fullmatch(text):
            yield from scan(line, text)
        elif re.match(r"\s*\(define\s*\((problem|domain)", text, re.IGNORECASE):
            message = _("This is PDDL, which is not read. Write the board like this: {example}.")
            raise InputError(message.format(example="1 2 3/4 5 6/7 0 8"))
        elif (found := literal(text)) is not None:
            yield from _labelled(line, *found, size)
        elif _OBJECT.match(text) and not text.lstrip()[0].isalpha():
            yield Block(line, _("This is not valid JSON. Check its commas and brackets."))
        elif header := _Table.headed_by(text, lines):
            table = header
        elif table and (record := table.record(text)):
            yield from _record(line, record, size, table=True)
        else:
            yield from scan(line, text)


def chunks(texts: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. Those of one list, object or quoted field are joined into one."""
    lines = Stream(enumerate(map(clean, texts), 1))
    unclosed = 0  # Up to this line, looking ahead has been in vain.
    for line, text in lines:
        rest: list[str] = []
        if line > unclosed and _OPENING.search(text):
            rest, closed = (
                _rest_of_list(text, lines) if _depth(text) > 0 else _rest_of_field(text, lines)
            )
            rest, unclosed = (rest, 0) if closed else ([], line + len(rest) - 1)
        for _line in rest:
            lines.pop()
        if rest:  # The comments go to the end, where they cut nothing short.
            codes, comments = zip(*map(split_comment, [text, *rest]), strict=True)
            text = " ".join(["\n".join(codes), *filter(None, comments)])
        yield line, text


def _rest_of_list(text: str, lines: Stream[tuple[int, str]]) -> tuple[list[str], bool]:
    """The further lines of a list of cells or of an object, and whether they close it."""
    rest, depth, length = list[str](), _depth(text), 0
    inside = re.split(r"[\[({]", split_comment(text)[0])[-1]
    while depth > 0 and length < MAX_RECORD and (ahead := lines.peek(len(rest))):
        rest.append(ahead[1])
        depth, length = depth + _depth(ahead[1]), length + len(ahead[1]) + 1
        if not _OBJECT.match("".join([text, *rest[:3]])):
            code = split_comment(ahead[1])[0]
            cells, others = count_cells(
                inside + " " + (code if depth > 0 else re.split(r"[\])}]", code)[0])
            )
            if others > (cells > 1) or length > _LONGEST_LITERAL:
                return rest, False  # It is code, or prose.
            inside = ""
    return rest, depth <= 0


def _rest_of_field(text: str, lines: Stream[tuple[int, str]]) -> tuple[list[str], bool]:
    """The further lines of a table's row that has a grid in a quoted field."""
    rest, quotes = list[str](), text.count('"')
    begun = re.search(r'(^|[,;\t])"[\d _]+$', text)
    while begun and quotes % 2 and len(rest) < 2 * MAX_SIDE and (ahead := lines.peek(len(rest))):
        rest.append(ahead[1])
        quotes += ahead[1].count('"')
    return rest, quotes % 2 == 0


def _nesting(text: str) -> int:
    signs = re.findall(r"[\[\](){}]", _STRING.sub("", text))
    return max(accumulate(1 if sign in "[({" else -1 for sign in signs), default=0)


def _depth(text: str) -> int:
    code = _STRING.sub("", split_comment(text)[0])
    return sum(map(code.count, "[({")) - sum(map(code.count, "])}"))


def literal(text: str) -> tuple[str, Any, str] | None:
    """The label, the value and the comment, where a text is a list or an object."""
    code, comment = split_comment(text) if text[-1:] not in "]}" or "#" in text else (text, "")
    if not (found := _LITERAL.fullmatch(code)) or _nesting(code) > _DEEPEST:
        return None
    value: object = None
    with suppress(ValueError, RecursionError):
        value = json.loads(found[2], object_pairs_hook=_with_every_key)
    if value is None and len(found[2]) <= _LONGEST_LITERAL and not re.match(r'\W*\{\s*"', code):
        value = _python_value(found[2])
    wrapped = "\n" in found[2] and isinstance(value, list) and _is_row(value)
    if wrapped or not value or not isinstance(value, dict | list):
        return None  # `lines` keeps the lines of a flat list, which may be its rows.
    return found[1].strip(), value, comment


def _python_value(text: str) -> object:
    """None for what only looks like data: a set has no order, and '1' '2' would become 12."""
    failures = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)
    with suppress(*failures), warnings.catch_warnings(action="ignore"):
        tree = ast.parse(text, mode="eval")
        joined = re.search(r"""\w["']\s+["']\w""", text)
        if not (joined or any(isinstance(node, ast.Set) for node in ast.walk(tree))):
            # By way of JSON, so that what is read from here on is of its few kinds.
            return json.loads(json.dumps(ast.literal_eval(tree)))
    return None


def _with_every_key(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """A record in which a key that comes twice does not take the place of the first."""
    record: dict[str, object] = {}
    for place, (key, value) in enumerate(pairs, 1):
        record[f"{key} {place}" if key in record else key] = value
    return record


def _labelled(line: int, label: str, value: object, after: str, size: Size | None) -> list[Part]:
    """The parts of a value, with the words before it and the comment after it."""
    found = [part for part in _value(line, value, size) if part != Text(line)]
    data = [part for part in found if not isinstance(part, Text)]
    if not data:
        return [Text(line, f"{label} {value} {after}".strip())]
    data[0].before = f"{label} {data[0].before}".strip()
    data[-1].after = f"{data[-1].after} {after}".strip()
    return found


def _value(line: int, value: object, size: Size | None) -> Iterator[Part]:
    """The parts of any value of JSON or Python."""
    if isinstance(value, dict):
        yield from _record(line, value, size)
    elif not isinstance(value, list):
        for text in _cell(value).splitlines():
            for part in scan(line, clean(text)):
                yield replace(part, listed=True) if isinstance(part, Cells) else part
    elif rows := _rows(value):
        yield Cells(line, rows, [" ".join(row) for row in rows], listed=True)
    else:
        for each in value:
            yield from _value(line, each, size)


def _rows(value: list[Any]) -> list[list[str]]:
    """The rows of a list that is one row or one board; none if it is a list of other things."""
    if _is_row(value):
        return [list(map(_cell, value))] if value else []
    if not all(isinstance(row, list) and _is_row(row) for row in value):
        return []
    rows = [list(map(_cell, row)) for row in value]
    return [] if len(rows) > 1 and len(rows[0]) > 3 and repeats(*rows[:2]) else rows


def _is_row(value: Iterable[object]) -> bool:
    return all(
        not isinstance(each, dict | list) and re.fullmatch(r"[^\s/]{0,8}", _cell(each))
        for each in value
    )


def _cell(value: object) -> str:
    return "_" if value is None else str(value).strip() or "_"


def _record(
    line: int, record: dict[str, Any], size: Size | None, table: bool = False
) -> Iterator[Part]:
    """The boards of a record, each with the record's goal."""
    if games.is_game(record):
        yield _saved_position(line, record)
        return
    sized = {key: sides for key, value in record.items() if (sides := _sides(key, value))}
    if "w" in record and "h" in record:  # Alone, h is a heuristic's value.
        sized |= {"w": _sides("width", record["w"]), "h": _sides("height", record["h"])}
    sides = {side: count for each in sized.values() for side, count in each.items()}

    def read(key: str) -> list[Block | Text]:
        if isinstance(value := record[key], str) and (own := own_notation(value, size)):
            return [Block(line, own)]
        inner = size or ((sides["rows"], sides["columns"]) if len(sides) == 2 else None)
        return list(blocks(_value(line, value, inner), size, sides))

    keys = [key for key, value in record.items() if value and isinstance(value, str | list | dict)]
    goals = [key for key in keys if words.role(key) == "goal"]
    goal_key = min(goals, key=lambda key: not words.says_goal(key), default="")
    goal = _goal(line, goal_key, record[goal_key], read) if goals else None
    keys = [key for key in keys if key not in goals and key not in sized]
    keys = [key for key in keys if _rank(key) < 3 or not _is_name(record[key])]
    found = _boards(keys, read, beside_goal=goal is not None)
    if not found and isinstance(goal, Block) and not table:
        found, goal = {goal_key: [goal]}, None
    used = {*found, *sized, goal_key if goal else None}
    unused = [key for key, value in record.items() if key not in used and value != ""]
    notes = keys_passed_over(line, unused, table)
    for key, values in found.items():
        for each in values:
            if isinstance(each, Block):
                label = each.before or (key if len(found) > 1 or key == goal_key else "")
                board, notes, said = _of_size(each.board, sides), [], notes + each.notes
                block = Block(line, board, "record", label, each.after, said, game=each.game)
                block.goal = each.goal or goal
                yield block
            else:
                yield each
    if not found:
        meant = [str(not_a_board(str(record[key]))) for key in keys if _rank(key) < 2]
        missing = _("There is no board in this record. Give it one, under the name “board”.")
        yield Block(line, meant[0] if meant else missing)


def _boards(
    keys: list[str], read: Callable[[str], list[Block | Text]], beside_goal: bool
) -> dict[str, list[Block | Text]]:
    """The keys that hold boards. Beside a goal, only those that most plainly name the start."""
    found: dict[str, list[Block | Text]] = {}
    for key in sorted(keys, key=_rank):
        if found and _rank(key) > min(map(_rank, found)) and (beside_goal or _rank(key) == 2):
            continue
        values = read(key)
        boards = [each.board for each in values if isinstance(each, Block)]
        meant = _rank(key) < 2 or (_rank(key) == 2 and not found)
        if any(meant or isinstance(board, Board) for board in boards):
            found[key] = values
    return {key: found[key] for key in keys if key in found}


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) < 7 + 20 * value.replace(" ", "").isalpha()


def _rank(key: str) -> int:
    """0 for a start, 1 for a board, 2 for tiles, which may be those moved, and else 3."""
    role = words.role(key)
    return 3 if role not in ("start", "board") else 2 if "tile" in key.lower() else role == "board"


def _goal(
    line: int, key: str, value: object, read: Callable[[str], list[Block | Text]]
) -> Block | GoalName | None:
    """A goal as a board or a name. Under a key such as “end”, other text is no goal."""
    if isinstance(value, str) and value in GOALS:
        return GoalName(line, value)
    boards = [each for each in read(key) if isinstance(each, Block)]
    if len(boards) == 1:
        return boards[0]
    if isinstance(value, str) and (words.says_goal(key) or words.stated_goal(f"{key}: {value}")):
        return GoalName(line, usual_name(quoted(value)))
    return Block(line, str(not_a_board(str(value)))) if words.says_goal(key) else None


def _sides(key: str, value: object) -> words.Sides:
    if not words.only_size(key) or words.role(key):
        return {}
    if isinstance(value, dict):
        return words.sides(" ".join(f"{name} {_cell(each)}" for name, each in value.items()))
    cells = value if isinstance(value, list) and _is_row(value) else [value]
    return words.sides(" ".join([*words.words(key), *map(_cell, cells)]))


def _of_size(board: Board | str, sides: words.Sides) -> Board | str:
    """The board, or the fault that it has another size than its record states."""
    if isinstance(board, str):
        return board
    stated = sides.get("rows", board.rows), sides.get("columns", board.columns)
    message = _("This board is {found}, but the size beside it is {stated}. Correct one of them.")
    fault = message.format(found=size_text(board.size), stated=size_text(stated))
    return board if stated == board.size else fault


def _saved_position(line: int, record: dict[str, Any]) -> Block:
    if len(json.dumps(record)) > games.MAX_BYTES:
        return Block(line, _("This is too large for a saved game. The limit is 200 kB."))
    try:
        now = games.read_history(record).now
    except InputError as error:
        return Block(line, str(error))
    notes = [Note(line, _("This is a saved game. The position at which it was saved is used."))]
    return Block(line, now.board, "record", notes=notes, goal=Block(line, now.goal), game=record)


@dataclass(frozen=True)
class _Table:
    """The header of a table in which a board takes one field."""

    mark: str
    names: list[str]

    @classmethod
    def headed_by(cls, text: str, below: Stream[tuple[int, str]]) -> "_Table | None":
        """The table that this line is the header of, if a row of it follows."""
        for mark in (mark for mark in "\t,;|" if mark in text and len(text) < 2000):
            names = split_fields(text, mark)
            plain = all(len(name) < 40 and not re.search(r"\d\W+\d|[:=]", name) for name in names)
            plain = plain and sum(name.isdigit() for name in names) < 2
            if plain and any(map(words.role, names)):
                ahead = filter(None, map(below.peek, range(5)))
                rows = (split_fields(row, mark) for _line, row in ahead)
                if any(
                    any(map(holds_board, row)) and row[1:] and not any(row[len(names) :])
                    for row in rows
                ):
                    return cls(mark, names)
        return None

    def record(self, text: str) -> dict[str, Any] | None:
        """The fields of a line under their names, unless it is no row of this table."""
        fields = split_fields(text, self.mark)
        full = len(fields) == len(self.names) and sum(bool(re.search(r"\w", f)) for f in fields) > 1
        if text.lstrip(' "').startswith("#") or not (full or any(map(holds_board, fields))):
            return None
        names = [*self.names, *[""] * len(fields)]
        pairs = zip(names, fields, strict=False)
        return _with_every_key(
            (name or f"#{place}", field) for place, (name, field) in enumerate(pairs, 1)
        )
