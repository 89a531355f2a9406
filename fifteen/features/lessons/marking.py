"""Reading what a student gives, and saying what is wrong with it."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from fifteen.errors import FifteenError, InputError
from fifteen.features.lessons.claims import holds
from fifteen.features.lessons.course_rules import under
from fifteen.features.lessons.expressions import fill
from fifteen.features.lessons.lesson import Exercise, Response
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.i18n import _, ngettext
from fifteen.puzzle.algebra import Permutation, product
from fifteen.puzzle.board import BLANK, BLANK_SIGN, Board
from fifteen.puzzle.conventions import product_rule, reading_rule
from fifteen.puzzle.notation import piece
from fifteen.puzzle.permutation import Cycle, in_order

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


def read_cycles(text: str, board: Board, blank_last: bool = False) -> tuple[Cycle, ...]:
    """Cycles in any order, each begun anywhere, with or without the tiles at home.

    With ``blank_last``, the number of cells is the blank.

    >>> read_cycles("(5,4) [3 2 1](6)", Board.parse("1 2 3/4 5 6/7 8 0"))
    ((1, 3, 2), (4, 5))
    """
    if not text.strip():
        raise InputError(_("Write each cycle in brackets, like this: (1 3 2)(4 5)."))
    if text.strip().lower() in ("id", "e"):
        return ()
    found = []
    text = re.sub(rf"\b{len(board.tiles)}\b", "0", text) if blank_last else text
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
        return _product_help(exercise, response) or _cycle_help(
            response, answer, exercise.conventions.backwards
        )
    if isinstance(response, frozenset) and isinstance(answer, frozenset):
        if exercise.form == "tiles":
            return _tile_help(response, answer)
        if not response - answer:
            return _("What you ticked is true, but you have left out something that is true too.")
        option = exercise.options[min(response - answer)]
        named = f"{option.name}: " if exercise.form == "some" else ""
        return named + (option.why or exercise.help)
    if isinstance(response, int) and isinstance(answer, int) and not exercise.help:
        return _("That is too high.") if response > answer else _("That is too low.")
    return exercise.help


def vague_helps() -> list[str]:
    """The help that points at a slip and names no idea behind it, with any numbers."""
    some = [(frozenset({9}), frozenset({1})), *((frozenset(), frozenset(s)) for s in ([1], [1, 2]))]
    return [_("That is too high."), _("That is too low."), *(_tile_help(*pair) for pair in some)]


def proof_mistake(exercise: Exercise, lines: Sequence[int]) -> tuple[str, int | None]:
    """Help for a proof and the line that it is about; nothing if the proof holds.

    A false line is named first, then an idle one, then one that comes too early, then a gap.
    """
    options, needed = exercise.options, proof_order(exercise)
    place = {line: number for number, line in enumerate(lines, 1)}
    if extra := [line for line in lines if line not in needed]:
        line = next((each for each in extra if options[each].refutation), extra[0])
        return _("Line {line}: {fault}").format(line=place[line], fault=options[line].why), line
    for line in lines:
        if later := [place[n] for n in options[line].needs if place.get(n, 0) > place[line]]:
            text = _("Line {line} rests on line {other}, so it must come after that one.")
            return text.format(line=place[line], other=max(later)), line
    for line in lines:
        if options[line].needs - place.keys():
            text = _("Line {line} does not follow yet. A line that it rests on is missing.")
            return text.format(line=place[line]), line
    if set(lines) != set(needed):
        return _("All this is sound, but it stops short of what is to be shown."), None
    return "", None


def proof_order(exercise: Exercise) -> list[int]:
    """The lines of a proof in one order that is right: that of the file."""
    return sorted(exercise.answer) if isinstance(exercise.answer, frozenset) else []


def board_mistake(exercise: Exercise, board: Board, goal: Board) -> str:
    """Which of the properties a board has, unless it has them all."""
    met = all(_meets(claim, board, goal) for claim, _text in exercise.properties)
    return "" if met else board_report(exercise, board, goal)


def board_report(exercise: Exercise, board: Board, goal: Board) -> str:
    """A line for each property, with its numbers on this board."""
    lines = []
    for claim, text in exercise.properties:
        with suppress(FifteenError), under(exercise.conventions):
            lines.append(("✓ " if _meets(claim, board, goal) else "✗ ") + fill(text, (board, goal)))
    return "\n\n".join(lines) or _("This board is not one of those meant.")


def _meets(claim: str, board: Board, goal: Board) -> bool:
    try:
        return holds(claim, (board, goal))
    except FifteenError:  # such as the distance of a board that has none
        return False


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


def _product_help(exercise: Exercise, given: tuple[Cycle, ...]) -> str:
    """The first piece that a product sends elsewhere than the student does."""
    theirs, ours = Permutation(given), product(exercise.factors, left_to_right=True)
    wrong = [each for each in in_order(theirs.images | ours.images) if theirs(each) != ours(each)]
    if not (exercise.factors and wrong):
        return ""
    text = _("You send {piece} to {image}. Follow {piece} through the factors again.")
    said = text.format(piece=piece(wrong[0]), image=piece(theirs(wrong[0])))
    return f"{said} {product_rule(exercise.conventions.left_to_right)}"


def _cycle_help(given: tuple[Cycle, ...], answer: tuple[Cycle, ...], backwards: bool) -> str:
    if any(BLANK in cycle for cycle in given):
        return _("You included the blank. Slide it home first; then it is in no cycle.")
    if any(cycle not in answer and spelled([cycle[::-1]])[0] in answer for cycle in given):
        if backwards:
            return _("You read a cycle the other way round.") + " " + reading_rule(backwards)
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
        if backwards:
            text = _("Check what comes after {tile}: which tile stands in its home?")
        return text.format(tile=wrong[0])
    text = _("A cycle is missing: tile {tile} is not at home either.")
    return text.format(tile=min(ours.keys() - theirs.keys()))
