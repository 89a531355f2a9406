"""What the line of tiles and the crossing diagram show, in words."""

from fifteen.explain.by_inversions import is_ascending
from fifteen.explain.cycle_text import write_tiles
from fifteen.explain.verdict import tally
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import inverted_after, inverted_with


def count_caption(goal: Board) -> str:
    if is_ascending(goal):
        return _(
            "Read row by row, skipping the blank. Each tile counts the smaller tiles after it. "
            "Each such pair is an inversion, drawn as an arc."
        )
    return _(
        "Read row by row, skipping the blank. Each tile counts the later tiles that belong "
        "before it. Each such pair is an inversion, drawn as an arc."
    )


def share_sentence(board: Board, goal: Board, tile: int) -> str:
    """Which inversions a tile counts, and how many more it is in that other tiles count."""
    later = inverted_after(board, goal)[tile]
    earlier = len(inverted_with(board, goal, tile)) - len(later)
    if later:
        text = ngettext(
            "Tile {tile} counts {count}: {tiles} comes after it but belongs before it.",
            "Tile {tile} counts {count}: {tiles} come after it but belong before it.",
            len(later),
        )
    else:
        text = _("Tile {tile} counts 0: nothing after it belongs before it.")
    if earlier:
        text += " " + ngettext(
            "It is counted by {earlier} earlier tile (dashed).",
            "It is counted by {earlier} earlier tiles (dashed).",
            earlier,
        )
    return text.format(tile=tile, count=len(later), tiles=write_tiles(later, 10), earlier=earlier)


def crossing_caption(board: Board, goal: Board, shown: list[int], tile: int | None) -> str:
    """The crossings among the strings that are ``shown``, or those of one tile's string."""
    if tile is not None:
        others = inverted_with(board, goal, tile)
        if not others:
            return _("The string of tile {tile} crosses no other.").format(tile=tile)
        return ngettext(
            "The string of tile {tile} crosses {count} other: {tiles}.",
            "The string of tile {tile} crosses {count} others: {tiles}.",
            len(others),
        ).format(tile=tile, count=len(others), tiles=write_tiles(others, 14))
    after = inverted_after(board, goal)
    if len(shown) == len(after):
        return crossing_rule()
    inside = sum(len(set(after[each]).intersection(shown)) for each in shown)
    return _(
        "Each dot is one inversion. These {shown} tiles make {inside} of the {total}. "
        "Point at another part of the board to see its strings."
    ).format(shown=len(shown), inside=inside, total=number(tally(board, goal).inversions))


def crossing_rule() -> str:
    return _(
        "Two strings must cross if their tiles are the wrong way round, so each dot is one "
        "inversion. A string's colour is its row in the goal."
    )
