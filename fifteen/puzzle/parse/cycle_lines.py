"""Lines that give a board as cycles: the goal, with these cycles applied.

A line is taken as cycles if it begins ``cycles:``. Without that it must be no board, and the text
must begin with cycles, since the working on a board is full of them.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import isqrt

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import BLANK, MAX_SIDE, Size
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.parse.notes import Note
from fifteen.puzzle.parse.products import read_product, value_of
from fifteen.puzzle.parse.readings import Reading, Readings, Unreadable

_PREFIX = re.compile(r"""^[\s\ufeff"]*(cycles?|zykl(en|us))\s*[:=]\s*""", re.IGNORECASE)
_REST = re.compile(r"#|\b(goal|ziel)\b|$", re.IGNORECASE)  # what follows the product in a line
_BEGINNING = re.compile(r"""[\s\ufeff"$]*((cycles?|zykl(en|us))\s*[:=][\s$]*)?\(""", re.IGNORECASE)
_PASSED = re.compile(r"[\s\ufeff,;]*($|#|(goal|ziel)\s*:\s*[a-z -]+$)", re.IGNORECASE)
_AHEAD = 200  # lines that are looked at for the beginning of the text


def read_with_cycles(
    lines: Iterable[str],
    read: Callable[[Iterable[str]], Readings],
    size: Size | None,
    usual_size: Size | None,
    conventions: Conventions,
) -> Readings:
    """What ``read`` makes of the lines, once each that gives cycles has been put as a board.

    Cycles are for a board of this ``size``; or else of the usual one.
    """
    rest, head = iter(lines), list[str]()
    for line in islice(rest, _AHEAD):
        head.append(line)
        if not _PASSED.match(line):
            break
    begins = bool(head and _BEGINNING.match(head[-1]))
    doubt: tuple[Note, ...] = ()
    if begins and not _PREFIX.match(head[-1]):
        first = len(head) - 1
        head += islice(rest, 2 * MAX_SIDE)
        begins = not _is_board(head[first:], read, size)
        doubt = () if begins else _doubt(head[first:], first + 1)
    found: dict[int, tuple[Permutation, bool]] = {}  # by line; and whether it had the prefix
    faults = deque[Unreadable]()

    def as_boards() -> Iterator[str]:
        for place, line in enumerate(chain(head, rest), 1):
            if _BEGINNING.match(line) and ((said := bool(_PREFIX.match(line))) or begins):
                try:
                    shape = size or usual_size
                    if shape is None:
                        read_product(product_in(line))
                        raise InputError(_("These are cycles. Add the board's size: --size 4x4"))
                    cycles = _applied(product_in(line), shape, conventions)
                    found[place] = cycles, said
                    line = f"{cycles.board(standard_goal(*shape))} {line[_end(line) :]}".rstrip()
                except InputError as error:
                    faults.append(Unreadable(place, str(error)))
                    line = ""
            yield line

    for reading in read(as_boards()):
        while faults and faults[0].line < reading.line:
            yield faults.popleft()
        if isinstance(reading, Reading) and reading.line in found:
            cycles, said = found.pop(reading.line)
            note = Note(reading.line, _("This is taken as cycles, applied to the goal."), "cycles")
            notes = reading.notes + (note,) * (not said)
            reading = replace(reading, cycles=cycles, notes=notes, may_be_goal=False)
            reading = reading.towards(reading.goal) if reading.goal else reading
        if doubt and isinstance(reading, Reading):
            reading, doubt = replace(reading, notes=reading.notes + doubt), ()
        yield reading
    yield from faults


def without_prefix(text: str) -> str:
    return _PREFIX.sub("", text)


def product_in(line: str) -> str:
    """The product in a line that gives cycles, without a spreadsheet's quotes and empty cells."""
    return without_prefix(line[: _end(line)]).strip(' \t\ufeff",;')


def _end(line: str) -> int:
    return next(_REST.finditer(line)).start()


def _applied(text: str, size: Size, conventions: Conventions) -> Permutation:
    """The permutation that the board has when it is read forwards."""
    order = conventions.left_to_right
    value = value_of(read_product(text, size[0] * size[1], order), order)
    return value.inverse if conventions.backwards else value


def _doubt(lines: list[str], place: int) -> tuple[Note, ...]:
    """A note on a board in one line that has no 0, and could as well be cycles."""
    with suppress(InputError):
        factors = read_product(product_in(lines[0]))
        if not any(BLANK in factor.named for factor in factors) and not "".join(lines[1:]).strip():
            return (Note(place, _("This is taken as a board. For cycles, begin with “cycles:”.")),)
    return ()


def _is_board(
    lines: list[str], read: Callable[[Iterable[str]], Readings], size: Size | None
) -> bool:
    """Whether a text that begins with a bracket is a board, or is meant as one but has a slip."""
    with suppress(InputError):
        if isinstance(next(read(lines), None), Reading):
            return True
    counts = [len(re.findall(r"\w+", line)) for line in lines if line.strip()]
    if lines[0].count("(") > lines[0].count(")") and counts[1:]:
        return True  # a list over several lines
    if not re.search(r"\)\s*[^\s,;)]", lines[0]):  # no second factor, and no power
        rows, columns = size or (counts[0], counts[0])
        if rows > 2 and counts[:rows] == [columns] * rows:
            return True
    with suppress(InputError):
        read_product(product_in(lines[0]), size[0] * size[1] if size else 0)
        return False
    whole = size[0] * size[1] if size else max(3, isqrt(counts[0] + 1)) ** 2
    return "/" in lines[0] or (abs(counts[0] - whole) <= 1 and ")(" not in lines[0])
