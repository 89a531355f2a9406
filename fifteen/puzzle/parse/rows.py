"""Splitting a text into rows, and a row into cells, by whatever marks it uses."""

import csv
import re

from fifteen.puzzle.parse.cells import Row, is_run, piece, value

_BRACKETS = r"[\[\](){}]"
_DELIMITERS = "|;,&\t"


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
