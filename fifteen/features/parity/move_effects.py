"""What one move or swap does to the inversions and to the cycles, with its own numbers."""

from dataclasses import dataclass

from fifteen.draw.marks import Marks, Step
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.verdict import parity, tally
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.permutation import Cycle, blank_distance, homes, swap_count, whole_cycles


@dataclass(frozen=True, slots=True)
class Jump:
    """A sliding tile, and the tiles that it passes in reading order."""

    tile: int
    over: tuple[int, ...]  # none, if it goes sideways
    made: tuple[int, ...]  # those of them that it is inverted with afterwards
    removed: tuple[int, ...]  # those that it was inverted with before


def jump(board: Board, goal: Board, tile: int) -> Jump:
    """What it does to slide this tile, which must stand next to the blank.

    >>> jump(Board.parse("1 3 2/4 0 5"), Board.parse("1 2 3/4 5 0"), 3)
    Jump(tile=3, over=(2, 4), made=(4,), removed=(2,))
    """
    home, start, end = homes(goal), board.cell_of(tile), board.blank
    over = board.tiles[min(start, end) + 1 : max(start, end)]
    removed = tuple(other for other in over if (home[other] < home[tile]) == (start < end))
    return Jump(tile, over, tuple(other for other in over if other not in removed), removed)


def inversion_effect(board: Board, goal: Board, tile: int, ahead: bool = False) -> Step:
    """What sliding this tile does to the inversions. The step shows the board after the move,
    or before it when looking ``ahead``."""
    after, found = board.swap(tile, BLANK), jump(board, goal, tile)
    old, new = tally(board, goal), tally(after, goal)
    move = next(move for move, movable in board.moves().items() if movable == tile)
    text = {
        "U": _("Tile {tile} slides up."),
        "D": _("Tile {tile} slides down."),
        "L": _("Tile {tile} slides left."),
        "R": _("Tile {tile} slides right."),
    }[move].format(tile=tile)
    if found.over:
        sentences = _jump_sentences(found, old.inversions, new.inversions)
        if new.even_width:
            rows = _("The blank changes row too, so the sum stays {parity}: {old} → {new}.")
            sentences.append(
                rows.format(parity=parity(new.total), old=number(old.total), new=number(new.total))
            )
        else:
            sentences.append(_("It stays {parity}.").format(parity=parity(new.total)))
    else:
        same = _("Sideways, the reading order is unchanged, so the count stays {count}.")
        sentences = [same.format(count=number(new.inversions))]
    badges = [(other, "+1", "accent") for other in found.made]
    badges += [(other, "−1", "muted") for other in found.removed]
    return Step(
        text,
        board if ahead else after,
        Marks(tiles=(tile,), slides=(tile,) * ahead),
        " ".join(sentences),
        Marks(related=found.over, badges=tuple(badges)),
    )


def swap_effect(board: Board, goal: Board, a: int, b: int) -> Step:
    """What it does to the inversions to lift two tiles out and exchange them."""
    after = board.swap(a, b)
    old, new = tally(board, goal), tally(after, goal)
    if BLANK in (a, b):
        text = _("Tile {tile} is lifted out and put into the blank.").format(tile=a or b)
        answer = _("The number that decides goes from {old} to {new}, which is {parity}.")
        numbers = old.total, new.total
    else:
        text = _("Tiles {a} and {b} are lifted out and swapped.").format(a=a, b=b)
        answer = _(
            "The count goes from {old} to {new}. Swapping two tiles always changes it by an odd "
            "number, and the blank has not moved, so the verdict flips."
        )
        numbers = old.inversions, new.inversions
    answer = answer.format(old=number(numbers[0]), new=number(numbers[1]), parity=parity(new.total))
    return Step(text, after, Marks(tiles=(a, b)), answer)


def cycle_effect(
    board: Board, goal: Board, a: int, b: int, ahead: bool = False, chessboard: bool = True
) -> Step:
    """Whether swapping two pieces splits a cycle or joins two. A move swaps a tile and the blank.

    A piece at home counts here as a cycle of length 1. The blank's part is told as its colour
    on the ``chessboard``, or else as its steps from home.
    """
    after = board.swap(a, b)
    old, new = whole_cycles(board, goal), whole_cycles(after, goal)
    if BLANK in (a, b):
        text = _("Tile {tile} swaps with the blank.").format(tile=a or b)
    else:
        text = _("Tiles {a} and {b} are lifted out and swapped.").format(a=a, b=b)
    if b in _cycle_of(old, a):
        whole, parts = old, new
        what = _("They are in one cycle, so it splits: length {whole} becomes {one} and {other}.")
    else:
        whole, parts = new, old
        what = _("They are in two cycles, which join: lengths {one} and {other} become {whole}.")
    what = what.format(
        whole=len(_cycle_of(whole, a)), one=len(_cycle_of(parts, a)), other=len(_cycle_of(parts, b))
    )
    near, far = blank_distance(board, goal), blank_distance(after, goal)
    if not chessboard:
        count = _("The swaps go from {old} to {new}, and the blank's steps from {near} to {far}.")
    elif (near - far) % 2 == 0:
        count = _("The swaps go from {old} to {new}, but the blank keeps its colour.")
    elif _is_light(after, after.blank):
        count = _("The swaps go from {old} to {new}, and the blank from dark to light.")
    else:
        count = _("The swaps go from {old} to {new}, and the blank from light to dark.")
    count = count.format(old=swap_count(old), new=swap_count(new), near=near, far=far)
    return Step(
        text,
        board if ahead else after,
        Marks(tiles=(a, b), chessboard=chessboard),
        f"{what} {count}",
    )


def _is_light(board: Board, cell: int) -> bool:
    """The colour of a cell on a chessboard whose top left cell is light."""
    return sum(divmod(cell, board.columns)) % 2 == 0


def _cycle_of(cycles: list[Cycle], tile: int) -> Cycle:
    return next((cycle for cycle in cycles if tile in cycle), (tile,))


def _jump_sentences(found: Jump, old: int, new: int) -> list[str]:
    sentences = [_("In reading order it jumps over {tiles}.").format(tiles=write_tiles(found.over))]
    made, removed = len(found.made), len(found.removed)
    if made:
        text = ngettext(
            "That makes {count} inversion (with {tiles}).",
            "That makes {count} inversions (with {tiles}).",
            made,
        )
        sentences.append(text.format(count=made, tiles=write_tiles(found.made)))
    if removed:
        text = ngettext(
            "It removes {count} inversion (with {tiles}).",
            "It removes {count} inversions (with {tiles}).",
            removed,
        )
        sentences.append(text.format(count=removed, tiles=write_tiles(found.removed)))
    change = (f" + {made}" if made else "") + (f" − {removed}" if removed else "")
    sentences.append(_("The count is {sum}.").format(sum=f"{number(old)}{change} = {number(new)}"))
    return sentences
