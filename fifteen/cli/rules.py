"""The options that state a course's rules, which several commands share."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from fifteen.cli.conventions import conventions, follow_course
from fifteen.cli.options import CONVENTION, Option
from fifteen.cli.output import note_unused
from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.solve.heuristics import HEURISTICS, OTHER_NAMES
from fifteen.solve.rules import (
    CHOICES,
    DEFAULT_RULES,
    MAX_DEPTH_LIMIT,
    PRESETS,
    SEARCH_RULES,
    Rules,
)
from fifteen.solve.search import ALGORITHMS
from fifteen.storage import expand_home

Given = dict[str, Any]  # what a command gets for these options, as its parameter ``course``

_RULES = N_(
    "A course's rules, goal and move letters: a file, or aima, berkeley, columbia or princeton."
)
_MOVES = N_("Whose way the letters U, D, L and R name: the tile's, unless the rules say.")
_ORDER = N_("The order in which children are made, in the letters of --moves.")
_TIES = N_("Among equal f: the least h (the default), the first queued, or the last.")
_GOAL_TEST = N_("Test a node when it is taken out (the default), or when it is made.")
_DUPLICATES = N_("Which children are dropped. By default reached, or parent in iddfs and idastar.")
_DEPTH_LIMIT = N_("Nodes at this depth are tested, but not expanded.")

HEURISTIC = Option(
    "--heuristic",
    N_("The estimate of an informed search; else manhattan."),
    "NAME",
    choices=[*HEURISTICS, *OTHER_NAMES],
)
COURSE = (
    Option("--rules", _RULES, "FILE.toml", group="course"),
    replace(CONVENTION, help=_MOVES, default=None, group="course"),
)
RULES = (
    *COURSE,
    Option("--order", _ORDER, "UDLR", group="course"),
    Option("--ties", _TIES, choices=CHOICES["ties"], group="course"),
    Option("--goal-test", _GOAL_TEST, choices=CHOICES["goal_test"], group="course"),
    Option("--duplicates", _DUPLICATES, "RULE", choices=CHOICES["duplicates"], group="course"),
    Option("--depth-limit", _DEPTH_LIMIT, "N", int, least=0, most=MAX_DEPTH_LIMIT, group="course"),
)


def rules_from(given: Given) -> Rules:
    """Those of --rules, with each other option in place of its own. ``moves`` is always set."""
    rules = DEFAULT_RULES if given["rules"] is None else _named(given["rules"])
    follow_course(rules.conventions)
    moves = given["convention"] or rules.moves or "tile"
    rules = replace(rules, moves=moves, conventions=conventions())
    for rule in SEARCH_RULES:
        if (value := given.get(rule)) is not None:
            from fifteen.session.rules_file import parse_order

            value = parse_order(value, rules.moves) if rule == "order" else value
            rules = replace(rules.changed(rule, value), name="")  # They are the course's no more.
    return rules


def note_unused_rules(given: Given, rules: Rules, algorithms: Iterable[str]) -> None:
    """Say which of the rules that were asked for do not apply to which of these searches."""
    algorithms = list(dict.fromkeys(algorithms))
    for rule in SEARCH_RULES:
        typed, usual = given.get(rule) is not None, getattr(DEFAULT_RULES, rule)
        if rule == "ties" and not typed:  # A course's ties are plainly for best-first searches.
            continue
        deaf = [
            name
            for name in algorithms
            if not (name in ALGORITHMS and ALGORITHMS[name].follows(rule))
            and (typed or getattr(rules.of(name), rule) != usual)
        ]
        key = rule.replace("_", "-")
        option = f"--{key}" if typed else _("The course's rule “{rule}”").format(rule=key)
        why = _("it does not apply to {searches}.").format(searches=", ".join(deaf))
        note_unused(option, bool(deaf), why)


def _named(text: str) -> Rules:
    if text.lower() in PRESETS:
        return PRESETS[text.lower()]
    from fifteen.session.rules_file import read_rules

    path = expand_home(Path(text))
    if text.isalpha() and not path.exists():
        message = _("There are no rules called “{name}”. Give a file, or one of: {names}.")
        raise InputError(message.format(name=text[:40], names=", ".join(PRESETS)))
    return read_rules(path)
