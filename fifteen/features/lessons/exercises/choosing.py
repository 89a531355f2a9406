"""Pick the node that a search takes next, and choose among statements."""

from typing import TYPE_CHECKING

from fifteen.errors import InputError
from fifteen.features.lessons.exercise import Exercise, Option
from fifteen.features.lessons.expressions import fill, holds
from fifteen.features.lessons.lesson import LessonStep, say
from fifteen.features.lessons.misconceptions import queued_help
from fifteen.i18n import _
from fifteen.solve.run import Limits

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace, TracedNode

MAX_NODES = 8


def choose(step: LessonStep) -> Exercise:
    board, goal = step.board, step.goal
    options = tuple(
        Option(fill(say(each.text), board, goal), why=fill(say(each.why), board, goal))
        for each in step.option
    )
    claims = (each.true_if for each in step.option)
    truths = [claim if isinstance(claim, bool) else holds(claim, board, goal) for claim in claims]
    true = frozenset(place for place, truth in enumerate(truths) if truth)
    if not true:
        raise InputError(_("None of the options is true on this board. At least one must be."))
    lines = [_("True: {statement}").format(statement=options[place].text) for place in sorted(true)]
    return Exercise(
        "one" if len(true) == 1 else "some",
        _("Which statement is true?") if len(true) == 1 else _("Which statements are true?"),
        true,
        _("Take the statements one at a time, and test each on the board."),
        "\n".join(lines),
        _("You chose a statement that is false."),
        options=options,
    )


def trace_of(step: LessonStep) -> "Trace":
    from fifteen.solve.trace import record

    return record(step.board, step.goal, step.search, step.heuristic, Limits(nodes=20_000))


def next_node(step: LessonStep) -> Exercise:
    from fifteen.features.search_lab.narration import rule
    from fifteen.features.search_lab.tree_nodes import name

    trace = trace_of(step)
    if step.taken >= len(trace.steps) - 1:
        message = _("The search is over by then. Set taken to {most} or less.")
        raise InputError(message.format(most=len(trace.steps) - 2))
    waiting = [trace.node(number) for number in trace.frontier(trace.steps[step.taken])]
    if not 2 <= len(waiting) <= MAX_NODES:
        message = _("The frontier then holds {count}. Change taken so that it holds 2 to {most}.")
        raise InputError(message.format(count=len(waiting), most=MAX_NODES))
    best, shown = waiting[0], sorted(waiting, key=lambda node: node.number)
    informed = step.search != "bfs"
    options = tuple(
        Option(
            f"g = {node.g}, h = {node.h}" if informed else f"g = {node.g}",
            node.board,
            _node_help(step, node, waiting),
            name(node.number),
        )
        for node in shown
    )
    if informed:
        question = _("This is the frontier of A*, oldest node first. Which is taken out next?")
        sums = ", ".join(f"{node.f} ({name(node.number)})" for node in shown)
        worked = _("The values of f = g + h are {sums}. Node {name} is next.")
        if best.f == waiting[1].f:
            tie = _("Of equal f, the lower h goes first, and then the older node.")
            question, worked = f"{question} {tie}", f"{worked} {tie}"
    else:
        question = _("This is the frontier, oldest node first. Which is taken out next?")
        sums, worked = "", _("Node {name} has waited longest, so it is next.")
    return Exercise(
        "one",
        question,
        frozenset({shown.index(best)}),
        rule(step.search),
        worked.format(sums=sums, name=name(best.number)),
        options=options,
    )


def _node_help(step: LessonStep, node: "TracedNode", waiting: "list[TracedNode]") -> str:
    best = waiting[0]
    if node.board == step.goal:
        return queued_help()
    if step.search == "bfs":
        return _("Breadth-first search never looks at how good a board is. First in, first out.")
    if node.f == best.f:
        return _("Of equal f, the lower h goes first, and then the older node.")
    if node.h == min(each.h for each in waiting):
        return _("That node has the least h, but A* goes by f = g + h. Moves made count too.")
    if node.g == min(each.g for each in waiting):
        return _("That node has the least g, but A* goes by f = g + h. The estimate counts too.")
    text = _("That node has f = {g} + {h} = {f}. Another has less.")
    return text.format(g=node.g, h=node.h, f=node.f)
