"""The terms that explain themselves when they are pointed at or focused."""

import re
from collections.abc import Iterable
from functools import cache

from fifteen.i18n import _, language, pgettext

_MAX_TERMS = 4  # in one tip


def explain(texts: Iterable[str]) -> str:
    """What the terms in these texts mean, one to a paragraph, in the order in which they stand."""
    text = " | ".join(texts)
    found = [
        (match.start(), meaning)
        for pattern, meaning in _terms(language())
        if (match := pattern.search(text))
    ]
    return "\n\n".join(meaning for _start, meaning in sorted(found)[:_MAX_TERMS])


@cache
def _terms(_language: str) -> list[tuple[re.Pattern[str], str]]:
    """Each term's forms, as a regular expression that the catalogue translates, and its meaning."""
    meanings = {
        pgettext("forms of a term", "inversions?"): _(
            "An inversion is a pair of tiles that stand the wrong way round, read row by row."
        ),
        pgettext("forms of a term", "cycles?"): _(
            "A cycle is a ring of pieces that have taken each other's homes."
        ),
        pgettext("forms of a term", "swaps?"): _(
            "A swap makes two pieces trade places. A cycle of n pieces is sorted by n − 1 swaps."
        ),
        pgettext("forms of a term", "sign"): _(
            "The sign is +1 if an even number of swaps sorts the pieces, and −1 otherwise."
        ),
        pgettext("forms of a term", "lcm"): _(
            "The order says how often a permutation must act until every piece is back. It is the "
            "least common multiple of its cycles' lengths."
        ),
        pgettext("forms of a term", "transpositions?"): _("A transposition is a cycle of two."),
        pgettext("forms of a term", "class(es)?"): _(
            "A class holds all the positions between which one can slide."
        ),
        pgettext("forms of a term", "cut vert(ex|ices)"): _(
            "Without a cut vertex, the graph would fall apart. Its parts are the blocks."
        ),
        pgettext("forms of a term", "blank"): _("The blank is the empty cell."),
        pgettext("forms of a term", "home"): _("A piece's home is its cell in the goal."),
        pgettext("forms of a term", "goal"): _(
            "The goal is the arrangement that is to be reached."
        ),
        pgettext("forms of a term", "(un)?solvable"): _(
            "A board is solvable if sliding alone can bring it to the goal. On a plain grid, half "
            "of all boards are."
        ),
        pgettext("forms of a term", "even|odd|parity"): _(
            "Parity is whether a number is even or odd. It is all that the verdict depends on."
        ),
        pgettext("forms of a term", "(?<!manhattan )(?<!walking )distance"): _(
            "The distance is the fewest moves that solve the board. Until that is proved, "
            "bounds are shown."
        ),
        pgettext("forms of a term", r"\d+ slides?"): _(
            "A slide pushes one or more tiles of a row or column the same way. "
            "Each tile in it is a move."
        ),
        pgettext("forms of a term", "positions?"): _("A position is one arrangement of all tiles."),
        pgettext("forms of a term", "nodes?"): _(
            "A node is a position that a search has reached, with the way that led to it."
        ),
        pgettext("forms of a term", "frontier"): _(
            "The frontier holds the nodes that wait to be expanded."
        ),
        pgettext("forms of a term", "expanded"): _(
            "A node is expanded when a child is made for each of its moves."
        ),
        pgettext("forms of a term", "generated"): _("Every node that is made counts as generated."),
        pgettext("forms of a term", "duplicates?"): _(
            "A duplicate is a position that the search has met before. It is dropped."
        ),
        pgettext("forms of a term", "bound|cut off"): _(
            "In each round, the search cuts off every node beyond its bound."
        ),
        r"g\d*": _("g is the number of moves made from the start."),
        r"h\d*": _("h is the heuristic's estimate of the moves still to go."),
        r"f\d*": _("f = g + h estimates the length of a whole solution through this position."),
        r"b\*": _("b* is how many children each node would have in an even tree of this size."),
        pgettext("forms of a term", "misplaced tiles"): _(
            "This heuristic counts the tiles that are not at home."
        ),
        pgettext("forms of a term", "manhattan distance"): _(
            "This heuristic adds up each tile's rows and columns from home."
        ),
        pgettext("forms of a term", "linear conflict"): _(
            "This heuristic is the Manhattan distance, and 2 for each tile that must step aside."
        ),
        pgettext("forms of a term", "walking distance"): _(
            "This heuristic solves the rows and the columns as two smaller puzzles."
        ),
        pgettext("forms of a term", "pattern database"): _(
            "This heuristic looks up the fewest moves for each group of tiles, and adds them."
        ),
        pgettext("forms of a term", "admissible"): _(
            "A heuristic is admissible if it is never above the true distance."
        ),
        pgettext("forms of a term", "consistent"): _(
            "A heuristic is consistent if no move lowers it by more than 1."
        ),
    }
    return [
        (re.compile(rf"(?<!\w)({forms})(?!\w)", re.IGNORECASE), meaning)
        for forms, meaning in meanings.items()
    ]
