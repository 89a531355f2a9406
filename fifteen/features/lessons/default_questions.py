"""The question and the hint for a fact, where a lesson file gives none."""

from fifteen.features.lessons.expressions import Term
from fifteen.i18n import N_, _

_COUNT = N_(
    "Go through the tiles in reading order. For each, count the later tiles that the goal puts "
    "before it. Then add up."
)
_TRACE = N_("Write the cycles down first. Each takes one swap fewer than it has pieces.")
_LATER = N_("Read on from tile {tile}, row by row, and ask of each tile: should it come earlier?")

_WORDING = {
    "inversions": (N_("How many inversions does this board have?"), _COUNT),
    "share": (N_("How many tiles stand after {tile} but belong before it?"), _LATER),
    "swaps": (N_("With the blank at home, how few swaps will sort the tiles?"), _TRACE),
    "whole-swaps": (N_("With the blank as a piece, how few swaps will sort this board?"), _TRACE),
    "order": (
        N_("With the blank as a piece, what is the order of this board's permutation?"),
        N_("Write the cycles down. Which is the least number that each of their lengths divides?"),
    ),
    "misplaced": (
        N_("How many tiles are misplaced?"),
        N_("Compare the board with the goal, cell by cell."),
    ),
    "manhattan": (
        N_("What is the Manhattan distance of this board?"),
        N_("For each tile, count the rows and the columns between it and its home. Add up."),
    ),
    "inverted-after": (N_("Click the tiles that stand after {tile} but belong before it."), _LATER),
    "inverted-with": (
        N_("Click all the tiles that form an inversion with {tile}."),
        N_("Look both ways from {tile}: earlier tiles that belong after it count too."),
    ),
    "jumped-by": (
        N_("If {tile} slides into the blank, which tiles does it jump over in reading order?"),
        N_("Read the rows like a book. Which tiles lie between {tile} and the blank?"),
    ),
    "cycle-of": (
        N_("Click all the tiles in the cycle of {tile}, itself included."),
        N_("Which tile belongs where {tile} stands? Go on from that one until you are back."),
    ),
}


def wording(term: Term | None) -> tuple[str, str]:
    """The question and the hint; both empty for a fact that has none."""
    if term is None or term.name not in _WORDING:
        return "", ""
    tile = term.arguments[0] if term.arguments else None
    question, hint = (_(text).format(tile=tile) for text in _WORDING[term.name])
    return question, hint
