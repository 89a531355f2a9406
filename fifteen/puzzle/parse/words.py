"""The words that the reader knows, in English and German. It passes over any others."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from fifteen.puzzle.goal import GOALS, usual_name

Role = Literal["start", "board", "goal", "both", ""]
Sides = dict[str, int]  # "rows" and "columns", as far as they are stated

DIRECTIONS = {
    "U": "up north hoch oben rauf ↑",
    "D": "down south runter unten ↓",
    "L": "left west links ←",
    "R": "right east rechts →",
}
LETTER_OF = {word: letter for letter, words in DIRECTIONS.items() for word in words.split()}
MOVE = re.compile(f"(?:{'|'.join(LETTER_OF)})+|[udlr]+", re.IGNORECASE | re.ASCII)

_BOARD = (
    "state|board|position|pos|configuration|config|conf|layout|arrangement|grid|matrix|mat|array|"
    "arr|node|puzzle|tiles|pattern|zustand|stellung|brett|anordnung|konfiguration|rätsel|feld"
)
_START = (
    "start|starting|initial|init|begin|beginning|source|src|from|input|scramble|scrambled|"
    "before|shuffled|given|original|anfang|ausgang|eingabe|inicio|inicial"
)
_PLAIN_GOAL = "goal|ziel"
_GOAL = (
    f"{_PLAIN_GOAL}|target|final|finale|end|ende|ending|finish|finished|solved|desired|"
    "destination|dest|objective|win|winning|terminal|soll|gelöst|objetivo|objectif"
)
_WAY = re.compile(r"\b(path|steps?|moves?|solution|distance|cost|weg|züge|schritte)\b")
_ASSIGNED = re.compile(r"((?:\b\w+, ?)?\b\w+)\s*(?:\[\w*\]\s*)*(?::[^=:]{1,40})?=[^=]*$")
_ASIDE = re.compile(r"(?<=\w)\s*\([^()]*\)|(?<=[\w:]) +[\w.]+\([\s\[({]*$")  # or a call
_STATEMENT = re.compile(
    rf"\W*(?P<label>{_GOAL})(?:[ _-]?(?:{_BOARD}))?(?P<mark>\W+)(?:ist? )?"
    r"(?P<name>[a-z]{4,24}|blank[ _-]\w+)\W*"
)
_SIDES = dict.fromkeys(["rows", "nrows", "height", "zeilen", "höhe"], "rows") | dict.fromkeys(
    ["columns", "cols", "ncols", "width", "spalten", "breite"], "columns"
)
_OF_SIZE = {*_SIDES, "x", "n", "num", "size", "shape", "reshape", "dimensions", "größe", "int"}


def words(text: str) -> list[str]:
    """The words of a text or of a name in a program, in lower case.

    >>> words("goalState_2 =")
    ['goal', 'state']
    """
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[-300:]).lower())


def role(label: str) -> Role:
    """What a label says of its board. In a line of code, only the variable's name counts.

    >>> [role(text) for text in ("Endzustand:", "final int[] init =", "Board 2", "Final exam")]
    ['goal', 'start', 'board', '']
    """
    return _role(re.sub(r"\d+", "0", label[-300:])) if label else ""


@lru_cache(maxsize=256)
def _role(label: str) -> Role:
    assigned = _ASSIGNED.search(label)
    said = words(assigned[1] if assigned else _ASIDE.sub("", label))
    text = " ".join(said)
    if len(said) > 6 and not label.rstrip("([{ ").endswith(":"):  # A sentence is no label.
        return ""
    goal = _names(_GOAL, text)
    if (goal or (len(said) == 2 and _names(_GOAL, said[0]))) and not _WAY.search(text):
        beside = re.search(rf"\b({_BOARD})(\s\s|[\t,;|])", label.lower()) and len(said) == 2
        if beside or re.search(rf"\b({_START})s?\b", text):
            return "both"
        if goal:
            return "goal"
    if _names(_START, text):
        return "start"
    noun = 0 < len(said) <= 3 and re.fullmatch(f"{_BOARD}|boards|puzzles|states", said[-1])
    return "board" if noun else ""


def _names(kind: str, said: str) -> bool:
    """Whether one of these words ends the label, or stands before a word for a board."""
    return bool(re.search(rf"\b({kind})(s|r|e[rs]?)?( ?({_BOARD})s?\b|( is| ist)?$)", said))


@lru_cache(maxsize=256)
def is_plain(label: str) -> bool:
    """Whether a label says no more than start, board or goal."""
    said = " ".join(words(label))
    plain = re.fullmatch(f"({_START}|{_PLAIN_GOAL})? ?({_BOARD})?s?", said)
    return bool(plain) and not re.search(r"\d", label)


def goal_comes_last(label: str) -> bool:
    """Whether a label of both roles names the start first."""
    return bool(re.search(rf"\b({_GOAL})s? ?({_BOARD})?s?$", " ".join(words(label))))


def says_goal(label: str) -> bool:
    """Whether it has a word that can mean nothing else, unlike “final” and “end”."""
    return bool(re.search(f"{_PLAIN_GOAL}|target|zustand|state", label.lower()))


def stated_goal(text: str) -> str | None:
    """The name in a statement such as ``goal: spiral``, even if there is no goal of that name.

    >>> [stated_goal(text) for text in ("Target = 'snail'", "goal: spirl", "Goal state")]
    ['spiral', 'spirl', None]
    """
    found = _STATEMENT.fullmatch(text[:100].lower())
    if not found or re.fullmatch(_BOARD, found["name"]):
        return None
    name = usual_name(found["name"])
    outright = re.fullmatch(_PLAIN_GOAL, found["label"]) and re.search("[:\"']", found["mark"])
    return name if outright or get_close_matches(name, GOALS, 1, 0.75) else None


def sides(text: str) -> Sides:
    """The size that a text states. Without words for its sides, the rows come first.

    >>> sides("Size: 2x8"), sides("width, height = 4, 3"), sides("3 rows"), sides("Puzzle 2")
    ({'rows': 2, 'columns': 8}, {'columns': 4, 'rows': 3}, {'rows': 3}, {})
    """
    text = text[:200].lower()
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if not 0 < len(numbers) < 5:
        return {}
    named = [_SIDES[word] for word in words(text.replace("num", " ")) if word in _SIDES]
    if named and len(named) == len(set(named)) == len(numbers):
        return dict(zip(named, numbers, strict=True))
    both = re.search(r"(?<![\d.])(\d+) ?[x×] ?(\d+)\b", text) or re.fullmatch(
        r"(?:\W*(?:size|(?:re)?shape))?\W*(\d\d?)[ ,;\t]+(\d\d?)\W*", text
    )
    return {"rows": int(both[1]), "columns": int(both[2])} if both else {}


def only_size(text: str) -> bool:
    """Whether a text holds no word but those of a size."""
    return _OF_SIZE.issuperset(words(text.replace("board", "")))


def are_moves(text: str) -> bool:
    """Whether a text is moves, with perhaps a label before them."""
    said = re.findall(r"[^\W\d_]+|[←-↓]", text[:2000].rpartition(":")[2])
    return bool(said) and all(map(MOVE.fullmatch, said))


def names_goal_beside(start: Role, label: str) -> bool:
    """Whether an unknown label, beside a board of this role, can be taken for its goal's."""
    said = words(label)
    if start == "board":
        return said in (["solution"], ["lösung"], ["expected"])
    on_the_way = {"after", "next", "step", "move", "current", "nach", "schritt", "zug"}
    short = 0 < len(said) < 3 and not re.search(r"\d", label)
    return start == "start" and short and (on_the_way.isdisjoint(said) or said == ["after"])
