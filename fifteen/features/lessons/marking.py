"""Reading what a student gives, and saying what is wrong with it."""

import math
import re
from collections.abc import Iterable

from fifteen.errors import InputError
from fifteen.features.lessons.lesson import Exercise, Response
from fifteen.features.lessons.searches import matches
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.i18n import _, ngettext
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import BLANK_SIGN
from fifteen.puzzle.permutation import Cycle

_GROUPED = re.compile(r"[-+]?(\d{1,300}|\d{1,3}([., '’]\d{3}){1,100})")


def read_number(text: str) -> int:
    """A whole number, with or without separators between its thousands; or a product.

    >>> read_number(" 181.440"), read_number("− 3"), read_number("+2"), read_number("2 × 4!")
    (181440, -3, 2, 48)
    """
    factors = re.split("[*×·x]", text)
    product = math.prod(map(_factor, factors)) if len(factors) <= 30 else None
    if product is None or abs(product) > 10**300:
        raise InputError(_("Type a whole number, in digits."))
    return product


def _factor(text: str) -> int:
    if factorial := re.fullmatch(r"\s*([0-9]{1,3}) ?!\s*", text):
        return math.factorial(int(factorial[1]))
    text = re.sub(r"^([-+]) ", r"\1", " ".join(re.sub("[−–]", "-", text).split()))
    if not _GROUPED.fullmatch(text):
        raise InputError(_("Type a whole number, in digits."))
    return int(re.sub(r"[^-\d]", "", text))


def read_tiles(text: str, board: Board) -> list[int]:
    """Tile numbers with anything but letters between them. The blank is 0, _ or its square."""
    words = re.findall(r"\w+", re.sub(f"[_{BLANK_SIGN}]", " 0 ", text))
    words = [word for word in words if word.lower() not in ("and", _("and"))]
    if len(board.tiles) <= 10:  # No tile has two digits, so 132 can only mean 1 3 2.
        words = [part for word in words for part in (word if word.isdecimal() else [word])]
    for word in words:
        if not (word.isdecimal() and len(word) < 4 and int(word) < len(board.tiles)):
            message = _("There is no tile “{word}”. Use numbers from 1 to {last}, with spaces.")
            raise InputError(message.format(word=word[:20], last=len(board.tiles) - 1))
    return [int(word) for word in words]


def read_cycles(text: str, board: Board) -> tuple[Cycle, ...]:
    """Cycles in any order, each begun anywhere, with or without the tiles at home.

    >>> read_cycles("(5,4) [3 2 1](6)", Board.parse("1 2 3/4 5 6/7 8 0"))
    ((1, 3, 2), (4, 5))
    """
    if not text.strip():
        raise InputError(_("Write each cycle in brackets, like this: (1 3 2)(4 5)."))
    if text.strip().lower() in ("id", "e"):
        return ()
    found = []
    for part in re.split(r"[()\[\]{};|/]", text):
        tiles = read_tiles(part, board)
        if len(tiles) > 1 and tiles[0] == tiles[-1]:  # 1 → 3 → 2 → 1
            tiles.pop()
        found.append(tuple(tiles))
    pieces = [tile for cycle in found for tile in cycle]
    if twice := sorted({tile for tile in pieces if pieces.count(tile) > 1}):
        message = _("A tile is in one cycle only, and only once. Look again at: {tiles}.")
        raise InputError(message.format(tiles=write_tiles(twice)))
    return spelled(found)


def spelled(cycles: Iterable[Cycle]) -> tuple[Cycle, ...]:
    """One spelling for all that mean the same."""
    starts = ((c, c.index(min(tile for tile in c if tile != BLANK))) for c in cycles if len(c) > 1)
    return tuple(sorted(cycle[start:] + cycle[:start] for cycle, start in starts))


def mistake(exercise: Exercise, response: Response) -> str:
    """Help for this response; nothing if it is right."""
    answer = exercise.answer
    if response == answer:
        return ""
    if response in exercise.mistakes:
        return exercise.mistakes[response]
    if isinstance(response, tuple) and isinstance(answer, tuple):
        return _cycle_help(response, answer)
    if isinstance(response, frozenset) and isinstance(answer, frozenset):
        if exercise.form == "tiles":
            return _tile_help(response, answer)
        option = exercise.options[min(response - answer or answer - response)]
        if not response - answer:
            return _("What you ticked is true, but you have left out something that is true too.")
        return option.why or exercise.help
    return exercise.help


def route_mistake(exercise: Exercise, history: History) -> str | None:
    """Help for what was played; nothing if the task is done; None while it still may be."""
    kind = "swap" if exercise.form == "swaps" else "slide"
    played = history.entries[1 : history.cursor + 1]
    if any(entry.kind != kind or BLANK in entry.tiles for entry in played):
        if kind == "swap":
            return _("This task is about swapping two tiles, so the blank stays put. Start again.")
        return _("This task is about sliding, so nothing may be lifted out. Start again.")
    there = matches(history.now.board.tiles, exercise.target)
    if not exercise.within or len(played) <= exercise.within:
        if there:
            return ""
        if not exercise.within or len(played) < exercise.within:
            return None
    if there:
        text = _("You got there, but it took {used} and the limit is {most}. Start again.")
    elif len({history.entries[0].board, *(entry.board for entry in played)}) <= len(played):
        text = _("You came back to a position you had before, and ran out of moves. Start again.")
    elif kind == "swap":
        text = _("The swaps are used up. Start again, and let each one send a tile to its place.")
    else:
        text = _("The moves are used up. Undo some of them, or start again.")
    return text.format(used=len(played), most=exercise.within)


def _tile_help(given: frozenset[int], answer: frozenset[int]) -> str:
    if BLANK in given - answer:
        return _("You included the blank. It is a gap, not a tile, so leave it out.")
    if extra := sorted(given - answer):
        return _("Tile {tile} is not one of them. Look at it again.").format(tile=extra[0])
    missing = len(answer - given)
    return ngettext(
        "Nothing is wrong so far, but {count} tile is missing.",
        "Nothing is wrong so far, but {count} tiles are missing.",
        missing,
    ).format(count=missing)


def _cycle_help(given: tuple[Cycle, ...], answer: tuple[Cycle, ...]) -> str:
    if any(BLANK in cycle for cycle in given):
        return _("You included the blank. Slide it home first; then it is in no cycle.")
    if any(cycle not in answer and spelled([cycle[::-1]])[0] in answer for cycle in given):
        return _(
            "You read a cycle backwards. From a tile, go on to the tile that belongs in the cell "
            "where it stands, not to the tile that stands in its home."
        )
    theirs, ours = (
        {a: b for cycle in cycles for a, b in zip(cycle, cycle[1:] + cycle[:1], strict=True)}
        for cycles in (given, answer)
    )
    if wrong := [tile for tile in theirs if theirs[tile] != ours.get(tile)]:
        if wrong[0] not in ours:
            return _("Tile {tile} is at home, so it is in no cycle.").format(tile=wrong[0])
        text = _("Check what comes after {tile}: which tile belongs in the cell where it stands?")
        return text.format(tile=wrong[0])
    text = _("A cycle is missing: tile {tile} is not at home either.")
    return text.format(tile=min(ours.keys() - theirs.keys()))
