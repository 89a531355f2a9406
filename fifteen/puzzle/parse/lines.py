"""One line, parted into its cells and the words round them. No part of it is left out."""

import re
from collections.abc import Iterator
from contextlib import suppress

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.parse import words
from fifteen.puzzle.parse.cells import flat_board, grid_board, is_letter, not_a_board, repeats
from fifteen.puzzle.parse.parts import Block, Cells, Part, Text
from fifteen.puzzle.parse.tokens import (
    count_cells,
    holds_board,
    is_cell,
    split_cells,
    split_comment,
    split_fields,
    split_rows,
    tokens,
)

Span = tuple[int, int, Cells]  # where in their line the cells begin and end

_LONGEST = 50_000  # characters in a line, unless it is JSON or a Python literal
_PLAIN_FIELDS = re.compile(r"\d{1,8}([,;\t])\d{1,3}(\1\d{1,3})+", re.ASCII)
_FRAME = re.compile(r"[\s|+=:_*~.'\-─-╿]{2,}|[\s\[\](){},;\\]*|sep=.")
_MARKUP = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}(?:\{[^{}]*\})?|\\(?:hline|left|right|[\[\]])"  # LaTeX
    r"|\$(?=[^$]*\$)|(?<=[^\s,])\$+\s*$|^\s*\$\$"
    r"|```\w*|`|(?<![-*=])[-*=]{2,}+(?=\s?[A-Za-z]{3})|(?<=[A-Za-z:])\s?[-*=]{2,}(?!>)"  # Markdown
    r"|,\s*dtype=[\w.]+|\[\d+,\] |\[,\d+\]"  # NumPy, and R's names of rows and columns
)
_SPELT_BLANK = re.compile(  # those whose signs would part cells or rows
    r"(?i:(?<=[,;\t])n/a\b|^n/a(?=[,;\t]))|\\(?:square|Box|blacksquare)\b"
    r"|(?<![\w\]])\[ ?\](?= +\d|(?<=\d \[ \])\s*$)"
)
_ARROW_BETWEEN_GRIDS = re.compile(r"(?:\s*[\d_.*]{1,2}\b|\s*[_.*]){1,5}\s+[-=]+>[\d\s_.*>=-]+")
_TAG = re.compile(r"</\w+>|<(?:br|t[dr]|table|tbody)\b[^<>]*>")
_TAGS = {"</td>": "|", "</tr>": "/", "<br>": "/"}
_WRAPPED_CELL = re.compile(r"(?:\bn(?:p|umpy)\.[a-z]+\d*|\\[a-z]{2,10})[({](\d+(?:\.0)?)[)}]")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BOXED_CELLS = re.compile(r"[\s|]*(?:[\[(] *+[^\s\[\]()]{0,3} *[\])][\s,|]*){2,}")  # [4][ ][6]
_GAME_ID = re.compile(
    r"\s*(?:\S*#)?(\d{1,9})\s*[x×]\s*(\d{1,9})(?:m\d+)?\s*(?::(\d+,[\d,]+)([\s#].*)?|(#).*)", re.I
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|DIV/0!|(REF|VALUE|NUM|BEZUG|WERT|ZAHL)!|NAME\?)(?!\w)")


def scan(line: int, text: str) -> Iterator[Part]:
    """The parts of a line. A drawn frame and markup are punctuation, like a comma."""
    if not text.strip(' \t,;"'):
        yield Text(line)
    elif len(text) > _LONGEST:
        yield Block(line, str(not_a_board(text)))
    elif _PLAIN_FIELDS.fullmatch(text):
        yield Cells(line, [text.split(text.lstrip("0123456789")[0])], [text])
    elif error := _SPREADSHEET_ERROR.search(text):
        message = _("“{cell}” is a spreadsheet's error value. Put the tile's number there.")
        yield Block(line, message.format(cell=error[0]))
    elif game := _GAME_ID.fullmatch(text):
        yield _game_id(line, game)
    elif not _FRAME.fullmatch(text := _without_markup(text)):
        yield from _with_comment(line, *split_comment(text))


def _without_markup(text: str) -> str:
    """A tag of XML stays as a label, and those of a table part its cells and rows."""
    if "<" in text:
        text = _TAG.sub(lambda tag: _TAGS.get(tag[0], ""), text)
        text = re.sub(r"<(\w+)>", r"\1: ", text)
    if _ARROW_BETWEEN_GRIDS.fullmatch(text):
        text = re.sub("[-=]+>", lambda arrow: " " * len(arrow[0]), text)
    return _MARKUP.sub(" ", _WRAPPED_CELL.sub(r"\1", _SPELT_BLANK.sub("_", text)))


def _game_id(line: int, game: re.Match[str]) -> Block | Cells:
    """Simon Tatham's game ID puts the width first."""
    width, height, tiles, after, seed = game.groups("")
    if not seed:
        size = int(height), int(width)
        return Cells(line, [tiles.split(",")], [tiles], after=after.strip(), size=size)
    message = _(
        "“{text}” is a random seed from Simon Tatham's puzzles, not a board. "
        "Copy the game ID instead: it has a colon and lists the tiles."
    )
    return Block(line, message.format(text=game[0].strip()[:40]))


