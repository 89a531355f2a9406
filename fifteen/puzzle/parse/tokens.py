"""The signs of a line: what is a cell, and what parts cells, rows, fields and comments."""

import csv
import re
import unicodedata
from contextlib import suppress

from fifteen.puzzle.parse.cells import is_run, is_whole_run, piece, value
from fifteen.puzzle.parse.parts import Row

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a\0\r\n", "")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("‐‑–—−", "-")
    | dict.fromkeys("“”„‘’", '"')
)
_DELIMITERS = "|;,&\t"
_COMMENT = re.compile(
    r""""[^"]*"|'[^']*'"""  # not in a string,
    r"|(?<=[^\W\d] )#\d|#\d+[:.)]|#(?=[,;|\])])"  # nor in “Step #1”, nor as a cell
    r"|(?P<mark>#|(?<!\S)(?://|/\*))"
)
_TOKEN = re.compile(
    r"(?P<date>\b(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)\b)"
    r"|(?P<arrow>[-=]+>|→)"
    r"|(?P<colon>[:=]|^\s*\d{1,9}(?:\)|\.(?=\s+\d+[\s,/])))"  # or a running number, as in “7)”
    r"|(?P<escape>\\r\\n|\\n(?![a-z]))"
    r"""|(?:(?!->)[^\s,;|/&\\\[\](){}"'=:→])+"""
)


def clean(text: str) -> str:
    """The line with plain signs in place of typographic ones, and without a terminal's colours."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFKC", re.sub(r"\x1b\[[\d;]*m", "", text).translate(_LOOKALIKES))


def split_comment(text: str) -> tuple[str, str]:
    """A line up to its comment, and the comment."""
    start = next((found.start() for found in _COMMENT.finditer(text) if found["mark"]), len(text))
    return text[:start], text[start:]


def tokens(text: str) -> list[re.Match[str]]:
    """The cells and words of a text, and each colon, equals sign, arrow and date."""
    return [token for token in _TOKEN.finditer(text) if not token["escape"]]


def is_cell(token: re.Match[str]) -> bool:
    """Whether this is a tile or a mark, several of them, or a slip for one."""
    word = token[0]
    if token.lastgroup or re.fullmatch(r"(\d)x\1|\d\d?x\d\d|\d\dx\d", word):  # 4x6 may be a row.
        return False
    if token.string[token.start() - 1 : token.start()] == "(" and re.fullmatch(r"\dx\d", word):
        return False
    run = is_run(word, letters=len(word) > 2 and bool(re.fullmatch(r"[A-Z]*[_.*0][A-Z]*", word)))
    return run or piece(word) is not None or bool(re.fullmatch(r"-?\d.{0,3}|.", word))


def count_cells(text: str) -> tuple[int, int]:
    """How many cells there are in a text, and how many other tokens."""
    found = list(map(is_cell, tokens(text)))
    return sum(found), len(found) - sum(found)


def holds_board(field: str) -> bool:
    """Whether a field of a table is meant as a whole board."""
    if len(set(field)) > 7 and field.isalnum():
        return is_whole_run(field) and not field.isalpha()
    cells, others = count_cells(field)
    return (
        others <= 1
        and ":" not in field
        and cells >= (4 if re.search(r"[/\n]", field) else 9 - others)
    )


def split_rows(text: str) -> list[str]:
    """The rows in a text; just one if nothing marks their ends.

    >>> split_rows("1 2/3 0"), split_rows("1,2;3,0"), split_rows("1;2;3;0")
    (['1 2', '3 0'], ['1,2', '3,0'], ['1;2;3;0'])
    """
    if len(rows := re.split(r"/|\\r\\n|\\n|\\\\", text)) > 1:
        return [row for row in rows if row.strip(' \t\n",;')] or [""]
    if not _decimal_commas(text):
        for mark in _DELIMITERS:
            rows = [row for row in text.split(mark) if row.strip(' \t\n"')]
            several = sum(len(re.findall(r"[^\s,;|\"']+|,", row)) > 1 for row in rows)
            if len(rows) > 1 and 2 * several > len(rows):
                return rows
    return [text]


def split_cells(text: str) -> Row:
    """The cells in a row.

    >>> split_cells("4,,6"), split_cells("123405")
    (['4', '', '6'], ['1', '2', '3', '4', '0', '5'])
    """
    if _decimal_commas(text):
        text = re.sub(r"(?<=\d),0+", "", text)
    if re.fullmatch(r"\s*\d+(-\d+){2,}\s*", text):
        text = text.replace("-", " ")
    others = sum(map(text.count, "|;,&"))  # Beside as many of these, a tab is only a space.
    marks = _DELIMITERS if text.count("\t") > others else _DELIMITERS.rstrip("\t")
    fields = re.split(f"[{marks}]", re.sub("=?\"|'", "", text))
    cells = [cell for field in fields for cell in field.split() or [""]]
    run, *rest = [cell for cell in cells if cell] or [""]
    whole = len(set(run)) > 5 and not rest and not run.isalpha() and is_whole_run(run)
    return list(run) if whole else cells


def _decimal_commas(text: str) -> bool:
    """Whether all the numbers are written as 7,0. No board has so many blanks."""
    fields = re.findall(r'[^\s;|"]+', text)
    decimals = [field for field in fields if re.fullmatch(r"\d+,0+", field)]
    return len(decimals) > 1 and all(
        field in decimals[:144] or value(field) == 0 for field in fields[:144]
    )


def split_fields(text: str, mark: str) -> list[str]:
    """The fields in a line of a table."""
    with suppress(csv.Error):
        return [
            field.strip()
            for field in next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
        ]
    return [text]
