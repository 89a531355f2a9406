"""A reviewed game in words, for the window and the command line alike."""

from fifteen.draw.marks import NO_MARKS, Arrow, Marks
from fifteen.explain.coaching import move_marks, move_name, span
from fifteen.explain.steps import Step
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.solve.ledger import grade
from fifteen.solve.review import PartName, Review

PARTS: dict[PartName, str] = {
    "first-row": N_("First row"),
    "second-row": N_("Second row"),
    "rest": N_("The rest"),
}


def review_title(review: Review) -> str:
    played, wasted = len(review.moves), review.wasted
    if wasted == 0:
        return _("No move wasted")
    if wasted is not None:
        text = ngettext("{loss} of {n} move wasted", "{loss} of {n} moves wasted", played)
        return text.format(loss=number(wasted), n=number(played))
    if least := review.least_loss(0, played):
        text = _("At least {loss} of {n} moves wasted")
        return text.format(loss=number(least), n=number(played))
    return _("No move is proved wasted")


def review_summary(review: Review) -> str:
    first, last, grades = review.bounds[0], review.bounds[-1], review.grades
    if last.exact != 0:
        text = _("The distance went from {first} to {last}; the goal was not reached.")
    elif first.exact is None:
        text = _("The goal was reached, from a distance of {first}.")
    else:
        text = _("The goal was reached. A shortest solution has length {first}.")
    sentences = [text.format(first=span(first), last=span(last))]
    if wrong := grades.count("further"):
        text = ngettext(
            "{n} move led away from the goal, and that costs 2: there and back.",
            "{n} moves led away from the goal, and each costs 2: there and back.",
            wrong,
        )
        sentences.append(text.format(n=number(wrong)))
    if unknown := grades.count("unknown"):
        text = ngettext(
            "{n} move could not be graded in the time.",
            "{n} moves could not be graded in the time.",
            unknown,
        )
        sentences.append(text.format(n=number(unknown)))
    return " ".join(sentences)


def loss_text(review: Review, start: int, end: int) -> str:
    """The loss between two positions, or what is proved of it."""
    loss, least = review.loss(start, end), review.least_loss(start, end)
    if loss is not None:
        return number(loss)
    return f"≥ {number(least)}" if least else "?"


def better_move(review: Review, index: int) -> str:
    """The move to make in place of a wasted one; none for any other."""
    before, after = review.bounds[index : index + 2]
    return before.move if grade(before, after) == "further" else ""


def move_verdict(review: Review, index: int, board: Board) -> Step:
    """The judgement on the move that was made from this board, after `index` earlier ones."""
    if index == len(review.moves):
        return Step(_("This is the end of the game."), board)
    move, (before, after) = review.moves[index], review.bounds[index : index + 2]
    marks, better = NO_MARKS, better_move(review, index)
    if better:
        text = _(
            "Move {n}, {move}, was wasted: the distance rose from {before} to {after}. "
            "Better: {better}."
        )
        played, instead = board.moves()[move], board.moves()[better]
        marks = move_marks(board, better, "good") | Marks(
            related=(played,),
            arrows=(Arrow(board.cell_of(played), board.blank, "bad"),),
            badges=((played, "+1", "bad"), (instead, "−1", "good")),
        )
    elif grade(before, after) == "closer":
        text = _("Move {n}, {move}, was a best move: the distance fell from {before} to {after}.")
    else:
        text = _("Move {n}, {move}, is not graded: the distance here is {before}, not proved.")
    text = text.format(
        n=number(index + 1),
        move=move_name(board, move),
        before=span(before),
        after=span(after),
        better=better and move_name(board, better),
    )
    return Step(text, board, marks)
