r"""A product of cycles, as it is typed or copied from a book. A fault is named with its place.

>>> factors = read_product(r"(1,2,3)^{-1} \circ (3 16)", cells=16)
>>> [(factor.base.cycles, factor.exponent) for factor in factors]
[(((1, 2, 3),), -1), (((3, 0),), 1)]
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, NoReturn

from fifteen.errors import InputError
from fifteen.i18n import _, number
from fifteen.puzzle.algebra import Permutation, product
from fifteen.puzzle.board import BLANK, BLANK_SIGN
from fifteen.puzzle.permutation import Cycle

MAX_LENGTH = 5000  # characters
MAX_PIECE = 999  # where there is no board to say which pieces there are

_DEEPEST = 10  # brackets within each other
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−–", "0123456789-+--")
_NARROWED = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # as East Asian keyboards type
_TOKEN = re.compile(
    r"(?P<space>\s+|[$~\u200b\ufeff]|\\[ ,;:!]|\\(?:left|right|allowbreak|quad)(?![a-z]))"
    rf"|(?P<piece>[0-9]+|[_{BLANK_SIGN}]|\\square)"
    r"|(?P<power>(?:\^|\*\*)\s*(?:[-+−–]?\s*[0-9]+|\{\s*[-+−–]?\s*[0-9]+\s*\}"
    r"|\(\s*[-+−–]?\s*[0-9]+\s*\))|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    r"|(?P<times>[*∘◦°·⋅×]|o(?![a-z])|\\circ|\\cdot)"
    r"|(?P<identity>(?:id|e|ε)(?![a-z]))"
    r"|(?P<open>\()|(?P<close>\))|(?P<comma>[,;])|(?P<other>\\?\w+|.)",
    re.IGNORECASE,
)


class ProductError(InputError):
    """A fault in a product. Its ``span`` is the part of the text that is at fault."""

    span = (0, 0)


@dataclass(frozen=True)
class Factor:
    """A cycle as it was written, or a product in brackets; perhaps to a power."""

    base: Permutation
    exponent: int = 1
    cycle: Cycle = ()  # as it was written, if it is one
    named: frozenset[int] = frozenset()  # every piece that is written in it

    @property
    def value(self) -> Permutation:
        return self.base.power(self.exponent)


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def read_product(text: str, cells: int = 0, left_to_right: bool = False) -> list[Factor]:
    """The factors from left to right. On a board of so many ``cells``, that number is the blank."""
    if len(text) > MAX_LENGTH:
        message = _("A product may have {most} characters. Work it out in parts.")
        raise InputError(message.format(most=number(MAX_LENGTH)))
    if not text.strip():
        raise InputError(_("Write each cycle in brackets, like this: (1 3 2)(4 5)."))
    return _Parser(text, cells, left_to_right).factors(None, 0)


def value_of(factors: list[Factor], left_to_right: bool = False) -> Permutation:
    """What these factors come to."""
    return product((factor.value for factor in factors), left_to_right)


class _Parser:
    def __init__(self, text: str, cells: int, left_to_right: bool) -> None:
        text = text.translate(_NARROWED)
        self._text, self._cells, self._left_to_right = text, cells, left_to_right
        found = (_Token(m.lastgroup or "", m[0], *m.span()) for m in _TOKEN.finditer(text))
        tokens = [token for token in found if token.kind != "space"]
        # Books write (123) for (1 2 3), where no cycle has two numbers in it.
        kinds = "".join(
            "n" if t.kind == "piece" else "" if t.kind == "comma" else "." for t in tokens
        )
        self._compact = "nn" not in kinds
        self._rest = [_Token("end", "", len(text), len(text)), *reversed(tokens)]

    def factors(self, opening: _Token | None, depth: int) -> list[Factor]:
        """The factors up to the bracket that closes this one, or else to the end."""
        found: list[Factor] = []
        while (token := self._rest.pop()).kind != ("close" if opening else "end"):
            if token.kind == "times" and found and self._rest[-1].kind in ("open", "identity"):
                continue
            if token.kind == "open":
                found.append(self._raised(self._bracket(token, depth)))
            elif token.kind == "identity":
                found.append(self._raised(Factor(Permutation())))
            else:
                self._refuse(token, opening, in_cycle=False)
        return found

    def _bracket(self, opening: _Token, depth: int) -> Factor:
        if self._rest[-1].kind in ("open", "identity"):
            if depth == _DEEPEST:
                self._fail(opening, _("There are too many brackets within each other."))
            inner = self.factors(opening, depth + 1)
            named = frozenset(piece for factor in inner for piece in factor.named)
            return Factor(value_of(inner, self._left_to_right), named=named)
        pieces: list[int] = []
        while (token := self._rest.pop()).kind != "close":
            if token.kind == "piece":
                for part in self._parts(token):
                    pieces.append(self._piece(part, pieces))
            elif not (token.kind == "comma" and pieces and self._rest[-1].kind != "comma"):
                self._refuse(token, opening, in_cycle=True)
        return Factor(Permutation.cycle(*pieces), cycle=tuple(pieces), named=frozenset(pieces))

    def _parts(self, token: _Token) -> list[_Token]:
        if not (self._compact and token.text.isdecimal() and token.text[1:]):
            return [token]
        if "0" in token.text or len(set(token.text)) < len(token.text):
            self._fail(token, _("Put spaces between the numbers of a cycle: (9 10 11)."))
        return [_Token("piece", c, at, at + 1) for at, c in enumerate(token.text, token.start)]

    def _piece(self, token: _Token, earlier: list[int]) -> int:
        piece, most = int(token.text[:9]) if token.text.isdecimal() else BLANK, self._cells
        if piece > (most or MAX_PIECE) or len(token.text) > 9:
            message = _(
                "There is no piece {piece}. Use 1 to {last}, and 0 or {most} for the blank."
            )
            message = message if most else _("{piece} is too large. Use numbers up to {most}.")
            fault = message.format(piece=token.text[:12], last=most - 1, most=most or MAX_PIECE)
            self._fail(token, fault)
        piece = BLANK if piece == most else piece
        if piece in earlier:
            message = _("{piece} is in this cycle already. A cycle names each piece once.")
            self._fail(token, message.format(piece=token.text))
        return piece

    def _raised(self, factor: Factor) -> Factor:
        if self._rest[-1].kind != "power":
            return factor
        token = self._rest.pop()
        digits = re.sub(r"[^-\d]", "", token.text.translate(_RAISED))
        if len(digits) > 18:
            self._fail(token, _("This exponent is too large. Use at most 17 digits."))
        return replace(factor, exponent=int(digits))

    def _refuse(self, token: _Token, opening: _Token | None, in_cycle: bool) -> NoReturn:
        if opening and (token.kind == "end" or (in_cycle and token.kind == "open")):
            self._fail(opening, _("This bracket is not closed. End the cycle with “)”."))
        if token.kind == "close":
            fault = _("This bracket closes nothing. Remove it, or begin the cycle with “(”.")
        elif token.text in tuple("[]{}"):
            fault = _("Cycles are written in round brackets: (1 3 2)(4 5).")
        elif in_cycle:
            fault = _("“{text}” cannot stand in a cycle. Write numbers, with spaces between.")
        elif token.kind == "piece":
            fault = _("{text} stands outside the brackets. Put it in a cycle: (1 3 2)(4 5).")
        elif token.kind == "power" or token.text in ("^", "-", "'"):
            fault = _("Write one power after a bracket, like this: (1 3 2)^2 or (1 3 2)^-1.")
        else:
            fault = _("“{text}” cannot stand here. Write cycles side by side: (1 3 2)(4 5).")
        self._fail(token, fault.format(text=token.text[:20]))

    def _fail(self, token: _Token, fault: str) -> NoReturn:
        text, start = re.sub(r"[^\S ]|[\x00-\x1f\x7f]", " ", self._text), token.start
        before = "…" * (start > 20) + text[max(0, start - 20) : start]
        after = text[start : start + 12] + "…" * (len(text) > start + 12)
        message = _("At character {place}, “{before}▸{after}”: {fault}")
        error = ProductError(
            message.format(place=start + 1, before=before, after=after, fault=fault)
        )
        error.span = token.start, token.end
        raise error
