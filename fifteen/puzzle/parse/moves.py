"""Lists of moves as people have them: letters, counts, words or tile numbers."""

import json
import re
import unicodedata
from contextlib import suppress

from fifteen.errors import InputError
from fifteen.i18n import _, number

MAX_MOVES = 100_000
MAX_TEXT = 20 * MAX_MOVES  # characters

_WORDS = {
    "U": "up north hoch oben rauf ↑",
    "D": "down south runter unten ↓",
    "L": "left west links ←",
    "R": "right east rechts →",
}
_LETTER_OF = {word: letter for letter, words in _WORDS.items() for word in words.split()}
_WORD = re.compile("|".join(_LETTER_OF), re.IGNORECASE | re.ASCII)
_LABEL = re.compile(r"^[ \t]*(?:[^\W\d]{4,20} ?[:=]|\d{1,9}[.):](?=[ \t]*[^\W\d]))", re.MULTILINE)
_QUOTED = re.compile(r"""["'“‘]([^"'“”‘’]*)["'”’]""")
_TOKEN = re.compile(
    r"(?P<count>[x×*^]?\d+(?:\.0+\b)?)|(?P<word>[^\W\d_]+?(?=x\d|[\W\d_]|$)|[←-↓])"
    r"|(?P<stray>(?<=\d)\.(?=\d)|(?<=[^\W\d])-(?=\d)|[^\s,;.\-|/>\[\](){}\ufeff])"
)


def read_moves(text: str) -> str | list[int]:
    """One letter for each move, or else the tiles that move. Nothing is checked for legality.

    >>> read_moves("up, L2"), read_moves("5, 8")
    ('ULL', [5, 8])
    """
    if len(text) > MAX_TEXT:
        raise _too_many()
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        text = str(json.loads(text)["moves"])  # what `solve --json` prints
    text = _LABEL.sub("", re.sub(r"#.*", "", unicodedata.normalize("NFKC", text)))
    if re.search(r"[A-Za-z0-9]\s*→\s*[A-Za-z0-9]", text) and not re.search("[←↑↓]", text):
        text = text.replace("→", ",")  # In "U → L" the arrow is no move.
    tokens = list(_TOKEN.finditer(_QUOTED.sub(r" \1 ", text)))
    if any(token["word"] or token["stray"] for token in tokens):
        return _letters(tokens)
    if len(tokens) > MAX_MOVES:
        raise _too_many()
    return [_count(token[0]) for token in tokens]


def _letters(tokens: list[re.Match[str]]) -> str:
    letters: list[str] = []
    worded = any(token["word"] for token in tokens)
    for place, token in enumerate(tokens):
        if not token["count"]:
            letters += _spelt(token[0], len(letters))
        elif not worded:  # tile numbers, and something stray that is still to come
            letters.append("")
        elif place and _counts(tokens[place - 1], token):
            letters += letters[-1] * min(_count(token[0]) - 1, MAX_MOVES)
        else:
            message = _(
                "“{word}” at move {place} is not a count. Put a count after its letter, "
                "as in R2, and do not mix tile numbers with letters."
            )
            raise InputError(message.format(word=token[0][:20], place=number(len(letters) + 1)))
        if len(letters) > MAX_MOVES:
            raise _too_many()
    return "".join(letters)


def _counts(move: re.Match[str], count: re.Match[str]) -> bool:
    """Whether the number belongs to the move before it. In "L 2R" or "U, 8" it does not."""
    between = move.string[move.end() : count.start()]
    leads = between and move.string[count.end() : count.end() + 1].isalpha()
    return bool(move["word"]) and not between.strip(" ") and not leads and _count(count[0]) > 0


def _spelt(word: str, before: int) -> str:
    """The letters in a run of letters, or of words."""
    if not _WORD.sub("", word):
        return "".join(_LETTER_OF[part.lower()] for part in _WORD.findall(word))
    strays = list(re.finditer("[^UDLRudlr]", word))
    if not strays:
        return word.upper()
    message = _(
        "“{word}” at move {place} is not a move. Use U, D, L and R, "
        "the words up, down, left and right, or tile numbers."
    )
    if 2 * len(strays) < len(word):  # a slip in a run of letters
        word, before = strays[0][0], before + strays[0].start()
    raise InputError(message.format(word=word[:20], place=number(before + 1)))


def _count(word: str) -> int:
    return int(word.partition(".")[0].lstrip("x×*^0")[:18] or 0)


def _too_many() -> InputError:
    message = _("That is more than {most} moves, which is the limit. Give fewer at a time.")
    return InputError(message.format(most=number(MAX_MOVES)))
