"""Where the moves stand in the lines that a person or a program wrote."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from fifteen.puzzle.parse import words
from fifteen.puzzle.parse.parts import Text
from fifteen.puzzle.parse.tokens import split_comment

_WORD = re.compile(r"[x×]\d+|(?P<word>(?<![^\W\d_]')[^\W\d_]+?(?=x\d|[\W\d_]|$)|[←-↓])")
_OF_MOVES = re.compile(
    r"moves?|moved|moving|path|solution|actions?|steps?|directions?|dir|sequence|answer|plan|"
    r"route|swap|slide|shift|go|tiles?|zug|züge|schritte?|lösung|weg|schiebe|steine?"
)
_FILLERS = {"then", "and", "next", "finally", "now", "dann", "und", "danach", "zuletzt", "nach"}
_FILLERS |= {"move", "slide", "go", "the", "blank", "tile"}
_PLAIN = {"of", "the", "to", "blank", "der", "lücke", "zu", "schiebende"}
_COUNTS = {"number", "num", "total", "count", "length", "cost", "minimum", "in", "anzahl", "no"}
_BLANK = re.compile(
    r"\b(?:mov\w+|slide|züge|schiebe)(?: of)?(?: the| der| die)? "
    r"(?:blank|empty|space|hole|gap|zero|lücke|(?:tile )?0(?= |$))|\bblank(?: s)? (?:moves?|goes)\b"
)
_TILE = re.compile(r"\b(?:moves of the tiles|züge der steine|tile moves|(?:tile|stein) [1-9])")
_NUMBERS = re.compile(r"[\[(]?\d++(?:\.0)?(?:[\s,;>-]+\d++(?:\.0)?)*+[\])]?[\s.,;]*")
_SINGLE_LETTERS = re.compile(r"""(?:[\s,'"\[]*\b[A-Za-z]\b){3,}[\s'"\]]*""")
_ON_OFFER = {"legal", "possible", "available", "allowed", "valid", "order", "mögliche", "erlaubte"}
_PARTS = {"row", "step", "move", "phase", "part", "stage", "line", "zeile", "schritt", "teil"}
_SPELLINGS = [
    (re.compile(r"(?<=[a-z])(?=(?:Up|Down|Left|Right)\b)"), " "),  # moveUp
    (re.compile(r"\b0 (?:with|and|mit) | (?:with|and|mit) 0\b"), ""),  # Swap 0 with 5
    (re.compile(r"\b(?:twice|zweimal)\b"), "x2"),
    (re.compile(r"\b(\d+) ?(?:times|mal|[x×])(?!\w)"), r"x\1"),
    (re.compile(r"(?i)(^\s*|[^\w\s]\s*|then )(x\d+) (up|down|left|right|[udlr])\b"), r"\1\3 \2"),
]
_RUNNING = re.compile(r"\s*(?:#\s)?(?:#?\d[\d.,;:)\s]*[\s,;:.)]|[-*•>]+\s)?")


@dataclass(slots=True)
class MoveLine:
    """A line as the words before its moves, a bare list, and what follows that."""

    line: int
    before: str
    moves: str
    after: str = ""
    count: int = 1  # of the words or numbers in the list
    by_tiles: bool = False
    numbers: list[int] = field(default_factory=list)  # before each move: a step's or a tile's
    last_number: str = ""  # after a space: a count of the last move, or of them all
    source: str = ""

    @property
    def label(self) -> list[str]:
        return words.words(self.before)

    @property
    def is_step(self) -> bool:
        """Whether it holds a single move."""
        word = self.moves.lower().rstrip(" x0123456789")
        one = self.by_tiles or len(word) == 1 or word in words.LETTER_OF
        return self.count == 1 and one

    @property
    def announced(self) -> bool:
        """Whether the words before them say that moves follow."""
        return any(map(_OF_MOVES.fullmatch, self.label))

    @property
    def plain(self) -> bool:
        """Whether it says no more than “Moves of the tiles”."""
        known = all(word in _PLAIN or _OF_MOVES.fullmatch(word) for word in self.label)
        return known and not re.search(r"\w", self.after) and not re.search(r"[\d#]", self.before)


MoveList = list[MoveLine]


def stated_convention(label: str) -> str:
    """Whose way the letters name, if the words before them say just that."""
    said = " ".join(re.findall(r"[^\W_]+:?", label[-300:].lower()))
    return "blank" if _BLANK.search(said) else "tile" if _TILE.search(said) else ""


def find_lists(lines: list[Text]) -> list[MoveList]:
    """The lists of moves, each in its lines. Comments are looked at only if there is no other."""
    for part in (0, 1):
        texts = [Text(text.line, split_comment(text.text)[part]) for text in lines]
        lists = _gathered([text for text in texts if text.text.strip()])
        if any(each[0].plain and stated_convention(each[0].before) for each in lists):
            # The tables of a review stand beside its moves, and name better ones too.
            lists = [each for each in lists if not _in_table(each[0])]
        if found := list(filter(_is_meant, lists)):
            # Beside a list, one move in a sentence is more likely “3 moves left”.
            return [each for each in found if each[1:] or not _in_sentence(each[0])] or found
    return []


def _gathered(lines: list[Text]) -> list[MoveList]:
    """Lines that follow on make one list, and so do numbered or single steps of one wording."""
    found = [_move_line(text.line, text.text) for text in lines]
    for place in range(1, len(lines) - 1):
        found[place] = found[place] or _slip(found[place - 1], lines[place], found[place + 1])
    lists: list[MoveList] = []
    by_wording: dict[tuple[str, bool], MoveList] = {}
    current: MoveList = []
    for above, each in pairwise([None, *found]):
        if each is None:
            continue
        wording = " ".join(word.rstrip("s") for word in each.label), each.by_tiles
        numbered = re.search(r"\d\W*$", each.before) and _PARTS.issuperset(wording[0].split())
        step = each.is_step or numbered
        if not (above and _follows_on(above, each)):
            current = by_wording.get(wording, []) if step else []
            lists += [] if current else [current]
        current.append(each)
        if step:
            by_wording.setdefault(wording, current)
    return lists


def _follows_on(above: MoveLine, line: MoveLine) -> bool:
    if above.by_tiles != line.by_tiles:
        return False
    if line.by_tiles:  # A single number under a label counts the moves.
        return not line.label and not (above.label and above.count == 1)
    if not (_is_meant([above]) or _FILLERS.issuperset(above.label)):
        return False
    if not line.label:
        return _is_meant([line])
    return above.is_step and line.is_step and _FILLERS.issuperset(line.label)


def _slip(above: MoveLine | None, text: Text, below: MoveLine | None) -> MoveLine | None:
    """A line between two like it, whose last word is no move."""
    *label, last = words.words(text.text) or [""]
    like = all(each and not each.by_tiles and each.label == label for each in (above, below))
    ends = last and text.text.lower().rstrip(" .,").endswith(last)
    return (
        MoveLine(text.line, text.text.lower().rpartition(last)[0], last) if like and ends else None
    )


def _in_table(line: MoveLine) -> bool:
    return not line.plain and len(re.findall(r"\S {2,}(?=\S)", line.source)) > 2


def _in_sentence(line: MoveLine) -> bool:
    labelled = line.announced and ":" in line.before
    return line.is_step and not line.by_tiles and bool(line.label) and not labelled


def _is_meant(found: MoveList) -> bool:
    """Whether these are moves, and not a word such as “up” in a sentence."""
    first, remark = found[0], words.words(found[0].after)
    if len(found) > 1 or first.announced or first.count > 1 or not (first.label or remark):
        return True
    capitals = first.moves.isupper() and not first.is_step
    if first.label:
        return capitals or (":" in first.before[-3:] and not remark)
    return capitals or first.after.lstrip()[0] in "([,;"


def _move_line(line: int, text: str) -> MoveLine | None:
    """The moves in a line, if it has any. A slip among them is left in, to be named."""
    source = text
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    tokens = [token for token in _WORD.finditer(text) if token["word"]]
    colon = text.rfind(":")
    if not re.search("[←↑↓]", text) and re.search(r"\w", text[colon + 1 :]):
        tokens = [token for token in tokens if token[0] != "→"]  # It only parts the others.
    slips = all(_is_move(each) or _is_slip(each[0]) for each in tokens if each.start() > colon)
    slips = slips or bool(_SINGLE_LETTERS.fullmatch(text, colon + 1))
    moves = [each for each in tokens if _is_move(each) or (slips and each.start() > colon)]
    if not moves:
        tiles = _tile_line(line, text)
        return tiles and replace(tiles, source=source)
    found = _letter_line(line, text, _one_list(text, moves))
    found.source = source
    denied = found.is_step and {"no", "not", "kein"}.intersection(found.label)
    return None if denied or _ON_OFFER.intersection(found.label) else found


def _is_move(token: re.Match[str]) -> bool:
    """Not d in “d = 4”, left in “nodes left: 5”, or rd in “3rd”."""
    if not (words.MOVE.fullmatch(token[0]) or token[0] in "←↑→↓"):
        return False
    if re.fullmatch("[UDLR][udlr]+", token[0]):  # a name, such as Lulu
        return False
    valued = re.match(r" ?[:=] ?\d[\d.,]*(?![\d>])", token.string[token.end() : token.end() + 20])
    return not valued and token.string[token.start() - 1 : token.end()] != "3rd"


@lru_cache(maxsize=256)
def _is_slip(word: str) -> bool:
    if word.isupper() and len(word) > 3 and word not in ("NULL", "FULL", "RULE"):
        return 4 * sum(map(word.count, "UDLR")) >= 3 * len(word)
    known, word = ["down", "left", "right"], word.lower()
    near = 3 < len(word) < 7 and get_close_matches(word, known, 1, 0.85)  # a letter more or less
    return bool(near) or sorted(word) in map(sorted, known)


def _one_list(text: str, moves: list[re.Match[str]]) -> list[re.Match[str]]:
    """The one list in a line, where any other word for a move stands alone in a sentence."""
    lists, known = [[moves[0]]], _FILLERS.union(words.words(text[: moves[0].start()]))
    for above, move in pairwise(moves):
        between = words.words(text[above.end() : move.start()])
        lists += [[]] if len(between) > 1 and not known.issuperset(between) else []
        lists[-1].append(move)
    long = [each for each in lists if each[1:] or re.fullmatch("(?i)[udlr]{3,}", each[0][0])]
    return long[0] if len(long) == 1 else moves


def _letter_line(line: int, text: str, moves: list[re.Match[str]]) -> MoveLine:
    before, after = text[: moves[0].start()], text[moves[-1].end() :]
    gaps = [text[one.end() : other.start()] for one, other in pairwise(moves)]
    found = MoveLine(line, before, "", after, len(moves))
    numbered = [
        re.search(r"""(?<![^\s,(\[#])(\d{1,9})[\s,:.)'"]*$""", gap[-20:]) for gap in [before, *gaps]
    ]
    if all(numbered) and not any(gap[:1].isdigit() for gap in [*gaps, after]):
        found.numbers = [int(each[1]) for each in numbered if each]
    gaps = _without_fillers(gaps, found)
    found.moves = "".join(move[0] + gap for move, gap in zip(moves, [*gaps, ""], strict=True))
    if count := re.match(r"[x×*^]?\d+(?![\d.]*\d)| x\d+", after):
        found.moves, found.after = found.moves + count[0], after[count.end() :]
    elif re.fullmatch(r"[ ,;\t]+\d+[\s.]*", after) and not before.endswith((",", ";", "\t")):
        found.last_number, found.after = after, ""
    elif re.fullmatch(r"""['"]?[\s,]+['"]?[^\W\d_]+['"\]\s]*""", after) and len(found.label) < 3:
        found.moves, found.after = f"{found.moves} {words.words(after)[0]}", ""  # a slip
    if found.label or words.words(found.after) or found.numbers[1:] or _is_tidy(found):
        return found
    start = len(_running_number(before))  # With no words round them, odd signs are faults.
    return MoveLine(line, text[:start], text[start:], "", len(moves))


def _without_fillers(gaps: list[str], found: MoveLine) -> list[str]:
    """What stands between the moves, less words such as “then” and any that all have."""
    said = [words.words(re.sub(r"x\d", "", gap)) for gap in gaps]
    fillers = _FILLERS.union(found.label)
    fillers |= set(said[0]).intersection(*said) if len(said) > 1 else set()
    counts = [" ".join(re.findall(r"\bx\d+", gap)) for gap in gaps]
    return [
        f" {count} "
        if (fillers.issuperset(own) if own else found.numbers)
        else gap.strip("'\"") or " "
        for gap, own, count in zip(gaps, said, counts, strict=True)
    ]


def _running_number(before: str) -> str:
    return next(_RUNNING.finditer(before))[0]


def _is_tidy(found: MoveLine) -> bool:
    """Whether only brackets, quotes and further numbers stand round the moves."""
    opening = found.before.removeprefix(_running_number(found.before))
    quote = "'" if "'" in opening else ""
    closing = re.fullmatch(rf"""[\s,;.\])}}"{quote}]*([\s,;][\[(]?\d.*)?""", found.after)
    return bool(closing) and not opening.strip(" \t\n[({'\"")


def _tile_line(line: int, text: str) -> MoveLine | None:
    """A list of numbers that ends its line, alone or after a label that is no count's."""
    label = re.match(r"\s*\d{1,9}[.):]\s+(?=\d+\s*$)|(?s:.*[:=]\s*)|[^\d\[(-]*", text)
    before = label[0] if label else ""
    if not _NUMBERS.fullmatch(numbers := text[len(before) :]):
        return None
    found = MoveLine(line, before, numbers, "", len(re.findall(r"\d+(?:\.0)?", numbers)), True)
    counts = found.count == 1 and _COUNTS.intersection(found.label)
    named = found.count > 1 and len(found.label) == 1 and ":" in before
    return found if not found.label or named or (found.announced and not counts) else None
