"""The expressions of lesson files, such as ``{parity inversions after UL}``.

A phrase is words that are looked up in `FACTS`. It never reaches ``eval`` or ``str.format``.

>>> board, goal = Board.parse("1 2 3/4 0 6/7 5 8"), Board.parse("1 2 3/4 5 6/7 8 0")
>>> fill("{inversions} is {parity inversions}; then {inversions after U}.", board, goal)
'2 is even; then 0.'
>>> holds("manhattan <= distance and not solvable swapping 1 2", board, goal)
True
"""

import operator
import re
from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from fifteen.errors import InputError
from fifteen.features.lessons.facts import FACTS, Value
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.verdict import parity
from fifteen.i18n import _, language, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.notation import parse_size
from fifteen.puzzle.parse.move_lists import parse_moves
from fifteen.puzzle.permutation import homed

MAX_WORDS = 60
MAX_NUMBER = 100_000

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Term:
    """One fact, with the board and the goal that it is asked of."""

    name: str
    arguments: tuple[int | str, ...]
    board: Board
    goal: Board

    @property
    def value(self) -> Value:
        return copy(_computed(self, language()))  # The caller may change a list.


@lru_cache(maxsize=1024)
def _computed(term: Term, _language: str) -> Value:
    """The language is part of the key, since some facts are text."""
    return FACTS[term.name].compute(term.board, term.goal, *term.arguments)


def fill(text: str, board: Board, goal: Board) -> str:
    """The text with each placeholder replaced by its value. ``{{`` and ``}}`` are braces."""

    def replace(found: re.Match[str]) -> str:
        if found[0] in ("{{", "}}"):
            return found[0][0]
        if found[1] is None:
            raise InputError(_("A brace has no partner. To show a brace, write it twice."))
        return write(evaluate(found[1], board, goal))

    return _PLACEHOLDER.sub(replace, text)


def write(value: Value) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int):
        return number(value).replace("-", "−")
    return value if isinstance(value, str) else write_tiles(value, 24) or "–"


def evaluate(phrase: str, board: Board, goal: Board) -> Value:
    """The value of a fact or of a sum of facts, perhaps after ``parity``."""
    first, *rest = _words(phrase)
    if first == "parity":
        return parity(_number(evaluate(" ".join(rest), board, goal), phrase))
    if first in ("even", "odd") and not rest:
        return parity(first == "odd")
    head, *tail = re.split(r" ([-+]) ", " ".join([first, *rest]))
    total = _value(head, board, goal)
    for sign, part in zip(tail[::2], tail[1::2], strict=True):
        term = _number(_value(part, board, goal), part)
        total = _number(total, head) + (term if sign == "+" else -term)
    return total


def whole_number(phrase: str, board: Board, goal: Board) -> int:
    """The value of a phrase that must be a number."""
    return _number(evaluate(phrase, board, goal), phrase)


def holds(claim: str, board: Board, goal: Board) -> bool:
    """Whether a claim is true: a truth or a comparison, or several joined by ``and``."""
    claim = " ".join(_words(claim))
    if " and " in claim:
        truths = [holds(part, board, goal) for part in claim.split(" and ")]
        return all(truths)  # Every part is worked out, so that a fault in any is found.
    if claim.startswith("not "):
        return not holds(claim.removeprefix("not "), board, goal)
    left, *rest = re.split(r" (=|!=|<=|>=|<|>) ", claim, maxsplit=1)
    value = evaluate(left, board, goal)
    if not rest and isinstance(value, bool):
        return value
    other = evaluate(rest[1], board, goal) if rest else None
    if other is None or type(other) is not type(value):
        message = _("“{phrase}” is not true or false. Compare two like things: inversions > 3.")
        raise InputError(message.format(phrase=claim))
    if rest[0] in _ORDERS:
        return bool(_ORDERS[rest[0]](_number(value, left), _number(other, rest[1])))
    return (value == other) == (rest[0] == "=")


def single_term(phrase: str, board: Board, goal: Board) -> Term | None:
    """The phrase as one fact, unless it is more than that."""
    words = _words(phrase)
    return _term(words, board, goal) if words[0] in FACTS and not {"+", "-"} & set(words) else None


def _value(phrase: str, board: Board, goal: Board) -> Value:
    first, *rest = _words(phrase)
    if first == "count":
        tiles = _value(" ".join(rest), board, goal)
        if not isinstance(tiles, list):
            message = _("“{phrase}” is not a list of tiles. Use a fact such as movable.")
            raise InputError(message.format(phrase=" ".join(rest)))
        return len(tiles)
    if first.isdecimal() and not rest:
        return _argument("number", first)
    return _term([first, *rest], board, goal).value


def _term(words: list[str], board: Board, goal: Board) -> Term:
    name, *rest = words
    if name not in FACTS:
        near = get_close_matches(name, FACTS, 3, 0.5) or ["inversions", "cycles", "distance"]
        message = _("There is no fact called “{name}”. Perhaps you mean: {names}.")
        raise InputError(message.format(name=name[:40], names=", ".join(near)))
    takes = FACTS[name].takes
    if len(rest) < len(takes):
        usage = " ".join([name, *map(str.upper, takes)])
        raise InputError(
            _("Something is missing. Write it like this: {usage}.").format(usage=usage)
        )
    given, rest = rest[: len(takes)], rest[len(takes) :]
    while rest:
        board, goal, rest = _modified(board, goal, rest)
    last = len(board.tiles) - 1
    arguments = (_argument(kind, word, last) for kind, word in zip(takes, given, strict=True))
    return Term(name, tuple(arguments), board, goal)


def _modified(board: Board, goal: Board, words: list[str]) -> tuple[Board, Board, list[str]]:
    match words:
        case ["after", moves, *rest]:
            return board.after(parse_moves(moves, board)), goal, rest
        case ["swapping", a, b, *rest]:
            pair = (int(_argument("piece", word, len(board.tiles) - 1)) for word in (a, b))
            return board.swap(*pair), goal, rest
        case ["homed", *rest]:
            return homed(board, goal), goal, rest
        case ["on", size, *rest]:
            solved = standard_goal(*parse_size(size))
            return solved, solved, rest
        case ["arranged", name, *rest]:
            return named_goal(name, *board.size), goal, rest
        case ["towards", name, *rest]:
            return board, named_goal(name, *board.size), rest
    message = _("“{words}” cannot follow a fact. Use one of: {usage}.")
    usage = "after MOVES, swapping A B, homed, on SIZE, arranged GOAL, towards GOAL"
    raise InputError(message.format(words=" ".join(words)[:40], usage=usage))


def _argument(kind: str, word: str, last_tile: int = 0) -> int | str:
    if kind in ("search", "heuristic"):
        return word
    least, most = {"tile": (1, last_tile), "piece": (0, last_tile)}.get(kind, (0, MAX_NUMBER))
    if not (word.isdecimal() and len(word) < 9 and least <= int(word) <= most):
        message = _("“{word}” does not fit here. Give a whole number from {least} to {most}.")
        raise InputError(message.format(word=word[:40], least=least, most=number(most)))
    return int(word)


def _number(value: Value, phrase: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        message = _("“{phrase}” is not a number. Use a fact such as inversions.")
        raise InputError(message.format(phrase=phrase))
    return value


def _words(phrase: str) -> list[str]:
    words = phrase.split()
    if not 1 <= len(words) <= MAX_WORDS:
        message = _("A phrase needs a fact, such as inversions, and has {most} words at most.")
        raise InputError(message.format(most=MAX_WORDS))
    return words