def _with_comment(line: int, code: str, comment: str) -> Iterator[Part]:
    """A # that only numbers follow may also be the blank."""
    found, rest = _labelled(line, code.rstrip(" ") if comment else code)
    in_row = re.fullmatch(r"#([ \t/][\d\s/|;,]*)?", comment) and (found or comment[1:].strip())
    if in_row and not rest and (wider := _labelled(line, code + comment)[0]):
        found = found or [Cells(line, [[]], [""])]
        found[-1].wider = found[-1].wider or wider[-1]
    if found:
        found[-1].after = f"{rest} {comment}".strip()
        if (edge := found[-1].wider) and not in_row:
            edge.after = f"{edge.after} {comment}".strip()
        yield from found
    else:
        yield from [Text(line, rest)] if rest else []
        yield from [Text(line, comment.strip(), comment=True)] if comment else []


def _labelled(line: int, text: str) -> tuple[list[Cells], str]:
    """The cells in a text, each with the words before it; and the words left at its end."""
    if _BOXED_CELLS.fullmatch(text):
        text = _GROUP.sub(lambda cell: f"{cell[1].strip() or '_'} ", text)
    found, said = [], ""
    fields = _fields(text)
    for field in fields or [text]:
        done = 0
        for start, end, cells in _spans(line, field) if not fields or holds_board(field) else []:
            cells.before, said, done = _worded(said + field[done:start]), "", end
            found.append(cells)
        said += field[done:] + " "
    return found, _worded(said)


def _worded(text: str) -> str:
    """The text, unless it is only brackets, an arrow, a bullet or other punctuation."""
    said = re.search(r"""[^\s\[\](){},;|&."'\\:=>→*•-]""", text)
    return text.strip(' \t\n,;|&"') if said else ""


def _fields(text: str) -> list[str]:
    """The fields of a line such as ``easy,1 2 3/4 0 6/7 5 8,2``; none for any other line."""
    runs = re.search(r"\d{9} +\d|\d +\d{9}", text)  # Spaces can part only boards that have none.
    for mark in "\t,;|" + " " * bool(runs):
        if mark in text and "\n" not in text and len(fields := split_fields(text, mark)) > 1:
            boards = [
                split_cells(field.replace("/", " ")) for field in fields if holds_board(field)
            ]
            others = [count_cells(field) for field in fields if not holds_board(field)]
            rows = any(cells > 1 and not said for cells, said in others)
            if boards and not rows and all(repeats(boards[0], each) for each in boards[1:]):
                return fields
    return []


def _spans(line: int, text: str) -> list[Span]:
    """Brackets show best where cells begin and end. A board may also be one word: ABC/D_F/GEH."""
    word = re.search(r"(?<![^\s:=])(?=\S*[A-Za-z])[\w.*/-]{5,60}(?=\s*$)", text)
    if word and _is_board(cells := _cells(line, text, *word.span())):
        return [(*word.span(), cells)]
    row_of_letters = re.fullmatch(r"\s*[A-Z]{2,12}\s*", text)
    if row_of_letters and not (words.role(text) or words.are_moves(text)):
        return [(0, len(text), _cells(line, text, 0, len(text)))]
    return list(_lists(line, text)) or list(_Stretches(line, text))


def _lists(line: int, text: str) -> Iterator[Span]:
    """Cells in brackets of any language. Lists that only commas part are the rows of a board."""
    runs: list[list[re.Match[str]]] = []
    for group in _GROUP.finditer(text):
        cells, others = count_cells(group[1])
        if cells and others <= 1 and len(split_cells(group[1])) > 1:
            if not runs or text[runs[-1][-1].end() : group.start()].strip(" \t\n,;"):
                runs.append([])
            runs[-1].append(group)
    wordless = not words.words(_GROUP.sub("", text))
    for run in runs:
        first, *rest = (split_cells(group[1]) for group in run)
        if rest and len(first) > 3 and repeats(first, rest[0]):  # Each is a board of its own.
            yield from ((*group.span(), _listed(line, [group[1]])) for group in run)
        elif rest or len(first) > 3 or wordless or re.search(r"[:=]\W*$", text[: run[0].start()]):
            yield run[0].start(), run[-1].end(), _listed(line, [group[1] for group in run])


def _listed(line: int, texts: list[str]) -> Cells:
    """The cells in these lists. One list alone may mark its rows in another way."""
    texts = split_rows(texts[0]) if len(texts) == 1 else texts
    if wrapped := len(texts) == 1 and "\n" in texts[0].strip():
        texts = [row.strip(" ") + "\n" for row in texts[0].splitlines() if row.strip()]
    texts = [re.sub(r",? *\n\s*$", "", row).replace("\n", " ") for row in texts]
    return Cells(line, list(map(split_cells, texts)), texts, listed=True, wrapped=wrapped)


