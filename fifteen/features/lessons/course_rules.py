"""The rules of search, and the conventions for cycles, that a step is worked out under.

Like the language, they hold for all that is computed, so no fact has to pass them on.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

from fifteen.errors import FifteenError
from fifteen.features.search_lab.narration import rule
from fifteen.i18n import _
from fifteen.puzzle.conventions import Conventions, product_rule, reading_rule
from fifteen.session.rules_file import Change, with_changes
from fifteen.solve.rules import DEFAULT_RULES, Rules
from fifteen.solve.search import rules_for

T = TypeVar("T")
_CYCLES = "cycles"  # among the searches that were asked for

_IN_FORCE: ContextVar[tuple[Rules, list[str]] | None] = ContextVar("rules", default=None)


def rules_in_force(algorithm: str) -> Rules:
    """The rules, for a search that is about to be run or spoken of."""
    rules, asked = _IN_FORCE.get() or (DEFAULT_RULES, [])
    asked.append(algorithm)
    return rules


def conventions_in_force(shown: bool = True) -> Conventions:
    """The conventions. If cycles are to be ``shown`` in them, the step says which hold."""
    rules, asked = _IN_FORCE.get() or (DEFAULT_RULES, [])
    asked += [_CYCLES] * shown
    return rules.conventions


def under(conventions: Conventions) -> AbstractContextManager[object]:
    """Follow these conventions, in what is worked out while a step is shown."""
    return following((), Rules(conventions=conventions))


@contextmanager
def following(own: tuple[Change, ...], course: Rules = DEFAULT_RULES) -> Iterator[list[str]]:
    """Follow a course's rules, but for a step's own. It yields the searches that were asked for."""
    token = _IN_FORCE.set((with_changes(course, own), asked := list[str]()))
    try:
        yield asked
    finally:
        _IN_FORCE.reset(token)


def made_under(course: Rules, own: tuple[Change, ...], make: Callable[[], T]) -> tuple[T, str]:
    """What is made under a course's rules, or under the usual ones if it cannot be.

    With it comes a line that tells the student which hold, unless the usual ones do.
    """
    usual = Rules(moves=course.moves, conventions=course.conventions)
    if course != usual:
        with suppress(FifteenError), following(own, course) as asked:
            return make(), _remark(asked, course)
    with following(own, usual) as asked:
        return make(), _remark(asked, course)


def _remark(asked: list[str], course: Rules) -> str:
    searches, written = [name for name in asked if name != _CYCLES], _CYCLES in asked
    remarks = [_search_remark(searches[0], course)] if searches else []
    if written and (conventions := conventions_in_force()) != course.conventions:
        rules = [reading_rule(conventions.backwards), product_rule(conventions.left_to_right)]
        text = _("This step has its own conventions: {rules}")
        remarks.append(text.format(rules=" ".join(rules)))
    elif written and conventions.backwards:
        remarks.append(reading_rule(backwards=True))
    return " ".join(filter(None, remarks))


def _search_remark(search: str, course: Rules) -> str:
    rules = rules_in_force(search)
    kept, wanted, usual = (rules_for(search, each) for each in (rules, course, DEFAULT_RULES))
    if wanted == kept == usual:
        return ""
    text = _("Your course's rules hold: {rules}")
    text = text if kept == wanted else _("This step keeps to these rules: {rules}")
    return text.format(rules=rule(search, rules, full=kept != wanted))
