"""The expressions of lesson files, such as ``{parity inversions after UL}``.

A phrase is words that are looked up in `FACTS`. It never reaches ``eval`` or ``str.format``.

>>> board, goal = Board.parse("1 2 3/4 0 6/7 5 8"), Board.parse("1 2 3/4 5 6/7 8 0")
>>> fill("{inversions} is {parity inversions}; then {inversions after U}.", (board, goal))
'2 is even; then 0.'
"""

import re
from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from fifteen.errors import InputError
from fifteen.features.lessons.course_rules import conventions_in_force, rules_in_force
from fifteen.features.lessons.facts import FACTS, Value
from fifteen.features.lessons.lesson import LessonStep, say
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.three_cycles import Turn, next_turn
from fifteen.features.parity.verdict import parity
from fifteen.i18n import _, language, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.notation import parse_size
from fifteen.puzzle.parse.move_lists import parse_moves
from fifteen.puzzle.permutation import homed
from fifteen.session.fields import Words
from fifteen.solve.rules import Rules

MAX_WORDS = 60
MAX_NUMBER = 100_000
NO_BOARD = standard_goal(2, 2)  # stands in where a step has none

Position = tuple[Board, Board] | None  # a board and its goal, if the step has them

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@dataclass(frozen=True)
class Term:
    """One fact, with the board and the goal that it is asked of."""

    name: str
    arguments: tuple[int | str, ...]
    board: Board
    goal: Board

    @property
    def value(self) -> Value:
        takes, rules = FACTS[self.name].takes, None
        if "heuristic" in takes:
            search = "idastar" if self.name in ("bound", "rounds") else "astar"
            rules = rules_in_force(str(self.arguments[0]) if "search" in takes else search)
        elif FACTS[self.name].written:
            rules = Rules(conventions=conventions_in_force())
        return copy(_computed(self, language(), rules))  # The caller may change a list.


@lru_cache(maxsize=1024)
def _computed(term: Term, _language: str, _rules: Rules | None) -> Value:
    """The key has the language, since some facts are text, and the rules that it is under."""
    return FACTS[term.name].compute(term.board, term.goal, *term.arguments)


def fill(text: str, position: Position) -> str:
    """The text with each placeholder replaced by its value. ``{{`` and ``}}`` are braces."""

    def replace(found: re.Match[str]) -> str:
        if found[0] in ("{{", "}}"):
            return found[0][0]
        if found[1] is None:
            raise InputError(_("A brace has no partner. To show a brace, write it twice."))
        return write(evaluate(found[1], position))

    return _PLACEHOLDER.sub(replace, text)


def filled(words: Words, step: LessonStep) -> str:
    """One of a step's texts, in the language in use and with its numbers."""
    return fill(say(words), step.position)


def write(value: Value) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int):
        return number(value).replace("-", "−")
    return value if isinstance(value, str) else write_tiles(value, 24) or "–"


def evaluate(phrase: str, position: Position) -> Value:
    """The value of a fact or of a sum of facts, perhaps after ``parity``."""
    first, *rest = words_of(phrase)
    if first == "parity":
        return parity(as_number(evaluate(" ".join(rest), position), phrase))
    if first in ("even", "odd") and not rest:
        return parity(first == "odd")
    head, *tail = re.split(r" ([-+]) ", " ".join([first, *rest]))
    total = _value(head, position)
    for sign, part in zip(tail[::2], tail[1::2], strict=True):
        term = as_number(_value(part, position), part)
        total = as_number(total, head) + (term if sign == "+" else -term)
    return total


def whole_number(phrase: str, position: Position) -> int:
    """The value of a phrase that must be a number."""
    return as_number(evaluate(phrase, position), phrase)


def single_term(phrase: str, position: Position) -> Term | None:
    """The phrase as one fact, unless it is more than that."""
    words = words_of(phrase)
    return _term(words, position) if words[0] in FACTS and not {"+", "-"} & set(words) else None


def _value(phrase: str, position: Position) -> Value:
    first, *rest = words_of(phrase)
    if first == "count":
        tiles = _value(" ".join(rest), position)
        if not isinstance(tiles, list):
            message = _("“{phrase}” is not a list of tiles. Use a fact such as movable.")
            raise InputError(message.format(phrase=" ".join(rest)))
        return len(tiles)
    if first.isdecimal() and not rest:
        return _argument("number", first)
    return _term([first, *rest], position).value


def _term(words: list[str], position: Position) -> Term:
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
    if position is None and FACTS[name].needs_board and rest[:1] != ["on"]:
        message = _("This step has no board for “{name}”. Give one, or write: {name} on 4x4")
        message = _("This step needs a board. Add one.") if name == "board" else message
        raise InputError(message.format(name=" ".join([name, *given])))
    board, goal = position or (NO_BOARD, NO_BOARD)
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
        case ["turning", a, b, c, *rest]:
            x, y, z = (int(_argument("tile", word, len(board.tiles) - 1)) for word in (a, b, c))
            return Turn(board, (x, y, z)).result, goal, rest
        case ["turned", *rest]:
            turn = next_turn(board := homed(board, goal), goal)
            return turn.result if turn else board, goal, rest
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
    usage = "after MOVES, swapping A B, turning A B C, turned, homed, "
    usage += "on SIZE, arranged GOAL, towards GOAL"
    raise InputError(message.format(words=" ".join(words)[:40], usage=usage))


def _argument(kind: str, word: str, last_tile: int = 0) -> int | str:
    if kind in ("search", "heuristic", "move", "graph"):
        return word
    least, most = {"tile": (1, last_tile), "piece": (0, last_tile)}.get(kind, (0, MAX_NUMBER))
    if not (word.isdecimal() and len(word) < 9 and least <= int(word) <= most):
        message = _("“{word}” does not fit here. Give a whole number from {least} to {most}.")
        raise InputError(message.format(word=word[:40], least=least, most=number(most)))
    return int(word)


def as_number(value: Value, phrase: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        message = _("“{phrase}” is not a number. Use a fact such as inversions.")
        raise InputError(message.format(phrase=phrase))
    return value


def words_of(phrase: str) -> list[str]:
    words = phrase.split()
    if not 1 <= len(words) <= MAX_WORDS:
        message = _("A phrase needs a fact, such as inversions, and has {most} words at most.")
        raise InputError(message.format(most=MAX_WORDS))
    return words