class _Stretches:
    """The stretches of cells in a line that may be rows or boards, and are not just prose.

    ``kinds`` has a letter for each token: c for a cell, w for a word, which may be a slip or the
    blank, and L for what can only be a label or its end.
    """

    def __init__(self, line: int, text: str) -> None:
        self.line, self.text, self.tokens = line, text, tokens(text)
        kinds = re.sub("[^L]+", self._letters, "".join(map(self._kind, self.tokens)))
        bullet = re.match(r"\s*[-*•] ", text)  # which may be the blank
        self.kinds = re.sub("^c(?=cc)", "w", kinds) if bullet else kinds

    @staticmethod
    def _letters(part: re.Match[str]) -> str:
        """Single letters, a, are words in “print f(n)”, and so is one alone among numbers."""
        kinds = part[0]
        if kinds.count("a") < 4 * kinds.count("w") and kinds.count("c") < 2:
            return kinds.replace("a", "w")
        among_numbers = kinds.count("a") < kinds.count("c")
        return (re.sub("(?<!a)a(?!a)", "w", kinds) if among_numbers else kinds).replace("a", "c")

    @staticmethod
    def _kind(token: re.Match[str]) -> str:
        if is_cell(token):
            return "a" if is_letter(token[0]) else "c"
        return "L" if token.lastgroup or words.role(token[0]) else "w"

    def __iter__(self) -> Iterator[Span]:
        for stretch in re.finditer("c+(?:wc+)*", self.kinds):
            first, last = stretch.span()
            if "w" in stretch[0] and (boards := self._boards_within(first, last)):
                yield from boards
            elif self._is_data(first, last):
                start, end, cells = self._span(first, last)
                cells.wider = self._wider(first, last)
                yield start, end, cells

    def _span(self, first: int, last: int) -> Span:
        start = self.tokens[first - 1].end() if first else 0
        end = len(self.text)
        if last < len(self.tokens):  # The space before a word is no gap for the blank.
            end = len(self.text[: self.tokens[last].start()].rstrip(" "))
        return start, end, _cells(self.line, self.text, start, end)

    def _is_data(self, first: int, last: int) -> bool:
        """A row needs to begin its line or to follow a label. A board may stand anywhere."""
        count, before = self.kinds.count("c", first, last), self.kinds[max(0, first - 2) : first]
        if 3 * self.kinds.count("w", first, last) > last - first:
            return False
        labels = last < len(self.tokens) and self.tokens[last]["colon"]  # as in “Week 3 4:”
        start, long = self.tokens[first].start(), len(self.tokens[first][0]) > 1
        run = long and words.role(self.text[max(0, start - 100) : start])
        row = (count > 1 or run) and re.fullmatch("(.?L)?w?", before) and not labels
        if row or count > 7 or self.kinds == "c":
            return True
        return (count > 3 or long) and _is_board(self._span(first, last)[2])

    def _boards_within(self, first: int, last: int) -> list[Span]:
        """The boards in a stretch, if its words stand between boards and not inside one."""
        found = re.compile("c+").finditer(self.kinds, first, last)
        spans = [(len(each[0]), self._span(*each.span())) for each in found]
        boards = [span for _count, span in spans if _is_board(span[2])]
        left = sum(count for count, span in spans if not _is_board(span[2]))
        joined = any(re.search(r"^\s*[/;|]|[/;|]\s*$", self.text[a:b]) for a, b, _cells in boards)
        return (
            boards if left < 4 and not joined and not _is_board(self._span(first, last)[2]) else []
        )

    def _wider(self, first: int, last: int) -> Cells | None:
        """A stretch with the word before it, or else the word after it."""
        before, after = self.kinds.endswith("w", 0, first), self.kinds.startswith("w", last)
        if not (before or after):
            return None
        wider = (first - 1, last) if before and (first == 1 or not after) else (first, last + 1)
        start, end, cells = self._span(*wider)
        word = self.tokens[wider[0] if wider[0] < first else last][0]
        if len(word) > 2 and len(cells.rows) == 1 and last - first > 7:
            return None  # as in “order 1 2 3 4 5 6 7 8”
        cells.before, cells.after = (
            _worded(self.text[:start][-300:]),
            _worded(self.text[end:][:300]),
        )
        return cells


def _cells(line: int, text: str, start: int, end: int) -> Cells:
    """A part of a line as cells. Spaces take the place of what is before it, to keep columns."""
    part = " " * min(start, 100) + re.sub(r"[\[\](){}]", " ", text[start:end])
    texts = [row for row in part.splitlines() if count_cells(row)[0]] if "\n" in part else []
    texts = texts if texts[1:] else split_rows(part)
    return Cells(line, list(map(split_cells, texts)), texts)


def _is_board(cells: Cells) -> bool:
    """Whether it is beyond doubt: with its blank written, and more than four numbers in a row."""
    with suppress(InputError):
        if len(cells.rows) > 1:
            return all(map(all, cells.rows)) and bool(grid_board(cells.rows, [], None))
        return len(flat_board(cells.filled, None).tiles) > 4
    return False
