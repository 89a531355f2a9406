"""Give a number, and click the tiles."""

from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.errors import InputError
from fifteen.features.lessons.exercise import Exercise, Response
from fifteen.features.lessons.expressions import (
    Term,
    evaluate,
    fill,
    single_term,
    whole_number,
    write,
)
from fifteen.features.lessons.lesson import LessonStep, say
from fifteen.features.lessons.misconceptions import both_sides_help, number_misconceptions
from fifteen.features.parity.cycle_notation import write_cycles, write_sum
from fifteen.features.parity.marks import cycle_marks
from fifteen.features.parity.verdict import tally
from fifteen.features.parity.worked_tests import swap_sum
from fifteen.features.search_lab.heuristic_working import explain_estimate
from fifteen.i18n import N_, _
from fifteen.puzzle.permutation import cycles, inverted_with, shares, whole_cycles

_COUNT = N_(
    "Go through the tiles in reading order. For each, count the later tiles that the goal puts "
    "before it. Then add up."
)
_TRACE = N_("Write the cycles down first. Each takes one swap fewer than it has pieces.")
_LATER = N_("Read on from tile {tile}, row by row, and ask of each tile: should it come earlier?")

# The question and the hint for a fact, where the file gives none.
_WORDING = {
    "inversions": (N_("How many inversions does this board have?"), _COUNT),
    "share": (N_("How many tiles stand after {tile} but belong before it?"), _LATER),
    "swaps": (N_("With the blank at home, how few swaps will sort the tiles?"), _TRACE),
    "whole-swaps": (N_("With the blank as a piece, how few swaps will sort this board?"), _TRACE),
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


def number(step: LessonStep) -> Exercise:
    position = step.board, step.goal
    answer, term = whole_number(step.fact, *position), single_term(step.fact, *position)
    mistakes: dict[Response, str] = {
        whole_number(misconception.fact, *position): fill(say(misconception.text), *position)
        for misconception in step.mistake
    }
    worked, marks = _working(term) if term else ("", NO_MARKS)
    for wrong, text in number_misconceptions(term, answer) if term else ():
        if wrong != answer:
            mistakes.setdefault(wrong, text)
    question, hint = _wording(term)
    return Exercise(
        "number",
        question,
        answer,
        hint,
        worked or _("The answer is {answer}.").format(answer=write(answer)),
        _("That is not it yet. Go through it once more."),
        mistakes,
        answer_marks=marks if term and term.board == step.board else NO_MARKS,
    )


def tiles(step: LessonStep) -> Exercise:
    answer = evaluate(step.fact, step.board, step.goal)
    if not isinstance(answer, list):
        message = _("“{phrase}” is not a list of tiles. Use a fact such as movable.")
        raise InputError(message.format(phrase=step.fact))
    term = single_term(step.fact, step.board, step.goal)
    mistakes: dict[Response, str] = {}
    if term and term.name == "inverted-after":
        both = inverted_with(term.board, term.goal, int(term.arguments[0]))
        mistakes[frozenset(both)] = both_sides_help()
    worked = _("The tiles are: {tiles}.") if answer else _("There are none.")
    question, hint = _wording(term)
    return Exercise(
        "tiles",
        question,
        frozenset(answer),
        hint,
        worked.format(tiles=write(answer)),
        mistakes=mistakes,
        answer_marks=Marks(related=tuple(answer)),
    )


def _wording(term: Term | None) -> tuple[str, str]:
    if term is None or term.name not in _WORDING:
        return "", ""
    tile = term.arguments[0] if term.arguments else None
    question, hint = (_(text).format(tile=tile) for text in _WORDING[term.name])
    return question, hint


def _working(term: Term) -> tuple[str, Marks]:
    board, goal = term.board, term.goal
    match term.name:
        case "inversions":
            found = shares(board, goal)
            text = _("Tile by tile, in reading order: {sum}.")
            badges = tuple((tile, str(share), "accent") for tile, share in found.items())
            return text.format(sum=write_sum(list(found.values()))), Marks(badges=badges)
        case "invariant" if (count := tally(board, goal)).even_width:
            text = _("Inversions, plus the blank's rows from home: {sum}.")
            return text.format(sum=write_sum([count.inversions, count.rows])), NO_MARKS
        case "swaps" | "whole-swaps":
            rings = (cycles if term.name == "swaps" else whole_cycles)(board, goal)
            text = _("The cycles are {cycles}, so the swaps are {sum}.")
            marks = cycle_marks(board, rings) if rings == whole_cycles(board, goal) else NO_MARKS
            return text.format(cycles=write_cycles(rings), sum=swap_sum(rings)), marks
        case "misplaced" | "manhattan" | "linear-conflict":
            step = explain_estimate(term.name, board, goal)
            return step.answer, step.answer_marks
    return "", NO_MARKS
